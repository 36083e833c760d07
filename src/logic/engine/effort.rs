//! The one scale on which steps are hard: what a reader must follow, in the units of a rule's cost.
//! A rule's cost is the effort of spotting its step, and comes on top.

use super::finding::Grounds;
use crate::data::trace::Level;

/// Each island whose clue must be looked at.
pub const PER_CLUE: u32 = 5;
/// Each case after the first, and each term of a sum.
const PER_CASE: u32 = 8;
/// A region is taken in at a glance, so this many of its islands weigh one unit.
const ISLANDS_PER_UNIT: usize = 4;
/// A link of a chain, by the level of its rule. Those beyond counting make a reader change tack.
const PER_LINK: [u32; 5] = [0, 2, 4, 9, 5];

/// A link that supposes something itself, within the chain's own supposition.
const PER_INNER_SUPPOSITION: u32 = 8;

/// About the least that a link of a hard rule adds to a chain, with its clues.
pub const LEAST_OF_HARD_LINK: u32 = 22;

/// What a direct step asks of a reader, beyond its clues.
pub fn of_argument(grounds: &Grounds) -> u32 {
    PER_CASE * grounds.further_cases + (grounds.region.len() / ISLANDS_PER_UNIT) as u32
}

/// The same for a link of a chain. To say of a lone island that it must be joined cites no clue, but
/// is no easier than its count.
pub fn of_link(level: Level, grounds: &Grounds) -> u32 {
    let is_lone_island = grounds.region.len() == 1 && grounds.clues.is_empty();
    let supposes = matches!(level, Level::Isolation | Level::Options) && !grounds.clues.is_empty();
    PER_LINK[usize::from(level.number())]
        + of_argument(grounds)
        + PER_CLUE * u32::from(is_lone_island)
        + PER_INNER_SUPPOSITION * u32::from(supposes)
}
