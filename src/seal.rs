//! A checksum that ends each generated file, so that an edit by hand can be told from drift.

const START: &str = "/* hipshim checksum ";

fn line_for(body: &str) -> String {
    format!("{START}{:08x} */\n", crc32fast::hash(body.as_bytes()))
}

pub fn seal(text: &mut String) {
    text.push('\n');
    text.push_str(&line_for(text));
}

/// The text without its checksum, and whether it is as it was sealed.
pub fn unseal(text: &str) -> (&str, bool) {
    match text.rfind(START).map(|start| text.split_at(start)) {
        Some((body, line)) if line.trim_ascii_end().lines().count() == 1 => {
            (body, line.trim_ascii_end() == line_for(body).trim_ascii_end())
        }
        _ => (text, false),
    }
}
