//! A block: rows with nothing between them. A line that is no row alone may be one among its like.

use crate::read::formats::cells::{Symbol, folded, unquoted};
use crate::read::formats::comments::{may_be_drawn, uncommented};
use crate::read::formats::grid::header::numbers;
use crate::read::formats::grid::style::{Style, Survey};
use crate::read::formats::kind::Kind;
use crate::read::formats::line::{LineKind, is_date};
use crate::read::formats::source::Text;

/// The most lines that are looked through for the next block.
const WIDEST_GAP: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub start: usize,
    pub end: usize,
    pub rows: usize,
    /// The blank lines above it, and whether a comment is among them.
    pub gap: usize,
    pub is_below_comment: bool,
}

impl Block {
    /// The block whose first line starts at `start`.
    pub fn at(text: &mut Text, start: usize) -> Self {
        let mut block = Self { start, end: start, rows: 0, gap: 0, is_below_comment: false };
        let mut first = String::new();
        let mut last = String::new();
        let mut is_headed = false;
        while let Some((line, next)) = text.line(block.end) {
            // Most rows need no closer look.
            let is_usual = line.len() == first.len()
                && line.len() == last.len()
                && !is_headed
                && line.bytes().all(|byte| b".0123456789, ".contains(&byte))
                && line.contains(['.', '0']);
            if !is_usual {
                let line = folded(line).into_owned();
                let above = &text.ahead()[start..block.end];
                if block.rows > 0 && !goes_on(above, [&first, &last], &line)
                    || is_headed && starts_next_puzzle(&last, &line)
                {
                    break;
                }
                last = uncommented(&line).to_owned();
                if first.trim().is_empty() {
                    is_headed = numbers(&last).is_some_and(|numbers| numbers[0] < 10_000);
                    first.clone_from(&last);
                }
            }
            block.end = next;
            block.rows += 1;
        }
        block
    }

    /// The next block, if only blank lines, rows of empty cells and comments come before it.
    pub fn next(self, text: &mut Text) -> Option<Self> {
        let mut at = self.end;
        let mut gap = 0;
        let mut is_below_comment = false;
        let is_tabbed = self.text(text).trim().contains('\t');
        let is_dotted = has_other_water(self.text(text));
        for _ in 0..WIDEST_GAP {
            let (line, next) = text.line(at)?;
            match LineKind::of(line) {
                LineKind::Blank if !(is_tabbed && line.contains('\t')) => gap += 1,
                LineKind::Comment => is_below_comment = true,
                LineKind::Row if is_dotted && is_rule(line) => return None,
                LineKind::Blank | LineKind::Row => {
                    return Some(Self { gap, is_below_comment, ..Self::at(text, at) });
                }
                _ => return None,
            }
            at = next;
        }
        None
    }

    /// Whether a rule or one line of prose stands between it and a row as long as its last.
    pub fn is_cut_by_prose(self, text: &mut Text) -> bool {
        let length = self.text(text).lines().next_back().map(str::len);
        let Some((line, next)) = text.line(self.end) else { return false };
        (LineKind::of(line) == LineKind::Prose || is_rule(line))
            && text
                .line(next)
                .is_some_and(|(below, _)| LineKind::of(below) == LineKind::Row && Some(below.len()) == length)
    }

    pub fn text<'t>(self, text: &'t Text) -> &'t str {
        &text.ahead()[self.start..self.end]
    }
}

/// Whether `line` is one more row below the text `above`, which has the first and the last row of `ends`.
fn goes_on(above: &str, ends: [&str; 2], line: &str) -> bool {
    let is_empty =
        |row: &str| row.chars().all(|sign| ",; \t\"".contains(sign)) && row.contains([',', ';', '\t']);
    let [first, last] = ends;
    // Where water has a sign, a sheet's empty row parts two blocks.
    if is_empty(last)
        && !is_empty(line)
        && numbers(first).is_none()
        && Survey::of(above.lines()).has_water_sign
    {
        return false;
    }
    match LineKind::of(line) {
        LineKind::Blank => line.contains('\t') && style_of(first) == Style::Delimited('\t'),
        LineKind::Row if is_rule(line) && has_other_water(above) => false,
        LineKind::Row => !is_frame(first, line) || !is_frame(last, line),
        LineKind::Comment if may_be_drawn(line) && !above.contains(['.', '0', ',']) => {
            let is_spaced = Survey::of(above.lines()).style == Style::Spaced;
            above.contains(['=', '|', '"', 'E'])
                || is_spaced && (above.contains('-') || !line.contains(char::is_numeric))
        }
        _ => ends.iter().any(|row| is_garbled_row(line, row)),
    }
}

/// A row that looks blank is one of tabs.
fn style_of(row: &str) -> Style {
    if row.trim().is_empty() { Style::Delimited('\t') } else { Survey::of([row]).style }
}

/// Whether `line` is a header that cuts short the rows under another, of which `last` is the last.
fn starts_next_puzzle(last: &str, line: &str) -> bool {
    let survey = Survey::of([last]);
    let is_row = survey.style.width(line) == survey.style.width(last)
        && (survey.style != Style::Plain || !line.trim().contains(' '));
    // A list of islands may have a count above its answer.
    let is_listed = survey.style.is_separated() && survey.style.width(last) == 3;
    numbers(line).is_some() && survey.has_water_sign && numbers(last).is_none() && !is_row && !is_listed
}

