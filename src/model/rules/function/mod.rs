//! A function rule: which functions it is for, and the one thing to do with them.

mod keys;

use itertools::Itertools;
use serde::Deserialize;

use super::Globs;
use super::c_file::{AdapterSignature, Mention};
use crate::model::{Declarations, Function, Map, Name, Point};

#[derive(Clone, Debug, Default)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "keys::Keys"))]
pub struct FunctionRule {
    pub selector: Selector,
    pub action: Action,
    pub reason: String,
    /// A C condition; where it fails, the call is unsupported.
    pub require: Option<String>,
    /// For `verify`: parameters that must equal others, a number or `NULL`, for `require` to hold.
    pub equal: Map<Name, Name>,
    pub listed_uses: Vec<String>,
    /// As listed; once the files are read, all that the C needs, each after those that it needs.
    pub support: Vec<Name>,
    /// Where the action's C is, if that is a file. The action has it once the files are read.
    pub adapter: Option<AdapterName>,
    /// What that function declares.
    pub signature: Option<AdapterSignature>,
    /// The names in its C and in its support files, some of which are functions.
    pub(super) mentions: Vec<Mention>,
    /// Keys that mean nothing to the action.
    pub(super) ignored: Vec<&'static str>,
}

#[derive(Clone, Debug, Default)]
pub struct Selector {
    pub functions: Globs,
    pub except: Globs,
    /// For the C++ overloads of those names, not for the functions themselves.
    pub overload: bool,
    /// For each form of the function, overload or not, that has this parameter.
    pub with: Option<Name>,
    pub since: Option<Point>,
    pub before: Option<Point>,
    /// Only where the function would be unsupported otherwise.
    pub fallback: bool,
    /// A rule that gives the arguments is for the releases whose twin takes them.
    pub only_where_it_fits: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Never call HIP, even where a fallback could.
    Unsupported,
    Strings(Strings),
    Body(Body),
    Call(Box<Call>),
}

/// The whole function, in C.
#[derive(Clone, Debug)]
pub struct Body {
    pub code: String,
    /// What `$ARGS` has in place of some parameters.
    pub replace: Map<Name, String>,
}

/// One call of a HIP function, with each argument converted. The keys have the fields' meanings.
#[derive(Clone, Debug, Default)]
pub struct Call {
    pub callee: Option<String>,
    pub args: Option<Vec<String>>,
    pub replace: Map<Name, String>,
    pub out: Vec<Name>,
    pub single_structs: bool,
    pub reads: Vec<Name>,
    pub missing_const: bool,
    pub payload: Option<Payload>,
    pub first: Option<String>,
    pub then: Option<String>,
}

#[derive(Clone, Debug)]
pub struct AdapterName {
    pub file: Name,
    pub function: Name,
}

/// A `void *` parameter that holds an enumerator for some values of another parameter.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Payload {
    /// The parameter that says what the payload is.
    pub key: Name,
    /// The `void *` parameter.
    pub data: Name,
    /// The parameter with its size.
    pub size: Name,
    /// CUDA's enum type, by the key's enumerator.
    pub types: Map<Name, Name>,
}

/// A function that describes the enumerator in its first parameter. Given a second, it stores the
/// text there and returns a status.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Strings {
    /// An enumerator that is not listed is described by its name.
    #[serde(default)]
    pub of: Map<Name, String>,
    /// The text for a value that is no enumerator.
    #[serde(default)]
    pub otherwise: String,
}

/// Whether `point` is in the half-open range that a rule's `since` and `before` give.
pub fn within(since: Option<Point>, before: Option<Point>, point: Point) -> bool {
    since.is_none_or(|since| since <= point) && before.is_none_or(|before| point < before)
}

impl Selector {
    pub fn matches(&self, function: &str) -> bool {
        self.functions.matches(function) && !self.except.matches(function)
    }

    pub fn takes_form(&self, function: &Function, is_overload: bool) -> bool {
        match &self.with {
            Some(param) => function.param(param).is_some(),
            None => self.overload == is_overload,
        }
    }

    pub fn applies_to(&self, name: &str, function: &Function, is_overload: bool) -> bool {
        self.takes_form(function, is_overload) && self.matches(name)
    }

    pub fn covers(&self, point: Point) -> bool {
        within(self.since, self.before, point)
    }

