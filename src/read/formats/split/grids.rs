//! Cuts out a grid, and tells whether the numbers above it are its size or its first islands.

use super::extent::Extent;
use super::piece::Cut;
use super::rows::{LOOKAHEAD, Row, is_garbled_row, row};
use crate::data::puzzle::Hashi;
use crate::read::formats::cells::{Symbol, folded};
use crate::read::formats::format::{BlankLines, Format};
use crate::read::formats::grid::header::{Header, numbers};
use crate::read::formats::grid::style::{Shape, Style, Survey};
use crate::read::formats::kind::Kind;
use crate::read::formats::source::Text;
use crate::read::formats::{grid, islands};

pub(super) const SPLIT_AT_BLANK: &str =
    "read the blank line above as parting two puzzles; use --blank-lines skip for one";
const SPLIT_AT_TEXT: &str = "read the text above as parting two puzzles; if they are one, remove it";

#[derive(Default)]
pub(in crate::read::formats) struct Grids {
    pub format: Option<Format>,
    pub blank_lines: Option<BlankLines>,
    pub expects_bridges: bool,
    memory: Memory,
    /// A batch is told only once that blank lines part its puzzles.
    noted_split: bool,
}

/// What the last grid leaves open for the next.
#[derive(Default)]
struct Memory {
    /// Its width, while the next rows might be the rest of it.
    open_width: Option<u64>,
    /// Its width, if a header counted its rows and nothing has come since.
    counted_width: Option<u64>,
    had_title: bool,
    title_since: bool,
    blank_since: bool,
    labels_above: usize,
}

impl Grids {
    pub(super) fn are_wanted(&self) -> bool {
        use Format::{Codingame, Grid, Has, Separated, Sized};
        matches!(self.format, None | Some(Grid | Separated | Sized | Codingame | Has))
    }

    pub(super) fn shape(&self) -> Shape {
        let cells = self.format.filter(|format| matches!(format, Format::Grid | Format::Separated));
        Shape { cells, expects_bridges: self.expects_bridges, ..Shape::default() }
    }

    pub(super) fn saw_blank(&mut self) {
        (self.memory.blank_since, self.memory.counted_width) = (true, None);
    }

    pub(super) fn saw_title(&mut self, title: &str) {
        let memory = &mut self.memory;
        (memory.title_since, memory.counted_width) = (true, None);
        memory.open_width.take_if(|_| memory.had_title || memory.blank_since);
        memory.labels_above =
            grid::count_up(islands::words(title).filter(|word| word.contains(char::is_numeric)));
    }

    pub(super) fn forget(&mut self) {
        self.memory = Memory::default();
    }

    /// The grid whose first line with anything but tabs starts at `at`.
    pub(super) fn cut(&mut self, text: &mut Text, at: usize, notes: &mut Vec<String>) -> Cut {
        let memory = std::mem::take(&mut self.memory);
        self.memory.had_title = memory.title_since;
        if let Some(cut) = self.headed(text, at, notes) {
            return cut;
        }
        let extent = self.extent(text, at);
        let shape = Shape {
            header: self.format.filter(|format| !matches!(format, Format::Grid | Format::Separated)),
            under_title: memory.title_since,
            labels_above: memory.labels_above,
            blank_rows_count: extent.blank_rows_count,
            ..self.shape()
        };
        if memory.counted_width == Some(extent.width) {
            return Cut::Text(Kind::Refused("more rows follow than the header above promises"), extent.end);
        }
        if self.blank_lines.is_none() {
            notes.extend(extent.note.map(str::to_owned));
            self.memory.open_width = Some(extent.width);
            if memory.open_width == Some(extent.width) && !std::mem::replace(&mut self.noted_split, true) {
                let at_text = memory.title_since && !memory.blank_since;
                notes.push(if at_text { SPLIT_AT_TEXT } else { SPLIT_AT_BLANK }.to_owned());
            }
        }
        Cut::Text(Kind::Grid(shape), extent.end)
    }

    fn extent(&self, text: &mut Text, at: usize) -> Extent {
        Extent::of(text, at, self.blank_lines, self.format != Some(Format::Separated))
    }

