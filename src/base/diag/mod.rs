//! Errors, warnings and the log. Each error names the file or word at fault, and the way out.
#![warn(missing_docs)]

mod code;
mod diagnostic;
mod failure;
mod place;
mod secrets;
pub mod trace;
mod warnings;

pub use code::Code;
pub use diagnostic::{Diagnostic, Severity};
pub use failure::{Error, Result};
pub use place::{Place, Quote};
pub use secrets::hide_secrets;
pub use warnings::Warnings;

/// Makes a [`Diagnostic`] of a severity, a code, a formatted message and perhaps `help = ...`.
macro_rules! diagnose {
    ($severity:ident $code:ident [$($message:tt)*] $(, help = $($help:tt)+)?) => {
        $crate::base::diag::Diagnostic::new(
            $crate::base::diag::Severity::$severity,
            $crate::base::diag::Code::$code,
            format_args!($($message)*),
        )$(.with_help(format_args!($($help)+)))?
    };
    ($severity:ident $code:ident [$($message:tt)*] $next:tt $($rest:tt)*) => {
        $crate::base::diag::diagnose!($severity $code [$($message)* $next] $($rest)*)
    };
}

/// Makes a warning: `warning!(NothingLocked, "no release is locked", help = "add {example}")`.
macro_rules! warning {
    ($code:ident, $($text:tt)+) => { $crate::base::diag::diagnose!(Warning $code [] $($text)+) };
}

/// Makes an [`Error`] from what [`warning`] takes.
macro_rules! error {
    ($code:ident, $($text:tt)+) => {
        $crate::base::diag::Error::from($crate::base::diag::diagnose!(Error $code [] $($text)+))
    };
}

/// Returns an [`error`]. With no code, it has the one that a caller gives with [`Code::within`].
macro_rules! bail {
    ($code:ident, $($text:tt)+) => { return Err($crate::base::diag::error!($code, $($text)+)) };
    ($($text:tt)+) => { return Err($crate::base::diag::error!(Other, $($text)+)) };
}

pub(crate) use {bail, diagnose, error, warning};
