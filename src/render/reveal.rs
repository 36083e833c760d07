//! How much of a hint is given away.

use crate::data::puzzle::Cell;
use crate::data::trace::Hint;

/// More islands than this are no longer a place to look at, so the middle one stands for them.
const MOST_PLACES: usize = 3;

/// How much of a hint to show. Each stage includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Reveal {
    /// Only where to look.
    Where,
    /// Also the technique.
    Rule,
    /// Also the move and its reason.
    #[default]
    Move,
}

impl Reveal {
    /// A copy of `hint` without what this stage withholds.
    pub fn of(self, hint: &Hint) -> Hint {
        let mut shown = hint.clone();
        if self < Self::Move {
            shown.look_at = places_to_look(hint);
            shown.next = None;
            shown.remove.clear();
            shown.unmark.clear();
            shown.suspects.clear();
            shown.mistakes.clear();
            shown.steps.clear();
        }
        if self < Self::Rule {
            shown.rule = None;
        }
        shown
    }
}

fn places_to_look(hint: &Hint) -> Vec<Cell> {
    let wrong_bridges = hint.remove.iter().map(|bridge| bridge.channel);
    let wrong_marks = hint.unmark.iter().map(|mark| mark.channel);
    // Both ends of a wrong bridge or mark would name it.
    let mut places: Vec<Cell> = wrong_bridges.chain(wrong_marks).map(|channel| channel.from).collect();
    places.sort_unstable();
    places.dedup();
    if places.is_empty() {
        places.clone_from(&hint.look_at);
    }
    if places.len() > MOST_PLACES { middle_of(&places).into_iter().collect() } else { places }
}

/// The one of `cells` that lies nearest to their mean.
fn middle_of(cells: &[Cell]) -> Option<Cell> {
    let total = cells.len() as u64;
    let sum_x: u64 = cells.iter().map(|cell| u64::from(cell.x)).sum();
    let sum_y: u64 = cells.iter().map(|cell| u64::from(cell.y)).sum();
    let offset = |cell: &Cell| {
        (u64::from(cell.x) * total).abs_diff(sum_x) + (u64::from(cell.y) * total).abs_diff(sum_y)
    };
    cells.iter().copied().min_by_key(offset)
}
