//! Each source's layout, and the settings that say where it is.

use super::fixtures::*;
use super::project::Project;
use crate::support::{run, write};
use serde_json::json;
use std::os::unix::fs::PermissionsExt;

fn serve_amd(project: &Project) {
    let server = &project.server;
    server.put("/amd/", listing(&["../", "6.2/", "6.2.4/", "7.3/", "7.4_beta/", "latest/"]));
    for (directory, suite, minor) in
        [("6.2", "focal", 1), ("6.2.4", "jammy", 2), ("7.3", "noble", 3)]
    {
        let runtime = deb(&hip(&format!("./opt/rocm-{directory}/include"), 6, minor));
        let packages = [("hip-dev", "6.2.41133.60200-66~24.04", runtime)];
        serve_apt(server, &format!("/amd/{directory}"), suite, &packages);
    }
    let core = |minor| deb(&hip("./opt/rocm/core-10.0/include", 7, minor));
    let packages = [
        ("amdrocm-runtime-dev", "10.1.0-3", deb(&Files::new())),
        ("amdrocm-runtime-dev10.0", "10.0.0-1", core(15)),
        ("amdrocm-runtime-dev10.1", "10.1.0-3", core(16)),
    ];
    serve_apt(server, "/amd-core", "stable", &packages);
}

fn serve_nvidia(project: &Project) {
    let archive = compress("xz", &tar(&cuda("cuda_cudart-archive/include", 13030)));
    let path = "cuda_cudart/linux-x86_64/cudart.tar.xz";
    let platform = json!({"relative_path": path, "sha256": sha256(&archive), "size": "1"});
    let cudart = json!({"version": "13.3.29", "linux-x86_64": platform});
    let manifest = json!({"release_label": "13.3.0", "cuda_cudart": cudart});
    project.server.put("/nvidia/", listing(&["cuda_cudart/", "redistrib_13.3.0.json"]));
    project.server.put("/nvidia/redistrib_13.3.0.json", manifest.to_string());
    project.server.put(&format!("/nvidia/{path}"), archive);
}

#[test]
fn a_name_finds_its_release_on_the_vendors_sites() {
    let project = Project::new();
    serve_amd(&project);
    serve_nvidia(&project);
    for (name, runtime) in [
        ("rocm-6.2", "HIP 6.2.0"),
        ("rocm-6.2.0", "HIP 6.1.0"),
        ("rocm-10.0", "HIP 7.15.0"),
        ("cuda-13.3", "CUDA 13.3.0"),
    ] {
        project.run(&format!("sync {name}")).reports(runtime);
    }
    assert!(!project.lock().contains("127.0.0.1"));
    let before = project.synced();
    project.remove("cache");
    project.run("sync").succeeds_silently().reports("Nothing new");
    assert!(project.synced() == before);
    project.run("sync rocm-6.3 --from amd").exits_with(2).says("it has 6.2, 7.3");
}

#[test]
fn latest_adds_only_what_is_newer_and_no_answer_is_an_error() {
    let project = Project::new();
    project.run("sync --latest").exits_with(2).says("no source listed");
    serve_amd(&project);
    serve_nvidia(&project);
    let outcome = project.run("sync --latest --format json");
    let summary: serde_json::Value = serde_json::from_str(&outcome.succeeds().stdout).unwrap();
    let names: Vec<_> =
        summary["releases"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["cuda-13.3", "rocm-10.0", "rocm-10.1", "rocm-7.3"]);
    project.run("sync --latest").reports("Nothing new");
}

