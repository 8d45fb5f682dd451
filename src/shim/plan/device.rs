//! What becomes of each header, and of each name of device code: in the shim, and in a port.

use std::sync::Arc;

use itertools::Itertools;
use smol_str::format_smolstr;

use super::rename::Renames;
use super::{Outcome, Rename};
use crate::base::diag::Result;
use crate::model::release::Release;
use crate::model::rules::{
    Concern, DeviceRule, Header, Libraries, Library, Provision, Role, Treatment,
};
use crate::model::{Map, Name};

const NO_TWIN_YET: &str = "This ROCm has no twin of it. Port to one that has.";

/// By name, by `namespace::name`, and by `<header>`.
pub struct DevicePlan<'a>(Map<Name, Listed<'a>>);

/// A name or a header, and all that the lists say of it.
pub struct Listed<'a> {
    pub name: Name,
    pub library: &'a Library,
    /// Never empty. Those for older releases come first.
    rules: Vec<Arc<DeviceRule>>,
}

/// The keys under which an included file may be listed, best first: its own, then its directories'.
pub fn header_keys(file: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let directories = memchr::memrchr_iter(b'/', file).map(|slash| &file[..=slash]);
    [file].into_iter().chain(directories).map(|name| [b"<", name, b">"].concat())
}

impl<'a> DevicePlan<'a> {
    pub fn new(libraries: &'a Libraries) -> Result<Self> {
        let mut plan = Self(Map::default());
        for library in libraries.iter() {
            for (main, header) in library.headers.all() {
                for file in [main].into_iter().chain(&header.other_names) {
                    if let Some(rule) = header_rule(library, file, header) {
                        plan.add(format_smolstr!("<{file}>"), library, Arc::new(rule));
                    }
                }
            }
            for rule in library.device.rules()?.into_iter().map(Arc::new) {
                rule.each_name().for_each(|name| plan.add(name.into(), library, rule.clone()));
            }
        }
        Ok(plan)
    }

    fn add(&mut self, name: Name, library: &'a Library, rule: Arc<DeviceRule>) {
        let unlisted = || Listed { name: name.clone(), library, rules: Vec::new() };
        self.0.entry(name.clone()).or_insert_with(unlisted).rules.push(rule);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Listed<'a>> {
        self.0.values()
    }

    pub fn renames_on(&self, release: &Release) -> Renames {
        self.iter()
            .filter_map(|listed| Some((listed.name.clone(), listed.rename_on(release)?)))
            .collect()
    }

    pub fn name(&self, name: &str) -> Option<&Listed<'a>> {
        self.0.get(name)
    }

    pub fn header(&self, file: &str) -> Option<&Listed<'a>> {
        header_keys(file.as_bytes()).find_map(|key| self.name(str::from_utf8(&key).ok()?))
    }
}

/// `None` for a header that is the shim's own, and none of CUDA's.
fn header_rule(library: &Library, file: &str, header: &Header) -> Option<DeviceRule> {
    let hip = match &header.hip {
        _ if header.no_twin.is_some() => None,
        Some(directory) if directory.ends_with('/') => {
            Some(format!("{directory}{}", file.rsplit('/').next()?))
        }
        Some(twin) => Some(twin.to_string()),
        None if library.writes(file) => Some(library.hip.include[0].to_string()),
        None => return None,
    };
    let (shim, usual_reason) = match header.shim {
        Provision::Missing => (Treatment::Lacks, "The shim lacks this header."),
        Provision::Host | Provision::Device => (Treatment::Adds, "The shim has this header."),
    };
    Some(DeviceRule {
        shim,
        host: header.shim != Provision::Device,
        kind: hip.is_none().then_some(Concern::Header),
        hip,
        since: header.since,
        reason: header.note.clone().unwrap_or_else(|| usual_reason.into()),
        advice: header.no_twin.clone(),
        ..DeviceRule::default()
    })
}

