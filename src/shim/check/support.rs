//! Reads back from a function's text on which versions it is supported.

use std::iter::Peekable;

use itertools::Itertools;

use crate::model::Version;

/// The condition on which a function is unsupported, as the renderer writes it.
pub struct Unsupported<'a>(&'a str);

/// Where one of two texts supports a function and the other does not.
pub struct Difference {
    pub since: Version,
    pub is_gain: bool,
}

impl<'a> Unsupported<'a> {
    pub fn of(lines: &[&'a str]) -> Self {
        let Some(mark) = lines.iter().position(|line| line.starts_with("HIPSHIM_UNSUPPORTED("))
        else {
            return Self("0");
        };
        let is_guarded = lines.get(mark + 1) == Some(&"#endif");
        Self(
            lines[..mark]
                .last()
                .and_then(|line| line.strip_prefix("#if "))
                .filter(|_| is_guarded)
                .unwrap_or("1"),
        )
    }

    fn words(&self) -> Vec<String> {
        self.0
            .replace('(', " ( ")
            .replace(')', " ) ")
            .split_whitespace()
            .map(String::from)
            .collect()
    }

    fn holds(&self, version: u32) -> bool {
        any(&mut self.words().iter().map(String::as_str).peekable(), version)
    }

    /// The first loss, or else the first gain, in going from `self` to `new`.
    pub fn compare(&self, new: &Self) -> Option<Difference> {
        let numbers =
            self.words().into_iter().chain(new.words()).filter_map(|word| word.parse::<u32>().ok());
        let changes = numbers
            .flat_map(|it| [it, it.saturating_add(1)])
            .filter(|&it| self.holds(it) != new.holds(it));
        let (is_gain, number) = changes.map(|it| (self.holds(it), it)).sorted().next()?;
        Some(Difference {
            since: Version::new(number / 10_000, number / 100 % 100, number % 100)?,
            is_gain,
        })
    }
}

type Words<'a, I> = &'a mut Peekable<I>;

fn any<'w>(words: Words<'_, impl Iterator<Item = &'w str>>, version: u32) -> bool {
    let (mut holds, mut term) = (false, operand(words, version));
    while let Some(operator) = words.next().filter(|word| *word != ")") {
        let next = operand(words, version);
        (holds, term) =
            if operator == "&&" { (holds, term && next) } else { (holds || term, next) };
    }
    holds || term
}

/// A tie-break compares HIP's version; taking the library's for it only picks one side of the tie.
fn operand<'w>(words: Words<'_, impl Iterator<Item = &'w str>>, version: u32) -> bool {
    match words.next() {
        Some("(") => any(words, version),
        Some("1") => true,
        Some("0") | None => false,
        Some(_) => match (words.next(), words.next().and_then(|it| it.parse::<u32>().ok())) {
            (Some("<"), Some(number)) => version < number,
            (Some(">"), Some(number)) => version > number,
            (Some(">="), Some(number)) => version >= number,
            (_, number) => Some(version) == number,
        },
    }
}
