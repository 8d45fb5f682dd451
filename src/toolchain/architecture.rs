//! The compute capability that a build presents, as a value of `__CUDA_ARCH__`.

use super::environment;
use crate::base::diag::Result;
use crate::model::Version;
use crate::shim::render::default_cuda_arch;

/// Below this, programs do without halves and atomics that every AMD GPU has.
const LOWEST_PREFERRED: u32 = 600;

/// What `-arch` or `-gencode` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    Numbered(u32),
    /// `native`, `all` or `all-major`.
    Any,
}

impl Architecture {
    /// Each one in `value`, and `None` for a word that is no architecture.
    pub fn all_in(value: &str) -> impl Iterator<Item = Option<Self>> {
        words(value).filter(|word| !["arch", "code"].contains(word)).map(Self::named)
    }

    /// The one that source is compiled for. Those after `code` are only assembled from it.
    pub fn compiled_in(value: &str) -> Option<Self> {
        let after_arch = words(value).skip_while(|word| *word != "arch").nth(1);
        Self::named(after_arch.or_else(|| words(value).next())?)
    }

    fn named(word: &str) -> Option<Self> {
        if ["native", "all", "all-major"].contains(&word) {
            return Some(Self::Any);
        }
        let number = ["sm_", "compute_", "lto_"].iter().find_map(|kind| word.strip_prefix(kind))?;
        number.trim_end_matches(['a', 'f']).parse::<u32>().ok()?.checked_mul(10).map(Self::Numbered)
    }
}

fn words(value: &str) -> impl Iterator<Item = &str> {
    value.split([',', '=', '[', ']', '"', '\\', ' ']).filter(|word| !word.is_empty())
}

pub fn cuda_arch(asked: impl Iterator<Item = Architecture> + Clone, cuda: Version) -> Result<u32> {
    Ok(environment::chosen_cuda_arch()?.unwrap_or_else(|| choose(asked, default_cuda_arch(&cuda))))
}

/// The lowest is the least likely to turn on inline PTX.
fn choose(asked: impl Iterator<Item = Architecture> + Clone, default: u32) -> u32 {
    let numbers = asked.map(|architecture| match architecture {
        Architecture::Numbered(number) => number,
        Architecture::Any => default,
    });
    let preferred = numbers.clone().filter(|&number| number >= LOWEST_PREFERRED).min();
    preferred.or(numbers.max()).unwrap_or(default)
}

/// What to say after a failed compile, if the compiler's `messages` are about inline assembly or
/// about the headers for NVIDIA's newer GPUs.
pub fn advice_on(messages: &str, cuda_arch: u32) -> Option<String> {
    const ASSEMBLY: [&str; 4] = ["<inline asm>", " in asm", "inline assembly", "for constraint"];
    const HEADERS: [&str; 4] = ["'mma.h' file", "'cuda/", "'cuda_pipeline", "'cuda_awbarrier"];
    let mentions = |signs: &[&str]| {
        let mut faults = messages.lines().filter(|line| !line.contains("warning: "));
        faults.any(|line| signs.iter().any(|sign| line.contains(sign)))
    };
    let cause = match (mentions(&ASSEMBLY), mentions(&HEADERS)) {
        (true, _) => "inline PTX does not compile for AMD's GPUs",
        (_, true) => "hipshim has no such header",
        _ => return None,
    };
    let lower = if cuda_arch > LOWEST_PREFERRED { LOWEST_PREFERRED } else { 350 };
    Some(format!(
        "note: {cause}. The source saw __CUDA_ARCH__ as {cuda_arch}; if it has a portable branch \
         for older GPUs, choose that with HIPSHIM_CUDA_ARCH, as in HIPSHIM_CUDA_ARCH={lower}"
    ))
}
