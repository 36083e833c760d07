//! Which parser a piece of text is for.

use super::line::{Line, bare};
use crate::Error;
use crate::formats::cells::folded;
use crate::formats::fault::{Fault, shortened};
use crate::formats::grid::{self, Shape};
use crate::formats::source::MOST_BYTES;
use crate::formats::{
    Entry, coordinates, janko, printed, puzzlink, pzprv3, record, stairs, tatham, tatham_save,
};
use crate::yaml::guard;

#[derive(Clone, Copy, Debug)]
pub(in crate::formats) enum Kind {
    Grid(Shape),
    Tatham,
    TathamSave,
    Puzzlink,
    Pzprv3,
    Janko,
    Coordinates,
    Printed,
    Stairs,
    Json,
    Yaml,
    /// An item of a YAML list. This many bytes at the end are earlier items, whose anchors it may use.
    YamlItem(usize),
    /// A line in no format.
    Unknown,
    /// The first line of an input that holds only such lines.
    NoPuzzle,
    /// Rows right below a grid that was complete by its header.
    ExtraRows,
    UnclosedList,
    TooLarge,
}

const EXPECTED: &str = "expected a grid, a game ID, a link, a JSON or YAML record, or `stairs:`";

impl Kind {
    /// The kind of a puzzle that a record holds as one string.
    pub fn of_string(text: &str) -> Self {
        match Line::of(text) {
            _ if text.trim().contains('\n') => Self::Grid(Shape::default()),
            Line::Start(kind) if kind.is_one_line() => kind,
            _ => Self::Grid(Shape::default()),
        }
    }

    pub(super) fn is_one_line(self) -> bool {
        matches!(self, Self::Tatham | Self::Puzzlink | Self::Stairs | Self::Grid(Shape { slashes: true, .. }))
    }

    /// Parses `text`. An error's place is counted from the start of it.
    pub fn read(self, text: &str) -> Result<Entry, Error> {
        match self {
            Self::Json => return record::read_json(text),
            Self::Yaml => return record::read_yaml(text),
            Self::YamlItem(earlier) => {
                let (item, earlier) = text.split_at(text.len() - earlier);
                return record::read_yaml_item(item, earlier);
            }
            Self::TooLarge => return Err(guard::too_large(MOST_BYTES)),
            _ => {}
        }
        let text = &*folded(text);
        let stray = |message: String| Err(Fault::new(text.trim_start(), message));
        match self {
            Self::Grid(shape) if shape.slashes => grid::read(bare(text), shape),
            Self::Grid(shape) => grid::read(text, shape),
            Self::Tatham => tatham::read(bare(text)),
            Self::TathamSave => tatham_save::read(text),
            Self::Puzzlink => puzzlink::read(bare(text)),
            Self::Pzprv3 => pzprv3::read(text),
            Self::Janko => janko::read(text),
            Self::Coordinates => coordinates::read(text),
            Self::Printed => printed::read(text),
            Self::Stairs => stairs::read(bare(text)),
            Self::NoPuzzle => stray(format!("no puzzle; {EXPECTED}")),
            Self::ExtraRows => stray("more rows follow than the header above promises".into()),
            Self::UnclosedList => stray("the list of puzzles is cut short; expected `]`".into()),
            _ => stray(format!("`{}` is no puzzle; {EXPECTED}", shortened(text.trim()))),
        }
        .map_err(|fault| fault.locate(text))
    }
}
