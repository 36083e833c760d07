//! Penrose staircases on the engine: the graph, and the matchers beyond counting.
//!
//! Each position is two Nodes that need one bridge each: its way out and its way in. A move is a
//! Channel from one position's way out to another's way in. The two Nodes of a position are tied
//! into one group from the start, so "one group" means "one loop".

mod argument;
pub mod matchers;
mod sides;
mod staircase;

pub use staircase::Staircase;
