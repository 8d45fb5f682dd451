//! Symbolic links to files and directories that move.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::directory::Directory;
use super::{Filter, Found, Source};
use crate::base::diag::{Error, Result, bail};
use crate::base::files::Staged;
use crate::port::PathRules;

pub struct Link {
    pub path: PathBuf,
    pub new_path: PathBuf,
    pub target: PathBuf,
    pub new_target: PathBuf,
}

impl Link {
    /// `place` is the link as a file of `directory`, and `new_target` is absolute.
    fn new(directory: &Directory, place: &Source, new_target: &Path) -> Result<Self> {
        let path = place.path();
        let new_place = directory.real.join(&place.new_name);
        let relative = new_place.parent().and_then(|from| pathdiff::diff_paths(new_target, from));
        Ok(Self {
            target: fs::read_link(&path).map_err(Error::io("read", &path))?,
            new_target: relative.unwrap_or_else(|| new_target.into()),
            new_path: place.root.join(&place.new_name),
            path,
        })
    }

    pub fn stage(&self) -> Result<Staged> {
        let old = self.path.symlink_metadata().map_err(Error::io("read", &self.path))?;
        Staged::link(&self.new_path, &self.new_target, &old)
    }

    /// An interrupted move may have made the new link already.
    fn would_replace_a_file(&self) -> bool {
        self.new_path != self.path
            && self.new_path.symlink_metadata().is_ok()
            && fs::read_link(&self.new_path).ok().as_ref() != Some(&self.new_target)
    }
}

/// Fills in the links and aliases. A link that is named like a source is renamed like one.
pub fn follow_moves(
    directories: &[Directory],
    filter: &Filter,
    path_rules: &PathRules,
    found: &mut Found,
) -> Result<()> {
    let all_links = directories.iter().flat_map(|directory| {
        let names = directory.listing.links.iter().chain(&directory.unfiltered().links);
        names.sorted().dedup().map(move |name| (directory, name))
    });
    let all_links = all_links.collect_vec();
    if all_links.is_empty() {
        return Ok(());
    }
    let moves = moves_by_ancestor(directories, &found.sources);
    for (directory, name) in all_links {
        let Ok(target) = directory.real.join(name).canonicalize() else { continue };
        let Some(moved) = moves.get(&target) else { continue };
        let (home, first) = moved[0];
        let mut place = Source::becoming(&directory.root, name, name.clone());
        if target.is_file() {
            if filter.selects(name) && directory.listing.links.binary_search(name).is_ok() {
                place.new_name = path_rules.file(name);
            }
            found.links.push(Link::new(directory, &place, &home.real.join(&first.new_name))?);
            found.aliases.push(place);
            continue;
        }
        let old = target.strip_prefix(&home.real).unwrap_or(&target);
        let new = path_rules.directory(old);
        if new != old {
            found.links.push(Link::new(directory, &place, &home.real.join(&new))?);
        }
        found.aliases.extend(moved.iter().filter_map(|(_, source)| {
            let new_name = name.join(source.new_name.strip_prefix(&new).ok()?);
            Some(Source::becoming(
                &directory.root,
                &name.join(source.name.strip_prefix(old).ok()?),
                new_name,
            ))
        }));
    }
    let mut taken: FxHashSet<_> =
        found.sources.iter().map(|source| source.root.join(&source.new_name)).collect();
    for link in &found.links {
        if link.would_replace_a_file() || !taken.insert(link.new_path.clone()) {
            bail!(
                WouldOverwrite,
                "the link {} would move to {}, which another file has",
                link.path.display(),
                link.new_path.display()
            );
        }
    }
    Ok(())
}

/// The sources that move, by their real path and by that of each directory above them.
fn moves_by_ancestor<'a>(
    directories: &'a [Directory],
    sources: &'a [Source],
) -> FxHashMap<PathBuf, Vec<(&'a Directory, &'a Source)>> {
    let homes: FxHashMap<_, _> =
        directories.iter().map(|directory| (&directory.root, directory)).collect();
    let mut moves = FxHashMap::<_, Vec<_>>::default();
    for source in sources.iter().filter(|source| source.moves()) {
        let Some(&home) = homes.get(&source.root) else { continue };
        for name in source.name.ancestors() {
            moves.entry(home.real.join(name)).or_default().push((home, source));
        }
    }
    moves
}
