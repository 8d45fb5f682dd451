//! Facts and settings: declarations, rules, the configuration, snapshots and the lock file.

pub mod config;
mod declarations;
pub mod lock;
pub mod release;
pub mod rules;
pub mod snapshot;

pub use declarations::{
    Api, Declarations, Enumerators, Field, Function, Macro, MacroValue, Map, Name, Param, Point,
    Record, Scalar, Set, Shape, Shared, Ty, Type, TypeDecl, TypeDef, Vendor, Version, is_nameless,
    untagged,
};
