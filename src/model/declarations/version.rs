use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// `major * 10000 + minor * 100 + patch`: the number that generated guards compare.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Version(u32);

impl Version {
    pub fn new(major: u32, minor: u32, patch: u32) -> Option<Self> {
        (major < 10_000 && minor < 100 && patch < 100)
            .then(|| Self(major * 10_000 + minor * 100 + patch))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn major(self) -> u32 {
        self.0 / 10_000
    }

    pub fn minor(self) -> u32 {
        self.0 / 100 % 100
    }

    pub fn next_patch(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn next_major(self) -> Self {
        Self((self.major() + 1) * 10_000)
    }

    /// `7.2` for 7.2.4.
    pub fn major_minor(self) -> String {
        format!("{}.{}", self.major(), self.minor())
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major_minor(), self.0 % 100)
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts: Option<Vec<u32>> = text.split('.').map(|part| part.parse().ok()).collect();
        match parts.as_deref() {
            Some(&[major]) => Self::new(major, 0, 0),
            Some(&[major, minor]) => Self::new(major, minor, 0),
            Some(&[major, minor, patch]) => Self::new(major, minor, patch),
            _ => None,
        }
        .ok_or_else(|| format!("`{text}` is not a version such as 2.3.6"))
    }
}

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Version> for String {
    fn from(version: Version) -> Self {
        version.to_string()
    }
}

/// A place in a library's history. Two ROCm releases may ship different APIs under one
/// library version; `hip` tells those apart, and is zero everywhere else.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Point {
    pub library: Version,
    pub hip: Version,
}

impl Point {
    pub fn breaks_a_tie(self) -> bool {
        self.hip != Version::default()
    }
}

impl From<Version> for Point {
    fn from(library: Version) -> Self {
        Self { library, hip: Version::default() }
    }
}

const TIE_BREAK: &str = " with HIP ";

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.library.fmt(f)?;
        if self.breaks_a_tie() {
            write!(f, "{TIE_BREAK}{}", self.hip.major_minor())?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Point {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (library, hip) = text.split_once(TIE_BREAK).unwrap_or((&text, "0"));
        Ok(Self { library: library.parse()?, hip: hip.parse()? })
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_order_by_number_not_by_text() {
        let parse = |text: &str| text.parse::<Version>().unwrap();
        assert!(parse("6.10") > parse("6.9.9"));
        assert_eq!(parse("7.2"), parse("7.2.0"));
        assert!("1.100".parse::<Version>().is_err());
    }

    #[test]
    fn a_tie_break_lies_inside_its_library_version() {
        let parse = |text: &str| Point::try_from(text.to_owned()).unwrap();
        let tie = parse("2.3.6 with HIP 5.6");
        assert!(parse("2.3.6") < tie && tie < parse("2.3.7"));
        assert_eq!(tie.to_string(), "2.3.6 with HIP 5.6");
    }
}
