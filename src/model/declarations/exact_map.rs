//! Reads a map with no room to spare, and with keys that other maps share. One that grows as it
//! is read wastes a third of its memory, and each release has dozens.

use std::fmt;
use std::marker::PhantomData;

use itertools::Itertools;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::shared::shared_name;
use super::{Map, Name};

struct Entries<V>(PhantomData<V>);

impl<'de, V: Deserialize<'de>> Visitor<'de> for Entries<V> {
    type Value = Vec<(Name, V)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.map_ok(|(name, value)| (shared_name(name), value)).collect()
    }
}

pub fn exact_map<'de, D: Deserializer<'de>, V: Deserialize<'de>>(
    deserializer: D,
) -> Result<Map<Name, V>, D::Error> {
    deserializer.deserialize_map(Entries(PhantomData)).map(Map::from_iter)
}
