//! A library's headers: those that the shim writes, those that it lacks, and what each is in HIP.

use std::ops::Deref;

use serde::Deserialize;

use crate::model::{Map, Name, Version};

/// By CUDA's file name; one that ends in `/` stands for the rest of that directory.
/// As a map, it has only the host's headers, which hold the snapshots' declarations.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Map<Name, Header>")]
pub struct Headers {
    host: Map<Name, Header>,
    others: Map<Name, Header>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Header {
    pub shim: Provision,
    /// CUDA's other files that come to the same. Where the shim has this one, they include it.
    pub other_names: Vec<Name>,
    /// The standard headers and the other shims that it includes.
    pub include: Vec<Name>,
    /// A file beside the rules, with C text to put after the declarations.
    pub text: Option<Name>,
    /// Libraries whose HIP headers misread a macro of this header, and so come before it.
    pub hip_first: Vec<Name>,
    /// Its twin, or the directory with a twin of the same name. For one of the library's `files`,
    /// the default is HIP's main header.
    pub hip: Option<Name>,
    /// The first ROCm that has the twin.
    pub since: Option<Version>,
    /// Why `port` gives it no twin, and what to do.
    pub no_twin: Option<String>,
    /// What the shim's header has and lacks.
    pub note: Option<String>,
}

/// How the shim provides a header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Provision {
    #[default]
    Host,
    /// It is in the directory of device headers.
    Device,
    Missing,
}

impl Headers {
    pub fn all(&self) -> impl Iterator<Item = (&Name, &Header)> {
        self.host.iter().chain(&self.others)
    }
}

impl From<Map<Name, Header>> for Headers {
    fn from(all: Map<Name, Header>) -> Self {
        let (host, others) =
            all.into_iter().partition(|(_, header)| header.shim == Provision::Host);
        Self { host, others }
    }
}

impl Deref for Headers {
    type Target = Map<Name, Header>;

    fn deref(&self) -> &Self::Target {
        &self.host
    }
}

impl<'a> IntoIterator for &'a Headers {
    type Item = (&'a Name, &'a Header);
    type IntoIter = <&'a Map<Name, Header> as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        self.host.iter()
    }
}
