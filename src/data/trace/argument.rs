//! Why a step holds, as a short list of statements that know no technique and no language.
//!
//! The statements are read in order, on a scratch copy of the position where the step is told. Some
//! change that copy, and each number is read from it as it then stands:
//!
//! - An island *needs* its clue less its bridges.
//! - A channel has *room* for the further bridges that its upper bound allows, but for no more than
//!   either end needs, and for none if a bridge crosses it.
//!
//! ```text
//! 1 . 1     Move       The 1 at r1c1 sends no bridge right.
//! . . .     Suppose    Suppose that it sent one.
//! 2 . 2     Finished   That would finish both 1s,
//!           CutOff     and cut them off.
//! ```

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::puzzle::{Cell, Channel};

/// A sum over more islands than this names none of them but the first.
const MOST_NAMED_IN_A_SUM: usize = 8;
/// A bridge that crosses more ways than this is only said to cross so many.
const MOST_CROSSED_NAMED: usize = 3;

/// One link of a step's argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "says", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Statement {
    /// What the step concludes. It comes first, and changes nothing.
    Move {
        /// The step's bounds, each as seen from one of its islands.
        sends: Vec<Sending>,
    },
    /// The step assumes its move and proves nothing.
    Assume {
        /// Where the assumption comes from.
        source: Assumption,
    },
    /// Supposes the opposite of the move. As the first step of a chain, it has no move before it.
    Suppose {
        /// The bound supposed.
        send: Sending,
    },
    /// An island's count forces bridges. Under a supposition or a case, they are placed.
    Count {
        /// The island.
        island: Cell,
        /// What it needs.
        needs: u32,
        /// Its ways.
        ways: Vec<Way>,
        /// What it must send.
        sends: Vec<Sending>,
    },
    /// An island can be filled in just the ways that the cases after this give.
    Choice {
        /// The island.
        island: Cell,
        /// What it needs.
        needs: u32,
        /// Its ways.
        ways: Vec<Way>,
    },
    /// Goes back to the position at the choice, and fills its island in one way. Under a supposition
    /// each case ends in something impossible. With none, each ends in the move.
    Case {
        /// The bridges that the island sends.
        sends: Vec<Sending>,
    },
    /// These islands need nothing more.
    Finished {
        /// The islands.
        islands: Vec<Cell>,
    },
    /// An island needs so little that this limits its channels.
    Needs {
        /// The island.
        island: Cell,
        /// What it needs.
        needs: u32,
    },
    /// A bridge closes the channels that it crosses.
    Crosses {
        /// The channel with the bridge.
        bridge: Channel,
        /// Those closed, each as seen from the island that it matters to.
        crossed: Vec<Way>,
    },
    /// Two bridges cross, which is impossible.
    Clash {
        /// The two channels.
        bridges: [Way; 2],
    },
    /// An island needs more than its ways have room for, which is impossible.
    Short {
        /// The island.
        island: Cell,
        /// What it needs.
        needs: u32,
        /// Its ways.
        ways: Vec<Way>,
    },
    /// An island has more bridges than its clue, which is impossible.
    Excess {
        /// The island.
        island: Cell,
        /// Its bridges.
        has: u32,
    },
    /// A group has no way out but to dead ends, which is impossible.
    CutOff {
        /// The group.
        group: Group,
    },
    /// But for dead ends, a group has one way out. Under a supposition, it gets a bridge.
    WayOut {
        /// The group.
        group: Group,
        /// The way out.
        exit: Way,
    },
    /// The bridges form a loop, which the puzzle forbids.
    Loop {
        /// The islands of the loop in order, or none if there are over a thousand.
        islands: Vec<Cell>,
        /// One of its bridges.
        bridge: Way,
    },
    /// Some islands can send bridges only to each other and by `exit`, so the bridges by `exit` have
    /// the parity of their need. With no exit, an odd need is impossible.
    Parity {
        /// The islands.
        islands: Vec<Need>,
        /// What they need in all.
        total: u32,
        /// Their one way to another island.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        exit: Option<Way>,
    },
    /// All the clues add up to an odd number, which is impossible.
    OddTotal {
        /// The sum of the clues.
        total: u32,
    },
    /// Some islands can get bridges only from the givers and over the inlets. To need more than
    /// those offer is impossible. To need just as much closes the givers' other channels.
    Shortage {
        /// The islands in need.
        takers: Vec<Need>,
        /// What they need in all.
        needed: u32,
        /// Neighbours of theirs.
        givers: Vec<Need>,
        /// What the givers need in all, and so can give.
        offered: u32,
        /// The takers' ways that lead to no giver, if they have room or are marked. One between two takers is listed twice.
        inlets: Vec<Way>,
        /// The room on the inlets in all.
        carried: u32,
    },
    /// A pattern rule lies on these places. It has no number, as the pattern is proven when loaded.
    Pattern {
        /// Its islands, in the order of the rule file.
        islands: Vec<Cell>,
        /// Its channels.
        channels: Vec<Channel>,
        /// Its regions.
        regions: Vec<Vec<Cell>>,
    },
    /// On a staircase: the moves that the step concludes or supposes.
    Moves {
        /// The moves, each from one position to another.
        moves: Vec<[u32; 2]>,
        /// Whether they are made, or else ruled out.
        made: bool,
    },
    /// On a staircase: the route enters each position once, and leaves it once.
    Visit {
        /// The position.
        position: [u32; 1],
        /// Which of the two is counted.
        side: Side,
        /// The moves on that side that are made.
        made: u32,
        /// Those that are undecided.
        open: u32,
    },
    /// On a staircase: the route is one loop through all positions, and this is only a part.
    Part {
        /// Its positions in the order reached, or none if there are over a thousand.
        positions: Vec<[u32; 1]>,
        /// How it stands.
        shape: PartShape,
    },
}

