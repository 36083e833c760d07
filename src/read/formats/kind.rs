//! Which parser a piece of text is for.

use super::cells::folded;
use super::comments::bare;
use super::entry::Entry;
use super::fault::{Fault, shortened};
use super::grid::{self, style::Shape};
use super::{islands, janko, printed, puzzlink, pzprv3, stairs, tatham, tatham_save};
use crate::data::error::Error;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    Grid(Shape),
    Tatham,
    TathamSave,
    Puzzlink,
    Pzprv3,
    Janko,
    Coordinates,
    Printed,
    Stairs,
    /// A record in JSON. This and the next two kinds are read by `record`.
    Json,
    /// Any other value in JSON, YAML or XML, or rows in brackets.
    Value,
    Code,
    /// A line in no format.
    Unknown,
    /// Text that is refused for this reason.
    Refused(&'static str),
}

pub(super) const EXPECTED: &str = "expected a grid, a game ID, a link, a JSON or YAML record, or `stairs:`";

impl Kind {
    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Tatham | Self::Puzzlink | Self::Stairs | Self::Grid(Shape { slashes: true, .. }))
    }

    /// Parses `text`. An error's place is counted from the start of it.
    pub fn read(self, text: &str) -> Result<Entry, Error> {
        let text = &*folded(text);
        let start = text.trim_start();
        match self {
            Self::Grid(shape) => grid::read(if shape.slashes { bare(text) } else { text }, shape),
            Self::Tatham => tatham::read(bare(text)),
            Self::TathamSave => tatham_save::read(text),
            Self::Puzzlink => puzzlink::read(bare(text)),
            Self::Pzprv3 => pzprv3::read(text),
            Self::Janko => janko::read(text),
            Self::Coordinates => islands::read(text, true),
            Self::Printed => printed::read(text),
            Self::Stairs => stairs::read(bare(text)),
            Self::Refused(reason) => Err(Fault::new(start, reason)),
            _ => Err(Fault::new(start, format!("`{}` is no puzzle; {EXPECTED}", shortened(text.trim())))),
        }
        .map_err(|fault| fault.locate(text))
    }
}
