//! Explanations and hints as users get them: those of a puzzle without a solution come with its
//! likeliest repairs. The solver lies below the search for repairs, so the two are put together here.

use crate::data::error::Error;
use crate::data::puzzle::{Channel, Position, Puzzle};
use crate::data::trace::{Hint, Trace};
use crate::solver::{Game, Solver};

impl Solver {
    /// The reasoning: only the steps that matter, each where it is needed.
    #[must_use]
    pub fn explain(&self, puzzle: &Puzzle) -> Trace {
        self.explain_from_the_start(puzzle).with_repairs(self)
    }

    /// The reasoning from a player's position, or from bridges alone. The verdict is that position's.
    ///
    /// # Errors
    /// If a bridge or mark lies on no channel, a channel has more than the puzzle allows, or the puzzle
    /// is a staircase and the position is not empty.
    pub fn explain_from(&self, puzzle: &Puzzle, position: impl Into<Position>) -> Result<Trace, Error> {
        Ok(self.explain_without_repairs(puzzle, &position.into())?.with_repairs(self))
    }

    /// [`Game::hint`] for any position, even one with more bridges on a channel than a game allows.
    ///
    /// # Errors
    /// If the puzzle is a staircase, or a bridge or mark lies on no channel.
    pub fn hint(&self, puzzle: &Puzzle, position: impl Into<Position>) -> Result<Hint, Error> {
        Ok(self.hint_without_repairs(puzzle, &position.into())?.with_repairs(self, puzzle))
    }
}

impl Game {
    /// The easiest way to a new bridge, or else what is wrong with the position. A position is wrong
    /// only if no solution contains it.
    pub fn hint(&self) -> Hint {
        self.hint_without_repairs().with_repairs(self.solver(), self.puzzle())
    }

    /// The reasoning from here to the end. The verdict is this position's.
    pub fn explain(&self) -> Trace {
        self.explain_without_repairs().with_repairs(self.solver())
    }

    /// Just the steps that fix a channel's count, be it 0: those applied so far, and those still to
    /// come. Where solutions differ on the channel, the trace has two that do.
    ///
    /// # Errors
    /// If the puzzle has no such channel.
    pub fn why(&self, channel: Channel) -> Result<Trace, Error> {
        Ok(self.why_without_repairs(channel)?.with_repairs(self.solver()))
    }
}