/// A bound on a channel, as seen from one of its islands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Sending {
    /// The island that sends.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
    /// The bridges that the channel has.
    pub had: u32,
    /// How it is bound.
    pub amount: Amount,
    /// The further bridges.
    pub more: u32,
}

/// How the further bridges on a channel are bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Amount {
    /// A lower bound that leaves room for more.
    AtLeast,
    /// A lower bound that leaves none.
    Exactly,
    /// An upper bound.
    AtMost,
}

/// A channel, as seen from one of its islands. A list of ways leaves out those that the bridges on
/// the board close, unless a supposed bridge does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Way {
    /// The island that it is seen from.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
    /// The further bridges that it has room for.
    pub room: u32,
    /// Whether the room is less than the clues and the bridges show, by a mark, an earlier step or a
    /// supposition. A picture then has to show the limit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub marked: bool,
}

/// An island and what it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Need {
    /// The island.
    pub island: Cell,
    /// What it needs.
    pub needs: u32,
}

/// The islands that can be reached from `anchor` over bridges and channels with room, without taking
/// the statement's exit or entering a dead end. They are not the whole board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Group {
    /// The member that the words name it by.
    pub anchor: Cell,
    /// The number of its islands.
    pub size: u32,
    /// Its islands, or none if there are over a thousand.
    pub islands: Vec<Cell>,
    /// Its ways out that have no room.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub closed: Vec<Way>,
    /// Its ways out to islands that need one bridge, and whose own groups need no other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dead_ends: Vec<Way>,
}

/// Why a step assumes its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Assumption {
    /// The player drew these bridges.
    Played,
    /// The player marked this limit.
    Marked,
    /// Logic stalls, and search chose.
    Search,
    /// Two solutions differ here.
    Ambiguity,
    /// A later choice in a puzzle with several solutions.
    FurtherChoice,
    /// A what-if on a staircase supposes it.
    Supposition,
}

/// The moves into a position of a staircase, or those out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Side {
    /// The moves that land on it.
    In,
    /// The moves that leave it.
    Out,
}

