//! A position as a list: `r1c1-r1c3 2`, `r1c1-r1c3 x`, `r1c1-r1c3 <=1` or `x1 y1 x2 y2 count`.

use super::cells::{unquoted, whole_number};
use super::fault::{Fault, Parsed, number};
use super::tally::{Tally, check};
use crate::data::puzzle::{Cell, Channel, Channels};

/// How a list writes the numbers of a move.
#[derive(Clone, Copy, Default)]
struct Notation {
    columns: Option<Columns>,
    origin: u32,
    is_row_first: bool,
}

/// What the names in a heading or an object say.
#[derive(Clone, Copy)]
struct Columns {
    /// Where x1, y1, x2, y2 and the count stand. A missing count stands after the last name.
    order: [usize; 5],
    names: usize,
    /// The sign between the cells of a sheet, which may be empty or hold several words.
    separator: Option<char>,
}

/// The bridges and marks in `rows`. The counts for a pair add up.
pub(super) fn read<'t>(rows: impl Iterator<Item = &'t str>, channels: &Channels) -> Parsed<'t, Tally> {
    read_as(Notation::default(), rows, channels)
}

/// What to say of `rows` that would all fit the board in another notation than ours.
pub(super) fn other_notation<'t>(
    rows: impl Iterator<Item = &'t str> + Clone,
    channels: &Channels,
) -> Option<&'static str> {
    let others = [
        (1, false, "every line would fit if counted from 1, but moves count from 0"),
        (0, true, "every line would fit with the row first, but moves are x1 y1 x2 y2 count"),
        (1, true, "every line would fit with the row first and counted from 1, as in r1c1-r1c3"),
    ];
    others.into_iter().find_map(|(origin, is_row_first, advice)| {
        read_as(Notation { columns: None, origin, is_row_first }, rows.clone(), channels).ok().map(|_| advice)
    })
}

fn read_as<'t>(
    mut notation: Notation,
    rows: impl Iterator<Item = &'t str>,
    channels: &Channels,
) -> Parsed<'t, Tally> {
    let mut tally = Tally::default();
    let mut is_under_heading = false;
    for row in rows {
        if let Some(columns) = heading(row) {
            notation = Notation { columns: Some(columns), is_row_first: false, ..notation };
            is_under_heading = true;
            continue;
        }
        // A heading may have a second row, with units or a rule.
        if std::mem::take(&mut is_under_heading) && !row.contains(char::is_numeric) {
            continue;
        }
        let limit = row.split_once("<=").or_else(|| row.split_once('≤'));
        let (channel, count) = channel_as(notation, limit.map_or(row, |(pair, _)| pair), channels)?;
        match (count, limit) {
            (None, Some((_, most))) => tally.mark(channel, bridges(most.trim())?),
            (Some(count), Some(_)) => return Err(Fault::expected(count, "a count or a limit, not both")),
            (Some("x" | "X" | "×"), None) => tally.mark(channel, 0),
            (Some(count), None) => tally.play(channel, bridges(count)?),
            (None, None) if is_named(row) => tally.play(channel, if row.contains('=') { 2 } else { 1 }),
            (None, None) => return Err(Fault::expected(row, FIVE_NUMBERS)),
        }
    }
    Ok(tally)
}

const FIVE_NUMBERS: &str = "five numbers, x1 y1 x2 y2 count";

/// The columns that a row such as `row1,col1,row2,col2,count` names.
fn heading(row: &str) -> Option<Columns> {
    let of_sheet = [',', ';', '\t']
        .into_iter()
        .filter(|&sign| row.contains(sign))
        .find_map(|sign| Some(Columns { separator: Some(sign), ..columns(cells(row, sign))? }));
    let names = words(row).filter(|word| word.contains(char::is_alphabetic));
    of_sheet.or_else(|| columns(names)).filter(|_| !row.contains('{'))
}

fn columns<'t>(names: impl Iterator<Item = &'t str>) -> Option<Columns> {
    let names: Vec<_> = names.take(16).map(str::to_lowercase).collect();
    let find = |known: &[&str]| {
        let is_known = |&at: &usize| {
            let letters = names[at].replace(|sign: char| !sign.is_alphabetic(), "");
            ["", "from", "to", "start", "end"]
                .iter()
                .any(|end| letters.strip_prefix(end).is_some_and(|name| known.contains(&name)))
        };
        let mut found: Vec<_> = (0..names.len()).filter(is_known).collect();
        // In the order of their names, each x goes with its own y.
        found.sort_by_key(|&at| &names[at]);
        found
    };
    let [x1, x2] = find(&["x", "c", "col", "column"])[..] else { return None };
    let [y1, y2] = find(&["y", "r", "row"])[..] else { return None };
    let others = (0..names.len()).filter(|at| !names[*at].is_empty() && ![x1, y1, x2, y2].contains(at));
    let count = match others.collect::<Vec<_>>()[..] {
        [] => names.len(),
        [only] => only,
        _ => find(&["count", "bridges"]).pop()?,
    };
    Some(Columns { order: [x1, y1, x2, y2, count], names: names.len(), separator: None })
}

