//! The messages that a step sends through the graph.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::link::Link;
use crate::data::puzzle::{Cell, Channel};

/// Which bound a message tightens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MessageKind {
    /// The channel holds at least so many bridges.
    Place,
    /// The channel holds at most so many.
    Disable,
}

/// A part of the graph that a message passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Part {
    /// An island.
    Node(Cell),
    /// A channel.
    Channel(Channel),
    /// Where two channels cross.
    Intersection(Cell),
    /// The Node that counts the moves into this position of a staircase.
    WayIn(u32),
    /// The Node that counts the moves out of it.
    WayOut(u32),
}

/// One change of a bound. It displays as its way through the graph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Message {
    /// Place or Disable.
    pub kind: MessageKind,
    /// The channel or move that it is sent to.
    #[serde(flatten)]
    pub link: Link,
    /// The new bound.
    pub bound: u8,
    /// Where it comes from: the Nodes whose clues cause it, or a bridge's Channel and then an
    /// Intersection. Empty for an assumption, and for an argument that needs no clue.
    pub from: Vec<Part>,
    /// Whom the Channel tells: its two Nodes, and of a first bridge its Intersections.
    pub to: Vec<Part>,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Node(cell) => write!(f, "Node {cell}"),
            Self::Channel(channel) => write!(f, "Channel {channel}"),
            Self::Intersection(cell) => write!(f, "Intersection {cell}"),
            Self::WayIn(position) => write!(f, "Node {position} in"),
            Self::WayOut(position) => write!(f, "Node {position} out"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |parts: &[Part], joint| parts.iter().map(Part::to_string).collect::<Vec<_>>().join(joint);
        match self.kind {
            MessageKind::Place => write!(f, "Place(min {}): ", self.bound)?,
            MessageKind::Disable => write!(f, "Disable(max {}): ", self.bound)?,
        }
        match self.from[..] {
            [] => {}
            [Part::Channel(_), ..] => write!(f, "{} -> ", list(&self.from, " -> "))?,
            _ => write!(f, "{} -> ", list(&self.from, ", "))?,
        }
        match self.link {
            Link::Channel(channel) => write!(f, "Channel {channel}")?,
            Link::Move([from, to]) => write!(f, "Channel {from}→{to}")?,
        }
        write!(f, " -> {}", list(&self.to, ", "))
    }
}
