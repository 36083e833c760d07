//! The ways in which a grid may write its cells, told from its first rows.

use either::{Left, Right};

use crate::read::formats::cells::{Symbol, unquoted, whole_number};

/// Rows enough to outvote one with a typo.
const SURVEYED_ROWS: usize = 16;

/// Some games end each row with this sign, so that the spaces before it are kept.
pub(in crate::read::formats) const ROW_END: char = '`';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read::formats) enum Style {
    /// A character per cell.
    Plain,
    /// A character per cell, and spaces that only group the columns.
    Grouped,
    /// A character per cell, with spaces for water, so rows may be ragged or blank.
    Spaced,
    /// A character per cell, spaces too, up to [`ROW_END`].
    Ended,
    /// Cells split by spaces.
    Words,
    /// Cells split by a sign, and perhaps empty.
    Delimited(char),
}

/// What the first rows of a grid show.
#[derive(Clone, Copy)]
pub(in crate::read::formats) struct Survey {
    /// The likeliest style, and the likeliest if each character is known to be a cell.
    pub style: Style,
    pub character_style: Style,
    /// Water has a sign, so that spaces, empty cells and blank lines need not stand for it.
    pub has_water_sign: bool,
    /// The spaces could as well be water as part islands that touch.
    pub is_ambiguous: bool,
}

impl Survey {
    pub fn of<'t>(lines: impl IntoIterator<Item = &'t str>) -> Self {
        let lines: Vec<_> = lines.into_iter().take(2 * SURVEYED_ROWS).collect();
        let rows: Vec<_> =
            lines.iter().copied().filter(|row| !row.trim().is_empty()).take(SURVEYED_ROWS).collect();
        // A row of one character has no say in how cells are parted.
        let voters = rows.iter().filter(|row| row.trim().chars().nth(1).is_some()).count();
        let most_are = |test: &dyn Fn(&str) -> bool| rows.iter().filter(|row| test(row)).count() * 2 > voters;
        let has_sign = |test: fn(Symbol) -> bool| {
            rows.iter().any(|row| row.chars().filter(|&sign| sign != ' ').filter_map(Symbol::of).any(test))
        };
        let has_bridges = || has_sign(|symbol| matches!(symbol, Symbol::Span(_) | Symbol::Cross));
        let delimiter = [';', ',', '\t'].into_iter().find(|&sign| most_are(&|row| is_split_by(row, sign)));
        let has_dots = match delimiter {
            Some(sign) => rows.iter().flat_map(|row| row.split(sign)).any(is_water_sign),
            None => has_sign(|symbol| matches!(symbol, Symbol::Water | Symbol::StandIn)),
        } || rows.iter().any(|row| row.contains("NA"));
        let has_water_sign = has_dots || has_sign(|symbol| symbol == Symbol::Dash) && !has_bridges();

        let indent = |row: &str| row.len() - row.trim_start().len();
        let first = rows.first().copied().unwrap_or_default();
        let has_spaces = || rows.iter().any(|row| row.trim().contains(' ') || indent(row) != indent(first));
        let character_style = match () {
            () if most_are(&|row| row.trim_end().ends_with(ROW_END)) => Style::Ended,
            () if has_dots || !has_spaces() && !has_bridges() => Style::Plain,
            () => Style::Spaced,
        };
        let is_even = |row: &&str| {
            is_words(row)
                && !row.trim().contains("  ")
                && row.trim_end().len() == first.trim_end().len()
                && indent(row) == indent(first)
        };
        let is_ambiguous = !has_water_sign && !rows.is_empty() && lines.iter().all(is_even) && !has_bridges();
        let first_space = |row: &str| row.trim().chars().position(|sign| sign == ' ');
        let is_grouped = || {
            rows.len() > 1
                && first_space(first) > Some(1)
                && rows.iter().all(|row| first_space(row) == first_space(first))
        };
        let style = match delimiter {
            Some(sign) => Style::Delimited(sign),
            None if character_style == Style::Ended => Style::Ended,
            None if is_ambiguous || has_water_sign && most_are(&is_words) => Style::Words,
            None if has_water_sign && is_grouped() => Style::Grouped,
            None => character_style,
        };
        Self { style, character_style, has_water_sign, is_ambiguous: is_ambiguous && style == Style::Words }
    }

    /// The style, given that cells are separated.
    pub fn separated_style(self) -> Style {
        if matches!(self.style, Style::Delimited(_)) { self.style } else { Style::Words }
    }
}

pub(super) fn is_water_sign(cell: &str) -> bool {
    let is_water =
        matches!(Symbol::of_word(cell.trim()), Some(Symbol::Water | Symbol::Dash | Symbol::StandIn));
    is_water && !unquoted(cell.trim()).is_empty()
}

/// Tabs at the ends of a row may be mere indentation.
fn is_split_by(row: &str, sign: char) -> bool {
    row.trim().contains(sign) || row.contains(sign) && Symbol::of_word(row.trim()).is_some()
}

/// Whether a row is several cells with spaces between. Those of a data frame may be long.
fn is_words(row: &str) -> bool {
    let is_cell = |word: &str| {
        let number = word.strip_prefix('-').unwrap_or(word);
        word.chars().nth(1).is_none()
            || word == "NA"
            || whole_number(number).is_some() && (number.len() <= 2 || word.contains('.'))
    };
    row.trim().contains(' ') && row.split_whitespace().map(unquoted).all(is_cell)
}

impl Style {
    /// The text of each cell. A `Spaced` row comes with its indentation.
    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let characters = match self {
            Self::Words => return Right(Left(row.split_whitespace())),
            Self::Delimited(sign) => return Right(Right(row.split(sign).map(str::trim))),
            Self::Plain | Self::Grouped => row.trim(),
            Self::Spaced => row.trim_end(),
            Self::Ended => row.trim_end().trim_end_matches(ROW_END),
        };
        Left(characters.split_inclusive(|_| true).filter(move |cell| self != Self::Grouped || *cell != " "))
    }

    pub fn width(self, row: &str) -> u64 {
        match self {
            Self::Plain => row.trim().chars().count() as u64,
            _ => self.cells(row).count() as u64,
        }
    }

    pub fn is_separated(self) -> bool {
        matches!(self, Self::Words | Self::Delimited(_))
    }

    /// Whether a row holds nothing but separators.
    pub fn is_empty_row(self, row: &str) -> bool {
        matches!(self, Self::Delimited(sign) if row.contains(sign))
            && self.cells(row).all(|cell| unquoted(cell).is_empty())
    }
}
