use std::path::PathBuf;

use clap::{Arg, ArgAction, Args, Parser, Subcommand, ValueEnum};
use hipshim::{Config, Result};

use super::common::{Format, read_config};

const VERIFY_ROCM_HELP: &str =
    "The ROCm to verify on; may be repeated [default: $ROCM_PATH, /opt/rocm or /usr]";

const REPORT_ROCM_HELP: &str =
    "A ROCm to report on; may be repeated [default: every known release]";

const OVERVIEW: &str = "\
Start with `hipshim generate`, and put generated/include on your include path.
Settings come from hipshim.yaml, if there is one; options override it.

Exit status: 0 if done, 1 if `check`, `verify` or `port` found something, 2 on an error.";

pub const VERBOSE: &str = "verbose";

fn verbose() -> Arg {
    let help = "Log what is read, fetched, run and written; twice for more";
    Arg::new(VERBOSE).short('v').long(VERBOSE).action(ArgAction::Count).help(help)
}

/// A global flag would take nvcc's own `-v`.
fn with_verbose(command: clap::Command) -> clap::Command {
    if command.get_name() == "nvcc" { command } else { command.arg(verbose()) }
}

/// Build code written for CUDA on AMD's ROCm
#[derive(Parser)]
#[command(version, after_help = OVERVIEW, arg = verbose(), mut_subcommands = with_verbose)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// In the order in which a new user needs them.
#[derive(Subcommand)]
pub enum Command {
    /// Write the shims: C headers with CUDA's names that call ROCm's libraries
    ///
    /// Needs no CUDA, ROCm or GPU, and one output serves every known ROCm. Put DIR/include on your
    /// include path, and link ROCm's libraries. Files that would not change are left untouched.
    Generate {
        #[command(flatten)]
        project: Project,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Write a first hipshim.yaml in the current directory
    Init {
        /// A project to write it for: cupy [default: a short, commented file]
        preset: Option<String>,
    },
    /// Show what each ROCm supports, of CUDA or of what your code uses
    #[command(mut_arg("rocm", |arg| arg.help(REPORT_ROCM_HELP).value_name("VERSION|PATH")))]
    Report {
        /// Files and directories of source code: report only on what they use
        #[arg(value_name = "PATH")]
        sources: Vec<PathBuf>,
        #[command(flatten)]
        project: Project,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: ReportFormat,
    },
    /// Show what one name becomes on each ROCm, and why
    Explain {
        /// A CUDA or HIP function, enumerator, type or macro, such as cusparseSpMV
        name: String,
        #[command(flatten)]
        project: Project,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Print the flags that compile and link CUDA host code on ROCm
    ///
    /// As in `cc app.c $(hipshim flags --library cusparse)`. It writes the headers that the flags
    /// name, so `generate` is not needed. ROCm must be installed.
    Flags(super::nvcc::FlagsArgs),
    /// Stand in for nvcc: compile CUDA source with ROCm's clang
    ///
    /// A link to hipshim that is named `nvcc` does the same.
    #[command(disable_help_flag = true)]
    Nvcc {
        /// nvcc's own. `hipshim nvcc --help` lists them, and the environment variables
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<std::ffi::OsString>,
    },
    /// Rewrite CUDA source to HIP
    ///
    /// One file, or standard input, is ported to standard output. More need --out, --in-place,
    /// --diff or --check.
    Port(super::port::PortArgs),
    /// Test each function of the shims on an installed ROCm, with no GPU
    ///
    /// Compiles the headers as they are on disk, so run `generate` first. Each function is called
    /// against a stand-in for HIP that records what arrives. Exits with 1 on a fault.
    #[command(mut_arg("rocm", |arg| arg.help(VERIFY_ROCM_HELP)))]
    Verify {
        #[command(flatten)]
        project: Project,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Say what `generate` would change, symbol by symbol
    ///
    /// Writes nothing, and exits with 1 if anything would change.
    Check {
        #[command(flatten)]
        project: Project,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: CheckFormat,
    },
    /// List the API changes between two releases, breaking ones first
    Diff {
        /// A release, such as rocm-6.4 or cuda-12.9, an install prefix or an archive
        old: PathBuf,
        /// Another of the same vendor
        new: PathBuf,
        #[command(flatten)]
        scope: Scope,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: DiffFormat,
    },
    /// Add CUDA or ROCm releases to those that the project knows
    ///
    /// Downloads their headers, and saves what those declare as snapshots, with a lock file that
    /// says where each came from. Other commands then read them besides the built-in releases.
    Sync {
        #[command(flatten)]
        sync: super::sync::SyncArgs,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Save what an installation's headers declare, as JSON
    Snapshot {
        /// A CUDA install prefix, include directory or archive
        #[arg(
            long,
            value_name = "PATH",
            required_unless_present = "rocm",
            conflicts_with = "rocm"
        )]
        cuda: Option<PathBuf>,
        /// A ROCm install prefix, include directory or archive
        #[arg(long, value_name = "PATH")]
        rocm: Option<PathBuf>,
        /// Where to write, one file for each library
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Print the script that lets a shell complete hipshim's arguments
    ///
    /// For bash, add `source <(hipshim completions bash)` to ~/.bashrc.
    Completions {
        /// The shell to print it for
        shell: clap_complete::Shell,
    },
    /// Write a man page for hipshim, and one for each command
    Man {
        /// Where to write, such as ~/.local/share/man/man1
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Print the JSON Schema of hipshim.yaml, for editors
    Schema,
}

#[derive(Args)]
pub struct Scope {
    /// The configuration file [default: hipshim.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Only this CUDA library, such as cusparse or cublas; may be repeated [default: all]
    #[arg(long = "library", value_name = "NAME", value_delimiter = ',')]
    libraries: Vec<String>,
}

// These override the configuration file.
#[derive(Args)]
pub struct Project {
    #[command(flatten)]
    scope: Scope,
    /// The CUDA that your code sees: a version, such as 12.9, or an installation [default: the newest]
    #[arg(long, value_name = "VERSION|PATH")]
    cuda: Option<PathBuf>,
    /// A ROCm install prefix or archive to read besides the built-in releases; may be repeated
    #[arg(long, value_name = "PATH")]
    rocm: Vec<PathBuf>,
    /// The directory whose include/ holds the shims [default: generated]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum DiffFormat {
    #[default]
    Text,
    Json,
    Markdown,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum CheckFormat {
    #[default]
    Text,
    Json,
    Markdown,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
    Markdown,
    Html,
}

/// The file that `--config` names, else the current directory's.
impl Scope {
    pub fn config(self) -> Result<Config> {
        let mut config = read_config(self.config.as_deref())?;
        if !self.libraries.is_empty() {
            config.libraries = self.libraries;
        }
        Ok(config)
    }
}

impl Project {
    pub fn config(self) -> Result<Config> {
        let mut config = self.scope.config()?;
        if !self.rocm.is_empty() {
            config.rocm = self.rocm;
        }
        config.cuda = self.cuda.or(config.cuda);
        config.out = self.out.or(config.out);
        Ok(config)
    }
}
