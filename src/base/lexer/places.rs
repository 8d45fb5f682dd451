//! Lines and columns. As in a compiler, LF, CRLF and a lone CR each end a line.

use super::c::text_start;

/// Finds the places of ascending offsets in a text that may still grow.
pub struct Places {
    counted: usize,
    line: usize,
    line_start: usize,
}

impl Places {
    pub fn new(text: &[u8]) -> Self {
        Self { counted: 0, line: 1, line_start: text_start(text) }
    }

    pub fn line(&mut self, text: &[u8], offset: usize) -> usize {
        for end in memchr::memchr2_iter(b'\n', b'\r', &text[self.counted..offset]) {
            let end = self.counted + end;
            self.line += usize::from(!text[..=end].ends_with(b"\r\n"));
            self.line_start = end + 1;
        }
        self.counted = offset;
        self.line
    }

    /// Both start at 1, and columns count bytes.
    pub fn line_and_column(&mut self, text: &[u8], offset: usize) -> (usize, usize) {
        (self.line(text, offset), offset - self.line_start + 1)
    }
}
