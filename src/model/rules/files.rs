//! Reads the C files that rules name, and puts what they hold into the rules.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use indexmap::map::Entry;

use super::c_file::{AdapterFile, Code};
use super::function::{Action, AdapterName, Body, FunctionRule};
use super::support::Needs;
use super::{Libraries, Rules, built_in_text};
use crate::base::diag::{Error, Result, bail, error};
use crate::base::lexer::c::{Kind, Lexer};
use crate::base::lexer::{NOT_TEXT, SAVE_AS_UTF8, place_of};
use crate::base::limits::RULE_FILE_SIZE;
use crate::model::{Map, Name};

/// Whose rules they are, and so where their files lie.
#[derive(Clone, Copy)]
pub enum Author<'a> {
    BuiltIn,
    /// Paths are relative to this directory.
    User(&'a Path),
}

impl Rules {
    /// Completes the rules. A built-in one may not contradict itself. `blame` gives an error the
    /// place of a rule, by its list and its index there.
    pub(crate) fn with_files(
        mut self,
        author: Author<'_>,
        blame: impl Fn(&str, usize, Error) -> Error,
    ) -> Result<Self> {
        let mut reader = Reader { author, adapters: Map::default(), own_support: Map::default() };
        for (index, rule) in self.functions.iter_mut().enumerate() {
            if let (Author::BuiltIn, Some(contradiction)) = (author, rule.contradiction()) {
                bail!(ContradictoryKeys, "{contradiction}");
            }
            let completed = reader.complete(rule);
            completed
                .map_err(|error| blame("functions", index, Error::within(rule.title())(error)))?;
        }
        for (index, rule) in self.arguments.iter_mut().enumerate() {
            let mut needs =
                reader.needs(&rule.support).map_err(|error| blame("arguments", index, error))?;
            needs.add_code(&rule.through);
            rule.support = needs.files;
        }
        for (index, rule) in self.numbered.iter_mut().enumerate() {
            let needs =
                reader.needs(&rule.support).map_err(|error| blame("numbered", index, error))?;
            rule.support = needs.files;
        }
        Ok(Self { own_support: reader.own_support, ..self })
    }

    /// The user's files that the rules name, as they were written.
    pub(crate) fn own_files(&self, base: &Path) -> Vec<PathBuf> {
        let adapters = self.functions.iter().filter_map(|rule| Some(&rule.adapter.as_ref()?.file));
        let support = itertools::chain!(
            self.functions.iter().flat_map(|rule| &rule.support),
            self.arguments.iter().flat_map(|rule| &rule.support),
            self.numbered.iter().flat_map(|rule| &rule.support),
        );
        let own_support = support.filter(|file| built_in_text(file).is_err());
        adapters.chain(own_support).map(|file| base.join(file.as_str())).collect()
    }
}

impl Libraries {
    /// The C of a file in some rule's `support`.
    pub fn support_text(&self, file: &str) -> Result<&str> {
        let own = self.iter().find_map(|library| library.rules.own_support.get(file));
        own.map_or_else(|| built_in_text(file), |text| Ok(text.as_str()))
    }
}

struct Reader<'a> {
    author: Author<'a>,
    adapters: Map<Name, AdapterFile>,
    own_support: Map<Name, String>,
}

