//! Cut channels: those without which a graph falls apart. Tarjan's low links, on a stack.
//! (petgraph's `bridges` is wrong on the parallel edges that merging groups creates.)

use super::index_set::IndexSet;
use super::parts::{Channel, Node};
use super::state::State;

const NONE: u32 = u32::MAX;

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

#[derive(Clone, Copy)]
struct Vertex {
    node: Node,
    first_arc: u32,
    order: u32,
    low: u32,
}

/// Arcs come in pairs, so `arc ^ 1` is the way back.
#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    next: u32,
    channel: Channel,
}

#[derive(Clone, Default)]
pub struct Cuts {
    /// The cut channels.
    pub channels: Vec<Channel>,
    /// A Node of each connected part that has a Channel.
    pub parts: Vec<Node>,
    computed_for: Option<(View, u64)>,
    known: IndexSet,
    vertex_of: Vec<u32>,
    vertices: Vec<Vertex>,
    arcs: Vec<Arc>,
    /// The walk so far: each vertex, with the arc that led to it.
    stack: Vec<(u32, u32)>,
}

impl Cuts {
    /// Finds the Channels that are the last link between groups. Tells whether all groups can
    /// still be joined.
    pub fn between_groups(&mut self, state: &State, open: impl Iterator<Item = Channel>) -> bool {
        self.compute(state, View::Groups, open);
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

    fn compute(&mut self, state: &State, view: View, open: impl Iterator<Item = Channel>) {
        if self.computed_for.replace((view, state.version())) == Some((view, state.version())) {
            return;
        }
        self.known.reset(state.network.node_count());
        self.vertex_of.resize(state.network.node_count(), 0);
        self.vertices.clear();
        self.vertices.reserve(state.open_count() + 1);
        self.arcs.clear();
        self.arcs.reserve(2 * state.open_count());
        for channel in open.filter(|&channel| view == View::Undecided || state.bounds(channel).min == 0) {
            let [a, b] = state
                .network
                .ends(channel)
                .map(|end| if view == View::Undecided { end } else { state.groups().root(end) });
            if a != b {
                let [a, b] = [a, b].map(|end| self.vertex(end));
                for (from, to) in [(a, b), (b, a)] {
                    let next = std::mem::replace(
                        &mut self.vertices[from as usize].first_arc,
                        self.arcs.len() as u32,
                    );
                    self.arcs.push(Arc { to, next, channel });
                }
            }
        }
        self.channels.clear();
        self.parts.clear();
        for start in 0..self.vertices.len() {
            if self.vertices[start].order == NONE {
                self.parts.push(self.vertices[start].node);
                self.walk(start as u32);
            }
        }
    }

    fn vertex(&mut self, node: Node) -> u32 {
        if self.known.insert(node.index()) {
            self.vertex_of[node] = self.vertices.len() as u32;
            self.vertices.push(Vertex { node, first_arc: NONE, order: NONE, low: NONE });
        }
        self.vertex_of[node]
    }

    fn walk(&mut self, start: u32) {
        let mut order = 0;
        self.vertices[start as usize].order = order;
        self.stack.push((start, NONE));
        while let Some(&(at, came_by)) = self.stack.last() {
            let Vertex { first_arc: arc, low, order: own, .. } = self.vertices[at as usize];
            let Some(&Arc { to, next, .. }) = self.arcs.get(arc as usize) else {
                self.stack.pop();
                if let Some(&(parent, _)) = self.stack.last() {
                    let parent = &mut self.vertices[parent as usize];
                    parent.low = parent.low.min(low);
                    if low >= own {
                        self.channels.push(self.arcs[came_by as usize].channel);
                    }
                }
                continue;
            };
            self.vertices[at as usize].first_arc = next;
            match self.vertices[to as usize].order {
                _ if arc ^ 1 == came_by => {}
                NONE => {
                    order += 1;
                    self.vertices[to as usize].order = order;
                    self.stack.push((to, arc));
                }
                seen => self.vertices[at as usize].low = low.min(seen),
            }
        }
    }
}
