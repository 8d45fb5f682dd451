use std::fmt;

use serde::Serialize;

use crate::model::Name;
use crate::model::release::Release;
use crate::model::rules::Library;

/// What [`verify`](crate::verify()) found.
#[derive(Debug, Serialize)]
pub struct Verdict {
    pub sanitized: bool,
    pub verifications: Vec<Verification>,
}

/// One library on one ROCm.
#[derive(Debug, Default, Serialize)]
pub struct Verification {
    pub library: Name,
    pub release: Name,
    pub hip_library: String,
    /// Functions whose every argument and status was followed to HIP and back.
    pub forwarded: usize,
    pub hand_written: usize,
    pub unsupported: usize,
    /// Each tries one value of one argument, one status, or a few of those together.
    pub calls: usize,
    pub constants: usize,
    pub faults: Vec<Fault>,
    /// What this release could serve and the headers refuse, for want of a snapshot of it.
    pub losses: Vec<Fault>,
}

/// A call, or a header, that does not do what it must.
#[derive(Debug, Serialize)]
pub struct Fault {
    /// A function, a constant, a type, or the library.
    pub symbol: Name,
    pub argument: Option<Name>,
    pub expected: String,
    pub seen: String,
}

impl Verdict {
    pub fn passed(&self) -> bool {
        self.verifications.iter().all(|it| it.faults.is_empty())
    }
}

impl Verification {
    pub(super) fn new(library: &Library, rocm: &Release) -> Self {
        let title = &library.hip.title;
        let version = rocm.apis.get(&library.name).map(|api| api.version);
        Self {
            library: library.name.clone(),
            release: rocm.name.clone(),
            hip_library: version
                .map_or_else(|| format!("no {title}"), |it| format!("{title} {it}")),
            ..Self::default()
        }
    }
}

impl Fault {
    pub(super) fn new(symbol: &Name, expected: impl Into<String>, seen: impl Into<String>) -> Self {
        Self {
            symbol: symbol.clone(),
            argument: None,
            expected: expected.into(),
            seen: seen.into(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbol)?;
        if let Some(argument) = &self.argument {
            write!(f, ", argument `{argument}`")?;
        }
        write!(f, ": expected {}, but saw {}", self.expected, self.seen)
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            library,
            release,
            hip_library,
            forwarded,
            hand_written,
            unsupported,
            calls,
            constants,
            ..
        } = self;
        writeln!(
            f,
            "{library} on {release} ({hip_library}): checked {} functions ({forwarded} forwarded, \
             {hand_written} hand-written, {unsupported} unsupported) with {calls} values, and {constants} constants",
            forwarded + hand_written + unsupported
        )?;
        self.faults.iter().try_for_each(|fault| writeln!(f, "  fault: {fault}"))?;
        self.losses.iter().try_for_each(|loss| writeln!(f, "  lost: {loss}"))?;
        if !self.losses.is_empty() {
            writeln!(f, "  `hipshim generate --rocm PREFIX` gains what is lost.")?;
        }
        Ok(())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.verifications.iter().try_for_each(|it| it.fmt(f))?;
        match self.verifications.iter().map(|it| it.faults.len()).sum::<usize>() {
            0 => f.write_str("No faults")?,
            count => write!(f, "Faults: {count}")?,
        }
        f.write_str(if self.sanitized {
            " (under ASan and UBSan)"
        } else {
            " (this compiler has no sanitizers)"
        })
    }
}
