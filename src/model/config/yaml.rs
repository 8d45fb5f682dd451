//! Reads a user's YAML file, within limits.

use std::fmt;
use std::path::Path;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, VariantAccess, Visitor};

use super::brackets;
use crate::base::diag::{Error, Result, bail, hide_secrets};
use crate::base::lexer::NOT_TEXT;
use crate::base::limits::{YAML_EXPANDED, YAML_SIZE};
use crate::model::Set;

pub struct Yaml<'a> {
    path: &'a Path,
    text: String,
    pub warnings: Vec<String>,
}

/// An empty file gives the default.
pub fn read_yaml<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    Yaml::read(path)?.parse()
}

impl<'a> Yaml<'a> {
    pub fn read(path: &'a Path) -> Result<Self> {
        let file = path.display();
        let bytes = YAML_SIZE.read(path).map_err(Error::io("read", path))?;
        if bytes.contains(&0) {
            bail!("{file}: {NOT_TEXT}");
        }
        // A comment may be in any encoding. The survey refuses a value that is not UTF-8.
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        brackets::check_depth(&text).map_err(Error::within(&file))?;
        let mut yaml = Self { path, text, warnings: Vec::new() };
        let mut survey = Survey { is_utf8: str::from_utf8(&bytes).is_ok(), ..Survey::default() };
        let surveyed = survey.deserialize(yaml_serde::Deserializer::from_str(&yaml.text));
        surveyed.map_err(|error| yaml.explain(&error))?;
        let warn = |key: &String| {
            format!("{file}: `{}` is given twice, and only the last counts", hide_secrets(key))
        };
        yaml.warnings = survey.repeated_keys.iter().map(warn).collect();
        Ok(yaml)
    }

    pub fn parse<T: DeserializeOwned + Default>(&self) -> Result<T> {
        let value = yaml_serde::from_str::<Option<T>>(&self.text);
        Ok(value.map_err(|error| self.explain(&error))?.unwrap_or_default())
    }

    fn explain(&self, error: &yaml_serde::Error) -> Error {
        let line = error.location().and_then(|at| self.text.lines().nth(at.line().checked_sub(1)?));
        let advice = match line.unwrap_or_default() {
            line if line.trim_start_matches([' ', '-']).starts_with('\t') => {
                "; YAML is indented with spaces, not tabs"
            }
            line if line.contains('\u{a0}') => "; the line has a no-break space",
            // After a key, it is noticed only on a later line.
            _ if self.text.contains(":\u{a0}") => "; a colon has a no-break space after it",
            _ => "",
        };
        Error::Input(format!("{}: {error}{advice}", self.path.display()))
    }
}

/// Walks a document through its aliases, and keeps none of it.
#[derive(Default)]
struct Survey {
    is_utf8: bool,
    size: u64,
    repeated_keys: Set<String>,
}

impl Survey {
    fn add<E: de::Error>(&mut self, text: &str) -> Result<(), E> {
        if !self.is_utf8 && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(E::custom("the text is not UTF-8; save the file as UTF-8"));
        }
        // As on disk, each value has a separator.
        self.size += text.len() as u64 + 2;
        YAML_EXPANDED.check(self.size).map_err(E::custom)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Survey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        value.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($visit:ident($($ty:ty)?)),*) => {$(
        fn $visit<E: de::Error>(self $(, _: $ty)?) -> Result<(), E> {
            self.add("")
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Survey {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    visit_scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64));
    visit_scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.add(text)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(&mut *self)?.is_some() {}
        self.add("")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut keys = Set::default();
        while let Some(key) = map.next_key::<String>()? {
            self.add(&key)?;
            self.repeated_keys.extend(keys.replace(key));
            map.next_value_seed(&mut *self)?;
        }
        self.add("")
    }

    /// A value with a `!tag`.
    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant::<de::IgnoredAny>()?.1.newtype_variant_seed(self)
    }
}
