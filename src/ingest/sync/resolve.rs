//! From the command's arguments to the packages of each release.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;

use super::SyncOptions;
use crate::base::diag::{Diagnostic, Error, Result, Warnings, bail, warning};
use crate::ingest::fetch::{Fetcher, Request, Source};
use crate::model::Version;
use crate::model::lock::{Lock, Origin, Package};
use crate::model::release::{ReleaseName, VENDORS};

/// The packages of each release to read.
pub type Wanted = BTreeMap<ReleaseName, Vec<Package>>;

pub struct Resolver<'a> {
    pub fetcher: &'a Fetcher,
    pub options: &'a SyncOptions,
    pub lock: &'a Lock,
    /// The real path of the lock's directory, which the paths of local archives are relative to.
    pub dir: &'a Path,
    pub warnings: &'a mut Warnings,
}

impl Resolver<'_> {
    pub fn resolve(&mut self) -> Result<Wanted> {
        let SyncOptions { releases, from, packages, latest, .. } = self.options;
        if packages.iter().any(|package| package.contains("://")) {
            bail!(Usage, "`--package` takes a name", help = "a URL goes after `--from`");
        }
        if *latest {
            return self.newer_releases();
        }
        if releases.is_empty() && from.is_empty() {
            return Ok(self.lock.releases.clone());
        }
        if !from.is_empty() && releases.len() != 1 {
            bail!(
                Usage,
                "`--from` makes one release",
                help = "name it, as in `hipshim sync rocm-7.2 --from ...`"
            );
        }
        let built_in = Lock::built_in()?;
        let mut wanted = Wanted::new();
        for name in releases {
            let name = ReleaseName::try_from(name.clone())?;
            let locked = self.lock.releases.get(&name).or(built_in.releases.get(&name));
            let packages = match locked {
                _ if !from.is_empty() => {
                    let requests = packages.iter().map(|it| Request::new(it)).collect_vec();
                    let found = from.iter().map(|word| self.packages_from(word, &name, &requests));
                    found.flatten_ok().try_collect()?
                }
                Some(locked) => locked.clone(),
                None => self.search(&name)?,
            };
            wanted.insert(name, packages);
        }
        Ok(wanted)
    }

    /// `word` is a URL, a source with or without `:PLACE`, or a path.
    fn packages_from(
        &self,
        word: &str,
        name: &ReleaseName,
        requests: &[Request],
    ) -> Result<Vec<Package>> {
        if word.contains("://") {
            return Ok(vec![self.fetcher.get_url(word)?]);
        }
        let (source, place) = word.split_once(':').unzip();
        let source = match Source::named(source.unwrap_or(word)) {
            Ok(source) => source,
            Err(_) if Path::new(word).exists() => return Ok(vec![self.local(Path::new(word))?]),
            // What stands before the colon is a user's name.
            Err(_) if word.contains('@') => {
                bail!(Usage, "there is no file {word}", help = "a URL needs its scheme")
            }
            Err(unknown) => bail!(Usage, "there is no file {word}, and it is an {unknown}"),
        };
        if !source.serves(name.vendor()) {
            bail!(NoPackage, "{} has no {} releases", source.name, name.vendor());
        }
        let place = match place {
            Some(place) => Some(place.into()),
            None if !source.needs_requests() => source.find(self.fetcher, name.label())?,
            None => Some(String::new()),
        };
        match place {
            _ if source.needs_requests() && requests.is_empty() => bail!(
                Usage,
                "{} does not say which packages make {name}",
                source.name,
                help = "give each with `--package NAME=VERSION`"
            ),
            Some(place) => source.packages(self.fetcher, &place, requests),
            None => bail!(NoPackage, "{} has no {name}{}", source.name, self.alternatives(source)?),
        }
    }

    fn alternatives(&self, source: &Source) -> Result<String> {
        let versions = source.offers(self.fetcher)?.into_iter().map(|offer| offer.version).sorted();
        let list = versions.map(Version::major_minor).dedup().join(", ");
        Ok(if list.is_empty() { list } else { format!("; it has {list}") })
    }

    fn local(&self, path: &Path) -> Result<Package> {
        let whole = path.canonicalize().map_err(Error::io("read", path))?;
        let name = whole.file_name().unwrap_or_default().to_string_lossy();
        if whole.is_dir() {
            return Ok(Package::new(Origin::Directory, &name, &whole.to_string_lossy()));
        }
        let relative = pathdiff::diff_paths(&whole, self.dir).unwrap_or(whole.clone());
        Ok(Package::new(Origin::File, &name, &relative.to_string_lossy()))
    }

    /// The release's packages in the first source that has it.
    fn search(&mut self, name: &ReleaseName) -> Result<Vec<Package>> {
        let mut failures = Vec::new();
        for source in Source::all().filter(|source| source.serves(name.vendor())) {
            match source.find(self.fetcher, name.label()) {
                Ok(Some(place)) => {
                    self.warnings.extend(failures);
                    return source.packages(self.fetcher, &place, &[]);
                }
                Ok(None) => {}
                Err(error) => failures.push(not_searched(source, &error)),
            }
        }
        let failures = failures.iter().map(|failure| format!("\n{failure}")).join("");
        bail!(
            NoPackage,
            "no source has {name}{failures}",
            help = "give its headers with `--from PATH` or `--from URL`"
        )
    }

    /// Each minor release after the newest that is built in or locked.
    fn newer_releases(&mut self) -> Result<Wanted> {
        let sources: Vec<_> = match &self.options.from[..] {
            [] => Source::all().collect(),
            names => names.iter().map(|name| Source::named(name)).try_collect()?,
        };
        let built_in = Lock::built_in()?;
        let known = built_in.releases.keys().chain(self.lock.releases.keys()).collect_vec();
        let minor = |version: Version| (version.major(), version.minor());
        let (mut wanted, mut failures, mut has_answer) = (Wanted::new(), Vec::new(), false);
        for vendor in VENDORS {
            let names = known.iter().filter(|name| name.vendor() == vendor);
            let newest = names.filter_map(|name| name.label().parse().ok()).max().map(minor);
            for source in sources.iter().filter(|source| source.serves(vendor)) {
                let offers = source.offers(self.fetcher).unwrap_or_else(|error| {
                    failures.push(not_searched(source, &error));
                    Vec::new()
                });
                has_answer |= !offers.is_empty();
                for offer in offers.iter().sorted_by_key(|offer| offer.version).rev() {
                    let name = ReleaseName::new(vendor, offer.version);
                    if Some(minor(offer.version)) > newest && !wanted.contains_key(&name) {
                        wanted.insert(name, source.packages(self.fetcher, &offer.place, &[])?);
                    }
                }
            }
        }
        // Otherwise a broken network would pass for "nothing new".
        if !has_answer {
            bail!(Download, "no source listed its releases\n{}", failures.iter().join("\n"));
        }
        self.warnings.extend(failures);
        Ok(wanted)
    }
}

fn not_searched(source: &Source, error: &Error) -> Diagnostic {
    warning!(Download, "{} was not searched: {error}", source.name)
}
