//! The text form of janko.at: `begin`, settings, `problem`, a grid, perhaps more sections, `end`.

use super::entry::Entry;
use super::fault::{Blame, Fault, Parsed, number, offset_in, shortened};
use super::format::{BlankLines, Format};
use super::grid::{self, Known};
use crate::data::puzzle::{Hashi, Variant};

const NAMES: [&str; 4] = ["hashi", "hashiwokakero", "hashikake", "bridges"];

pub(super) fn is_word(line: &str, word: &str) -> bool {
    line.trim().eq_ignore_ascii_case(word)
}

pub(super) fn read(text: &str) -> Parsed<'_, Entry> {
    let mut lines = text.lines();
    let mut rows = None;
    let mut columns = None;
    let mut variant = Variant::default();
    let mut depth = text;
    let mut note = None;
    let problem = loop {
        let line = lines.next().ok_or_else(|| Fault::after(text, "expected `problem` above the grid"))?;
        let (key, value) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let value = value.trim();
        let amount = || number(if value.is_empty() { &key[key.len()..] } else { value }, "a number");
        match key.to_ascii_lowercase().as_str() {
            "problem" => break line,
            "size" => (rows, columns) = (Some(amount()?), Some(amount()?)),
            "rows" => rows = Some(amount()?),
            "cols" => columns = Some(amount()?),
            "depth" => (depth, variant.max_bridges) = (value, amount()?.try_into().unwrap_or(u8::MAX)),
            "puzzle" if !NAMES.iter().any(|name| is_word(value, name)) => {
                return Err(Fault::other_kind("file holds", value, "hashi").moved(line));
            }
            "variant" if !is_word(value, "standard") => {
                note = Some(format!("read `{}` by the standard rules", shortened(line)))
            }
            _ if !line.contains(char::is_alphabetic) && line.contains(char::is_numeric) => {
                return Err(Fault::new(line, "expected `problem` above the grid"));
            }
            _ => {}
        }
    };
    Hashi::check_size(columns.unwrap_or(1), rows.unwrap_or(1)).blame(problem)?;
    let is_heading = |line: &&str| ["solution", "moves", "end"].iter().any(|word| is_word(line, word));
    let end = lines.find(is_heading).map_or(text.len(), |line| offset_in(text, line));
    let body = &text[offset_in(text, problem) + problem.len()..end];

    let known =
        Known { format: Some(Format::Separated), blank_lines: Some(BlankLines::Skip), ..Known::default() };
    let entry = grid::read(body, known)?;
    let [width, height] = entry.puzzle.hashi().map_or([0; 2], |hashi| [hashi.width(), hashi.height()]);
    for (promised, found, what) in [(rows, height, "rows"), (columns, width, "columns")] {
        if let Some(promised) = promised.filter(|&promised| promised != u64::from(found)) {
            return Err(Fault::new(
                problem,
                format!("the header promises {promised} {what}, but {found} follow"),
            ));
        }
    }
    entry.noting(note).under(variant).blame(depth)
}
