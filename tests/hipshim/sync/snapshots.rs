//! The lock file, and what other commands make of a project's snapshots.

use super::fixtures::{files, hip, tar};
use super::project::Project;
use crate::support::{copy_tree, read, repository, rocm_sets, stable_rocm_sets, tree, write};
use serde_json::Value;
use std::path::Path;

fn built_in_lock() -> Value {
    serde_json::from_str(&read(repository().join("headers/hipshim.lock"))).unwrap()
}

#[test]
fn the_built_in_lock_covers_every_snapshot_and_names_no_mirror() {
    let lock = built_in_lock();
    for file in tree(&repository().join("headers")).keys() {
        let release = file.split_once('/').map(|(release, _)| &lock["releases"][release]);
        let packages = release.into_iter().flat_map(|it| it.as_array().expect(file));
        packages.for_each(|package| assert_eq!(package["sha256"].as_str().unwrap().len(), 64));
    }
    assert!(!lock.to_string().contains("://"));
}

/// The packages are Debian's own, whose revisions may have moved on from the locked ones.
#[test]
fn real_packages_rebuild_the_built_in_snapshots_byte_for_byte() {
    let project = Project::new();
    for (rocm, name) in std::iter::zip(stable_rocm_sets(), ["rocm-5.3", "rocm-5.7"]) {
        let mut args = format!("sync {name} --from");
        for (file, bytes) in tree(&rocm.prefix.join("packages")) {
            project.server.put(&format!("/{file}"), bytes);
            args += &format!(" {}/{file}", project.server.url);
        }
        project.run(&args).succeeds_silently();
        let dir = Path::new("headers").join(name);
        assert!(tree(&project.path("").join(&dir)) == tree(&repository().join(&dir)), "{name}");
    }
}

#[test]
fn a_synced_release_joins_the_built_in_ones_or_replaces_its_namesake() {
    let project = Project::new();
    write(project.path("hipshim.yaml"), "snapshots: third party\nlibraries: [cusparse]");
    copy_tree(&rocm_sets()[1].include, &project.path("rocm"));
    let version = project.path("rocm/hipsparse/hipsparse-version.h");
    let raised =
        read(&version) + "#undef hipsparseVersionPatch\n#define hipsparseVersionPatch 77\n";
    write(version, raised);
    project.run("sync rocm-5.8 --from rocm").succeeds();
    project.run("generate").reports("rocm-5.8 (hipSPARSE 2.3.77)").reports("rocm-5.7 (");
    project.run("sync").succeeds_silently().reports("kept");
    assert!(!read(project.path("third party/hipshim.lock")).contains('/'));

    project.run("sync rocm-5.7 --from rocm").succeeds();
    assert!(!project.run("generate").succeeds().stdout.contains("2.3.8"));

    // With no hipSPARSE of its own any more, it has the built-in one again.
    write(project.path("runtime.tar"), tar(&hip("include", 5, 7)));
    project.run("sync rocm-5.7 --from runtime.tar").reports("updated");
    project.run("generate").reports("rocm-5.7 (hipSPARSE 2.3.8)");

    project.remove("third party/rocm-5.8");
    project.run("generate").exits_with(2).says("run `hipshim sync`");
}

#[test]
fn a_later_source_replaces_the_headers_of_an_earlier() {
    let project = Project::new();
    hip("prefix/include", 8, 0).iter().for_each(|(name, text)| write(project.path(name), text));
    let header = files("include", &[("hip/hip_runtime_api.h", "int hipNewer(void);")]);
    write(project.path("patch.tar"), tar(&header));
    project.run("sync rocm-patched --from prefix patch.tar").reports("HIP 8.0.0");
    assert!(read(project.path("headers/rocm-patched/hip.json")).contains("hipNewer"));
    assert!(project.lock().contains("\"../patch.tar\""));
}

#[test]
fn a_newer_format_gets_a_clear_message() {
    let project = Project::new();
    write(project.path("runtime.tar"), tar(&hip("include", 8, 0)));
    project.run("sync rocm-8.0 --from runtime.tar").succeeds();
    for file in ["headers/rocm-8.0/hip.json", "headers/hipshim.lock"] {
        let same_shape = read(project.path(file)).replace("\"format\": 1", "\"format\": 2");
        for text in [&same_shape, "{\"format\": 2}"] {
            write(project.path(file), text);
            project.run("generate").exits_with(2).says(file).says("format 2").says("upgrade");
        }
    }
}

#[test]
fn a_name_cannot_leave_the_directory_and_a_foreign_file_stays() {
    let project = Project::new();
    write(project.path("runtime.tar"), tar(&hip("include", 8, 0)));
    project.run("sync rocm-8/../.. --from runtime.tar").exits_with(2).says("not a release name");
    write(project.path("headers/rocm-8.0/hip.json"), "mine");
    project.run("sync rocm-8.0 --from runtime.tar").exits_with(2).says("not written by hipshim");
    assert_eq!(project.synced().into_values().collect::<Vec<_>>(), [b"mine"]);
}
