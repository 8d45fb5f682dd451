//! What the shim's functions call, read from object code.

use super::{Build, Compiler, Language, ObjectCode, Reference, Rocm, c_source, list_header};
use std::collections::{BTreeMap, BTreeSet};

/// The HIP functions that each CUDA function calls. Building them all also brings out the optimizer's warnings.
pub fn hip_calls(rocm: &Rocm) -> BTreeMap<String, BTreeSet<String>> {
    let union = Reference::union();
    let list = list_header(union.signatures(Language::C11));
    // Folding would leave one function where two have the same code.
    let build = Build::new(Compiler::Gcc, Language::C11)
        .with_shim(rocm)
        .include(list.path())
        .arg("-fno-ipa-icf");
    let code = ObjectCode::of(build, &c_source("reference/signatures.c"));
    let calls_of = |name: String| {
        assert!(code.functions.contains_key(&name), "{name} has no code");
        let calls: BTreeSet<_> = code.imports_of(&name).into_iter().map(String::from).collect();
        let (hip, others) = calls.into_iter().partition(|call| call.starts_with("hip"));
        check_is_quiet(&name, &others);
        (name, hip)
    };
    union.c_functions.into_keys().map(calls_of).collect()
}

fn check_is_quiet(function: &str, imports: &BTreeSet<String>) {
    for loud in ["abort", "exit", "assert", "printf", "puts", "write"] {
        assert!(!imports.iter().any(|name| name.contains(loud)), "{function} uses {imports:?}");
    }
}
