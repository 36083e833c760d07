//! A list of islands: `# W:H (xy)`, then lines of `x,y,clue`, counted from 0.

use std::collections::HashSet;

use super::Entry;
use super::cells::{Islands, Symbol, no_cell, unquoted};
use super::fault::{Blame, Fault, Parsed, number};
use super::split::is_comment;
use crate::Hashi;

/// The width and height in a header line.
pub(super) fn header(line: &str) -> Option<(&str, &str)> {
    let (size, rest) = unquoted(line.trim()).strip_prefix('#')?.split_once('(')?;
    let (width, height) = size.split_once(':')?;
    rest.get(..3)?.eq_ignore_ascii_case("xy)").then_some((width.trim(), height.trim()))
}

pub(super) fn read(text: &str) -> Parsed<'_, Entry> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or(text);
    let (width, height) =
        header(first).ok_or_else(|| Fault::expected(first, "a header such as `# 9:7 (xy)`"))?;
    let (width, height) = (number(width, "the width")?, number(height, "the height")?);
    Hashi::check_size(width, height).blame(first)?;

    let (mut islands, mut taken) = (Islands::default(), HashSet::new());
    for line in lines.filter(|line| !is_comment(line)) {
        let words = line.split([',', ';', '\t', ' ']).filter(|word| !word.is_empty()).map(unquoted);
        let (x, y, clue) = match words.take(4).collect::<Vec<_>>()[..] {
            [] => continue,
            [x, y, clue] => (x, y, clue),
            _ => return Err(Fault::expected(line, "x,y,clue")),
        };
        let within = |word, size: u64, axis| match number(word, axis)? {
            place if place < size => Ok(place),
            _ => Err(Fault::expected(word, &format!("{axis} from 0 to {}", size.saturating_sub(1)))),
        };
        let (x, y) = (within(x, width, "x")?, within(y, height, "y")?);
        if !taken.insert(y * width + x) {
            return Err(Fault::new(line, format!("{x},{y} is listed twice")));
        }
        match Symbol::of_word(clue) {
            Some(Symbol::Island(clue)) => islands.add(x, y, clue).blame(line)?,
            Some(Symbol::Water) => {}
            _ => return Err(Fault::new(clue, no_cell(clue))),
        }
    }
    Ok(Entry::new(islands.board(width, height).blame(first)?))
}
