//! Lists of islands, each with its column, row and clue.

use std::collections::HashSet;

use super::cells::{Islands, Symbol, no_cell, unquoted};
use super::comments::{is_comment, uncommented};
use super::entry::Entry;
use super::fault::{Fault, Parsed, number};

/// The width and the height in `# W:H (kind)`.
pub(super) fn header<'t>(line: &'t str, kind: &str) -> Option<(&'t str, &'t str)> {
    let (size, rest) = unquoted(line.trim()).strip_prefix('#')?.split_once('(')?;
    let (width, height) = size.split_once(':')?;
    rest.split_once(')')?.0.eq_ignore_ascii_case(kind).then_some((width.trim(), height.trim()))
}

/// Which of `names` are an island's column, row and clue.
pub(super) fn order<'t>(names: impl Iterator<Item = &'t str> + Clone) -> Option<[usize; 3]> {
    let is_one_of = |known: &str, name: &str| known.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let find = |known| names.clone().position(|name| is_one_of(known, name));
    let (x, y) = (find("x col column c")?, find("y row r")?);
    let others = names.clone().enumerate().filter(|&(at, name)| at != x && at != y && !is_one_of("id", name));
    let sole = others.clone().next().filter(|_| others.count() == 1).map(|(at, _)| at);
    Some([x, y, find("clue value val number num n degree").or(find("bridges count weight")).or(sole)?])
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    uncommented(line).split([',', ';', '\t', ' ']).filter(|word| !word.is_empty()).map(unquoted)
}

/// Lines of `x,y,clue`, perhaps under `# W:H (xy)`, the columns' names, or the size and the islands' number.
pub(super) fn read(text: &str, allows_water: bool) -> Parsed<'_, Entry> {
    let first = text.trim_start().lines().next().unwrap_or(text);
    let lines = text.lines().map(str::trim).filter(|line| !is_comment(line) && words(line).count() > 0);
    let top = lines.clone().next().unwrap_or(first);
    let named = order(words(top));
    let (columns, order) = named.map_or((3, [0, 1, 2]), |order| (words(top).count(), order));
    let short = lines.clone().take(3).take_while(|line| words(line).count() < 3).count();
    let heading: Vec<_> = lines.clone().take(short.max(1)).flat_map(words).take(4).collect();
    let is_count = |word: &str| word.parse() == Ok(lines.clone().count() - short.max(1));
    let is_past = |side: &str, axis| {
        let place = |line| words(line).nth(axis).and_then(|word| word.parse::<u64>().ok());
        lines.clone().skip(1).all(|line| place(line) < side.parse().ok())
    };
    let (size, skipped) = match (header(first, "xy"), &heading[..]) {
        (size @ Some(_), _) => (size, named.is_some().into()),
        _ if named.is_some() => (None, 1),
        (_, &[count]) if is_count(count) => (None, 1),
        (_, &[side]) => (Some((side, side)), 1),
        (_, &[width, height]) => (Some((width, height)), short),
        (_, &[width, height, count])
            if is_count(count) && (short > 0 || is_past(width, 0) && is_past(height, 1)) =>
        {
            (Some((width, height)), short.max(1))
        }
        _ => (None, 0),
    };
    let triples =
        lines.skip(skipped).map(move |line| match words(line).take(columns + 1).collect::<Vec<_>>() {
            words if words.len() == columns => Ok(order.map(|at| words[at])),
            _ => Err(Fault::expected(line, "x,y,clue")),
        });
    board(triples, size, allows_water, first)
}

/// The board of `size`, or else the least that holds the islands.
pub(super) fn board<'t>(
    triples: impl Iterator<Item = Parsed<'t, [&'t str; 3]>> + Clone,
    size: Option<(&'t str, &'t str)>,
    allows_water: bool,
    start: &'t str,
) -> Parsed<'t, Entry> {
    let (mut least, mut most) = (u64::MAX, [0, 0]);
    for triple in triples.clone() {
        let (x, y) = triple.and_then(|[x, y, _]| Ok((number(x, "x")?, number(y, "y")?)))?;
        (least, most) = (least.min(x).min(y), [x.max(most[0]), y.max(most[1])]);
    }
    let [width, height] = match size {
        Some((width, height)) => [number(width, "the width")?, number(height, "the height")?],
        None => most.map(|place| place.saturating_add(1)),
    };
    let origin = u64::from(least > 0 && (most[0] == width || most[1] == height));
    let (mut islands, mut taken) = (Islands::on(width, height, start)?, HashSet::new());
    for triple in triples {
        let [column, row, clue] = triple?;
        let within = |word, size: u64, axis| match number(word, axis)? - origin {
            place if place < size => Ok(place),
            _ => Err(Fault::expected(word, &format!("{axis} from 0 to {}", size.saturating_sub(1)))),
        };
        let (x, y) = (within(column, width, "x")?, within(row, height, "y")?);
        if !taken.insert(y * width + x) {
            return Err(Fault::new(column, format!("{column},{row} is listed twice")));
        }
        match Symbol::of_word(clue) {
            Some(Symbol::Island(count)) => islands.add(x, y, count),
            Some(Symbol::Water) if allows_water => {}
            _ => return Err(Fault::new(clue, no_cell(clue))),
        }
    }
    let note = (origin > 0).then_some("read the coordinates as counted from 1");
    Ok(Entry::new(islands.board(start)?).noting(note))
}
