//! Where an installed ROCm keeps things. Every compile asks, so this reads only the outlines of the rules.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::text_of;
use crate::base::diag::{Error, Result, bail};
use crate::ingest::headers::rocm_prefix;
use crate::model::rules::outlines;
use crate::toolchain::words::strings;

const VERSION_HEADER: &str = "include/hip/hip_version.h";

/// Compilers search this prefix unasked. Naming its include directory breaks `#include_next`.
const SYSTEM_PREFIX: &str = "/usr";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rocm {
    pub prefix: String,
    pub library_dir: String,
}

impl Rocm {
    pub fn find(chosen: Option<&Path>) -> Result<Self> {
        let holds_rocm = |prefix: &Path| prefix.join(VERSION_HEADER).is_file();
        let given = chosen.map_or_else(|| rocm_prefix(holds_rocm), |path| Ok(path.to_owned()))?;
        if !holds_rocm(&given) {
            bail!(
                MissingHeaders,
                "{} holds no ROCm: it has no {VERSION_HEADER}",
                given.display(),
                help = "set ROCM_PATH to the prefix that ROCm is installed in"
            );
        }
        let prefix = given.canonicalize().map_err(Error::io("read", &given))?;
        let multiarch = format!("lib/{}-linux-gnu", std::env::consts::ARCH);
        let dirs = ["lib", &multiarch, "lib64"].map(|dir| prefix.join(dir));
        let runtime = outlines().iter().find(|library| library.is_runtime());
        let library_dir = runtime
            .and_then(|runtime| dirs.iter().find(|dir| holds_library(dir, &runtime.link.hip)));
        Ok(Self {
            library_dir: text_of(library_dir.unwrap_or(&dirs[0]))?,
            prefix: text_of(&prefix)?,
        })
    }

    /// `None` where a compiler looks anyway.
    pub fn own_include_dir(&self) -> Option<String> {
        (self.prefix != SYSTEM_PREFIX).then(|| format!("{}/include", self.prefix))
    }

    /// `None` where a linker looks anyway.
    pub fn own_library_dir(&self) -> Option<&str> {
        (self.prefix != SYSTEM_PREFIX).then_some(&self.library_dir)
    }

    pub fn run_path_arguments(&self) -> Vec<String> {
        match self.own_library_dir() {
            None => Vec::new(),
            Some(dir) if dir.contains(',') => strings!["-Xlinker", format!("-rpath={dir}")],
            Some(dir) => strings![format!("-Wl,-rpath,{dir}")],
        }
    }

    pub fn has_library(&self, name: &str) -> bool {
        holds_library(Path::new(&self.library_dir), name)
    }

    pub fn library_file(&self, name: &str) -> String {
        format!("{}/lib{name}.so", self.library_dir)
    }

    /// AMD's own clang, or the newest of a distribution's that has device libraries.
    pub fn compiler(&self) -> Option<String> {
        let prefix = Path::new(&self.prefix);
        let debian = || {
            let pattern = glob::Pattern::escape(&self.prefix) + "/lib/llvm-*/lib/clang/*/amdgcn";
            let with_libraries = glob::glob(&pattern).ok()?.flatten();
            let compilers =
                with_libraries.filter_map(|dir| Some(dir.ancestors().nth(4)?.join("bin/clang++")));
            compilers.filter(|it| it.is_file()).last()
        };
        let dirs = ["lib/llvm/bin", "llvm/bin", "lib64/rocm/llvm/bin"];
        let own = dirs.iter().map(|dir| prefix.join(dir).join("clang++")).find(|it| it.is_file());
        text_of(&own.or_else(debian)?).ok()
    }

    pub fn version_header(&self) -> Result<String> {
        let file = Path::new(&self.prefix).join(VERSION_HEADER);
        std::fs::read_to_string(&file).map_err(Error::io("read", &file))
    }

    pub fn major_version(&self) -> Result<Option<u32>> {
        let text = self.version_header()?;
        let number =
            text.split("HIP_VERSION_MAJOR").nth(1).and_then(|it| it.split_whitespace().next());
        Ok(number.and_then(|number| number.parse().ok()))
    }

    /// Changes when a part of ROCm is added or removed, but not with the rest of a shared prefix.
    pub fn parts(&self) -> Vec<PathBuf> {
        let dirs = [format!("{}/include", self.prefix), self.library_dir.clone()];
        let entries = dirs.iter().filter_map(|dir| std::fs::read_dir(dir).ok()).flatten().flatten();
        let mut parts: Vec<_> = entries.filter(is_part).map(|entry| entry.path()).collect();
        parts.sort();
        parts
    }
}

/// Whether an entry of an include or library directory is named as ROCm's are.
pub fn is_part(entry: &std::fs::DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_str().unwrap_or_default().trim_start_matches("lib");
    let links = outlines().iter().map(|library| &library.link);
    let mut starts = links.flat_map(|link| link.parts.iter().chain([&link.hip]));
    starts.any(|start| name.starts_with(start.as_str()))
}

fn holds_library(dir: &Path, name: &str) -> bool {
    dir.join(format!("lib{name}.so")).symlink_metadata().is_ok()
}
