//! Tells in a few steps that closing some Channels cannot split the board.
//!
//! Every cycle of the Channels that are not closed gets a random number, and each Channel the XOR
//! of the cycles through it. A cycle crosses a border an even number of times, so the numbers of a
//! region's ways out XOR to 0. Where no subset of some Channels does, they wall nothing off.

use super::parts::{Channel, Node};
use super::state::State;

/// More Channels than this are not worth the elimination.
const MOST_CHANNELS: usize = 24;

#[derive(Clone, Default)]
pub struct Cycles {
    /// The state's version at the last question, and how many have been asked about it.
    asked: (u64, usize),
    labelled_at: Option<u64>,
    /// Whether the board has fallen apart already.
    is_split: bool,
    labels: Vec<u64>,
    sums: Vec<u64>,
    /// The Nodes in the order reached, each with the Channel that led there.
    tree: Vec<(Node, Option<Channel>)>,
    is_reached: Vec<bool>,
}

/// Channels that are supposed to close, one after another.
pub struct Closing<'a> {
    labels: &'a [u64],
    basis: [u64; MOST_CHANNELS],
    count: usize,
    /// False only if the board stays in one piece.
    pub may_split: bool,
}

impl Closing<'_> {
    /// Adds a Channel that is not closed yet.
    #[inline]
    pub fn add(&mut self, channel: Channel) {
        let known = &self.basis[..self.count];
        let reduced =
            known.iter().fold(self.labels[channel.index()], |label, &known| label.min(label ^ known));
        if reduced == 0 || self.count == MOST_CHANNELS {
            self.may_split = true;
        } else {
            self.basis[self.count] = reduced;
            self.count += 1;
        }
    }
}

impl Cycles {
    /// False only if closing the `channels`, none of which is closed yet, leaves the board in one piece.
    pub fn may_split(&mut self, state: &State, channels: impl Iterator<Item = Channel>) -> bool {
        let Some(mut closing) = self.closing(state) else { return true };
        channels.for_each(|channel| closing.add(channel));
        closing.may_split
    }

    /// `None` while the answer would cost more than a flood fill.
    #[inline]
    pub fn closing(&mut self, state: &State) -> Option<Closing<'_>> {
        let is_ready = self.labelled_at == Some(state.version()) || self.label_if_due(state);
        is_ready.then(|| Closing {
            labels: &self.labels,
            basis: [0; MOST_CHANNELS],
            count: 0,
            may_split: self.is_split,
        })
    }

    /// Labelling takes a pass over the board, so it waits until the questions about one position
    /// would have paid for that in flood fills.
    fn label_if_due(&mut self, state: &State) -> bool {
        const NODES_PER_QUESTION: usize = 24;
        let (version, questions) = self.asked;
        self.asked = (state.version(), if version == state.version() { questions + 1 } else { 1 });
        let is_due = self.asked.1 * NODES_PER_QUESTION >= state.network.node_count();
        if is_due {
            self.label(state);
            self.labelled_at = Some(state.version());
        }
        is_due
    }

    fn label(&mut self, state: &State) {
        let network = &state.network;
        self.labels.clear();
        self.labels.extend(
            network
                .channels()
                .map(|channel| if state.bounds(channel).max > 0 { scrambled(channel) } else { 0 }),
        );
        self.grow_tree(state);
        self.is_split = self.tree.iter().skip(1).any(|(_, came_by)| came_by.is_none());
        self.sums.clear();
        self.sums.resize(network.node_count(), 0);
        for channel in network.channels() {
            network.ends(channel).into_iter().for_each(|end| self.sums[end] ^= self.labels[channel]);
        }
        // From the leaves in, each Channel of the tree takes the number that evens out its far end.
        for &(node, came_by) in self.tree.iter().rev() {
            if let Some(channel) = came_by {
                self.labels[channel] = self.sums[node];
                self.sums[network.other_end(channel, node)] ^= self.labels[channel];
            }
        }
    }

    /// Grows a spanning forest, and clears the labels of its Channels.
    fn grow_tree(&mut self, state: &State) {
        self.tree.clear();
        self.is_reached.clear();
        self.is_reached.resize(state.network.node_count(), false);
        for root in state.network.nodes() {
            let mut at = self.tree.len();
            if !std::mem::replace(&mut self.is_reached[root], true) {
                self.tree.push((root, None));
            }
            while let Some(&(node, _)) = self.tree.get(at) {
                at += 1;
                for to in state.network.neighbours(node) {
                    if state.bounds(to.channel).max > 0
                        && !std::mem::replace(&mut self.is_reached[to.node], true)
                    {
                        self.labels[to.channel] = 0;
                        self.tree.push((to.node, Some(to.channel)));
                    }
                }
            }
        }
    }
}

/// A fixed number that looks random. An unlucky one would only cost a flood fill.
fn scrambled(channel: Channel) -> u64 {
    const ODD_AND_IRREGULAR: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (channel.index() as u64 + 1).wrapping_mul(ODD_AND_IRREGULAR);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(ODD_AND_IRREGULAR);
    mixed ^ mixed >> 29
}
