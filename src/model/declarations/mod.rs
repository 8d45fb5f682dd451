//! Plain facts about a C API.

mod api;
mod exact_map;
mod layout;
mod parts;
mod shared;
mod ty;
mod version;

pub use api::{
    Api, Declarations, Enumerators, Field, Function, Macro, MacroValue, Param, Record, TypeDecl,
    TypeDef, Vendor,
};
pub use layout::Scalar;
pub use parts::is_nameless;
pub use shared::Shared;
pub use ty::{Shape, Ty, Type, untagged};
pub use version::{Point, Version};

/// An identifier or a file name; cheap to clone.
pub type Name = smol_str::SmolStr;

/// Keeps insertion order, so that output follows the order of the vendor's header.
pub type Map<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;

/// Keeps insertion order, like [`Map`].
pub type Set<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