#[test]
fn conda_comes_from_condas_settings() {
    let project = Project::new();
    let mut records = json!({});
    for (version, release) in [("14.0.9", "14.0"), ("14.0.10", "14.0"), ("14.1.1", "14.1")] {
        let package = conda(&cuda("targets/x86_64-linux/include", 14000));
        records[format!("{version}.conda")] = json!({
            "name": "cuda-cudart-dev_linux-64", "version": version, "sha256": sha256(&package),
            "depends": [format!("cuda-version >={release},<15.0a0")],
        });
        project.server.put(&format!("/own/conda-forge/noarch/{version}.conda"), package);
    }
    let repodata = json!({"packages.conda": records}).to_string();
    project.server.put("/own/conda-forge/noarch/repodata.json", repodata);
    let mut sync = project.command("sync cuda-14.0 --from conda-forge");
    sync.env_remove("HIPSHIM_CONDA_FORGE_MIRROR");
    write(project.path(".condarc"), format!("channel_alias: {}/own", project.server.url));
    run(&mut sync).reports("CUDA 14.0.0");
    assert!(project.lock().contains("noarch/14.0.10.conda"));
}

#[test]
fn wheels_come_from_pips_settings() {
    let project = Project::new();
    let wheel = zip(&cuda("nvidia/cuda_runtime/include", 14000));
    let link = |platform| {
        format!("../../files/run_time-1.0-py3-none-{platform}.whl#sha256={}", sha256(&wheel))
    };
    let links = [link("manylinux1_x86_64"), link("win_amd64")];
    project.server.put("/simple/run-time/", listing(&[&links[0], &links[1]]));
    project.server.put("/files/run_time-1.0-py3-none-manylinux1_x86_64.whl", wheel);
    project.run("sync cuda-14.0 --from pypi").exits_with(2).says("--package");

    let mut sync = project.command("sync cuda-14.0 --from pypi --package Run_Time==1.0");
    sync.env_remove("HIPSHIM_PYPI_MIRROR");
    run(&mut sync).exits_with(2).says("HIPSHIM_PYPI_MIRROR").says("PIP_INDEX_URL");
    let pip = project.path("bin/pip");
    write(&pip, format!("#!/bin/sh\necho \"global.index-url='{}/simple'\"", project.server.url));
    std::fs::set_permissions(pip, PermissionsExt::from_mode(0o755)).unwrap();
    run(&mut sync).reports("CUDA 14.0.0");
}

#[test]
fn with_no_mirror_the_error_names_the_setting() {
    let project = Project::new();
    let mut sync = project.command("sync rocm-7.2");
    sync.env_remove("HIPSHIM_DEBIAN_MIRROR");
    run(&mut sync).exits_with(2).says("HIPSHIM_DEBIAN_MIRROR").says("apt's sources");
    write(
        project.path("hipshim.yaml"),
        format!("mirrors: {{debian: '{}/own'}}", project.server.url),
    );
    run(&mut sync).exits_with(2).says("not found at the source");
    assert!(project.server.requests_for("/own/pool/") > 0);
    write(project.path("hipshim.yaml"), "mirrors: {debain: x}");
    run(&mut sync).exits_with(2).says("unknown source `debain`");
}

#[test]
fn git_tags_get_the_headers_that_their_builds_write() {
    let project = Project::new();
    let mut runtime = hip("HIP/include", 0, 0);
    runtime.retain(|(name, _)| !name.ends_with("hip_version.h"));
    let version = "$HIP_BASE_VERSION_MAJOR = \"3\";\n$HIP_BASE_VERSION_MINOR = \"10\";";
    runtime.extend(files("HIP", &[("hip-config.cmake.in", ""), ("bin/hipconfig", version)]));
    let header = "#include \"hipsparse-export.h\"\n#include \"hipsparse-version.h\"\n\
        HIPSPARSE_EXPORT int hipsparseCreateHybMat(void);";
    let library = [
        ("CMakeLists.txt", "rocm_setup_version(VERSION 1.9.4)"),
        ("library/include/hipsparse-version.h.in", ""),
        ("library/include/hipsparse.h", header),
    ];
    for (repository, files) in [("HIP", runtime), ("hipSPARSE", files("hipSPARSE", &library))] {
        let path = format!("/git/ROCm/{repository}/archive/refs/tags/rocm-3.10.0.tar.gz");
        project.server.put(&path, compress("gzip", &tar(&files)));
    }
    project.run("sync rocm-3.10").reports("HIP 3.10.0, hipSPARSE 1.9.4");
    assert_eq!(project.lock().matches("sha256").count(), 2);
}
