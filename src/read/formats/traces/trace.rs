//! Stored traces.

use std::fmt;
use std::io::Read;

use super::cut::{Keys, Piece, Pieces, check_version};
use crate::data::error::Error;
use crate::data::trace::Trace;

/// Reads stored traces one at a time, from JSON, JSON Lines, YAML documents or a list.
///
/// A bad trace is an `Err`, and reading goes on with the next. So is a trace of a later version,
/// and input without any trace. A trace without an id is named by its file and line.
///
/// ```
/// let text = r#"{"version": 1, "verdict": "unique", "method": "rules", "puzzle": {"grid": ["?"]}, "steps": []}"#;
/// for trace in hashiwise::TraceReader::new(text.as_bytes(), "stored.json") {
///     assert!(hashiwise::verify(&trace?).is_valid());
/// }
/// # Ok::<(), hashiwise::Error>(())
/// ```
pub struct TraceReader<R>(Pieces<R>);

impl<R: Read> TraceReader<R> {
    /// A reader of `input`, which it buffers. Errors and ids call it `name`.
    pub fn new(input: R, name: &str) -> Self {
        Self(Pieces::new(input, name))
    }
}

impl<R: Read> Iterator for TraceReader<R> {
    type Item = Result<Trace, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next("trace", ADVICE, parse)?.map(|(mut trace, line)| {
            if trace.outcome.id.is_empty() {
                trace.outcome.id = format!("{}:{line}", self.0.name);
            }
            trace
        }))
    }
}

impl<R> fmt::Debug for TraceReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TraceReader").field("name", &self.0.name).finish_non_exhaustive()
    }
}

const ADVICE: &str = "expected the output of `explain --format json` or `yaml`";

fn parse(piece: Piece) -> Result<Trace, Error> {
    let fault = match piece.parse::<Trace>() {
        Ok(trace) => return check_version(trace.outcome.version.into()).map(|()| trace),
        Err(fault) => fault,
    };
    let keys: Keys = match piece.parse() {
        Ok(keys) => keys,
        Err(_) if piece.may_have("steps:") => return Err(fault),
        Err(_) => return Err(Error::new(format!("this is no trace; {ADVICE}"))),
    };
    // A later version may have changed anything else.
    keys.version.map_or(Ok(()), check_version)?;
    Err(match keys {
        Keys { error: Some(error), .. } => Error::new(format!("this is an error, not a trace: {error}")),
        Keys { steps: None, .. } => Error::new(format!("this has no `steps`; {ADVICE}")),
        Keys { puzzle: None, .. } => Error::new(format!("this has no `puzzle`; {ADVICE}")),
        _ => fault,
    })
}
