//! Every option of nvcc: long name, short name, value and effect.

use super::options::Effect::{self, *};
use super::options::Takes::{self, *};
use super::options::{Phase, Spec};

const BOOLEAN: Takes = OneOf(&["true", "false"]);
const STANDARDS: Takes = OneOf(&["c++03", "c++11", "c++14", "c++17", "c++20", "c++23"]);
const EXTENDED_LAMBDA: Effect = Cuda(&["-D__CUDACC_EXTENDED_LAMBDA__"]);
const NVIDIA_FORMAT: &str = "only NVIDIA's tools read what it writes";
const OTHER_HOST: &str = "it is for hosts other than 64-bit Linux";

const fn option(long: &'static str, short: &'static str, takes: Takes, effect: Effect) -> Spec {
    Spec { long, short, takes, effect }
}

#[rustfmt::skip]
pub const HONOURED: &[Spec] = &[
    option("generate-dependencies", "M", Nothing, Stop(Phase::Dependencies)),
    option("generate-nonsystem-dependencies", "MM", Nothing, Stop(Phase::Dependencies)),
    option("preprocess", "E", Nothing, Stop(Phase::Preprocess)),
    option("ptx", "ptx", Nothing, Stop(Phase::Assembly)),
    option("cubin", "cubin", Nothing, Stop(Phase::CodeObject)),
    option("fatbin", "fatbin", Nothing, Stop(Phase::Bundle)),
    option("compile", "c", Nothing, Stop(Phase::Object)),
    option("device-c", "dc", Nothing, DeviceObject(true)),
    option("device-w", "dw", Nothing, DeviceObject(false)),
    option("device-link", "dlink", Nothing, Stop(Phase::DeviceLink)),
    option("lib", "lib", Nothing, Stop(Phase::Archive)),
    option("run", "run", Nothing, Stop(Phase::Run)),
    option("link", "link", Nothing, Stop(Phase::Link)),
    option("generate-dependencies-with-compile", "MD", Nothing, Setting),
    option("generate-nonsystem-dependencies-with-compile", "MMD", Nothing, Setting),
    option("dependency-output", "MF", Text, Setting),
    option("dependency-target-name", "MT", Text, Setting),
    option("generate-dependency-targets", "MP", Nothing, Setting),
    option("output-file", "o", Text, Setting),
    option("output-directory", "odir", Text, Setting),
    option("x", "x", OneOf(&["c", "c++", "cu"]), Setting),
    option("gpu-architecture", "arch", Architectures, Setting),
    option("generate-code", "gencode", Architectures, GeneratedCode),
    option("std", "std", STANDARDS, Setting),
    option("optimize", "O", Number, Setting),
    option("debug", "g", Nothing, Setting),
    option("device-debug", "G", Nothing, Setting),
    option("dopt", "dopt", OneOf(&["on"]), Setting),
    option("generate-line-info", "lineinfo", Nothing, Setting),
    option("profile", "pg", Nothing, Setting),
    option("shared", "shared", Nothing, Setting),
    option("host-relocatable-link", "r", Nothing, Setting),
    option("cudart", "cudart", OneOf(&["none", "shared", "static", "hybrid"]), Setting),
    option("archiver-binary", "arbin", Text, Setting),
    option("relocatable-device-code", "rdc", BOOLEAN, Setting),
    option("no-device-link", "nodlink", Nothing, Setting),
    option("use_fast_math", "use_fast_math", Nothing, Setting),
    option("ftz", "ftz", BOOLEAN, Setting),
    option("prec-div", "prec-div", BOOLEAN, Setting),
    option("prec-sqrt", "prec-sqrt", BOOLEAN, Setting),
    option("fmad", "fmad", BOOLEAN, Setting),
    option("default-stream", "default-stream", OneOf(&["legacy", "null", "per-thread"]), Setting),
    option("forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", Nothing, Setting),
    option("forward-unknown-to-host-linker", "forward-unknown-to-host-linker", Nothing, Setting),
    option("forward-unknown-opts", "forward-unknown-opts", Nothing, Setting),
    option("dryrun", "dryrun", Nothing, Setting),
    option("verbose", "v", Nothing, Setting),
    option("version", "V", Nothing, Setting),
    option("help", "h", Nothing, Setting),
    option("list-gpu-arch", "arch-ls", Nothing, Setting),
    option("list-gpu-code", "code-ls", Nothing, Setting),
    option("define-macro", "D", Text, Macros("-D")),
    option("undefine-macro", "U", Text, Macros("-U")),
    option("include-path", "I", Text, Paths("-I")),
    option("system-include", "isystem", Text, Paths("-isystem")),
    option("pre-include", "include", Text, Paths("-include")),
    option("library", "l", Text, Libraries),
    option("library-path", "L", Text, LibraryDirs),
    option("compiler-options", "Xcompiler", Text, CompilerArguments),
    option("linker-options", "Xlinker", Text, LinkerArguments),
    option("ptxas-options", "Xptxas", Text, PtxasArguments),
    option("run-args", "run-args", Text, RunArguments),
    option("options-file", "optf", Text, OptionsFile),
    option("Werror", "Werror", Text, WarningsAsErrors),
    option("disable-warnings", "w", Nothing, Compile(&["-w"])),
    option("Wreorder", "Wreorder", Nothing, Cuda(&["-Wreorder"])),
    option("Wno-deprecated-declarations", "Wno-deprecated-declarations", Nothing, Compile(&["-Wno-deprecated-declarations"])),
    option("no-exceptions", "noeh", Nothing, Compile(&["-fno-exceptions"])),
    option("ftemplate-depth", "ftemplate-depth", Number, Joined("-ftemplate-depth=")),
    option("ftemplate-backtrace-limit", "ftemplate-backtrace-limit", Number, Joined("-ftemplate-backtrace-limit=")),
    option("expt-relaxed-constexpr", "expt-relaxed-constexpr", Nothing, Cuda(&["-D__CUDACC_RELAXED_CONSTEXPR__"])),
    option("extended-lambda", "extended-lambda", Nothing, EXTENDED_LAMBDA),
    option("expt-extended-lambda", "expt-extended-lambda", Nothing, EXTENDED_LAMBDA),
    option("resource-usage", "res-usage", Nothing, Cuda(&["-Rpass-analysis=kernel-resource-usage"])),
];

