//! What the counting matchers share: a Node's tag, and its grounds.

use crate::logic::engine::{Grounds, count_premises};
use crate::logic::model::{Message, Node, State};

/// What a Node's `tag` tells the counting rules, which name their steps by it.
#[derive(Clone, Copy, Default)]
pub struct Tag {
    /// 2 in a corner of the board, 1 on a side.
    pub borders: u8,
    /// Whether the Node counts what comes in to a place, where that is counted apart.
    pub way_in: bool,
}

impl Tag {
    pub fn of(state: &State, node: Node) -> Self {
        let bits = state.network.node(node).tag;
        Self { borders: bits >> 1, way_in: bits & 1 == 1 }
    }

    pub fn bits(self) -> u8 {
        self.borders << 1 | u8::from(self.way_in)
    }
}

pub fn cite_count(state: &State, node: Node, grounds: &mut Grounds, messages: &[Message]) {
    grounds.clues.push(node);
    for &message in messages {
        count_premises(state, node, message, state.trail().len(), &mut grounds.premises);
    }
}
