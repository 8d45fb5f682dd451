//! Builds the headers under test into one program with a recording stand-in for HIP.

use std::path::{Path, PathBuf};
use std::process::Command;

use askama::Template;
use itertools::Itertools;
use smol_str::format_smolstr;

use super::alone::Alone;
use super::layouts::Measure;
use super::protocol::{BUFFER, GARBAGE, MARGIN, MAX_PARAMS, PATIENCE_SECONDS, SLOT};
use super::toolchain::{Toolchain, cc, cxx, diagnostics};
use crate::base::diag::{Error, Result, bail};
use crate::model::rules::Side;
use crate::model::{Declarations, Function, Name, Ty};
use crate::shim::surface::{Constant, Surface};

#[derive(Template)]
#[template(path = "verify/stand_in.cpp")]
struct StandIn<'a> {
    sides: &'a [&'a Side],
    functions: Vec<Recorder>,
}

struct Recorder {
    declaration: String,
    sizes: Vec<u64>,
    result_pointer: Option<String>,
}

#[derive(Template)]
#[template(path = "verify/driver.cpp")]
struct Driver<'a> {
    surface: &'a Surface<'a>,
    measures: &'a [Measure<'a>],
}

impl Driver<'_> {
    fn is_numbered(&self, ty: Option<Ty<'_>>) -> bool {
        ty.is_some_and(|ty| self.surface.library.rules.numbered(ty).is_some())
    }

    fn source(&self) -> Option<&Path> {
        self.surface.output?.source.as_deref()
    }
}

#[derive(Template)]
#[template(path = "verify/includes.c")]
struct Includes<'a> {
    surface: &'a Surface<'a>,
}

pub struct Builder<'a> {
    pub toolchain: &'a Toolchain,
    pub scratch: &'a Path,
    pub rocm_include: &'a Path,
    pub surface: &'a Surface<'a>,
    pub measures: &'a [Measure<'a>],
    /// The HIP library, then those it needs.
    pub sides: &'a [&'a Side],
    pub hip_functions: &'a [(&'a Name, &'a Function, &'a Declarations)],
}

impl Builder<'_> {
    /// The program; or, if the headers under test do not compile, what the compiler said.
    pub fn build(&self) -> Result<Result<PathBuf, String>> {
        let (driver, (stand_in, as_c)) =
            rayon::join(|| self.driver(), || (self.stand_in(), self.check_as_c()));
        stand_in?;
        if let Some(errors) = driver?.or(as_c?) {
            return Ok(Err(errors));
        }
        let program = self.scratch.join("program");
        let mut link = cxx();
        link.args(self.toolchain.sanitizers).arg("-o").arg(&program);
        link.args(["driver.cpp.o", "stand_in.cpp.o"].map(|object| self.scratch.join(object)));
        Ok(diagnostics(&mut link)?.map_or(Ok(program), Err))
    }

    fn compile(
        &self,
        mut compiler: Command,
        name: &str,
        source: &impl Template,
    ) -> Result<Option<String>> {
        let path = self.scratch.join(name);
        std::fs::write(&path, source.render()?).map_err(Error::io("write", &path))?;
        compiler.arg("-isystem").arg(self.rocm_include).arg("-c").arg(&path);
        diagnostics(compiler.arg("-o").arg(self.scratch.join(format!("{name}.o"))))
    }

    fn for_shims(&self, mut compiler: Command) -> Command {
        let output = self.surface.output;
        let files = self.surface.files.iter().chain(output.and_then(|it| it.source.as_ref()));
        for dir in files.filter_map(|file| file.parent()).unique() {
            compiler.arg("-I").arg(std::path::absolute(dir.join(".")).unwrap_or_default());
        }
        if let Some(output) = output {
            let rocm = self.rocm_include.to_string_lossy();
            compiler
                .args(output.compile_flags.iter().map(|flag| flag.replace("$ROCM_INCLUDE", &rocm)));
            compiler.current_dir(Path::new(".").join(&output.base));
        }
        compiler
    }

    fn driver(&self) -> Result<Option<String>> {
        let mut compiler = self.for_shims(cxx());
        compiler.args(["-std=c++14", "-w"]).args(self.toolchain.sanitizers);
        self.compile(
            compiler,
            "driver.cpp",
            &Driver { surface: self.surface, measures: self.measures },
        )
    }

    fn check_as_c(&self) -> Result<Option<String>> {
        if self.surface.output.is_some_and(|output| output.cxx_only) {
            return Ok(None);
        }
        let compiler = || {
            let mut compiler = self.for_shims(cc());
            compiler.args([
                "-std=c11",
                "-Werror=implicit-function-declaration",
                "-Werror=incompatible-pointer-types",
            ]);
            compiler
        };
        for alone in Alone::all(self.surface) {
            if let Some(errors) = self.compile(compiler(), "alone.c", &alone)? {
                return Ok(Some(format!("with only {} included:\n{errors}", alone.file)));
            }
        }
        self.compile(compiler(), "includes.c", &Includes { surface: self.surface })
    }

    fn stand_in(&self) -> Result<()> {
        let functions =
            self.hip_functions.iter().map(|(name, function, all)| recorder(name, function, all));
        let mut compiler = cxx();
        compiler.args(["-std=c++17", "-w"]);
        let source = StandIn { sides: self.sides, functions: functions.collect() };
        if let Some(errors) = self.compile(compiler, "stand_in.cpp", &source)? {
            bail!(
                DamagedHeaders,
                "the headers in {} do not compile:\n{errors}",
                self.rocm_include.display()
            );
        }
        Ok(())
    }
}

fn recorder(name: &str, function: &Function, all: &Declarations) -> Recorder {
    let mut renamed = function.clone();
    for (position, param) in renamed.params.iter_mut().enumerate() {
        param.name = format_smolstr!("a{position}");
    }
    let size =
        |ty: &crate::model::Type| all.size_of(ty.ty().decayed().ty()).unwrap_or(0).min(SLOT as u64);
    let returns_value = function.returns.ty().as_str() != "void";
    Recorder {
        declaration: renamed.declare(name),
        sizes: function.params.iter().map(|param| size(&param.ty)).collect(),
        result_pointer: returns_value.then(|| function.returns.pointer().ty().declare("")),
    }
}
