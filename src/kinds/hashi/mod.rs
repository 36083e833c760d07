//! Hashi on the engine: the board's graph, the matchers beyond counting, and pattern rules.

mod argument;
mod board;
mod graph;
pub mod matchers;
mod orientation;
pub mod patterns;

pub use board::HashiBoard;
pub use orientation::Orientation;
