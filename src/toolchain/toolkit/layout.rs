//! Writes a toolkit's files.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use askama::Template;

use super::links::Links;
use super::{Choice, Library, MANIFEST, Rocm, Toolkit, empty_libraries, text_of};
use crate::base::diag::{Error, Result, bail};
use crate::base::files::{self, File};
use crate::base::marks::BANNER;
use crate::model::rules::{self, Libraries};
use crate::shim::catalog::Catalog;
use crate::shim::plan::plan;
use crate::shim::render::render;
use crate::shim::surface::surfaces;
use crate::toolchain::words::shell_line;

#[derive(Template)]
#[template(path = "nvcc/nvcc.sh", escape = "none")]
struct Launcher {
    root: String,
    binary: String,
}

#[derive(Template)]
#[template(path = "nvcc/library.ld", escape = "none")]
struct LinkerScript {
    files: Vec<String>,
}

pub fn binary() -> Result<PathBuf> {
    std::env::current_exe().map_err(Error::io("find", Path::new("hipshim")))
}

/// Writes in `dir` a toolkit that will be used at `root`.
pub fn write(choice: &Choice, rocm: Rocm, dir: &Path, root: &Path) -> Result<Toolkit> {
    let mut config = choice.config(dir);
    let mut catalog = Catalog::load(&config)?;
    let major = rocm.major_version()?;
    // The built-in releases serve only their own major versions.
    if major.is_some() && catalog.rocm.iter().all(|known| Some(known.version.major()) != major) {
        config.rocm = vec![rocm.prefix.clone().into()];
        catalog = Catalog::load(&config)?;
    }
    let libraries = catalog.libraries.iter().map(|it| describe(it, &catalog.libraries, &rocm));
    let (libraries, cuda) = (libraries.collect(), catalog.cuda[catalog.presented].version);
    let installed_cuda = config.cuda_choice().and_then(|cuda| cuda.path()?.canonicalize().ok());
    let chosen_cuda = installed_cuda.or_else(|| choice.cuda.clone());
    let mut toolkit =
        Toolkit { root: text_of(root)?, cuda, libraries, rocm, chosen_cuda, entries: Vec::new() };
    for path in [&toolkit.root, &toolkit.rocm.prefix] {
        if path.contains(['"', ';', '\n', '\r']) {
            bail!(
                Usage,
                "a linker script or CMake cannot name {path:?}, for its quote, \
                 semicolon or line break"
            );
        }
    }
    let mut files = render(&plan(&catalog, &surfaces(&catalog, &config)?)?)?;
    let own = own_files(&toolkit)?.into_iter();
    files.extend(own.map(|(name, text)| File {
        path: dir.join(name),
        text: text + "\n",
        mark: Some(BANNER),
    }));
    let links = Links::wanted(&toolkit.rocm, dir, &files);
    let places = files.iter().map(|file| &file.path).chain(links.iter().map(|(place, _)| place));
    toolkit.entries =
        places.filter_map(|place| place.strip_prefix(dir).ok()).map(Path::to_owned).collect();
    let manifest = format!("{:#}\n", serde_json::json!(toolkit));
    files.push(File { path: dir.join(MANIFEST), text: manifest, mark: None });
    let links = Links::plan(links, dir, &files)?;
    // No header may be written through an old link, and the old manifest must outlast those links.
    // The rest comes first, so that a refusal leaves an earlier toolkit whole.
    let (last, first): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|it| links.is_behind_old(&it.path) || it.path.ends_with(MANIFEST));
    files::write_all(&first)?;
    links.remove_old()?;
    files::write_all(&last)?;
    links.write_new()?;
    let launcher = dir.join("bin/nvcc");
    make_executable(&launcher).map_err(Error::io("write", &launcher))?;
    Ok(toolkit)
}

fn describe(library: &rules::Library, all: &Libraries, rocm: &Rocm) -> Library {
    let hip = &library.link.hip;
    let needed = all.chain(library).skip(1).map(|need| &need.link.hip);
    Library {
        cuda: library.link.cuda.to_string(),
        hip: hip.to_string(),
        header: library.cuda.include[0].to_string(),
        is_installed: *hip == all.runtime().link.hip || rocm.has_library(hip),
        needs: needed.filter(|name| rocm.has_library(name)).map(ToString::to_string).collect(),
    }
}

/// By path in the toolkit, all but the headers.
fn own_files(toolkit: &Toolkit) -> Result<Vec<(String, String)>> {
    let launcher =
        Launcher { root: shell_line([&toolkit.root]), binary: shell_line([text_of(&binary()?)?]) };
    let mut files = vec![
        ("bin/nvcc".into(), launcher.render()?),
        ("lib/cmake/hipshim/hipshim-config.cmake".into(), toolkit.cmake_package()?),
        ("lib/pkgconfig/hipshim.pc".into(), toolkit.flags(&[])?.pkg_config()?),
    ];
    for library in toolkit.libraries.iter().filter(|library| library.is_installed) {
        let name = &library.cuda;
        let hip = library.hip_libraries().into_iter().map(|it| toolkit.rocm.library_file(it));
        let script = LinkerScript { files: hip.collect() }.render()?;
        files.push((format!("lib/lib{name}.so"), script.clone()));
        files.extend(library.statics().map(|name| (format!("lib/lib{name}.a"), script.clone())));
        let flags = toolkit.flags(std::slice::from_ref(name))?;
        files.push((format!("lib/pkgconfig/{name}.pc"), flags.pkg_config()?));
    }
    for name in empty_libraries() {
        files.push((format!("lib/lib{name}.a"), LinkerScript { files: Vec::new() }.render()?));
    }
    Ok(files)
}

fn make_executable(file: &Path) -> std::io::Result<()> {
    let mode = fs::metadata(file)?.permissions().mode();
    fs::set_permissions(file, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))
}
