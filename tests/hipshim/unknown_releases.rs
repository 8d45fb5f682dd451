//! ROCm releases with no snapshot, made by editing the version macros in a copy of a real one.

use crate::support::{
    Build, Compiler, Language, Outcome, Rocm, UNKNOWN_RELEASE_ADVICE, Version, c_source, copy_tree,
    newest_rocm, read, rocm_sets, scratch, write,
};
use tempfile::TempDir;

struct Relabelled {
    original: &'static Rocm,
    prefix: TempDir,
}

impl Relabelled {
    fn copy_of(original: &'static Rocm) -> Self {
        let prefix = scratch();
        copy_tree(&original.include, &prefix.path().join("include"));
        Self { original, prefix }
    }

    fn label(&self, library: &str, Version(major, minor, patch): Version) {
        let header = Version::header_of(library);
        let mut text = read(self.original.include.join(&header));
        for (name, value) in Version::macros_of(library).iter().zip([major, minor, patch]) {
            text += &format!("\n#undef {name}\n#define {name} {value}\n");
        }
        write(self.prefix.path().join("include").join(header), text);
    }

    fn label_both(&self, change: impl Fn(Version) -> Version) {
        self.label("hipsparse", change(self.original.hipsparse));
        if let Some(version) = self.original.hipblas {
            self.label("hipblas", change(version));
        }
    }

    /// Fails if `source` calls a function that is unsupported on this release.
    fn compile(&self, compiler: Compiler, source: &str) -> Outcome {
        let rocm = Rocm::at(self.prefix.path().into());
        let build = Build::new(compiler, Language::C11).with_shim(&rocm);
        build
            .define("HIPSHIM_ERROR_UNSUPPORTED")
            .compile(&c_source(source), &self.prefix.path().join("caller.o"))
    }
}

fn just_after(Version(major, minor, patch): Version) -> Version {
    Version(major, minor, patch + 1)
}

fn just_before(version: Version) -> Version {
    match version {
        Version(_, 0, 0) => version,
        Version(major, minor, 0) => Version(major, minor - 1, 9),
        Version(major, minor, patch) => Version(major, minor, patch - 1),
    }
}

/// A release between two snapshots may have the API of either.
#[test]
fn a_release_beside_a_snapshot_compiles() {
    // The oldest set has no such neighbour: nothing older is known, and hipSPARSE 2.3.3 did add to its API.
    for rocm in &rocm_sets()[1..] {
        let copy = Relabelled::copy_of(rocm);
        for change in [just_before, just_after] {
            copy.label_both(change);
            copy.compile(Compiler::Clang, "compile/supported_call.c").succeeds_silently();
        }
    }
}

#[test]
fn a_later_minor_release_is_treated_as_the_newest() {
    let copy = Relabelled::copy_of(newest_rocm());
    copy.label_both(|Version(major, ..)| Version(major, 90, 0));
    for source in ["compile/supported_call.c", "compile/call_since_hipblas_2.c"] {
        copy.compile(Compiler::Clang, source).succeeds_silently();
    }
}

#[test]
fn an_unknown_major_release_compiles_and_says_how_to_add_it() {
    for (rocm, library, version) in [
        (newest_rocm(), "hipsparse", Version(99, 0, 0)),
        (newest_rocm(), "hipblas", Version(99, 0, 0)),
        (&rocm_sets()[0], "hipsparse", Version(1, 11, 0)),
    ] {
        let copy = Relabelled::copy_of(rocm);
        copy.label(library, version);
        for compiler in Compiler::ALL {
            copy.compile(compiler, "reference/libraries.h").succeeds().says(UNKNOWN_RELEASE_ADVICE);
        }
    }
}
