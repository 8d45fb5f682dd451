//! Why a job was not done.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Code, Diagnostic, Place, Severity, hide_secrets};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

const HOW_TO_GET_LIBCLANG: &str = "install it (`apt install libclang1`, `dnf install clang-libs`, \
    `conda install libclang13`), or set LIBCLANG_PATH to the library or its directory";

/// Why a job was not done. Its `Display` text is written for the user, and holds no URL's secrets.
/// [`Error::diagnostic`] gives the parts of that text, whatever the variant.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or a stream could not be used.
    Io {
        /// What was tried, such as `read`.
        action: &'static str,
        /// What it was tried on.
        path: PathBuf,
        /// The system's answer.
        source: std::io::Error,
    },
    /// A configuration, a rule, an argument or a header tree is not what it should be.
    Diagnosed(Box<Diagnostic>),
    /// As `Diagnosed`, with only a message.
    Input(String),
    /// Headers on disk were to be read, and no libclang could be loaded. Holds the cause.
    NoLibclang(String),
    /// A built-in template failed, which is a fault in hipshim.
    Template(#[from] askama::Error),
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.diagnostic(), f)
    }
}

/// A `main` that returns the error prints this, so it must hide as much as `Display`.
impl Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Diagnosed(Box::new(diagnostic))
    }
}

impl Error {
    /// Its code, message, place and help.
    pub fn diagnostic(&self) -> Diagnostic {
        let new = |code, message: &str| Diagnostic::new(Severity::Error, code, message);
        match self {
            Self::Io { action, path, source } => {
                let path = path.to_string_lossy();
                new(Code::Io, &format!("cannot {action} {}: {source}", hide_secrets(&path)))
            }
            Self::Diagnosed(diagnostic) => Diagnostic::clone(diagnostic),
            Self::Input(message) => new(Code::Other, message),
            Self::NoLibclang(cause) => {
                let message =
                    format!("reading headers needs libclang, and none was found\n{cause}");
                new(Code::NoLibclang, &message).with_help(HOW_TO_GET_LIBCLANG)
            }
            Self::Template(cause) => {
                new(Code::Internal, &format!("cannot render a template: {cause}"))
            }
        }
    }

    /// For `map_err`: `action` completes "cannot ...".
    pub fn io(action: &'static str, path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }

    /// For `map_err`: says where the fault is. An `Error` keeps its code, place and help.
    pub fn within<E: Display + 'static>(place: impl Display) -> impl FnOnce(E) -> Self {
        Code::Other.within(place)
    }

    /// `word` is not one of `known`, each of which is a `kind`.
    pub fn unknown(kind: &str, word: &str, known: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).unique().collect();
        let quoted = |names: &[&str]| names.iter().map(|name| format!("`{name}`")).join(", ");
        let message = format!("unknown {kind} `{word}`");
        let error = Self::from(Diagnostic::new(Severity::Error, Code::UnknownName, message));
        let error = error.about(word);
        match &nearest(word, &known)[..] {
            _ if known.is_empty() => error,
            _ if known.len() <= 12 => {
                error.with_help(format!("the choices are {}", quoted(&known)))
            }
            [] => error,
            near => error.with_help(format!("did you mean {}?", quoted(near))),
        }
    }

    pub(crate) fn amend(self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Self {
        change(self.diagnostic()).into()
    }

    pub(crate) fn with_code(self, code: Code) -> Self {
        self.amend(|diagnostic| diagnostic.with_code(code))
    }

    pub(crate) fn with_help(self, help: impl Display) -> Self {
        self.amend(|diagnostic| diagnostic.with_help(help))
    }

    pub(crate) fn at(self, place: Place) -> Self {
        self.amend(|diagnostic| diagnostic.at(place))
    }

    /// Names the word at fault, so that a caller who knows the file can point at it.
    pub(crate) fn about(self, word: &str) -> Self {
        self.amend(|diagnostic| diagnostic.about(word))
    }

    /// As [`Self::about`], for the key whose value is at fault.
    pub(crate) fn under(self, key: &'static str) -> Self {
        self.amend(|mut diagnostic| {
            diagnostic.key.get_or_insert(key);
            diagnostic
        })
    }
}

impl Code {
    /// As [`Error::within`], and a cause that has no code gets this one.
    pub fn within<E: Display + 'static>(self, place: impl Display) -> impl FnOnce(E) -> Error {
        move |cause| {
            let diagnostic = match (&cause as &dyn Any).downcast_ref::<Error>() {
                Some(error) => error.diagnostic(),
                None => Diagnostic::new(Severity::Error, self, cause),
            };
            let has_code = diagnostic.code() != Self::Other.name();
            if has_code { diagnostic } else { diagnostic.with_code(self) }.within(place).into()
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::diag::error;

    #[test]
    fn context_keeps_the_code_and_the_help_stays_on_the_first_line() {
        let inner = error!(Compiler, "{} failed\ndetails", "cc", help = "set {}", "CC");
        let outer = Code::Download.within("https://user:secret@host")(inner);
        assert_eq!(outer.to_string(), "https://host: cc failed; set CC\ndetails");
        assert_eq!(outer.diagnostic().code(), "compiler");
        assert_eq!(outer.diagnostic().help(), Some("set CC"));
    }

    #[test]
    fn a_cause_without_a_code_gets_the_callers() {
        let plain = Code::InvalidRule.within("here")(Error::Input("wrong".into()));
        let foreign = Code::InvalidRule.within("here")(std::io::Error::other("wrong"));
        assert_eq!(plain.diagnostic(), foreign.diagnostic());
        assert_eq!(plain.diagnostic().code(), "invalid-rule");
    }
}