/// Whether one of two lines is a row of stars or a closing sign, and no part of the other's grid.
fn is_frame(first: &str, line: &str) -> bool {
    let frames = |frame: &str, row: &str| {
        let is_stars = frame.contains('*') && frame.chars().all(|sign| "* ".contains(sign));
        let is_other = row.contains(['.', '0', '-', '_']) || row.trim().len() != frame.trim().len();
        is_stars && !row.contains('*') && is_other
    };
    frames(first, line) || frames(line, first) || matches!(line.trim(), "+" | ";") && !first.contains(';')
}

/// Whether `line` is so like `row` that it is one, though alone it would be taken for something else.
fn is_garbled_row(line: &str, row: &str) -> bool {
    let style = style_of(row);
    let is_cell =
        |cell: &str| cell.contains(|sign: char| !sign.is_alphabetic()) && Symbol::of_word(cell).is_some();
    let word = line.split_whitespace().next().unwrap_or_default();
    let has_remark = word.contains('.') && word.chars().all(|sign| Symbol::of(sign).is_some());
    let is_loose =
        matches!(LineKind::of(line), LineKind::Prose | LineKind::Start(Kind::Slashed | Kind::Task))
            && !is_date(line);
    let line = if has_remark && style == Style::Plain { word } else { line };
    let cells = || style.cells(line).map(unquoted);
    is_loose
        && style.width(line) == style.width(row)
        && match style {
            _ if line.chars().all(|sign| row.contains(sign)) => true,
            Style::Words => cells().filter(|cell| is_cell(cell)).count() as u64 * 2 > style.width(row),
            // A lone sign amid empty cells is a mistyped island sooner than a title.
            Style::Delimited(_) => {
                cells().flat_map(str::chars).count() == 1 || cells().any(is_cell) && !is_sheet_title(cells())
            }
            _ => !line.trim().contains(' ') && line.contains(['.', '0', '-', '_']),
        }
}

/// A title fills the first cells of its row, and one of them is a word.
fn is_sheet_title<'t>(cells: impl Iterator<Item = &'t str>) -> bool {
    let cells: Vec<_> = cells.skip_while(|cell| cell.is_empty()).collect();
    let (filled, rest) = cells.split_at(cells.iter().take_while(|cell| !cell.is_empty()).count());
    let is_word = |cell: &&str| {
        cell.matches(char::is_alphabetic).count() > 1
            && !cell.contains(['/', '#'])
            && !cell.eq_ignore_ascii_case("nan")
    };
    rest.iter().all(|cell| cell.is_empty())
        && filled.iter().any(is_word)
        && !filled.contains(&"0")
        && !filled.contains(&".")
}

/// Whether the first line, which ends at `next`, is a garbled row of the grid right below it.
pub(in crate::read::formats) fn tops_a_grid(text: &mut Text, next: usize) -> bool {
    let Some(below) = text.line(next).map(|(line, _)| uncommented(&folded(line)).to_owned()) else {
        return false;
    };
    let is_row =
        matches!(LineKind::of(&below), LineKind::Row) || below.trim().is_empty() && below.contains('\t');
    is_row && numbers(&below).is_none() && is_garbled_row(&folded(&text.ahead()[..next - 1]), &below)
}

/// Whether a grid starts within the next few lines, so that those are its title.
pub(in crate::read::formats) fn follows(text: &mut Text, mut at: usize) -> bool {
    for _ in 0..4 {
        match text.line(at).map(|(line, next)| (LineKind::of(line), next)) {
            Some((LineKind::Row, _)) => return true,
            Some((LineKind::Start(kind), _)) => return !kind.is_one_line() && kind != Kind::Json,
            Some((_, next)) => at = next,
            None => break,
        }
    }
    false
}

/// The signs that may draw a rule between two grids, and may be water too.
const RULES: [char; 2] = ['-', '_'];

pub(super) fn is_rule(line: &str) -> bool {
    line.trim().len() > 2 && line.trim().chars().all(|sign| RULES.contains(&sign))
}

/// Whether the last of `rows` show that they have other water, so that a rule below them is no row.
pub(super) fn has_other_water(rows: &str) -> bool {
    let is_size = |row| numbers(row).is_some_and(|numbers| numbers.len() > 1 || numbers[0] <= 100);
    let has_water = |row: &str| row.trim().contains(|sign: char| sign == '0' || !sign.is_alphanumeric());
    rows.lines().rev().take(8).any(|row| !row.contains(RULES) && has_water(row) && !is_size(row))
}

/// Whether the first line is a rule, and no row of water at the top of a grid.
pub(in crate::read::formats) fn starts_with_rule(text: &mut Text) -> bool {
    let Some((rule, next)) = text.line(0).filter(|(line, _)| is_rule(line)) else { return false };
    let width = rule.trim().len();
    let at = text.end_of(next, |line| line.trim().is_empty());
    let below = text.line(at).map_or("", |(line, _)| line.trim());
    let is_all_islands = below.len() == width && below.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    !below.is_empty() && !is_all_islands && (!below.contains(RULES) || below.contains('.'))
}
