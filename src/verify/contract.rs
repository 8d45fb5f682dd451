//! What one function of the headers under test must do.

use std::mem::take;

use itertools::Itertools;

use super::c_text::CText;
use super::choice::{Choice, Verdict};
use super::chooser::Chooser;
use super::oracle::{Mapping, Oracle};
use crate::model::rules::{Action, Body, Call, FunctionRule, Strings};
use crate::model::{Function, Name, untagged};

/// Adapters may call each other this deep; more is a cycle.
const MAX_NESTING: usize = 8;

pub enum Contract<'a> {
    Unsupported,
    Strings(&'a Strings),
    /// Hand-written C, of which only a rule knows the meaning.
    HandWritten {
        /// It calls CUDA's or HIP's functions, and so cannot succeed without HIP.
        needs_hip: bool,
    },
    Forward(Forward<'a>),
}

/// Where a CUDA parameter must arrive, and the values to try.
type Param = (Option<usize>, Vec<Choice>);

pub struct Forward<'a> {
    pub callee: &'a Name,
    /// A rule lets it refuse some arguments.
    pub has_requirement: bool,
    /// A rule ties some parameters together.
    is_tied: bool,
    /// The C that runs before the HIP call, also in bodies that end by calling this function.
    before: Vec<CText<'a>>,
    pub then: CText<'a>,
    pub params: Vec<Param>,
    /// What HIP may return, and what that must become. The first is a success.
    pub results: Vec<Mapping>,
}

impl Forward<'_> {
    /// Whether hand-written C runs beside the HIP call.
    pub fn does_more(&self) -> bool {
        self.before.iter().chain([&self.then]).any(|text| !text.is_empty())
    }

    /// Whether hand-written C may turn this status into success.
    pub fn may_forgive(&self, status: &str, success: &str) -> bool {
        self.then.mentions(status) && self.then.returns(success)
    }

    /// Whether hand-written C looks at this parameter, and may return before the HIP call.
    pub fn may_stop_at(&self, param: &str) -> bool {
        self.before.iter().any(|text| text.mentions(param) && text.mentions("return"))
    }
}

pub struct Subject<'a> {
    pub oracle: &'a Oracle<'a>,
    pub name: &'a str,
    pub function: &'a Function,
    pub is_overload: bool,
}

