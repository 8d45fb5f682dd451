//! How long reading a whole ROCm takes, against the time clang needs just to check its headers.

use crate::support::{Build, Compiler, Language, c_source, hipshim, newest_rocm};
use crate::timing::medians;
use std::path::Path;

pub fn report() {
    let rocm = newest_rocm();
    let yardstick = |_: &Path| {
        let build = Build::new(Compiler::Clang, Language::C11).rocm(rocm).arg("-fsyntax-only");
        build.command(&c_source("compile/rocm_headers.c"))
    };
    let snapshot = |out: &Path| {
        let mut command = hipshim();
        command.args(["snapshot", "--rocm"]).arg(&rocm.prefix).arg("--out").arg(out);
        command
    };
    let [clang, read] = medians([&yardstick, &snapshot]);
    println!("| command | median | ratio |\n|---|--:|--:|");
    for (command, time) in [
        ("`clang -fsyntax-only` on the newest ROCm's headers, as one C file", clang),
        ("`hipshim snapshot --rocm`", read),
    ] {
        println!("| {command} | {time:.1} ms | {:.2}× |", time / clang);
    }
}
