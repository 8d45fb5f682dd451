//! With constant enums and its status ignored, a call through the shim costs nothing.

use crate::support::{Build, Compiler, Language, ObjectCode, c_source, rocm_sets};
use itertools::iproduct;

#[test]
fn a_call_has_no_more_instructions_than_the_direct_one() {
    for (rocm, compiler) in iproduct!(rocm_sets(), Compiler::ALL) {
        let mut build = Build::new(compiler, Language::C11).with_shim(rocm);
        if compiler == Compiler::Gcc {
            // It would turn one function of each pair into a jump to the other.
            build = build.arg("-fno-ipa-icf");
        }
        let code = ObjectCode::of(build, &c_source("overhead/calls.c"));
        let calls: Vec<_> =
            code.functions.keys().filter_map(|name| name.strip_prefix("direct_")).collect();
        assert_eq!(calls.len(), if rocm.hipblas.is_some() { 5 } else { 3 });

        // A helper left out of line would hide its instructions from the count.
        assert_eq!(
            code.functions.len(),
            2 * calls.len(),
            "{compiler:?} {rocm:?}: {:?}",
            code.functions.keys()
        );
        for call in calls {
            let (shim, direct) = (format!("shim_{call}"), format!("direct_{call}"));
            assert_eq!(code.imports_of(&shim), code.imports_of(&direct));
            let [shim, direct] = [shim, direct].map(|name| &code.functions[&name].instructions);
            assert!(
                shim.len() <= direct.len(),
                "{call}, {compiler:?}, {rocm:?}: {shim:#?} against {direct:#?}"
            );
        }
    }
}
