//! Reads a user's YAML file, within limits.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use itertools::Itertools;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, VariantAccess, Visitor};

use super::brackets;
use super::nodes::Node;
use crate::base::diag::{Code, Error, Place, Result, Warnings, bail, error, trace, warning};
use crate::base::lexer::{NOT_TEXT, SAVE_AS_UTF8, place_of};
use crate::base::limits::{YAML_EXPANDED, YAML_SIZE};
use crate::model::Set;

/// Finding a place reads all the text before it, so a flood of warnings gets none.
const MOST_PLACED_WARNINGS: usize = 100;

const NOT_UTF8: &str = "the text is not UTF-8";

pub struct Yaml {
    path: PathBuf,
    pub(super) text: String,
    root: OnceLock<Option<Node>>,
    pub warnings: Warnings,
}

impl Yaml {
    pub fn read(path: &Path) -> Result<Self> {
        let file = path.display();
        trace::info(format_args!("reading {file}"));
        let bytes = YAML_SIZE.read(path).map_err(Error::io("read", path))?;
        if bytes.contains(&0) {
            bail!(InvalidYaml, "{file}: {NOT_TEXT}", help = "{SAVE_AS_UTF8}");
        }
        // A comment may be in any encoding. The survey refuses a value that is not UTF-8.
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        brackets::check_depth(&text).map_err(Code::InvalidYaml.within(&file))?;
        let mut yaml =
            Self { path: path.into(), text, root: OnceLock::new(), warnings: Warnings::default() };
        let mut survey = Survey { is_utf8: str::from_utf8(&bytes).is_ok(), ..Survey::default() };
        let surveyed = survey.deserialize(yaml_serde::Deserializer::from_str(&yaml.text));
        surveyed.map_err(|error| yaml.syntax_error(&error))?;
        if survey.has_repeated_key {
            yaml.warnings = yaml.repeated_keys();
        }
        Ok(yaml)
    }

    /// An empty file gives the default.
    pub fn parse<T: DeserializeOwned + Default>(&self) -> Result<T> {
        let value = yaml_serde::from_str::<Option<T>>(&self.text);
        Ok(value.map_err(|error| self.value_error(&error))?.unwrap_or_default())
    }

    pub(super) fn root(&self) -> Option<&Node> {
        self.root.get_or_init(|| Node::parse(&self.text)).as_ref()
    }

    pub(super) fn place(&self, span: Range<usize>) -> Place {
        place_of(&self.path, self.text.as_bytes(), span)
    }

    fn repeated_keys(&self) -> Warnings {
        let keys = self.root().into_iter().flat_map(Node::all).flat_map(Node::repeated_keys);
        let warn = |(count, key): (usize, &Node)| {
            let name = key.text().unwrap_or_default();
            let warning =
                warning!(RepeatedKey, "`{name}` is given twice, and only the last counts");
            match count {
                ..MOST_PLACED_WARNINGS => warning.at(self.place(key.span.clone())),
                _ => warning.within(self.path.display()),
            }
        };
        keys.unique_by(|key| key.span.start).enumerate().map(warn).collect()
    }

    fn syntax_error(&self, cause: &yaml_serde::Error) -> Error {
        let (message, offset) = message_and_offset(cause);
        let error = error!(InvalidYaml, "{message}");
        let error = if message.ends_with(NOT_UTF8) { error.with_help(SAVE_AS_UTF8) } else { error };
        let Some(start) = offset.filter(|&offset| self.text.is_char_boundary(offset)) else {
            return Error::within(self.path.display())(error);
        };
        let (before, after) = self.text.split_at(start);
        let width = after.chars().next().map_or(0, char::len_utf8);
        // A fault at the end of the text is shown on the last line that has any.
        let start = if after.is_empty() { before.trim_end().len() } else { start };
        self.with_advice(error, start..start + width)
    }

    /// serde tells the kind of a fault only by its wording.
    fn value_error(&self, cause: &yaml_serde::Error) -> Error {
        let (message, offset) = message_and_offset(cause);
        let nodes = || {
            let all = self.root().into_iter().flat_map(Node::all);
            all.filter(|node| Some(node.span.start) == offset)
        };
        // A mapping starts where its first key does.
        let mut node = nodes().last();
        let error = if message.contains("duplicate field `") {
            node = nodes().flat_map(Node::repeated_keys).next().or(node);
            error!(RepeatedKey, "{message}", help = "keep one of them")
        } else if message.contains("unknown field `") {
            match message.rsplit_once("`, expected ") {
                Some((fault, keys)) => error!(UnknownKey, "{fault}`", help = "expected {keys}"),
                None => error!(UnknownKey, "{message}"),
            }
        } else {
            error!(InvalidConfig, "{message}")
        };
        match node {
            Some(node) => self.with_advice(error, node.span.clone()),
            None => self.syntax_error(cause).with_code(Code::InvalidConfig),
        }
    }

    /// Places `error`, and points out the characters that look like spaces.
    fn with_advice(&self, error: Error, span: Range<usize>) -> Error {
        let place = self.place(span);
        let line = self.text.lines().nth(place.line - 1).unwrap_or_default();
        let error = error.at(place);
        if line.trim_start_matches([' ', '-']).starts_with('\t') {
            error.with_help("YAML is indented with spaces, not tabs")
        } else if line.contains('\u{a0}') {
            error.with_help("the line has a no-break space")
        } else if self.text.contains(":\u{a0}") {
            // After a key, it is noticed only on a later line.
            error.with_help("a colon has a no-break space after it")
        } else {
            error
        }
    }
}

/// The parser's message without its place, and that place in bytes.
fn message_and_offset(error: &yaml_serde::Error) -> (String, Option<usize>) {
    let message = error.to_string();
    // Only the message says where a control character is.
    if let Some((fault, offset)) = message.rsplit_once(" at position ")
        && let Ok(offset) = offset.parse()
    {
        return (fault.into(), Some(offset));
    }
    let Some(at) = error.location() else { return (message, None) };
    let place = format!(" at line {} column {}", at.line(), at.column());
    (message.replacen(&place, "", 1), Some(at.index()))
}

/// Walks a document through its aliases, and keeps none of it.
#[derive(Default)]
struct Survey {
    is_utf8: bool,
    size: u64,
    has_repeated_key: bool,
}

impl Survey {
    fn add<E: de::Error>(&mut self, text: &str) -> Result<(), E> {
        if !self.is_utf8 && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(E::custom(NOT_UTF8));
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
            self.has_repeated_key |= !keys.insert(key);
            map.next_value_seed(&mut *self)?;
        }
        self.add("")
    }

    /// A value with a `!tag`.
    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant::<de::IgnoredAny>()?.1.newtype_variant_seed(self)
    }
}
