//! A recording stand-in for HIP, and the `main` of the programs that link to it.

use super::{Build, Compiler, Language, Rocm, c_source, rocm_sets};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The stand-in's object files for `rocm`, built once a run.
pub fn stand_in(rocm: &Rocm) -> &'static [PathBuf] {
    static OBJECTS: [OnceLock<Vec<PathBuf>>; 4] = [const { OnceLock::new() }; 4];
    let index = rocm_sets().iter().position(|set| set.prefix == rocm.prefix).unwrap();
    OBJECTS[index].get_or_init(|| {
        let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("stand-in/{index}"));
        fs::create_dir_all(&directory).unwrap();
        let build = Build::new(Compiler::Gcc, Language::C11).strict().rocm(rocm);
        let compile = |name| {
            // Another test process may be linking the previous copy.
            let fresh = directory.join(format!("{name}.{}", std::process::id()));
            let object = directory.join(format!("{name}.o"));
            build.compile(&c_source(&format!("stand_in/{name}.c")), &fresh).succeeds_silently();
            fs::rename(fresh, &object).unwrap();
            object
        };
        ["recorder", "check", "hipsparse", "hipblas"].map(compile).into()
    })
}
