//! A function rule as it is written, and the one action that its keys amount to.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Action, AdapterName, Body, Call, FunctionRule, Payload, Selector, Strings};
use crate::model::rules::{Globs, list};
use crate::model::{Map, Name, Point};

/// How to call a function.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "FunctionRule"))]
#[serde(deny_unknown_fields)]
pub struct Keys {
    /// Names or patterns of the CUDA symbols that the rule is for.
    #[serde(rename = "match")]
    functions: Globs,
    /// Names or patterns that `match` catches and the rule is not for.
    #[serde(default)]
    except: Globs,
    /// Applies to the C++ overloads of those names, not to the functions themselves.
    #[serde(default)]
    overload: bool,
    /// Applies to each form of the function, overload or not, that has this parameter.
    with: Option<Name>,
    /// The first version of the HIP library that the rule holds for.
    since: Option<Point>,
    /// The first version that it no longer holds for.
    before: Option<Point>,
    /// Applies only where the function would be unsupported otherwise.
    #[serde(default)]
    fallback: bool,
    /// Why the rule is right.
    reason: String,

    /// Never call HIP, even where a fallback could.
    #[serde(default)]
    unsupported: bool,
    /// The HIP function to call in place of the twin.
    call: Option<String>,
    /// The arguments to pass, where they are not CUDA's parameters in order; `...` is all of those.
    #[serde(default, deserialize_with = "list::optional_list")]
    args: Option<Vec<String>>,
    /// C expressions to pass in place of some parameters.
    #[serde(default)]
    replace: Map<Name, String>,
    /// Pointers to one value on the host that HIP writes: an integer of another width, or a payload.
    #[serde(default, deserialize_with = "list::one_or_many")]
    out: Vec<Name>,
    /// Each pointer to a struct points to one, not to an array. HIP writes those that are not `const`.
    #[serde(default)]
    single_structs: bool,
    /// Pointers that HIP reads, though they are not `const`. It writes them only if they are in `out`.
    #[serde(default, deserialize_with = "list::one_or_many")]
    reads: Vec<Name>,
    /// HIP declares some inputs without `const`, yet does not write to them.
    #[serde(default)]
    missing_const: bool,
    payload: Option<Payload>,
    /// A C condition; where it fails, the call is unsupported.
    require: Option<String>,
    /// For `verify`: parameters that must equal others, a number or `NULL`, for `require` to hold.
    #[serde(default)]
    equal: Map<Name, Name>,
    /// C statements before the HIP call.
    first: Option<String>,
    /// C statements after it, which may read and change `shim_status`.
    then: Option<String>,

    /// The whole function, in C.
    body: Option<String>,
    strings: Option<Strings>,
    /// `FILE#FUNCTION`: a C function that stands for `body`, or for `first` and `then`.
    #[cfg_attr(test, schemars(pattern("^.+#[^#]+$")))]
    adapter: Option<String>,
    /// The CUDA and HIP functions that C in this file calls. Those in C files are found.
    #[serde(default, deserialize_with = "list::one_or_many")]
    uses: Vec<String>,
    /// Files of C that the function needs: your own, or built-in ones.
    #[serde(default, deserialize_with = "list::one_or_many")]
    support: Vec<Name>,
}

/// With serde's `try_from`, an error would get the place of the list, and not of the rule.
impl<'de> Deserialize<'de> for FunctionRule {
    fn deserialize<D: Deserializer<'de>>(rule: D) -> Result<Self, D::Error> {
        struct RuleVisitor;
        impl<'de> Visitor<'de> for RuleVisitor {
            type Value = FunctionRule;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a rule, with keys such as `match:`")
            }

            fn visit_map<M: MapAccess<'de>>(self, keys: M) -> Result<FunctionRule, M::Error> {
                let keys = Keys::deserialize(MapAccessDeserializer::new(keys))?;
                keys.try_into().map_err(M::Error::custom)
            }
        }
        rule.deserialize_map(RuleVisitor)
    }
}

impl TryFrom<Keys> for FunctionRule {
    type Error = String;

