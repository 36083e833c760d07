//! What a kind of puzzle supplies to the shared engine, catalogue and trace: its graph, and the
//! way back from Nodes and Channels to its own places and answers.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::trace::{Answer, Link, Outcome, Part, Step};
use crate::logic::engine::{Direction, Grounds};
use crate::logic::model::{Channel, Intersection, Network, Node, State};
use crate::wording::Datum;

/// The kinds of puzzle that rules are written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Hashi.
    #[default]
    Hashi,
    /// Penrose staircases.
    Stairs,
}

pub trait Board: Send + Sync {
    fn kind(&self) -> Kind;
    fn network(&self) -> &Arc<Network>;
    /// How far a reader's eye must travel between two Nodes.
    fn distance(&self, a: Node, b: Node) -> u32;
    /// What sentences may say of a Node in this position, of a Channel, and of a direction.
    fn node_words(&self, state: &State, node: Node) -> Datum;
    fn channel_words(&self, state: &State, channel: Channel) -> Datum;
    fn direction_number(&self, direction: Direction) -> i64;
    fn link(&self, channel: Channel) -> Link;
    /// A Node, and an Intersection, as a message's route names them.
    fn node_part(&self, node: Node) -> Part;
    fn intersection_part(&self, _intersection: Intersection) -> Option<Part> {
        None
    }
    /// Writes the places that a step cites and means into it.
    fn cite(&self, grounds: &Grounds, step: &mut Step);
    /// The answer with `counts` on its Channels, or as much of it as those fix.
    fn answer(&self, counts: &[u8]) -> Answer;
    /// Writes the main answer into a result; no counts stand for no solution.
    fn publish(&self, counts: &[u8], outcome: &mut Outcome);
    /// Writes what is certain in a stalled position into a result, and what is left.
    fn publish_stall(&self, state: &State, outcome: &mut Outcome) {
        self.publish(&state.placed(), outcome);
    }
}
