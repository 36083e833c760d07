//! The most harm that filling one island could do to those around it. Nearly every island threatens
//! nobody, and its ways need not be judged one by one.

use super::region::{is_long, vacant_crossings};
use super::ways::Dependence;
use crate::logic::model::{Channel, IndexSet, Node, NodeSums, State};

pub struct Threats<'a> {
    state: &'a State,
    island: Node,
    /// The room that each island within reach would lose, if every Channel of `island` took all that it
    /// could and gave nothing.
    losses: &'a NodeSums,
}

impl<'a> Threats<'a> {
    /// No Channel is counted twice: on a grid, it cannot meet two of an island's Channels or neighbours.
    pub fn new(state: &'a State, island: Node, need: i32, losses: &'a mut NodeSums) -> Self {
        losses.reset(state.network.node_count());
        for to in state.open_neighbours(island) {
            let own = state.bounds(to.channel).free();
            let left = state.need(to.node).map_or(i32::MAX, |wanted| (wanted - own.min(need)).max(0));
            let mut neighbours_loss = own;
            for further in state.open_neighbours(to.node).filter(|further| further.node != island) {
                let loss = (state.bounds(further.channel).free() - left).max(0);
                neighbours_loss += loss;
                losses.add(further.node, loss);
            }
            for crossed in vacant_crossings(state, to.channel) {
                for end in state.network.ends(crossed) {
                    losses.add(end, state.bounds(crossed).free());
                }
            }
            losses.add(to.node, neighbours_loss);
        }
        Self { state, island, losses }
    }

    /// The islands that two Channels together might starve. Counting has dealt with one.
    pub fn victims(&self) -> impl Iterator<Item = Node> {
        self.losses.repeated.iter().copied().filter(|&victim| self.least_slack(victim) < 0)
    }

    /// The pairs of islands that might each be left needing a vacant Channel, where those two cross.
    pub fn crossing_pairs(&self, seen: &mut IndexSet) -> Vec<[Dependence; 2]> {
        let network = &self.state.network;
        seen.reset(network.node_count());
        let mut pairs = Vec::new();
        let is_pressed = |&one: &Node| self.least_slack(one) < network.laws.max_bridges.into();
        for one in self.losses.nodes.iter().copied().filter(is_pressed) {
            seen.insert(one.index());
            for channel in network.channels_at(one) {
                if !self.may_need(one, channel) || is_long(self.state, channel) {
                    continue;
                }
                for crossed in network.crossings(channel) {
                    for other in network.ends(crossed) {
                        if seen.contains(other.index()) && self.may_need(other, crossed) {
                            pairs.push([
                                Dependence { island: other, channel: crossed },
                                Dependence { island: one, channel },
                            ]);
                        }
                    }
                }
            }
        }
        pairs
    }

    fn may_need(&self, node: Node, channel: Channel) -> bool {
        let bounds = self.state.bounds(channel);
        bounds.is_vacant()
            && self.least_slack(node) < bounds.free()
            && !self.state.network.ends(channel).contains(&self.island)
    }

    /// An island's room after the worst loss, less its need.
    fn least_slack(&self, node: Node) -> i32 {
        self.state.need(node).map_or(i32::MAX, |need| self.state.room(node) - self.losses.of(node) - need)
    }
}
