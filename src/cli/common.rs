//! What several commands take.

use std::path::Path;

use clap::ValueEnum;
use hipshim::{Code, Config, Diagnostic, Result, Severity};

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn usage_error(message: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(Severity::Error, Code::Usage, message)
}

pub fn read_config(file: Option<&Path>) -> Result<Config> {
    file.map_or_else(Config::discover, Config::read)
}
