//! A position to practise on.

use serde::{Deserialize, Serialize};

use crate::data::puzzle::{Position, Puzzle};

/// A puzzle, solved as far as the earlier lessons go. It serializes as a puzzle record with `played` and `marks`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// The puzzle, which has one solution.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// The bridges and marks, all of which are right.
    #[serde(flatten)]
    pub position: Position,
}

impl Drill {
    /// A drill on this position.
    pub fn new(puzzle: Puzzle, position: Position) -> Self {
        Self { puzzle, position }
    }
}
