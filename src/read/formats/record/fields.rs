//! One record. Its keys are read as people write them: in any letter case, with or without `_`.

use super::rows;
use super::value::{LISTS, Value, is_key};
use crate::data::puzzle::{Bridge, Mark, Position};
use crate::read::formats::cells::Symbol;
use crate::read::formats::entry::Entry;
use crate::read::formats::fault::{Blame, Fault, Parsed};
use crate::read::formats::grid::header::numbers;
use crate::read::formats::islands::{IslandList, holds};
use crate::read::formats::kind::Kind;
use crate::read::formats::line::LineKind;
use crate::read::formats::{flat, stairs, tally};

const SIZE: [&str; 2] = ["size", "grid_size"];

/// The maps that give a record its keys, the one that counts most first.
#[derive(Clone, Default)]
pub(super) struct Fields<'t>(Vec<&'t Value<'t>>);

impl<'t> Fields<'t> {
    /// The keys of `map`, of the maps that it merges, and of the `puzzle` in it, as a trace has one.
    pub fn of(map: &'t Value<'t>) -> Self {
        let mut maps = vec![map];
        let mut next = 0;
        while let Some(map) = maps.get(next) {
            for (key, value) in map.pairs() {
                match (key, value) {
                    ("<<", Value::List(merged)) => maps.extend(merged),
                    ("<<" | "puzzle", Value::Map(_)) => maps.push(value),
                    _ => {}
                }
            }
            next += 1;
        }
        Self(maps)
    }

    pub fn within(&self, outer: &Self) -> Self {
        Self([&self.0[..], &outer.0].concat())
    }

