//! Standard output.

use std::io::{ErrorKind, Write};
use std::path::Path;

use crate::diag::{Error, Result};

/// A reader that has closed the pipe wants no more, which is no error. A full disk is one.
pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    let mut stdout = std::io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(Error::io("write to", Path::new("standard output"))),
    }
}