impl Listed<'_> {
    pub fn is_header(&self) -> bool {
        self.name.starts_with('<')
    }

    /// The entry for the newest releases that it has one for.
    fn latest(&self) -> &DeviceRule {
        &self.rules[self.rules.len() - 1]
    }

    pub fn treatment(&self) -> Treatment {
        self.latest().shim
    }

    pub fn role(&self) -> Role {
        self.latest().role
    }

    pub fn twin(&self) -> Option<Name> {
        self.latest().twin_of(&self.name)
    }

    pub fn refused_on(&self) -> Option<String> {
        self.latest().refused_on.as_ref().map(|gpus| format!("Refused on {gpus}"))
    }

    /// Whether a use can keep a source from building.
    pub fn may_stop_a_build(&self) -> bool {
        let rule = self.latest();
        matches!(rule.shim, Treatment::Refuses | Treatment::Lacks)
            || rule.marks_kernels
            || rule.refused_on.is_some()
    }

    fn rules_on(&self, release: &Release) -> impl Iterator<Item = &DeviceRule> {
        let version = release.version;
        let rules = self.rules.iter().map(Arc::as_ref);
        rules.filter(move |rule| rule.before.is_none_or(|end| version < end))
    }

    /// What unmodified source gets, and why.
    pub fn outcome_on(&self, release: &Release) -> (Outcome, String) {
        let reasons = self.rules_on(release).map(|rule| &rule.reason).join(" ");
        let first_for_kernels = self.library.device.since.filter(|_| !self.latest().host);
        let too_old = first_for_kernels.filter(|first| release.version < *first);
        match (self.rules_on(release).next().map(|rule| rule.shim), too_old) {
            (Some(Treatment::Refuses | Treatment::Lacks), _) => (Outcome::Unsupported, reasons),
            (_, Some(first)) => {
                let first = first.major_minor();
                (Outcome::Unsupported, format!("Code with kernels needs ROCm {first} or later."))
            }
            (None, None) => (Outcome::Forward, "It is HIP's own.".into()),
            (Some(Treatment::Leaves), None) => (Outcome::Forward, reasons),
            (Some(_), None) => (Outcome::Adapter, reasons),
        }
    }

    /// What `port` does with it.
    pub fn rename_on(&self, release: &Release) -> Option<Rename> {
        let mut renames = self.rules_on(release).map(|rule| self.rename(rule, release));
        let first = renames.next()?;
        let besides = renames.next().filter(|next| *next != Rename::default());
        Some(Rename { besides: besides.map(Box::new), ..first })
    }

    fn rename(&self, rule: &DeviceRule, release: &Release) -> Rename {
        let twin = rule.twin_of(&self.name);
        let lacks_library = self.is_header() && !release.apis.contains_key(&self.library.name);
        if twin.is_some()
            && (lacks_library || rule.since.is_some_and(|first| release.version < first))
        {
            let kind =
                if self.is_header() && !lacks_library { Concern::Header } else { Concern::NoTwin };
            return Rename { role: rule.role, ..Rename::stays(kind, NO_TWIN_YET.into()) };
        }
        // What the shim has to correct or make up is never ported in silence.
        let kind = rule.kind.or(match rule.shim {
            Treatment::Corrects | Treatment::Refuses => Some(Concern::Intrinsic),
            Treatment::Adds if twin.is_none() => Some(Concern::NoTwin),
            _ => None,
        });
        let message = |kind| match (kind, rule.advice.as_deref()) {
            (Concern::Header, Some(advice)) => advice.into(),
            (_, Some(advice)) => format!("{} {advice}", rule.reason),
            (Concern::Note, None) => rule.reason.clone(),
            (_, None) => format!("{} Replace it.", rule.reason),
        };
        let says = kind.map(|kind| (kind, message(kind)));
        Rename { to: twin, role: rule.role, says, ..Rename::default() }
    }
}
