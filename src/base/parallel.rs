//! Work on several threads, with the results of work on one.

use rayon::prelude::*;

use super::diag::Result;

/// Works in parallel. Of several faults, the same one is always reported.
pub fn in_order<'a, T: Sync, U: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> Result<U> + Sync + Send,
) -> Result<Vec<U>> {
    items.par_iter().map(work).collect::<Vec<_>>().into_iter().collect()
}
