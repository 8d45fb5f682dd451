//! The identifiers and short strings in Python and Cython.

use std::sync::LazyLock;

use regex_automata::meta::Regex;
use regex_automata::util::syntax;

use super::Token;

const IDENTIFIER: usize = 0;
const SKIPPED: usize = 1;

/// Where several match at one place, the first wins.
const PATTERNS: [&str; 3] = [
    r"[A-Za-z_]\w*",
    r#"#[^\r\n]*|"""(?s:.)*?"""|'''(?s:.)*?'''|[0-9]\w*"#,
    r#""(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\(?s:.))*'"#,
];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let bytes = syntax::Config::new().unicode(false).utf8(false);
    Regex::builder().syntax(bytes).build_many(&PATTERNS).expect("valid patterns")
});

pub fn tokens(source: &[u8]) -> impl Iterator<Item = Token> {
    TOKEN.find_iter(source).filter_map(|found| match found.pattern().as_usize() {
        IDENTIFIER => Some(Token::Identifier(found.range())),
        SKIPPED => None,
        _ => Some(Token::Text(found.start() + 1..found.end() - 1)),
    })
}
