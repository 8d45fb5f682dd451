//! Structs that are converted: where each field lies on both sides, and what must arrive there.

use itertools::Itertools;

use super::choice::{Arrives, Choice, Value, Verdict, integer};
use super::chooser::{Chooser, Way};
use super::oracle::Oracle;
use super::protocol::{Bytes, Input};
use crate::model::{Field, Name, Record, Shape, Ty, untagged};

/// An enumerator, its number on the sending side, and those it may arrive as.
type Number = (Name, i64, Vec<i64>);

/// A field with no parts, that both structs have.
struct Leaf {
    path: String,
    /// Offset and size, in CUDA's struct and in HIP's.
    places: [(usize, usize); 2],
    /// For an enum.
    numbers: Option<Vec<Number>>,
    /// For a member of a union: the tag's name, and its enumerator.
    when: Option<(Name, Name)>,
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    chooser: Chooser<'a>,
    to_hip: bool,
}

impl Chooser<'_> {
    /// Whether `ty` is a struct that cannot go to HIP as it is.
    pub(super) fn is_converted(self, ty: Ty<'_>, hip_ty: Ty<'_>) -> bool {
        let (cuda, hip) = (self.oracle.cuda, &self.oracle.hip.declarations);
        let Some((ours, theirs)) = cuda.record(ty).zip(hip.record(hip_ty)) else {
            return false;
        };
        let is_plain = |leaf: &Leaf| leaf.places[0] == leaf.places[1] && leaf.numbers.is_none();
        let leaves = Pair { chooser: self, to_hip: true }.leaves(ty, hip_ty, "", [0, 0], None);
        let mut rules = self.oracle.library.rules.types.iter();
        let is_one_type = cuda.resolve(ty).name() == hip.resolve(hip_ty).name()
            || rules.any(|rule| cuda.aliases(ty).any(|it| it.name() == Some(&rule.cuda)));
        !is_one_type
            && (ours.size != theirs.size
                || ours.fields.len() != theirs.fields.len()
                || !leaves.is_some_and(|it| it.iter().all(is_plain)))
    }

    /// For a union behind a pointer: each member, with the choice of the parameter that selects it.
    pub(super) fn members(
        self,
        ty: Ty<'_>,
        hip_ty: Ty<'_>,
        (tag, keys): (usize, &[Choice]),
    ) -> Option<Vec<Choice>> {
        let way = if self.oracle.cuda.is_const(ty) { Way::In } else { Way::Out };
        let mut choices = Vec::new();
        for key in keys.iter().filter(|it| it.verdict == Verdict::Succeeds) {
            let member = self.records(ty, hip_ty, way, key.enumerator.as_deref())?;
            choices.extend(
                member.into_iter().map(|it| Choice { with: vec![(tag, key.clone())], ..it }),
            );
        }
        Some(choices)
    }

    /// A struct with a different number in each field, and then each enumerator of each field.
    /// `key` is the enumerator of a parameter that selects a member.
    pub(super) fn records(
        self,
        ty: Ty<'_>,
        hip_ty: Ty<'_>,
        way: Way,
        key: Option<&str>,
    ) -> Option<Vec<Choice>> {
        let to_hip = way != Way::Out;
        let (cuda, hip) = (self.oracle.cuda, &self.oracle.hip.declarations);
        let mut leaves = Pair { chooser: self, to_hip }.leaves(ty, hip_ty, "", [0, 0], None)?;
        for leaf in &mut leaves {
            leaf.when.take_if(|when| Some(when.1.as_str()) == key);
        }
        let mut sizes = [cuda.size_of(ty)? as usize, hip.size_of(hip_ty)? as usize];
        if !to_hip {
            sizes.reverse();
        }
        let enums = leaves.iter().enumerate().filter(|(_, leaf)| leaf.when.is_none());
        let variations = enums.flat_map(|(index, leaf)| {
            leaf.numbers.iter().flatten().map(move |it| Some((index, it)))
        });
        let choice = |varied: Option<(usize, &Number)>| {
            let (sent, arrives) = fill(self.oracle, &leaves, sizes, to_hip, varied);
            let about = varied.map_or("each field has a number of its own".into(), |it| {
                format!("{} is {}", leaves[it.0].path, it.1.0)
            });
            let succeeds = varied.is_none_or(|it| !it.1.2.is_empty());
            let expected = vec![Value { bytes: arrives, label: "each field in its twin".into() }];
            match way {
                Way::Value => Choice::new(about, Input::Value(sent), Arrives::AsOneOf(expected))
                    .judged(succeeds, Verdict::Refused),
                Way::In => {
                    Choice::new(about, self.pointer(sent), Arrives::PointingToOneOf(expected))
                        .judged(succeeds, Verdict::Refused)
                }
                Way::Out => self.out(
                    Value { bytes: sent, label: format!("a struct where {about}") },
                    if succeeds { expected } else { Vec::new() },
                ),
            }
        };
        Some([None].into_iter().chain(variations).map(choice).collect())
    }
}

