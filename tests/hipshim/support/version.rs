//! Versions, as headers state them.

use super::read;
use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32, pub u32);

impl Version {
    /// The macros that hold the version of `hipsparse` or `hipblas`.
    pub fn macros_of(library: &str) -> [String; 3] {
        ["Major", "Minor", "Patch"].map(|part| format!("{library}Version{part}"))
    }

    /// The header that defines them, relative to the include directory.
    pub fn header_of(library: &str) -> String {
        format!("{library}/{library}-version.h")
    }

    /// `None` where ROCm lacks the library.
    pub(super) fn of_hip_library(include: &Path, library: &str) -> Option<Self> {
        let header = include.join(Self::header_of(library));
        let text = header.exists().then(|| read(header))?;
        let [major, minor, patch] = Self::macros_of(library).map(|name| macro_value(&text, &name));
        Some(Self(major, minor, patch))
    }

    pub(super) fn of_cuda(include: &Path) -> Self {
        let number = macro_value(&read(include.join("cuda_runtime_api.h")), "CUDART_VERSION");
        Self(number / 1000, number % 1000 / 10, 0)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0, self.1, self.2)
    }
}

fn macro_value(header: &str, name: &str) -> u32 {
    let value =
        header.lines().find_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#define", defined, value, ..] if defined == name => value.parse().ok(),
            _ => None,
        });
    value.unwrap_or_else(|| panic!("{name} is not defined as a number"))
}
