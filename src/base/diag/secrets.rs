//! Keeps the secrets in URLs out of messages.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// A URL, or one that was typed without its scheme: `user:password@host`, `a.host/file?key=`.
static URL: LazyLock<Regex> = LazyLock::new(|| {
    let with_scheme = r"[a-z][a-z0-9+]*://|https?:[/\\]+";
    let without = r"[\w.%-]+:[^\s/@]+@[\w\[]\S*|[\w-]+[.:][\w.:-]+/\S*\?\w+=\S*";
    // A password may hold spaces.
    let address = r"(?:[^\s/@]*:[^\n/@]*@)?\S+";
    Regex::new(&format!(r"(?i)({with_scheme}){address}|{without}")).expect("a valid pattern")
});

/// A mirror that lacks its scheme. Messages never repeat one, but a quoted line would.
static BARE_MIRROR: LazyLock<Regex> = LazyLock::new(|| {
    let host = r"[\w-]\.[a-z]{2,}|\d(?:\.\d+){3}|\w:\d+|localhost";
    Regex::new(&format!(r"(?i)({host})[/?][^\s,]+|(\w)/t/[^\s,]+")).expect("a valid pattern")
});

/// What a sentence may put right after a URL.
const PUNCTUATION: [char; 8] = ['`', '\'', '"', ':', ';', ',', '.', ')'];

/// Cuts each URL in `message` down to its host and its file's name. Besides the password, the query
/// and the fragment, any directory may be a mirror's token.
pub fn hide_secrets(message: &str) -> Cow<'_, str> {
    if !message.contains(['/', '\\', '@']) {
        return message.into();
    }
    URL.replace_all(message, |found: &Captures<'_>| {
        let scheme = found.get(1).map_or("", |scheme| scheme.as_str());
        let address = &found[0][scheme.len()..];
        let bare = address.trim_end_matches(PUNCTUATION);
        format!("{scheme}{}{}", host_and_file(bare).unwrap_or("...".into()), &address[bare.len()..])
    })
}

/// As [`hide_secrets`], for a line of a user's file.
pub fn hide_in_source(line: &str) -> String {
    BARE_MIRROR.replace_all(&hide_secrets(line), "$1$2/...").into_owned()
}

/// `None` if it is unclear where the password ends, as when one holds a `/` or a `?`.
fn host_and_file(address: &str) -> Option<String> {
    let (authority, rest) =
        address.split_at(address.find(['/', '?', '#']).unwrap_or(address.len()));
    let host = authority.rsplit('@').next()?;
    let port = host.rsplit(']').next()?.split_once(':').map(|(_, port)| port);
    if rest.contains('@') || port.is_some_and(|port| port.parse::<u16>().is_err()) {
        return None;
    }
    let path = rest.split(['?', '#', ';']).next()?;
    Some(match path.rsplit_once('/') {
        None | Some(("", "")) => format!("{host}{path}"),
        Some((directory, file)) if file.contains('.') && !directory.ends_with("/t") => {
            format!("{host}/{}{file}", if directory.is_empty() { "" } else { ".../" })
        }
        Some(_) => format!("{host}/..."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_keeps_its_host_and_file_however_often_it_is_hidden() {
        for (message, expected) in [
            ("at https://u:S@h:81/a.tar?k=S#S: no", "at https://h:81/a.tar: no"),
            ("`HTTP://S@[::1]/S/a.deb;S`", "`HTTP://[::1]/.../a.deb`"),
            ("\"https://h/t/S.S\", https://h/t/S/main/", "\"https://h/...\", https://h/..."),
            (
                "https://u:S/S@h/a.tar https://u:S?S@h https://u:1#S@h",
                "https://... https://... https://...",
            ),
            ("https://u:S S@h/a.tar is", "https://h/a.tar is"),
            ("dir/https:/u:S@h/a.tar", "dir/https:/h/a.tar"),
            ("u:S@h/a.tar or h.org/a.tar?k=S", "h/a.tar or h.org/a.tar"),
            ("debian:https://u:S@h", "debian:https://h"),
            ("a.c:3: `x ? y : z` in ../b/t/c?.h", "a.c:3: `x ? y : z` in ../b/t/c?.h"),
            ("rocm-7.2/lib/t/a.h", "rocm-7.2/lib/t/a.h"),
        ] {
            assert_eq!(hide_secrets(message), expected);
            assert_eq!(hide_secrets(expected), expected);
        }
    }
}
