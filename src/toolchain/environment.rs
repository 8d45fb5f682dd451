//! What environment variables choose.

use std::path::Path;

use itertools::Itertools;

use super::toolkit::{Rocm, Toolkit};
use super::words::{self, strings};
use crate::base::diag::{Error, Result, bail};
use crate::base::environment::variable;

/// The kernel driver of AMD's GPUs makes this.
const GPU_DEVICE: &str = "/dev/kfd";

pub fn arguments(name: &str) -> Result<Vec<String>> {
    words::arguments(&variable(name).unwrap_or_default()).map_err(Error::within(name))
}

/// The toolkit whose `bin/nvcc` made this call.
pub fn own_toolkit() -> Result<Option<Toolkit>> {
    variable("HIPSHIM_TOOLKIT").map(|dir| Toolkit::open(Path::new(&dir))).transpose()
}

pub fn compiler(rocm: &Rocm) -> String {
    variable("HIPSHIM_COMPILER").or_else(|| rocm.compiler()).unwrap_or("clang++".into())
}

pub fn chosen_cuda_arch() -> Result<Option<u32>> {
    let Some(text) = variable("HIPSHIM_CUDA_ARCH") else {
        return Ok(None);
    };
    match text.parse() {
        Ok(number @ 200..) if number % 10 == 0 => Ok(Some(number)),
        _ => bail!(
            Environment,
            "HIPSHIM_CUDA_ARCH is `{text}`",
            help = "give a value of __CUDA_ARCH__, such as 700"
        ),
    }
}

/// At least one. clang's own default is an old GPU, for which nobody means to build.
pub fn gpus() -> Result<Vec<String>> {
    let text = variable("HIPSHIM_ARCH").unwrap_or_default();
    let names = text.split([',', ';', ' ']).filter(|name| !name.is_empty()).unique().collect_vec();
    if let Some(name) = names.iter().find(|name| !name.starts_with("gfx") && **name != "native") {
        bail!(
            Environment,
            "HIPSHIM_ARCH has `{name}`",
            help = "give AMD's names, such as gfx90a or gfx1100"
        );
    }
    if !names.is_empty() {
        Ok(names.into_iter().map(String::from).collect())
    } else if Path::new(GPU_DEVICE).exists() {
        Ok(strings!["native"])
    } else {
        bail!(
            Environment,
            "this machine has no AMD GPU",
            help = "set HIPSHIM_ARCH to the one to build for, such as gfx1100"
        )
    }
}

/// ccache sets this for the compilers that it runs.
pub fn is_under_ccache() -> bool {
    variable("CCACHE_DISABLE").is_some()
}
