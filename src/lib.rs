//! hipshim writes C headers with CUDA's names that call ROCm's libraries.
//!
//! ```no_run
//! let config = hipshim::Config { libraries: vec!["cusparse".into()], ..Default::default() };
//! let summary = hipshim::generate(&config)?;
//! println!("{summary}");
//! # Ok::<(), hipshim::Error>(())
//! ```
//!
//! Each command is a function of a [`Config`], which mirrors `hipshim.yaml`. It prints no result,
//! but returns one that implements `Display` and serde's `Serialize`.
//!
//! | to | use |
//! |---|---|
//! | write the headers, or see whether they are current | [`generate()`], [`check()`] |
//! | run them against a recording HIP | [`verify()`] |
//! | see what is supported | [`report()`], [`explain()`] |
//! | compare releases, or add one | [`diff()`], [`sync()`] |
//! | rewrite CUDA source to HIP | [`port::Porter`] |
//!
//! The default feature, `cli`, is only for the `hipshim` program. Turn it off in a dependency.

#![deny(unsafe_code)]

mod catalog;
mod check;
mod config;
mod diag;
mod diff;
mod fetch;
mod fingerprint;
mod generate;
mod init;
mod inputs;
mod lexer;
mod limits;
mod markup;
mod model;
pub mod nvcc;
mod output;
mod parse;
mod plan;
pub mod port;
mod release;
mod render;
mod report;
mod rules;
mod seal;
mod secrets;
mod snapshot;
mod surface;
mod sync;
mod union;
mod verify;

pub use check::{Change, Drift, Finding, check};
pub use config::{Backend, Config, ExtraFunction, Linkage, Output, Statuses};
pub use diag::{Error, Result};
pub use diff::{ApiChange, ApiDiff, ChangeKind, diff};
pub use generate::{Coverage, Summary, generate};
pub use init::init;
pub use model::{Map, Name, Vendor, Version};
pub use output::clean_up_on_signals;
pub use plan::Outcome;
pub use release::save_snapshots;
pub use report::{
    Cell, Column, Explanation, Explanations, Form, Lead, LibraryReport, Report, Row, SourceVerdict,
    Step, explain, report,
};
pub use rules::{Glob, Globs, Rules};
pub use sync::{SyncOptions, SyncOutcome, SyncSummary, SyncedRelease, sync};
pub use verify::{Fault, Verdict, Verification, verify};

// For the program's own files; no part of the API.
#[doc(hidden)]
pub use config::FILE_NAME as CONFIG_FILE_NAME;
#[doc(hidden)]
pub use output::{File, print_bytes, print_with, write_all};
#[doc(hidden)]
pub use secrets::hide_secrets;
