//! A generated header as lines to edit, and which of them one ROCm compiles.

use crate::support::{Build, Compiler, Language, Rocm, c_source, read, run, shim, without_labels};
use regex::Regex;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

pub struct Header {
    pub lines: Vec<String>,
    active: BTreeSet<usize>,
}

/// A function that is a plain forward on this ROCm, and that no other function calls.
#[derive(Clone)]
pub struct Forward {
    pub name: String,
    pub lines: Range<usize>,
    /// Each parameter's type and name.
    pub params: Vec<(String, String)>,
    pub callee: String,
    /// The lines of the statement that calls HIP.
    pub call: Range<usize>,
}

static CALL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"Status\((hip\w+)\(").unwrap());
static PARAM: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([\w *]+?)(\w+)((?:\[\])?)[,)]").unwrap());

impl Header {
    pub fn read(file: &str, rocm: &Rocm) -> Self {
        let build = Build::new(Compiler::Gcc, Language::C11).with_shim(rocm).arg("-E");
        let expanded = run(&mut build.command(&c_source("compile/shims.c")));
        let (mut active, mut next) = (BTreeSet::new(), None);
        for line in expanded.succeeds().stdout.lines() {
            if let Some((number, rest)) = line.strip_prefix("# ").and_then(|it| it.split_once(' '))
            {
                next = rest
                    .contains(&format!("/{file}\""))
                    .then(|| number.parse::<usize>().unwrap() - 1);
            } else if let Some(number) = &mut next {
                active.extend((!line.trim().is_empty()).then_some(*number));
                *number += 1;
            }
        }
        let text = without_labels(&read(shim().join(file)));
        Self { lines: text.lines().map(String::from).collect(), active }
    }

    /// The compiled lines in `range` that hold `text`.
    pub fn find(&self, range: &Range<usize>, text: &str) -> Vec<usize> {
        self.active
            .range(range.clone())
            .copied()
            .filter(|&it| self.lines[it].contains(text))
            .collect()
    }

    /// From line `start` to the first that ends with `end`.
    pub fn through(&self, start: usize, end: &str) -> Range<usize> {
        start..(start..).find(|&it| self.lines[it].ends_with(end)).unwrap() + 1
    }

    pub fn definition(&self, start: usize) -> Range<usize> {
        start..(start..).find(|&it| self.lines[it] == "}").unwrap() + 1
    }

    pub fn text(&self, range: &Range<usize>) -> String {
        self.lines[range.clone()].iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
    }

    pub fn replace(&mut self, range: &Range<usize>, text: String) {
        self.lines[range.clone()].fill(String::new());
        self.lines[range.start] = text;
    }

    pub fn forwards(&self) -> Vec<Forward> {
        let whole = self.lines.join("\n");
        let forward = |start: usize| {
            let (lines, head) = (self.definition(start), self.text(&self.through(start, "{")));
            let (name, params) = head.rsplit_once('(')?;
            let name = name.rsplit(' ').next()?;
            let call = self.through(*self.find(&lines, "Status(hip").first()?, ";");
            let is_adapter = self.text(&lines).contains("/*");
            (!is_adapter && whole.matches(&format!(" {name}(")).count() == 1).then(|| Forward {
                name: name.into(),
                params: PARAM
                    .captures_iter(params)
                    .map(|it| (format!("{}{}", it[1].trim(), &it[3]), it[2].into()))
                    .collect(),
                callee: CALL.captures(&self.text(&call)).unwrap()[1].into(),
                lines,
                call,
            })
        };
        self.find(&(0..self.lines.len()), "static inline cu")
            .into_iter()
            .filter_map(forward)
            .collect()
    }
}
