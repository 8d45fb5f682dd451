//! Tiny releases, packed and indexed as the real ones are.

use super::server::Server;
use crate::support::{run, scratch};
use sha2::{Digest, Sha256};
use std::io::{Cursor, Write};
use std::process::Command;

pub type Files = Vec<(String, Vec<u8>)>;

pub fn files(dir: &str, files: &[(&str, &str)]) -> Files {
    files.iter().map(|(name, text)| (format!("{dir}/{name}"), text.as_bytes().into())).collect()
}

pub fn hip(include: &str, major: u32, minor: u32) -> Files {
    let version = format!("#define HIP_VERSION_MAJOR {major}\n#define HIP_VERSION_MINOR {minor}\n");
    let headers = [
        ("hip/hip_version.h", version.as_str()),
        ("hip/hip_runtime_api.h", "int hipInit(unsigned flags);"),
        ("hip/hip_complex.h", ""),
        ("hip/library_types.h", "typedef int hipDataType;"),
    ];
    files(include, &headers)
}

pub fn cuda(include: &str, number: u32) -> Files {
    let runtime = format!("#define CUDART_VERSION {number}\nint cudaFree(void *);");
    let types = "typedef int cudaDataType;";
    files(include, &[("cuda_runtime_api.h", &runtime), ("library_types.h", types)])
}

/// Names go in as they are, even those that the tar crate would refuse.
pub fn tar_header(name: &str, size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_size(size);
    header.set_cksum();
    header
}

pub fn tar(files: &Files) -> Vec<u8> {
    tar_with_links(&[], files)
}

pub fn tar_with_links(links: &[(&str, &str)], files: &Files) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, target) in links {
        let mut header = tar_header(name, 0);
        header.set_entry_type(tar::EntryType::Symlink);
        archive.append_link(&mut header, name, target).unwrap();
    }
    for (name, bytes) in files {
        archive.append(&tar_header(name, bytes.len() as u64), &bytes[..]).unwrap();
    }
    archive.into_inner().unwrap()
}

/// `program` is gzip, xz, bzip2 or zstd.
pub fn compress(program: &str, bytes: &[u8]) -> Vec<u8> {
    let dir = scratch();
    let (plain, packed) = (dir.path().join("plain"), dir.path().join("packed"));
    std::fs::write(&plain, bytes).unwrap();
    let output = std::fs::File::create(&packed).unwrap();
    run(Command::new(program).arg("-c").arg(plain).stdout(output)).succeeds();
    std::fs::read(packed).unwrap()
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn deb(files: &Files) -> Vec<u8> {
    deb_of(&tar(files))
}

pub fn deb_of(tar: &[u8]) -> Vec<u8> {
    let mut archive = ar::Builder::new(Vec::new());
    let data = compress("gzip", tar);
    for (name, bytes) in [("debian-binary", &b"2.0\n"[..]), ("data.tar.gz", &data)] {
        archive.append(&ar::Header::new(name.into(), bytes.len() as u64), bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn conda(files: &Files) -> Vec<u8> {
    conda_of(&tar(files))
}

pub fn conda_of(tar: &[u8]) -> Vec<u8> {
    zip(&vec![("pkg-any.tar.zst".into(), compress("zstd", tar))])
}

pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Each package is a name, a version and a .deb, which is served as `ROOT/pool/NAME_VERSION.deb`.
pub fn serve_apt(server: &Server, root: &str, suite: &str, packages: &[(&str, &str, Vec<u8>)]) {
    let mut index = String::new();
    for (name, version, deb) in packages {
        let (file, sum) = (format!("pool/{name}_{version}.deb"), sha256(deb));
        index += &format!("Package: {name}\nVersion: {version}\nDescription: a\n Package: b\n");
        index += &format!("Filename: {file}\nSHA256: {sum}\n\n");
        server.put(&format!("{root}/{file}"), &deb[..]);
    }
    let path = format!("{root}/dists/{suite}/main/binary-amd64/Packages.gz");
    server.put(&path, compress("gzip", index.as_bytes()));
}

pub fn listing(names: &[&str]) -> String {
    names.iter().map(|name| format!("<a href=\"{name}\">{name}</a>\n")).collect()
}
