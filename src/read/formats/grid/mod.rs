//! Grids: plain or separated, with or without a size header, with or without drawn bridges.

pub(super) mod header;
pub(super) mod style;

use header::{Header, Size};
use style::{Shape, Style, Survey};

use super::board::{self, Cells};
use super::cells::{Symbol, no_cell, unquoted, whole_number};
use super::comments::{is_comment, uncommented};
use super::entry::Entry;
use super::fault::{Fault, Parsed, counted, offset_in};
use super::format::Format;
use super::{doubt, islands};
use crate::data::puzzle::MOST_CELLS;

const GAP: &str = "read the empty cells below the title as a gap; a size header makes them water";
const EMPTY_EDGE: &str = "read the empty last row or column as water; if it is none, remove it";

/// The rows of a grid, and how to cut them into cells.
#[derive(Clone, Copy)]
struct Rows<'t> {
    body: &'t str,
    shape: Shape,
    style: Style,
    /// Each row is wrapped in quotes.
    quoted: bool,
    is_played: bool,
    /// The rows above, and the cells to the left, that are no part of the grid.
    margin: (usize, usize),
}

/// The grid in `text`; or the islands, if its rows make more sense as a list of those.
pub(super) fn read(text: &str, shape: Shape) -> Parsed<'_, Entry> {
    let grid = read_grid(text, shape);
    let is_triple =
        text.trim_end().lines().next_back().is_some_and(|line| islands::words(line).take(4).count() == 3);
    if !is_triple || shape.cells.is_some() || shape.header.is_some() && grid.is_ok() {
        return grid;
    }
    doubt::grid_or_list(grid, islands::read(text, false))
}

fn read_grid(text: &str, mut shape: Shape) -> Parsed<'_, Entry> {
    let header = shape.header.map(|format| Header::read(text, format)).transpose()?;
    let body = header.map_or(text, |(_, _, body)| body);
    shape.blank_rows_count |= shape.slashes;
    let is_played =
        shape.expects_bridges || body.contains('x') && body.contains(['=', '|', '─', '═', '│', '║']);
    let mut rows = Rows { body, shape, style: Style::Plain, quoted: false, is_played, margin: (0, 0) };
    let mut notes = Vec::from_iter(rows.choose_style(header.map(|(header, ..)| header)).map(str::to_owned));
    if header.is_none() {
        rows.drop_empty_edges(&mut notes);
    }
    let read =
        |margin| Rows { margin, ..rows }.read(header.map(|(header, line, _)| (header, line)), notes.clone());
    let [top, left, width] = rows.labels();
    let margin = ((top > 1).into(), (left > 1).into());
    let what = match margin {
        (1, 1) => "the first row and column as labels",
        (1, _) => "the first row as labels",
        _ => "the first column as labels, which are no part of the grid's format",
    };
    if left > 1 && (top > 1 && top + 1 == width || width > 2 && shape.labels_above + 1 == width) {
        return Ok(read(margin)?.noting(Some(format!("read {what}"))));
    }
    let has_one_side = (top > 2 && top == width) != (left > 2) && margin != (1, 1);
    match (has_one_side && header.is_none() && shape.cells.is_none()).then(|| read(margin)) {
        Some(Ok(other)) => doubt::choose(read((0, 0)), other, top.max(left) > 3, what),
        _ => read((0, 0)),
    }
}

/// How many `labels` there are, if they count up from 0 or 1 as `1 2 3`, `V1 V2 V3` and `A B C` do.
pub(super) fn count_up<'t>(labels: impl Iterator<Item = &'t str>) -> usize {
    let numbers = labels.map(unquoted).map(|label| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => {
            label.trim_start_matches(char::is_alphabetic).parse().ok().or(whole_number(label).map(From::from))
        }
    });
    let mut numbers = numbers.peekable();
    let Some(&Some(first @ 0..=1)) = numbers.peek() else { return 0 };
    numbers.try_fold(0, |count, number| (number == Some(first + count)).then_some(count + 1)).unwrap_or(0)
}

