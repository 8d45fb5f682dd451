//! Rewrites includes, and adds the one that nvcc implied.

use super::Scanner;
use crate::base::lexer::c::{Kind, line_end};
use crate::model::rules::Concern;
use crate::port::project::Include;
use crate::port::standard_headers::is_standard;
use crate::shim::plan::Rename;

const COMPUTED: &str =
    "Files have moved, and no path in a macro follows them. See that it still leads to its file.";

/// What nvcc includes before each CUDA file.
const IMPLIED_HEADER: &[u8] = b"<cuda_runtime.h>";

impl Scanner<'_> {
    fn resolve(&self, index: usize) -> Option<Rename> {
        let text = self.code.text(index, 0);
        let file = std::str::from_utf8(&text[1..text.len() - 1]).ok()?;
        let vendors = self.names.header(file.as_bytes());
        let include = Include {
            file,
            is_quoted: text[0] == b'"',
            is_standard: is_standard(text),
            is_vendors: vendors.is_some(),
        };
        self.includes.as_ref().and_then(|all| all.own(&include)).or(vendors)
    }

    pub(super) fn include(&mut self, index: usize) {
        let (Rename { to, says, .. }, span) =
            (self.resolve(index).unwrap_or_default(), self.span(index));
        if let Some(says) = says {
            self.say(index, says);
        }
        if let Some(to) = to {
            self.edits.replace(span.start + 1..span.end - 1, to);
        }
    }

    /// `keyword` is the `include` of `#include MACRO`.
    pub(super) fn computed_include(&mut self, keyword: usize) {
        if self.includes.as_ref().is_some_and(|includes| includes.project.has_moves) {
            self.say(keyword + 1, (Concern::Header, COMPUTED.into()));
        }
    }

    /// Nothing is added where the file starts with the header, or already has it by HIP's name.
    pub(super) fn include_runtime(&mut self) {
        let code = self.code;
        let Some(header) = self.names.get(IMPLIED_HEADER).and_then(|it| it.to) else { return };
        let is_header = |index: &usize| code.kind(*index, 0) == Some(Kind::HeaderName);
        let names_it = |index| code.text(index, 0)[1..].starts_with(header.as_bytes());
        let becomes_it =
            |index| self.resolve(index).is_some_and(|it| it.to.as_ref() == Some(&header));
        let is_first = is_header(&2) && !code.is_kept(2) && becomes_it(2);
        if code.tokens.is_empty()
            || is_first
            || (0..code.tokens.len()).filter(is_header).any(names_it)
        {
            return;
        }
        self.insert_first(&[&format!("#include <{header}>")]);
    }

    /// Puts `lines` before the code, with the file's own line ends.
    pub(super) fn insert_first(&mut self, lines: &[&str]) {
        let code = self.code;
        let end = memchr::memchr2(b'\n', b'\r', code.source).map(|at| &code.source[at..]);
        let end = end.map_or("\n".into(), |rest| String::from_utf8_lossy(&rest[..line_end(rest)]));
        self.edits.replace(code.first_line..code.first_line, lines.join(&end) + &end);
    }
}
