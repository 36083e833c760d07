//! What an input is cut into.

use crate::data::error::Error;
use crate::read::formats::entry::Entry;
use crate::read::formats::kind::Kind;
use crate::read::formats::record::{self, Document};

/// The text of one puzzle.
#[derive(Clone, Debug)]
pub(in crate::read::formats) struct Piece {
    pub kind: Kind,
    pub text: String,
    /// The line and column where it starts.
    pub place: (usize, usize),
    pub notes: Vec<String>,
    /// Its reading, if that was needed to cut or judge it.
    pub read: Option<Box<Result<Entry, Error>>>,
}

/// What the text starts with.
pub(super) enum Cut {
    /// One puzzle, which ends here.
    Text(Kind, usize),
    /// A grid or a value, which ends here, and the puzzles that were read to tell that.
    Value(Kind, usize, Document),
    /// A line of prose.
    Title(usize),
    /// Punctuation, blank lines or comments.
    Skip(usize),
}

impl Piece {
    pub(super) fn new(kind: Kind, text: String, place: (usize, usize)) -> Self {
        Self { kind, text, place, notes: Vec::new(), read: None }
    }

    pub(super) fn read_as(self, read: Result<Entry, Error>) -> Self {
        Self { read: Some(Box::new(read)), ..self }
    }

    /// Roughly the bytes that it holds.
    pub fn size(&self) -> usize {
        let hashi = self.read.as_ref().and_then(|read| read.as_ref().as_ref().ok()?.puzzle.hashi());
        self.text.len() + hashi.map_or(0, |hashi| size_of_val(hashi.islands()))
    }

    /// The puzzle. An error's place is counted from the start of the piece.
    pub fn parse(&mut self) -> Result<Entry, Error> {
        match (self.read.take(), self.kind) {
            (Some(read), _) => *read,
            (None, Kind::Json) => {
                let text = self.text.trim_end_matches([',', ';', '.', ' ']);
                match &mut record::json(text).or_else(|error| record::nearly_json(text).ok_or(error))?.found {
                    found if found.len() == 1 => found.remove(0).1,
                    _ => Err(Error::new("expected one puzzle to a record")),
                }
            }
            (None, kind) => kind.read(&self.text),
        }
    }
}
