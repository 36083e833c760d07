//! Where a grid ends: what its blank lines mean, and whether its first line is a size header.

use super::line::Line;
use super::{Cut, Kind, Splitter};
use crate::formats::cells::folded;
use crate::formats::grid::header::{Header, numbers};
use crate::formats::grid::style::{Style, Survey};
use crate::formats::grid::{self, Shape};
use crate::formats::source::Text;
use crate::formats::{BlankLines, Format};

/// How many lines are looked at to tell what blank lines mean.
const LOOKAHEAD: usize = 32;

/// What the last grid leaves open for the next.
#[derive(Default)]
pub(super) struct Memory {
    /// Its width, while the next rows might be the rest of it.
    open_width: Option<u64>,
    /// Its width, if a header counted its rows and nothing has come since.
    counted_width: Option<u64>,
    had_title: bool,
    title_since: bool,
    blank_since: bool,
    /// A batch is told only once that blank lines part its puzzles.
    noted_split: bool,
}

impl Memory {
    pub fn saw_blank(&mut self) {
        (self.blank_since, self.counted_width) = (true, None);
    }

    pub fn saw_title(&mut self) {
        (self.title_since, self.counted_width) = (true, None);
        self.open_width.take_if(|_| self.had_title || self.blank_since);
    }

    pub fn forget(&mut self) {
        *self = Self { noted_split: self.noted_split, ..Self::default() };
    }
}

/// A row, found past any blank lines.
struct Row {
    text: String,
    start: usize,
    next: usize,
    /// The blank lines above it. In a table with tabs, a line of tabs is no blank line.
    gap: usize,
    after_comment: bool,
}

/// The first row from `at`, if no more than `widest_gap` blank lines and nothing but comments come first.
fn row(text: &mut Text, mut at: usize, tabbed: bool, widest_gap: usize) -> Option<Row> {
    let (mut gap, mut after_comment) = (0, false);
    loop {
        let (line, next) = text.line(at)?;
        match Line::of(line) {
            Line::Blank if !(tabbed && line.contains('\t')) => gap += 1,
            Line::Comment => after_comment = true,
            Line::Blank | Line::Row => {
                return Some(Row { text: folded(line).into_owned(), start: at, next, gap, after_comment });
            }
            Line::Start(_) | Line::Prose => return None,
        }
        if gap > widest_gap {
            return None;
        }
        at = next;
    }
}

/// Whether a grid starts within the next few lines, so that those are its title.
pub(super) fn follows(text: &mut Text, mut at: usize) -> bool {
    for _ in 0..4 {
        match text.line(at).map(|(line, next)| (Line::of(line), next)) {
            Some((Line::Row, _)) => return true,
            Some((Line::Start(kind), _)) => return !kind.is_one_line() && !matches!(kind, Kind::Json),
            Some((_, next)) => at = next,
            None => break,
        }
    }
    false
}

/// The rows of a grid that no header counts.
struct Extent {
    end: usize,
    blank_rows_count: bool,
    width: u64,
    note: Option<&'static str>,
}

impl Splitter {
    /// The grid whose first line with anything but tabs starts at `at`.
    pub(super) fn grid(&mut self, text: &mut Text, at: usize, notes: &mut Vec<String>) -> Cut {
        let memory = std::mem::take(&mut self.grids);
        self.grids.noted_split = memory.noted_split;
        self.grids.had_title = memory.title_since;
        if let Some(cut) = self.headed(text, at, notes) {
            return cut;
        }
        let extent = self.extent(text, at);
        let header = self.format.filter(|format| !matches!(format, Format::Grid | Format::Separated));
        let shape = Shape { header, blank_rows_count: extent.blank_rows_count, ..self.shape() };
        if memory.counted_width == Some(extent.width) {
            return (Kind::ExtraRows, extent.end);
        }
        if self.blank_lines.is_none() {
            notes.extend(extent.note.map(str::to_owned));
            self.grids.open_width = Some(extent.width);
            if memory.open_width == Some(extent.width)
                && !std::mem::replace(&mut self.grids.noted_split, true)
            {
                let between = if memory.blank_since { "blank line" } else { "text" };
                notes.push(format!(
                    "read the {between} above as parting two puzzles; use --blank-lines skip for one puzzle"
                ));
            }
        }
        (Kind::Grid(shape), extent.end)
    }

