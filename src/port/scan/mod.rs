//! Decides, token by token, what to rename and what to point out.

mod constants;
mod half2;
mod includes;
mod operators;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::SourceKind;
use super::code::Code;
use super::edits::Edits;
use super::names::Names;
use super::project::Includes;
use crate::base::lexer::c::Kind;
use crate::model::Name;
use crate::model::rules::{Concern, Role, has_cuda_prefix};
use crate::shim::plan::Rename;

const PASTED: &str =
    "This builds a name by pasting, which no rename can follow. Spell out HIP's name.";
const OWN: &str =
    "This file defines it, so it stays here. Files that do not define it get HIP's name.";
const SPLIT: &str = "A backslash splits this name. Join the lines, and port again.";

struct Scanner<'a> {
    code: &'a Code<'a>,
    names: &'a Names,
    includes: Option<Includes<'a>>,
    edits: Edits,
    /// CUDA's functions, types and namespaces that the file defines itself.
    defined: FxHashSet<&'a [u8]>,
    /// Names that it gives to macros and variables of its own.
    own: FxHashSet<&'a [u8]>,
    noted: FxHashSet<&'a [u8]>,
    /// Whether the file has a word. Each answer takes a pass over it.
    words: FxHashMap<Name, bool>,
    is_cuda: bool,
}

pub fn scan<'a>(
    code: &'a Code<'a>,
    kind: SourceKind,
    names: &'a Names,
    includes: Option<Includes<'a>>,
) -> Edits {
    let is_cuda = kind == SourceKind::Cuda || kind == SourceKind::Other && code.has_kernels();
    let (edits, defined, own, noted, words) = Default::default();
    let mut scanner = Scanner { code, names, includes, edits, defined, own, noted, words, is_cuda };
    let (mut known, mut operators, mut enums) = (Vec::new(), Vec::new(), Vec::new());
    for (index, token) in code.tokens.iter().enumerate() {
        match token.kind {
            Kind::Identifier => match code.text(index, 0) {
                b"operator" => operators.push(index),
                b"enum" => enums.push(index),
                b"include" if code.is_computed_include(index) => scanner.computed_include(index),
                _ => known.extend(scanner.look_up(index).map(|rename| (index, rename))),
            },
            Kind::HeaderName if !code.is_kept(index) => scanner.include(index),
            _ => {}
        }
    }
    scanner.operators(&operators, &known);
    scanner.constants(&enums, &mut known);
    scanner.half2(kind, &mut known);
    known.into_iter().for_each(|(index, rename)| scanner.identifier(index, rename));
    if is_cuda {
        scanner.include_runtime();
    }
    scanner.edits
}

impl<'a> Scanner<'a> {
    fn span(&self, index: usize) -> Range<usize> {
        self.code.tokens[index].span()
    }

    fn has_word(&mut self, word: &str) -> bool {
        *self.words.entry(word.into()).or_insert_with(|| self.code.has_word(word.as_bytes()))
    }

    fn has_device_code(&mut self) -> bool {
        self.is_cuda || self.has_word("__device__") || self.has_word("__global__")
    }

    /// A note is given once a file.
    fn say(&mut self, index: usize, (kind, message): (Concern, String)) {
        let is_new = kind != Concern::Note || self.noted.insert(self.code.text(index, 0));
        if is_new && !self.code.is_kept(index) {
            self.edits.say(self.span(index), kind, message);
        }
    }

    fn look_up(&mut self, index: usize) -> Option<Rename> {
        let (code, name) = (self.code, self.code.name(index));
        if code.kind(index, 1) == Some(Kind::Paste) || code.kind(index, -1) == Some(Kind::Paste) {
            // A prefix may follow `make_` or `__`.
            let text = String::from_utf8_lossy(&name);
            let starts_cudas = text.starts_with("__") || text.split('_').any(has_cuda_prefix);
            if starts_cudas && self.names.any_starts_with(&name) {
                self.say(index, (Concern::PastedName, PASTED.into()));
            }
            return None;
        }
        let qualified = || self.names.get(&[code.qualifier(index)?, b"::", &name].concat());
        let rename = self.names.get(&name).or_else(qualified)?;
        let is_own = match rename.role {
            Role::Type | Role::Enum => code.declares_variable(index),
            Role::Intrinsic => code.declares_function(index),
            _ => false,
        };
        let new = rename.to.as_ref().filter(|new| !new.is_empty());
        if is_own || new.is_none() && code.is_defined(index) {
            self.own.insert(code.text(index, 0));
        } else if new.is_some_and(|new| self.defines(index, rename.role, new)) {
            // Renamed, a hand-kept shim's `cudaFree(p) { return hipFree(p); }` would call itself.
            self.defined.insert(code.text(index, 0));
            self.say(index, (Concern::OwnName, OWN.into()));
        }
        Some(rename)
    }

