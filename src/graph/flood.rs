//! Flood fills that cost no more than the region that they find.

use super::Marks;
use crate::engine::{Spoke, State};

#[derive(Default)]
struct Side {
    nodes: Vec<usize>,
    reached: Marks,
    groups: Marks,
}

/// Finds regions. The last one found stays readable until the next fill.
#[derive(Default)]
pub struct Flood {
    sides: [Side; 2],
    pub visits: u64,
}

impl Side {
    fn start(&mut self, state: &State, node: usize) {
        self.reached.reset(state.net.node_count());
        self.reached.insert(node);
        self.nodes.clear();
        self.nodes.push(node);
    }
}

impl Flood {
    pub fn region(&self) -> &[usize] {
        &self.sides[0].nodes
    }

    pub fn contains(&self, node: usize) -> bool {
        self.sides[0].reached.contains(node)
    }

    /// The Channels that leave the region, each with its end inside.
    pub fn border<'a>(&'a self, state: &'a State) -> impl Iterator<Item = (usize, Spoke)> {
        let spokes =
            self.region().iter().flat_map(|&node| state.net.spokes(node).iter().map(move |&s| (node, s)));
        spokes.filter(|(_, spoke)| !self.contains(spoke.far()))
    }

    /// Fills from `start` to wherever `next` leads across a Channel. Gives up, with false, on
    /// more than `most` Nodes.
    pub fn fill(
        &mut self,
        state: &State,
        start: usize,
        most: usize,
        next: impl Fn(Spoke) -> Option<usize>,
    ) -> bool {
        let side = &mut self.sides[0];
        side.start(state, start);
        let mut at = 0;
        while let Some(&node) = side.nodes.get(at) {
            at += 1;
            self.visits += 1;
            for far in state.net.spokes(node).iter().filter_map(|&spoke| next(spoke)) {
                if side.reached.insert(far) {
                    side.nodes.push(far);
                }
            }
            if side.nodes.len() > most {
                return false;
            }
        }
        true
    }

    /// Whether the `ends` could no longer be joined if the Channels that `closes` names, all
    /// without a bridge, were closed. If so, the region is the smaller of their two parts.
    ///
    /// It fills from both ends in turn, and stops as soon as both have met the same group.
    pub fn separates(&mut self, state: &State, ends: [usize; 2], closes: impl Fn(usize) -> bool) -> bool {
        let groups = state.groups();
        let roots = ends.map(|end| groups.root(end));
        if roots[0] == roots[1] {
            return false;
        }
        for ((side, end), root) in self.sides.iter_mut().zip(ends).zip(roots) {
            side.start(state, end);
            side.groups.reset(state.net.node_count());
            side.groups.insert(root);
        }
        for turn in 0.. {
            let [first, second] = &mut self.sides;
            let (side, other) = if turn % 2 == 0 { (first, second) } else { (second, first) };
            let Some(&node) = side.nodes.get(turn / 2) else {
                self.sides.swap(0, turn % 2);
                break;
            };
            self.visits += 1;
            for spoke in state.net.spokes(node) {
                let bounds = state.bounds(spoke.edge());
                if (bounds.max == 0) | side.reached.contains(spoke.far()) {
                    continue;
                }
                if bounds.min == 0 {
                    if closes(spoke.edge()) {
                        continue;
                    }
                    let root = groups.root(spoke.far());
                    if other.groups.contains(root) {
                        return false;
                    }
                    side.groups.insert(root);
                }
                side.reached.insert(spoke.far());
                side.nodes.push(spoke.far());
            }
        }
        true
    }
}
