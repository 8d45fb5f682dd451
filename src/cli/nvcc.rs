//! `hipshim nvcc` and `hipshim flags`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use hipshim::Result;
use hipshim::nvcc::{Choice, Driver, Toolkit};

use super::diagnostics::warn;
use super::print::{print, print_json, print_to_stderr};

/// Through a link named `nvcc`, every argument is nvcc's.
pub fn arguments_if_called_as_nvcc() -> Option<Vec<OsString>> {
    let mut arguments = std::env::args_os();
    (Path::new(&arguments.next()?).file_name()? == "nvcc").then(|| arguments.collect())
}

pub fn run(arguments: Vec<OsString>) -> Result<ExitCode> {
    let driver = Driver::new(arguments)?;
    if let Some(answer) = driver.answer()? {
        print(answer)?;
        return Ok(ExitCode::SUCCESS);
    }
    let log = |line: &str| print_to_stderr(&format!("{line}\n"));
    driver.run(log).map(ExitCode::from)
}

#[derive(Args)]
pub struct FlagsArgs {
    /// Print only the flags for compiling
    #[arg(long, conflicts_with = "format")]
    cflags: bool,
    /// Print only the flags for linking
    #[arg(long, conflicts_with = "format")]
    libs: bool,
    /// Print only the directory that stands in for a CUDA installation
    #[arg(long, conflicts_with_all = ["cflags", "libs", "format"])]
    root: bool,
    /// A library to link, such as cusparse; may be repeated [default: all that ROCm has]
    #[arg(long = "library", value_name = "NAME", value_delimiter = ',')]
    libraries: Vec<String>,
    /// The CUDA that your code sees [default: $HIPSHIM_CUDA, or the newest]
    #[arg(long, value_name = "VERSION|PATH")]
    cuda: Option<PathBuf>,
    /// ROCm's install prefix [default: $ROCM_PATH, /opt/rocm or /usr]
    #[arg(long, value_name = "PATH")]
    rocm: Option<PathBuf>,
    /// Write the headers, bin/nvcc and the pkg-config and CMake files here [default: the cache]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: FlagsFormat,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum FlagsFormat {
    /// One line, quoted for a shell
    #[default]
    Text,
    /// For a program to read
    Json,
    /// The text of a .pc file
    PkgConfig,
    /// The text of a package for find_package
    Cmake,
}

impl FlagsArgs {
    pub fn run(self) -> Result<()> {
        let choice = Choice::or_environment(self.rocm, self.cuda);
        let toolkit = match &self.out {
            Some(dir) => Toolkit::write(&choice, dir)?,
            None => Toolkit::cached(&choice)?,
        };
        let flags = toolkit.flags(&self.libraries)?;
        warn(&flags.warnings);
        match self.format {
            FlagsFormat::Text if self.root => print(&flags.root),
            FlagsFormat::Text => {
                print(flags.line(self.cflags || !self.libs, self.libs || !self.cflags))
            }
            FlagsFormat::Json => print_json(&flags),
            FlagsFormat::PkgConfig => print(flags.pkg_config()?),
            FlagsFormat::Cmake => print(toolkit.cmake_package()?),
        }
    }
}
