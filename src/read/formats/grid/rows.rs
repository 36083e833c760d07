//! Parses the rows of a grid in one given way. It guesses nothing.

use super::header::{Header, Size};
use super::style::{Style, is_water_sign};
use crate::data::puzzle::{Hashi, MOST_CELLS};
use crate::read::formats::board::{self, Cells};
use crate::read::formats::cells::{Signs, Symbol, no_cell, unquoted};
use crate::read::formats::comments::{is_comment, may_be_drawn, uncommented};
use crate::read::formats::entry::Entry;
use crate::read::formats::fault::{Blame, Fault, Parsed, counted};

const EMPTY_EDGE: &str = "read the empty last row or column as water; if it is none, remove it";

/// The rows of a grid, and how to cut them into cells.
#[derive(Clone, Copy)]
pub(super) struct Rows<'t> {
    pub header: Option<Header<'t>>,
    pub body: &'t str,
    pub style: Style,
    pub signs: Signs,
    /// Rows end at `/`, not at line ends.
    pub has_slashes: bool,
    /// Each row is wrapped in quotes.
    pub is_quoted: bool,
    pub blank_lines_are_water: bool,
    /// Cells are split by a sign, and empty ones are water, which has no sign of its own.
    pub empty_cells_are_water: bool,
    /// Dashes are bridges wherever they can be, even if nothing else stands for water.
    pub expects_bridges: bool,
    /// The rows above, and the cells to the left, that are no part of the grid.
    pub rows_above: usize,
    pub cells_before: usize,
}