/// The bytes to send, and those that must arrive.
fn fill(
    oracle: &Oracle<'_>,
    leaves: &[Leaf],
    sizes: [usize; 2],
    to_hip: bool,
    varied: Option<(usize, &Number)>,
) -> (Bytes, Bytes) {
    let (mut sent, mut arrives) = (vec![0; sizes[0]], vec![0; sizes[1]]);
    let chosen = |index: usize| {
        let usual = || leaves[index].numbers.as_ref()?.iter().find(|it| !it.2.is_empty());
        varied.filter(|it| it.0 == index).map(|it| it.1).or_else(usual)
    };
    let is_meant = |(tag, enumerator): &(Name, Name)| {
        let tag = leaves.iter().position(|leaf| leaf.path == *tag).and_then(chosen);
        let mut twins = oracle.libraries.twin_names(oracle.library, enumerator);
        tag.is_some_and(|sent| sent.0 == *enumerator || twins.any(|twin| sent.0 == twin))
    };
    for (index, leaf) in
        leaves.iter().enumerate().filter(|it| it.1.when.as_ref().is_none_or(is_meant))
    {
        let [(from, from_size), (to, to_size)] =
            if to_hip { leaf.places } else { [leaf.places[1], leaf.places[0]] };
        let (before, after) = match chosen(index) {
            Some((_, number, twins)) => {
                (integer(*number, 4), integer(twins.first().copied().unwrap_or(0), 4))
            }
            None if from_size == to_size => [(); 2]
                .map(|()| (0..from_size).map(|byte| (index * 5 + byte) as u8 % 101 + 1).collect())
                .into(),
            None => (
                integer(index as i64 % 100 + 1, from_size as u8),
                integer(index as i64 % 100 + 1, to_size as u8),
            ),
        };
        sent[from..from + from_size].copy_from_slice(&before);
        arrives[to..to + to_size].copy_from_slice(&after);
    }
    (sent, arrives)
}

impl Pair<'_> {
    fn leaves(
        self,
        ty: Ty<'_>,
        hip_ty: Ty<'_>,
        path: &str,
        at: [usize; 2],
        when: Option<&(Name, Name)>,
    ) -> Option<Vec<Leaf>> {
        let oracle = self.chooser.oracle;
        let (cuda, hip) = (oracle.cuda, &oracle.hip.declarations);
        let sizes = [cuda.size_of(ty)? as usize, hip.size_of(hip_ty)? as usize];
        let leaf = |numbers| {
            let (path, places) =
                (path.trim_start_matches('.').into(), [0, 1].map(|side| (at[side], sizes[side])));
            Some(vec![Leaf { path, places, numbers, when: when.cloned() }])
        };
        if let Some(ours) = cuda.enumerators(ty) {
            let theirs = hip.enumerators(hip_ty)?;
            let mappings =
                if self.to_hip { oracle.to_hip(ty, theirs) } else { oracle.to_cuda(theirs, ours) };
            return leaf(Some(
                mappings
                    .into_iter()
                    .map(|it| (it.name, it.from, it.to.iter().map(|to| to.1).collect()))
                    .collect(),
            ));
        }
        if let Some((ours, theirs)) = cuda.record(ty).zip(hip.record(hip_ty)) {
            let name = untagged(cuda.resolve(ty).name()?);
            let rule = oracle.library.rules.unions.iter().find(|rule| rule.ty == name);
            if ours.union && rule.is_none() {
                let is_alike = sizes[0] == sizes[1] && ours.fields.len() == theirs.fields.len();
                return leaf(None).filter(|_| is_alike);
            }
            let fields =
                ours.fields.iter().filter(|field| !field.is_padding()).filter_map(|field| {
                    let (start, field) = (field.bit_offset as usize / 8, cuda.unwrapped(field));
                    let (twin, offset) = self.twin(name, field, theirs)?;
                    let member = match rule {
                        Some(rule) => {
                            Some((rule.tag.clone(), rule.members.get(&field.name)?.clone()))
                        }
                        None => when.cloned(),
                    };
                    let at = [at[0] + start, at[1] + offset];
                    Some(self.leaves(
                        field.ty.ty(),
                        twin.ty.ty(),
                        &format!("{path}.{}", field.name),
                        at,
                        member.as_ref(),
                    ))
                });
            return Some(fields.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect());
        }
        match (cuda.resolve(ty).shape(), hip.resolve(hip_ty).shape()) {
            (Shape::Array { of, length }, Shape::Array { of: hip_of, .. })
                if cuda.scalar(of).is_none() =>
            {
                let count: usize = length.parse().ok()?;
                let element = |index| {
                    self.leaves(
                        of,
                        hip_of,
                        &format!("{path}[{index}]"),
                        [0, 1].map(|side| at[side] + index * sizes[side] / count),
                        when,
                    )
                };
                Some(
                    (0..count)
                        .map(element)
                        .collect::<Option<Vec<_>>>()?
                        .into_iter()
                        .flatten()
                        .collect_vec(),
                )
            }
            (Shape::Pointer(to), Shape::Pointer(hip_to))
                if self.chooser.is_converted(to, hip_to) =>
            {
                None
            }
            _ => leaf(None).filter(|_| {
                sizes[0] == sizes[1] || cuda.scalar(ty).zip(hip.scalar(hip_ty)).is_some()
            }),
        }
    }

    /// The field of the same name, or of one that a rule gives, and its offset in bytes.
    fn twin<'r>(self, owner: &str, field: &Field, theirs: &'r Record) -> Option<(&'r Field, usize)>
    where
        Self: 'r,
    {
        let (oracle, qualified) = (self.chooser.oracle, format!("{owner}.{}", field.name));
        let renamed = oracle.library.rules.fields.iter().filter(|rule| rule.cuda == qualified);
        [&field.name].into_iter().chain(renamed.map(|rule| &rule.hip)).find_map(|name| {
            let twin = oracle.hip.declarations.member(theirs, name)?;
            let holder = theirs
                .fields
                .iter()
                .find(|it| it.name.is_empty())
                .filter(|_| !theirs.fields.contains(twin));
            Some((twin, (twin.bit_offset + holder.map_or(0, |it| it.bit_offset)) as usize / 8))
        })
    }
}