impl Reader<'_> {
    fn complete(&mut self, rule: &mut FunctionRule) -> Result<()> {
        if let Some(adapter) = rule.adapter.clone() {
            self.read_adapter(&adapter, rule)?;
        }
        let mut needs = self.needs(&rule.support)?;
        rule.code().for_each(|code| needs.add_code(code));
        // A user's rule with no file of its own says in `uses` where it holds, and nothing else does.
        let has_files = rule.adapter.is_some()
            || needs.files.iter().any(|file| self.own_support.contains_key(file));
        if has_files || matches!(self.author, Author::BuiltIn) {
            rule.mentions = needs.mentions.into_iter().collect();
        }
        rule.support = needs.files;
        Ok(())
    }

    fn read_adapter(&mut self, name: &AdapterName, rule: &mut FunctionRule) -> Result<()> {
        let shown = match self.author {
            Author::BuiltIn => name.file.to_string(),
            Author::User(base) => base.join(name.file.as_str()).display().to_string(),
        };
        let AdapterFile(functions) = match self.adapters.entry(name.file.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let text = match self.author {
                    Author::BuiltIn => Cow::Borrowed(built_in_text(&name.file)?),
                    Author::User(base) => read_c(&base.join(name.file.as_str()))?.into(),
                };
                entry.insert(AdapterFile::parse(&shown, &text)?)
            }
        };
        let Some(function) = functions.get(&name.function) else {
            bail!(
                InvalidRule,
                "{shown}: {}",
                Error::unknown("function", &name.function, functions.keys())
            );
        };
        if let Action::Call(call) = &mut rule.action {
            match function.code.clone() {
                Code::AroundCall { first, then } => (call.first, call.then) = (first, then),
                Code::Body(code) => {
                    let keys = call.keys();
                    rule.action = Action::Body(Body { code, replace: call.replace.clone() });
                    if let Some(key) = keys.iter().find(|key| !rule.action.reads(key)) {
                        let error = error!(
                            InvalidRule,
                            "`{}` has no `$CALL` for `{key}` to act on", name.function
                        );
                        return Err(error.at(function.signature.place.clone()));
                    }
                }
            }
        }
        rule.signature = Some(function.signature.clone());
        Ok(())
    }

    /// A name is first that of a built-in file.
    fn needs(&mut self, listed: &[Name]) -> Result<Needs> {
        let mut needs = Needs::default();
        for file in listed {
            match (built_in_text(file), self.author) {
                (Ok(_), _) => needs.add_built_in(file),
                (Err(unknown), Author::BuiltIn) => return Err(unknown),
                (Err(unknown), Author::User(base)) => {
                    let path = base.join(file.as_str());
                    if path.symlink_metadata().is_err() {
                        bail!(
                            InvalidRule,
                            "there is no {}, and it is an {unknown}",
                            path.display()
                        );
                    }
                    let text = without_pragma_once(&read_c(&path)?);
                    let name = own_name(&path, &text);
                    needs.add_own(&name, &text);
                    self.own_support.insert(name, text);
                }
            }
        }
        Ok(needs)
    }
}

/// The include guard is made of this, so it is the same for all paths to a file, and no other's.
fn own_name(path: &Path, text: &str) -> Name {
    let file = path.file_name().unwrap_or_default().display();
    format!("{file} {:08x}", crc32fast::hash(text.as_bytes())).into()
}

/// The text becomes part of a header, of which the pragma would then speak.
fn without_pragma_once(text: &str) -> String {
    let is_pragma = |line: &&str| line.split_whitespace().take(2).eq(["#pragma", "once"]);
    text.lines().filter(|line| !is_pragma(line)).flat_map(|line| [line, "\n"]).collect()
}

/// With no byte-order mark, and LF for each line end. A comment may be in any encoding.
fn read_c(path: &Path) -> Result<String> {
    let bytes = RULE_FILE_SIZE.read(path).map_err(Error::io("read", path))?;
    if bytes.contains(&0) {
        bail!(UnreadableSource, "{}: {NOT_TEXT}", path.display(), help = "{SAVE_AS_UTF8}");
    }
    for token in Lexer::new(&bytes) {
        let text = &bytes[token.span.clone()];
        let fault = match token.kind {
            Kind::Comment if text.starts_with(b"/*") && !text[2..].ends_with(b"*/") => {
                "the comment is never closed"
            }
            Kind::Comment => continue,
            _ if str::from_utf8(text).is_ok() => continue,
            _ => "the text is not UTF-8; save the file as UTF-8",
        };
        return Err(error!(InvalidRule, "{fault}").at(place_of(path, &bytes, token.span)));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contradiction_is_refused_only_in_a_built_in_rule() {
        let yaml = "functions: [{match: f, body: x, then: y, reason: r}]";
        let rules: Rules = yaml_serde::from_str(yaml).unwrap();
        let error = rules.clone().with_files(Author::BuiltIn, |_, _, error| error).unwrap_err();
        assert_eq!(error.to_string(), "the rule for `f` has `body`, and so ignores `then`");
        let rules = rules.with_files(Author::User(Path::new("")), |_, _, error| error).unwrap();
        assert!(matches!(&rules.functions[0].action, Action::Body(body) if body.code == "x"));
    }
}
