//! What one symbol becomes on each release, and why.

use itertools::Itertools;

use super::device::explain_listed;
use super::explanation::{Explanation, Explanations, Form, Step};
use crate::base::diag::{Error, Result};
use crate::model::config::Config;
use crate::model::release::Release;
use crate::model::rules::outlines;
use crate::model::{Api, MacroValue, Name, Ty, TypeDef, untagged};
use crate::shim::catalog::Catalog;
use crate::shim::plan::{Binding, DevicePlan, FunctionPlan, LibraryPlan, Outcome, Span, plan};
use crate::shim::surface::{Surface, surfaces};

/// `name` is a function, enumerator, type, macro or header of CUDA or of HIP.
pub fn explain(config: &Config, name: &str) -> Result<Explanations> {
    // The search below would forgive a mistyped library.
    config.library_names()?;
    let everything = Config { out: Some(Default::default()), ..config.clone() };
    // Most names start with their library's, which saves loading the others.
    let likely = outlines().iter().filter(|library| library.is_likely_home_of(name));
    let libraries = likely.map(|library| library.name.to_owned()).collect_vec();
    if config.libraries.is_empty() && !libraries.is_empty() {
        return search(&Config { libraries, ..everything.clone() }, name)
            .or_else(|_| search(&everything, name));
    }
    // A name of a library that the project leaves out is no typo.
    search(&everything, name).or_else(|unknown| match config.libraries[..] {
        [] => Err(unknown),
        _ => explain(&Config { libraries: Vec::new(), ..config.clone() }, name),
    })
}

fn search(config: &Config, name: &str) -> Result<Explanations> {
    let catalog = Catalog::load(config)?;
    let mut surfaces = surfaces(&catalog, config)?;
    // A function is one library's, so the others need no plan.
    let has_function = |surface: &Surface<'_>| {
        let real = surface.cuda.declarations.alias_target(name).map_or(name, Name::as_str);
        surface.functions.iter().any(|it| it.cuda == real)
    };
    let mut listed_names = Vec::new();
    if surfaces.iter().any(has_function) {
        surfaces.retain(has_function);
    } else {
        let device = DevicePlan::new(&catalog.libraries)?;
        let listed = explain_listed(&device, name, &catalog.rocm);
        if !listed.is_empty() {
            return Ok(Explanations(listed));
        }
        listed_names
            .extend(device.iter().map(|listed| Name::from(listed.name.trim_matches(['<', '>']))));
    }
    let plan = plan(&catalog, &surfaces)?;
    let explainers =
        plan.libraries.iter().map(|own| Explainer { catalog: &catalog, own }).collect_vec();
    let mut found = explainers.iter().flat_map(|it| it.cuda_symbol(name)).collect_vec();
    if found.is_empty() {
        found = explainers.iter().flat_map(|it| it.hip_symbol(name)).collect();
    }
    // A shared enumerator is converted by each library that passes it, and declared by one more.
    if found.iter().any(|it| !it.becomes.is_empty()) {
        found.retain(|it| !it.becomes.is_empty());
    }
    let found = found
        .into_iter()
        .unique_by(|it| {
            (it.name.clone(), it.library.clone(), it.cuda.first().map(|it| it.declaration.clone()))
        })
        .collect_vec();
    if found.is_empty() {
        let apis =
            catalog.cuda.iter().chain(&catalog.rocm).flat_map(|release| release.apis.values());
        let symbols = apis.flat_map(|api| api.declarations.symbols());
        return Err(Error::unknown("name", name, symbols.chain(&listed_names)));
    }
    Ok(Explanations(found))
}

struct Explainer<'a> {
    catalog: &'a Catalog,
    own: &'a LibraryPlan<'a>,
}

