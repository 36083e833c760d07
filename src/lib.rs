//! Solves Hashi (Bridges) puzzles by logic and explains every deduction.

mod error;
mod formats;
mod puzzle;
pub mod render;
mod summary;
mod trace;
mod verify;
mod yaml;

pub use error::Error;
pub use formats::{BlankLines, Entry, Format, RawEntry, Reader, read_position, write_puzzle};
pub use puzzle::{Bridge, Cell, Channel, Hashi, Island, Layout, Puzzle, Stairs, Variant};
pub use summary::{Standing, Summary};
pub use trace::{
    Answer, Bound, Direction, Grade, Hint, HintStatus, Link, Method, Outcome, Rating, Role, SearchKind, Step,
    Trace, Verdict,
};
pub use verify::{Validity, Verification, verify};
