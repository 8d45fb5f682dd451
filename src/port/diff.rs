//! Diffs that `git apply` and `patch -p1` both take in the current directory.
//!
//! git reads the paths under its own header from the top of the repository, and passes over those
//! outside the current directory in silence. So below the top a diff is a plain one where it can be.

use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use path_clean::PathClean;
use similar::udiff::UnifiedHunkHeader;
use similar::{ChangeTag, TextDiff};

use super::sources::Link;
use crate::base::listing::is_repository;

/// After this, the diff of a huge file is longer than it need be.
const PATIENCE: Duration = Duration::from_secs(2);
const CONTEXT_LINES: usize = 3;
const NO_FILE: &str = "/dev/null";

/// Where diffs are to be applied.
pub struct Differ {
    current: PathBuf,
    /// The way to it from the top of its repository; empty if there is none.
    prefix: PathBuf,
}

/// Finds its place only once a diff is asked for.
pub fn differ() -> LazyLock<Differ> {
    LazyLock::new(|| {
        let current = std::env::current_dir().unwrap_or_default();
        let top = current.ancestors().find(|directory| is_repository(directory));
        let prefix = top.and_then(|top| current.strip_prefix(top).ok()).map(Path::to_owned);
        Differ { prefix: prefix.unwrap_or_default(), current }
    })
}

impl Differ {
    pub fn of_file(&self, from: &Path, to: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
        let is_executable =
            || from.metadata().is_ok_and(|file| file.permissions().mode() & 0o100 != 0);
        // A plain diff can neither make an empty file nor give a mode.
        let needs_rename = from != to && (old.is_empty() || is_executable());
        let [from, to] = [from, to].map(|path| self.relative(path));
        if needs_rename || !self.can_be_plain(&from) || !self.can_be_plain(&to) {
            let [from, to] = [from, to].map(|path| self.prefix.join(path));
            let mut header = format!("diff --git {} {}\n", quoted("a/", &from), quoted("b/", &to));
            if from != to {
                let _ = writeln!(
                    header,
                    "rename from {}\nrename to {}",
                    quoted("", &from),
                    quoted("", &to)
                );
            }
            return with_hunks(header, Some(&from), Some(&to), old, new);
        }
        let header = |path| format!("diff -u {} {}\n", quoted("a/", path), quoted("b/", path));
        if from == to {
            return with_hunks(header(&from), Some(&from), Some(&to), old, new);
        }
        let removal = with_hunks(header(&from), Some(&from), None, old, b"");
        [with_hunks(header(&to), None, Some(&to), b"", new), removal].concat()
    }

    pub fn of_link(&self, link: &Link) -> Vec<u8> {
        let [from, to] =
            [&link.path, &link.new_path].map(|path| self.prefix.join(self.relative(path)));
        let [old, new] = [&link.target, &link.new_target].map(|path| path.as_os_str().as_bytes());
        let header = |path, verb| {
            format!(
                "diff --git {} {}\n{verb} file mode 120000\n",
                quoted("a/", path),
                quoted("b/", path)
            )
        };
        let removal = with_hunks(header(&from, "deleted"), Some(&from), None, old, b"");
        [removal, with_hunks(header(&to, "new"), None, Some(&to), b"", new)].concat()
    }

    fn relative(&self, path: &Path) -> PathBuf {
        let absolute = self.current.join(path).clean();
        absolute.strip_prefix(&self.current).map_or_else(|_| path.clean(), Path::to_owned)
    }

    /// git takes a plain diff's path to be from the top too if it starts like the prefix. At the
    /// top every path does.
    fn can_be_plain(&self, path: &Path) -> bool {
        let is_deep = self.prefix.components().count() > 1;
        let is_mistaken = |side: &str| Path::new(side).join(path).starts_with(&self.prefix);
        !(is_mistaken("") || is_deep && (is_mistaken("a") || is_mistaken("b")))
    }
}

/// In C's quotes if it needs them.
fn quoted(side: &str, path: &Path) -> String {
    let is_special = |byte: u8| byte.is_ascii_control() || b"\"\\ ".contains(&byte);
    if let Some(name) = path.to_str().filter(|name| !name.bytes().any(is_special)) {
        return format!("{side}{name}");
    }
    let escaped = path.as_os_str().as_bytes().iter().map(|&byte| match byte {
        _ if byte == b' ' || byte.is_ascii() && !is_special(byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{side}{}\"", String::from_iter(escaped))
}

/// To both tools only LF ends a line.
fn with_hunks(
    header: String,
    from: Option<&Path>,
    to: Option<&Path>,
    old: &[u8],
    new: &[u8],
) -> Vec<u8> {
    let mut diff = header.into_bytes();
    if old == new {
        return diff;
    }
    let name = |side, path: Option<&Path>| path.map_or(NO_FILE.into(), |path| quoted(side, path));
    diff.extend(format!("--- {}\n+++ {}\n", name("a/", from), name("b/", to)).bytes());
    let [old, new] =
        [old, new].map(|text| Vec::from_iter(text.split_inclusive(|byte| *byte == b'\n')));
    let lines = TextDiff::configure().timeout(PATIENCE).diff_slices(&old, &new);
    for hunk in lines.grouped_ops(CONTEXT_LINES) {
        diff.extend(format!("{}\n", UnifiedHunkHeader::new(&hunk)).bytes());
        for change in hunk.iter().flat_map(|operation| lines.iter_changes(operation)) {
            diff.push(match change.tag() {
                ChangeTag::Equal => b' ',
                ChangeTag::Delete => b'-',
                ChangeTag::Insert => b'+',
            });
            diff.extend(change.value());
            if !change.value().ends_with(b"\n") {
                diff.extend(b"\n\\ No newline at end of file\n");
            }
        }
    }
    diff
}
