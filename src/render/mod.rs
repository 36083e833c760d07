//! Readers of puzzles, results and traces that turn them into something to look at.

pub mod text;
