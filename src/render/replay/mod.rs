//! What every format needs to know of a list of steps, worked out from the steps alone. They may
//! come from any file, so what is not of the puzzle is passed over.

mod entries;
mod frames;
mod knowledge;
mod pieces;
mod places;

pub use entries::{Entry, entries, folded, name, opening};
pub use frames::{Frame, frames};
pub use knowledge::{Bounds, Knowledge};
pub use pieces::{Piece, pieces};
pub use places::{cited_islands, subject, summed_islands};
