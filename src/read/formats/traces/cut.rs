//! Cuts a stream of JSON values and YAML documents into one stored entry at a time.

use std::io::Read;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::snapshot::{self, Snapshot};
use crate::data::encoding::{Decoded, Encoding};
use crate::data::error::Error;
use crate::data::trace::VERSION;
use crate::data::yaml::{self, guard};
use crate::read::formats::brackets::{self, json_end};
use crate::read::formats::fault::json_fault;
use crate::read::formats::source::{Source, Text};
use crate::read::formats::split::yaml::{has_marker, is_item, starts_with};

/// The most text that one trace may take.
const MOST_BYTES: usize = 512 << 20;

/// The text of one stored entry.
#[derive(Clone, Copy)]
pub(super) enum Piece<'t> {
    Json(&'t str),
    Yaml(&'t str),
}

/// The keys that tell one kind of entry from another.
#[derive(Deserialize)]
pub(super) struct Keys {
    pub version: Option<u64>,
    pub id: Option<String>,
    pub error: Option<String>,
    pub verdict: Option<IgnoredAny>,
    pub score: Option<IgnoredAny>,
    pub steps: Option<IgnoredAny>,
    pub puzzle: Option<IgnoredAny>,
}

pub(super) struct Pieces<R> {
    pub name: String,
    in_list: bool,
    started: bool,
    source: Source<Decoded<R>>,
}

impl<R: Read> Pieces<R> {
    pub fn new(input: R, name: &str) -> Self {
        let mut source = Source::new(input, Encoding::default());
        source.most_bytes = MOST_BYTES;
        Self { name: name.into(), in_list: false, started: false, source }
    }

    /// The next piece, if it is an outline or a compact form.
    pub fn next_snapshot(&mut self) -> Option<Result<Snapshot, Error>> {
        let snapshot = if self.in_list { None } else { snapshot::take(&mut self.source) }?;
        self.started = true;
        Some(snapshot.map_err(|error| error.in_file(&self.name)))
    }

    /// The next piece as `parse` reads it, and its line. Errors call such a piece a `noun`.
    pub fn next<T>(
        &mut self,
        noun: &str,
        advice: &str,
        parse: fn(Piece) -> Result<T, Error>,
    ) -> Option<Result<(T, usize), Error>> {
        let is_first = !std::mem::replace(&mut self.started, true);
        let cut = cut(&mut self.source, &mut self.in_list);
        let (line, column) = self.source.place;
        let read = match cut {
            Some(_) if std::mem::take(&mut self.source.overflowed) => {
                self.source.skip_past("\n");
                Err(guard::too_large(MOST_BYTES).within(line, column))
            }
            Some((end, true)) => {
                parse(Piece::Json(&self.source.take(end))).map_err(|error| error.within(line, column))
            }
            Some((end, false)) => {
                // Later lines are indented relative to the first, and an item of a list loses its dash.
                let text = " ".repeat(column - 1) + &self.source.take(end);
                let text = if is_item(&text) { text.replacen('-', " ", 1) } else { text };
                parse(Piece::Yaml(&text)).map_err(|error| error.within(line, 1))
            }
            None => Err(match self.source.failure.take() {
                Some(failure) => Error::new(failure.message().replace("no puzzle", &format!("no {noun}"))),
                None if std::mem::take(&mut self.in_list) => {
                    Error::new(format!("the list of {noun}s is cut short; expected its `]`")).at(line, column)
                }
                None if is_first => Error::new(format!("there is no {noun} here; {advice}")),
                None => return None,
            }),
        };
        Some(read.map(|value| (value, line)).map_err(|error| error.in_file(&self.name)))
    }
}

/// Skips to the next value, and gives its end and whether it is JSON.
fn cut(text: &mut Text, in_list: &mut bool) -> Option<(usize, bool)> {
    loop {
        let skipped = match text.byte(0)? {
            b' ' | b'\t' | b'\n' | b',' => 1,
            bracket @ (b'[' | b']') if *in_list == (bracket == b']') => {
                *in_list = !*in_list;
                1
            }
            b'{' | b'[' => {
                return Some((json_end(text, 0).unwrap_or_else(|| brackets::end(text, 0, true)), true));
            }
            _ => match text.line(0)? {
                (line, next) if ["#", "//", "%", "```"].iter().any(|remark| line.starts_with(remark)) => next,
                (line, _) if line.starts_with('\u{a0}') => 2,
                (line, _) if has_marker(line) => 3,
                (first, next) => {
                    // The output of two runs in one file has no marker between them.
                    let is_listed = is_item(first);
                    let has_version = first.starts_with("version:");
                    let margin = " ".repeat(text.place.1 - 1);
                    let starts_another = |line: &str| {
                        has_marker(line)
                            || line.starts_with(['{', '`'])
                            || has_version && line.starts_with("version:")
                            || is_listed
                                && line.strip_prefix(&margin).is_some_and(|rest| starts_with(rest, "-"))
                    };
                    *in_list = false;
                    return Some((text.end_of(next, |line| !starts_another(line)), false));
                }
            },
        };
        text.skip(skipped);
    }
}

impl Piece<'_> {
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, Error> {
        match self {
            Self::Yaml(text) => yaml::from_str(text),
            // The parser does not limit the depth of the values that it skips.
            Self::Json(text) => serde_json::from_str(text.trim_end()).map_err(|error| {
                let too_deep = guard::check(text, MOST_BYTES).err();
                too_deep.unwrap_or_else(|| json_fault(text, &error, "bad trace: ").locate(text))
            }),
        }
    }

    /// Whether it is meant as an entry that has `key`. Any text at all is cut as YAML.
    pub fn may_have(self, key: &str) -> bool {
        !matches!(self, Self::Yaml(text) if !text.contains(key))
    }
}

pub(super) fn check_version(version: u64) -> Result<(), Error> {
    match version {
        _ if version == u64::from(VERSION) => Ok(()),
        0 => Err(Error::new(format!("the trace's version is 0; expected {VERSION}"))),
        _ => Err(Error::new(format!(
            "the trace is of version {version}, and this release reads only version {VERSION}; upgrade hashiwise"
        ))),
    }
}
