//! What a kind of puzzle supplies to the shared engine, catalogue and trace: its graph, and the
//! way back from Nodes and Channels to its own places and answers.

use crate::catalog::Datum;
use crate::engine::{Grounds, Network};
use crate::{Answer, Layout, Link, Outcome, Puzzle, Step, hashi, stairs};

/// The kinds of puzzle that rules are written for.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Hashi.
    #[default]
    Hashi,
    /// Penrose staircases.
    Stairs,
}

pub trait Family {
    fn kind(&self) -> Kind;
    fn network(&self) -> &Network;
    /// What sentences may say of a Node, and of a Channel.
    fn node_words(&self, node: usize) -> Datum;
    fn edge_words(&self, edge: usize) -> Datum;
    fn link(&self, edge: usize) -> Link;
    /// Writes the places that a step cites and means into it.
    fn cite(&self, grounds: &Grounds, step: &mut Step);
    /// The answer with `counts` on its Channels, or as much of it as those fix.
    fn answer(&self, counts: &[u8]) -> Answer;
    /// Writes the main answer into a result; no counts stand for no solution.
    fn publish(&self, counts: &[u8], outcome: &mut Outcome);
}

pub fn of(puzzle: &Puzzle) -> Box<dyn Family + '_> {
    match &puzzle.layout {
        Layout::Hashi(board) => Box::new(hashi::Board::new(board)),
        Layout::Stairs(steps) => Box::new(stairs::Staircase::new(steps)),
    }
}
