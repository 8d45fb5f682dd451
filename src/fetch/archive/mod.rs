//! Reads archives, which are told apart by their first bytes and not by their names.

mod staging;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use tar::EntryType;

pub use staging::Staging;

pub const MAX_ARCHIVE_BYTES: u64 = 16 << 30;
const MAX_EXPANDED_BYTES: u64 = 64 << 30;
const MAX_XZ_MEMORY_KIB: u32 = 256 << 10;
const MAX_LINK_BYTES: u64 = 4096;

/// Unpacks the headers of a .deb, .whl, .conda, .zip or .tar.*.
pub fn unpack(archive: &Path, staging: &mut Staging) -> io::Result<()> {
    let file = File::open(archive)?;
    within("its size", file.metadata()?.len(), MAX_ARCHIVE_BYTES)?;
    let mut file = BufReader::new(file);
    match file.fill_buf()? {
        [b'P', b'K', 3 | 5, ..] => unpack_zip(file, staging),
        start if start.starts_with(b"!<arch>\n") => unpack_deb(file, staging),
        _ => unpack_tar(file, staging),
    }
}

fn within(what: &str, bytes: u64, limit: u64) -> io::Result<()> {
    if bytes > limit {
        return Err(io::Error::other(format!("{what} is over the limit of {} MiB", limit >> 20)));
    }
    Ok(())
}

/// The first `count` bytes, and a reader that starts with them again.
fn peek<R: Read>(mut reader: R, count: u64) -> io::Result<(Vec<u8>, impl Read)> {
    let mut start = Vec::new();
    reader.by_ref().take(count).read_to_end(&mut start)?;
    Ok((start.clone(), Cursor::new(start).chain(reader)))
}

/// Passes through what is not compressed.
pub fn decompress<'a>(reader: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (magic, reader) = peek(reader, 4)?;
    Ok(match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(flate2::read::MultiGzDecoder::new(reader)),
        [b'B', b'Z', b'h', _] => Box::new(bzip2::read::MultiBzDecoder::new(reader)),
        [0xfd, b'7', b'z', b'X'] => {
            Box::new(lzma_rust2::XzReader::new_mem_limit(reader, true, MAX_XZ_MEMORY_KIB))
        }
        [0x28, 0xb5, 0x2f, 0xfd] => {
            // conda's packages declare the 128 MiB that is also the most `zstd` takes by default.
            let decoder =
                ruzstd::decoding::StreamingDecoder::new_with_max_window_size(reader, 128 << 20);
            Box::new(decoder.map_err(io::Error::other)?)
        }
        _ => Box::new(reader),
    })
}

fn unpack_deb(reader: impl Read, staging: &mut Staging) -> io::Result<()> {
    let mut members = ar::Archive::new(reader);
    while let Some(member) = members.next_entry().transpose()? {
        if member.header().identifier().starts_with(b"data.tar") {
            return unpack_tar(member, staging);
        }
    }
    Err(io::Error::other("it has no data.tar, as a Debian package does"))
}

fn unpack_tar(reader: impl Read, staging: &mut Staging) -> io::Result<()> {
    let (first_header, reader) = peek(decompress(reader)?, 512)?;
    if !first_header.get(257..).is_some_and(|magic| magic.starts_with(b"ustar")) {
        return Err(io::Error::other("it is not a .deb, .whl, .conda, .zip or .tar.* archive"));
    }
    let mut archive = tar::Archive::new(reader.take(MAX_EXPANDED_BYTES));
    for entry in archive.entries()? {
        let mut entry = entry?;
        let (path, size) = (entry.path()?.into_owned(), entry.size());
        let end = entry.raw_file_position().saturating_add(size);
        within("its expanded size", end, MAX_EXPANDED_BYTES)?;
        staging.count_entry()?;
        let target = entry.link_name()?.unwrap_or_default().into_owned();
        match entry.header().entry_type() {
            EntryType::Regular => staging.file(&path, size, &mut entry)?,
            EntryType::Symlink => staging.link(&path, &path.with_file_name(target))?,
            EntryType::Link => staging.link(&path, &target)?,
            _ => {}
        }
    }
    // The compressor's own checksum comes after the last entry.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
}

fn unpack_zip(file: BufReader<File>, staging: &mut Staging) -> io::Result<()> {
    let mut archive = zip::ZipArchive::new(file)?;
    for index in 0..archive.len() {
        staging.count_entry()?;
        let mut entry = archive.by_index(index)?;
        let name = entry.name()?.into_owned();
        let path = Path::new(&name);
        let is_conda_payload = name.starts_with("pkg-") && name.ends_with(".tar.zst");
        if is_conda_payload {
            unpack_tar(entry, staging)?;
        } else if entry.is_symlink() {
            let target = io::read_to_string(entry.take(MAX_LINK_BYTES))?;
            staging.link(path, &path.with_file_name(target))?;
        } else if entry.is_file() {
            staging.file(path, entry.size(), &mut entry)?;
        }
    }
    Ok(())
}
