//! Lists that may be written as their only item.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::{SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, Deserializer};

/// For `deserialize_with`.
pub fn one_or_many<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
) -> Result<Vec<T>, D::Error> {
    value.deserialize_any(OneOrMany { for_number: None, item: PhantomData })
}

/// As [`one_or_many`], where no list differs from an empty one.
pub fn optional_list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
) -> Result<Option<Vec<T>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent, bound = "T: Deserialize<'de>")]
    struct List<T>(#[serde(deserialize_with = "one_or_many")] Vec<T>);
    Ok(Option::deserialize(value)?.map(|List(items)| items))
}

/// As [`one_or_many`], but a lone number gives an empty item, for the caller to read again as text.
pub fn versions<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
) -> Result<Vec<T>, D::Error> {
    value.deserialize_any(OneOrMany { for_number: Some(""), item: PhantomData })
}

struct OneOrMany<T> {
    for_number: Option<&'static str>,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> OneOrMany<T> {
    /// Its spelling is lost by now: 6.10 has become 6.1.
    fn number<E: de::Error>(self) -> Result<Vec<T>, E> {
        let text = self.for_number.ok_or_else(|| E::custom("put this number in brackets"))?;
        de::Visitor::visit_str(self, text)
    }
}

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for OneOrMany<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, or a list of it")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<T>, E> {
        if text.contains(", ") {
            return Err(E::custom(format_args!("a list needs brackets, as in `[{text}]`")));
        }
        Ok(vec![T::deserialize(StrDeserializer::new(text))?])
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<Vec<T>, E> {
        self.number()
    }

    fn visit_u64<E: de::Error>(self, _: u64) -> Result<Vec<T>, E> {
        self.number()
    }

    fn visit_unit<E: de::Error>(self) -> Result<Vec<T>, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }
}