impl<'t> Rows<'t> {
    /// Every line but the comments.
    pub fn lines(self) -> impl Iterator<Item = &'t str> {
        // `split_terminator` takes several times as long over millions of short rows.
        let mut rest = self.body;
        let end = if self.has_slashes { b'/' } else { b'\n' };
        let lines = std::iter::from_fn(move || {
            let length = memchr::memchr(end, rest.as_bytes()).or((!rest.is_empty()).then_some(rest.len()))?;
            let line = &rest[..length];
            rest = rest.get(length + 1..).unwrap_or_default();
            Some(line)
        });
        let is_row = move |line: &&str| {
            self.has_slashes
                || !is_comment(line.trim_start())
                || self.style == Style::Spaced && may_be_drawn(line)
        };
        lines
            .filter(is_row)
            .map(uncommented)
            .map(move |line| if self.is_quoted { unquoted(line.trim()) } else { line })
    }

    pub fn iter(self) -> impl Iterator<Item = &'t str> {
        let is_row = move |line: &&str| match self.style.is_empty_row(line) {
            true => self.empty_cells_are_water || self.blank_lines_are_water,
            false => self.blank_lines_are_water || !line.trim().is_empty(),
        };
        self.lines().filter(is_row).skip(self.rows_above)
    }

    /// Whether any cell past the margin has a sign for water.
    pub fn have_water_sign(self) -> bool {
        let rows = self.lines().filter(|line| !line.trim().is_empty()).skip(self.rows_above);
        rows.flat_map(|row| self.style.cells(row).skip(self.cells_before)).any(is_water_sign)
    }

    /// Whether rows may leave out the water at their ends.
    pub fn are_ragged(self) -> bool {
        self.empty_cells_are_water || self.style == Style::Spaced
    }

    pub fn read(mut self) -> Parsed<'t, Entry> {
        let start = self.header.map_or(self.body.trim_start(), |header| header.lines);
        if let Some(Header { sides: [a, b], .. }) = self.header {
            Hashi::check_size(a, b).blame(start)?;
        }
        let height = self.iter().take(MOST_CELLS as usize + 2).count() as u64;
        if height > MOST_CELLS + 1 {
            return Err(Fault::new(start, format!("the grid is past the size limit of {MOST_CELLS} cells")));
        }
        if self.style == Style::Spaced && !self.has_slashes {
            let indent = |row: &str| row.chars().take_while(|sign| sign.is_whitespace()).count();
            self.cells_before =
                self.filled().chain(self.header.map(|header| header.lines)).map(indent).min().unwrap_or(0);
        }
        let (width, note) = self.width()?;
        let mut size = Size { width: width.saturating_sub(self.cells_before as u64), height };
        if let Some(header) = self.header {
            let fitted = header.fit(size, self.are_ragged(), self.style == Style::Spaced);
            size = fitted.map_err(|why| Fault::new(start, why))?;
        }
        let entry = board::read(&self, size.width, size.height, start)?;
        let found = entry.puzzle.hashi().map_or(0, |hashi| hashi.islands().len() as u64);
        match self.header.and_then(|header| header.islands) {
            Some(promised) if promised != found => {
                let promised = counted(promised, "island");
                Err(Fault::new(start, format!("the header promises {promised}, but the grid has {found}")))
            }
            _ => Ok(entry.noting(note)),
        }
    }

    fn filled(self) -> impl Iterator<Item = &'t str> {
        self.iter().filter(move |row| !row.trim().is_empty() && !self.style.is_empty_row(row))
    }

    /// The width that the rows cover, and a note if their ends leave that in doubt.
    fn width(self) -> Parsed<'t, (u64, Option<String>)> {
        let whole = |row: &str| self.style.width(row);
        let written = |row: &str| self.style.width(row.trim_end_matches([' ', '\t', ',', ';']));
        if self.are_ragged() {
            let width = self.iter().map(whole).max().unwrap_or(0);
            let ends_empty = || {
                self.iter().last().is_some_and(|last| self.style.is_empty_row(last))
                    || self.filled().all(|row| written(row) < width)
            };
            let is_doubtful = self.empty_cells_are_water && self.header.is_none() && ends_empty();
            return Ok((width, is_doubtful.then(|| EMPTY_EDGE.to_owned())));
        }
        // Water has a sign of its own here, so separators at the ends of all rows are no cells.
        if let Style::Delimited(sign) = self.style
            && self.filled().any(|row| written(row) < whole(row))
            && let Ok(width) = self.common_width(written)
        {
            return Ok((
                width,
                (sign != '\t').then(|| format!("took the `{sign}` that ends the rows for no cell")),
            ));
        }
        Ok((self.common_width(whole)?, None))
    }

    /// The width of every row. If they differ, the fault is with the first that the majority outvotes.
    fn common_width(self, width: impl Fn(&'t str) -> u64) -> Parsed<'t, u64> {
        let mut common = 0;
        let mut lead = 0u64;
        let mut differ = false;
        for found in self.filled().map(&width) {
            differ |= common != 0 && found != common;
            if lead == 0 {
                common = found;
            }
            lead = if found == common { lead + 1 } else { lead - 1 };
        }
        let Some(odd) = self.filled().take_while(|_| differ).find(|row| width(row) != common) else {
            return Ok(common);
        };
        // A stray sign explains more than the length that it causes.
        self.each(|_, _, _, _| Ok(()))?;
        let message = format!("this row has {}, the others {common}", counted(width(odd), "cell"));
        Err(match self.style.cells(odd).nth(common as usize) {
            Some(extra) => Fault::new(extra, message),
            None => Fault::after(odd, message),
        })
    }

    fn symbol(&self, cell: &'t str) -> Parsed<'t, Symbol> {
        let usual = || match self.style.is_separated() {
            true => Symbol::of_word(cell),
            false => cell.chars().next().and_then(Symbol::of),
        };
        self.signs.symbol(cell).or_else(usual).ok_or_else(|| Fault::new(cell, no_cell(cell)))
    }
}

impl<'t> Cells<'t> for Rows<'t> {
    fn each(&self, mut visit: impl FnMut(u64, u64, Symbol, &'t str) -> Parsed<'t, ()>) -> Parsed<'t, ()> {
        for (y, row) in (0..).zip(self.iter()) {
            // What is left of a line's end says nothing of how water is written.
            let mut cells = self
                .style
                .cells(row)
                .skip(self.cells_before)
                .zip(0..)
                .filter(|(cell, _)| !cell.is_empty() || self.empty_cells_are_water);
            cells.try_for_each(|(cell, x)| visit(x, y, self.symbol(cell)?, cell))?;
        }
        Ok(())
    }

    fn expects_bridges(&self) -> bool {
        self.expects_bridges
    }

    fn allows_gaps(&self) -> bool {
        self.style == Style::Spaced
    }
}
