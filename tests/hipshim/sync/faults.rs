//! A bad network changes nothing.

use super::fixtures::{deb, hip, serve_apt};
use super::project::Project;
use super::server::{Fault, Server};
use crate::support::{run, write};
use std::time::{Duration, Instant};

const ADD: &str = "sync rocm-8.1 --from debian:sid";
const PACKAGE: &str = "/debian/pool/libamdhip64-dev_8.1.deb";
const LOCKED_PACKAGE: &str = "/debian/pool/libamdhip64-dev_8.0.deb";

/// Has rocm-8.0 locked, and rocm-8.1 on offer.
fn project() -> Project {
    let project = Project::new();
    for (suite, version, minor) in [("trixie", "8.0", 0), ("sid", "8.1", 1)] {
        let runtime = ("libamdhip64-dev", version, deb(&hip("./usr/include", 8, minor)));
        serve_apt(&project.server, "/debian", suite, &[runtime]);
    }
    project.run("sync rocm-8.0 --from debian:trixie").succeeds_silently();
    project
}

#[track_caller]
fn fails_and_changes_nothing(project: &Project, args: &str, complaint: &str) {
    let before = project.synced();
    project.run(args).exits_with(2).says(complaint);
    assert!(project.synced() == before);
}

#[test]
fn a_wrong_checksum_is_refused_and_not_cached() {
    let project = project();
    project.server.put(PACKAGE, deb(&hip("usr/include", 9, 9)));
    fails_and_changes_nothing(&project, ADD, "libamdhip64-dev 8.1 has the wrong checksum");
    assert_eq!(project.path("cache").read_dir().unwrap().count(), 1);

    project.remove("cache");
    project.server.put(LOCKED_PACKAGE, deb(&hip("usr/include", 9, 9)));
    fails_and_changes_nothing(&project, "sync", "libamdhip64-dev 8.0 has the wrong checksum");
}

#[test]
fn passing_faults_get_three_attempts_and_lasting_ones_get_one() {
    for (fault, attempts, complaint) in [
        (Fault::Cut, 3, "cut short"),
        (Fault::Status(503), 3, "503 Service Unavailable"),
        (Fault::Status(403), 1, "403 Forbidden"),
        (Fault::Status(404), 1, "not found at the source: libamdhip64-dev 8.1"),
    ] {
        let project = project();
        project.server.fail(PACKAGE, &[fault; 9]);
        fails_and_changes_nothing(&project, ADD, complaint);
        assert_eq!(project.server.requests_for(PACKAGE), attempts);
    }
}

#[test]
fn a_download_recovers_from_a_stall_and_a_cut() {
    let project = project();
    project.server.fail(PACKAGE, &[Fault::Stall, Fault::Cut]);
    run(project.command(ADD).env("HIPSHIM_TIMEOUT", "2")).reports("HIP 8.1.0");
    assert_eq!(project.server.requests_for(PACKAGE), 3);
}

#[test]
fn one_failure_keeps_the_other_releases_from_being_written() {
    let project = project();
    fails_and_changes_nothing(&project, "sync rocm-8.0 rocm-9.9", "no source has rocm-9.9");
    project.run(ADD).succeeds();
    project.remove("cache");
    project.remove("headers/rocm-8.0");
    project.server.fail(PACKAGE, &[Fault::Status(403)]);
    fails_and_changes_nothing(&project, "sync", "403");
}

#[test]
fn a_vanished_package_keeps_its_snapshot() {
    let project = project();
    let before = project.synced();
    project.remove("cache");
    project.server.fail(LOCKED_PACKAGE, &[Fault::Status(404)]);
    project.run("sync").reports("kept").says("warning: rocm-8.0: not found at the source");
    assert!(project.synced() == before);
}

#[test]
fn offline_uses_only_the_cache_and_a_damaged_cache_heals() {
    let project = project();
    let (before, requests) = (project.synced(), project.server.requests_for(""));
    project.remove("headers/rocm-8.0");
    project.run("sync --offline").reports("updated");
    assert!(project.synced() == before);

    let cached = project.path("cache").read_dir().unwrap().next().unwrap().unwrap();
    write(cached.path(), "damaged");
    fails_and_changes_nothing(&project, "sync --offline", "is not in the download cache");
    fails_and_changes_nothing(&project, &format!("{ADD} --offline"), "`--offline`");
    assert_eq!(project.server.requests_for(""), requests);
    project.run("sync").reports("unchanged");
}

#[test]
fn requests_go_through_the_proxy() {
    let (project, proxy) = (project(), Server::start());
    let url = format!("{}/only-by-proxy.deb", project.server.url);
    proxy.put(&url, deb(&hip("usr/include", 8, 2)));
    let mut command = project.command(&format!("sync rocm-8.2 --from {url}"));
    run(command.env("http_proxy", &proxy.url)).reports("HIP 8.2.0");
}

#[test]
fn a_server_is_left_alone_for_as_long_as_it_asks_within_reason() {
    let by_date =
        "Date: Sun, 06 Nov 1994 08:49:37 GMT\r\nRetry-After: Sun, 06 Nov 1994 08:49:40 GMT";
    for fault in [Fault::Answer(429, "Retry-After: 3"), Fault::Answer(503, by_date)] {
        let project = project();
        project.server.fail(PACKAGE, &[fault]);
        let start = Instant::now();
        project.run(ADD).succeeds();
        assert!(start.elapsed() >= Duration::from_secs(3));
    }
    let project = project();
    project.server.fail(PACKAGE, &[Fault::Answer(429, "Retry-After: 3600")]);
    fails_and_changes_nothing(&project, ADD, "try again in 3600 seconds");
    project.server.fail(PACKAGE, &[Fault::Answer(429, "Retry-After: soon")]);
    project.run(ADD).succeeds();
}
