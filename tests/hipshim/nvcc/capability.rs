//! The build, the kernels and the host see one compute capability.

use crate::support::{Workspace, c_source, read};
use pretty_assertions::assert_eq;

const ONLY_ASKS: &str = "void print_device(void); int main(void) { print_device(); }";

#[test]
fn the_number_follows_the_build() {
    let workspace = Workspace::with(&[]);
    let gencode = |numbers: &[&str]| -> String {
        numbers.iter().map(|number| format!(" -gencode arch=compute_{number},code=sm_90")).collect()
    };
    for (variables, arguments, expected) in [
        ("", String::new(), 750),
        ("HIPSHIM_CUDA=12.9", String::new(), 600),
        ("HIPSHIM_CUDA=11.8", "-arch=all".into(), 600),
        ("", "-arch=native".into(), 750),
        ("", "-arch=sm_52".into(), 520),
        ("", "-arch=sm_70 -arch=sm_90a".into(), 900),
        ("", "-arch=compute_70 -code=sm_80".into(), 700),
        ("", "'--generate-code=code=[sm_89,sm_90],arch=compute_86'".into(), 860),
        ("", gencode(&["80", "52", "61"]), 610),
        ("", gencode(&["35", "52"]), 520),
        ("", gencode(&["120f", "100"]) + " -arch=sm_50", 1000),
        ("HIPSHIM_CUDA_ARCH=610", "-arch=sm_80".into(), 610),
    ] {
        let script =
            format!("{variables} hipshim nvcc --dryrun -c a.cu {arguments} 2>&1 | tail -n1");
        let command = workspace.shell(&script);
        for name in ["HIPSHIM_CUDA_ARCH", "__CUDA_ARCH_LIST__"] {
            assert!(command.contains(&format!("-D{name}={expected}")), "{script}: {command}");
        }
    }
}

#[test]
fn a_program_reports_its_lowest_and_each_kernel_its_own() {
    let main = r#"
        extern "C" void print_device(), print_kernel(const void *);
        __global__ void in_library(), in_object();
        static const int is_early = (print_device(), 1);
        int main() { print_kernel((void *)in_library); print_kernel((void *)in_object); }"#;
    let kernel = |name: &str, arch: u32| {
        format!(
            "static_assert(__CUDA_ARCH_LIST__ == {arch});
            __global__ void {name}() {{
            #ifdef __CUDA_ARCH__
              static_assert(__CUDA_ARCH__ == {arch});
            #endif
            }}"
        )
    };
    let workspace = Workspace::with(&[
        ("ask.c", &read(c_source("nvcc/ask.c"))),
        ("main.cu", main),
        ("exports", "{ global: *in_library*; local: *; };"),
        ("library.cu", &kernel("in_library", 860)),
        ("object.cu", &(kernel("in_object", 900) + "typedef __global__ void (*Kernel)();")),
    ]);
    // main.cu has no kernels, so its lower number does not count.
    let script = "gcc -w -c ask.c $(hipshim flags --cflags)
        hipshim nvcc -arch=sm_86 -shared -Xcompiler -fPIC library.cu -Xlinker --version-script=exports -o libkernels.so
        hipshim nvcc -arch=sm_90 -c object.cu
        hipshim nvcc -arch=sm_60 -c main.cu
        for linker in bfd lld; do
            hipshim nvcc main.o object.o ask.o -L. -lkernels -Xlinker --gc-sections -Xcompiler -fuse-ld=$linker
            LD_LIBRARY_PATH=. ./a.out
        done";
    assert_eq!(workspace.shell(script), "8.6 8.6 8.6 8.6\n86 86 86\n90 90 90\n".repeat(2));
}

#[test]
fn a_program_with_no_kernels_reports_the_default_or_on_request_amds_numbers() {
    let ask = read(c_source("nvcc/ask.c"));
    let workspace = Workspace::with(&[("ask.c", &ask), ("main.c", ONLY_ASKS)]);
    for (build, expected) in [
        ("gcc $(hipshim flags --cflags)", "7.5"),
        ("gcc $(hipshim flags --cflags --cuda 12.9)", "6.0"),
        ("HIPSHIM_CUDA_ARCH=890 hipshim nvcc", "8.9"),
        ("gcc $(hipshim flags --cflags) -DHIPSHIM_AMD_COMPUTE_CAPABILITY", "11.0"),
    ] {
        let printed = workspace.shell(&format!("{build} -w ask.c main.c; ./a.out"));
        assert_eq!(printed, [expected; 4].join(" ") + "\n", "{build}");
    }
}

#[test]
fn a_code_object_holds_its_number() {
    let workspace = Workspace::with(&[("k.cu", "__global__ void k() {}")]);
    let script = "hipshim nvcc -cubin -arch=sm_89 k.cu
        readelf -W --dyn-syms k.cubin | awk '$8 == \"hipshim_module_version\" { print $3 }'";
    assert_eq!(workspace.shell(script), "89\n");
}

#[test]
fn inline_ptx_fails_with_the_way_around_it() {
    let guarded = |ptx: &str| {
        format!("__global__ void k(long *x) {{\n#if __CUDA_ARCH__ >= 700\n{ptx}\n#endif\n}}")
    };
    let workspace = Workspace::with(&[
        ("constraint.cu", &guarded(r#"asm("mov.u64 %0, 1;" : "=l"(*x));"#)),
        ("instruction.cu", &guarded(r#"asm volatile("membar.gl;");"#)),
        ("matrices.cu", "#include <mma.h>"),
        ("other.cu", "int x = y;"),
    ]);
    for arguments in [
        "-c constraint.cu",
        "-c matrices.cu",
        "-w -c instruction.cu",
        "-rdc=true -dlink instruction.cu",
    ] {
        workspace.nvcc(arguments).exits_with(1).says("HIPSHIM_CUDA_ARCH=600");
    }
    workspace.shell("HIPSHIM_CUDA_ARCH=600 hipshim nvcc -c instruction.cu");
    assert!(!workspace.nvcc("-c other.cu").exits_with(1).stderr.contains("HIPSHIM_CUDA_ARCH"));
}

#[test]
fn a_programs_own_atomics_for_old_gpus_may_stay() {
    let source = "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
        __device__ double atomicAdd(double *sum, double term) { return *sum += term; }
        #endif
        __global__ void k(double *sum) { atomicAdd(sum, 1.0); }";
    Workspace::with(&[("k.cu", source)]).nvcc("-ptx -arch=sm_52 k.cu").succeeds_silently();
}
