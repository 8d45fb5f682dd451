//! Compiles C and C++ as a user of the shim would.

use super::sdks::llvm_tool;
use super::{Cuda, Outcome, Rocm, run, scratch, shim};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compiler {
    Gcc,
    Clang,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C11,
    Cxx14,
    Cxx17,
}

impl Compiler {
    pub const ALL: [Self; 2] = [Self::Gcc, Self::Clang];

    fn driver(self, language: Language) -> PathBuf {
        match (self, language) {
            (Self::Gcc, Language::C11) => "gcc".into(),
            (Self::Gcc, _) => "g++".into(),
            (Self::Clang, Language::C11) => llvm_tool("clang"),
            (Self::Clang, _) => llvm_tool("clang++"),
        }
    }
}

impl Language {
    pub const ALL: [Self; 3] = [Self::C11, Self::Cxx14, Self::Cxx17];

    fn flags(self) -> [&'static str; 2] {
        match self {
            Self::C11 => ["-xc", "-std=c11"],
            Self::Cxx14 => ["-xc++", "-std=c++14"],
            Self::Cxx17 => ["-xc++", "-std=c++17"],
        }
    }
}

/// A compiler's command line, less the source file. The compiler never infers the language.
#[derive(Clone)]
pub struct Build {
    driver: PathBuf,
    args: Vec<OsString>,
}

impl Build {
    pub fn new(compiler: Compiler, language: Language) -> Self {
        Self { driver: compiler.driver(language), args: Vec::new() }.args(language.flags())
    }

    /// The builds to run `program` with, in the language that its name gives.
    /// The optimizer exposes aliasing faults, and the sanitizers stray reads and writes.
    pub fn revealing(program: &str, rocm: &Rocm) -> [Self; 2] {
        let language = if program.ends_with(".cpp") { Language::Cxx14 } else { Language::C11 };
        let sanitize = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
        [(Compiler::Gcc, &["-O2"][..]), (Compiler::Clang, &sanitize)]
            .map(|(compiler, flags)| Self::new(compiler, language).with_shim(rocm).args(flags))
    }

    /// The default output on `rocm`, with no warning allowed.
    pub fn with_shim(self, rocm: &Rocm) -> Self {
        self.strict().include(shim()).rocm(rocm)
    }

    pub fn strict(self) -> Self {
        self.args(["-Wall", "-Wextra", "-Wundef", "-Werror"])
    }

    pub fn rocm(self, rocm: &Rocm) -> Self {
        self.arg("-isystem").arg(&rocm.include)
    }

    pub fn cuda(self, cuda: &Cuda) -> Self {
        self.include(&cuda.include)
    }

    pub fn include(self, directory: &Path) -> Self {
        self.arg("-I").arg(directory)
    }

    /// `NAME` or `NAME=VALUE`.
    pub fn define(self, definition: impl AsRef<str>) -> Self {
        self.arg(format!("-D{}", definition.as_ref()))
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub fn command(&self, source: &Path) -> Command {
        let mut command = Command::new(&self.driver);
        command.env("LC_ALL", "C").args(&self.args).arg(source);
        command
    }

    pub fn check_syntax(&self, source: &Path) -> Outcome {
        run(self.command(source).arg("-fsyntax-only"))
    }

    pub fn compile(&self, source: &Path, object: &Path) -> Outcome {
        run(self.command(source).arg("-c").arg("-o").arg(object))
    }

    pub fn shared_library(&self, source: &Path, objects: &[PathBuf], library: &Path) -> Outcome {
        let mut link = self.command(source);
        run(link.args(["-shared", "-fPIC"]).args(inputs(objects)).arg("-o").arg(library))
    }

    /// Builds a program, which must go without a word from the compiler, and runs it.
    #[track_caller]
    pub fn run(&self, source: &Path, objects: &[PathBuf]) -> Outcome {
        let directory = scratch();
        let program = directory.path().join("program");
        let mut link = self.command(source);
        link.args(inputs(objects)).arg("-lm").arg("-o").arg(&program);
        run(&mut link).succeeds_silently();
        run(&mut Command::new(program)).after(&link)
    }
}

/// Files for the linker, which are not in the source's language. clang warns of a `-x` that no file follows.
fn inputs(objects: &[PathBuf]) -> impl Iterator<Item = &OsStr> {
    objects.iter().flat_map(|object| ["-xnone".as_ref(), object.as_os_str()])
}