    /// `text` with `$NAME`, and what the pattern caught in `function`, filled in.
    pub fn fill_in(&self, function: &str, text: &str) -> String {
        if !text.contains('$') {
            return text.into();
        }
        let rewritten = self.functions.find(function).and_then(|glob| glob.rewrite(function, text));
        rewritten.as_deref().unwrap_or(text).replace("$NAME", function)
    }
}

/// The plain forward.
impl Default for Action {
    fn default() -> Self {
        Self::Call(Box::default())
    }
}

impl Action {
    fn key(&self) -> &'static str {
        match self {
            Self::Unsupported => "unsupported",
            Self::Strings(_) => "strings",
            Self::Body(_) => "body",
            Self::Call(_) => "call",
        }
    }

    /// C expressions that stand in place of some parameters.
    pub fn replacements(&self) -> Option<&Map<Name, String>> {
        match self {
            Self::Body(body) => Some(&body.replace),
            Self::Call(call) => Some(&call.replace),
            Self::Unsupported | Self::Strings(_) => None,
        }
    }
}

impl Call {
    /// Whether it only vouches for conversions, and so stays a plain forward.
    pub fn only_converts(&self) -> bool {
        self.args.is_none()
            && self.replace.is_empty()
            && self.first.is_none()
            && self.then.is_none()
    }
}

impl AdapterName {
    fn parse(text: &str) -> Result<Self, String> {
        match text.rsplit_once('#') {
            Some((file, function)) if !file.is_empty() && !function.is_empty() => {
                Ok(Self { file: file.into(), function: function.into() })
            }
            _ => Err(format!("`adapter` names a file and a function, as in `{text}#FUNCTION`")),
        }
    }
}

impl FunctionRule {
    /// The value in `equal`, unless that names a parameter.
    pub fn constant(text: &str) -> Option<i64> {
        if text == "NULL" { Some(0) } else { text.parse().ok() }
    }

    /// The functions that its C calls when it stands for `function`: those listed, CUDA's, then HIP's.
    pub fn uses(
        &self,
        function: &str,
        is_overload: bool,
        cuda: &Declarations,
        is_hip_function: impl Fn(&str) -> bool,
    ) -> Vec<Name> {
        let fill_in = |name: &str| Name::from(self.selector.fill_in(function, name));
        let (mut of_cuda, mut of_hip) = (Vec::new(), Vec::new());
        for Mention { name, is_conditional } in &self.mentions {
            let name = if name.contains('$') { &fill_in(name) } else { name };
            let real_name = cuda.alias_target(name).unwrap_or(name);
            if cuda.functions.contains_key(real_name) {
                of_cuda.extend((is_overload || real_name != function).then(|| real_name.clone()));
            } else if !is_conditional && is_hip_function(name) {
                of_hip.push(name.clone());
            }
        }
        let listed = self.listed_uses.iter().map(|name| fill_in(name));
        listed.chain(of_cuda).chain(of_hip).unique().collect()
    }

    /// All its C, in the order in which that runs.
    pub(super) fn code(&self) -> impl Iterator<Item = &str> {
        let replacements = self.action.replacements().into_iter().flat_map(Map::values);
        let pieces = match &self.action {
            Action::Unsupported => return Vec::new().into_iter(),
            Action::Strings(_) => Vec::new(),
            Action::Body(body) => replacements.chain([&body.code]).collect(),
            Action::Call(call) => {
                let args = call.args.iter().flatten();
                call.first.iter().chain(replacements).chain(args).chain(&call.then).collect()
            }
        };
        self.require.iter().chain(pieces).map(String::as_str).collect_vec().into_iter()
    }

    /// How messages name it.
    pub fn title(&self) -> String {
        let patterns = self.selector.functions.0.iter().map(|glob| glob.as_str());
        format!("the rule for `{}`", patterns.format("`, `"))
    }

    /// What is wrong, if it has keys that its action ignores.
    pub fn contradiction(&self) -> Option<String> {
        if self.ignored.is_empty() {
            return None;
        }
        let (title, winner) = (self.title(), self.action.key());
        let ignored = self.ignored.join("`, `");
        Some(match self.action {
            Action::Unsupported if self.selector.only_where_it_fits => {
                format!("{title} never applies, as it has both `unsupported` and `args`")
            }
            _ => format!("{title} has `{winner}`, and so ignores `{ignored}`"),
        })
    }
}
