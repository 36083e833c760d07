//! What the counting matchers share: the words for a Node's Channels, and its grounds.

use crate::logic::engine::{Grounds, count_premises, record};
use crate::logic::model::{Message, Neighbour, Node, State};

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

record! {
    /// What one undecided Channel has room for.
    pub struct Offer {
        neighbour: Node,
        free: i32,
        had: u8,
        /// 1 if the neighbour's small clue limits it, 2 if its being one bridge short does.
        cramped: u8,
    }
}

impl Offer {
    pub fn new(state: &State, to: Neighbour) -> Self {
        let bounds = state.bounds(to.channel);
        let is_limited = bounds.max < state.network.laws.max_bridges;
        let cramped = match state.need(to.node).filter(|&need| is_limited && need == bounds.free()) {
            need @ Some(_) if need == state.network.clue(to.node) => 1,
            Some(1) => 2,
            _ => 0,
        };
        Self { neighbour: to.node, free: bounds.free(), had: bounds.min, cramped }
    }
}

pub fn offers(state: &State, node: Node) -> Vec<Offer> {
    state.open_neighbours_in_reading_order(node).into_iter().map(|to| Offer::new(state, to)).collect()
}

pub fn cite_count(state: &State, node: Node, grounds: &mut Grounds, messages: &[Message]) {
    grounds.clues.push(node);
    for &message in messages {
        count_premises(state, node, message, state.trail().len(), &mut grounds.premises);
    }
}
