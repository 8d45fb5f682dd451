//! Parses arguments and prints results.

mod args;
mod common;
mod diagnostics;
mod manual;
mod nvcc;
mod port;
mod print;
mod sync;

use std::path::Path;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches};
use hipshim::{Config, Result, Vendor};

use args::{CheckFormat, Cli, Command, DiffFormat, ReportFormat, VERBOSE};
use common::usage_error;
use diagnostics::{ForPrograms, github_workspace, show_diagnostic, start_log, warn};
use print::{print, print_bytes, print_json, print_paths, print_to_stderr, show};

const SCHEMA: &str = include_str!("../../generated/hipshim.schema.json");

const FINDINGS: u8 = 1;
const FAILURE: u8 = 2;

pub fn main() -> ExitCode {
    let (command, format) = match nvcc::arguments_if_called_as_nvcc() {
        Some(arguments) => (Command::Nvcc { arguments }, None),
        None => parse_arguments().unwrap_or_else(|error| refuse_arguments(&error)),
    };
    run(command).unwrap_or_else(|error| {
        let diagnostic = error.diagnostic();
        show_diagnostic(&diagnostic);
        // Standard output may be what failed.
        let _ = format.map(|format| format.print(&diagnostic));
        ExitCode::from(FAILURE)
    })
}

fn parse_arguments() -> Result<(Command, Option<ForPrograms>), clap::Error> {
    let matches = Cli::command().try_get_matches()?;
    let own = matches.subcommand().map_or(&matches, |(_, own)| own);
    let verbosity = |matches: &ArgMatches| {
        matches.try_get_one::<u8>(VERBOSE).ok().flatten().copied().unwrap_or_default()
    };
    start_log(verbosity(&matches).saturating_add(verbosity(own)));
    let format = own.try_get_raw("format").ok().flatten().and_then(|mut values| values.next());
    let format = format.and_then(|format| ForPrograms::of(format.to_str()?));
    Ok((Cli::from_arg_matches(&matches)?.command, format))
}

/// clap repeats an argument that it refuses, which may be a URL.
fn refuse_arguments(error: &clap::Error) -> ! {
    let message = error.to_string();
    if let Some(format) = format_among_refused_arguments().filter(|_| error.use_stderr()) {
        let fault = message.split("\n\n").next().unwrap_or_default();
        let _ = format.print(&usage_error(fault.trim_start_matches("error: ")));
    }
    match hipshim::hide_secrets(&message) {
        hidden if error.use_stderr() && hidden != message => print_to_stderr(&hidden),
        _ => error.exit(),
    }
    std::process::exit(FAILURE.into())
}

fn format_among_refused_arguments() -> Option<ForPrograms> {
    let words: Vec<_> = std::env::args_os().collect();
    words.windows(2).find_map(|pair| match pair[1].to_str()? {
        format if pair[0] == "--format" => ForPrograms::of(format),
        word => ForPrograms::of(word.strip_prefix("--format=")?),
    })
}

/// For the commands whose results hold no warnings.
fn warned(config: Config) -> Config {
    warn(&config.warnings);
    config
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
                    for warning in drift.warnings.diagnostics() {
                        ForPrograms::Github.print(warning)?;
                    }
                    print(drift.annotations(github_workspace().as_deref()))
                }
            }
        }
        Command::Diff { old, new, scope, format } => {
            let diff = hipshim::diff(&warned(scope.config()?), &old, &new)?;
            match format {
                DiffFormat::Text => print(&diff),
                DiffFormat::Json => print_json(&diff),
                DiffFormat::Markdown => print(diff.markdown()),
            }
        }
        Command::Explain { name, project, format } => {
            show(&hipshim::explain(&warned(project.config()?), &name)?, format)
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
            let verdict = hipshim::verify(&warned(project.config()?))?;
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
