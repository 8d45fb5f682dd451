//! Shows errors, warnings and the log.

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use hipshim::{Diagnostic, Result, Severity, Warnings};
use log::{LevelFilter, Log, Metadata, Record};

use super::print::{print, print_json, print_to_stderr};

/// How an error goes to standard output, besides its text on standard error.
#[derive(Clone, Copy)]
pub enum ForPrograms {
    Json,
    Github,
}

impl ForPrograms {
    /// `format` is the value of `--format`.
    pub fn of(format: &str) -> Option<Self> {
        match format {
            "json" => Some(Self::Json),
            "github" => Some(Self::Github),
            _ => None,
        }
    }

    pub fn print(self, diagnostic: &Diagnostic) -> Result<()> {
        match self {
            Self::Json => print_json(&serde_json::json!({ "diagnostics": [diagnostic] })),
            Self::Github => print(diagnostic.annotation(github_workspace().as_deref())),
        }
    }
}

pub fn github_workspace() -> Option<PathBuf> {
    std::env::var_os("GITHUB_WORKSPACE").map(PathBuf::from)
}

pub fn warn(warnings: &Warnings) {
    warnings.diagnostics().iter().for_each(show_diagnostic);
}

pub fn show_diagnostic(diagnostic: &Diagnostic) {
    let level = match diagnostic.severity() {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let (first, details) =
        diagnostic.message().split_once('\n').unwrap_or((diagnostic.message(), ""));
    // The code goes last, as in a compiler's line, so that a search for `error:` finds it.
    let mut group =
        Group::with_title(level.primary_title(format!("{first} [{}]", diagnostic.code())));
    if let Some(place) = diagnostic.place() {
        let origin = Origin::path(&place.file).line(place.line).char_column(place.column);
        group = match &place.quote {
            None => group.element(origin),
            Some(quote) => group.element(
                Snippet::source(&quote.text)
                    .path(&place.file)
                    .line_start(place.line)
                    .annotation(AnnotationKind::Primary.span(quote.span.clone())),
            ),
        };
    }
    let details = (!details.is_empty()).then(|| Level::NOTE.message(details));
    let group =
        group.elements(details).elements(diagnostic.help().map(|help| Level::HELP.message(help)));
    let renderer = if has_colour() { Renderer::styled() } else { Renderer::plain() };
    print_to_stderr(&(renderer.render(&[group]) + "\n"));
}

fn has_colour() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    stderr().is_terminal()
        && !is_refused
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// `verbosity` is how often `-v` was given.
pub fn start_log(verbosity: u8) {
    if verbosity > 0 && log::set_logger(&Logger).is_ok() {
        log::set_max_level(if verbosity == 1 { LevelFilter::Info } else { LevelFilter::Debug });
    }
}

struct Logger;

impl Log for Logger {
    /// Other crates would log whole URLs.
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("hipshim")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            let level = record.level().as_str().to_lowercase();
            print_to_stderr(&format!("{level}: {}\n", record.args()));
        }
    }

    fn flush(&self) {}
}
