//! Reads compiled functions with binutils.

use super::{Build, run, scratch};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

#[derive(Debug, Default)]
pub struct Function {
    pub instructions: Vec<String>,
    /// The symbols that its relocations name.
    references: BTreeSet<String>,
}

pub struct ObjectCode {
    pub functions: BTreeMap<String, Function>,
    undefined: BTreeSet<String>,
}

impl ObjectCode {
    /// Compiles at `-O2`, which must raise no warning.
    pub fn of(build: Build, source: &Path) -> Self {
        let directory = scratch();
        let object = directory.path().join("code.o");
        // In a section of its own a function has no padding, and every call it makes needs a relocation.
        build.args(["-O2", "-ffunction-sections"]).compile(source, &object).succeeds_silently();
        let tool = |name, flags: &[&str]| {
            run(Command::new(name).args(flags).arg(&object)).succeeds().stdout.clone()
        };
        let undefined = tool("nm", &["--undefined-only", "--just-symbols"]);
        Self {
            functions: parse(&tool("objdump", &["--disassemble", "--reloc", "--no-show-raw-insn"])),
            undefined: undefined.lines().map(String::from).collect(),
        }
    }

    /// The symbols from outside the object that `function` uses, itself or through its helpers.
    pub fn imports_of<'a>(&'a self, function: &'a str) -> BTreeSet<&'a str> {
        let mut reached = BTreeSet::new();
        let mut pending = vec![function];
        while let Some(name) = pending.pop() {
            if reached.insert(name)
                && let Some(function) = self.functions.get(name)
            {
                pending.extend(function.references.iter().map(String::as_str));
            }
        }
        reached.retain(|name| self.undefined.contains(*name));
        reached
    }
}

fn parse(disassembly: &str) -> BTreeMap<String, Function> {
    let mut functions = BTreeMap::<String, Function>::new();
    for section in disassembly.split("Disassembly of section ").skip(1) {
        let (name, body) = section.split_once(':').unwrap();
        let function = functions.entry(function_in(name).into()).or_default();
        for line in body.lines() {
            if let Some((_, relocation)) = line.split_once(": R_") {
                let target = relocation.split(['\t', '+', '-']).nth(1).unwrap();
                function.references.insert(function_in(target).into());
            } else if let Some((_, instruction)) = line.split_once(":\t") {
                function.instructions.push(instruction.into());
            }
        }
    }
    functions
}

fn function_in(section: &str) -> &str {
    section.trim_start_matches(".text.unlikely.").trim_start_matches(".text.")
}
