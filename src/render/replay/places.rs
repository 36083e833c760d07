//! The places that a step is about.

use crate::data::puzzle::Cell;
use crate::data::trace::{Statement, Step};

/// The islands whose clues the step needs.
pub fn cited_islands(step: &Step) -> &[Cell] {
    step.islands.as_deref().unwrap_or_default()
}

/// The islands whose remaining needs a reader must know to check the step's sums.
pub fn summed_islands(step: &Step) -> &[Cell] {
    let takes_sums = (step.is_hard() || step.contradiction) && step.chain.is_empty();
    if takes_sums { cited_islands(step) } else { &[] }
}

/// The island that a reader looks at first.
pub fn subject(step: &Step) -> Option<Cell> {
    let first_concluded = || Some(step.concludes.first()?.link.channel()?.from);
    let first_named = step.argument.iter().flat_map(Statement::named).next();
    first_named.or_else(first_concluded).or_else(|| cited_islands(step).first().copied())
}