impl Explainer<'_> {
    fn twins(&self, cuda: &str) -> Vec<String> {
        self.catalog.libraries.twin_names(self.own.library, untagged(cuda)).collect()
    }

    fn cuda_symbol(&self, name: &str) -> Vec<Explanation> {
        let all = &self.own.surface.cuda.declarations;
        let real = all.alias_target(name).map_or(name, Name::as_str);
        let functions =
            self.own.functions.iter().filter(|it| it.export.name == real || it.export.name == name);
        let functions = functions.map(|function| self.function(function)).collect_vec();
        if !functions.is_empty() {
            return functions;
        }
        let Some(symbol) = all.symbols().find(|it| untagged(it) == real) else {
            return Vec::new();
        };
        let mut explanation = self.outline(symbol, &self.twins(symbol));
        for release in &self.catalog.rocm {
            let (outcome, detail) = match self.own.enumerator_on(real, release) {
                Some(Ok(twin)) => (Outcome::Forward, twin.to_string()),
                Some(Err(reason)) => (Outcome::Unsupported, reason),
                None => continue,
            };
            let (versions, releases) =
                (self.own.hip_library_on(release), vec![release.name.clone()]);
            explanation.becomes.push(Step { versions, releases, outcome, detail });
        }
        let rules = &self.own.library.rules;
        explanation.rules.extend(
            rules
                .hints
                .iter()
                .filter(|it| it.matches(real))
                .map(|it| format!("a hint: {}", it.reason)),
        );
        vec![explanation]
    }

    fn hip_symbol(&self, name: &str) -> Vec<Explanation> {
        let callers = self
            .own
            .functions
            .iter()
            .filter(|it| it.bindings.values().any(|it| it.twin().is_some_and(|it| it == name)));
        let twins = self
            .own
            .surface
            .cuda
            .declarations
            .symbols()
            .filter(|cuda| self.twins(cuda).iter().any(|it| it == name));
        let names = callers.map(|it| &it.export.name).chain(twins);
        let found = names.flat_map(|cuda| self.cuda_symbol(untagged(cuda))).collect_vec();
        let alone = Explanation {
            notes: vec!["No CUDA symbol maps to it.".into()],
            ..self.outline(name, &[name.into()])
        };
        if found.is_empty() && !alone.hip.is_empty() { vec![alone] } else { found }
    }

    fn outline(&self, name: &str, hip_names: &[String]) -> Explanation {
        let library = self.own.library;
        let forms = |releases: &[Release], names: &[String]| {
            let declared = releases.iter().filter_map(|release| {
                let api = release.apis.get(&library.name)?;
                Some((names.iter().find_map(|name| declaration(api, name))?, &release.name))
            });
            let runs = declared.chunk_by(|it| it.0.clone());
            runs.into_iter()
                .map(|(declaration, run)| Form {
                    declaration,
                    releases: run.map(|it| it.1.clone()).collect(),
                })
                .collect()
        };
        Explanation {
            name: name.into(),
            library: library.cuda.title.clone(),
            cuda: forms(&self.catalog.cuda, &[name.into()]),
            hip: forms(&self.catalog.rocm, hip_names),
            notes: library.rules.notes_on(name).map(String::from).collect(),
            ..Explanation::default()
        }
    }

    fn function(&self, function: &FunctionPlan) -> Explanation {
        let (export, rules) = (&function.export, &self.own.library.rules);
        let callees = function.bindings.values().filter_map(|it| it.twin()).map(Name::to_string);
        // Where a release has two of them, the longer name is the newer form, and the one called.
        let hip_names = callees
            .sorted_by_key(|it| usize::MAX - it.len())
            .chain(self.twins(&export.cuda))
            .collect_vec();
        let mut explanation =
            Explanation { name: export.name.clone(), ..self.outline(&export.cuda, &hip_names) };
        if export.is_overload || explanation.cuda.is_empty() {
            explanation.cuda = vec![Form {
                releases: Vec::new(),
                declaration: export.signature.declare(&export.name),
            }];
        }
        let steps =
            function.bindings.map(|it: &std::sync::Arc<Binding>| (it.outcome(), it.describe()));
        for (span, (outcome, detail)) in steps.spans() {
            let inside = self.own.releases.iter().filter(|(_, point)| span.contains(*point));
            let (versions, releases) =
                (self.versions(span), inside.map(|it| it.0.clone()).collect());
            explanation.becomes.push(Step {
                versions,
                releases,
                outcome: *outcome,
                detail: detail.clone(),
            });
        }
        let mut names =
            self.catalog.libraries.chain(self.own.library).flat_map(|it| &it.rules.names);
        let named = names.find(|rule| {
            rule.cuda.rewrite(&export.cuda, &rule.hip).is_some_and(|it| hip_names.contains(&it))
        });
        let named =
            named.map(|it| format!("the name {} is {}: {}", it.cuda.as_str(), it.hip, it.reason));
        let own = rules.functions.iter().filter(|it| {
            it.selector.applies_to(&export.cuda, &export.signature, export.is_overload)
        });
        let own = own.map(|it| {
            format!(
                "on {}: {}",
                self.versions(Span {
                    since: it.selector.since.unwrap_or_default(),
                    before: it.selector.before
                }),
                it.reason
            )
        });
        let history = rules.history.iter().filter(|rule| {
            function.bindings.values().filter_map(|it| it.twin()).any(|it| rule.matches(it))
        });
        explanation.rules = named
            .into_iter()
            .chain(own)
            .chain(history.map(|it| format!("at {}: {}", it.since, it.reason)))
            .collect();
        explanation
    }

    fn versions(&self, Span { since, before }: Span) -> String {
        let title = &self.own.library.hip.title;
        match (since == Default::default(), before) {
            (true, None) => format!("any {title}"),
            (true, Some(before)) => format!("{title} before {before}"),
            (false, None) => format!("{title} from {since}"),
            (false, Some(before)) => format!("{title} from {since}, before {before}"),
        }
    }
}

fn declaration(api: &Api, name: &str) -> Option<String> {
    std::iter::once(&api.declarations).chain(api.variants.values()).find_map(|all| {
        let function = || Some(all.functions.get(name)?.declare(name));
        let enumerator =
            || all.enums().find_map(|it| it.1.get(name)).map(|value| format!("{name} = {value}"));
        let ty = || {
            Some(match all.definition(Ty::new(name)).or(all.type_def(name))? {
                TypeDef::Enum(all) => format!(
                    "{name} {{ {} }}",
                    all.iter().map(|(name, value)| format!("{name} = {value}")).join(", ")
                ),
                TypeDef::Record(it) => format!(
                    "{name} {{ {}; }}",
                    it.fields.iter().map(|it| it.ty.ty().declare(&it.name)).join("; ")
                ),
                TypeDef::Alias(target) => format!("typedef {}", target.ty().declare(name)),
                TypeDef::Opaque => name.to_owned(),
            })
        };
        let macro_ = || {
            Some(match &all.macros.get(name)?.is {
                MacroValue::Empty => format!("#define {name}"),
                MacroValue::Alias(target) => format!("#define {name} {target}"),
                MacroValue::Integer(value) => format!("#define {name} {value}"),
            })
        };
        function().or_else(enumerator).or_else(ty).or_else(macro_)
    })
}