    fn try_from(keys: Keys) -> Result<Self, String> {
        let call = Call {
            callee: keys.call,
            args: keys.args,
            replace: keys.replace,
            out: keys.out,
            single_structs: keys.single_structs,
            reads: keys.reads,
            missing_const: keys.missing_const,
            payload: keys.payload,
            first: keys.first,
            then: keys.then,
        };
        let adapter = keys.adapter.as_deref().map(AdapterName::parse).transpose()?;
        let rivals = given([
            ("unsupported", keys.unsupported),
            ("body", keys.body.is_some()),
            ("strings", keys.strings.is_some()),
        ]);
        let mut ignored = [rivals, call.keys()].concat();
        let is_code =
            |key: &&&str| ["unsupported", "body", "strings", "first", "then"].contains(key);
        if let (Some(_), Some(key)) = (&adapter, ignored.iter().find(is_code)) {
            return Err(format!("`adapter` and `{key}` both say what the function does; drop one"));
        }
        let selector = Selector {
            functions: keys.functions,
            except: keys.except,
            overload: keys.overload,
            with: keys.with,
            since: keys.since,
            before: keys.before,
            fallback: keys.fallback,
            only_where_it_fits: call.args.is_some(),
        };
        let action = if keys.unsupported {
            ignored.extend(given([
                ("require", keys.require.is_some()),
                ("equal", !keys.equal.is_empty()),
                ("uses", !keys.uses.is_empty()),
                ("support", !keys.support.is_empty()),
            ]));
            Action::Unsupported
        } else if let Some(code) = keys.body {
            Action::Body(Body { code, replace: call.replace })
        } else if let Some(strings) = keys.strings {
            Action::Strings(strings)
        } else {
            Action::Call(Box::new(call))
        };
        ignored.retain(|key| !action.reads(key));
        Ok(Self {
            selector,
            action,
            reason: keys.reason,
            require: keys.require,
            equal: keys.equal,
            listed_uses: keys.uses,
            support: keys.support,
            adapter,
            ignored,
            ..Self::default()
        })
    }
}

fn given<const N: usize>(keys: [(&'static str, bool); N]) -> Vec<&'static str> {
    keys.into_iter().filter_map(|(key, is_given)| is_given.then_some(key)).collect()
}

impl Call {
    pub(in crate::model::rules) fn keys(&self) -> Vec<&'static str> {
        given([
            ("call", self.callee.is_some()),
            ("args", self.args.is_some()),
            ("replace", !self.replace.is_empty()),
            ("out", !self.out.is_empty()),
            ("single_structs", self.single_structs),
            ("reads", !self.reads.is_empty()),
            ("missing_const", self.missing_const),
            ("payload", self.payload.is_some()),
            ("first", self.first.is_some()),
            ("then", self.then.is_some()),
        ])
    }
}

impl Action {
    /// Whether `key`, which belongs to some action, means anything to this one.
    pub(in crate::model::rules) fn reads(&self, key: &str) -> bool {
        match self {
            Self::Unsupported => key == "unsupported",
            Self::Strings(_) => key == "strings",
            Self::Body(body) => key == "body" || (key == "replace" && body.code.contains("$ARGS")),
            Self::Call(_) => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(keys: &str) -> Result<FunctionRule, String> {
        let yaml = format!("{{match: f, reason: r, {keys}}}");
        yaml_serde::from_str(&yaml).map_err(|error| error.to_string())
    }

    #[test]
    fn one_action_wins_and_the_keys_that_it_ignores_are_known() {
        for (keys, winner, ignored) in [
            ("call: g, then: x, out: a", "call", &[][..]),
            ("body: g($ARGS), replace: {a: b}, require: a", "body", &[]),
            ("body: x, replace: {a: b}", "body", &["replace"]),
            ("body: x, call: g, then: y, strings: {}", "body", &["strings", "call", "then"]),
            ("strings: {}, first: x", "strings", &["first"]),
            ("unsupported: true, body: x, require: a", "unsupported", &["body", "require"]),
        ] {
            let rule = rule(keys).unwrap();
            assert_eq!((rule.action.key(), &rule.ignored[..]), (winner, ignored), "{keys}");
        }
    }

    #[test]
    fn an_adapter_is_the_only_code_of_its_rule() {
        assert!(rule("adapter: a.c#f, then: x").unwrap_err().contains("`adapter` and `then`"));
        assert!(rule("adapter: a.c").unwrap_err().contains("a.c#FUNCTION"));
    }
}
