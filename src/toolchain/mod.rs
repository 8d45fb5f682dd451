//! Stands in for nvcc, and for the rest of a CUDA installation.

mod architecture;
mod ccache;
mod compile;
mod dependencies;
mod environment;
mod includes;
mod link;
mod options;
mod outputs;
mod ptxas;
mod relocatable;
mod request;
mod run;
mod steps;
mod table;
mod toolkit;
mod warnings;
mod words;

use std::ffi::OsString;

use askama::Template;
use itertools::Itertools;

pub use toolkit::{Choice, Flags, Toolkit};

use crate::base::diag::{Result, error};
use crate::model::Version;
use options::Spec;
use request::Request;
use run::{Runner, Scratch};
use words::shell_line;

/// What `--list-gpu-arch` offers. Any architecture is accepted.
const LISTED_ARCHITECTURES: [u32; 12] = [50, 52, 60, 61, 70, 75, 80, 86, 89, 90, 100, 120];

/// One call of nvcc.
pub struct Driver(Request);

/// What every command of a call is made from.
struct Context<'a> {
    request: &'a Request,
    toolkit: &'a Toolkit,
    compiler: String,
    cuda_arch: u32,
    scratch: &'a Scratch,
}

#[derive(Template)]
#[template(path = "nvcc/version.txt")]
struct VersionText {
    cuda: Version,
}

#[derive(Template)]
#[template(path = "nvcc/help.txt")]
struct Help<'a> {
    sections: [(&'a str, &'a [Spec]); 3],
}

#[derive(Template)]
#[template(path = "nvcc/preamble.txt")]
struct Preamble<'a> {
    root: &'a str,
    includes: String,
    libraries: String,
    cuda_arch: u32,
}

impl Driver {
    /// Reads nvcc's arguments, with those in `NVCC_PREPEND_FLAGS` and `NVCC_APPEND_FLAGS`.
    pub fn new(arguments: impl IntoIterator<Item = OsString>) -> Result<Self> {
        let mut all = environment::arguments("NVCC_PREPEND_FLAGS")?;
        for argument in arguments {
            let refuse = |it: OsString| error!(Usage, "`{}` is not UTF-8", it.display());
            all.push(argument.into_string().map_err(refuse)?);
        }
        all.extend(environment::arguments("NVCC_APPEND_FLAGS")?);
        Request::parse(all).map(Self)
    }

    /// The text to print, if the call is a question such as `--version`. These need no ROCm.
    pub fn answer(&self) -> Result<Option<String>> {
        let list = |kind| LISTED_ARCHITECTURES.iter().map(|it| format!("{kind}_{it}")).join("\n");
        Ok(Some(if self.0.has("help") {
            let sections = [
                ("Honoured", table::HONOURED),
                ("Dropped", table::DROPPED),
                ("Refused", table::REFUSED),
            ];
            Help { sections }.render()?
        } else if self.0.has("version") {
            let cuda = match environment::own_toolkit()? {
                Some(toolkit) => toolkit.cuda,
                None => Choice::or_environment(None, None).presented_cuda()?,
            };
            VersionText { cuda }.render()?
        } else if self.0.has("list-gpu-code") {
            list("sm")
        } else if self.0.has("list-gpu-arch") {
            list("compute")
        } else {
            return Ok(None);
        }))
    }

    /// Builds, and returns the exit code. One command for host code replaces this process.
    /// `log` gets warnings, and the lines of `--verbose` and `--dryrun`.
    pub fn run(&self, log: impl Fn(&str)) -> Result<u8> {
        let request = &self.0;
        let toolkit = &match environment::own_toolkit()? {
            Some(toolkit) => toolkit.or_cached()?,
            None => Toolkit::cached(&Choice::or_environment(None, None))?,
        };
        let is_verbose = request.has("verbose") || request.has("dryrun");
        let cuda_arch = architecture::cuda_arch(request.architectures(), toolkit.cuda)?;
        if is_verbose {
            // CMake reads this even from a call that then fails.
            log(&preamble(toolkit, cuda_arch)?);
        }
        let scratch = Scratch::default();
        let compiler = environment::compiler(&toolkit.rocm);
        let steps =
            steps::plan(&Context { request, toolkit, compiler, cuda_arch, scratch: &scratch })?;
        if let Some(warning) = warnings::of(request) {
            log(&format!("warning: {warning} [{}]", warning.code()));
        }
        let mut runner = Runner::new(steps.len() == 1 && scratch.is_unused());
        for step in &steps {
            if is_verbose {
                log(&format!("#$ {step}"));
            }
            if !request.has("dryrun") {
                let code = runner.run(step)?;
                if code != 0 {
                    let advice = architecture::advice_on(&runner.messages, cuda_arch);
                    advice.iter().for_each(|advice| log(advice));
                    return Ok(code);
                }
            }
        }
        Ok(0)
    }
}

fn preamble(toolkit: &Toolkit, cuda_arch: u32) -> Result<String> {
    let preamble = Preamble {
        root: &toolkit.root,
        includes: format!("\"-I{}\"", toolkit.include_dir()),
        libraries: shell_line(link::search_dirs(toolkit)),
        cuda_arch,
    };
    Ok(preamble.render()?)
}
