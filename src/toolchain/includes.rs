//! Keeps a real CUDA's headers from being found before the shims.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::toolkit::Toolkit;
use super::words::strings;
use crate::base::environment::variable;

/// Moves each directory of NVIDIA's headers to the end of the search. It is not dropped, since it
/// may hold other headers too.
pub fn demote_real_cuda(arguments: Vec<String>, toolkit: &Toolkit) -> Vec<String> {
    let mut result = Vec::new();
    let mut arguments = arguments.into_iter().peekable();
    while let Some(argument) = arguments.next() {
        match ["-I", "-isystem"].iter().find_map(|flag| argument.strip_prefix(flag)) {
            Some("") if arguments.peek().is_some_and(|dir| is_real_cuda(dir, toolkit)) => {
                result.push("-idirafter".into());
            }
            Some(dir) if is_real_cuda(dir, toolkit) => result.extend(strings!["-idirafter", dir]),
            _ => result.push(argument),
        }
    }
    // Of two mentions of one directory, clang keeps the one that makes it a system directory.
    let ambient = variable("CPATH").unwrap_or_default();
    let ambient = ambient.split(':').filter(|dir| is_real_cuda(dir, toolkit));
    result.extend(ambient.flat_map(|dir| strings!["-idirafter", dir]));
    result
}

fn is_real_cuda(dir: &str, toolkit: &Toolkit) -> bool {
    let holds_headers =
        |dir: &Path| toolkit.libraries.iter().any(|library| is_nvidias(&dir.join(&library.header)));
    let path = Path::new(dir);
    // From CUDA 13, Thrust and CUB have a directory of their own.
    !dir.is_empty()
        && (holds_headers(path) || path.ends_with("cccl") && holds_headers(&path.join("..")))
}

/// A project's own `cuda.h` is not.
fn is_nvidias(header: &Path) -> bool {
    let mut start = Vec::new();
    File::open(header).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok()
        && memchr::memmem::find(&start.to_ascii_lowercase(), b"nvidia corporation").is_some()
}
