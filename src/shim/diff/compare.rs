//! The differences between two releases of one library.

use itertools::Itertools;

use super::{ApiChange, ChangeKind};
use crate::model::rules::Side;
use crate::model::{Declarations, Function, MacroValue, Map, Name, Record, Ty, TypeDef};

pub struct Comparison<'a> {
    pub side: &'a Side,
    pub old: &'a Declarations,
    pub new: &'a Declarations,
    pub changes: Vec<ApiChange>,
}

impl Comparison<'_> {
    pub fn run(mut self) -> Vec<ApiChange> {
        self.functions();
        self.enumerators();
        self.types();
        self.macros();
        self.changes
    }

    fn note(&mut self, kind: ChangeKind, breaking: bool, symbol: &str, detail: String) {
        self.changes.push(ApiChange {
            library: self.side.title.clone(),
            kind,
            breaking,
            symbol: symbol.into(),
            detail,
        });
    }

    /// Notes what only one side has, and returns the pairs of what both have.
    fn pair<T: Copy>(
        &mut self,
        what: &str,
        old: Map<&Name, T>,
        new: Map<&Name, T>,
    ) -> Vec<(Name, T, T)> {
        for name in old.keys().filter(|name| !new.contains_key(*name)) {
            // Callers still compile if a macro has taken the name over, or a function the macro's.
            let lives_on =
                self.new.alias_target(name).is_some() || self.new.functions.contains_key(*name);
            self.note(ChangeKind::Removed, !lives_on, name, what.into());
        }
        for name in new.keys().filter(|name| !old.contains_key(*name)) {
            self.note(ChangeKind::Added, false, name, what.into());
        }
        old.iter()
            .filter_map(|(name, old)| Some(((*name).clone(), *old, *new.get(name)?)))
            .collect()
    }

    fn functions(&mut self) {
        for (name, old, new) in self.pair(
            "function",
            self.old.functions.iter().collect(),
            self.new.functions.iter().collect(),
        ) {
            if !old.types().map(|it| it.ty().decayed()).eq(new.types().map(|it| it.ty().decayed()))
            {
                let breaking = old.params.len() != new.params.len()
                    || !std::iter::zip(old.types(), new.types())
                        .all(|(old, new)| self.accepts(old.ty(), new.ty()));
                self.note(
                    ChangeKind::SignatureChanged,
                    breaking,
                    &name,
                    signature_change(old, new),
                );
            }
            if new.deprecated && !old.deprecated {
                self.note(ChangeKind::Deprecated, false, &name, "function".into());
            }
        }
    }

    /// Whether an argument written for the old type suits the new one.
    fn accepts(&self, old: Ty<'_>, new: Ty<'_>) -> bool {
        let (from, to) = (self.new.resolve(old), self.new.resolve(new));
        from.decayed() == to.decayed()
            || from
                .pointee()
                .zip(to.pointee())
                .is_some_and(|(from, to)| from.to_type().constant().ty() == to)
    }

    fn enumerators(&mut self) {
        fn own<'a>(all: &'a Declarations, side: &Side) -> Map<&'a Name, i64> {
            let enums = all.enums().filter(|(name, _)| side.files.matches(&all.types[*name].file));
            enums.flat_map(|it| it.1).map(|(name, value)| (name, *value)).collect()
        }
        for (name, old, new) in
            self.pair("enumerator", own(self.old, self.side), own(self.new, self.side))
        {
            if old != new {
                self.note(ChangeKind::Renumbered, true, &name, format!("{old} becomes {new}"));
            }
        }
    }

    fn types(&mut self) {
        let [old, new] = [self.old, self.new]
            .map(|all| all.types.iter().filter(|it| self.side.files.matches(&it.1.file)).collect());
        for (name, old, new) in self.pair("type", old, new) {
            match (&old.is, &new.is) {
                (TypeDef::Record(old), TypeDef::Record(new)) if old != new => {
                    self.note(ChangeKind::LayoutChanged, true, &name, layout_change(old, new));
                }
                (TypeDef::Alias(old), TypeDef::Alias(new)) if old != new => {
                    let breaking = self.old.size_of(old.ty()) != self.new.size_of(new.ty());
                    self.note(
                        ChangeKind::SignatureChanged,
                        breaking,
                        &name,
                        format!("`{old}` becomes `{new}`"),
                    );
                }
                _ => {}
            }
            if new.deprecated && !old.deprecated {
                self.note(ChangeKind::Deprecated, false, &name, "type".into());
            }
        }
    }

    /// Not include guards, nor the version, which always changes.
    fn macros(&mut self) {
        let is_api = |name: &Name, value: &MacroValue| {
            let name = name.to_uppercase();
            *value != MacroValue::Empty && !name.contains("VERSION") && !name.contains("_VER_")
        };
        let [old, new] = [self.old, self.new].map(|all| {
            all.macros
                .iter()
                .map(|(name, it)| (name, &it.is))
                .filter(|it| is_api(it.0, it.1))
                .collect()
        });
        for (name, old, new) in self.pair("macro", old, new) {
            match (old, new) {
                (MacroValue::Integer(old), MacroValue::Integer(new)) if old != new => {
                    self.note(ChangeKind::Renumbered, true, &name, format!("{old} becomes {new}"));
                }
                (MacroValue::Alias(old), MacroValue::Alias(new)) if old != new => {
                    self.note(
                        ChangeKind::SignatureChanged,
                        true,
                        &name,
                        format!("it stands for {new}, not {old}"),
                    );
                }
                _ => {}
            }
        }
    }
}

fn signature_change(old: &Function, new: &Function) -> String {
    if old.params.len() != new.params.len() {
        return format!(
            "{} parameters become {}: `{}`",
            old.params.len(),
            new.params.len(),
            new.declare("")
        );
    }
    let changed = std::iter::zip(old.types(), new.types())
        .filter(|(old, new)| old.ty().decayed() != new.ty().decayed());
    changed
        .unique()
        .map(|(old, new)| format!("`{}` becomes `{}`", old.ty().declare(""), new.ty().declare("")))
        .join("; ")
}

fn layout_change(old: &Record, new: &Record) -> String {
    let moved = old.fields.iter().find(|field| !new.fields.contains(field));
    let added = new.fields.iter().find(|field| !old.fields.iter().any(|it| it.name == field.name));
    let size = (old.size != new.size).then(|| format!("{} bytes become {}", old.size, new.size));
    let align =
        (old.align != new.align).then(|| format!("aligned to {}, not {}", new.align, old.align));
    let fields = [
        moved.map(|it| format!("`{}` is the first field to change", it.name)),
        added.map(|it| format!("`{}` is the first new field", it.name)),
    ];
    [size, align].into_iter().chain(fields).flatten().join("; ")
}
