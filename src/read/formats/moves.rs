//! A position as a list: `r1c1-r1c3 2`, `r1c1-r1c3 x`, `r1c1-r1c3 <=1` or `x1 y1 x2 y2 count`.

use super::cells::{unquoted, whole_number};
use super::drawn::{Channels, Tally};
use super::fault::{Fault, Parsed, number};
use crate::data::puzzle::{Cell, Channel, Position};

/// The bridges and marks in `rows`. The counts for a pair add up.
pub(super) fn read<'t>(rows: impl Iterator<Item = &'t str>, channels: &Channels) -> Parsed<'t, Position> {
    let mut tally = Tally::default();
    for row in rows.filter(|row| !is_heading(row)) {
        let limit = row.split_once("<=").or_else(|| row.split_once('≤'));
        let (channel, count) = channel(limit.map_or(row, |(pair, _)| pair), channels)?;
        match (count, limit) {
            (None, Some((_, most))) => tally.mark(channel, bridges(most.trim())?),
            (Some(count), Some(_)) => return Err(Fault::expected(count, "a count or a limit, not both")),
            (Some("x" | "X" | "×"), None) => tally.mark(channel, 0),
            (Some(count), None) => tally.play(channel, bridges(count)?),
            (None, None) if is_named(row) => tally.play(channel, if row.contains('=') { 2 } else { 1 }),
            (None, None) => return Err(Fault::expected(row, FIVE_NUMBERS)),
        }
    }
    Ok(tally.into())
}

const FIVE_NUMBERS: &str = "five numbers, x1 y1 x2 y2 count";

/// What a sheet may put above the moves: its separator, and our own names for the columns.
pub(super) fn is_heading(row: &str) -> bool {
    row.starts_with("sep=") || words(row).map(str::to_lowercase).eq(["x1", "y1", "x2", "y2", "count"])
}

/// The moves on a line. `;` parts two, unless the line is so short that it parts the words of one.
pub(super) fn on_line(line: &str) -> impl Iterator<Item = &str> {
    let is_one = names(line).filter(|&word| word != "<").count() <= if is_named(line) { 3 } else { 5 };
    line.split(move |symbol| symbol == ';' && !is_one)
        .map(str::trim)
        .filter(|row| words(row).next().is_some())
}

pub(super) fn bridges(count: &str) -> Parsed<'_, u8> {
    whole_number(count).ok_or_else(|| Fault::expected(count, "the number of bridges, `x` or `<=1`"))
}

/// The channel that a row starts with, and the word after it.
pub(super) fn channel<'t>(row: &'t str, channels: &Channels) -> Parsed<'t, (Channel, Option<&'t str>)> {
    let (channel, count) = if is_named(row) {
        let [from, to, ref count @ ..] = names(row).take(4).collect::<Vec<_>>()[..] else {
            return Err(Fault::expected(row, "a pair of islands, as in r1c1-r1c3 2"));
        };
        if count.len() > 1 {
            return Err(Fault::expected(row, "one pair of islands on a line, or `;` between two"));
        }
        let cell = |word| named_cell(word).ok_or_else(|| Fault::expected(word, "an island such as r1c3"));
        (Channel::new(cell(from)?, cell(to)?), count.first().copied())
    } else if let Some(advice) = advice(row) {
        return Err(Fault::new(row, advice));
    } else {
        let words: Vec<_> = words(row).take(6).collect();
        let ([x1, y1, x2, y2] | [x1, y1, x2, y2, _]) = words[..] else {
            return Err(Fault::expected(row, FIVE_NUMBERS));
        };
        let place = |word| match whole_number(word) {
            Some(small) => Ok(u32::from(small)),
            None => Ok(u32::try_from(number(word, "a column or row, from 0")?).unwrap_or(u32::MAX)),
        };
        ([place(x1)?, place(y1)?, place(x2)?, place(y2)?].into(), words.get(4).copied())
    };
    channels.check(channel).map_err(|message| Fault::new(row, message))?;
    Ok((channel, count))
}

/// Whether a row is meant as a move, in our notation or another.
pub(super) fn is_move(row: &str) -> bool {
    let is_numbers = words(row).count() > 2 && words(row).all(|word| word.parse::<f64>().is_ok());
    is_named(row) || advice(row).is_some() || is_numbers && !row.contains("  ")
}

/// Whether a line holds nothing but the words of marks, as the rest of a wrapped list does.
pub(super) fn has_only_marks(line: &str) -> bool {
    let is_bound = |word: &str| matches!(word, "x" | "×" | "<" | "0" | "1" | "2" | "3" | "4");
    (line.contains(['<', 'x', '×']) || is_named(line))
        && names(line).all(|word| named_cell(word).is_some() || is_bound(word))
}

/// What to write in place of another notation. To guess at its axes could misread a position.
fn advice(row: &str) -> Option<String> {
    const OURS: &str = "islands are named by row and column, counted from 1";
    if row.starts_with('(') {
        return Some(format!("{OURS}, as in r1c1-r1c3; or write x1 y1 x2 y2 count, counted from 0"));
    }
    let mut cells = names(row).map(|word| {
        let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some(Cell::new(u32::from(letter & 31) - 1, word[1..].parse::<u32>().ok()?.checked_sub(1)?))
    });
    let from = cells.next()??;
    let to = cells.next()??;
    Some(format!("{OURS}; if the letters are columns, write {from}-{to}"))
}

/// The words of a row, without the quotes and the `.0` that a sheet may add.
fn words(row: &str) -> impl Iterator<Item = &str> {
    let words = row.split([' ', '\t', '\n', ',', ';', '[']).map(unquoted).filter(|word| !word.is_empty());
    words.map(|word| word.strip_suffix(".0").unwrap_or(word))
}

/// The words of a row that names its islands as explanations do.
fn names(row: &str) -> impl Iterator<Item = &str> {
    words(row).flat_map(|word| word.split(['-', '=', ':'])).filter(|word| !word.is_empty())
}

fn named_cell(word: &str) -> Option<Cell> {
    word.parse().ok()
}

fn is_named(row: &str) -> bool {
    names(row).next().and_then(named_cell).is_some()
}