/// None can change what a program computes. docs/nvcc.md lists them all.
#[rustfmt::skip]
pub const DROPPED: &[Spec] = &[
    option("gpu-code", "code", Architectures, Dropped),
    option("compiler-bindir", "ccbin", Text, Dropped),
    option("allow-unsupported-compiler", "allow-unsupported-compiler", Nothing, Dropped),
    option("machine", "m", OneOf(&["64"]), Dropped),
    option("m64", "m64", Nothing, Dropped),
    option("nvlink-options", "Xnvlink", Text, Dropped),
    option("archive-options", "Xarchive", Text, Dropped),
    option("fatbin-options", "Xfatbin", Text, Dropped),
    option("cudafe-options", "Xcudafe", Text, Dropped),
    option("cicc-options", "Xcicc", Text, Dropped),
    option("maxrregcount", "maxrregcount", Number, Dropped),
    option("entries", "e", Text, Dropped),
    option("cudadevrt", "cudadevrt", Text, Dropped),
    option("libdevice-directory", "ldir", Text, Dropped),
    option("target-directory", "target-dir", Text, Dropped),
    option("dont-use-profile", "noprof", Nothing, Dropped),
    option("use-local-env", "use-local-env", Nothing, Dropped),
    option("threads", "t", Number, Dropped),
    option("split-compile", "split-compile", Number, Dropped),
    option("split-compile-extended", "split-compile-extended", Number, Dropped),
    option("keep", "keep", Nothing, Dropped),
    option("keep-dir", "keep-dir", Text, Dropped),
    option("save-temps", "save-temps", Nothing, Dropped),
    option("objdir-as-tempdir", "objtemp", Nothing, Dropped),
    option("time", "time", Text, Dropped),
    option("dlink-time-opt", "dlto", Nothing, Dropped),
    option("lto", "lto", Nothing, Dropped),
    option("gen-opt-lto", "gen-opt-lto", Nothing, Dropped),
    option("Ofast-compile", "Ofc", Text, Dropped),
    option("optimization-info", "opt-info", Text, Dropped),
    option("extra-device-vectorization", "extra-device-vectorization", Nothing, Dropped),
    option("extensible-whole-program", "ewp", Nothing, Dropped),
    option("jump-table-density", "jtd", Number, Dropped),
    option("restrict", "restrict", Nothing, Dropped),
    option("keep-device-functions", "keep-device-functions", Nothing, Dropped),
    option("source-in-ptx", "src-in-ptx", Nothing, Dropped),
    option("no-compress", "no-compress", Nothing, Dropped),
    option("compress-mode", "compress-mode", Text, Dropped),
    option("static-global-template-stub", "static-global-template-stub", BOOLEAN, Dropped),
    option("device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility", BOOLEAN, Dropped),
    option("frandom-seed", "frandom-seed", Text, Dropped),
    option("no-host-device-initializer-list", "nohdinitlist", Nothing, Dropped),
    option("no-host-device-move-forward", "nohdmoveforward", Nothing, Dropped),
    option("Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", Nothing, Dropped),
    option("Wdefault-stream-launch", "Wdefault-stream-launch", Nothing, Dropped),
    option("Wmissing-launch-bounds", "Wmissing-launch-bounds", Nothing, Dropped),
    option("Wext-lambda-captures-this", "Wext-lambda-captures-this", Nothing, Dropped),
    option("display-error-number", "err-no", Nothing, Dropped),
    option("no-display-error-number", "no-err-no", Nothing, Dropped),
    option("diag-error", "diag-error", Text, Dropped),
    option("diag-suppress", "diag-suppress", Text, Dropped),
    option("diag-warn", "diag-warn", Text, Dropped),
    option("brief-diagnostics", "brief-diag", BOOLEAN, Dropped),
];

