//! Pairs the fields of two structs by name, where their layouts differ or they hold enums.

use smol_str::format_smolstr;

use super::types::TypeMatcher;
use super::{FieldCopy, How, Pass, Struct, Tag};
use crate::model::{Declarations, Field, Name, Record, Shape, Ty, untagged};

#[derive(Clone, Default)]
struct Place {
    cuda: String,
    hip: String,
    when: Option<(Tag, Name)>,
}

impl Place {
    fn copy(&self, how: How) -> FieldCopy {
        let path = |text: &str| Name::from(text.trim_start_matches('.'));
        FieldCopy { cuda: path(&self.cuda), hip: path(&self.hip), how, when: self.when.clone() }
    }

    fn inside(&self, cuda: &str, hip: &str) -> Self {
        Self {
            cuda: format!("{}{cuda}", self.cuda),
            hip: format!("{}{hip}", self.hip),
            when: self.when.clone(),
        }
    }
}

impl TypeMatcher<'_> {
    /// `None` unless both are twin structs, and every field that both have converts.
    pub(super) fn struct_pass(&self, cuda: Ty<'_>, hip: Ty<'_>, is_pointer: bool) -> Option<Pass> {
        self.cuda.record(cuda).filter(|_| self.are_twins(cuda, hip))?;
        let mut fields = Vec::new();
        self.pair_fields(cuda, hip, &Place::default(), &mut fields)?;
        let is_in = !is_pointer || self.cuda.is_const(cuda);
        let (cuda, hip) = (cuda.decayed(), hip.decayed());
        Some(Pass::Struct(Box::new(Struct {
            cuda,
            hip,
            is_pointer,
            is_in,
            is_out: !is_in,
            fields,
        })))
    }

    fn pair_fields(
        &self,
        cuda: Ty<'_>,
        hip: Ty<'_>,
        place: &Place,
        copies: &mut Vec<FieldCopy>,
    ) -> Option<()> {
        let (ours, theirs) = (self.cuda.record(cuda)?, self.hip.record(hip)?);
        let name = untagged(self.cuda.resolve(cuda).name()?);
        let tagged =
            ours.union.then(|| self.rules().flat_map(|it| &it.unions).find(|rule| rule.ty == name));
        for field in ours.fields.iter().filter(|field| !field.is_padding()) {
            let field = self.cuda.unwrapped(field);
            let twin = self.twin_field(name, field, theirs);
            let mut place = place.inside(
                &format!(".{}", field.name),
                &format!(".{}", twin.map_or("", |it| &it.name)),
            );
            if let Some(rule) = tagged {
                // HIP has no enumerator for a member that it lacks, so the tag is refused.
                let Some(enumerator) = rule?.members.get(&field.name).filter(|_| twin.is_some())
                else {
                    continue;
                };
                let tag = if place.cuda[1..].contains('.') { Tag::Field } else { Tag::Parameter };
                place.when = Some((tag(rule?.tag.clone()), enumerator.clone()));
            }
            match twin {
                _ if field.name.is_empty() || field.bit_width.is_some() => return None,
                Some(twin) => self.pair_values(field.ty.ty(), twin.ty.ty(), &place, copies)?,
                None => copies.push(place.copy(How::Zero)),
            }
        }
        Some(())
    }

    fn twin_field<'r>(&'r self, owner: &str, field: &Field, hip: &'r Record) -> Option<&'r Field> {
        let qualified = format_smolstr!("{owner}.{}", field.name);
        let renamed = self.rules().flat_map(|it| &it.fields).filter(|rule| rule.cuda == qualified);
        let mut names = [&field.name].into_iter().chain(renamed.map(|rule| &rule.hip));
        names.find_map(|name| self.hip.member(hip, name))
    }

    fn pair_values(
        &self,
        cuda: Ty<'_>,
        hip: Ty<'_>,
        place: &Place,
        copies: &mut Vec<FieldCopy>,
    ) -> Option<()> {
        let is_integer = |all: &Declarations, ty| all.scalar(ty).is_some_and(|it| it.is_integer());
        let how = match (self.cuda.resolve(cuda).shape(), self.hip.resolve(hip).shape()) {
            _ if self.have_same_layout(cuda, hip, 0) => How::Bytes,
            _ if self.cuda.enumerators(cuda).is_some() => How::Enum(self.enum_pair(cuda, hip)?),
            _ if is_integer(self.cuda, cuda) && is_integer(self.hip, hip) => How::Integer,
            (Shape::Array { of, length }, Shape::Array { of: hip_of, length: hip_length })
                if length == hip_length =>
            {
                return (0..length.parse().ok()?).try_for_each(|index: usize| {
                    let index = format!("[{index}]");
                    self.pair_values(of, hip_of, &place.inside(&index, &index), copies)
                });
            }
            _ => return self.pair_fields(cuda, hip, place, copies),
        };
        copies.push(place.copy(how));
        Some(())
    }
}
