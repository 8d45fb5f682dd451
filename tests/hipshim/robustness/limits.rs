//! What is over a limit is refused, by a process that may have little memory.

use crate::support::{Outcome, write};
use crate::sync::fixtures::{compress, files, hip, tar, tar_header, zip};
use crate::sync::project::Project;
use std::os::unix::fs::FileExt;
use tar::EntryType;

const MIB: usize = 1 << 20;

/// `ulimit -v` would count the address space that the allocator and the threads only reserve.
fn run_in_256_mib(project: &Project, args: &str) -> Outcome {
    project.run_limited("-d 262144", args)
}

/// Members of a gzip file may simply follow one another.
fn gzip_repeated(start: &[u8], piece: &[u8], times: usize) -> Vec<u8> {
    [compress("gzip", start), compress("gzip", piece).repeat(times)].concat()
}

fn header_of(kind: EntryType, size: usize) -> Vec<u8> {
    let mut header = tar_header("lib/big", size as u64);
    header.set_entry_type(kind);
    header.set_cksum();
    header.as_bytes().to_vec()
}

#[test]
fn yaml_over_a_limit_is_refused() {
    let project = Project::new();
    let laughs = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)));
    for (yaml, cause) in [
        ("#".repeat(MIB + 1), "its size is over the limit of 1 MiB"),
        ("[".repeat(MIB), "nesting of its brackets"),
        ("[\"]\",".repeat(MIB / 5), "nesting of its brackets"),
        ("{'}':".repeat(MIB / 5), "nesting of its brackets"),
        ("[ #]\n".repeat(MIB / 5), "nesting of its brackets"),
        ("- ".repeat(10_000), "recursion limit"),
        ("libraries: &a [*a]".into(), "recursion limit"),
        (format!("a0: &a0 x\n{}", laughs.collect::<String>()), "repetition limit"),
        (
            format!("rocm: [&a {}{}]", "x".repeat(MIB / 2), ",*a".repeat(100_000)),
            "aliases expanded",
        ),
    ] {
        write(project.path("hipshim.yaml"), yaml);
        run_in_256_mib(&project, "generate").exits_with(2).says("hipshim.yaml").says(cause);
    }
    run_in_256_mib(&project, "generate --config /dev/zero").exits_with(2).says("over the limit");
}

#[test]
fn brackets_in_comments_and_text_do_not_count() {
    let project = Project::new();
    write(
        project.path("hipshim.yaml"),
        format!("# {0}\nmirrors: {{git: '{0}'}}", "[".repeat(2000)),
    );
    project.run("sync").succeeds();
}

#[test]
fn a_forged_zip64_count_reserves_no_memory() {
    const COUNT: u64 = 20_000_000;
    let (start, size) = (COUNT, COUNT * 46);
    let numbers = |all: &[u64]| all.iter().flat_map(|number| number.to_le_bytes()).collect();
    let records: [Vec<u8>; 10] = [
        b"PK\x06\x06".into(),
        numbers(&[44]),
        b"\x2d\0\x2d\0".into(),
        numbers(&[0, COUNT, COUNT, size, start]),
        b"PK\x06\x07\0\0\0\0".into(),
        numbers(&[start + size]),
        b"\x01\0\0\0".into(),
        b"PK\x05\x06\0\0\0\0".into(),
        vec![0xff; 12],
        vec![0; 2],
    ];
    let project = Project::new();
    let sparse = std::fs::File::create(project.path("archive")).unwrap();
    sparse.write_all_at(b"PK\x03\x04", 0).unwrap();
    sparse.write_all_at(&records.concat(), start + size).unwrap();
    let outcome = run_in_256_mib(&project, "snapshot --rocm archive --out out");
    outcome.exits_with(2).says("number of its files");
}

