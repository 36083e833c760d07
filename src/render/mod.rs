//! Readers of puzzles, results and traces that turn them into something to look at.

pub mod html;
pub mod markdown;
mod reveal;
mod story;
pub mod svg;
pub mod text;

pub use reveal::Reveal;

use crate::{Error, Trace};

/// A trace as one YAML document, with the keys that it has in JSON.
///
/// # Errors
/// If the YAML writer refuses a value.
pub fn yaml(trace: &Trace) -> Result<String, Error> {
    crate::yaml::to_string(trace)
}
