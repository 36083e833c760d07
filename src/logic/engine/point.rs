//! How a matcher says why its finding holds: which statements, about which places.
//!
//! A point has no numbers. Those are read when the step is told, from the position where it is told,
//! so a step that was found in another position cannot carry stale ones.

use crate::data::trace::PartShape;
use crate::logic::model::{Channel, Node};

#[derive(Clone, Debug, PartialEq)]
pub enum Point {
    /// The Node's count forces the bridges.
    Count(Node),
    /// The Node needs so little, or nothing, that this limits its Channels.
    Limit(Node),
    /// The Node has too many bridges, or too little room.
    Overdrawn(Node),
    /// The bridge on this Channel closes those that it crosses.
    Crossing(Channel),
    /// These two bridges cross.
    Clash([Channel; 2]),
    /// The opposite of the conclusion is supposed. The points after it show that this fails.
    Suppose,
    /// Without the conclusion, the counts of the cited Nodes lead to a Node with too little room, a
    /// forbidden loop, or a region of at most `largest_region` Nodes that is cut off. The count of `first`
    /// comes first, and if counting is not enough, each way to fill it is a case of its own.
    Fails { first: Option<Node>, largest_region: usize },
    /// The region around this Node has no way out.
    CutOff(Node),
    /// The region around `inside` has no way out but `exit`. The cited Nodes are dead ends.
    WayOut { inside: Node, exit: Channel },
    /// The bridge on this Channel closes a loop.
    Loop(Channel),
    /// The cited Nodes can send bridges only to each other, and by `exit` if there is one.
    Parity { exit: Option<Channel> },
    /// All the clues add up to an odd number.
    OddTotal,
    /// The takers need more than the givers and their other Channels offer, or just as much.
    Shortage { takers: Vec<Node>, givers: Vec<Node> },
    /// A pattern lies on these places.
    Pattern { nodes: Vec<Node>, channels: Vec<Channel>, regions: Vec<Vec<Node>> },
    /// The cited region is a part of a staircase, which stands so.
    Part(PartShape),
}
