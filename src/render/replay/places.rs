//! The places that a step is about.

use crate::data::puzzle::Cell;
use crate::data::trace::{Link, Statement, Step};

/// The islands whose clues the step needs.
pub fn cited_islands(step: &Step) -> &[Cell] {
    step.islands.as_deref().unwrap_or_default()
}

/// Whether a reader must know what the step's islands still lack in order to check it.
pub fn takes_sums(step: &Step) -> bool {
    (step.is_hard() || step.contradiction) && step.chain.is_empty()
}

/// The islands whose remaining needs a reader must know to check the step's sums.
pub fn summed_islands(step: &Step) -> &[Cell] {
    if takes_sums(step) { cited_islands(step) } else { &[] }
}

/// The island that a reader looks at first.
pub fn subject(step: &Step) -> Option<Cell> {
    let first_concluded = || match step.concludes.first()?.link {
        Link::Channel(channel) => Some(channel.from),
        Link::Move(_) => None,
    };
    let first_named = step.argument.iter().flat_map(Statement::named).next();
    first_named.or_else(first_concluded).or_else(|| cited_islands(step).first().copied())
}
