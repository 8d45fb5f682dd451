//! The vendors' real headers, and the LLVM tools, that `scripts/setup` provides.

use super::{Version, repository};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, OnceLock};

static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = repository().join(env::var_os("HIPSHIM_SDKS").unwrap_or("target/sdks".into()));
    assert!(root.join("cupy").is_dir(), "{} is not set up; run scripts/test", root.display());
    root
});

#[derive(Debug)]
pub struct Cuda {
    pub prefix: PathBuf,
    pub include: PathBuf,
    pub version: Version,
}

impl Cuda {
    fn at(prefix: PathBuf) -> Self {
        let include = prefix.join("include");
        Self { version: Version::of_cuda(&include), include, prefix }
    }

    /// As `--cuda` spells it: `12.9`.
    pub fn release(&self) -> String {
        format!("{}.{}", self.version.0, self.version.1)
    }
}

#[derive(Debug)]
pub struct Rocm {
    pub prefix: PathBuf,
    pub include: PathBuf,
    pub hipsparse: Version,
    pub hipblas: Option<Version>,
}

impl Rocm {
    pub fn at(prefix: PathBuf) -> Self {
        let include = prefix.join("include");
        Self {
            hipsparse: Version::of_hip_library(&include, "hipsparse").expect("hipSPARSE"),
            hipblas: Version::of_hip_library(&include, "hipblas"),
            include,
            prefix,
        }
    }
}

/// Oldest first.
pub fn cuda_sets() -> &'static [Cuda] {
    static SETS: LazyLock<[Cuda; 4]> = LazyLock::new(|| {
        ["11.8", "12.4", "12.9", "13.2"].map(|name| Cuda::at(ROOT.join(format!("cuda-{name}"))))
    });
    &*SETS
}

pub fn cuda(release: &str) -> &'static Cuda {
    let found = cuda_sets().iter().find(|cuda| cuda.release() == release);
    found.unwrap_or_else(|| panic!("there is no header set for CUDA {release}"))
}

/// A value worked out once for each CUDA set.
pub(super) struct PerCuda<T>([OnceLock<T>; 4]);

impl<T> PerCuda<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; 4])
    }

    pub fn get(&self, cuda: &Cuda, make: impl FnOnce() -> T) -> &T {
        let index = cuda_sets().iter().position(|set| set.version == cuda.version);
        self.0[index.unwrap()].get_or_init(make)
    }
}

/// Oldest first. The last two follow Debian's moving suites, so ask a set for its versions.
pub fn rocm_sets() -> &'static [Rocm] {
    static SETS: LazyLock<[Rocm; 4]> = LazyLock::new(|| {
        ["bookworm", "trixie", "sid", "experimental"]
            .map(|suite| Rocm::at(ROOT.join(format!("rocm-{suite}"))))
    });
    &*SETS
}

pub fn stable_rocm_sets() -> &'static [Rocm] {
    &rocm_sets()[..2]
}

pub(super) fn moving_rocm_sets() -> &'static [Rocm] {
    &rocm_sets()[stable_rocm_sets().len()..]
}

pub fn rocm_with_hipblas() -> impl Iterator<Item = &'static Rocm> {
    rocm_sets().iter().filter(|rocm| rocm.hipblas.is_some())
}

pub fn newest_rocm() -> &'static Rocm {
    rocm_sets().iter().max_by_key(|rocm| rocm.hipsparse).unwrap()
}

/// The older and the newer libclang's shared library, each fit for `LIBCLANG_PATH`.
pub fn libclangs() -> [PathBuf; 2] {
    ["libclang-older", "libclang-newer"].map(|name| llvm_tool(name).canonicalize().unwrap())
}

/// CuPy's source, with the C++ of the modules that `scripts/setup` lists. Tests change only copies.
pub fn cupy_source() -> PathBuf {
    ROOT.join("cupy")
}

/// The source of NVIDIA's samples: `Common/` and `Samples/`. Tests change only copies.
pub fn cuda_samples() -> PathBuf {
    ROOT.join("cuda-samples")
}

/// The `amdgcn` directory of ROCm's device libraries, which `llvm_tool("clang++-device")` can read.
pub fn device_libraries() -> PathBuf {
    let found = ignore::WalkBuilder::new(ROOT.join("device-libs"))
        .standard_filters(false)
        .build()
        .flatten();
    found.map(|it| it.into_path()).find(|path| path.ends_with("amdgcn")).expect("device libraries")
}

/// Runs a script without leaving caches beside it. It can import what is in `tests/python/`.
pub fn python() -> Command {
    let mut command = Command::new(ROOT.join("python/bin/python"));
    command.arg("-B").env("PYTHONPATH", repository().join("tests/python"));
    command
}

/// Where maturin and the wheel's dependencies are.
pub fn packaging(name: &str) -> PathBuf {
    ROOT.join("packaging").join(name)
}

pub fn llvm_tool(name: impl AsRef<Path>) -> PathBuf {
    ROOT.join("llvm").join(name)
}

/// The sets that have this HIP library: at least one.
pub fn rocm_with(library: &str) -> Vec<&'static Rocm> {
    let sets: Vec<_> = rocm_sets().iter().filter(|it| it.include.join(library).is_dir()).collect();
    assert!(!sets.is_empty(), "no ROCm set has {library}");
    sets
}
