//! The playing page: its markup and scripts, the answers to its questions, and the two ways to get those.

mod limits;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(super) mod page;
#[cfg(feature = "cli")]
pub(crate) mod server;
#[cfg(any(feature = "cli", feature = "wasm-page"))]
mod teaching;
#[cfg(any(feature = "cli", feature = "wasm-page"))]
mod tutor;
#[cfg(feature = "wasm-page")]
mod worker;