    /// The grid under a size header, if the line at `at` is one.
    fn headed(&mut self, text: &mut Text, at: usize, notes: &mut Vec<String>) -> Option<Cut> {
        let (line, mut body) = text.line(at).map(|(line, next)| (folded(line).into_owned(), next))?;
        let mut lines = vec![line];
        let mut sizes = numbers(&lines[0])?;
        if matches!(sizes[..], [side] if self.format != Some(Format::Codingame) && is_square(text, body, side))
        {
            sizes.push(sizes[0]);
        }
        let header = Header::new(&sizes, || {
            let second = row(text, body, false, 1).filter(|row| !row.after_comment)?;
            body = second.next;
            lines.push(second.text);
            numbers(&lines[1])
        })?;
        let insisted = self.format == Some(header.format);
        let denied = self.shape().cells.is_some();
        if self.format.is_some() && !insisted && !denied {
            return None;
        }

        let first = row(text, body, false, LOOKAHEAD);
        let top = first.as_ref().map_or("", |row| row.text.as_str());
        let survey = Survey::of([top]);
        let style = if header.format == Format::Has { survey.separated_style() } else { survey.style() };
        let width = style.width(top);
        let has_empty_cells = matches!(style, Style::Delimited(_)) && style.cells(top).any(str::is_empty);
        let height = header
            .height_for(width)
            .filter(|_| !has_empty_cells && survey.style() != Style::Spaced || header.format == Format::Has);
        let ragged = has_empty_cells || !survey.shows_water();
        let may_be_rows = !insisted
            && height.is_none_or(|height| height <= 16)
            && lines.iter().all(|line| may_be_row(line, top, style, ragged));
        if may_be_rows && denied {
            return None;
        }

        let mut shape = Shape { header: Some(header.format), ..self.shape() };
        let end = match (&first, height) {
            (None, _) => body,
            (Some(first), Some(height)) => counted_rows(text, first, style, height, header.format),
            (Some(first), None) => {
                let extent = self.extent(text, first.start);
                shape.blank_rows_count = extent.blank_rows_count;
                extent.end
            }
        };
        if may_be_rows {
            // Only a header that the rows below bear out in every way is taken for one.
            let body = folded(&text.ahead()[..end]);
            let entry = grid::read(&body, shape).ok()?;
            if height.is_none() && !has_empty_cells && !entry.puzzle.hashi().is_some_and(is_snug) {
                return None;
            }
            let is_grid = style == Style::Plain || !survey.shows_water() && header.format != Format::Has;
            let other = if is_grid { Format::Grid } else { Format::Separated };
            let name = if header.format == Format::Sized { "size" } else { header.format.name() };
            let advice = format!("use --input-format {other} if they are islands");
            notes.push(format!("read the first numbers as a {name} header; {advice}"));
        }
        self.memory.counted_width = Some(width);
        Some(Cut::Text(Kind::Grid(shape), end))
    }
}

/// Whether the rows from `at` make a square of `side` cells, so that one number is its header.
fn is_square(text: &mut Text, at: usize, side: u64) -> bool {
    let is_as_wide = |top: &Row| side > 1 && Style::of_row(&top.text).width(&top.text) == side;
    let Some(top) = row(text, at, false, 1).filter(is_as_wide) else { return false };
    // A first row of digits may be CodinGame's height.
    let rows = std::iter::successors(Some(top.next), |&at| row(text, at, false, 0).map(|row| row.next));
    top.text.trim().parse::<u32>().is_err() || rows.take(side as usize + 1).count() as u64 == side
}

/// Whether the numbers in `line` could be a row above `top`, the row below them.
fn may_be_row(line: &str, top: &str, style: Style, ragged: bool) -> bool {
    let line = line.trim_end_matches(' ');
    match style {
        _ if line.contains(['x', 'X', '×']) => false,
        _ if top.is_empty() => !line.contains('9'),
        Style::Delimited(sign) => line.contains(sign) && (ragged || style.width(line) == style.width(top)),
        _ if line.trim_start().contains([',', ';', '\t']) => false,
        _ if ragged && !line.contains(['0', '9']) && (top.contains(' ') || line.contains(' ')) => true,
        Style::Plain if line.trim().contains(' ') => false,
        Style::Words if !style.cells(line).all(|word| Symbol::of_word(word).is_some()) => false,
        _ => style.width(line) == style.width(top),
    }
}

/// The end of `height` rows from `first` on, or of as many as there are.
fn counted_rows(text: &mut Text, first: &Row, style: Style, height: u64, format: Format) -> usize {
    let (width, tabbed) = (style.width(&first.text), style == Style::Delimited('\t'));
    let (mut end, mut rows) = (first.next, 1);
    // CodinGame's referee sends nothing after the last row, so a look for more would never end.
    while rows < height || format != Format::Codingame || text.has_line_ready(end) {
        let Some(row) = row(text, end, tabbed, if rows < height { LOOKAHEAD } else { 0 }) else {
            match text.line(end).filter(|(line, _)| rows < height && is_garbled_row(line, &first.text)) {
                Some((_, next)) => (end, rows) = (next, rows + 1),
                None => break,
            }
            continue;
        };
        let fits = style.width(&row.text) == width
            && (style != Style::Plain || numbers(&row.text).is_none_or(|numbers| numbers.len() == 1));
        let is_next_header = numbers(&row.text).is_some()
            && (!fits && row.text.trim().len() < 12 || rows >= height && width > 1 && format == Format::Has);
        if is_next_header || !fits && (row.gap > 0 || rows >= height) || rows >= height && row.after_comment {
            break;
        }
        (end, rows) = (row.next, rows + 1);
    }
    end
}

/// Whether islands reach the last row and the last column.
fn is_snug(hashi: &Hashi) -> bool {
    let cells = || hashi.islands().iter().map(|island| island.cell);
    cells().any(|cell| cell.x + 1 == hashi.width()) && cells().any(|cell| cell.y + 1 == hashi.height())
}
