//! Turns what people keep puzzles in into puzzles, and back.

pub mod formats;