    fn defines(&self, index: usize, role: Role, new: &str) -> bool {
        let code = self.code;
        match role {
            Role::Namespace => code.text(index, -1) == b"namespace" && code.text(index, 1) != b";",
            Role::Name | Role::Forms if code.has_body(index) => true,
            _ => code.is_alias_of(index, new.as_bytes()),
        }
    }

    fn identifier(&mut self, index: usize, rename: Rename) {
        let (code, text) = (self.code, self.code.text(index, 0));
        let Rename { to, role, says, drops_keyword, .. } = self.form(index, rename);
        let is_own = self.own.contains(text);
        let is_cudas = match role {
            Role::Type | Role::Enum => {
                !code.is_value(index) && (!is_own || to.is_some() && code.is_used_as_type(index))
            }
            Role::Intrinsic => {
                let is_global = !code.is_member(index) && code.qualifier(index).is_none();
                let is_call = !is_own && is_global && code.text(index, 1) == b"(";
                let project = self.includes.as_ref().map(|it| it.project).filter(|_| to.is_some());
                is_call
                    && self.has_device_code()
                    && !project.is_some_and(|it| it.has_function(text))
            }
            Role::Namespace => {
                let is_used = code.qualifies(index)
                    || code.text(index, 1) == b";"
                        && matches!(code.text(index, -1), b"namespace" | b"=");
                is_used && code.qualifier(index).is_none_or(<[u8]>::is_empty)
            }
            _ => !is_own,
        };
        if !is_cudas || self.defined.contains(text) || code.is_kept(index) {
            return;
        }
        let knows_hip = role == Role::Compiler && to.as_ref().is_some_and(|it| self.has_word(it));
        if let Some(says) = says.filter(|it| knows_hip || self.is_worth_saying(index, role, it.0)) {
            self.say(index, says);
        }
        let Some(to) = to.filter(|to| !knows_hip && self.may_become(index, to)) else {
            return;
        };
        if text.contains(&b'\\') {
            self.say(index, (Concern::PastedName, SPLIT.into()));
        } else {
            let keyword = code.keyword_before(index).filter(|_| drops_keyword);
            let span = self.span(index);
            self.edits.replace(keyword.unwrap_or(span.start)..span.end, to);
        }
    }

    fn may_become(&self, index: usize, new: &str) -> bool {
        let code = self.code;
        if new.is_empty() {
            let is_word = |step| {
                matches!(
                    code.kind(index, step),
                    Some(Kind::Identifier | Kind::Punctuation(b'*' | b'('))
                )
            };
            return is_word(-1) && is_word(1) && code.kind(index, -2) != Some(Kind::Directive);
        }
        // A hand-kept shim's `#define cudaDeviceProp hipDeviceProp_t` would hide HIP's own macro.
        !code.is_defined(index) || !code.rest_of_directive(index).any(|it| it == new.as_bytes())
    }

    /// A call that leaves out default arguments is of the next longer form.
    fn form(&self, index: usize, rename: Rename) -> Rename {
        const MOST_DEFAULTS: usize = 4;
        let form = || {
            let given = self.code.arguments(index + 1)?.len();
            let key = |count| [&*self.code.name(index), format!("/{count}").as_bytes()].concat();
            (given..=given + MOST_DEFAULTS).find_map(|count| self.names.get(&key(count)))
        };
        (rename.role == Role::Forms).then(form).flatten().unwrap_or(rename)
    }

    fn is_worth_saying(&mut self, index: usize, role: Role, kind: Concern) -> bool {
        let code = self.code;
        match role {
            Role::Enum if kind == Concern::EnumCast => code.is_cast(index),
            Role::Compiler => false,
            Role::SecondArgument => code.arguments(index + 1).is_some_and(|it| it.len() > 1),
            Role::Mask => code.arguments(index + 1).is_none_or(|arguments| {
                arguments.first().is_some_and(|it| !it.clone().any(|at| is_wide(code.text(at, 0))))
            }),
            Role::Assembly => {
                let open = (1..=3).find(|&step| code.text(index, step) == b"(");
                let has_text = open.is_some_and(|step| code.text(index, step + 1) != b"\"\"");
                has_text && self.has_device_code()
            }
            _ => true,
        }
    }
}

/// Whether a literal is a mask of 64 bits: `0xffffffffffffffff`, or the `0ull` of `~0ull`.
fn is_wide(literal: &[u8]) -> bool {
    let literal = literal.to_ascii_lowercase();
    let digits = literal.iter().filter(|byte| byte.is_ascii_hexdigit()).count();
    literal.starts_with(b"0x") && digits > 9 || matches!(&*literal, b"0ull" | b"0ul")
}
