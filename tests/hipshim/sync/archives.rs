//! Every kind of archive, sound or not.

use super::fixtures::*;
use super::project::Project;
use crate::support::{Outcome, read, rocm_sets, run, tree, write};
use itertools::Itertools;
use std::process::Command;

fn snapshot(project: &Project, archive: &[u8]) -> Outcome {
    write(project.path("archive"), archive);
    write(project.path("tmp/keep"), "");
    run(project.command("snapshot --rocm archive --out out").env("TMPDIR", project.path("tmp")))
}

#[test]
fn every_format_gives_the_same_snapshot_and_a_cut_one_is_refused() {
    let (project, headers) = (Project::new(), hip("rocm/include", 8, 0));
    let compressed = ["gzip", "xz", "bzip2", "zstd"].map(|it| compress(it, &tar(&headers)));
    let others = [zip(&headers), deb(&headers), conda(&headers), zip(&hip("renamed", 8, 0))];
    snapshot(&project, &tar(&headers)).succeeds();
    let expected = tree(&project.path("out"));
    for archive in compressed.iter().chain(&others) {
        project.remove("out");
        snapshot(&project, &archive[..archive.len() - 20])
            .exits_with(2)
            .says("cannot unpack archive");
        snapshot(&project, archive).succeeds();
        assert!(tree(&project.path("out")) == expected);
    }
    snapshot(&project, b"<html>").exits_with(2).says("it is not a .deb");
    snapshot(&project, &tar(&files("include", &[("a.h", "")])))
        .exits_with(2)
        .says("--from RUNTIME");
}

#[test]
fn a_tar_that_is_cut_between_entries_is_refused_in_every_wrapping() {
    let project = Project::new();
    let mut headers = hip("include", 8, 0);
    let before_last = tar(&headers).len() - 1024;
    headers.extend(files("include", &[("hiprand/hiprand.h", "int hiprandGetVersion(int *);")]));
    let cut = &tar(&headers)[..before_last];
    let compressed = ["gzip", "xz", "bzip2", "zstd"].map(|program| compress(program, cut));
    for archive in compressed.iter().chain(&[cut.into(), deb_of(cut), conda_of(cut)]) {
        snapshot(&project, archive).exits_with(2).says("cut short");
    }
}

#[test]
fn zstd_is_read_to_its_last_frame_and_checked() {
    let project = Project::new();
    let frames =
        tar(&hip("include", 8, 0)).chunks(1024).map(|part| compress("zstd", part)).concat();
    snapshot(&project, &frames).reports("hip.json");
    let mut damaged = frames;
    *damaged.last_mut().unwrap() ^= 1;
    snapshot(&project, &damaged).exits_with(2).says("checksum");
}

#[test]
fn a_zip_that_states_too_few_files_is_refused() {
    let mut archive = zip(&hip("include", 8, 0));
    let end = archive.len() - 22;
    archive[end + 8] -= 1;
    archive[end + 10] -= 1;
    snapshot(&Project::new(), &archive).exits_with(2).says("more files than it states");
}

#[test]
fn nothing_is_unpacked_outside_the_target() {
    let project = Project::new();
    let outside = project.path("tmp");
    for dir in ["../../include", "include/../../.."] {
        let stray = files(dir, &[("stray.h", "")]);
        for archive in [tar(&stray), zip(&stray)] {
            snapshot(&project, &archive).exits_with(2).says("lies outside the archive");
        }
    }
    let mut headers = hip("include", 8, 0);
    headers.extend(files("include", &[("up/stray.h", ""), ("absolute/stray.h", "")]));
    let links = [("include/up", "../../.."), ("include/absolute", outside.to_str().unwrap())];
    snapshot(&project, &tar_with_links(&links, &headers)).succeeds();
    assert_eq!(tree(&outside).into_keys().collect::<Vec<_>>(), ["keep"]);
}

#[test]
fn links_are_followed_and_the_outer_include_directory_wins() {
    let project = Project::new();
    let mut headers = hip("rocm/elsewhere", 8, 1);
    headers.extend(files("rocm/hip/include", &[("hip/hip_version.h", "#error a wrapper")]));
    let links = [("rocm/include/hip", "../elsewhere/hip")];
    snapshot(&project, &tar_with_links(&links, &headers)).succeeds();
    assert!(read(project.path("out/hip.json")).contains("8.1.0"));
}

#[test]
fn an_archive_over_a_limit_is_refused_by_its_declared_size() {
    let project = Project::new();
    for (name, size) in [("include/huge.h", 3 << 30), ("lib/huge.so", 65 << 30)] {
        snapshot(&project, tar_header(name, size).as_bytes()).exits_with(2).says("over the limit");
    }
}

#[test]
fn generate_and_verify_take_an_archive() {
    let project = Project::new();
    let mut tar = Command::new("tar");
    tar.arg("-cf").arg(project.path("rocm.tar")).arg("-C").arg(&rocm_sets()[0].prefix);
    run(tar.arg("include")).succeeds();
    for verb in ["generate", "verify"] {
        let mut command = project.command(&format!("{verb} --library curand --rocm rocm.tar"));
        run(command.env("PATH", std::env::var_os("PATH").unwrap())).reports("rocm-5.2");
    }
}