impl<'a> Subject<'a> {
    pub fn contract(&self) -> Contract<'a> {
        self.contract_within(MAX_NESTING).unwrap_or(Contract::Unsupported)
    }

    fn contract_within(&self, depth: usize) -> Option<Contract<'a>> {
        let rules = self.oracle.library.rules.functions.iter().filter(|rule| {
            rule.selector.applies_to(self.name, self.function, self.is_overload)
                && rule.selector.covers(self.oracle.point)
        });
        let (fallbacks, corrections): (Vec<_>, Vec<_>) =
            rules.partition(|rule| rule.selector.fallback);
        let mut attempts = corrections.into_iter().map(|rule| (rule, self.under(rule, depth)));
        let chosen = attempts
            .find(|(rule, contract)| contract.is_some() || !rule.selector.only_where_it_fits);
        if chosen.as_ref().is_some_and(|(rule, _)| matches!(rule.action, Action::Unsupported)) {
            return None;
        }
        let chosen =
            chosen.map_or_else(|| self.forward(None, None).map(Contract::Forward), |it| it.1);
        chosen.or_else(|| fallbacks.into_iter().find_map(|rule| self.under(rule, depth)))
    }

    fn under(&self, rule: &'a FunctionRule, depth: usize) -> Option<Contract<'a>> {
        let oracle = self.oracle;
        let is_hip_function = |name: &str| {
            oracle.hip_releases.iter().any(|api| api.declarations.functions.contains_key(name))
        };
        let uses = rule.uses(self.name, self.is_overload, oracle.cuda, is_hip_function);
        for used in &uses {
            match self.cuda_function(used) {
                Some(subject) => drop(subject.contract_within(depth.checked_sub(1)?)?),
                None => drop(oracle.hip_function(used)?),
            }
        }
        match &rule.action {
            Action::Unsupported => None,
            Action::Strings(strings) => Some(Contract::Strings(strings)),
            _ if oracle.surface.is_stub() => None,
            Action::Body(body) => Some(match self.delegated(rule, body, depth) {
                Some(forward) => Contract::Forward(forward),
                None => Contract::HandWritten { needs_hip: !uses.is_empty() },
            }),
            Action::Call(call) => self.forward(Some(rule), Some(call)).map(Contract::Forward),
        }
    }

    fn cuda_function(&self, name: &str) -> Option<Self> {
        let (name, function) = self.oracle.cuda.functions.get_key_value(name)?;
        Some(Self { oracle: self.oracle, name, function, is_overload: false })
    }

    /// A body that hands its parameters to a CUDA function owes HIP what that function does.
    fn delegated(&self, rule: &FunctionRule, body: &'a Body, depth: usize) -> Option<Forward<'a>> {
        let oracle = self.oracle;
        let delegation = CText::new(&body.code).delegation()?;
        let inner = self.cuda_function(&rule.selector.fill_in(self.name, delegation.callee))?;
        let Contract::Forward(mut forward) = inner.contract_within(depth.checked_sub(1)?)? else {
            return None;
        };
        let count = self.function.params.len();
        // The body may supply one of the parameters that are tied.
        if forward.is_tied
            || count > forward.params.len()
            || self.function.returns != inner.function.returns
        {
            return None;
        }
        forward.params.truncate(count);
        for (position, param) in self.function.params.iter().enumerate() {
            let [ty, inner_ty] =
                [param, &inner.function.params[position]].map(|it| oracle.cuda.resolve(it.ty.ty()));
            let becomes_void_pointer = ty.pointee().is_some()
                && inner_ty.pointee().and_then(|to| to.name()) == Some("void");
            let is_changed =
                body.replace.contains_key(&param.name) || delegation.preamble.assigns(&param.name);
            if is_changed || !(ty.decayed() == inner_ty.decayed() || becomes_void_pointer) {
                forward.params[position] = (None, vec![Chooser { oracle, position }.unchecked(ty)]);
            }
        }
        forward.before.push(delegation.preamble);
        Some(forward)
    }

    fn forward(&self, rule: Option<&FunctionRule>, call: Option<&'a Call>) -> Option<Forward<'a>> {
        let oracle = self.oracle;
        let (callee, hip) = match rule.zip(call.and_then(|call| call.callee.as_ref())) {
            Some((rule, callee)) => oracle.hip_function(&rule.selector.fill_in(self.name, callee)),
            None => oracle
                .libraries
                .twin_names(oracle.library, self.name)
                .find_map(|it| oracle.hip_function(&it)),
        }?;
        let passed = self.passed(call);
        if passed.len() != hip.params.len() {
            return None;
        }
        let is_out = |name: &Name| call.is_some_and(|call| call.out.contains(name));
        let payload = call.and_then(|call| call.payload.as_ref());
        let params = self.function.params.iter().enumerate().map(|(position, param)| {
            let (chooser, ty) = (Chooser { oracle, position }, param.ty.ty());
            let Some(place) = passed.iter().position(|name| *name == Some(&param.name)) else {
                return Some((None, vec![chooser.unchecked(ty)]));
            };
            let hip_ty = hip.params[place].ty.ty();
            let choices = match payload {
                Some(payload) if payload.size == param.name => chooser.payload_size(ty, hip_ty),
                _ => call
                    .and_then(|call| chooser.by_rule(call, &param.name, ty, hip_ty))
                    .unwrap_or_else(|| chooser.choices(ty, hip_ty, is_out(&param.name))),
            };
            Some((Some(place), choices?))
        });
        let mut params: Vec<_> = params.collect::<Option<_>>()?;
        if let Some(payload) = payload {
            let (key, data) = (self.position(&payload.key)?, self.position(&payload.data)?);
            let chooser = Chooser { oracle, position: data };
            let size = self.position(&payload.size)?;
            let size = (size, oracle.cuda.scalar(self.function.params[size].ty.ty())?);
            params[data].1 =
                chooser.payloads(payload, is_out(&payload.data), (key, &params[key].1), size)?;
        }
        self.tie_unions_to_tags(hip, &mut params)?;
        for (name, model) in rule.iter().flat_map(|rule| &rule.equal) {
            if let Some(constant) = FunctionRule::constant(model) {
                let size = oracle.cuda.size_of(self.function.param(name)?.ty.ty())?;
                params[self.position(name)?].1 = vec![Choice::constant(constant, size as u8)];
                continue;
            }
            let (copy, model) = (self.position(name)?, self.position(model)?);
            params[copy].1.truncate(1);
            params[model].1 = params[copy].1.clone();
        }
        let text = |code: Option<&'a str>| code.map(CText::new).unwrap_or_default();
        Some(Forward {
            callee,
            has_requirement: rule.is_some_and(|rule| rule.require.is_some()),
            is_tied: payload.is_some() || rule.is_some_and(|rule| !rule.equal.is_empty()),
            before: vec![text(call.and_then(|call| call.first.as_deref()))],
            then: text(call.and_then(|call| call.then.as_deref())),
            params,
            results: self.results(hip),
        })
    }

    /// Where one parameter says which member of a union another holds, the two vary together.
    fn tie_unions_to_tags(&self, hip: &Function, params: &mut [Param]) -> Option<()> {
        let oracle = self.oracle;
        for (position, param) in self.function.params.iter().enumerate() {
            let to = oracle.cuda.resolve(param.ty.ty()).pointee();
            let name = to.and_then(|to| oracle.cuda.resolve(to).name()).map(untagged);
            let rule = oracle.library.rules.unions.iter().find(|it| Some(it.ty.as_str()) == name);
            let tag = rule.and_then(|rule| self.position(&rule.tag));
            let (Some(to), Some(tag), Some(place)) = (to, tag, params[position].0) else {
                continue;
            };
            let hip_to = oracle.hip.declarations.resolve(hip.params[place].ty.ty()).pointee()?;
            params[position].1 =
                Chooser { oracle, position }.members(to, hip_to, (tag, &params[tag].1))?;
            let mut is_first = true;
            params[tag].1.retain(|it| take(&mut is_first) || it.verdict != Verdict::Succeeds);
        }
        Some(())
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.function.params.iter().position(|param| param.name == name)
    }

    /// For each argument of the HIP call, the parameter that is passed there as it is.
    fn passed(&self, call: Option<&Call>) -> Vec<Option<&'a Name>> {
        let named = |text: &str| self.function.param(text).map(|param| &param.name);
        let all = || {
            self.function.params.iter().map(|param| {
                match call.and_then(|call| call.replace.get(&param.name)) {
                    Some(text) => named(text),
                    None => Some(&param.name),
                }
            })
        };
        match call.and_then(|call| call.args.as_ref()) {
            None => all().collect(),
            Some(args) => args
                .iter()
                .flat_map(|arg| if arg == "..." { all().collect() } else { vec![named(arg)] })
                .collect(),
        }
    }

    fn results(&self, hip: &Function) -> Vec<Mapping> {
        let (oracle, returns) = (self.oracle, self.function.returns.ty());
        let hip_enum = oracle.hip.declarations.enumerators(hip.returns.ty());
        let mappings = match (oracle.cuda.enumerators(returns), hip_enum) {
            (Some(_), Some(hip)) if oracle.is_status(returns) => oracle.statuses(hip),
            (Some(cuda), Some(hip)) => oracle.to_cuda(hip, cuda),
            _ if oracle.cuda.scalar(returns).is_some() => {
                vec![Mapping { name: "77".into(), from: 77, to: vec![("the same".into(), 77)] }]
            }
            _ => return vec![Mapping { name: "nothing".into(), from: 0, to: Vec::new() }],
        };
        mappings
            .into_iter()
            .filter(|it| !it.to.is_empty())
            .sorted_by_key(|it| it.from != 0)
            .collect()
    }
}
