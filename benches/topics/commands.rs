//! How long each command takes, against the time a compiler needs just to read one CUDA header.

use crate::support::{Build, Compiler, Language, c_source, cuda, generate, hipshim, scratch};
use crate::timing::medians;
use std::path::Path;
use std::process::Command;

fn yardstick(_: &Path) -> Command {
    // As a system header: otherwise half of the time goes to printing its deprecation warnings.
    let build = Build::new(Compiler::Gcc, Language::C11).arg("-isystem").arg(&cuda("12.9").include);
    build
        .define("HEADER=<cusparse.h>")
        .arg("-fsyntax-only")
        .command(&c_source("compile/one_header.c"))
}

pub fn report() {
    let written = scratch();
    generate(written.path(), &[]);
    let command = |line: &str, out: &Path| {
        let mut command = hipshim();
        command.args(line.split(' '));
        if !line.starts_with("diff") {
            command.arg("--out").arg(if line == "check" { written.path() } else { out });
        }
        command
    };
    let lines = [
        "generate --library cusparse",
        "generate",
        "check",
        "explain cusparseSpMV",
        "explain cublasSgemm",
        "diff rocm-5.7 rocm-6.4",
        "report --format html",
    ];
    println!("| command | median | yardstick | ratio |\n|---|--:|--:|--:|");
    for line in lines {
        let [gcc, time] = medians([&yardstick, &|out| command(line, out)]);
        println!("| `{line}` | {time:.1} ms | {gcc:.1} ms | {:.2}× |", time / gcc);
    }
}
