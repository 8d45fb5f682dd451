//! Rewrites CUDA source to HIP, changing no byte but those of the names.
//!
//! ```
//! use hipshim::port::{Porter, SourceKind};
//!
//! let ported = Porter::default().port(b"cudaFree(p); // cudaFree", SourceKind::Other)?;
//! assert_eq!(ported.text, b"hipFree(p); // cudaFree");
//! assert_eq!((&*ported.changes[0].old, &*ported.changes[0].new), ("cudaFree", "hipFree"));
//! # Ok::<(), hipshim::Error>(())
//! ```

mod cache;
mod code;
mod diff;
mod edits;
mod names;
mod paths;
mod project;
mod record;
mod scan;
mod shapes;
mod sources;
mod standard_headers;
mod summary;
mod tree;

use std::path::{Path, PathBuf};

pub use crate::model::rules::Concern;
pub use edits::{Change, Diagnostic, Ported};
pub use paths::PathRules;
pub use sources::Selection;
pub use summary::{Action, PortSummary, PortedFile};
pub use tree::{Destination, path_map};

use crate::base::diag::{Result, Warnings, bail};
use crate::base::lexer::{NOT_TEXT, SAVE_AS_UTF8};
use crate::model::config::Config;
use code::Code;
use names::Names;
use project::Includes;

/// Whether nvcc would have included the runtime's header before a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceKind {
    /// A `.cu` file.
    Cuda,
    /// It gets the runtime from the file that includes it.
    Header,
    /// Taken for CUDA if it defines or launches a kernel.
    Other,
}

impl SourceKind {
    pub fn of(path: &Path) -> Self {
        match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
            Some("cu") => Self::Cuda,
            Some("c" | "cc" | "cpp" | "cxx" | "c++" | "hip") | None => Self::Other,
            Some(_) => Self::Header,
        }
    }
}

/// Ports to one ROCm release. The default, the newest built in, takes no time to make.
#[derive(Default)]
pub struct Porter {
    names: Names,
    warnings: Warnings,
    spared: Vec<PathBuf>,
}

impl Porter {
    /// Ports to the last of `config.rocm`, a version or a path, under the rules of `config`.
    pub fn new(config: &Config) -> Result<Self> {
        let mut warnings = config.warnings.clone();
        Ok(Self { names: Names::of(config, &mut warnings)?, warnings, spared: Vec::new() })
    }

    /// About the configuration, and the ROCm that it names.
    pub fn warnings(&self) -> &Warnings {
        &self.warnings
    }

    /// Names further inputs, such as the configuration file, that no output may replace.
    pub fn sparing(self, inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { spared: inputs.into_iter().collect(), ..self }
    }

    /// Every name that porting under `config` knows, one a line, with what becomes of it.
    pub fn names(config: &Config) -> Result<String> {
        names::planned(config, &mut Warnings::default())
    }

    /// Fails only on text with NUL bytes.
    pub fn port(&self, source: &[u8], kind: SourceKind) -> Result<Ported> {
        self.port_among(source, kind, None)
    }

    fn port_among(
        &self,
        source: &[u8],
        kind: SourceKind,
        includes: Option<Includes<'_>>,
    ) -> Result<Ported> {
        if memchr::memchr(0, source).is_some() {
            bail!(UnreadableSource, "{NOT_TEXT}", help = "{SAVE_AS_UTF8}");
        }
        Ok(scan::scan(&Code::new(source)?, kind, &self.names, includes).apply(source))
    }
}
