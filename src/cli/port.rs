//! `hipshim port`.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use hipshim::port::{
    Action, Destination, PathRules, PortSummary, Porter, Selection, SourceKind, path_map,
};
use hipshim::{CONFIG_FILE_NAME, Error, Result};
use serde::Serialize;

use super::common::{Format, read_config, usage_error};
use super::diagnostics::warn;
use super::print::{print, print_bytes, print_json, print_to_stderr};

const STDIN: &str = "-";

#[derive(Args)]
pub struct PortArgs {
    /// Files and directories to port; `-` or none for standard input
    #[arg(value_name = "PATH")]
    sources: Vec<PathBuf>,
    /// Write the ported files under DIR, with their names relative to PATH
    #[arg(long, value_name = "DIR", conflicts_with = "in_place")]
    out: Option<PathBuf>,
    /// Replace the sources with the ported files
    #[arg(long)]
    in_place: bool,
    /// Write nothing; print the changes as a unified diff
    #[arg(long, conflicts_with = "format")]
    diff: bool,
    /// Write nothing; exit 1 if anything would be written
    #[arg(long)]
    check: bool,
    /// Exit 1 if there is a warning
    #[arg(long)]
    strict: bool,
    /// Port only the files that match; may be repeated
    #[arg(long, value_name = "GLOB")]
    include: Vec<String>,
    /// Leave out the files and directories that match; may be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Rename the files too, as PyTorch does or as a YAML file says
    #[arg(long, value_name = "pytorch|FILE")]
    paths: Option<PathBuf>,
    /// Port nothing; print each file's new name as JSON
    #[arg(long, requires = "sources", conflicts_with_all = ["diff", "check"])]
    map: bool,
    /// Port nothing; print each CUDA name and what becomes of it
    #[arg(long, conflicts_with = "sources")]
    names: bool,
    /// The ROCm to port to [default: the newest known]
    #[arg(long, value_name = "VERSION|PATH")]
    rocm: Option<PathBuf>,
    /// The configuration file [default: hipshim.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct WithText<'a> {
    #[serde(flatten)]
    summary: &'a PortSummary,
    /// `None` if it is not UTF-8.
    text: Option<&'a str>,
}

impl PortArgs {
    /// Returns whether `--check` or `--strict` found something.
    pub fn run(self) -> Result<bool> {
        let mut config = read_config(self.config.as_deref())?;
        config.rocm = self.rocm.clone().map_or(config.rocm, |it| vec![it]);
        if self.names || self.map {
            warn(&config.warnings);
        }
        if self.names {
            print_bytes(Porter::names(&config)?.as_bytes())?;
            return Ok(false);
        }
        if self.map {
            let selection = self.selection()?;
            warn(selection.path_rules.warnings());
            print_json(&path_map(&selection, &self.destination())?)?;
            return Ok(false);
        }
        let config_file = self.config.clone().unwrap_or(CONFIG_FILE_NAME.into());
        let porter =
            Porter::new(&config)?.sparing(self.paths.clone().into_iter().chain([config_file]));
        warn(porter.warnings());
        let has_destination = self.out.is_some() || self.in_place;
        let summary = match &self.sources[..] {
            [] => self.port_text(&porter, Path::new(STDIN), has_destination)?,
            [one] if one == STDIN => self.port_text(&porter, one, has_destination)?,
            _ if has_destination || self.action() != Action::Write => self.port_files(&porter)?,
            [one] if !one.is_dir() && self.paths.is_none() => {
                self.port_text(&porter, one, false)?
            }
            _ => {
                let choices = "`--out DIR`, `--in-place`, `--diff` or `--check`";
                return Err(usage_error(format!("say where the ported files go: {choices}")).into());
            }
        };
        warn(&summary.warnings);
        if matches!(self.format, Format::Text) {
            print_to_stderr(&summary.diagnostics());
        }
        let is_stale = self.check && summary.files.iter().any(|file| file.is_stale);
        let has_warnings = summary.has_warnings() || !porter.warnings().is_empty();
        Ok(is_stale || self.strict && has_warnings)
    }

    fn action(&self) -> Action {
        match (self.diff, self.check) {
            (true, _) => Action::Diff,
            (_, true) => Action::Check,
            _ => Action::Write,
        }
    }

    fn destination(&self) -> Destination {
        self.out.clone().map_or(Destination::InPlace, Destination::Directory)
    }

    fn selection(&self) -> Result<Selection> {
        let path_rules = self.paths.as_deref().map(PathRules::named).transpose()?;
        let path_rules = path_rules.unwrap_or_default();

        Ok(Selection {
            paths: self.sources.clone(),
            include: self.include.clone(),
            exclude: self.exclude.clone(),
            path_rules,
        })
    }

    fn port_files(&self, porter: &Porter) -> Result<PortSummary> {
        let selection = self.selection()?;
        let mut summary = porter.port_files(&selection, &self.destination(), self.action())?;
        summary.warnings.extend(selection.path_rules.warnings().clone());
        self.show(&summary)?;
        Ok(summary)
    }

    fn show(&self, summary: &PortSummary) -> Result<()> {
        match self.format {
            Format::Json => print_json(summary),
            _ if self.diff => summary.files.iter().try_for_each(|file| print_bytes(&file.diff)),
            Format::Text => print(summary),
        }
    }

    /// Ports to standard output.
    fn port_text(
        &self,
        porter: &Porter,
        name: &Path,
        has_destination: bool,
    ) -> Result<PortSummary> {
        if has_destination {
            return Err(usage_error("`--out` and `--in-place` need a PATH to port").into());
        }
        let (source, mut ported) = if name == STDIN {
            let mut source = Vec::new();
            std::io::stdin().read_to_end(&mut source).map_err(Error::io("read", name))?;
            let ported = porter.port(&source, SourceKind::Other);
            (source, ported.map_err(Error::within("standard input"))?)
        } else {
            porter.port_path(name)?
        };
        let text = match self.action() {
            Action::Write => Some(std::mem::take(&mut ported.text)),
            _ => None,
        };
        let summary = PortSummary::of_text(name, &source, ported, self.action());
        match (text, self.format) {
            (Some(text), Format::Text) => print_bytes(&text)?,
            (Some(text), Format::Json) => {
                print_json(&WithText { summary: &summary, text: std::str::from_utf8(&text).ok() })?;
            }
            (None, _) => self.show(&summary)?,
        }
        Ok(summary)
    }
}
