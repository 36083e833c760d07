//! The three nouns. Each is a small handle into a [`super::Network`], and indexes a slice directly.

use std::ops::{Index, IndexMut};

/// A place that needs a number of bridges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u32);

/// Where bridges may join two Nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Channel(u32);

/// Where two Channels cross. At most one of them may hold a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intersection {
    pub channels: [Channel; 2],
}

/// A Node as seen from another, with the Channel that leads there.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbour {
    pub channel: Channel,
    pub node: Node,
}

/// What the graph holds for a Node.
#[derive(Clone, Copy, Debug)]
pub struct NodeData {
    /// The bridges that it needs; `None` takes any number.
    pub clue: Option<u8>,
    /// For the puzzle's own use. Only the names of techniques depend on it.
    pub tag: u8,
    /// Its rank in the order in which a reader expects Nodes to be listed.
    pub reading_order: u32,
}

macro_rules! handle {
    ($name:ident) => {
        impl $name {
            pub fn new(index: usize) -> Self {
                Self(index as u32)
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl<T> Index<$name> for [T] {
            type Output = T;

            fn index(&self, handle: $name) -> &T {
                &self[handle.0 as usize]
            }
        }

        impl<T> Index<$name> for Vec<T> {
            type Output = T;

            fn index(&self, handle: $name) -> &T {
                &self[handle.0 as usize]
            }
        }

        impl<T> IndexMut<$name> for Vec<T> {
            fn index_mut(&mut self, handle: $name) -> &mut T {
                &mut self[handle.0 as usize]
            }
        }
    };
}

handle!(Node);
handle!(Channel);
