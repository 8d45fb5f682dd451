//! Refuses deeply nested YAML quickly. The parser reads all before it checks the depth, in time that
//! grows with the depth.

use std::io;
use std::mem::MaybeUninit;

use libyaml_rs::{
    YAML_FLOW_MAPPING_END_TOKEN, YAML_FLOW_MAPPING_START_TOKEN, YAML_FLOW_SEQUENCE_END_TOKEN,
    YAML_FLOW_SEQUENCE_START_TOKEN, YAML_STREAM_END_TOKEN, YAML_UTF8_ENCODING, yaml_parser_delete,
    yaml_parser_initialize, yaml_parser_scan, yaml_parser_set_encoding,
    yaml_parser_set_input_string, yaml_parser_t, yaml_token_delete,
};

use crate::base::limits::YAML_BRACKETS;

pub fn check_depth(text: &str) -> io::Result<()> {
    let opening = memchr::memchr2_iter(b'[', b'{', text.as_bytes()).count() as u64;
    YAML_BRACKETS.check(opening).or_else(|_| YAML_BRACKETS.check(first_excess(text)))
}

/// The first depth that is over the limit, if any is. Only the parser's own scanner knows which
/// brackets are in quotes, comments and tags. Faults in the syntax are left to the parser.
#[allow(unsafe_code, reason = "yaml_serde does not expose its scanner")]
fn first_excess(text: &str) -> u64 {
    let mut depth = 0_u64;
    with_parser(text, |parser| {
        let mut token = MaybeUninit::uninit();
        let token = token.as_mut_ptr();
        // SAFETY: a token is read only after a scan has filled it in, and is deleted once.
        unsafe {
            while depth <= YAML_BRACKETS.most && yaml_parser_scan(parser, token).ok {
                let kind = (*token).type_;
                yaml_token_delete(token);
                match kind {
                    YAML_FLOW_SEQUENCE_START_TOKEN | YAML_FLOW_MAPPING_START_TOKEN => depth += 1,
                    YAML_FLOW_SEQUENCE_END_TOKEN | YAML_FLOW_MAPPING_END_TOKEN => {
                        depth = depth.saturating_sub(1);
                    }
                    YAML_STREAM_END_TOKEN => break,
                    _ => {}
                }
            }
        }
    });
    depth
}

/// Lends `read` a parser of `text`.
#[allow(unsafe_code, reason = "yaml_serde does not expose its parser")]
pub fn with_parser(text: &str, read: impl FnOnce(*mut yaml_parser_t)) {
    let mut parser = MaybeUninit::uninit();
    let parser = parser.as_mut_ptr();
    // SAFETY: the parser is initialized first, stays in place, and is deleted while `text` lives.
    unsafe {
        if yaml_parser_initialize(parser).ok {
            yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING);
            yaml_parser_set_input_string(parser, text.as_ptr(), text.len() as u64);
            read(parser);
            yaml_parser_delete(parser);
        }
    }
}
