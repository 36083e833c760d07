//! A sum for each of a few Nodes, emptied in constant time.

use super::index_set::IndexSet;
use super::parts::Node;

#[derive(Clone, Default)]
pub struct NodeSums {
    known: IndexSet,
    sums: Vec<i32>,
    /// The Nodes in the order of their first amounts.
    pub nodes: Vec<Node>,
    /// A Node for each further amount, in that order.
    pub repeated: Vec<Node>,
}

impl NodeSums {
    pub fn reset(&mut self, node_count: usize) {
        self.known.reset(node_count);
        self.sums.resize(node_count, 0);
        self.nodes.clear();
        self.repeated.clear();
    }

    #[inline]
    pub fn add(&mut self, node: Node, amount: i32) {
        if self.known.insert(node.index()) {
            self.sums[node] = amount;
            self.nodes.push(node);
        } else {
            self.sums[node] += amount;
            self.repeated.push(node);
        }
    }

    /// The sum of one of the `nodes`.
    pub fn of(&self, node: Node) -> i32 {
        self.sums[node]
    }
}
