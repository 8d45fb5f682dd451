//! What the real CUDA headers declare, as clang reads them. Nothing here comes from hipshim's snapshots.

use super::sdks::PerCuda;
use super::{Build, Compiler, Cuda, Language, c_source, cuda_sets, run};
use std::collections::{BTreeMap, BTreeSet};

pub const LIBRARIES: [&str; 7] =
    ["cusparse", "cublas", "curand", "cufft", "cublaslt", "cusolver", "cudart"];

/// Each function's types, as C spells them: more than one where C++ overloads it.
type Functions = BTreeMap<String, BTreeSet<String>>;

#[derive(Clone, Default)]
pub struct Reference {
    pub c_functions: Functions,
    pub cxx_functions: Functions,
    /// Macros that stand for a function, such as `cublasSgemm` for `cublasSgemm_v2`.
    pub aliases: BTreeMap<String, String>,
    /// Typedefs of pointers, with what they stand for.
    pub pointer_types: BTreeMap<String, String>,
    pub enumerators: BTreeSet<String>,
}

impl Reference {
    pub fn of(cuda: &Cuda) -> &'static Self {
        static READ: PerCuda<Reference> = PerCuda::new();
        READ.get(cuda, || Self::read(cuda))
    }

    /// All releases together. Where they disagree, the newest is right.
    pub fn union() -> Self {
        let mut union = Self::default();
        for release in cuda_sets().iter().map(|cuda| Self::of(cuda).clone()) {
            union.c_functions.extend(release.c_functions);
            union.cxx_functions.extend(release.cxx_functions);
            union.aliases.extend(release.aliases);
            union.pointer_types.extend(release.pointer_types);
            union.enumerators.extend(release.enumerators);
        }
        union
    }

    /// The entries for `reference/signatures.c`.
    pub fn signatures(&self, language: Language) -> Vec<String> {
        let functions = match language {
            Language::C11 => &self.c_functions,
            _ => &self.cxx_functions,
        };
        // One release's macro may be another's function.
        let aliases = self.aliases.iter().filter(|(alias, _)| !functions.contains_key(*alias));
        let aliases = aliases.map(|(alias, target)| (alias, &functions[target]));
        let functions = functions.iter().chain(aliases).flat_map(|(name, overloads)| {
            let overloads = overloads.iter().enumerate();
            overloads.map(move |(i, ty)| format!("FUNCTION({name}_{i}, {name}, {ty})"))
        });
        let types = self.pointer_types.iter().map(|(name, ty)| format!("TYPEDEF({name}, {ty})"));
        functions.chain(types).collect()
    }

    fn read(cuda: &Cuda) -> Self {
        let clang = |language, source, flags: &[&str]| {
            let build = Build::new(Compiler::Clang, language).cuda(cuda).arg("-w").args(flags);
            run(&mut build.command(&c_source(source))).succeeds().stdout.clone()
        };
        let dump = ["-fsyntax-only", "-Xclang", "-ast-dump"];
        // Without the filter, the C++ library's declarations take most of the time.
        let filtered_dump = [&dump[..], &["-Xclang", "-ast-dump-filter=cu"]].concat();
        let c = clang(Language::C11, "reference/libraries.h", &dump);
        let cxx = clang(Language::Cxx14, "reference/libraries.h", &filtered_dump);
        let library_types = clang(Language::C11, "reference/library_types.c", &dump);
        let macros = clang(Language::C11, "reference/libraries.h", &["-E", "-dM"]);

        let c_functions = functions(&c);
        // The runtime's templates have no address to take, so C++ is held to C's signatures there.
        let is_runtime = |name: &String| library_of(name) == Some("cudart");
        let cxx_functions = (functions(&cxx).into_iter().filter(|it| !is_runtime(&it.0)))
            .chain(c_functions.clone().into_iter().filter(|it| is_runtime(&it.0)))
            .collect();
        let enumerators = (declarations(&c, "EnumConstantDecl")
            .filter(|(name, _)| in_a_library(name)))
        .chain(declarations(&library_types, "EnumConstantDecl"));
        Self {
            aliases: (macros.lines())
                .filter_map(|line| line.strip_prefix("#define ")?.split_once(' '))
                .filter(|(_, target)| c_functions.contains_key(*target))
                .map(|(alias, target)| (alias.into(), target.into()))
                .collect(),
            pointer_types: declarations(&c, "TypedefDecl")
                .filter(|(name, ty)| in_a_library(name) && ty.contains('*'))
                // It is HIP's own type.
                .filter(|(name, _)| name != "cudaStream_t")
                .collect(),
            enumerators: enumerators.map(|(name, _)| name).collect(),
            cxx_functions,
            c_functions,
        }
    }
}

/// By the longest prefix, since cuBLASLt's names start with cuBLAS's.
pub fn library_of(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let has_prefix = |library: &&str| name.starts_with(library.trim_end_matches("rt"));
    LIBRARIES.into_iter().filter(has_prefix).max_by_key(|it| it.len())
}

fn in_a_library(name: &str) -> bool {
    library_of(name).is_some()
}

fn functions(dump: &str) -> Functions {
    let mut functions = Functions::new();
    for (name, ty) in declarations(dump, "FunctionDecl").filter(|(name, _)| in_a_library(name)) {
        functions.entry(name).or_default().insert(ty);
    }
    functions
}

/// The name and type in each line such as `|-FunctionDecl 0x1 <line:2:1> col:1 used NAME 'TYPE' inline`.
fn declarations(dump: &str, kind: &str) -> impl Iterator<Item = (String, String)> {
    dump.lines()
        .filter(move |line| line.trim_start_matches(['|', '`', '-', ' ']).starts_with(kind))
        .filter_map(|line| {
            let (before, after) = line.split_once(" '")?;
            Some((before.rsplit(' ').next()?.into(), after.split('\'').next()?.into()))
        })
}
