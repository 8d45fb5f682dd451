//! No secret in a URL is stored, printed or passed on, and each can be given again.

use super::fixtures::{deb, files, hip, serve_apt, tar};
use super::project::{Project, SOURCES};
use super::server::{Fault, Server};
use crate::support::{Outcome, run, tree, write};

const SECRET: &str = "s3cr3t";

impl Outcome {
    #[track_caller]
    fn keeps_the_secret(&self) -> &Self {
        assert!(!self.stdout.contains(SECRET) && !self.stderr.contains(SECRET), "{self}");
        self
    }
}

#[track_caller]
fn assert_nothing_stored_has_the_secret(project: &Project) {
    for (name, bytes) in tree(&project.path("")) {
        assert!(!format!("{name}{}", String::from_utf8_lossy(&bytes)).contains(SECRET), "{name}");
    }
}

/// The server's `path`, with a secret in every place that a URL has for one.
fn private_url(server: &Server, path: &str) -> String {
    server.url.replace("://", "://s3cr3t:s3cr3t@") + "/t/s3cr3t" + path + "?key=s3cr3t#s3cr3t"
}

/// What the server sees of [`private_url`].
fn private_path(path: &str) -> String {
    format!("/t/s3cr3t{path}?key=s3cr3t")
}

#[test]
fn a_private_url_is_locked_bare_and_its_credentials_can_be_given_again() {
    let project = Project::new();
    project.server.put(&private_path("/sdk/r.tar"), tar(&hip("include", 8, 0)));
    let url = private_url(&project.server, "/sdk/r.tar");
    project.run(&format!("sync rocm-8.0 --from {url} --format json")).succeeds().keeps_the_secret();
    assert!(project.lock().contains(&format!("\"{}/sdk/r.tar\"", project.server.url)));
    assert_nothing_stored_has_the_secret(&project);
    let synced = project.synced();

    project.remove("cache");
    project.run("sync").reports("kept").says("HIPSHIM_CREDENTIALS");
    project.server.put("/sdk/r.tar", "<html>Log in");
    project.run("sync").exits_with(2).says("wrong checksum").says("HIPSHIM_CREDENTIALS");
    project.server.fail("/sdk/r.tar", &[Fault::Status(401)]);
    project.run("sync").exits_with(2).says("401").says("HIPSHIM_CREDENTIALS");

    let stranger = Server::start();
    for path in ["/sdk/r.tar", "/sdk", "/"] {
        project.remove("cache");
        project.remove("headers/rocm-8.0");
        let given = [&stranger, &project.server].map(|server| private_url(server, path)).join(" ");
        run(project.command("sync").env("HIPSHIM_CREDENTIALS", given)).reports("updated");
        assert!(project.synced() == synced);
        assert!(project.server.last_head().contains("authorization: basic"));
    }
    assert_eq!(stranger.requests_for(""), 0);
}

#[test]
fn the_log_names_a_url_without_its_secrets() {
    let project = Project::new();
    project.server.put(&private_path("/sdk/r.tar"), tar(&hip("include", 8, 0)));
    let url = private_url(&project.server, "/sdk/r.tar");
    let outcome = project.run(&format!("sync -vv rocm-8.0 --from {url}"));
    outcome
        .succeeds()
        .keeps_the_secret()
        .says(&format!("fetching {}/.../r.tar", project.server.url));
}

#[test]
fn credentials_serve_only_what_lies_below_them() {
    let project = Project::new();
    project.server.put("/pool/t/thrust-x/r.tar", tar(&hip("include", 8, 0)));
    let url = format!("{}/pool/t/thrust-x/r.tar", project.server.url);
    project.run(&format!("sync rocm-8.0 --from {url}")).succeeds();
    project.remove("cache");
    let given = private_url(&project.server, "/po");
    run(project.command("sync").env("HIPSHIM_CREDENTIALS", given)).reports("unchanged");
    assert!(!project.server.last_head().contains("authorization"));
}

#[test]
fn urls_that_differ_only_in_their_queries_are_told_apart() {
    let project = Project::new();
    project.server.put("/get?id=1", tar(&hip("include", 8, 0)));
    project.server.put("/get?id=2", tar(&files("include", &[("other.h", "")])));
    let urls = format!("{0}/get?id=1 {0}/get?id=2", project.server.url);
    project.run(&format!("sync rocm-8.0 --from {urls}")).succeeds();
    project.remove("cache");
    run(project.command("sync").env("HIPSHIM_CREDENTIALS", urls)).reports("unchanged");
}

