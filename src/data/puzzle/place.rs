//! Places on a board: `[x, y]` from 0 in JSON, `r3c5` from 1 in prose.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::error::Error;

/// A square of the grid. Cells sort in reading order and display as `r3c5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Cell {
    /// The column, from 0.
    pub x: u32,
    /// The row, from 0.
    pub y: u32,
}

/// The water between two islands that see each other. It displays as `r1c1-r1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[u32; 4]", into = "[u32; 4]")]
#[non_exhaustive]
pub struct Channel {
    /// The upper or left end.
    pub from: Cell,
    /// The lower or right end.
    pub to: Cell,
}

/// Where two channels cross. At most one of them may hold a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Intersection {
    /// The water that both pass over.
    pub cell: Cell,
    /// The one that runs across, and the one that runs down.
    pub channels: [Channel; 2],
}

/// The bridges on one channel: `[x1, y1, x2, y2, count]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(from = "(u32, u32, u32, u32, u8)", into = "(u32, u32, u32, u32, u8)")]
#[non_exhaustive]
pub struct Bridge {
    /// Where they lie.
    pub channel: Channel,
    /// How many there are.
    pub count: u8,
}

impl Cell {
    /// The cells across plus the cells down.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The cell in column `x` and row `y`, both from 0.
    pub fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

impl Channel {
    /// The channel between two cells, given in either order.
    pub fn new(a: Cell, b: Cell) -> Self {
        Self { from: a.min(b), to: a.max(b) }
    }

    pub(crate) fn is_horizontal(self) -> bool {
        self.from.y == self.to.y
    }

    /// Whether it reaches into the rectangle from `first` to `last`, or passes through it.
    pub(crate) fn meets(self, first: Cell, last: Cell) -> bool {
        self.from.x <= last.x && self.to.x >= first.x && self.from.y <= last.y && self.to.y >= first.y
    }
}

impl Intersection {
    pub(crate) fn of(mut channels: [Channel; 2]) -> Self {
        channels.sort_by_key(|channel| !channel.is_horizontal());
        Self { cell: Cell::new(channels[1].from.x, channels[0].from.y), channels }
    }
}

impl Bridge {
    /// `count` bridges between two cells, given in either order.
    pub fn new(a: Cell, b: Cell, count: u8) -> Self {
        Self { channel: Channel::new(a, b), count }
    }

    /// How many of `bridges` lie on `channel`.
    pub(crate) fn count_on(bridges: &[Self], channel: Channel) -> u8 {
        bridges.iter().find(|bridge| bridge.channel == channel).map_or(0, |bridge| bridge.count)
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", u64::from(self.y) + 1, u64::from(self.x) + 1)
    }
}

/// Reads `r3c5`, in either letter case.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
        let numbers = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        let cell = numbers.and_then(|(row, column)| Some(Self::new(index(column)?, index(row)?)));
        cell.ok_or_else(|| Error::new(format!("{text:?} is no cell; expected one such as r1c1")))
    }
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl From<[u32; 2]> for Cell {
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl From<[u32; 4]> for Channel {
    fn from([x1, y1, x2, y2]: [u32; 4]) -> Self {
        Self::new(Cell::new(x1, y1), Cell::new(x2, y2))
    }
}

impl From<Channel> for [u32; 4] {
    fn from(Channel { from, to }: Channel) -> Self {
        [from.x, from.y, to.x, to.y]
    }
}

impl From<(u32, u32, u32, u32, u8)> for Bridge {
    fn from((x1, y1, x2, y2, count): (u32, u32, u32, u32, u8)) -> Self {
        Self { channel: [x1, y1, x2, y2].into(), count }
    }
}

impl From<Bridge> for (u32, u32, u32, u32, u8) {
    fn from(Bridge { channel: Channel { from, to }, count }: Bridge) -> Self {
        (from.x, from.y, to.x, to.y, count)
    }
}
