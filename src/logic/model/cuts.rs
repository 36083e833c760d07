//! Cuts: the sets of Channels without which a graph falls apart.
//!
//! Every cycle gets a number that looks random, and each Channel is labelled with the XOR of the cycles
//! through it. A cycle crosses a border an even number of times, so the labels of a region's ways out
//! XOR to 0. A *cut channel*, which is such a border by itself, has the label 0. Other Channels may XOR
//! to 0 by bad luck, so a cut found here is a place to look, and never a proof.

use super::index_set::IndexSet;
use super::parts::{Channel, Node};
use super::state::State;

/// Which graph is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    /// Groups, joined by the Channels that may still get a first bridge.
    Groups,
    /// Groups, joined by some of those; never the same twice.
    Chosen,
    /// Nodes, joined by undecided Channels.
    Undecided,
}

/// A vertex of a spanning forest, which is grown by union-find and then taken apart from its leaves.
#[derive(Clone, Copy, Default)]
struct Vertex {
    node: Node,
    parent: u32,
    /// Its Channels in the forest: how many, and the XOR of their indices and of their far vertices.
    /// In a leaf, each XOR is just the one that is left.
    degree: u32,
    channels: u32,
    neighbours: u32,
    /// The XOR of the labels of its other Channels.
    sum: u64,
}

#[derive(Clone, Default)]
pub struct Cuts {
    /// The cut channels, in order.
    pub channels: Vec<Channel>,
    /// A Node of each connected part that has a Channel.
    pub parts: Vec<Node>,
    labels: Vec<u64>,
    computed_for: Option<(View, u64)>,
    known: IndexSet,
    vertex_of: Vec<u32>,
    vertices: Vec<Vertex>,
}

impl Cuts {
    /// Finds the Channels that are the last link between groups.
    pub(super) fn between_groups(&mut self, state: &State, open: impl Iterator<Item = Channel>) {
        self.compute(state, View::Groups, open);
    }

    /// Whether [`Self::between_groups`] has been asked about this position.
    pub(super) fn knows_groups(&self, state: &State) -> bool {
        self.computed_for == Some((View::Groups, state.version()))
    }

    /// After that, whether all groups can still be joined.
    pub fn joins_all_groups(&self, state: &State) -> bool {
        let groups = state.groups().count();
        groups == 1 || (self.parts.len() == 1 && self.vertices.len() == groups)
    }

    /// Finds those of the `chosen` Channels that are the last link between groups among them.
    pub fn between_groups_by(&mut self, state: &State, chosen: impl Iterator<Item = Channel>) {
        self.computed_for = None;
        self.compute(state, View::Chosen, chosen);
    }

    /// Finds the Channels that are the only undecided one between two sets of Nodes.
    pub fn among_undecided(&mut self, state: &State, open: impl Iterator<Item = Channel>) {
        self.compute(state, View::Undecided, open);
    }

    /// Per Channel of the graph, its label.
    pub(super) fn labels(&self) -> &[u64] {
        &self.labels
    }

    fn compute(&mut self, state: &State, view: View, open: impl Iterator<Item = Channel>) {
        if self.computed_for.replace((view, state.version())) == Some((view, state.version())) {
            return;
        }
        self.known.reset(state.network.node_count());
        self.vertex_of.resize(state.network.node_count(), 0);
        self.labels.resize(state.network.channel_count(), 0);
        self.vertices.clear();
        self.vertices.reserve(state.open_count() + 1);
        for channel in open {
            let [a, b] = state.network.ends(channel);
            if view == View::Undecided {
                self.add_edge(channel, a, b);
            } else if state.bounds(channel).min == 0 {
                self.add_edge(channel, state.groups().root(a), state.groups().root(b));
            }
        }
        self.parts.clear();
        let roots = self.vertices.iter().zip(0..).filter(|(vertex, index)| vertex.parent == *index);
        self.parts.extend(roots.map(|(vertex, _)| vertex.node));
        self.label_forest();
    }

    /// A Channel joins the forest, or else closes a cycle and gives that its number.
    fn add_edge(&mut self, channel: Channel, a: Node, b: Node) {
        let label = scrambled(channel);
        self.labels[channel] = label;
        if a == b {
            return;
        }
        let [a, b] = [self.vertex(a), self.vertex(b)];
        let roots = [self.root(a), self.root(b)];
        self.vertices[roots[0].max(roots[1]) as usize].parent = roots[0].min(roots[1]);
        for (end, far_end) in [(a, b), (b, a)] {
            let vertex = &mut self.vertices[end as usize];
            if roots[0] == roots[1] {
                vertex.sum ^= label;
            } else {
                vertex.degree += 1;
                vertex.channels ^= channel.index() as u32;
                vertex.neighbours ^= far_end;
            }
        }
    }

    /// From the leaves in, each Channel of the forest takes the label that evens out its far end.
    fn label_forest(&mut self) {
        self.channels.clear();
        for mut leaf in 0..self.vertices.len() {
            while self.vertices[leaf].degree == 1 {
                self.vertices[leaf].degree = 0;
                let Vertex { channels, neighbours, sum, .. } = self.vertices[leaf];
                let channel = Channel::new(channels as usize);
                self.labels[channel] = sum;
                if sum == 0 {
                    self.channels.push(channel);
                }
                let next = &mut self.vertices[neighbours as usize];
                next.degree -= 1;
                next.channels ^= channels;
                next.neighbours ^= leaf as u32;
                next.sum ^= sum;
                leaf = neighbours as usize;
            }
        }
        self.channels.sort_unstable();
    }

    #[inline]
    fn vertex(&mut self, node: Node) -> u32 {
        if self.known.insert(node.index()) {
            let index = self.vertices.len() as u32;
            self.vertex_of[node] = index;
            self.vertices.push(Vertex { node, parent: index, ..Vertex::default() });
        }
        self.vertex_of[node]
    }

    fn root(&mut self, mut vertex: u32) -> u32 {
        loop {
            let parent = self.vertices[vertex as usize].parent;
            let grandparent = self.vertices[parent as usize].parent;
            if grandparent == parent {
                return parent;
            }
            self.vertices[vertex as usize].parent = grandparent;
            vertex = grandparent;
        }
    }
}

/// A fixed number that looks random.
fn scrambled(channel: Channel) -> u64 {
    const ODD_AND_IRREGULAR: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (channel.index() as u64 + 1).wrapping_mul(ODD_AND_IRREGULAR);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(ODD_AND_IRREGULAR);
    mixed ^ mixed >> 29
}
