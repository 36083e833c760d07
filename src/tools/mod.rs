//! What is built on the solver: tallies, comparisons, repairs, new puzzles and the course.

pub mod compare;
pub mod course;
pub mod generate;
pub mod repair;
pub mod summary;