impl<'t> Rows<'t> {
    fn lines(self) -> impl Iterator<Item = &'t str> {
        // `split_terminator` takes several times as long over millions of short rows.
        let (mut rest, end) = (self.body, if self.shape.slashes { b'/' } else { b'\n' });
        let lines = std::iter::from_fn(move || {
            let length = memchr::memchr(end, rest.as_bytes()).or((!rest.is_empty()).then_some(rest.len()))?;
            let line = &rest[..length];
            rest = rest.get(length + 1..).unwrap_or_default();
            Some(line)
        });
        let lines = lines.filter(move |line| self.shape.slashes || !is_comment(line.trim_start()));
        lines.map(uncommented).map(move |line| if self.quoted { unquoted(line.trim()) } else { line })
    }

    fn iter(self) -> impl Iterator<Item = &'t str> {
        let has_cells = move |line: &&str| {
            self.shape.blank_rows_count
                || !line.trim().is_empty()
                || self.style == Style::Delimited('\t') && line.contains('\t')
        };
        self.lines().filter(has_cells).skip(self.margin.0)
    }

    fn read(mut self, header: Option<(Header, &'t str)>, mut notes: Vec<String>) -> Parsed<'t, Entry> {
        let (mut size, ragged) = self.measure(header.map(|(_, line)| line), &mut notes)?;
        if let Some((header, line)) = header {
            size =
                header.fit(size, ragged, self.style == Style::Spaced).map_err(|why| Fault::new(line, why))?;
        }
        let start = header.map_or(self.body.trim_start(), |(_, line)| line);
        let mut entry = board::read(&self, size.width, size.height, start)?;
        let found = entry.puzzle.hashi().map_or(0, |hashi| hashi.islands().len() as u64);
        if let Some(promised) = header.and_then(|(header, _)| header.islands)
            && promised != found
        {
            let message =
                format!("the header promises {}, but the grid has {found}", counted(promised, "island"));
            return Err(Fault::new(start, message));
        }
        entry.notes.splice(..0, notes);
        Ok(entry)
    }

    /// Sets the style, and gives the note on a doubtful one.
    fn choose_style(&mut self, header: Option<Header>) -> Option<&'static str> {
        let first = self.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
        self.quoted = unquoted(first) != first && !unquoted(first).contains(['"', '\'', '“']);
        let survey =
            Survey::of(self.lines().filter(|line| self.shape.blank_rows_count || !line.trim().is_empty()));
        let fits =
            |style: Style| header.is_some_and(|header| header.height_for(style.width(first)).is_some());
        self.style = match (self.shape.cells, self.shape.header) {
            (Some(Format::Grid), _) => survey.character_style(),
            (_, Some(Format::Grid)) if !survey.shows_water() => Style::Spaced,
            (_, Some(Format::Grid)) => survey.character_style(),
            (Some(_), _) | (_, Some(Format::Has)) => survey.separated_style(),
            (_, Some(_)) if survey.is_ambiguous() && !fits(Style::Words) => Style::Spaced,
            _ => survey.style(),
        };
        let note =
            "read the spaces as parting islands that touch; use --input-format grid to read them as water";
        (survey.is_ambiguous() && self.shape.cells.is_none() && header.is_none()).then_some(note)
    }

    /// How many cells count up along the top and down the left, and how many the widest row has.
    fn labels(self) -> [usize; 3] {
        let (Style::Delimited(_) | Style::Words, Some(top)) = (self.style, self.iter().next()) else {
            return [0; 3];
        };
        let cells = |row: &'t str| self.style.cells(row.trim_end_matches([' ', '\t', ',', ';']));
        let is_corner = |cell: &&str| unquoted(cell).is_empty() || Symbol::of_word(cell).is_none();
        let top =
            count_up(cells(top)).max(count_up(cells(top).skip(cells(top).take(1).filter(is_corner).count())));
        let left = count_up(self.iter().skip((top > 1).into()).filter_map(|row| cells(row).next()));
        let width = self.iter().take_while(|_| top.max(left) > 1).map(|row| cells(row).count()).max();
        [top, left, width.unwrap_or(0)]
    }

    /// Whether some cell has a sign for water, so that empty cells are not what stands for it.
    fn show_water(self) -> bool {
        let is_water =
            |cell| matches!(Symbol::of_word(cell), Some(Symbol::Water | Symbol::Dash | Symbol::StandIn));
        let mut cells = self.iter().flat_map(|row| self.style.cells(row).skip(self.margin.1));
        cells.any(|cell| !unquoted(cell).is_empty() && is_water(cell))
    }

    /// Leaves out the rows of empty cells that a spreadsheet has for blank lines around the grid.
    fn drop_empty_edges(&mut self, notes: &mut Vec<String>) {
        let Style::Delimited(sign) = self.style else { return };
        let is_empty = |row: &str| self.style.cells(row).all(|cell| unquoted(cell).is_empty());
        let mut filled = self.iter().filter(|row| !is_empty(row));
        let Some(first) = filled.next() else { return };
        let last = filled.last().unwrap_or(first);
        let (start, end) = (offset_in(self.body, first), offset_in(self.body, last) + last.len());
        if self.show_water() {
            self.body = &self.body[start..end];
        } else if self.shape.under_title && self.body[..start].contains(sign) {
            self.body = &self.body[start..];
            notes.push(GAP.to_owned());
        }
    }

    /// The size that the rows cover, and whether they may leave out the water at their ends.
    fn measure(&mut self, header: Option<&str>, notes: &mut Vec<String>) -> Parsed<'t, (Size, bool)> {
        let (rows, style) = (*self, self.style);
        let height = rows.iter().take(MOST_CELLS as usize + 2).count() as u64;
        if height > MOST_CELLS + 1 {
            let message = format!("the grid is past the size limit of {MOST_CELLS} cells");
            return Err(Fault::new(rows.body, message));
        }
        let filled = || rows.iter().filter(|row| !row.trim().is_empty());
        let widest = || rows.iter().map(|row| style.width(row)).max().unwrap_or(0);
        let written = |row: &str| style.width(row.trim_end_matches([' ', '\t', ',', ';']));
        let (width, ragged) = match style {
            Style::Spaced => {
                let indent = |row: &str| row.chars().take_while(|symbol| symbol.is_whitespace()).count();
                let least = filled().chain(header).map(indent).min();
                self.margin.1 = least.filter(|_| !rows.shape.slashes).unwrap_or(0);
                (widest(), true)
            }
            Style::Delimited(_) if !rows.show_water() => {
                let (width, last) = (widest(), rows.iter().last().unwrap_or_default());
                let ends_empty = last.trim_matches([' ', '\t', ',', ';']).is_empty();
                if header.is_none() && (ends_empty || filled().all(|row| written(row) < width)) {
                    notes.push(EMPTY_EDGE.to_owned());
                }
                (width, true)
            }
            Style::Delimited(sign) if filled().all(|row| written(row) < style.width(row)) => {
                // Water has a sign of its own here, so these are leftovers, not cells.
                if sign != '\t' {
                    notes.push(format!("took the `{sign}` that ends every row for no cell"));
                }
                (rows.common_width(written)?, false)
            }
            _ => (rows.common_width(|row| style.width(row))?, false),
        };
        Ok((Size { width: width.saturating_sub(self.margin.1 as u64), height }, ragged))
    }

    /// The width of every row. If they differ, the fault is with the first that the majority outvotes.
    fn common_width(self, width: impl Fn(&'t str) -> u64) -> Parsed<'t, u64> {
        let filled = || self.iter().filter(|row| !row.trim().is_empty());
        let (mut common, mut lead, mut differ) = (0, 0u64, false);
        for found in filled().map(&width) {
            differ |= common != 0 && found != common;
            if lead == 0 {
                common = found;
            }
            lead = if found == common { lead + 1 } else { lead - 1 };
        }
        let Some(odd) = filled().take_while(|_| differ).find(|row| width(row) != common) else {
            return Ok(common);
        };
        // A stray sign explains more than the length that it causes.
        self.style.cells(odd).try_for_each(|cell| self.symbol(cell).map(drop))?;
        let message = format!("this row has {}, the others {common}", counted(width(odd), "cell"));
        Err(match self.style.cells(odd).nth(common as usize) {
            Some(extra) => Fault::new(extra, message),
            None => Fault::after(odd, message),
        })
    }

    fn symbol(self, cell: &'t str) -> Parsed<'t, Symbol> {
        let symbol = match self.style {
            Style::Plain | Style::Spaced => cell.chars().next().and_then(Symbol::of),
            Style::Words | Style::Delimited(_) => Symbol::of_word(cell),
        };
        // Only on a board that is being played is `x` a mark sooner than a typo.
        let cross = (cell == "x" && self.is_played).then_some(Symbol::Cross);
        symbol.or(cross).ok_or_else(|| Fault::new(cell, no_cell(cell)))
    }
}

impl<'t> Cells<'t> for Rows<'t> {
    fn each(&self, mut visit: impl FnMut(u64, u64, Symbol, &'t str) -> Parsed<'t, ()>) -> Parsed<'t, ()> {
        for (y, row) in (0..).zip(self.iter()) {
            let mut cells = self.style.cells(row).skip(self.margin.1).zip(0..);
            cells.try_for_each(|(cell, x)| visit(x, y, self.symbol(cell)?, cell))?;
        }
        Ok(())
    }

    fn expects_bridges(&self) -> bool {
        self.shape.expects_bridges
    }

    fn allows_gaps(&self) -> bool {
        self.style == Style::Spaced
    }
}
