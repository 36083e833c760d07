//! The vertices and the arcs of the flow.

use super::parts::Node;

/// A Node in one of its two roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Vertex(pub(super) u32);

impl Vertex {
    pub fn new(node: Node, is_giver: bool) -> Self {
        Self(2 * node.index() as u32 + u32::from(is_giver))
    }

    pub fn node(self) -> Node {
        Node::new(self.index() / 2)
    }

    pub fn is_giver(self) -> bool {
        self.0 % 2 == 1
    }

    /// The same Node in its other role.
    pub fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An arc as one of its vertices sees it. A side without a Channel leads back to that vertex, with no room.
#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub to: Vertex,
    /// What could still be sent along it: for a giver, what it carries above its lower bound.
    pub room: u8,
    /// The side on which the other vertex has it.
    pub back: u8,
}