    /// The key that spells `name`, and its value unless that is null.
    pub fn get(&self, name: &str) -> Parsed<'t, Option<(&'t str, &'t Value<'t>)>> {
        for map in &self.0 {
            let mut pairs = map.pairs().filter(|(key, value)| match value {
                Value::Null => is_key(key.split(':').next().unwrap_or(key), name),
                _ => is_key(key, name),
            });
            let (key, why) = match (pairs.next(), pairs.next()) {
                (None, _) => continue,
                (_, Some((key, _))) => {
                    (key, format!("`{name}` is given twice; expected one puzzle to a record"))
                }
                (Some((key, _)), _) if key.contains(':') => {
                    (key, format!("expected a space after the colon in `{key}`"))
                }
                (pair, _) => return Ok(pair.filter(|(_, value)| !matches!(value, Value::Null))),
            };
            return Err(Fault::new(key, why));
        }
        Ok(None)
    }

    /// What `read` makes of the value of `name`.
    pub fn word<T>(
        &self,
        name: &str,
        expected: &str,
        read: fn(&'t str) -> Option<T>,
    ) -> Parsed<'t, Option<T>> {
        let Some((key, value)) = self.get(name)? else { return Ok(None) };
        let found = value.text().unwrap_or("a list");
        let wrong = || Fault::new(key, format!("`{name}` is {found}; expected {expected}"));
        value.text().and_then(read).map(Some).ok_or_else(wrong)
    }

    /// A list of lists under one of the names that other programs give a grid or its islands.
    fn list(&self, names: &[&str]) -> Option<(&'t str, &'t [Value<'t>])> {
        let is_row = |row: &Value| matches!(row, Value::List(_) | Value::Text(_)) || rows::is_island(row);
        let lists = names.iter().filter_map(|name| self.get(name).ok()?);
        lists
            .filter_map(|(key, value)| Some((key, value.list()?)))
            .find(|(_, rows)| rows.first().is_some_and(is_row))
    }

    /// The keys that the reader does not know, with their values as JSON text. A trace's are not the puzzle's.
    pub fn extra(&self) -> Vec<(String, String)> {
        let Some(is_unknown) = self.0.iter().find_map(|map| map.unknown_keys()) else { return Vec::new() };
        let is_trace =
            |map: &Value| ["puzzle", "verdict"].iter().all(|name| map.pairs().any(|(key, _)| key == *name));
        // The map that counts most comes last, so that its value stands.
        let pairs = self.0.iter().rev().filter(|map| !is_trace(map)).flat_map(|map| map.pairs());
        let as_text = |value: &Value| match value {
            Value::Bare(word) => word.to_string(),
            _ => value.to_json().to_string(),
        };
        pairs
            .filter(|(key, _)| is_unknown(key))
            .map(|(key, value)| (key.to_owned(), as_text(value)))
            .collect()
    }

    pub fn has_puzzle(&self) -> bool {
        ["grid", "stairs"].iter().any(|name| !matches!(self.get(name), Ok(None)))
            || self.list(&LISTS).is_some()
    }

    pub fn entry(&self, start: &'t str) -> Parsed<'t, Entry> {
        match (self.get("grid")?, self.get("stairs")?) {
            (Some((key, list @ Value::List(rows))), None) => {
                self.flat(list, key).unwrap_or_else(|| rows::grid(rows, key))
            }
            (Some((key, word @ Value::Text(text))), None) => {
                self.flat(word, key).unwrap_or_else(|| string(text, key))
            }
            (Some((key, _)), None) => Err(Fault::new(key, r#"expected rows, such as ["2.2", "...", "2.2"]"#)),
            (None, Some((key, Value::List(steps)))) => {
                let words = steps.iter().map(|step| step.text().unwrap_or_default());
                stairs::of(words.map(Ok), key).map_err(|fault| fault.moved(key))
            }
            (None, Some((key, steps))) => stairs::read(steps.spot()).map_err(|fault| fault.moved(key)),
            (Some(_), Some((key, _))) => {
                Err(Fault::new(key, "the record has both `grid` and `stairs`; expected one"))
            }
            (None, None) => match self.list(&LISTS) {
                Some((key, list)) if is_key(key, "islands") || rows::is_island(&list[0]) => {
                    self.islands(list)
                }
                Some((key, rows)) => self.either(rows, key),
                None => Err(Fault::new(start, "the record has no puzzle; expected `grid` or `stairs`")),
            },
        }
    }

    /// The board in a string or a list that has just as many cells as the stated size.
    pub fn flat(&self, cells: &'t Value<'t>, start: &'t str) -> Option<Parsed<'t, Entry>> {
        let is_cell = |cell: &Value| cell.children().is_empty() && Symbol::of_word(cell.spot()).is_some();
        let count = match cells {
            Value::Text(text) if !text.contains(['/', ':', '\n']) => text.chars().count(),
            Value::List(cells) if cells.first().is_some_and(is_cell) => cells.len(),
            _ => return None,
        };
        let [width, _] = self
            .size()
            .filter(|[width, height]| *width > 1 && width.checked_mul(*height) == Some(count as u64))?;
        match rows::grid(std::slice::from_ref(cells), start) {
            Ok(entry) => flat::row(&entry)
                .filter(|row| row.width() as usize == count)
                .map(|row| flat::wrapped(row, width, start)),
            Err(fault) => Some(Err(fault)),
        }
    }

    /// A list that no key says is a grid. It holds islands if it has three columns and not the stated size.
    pub fn either(&self, list: &'t [Value<'t>], start: &'t str) -> Parsed<'t, Entry> {
        let is_listed = list.iter().all(|row| rows::triple(row).is_ok_and(|[.., clue]| clue != "0"))
            && self.size().is_some_and(|size| !size.contains(&3) || !size.contains(&(list.len() as u64)));
        if is_listed { self.islands(list) } else { rows::either(list, start, None) }
    }

    pub fn islands(&self, list: &'t [Value<'t>]) -> Parsed<'t, Entry> {
        let first = &list[0];
        let triples: Vec<_> = list.iter().map(rows::triple).collect::<Parsed<_>>()?;
        // Pencilbox counts from 1.
        let origin = first.pairs().map(|(key, _)| key).eq(["r", "c", "n"]).then_some(1);
        let is_named = rows::names_axes(first);
        // A size may have its height first, unless it names its sides and the islands do not.
        let is_turned = |[a, b]: [u64; 2]| {
            (is_named || self.sides().is_none()) && !holds([a, b], &triples) && holds([b, a], &triples)
        };
        let size = self.size().map(|[a, b]| if is_turned([a, b]) { [b, a] } else { [a, b] });
        IslandList { triples, size, origin, is_named }.board(first.spot())
    }

    fn first_of(&self, names: &[&str]) -> Option<&'t Value<'t>> {
        names.iter().find_map(|name| Some(self.get(name).ok()??.1))
    }

    /// The width and the height, each under a key.
    fn sides(&self) -> Option<[u64; 2]> {
        let side = |names: &[&str]| self.first_of(names)?.text()?.parse().ok();
        let sides = || Some([side(&["width", "cols", "columns", "col"])?, side(&["height", "rows", "row"])?]);
        sides()
            .or_else(|| Self::of(self.first_of(&SIZE).filter(|size| matches!(size, Value::Map(_)))?).sides())
    }

    /// The width and the height, under their keys or together as `9x7`, `[9, 7]` or `7`.
    fn size(&self) -> Option<[u64; 2]> {
        self.sides().or_else(|| {
            let sides = match self.first_of(&SIZE)? {
                Value::List(sides) => sides.iter().map(|side| side.text()?.parse().ok()).collect(),
                word => numbers(word.text()?),
            };
            match *sides? {
                [side] => Some([side, side]),
                [width, height] => Some([width, height]),
                _ => None,
            }
        })
    }

    /// `entry` under the record's rules, and in its position.
    pub fn complete(&self, mut entry: Entry, start: &'t str) -> Parsed<'t, Entry> {
        let Some(hashi) = entry.puzzle.hashi() else { return Ok(entry) };
        let truth = |word: &str| match word.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        };
        let count = |word: &str| word.parse().ok().filter(|count| (1..=4).contains(count));
        let mut rules = hashi.variant();
        rules.max_bridges = self.word("max_bridges", "1 to 4", count)?.unwrap_or(rules.max_bridges);
        rules.loops = self.word("loops", "true or false", truth)?.unwrap_or(rules.loops);
        rules.connected = self.word("connected", "true or false", truth)?.unwrap_or(rules.connected);
        let position = Position::new(self.moves::<Bridge>("played")?, self.moves::<Mark>("marks")?);
        if !position.is_empty() {
            let position = tally::checked(position, hashi).map_err(|why| Fault::new(start, why))?;
            entry = entry.at(position);
        }
        entry.under(rules).blame(start)
    }

    fn moves<T: From<(u32, u32, u32, u32, u8)>>(&self, name: &str) -> Parsed<'t, Vec<T>> {
        let Some((key, rows)) = self.list(&[name]).filter(|(_, rows)| rows[0].list().is_some()) else {
            return Ok(Vec::new());
        };
        let read = |row: &Value| {
            let numbers: Option<Vec<u32>> =
                row.list()?.iter().map(|word| word.text()?.parse().ok()).collect();
            let [x1, y1, x2, y2, count] = numbers?[..] else { return None };
            Some((x1, y1, x2, y2, count.try_into().ok()?).into())
        };
        let moves: Option<_> = rows.iter().map(read).collect();
        moves.ok_or(Fault::new(key, "expected rows of [x1, y1, x2, y2, count]"))
    }
}

/// A puzzle in one string: rows on lines or joined by `/`, a game ID or a link. Faults are put at `spot`.
pub(super) fn string<'t>(text: &str, spot: &'t str) -> Parsed<'t, Entry> {
    match LineKind::of(text) {
        LineKind::Start(kind) if kind.is_one_line() && !text.trim().contains('\n') => kind.read(text),
        _ => Kind::Grid.read(text),
    }
    .blame(spot)
}
