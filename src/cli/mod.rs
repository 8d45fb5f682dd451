//! Parses arguments and prints results.

mod args;
mod common;
mod manual;
mod nvcc;
mod port;
mod print;
mod sync;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use hipshim::{Result, Vendor};

use args::{CheckFormat, Cli, Command, DiffFormat, ReportFormat};
use print::{print, print_bytes, print_json, print_paths, print_to_stderr, show, warn};

const SCHEMA: &str = include_str!("../../generated/hipshim.schema.json");

const FINDINGS: u8 = 1;
const FAILURE: u8 = 2;

pub fn main() -> ExitCode {
    let command = match nvcc::arguments_if_called_as_nvcc() {
        Some(arguments) => Command::Nvcc { arguments },
        None => parse_arguments().command,
    };
    run(command).unwrap_or_else(|error| {
        print_to_stderr(&format!("error: {error}\n"));
        ExitCode::from(FAILURE)
    })
}

/// clap repeats an argument that it refuses, which may be a URL.
fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let message = error.to_string();
        match hipshim::hide_secrets(&message) {
            hidden if error.use_stderr() && hidden != message => print_to_stderr(&hidden),
            _ => error.exit(),
        }
        std::process::exit(FAILURE.into())
    })
}

/// Each thread costs some 5 MB, and eight libraries of unequal size keep few of them busy.
fn limit_threads() {
    const MOST_THREADS: usize = 4;
    let has_more = std::thread::available_parallelism().is_ok_and(|it| it.get() > MOST_THREADS);
    if has_more && std::env::var_os("RAYON_NUM_THREADS").is_none() {
        let _ = rayon::ThreadPoolBuilder::new().num_threads(MOST_THREADS).build_global();
    }
}

fn run(command: Command) -> Result<ExitCode> {
    let mut has_findings = false;
    if matches!(command, Command::Generate { .. } | Command::Check { .. }) {
        limit_threads();
    }
    match command {
        Command::Generate { project, format } => {
            let summary = hipshim::generate(&project.config()?)?;
            warn(&summary.warnings);
            show(&summary, format)
        }
        Command::Check { project, format } => {
            let drift = hipshim::check(&project.config()?)?;
            has_findings = !drift.findings.is_empty();
            warn(&drift.warnings);
            match format {
                CheckFormat::Text => print(&drift),
                CheckFormat::Json => print_json(&drift),
                CheckFormat::Markdown => print(drift.markdown()),
                CheckFormat::Github => {
                    let repository = std::env::var_os("GITHUB_WORKSPACE");
                    print(drift.annotations(repository.as_deref().map(Path::new)))
                }
            }
        }
        Command::Diff { old, new, scope, format } => {
            let diff = hipshim::diff(&scope.config()?, &old, &new)?;
            match format {
                DiffFormat::Text => print(&diff),
                DiffFormat::Json => print_json(&diff),
                DiffFormat::Markdown => print(diff.markdown()),
            }
        }
        Command::Explain { name, project, format } => {
            show(&hipshim::explain(&project.config()?, &name)?, format)
        }
        Command::Report { sources, project, format } => {
            let report = hipshim::report(&project.config()?, &sources)?;
            warn(&report.warnings);
            match format {
                ReportFormat::Text => print(&report),
                ReportFormat::Json => print_json(&report),
                ReportFormat::Markdown => print(report.markdown()),
                ReportFormat::Html => print(report.html()),
            }
        }
        Command::Verify { project, format } => {
            let verdict = hipshim::verify(&project.config()?)?;
            has_findings = !verdict.passed();
            show(&verdict, format)
        }
        Command::Port(port) => port.run().map(|found| has_findings = found),
        Command::Nvcc { arguments } => return nvcc::run(arguments),
        Command::Flags(flags) => flags.run(),
        Command::Sync { sync, format } => {
            let summary = sync.run()?;
            warn(&summary.warnings);
            show(&summary, format)
        }
        Command::Init { preset } => {
            let file = hipshim::init(preset.as_deref(), Path::new(""))?;
            print(format_args!("Wrote {}. Next, run `hipshim generate`.", file.display()))
        }
        Command::Snapshot { cuda, rocm, out } => {
            let vendor = if cuda.is_some() { Vendor::Cuda } else { Vendor::Rocm };
            let files = hipshim::save_snapshots(vendor, &cuda.or(rocm).unwrap_or_default(), &out)?;
            print_paths(&files)
        }
        Command::Completions { shell } => print_bytes(&manual::completions(shell)),
        Command::Man { out } => print_paths(&manual::write_pages(&out)?),
        Command::Schema => print_bytes(SCHEMA.as_bytes()),
    }?;
    Ok(if has_findings { ExitCode::from(FINDINGS) } else { ExitCode::SUCCESS })
}
