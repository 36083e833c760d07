//! Plain text, for a terminal. Each function returns a value that writes itself as it is displayed.

mod board;
mod style;

use std::fmt::Display;

pub use style::Options;

use crate::{Bridge, Hashi};

/// A board with its row and column labels and the given bridges.
pub fn board<'a>(hashi: &'a Hashi, bridges: &[Bridge], options: Options) -> impl Display + use<'a> {
    board::Board::new(hashi, bridges, options)
}
