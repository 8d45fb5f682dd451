use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use hipshim::{Config, Result};

const VERIFY_ROCM_HELP: &str =
    "The ROCm to verify on; may be repeated [default: $ROCM_PATH, /opt/rocm or /usr]";

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the shim headers
    Generate {
        #[command(flatten)]
        project: Project,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Compile the headers as they are on disk, and check every function against a recording HIP
    #[command(mut_arg("rocm", |arg| arg.help(VERIFY_ROCM_HELP)))]
    Verify {
        #[command(flatten)]
        project: Project,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Fetch releases, and refresh the project's snapshots and lock file
    Sync {
        #[command(flatten)]
        sync: super::sync::SyncArgs,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Write a first hipshim.yaml in the current directory
    Init {
        /// A project to write it for: cupy
        preset: Option<String>,
    },
    /// Parse an installation, and save what its headers declare
    Snapshot {
        /// A CUDA install prefix or include directory
        #[arg(
            long,
            value_name = "PATH",
            required_unless_present = "rocm",
            conflicts_with = "rocm"
        )]
        cuda: Option<PathBuf>,
        /// A ROCm install prefix or include directory
        #[arg(long, value_name = "PATH")]
        rocm: Option<PathBuf>,
        /// The directory to write one file a library in
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

/// These override the configuration file.
#[derive(Args)]
pub struct Project {
    /// The configuration file [default: hipshim.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// A library, such as cusparse; may be repeated [default: all]
    #[arg(long = "library", value_name = "NAME", value_delimiter = ',')]
    libraries: Vec<String>,
    /// The CUDA release to present: a version, or an installation to read [default: the newest]
    #[arg(long, value_name = "VERSION|PATH")]
    cuda: Option<PathBuf>,
    /// A ROCm installation to read besides the built-in releases; may be repeated
    #[arg(long, value_name = "PATH")]
    rocm: Vec<PathBuf>,
    /// The headers are in DIR/include [default: generated]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

impl Project {
    pub fn config(self) -> Result<Config> {
        let mut config = self.config.map_or_else(Config::discover, |path| Config::read(&path))?;
        if !self.libraries.is_empty() {
            config.libraries = self.libraries;
        }
        if !self.rocm.is_empty() {
            config.rocm = self.rocm;
        }
        config.cuda = self.cuda.or(config.cuda);
        config.out = self.out.or(config.out);
        Ok(config)
    }
}
