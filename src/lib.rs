//! Solves Hashi (Bridges) puzzles by logic and explains every deduction.

mod catalog;
mod engine;
mod error;
mod family;
mod formats;
mod generate;
mod graph;
mod hashi;
mod puzzle;
pub mod render;
#[cfg(test)]
mod schemas;
mod search;
mod solver;
mod stairs;
mod summary;
mod trace;
mod verify;
mod yaml;

pub use catalog::{Catalog, Example, Rule};
pub use error::Error;
pub use formats::{BlankLines, Entry, Format, RawEntry, Reader, TraceReader, read_position, write_puzzle};
pub use generate::Generator;
pub use puzzle::{Bridge, Cell, Channel, Hashi, Island, Layout, Puzzle, Stairs, Variant};
pub use solver::{Goal, Logic, Progress, Search, Solver};
pub use summary::{Standing, Summary};
pub use trace::{
    Answer, Bound, Direction, Grade, Hint, HintStatus, Link, Method, Outcome, Rating, Role, SearchKind, Step,
    Trace, Verdict,
};
pub use verify::{Validity, Verification, verify};
