//! The system's own headers.

/// These are the system's, though a project may have a `utils/math.h` too.
const STANDARD_HEADERS: &str = "assert complex ctype errno fenv float inttypes limits locale math memory \
    signal stdarg stdbool stddef stdint stdio stdlib string time unistd";

/// `header` has its quotes or brackets. C++'s own headers have no extension.
pub fn is_standard(header: &[u8]) -> bool {
    let [opening, file @ .., _] = header else { return false };
    match file.strip_suffix(b".h") {
        Some(stem) => STANDARD_HEADERS.split(' ').any(|standard| standard.as_bytes() == stem),
        None => *opening == b'<' && !file.iter().any(|byte| b"./".contains(byte)),
    }
}
