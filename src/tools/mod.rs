//! What is built on the solver: tallies, comparisons, repairs, new puzzles and the course.

mod answers;
pub mod compare;
pub mod course;
pub mod generate;
pub mod repair;
pub mod summary;
