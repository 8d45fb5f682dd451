//! Keeps a file from compiling on the releases whose `half2` has raw bits for members.

use itertools::Itertools;

use super::Scanner;
use crate::base::lexer::c::Kind;
use crate::model::rules::{Concern, Role};
use crate::port::SourceKind;
use crate::port::standard_headers::is_standard;
use crate::shim::plan::Rename;

/// No compiler option turns `#error` off. A host compiler gets another `half2`, which is right.
const GUARD: [&str; 4] = [
    "#include <hip/hip_version.h>",
    "#if defined(__HIP__) && HIP_VERSION_MAJOR < 6",
    "#error \"hipshim: before ROCm 6.0 the x and y of a half2 are raw bits, and h2rcp reads them\"",
    "#endif",
];

const BUILT_IN_VARIABLES: [&[u8]; 4] = [b"threadIdx", b"blockIdx", b"blockDim", b"gridDim"];

impl Scanner<'_> {
    /// Takes half2's names out of `known`. `hipshim: keep` changes nothing here.
    pub(super) fn half2(&mut self, kind: SourceKind, known: &mut Vec<(usize, Rename)>) {
        let is_half2 = |(_, rename): &mut (usize, Rename)| {
            rename.says.as_ref().is_some_and(|says| says.0 == Concern::RawHalf2)
        };
        let mut uses: Vec<_> = known.extract_if(.., is_half2).collect();
        if uses.is_empty() {
            return;
        }
        let besides =
            uses.iter_mut().filter_map(|(index, rename)| Some((*index, *rename.besides.take()?)));
        known.extend(besides);
        known.sort_by_key(|(index, _)| *index);
        if kind != SourceKind::Header && !self.may_use_members() {
            uses.retain(|(_, rename)| rename.role != Role::Pair);
        }
        let is_guarded = memchr::memmem::find(self.code.source, GUARD[2].as_bytes()).is_some();
        if !uses.is_empty() && !is_guarded {
            self.insert_first(&GUARD);
        }
        // Once for the members, and once for the function that reads them.
        for (index, rename) in uses.into_iter().unique_by(|(_, rename)| rename.role == Role::Pair) {
            if let Some((kind, message)) = rename.says {
                self.edits.say(self.span(index), kind, message);
            }
        }
    }

    /// Tokens do not tell types, so any `x` or `y` may be a pair's, and any unseen code may use one.
    fn may_use_members(&self) -> bool {
        let code = self.code;
        let is_built_in = |member: usize| BUILT_IN_VARIABLES.contains(&code.text(member, -2));
        (0..code.tokens.len()).any(|index| match (code.tokens[index].kind, code.text(index, 0)) {
            (Kind::Identifier, b"x" | b"y") => {
                let is_member = code.is_member(index) || code.qualifier(index).is_some();
                is_member && !is_built_in(index)
            }
            // A macro's parameter may be the member.
            (Kind::Identifier, b"define") => {
                let body = index..=index + code.rest_of_directive(index).count();
                body.into_iter().any(|at| code.is_member(at) && !is_built_in(at))
            }
            (Kind::Identifier, b"include") => code.is_computed_include(index),
            (Kind::HeaderName, header @ [_, file @ .., _]) => {
                !is_standard(header)
                    && !file.starts_with(b"hip/")
                    && self.names.header(file).is_none()
            }
            _ => false,
        })
    }
}
