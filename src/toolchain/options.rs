//! nvcc's options, and what each means here. A static table, as every compile reads it.

use super::architecture::Architecture;

/// Where a run stops. Of several, the earliest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Dependencies,
    Preprocess,
    Assembly,
    CodeObject,
    Bundle,
    Object,
    DeviceLink,
    Archive,
    Run,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Stop(Phase),
    /// An object file, with relocatable device code or without.
    DeviceObject(bool),
    /// Read later by the option's long name. The last value counts.
    Setting,
    /// Arguments for every compile.
    Compile(&'static [&'static str]),
    /// Arguments for CUDA source only.
    Cuda(&'static [&'static str]),
    /// One argument for every compile: this, then the value.
    Joined(&'static str),
    Macros(&'static str),
    Paths(&'static str),
    Libraries,
    LibraryDirs,
    CompilerArguments,
    LinkerArguments,
    PtxasArguments,
    RunArguments,
    WarningsAsErrors,
    OptionsFile,
    GeneratedCode,
    Dropped,
    Refused(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Text,
    Number,
    OneOf(&'static [&'static str]),
    /// NVIDIA's architectures, alone or as `arch=...,code=...`.
    Architectures,
}

/// The names go without their dashes.
#[derive(Debug)]
pub struct Spec {
    pub long: &'static str,
    pub short: &'static str,
    pub takes: Takes,
    pub effect: Effect,
}

impl Spec {
    pub fn spellings(&self) -> [String; 2] {
        [format!("--{}", self.long), format!("-{}", self.short)]
    }

    pub fn accepts(&self, value: &str) -> bool {
        match self.takes {
            Takes::Nothing => false,
            Takes::Text => true,
            Takes::Number => value.parse::<u32>().is_ok(),
            Takes::OneOf(choices) => choices.contains(&value),
            Takes::Architectures => Architecture::all_in(value).all(|word| word.is_some()),
        }
    }
}
