//! Reads archives, which are told apart by their first bytes and not by their names.

mod staging;
mod zstd;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;

use tar::EntryType;
use zip::unstable::read::ZipIterable;

pub use staging::Staging;

use super::meter::Meter;
use crate::base::limits::{
    ARCHIVE_SIZE, ENTRIES, EXPANDED_SIZE, TAR_METADATA, XZ_WINDOW, ZIP_DIRECTORY,
};

const MAX_LINK_BYTES: u64 = 4096;

/// Unpacks the headers of a .deb, .whl, .conda, .zip or .tar.*.
pub fn unpack(archive: &Path, staging: &mut Staging) -> io::Result<()> {
    let file = File::open(archive)?;
    ARCHIVE_SIZE.check(file.metadata()?.len())?;
    let (mut file, meter) = (BufReader::new(file), &Meter::new(EXPANDED_SIZE));
    match file.fill_buf()? {
        [b'P', b'K', 3 | 5, ..] => unpack_zip(meter.packed(file), meter, staging),
        start if start.starts_with(b"!<arch>\n") => unpack_deb(meter.packed(file), meter, staging),
        _ => unpack_tar(meter.packed(file), meter, staging),
    }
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
            Box::new(lzma_rust2::XzReader::new_mem_limit(reader, true, (XZ_WINDOW >> 10) as u32))
        }
        [0x28, 0xb5, 0x2f, 0xfd] => Box::new(zstd::Frames::new(reader)?),
        _ => Box::new(reader),
    })
}

fn unpack_deb(reader: impl Read, meter: &Meter, staging: &mut Staging) -> io::Result<()> {
    let mut members = ar::Archive::new(reader);
    while let Some(member) = members.next_entry().transpose()? {
        if member.header().identifier().starts_with(b"data.tar") {
            return unpack_tar(member, meter, staging);
        }
    }
    Err(io::Error::other("it has no data.tar, as a Debian package does"))
}

/// A tar ends with a block of zeros, but the tar crate is as content with the end of the file.
struct MustGoOn<R>(R);

impl<R: Read> Read for MustGoOn<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if !buffer.is_empty() => Err(io::Error::other("it is cut short")),
            count => Ok(count),
        }
    }
}

fn unpack_tar(reader: impl Read, meter: &Meter, staging: &mut Staging) -> io::Result<()> {
    let (first_header, reader) = peek(meter.expanded(decompress(reader)?), 512)?;
    if !first_header.get(257..).is_some_and(|magic| magic.starts_with(b"ustar")) {
        return Err(io::Error::other("it is not a .deb, .whl, .conda, .zip or .tar.* archive"));
    }
    let mut archive = tar::Archive::new(MustGoOn(reader));
    let mut entries = archive.entries()?;
    while let Some(mut entry) = meter.part(TAR_METADATA, || entries.next()).transpose()? {
        let (path, size) = (entry.path()?.into_owned(), entry.size());
        EXPANDED_SIZE.check(entry.raw_file_position().saturating_add(size))?;
        let target = entry.link_name()?.unwrap_or_default().into_owned();
        staging.count_entry(&path)?;
        match entry.header().entry_type() {
            EntryType::Regular => staging.file(&path, size, &mut entry)?,
            EntryType::Symlink => staging.link(&path, &path.with_file_name(target))?,
            EntryType::Link => staging.link(&path, &target)?,
            _ => {}
        }
        // What is left of the entry would count as the next one's metadata. Holes count as well.
        if entry.header().entry_type().is_gnu_sparse() {
            io::copy(&mut meter.expanded(entry), &mut io::sink())?;
        } else {
            io::copy(&mut entry, &mut io::sink())?;
        }
    }
    // The compressor's own checksum comes after the last entry.
    io::copy(&mut archive.into_inner().0, &mut io::sink()).map(drop)
}

/// `ZipArchive` believes the stated number of files: it reserves memory for them all, and reads no more.
fn check_zip_count(file: &mut (impl Read + Seek)) -> io::Result<()> {
    let mut directory = ZipIterable::try_new(&mut *file, zip::read::Config::default())?;
    ENTRIES.check(directory.len() as u64)?;
    directory.files()?.try_for_each(|entry| entry.map(drop))?;
    if peek(file, 4)?.0 == b"PK\x01\x02" {
        return Err(io::Error::other("its directory has more files than it states"));
    }
    Ok(())
}

fn unpack_zip(mut file: impl Read + Seek, meter: &Meter, staging: &mut Staging) -> io::Result<()> {
    meter.packed_part(ZIP_DIRECTORY, || check_zip_count(&mut file))?;
    let mut archive = meter.packed_part(ZIP_DIRECTORY, || zip::ZipArchive::new(file))?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = entry.name()?.into_owned();
        let path = Path::new(&name);
        staging.count_entry(path)?;
        let is_conda_payload = name.starts_with("pkg-") && name.ends_with(".tar.zst");
        if is_conda_payload {
            unpack_tar(entry, meter, staging)?;
        } else if entry.is_symlink() {
            let target = io::read_to_string(entry.take(MAX_LINK_BYTES))?;
            staging.link(path, &path.with_file_name(target))?;
        } else if entry.is_file() {
            staging.file(path, entry.size(), meter.expanded(entry))?;
        }
    }
    Ok(())
}
