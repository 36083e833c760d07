//! What a reader gives for each puzzle.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Cell, Layout, Mark, Position, Puzzle, Variant};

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
    /// The unknown keys of its record. Their values stay JSON text, since most commands never ask for them.
    pub(super) extra: Vec<(String, String)>,
}

/// Where an entry was read, and what stood beside it, is no part of what it is.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        let Self { puzzle, played, marks, notes, source: _, extra: _ } = self;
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

    /// The keys of its record that mean nothing to hashiwise, such as a publisher's grade.
    pub fn extra(&self) -> BTreeMap<String, Value> {
        let parsed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| text.into());
        self.extra.iter().map(|(key, text)| (key.clone(), parsed(text))).collect()
    }

    /// The cells of a picture whose reading is not sure: its record's `doubts`.
    pub fn doubts(&self) -> Vec<Cell> {
        let listed = self.extra.iter().rfind(|(key, _)| key == "doubts");
        listed.and_then(|(_, cells)| serde_json::from_str(cells).ok()).unwrap_or_default()
    }

    pub(super) fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.into(),
            played: Vec::new(),
            marks: Vec::new(),
            notes: Vec::new(),
            source: None,
            extra: Vec::new(),
        }
    }

    pub(super) fn at(self, position: impl Into<Position>) -> Self {
        let Position { played, marks } = position.into();
        Self { played, marks, ..self }
    }

    /// The same entry under other laws, if it is a board.
    pub(super) fn under(mut self, variant: Variant) -> Result<Self, Error> {
        if let Layout::Hashi(hashi) = self.puzzle.layout {
            self.puzzle.layout = Layout::Hashi(hashi.with_variant(variant)?);
        }
        Ok(self)
    }

    pub(super) fn noting(mut self, note: Option<impl Into<String>>) -> Self {
        self.notes.extend(note.map(Into::into));
        self
    }
}
