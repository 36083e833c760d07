//! What a player has put on a board: bridges, which are lower bounds, and marks, which are upper ones.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bridge, Cell, Channel};

/// An upper bound on one channel: `[x1, y1, x2, y2, most]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(from = "(u32, u32, u32, u32, u8)", into = "(u32, u32, u32, u32, u8)")]
#[non_exhaustive]
pub struct Mark {
    /// Where it lies.
    pub channel: Channel,
    /// The most bridges that the channel may hold; 0 says "no bridge here".
    pub most: u8,
}

/// A player's bridges and marks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Position {
    /// Each of these channels holds at least so many bridges.
    #[serde(default)]
    pub played: Vec<Bridge>,
    /// Each of these channels holds at most so many.
    #[serde(default)]
    pub marks: Vec<Mark>,
}

impl Mark {
    /// At most `most` bridges between two cells, given in either order.
    pub fn new(a: Cell, b: Cell, most: u8) -> Self {
        Self { channel: Channel::new(a, b), most }
    }
}

impl Position {
    /// A position with these bridges and marks.
    pub fn new(played: Vec<Bridge>, marks: Vec<Mark>) -> Self {
        Self { played, marks }
    }

    /// Whether it has neither a bridge nor a mark.
    pub fn is_empty(&self) -> bool {
        self.played.is_empty() && self.marks.is_empty()
    }
}

impl From<&Self> for Position {
    fn from(position: &Self) -> Self {
        position.clone()
    }
}

/// Bridges without any mark.
impl<T: AsRef<[Bridge]> + ?Sized> From<&T> for Position {
    fn from(played: &T) -> Self {
        Self::new(played.as_ref().to_vec(), Vec::new())
    }
}

impl From<(u32, u32, u32, u32, u8)> for Mark {
    fn from((x1, y1, x2, y2, most): (u32, u32, u32, u32, u8)) -> Self {
        Self { channel: [x1, y1, x2, y2].into(), most }
    }
}

impl From<Mark> for (u32, u32, u32, u32, u8) {
    fn from(Mark { channel: Channel { from, to }, most }: Mark) -> Self {
        (from.x, from.y, to.x, to.y, most)
    }
}
