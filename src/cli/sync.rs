//! The arguments of `hipshim sync`.

use std::path::PathBuf;

use clap::Args;
use hipshim::{Result, SyncOptions, SyncSummary};

use super::common::read_config;

#[derive(Args)]
pub struct SyncArgs {
    /// A release to add or rebuild, such as rocm-7.2 [default: all in the lock file]
    #[arg(value_name = "RELEASE")]
    releases: Vec<String>,
    /// Where the release is: a source (amd, debian:sid, conda-forge, ...), an archive, a prefix
    /// or a URL; several make one release
    #[arg(long, value_name = "SOURCE|PATH|URL", num_args = 1..)]
    from: Vec<String>,
    /// A package to take from the source, in place of the usual ones; may be repeated
    #[arg(long = "package", value_name = "NAME[=VERSION]", num_args = 1.., requires = "from")]
    packages: Vec<String>,
    /// Add the releases that are newer than any built in or locked
    #[arg(long, conflicts_with_all = ["releases", "packages", "offline"])]
    latest: bool,
    /// Use only the download cache
    #[arg(long)]
    offline: bool,
    /// The configuration file [default: hipshim.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl SyncArgs {
    pub fn run(self) -> Result<SyncSummary> {
        let Self { releases, from, packages, latest, offline, config } = self;
        let config = read_config(config.as_deref())?;
        hipshim::sync(&config, &SyncOptions { releases, from, packages, latest, offline })
    }
}
