//! What several commands take.

use std::path::Path;

use clap::ValueEnum;
use hipshim::{Config, Result};

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn read_config(file: Option<&Path>) -> Result<Config> {
    file.map_or_else(Config::discover, Config::read)
}
