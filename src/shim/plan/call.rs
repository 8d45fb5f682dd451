//! Binds one CUDA function to one HIP snapshot, under at most one rule.

use itertools::Itertools;
use smol_str::format_smolstr;

use super::reason::{Misfit, Reason, Remedy};
use super::types::TypeMatcher;
use super::{Adapter, Arg, Binding, Call, Pass, Payload, Return, Struct, Through, numbered};
use crate::model::rules::{self, FunctionRule, Library};
use crate::model::{Declarations, Function, Name, Param, Ty};

/// A function, and the rule to try on it.
pub struct Attempt<'a> {
    pub library: &'a Library,
    pub cuda: &'a Declarations,
    pub name: &'a Name,
    pub function: &'a Function,
    pub rule: &'a FunctionRule,
    /// The CUDA and HIP functions that the rule's C calls.
    pub uses: Vec<Name>,
}

/// What to pass in one position.
struct Source<'a> {
    value: Name,
    /// `None` for C text that is passed as it is.
    ty: Option<Ty<'a>>,
    param: Option<&'a Param>,
}

impl<'a> Attempt<'a> {
    /// Fills in the placeholders of a rule's text.
    pub fn expand(&self, text: &str) -> String {
        let text = self.rule.selector.fill_in(self.name, text.trim_end());
        if !text.contains("$ARGS") {
            return text;
        }
        let replacements = self.rule.action.replacements();
        let mut args = self.function.params.iter().map(|param| {
            let replacement = replacements.and_then(|all| all.get(&param.name));
            replacement.map_or(param.name.as_str(), String::as_str)
        });
        text.replace("$ARGS", &args.join(", "))
    }

    fn expand_any(&self, text: Option<&String>) -> Option<String> {
        text.map(|text| self.expand(text))
    }

    fn adapter(&self) -> Adapter {
        Adapter {
            reason: self.rule.reason.clone(),
            require: self.expand_any(self.rule.require.as_ref()),
            uses: self.uses.clone(),
            support: self.rule.support.clone(),
            ..Adapter::default()
        }
    }

    pub fn refusal(&self) -> Binding {
        Binding::refused(Reason::Ruled(self.rule.reason.clone()), None)
    }

    pub fn body(&self, body: &rules::Body) -> Binding {
        Binding::Body(self.expand(&body.code), self.adapter())
    }

    pub fn strings(&self, strings: &rules::Strings) -> Binding {
        let described = self.function.params.first();
        let Some(enumerators) = described.and_then(|param| self.cuda.enumerators(param.ty.ty()))
        else {
            return self.refusal();
        };
        let of = enumerators.iter().unique_by(|(_, value)| **value).map(|(name, _)| {
            (name.clone(), strings.of.get(name).cloned().unwrap_or_else(|| name.to_string()))
        });
        let otherwise = strings.otherwise.clone();
        Binding::Strings { of: of.collect(), otherwise, adapter: self.adapter() }
    }

    /// Calls the first of `twins` that the snapshot has.
    pub fn bind(
        &self,
        instructions: &'a rules::Call,
        twins: &[String],
        types: &TypeMatcher<'a>,
    ) -> Binding {
        let Some((callee, hip)) = twins.iter().find_map(|twin| find_function(types, twin)) else {
            let twin = twins.first().map(Name::from);
            return Binding::missing(Reason::NoTwin {
                library: self.library.hip.title.clone(),
                twin,
            });
        };
        match self.call(instructions, callee, hip, types) {
            Ok(call) => Binding::Call(call),
            Err(how) => {
                Binding::refused(Reason::Misfit { twin: callee.clone(), how }, Some(callee.clone()))
            }
        }
    }

