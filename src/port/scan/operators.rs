//! Finds the operators that HIP's element-wise ones would clash with, or beat.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Scanner;
use crate::base::lexer::c::Kind;
use crate::model::rules::{Concern, Role};
use crate::shim::plan::Rename;

const FOR_A_VECTOR: &str = "HIP has element-wise operators for this type, which may clash with this one or win in silence. Make it a named function.";
const FOR_ANY_TYPE: &str = "On float2, cuComplex and their kin, HIP's element-wise operator wins over this one in silence. Make it a named function.";

/// In tokens, from `template` to `operator`.
const LONGEST_TEMPLATE_HEAD: isize = 64;

impl<'a> Scanner<'a> {
    /// `keywords` are the places of `operator`, and `known` those of CUDA's names.
    pub(super) fn operators(&mut self, keywords: &[usize], known: &[(usize, Rename)]) {
        let code = self.code;
        let places = known.iter().filter(|it| it.1.role == Role::Vector).map(|it| it.0);
        let names = places.flat_map(|at| [Some(code.text(at, 0)), code.alias(at)]);
        let vectors: FxHashSet<_> = names.flatten().collect();
        for &keyword in keywords {
            let parameters = self.parameters(keyword).unwrap_or_default();
            let mut words = parameters.iter().cloned().flatten().map(|at| code.text(at, 0));
            if words.any(|word| vectors.contains(word)) {
                self.say(keyword, (Concern::VectorOperator, FOR_A_VECTOR.into()));
            } else if parameters.len() == 2
                && parameters.iter().all(|it| self.is_any_type(keyword, it))
            {
                self.say(keyword, (Concern::VectorOperator, FOR_ANY_TYPE.into()));
            }
        }
    }

    /// `None` unless HIP has the operator for its vectors.
    fn parameters(&self, keyword: usize) -> Option<Vec<Range<usize>>> {
        let is_symbol = |step: &isize| match self.code.kind(keyword, *step) {
            Some(Kind::Punctuation(symbol)) => b"+-*/%&|^~=!".contains(&symbol),
            _ => false,
        };
        let length = (1..=2).take_while(is_symbol).count();
        self.code.arguments(keyword + length + 1).filter(|_| length > 0)
    }

    /// Whether the parameter's type is just one of its template's.
    fn is_any_type(&self, keyword: usize, parameter: &Range<usize>) -> bool {
        let code = self.code;
        let Some(ty) = parameter.clone().find(|&at| code.text(at, 0) != b"const") else {
            return false;
        };
        let head = (1..LONGEST_TEMPLATE_HEAD)
            .map(|back| (code.text(keyword, -back - 1), code.text(keyword, -back)));
        let mut head = head.take_while(|(_, word)| !matches!(*word, b";" | b"{" | b"}"));
        !matches!(code.text(ty, 1), b"<" | b":" | b"*")
            && head.any(|(kind, name)| {
                matches!(kind, b"class" | b"typename") && name == code.text(ty, 0)
            })
    }
}
