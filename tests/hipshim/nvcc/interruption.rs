//! Signals and closed pipes.

use crate::support::{Workspace, read, run};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Like clang's driver, it leaves the work to a child.
const SLOW_COMPILER: &str =
    "#!/bin/sh\nsh -c 'echo $$ >pid.new; mv pid.new pid; exec sleep 600'\nexit 1\n";

#[test]
fn a_signal_ends_the_compiler_and_its_passes() {
    for arguments in ["nvcc -c a.cu", "nvcc a.c"] {
        let workspace = Workspace::with(&[("slow", SLOW_COMPILER), ("a.cu", ""), ("a.c", "")]);
        workspace.shell("chmod +x slow; mkdir tmp");
        let mut nvcc = workspace.hipshim(arguments);
        nvcc.env("HIPSHIM_COMPILER", workspace.path("slow")).env("TMPDIR", workspace.path("tmp"));
        let mut nvcc = nvcc.spawn().unwrap();
        while !workspace.path("pid").exists() {
            assert_eq!(nvcc.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        run(Command::new("sh").arg("-c").arg(format!("kill {}", nvcc.id()))).succeeds();
        assert_eq!(nvcc.wait().unwrap().signal(), Some(15));
        let command_line = format!("/proc/{}/cmdline", read(workspace.path("pid")).trim());
        let has_ended = |_| {
            std::thread::sleep(Duration::from_millis(10));
            std::fs::read(&command_line).unwrap_or_default().is_empty()
        };
        assert!((0..3000).any(has_ended), "{arguments}");
        assert_eq!(workspace.shell("ls tmp"), "");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let workspace = Workspace::with(&[("a.c", "")]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    run(workspace.hipshim("nvcc -M a.c").stdout(Stdio::from(writer))).succeeds_silently();
}

#[test]
fn a_signal_that_cannot_be_caught_ends_the_compiler() {
    let compiler = "#!/bin/sh\ntrap 'touch ended; exit' TERM\nkill -KILL $PPID\nfor _ in $(seq 300); do sleep .1; done\n";
    let workspace = Workspace::with(&[("compiler", compiler), ("a.cu", "")]);
    let script =
        "chmod +x compiler; HIPSHIM_COMPILER=./compiler hipshim nvcc -c a.cu | cat; ls ended";
    assert_eq!(workspace.shell(script), "ended\n");
}