    fn call(
        &self,
        instructions: &'a rules::Call,
        callee: &Name,
        hip: &'a Function,
        types: &TypeMatcher<'a>,
    ) -> Result<Call, Misfit> {
        let sources = self.sources(instructions);
        if sources.len() != hip.params.len() {
            return Err(Misfit::ArgumentCount { wanted: hip.params.len(), given: sources.len() });
        }
        let args =
            std::iter::zip(sources, &hip.params).enumerate().map(|(position, (source, to))| {
                let (rules, to) = (&self.library.rules, to.ty.ty());
                let handle = source.ty.and_then(|from| numbered::pass(rules, callee, from, to));
                let pass =
                    handle.map_or_else(|| self.pass(instructions, &source, to, types), Ok)?;
                let name = source
                    .param
                    .map_or_else(|| format_smolstr!("arg{position}"), |it| it.name.clone());
                let through = source.ty.and_then(|from| self.through(from, types));
                Ok(Arg { value: source.value, name, pass, through })
            });
        let args: Vec<Arg> = args.collect::<Result<_, Misfit>>()?;
        let returns = self.returns(hip.returns.ty(), types)?;
        let goes_on = instructions.then.is_some()
            || args.iter().any(|arg| arg.pass.is_out() || matches!(arg.pass, Pass::Struct(_)));
        if goes_on && !matches!(returns, Return::Status(_)) {
            return Err(Misfit::NoStatus);
        }
        if self.library.status.is_none()
            && let Some(arg) = args.iter().find(|arg| arg.pass.can_fail())
        {
            return Err(Misfit::SilentFailure { name: arg.name.clone() });
        }
        let is_plain = instructions.only_converts() && self.rule.require.is_none();
        let adapter = (!is_plain).then(|| Adapter {
            first: self.expand_any(instructions.first.as_ref()),
            then: self.expand_any(instructions.then.as_ref()),
            ..self.adapter()
        });
        let adapter = numbered::with_table(adapter, &args);
        Ok(Call { callee: callee.clone(), args, returns, adapter })
    }

    fn through(&self, ty: Ty<'_>, types: &TypeMatcher<'a>) -> Option<Box<Through>> {
        let mut rules = types.rules().flat_map(|rules| &rules.arguments);
        let rule = rules.find(|rule| rule.applies_to(self.name, ty))?;
        Some(Box::new(Through {
            function: rule.through.clone(),
            support: rule.support.clone(),
            plain_callee_when: rule.plain_callee_when.clone(),
        }))
    }

