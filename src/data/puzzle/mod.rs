//! Puzzles as plain, validated data.

mod channels;
mod hashi;
mod place;
mod position;
pub(crate) mod record;
mod stairs;

pub(crate) use channels::Channels;
pub use hashi::{Hashi, Island, Variant};
pub use place::{Bridge, Cell, Channel, Intersection};
pub use position::{Mark, Position};
pub use stairs::Stairs;

use serde::{Deserialize, Serialize};

/// The most cells in a grid, whatever its shape.
pub(crate) const MOST_CELLS: u64 = 16_000_000;
/// The most islands in a grid, and the most steps in a staircase.
pub(crate) const MOST_ISLANDS: usize = 1_000_000;

/// A puzzle of either kind, with its name. It serializes as a puzzle record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(try_from = "record::Record", into = "record::Record")]
#[non_exhaustive]
pub struct Puzzle {
    /// The record's id, or else the file and line that it was read from.
    pub id: Option<String>,
    /// What there is to solve.
    pub layout: Layout,
}

/// The kinds of puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Islands to join with bridges.
    Hashi(Hashi),
    /// A Penrose staircase to walk.
    Stairs(Stairs),
}

impl Puzzle {
    /// The same puzzle under a name.
    #[must_use]
    pub fn named(mut self, id: impl Into<String>) -> Self {
        self.id = Some(id.into());
        self
    }

    /// The board, if this is a Hashi puzzle.
    pub fn hashi(&self) -> Option<&Hashi> {
        match &self.layout {
            Layout::Hashi(hashi) => Some(hashi),
            Layout::Stairs(_) => None,
        }
    }

    /// The upper bound that every channel or move starts with.
    pub(crate) fn most_on_a_link(&self) -> u8 {
        self.hashi().map_or(1, |hashi| hashi.variant().max_bridges)
    }

    /// The staircase, if this is one.
    pub fn stairs(&self) -> Option<&Stairs> {
        match &self.layout {
            Layout::Stairs(stairs) => Some(stairs),
            Layout::Hashi(_) => None,
        }
    }
}

impl From<Hashi> for Puzzle {
    fn from(hashi: Hashi) -> Self {
        Self { id: None, layout: Layout::Hashi(hashi) }
    }
}

impl From<Stairs> for Puzzle {
    fn from(stairs: Stairs) -> Self {
        Self { id: None, layout: Layout::Stairs(stairs) }
    }
}
