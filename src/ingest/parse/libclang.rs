//! Finds and opens libclang. clang-sys gives the functions' types, and searches as a last resort.
#![allow(unsafe_code)]

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clang_sys::Functions;
use libloading::Library;

use crate::base::diag::{Error, Result};

/// Where pip and conda put it, from the prefix that has the running program in its `bin/`.
const PLACES_IN_OWN_PREFIX: [&str; 3] = [
    "lib*/py*/*-packages/clang/native/libclang.so",
    "clang/native/libclang.so", // pip install --target
    "lib/libclang.so.*",
];

/// Where distributions put it. clang-sys lists every directory three deep in /usr/lib,
/// which takes as long as parsing a library.
const USUAL_PLACES: [&str; 3] = [
    "/usr/lib/llvm-*/lib/libclang-[0-9]*.so.1",
    "/usr/lib64/libclang.so.*",
    "/usr/lib/libclang.so.*",
];

/// New in libclang 11, the oldest that will do.
const PROBE: &[u8] = b"clang_Type_getValueType";

static LIBRARY: LazyLock<Result<Library, String>> = LazyLock::new(|| {
    if std::env::var_os("LIBCLANG_PATH").is_none() {
        let mut candidates = in_own_prefix().into_iter().flatten().chain(newest_in_usual_places());
        if let Some(library) = candidates.find_map(|path| open(path).ok()) {
            return Ok(library);
        }
    }
    open(clang_sys::load_manually()?.path().into())
});

fn in_own_prefix() -> Option<impl Iterator<Item = PathBuf>> {
    // Links are resolved, so pipx's leads into its virtual environment.
    let program = std::env::current_exe().ok()?;
    let prefix = program.parent().filter(|dir| dir.ends_with("bin")).and_then(Path::parent)?;
    let prefix = glob::Pattern::escape(prefix.to_str()?);
    Some(PLACES_IN_OWN_PREFIX.iter().flat_map(move |it| matching(&format!("{prefix}/{it}"))))
}

fn newest_in_usual_places() -> Option<PathBuf> {
    let major = |path: &PathBuf| {
        let mut numbers = path.file_name()?.to_str()?.split(['-', '.']);
        numbers.find_map(|part| part.parse::<u32>().ok())
    };
    USUAL_PLACES.into_iter().flat_map(matching).max_by_key(major)
}

fn matching(pattern: &str) -> Vec<PathBuf> {
    glob::glob(pattern).into_iter().flatten().flatten().collect()
}

fn open(path: PathBuf) -> Result<Library, String> {
    let library = unsafe { Library::new(&path) }.map_err(|error| error.to_string())?;
    match unsafe { library.get::<*const ()>(PROBE) } {
        Ok(_) => Ok(library),
        Err(_) => Err(format!("{} is older than libclang 11", path.display())),
    }
}

/// Must succeed before any use of [`api!`].
pub fn load() -> Result<()> {
    LIBRARY.as_ref().map(drop).map_err(|cause| Error::NoLibclang(cause.clone()))
}

pub fn address_of(name: &str) -> usize {
    let library = LIBRARY.as_ref().expect("libclang is loaded first");
    let symbol = unsafe { library.get::<*const ()>(name.as_bytes()) };
    symbol.expect("libclang 11 has every function in use").expose_provenance()
}

/// # Safety
/// `address` is that of the function whose type `_field` selects.
pub unsafe fn typed<F>(address: usize, _field: fn(Functions) -> Option<F>) -> F {
    unsafe { std::mem::transmute_copy(&std::ptr::with_exposed_provenance::<()>(address)) }
}

/// A function of libclang, looked up on first use.
macro_rules! api {
    ($name:ident) => {{
        use $crate::ingest::parse::libclang::{address_of, typed};
        static ADDRESS: std::sync::LazyLock<usize> =
            std::sync::LazyLock::new(|| address_of(stringify!($name)));
        typed(*ADDRESS, |functions| functions.$name)
    }};
}
pub(super) use api;
