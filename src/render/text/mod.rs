//! Plain text, for a terminal. Each function returns a value that writes itself as it is displayed,
//! so a large board can go straight to a file.

pub(crate) mod board;
mod page;
pub(crate) mod stairs;
pub(crate) mod style;

use std::fmt::Display;

use page::TextPage;
pub use style::Options;

use super::story::{self, display};
use crate::{Bridge, Hashi, Outcome, Puzzle, Trace};

/// A board with its row and column labels and the given bridges.
pub fn board<'a>(hashi: &'a Hashi, bridges: &[Bridge], options: Options) -> impl Display + use<'a> {
    board::Board::new(hashi, bridges, options)
}

/// The answer to `puzzle` and the verdict. For an ambiguous one, two solutions and where they differ.
pub fn outcome(puzzle: &Puzzle, outcome: &Outcome, options: Options) -> impl Display {
    display(move |f| story::outcome::tell(&mut TextPage::new(f, options), puzzle, outcome))
}

/// An explanation: the board, the steps, the answer and the verdict.
pub fn trace(trace: &Trace, options: Options) -> impl Display {
    display(move |f| story::trace::tell(&mut TextPage::new(f, options), trace))
}
