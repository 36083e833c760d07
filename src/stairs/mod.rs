//! Penrose staircases on the engine: the graph, and the matchers beyond counting.
//!
//! Each position is two Nodes that need one bridge each: `2p` is its way out and `2p + 1` its way
//! in. A move is a Channel from one position's way out to another's way in. The two Nodes of a
//! position start as one group, so "one group" means "one loop".

pub mod matchers;
mod staircase;

pub use staircase::Staircase;
