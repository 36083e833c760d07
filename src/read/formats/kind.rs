//! Which parser a piece of text is for.

use super::cells::folded;
use super::citation::cited;
use super::comments::bare;
use super::entry::Entry;
use super::fault::{Fault, shortened};
use super::format::Format;
use super::grid::{self, Known};
use super::{islands, janko, printed, puzzlink, pzprv3, stairs, task, tatham, tatham_save};
use crate::data::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Grid,
    /// A grid on one line, with `/` between its rows.
    Slashed,
    Task,
    Tatham,
    TathamSave,
    Puzzlink,
    Pzprv3,
    Janko,
    Coordinates,
    Bgs,
    Printed,
    Stairs,
    /// A record in JSON. This and the next three kinds are read by `record`.
    Json,
    /// Any other value in JSON, YAML or XML, or rows in brackets.
    Value,
    Code,
    Xml,
    /// A line in no format.
    Unknown,
    /// Text that is refused for this reason.
    Refused(&'static str),
}

pub(super) const EXPECTED: &str = "expected a grid, a game ID, a link, a JSON or YAML record, or `stairs:`";

impl Kind {
    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Tatham | Self::Puzzlink | Self::Stairs | Self::Slashed | Self::Task)
    }

    pub fn of(format: Format) -> Self {
        match format {
            Format::Grid | Format::Separated | Format::Sized | Format::Codingame | Format::Has => Self::Grid,
            Format::Tatham => Self::Tatham,
            Format::TathamSave => Self::TathamSave,
            Format::Puzzlink => Self::Puzzlink,
            Format::Pzprv3 => Self::Pzprv3,
            Format::Janko => Self::Janko,
            Format::Coordinates => Self::Coordinates,
            Format::Json | Format::Jsonl | Format::Yaml => Self::Json,
            Format::Stairs => Self::Stairs,
        }
    }

    /// Parses `text`. An error's place is counted from the start of it.
    pub fn read(self, text: &str) -> Result<Entry, Error> {
        let text = &*folded(text);
        let start = text.trim_start();
        match self {
            Self::Grid => grid::read(text, Known::default()),
            Self::Slashed => grid::read(bare(text), Known { has_slashes: true, ..Known::default() }),
            Self::Task => task::read(bare(text)),
            Self::Tatham => {
                tatham::read(bare(text)).or_else(|fault| cited(text).map_or(Err(fault), tatham::read))
            }
            Self::TathamSave => tatham_save::read(text),
            Self::Puzzlink => puzzlink::read(cited(text).unwrap_or_else(|| bare(text))),
            Self::Pzprv3 => pzprv3::read(text),
            Self::Janko => janko::read(text),
            Self::Coordinates => islands::read(text),
            Self::Bgs => islands::read_bgs(text),
            Self::Printed => printed::read(text),
            Self::Stairs => stairs::read(bare(text)),
            Self::Refused(reason) => Err(Fault::new(start, reason)),
            _ => Err(Fault::new(start, format!("`{}` is no puzzle; {EXPECTED}", shortened(text.trim())))),
        }
        .map_err(|fault| fault.locate(text))
    }
}
