//! Standard output.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::Path;

use crate::base::diag::{Error, Result};

/// A reader that has closed the pipe wants no more, which is no error. A full disk is one.
pub fn print_with(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> Result<()> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(Error::io("write to", Path::new("standard output"))),
    }
}

pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    print_with(|stdout| stdout.write_all(bytes))
}
