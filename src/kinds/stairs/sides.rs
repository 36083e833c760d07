//! The two Nodes of a position.

use crate::logic::model::Node;

pub fn way_out(position: usize) -> Node {
    Node::new(2 * position)
}

pub fn way_in(position: usize) -> Node {
    Node::new(2 * position + 1)
}

pub fn position(node: Node) -> usize {
    node.index() / 2
}

/// The other Node of the same position.
pub fn other_side(node: Node) -> Node {
    Node::new(node.index() ^ 1)
}
