//! Name patterns: `*` is any run of characters and `?` is one. `$1`, `$2`, ... recall them, and
//! `$^1` recalls one in CamelCase.

use serde::{Deserialize, Deserializer, de};
use wildcard::Wildcard;

use super::list;
use crate::model::Name;

/// A pattern for names, in which `*` is any run of characters and `?` is one.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, with = "String"))]
#[serde(try_from = "String")]
pub struct Glob {
    text: Name,
    /// The length of the plain text before the first wildcard. Most names already differ there.
    stem: usize,
    wildcard: Wildcard<'static>,
}

impl Glob {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn matches(&self, name: &str) -> bool {
        name.starts_with(&self.text[..self.stem]) && self.wildcard.is_match(name.as_bytes())
    }

    /// `template`, with what this pattern caught in `name` filled in; `None` if it does not match.
    pub fn rewrite(&self, name: &str, template: &str) -> Option<String> {
        if !self.matches(name) {
            return None;
        }
        let captures = self.wildcard.captures(name.as_bytes())?;
        let mut pieces = template.split('$');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let rest = piece.strip_prefix('^').unwrap_or(piece);
            let number = rest.chars().next().and_then(|digit| digit.to_digit(10));
            match number.and_then(|number| captures.get((number as usize).checked_sub(1)?)) {
                Some(caught) if rest != piece => text.extend([&camel_case(caught), &rest[1..]]),
                Some(caught) => text.extend([&String::from_utf8_lossy(caught), &rest[1..]]),
                None => text.extend(["$", piece]),
            }
        }
        Some(text)
    }
}

/// Drops the underscores, and lowers each letter that follows a letter.
fn camel_case(name: &[u8]) -> String {
    let pairs = std::iter::zip(b"_".iter().chain(name), name).filter(|(_, it)| **it != b'_');
    let letters = pairs.map(|(before, it)| {
        if before.is_ascii_alphabetic() { it.to_ascii_lowercase() } else { it.to_ascii_uppercase() }
    });
    letters.map(char::from).collect()
}

impl TryFrom<String> for Glob {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let wildcard = Wildcard::from_owned(text.clone().into_bytes())
            .map_err(|error| format!("bad pattern `{text}`: {error}"))?;
        let stem = text.find(['*', '?', '\\']).unwrap_or(text.len());
        Ok(Self { text: text.into(), stem, wildcard })
    }
}

/// One pattern, or a list of them.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub struct Globs(#[serde(deserialize_with = "patterns")] pub Vec<Glob>);

/// A forgotten value must not pass for an empty list, which may stand for a whole library.
fn patterns<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<Glob>, D::Error> {
    let missing = || de::Error::custom("give a name, a pattern, or a list of them");
    list::optional_list(value)?.ok_or_else(missing)
}

impl Globs {
    pub fn find(&self, name: &str) -> Option<&Glob> {
        self.0.iter().find(|glob| glob.matches(name))
    }

    pub fn matches(&self, name: &str) -> bool {
        self.find(name).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewriting_fills_in_what_was_caught_and_keeps_other_placeholders() {
        let glob = Glob::try_from("cublas?gemm*".to_owned()).unwrap();
        assert_eq!(glob.rewrite("cublasZgemm_64", "hip$1$2($ARGS)").unwrap(), "hipZ_64($ARGS)");
        assert_eq!(glob.rewrite("cublasZgemv", "x"), None);
    }

    #[test]
    fn a_caret_recalls_in_camel_case() {
        let glob = Glob::try_from("CU_*".to_owned()).unwrap();
        assert_eq!(glob.rewrite("CU_TEXTURE2D_DIM_X", "hip$^1_t").unwrap(), "hipTexture2DDimX_t");
    }
}
