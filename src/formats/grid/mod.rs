//! Grids: plain or separated, with or without a size header, with or without drawn bridges.

pub(super) mod header;
pub(super) mod style;

use header::Header;
use style::{Style, Survey};

use super::cells::{Islands, Span, Symbol, no_cell, unquoted};
use super::drawn::{self, Channels, Stroke, Tally};
use super::fault::{Blame, Fault, Parsed, counted, offset_in};
use super::split::{is_comment, uncommented};
use super::{Entry, Format};
use crate::puzzle::MOST_CELLS;
use crate::{Cell, Hashi};

/// What is known about a grid before it is parsed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shape {
    /// `Codingame`, `Sized` or `Has`, if it has a header.
    pub header: Option<Format>,
    /// `Grid` or `Separated`, if that is not to be told from the rows.
    pub cells: Option<Format>,
    /// Rows end at `/`, not at line ends.
    pub slashes: bool,
    pub blank_rows_count: bool,
    pub under_title: bool,
    /// Dashes are bridges wherever they can be, even if nothing else stands for water.
    pub expects_bridges: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Size {
    width: u64,
    height: u64,
}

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

pub(super) fn read(text: &str, mut shape: Shape) -> Parsed<'_, Entry> {
    let header = shape.header.map(|format| Header::read(text, format)).transpose()?;
    let body = header.map_or(text, |(_, _, body)| body);
    let start = header.map_or(text.trim_start(), |(_, line, _)| line);
    shape.blank_rows_count |= shape.slashes;

    let mut notes = Vec::new();
    let is_played =
        shape.expects_bridges || body.contains('x') && body.contains(['=', '|', '─', '═', '│', '║']);
    let mut rows = Rows { body, shape, style: Style::Plain, quoted: false, is_played, margin: (0, 0) };
    rows.choose_style(header.map(|(header, ..)| header), &mut notes);
    if header.is_none() {
        rows.drop_empty_edges(&mut notes);
    }
    let (mut size, ragged) = rows.measure(header.map(|(_, line, _)| line), &mut notes)?;
    if let Some((header, line, _)) = header {
        let open_ended = rows.style == Style::Spaced;
        size = header.fit(size, ragged, open_ended).map_err(|message| Fault::new(line, message))?;
    }
    Hashi::check_size(size.width, size.height).blame(start)?;

    let mut islands = Islands::default();
    let (mut water, mut dashes, mut spans) = (false, false, false);
    rows.each_cell(|x, y, symbol, spot| {
        match symbol {
            Symbol::Island(clue) => islands.add(x, y, clue).blame(spot)?,
            Symbol::Water => water = true,
            Symbol::Dash => dashes = true,
            Symbol::Span(_) | Symbol::Cross => spans = true,
        }
        Ok(())
    })?;
    let hashi = islands.board(size.width, size.height).blame(start)?;
    if let Some((Header { islands: Some(promised), .. }, line, _)) = header
        && promised != hashi.islands().len() as u64
    {
        let (promised, found) = (counted(promised, "island"), hashi.islands().len());
        return Err(Fault::new(line, format!("the header promises {promised}, but the grid has {found}")));
    }

    let mut played = Tally::default();
    if spans || dashes && (water || shape.expects_bridges) {
        played = match rows.bridges(&hashi, true) {
            Ok(played) => played,
            Err(fault) if water && (spans || shape.expects_bridges) => return Err(fault),
            Err(_) => {
                let note = "read `-` as water, since not every one joins two islands";
                notes.extend((water || spans).then(|| note.to_owned()));
                rows.bridges(&hashi, false)?
            }
        };
    }
    Ok(Entry { notes, ..Entry::new(hashi).at(played) })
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

    fn choose_style(&mut self, header: Option<Header>, notes: &mut Vec<String>) {
        let first = self.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
        self.quoted = unquoted(first) != first && !unquoted(first).contains(['"', '\'', '“']);
        let survey =
            Survey::of(self.lines().filter(|line| self.shape.blank_rows_count || !line.trim().is_empty()));
        let fits =
            |style: Style| header.is_some_and(|header| header.height_for(style.width(first)).is_some());
        self.style = match (self.shape.cells, self.shape.header) {
            (Some(Format::Grid), _) => survey.character_style(),
            (Some(_), _) | (_, Some(Format::Has)) => survey.separated_style(),
            (_, Some(_)) if survey.is_ambiguous() && !fits(Style::Words) => Style::Spaced,
            (_, None) if survey.is_ambiguous() => {
                let taken = "read the spaces as parting islands that touch";
                notes.push(format!("{taken}; use --input-format grid to read them as water"));
                Style::Words
            }
            _ => survey.style(),
        };
        if self.has_labels() {
            self.margin = (1, 1);
            notes.push("read the first row and column as labels".to_owned());
        }
    }

    /// Whether the top row and the left column count up from an empty corner, as in a data frame.
    fn has_labels(self) -> bool {
        fn counts_up<'t>(labels: impl Iterator<Item = &'t str>) -> bool {
            let mut labels = labels.map(unquoted).map(|label| match label.as_bytes() {
                [letter] if letter.is_ascii_alphabetic() => Some(u64::from(letter & 31)),
                _ => label.parse().ok(),
            });
            let (Some(Some(first @ 0..=1)), Some(Some(second))) = (labels.next(), labels.next()) else {
                return false;
            };
            second == first + 1 && labels.zip(first + 2..).all(|(label, expected)| label == Some(expected))
        }
        let (Style::Delimited(_), Some(top)) = (self.style, self.iter().next()) else { return false };
        let mut top = self.style.cells(top);
        top.next().is_some_and(|corner| unquoted(corner).is_empty())
            && counts_up(top)
            && counts_up(self.iter().skip(1).filter_map(|row| self.style.cells(row).next()))
    }

    /// Whether some cell has a sign for water, so that empty cells are not what stands for it.
    fn show_water(self) -> bool {
        let is_water = |cell| matches!(Symbol::of_word(cell), Some(Symbol::Water | Symbol::Dash));
        let mut cells = self.iter().flat_map(|row| self.style.cells(row).skip(self.margin.1));
        cells.any(|cell| !unquoted(cell).is_empty() && is_water(cell))
    }

    /// Leaves out the rows of empty cells that a spreadsheet has for blank lines around the grid.
    fn drop_empty_edges(&mut self, notes: &mut Vec<String>) {
        let Style::Delimited(sign) = self.style else { return };
        let is_empty = |row: &str| self.style.cells(row).all(|cell| unquoted(cell).is_empty());
        let (Some(first), Some(last)) =
            (self.iter().find(|row| !is_empty(row)), self.iter().filter(|row| !is_empty(row)).last())
        else {
            return;
        };
        let (start, end) = (offset_in(self.body, first), offset_in(self.body, last) + last.len());
        if self.margin.0 == 0 && self.show_water() {
            self.body = &self.body[start..end];
        } else if self.shape.under_title && self.body[..start].contains(sign) && self.margin.0 == 0 {
            self.body = &self.body[start..];
            notes.push(
                "read the empty cells below the title as a gap; a size header makes them water".to_owned(),
            );
        }
    }

    /// The size that the rows cover, and whether they may leave out the water at their ends.
    fn measure(&mut self, header: Option<&str>, notes: &mut Vec<String>) -> Parsed<'t, (Size, bool)> {
        let (rows, style) = (*self, self.style);
        let height = rows.iter().take(MOST_CELLS as usize + 2).count() as u64;
        if height > MOST_CELLS + 1 {
            return Err(Fault::new(
                rows.body,
                format!("the grid is past the size limit of {MOST_CELLS} cells"),
            ));
        }
        let filled = || rows.iter().filter(|row| !row.trim().is_empty());
        let widest = || rows.iter().map(|row| style.width(row)).max().unwrap_or(0);
        let written = |row: &str| style.width(row.trim_end_matches([' ', '\t', ',', ';']));
        let width = match style {
            Style::Spaced => {
                let indent = |row: &str| row.chars().take_while(|symbol| symbol.is_whitespace()).count();
                self.margin.1 = if rows.shape.slashes {
                    0
                } else {
                    filled().chain(header).map(indent).min().unwrap_or(0)
                };
                return Ok((Size { width: widest() - self.margin.1 as u64, height }, true));
            }
            Style::Delimited(_) if !rows.show_water() => {
                let (width, last) = (widest(), rows.iter().last().unwrap_or_default());
                if header.is_none()
                    && (filled().all(|row| written(row) < width)
                        || last.trim_matches([' ', '\t', ',', ';']).is_empty())
                {
                    notes.push(
                        "read the empty last row or column as water; if it is none, remove it".to_owned(),
                    );
                }
                return Ok((Size { width: width - self.margin.1 as u64, height }, true));
            }
            Style::Delimited(sign) if filled().all(|row| written(row) < style.width(row)) => {
                // Water has a sign of its own here, so these are leftovers, not cells.
                notes.extend(
                    (sign != '\t').then(|| format!("took the `{sign}` that ends every row for no cell")),
                );
                rows.common_width(written)?
            }
            _ => rows.common_width(|row| style.width(row))?,
        };
        Ok((Size { width: width.saturating_sub(self.margin.1 as u64), height }, false))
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

    fn each_cell(self, mut visit: impl FnMut(u64, u64, Symbol, &'t str) -> Parsed<'t, ()>) -> Parsed<'t, ()> {
        for (y, row) in (0..).zip(self.iter()) {
            let mut cells = self.style.cells(row).skip(self.margin.1).zip(0..);
            cells.try_for_each(|(cell, x)| visit(x, y, self.symbol(cell)?, cell))?;
        }
        Ok(())
    }

    fn bridges(self, hashi: &Hashi, with_dashes: bool) -> Parsed<'t, Tally> {
        let (mut strokes, mut crosses) = (Vec::new(), Vec::new());
        self.each_cell(|x, y, symbol, spot| {
            let cell = Cell::new(x as u32, y as u32);
            match symbol {
                Symbol::Span(span) => strokes.push(Stroke { cell, span, spot }),
                Symbol::Dash if with_dashes => strokes.push(Stroke { cell, span: Span::DASH, spot }),
                Symbol::Cross => crosses.push((cell, spot)),
                _ => {}
            }
            Ok(())
        })?;
        let channels = Channels::of(hashi);
        let mut tally = drawn::bridges(&channels, &strokes, self.style == Style::Spaced)?;
        for (cell, spot) in crosses {
            tally.mark(channels.crossed(cell, spot, &tally)?, 0);
        }
        Ok(tally)
    }
}
