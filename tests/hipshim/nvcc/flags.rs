//! Host code built by other compilers, with what `hipshim flags` gives.

use super::{PROGRAM_WITH_CUBLAS, PROGRAM_WITH_KERNEL};
use crate::support::{Workspace, run, whole_rocm};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

/// A toolkit in `the kit`, for a ROCm laid out as a distribution's, with a space in its path too.
fn awkward_toolkit(files: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::with(&[&[("main.c", PROGRAM_WITH_CUBLAS)], files].concat());
    whole_rocm(&workspace.path("the rocm"), &format!("lib/{}-linux-gnu", std::env::consts::ARCH));
    workspace.shell("hipshim flags --rocm 'the rocm' --cuda 12.4 --out 'the kit'");
    workspace
}

#[test]
fn the_flags_build_a_program_that_runs() {
    let workspace = Workspace::with(&[("main.c", PROGRAM_WITH_CUBLAS)]);
    let script = "gcc -Wall -Werror -c main.c $(hipshim flags --cflags)
        gcc main.o $(hipshim flags --libs --library cublas); ./a.out";
    assert_eq!(workspace.shell(script), "3\n");
}

#[test]
fn json_has_each_word_and_a_missing_library_is_a_warning() {
    let workspace = Workspace::with(&[]);
    let outcome = run(&mut workspace.hipshim("flags --library cuSPARSE --format json"));
    outcome.succeeds().says("libhipsparse.so [missing-library]").says("help: install it");
    let flags: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let lib = Workspace::rocm().join("lib").display().to_string();
    let libs = [&format!("-L{lib}"), &format!("-Wl,-rpath,{lib}"), "-lhipsparse", "-lamdhip64"];
    assert_eq!(flags["libs"], json!(libs));
    run(&mut workspace.hipshim("flags --library cusparce")).exits_with(2).says("`cusparse`");
}

#[test]
fn shells_pkg_config_and_cudas_own_link_line_cope_with_spaces() {
    let workspace = awkward_toolkit(&[("k.cu", PROGRAM_WITH_KERNEL)]);
    for build in [
        r#"eval "gcc main.c $(hipshim flags --rocm 'the rocm' --cuda 12.4 --out 'the kit')""#,
        r#"eval "gcc main.c $(PKG_CONFIG_PATH='the kit/lib/pkgconfig' pkg-config --cflags --libs 'cublas = 12.4.0')""#,
        r#"export LD_LIBRARY_PATH="$(echo "$PWD/the rocm"/lib/*)"
           gcc main.c -I'the kit/include' -L'the kit/lib64' -lcublas -lcudart_static -lcudadevrt"#,
    ] {
        assert_eq!(workspace.shell(&format!("rm -f a.out; {build}; ./a.out")), "3\n", "{build}");
    }
    // Its nvcc keeps to the toolkit's ROCm and CUDA, and needs no cache.
    let script = "export ROCM_PATH=nowhere HIPSHIM_CACHE=/dev/null
        'the kit/bin/nvcc' -V | grep -o V12.4.0; 'the kit/bin/nvcc' -run k.cu";
    assert_eq!(workspace.shell(script), "V12.4.0\nhipLaunchKernel k<<<2, 3>>> on gfx1100\n");
}

#[test]
fn cmake_finds_the_targets_by_either_package() {
    let lists = "cmake_minimum_required(VERSION 3.18)
        project(host C)
        find_package(${PACKAGE} REQUIRED)
        if(NOT CUDAToolkit_VERSION VERSION_EQUAL 12.4 OR TARGET CUDA::cufft OR NOT TARGET CUDA::cuda_driver)
          message(FATAL_ERROR wrong)
        endif()
        add_executable(main main.c)
        target_link_libraries(main CUDA::cublas CUDA::cudart_static)";
    let workspace = awkward_toolkit(&[("CMakeLists.txt", lists)]);
    for (package, variable) in
        [("hipshim", "CMAKE_PREFIX_PATH"), ("CUDAToolkit", "CUDAToolkit_ROOT")]
    {
        workspace.shell(&format!(
            r#"cmake -B {package} -DPACKAGE={package} -D{variable}="$PWD/the kit"; cmake --build {package}"#
        ));
    }
    let script =
        r#"hipshim/main; LD_LIBRARY_PATH="$(echo "$PWD/the rocm"/lib/*)" CUDAToolkit/main"#;
    assert_eq!(workspace.shell(script), "3\n3\n");
}

#[test]
fn a_toolkit_follows_a_change_of_rocm_and_never_replaces_nvidias_files() {
    let workspace = awkward_toolkit(&[("cuda/bin/nvcc", "NVIDIA's")]);
    workspace.shell("hipshim flags --out 'the kit'");
    let link = workspace.path("the kit/include/hip").read_link().unwrap();
    assert_eq!(link, Workspace::rocm().join("include/hip"));
    run(&mut workspace.hipshim("flags --out cuda")).exits_with(2).says("not written by hipshim");
    assert_eq!(workspace.shell("find cuda -type f; cat cuda/bin/nvcc"), "cuda/bin/nvcc\nNVIDIA's");
}

#[test]
fn a_users_links_stay_and_one_in_the_way_stops_all_writing() {
    let workspace = awkward_toolkit(&[("mine/file", "")]);
    let script =
        "cd 'the kit/include'; for name in rocksdb hippo thrust2; do ln -s ../../mine $name; done
        hipshim flags --out .. >/dev/null; readlink rocksdb hippo thrust2";
    assert_eq!(workspace.shell(script), "../../mine\n".repeat(3));
    for (dir, obstacle) in [
        ("a", "ln -s ../../mine include/hip"),
        ("b", "ln -s ../../mine include/thrust"),
        ("c", "ln -s nowhere include/cuda.h"),
        ("d", "mkdir include/hip"),
        ("e", "touch include/cuda.h"),
        ("f", "ln -s ../mine lib64"),
        ("g", "echo mine > hipshim-toolkit.json"),
    ] {
        let list = format!("find {dir} mine -printf '%p %y %s %l\\n'");
        let before =
            workspace.shell(&format!("mkdir -p {dir}/include; (cd {dir}; {obstacle}); {list}"));
        let name = obstacle.rsplit(' ').next().unwrap();
        run(&mut workspace.hipshim(&format!("flags --out {dir}"))).exits_with(2).says(name);
        assert_eq!(workspace.shell(&list), before, "{obstacle}");
    }
}
