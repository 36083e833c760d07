//! Hashi on the engine: the board's graph, and the matchers beyond counting.

mod board;
pub mod matchers;

pub use board::Board;
