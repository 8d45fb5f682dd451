//! Paths in the repository, and files that tests make.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A file under `tests/c/`.
pub fn c_source(name: &str) -> PathBuf {
    repository().join("tests/c").join(name)
}

/// An empty directory, removed when dropped.
pub fn scratch() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch directory")
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Writes a file, making its directory if need be.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    let path = path.as_ref();
    fs::create_dir_all(path.parent().expect("a file has a parent"))
        .and_then(|()| fs::write(path, contents))
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
}

pub fn copy_tree(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let (source, copy) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() {
            copy_tree(&source, &copy);
        } else {
            fs::copy(source, copy).unwrap();
        }
    }
}

/// Every file under `root`, by its relative path.
pub fn tree(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(root).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files
                .extend(tree(&path).into_iter().map(|(inner, it)| (format!("{name}/{inner}"), it)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

/// A directory holding the `list.h` that the programs in `tests/c/reference/` include.
pub fn list_header(lines: impl IntoIterator<Item = String>) -> TempDir {
    let directory = scratch();
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    write(directory.path().join("list.h"), text);
    directory
}
