//! The flags that build host code against a toolkit, for shells, pkg-config and CMake.

use askama::Template;
use itertools::Itertools;
use serde::Serialize;

use super::{Library, Toolkit, empty_libraries};
use crate::base::diag::{Code, Error, Result, Warnings, warning};
use crate::toolchain::words::shell_line;

/// What [`Toolkit::flags`] found.
#[derive(Debug, Serialize)]
pub struct Flags {
    /// The directory that stands in for a CUDA installation.
    pub root: String,
    /// The version of CUDA presented.
    pub cuda: String,
    /// ROCm's prefix.
    pub rocm: String,
    pub include_dirs: Vec<String>,
    pub cflags: Vec<String>,
    pub libs: Vec<String>,
    #[serde(flatten, serialize_with = "Warnings::in_both_forms")]
    pub warnings: Warnings,
}

#[derive(Template)]
#[template(path = "flags/package.pc", escape = "none")]
struct PkgConfig<'a> {
    flags: &'a Flags,
}

#[derive(Template)]
#[template(path = "flags/package.cmake", escape = "none")]
struct CmakePackage<'a> {
    toolkit: &'a Toolkit,
    /// Each target's name and files.
    targets: Vec<(String, Vec<String>)>,
}

impl Toolkit {
    /// For the CUDA libraries named, or for all that ROCm has if none is.
    pub fn flags(&self, names: &[String]) -> Result<Flags> {
        let mut chosen: Vec<_> = names.iter().map(|name| self.library(name)).try_collect()?;
        if names.is_empty() {
            chosen.extend(self.libraries.iter().filter(|library| library.is_installed));
        }
        let missing = chosen.iter().filter(|library| !library.is_installed);
        let warnings = missing.map(|library| {
            let file = self.rocm.library_file(&library.hip);
            warning!(
                MissingLibrary,
                "there is no {file}",
                help = "install it to link {}",
                library.cuda
            )
        });
        let runtime = self.runtime().hip.as_str();
        let hip = chosen.iter().flat_map(|it| it.hip_libraries()).filter(|it| *it != runtime);
        let mut libs = Vec::from_iter(self.rocm.own_library_dir().map(|dir| format!("-L{dir}")));
        libs.extend(self.rocm.run_path_arguments());
        libs.extend(hip.unique().chain([runtime]).map(|name| format!("-l{name}")));
        Ok(Flags {
            root: self.root.clone(),
            cuda: self.cuda.to_string(),
            rocm: self.rocm.prefix.clone(),
            include_dirs: self.include_dirs(),
            cflags: self.include_dirs().iter().map(|dir| format!("-isystem{dir}")).collect(),
            libs,
            warnings: warnings.collect(),
        })
    }

    /// The text of a CMake package with the targets `CUDA::cusparse` and the rest.
    pub fn cmake_package(&self) -> Result<String> {
        let empty = ["toolkit"].into_iter().chain(empty_libraries());
        let mut targets = empty.map(|name| (name.to_owned(), Vec::new())).collect_vec();
        for library in self.libraries.iter().filter(|library| library.is_installed) {
            let files =
                library.hip_libraries().iter().map(|it| self.rocm.library_file(it)).collect_vec();
            targets.extend(library.cmake_targets().map(|name| (name.to_owned(), files.clone())));
        }
        Ok(CmakePackage { toolkit: self, targets }.render()?)
    }

    fn library(&self, name: &str) -> Result<&Library> {
        let found = self.libraries.iter().find(|library| library.cuda.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::unknown("library", name, self.libraries.iter().map(|it| &it.cuda))
                .with_code(Code::UnknownLibrary)
        })
    }
}

impl Flags {
    /// Quoted for a POSIX shell.
    pub fn line(&self, with_cflags: bool, with_libs: bool) -> String {
        let parts = [(with_cflags, &self.cflags), (with_libs, &self.libs)];
        shell_line(parts.into_iter().filter(|part| part.0).flat_map(|part| part.1))
    }

    /// The text of a `.pc` file.
    pub fn pkg_config(&self) -> Result<String> {
        Ok(PkgConfig { flags: self }.render()?)
    }
}

impl PkgConfig<'_> {
    fn escaped(&self, word: &str) -> String {
        with_backslashes(word, " \t\\'#${")
    }
}

impl CmakePackage<'_> {
    /// One argument that holds a list.
    fn quoted(&self, items: impl IntoIterator<Item: AsRef<str>>) -> String {
        format!(
            "\"{}\"",
            items.into_iter().map(|it| with_backslashes(it.as_ref(), "\\$")).join(";")
        )
    }
}

fn with_backslashes(text: &str, special: &str) -> String {
    text.chars()
        .flat_map(|it| special.contains(it).then_some('\\').into_iter().chain([it]))
        .collect()
}