#[test]
fn a_type_that_is_synced_can_be_opened() {
    let pointers = |depth: usize| format!("typedef int {}hipDataType;", "*".repeat(depth - 1));
    let typedefs = |depth: usize| {
        let chain: String = (1..depth).map(|n| format!("typedef t{} t{n};", n - 1)).collect();
        format!("typedef int t0; {chain}")
    };
    for (declaration, is_within) in [
        (pointers(65), true),
        (pointers(128), true),
        (typedefs(128), true),
        (pointers(129), false),
        (typedefs(129), false),
    ] {
        let project = Project::new();
        hip("include", 8, 0).iter().for_each(|(name, text)| write(project.path(name), text));
        write(project.path("include/hip/library_types.h"), declaration);
        let synced = project.run("sync rocm-8.0 --from include");
        if is_within {
            synced.succeeds();
            project.run("generate --library curand").succeeds();
        } else {
            synced.exits_with(2).says("128");
            assert!(!project.path("headers").exists());
        }
    }
}

#[test]
fn an_archive_over_a_limit_is_refused() {
    let (project, zeros) = (Project::new(), vec![0; MIB]);
    let small_file = [header_of(EntryType::Regular, MIB), zeros.clone()].concat();
    let one_part = |kind| gzip_repeated(&header_of(kind, 1024 * MIB), &zeros, 1024);
    let long_names = (0..300).map(|n| (format!("{n:060000}"), Vec::new())).collect();
    let directories = header_of(EntryType::Directory, 0).repeat(1000);
    for (archive, cause) in [
        (one_part(EntryType::Regular), "multiple of its size"),
        (gzip_repeated(&[], &small_file, 1024), "multiple of its size"),
        (
            gzip_repeated(&tar(&files("include", &[("a.h", "")])), &zeros, 1024),
            "multiple of its size",
        ),
        (one_part(EntryType::GNULongName), "name or metadata"),
        (one_part(EntryType::XHeader), "name or metadata"),
        (gzip_repeated(&[], &directories, 501), "number of its files"),
        (zip(&long_names), "its directory"),
    ] {
        write(project.path("archive"), archive);
        run_in_256_mib(&project, "snapshot --rocm archive --out out").exits_with(2).says(cause);
    }
}

#[test]
fn a_large_file_that_is_no_header_is_passed_over() {
    let (project, mut contents) = (Project::new(), hip("include", 8, 0));
    contents.insert(0, ("lib/big.so".into(), vec![0; 20 * MIB]));
    write(project.path("archive"), compress("zstd", &tar(&contents)));
    project.run("snapshot --rocm archive --out out").reports("hip.json");
}

#[test]
fn an_index_over_a_limit_is_refused() {
    let project = Project::new();
    let endless = gzip_repeated(b"{\"", &vec![b'a'; MIB], 1024);
    for (index, args) in [
        ("debian/dists/sid/main/binary-amd64/Packages.gz", "rocm-8.0 --from debian:sid"),
        ("conda-forge/noarch/repodata.json.zst", "cuda-14.0 --from conda-forge"),
        ("nvidia/redistrib_14.0.0.json", "cuda-14.0 --from nvidia:14.0.0"),
        ("pypi/a/", "cuda-14.0 --from pypi --package a"),
    ] {
        project.server.put(&format!("/{index}"), &endless[..]);
        run_in_256_mib(&project, &format!("sync {args}")).exits_with(2).says("over the limit");
    }
}

#[test]
fn a_lock_file_over_the_limit_is_refused() {
    let project = Project::new();
    write(project.path("headers/hipshim.lock"), "");
    let lock = std::fs::File::create(project.path("headers/hipshim.lock")).unwrap();
    lock.set_len(1 << 30).unwrap();
    run_in_256_mib(&project, "generate").exits_with(2).says("hipshim.lock: its size is over");
}

#[test]
fn a_header_that_nests_without_end_is_refused() {
    let parentheses = format!("{}1{}", "(".repeat(20_000), ")".repeat(20_000));
    for (declaration, cause) in [
        (format!("int {}hipFree(void);", "*".repeat(20_000)), "nested over 128 deep"),
        (format!("#define hipA {parentheses}\nenum hipB {{ hipC = hipA }};"), "nesting level"),
    ] {
        let project = Project::new();
        hip("include", 8, 0).iter().for_each(|(name, text)| write(project.path(name), text));
        write(project.path("include/hip/library_types.h"), declaration);
        project.run("snapshot --rocm . --out out").exits_with(2).says(cause);
    }
}
