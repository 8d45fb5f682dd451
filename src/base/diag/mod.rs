//! Errors. Each names the file or word at fault, and the way out.
#![warn(missing_docs)]

mod secrets;

use std::fmt::{self, Debug, Display};
use std::path::{Path, PathBuf};

use itertools::Itertools;

pub use secrets::hide_secrets;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job was not done. Its `Display` text is written for the user, and holds no URL's secrets.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or a stream could not be used.
    #[error("cannot {action} {}: {source}", hide_secrets(&path.to_string_lossy()))]
    Io {
        /// What was tried, such as `read`.
        action: &'static str,
        /// What it was tried on.
        path: PathBuf,
        /// The system's answer.
        source: std::io::Error,
    },
    /// A configuration, a rule, an argument or a header tree is not what it should be.
    #[error("{}", hide_secrets(.0))]
    Input(String),
    /// Headers on disk were to be read, and no libclang could be loaded. Holds the cause.
    #[error(
        "reading headers needs libclang, and none was found. Install it (`apt install libclang1`, \
         `dnf install clang-libs`, `conda install libclang13`), or set LIBCLANG_PATH to the \
         library or its directory.\n{0}"
    )]
    NoLibclang(String),
    /// A built-in template failed, which is a fault in hipshim.
    #[error("cannot render a template: {0}")]
    Template(#[from] askama::Error),
}

/// A `main` that returns the error prints this, so it must hide as much as `Display`.
impl Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl Error {
    /// For `map_err`: `action` completes "cannot ...".
    pub fn io(action: &'static str, path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }

    /// For `map_err`: says where the fault is.
    pub fn within<E: Display>(place: impl Display) -> impl FnOnce(E) -> Self {
        move |cause| Self::Input(format!("{place}: {cause}"))
    }

    /// `word` is not one of `known`, each of which is a `kind`.
    pub fn unknown(kind: &str, word: &str, known: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).unique().collect();
        let quoted = |names: &[&str]| names.iter().map(|name| format!("`{name}`")).join(", ");
        let near = nearest(word, &known);
        let hint = if known.len() <= 12 {
            format!("; the choices are {}", quoted(&known))
        } else if near.is_empty() {
            String::new()
        } else {
            format!("; did you mean {}?", quoted(&near))
        };
        Self::Input(format!("unknown {kind} `{word}`{hint}"))
    }
}

fn nearest<'a>(word: &str, known: &[&'a str]) -> Vec<&'a str> {
    let word = word.to_lowercase();
    known
        .iter()
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), *name))
        .filter(|&(distance, _)| distance <= word.len().div_ceil(3))
        .k_smallest(3)
        .map(|(_, name)| name)
        .collect()
}

/// Returns an [`Error::Input`] with a formatted message.
macro_rules! bail {
    ($($message:tt)*) => {
        return Err($crate::base::diag::Error::Input(format!($($message)*)))
    };
}
pub(crate) use bail;
