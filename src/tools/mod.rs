//! What is built on the solver: tallies, comparisons, repairs and new puzzles.

pub mod compare;
pub mod generate;
pub mod repair;
pub mod summary;