    fn sources(&self, instructions: &'a rules::Call) -> Vec<Source<'a>> {
        let all = || {
            self.function.params.iter().map(|param| match instructions.replace.get(&param.name) {
                Some(text) => Source { param: Some(param), ..self.source(text) },
                None => Source::from(param),
            })
        };
        let Some(args) = &instructions.args else {
            return all().collect();
        };
        args.iter()
            .flat_map(|arg| if arg == "..." { all().collect() } else { vec![self.source(arg)] })
            .collect()
    }

    /// A parameter's name; an expression that a leading cast gives a CUDA type; or plain C.
    fn source(&self, text: &'a str) -> Source<'a> {
        if let Some(param) = self.function.param(text) {
            return param.into();
        }
        let cast = text.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        let (ty, value) = match cast {
            Some((ty, value)) if self.cuda.enumerators(Ty::new(ty)).is_some() => {
                (Some(Ty::new(ty)), value)
            }
            _ => (None, text),
        };
        Source { value: self.expand(value).into(), ty, param: None }
    }

    fn pass(
        &self,
        instructions: &rules::Call,
        source: &Source<'a>,
        to: Ty<'a>,
        types: &TypeMatcher<'a>,
    ) -> Result<Pass, Misfit> {
        let (Some(from), value) = (source.ty, &source.value) else {
            return Ok(Pass::Same);
        };
        let refusal = |remedy| {
            Err(Misfit::Parameter {
                name: value.clone(),
                cuda: from.to_type(),
                hip: to.to_type(),
                remedy,
            })
        };
        let Some(fit) = types.fit(from, to) else {
            return refusal(None);
        };
        if fit.drops_const && !instructions.missing_const {
            return refusal(Some(Remedy::MissingConst));
        }
        if matches!(fit.pass, Pass::IntegerOut { .. }) && !instructions.out.contains(value) {
            return refusal(Some(Remedy::Out));
        }
        let (is_read, is_written) =
            (instructions.reads.contains(value), instructions.out.contains(value));
        match (fit.pass, &instructions.payload) {
            (_, Some(payload)) if payload.data == *value => {
                self.payload(payload, is_written, types)
            }
            (Pass::Struct(record), _) if record.is_pointer && !instructions.single_structs => {
                refusal(Some(Remedy::SingleStructs))
            }
            (Pass::Struct(record), _) if is_read => {
                Ok(Pass::Struct(Box::new(Struct { is_in: true, is_out: is_written, ..*record })))
            }
            (Pass::EnumOut(pair), _) if is_read => Ok(Pass::EnumInOut(pair)),
            (pass, _) => Ok(pass),
        }
    }

    fn payload(
        &self,
        rule: &rules::Payload,
        is_out: bool,
        types: &TypeMatcher<'a>,
    ) -> Result<Pass, Misfit> {
        let pairs = rule.types.iter().map(|(key, ty)| {
            let pair = types
                .twin_enum(ty)
                .ok_or_else(|| Misfit::Payload { key: key.clone(), ty: ty.clone() })?;
            Ok((key.clone(), pair))
        });
        Ok(Pass::Payload(Box::new(Payload {
            key: rule.key.clone(),
            size: rule.size.clone(),
            is_out,
            types: pairs.collect::<Result<_, Misfit>>()?,
        })))
    }

    fn returns(&self, hip: Ty<'a>, types: &TypeMatcher<'a>) -> Result<Return, Misfit> {
        let cuda = self.function.returns.ty();
        let is_status = self.library.is_status(self.cuda, cuda);
        match types.fit(cuda, hip).map(|fit| fit.pass) {
            Some(Pass::Enum(pair)) if is_status => Ok(Return::Status(pair)),
            _ if cuda == hip && cuda.name() == Some("void") => Ok(Return::Void),
            Some(Pass::Enum(pair)) => Ok(Return::Enum(pair)),
            Some(Pass::Same)
                if cuda == hip
                    || self.cuda.resolve(cuda) == types.api.declarations.resolve(hip) =>
            {
                Ok(Return::Same)
            }
            _ => Err(Misfit::Result { cuda: cuda.to_type(), hip: hip.to_type() }),
        }
    }
}

impl<'a> From<&'a Param> for Source<'a> {
    fn from(param: &'a Param) -> Self {
        Self { value: param.name.clone(), ty: Some(param.ty.ty()), param: Some(param) }
    }
}

/// Where any macro setting makes `name` stand for another function, that function is the
/// current form, and calling it by its own name works under every setting.
fn find_function<'a>(types: &TypeMatcher<'a>, name: &str) -> Option<(&'a Name, &'a Function)> {
    let declarations = &types.api.declarations;
    let mut settings = types.api.variants.values().chain([declarations]);
    let current = settings.find_map(|it| declarations.function(it.alias_target(name)?));
    current.or_else(|| declarations.function(name))
}

/// Whether the call made for an earlier release is right for this snapshot too. It is where
/// HIP has only added `const`, and then one call serves the releases in between as well.
pub fn still_fits(earlier: &Call, call: &Call, types: &TypeMatcher<'_>) -> bool {
    let Some(hip) = types.api.declarations.functions.get(&call.callee) else {
        return false;
    };
    (&earlier.callee, &earlier.returns, earlier.args.len())
        == (&call.callee, &call.returns, call.args.len())
        && itertools::izip!(&earlier.args, &call.args, &hip.params).all(|(old, new, param)| {
            old == new
                || matches!((&old.pass, &new.pass), (Pass::Cast(cast), Pass::Cast(_) | Pass::Same)
                    if types.accepts(cast, param.ty.ty()))
        })
}

/// Whether `newer` differs only in copying more fields. The earlier call then suits the releases
/// between the two, though not the newer one as well as its own does.
pub fn only_gains_fields(earlier: &Binding, newer: &Binding) -> bool {
    let (Binding::Call(earlier), Binding::Call(newer)) = (earlier, newer) else {
        return false;
    };
    (&earlier.callee, earlier.args.len()) == (&newer.callee, newer.args.len())
        && std::iter::zip(&earlier.args, &newer.args).all(|(old, new)| {
            match (&old.pass, &new.pass) {
                (Pass::Struct(old), Pass::Struct(new)) => old.is_part_of(new),
                _ => old == new,
            }
        })
}
