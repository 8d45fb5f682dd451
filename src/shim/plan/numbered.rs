//! Passes a handle that is a number in CUDA and a pointer in HIP.

use super::{Adapter, Arg, Numbered, Pass, Role};
use crate::model::Ty;
use crate::model::rules::Rules;

/// `None` unless both types are such a handle, or both point to one.
pub fn pass(rules: &Rules, callee: &str, cuda: Ty<'_>, hip: Ty<'_>) -> Option<Pass> {
    let pointees = cuda.pointee().zip(hip.pointee());
    let (cuda, hip) = pointees.unwrap_or((cuda, hip));
    let rule = rules.numbered(cuda).filter(|rule| hip.name() == Some(&rule.hip))?;
    let role = match pointees {
        Some(_) if cuda.is_const() => return None,
        Some(_) => Role::Creates,
        None if rule.destroy == callee => Role::Destroys,
        None => Role::Uses,
    };
    Some(Pass::Numbered(Box::new(Numbered { rule: rule.clone(), role })))
}

/// A call that passes such a handle is an adapter, and needs the table.
pub fn with_table(mut adapter: Option<Adapter>, args: &[Arg]) -> Option<Adapter> {
    for arg in args {
        if let Pass::Numbered(handle) = &arg.pass {
            let plain = || Adapter { reason: handle.rule.reason.clone(), ..Adapter::default() };
            adapter.get_or_insert_with(plain).support.splice(0..0, handle.rule.support.clone());
        }
    }
    adapter
}
