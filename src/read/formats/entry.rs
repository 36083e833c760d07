//! What a reader gives for each puzzle.

use std::sync::Arc;

use crate::data::puzzle::{Bridge, Mark, Position, Puzzle};

/// A puzzle as it was read.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, named by its record or else by its file and line.
    pub puzzle: Puzzle,
    /// The bridges that a record, a saved game or a drawn board holds, in reading order.
    pub played: Vec<Bridge>,
    /// The marks that it holds, in reading order.
    pub marks: Vec<Mark>,
    /// Where the text could be read in two ways: which was taken, and the flag that picks the other.
    pub notes: Vec<String>,
    pub(super) source: Option<(Arc<str>, usize)>,
}

/// Where an entry was read is no part of what it is.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        let Self { puzzle, played, marks, notes, source: _ } = self;
        (puzzle, played, marks, notes) == (&other.puzzle, &other.played, &other.marks, &other.notes)
    }
}

impl Entry {
    /// The bridges and marks that came with the puzzle.
    pub fn position(&self) -> Position {
        Position::new(self.played.clone(), self.marks.clone())
    }

    /// The name of the input that it was read from, and the line where it starts.
    pub fn source(&self) -> Option<(&str, usize)> {
        self.source.as_ref().map(|(name, line)| (&**name, *line))
    }

    pub(super) fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self { puzzle: puzzle.into(), played: Vec::new(), marks: Vec::new(), notes: Vec::new(), source: None }
    }

    pub(super) fn at(self, position: impl Into<Position>) -> Self {
        let Position { played, marks } = position.into();
        Self { played, marks, ..self }
    }

    pub(super) fn noting(mut self, note: Option<impl Into<String>>) -> Self {
        self.notes.extend(note.map(Into::into));
        self
    }
}
