//! Turns what people keep puzzles in into puzzles, and back.

pub mod formats;
#[cfg(feature = "picture")]
pub mod picture;