    fn extent(&self, text: &mut Text, at: usize) -> Extent {
        let (first, mut end) =
            text.line(at).map_or((String::new(), at), |(line, next)| (folded(line).into(), next));
        let mut survey = Survey::of(std::iter::once(first.as_str()));
        let tabbed = survey.style() == Style::Delimited('\t');
        let mut rows = 1;
        loop {
            match row(text, end, tabbed, 0).filter(|row| !row.after_comment) {
                Some(row) if !starts_headed_grid(&row.text, &first) => {
                    if !survey.is_settled() {
                        survey.add(&row.text);
                    }
                    (end, rows) = (row.next, rows + 1);
                }
                Some(_) => break,
                None => match text.line(end).filter(|(line, _)| is_garbled_row(line, &first)) {
                    Some((_, next)) => end = next,
                    None => break,
                },
            }
        }
        let style = survey.style();
        let width = style.width(&first);
        let mut extent = Extent { end, blank_rows_count: false, width, note: None };

        // Where nothing but spaces or missing cells stands for water, a blank line is a row of it.
        let trims_tabs = tabbed && first.contains("\t\t");
        let meaning = self.blank_lines.or_else(|| {
            let is_solid_block = rows > 1 && style == Style::Plain;
            if survey.shows_water() && !trims_tabs || is_solid_block {
                return None;
            }
            let (mut ahead, mut survey) = (end, Survey::of(text.ahead()[at..end].lines()));
            for _ in 0..LOOKAHEAD {
                let Some(row) = row(text, ahead, tabbed, LOOKAHEAD).filter(|row| !row.after_comment) else {
                    break;
                };
                if !tabbed
                    && Survey::of(std::iter::once(row.text.as_str())).shows_water()
                    && row.gap > 0
                    && rows > 1
                {
                    break;
                }
                survey.add("");
                survey.add(&row.text);
                ahead = row.next;
            }
            let ends_in_tab = text.ahead()[..ahead].lines().any(|line| line.ends_with('\t'));
            let is_spaced = survey.style() == Style::Spaced && self.format != Some(Format::Separated);
            (is_spaced || trims_tabs && !ends_in_tab).then_some(BlankLines::Water)
        });
        match meaning {
            Some(BlankLines::Split) => {}
            Some(meaning) => {
                let told = self.blank_lines.is_some();
                extent.blank_rows_count = meaning == BlankLines::Water;
                while let Some(row) = row(text, extent.end, tabbed, usize::MAX) {
                    let shows_water =
                        || !tabbed && Survey::of(std::iter::once(row.text.as_str())).shows_water();
                    if !told && (row.after_comment || row.gap > 0 && row.text.contains('.') && shows_water())
                    {
                        break;
                    }
                    extent.end = row.next;
                    extent.note = extent.note.or((row.gap > 0).then_some(
                        "read blank lines as rows of water; use --blank-lines split if they part puzzles, or skip if they mean nothing",
                    ));
                }
            }
            None if rows == 1 => double_spaced(text, &mut extent, tabbed, style),
            None => {}
        }
        extent
    }

