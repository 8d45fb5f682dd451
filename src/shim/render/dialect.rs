//! Respells enumerators for a host project that declares CUDA's enums without them.

use super::scope::Scope;
use crate::base::lexer::replace_identifiers;
use crate::model::{Map, Name};

pub struct Dialect<'a>(Map<&'a str, Spelling<'a>>);

enum Spelling<'a> {
    Number { ty: &'a Name, value: i64 },
    Hip(&'a Name),
}

impl<'a> Dialect<'a> {
    pub fn new(scope: &'a Scope<'a>) -> Self {
        let mut spellings = Map::default();
        for (name, enumerators) in scope.cuda().enums() {
            let Some(ty) = scope.surface.host_enum(name) else { continue };
            for (enumerator, &value) in enumerators {
                let spelling = scope
                    .hip_status(enumerator)
                    .map_or(Spelling::Number { ty, value }, Spelling::Hip);
                spellings.insert(enumerator.as_str(), spelling);
            }
        }
        Self(spellings)
    }

    pub fn respell(&self, code: &str) -> String {
        replace_identifiers(code, |name, before| {
            Some(match self.0.get(name)? {
                Spelling::Hip(hip) => hip.to_string(),
                // Cast to an enum that has no such value, a number is not a constant expression.
                Spelling::Number { value, .. } if before.trim_end().ends_with("case") => {
                    format!("{value} /* {name} */")
                }
                Spelling::Number { ty, value } => format!("({ty}){value} /* {name} */"),
            })
        })
    }
}
