//! What the arguments about a part of a staircase share.

use crate::kinds::stairs::sides::other_side;
use crate::logic::engine::Grounds;
use crate::logic::model::{Channel, Flood, Node, State};

pub fn position_count(state: &State) -> usize {
    state.network.node_count() / 2
}

/// Fills along the moves that `pass`: forwards from a way out, and backwards from a way in.
pub fn fill(
    state: &State,
    flood: &mut Flood,
    start: Node,
    most: usize,
    passes: impl Fn(Channel) -> bool,
) -> bool {
    flood.fill_by(state, start, most, |to| passes(to.channel).then(|| other_side(to.node)))
}

/// Cites the moves made from the flooded part.
pub fn cite_moves_made(state: &State, flood: &Flood, grounds: &mut Grounds) {
    grounds.region.extend(flood.region());
    for channel in flood.region().iter().flat_map(|&node| state.network.channels_at(node)) {
        grounds.cite_min(state, channel);
    }
}

/// Cites the ruling out of the moves across the flooded part's border.
pub fn cite_border(state: &State, flood: &Flood, grounds: &mut Grounds) {
    grounds.region.extend(flood.region());
    for to in flood.region().iter().flat_map(|&node| state.network.neighbours(node)) {
        if !flood.contains(other_side(to.node)) {
            grounds.cite_max(state, to.channel);
        }
    }
}
