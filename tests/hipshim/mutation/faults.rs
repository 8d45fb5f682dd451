//! The kinds of fault. Each changes one function, and returns `None` where it does not apply.

use super::header::{Forward, Header};
use fastrand::Rng;
use itertools::Itertools;
use regex::Regex;

pub struct Site<'a> {
    pub header: &'a mut Header,
    pub function: &'a Forward,
    pub others: &'a [Forward],
    /// The library's version, as its guards number it.
    pub version: u32,
    pub rng: &'a mut Rng,
}

pub type Plant = fn(&mut Site) -> Option<()>;

/// The rarest first, while there are functions left for them.
pub const KINDS: [(&str, Plant); 6] = [
    ("dropped write-back", drop_write_back),
    ("wrong callee", call_another),
    ("swapped enumerators", swap_enumerators),
    ("swapped arguments", swap_arguments),
    ("untranslated status", leave_status),
    ("guard off by one release", raise_guard),
];

impl Site<'_> {
    fn edit_call(&mut self, edit: impl Fn(&str) -> String) -> Option<()> {
        let old = self.header.text(&self.function.call);
        let new = Some(edit(&old)).filter(|new| *new != old)?;
        self.header.replace(&self.function.call, new);
        Some(())
    }
}

fn drop_write_back(site: &mut Site) -> Option<()> {
    let lines =
        [" && !hipshim_from_", " = cuda_"].map(|it| site.header.find(&site.function.lines, it));
    let line = site.rng.choice(lines.concat())?;
    site.header.lines[line].clear();
    Some(())
}

fn call_another(site: &mut Site) -> Option<()> {
    let function = site.function;
    let types = |it: &Forward| it.params.iter().map(|param| param.0.clone()).collect_vec();
    let other = site
        .others
        .iter()
        .find(|it| it.callee != function.callee && types(it) == types(function))?;
    site.edit_call(|call| call.replace(&function.callee, &other.callee))
}

/// The function gets a faulty copy of a converter, so that the fault is its alone.
fn swap_enumerators(site: &mut Site) -> Option<()> {
    let used = site.rng.choice(site.header.find(&site.function.lines, "!hipshim_to_"))?;
    let converter =
        site.header.lines[used].split(['!', '(']).find(|it| it.starts_with("hipshim_"))?.to_owned();
    let start = site.header.find(&(0..used), &format!("int {converter}("))[0];
    let definition = site.header.definition(start);
    let target =
        |line: &usize| site.header.lines[*line].split(['=', ';']).nth(1).unwrap().to_owned();
    let mut arms =
        site.header.find(&definition, "*out = ").into_iter().unique_by(target).collect_vec();
    site.rng.shuffle(&mut arms);
    let (&one, &other) = arms.iter().next_tuple()?;
    let mut copy = site.header.lines[definition.clone()].to_vec();
    copy[one - start] = copy[one - start].replace(&target(&one), &target(&other));
    copy[other - start] = copy[other - start].replace(&target(&other), &target(&one));

    let renamed = format!("{converter}_in_{}", site.function.name);
    site.header.lines[used] = site.header.lines[used].replace(&converter, &renamed);
    let head = &mut site.header.lines[site.function.lines.start];
    *head = format!("{}\n{head}", copy.join("\n").replace(&converter, &renamed));
    Some(())
}

fn swap_arguments(site: &mut Site) -> Option<()> {
    let pairs =
        site.function.params.iter().array_combinations().filter(|[a, b]| a.0 == b.0).collect_vec();
    let [(_, one), (_, other)] = site.rng.choice(pairs)?;
    let either = Regex::new(&format!(r"\b(hip_)?({one}|{other})\b")).unwrap();
    site.edit_call(|call| {
        let swap = |found: &regex::Captures| {
            format!(
                "{}{}",
                found.get(1).map_or("", |it| it.as_str()),
                if found[2] == **one { other } else { one }
            )
        };
        either.replace_all(call, swap).into()
    })
}

fn leave_status(site: &mut Site) -> Option<()> {
    let converter = Regex::new(r"hipshim_from_hip(\w+Status)").unwrap();
    site.edit_call(|call| converter.replace(call, "(cu${1}_t)").into())
}

/// The function now starts at the release after this one.
fn raise_guard(site: &mut Site) -> Option<()> {
    let lines = site.function.lines.clone();
    let (guard, "#else") = lines
        .filter(|&it| site.header.lines[it].starts_with('#'))
        .take(2)
        .collect_tuple()
        .map(|(a, b)| (a, site.header.lines[b].as_str()))?
    else {
        return None;
    };
    let (test, _) = site.header.lines[guard].split_once(" >= ")?;
    site.header.lines[guard] = format!("{test} >= {}", site.version + 1);
    Some(())
}
