//! Whole programs, linked and run on a runtime that looks for each kernel in its code object.

use super::{PROGRAM_WITH_CUBLAS, PROGRAM_WITH_KERNEL, SAXPY_OUTPUT};
use crate::support::{Workspace, copy_tree, repository, tree};
use pretty_assertions::assert_eq;

fn saxpy() -> Workspace {
    let workspace = Workspace::with(&[]);
    copy_tree(&repository().join("examples/saxpy"), &workspace.path("source"));
    workspace
}

#[test]
fn the_makefile_builds_and_follows_headers() {
    let workspace = saxpy();
    workspace.shell("make -C source NVCC='hipshim nvcc'");
    assert_eq!(workspace.shell("source/saxpy"), SAXPY_OUTPUT);
    let planned = workspace.shell("make -C source -n -W multiply_add.cuh");
    assert!(planned.contains("-dc saxpy.cu") && !planned.contains("main.cpp"), "{planned}");
}

#[test]
fn the_cmake_project_builds_through_a_link_named_nvcc() {
    let workspace = saxpy();
    let before = tree(&workspace.path("source"));
    let log = workspace.shell(
        r#"ln -s "$(command -v hipshim)" nvcc
        cmake -S source -B build -DCMAKE_CUDA_COMPILER="$PWD/nvcc" -DCMAKE_BUILD_TYPE=Release
        cmake --build build"#,
    );
    assert!(log.contains("Detecting CUDA compiler ABI info - done"), "{log}");
    assert_eq!(workspace.shell("LD_LIBRARY_PATH=$ROCM_PATH/lib build/saxpy"), SAXPY_OUTPUT);
    assert!(tree(&workspace.path("source")) == before);
}

#[test]
fn one_call_builds_mixed_sources_and_leaves_only_the_program() {
    let workspace = Workspace::with(&[
        (
            "a/same.cu",
            "extern \"C\" int c(); int cxx(), object(); extern \"C\" __global__ void k() {}\n\
                       int main() { k<<<c() + cxx(), object()>>>(); }",
        ),
        (
            "b/same.c",
            "#include <cuda_runtime_api.h>\nint c(void) { int class = 1; return class + cudaSuccess; }",
        ),
        ("same.cpp", "#ifdef __CUDACC__\n#error\n#endif\nint cxx() { return 2; }"),
        ("object.cc", "int object() { return 7; }"),
    ]);
    let printed = workspace.shell(
        "mkdir tmp; g++ -c object.cc
        TMPDIR=$PWD/tmp HIPSHIM_ARCH='gfx90a;gfx1100' \
            hipshim nvcc -std=c++17 --default-stream per-thread a/same.cu b/same.c same.cpp object.o -run
        rmdir tmp",
    );
    let launch = |gpu| format!("hipLaunchKernel k<<<3, 7>>> in stream 2 on {gpu}\n");
    assert_eq!(printed, launch("gfx1100") + &launch("gfx90a"));
    let files: Vec<_> = tree(&workspace.path("")).into_keys().collect();
    assert_eq!(files, ["a.out", "a/same.cu", "b/same.c", "object.cc", "object.o", "same.cpp"]);
}

#[test]
fn relocatable_code_links_in_every_way_that_nvcc_allows() {
    let workspace = saxpy();
    workspace.shell(
        "hipshim nvcc -dc source/saxpy.cu source/multiply_add.cu source/main.cpp
        hipshim nvcc -lib -o libkernels.a saxpy.o multiply_add.o
        hipshim nvcc -dlink saxpy.o multiply_add.o -o objects_link.o
        hipshim nvcc -dlink main.o -L. -lkernels -lcudadevrt -o library_link.o",
    );
    for link in [
        "hipshim nvcc -L. -lkernels -lcublas main.o -Xcompiler -march=x86-64-v2",
        "hipshim nvcc main.o libkernels.a /usr/local/cuda/lib64/libcublas_static.a",
        "hipshim nvcc main.o -Xlinker --whole-archive,libkernels.a,--no-whole-archive -lcublas",
        "hipshim nvcc main.o saxpy.o multiply_add.o objects_link.o -lcublas",
        "g++ main.o saxpy.o multiply_add.o objects_link.o $(hipshim flags --libs)",
        "g++ main.o library_link.o libkernels.a $(hipshim flags --libs)",
    ] {
        // The objects say which GPU they are for.
        let script = format!("unset HIPSHIM_ARCH; rm -f a.out; {link} 2>&1; ./a.out");
        assert_eq!(workspace.shell(&script), SAXPY_OUTPUT, "{link}");
    }
}

