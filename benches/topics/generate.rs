//! How long `generate` takes, against the time a compiler needs just to read one CUDA header.

use crate::support::{Build, Compiler, Language, c_source, cuda, hipshim};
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

fn generate(out: &Path, args: &[&str]) -> Command {
    let mut command = hipshim();
    command.arg("generate").args(args).arg("--out").arg(out);
    command
}

pub fn report() {
    let [gcc, one, all] =
        medians([&yardstick, &|out| generate(out, &["--library", "cusparse"]), &|out| {
            generate(out, &[])
        }]);
    println!("| command | median | ratio |\n|---|--:|--:|");
    for (command, time) in [
        ("`gcc -fsyntax-only` on CUDA 12.9's `cusparse.h`", gcc),
        ("`hipshim generate --library cusparse`", one),
        ("`hipshim generate`", all),
    ] {
        println!("| {command} | {time:.1} ms | {:.2}× |", time / gcc);
    }
}