/// How a part of a staircase stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PartShape {
    /// The moves made run through it, and the step's move would close them to a loop.
    Path,
    /// The moves made close a loop through it, which is impossible.
    Loop,
    /// No move leads out of it, which is impossible.
    Trap,
    /// Only the step's move leads into it.
    OneWayIn,
    /// Only the step's move leads out of it.
    OneWayOut,
}

impl Sending {
    /// The channel that it bounds.
    pub fn channel(self) -> Channel {
        Channel::new(self.from, self.to)
    }
}

impl Way {
    /// The channel itself.
    pub fn channel(self) -> Channel {
        Channel::new(self.from, self.to)
    }
}

impl Statement {
    /// The islands that its words name, in their order. In a hard step each gets a letter.
    pub fn named(&self) -> Vec<Cell> {
        let starts = |ways: &[Way]| ways.iter().map(|way| way.from).collect::<Vec<_>>();
        let islands_of = |needs: &[Need]| needs.iter().map(|need| need.island).collect::<Vec<_>>();
        match self {
            Self::Move { sends } | Self::Case { sends } => sends.iter().map(|send| send.from).collect(),
            Self::Suppose { send } => vec![send.from],
            Self::Count { island, .. }
            | Self::Choice { island, .. }
            | Self::Needs { island, .. }
            | Self::Short { island, .. }
            | Self::Excess { island, .. } => vec![*island],
            Self::Finished { islands } | Self::Pattern { islands, .. } => islands.clone(),
            Self::Crosses { crossed, .. } if Self::names_each_of(crossed) => starts(crossed),
            Self::Clash { bridges } => starts(bridges),
            Self::Loop { bridge, .. } => vec![bridge.from],
            Self::CutOff { group } => group.named(),
            Self::WayOut { group, exit } => [group.named(), vec![exit.from]].concat(),
            Self::Parity { islands, exit, .. } => {
                let named = if self.is_wide_sum() { &islands[..1] } else { islands };
                [islands_of(named), starts(exit.as_slice())].concat()
            }
            Self::Shortage { takers, .. } if self.is_wide_sum() => islands_of(&takers[..takers.len().min(1)]),
            Self::Shortage { takers, givers, .. } => [islands_of(takers), islands_of(givers)].concat(),
            Self::Assume { .. }
            | Self::Crosses { .. }
            | Self::OddTotal { .. }
            | Self::Moves { .. }
            | Self::Visit { .. }
            | Self::Part { .. } => Vec::new(),
        }
    }

    /// Whether the ways that one bridge crosses are few enough to name.
    pub fn names_each_of(crossed: &[Way]) -> bool {
        crossed.len() <= MOST_CROSSED_NAMED
    }

    /// Whether it adds up the needs of several islands.
    pub fn is_sum(&self) -> bool {
        matches!(self, Self::Parity { .. } | Self::Shortage { .. })
    }

    /// Whether it is a sum over too many islands to name.
    pub fn is_wide_sum(&self) -> bool {
        match self {
            Self::Parity { islands, .. } => islands.len() > MOST_NAMED_IN_A_SUM,
            Self::Shortage { takers, givers, .. } => takers.len() + givers.len() > MOST_NAMED_IN_A_SUM,
            _ => false,
        }
    }

    /// Whether it says that the scratch position is impossible.
    pub fn is_impossibility(&self) -> bool {
        match self {
            Self::Clash { .. }
            | Self::Short { .. }
            | Self::Excess { .. }
            | Self::CutOff { .. }
            | Self::Loop { .. }
            | Self::OddTotal { .. } => true,
            Self::Parity { exit, .. } => exit.is_none(),
            Self::Shortage { needed, offered, carried, .. } => *needed > offered.saturating_add(*carried),
            Self::Visit { made, open, .. } => *made > 1 || (*made == 0 && *open == 0),
            Self::Part { shape, .. } => matches!(shape, PartShape::Loop | PartShape::Trap),
            _ => false,
        }
    }
}

impl Group {
    fn named(&self) -> Vec<Cell> {
        std::iter::once(self.anchor).chain(self.dead_ends.iter().map(|way| way.to)).collect()
    }
}
