//! Puzzles, positions, traces and the error: validated values, and most of the public types.

pub mod encoding;
pub mod error;
pub mod puzzle;
pub mod trace;
pub mod yaml;
