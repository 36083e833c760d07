//! Flood fills that cost no more than the region that they find.

use super::index_set::IndexSet;
use super::parts::{Channel, Neighbour, Node};
use super::state::State;

#[derive(Clone, Default)]
struct Side {
    nodes: Vec<Node>,
    reached: IndexSet,
    groups: IndexSet,
}

/// Finds regions. The last one found stays readable until the next fill.
#[derive(Clone, Default)]
pub struct Flood {
    sides: [Side; 2],
    pub visits: u64,
}

impl Side {
    fn start(&mut self, state: &State, node: Node) {
        self.reached.reset(state.network.node_count());
        self.reached.insert(node.index());
        self.nodes.clear();
        self.nodes.push(node);
    }
}

impl Flood {
    /// The Nodes reached, in that order.
    pub fn region(&self) -> &[Node] {
        &self.sides[0].nodes
    }

    pub fn contains(&self, node: Node) -> bool {
        self.sides[0].reached.contains(node.index())
    }

    /// The ways out of the region, open or not: a member, and its neighbour outside.
    pub fn border<'a>(&'a self, state: &'a State) -> impl Iterator<Item = (Node, Neighbour)> {
        let around = |&node: &Node| state.network.neighbours(node).iter().map(move |&to| (node, to));
        self.region().iter().flat_map(around).filter(|(_, to)| !self.contains(to.node))
    }

    /// Fills from `start` across every Channel that `passes`. Gives up, with false, on more than
    /// `most` Nodes.
    pub fn fill(
        &mut self,
        state: &State,
        start: Node,
        most: usize,
        passes: impl Fn(Channel) -> bool,
    ) -> bool {
        self.fill_by(state, start, most, |to| passes(to.channel).then_some(to.node))
    }

    /// The same, going on wherever `next` says that a neighbour leads.
    pub fn fill_by(
        &mut self,
        state: &State,
        start: Node,
        most: usize,
        next: impl Fn(Neighbour) -> Option<Node>,
    ) -> bool {
        let side = &mut self.sides[0];
        side.start(state, start);
        let mut at = 0;
        while let Some(&node) = side.nodes.get(at) {
            at += 1;
            self.visits += 1;
            for far in state.network.neighbours(node).iter().filter_map(|&to| next(to)) {
                if side.reached.insert(far.index()) {
                    side.nodes.push(far);
                }
            }
            if side.nodes.len() > most {
                return false;
            }
        }
        true
    }

    /// Whether one of the `ends` would be shut in with at most `most` Nodes, and the other outside,
    /// if the Channels that `closes` names, all without a bridge, were closed. If so, the region is
    /// the smaller of their two parts, or that of the first end if they are alike.
    ///
    /// It fills from both ends in turn, and stops as soon as both have met the same group.
    pub fn separates(
        &mut self,
        state: &State,
        ends: [Node; 2],
        most: usize,
        closes: impl Fn(Channel) -> bool,
    ) -> bool {
        let groups = state.groups();
        let roots = ends.map(|end| groups.root(end));
        if roots[0] == roots[1] || roots.iter().all(|&root| groups.size(root) > most) {
            return false;
        }
        for ((side, end), root) in self.sides.iter_mut().zip(ends).zip(roots) {
            side.start(state, end);
            side.groups.reset(state.network.node_count());
            side.groups.insert(root.index());
        }
        for turn in (0..).take_while(|turn| turn / 2 <= most) {
            let [first, second] = &mut self.sides;
            let (side, other) = if turn % 2 == 0 { (first, second) } else { (second, first) };
            let Some(&node) = side.nodes.get(turn / 2) else {
                self.sides.swap(0, turn % 2);
                return true;
            };
            self.visits += 1;
            for to in state.network.neighbours(node) {
                let bounds = state.bounds(to.channel);
                if (bounds.max == 0) | side.reached.contains(to.node.index()) {
                    continue;
                }
                if bounds.min == 0 {
                    if closes(to.channel) {
                        continue;
                    }
                    let root = groups.root(to.node).index();
                    if other.groups.contains(root) {
                        return false;
                    }
                    side.groups.insert(root);
                }
                side.reached.insert(to.node.index());
                side.nodes.push(to.node);
            }
        }
        false
    }
}
