//! The library for other languages and for the playing page. Nothing here knows a rule of the game.
//!
//! All of it speaks JSON, so that each language needs only a few functions that pass text: `calls`
//! answers the packages, and `play` the page.

#[cfg(any(feature = "python", feature = "wasm"))]
mod calls;
#[cfg(any(feature = "python", feature = "wasm"))]
mod game_calls;
#[cfg(any(feature = "cli", feature = "python", feature = "wasm", feature = "wasm-page"))]
mod json;
#[cfg(any(feature = "cli", feature = "python", feature = "wasm", feature = "wasm-page"))]
mod order;
#[cfg(any(feature = "cli", feature = "wasm-picture"))]
mod picture;
#[cfg(any(feature = "cli", feature = "wasm", feature = "wasm-page"))]
pub(crate) mod play;
#[cfg(feature = "python")]
mod python;
#[cfg(feature = "python")]
mod rendering;
#[cfg(any(feature = "python", feature = "wasm"))]
mod settings;
#[cfg(feature = "wasm")]
mod wasm;
