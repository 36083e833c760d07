//! Cut channels: those without which a graph falls apart. Tarjan's low links, on a stack.
//! (petgraph's `bridges` is wrong on the parallel edges that merging groups creates.)

use super::Marks;
use crate::engine::State;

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
    node: u32,
    first_arc: u32,
    order: u32,
    low: u32,
}

/// Arcs come in pairs, so `arc ^ 1` is the way back.
#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    next: u32,
    edge: u32,
}

#[derive(Default)]
pub struct Cuts {
    /// The cut channels.
    pub edges: Vec<usize>,
    /// A Node of each connected part that has a Channel.
    pub parts: Vec<usize>,
    computed_for: Option<(View, u64)>,
    known: Marks,
    vertex_of: Vec<u32>,
    vertices: Vec<Vertex>,
    arcs: Vec<Arc>,
    stack: Vec<(u32, u32)>,
}

impl Cuts {
    /// Finds the Channels that are the last link between groups. Tells whether all groups can
    /// still be joined.
    pub fn between_groups(&mut self, state: &State, open: impl Iterator<Item = usize>) -> bool {
        self.compute(state, View::Groups, open);
        let groups = state.groups().count();
        groups == 1 || (self.parts.len() == 1 && self.vertices.len() == groups)
    }

    /// Finds those of the `chosen` Channels that are the last link between groups among them.
    pub fn between_groups_by(&mut self, state: &State, chosen: impl Iterator<Item = usize>) {
        self.computed_for = None;
        self.compute(state, View::Chosen, chosen);
    }

    /// Finds the Channels that are the only undecided one between two sets of Nodes.
    pub fn among_undecided(&mut self, state: &State, open: impl Iterator<Item = usize>) {
        self.compute(state, View::Undecided, open);
    }

    fn compute(&mut self, state: &State, view: View, open: impl Iterator<Item = usize>) {
        if self.computed_for.replace((view, state.version())) == Some((view, state.version())) {
            return;
        }
        self.known.reset(state.net.node_count());
        self.vertex_of.resize(state.net.node_count(), 0);
        self.vertices.clear();
        self.vertices.reserve(state.open_edges() + 1);
        self.arcs.clear();
        self.arcs.reserve(2 * state.open_edges());
        for edge in open.filter(|&edge| view == View::Undecided || state.bounds(edge).min == 0) {
            let [a, b] = state
                .net
                .ends(edge)
                .map(|n| if view == View::Undecided { n } else { state.groups().root(n) });
            if a != b {
                let (a, b) = (self.vertex(a), self.vertex(b));
                for (from, to) in [(a, b), (b, a)] {
                    let next = std::mem::replace(
                        &mut self.vertices[from as usize].first_arc,
                        self.arcs.len() as u32,
                    );
                    self.arcs.push(Arc { to, next, edge: edge as u32 });
                }
            }
        }
        self.edges.clear();
        self.parts.clear();
        for start in 0..self.vertices.len() {
            if self.vertices[start].order == NONE {
                self.parts.push(self.vertices[start].node as usize);
                self.walk(start as u32);
            }
        }
    }

    fn vertex(&mut self, node: usize) -> u32 {
        if self.known.insert(node) {
            self.vertex_of[node] = self.vertices.len() as u32;
            self.vertices.push(Vertex { node: node as u32, first_arc: NONE, order: NONE, low: NONE });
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
                        self.edges.push(self.arcs[came_by as usize].edge as usize);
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
