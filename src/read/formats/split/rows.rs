//! Looks ahead for the rows of a grid.

use crate::read::formats::cells::{Symbol, folded, unquoted};
use crate::read::formats::comments::uncommented;
use crate::read::formats::grid::header::numbers;
use crate::read::formats::grid::style::Style;
use crate::read::formats::kind::Kind;
use crate::read::formats::line::{Line, is_date};
use crate::read::formats::source::{MOST_BYTES, Text};

/// The most lines, or blank lines in a run, that are looked at to tell what blank lines mean.
pub(super) const LOOKAHEAD: usize = 32;

/// A row, found past any blank lines.
pub(super) struct Row {
    pub text: String,
    pub start: usize,
    pub next: usize,
    /// The blank lines above it. In a table with tabs, a line of tabs is no blank line.
    pub gap: usize,
    pub after_comment: bool,
}

/// The first row from `at`, if no more than `widest_gap` blank lines and nothing but comments come first.
pub(super) fn row(text: &mut Text, mut at: usize, tabbed: bool, widest_gap: usize) -> Option<Row> {
    let (mut gap, mut after_comment) = (0, false);
    loop {
        let (line, next) = text.line(at).filter(|(line, _)| line.len() < MOST_BYTES)?;
        match Line::of(line) {
            Line::Blank if !(tabbed && line.contains('\t')) => gap += 1,
            Line::Comment => after_comment = true,
            Line::Blank | Line::Row => {
                let text = uncommented(&folded(line)).to_owned();
                return Some(Row { text, start: at, next, gap, after_comment });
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

/// Whether `line` is so like the row `first` that it is one, though most of it is no cells.
pub(super) fn is_garbled_row(line: &str, first: &str) -> bool {
    let style = if first.trim().is_empty() { Style::Delimited('\t') } else { Style::of_row(first) };
    let (whole, line) = (Line::of(line), folded(line.trim_end_matches('\n')));
    let is_cell =
        |cell: &str| cell.contains(|symbol: char| !symbol.is_alphabetic()) && Symbol::of_word(cell).is_some();
    let word = line.split_whitespace().next().unwrap_or_default();
    let has_remark = word.contains('.') && word.chars().all(|sign| Symbol::of(sign).is_some());
    let line = if has_remark && style == Style::Plain { word } else { &line };
    let is_like = match whole {
        Line::Start(Kind::Grid(shape)) => shape.slashes,
        other => matches!(other, Line::Prose) && !is_date(line),
    };
    is_like
        && style.width(line) == style.width(first)
        && match style {
            _ if line.chars().all(|sign| first.contains(sign)) => true,
            Style::Plain | Style::Spaced => !line.trim().contains(' ') && line.contains(['.', '0', '-', '_']),
            Style::Words => {
                style.cells(line).filter(|cell| is_cell(cell)).count() as u64 * 2 > style.width(first)
            }
            Style::Delimited(_) => {
                // A lone sign amid empty cells is a mistyped island sooner than a title.
                let signs: usize = style.cells(line).map(|cell| unquoted(cell).chars().count()).sum();
                signs == 1 || style.cells(line).any(is_cell)
            }
        }
}

/// Whether the first line, which ends at `next`, is a garbled row of the grid right below it.
pub(super) fn tops_a_grid(text: &mut Text, next: usize) -> bool {
    let tabbed = text.ahead()[..next].trim().contains('\t');
    let below = row(text, next, tabbed, 0).filter(|row| !row.after_comment);
    below.is_some_and(|row| numbers(&row.text).is_none() && is_garbled_row(&text.ahead()[..next], &row.text))
}

/// The end of the first line, if it underlines a title with dashes and is no row of water. Otherwise 0.
pub(super) fn underline_end(text: &mut Text) -> usize {
    let is_dashes =
        |line: &str| line.len() > 2 && line.trim().bytes().all(|byte| byte == b'-') && line.contains("---");
    let Some((_, next)) = text.line(0).filter(|(line, _)| is_dashes(line)) else { return 0 };
    if row(text, next, false, LOOKAHEAD).is_some_and(|below| below.text.contains('-')) { 0 } else { next }
}
