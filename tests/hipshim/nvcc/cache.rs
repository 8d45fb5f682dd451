//! The headers that calls share.

use super::PROGRAM_WITH_CUBLAS;
use crate::support::{Workspace, libclangs, run, whole_rocm};
use pretty_assertions::assert_eq;

#[test]
fn builds_that_start_together_share_one_whole_entry() {
    let workspace = Workspace::with(&[("main.c", PROGRAM_WITH_CUBLAS)]);
    let script = "export HIPSHIM_CACHE=cache
        printf '%s\\n' a b c d | xargs -P4 -I{} hipshim nvcc -c main.c -o {}.o
        ls -A cache/toolkits | wc -l";
    assert_eq!(workspace.shell(script), "1\n");
}

#[test]
fn an_entry_is_reused_until_the_binary_cuda_or_rocm_changes() {
    let workspace = Workspace::with(&[]);
    whole_rocm(&workspace.path("rocm"), "lib");
    workspace.shell(r#"cp "$(command -v hipshim)" copy"#);
    let root = |before: &str| {
        workspace.shell(&format!("{before} HIPSHIM_CACHE=cache ROCM_PATH=rocm ./copy flags --root"))
    };
    let mut roots = vec![root("")];
    workspace.shell("for it in cache/toolkits/*/; do touch $it/marker; done");
    assert_eq!(root("touch rocm/lib/libz.so;"), roots[0]);
    workspace.shell("test -e cache/toolkits/*/marker");
    for change in ["HIPSHIM_CUDA=12.9", "touch rocm/lib/libhipfft.so;", "touch -d yesterday copy;"]
    {
        let new = root(change);
        assert!(!roots.contains(&new), "{change}");
        roots.push(new);
    }
}

#[test]
fn a_damaged_entry_is_written_again() {
    let workspace = Workspace::with(&[("main.c", PROGRAM_WITH_CUBLAS)]);
    let script = r#"export HIPSHIM_CACHE=cache
        root=$(hipshim flags --root)
        rm "$root"/*.json "$root/include/cublas_v2.h"
        hipshim nvcc main.c -lcublas -run"#;
    assert_eq!(workspace.shell(script), "3\n");
}

#[test]
fn a_rocm_of_an_unknown_major_version_is_read() {
    let workspace = Workspace::with(&[("main.c", PROGRAM_WITH_CUBLAS)]);
    workspace.shell(
        r"mkdir rocm; cp -Rs $ROCM_PATH/include/ rocm
        sed -i 's/\(define HIP_VERSION_MAJOR\).*/\1 31/' rocm/include/hip/hip_version.h
        grep -q 'MAJOR 31' rocm/include/hip/hip_version.h",
    );
    let mut compile = workspace.hipshim("nvcc -c main.c");
    compile.env("ROCM_PATH", "rocm").env("HIPSHIM_CACHE", "cache");
    compile.env("HIPSHIM_COMPILER", Workspace::rocm().join("llvm/bin/clang++"));
    // The built-in headers would say that they do not know it.
    run(compile.env("LIBCLANG_PATH", &libclangs()[1])).succeeds_silently();
}

#[test]
fn a_lost_file_is_written_again_however_nvcc_is_called() {
    let workspace = Workspace::with(&[("main.c", PROGRAM_WITH_CUBLAS)]);
    let script = r#"export HIPSHIM_CACHE=cache
        root=$(hipshim flags --root)
        cp -a "$root" whole
        for nvcc in "hipshim nvcc" "$root/bin/nvcc"; do
            rm -r "$root/include/cub" "$root/include/hipblas" "$root/lib/libcublas.so"
            : >"$root/include/cublas_v2.h"
            $nvcc main.c -lcublas -run
            diff -r --no-dereference whole "$root"
        done"#;
    assert_eq!(workspace.shell(script), "3\n3\n");
}

#[test]
fn ccache_gives_an_object_again_only_for_the_same_compile() {
    let source = "__global__ void k() {}
        #ifndef __CUDA_ARCH__
        const char *text = \"first text\";
        #endif";
    let workspace = Workspace::with(&[("k.cu", source)]);
    let script = r#"export CCACHE_DIR=$PWD/ccache CCACHE_SLOPPINESS=include_file_mtime,include_file_ctime
        export PATH=$(hipshim flags --root)/bin:$PATH
        build() { ccache nvcc -c k.cu -o k.o $1; }
        holds() { grep -aq "$1" k.o || echo "no $1"; }
        build; rm k.o; build; holds gfx1100
        ccache --print-stats | awk '/_cache_hit/ { hits += $2 } END { print hits }'
        HIPSHIM_ARCH=gfx1100,gfx90a build; holds gfx90a
        sed -i s/first/second/ k.cu; build; holds 'second text'
        export CCACHE_DEPEND=1
        build -MMD; HIPSHIM_ARCH=gfx90a build -MMD; holds gfx90a"#;
    assert_eq!(workspace.shell(script), "1\n");
}