#[rustfmt::skip]
pub const REFUSED: &[Spec] = &[
    option("cuda", "cuda", Nothing, Refused(NVIDIA_FORMAT)),
    option("optix-ir", "optix-ir", Nothing, Refused(NVIDIA_FORMAT)),
    option("ltoir", "ltoir", Nothing, Refused(NVIDIA_FORMAT)),
    option("compile-as-tools-patch", "astoolspatch", Nothing, Refused(NVIDIA_FORMAT)),
    option("host-linker-script", "hls", Text, Refused(NVIDIA_FORMAT)),
    option("augment-host-linker-script", "aug-hls", Nothing, Refused(NVIDIA_FORMAT)),
    option("fdevice-syntax-only", "fdevice-syntax-only", Nothing, Refused("use `-Xcompiler -fsyntax-only`")),
    option("clean-targets", "clean", Nothing, Refused("no intermediate files are kept, so there are none to remove")),
    option("no-align-double", "no-align-double", Nothing, Refused(OTHER_HOST)),
    option("qpp-config", "qpp-config", Text, Refused(OTHER_HOST)),
    option("input-drive-prefix", "idp", Text, Refused(OTHER_HOST)),
    option("dependency-drive-prefix", "ddp", Text, Refused(OTHER_HOST)),
    option("drive-prefix", "dp", Text, Refused(OTHER_HOST)),
];

pub fn all() -> impl Iterator<Item = &'static Spec> {
    HONOURED.iter().chain(DROPPED).chain(REFUSED)
}

/// The option that `argument` starts with, and the value that it holds.
pub fn find(argument: &str) -> Option<(&'static Spec, Option<&str>)> {
    let (name, value) = argument.split_once('=').map_or((argument, None), |it| (it.0, Some(it.1)));
    if let Some(long) = name.strip_prefix("--") {
        return Some((all().find(|spec| spec.long == long)?, value));
    }
    if let Some(spec) = all().find(|spec| Some(spec.short) == name.strip_prefix('-')) {
        return Some((spec, value));
    }
    let (letter, value) = argument.strip_prefix('-')?.split_at_checked(1)?;
    let spec = all().find(|spec| spec.short == letter)?;
    let joins = matches!(spec.effect, Macros(_) | Paths(_) | Libraries | LibraryDirs)
        || spec.takes == Takes::Number && spec.accepts(value);
    joins.then_some((spec, Some(value)))
}
