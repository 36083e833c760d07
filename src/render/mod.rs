//! Readers of puzzles, results and traces that turn them into something to look at.
//!
//! Each module uses only those named before it: `columns`, `options` and `reveal`; `replay`, which works out
//! what steps rest on and leave behind; `diagram`, which draws in characters; `story`, which says
//! what a reader is told; then the formats, `text`, `markdown`, `svg` and `html`.

mod columns;
mod diagram;
pub mod html;
pub mod markdown;
mod options;
mod replay;
mod reveal;
mod story;
pub mod svg;
pub mod text;
#[cfg(any(feature = "cli", feature = "wasm-page"))]
pub(crate) mod tutoring;

pub use reveal::Reveal;
pub use story::excerpt::Excerpt;

use crate::data::error::Error;
use crate::data::trace::Trace;

/// A trace as one YAML document, with the keys that it has in JSON.
///
/// # Errors
/// If the YAML writer refuses a value.
pub fn yaml(trace: &Trace) -> Result<String, Error> {
    crate::data::yaml::to_string(trace)
}
