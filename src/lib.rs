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
//! Errors and warnings are each a [`Diagnostic`]. What is being done goes to the `log` crate.
//!
//! Both features are on by default. `cli` is only for the `hipshim` program. `sync` adds [`sync()`],
//! and archives as a way to give a release.

#![deny(unsafe_code)]
// What only `sync` uses of the lower layers is not worth a condition of its own.
#![cfg_attr(not(feature = "sync"), allow(dead_code, unused_imports))]

mod base;
mod ingest;
mod model;
pub mod port;
mod shim;
mod toolchain;
mod verify;

pub mod nvcc {
    //! Stands in for nvcc, and for the rest of a CUDA installation.
    pub use crate::toolchain::{Choice, Driver, Flags, Toolkit};
}

pub use base::diag::{Diagnostic, Error, Place, Quote, Result, Severity, Warnings};
pub use base::files::clean_up_on_signals;
pub use ingest::headers::save_snapshots;
#[cfg(feature = "sync")]
pub use ingest::sync::{SyncOptions, SyncOutcome, SyncSummary, SyncedRelease, sync};
pub use model::config::{Backend, Config, ExtraFunction, Linkage, Output, Statuses};
pub use model::rules::Treatment;
pub use model::rules::{Glob, Globs, Rules};
pub use model::{Map, Name, Vendor, Version};
pub use shim::check::{Change, Drift, Finding, check};
pub use shim::diff::{ApiChange, ApiDiff, ChangeKind, diff};
pub use shim::generate::{Coverage, Summary, generate};
pub use shim::init::init;
pub use shim::plan::Outcome;
pub use shim::report::{
    Cell, Column, Explanation, Explanations, Form, Lead, LibraryReport, Report, Row, SourceVerdict,
    Step, explain, report,
};
pub use verify::{Fault, Verdict, Verification, verify};

// For the program's own files; no part of the API.
#[doc(hidden)]
pub use base::diag::{Code, hide_secrets};
#[doc(hidden)]
pub use base::files::{File, write_all};
#[doc(hidden)]
pub use base::stdout::{print_bytes, print_with};
#[doc(hidden)]
pub use model::config::FILE_NAME as CONFIG_FILE_NAME;