/// The numbers of a move in our order, without the brackets and arrows between them.
fn numbers(row: &str, heading: Option<Columns>) -> Option<Vec<&str>> {
    if let Some(Columns { order, names, separator: Some(sign) }) = heading {
        let cells: Vec<_> = cells(row, sign).collect();
        if cells.len() == names {
            let [x1, y1, x2, y2, count] = order.map(|at| cells.get(at).copied().unwrap_or_default());
            return Some([x1, y1, x2, y2].into_iter().chain((!count.is_empty()).then_some(count)).collect());
        }
    }
    let words =
        row.split(['(', ')', '{', ':', '>', '→']).flat_map(words).map(|word| word.trim_end_matches('-'));
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).take(40).collect();
    let mut named = heading;
    if row.contains('{') {
        let pairs: Vec<_> = words.windows(2).filter(|pair| pair[1].starts_with(char::is_numeric)).collect();
        named = Some(columns(pairs.iter().map(|pair| pair[0]))?);
        words = pairs.iter().map(|pair| pair[1]).collect();
    }
    match named {
        Some(Columns { order, names, .. }) if names == words.len() => {
            Some(order.iter().filter_map(|&at| words.get(at).copied()).collect())
        }
        Some(Columns { order, .. }) if order != [0, 1, 2, 3, 4] => None,
        _ => Some(words),
    }
}

/// The moves on a line, which may be numbered. `;` parts two, unless it parts the words of one.
pub(super) fn on_line(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_label = |(label, rest): &(&str, &str)| {
        // NumPy ends every number with a point.
        label.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u32>().is_ok())
            && !rest.contains(". ")
    };
    let line = line.split_once(' ').filter(is_label).map_or(line, |(_, rest)| rest);
    let is_one = names(line).filter(|&word| word != "<").count() <= if is_named(line) { 3 } else { 5 }
        || line.split(';').map(|part| names(part).count()).find(|&count| count > 0) == Some(1);
    line.split(move |symbol| symbol == ';' && !is_one)
        .map(str::trim)
        .filter(|row| words(row).next().is_some())
}

pub(super) fn bridges(count: &str) -> Parsed<'_, u8> {
    whole_number(count).ok_or_else(|| Fault::expected(count, "the number of bridges, `x` or `<=1`"))
}

/// The channel that a row starts with, and the word after it.
pub(super) fn channel<'t>(row: &'t str, channels: &Channels) -> Parsed<'t, (Channel, Option<&'t str>)> {
    channel_as(Notation::default(), row, channels)
}

fn channel_as<'t>(
    notation: Notation,
    row: &'t str,
    channels: &Channels,
) -> Parsed<'t, (Channel, Option<&'t str>)> {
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
        let words = numbers(row, notation.columns).unwrap_or_default();
        let ([x1, y1, x2, y2] | [x1, y1, x2, y2, _]) = words[..] else {
            return Err(Fault::expected(row, FIVE_NUMBERS));
        };
        let place = |word| match whole_number(word) {
            Some(small) => Ok(u32::from(small)),
            None => Ok(u32::try_from(number(word, "a column or row, from 0")?).unwrap_or(u32::MAX)),
        };
        let places = if notation.is_row_first { [y1, x1, y2, x2] } else { [x1, y1, x2, y2] };
        let [x1, y1, x2, y2] =
            places.map(|word| place(word).map(|place| place.wrapping_sub(notation.origin)));
        ([x1?, y1?, x2?, y2?].into(), words.get(4).copied())
    };
    check(channel, channels).map_err(|message| Fault::new(row, message))?;
    Ok((channel, count))
}

/// Whether a row is meant as a move, in our notation or another.
pub(super) fn is_move(row: &str) -> bool {
    let is_numbers = words(row).count() > 2 && words(row).all(|word| word.parse::<f64>().is_ok());
    let is_bracketed = row.contains(['(', '>', '{'])
        && numbers(row, None).is_some_and(|words| {
            matches!(words.len(), 4 | 5) && words.iter().all(|word| whole_number(word).is_some())
        });
    is_named(row)
        || advice(row).is_some()
        || heading(row).is_some()
        || is_bracketed
        || is_numbers && !row.contains("  ")
}

/// Whether a line holds nothing but the words of marks, as the rest of a wrapped list does.
pub(super) fn has_only_marks(line: &str) -> bool {
    let is_bound = |word: &str| matches!(word, "x" | "×" | "<" | "0" | "1" | "2" | "3" | "4");
    (line.contains(['<', 'x', '×']) || is_named(line))
        && names(line).all(|word| named_cell(word).is_some() || is_bound(word))
}

/// What to write in place of another notation. To guess at its axes could misread a position.
fn advice(row: &str) -> Option<String> {
    let mut cells = names(row).map(|word| {
        let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some(Cell::new(u32::from(letter & 31) - 1, word[1..].parse::<u32>().ok()?.checked_sub(1)?))
    });
    let from = cells.next()??;
    let to = cells.next()??;
    Some(format!(
        "islands are named by row and column, counted from 1; if the letters are columns, write {from}-{to}"
    ))
}

/// A word or a cell without the quotes and the `.0` that a sheet may add.
fn bare(word: &str) -> &str {
    let word = unquoted(word);
    word.strip_suffix(".0").unwrap_or(word)
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', '\t', '\n', ',', ';', '[', ']']).map(bare).filter(|word| !word.is_empty())
}

fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> {
    row.split(separator).map(|cell| bare(cell.trim_matches([' ', '(', ')', '[', ']'])))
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
