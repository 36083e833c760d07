//! Stored runs: whatever `solve`, `report` or `explain` wrote for each puzzle.

use std::fmt;
use std::io::Read;

use super::cut::{Keys, Piece, Pieces, check_version};
use super::snapshot::Snapshot;
use crate::data::error::Error;
use crate::data::trace::{Outcome, Rating, Trace};

const ADVICE: &str = "expected the output of `report --format jsonl`, of `solve --format json`, \
    or of `explain` as json, yaml, outline or compact";

/// What a run holds for one puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stored {
    /// From `solve`.
    Outcome(Box<Outcome>),
    /// From `report`.
    Rating(Box<Rating>),
    /// From `explain`.
    Trace(Box<Trace>),
    /// From `explain` as an outline or in the compact form.
    Snapshot(Snapshot),
    /// The id of a puzzle that the run could not read.
    Unreadable(String),
}

/// Reads a stored run a puzzle at a time, from JSON, JSON Lines, YAML documents, a list, outlines or
/// compact forms.
///
/// A bad entry is an `Err`, and reading goes on with the next. So is input without any entry.
pub struct RunReader<R>(Pieces<R>);

impl Stored {
    /// The puzzle's name; empty if it has none.
    pub fn id(&self) -> &str {
        match self {
            Self::Outcome(outcome) => &outcome.id,
            Self::Rating(rating) => &rating.id,
            Self::Trace(trace) => &trace.outcome.id,
            Self::Snapshot(snapshot) => &snapshot.id,
            Self::Unreadable(id) => id,
        }
    }
}

impl From<Outcome> for Stored {
    fn from(outcome: Outcome) -> Self {
        Self::Outcome(Box::new(outcome))
    }
}

impl From<Rating> for Stored {
    fn from(rating: Rating) -> Self {
        Self::Rating(Box::new(rating))
    }
}

impl From<Trace> for Stored {
    fn from(trace: Trace) -> Self {
        Self::Trace(Box::new(trace))
    }
}

impl<R: Read> RunReader<R> {
    /// A reader of `input`, which it buffers. Errors call it `name`.
    pub fn new(input: R, name: &str) -> Self {
        Self(Pieces::new(input, name))
    }
}

impl<R: Read> Iterator for RunReader<R> {
    type Item = Result<Stored, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(snapshot) = self.0.next_snapshot() {
            return Some(snapshot.map(Stored::Snapshot));
        }
        self.0.next("result", ADVICE, parse).map(|read| read.map(|(stored, _line)| stored))
    }
}

impl<R> fmt::Debug for RunReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RunReader").field("name", &self.0.name).finish_non_exhaustive()
    }
}

fn parse(piece: Piece) -> Result<Stored, Error> {
    let keys: Keys = match piece.parse() {
        Ok(keys) => keys,
        Err(fault) if piece.may_have("verdict:") => return Err(fault),
        Err(_) => return Err(Error::new(format!("this is no stored run; {ADVICE}"))),
    };
    keys.version.map_or(Ok(()), check_version)?;
    match keys {
        Keys { verdict: None, error: Some(_), id: Some(id), .. } => Ok(Stored::Unreadable(id)),
        Keys { verdict: None, .. } => Err(Error::new(format!("this has no `verdict`; {ADVICE}"))),
        Keys { score: Some(_), .. } => piece.parse().map(Stored::Rating),
        Keys { steps: Some(_), .. } => piece.parse().map(Stored::Trace),
        _ => piece.parse().map(Stored::Outcome),
    }
}