    /// The grid under a size header, if the line at `at` is one.
    fn headed(&mut self, text: &mut Text, at: usize, notes: &mut Vec<String>) -> Option<Cut> {
        let (line, mut body) = text.line(at).map(|(line, next)| (folded(line).into_owned(), next))?;
        let mut lines = vec![line];
        let header = Header::new(&numbers(&lines[0])?, || {
            let second = row(text, body, false, 1)?;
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
        let survey = Survey::of(std::iter::once(top));
        let style = if header.format == Format::Has { survey.separated_style() } else { survey.style() };
        let width = style.width(top);
        let has_empty_cells = matches!(style, Style::Delimited(_)) && style.cells(top).any(str::is_empty);
        let height = header
            .height_for(width)
            .filter(|_| !has_empty_cells && survey.style() != Style::Spaced || header.format == Format::Has);
        let ragged = has_empty_cells || !survey.shows_water();
        let may_be_rows = !insisted && lines.iter().all(|line| may_be_row(line, top, style, ragged));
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
            let hashi = entry.puzzle.hashi()?;
            let reaches = |edge: &dyn Fn(&crate::Island) -> bool| hashi.islands().iter().any(edge);
            let is_snug = reaches(&|island| island.cell.x + 1 == hashi.width())
                && reaches(&|island| island.cell.y + 1 == hashi.height());
            if height.is_none() && !has_empty_cells && !is_snug {
                return None;
            }
            let other =
                if matches!(style, Style::Plain | Style::Spaced) { Format::Grid } else { Format::Separated };
            notes.push(format!(
                "read the first numbers as a {} header; use --input-format {other} if they are islands",
                if header.format == Format::Sized { "size" } else { header.format.name() }
            ));
        }
        self.grids.counted_width = Some(width);
        Some((Kind::Grid(shape), end))
    }
}

/// Whether the numbers in `line` could be a row above `top`, the row below them.
fn may_be_row(line: &str, top: &str, style: Style, ragged: bool) -> bool {
    let line = line.trim_end_matches(' ');
    let are_clues = !line.contains(['x', 'X', '×']);
    are_clues
        && match style {
            _ if top.is_empty() => true,
            Style::Delimited(sign) => {
                line.contains(sign) && (ragged || style.width(line) == style.width(top))
            }
            _ if line.contains([',', ';', '\t']) => false,
            _ if ragged && !line.contains(['0', '9']) && (top.contains(' ') || line.contains(' ')) => true,
            Style::Plain if line.trim().contains(' ') => false,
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
        let fits = style.width(&row.text) == width;
        let is_next_header = numbers(&row.text).is_some()
            && (!fits && row.text.trim().len() < 12 || rows >= height && width > 1 && format == Format::Has);
        if is_next_header || !fits && (row.gap > 0 || rows >= height) || rows >= height && row.after_comment {
            break;
        }
        (end, rows) = (row.next, rows + 1);
    }
    end
}

/// Extends a lone row over further lone rows of its width, each the same distance apart.
fn double_spaced(text: &mut Text, extent: &mut Extent, tabbed: bool, style: Style) {
    let lone = |text: &mut Text, at, widest_gap| {
        let found = row(text, at, tabbed, widest_gap).filter(|row| row.gap > 0 && !row.after_comment)?;
        row(text, found.next, tabbed, 0).is_none_or(|below| below.after_comment).then_some(found)
    };
    let Some(second) = lone(text, extent.end, LOOKAHEAD) else { return };
    let fits = |row: &Row| style.width(&row.text) == extent.width;
    let like_second = |row: &Row| fits(row) || style.width(&row.text) == style.width(&second.text);
    if !fits(&second) && !lone(text, second.next, second.gap).is_some_and(|third| like_second(&third)) {
        return;
    }
    while let Some(row) = lone(text, extent.end, second.gap) {
        extent.end = row.next;
    }
    extent.note =
        Some("read the rows between blank lines as one grid; use --blank-lines split for a puzzle each");
}

/// Whether `line`, right below rows like `first`, is the header of another grid.
fn starts_headed_grid(line: &str, first: &str) -> bool {
    line.contains(['x', 'X', '×']) && numbers(line).is_some() && line.trim().len() != first.trim().len()
}

/// Whether `line` is so like the row `first` that it is one, though most of it is no cells.
fn is_garbled_row(line: &str, first: &str) -> bool {
    let (line, style) = (folded(line), Style::of_row(first));
    matches!(Line::of(&line), Line::Prose)
        && style.width(&line) == style.width(first)
        && (style != Style::Plain || !line.trim().contains(' '))
        && style.cells(&line).all(|cell| cell.chars().count() <= 2)
}
