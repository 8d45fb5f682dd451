//! Lines and columns. As in a compiler, LF, CRLF and a lone CR each end a line.

use std::ops::Range;
use std::path::Path;

use super::c::text_start;
use crate::base::diag::Place;

/// The place of the bytes `span` of `text`, as far as they are on one line.
pub fn place_of(file: &Path, text: &[u8], span: Range<usize>) -> Place {
    let start = span.start.clamp(text_start(text), text.len());
    let mut places = Places::new(text);
    let line = places.line(text, start);
    let line_end =
        memchr::memchr2(b'\n', b'\r', &text[start..]).map_or(text.len(), |end| start + end);
    let end = span.end.clamp(start, line_end);
    let parts = [places.line_start..start, start..end, end..line_end];
    let [before, word, after] = parts.map(|part| String::from_utf8_lossy(&text[part]));
    let mut place = Place::quoting(file, line, [&before, &word, &after]);
    // Half of a URL that a backslash continues would not be known for one.
    let is_continued = |end: usize| text[..end].trim_ascii_end().ends_with(b"\\");
    if is_continued(places.line_start) || is_continued(line_end) {
        place.quote = None;
    }
    place
}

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
