//! Reads the macros that are facts of an API: flags, other names for a symbol, and integers.

use std::collections::{HashMap, HashSet};

use cexpr::expr::{EvalResult, IdentifierParser};
use cexpr::token::{Kind, Token};
use clang_sys::{CXToken_Identifier, CXToken_Keyword, CXToken_Literal};

use super::clang::Cursor;
use crate::model::MacroValue;

/// In tokens. The evaluator recurses, and no real constant comes near.
const LONGEST_CONSTANT: usize = 128;

#[derive(Default)]
pub struct MacroReader {
    /// The values of earlier macros, which later ones may use.
    values: HashMap<Vec<u8>, EvalResult>,
    /// Macros such as `#define SUFFIXED(name) name`, through which others name a symbol.
    identities: HashSet<String>,
}

impl MacroReader {
    pub fn read(&mut self, definition: Cursor<'_>) -> Option<MacroValue> {
        let mut spelled = definition.tokens();
        let is_function_like = definition.is_function_like_macro();
        match spelled.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>()[..] {
            [name, "(", parameter, ")", body] if is_function_like && parameter == body => {
                self.identities.insert(name.to_owned());
                return None;
            }
            _ if is_function_like || spelled.len() > LONGEST_CONSTANT => return None,
            [name, outer, "(", inner, ")"] if self.identities.contains(outer) && name != inner => {
                spelled = vec![spelled[0].clone(), spelled[3].clone()];
            }
            _ => {}
        }
        let tokens: Vec<Token> = spelled
            .iter()
            .map(|(kind, text)| {
                let kind = match *kind {
                    CXToken_Identifier => Kind::Identifier,
                    CXToken_Keyword => Kind::Keyword,
                    CXToken_Literal => Kind::Literal,
                    _ => Kind::Punctuation,
                };
                // A token that starts a continued line is spelled with the line break.
                (kind, text.trim_start_matches(['\\', '\r', '\n']).as_bytes()).into()
            })
            .collect();
        let parser = IdentifierParser::new(&self.values);
        if let Ok((_, (name, EvalResult::Int(value)))) = parser.macro_definition(&tokens) {
            self.values.insert(name.to_vec(), EvalResult::Int(value));
            return Some(MacroValue::Integer(value.0));
        }
        match tokens.as_slice() {
            [_] => Some(MacroValue::Empty),
            [_, Token { kind: Kind::Identifier, raw }] => {
                Some(MacroValue::Alias(String::from_utf8_lossy(raw).into()))
            }
            _ => None,
        }
    }
}
