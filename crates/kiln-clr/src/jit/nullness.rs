//! Finds the checks for null that cannot fail, because every path to them has made or checked the object.

use crate::ir::{Body, Op, Slot};
use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

/// A bit for each of the first slots that hold checked objects. Any others are always checked.
type Known = u64;

/// By the index of the operation.
pub fn needless_checks(body: &Body) -> BTreeSet<u32> {
    let mut watched: Vec<Slot> = Vec::new();
    for op in &body.ops {
        if let Op::CheckNull { object: slot } | Op::New { to: slot, .. } | Op::NewVector { to: slot, .. } = *op
            && !watched.contains(&slot)
            && watched.len() < Known::BITS as usize
        {
            watched.push(slot);
        }
    }
    let bit = |slot: Slot| watched.iter().position(|&other| other == slot).map_or(0, |index| 1 << index);

    let mut before: Vec<Option<Known>> = vec![None; body.ops.len()];
    let mut work: Vec<(u32, Known)> = body.clauses.iter().map(|clause| (clause.handler, 0)).chain([(0, 0)]).collect();
    while let Some((index, arriving)) = work.pop() {
        let known = arriving & before[index as usize].unwrap_or(arriving);
        if before[index as usize].replace(known) == Some(known) {
            continue;
        }
        let mut op = body.ops[index as usize];
        let after = match op {
            Op::CheckNull { object: slot } | Op::New { to: slot, .. } | Op::NewVector { to: slot, .. } => {
                known | bit(slot)
            }
            Op::Move { to, from, .. } if known & bit(from) != 0 => known | bit(to),
            _ => known & !op.result().map_or(0, |&mut to| bit(to)),
        };
        work.extend(body.targets(&op).iter().map(|&target| (target, after)));
        work.extend(op.goes_on().then_some((index + 1, after)));
    }
    let is_needless = |&(op, known): &(&Op, Option<Known>)| matches!((op, known), (&Op::CheckNull { object }, Some(known)) if known & bit(object) != 0);
    (0..).zip(body.ops.iter().zip(before)).filter(|(_, pair)| is_needless(pair)).map(|(index, _)| index).collect()
}
