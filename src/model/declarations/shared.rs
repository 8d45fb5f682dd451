//! Releases repeat nearly all of each other's declarations. Each is parsed and kept only once.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, LazyLock};

use dashmap::{DashMap, DashSet};
use rustc_hash::FxBuildHasher;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::Name;

/// Cheap to clone, and copied when it is first changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared<T>(Arc<T>);

/// By its JSON, each declaration that this process has read.
pub type Pool<T> = DashMap<Box<str>, Shared<T>, FxBuildHasher>;

pub trait Pooled: DeserializeOwned + 'static {
    fn pool() -> &'static Pool<Self>;
}

/// The first copy of `name` that this process has read. A short name needs no memory of its own.
pub fn shared_name(name: Name) -> Name {
    static POOL: LazyLock<DashSet<Name, FxBuildHasher>> = LazyLock::new(DashSet::default);
    if name.is_heap_allocated() {
        if let Some(known) = POOL.get(&name) {
            return known.clone();
        }
        POOL.insert(name.clone());
    }
    name
}

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Clone> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        Arc::make_mut(&mut self.0)
    }
}

impl<T: Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// Only from JSON text in memory.
impl<'de, T: Pooled + Clone> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        if let Some(known) = T::pool().get(text) {
            return Ok(known.clone());
        }
        let value: T = serde_json::from_str(text).map_err(|error| {
            // Without its place in `text`, the error gets its place in the file.
            let place = format!(" at line {} column {}", error.line(), error.column());
            D::Error::custom(error.to_string().trim_end_matches(&place))
        })?;
        // A clone's lists have no room to spare.
        Ok(T::pool().entry(text.into()).or_insert(value.clone().into()).clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Declarations;
    use crate::model::Function;

    fn read(function: &str) -> serde_json::Result<Shared<Function>> {
        let text = format!("{{\"functions\": {{\n\n\"f\": {function}}}}}");
        serde_json::from_str(&text).map(|all: Declarations| all.functions["f"].clone())
    }

    #[test]
    fn equal_declarations_are_one_until_changed() {
        let text = r#"{"file":"a.h","returns":"int","params":[]}"#;
        let (first, mut second) = (read(text).unwrap(), read(text).unwrap());
        assert!(Arc::ptr_eq(&first.0, &second.0));
        second.inline = true;
        assert!(!first.inline && !read(text).unwrap().inline);
    }

    #[test]
    fn an_error_has_the_line_of_the_file() {
        let error = read(r#"{"file":"a.h"}"#).unwrap_err().to_string();
        assert!(error.starts_with("missing field `returns` at line 3 "), "{error}");
    }
}