#[test]
fn a_lock_file_with_a_secret_opens_and_loses_it() {
    let project = Project::new();
    let archive = tar(&hip("include", 8, 0));
    project.server.put("/r.tar", &archive[..]);
    project.run(&format!("sync rocm-8.0 --from {}/r.tar", project.server.url)).succeeds();
    let clean = project.lock();
    let path = private_path("/r.tar");
    let leaky = clean.replace("/r.tar", &path);
    project.server.put(&path, archive);
    project.remove("cache");

    write(project.path("headers/hipshim.lock"), leaky.replace("\"path\": ", "\"source\": "));
    project.run("sync").exits_with(2).keeps_the_secret();
    write(project.path("headers/hipshim.lock"), &leaky);
    project.run("diff rocm-8.0 rocm-8.0 --library curand").succeeds().keeps_the_secret();
    project.server.fail(&path, &[Fault::Status(403)]);
    project.run("sync").exits_with(2).says("403").keeps_the_secret();
    project.run("sync --format json").succeeds().says("revoke").keeps_the_secret();
    assert_eq!(project.lock(), clean);
}

#[test]
fn a_redirect_gets_no_referer_and_is_not_repeated() {
    let (project, elsewhere) = (Project::new(), Server::start());
    let args = format!("sync rocm-8.0 --from {}", private_url(&project.server, "/r.tar"));
    elsewhere.put("/r.tar", tar(&hip("include", 8, 0)));
    let redirect = |to: &str| {
        let fault = Fault::Answer(302, format!("Location: {to}").leak());
        project.server.fail(&private_path("/r.tar"), &[fault; 99]);
    };
    redirect(&format!("{}/r.tar", elsewhere.url));
    project.run(&args).succeeds();
    let head = elsewhere.last_head();
    assert!(!head.contains("referer") && !head.contains("authorization"), "{head}");
    for to in [&private_url(&elsewhere, "/r.tar").replace("http", "ftp"), &private_path("/r.tar")] {
        redirect(to);
        project.run(&args).exits_with(2).keeps_the_secret();
    }
}

#[test]
fn a_mirrors_token_is_used_and_never_shown() {
    let project = Project::new();
    let mirror = project.server.url.replace("://", "://u:s3cr3t@") + "/s3cr3t";
    let with_mirror = |args: &str| {
        let mut command = project.command(args);
        for source in SOURCES {
            let name = source.to_uppercase().replace('-', "_");
            command.env(format!("HIPSHIM_{name}_MIRROR"), &mirror);
        }
        run(&mut command)
    };
    let runtime = ("libamdhip64-dev", "8.0", deb(&hip("usr/include", 8, 0)));
    serve_apt(&project.server, "/s3cr3t", "sid", &[runtime]);
    project.server.fail("/s3cr3t/", &[Fault::Status(403); 9]);
    project.server.put("/s3cr3t/noarch/repodata.json", "<html>");
    with_mirror("sync rocm-8.0 --from debian:sid --offline").exits_with(2).keeps_the_secret();
    with_mirror("sync --latest").says("403").says("repodata.json").keeps_the_secret();
    let searched = with_mirror("sync rocm-3.10 --format json");
    searched.exits_with(2).keeps_the_secret();
    with_mirror("sync rocm-8.0 --from debian:sid --format json").succeeds().keeps_the_secret();
    assert_nothing_stored_has_the_secret(&project);
}

#[test]
fn a_proxys_password_is_never_shown() {
    let (project, proxy) = (Project::new(), Server::start());
    let url = format!("{}/r.tar", project.server.url);
    proxy.fail(&url, &[Fault::Status(407)]);
    for url in [url.clone(), url.replace("http", "https")] {
        let mut command = project.command(&format!("sync rocm-8.0 --from {url}"));
        command.env("all_proxy", proxy.url.replace("://", "://u:s3cr3t@"));
        run(&mut command).exits_with(2).keeps_the_secret();
    }
    assert!(proxy.last_head().contains("proxy-authorization"));
}

#[test]
fn a_url_in_the_wrong_place_is_refused_without_its_secret() {
    let project = Project::new();
    let url = private_url(&project.server, "/r.tar");
    for args in [
        "generate --rocm URL",
        "generate --cuda URL",
        "generate --out URL",
        "generate --config URL",
        "generate --format URL",
        "generate URL",
        "verify --rocm URL",
        "report --library curand URL",
        "diff --library curand URL URL",
        "snapshot --rocm URL --out out",
        "init URL",
        "sync URL",
        "sync --latest --from URL",
        "sync rocm-8.0 --from URL",
        "sync rocm-8.0 --from debian:URL",
        "sync rocm-8.0 --from git:rocm-4.0.0 --package URL",
        "sync rocm-8.0 --from s3cr3t:s3cr3t@localhost/r.tar",
        "sync rocm-8.0 --from 127.0.0.1/r.tar?key=s3cr3t",
    ] {
        project.run(&args.replace("URL", &url)).exits_with(2).keeps_the_secret();
    }
    for yaml in [
        "URL",
        "mirrors: URL",
        "mirrors: [URL]",
        "mirrors:\n  URL: x",
        "mirrors:\n  debian: s3cr3t:s3cr3t@localhost",
        "snapshots: URL",
        "outputs: URL",
    ] {
        write(project.path("hipshim.yaml"), yaml.replace("URL", &url));
        let mut command = project.command("sync rocm-8.0 --from debian:sid");
        run(command.env_remove("HIPSHIM_DEBIAN_MIRROR")).exits_with(2).keeps_the_secret();
    }
}
