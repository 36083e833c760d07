//! The choices that overrule what a reader would tell from the text.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::data::error::Error;

/// A way to keep puzzles as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A character per cell, with or without drawn bridges.
    Grid,
    /// Cells split by commas, semicolons, tabs or spaces.
    Separated,
    /// A line with the two sizes, above either kind of grid.
    Sized,
    /// Width and height, each on a line, then rows.
    Codingame,
    /// Two sizes and the island count, then rows of integers.
    Has,
    /// A game ID of Simon Tatham's Bridges, or a link to one.
    Tatham,
    /// A saved game of Simon Tatham's Bridges.
    TathamSave,
    /// A puzz.link or pzv.jp link.
    Puzzlink,
    /// The file format of puzz.link.
    Pzprv3,
    /// The text format of janko.at.
    Janko,
    /// Lines of `x,y,clue`, perhaps under `# W:H (xy)`.
    Coordinates,
    /// A record, a list of records or a matrix in JSON.
    Json,
    /// A JSON record per line.
    Jsonl,
    /// A record, a list of records or a matrix in YAML.
    Yaml,
    /// A staircase per line, as in `stairs:6,1,2`.
    Stairs,
}

/// What a blank line between the rows of a grid means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlankLines {
    /// It ends the puzzle.
    Split,
    /// Nothing: the grid goes on.
    Skip,
    /// It is a row of water.
    Water,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name that it displays as and parses from.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
            Error::new(format!("`{name}` is no format; expected one of {}", names.join(", ")))
        })
    }
}
