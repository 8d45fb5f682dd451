//! Cuts a generated file into its symbols, by the renderer's labels.

use std::borrow::Cow;

use itertools::Itertools;

use crate::model::Map;
use crate::shim::render::label::{Label, Reader, Supported, identifier};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind<'a> {
    /// Overloads are told apart by how many came before.
    Function {
        overload: usize,
    },
    /// One enumerator in one converter.
    Conversion {
        converter: &'a str,
    },
    /// A macro or an enumerator.
    Constant,
    Type,
    /// A converter, or the support code of adapters.
    Helper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key<'a> {
    pub kind: Kind<'a>,
    pub name: &'a str,
}

/// A line without its label.
#[derive(Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: Cow<'a, str>,
}

#[derive(Debug, Default)]
pub struct Symbol<'a> {
    pub lines: Vec<Line<'a>>,
    /// A function's head, on one line.
    pub signature: String,
    pub supported: Supported,
}

#[derive(Default)]
pub struct Symbols<'a> {
    pub named: Map<Key<'a>, Symbol<'a>>,
    /// Includes, guards and hand-written text.
    pub rest: Vec<Line<'a>>,
    /// The lines that no label has claimed yet.
    pending: Vec<Line<'a>>,
    /// The symbol that the next `end` closes.
    open: Option<Key<'a>>,
}

impl<'a> Symbols<'a> {
    /// The labels may have been edited too, so they may come in any order.
    pub fn read(text: &'a str, labels: &Reader<'_>) -> Self {
        let mut symbols = Self::default();
        let mut statement = "";
        for (number, line) in (1..).zip(text.lines()) {
            let (code, label, after) = labels.split(line).unwrap_or((line, None, ""));
            if !symbols.pending.last().is_some_and(is_continued) {
                statement = code;
            }
            // The last enumerator gains a comma when another follows it.
            let code =
                if label == Some(Label::Constant) { code.trim_end_matches(',') } else { code };
            let text = if after.is_empty() { code.into() } else { format!("{code}{after}").into() };
            symbols.pending.push(Line { number, text });
            if let Some(label) = label {
                symbols.follow(label, statement);
            }
        }
        symbols.close(symbols.pending.len());
        symbols
    }

    /// `statement` is the line on which the labelled one starts, if backslashes continue it.
    fn follow(&mut self, label: Label<'a>, statement: &'a str) {
        let last = self.pending.len() - 1;
        match label {
            Label::Function { name, lines, supported } => {
                let (key, signature) = self.function(name, lines);
                self.begin(key);
                self.named.insert(key, Symbol { lines: Vec::new(), signature, supported });
            }
            Label::Prototype { name, lines } => {
                let (key, signature) = self.function(name, lines);
                self.claim(key, self.pending.len().saturating_sub(lines).min(last)).signature =
                    signature;
            }
            Label::Helper(name) => self.begin(Key { kind: Kind::Helper, name }),
            Label::End => self.close(self.pending.len()),
            Label::Type(name) => {
                self.begin(Key { kind: Kind::Type, name });
                self.close(self.pending.len());
            }
            Label::Arm { name, supported } => {
                let converter = self.open.map_or("", |key| key.name);
                let symbol = self.claim(Key { kind: Kind::Conversion { converter }, name }, last);
                // Several of HIP's enumerators may become one of CUDA's.
                symbol.supported = symbol.supported.or(&supported);
            }
            Label::Constant => {
                let name = identifier(statement.trim_start_matches("#define").trim_start());
                let above = self.pending[..last].iter().rev().take_while(|line| is_continued(line));
                self.claim(Key { kind: Kind::Constant, name }, last - above.count());
            }
        }
    }

    /// The key and the signature of the function whose head is the last `lines` lines.
    fn function(&self, name: &'a str, lines: usize) -> (Key<'a>, String) {
        let key = |overload| Key { kind: Kind::Function { overload }, name };
        let earlier = (0..).take_while(|&overload| self.named.contains_key(&key(overload))).count();
        let head = &self.pending[self.pending.len().saturating_sub(lines)..];
        (key(earlier), head.iter().map(|line| line.text.trim()).join(" "))
    }

    fn top_of_paragraph(&self) -> usize {
        let above = &self.pending[..self.pending.len() - 1];
        above.iter().rposition(|line| line.text.is_empty()).map_or(0, |blank| blank + 1)
    }

    fn begin(&mut self, key: Key<'a>) {
        self.close(self.top_of_paragraph());
        self.open = Some(key);
    }

    /// Gives the first `count` pending lines to the open symbol, or to none.
    fn close(&mut self, count: usize) {
        let lines = match self.open.take() {
            Some(key) => &mut self.named.entry(key).or_default().lines,
            None => &mut self.rest,
        };
        lines.extend(self.pending.drain(..count));
    }

    /// Gives a symbol the pending lines from `start` on.
    fn claim(&mut self, key: Key<'a>, start: usize) -> &mut Symbol<'a> {
        let symbol = self.named.entry(key).or_default();
        symbol.lines.extend(self.pending.drain(start..));
        symbol
    }
}

fn is_continued(line: &Line<'_>) -> bool {
    line.text.ends_with('\\')
}
