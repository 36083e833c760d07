//! Stored traces, in JSON or YAML.

mod cut;
mod runs;

use std::fmt;
use std::io::Read;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::source::Source;
use crate::trace::VERSION;
use crate::{Error, Trace, yaml};
use cut::{Cutter, Piece};
pub use runs::{RunReader, Stored};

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

/// A stream of JSON values and YAML documents.
struct Pieces<R> {
    name: String,
    cutter: Cutter,
    started: bool,
    source: Source<R>,
}

/// What tells why something is no trace that this release can read.
#[derive(Deserialize)]
struct Outline {
    version: Option<u64>,
    error: Option<String>,
    steps: Option<IgnoredAny>,
    puzzle: Option<IgnoredAny>,
}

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

impl<R: Read> Pieces<R> {
    fn new(input: R, name: &str) -> Self {
        Self { name: name.into(), cutter: Cutter::default(), started: false, source: Source::new(input) }
    }

    /// The next piece as `parse` reads it, and its line. Errors call such a piece a `noun`.
    fn next<T>(
        &mut self,
        noun: &str,
        advice: &str,
        parse: fn(&str, bool) -> Result<T, Error>,
    ) -> Option<Result<(T, usize), Error>> {
        let is_first = !std::mem::replace(&mut self.started, true);
        let read = match self.cutter.next(&mut self.source) {
            Some(Piece { text, is_json, place: (line, column) }) => {
                // The YAML text keeps its margin.
                let column = if is_json { column } else { 1 };
                let parsed = text.and_then(|text| parse(&text, is_json));
                parsed.map(|value| (value, line)).map_err(|error| error.within(line, column))
            }
            None => Err(match self.source.failure.take() {
                Some(failure) => Error::new(failure.message().replace("no puzzle", &format!("no {noun}"))),
                None if is_first => Error::new(format!("there is no {noun} here; {advice}")),
                None => return None,
            }),
        };
        Some(read.map_err(|error| error.in_file(&self.name)))
    }
}

impl<R> fmt::Debug for TraceReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TraceReader").field("name", &self.0.name).finish_non_exhaustive()
    }
}

const ADVICE: &str = "expected the output of `explain --format json` or `yaml`";

fn parse(text: &str, is_json: bool) -> Result<Trace, Error> {
    let fault = match deserialize::<Trace>(text, is_json) {
        Ok(trace) => return check_version(trace.outcome.version.into()).map(|()| trace),
        Err(fault) => fault,
    };
    let outline = match deserialize::<Outline>(text, is_json) {
        Ok(outline) => outline,
        Err(_) if is_json || text.contains("steps:") => return Err(fault),
        Err(_) => return Err(Error::new(format!("this is no trace; {ADVICE}"))),
    };
    // A later version may have changed anything else.
    outline.version.map_or(Ok(()), check_version)?;
    Err(match outline {
        Outline { error: Some(error), .. } => Error::new(format!("this is an error, not a trace: {error}")),
        Outline { steps: None, .. } => Error::new(format!("this has no `steps`; {ADVICE}")),
        Outline { puzzle: None, .. } => Error::new(format!("this has no `puzzle`; {ADVICE}")),
        _ => fault,
    })
}

fn deserialize<T: DeserializeOwned>(text: &str, is_json: bool) -> Result<T, Error> {
    if !is_json {
        return yaml::from_str(text);
    }
    serde_json::from_str(text.trim_end()).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string().replace(&place, "");
        // The parser counts bytes.
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count();
        let kind = if error.is_data() { "bad trace" } else { "bad JSON" };
        Error::new(format!("{kind}: {message}")).at(error.line().max(1), column.max(1)).showing(text)
    })
}

fn check_version(version: u64) -> Result<(), Error> {
    match version {
        _ if version == u64::from(VERSION) => Ok(()),
        0 => Err(Error::new(format!("the trace's version is 0; expected {VERSION}"))),
        _ => Err(Error::new(format!(
            "the trace is of version {version}, and this release reads only version {VERSION}; upgrade hashiwise"
        ))),
    }
}
