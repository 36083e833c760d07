//! Where a grid without a header ends, which turns on what its blank lines mean.

use super::line::uncommented;
use super::rows::{LOOKAHEAD, Row, is_garbled_row, row};
use super::{Cut, Kind, Splitter};
use crate::formats::cells::folded;
use crate::formats::grid::Shape;
use crate::formats::grid::style::{Style, Survey};
use crate::formats::source::Text;
use crate::formats::{BlankLines, Format};

const SPLIT_AT_BLANK: &str =
    "read the blank line above as parting two puzzles; use --blank-lines skip for one";
const SPLIT_AT_TEXT: &str = "read the text above as parting two puzzles; if they are one, remove it";
const DOUBLE_SPACED: &str =
    "read the rows between blank lines as one grid; use --blank-lines split for a puzzle each";
const BLANK_ROWS: &str = "read blank lines as rows of water; use --blank-lines split if they part puzzles";

/// What the last grid leaves open for the next.
#[derive(Default)]
pub(super) struct Memory {
    /// Its width, while the next rows might be the rest of it.
    open_width: Option<u64>,
    /// Its width, if a header counted its rows and nothing has come since.
    pub counted_width: Option<u64>,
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

/// The rows of a grid that no header counts.
pub(super) struct Extent {
    pub end: usize,
    pub blank_rows_count: bool,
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
        let shape = Shape {
            header,
            under_title: memory.title_since,
            blank_rows_count: extent.blank_rows_count,
            ..self.shape()
        };
        if memory.counted_width == Some(extent.width) {
            return (Kind::ExtraRows, extent.end);
        }
        if self.blank_lines.is_none() {
            notes.extend(extent.note.map(str::to_owned));
            self.grids.open_width = Some(extent.width);
            if memory.open_width == Some(extent.width)
                && !std::mem::replace(&mut self.grids.noted_split, true)
            {
                notes.push(if memory.blank_since { SPLIT_AT_BLANK } else { SPLIT_AT_TEXT }.to_owned());
            }
        }
        (Kind::Grid(shape), extent.end)
    }

    pub(super) fn extent(&self, text: &mut Text, at: usize) -> Extent {
        let block = Block::at(text, at);
        let mut extent = Extent { end: block.end, blank_rows_count: false, width: block.width, note: None };
        let may_be_spaced = self.format != Some(Format::Separated);
        let told = self.blank_lines;
        match told.or_else(|| block.leaves_water_blank(text, may_be_spaced).then_some(BlankLines::Water)) {
            Some(BlankLines::Split) => {}
            Some(meaning) => {
                extent.blank_rows_count = meaning == BlankLines::Water;
                let is_another_grid = |row: &Row| row.after_comment || row.gap > 0 && row.text.contains('.');
                while let Some(row) = row(text, extent.end, block.tabbed, usize::MAX) {
                    if told.is_none() && is_another_grid(&row) {
                        break;
                    }
                    extent.end = row.next;
                    extent.note = extent.note.or((row.gap > 0).then_some(BLANK_ROWS));
                }
            }
            None if block.rows == 1 => double_spaced(text, &mut extent, block.tabbed, block.survey.style()),
            None => {}
        }
        extent
    }
}

/// Rows with nothing between them.
struct Block {
    end: usize,
    rows: usize,
    /// The width of the first.
    width: u64,
    survey: Survey,
    tabbed: bool,
    /// It has empty cells between tabs, but an editor may have trimmed those that end a line.
    trimmed_tabs: bool,
}

impl Block {
    fn at(text: &mut Text, start: usize) -> Self {
        let (first, mut end) = text
            .line(start)
            .map_or((String::new(), start), |(line, next)| (uncommented(&folded(line)).into(), next));
        let mut survey = Survey::of(std::iter::once(first.as_str()));
        let tabbed = survey.style() == Style::Delimited('\t');
        let (mut rows, mut ends_in_tab) = (1, first.ends_with('\t'));
        loop {
            // Most rows of a large grid need no closer look.
            let is_plain = |line: &str| {
                !line.is_empty() && line.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
            };
            if let Some((_, next)) = text.line(end).filter(|(line, _)| survey.is_settled() && is_plain(line))
            {
                (end, rows) = (next, rows + 1);
            } else if let Some(row) = row(text, end, tabbed, 0).filter(|row| !row.after_comment) {
                if !survey.is_settled() {
                    survey.add(&row.text);
                }
                ends_in_tab |= row.text.ends_with('\t');
                (end, rows) = (row.next, rows + 1);
            } else if let Some((_, next)) = text.line(end).filter(|(line, _)| is_garbled_row(line, &first)) {
                end = next;
            } else {
                let trimmed_tabs = tabbed && first.contains("\t\t") && !ends_in_tab;
                return Self { end, rows, width: survey.style().width(&first), survey, tabbed, trimmed_tabs };
            }
        }
    }

    /// Whether nothing but spaces or missing cells stands for water, here and in the rows below, so
    /// that a blank line is a row of it.
    fn leaves_water_blank(&self, text: &mut Text, may_be_spaced: bool) -> bool {
        let is_solid = self.rows > 1 && self.survey.style() == Style::Plain;
        if (self.survey.shows_water() || is_solid || !may_be_spaced) && !self.trimmed_tabs {
            return false;
        }
        let (mut at, mut survey) = (self.end, self.survey.clone());
        for _ in 0..LOOKAHEAD {
            let Some(row) = row(text, at, self.tabbed, LOOKAHEAD).filter(|row| !row.after_comment) else {
                break;
            };
            if self.tabbed && row.text.ends_with('\t') {
                return false;
            }
            if self.rows > 1 && row.text.contains('.') {
                break;
            }
            survey.add("");
            survey.add(&row.text);
            at = row.next;
        }
        self.trimmed_tabs || survey.style() == Style::Spaced
    }
}

/// Extends a lone row over further lone rows of its width, each the same distance apart.
fn double_spaced(text: &mut Text, extent: &mut Extent, tabbed: bool, style: Style) {
    let lone = |text: &mut Text, at, widest_gap| {
        let found = row(text, at, tabbed, widest_gap).filter(|row| row.gap > 0 && !row.after_comment)?;
        row(text, found.next, tabbed, 0).is_none_or(|below| below.after_comment).then_some(found)
    };
    let Some(second) = lone(text, extent.end, LOOKAHEAD) else { return };
    // Rows of separated cells may leave out the water at their ends.
    let fits = |row: &Row| match style {
        Style::Delimited(sign) => row.text.contains(sign),
        _ => style.width(&row.text) == extent.width,
    };
    let like_second = |row: &Row| fits(row) || style.width(&row.text) == style.width(&second.text);
    if !fits(&second) && !lone(text, second.next, second.gap).is_some_and(|third| like_second(&third)) {
        return;
    }
    while let Some(row) = lone(text, extent.end, second.gap) {
        extent.end = row.next;
    }
    extent.note = Some(DOUBLE_SPACED);
}
