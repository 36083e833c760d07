//! The two messages that change a puzzle's state, and the reasons that they must carry.

use std::fmt;

/// `Place` raises a Channel's `min`; `Disable` lowers its `max`.
///
/// A message is also a statement, "this Channel holds at least, or fewer than, k bridges", so the
/// premises of a deduction and the nogoods of the search are lists of messages too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message(u32);

impl Message {
    /// The distinct messages per Channel: two kinds at four thresholds.
    pub const PER_EDGE: usize = 8;

    /// `edge` holds at least `min` bridges, from 1 to 4.
    pub fn place(edge: usize, min: u8) -> Self {
        debug_assert!((1..=4).contains(&min));
        Self((edge as u32) << 3 | u32::from(min - 1) << 1)
    }

    /// `edge` holds at most `max` bridges, from 0 to 3.
    pub fn disable(edge: usize, max: u8) -> Self {
        Self::place(edge, max + 1).opposite()
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn edge(self) -> usize {
        (self.0 >> 3) as usize
    }

    pub fn is_place(self) -> bool {
        self.0 & 1 == 0
    }

    /// The new `min` or `max`.
    pub fn bound(self) -> u8 {
        (self.0 >> 1 & 3) as u8 + u8::from(self.is_place())
    }

    /// Whether it says all that `other`, on the same Channel, says.
    pub fn implies(self, other: Self) -> bool {
        self.is_place() == other.is_place() && if self.is_place() { self >= other } else { self <= other }
    }

    /// A dense index, below `PER_EDGE` times the number of Channels.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({}, {})", if self.is_place() { "Place" } else { "Disable" }, self.edge(), self.bound())
    }
}

/// Why a bound changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This Node's count.
    Count(u32),
    /// A bridge on this Channel, which crosses it.
    Crossing(u32),
    /// A matcher's finding; the index of its premises, where the search has them kept.
    Finding(u32),
    /// This deduction of the log.
    Step(u32),
    /// This nogood of the learning search.
    Nogood(u32),
    /// A supposition or a guess.
    Assumed,
    /// Its opposite was supposed, and failed.
    Refuted,
}

/// Why a position cannot be completed.
#[derive(Clone, Copy, Debug)]
pub enum Conflict {
    /// This Node has too many bridges, or too little room.
    Count(u32),
    /// A message whose opposite already holds.
    Clash(Message, Reason),
    /// A matcher's contradiction, or a nogood whose every part holds.
    Found(Reason),
}
