//! Where each source is, by the user's own settings. No package registry has a default.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use url::Url;
use yaml_serde::Value;

use super::http::parse_url;
use super::sources::{Index, Source};
use crate::base::diag::{Error, Result, bail, error, trace};
use crate::base::environment::variable;
use crate::model::{Map, Name};

pub struct Mirrors {
    configured: Map<Name, String>,
    /// Asking a package manager starts a process, so each is asked once.
    found: Mutex<Map<Name, Option<String>>>,
}

impl Mirrors {
    pub fn new(configured: &Map<Name, String>) -> Result<Self> {
        for name in configured.keys() {
            Source::named(name).map_err(Error::within("`mirrors`"))?;
        }
        Ok(Self { configured: configured.clone(), found: Mutex::default() })
    }

    pub fn of(&self, source: &Source) -> Result<Url> {
        let name = &source.name;
        let own_variable = format!("HIPSHIM_{}_MIRROR", name.to_uppercase().replace('-', "_"));
        let (client_setting, from_client): (_, fn(&str) -> Option<String>) = match source.index {
            Index::Debian { .. } => ("a Debian archive in apt's sources", |_| apt()),
            Index::Conda { .. } => ("conda's `channel_alias` (CONDA_CHANNEL_ALIAS)", conda),
            Index::Pypi => ("pip's `index-url` (PIP_INDEX_URL)", |_| pip()),
            _ => ("", |_| None),
        };
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        let mirror = found.entry(name.clone()).or_insert_with(|| {
            let own = variable(&own_variable).or_else(|| self.configured.get(name).cloned());
            own.or_else(|| from_client(name)).or_else(|| source.site.clone())
        });
        match mirror {
            Some(mirror) => parse_url(mirror).map_err(|error| {
                error!(Download, "the mirror of {name}: {error}", help = "set {own_variable}")
            }),
            None => bail!(
                Download,
                "no mirror of {name} is configured",
                help = "set {own_variable}, `{name}` under `mirrors` in hipshim.yaml, or \
                 {client_setting}"
            ),
        }
    }
}

fn output_of(program: &str, args: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    trace::command(command.args(args));
    String::from_utf8(command.output().ok()?.stdout).ok()
}

fn apt() -> Option<String> {
    let archives = |filter: &[&str]| {
        output_of("apt-get", &[&["indextargets", "--format", "$(REPO_URI)"], filter].concat())
    };
    let labelled = archives(&["Origin: Debian", "Label: Debian"])?.lines().next().map(String::from);
    // Before the first `apt-get update`, only the address tells.
    labelled.or_else(|| {
        let all = archives(&["--no-release-info"])?;
        all.lines().find(|archive| archive.ends_with("/debian/")).map(String::from)
    })
}

fn pip() -> Option<String> {
    variable("PIP_INDEX_URL").or_else(|| {
        // Isolated, or a `pip.py` in the current directory would run instead.
        let settings = output_of("pip", &["config", "list"])
            .or_else(|| output_of("python3", &["-I", "-m", "pip", "config", "list"]))?;
        ["download", "install", "global"].iter().find_map(|section| {
            let key = format!("{section}.index-url=");
            Some(settings.lines().find_map(|it| it.strip_prefix(&key))?.trim_matches('\'').into())
        })
    })
}

fn conda(channel: &str) -> Option<String> {
    let under = |server: &str| format!("{}/{channel}", server.trim_end_matches('/'));
    let alias = variable("CONDA_CHANNEL_ALIAS").or_else(|| variable("MAMBA_CHANNEL_ALIAS"));
    let in_file = |file: PathBuf| {
        let settings: Value = yaml_serde::from_slice(&std::fs::read(file).ok()?).ok()?;
        let mut listed = settings["channels"].as_sequence().into_iter().flatten();
        let ending = format!("/{channel}");
        let is_mirror = |url: &&str| url.trim_end_matches('/').ends_with(&ending);
        let whole = (listed.find_map(|it| it.as_str().filter(is_mirror)))
            .or(settings["mirrored_channels"][channel][0].as_str());
        let server = settings["custom_channels"][channel].as_str();
        whole.map(String::from).or(server.or(settings["channel_alias"].as_str()).map(under))
    };
    alias.as_deref().map(under).or_else(|| conda_files().find_map(in_file))
}

/// The one that counts most is first.
fn conda_files() -> impl Iterator<Item = PathBuf> {
    let named = ["CONDARC", "MAMBARC"].map(|name| variable(name).map(PathBuf::from));
    let in_prefix = |name| Some(PathBuf::from(variable(name)?).join(".condarc"));
    let in_home = [".condarc", ".mambarc", ".conda/.condarc", ".config/conda/.condarc"]
        .map(|file| Some(std::env::home_dir()?.join(file)));
    let system = [in_prefix("MAMBA_ROOT_PREFIX"), Some("/etc/conda/.condarc".into())];
    named.into_iter().chain([in_prefix("CONDA_PREFIX")]).chain(in_home).chain(system).flatten()
}
