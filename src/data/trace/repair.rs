//! Changes to a broken puzzle that would give it exactly one solution.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::outcome::Verdict;
use super::rating::Grade;
use crate::data::error::Error;
use crate::data::puzzle::{Cell, Hashi, Island};

/// What a cell of a board holds: `null`, `"?"` or a number in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub enum Content {
    /// An island that takes any number of bridges.
    #[serde(rename = "?")]
    Unnumbered,
    /// An island with this clue.
    #[serde(untagged)]
    Clue(u8),
    /// No island.
    #[serde(untagged)]
    Water,
}

/// One cell, before and after. It displays as "change the 2 at r1c1 to 4".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Change {
    /// Where it lies.
    pub cell: Cell,
    /// What the puzzle has there.
    pub from: Content,
    /// What it should have.
    pub to: Content,
}

/// Changes that together leave exactly one solution. A suggestion, not a deduction: the setter may
/// have meant another puzzle. It displays as "move the 3 at r2c2 to r2c3".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Repair {
    /// The cells to change. A move is an island removed and then one added.
    pub changes: Vec<Change>,
    /// The grade of the repaired puzzle, if logic solves it. Those of a trace or a hint are not graded.
    pub grade: Option<Grade>,
    /// True if the budget or a timeout ended the grading, so that logic may solve it though it has no grade.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_budget: bool,
}

/// The verdict on a puzzle, and the ways to make it sound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Repairs {
    /// The version of this format.
    pub version: u32,
    /// The puzzle's name; empty if it has none.
    pub id: String,
    /// How many solutions the puzzle has as it stands.
    pub verdict: Verdict,
    /// Likeliest first: every repair of a single slip, or where there is none, some of two clues.
    pub repairs: Vec<Repair>,
    /// False if the work ran out before every single slip had been tried.
    pub complete: bool,
    /// For an ambiguous puzzle with no `repairs`: a longer list of clues to change, not always the shortest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub larger: Option<Repair>,
}

impl Content {
    pub(crate) fn of(island: &Island) -> Self {
        island.clue.map_or(Self::Unnumbered, Self::Clue)
    }
}

impl Change {
    /// `hashi` after all of `changes`.
    pub(crate) fn apply_all(changes: &[Self], hashi: &Hashi) -> Result<Hashi, Error> {
        let mut islands = hashi.islands().to_vec();
        for &Self { cell, from, to } in changes {
            let place = islands.partition_point(|island| island.cell < cell);
            let old = islands.get(place).filter(|island| island.cell == cell);
            if old.map_or(Content::Water, Content::of) != from {
                return Err(Error::new(format!("the repair is for another puzzle: {cell} holds no {from}")));
            }
            let new = match to {
                Content::Water => None,
                Content::Unnumbered => Some(Island::new(cell, None)),
                Content::Clue(clue) => Some(Island::new(cell, Some(clue))),
            };
            islands.splice(place..place + usize::from(from != Content::Water), new);
        }
        Hashi::new(hashi.width(), hashi.height(), islands)?.with_variant(hashi.variant())
    }
}

impl Repair {
    /// The repaired board.
    ///
    /// # Errors
    /// If `hashi` does not hold what the changes start from.
    pub fn apply(&self, hashi: &Hashi) -> Result<Hashi, Error> {
        Change::apply_all(&self.changes, hashi)
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unnumbered => f.write_str("unnumbered island"),
            Self::Clue(clue) => write!(f, "{clue}"),
            Self::Water => f.write_str("water"),
        }
    }
}
