//! Refuses what no header can declare, and a damaged or edited snapshot can: all else recurses
//! through types freely.

use crate::base::diag::{Error, Result, bail, error};
use crate::base::limits::TYPE_DEPTH;
use crate::model::{Api, Declarations, Map, Shape, Ty, TypeDef};

/// Far above any real struct, and far enough below 2^64 for sums of sizes in bits.
const MAX_RECORD_BYTES: u64 = 1 << 40;

pub fn check(api: &Api) -> Result<()> {
    let base = &api.declarations;
    std::iter::once(base).chain(api.variants.values()).try_for_each(|own| {
        let mut types = Types { own, base, depths: Map::default() };
        for name in own.types.keys() {
            types.named(name, true, 0).map_err(Error::within(format_args!("the type `{name}`")))?;
        }
        for (name, function) in
            own.functions.iter().chain(own.overloads.iter().map(|(a, b)| (a, b)))
        {
            let checked =
                function.types().try_for_each(|ty| types.depth(ty.ty(), true, 0).map(drop));
            checked.map_err(Error::within(format_args!("a type of `{name}`")))?;
        }
        Ok(())
    })
}

struct Types<'a> {
    own: &'a Declarations,
    base: &'a Declarations,
    /// By name, and whether it is held by value. `None` while it is being found.
    depths: Map<(&'a str, bool), Option<u64>>,
}

impl<'a> Types<'a> {
    fn definition(&self, name: &str) -> Option<&'a TypeDef> {
        self.own.type_def(name).or_else(|| self.base.type_def(name))
    }

    /// The layers of `ty`, with the `above` that it lies in. A struct may point to itself, so
    /// only one that `is_held` by value is entered.
    fn depth(&mut self, ty: Ty<'a>, is_held: bool, above: u64) -> Result<u64> {
        within_limit(above)?;
        match ty.shape() {
            Shape::Named(name) => self.named(name, is_held, above),
            Shape::Array { of, .. } => self.depth(of, is_held, above + 1),
            Shape::Pointer(to) | Shape::Reference(to) => self.depth(to, false, above + 1),
            Shape::Function { returns, params } => Ty::list(params)
                .chain([returns])
                .try_fold(above, |most, ty| Ok(most.max(self.depth(ty, false, above + 1)?))),
        }
    }

    fn named(&mut self, name: &'a str, is_held: bool, above: u64) -> Result<u64> {
        match self.depths.get(&(name, is_held)) {
            Some(Some(own)) => return within_limit(above + own),
            Some(None) => bail!(DamagedFile, "`{name}` is defined by itself"),
            None => self.depths.insert((name, is_held), None),
        };
        let depth = match self.definition(name) {
            Some(TypeDef::Alias(target)) => self.depth(target.ty(), is_held, above + 1)?,
            Some(TypeDef::Record(record)) if is_held => {
                let depth = record.fields.iter().try_fold(above, |most, field| {
                    self.depth(field.ty.ty(), true, above + 1).map(|depth| most.max(depth))
                })?;
                let fields = record.fields.iter().filter_map(|it| self.own.size_of(it.ty.ty()));
                let mut sizes = fields.chain([record.size, record.align]);
                if !record.align.is_power_of_two() || sizes.any(|it| it > MAX_RECORD_BYTES) {
                    bail!(DamagedFile, "`{name}` has an impossible size or alignment");
                }
                depth
            }
            _ => above,
        };
        self.depths.insert((name, is_held), Some(depth - above));
        Ok(depth)
    }
}

fn within_limit(depth: u64) -> Result<u64> {
    TYPE_DEPTH.check(depth).map(|()| depth).map_err(|error| error!(DamagedFile, "{error}"))
}
