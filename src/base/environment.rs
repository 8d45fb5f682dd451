//! What the environment chooses.

use std::path::PathBuf;

use super::diag::{Result, bail};

/// An environment variable, unless it is empty.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Likewise, for a path, which need not be UTF-8.
pub fn path_variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Holds all that hipshim keeps between runs.
pub fn cache_dir() -> Result<PathBuf> {
    let of_desktop = path_variable("XDG_CACHE_HOME").filter(|dir| dir.is_absolute());
    let usual = || {
        Some(of_desktop.or(std::env::home_dir().map(|home| home.join(".cache")))?.join("hipshim"))
    };
    match path_variable("HIPSHIM_CACHE").or_else(usual) {
        Some(dir) => Ok(dir),
        None => bail!(
            Environment,
            "there is no home directory to keep a cache in",
            help = "set HIPSHIM_CACHE"
        ),
    }
}