#[test]
fn code_that_is_linked_already_mixes_with_code_that_is_not() {
    let first = PROGRAM_WITH_KERNEL.replace("int main", "void first");
    let second =
        "extern \"C\" __global__ void l() {}\nvoid first(); int main() { first(); l<<<4, 5>>>(); }";
    let workspace = Workspace::with(&[("first.cu", &first), ("second.cu", second)]);
    workspace.shell(
        "hipshim nvcc -dc first.cu second.cu; hipshim nvcc -dlink first.o
        ar qcs libfirst.a first.o a_dlink.o",
    );
    for link in [
        "hipshim nvcc first.o a_dlink.o second.o",
        "hipshim nvcc second.o -L. -lfirst",
        "hipshim nvcc -dlink second.o libfirst.a -o link.o; hipshim nvcc second.o link.o libfirst.a",
    ] {
        let printed = workspace.shell(&format!("rm -f a.out; {link}; ./a.out"));
        let expected =
            "hipLaunchKernel k<<<2, 3>>> on gfx1100\nhipLaunchKernel l<<<4, 5>>> on gfx1100\n";
        assert_eq!(printed, expected, "{link}");
    }
}

#[test]
fn a_shared_library_holds_its_kernels() {
    let library = PROGRAM_WITH_KERNEL.replace("int main", "extern \"C\" void launch");
    let main = "void launch(void); int main(void) { launch(); }";
    let workspace = Workspace::with(&[("k.cpp", &library), ("main.c", main)]);
    let printed = workspace.shell(
        "hipshim nvcc -x cu -rdc=true -shared -Xcompiler -fPIC k.cpp -o libk.so
        hipshim nvcc main.c -L. -lk -Xlinker '-rpath,$ORIGIN'; ./a.out",
    );
    assert_eq!(printed, "hipLaunchKernel k<<<2, 3>>> on gfx1100\n");
}

#[test]
fn an_archive_forgets_its_earlier_members() {
    let workspace = Workspace::with(&[("main.c", PROGRAM_WITH_CUBLAS), ("old.c", "int old;")]);
    let members = workspace.shell("hipshim nvcc -lib old.c; hipshim nvcc -lib main.c; ar t a.a");
    assert_eq!(members, "0-main.o\n");
    assert_eq!(workspace.shell("hipshim nvcc a.a -lcublas -run"), "3\n");
}

/// What packages are built with.
#[cfg(target_arch = "x86_64")]
const DISTRIBUTIONS_FLAGS: [(&str, &str); 4] = [
    (
        "Debian",
        "-g -O2 -ffile-prefix-map=/build=. -fstack-protector-strong -fstack-clash-protection -Wformat \
      -Werror=format-security -fcf-protection -Wdate-time -D_FORTIFY_SOURCE=2 -Wl,-z,relro",
    ),
    (
        "Ubuntu",
        "-g -O2 -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer -ffile-prefix-map=/build=. -flto=auto \
      -ffat-lto-objects -fstack-protector-strong -fstack-clash-protection -Wformat -Werror=format-security \
      -fcf-protection -fdebug-prefix-map=/build=/usr/src -Wdate-time -D_FORTIFY_SOURCE=3 -Wl,-Bsymbolic-functions",
    ),
    (
        "Fedora",
        "-O2 -flto=auto -ffat-lto-objects -fexceptions -g -grecord-gcc-switches -pipe -Wall \
      -Werror=format-security -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 -Wp,-D_GLIBCXX_ASSERTIONS \
      -specs=/usr/lib/rpm/redhat/redhat-hardened-cc1 -fstack-protector-strong -m64 -march=x86-64 -mtune=generic \
      -mfpmath=sse -fasynchronous-unwind-tables -fstack-clash-protection -fcf-protection -mtls-dialect=gnu2 \
      -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer -Wl,--as-needed",
    ),
    (
        "conda",
        "-fvisibility-inlines-hidden -fmessage-length=0 -march=nocona -mtune=haswell -ftree-vectorize -fPIC \
      -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -DNDEBUG -D_FORTIFY_SOURCE=2 -Wl,--gc-sections",
    ),
];

#[test]
#[cfg(target_arch = "x86_64")]
fn the_default_flags_of_distributions_build_a_program() {
    let source = r#"#include <algorithm>
        #include <array>
        #include <cstring>
        extern "C" __global__ void k(int *p) {
          std::array<int, 4> a;
          memcpy(&a, p, sizeof a);
          memset(p, 0, 8);
          printf("%d", std::clamp(a[*p], p[1], p[2]));
        }
        int main() { k<<<2, 3>>>(nullptr); }"#;
    let workspace = Workspace::with(&[("k.cu", source)]);
    for (name, flags) in DISTRIBUTIONS_FLAGS {
        let flags = flags.replace(',', r"\,");
        let script = format!("hipshim nvcc -Xcompiler '{flags}' -run k.cu");
        assert_eq!(workspace.shell(&script), "hipLaunchKernel k<<<2, 3>>> on gfx1100\n", "{name}");
    }
}
