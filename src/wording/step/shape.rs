//! The shapes in which what-ifs recur. A name helps a reader to see the next one coming.

use super::Clues;
use crate::data::trace::{Statement, Step};
use crate::wording::Words;

/// The `name` of a what-if's rule, with the shape of its `chain` if that has a name.
pub fn shaped_name(words: Words, name: &str, chain: &[Step], clues: &dyn Clues) -> String {
    let statements: Vec<&Statement> = chain.iter().flat_map(|link| &link.argument).collect();
    let has = |is_wanted: fn(&Statement) -> bool| statements.iter().any(|statement| is_wanted(statement));
    let boxed_in = match statements.last() {
        Some(Statement::Short { island, ways, .. }) if ways.iter().all(|way| way.room == 0) => Some(*island),
        Some(Statement::CutOff { group }) if group.size == 1 => Some(group.anchor),
        _ => None,
    };
    let is_crossed = |channel| {
        statements.iter().any(|statement| {
            matches!(statement, Statement::Crosses { crossed, .. } if crossed.iter().any(|way| way.channel() == channel))
        })
    };
    let key = match statements.last() {
        _ if boxed_in.is_some() => "step.shape.boxed-in",
        Some(Statement::Parity { .. }) => "step.shape.odd-pocket",
        Some(Statement::CutOff { group }) if group.closed.iter().any(|way| is_crossed(way.channel())) => {
            "step.shape.crossed-exits"
        }
        _ if has(|statement| matches!(statement, Statement::WayOut { group, .. } if group.size > 1)) => {
            "step.shape.bottleneck"
        }
        _ => return name.to_owned(),
    };
    let number = boxed_in.and_then(|island| clues.clue(island)).unwrap_or(0);
    words.term(key, &[("name", name.into()), ("number", number.into())])
}
