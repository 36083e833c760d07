//! A player's position, kept apart from its puzzle.

use std::collections::BTreeMap;

use super::cells::folded;
use super::drawn::Channels;
use super::fault::{Fault, Parsed, number};
use super::source::{MOST_BYTES, Source};
use super::split::is_comment;
use super::{Reader, guard};
use crate::{Bridge, Cell, Channel, Error, Hashi, Puzzle};

/// Reads the bridges that someone has played on `puzzle`, in reading order.
///
/// They are lines of `x1 y1 x2 y2 count` or `r1c1-r1c3 count`, where the counts for a pair add up,
/// or the same puzzle in a format that holds a position: a drawn or printed board, a Tatham save, a
/// pzprv3 file. Bridges that cross or overfill an island are the player's mistakes, and are read
/// like any others.
///
/// # Errors
/// If the text is neither, a bridge joins no two neighbours, the board is another puzzle's, or
/// `puzzle` is a staircase.
pub fn read_position(puzzle: &Puzzle, bytes: impl AsRef<[u8]>) -> Result<Vec<Bridge>, Error> {
    let hashi = puzzle.hashi().ok_or_else(|| Error::new("a staircase has no bridges to play"))?;
    let mut source = Source::new(bytes.as_ref());
    source.byte(usize::MAX);
    if let Some(error) = source.failure.take().or(source.overflowed.then(|| guard::too_large(MOST_BYTES))) {
        return Err(error);
    }
    let text = folded(source.ahead());
    let channels = Channels::of(hashi);
    let fault = match listed(&text, &channels) {
        Ok(bridges) => return Ok(bridges),
        Err(fault) => fault,
    };
    // A row of a separated grid looks like a listed bridge, so both readings are tried.
    let is_numbers = |line: &str| words(line).count() > 2 && words(line).all(|w| w.parse::<i64>().is_ok());
    let is_list =
        rows(&text).next().is_some_and(|line| is_named(line) || is_numbers(line) && !line.contains("  "));
    drawn(hashi, &text, &channels).map_err(|error| if is_list { fault.locate(&text) } else { error })
}

/// The lines, or the inner lists of `[[x1, y1, x2, y2, count], ...]`.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let ends: &[char] = if text.trim_start().starts_with('[') { &[']'] } else { &['\n'] };
    let rows = text.split(ends).map(str::trim).filter(|row| !is_comment(row));
    rows.map(|row| row.split(" #").next().unwrap_or(row)).filter(|row| words(row).next().is_some())
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', '\t', '\n', ',', ';', '[']).filter(|word| !word.is_empty())
}

fn listed<'t>(text: &'t str, channels: &Channels) -> Parsed<'t, Vec<Bridge>> {
    let mut counts: BTreeMap<Channel, u8> = BTreeMap::new();
    for row in rows(text) {
        let read = if is_named(row) { named_bridge } else { bridge };
        let Bridge { channel, count } = read(row, channels)?;
        let total = counts.entry(channel).or_default();
        *total = total.saturating_add(count);
    }
    let played = counts.into_iter().filter(|&(_, count)| count > 0);
    Ok(played.map(|(channel, count)| Bridge { channel, count }).collect())
}

/// `x1 y1 x2 y2 count`, on a channel of the board.
pub(super) fn bridge<'t>(row: &'t str, channels: &Channels) -> Parsed<'t, Bridge> {
    let [x1, y1, x2, y2, count] = words(row).take(6).collect::<Vec<_>>()[..] else {
        return Err(Fault::expected(row, "five numbers, x1 y1 x2 y2 count"));
    };
    let place = |word| Ok(u32::try_from(number(word, "a column or row, from 0")?).unwrap_or(u32::MAX));
    let (from, to) = (Cell::new(place(x1)?, place(y1)?), Cell::new(place(x2)?, place(y2)?));
    on_channel(row, [from, to], count, channels)
}

/// The words of a row that names its islands as explanations do.
fn names(row: &str) -> impl Iterator<Item = &str> {
    words(row).flat_map(|word| word.split(['-', '=', ':'])).filter(|word| !word.is_empty())
}

fn named_cell(word: &str) -> Option<Cell> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let place = |digits: &str| digits.parse::<u32>().ok()?.checked_sub(1);
    Some(Cell::new(place(column)?, place(row)?))
}

fn is_named(row: &str) -> bool {
    names(row).next().and_then(named_cell).is_some()
}

/// `r1c1-r1c3 count`. Without a count it is one bridge, or two as `r1c1=r1c3`.
fn named_bridge<'t>(row: &'t str, channels: &Channels) -> Parsed<'t, Bridge> {
    let (from, to, count) = match names(row).take(4).collect::<Vec<_>>()[..] {
        [from, to] => (from, to, if row.contains('=') { "2" } else { "1" }),
        [from, to, count] => (from, to, count),
        _ => return Err(Fault::expected(row, "one pair of islands on a line, as in r1c1-r1c3 2")),
    };
    let cell = |word| named_cell(word).ok_or_else(|| Fault::expected(word, "an island such as r1c3"));
    on_channel(row, [cell(from)?, cell(to)?], count, channels)
}

fn on_channel<'t>(
    row: &'t str,
    [from, to]: [Cell; 2],
    count: &'t str,
    channels: &Channels,
) -> Parsed<'t, Bridge> {
    let count = count.parse().map_err(|_| Fault::expected(count, "the number of bridges"))?;
    let bridge = Bridge::new(from, to, count);
    channels.check(bridge.channel).map_err(|message| Fault::new(row, message))?;
    Ok(bridge)
}

/// The position on a board that shows the same islands, perhaps drawn further apart.
fn drawn(hashi: &Hashi, text: &str, channels: &Channels) -> Result<Vec<Bridge>, Error> {
    let mut reader = Reader::new(text.as_bytes(), "").expecting_bridges();
    let entry = reader.next().unwrap_or_else(|| Err(Error::new("no position")))?;
    if reader.next().transpose()?.is_some() {
        return Err(Error::new("the text holds several boards; expected one position"));
    }
    let other = |difference: String| Error::new(format!("the board is not this puzzle: {difference}"));
    let board = entry.puzzle.hashi().ok_or_else(|| other("it is a staircase".into()))?;
    let (ours, theirs) = (hashi.islands(), board.islands());
    if ours.len() != theirs.len() {
        return Err(other(format!("it has {} islands, the puzzle {}", theirs.len(), ours.len())));
    }
    if let Some((our, their)) = ours.iter().zip(theirs).find(|(our, their)| our.clue != their.clue) {
        let (found, expected) = (their.symbol(), our.symbol());
        return Err(other(format!("it has {found} where the puzzle has {expected} at {}", our.cell)));
    }
    let ours = |cell| board.index_of(cell).map_or(cell, |index| ours[index].cell);
    let moved = |Bridge { channel, count }| {
        let bridge = Bridge::new(ours(channel.from), ours(channel.to), count);
        channels.check(bridge.channel).map(|()| bridge).map_err(other)
    };
    entry.played.into_iter().map(moved).collect()
}
