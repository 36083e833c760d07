//! How a grid writes its cells, told from its rows.

use either::{Left, Right};

use crate::read::formats::cells::{Symbol, unquoted, whole_number};
use crate::read::formats::format::Format;

/// Rows enough to outvote one with a typo.
const QUORUM: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read::formats) enum Style {
    /// A character per cell.
    Plain,
    /// A character per cell, with spaces for water, so rows may be ragged or blank.
    Spaced,
    /// Cells split by spaces.
    Words,
    /// Cells split by a sign, and perhaps empty.
    Delimited(char),
}

/// What is known about a grid before it is parsed.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::read::formats) struct Shape {
    /// `Codingame`, `Sized` or `Has`, if it has a header; or `Grid` under `# W:H (plain)`.
    pub header: Option<Format>,
    /// `Grid` or `Separated`, if that is not to be told from the rows.
    pub cells: Option<Format>,
    /// Rows end at `/`, not at line ends.
    pub slashes: bool,
    pub blank_rows_count: bool,
    pub under_title: bool,
    /// How many labels of columns the title above it has.
    pub labels_above: usize,
    /// Dashes are bridges wherever they can be, even if nothing else stands for water.
    pub expects_bridges: bool,
}

/// What the rows of a grid have shown so far.
#[derive(Clone, Default)]
pub(in crate::read::formats) struct Survey {
    rows: usize,
    delimited: [usize; 3],
    /// Rows of several short words, and rows with a long word.
    wordy: usize,
    solid: usize,
    dots: bool,
    dashes: bool,
    bridges: bool,
    /// A space between cells, or rows indented unequally.
    spaces: bool,
    /// Some row is not islands alone, a space apart, right below those of the row above.
    uneven: bool,
    gap: bool,
    /// The first row's indentation and length.
    outline: Option<(usize, usize)>,
}

const DELIMITERS: [char; 3] = [';', ',', '\t'];

impl Survey {
    pub fn of<'t>(rows: impl IntoIterator<Item = &'t str>) -> Self {
        let mut survey = Self::default();
        for row in rows {
            if survey.is_settled() {
                break;
            }
            survey.add(row);
        }
        survey
    }

    pub fn is_settled(&self) -> bool {
        self.rows >= QUORUM && (self.dots || self.delimiter().is_some())
    }

    pub fn add(&mut self, line: &str) {
        let row = line.trim();
        if row.is_empty() {
            self.gap = self.rows > 0;
            return;
        }
        self.rows += 1;
        let is_tabbed = || line.split('\t').all(|word| Symbol::of_word(word.trim()).is_some());
        let splits = |&sign: &char| match sign {
            '\t' => row.contains(sign) || line.contains(sign) && is_tabbed(),
            _ => row.contains(sign),
        };
        if let Some(index) = DELIMITERS.iter().position(splits) {
            self.delimited[index] += 1;
        }
        let is_short = |word: &str| unquoted(word).chars().nth(1).is_none() || is_long_cell(word);
        let spaces = row.contains(' ');
        let wordy = spaces && row.split_whitespace().all(is_short);
        self.wordy += usize::from(wordy);
        self.solid += usize::from(!wordy && row.chars().nth(1).is_some());
        for symbol in row.chars().filter(|&symbol| symbol != ' ').filter_map(Symbol::of) {
            match symbol {
                Symbol::Water | Symbol::StandIn => self.dots = true,
                Symbol::Dash => self.dashes = true,
                Symbol::Span(_) | Symbol::Cross => self.bridges = true,
                Symbol::Island(_) => {}
            }
        }
        self.dots |= wordy && row.contains("NA");
        let outline = (line.len() - line.trim_start().len(), row.len());
        let first = *self.outline.get_or_insert(outline);
        self.spaces |= spaces || outline.0 != first.0;
        self.uneven |= !wordy || outline != first || self.gap || row.contains("  ");
    }

    fn delimiter(&self) -> Option<char> {
        let index = self.delimited.iter().position(|rows| rows * 2 > self.wordy + self.solid)?;
        Some(DELIMITERS[index])
    }

    /// Whether a sign for water was seen, so that spaces and blank lines need not stand for it.
    pub fn shows_water(&self) -> bool {
        self.has_water_sign() || self.delimiter().is_some()
    }

    pub fn has_water_sign(&self) -> bool {
        self.dots || self.dashes && !self.bridges
    }

    /// Whether the spaces could as well part touching islands as be water.
    pub fn is_ambiguous(&self) -> bool {
        self.rows > 0 && !self.shows_water() && !self.uneven && !self.bridges
    }

    pub fn style(&self) -> Style {
        match self.delimiter() {
            Some(sign) => Style::Delimited(sign),
            None if self.shows_water() && self.wordy > self.solid || self.is_ambiguous() => Style::Words,
            None => self.character_style(),
        }
    }

    /// The style, given that each character is a cell.
    pub fn character_style(&self) -> Style {
        match self.dots || !self.spaces && !self.bridges {
            true => Style::Plain,
            false => Style::Spaced,
        }
    }

    /// The style, given that cells are separated.
    pub fn separated_style(&self) -> Style {
        self.delimiter().map_or(Style::Words, Style::Delimited)
    }
}

/// Two digits, or a cell as a data frame writes it.
fn is_long_cell(word: &str) -> bool {
    let word = unquoted(word);
    word == "NA" || whole_number(word).is_some() && (word.len() <= 2 || word.contains('.'))
}

impl Style {
    pub fn of_row(row: &str) -> Self {
        Survey::of([row]).style()
    }

    /// The text of each cell. A `Spaced` row comes with its indentation.
    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        match self {
            Self::Plain => Left(row.trim().split_inclusive(every)),
            Self::Spaced => Left(row.trim_end().split_inclusive(every)),
            Self::Words => Right(Left(row.split_whitespace())),
            Self::Delimited(sign) => Right(Right(row.split(sign).map(str::trim))),
        }
    }

    pub fn width(self, row: &str) -> u64 {
        match self {
            Self::Plain => row.trim().chars().count() as u64,
            _ => self.cells(row).count() as u64,
        }
    }
}

fn every(_: char) -> bool {
    true
}
