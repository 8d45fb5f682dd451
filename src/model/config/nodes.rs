//! Where each key and value of a YAML text stands. It is read only once a diagnostic needs a place.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ops::Range;

use libyaml_rs::{
    YAML_ALIAS_EVENT, YAML_MAPPING_END_EVENT, YAML_MAPPING_START_EVENT, YAML_SCALAR_EVENT,
    YAML_SEQUENCE_END_EVENT, YAML_SEQUENCE_START_EVENT, YAML_STREAM_END_EVENT, yaml_event_delete,
    yaml_event_t, yaml_parser_parse,
};

use super::brackets::with_parser;
use crate::model::Map;

#[derive(Clone, Debug)]
pub struct Node {
    /// In bytes.
    pub span: Range<usize>,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Scalar(String),
    List(Vec<Node>),
    /// Keys and values in turn.
    Mapping(Vec<Node>),
}

enum Event {
    Whole(Value),
    Start(Value),
    End,
    Alias,
}

impl Node {
    /// An alias becomes a copy of what it names, so `text` must have passed the limits.
    pub fn parse(text: &str) -> Option<Self> {
        let mut anchored: Map<String, Self> = Map::default();
        let mut open = Vec::new();
        for (event, span, anchor) in events(text) {
            let (node, anchor) = match event {
                Event::Start(value) => {
                    open.push((Self { span, value }, anchor));
                    continue;
                }
                Event::Whole(value) => (Self { span, value }, anchor),
                Event::Alias => (anchored.get(&anchor?)?.clone(), None),
                Event::End => {
                    let (mut node, anchor) = open.pop()?;
                    node.span.end = span.end;
                    (node, anchor)
                }
            };
            anchored.extend(anchor.map(|name| (name, node.clone())));
            match open.last_mut() {
                Some((Self { value: Value::List(nodes) | Value::Mapping(nodes), .. }, _)) => {
                    nodes.push(node);
                }
                _ => return Some(node),
            }
        }
        None
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Scalar(text) = &self.value { Some(text) } else { None }
    }

    pub fn item(&self, index: usize) -> Option<&Self> {
        if let Value::List(items) = &self.value { items.get(index) } else { None }
    }

    pub fn entries(&self) -> &[[Self; 2]] {
        if let Value::Mapping(nodes) = &self.value { nodes.as_chunks().0 } else { &[] }
    }

    /// Of a key that is given twice, the last counts.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().rfind(|[own, _]| own.text() == Some(key)).map(|[_, value]| value)
    }

    /// It and all below it, in the order of the text.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            if let Value::List(nodes) | Value::Mapping(nodes) = &node.value {
                pending.extend(nodes.iter().rev());
            }
            Some(node)
        })
    }

    /// Those of its own keys that it has had before.
    pub fn repeated_keys(&self) -> impl Iterator<Item = &Self> {
        let mut seen = crate::model::Set::default();
        self.entries().iter().map(|[key, _]| key).filter(move |key| !seen.insert(key.text()))
    }
}

/// Each with its span and its anchor. They end at a fault in the syntax.
#[allow(unsafe_code, reason = "yaml_serde does not expose its parser")]
fn events(text: &str) -> Vec<(Event, Range<usize>, Option<String>)> {
    let mut events = Vec::new();
    with_parser(text, |parser| {
        let mut raw = MaybeUninit::<yaml_event_t>::uninit();
        let raw = raw.as_mut_ptr();
        // SAFETY: an event is read only after the parser has filled it in, and only the part of its
        // union that its type names. Its strings are copied before it is deleted, once.
        unsafe {
            while yaml_parser_parse(parser, raw).ok && (*raw).type_ != YAML_STREAM_END_EVENT {
                let data = &(*raw).data;
                let event = match (*raw).type_ {
                    YAML_SCALAR_EVENT => {
                        let length = data.scalar.length as usize;
                        let bytes = std::slice::from_raw_parts(data.scalar.value, length);
                        let value = Value::Scalar(String::from_utf8_lossy(bytes).into());
                        Some((Event::Whole(value), data.scalar.anchor))
                    }
                    YAML_SEQUENCE_START_EVENT => {
                        Some((Event::Start(Value::List(Vec::new())), data.sequence_start.anchor))
                    }
                    YAML_MAPPING_START_EVENT => {
                        Some((Event::Start(Value::Mapping(Vec::new())), data.mapping_start.anchor))
                    }
                    YAML_SEQUENCE_END_EVENT | YAML_MAPPING_END_EVENT => {
                        Some((Event::End, std::ptr::null_mut()))
                    }
                    YAML_ALIAS_EVENT => Some((Event::Alias, data.alias.anchor)),
                    _ => None,
                };
                if let Some((event, anchor)) = event {
                    let span = (*raw).start_mark.index as usize..(*raw).end_mark.index as usize;
                    let anchor = (!anchor.is_null())
                        .then(|| CStr::from_ptr(anchor.cast()).to_string_lossy().into_owned());
                    events.push((event, span, anchor));
                }
                yaml_event_delete(raw);
            }
        }
    });
    events
}
