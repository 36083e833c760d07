//! Where a grid ends if no header counts its rows, which turns on what its blank lines mean.

use super::rows::{LOOKAHEAD, Row, is_garbled_row, row};
use crate::read::formats::cells::folded;
use crate::read::formats::comments::uncommented;
use crate::read::formats::format::BlankLines;
use crate::read::formats::grid::style::{Style, Survey};
use crate::read::formats::source::Text;

const DOUBLE_SPACED: &str =
    "read the rows between blank lines as one grid; use --blank-lines split for a puzzle each";
const BLANK_ROWS: &str = "read blank lines as rows of water; use --blank-lines split if they part puzzles";

/// The rows of a grid that no header counts.
#[derive(Default)]
pub(super) struct Extent {
    pub end: usize,
    pub blank_rows_count: bool,
    /// The width of the first row.
    pub width: u64,
    pub note: Option<&'static str>,
    /// These are about the first rows, which have nothing between them.
    rows: usize,
    survey: Survey,
    tabbed: bool,
    /// They have empty cells between tabs, but an editor may have trimmed those that end a line.
    trimmed_tabs: bool,
}

impl Extent {
    pub fn of(text: &mut Text, at: usize, told: Option<BlankLines>, may_be_spaced: bool) -> Self {
        let mut extent = Self::block(text, at, matches!(told, None | Some(BlankLines::Split)));
        match told.or_else(|| extent.leaves_water_blank(text, may_be_spaced).then_some(BlankLines::Water)) {
            Some(BlankLines::Split) => {}
            Some(meaning) => {
                extent.blank_rows_count = meaning == BlankLines::Water;
                let belongs = |row: &Row| {
                    told.is_some() || !row.after_comment && (row.gap == 0 || !row.text.contains('.'))
                };
                while let Some(row) = row(text, extent.end, extent.tabbed, usize::MAX).filter(belongs) {
                    extent.end = row.next;
                    extent.note = extent.note.or((row.gap > 0).then_some(BLANK_ROWS));
                }
            }
            None if extent.rows == 1 => double_spaced(text, &mut extent),
            None => {}
        }
        extent
    }

    /// With `splits`, a row of empty cells amid cells with a sign for water ends it like a blank line.
    fn block(text: &mut Text, start: usize, splits: bool) -> Self {
        let (first, mut end) = text
            .line(start)
            .map_or((String::new(), start), |(line, next)| (uncommented(&folded(line)).into(), next));
        let mut survey = Survey::of([first.as_str()]);
        let tabbed = survey.style() == Style::Delimited('\t');
        let (mut rows, mut ends_in_tab, mut after_empty) = (1, first.ends_with('\t'), false);
        let mut last = first.clone();
        // Most rows of a large grid need no closer look.
        let is_plain =
            |line: &str| !line.is_empty() && line.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
        while let Some((line, next)) = text.line(end) {
            if survey.is_settled() && is_plain(line) {
                (end, rows) = (next, rows + 1);
            } else if let Some(row) =
                row(text, end, tabbed, 0).filter(|row| !row.after_comment && !is_frame(&first, &row.text))
            {
                let is_empty = row.text.chars().all(|sign| ",; \t\"".contains(sign));
                if after_empty && !is_empty && splits && rows > 2 && survey.has_water_sign() {
                    break;
                }
                if !survey.is_settled() {
                    survey.add(&row.text);
                }
                ends_in_tab |= row.text.ends_with('\t');
                (end, rows, last, after_empty) = (row.next, rows + 1, row.text, is_empty);
            } else if [&first, &last].iter().any(|row| is_garbled_row(&text.ahead()[end..next], row)) {
                end = next;
            } else {
                break;
            }
        }
        let trimmed_tabs = tabbed && first.contains("\t\t") && !ends_in_tab;
        Self {
            end,
            rows,
            width: survey.style().width(&first),
            survey,
            tabbed,
            trimmed_tabs,
            ..Self::default()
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

/// Whether one of two lines is a row of stars or a closing sign, and no part of the other's grid.
fn is_frame(first: &str, line: &str) -> bool {
    let frames = |frame: &str, row: &str| {
        let is_stars = frame.contains('*') && frame.chars().all(|sign| "* ".contains(sign));
        let is_other = row.contains(['.', '0', '-', '_']) || row.trim().len() != frame.trim().len();
        is_stars && !row.contains('*') && is_other
    };
    frames(first, line)
        || frames(line, first)
        || matches!(line.trim(), "+" | ";") && first.len() > 2 && !first.contains(';')
}

/// Extends a lone row over further lone rows of its width, each the same distance apart.
fn double_spaced(text: &mut Text, extent: &mut Extent) {
    let (tabbed, style) = (extent.tabbed, extent.survey.style());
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
