//! The puzzles in a value of JSON, YAML, XML or code: a record, a bare grid or string, or a list or
//! map of these.

mod code;
mod fields;
mod rows;
mod strings;
mod value;
mod xml;

use fields::Fields;
use value::Value;

use super::brackets::tokens;
use super::cells::Symbol;
use super::entry::Entry;
use super::fault::{Fault, Parsed, json_fault, offset_in, place_after, shortened};
use super::kind::EXPECTED;
use super::line::LineKind;
use super::pzprv3::is_hashi;
use super::task;
use crate::data::encoding::{STRAY, WRONG_ENCODING};
use crate::data::error::Error;
use crate::data::puzzle::Puzzle;

/// A puzzle, and the line that it starts on, from 0. An error's place is counted from that line.
pub(super) type Found = (usize, Result<Entry, Error>);

/// The puzzles of a text that its parser takes.
pub(super) struct Document {
    pub found: Vec<Found>,
    /// It has the keys or the shape of a puzzle, be that a good one or not.
    pub is_meant: bool,
    /// It has a list or a map inside, and so is no mere title.
    pub is_nested: bool,
}

impl From<Error> for Document {
    fn from(error: Error) -> Self {
        Self { found: vec![(0, Err(error))], is_meant: true, is_nested: true }
    }
}

pub(super) fn json(text: &str) -> Result<Document, Error> {
    let value = Value::of_json(text).map_err(|error| {
        let id = text.split_once("\"id\"").and_then(|(_, rest)| rest.trim_start().strip_prefix(':'));
        let id = id.and_then(|id| serde_json::Deserializer::from_str(id).into_iter().next()?.ok());
        json_fault(text, &error, "").locate(text).of_puzzle(id)
    })?;
    Ok(Walk::default().over(&value, text, &Fields::default()))
}

pub(super) fn yaml(text: &str) -> Result<Document, Error> {
    let read = |text: &str| Ok(Walk::default().over(&Value::of_yaml(text)?, text, &Fields::default()));
    match read(text) {
        Ok(document) if document.found.iter().any(|(_, read)| read.is_ok()) => Ok(document),
        // Web pages indent with non-breaking spaces.
        _ if text.contains('\u{a0}') => read(&text.replace('\u{a0}', " ")),
        other => other,
    }
}

/// What is nearly JSON: with Python's `NaN`, or with the quotes, commas and comments that YAML takes.
pub(super) fn nearly_json(text: &str) -> Option<Document> {
    let mut plain = String::new();
    let mut copied = 0;
    for word in text.lines().flat_map(tokens) {
        let stand_in = match word {
            "NaN" => "null",
            "Infinity" | "-Infinity" => "\"Infinity\"",
            _ => continue,
        };
        plain.extend([&text[copied..offset_in(text, word)], stand_in]);
        copied = offset_in(text, word) + word.len();
    }
    plain.push_str(&text[copied..]);
    let document = json(&plain).or_else(|_| yaml(text.trim().trim_end_matches(','))).ok()?;
    let is_good = document.found.iter().all(|(_, read)| read.is_ok());
    (is_good || text.contains(':') && document.is_meant).then_some(document)
}

pub(super) fn xml(text: &str) -> Result<Document, Error> {
    let options = roxmltree::ParsingOptions { nodes_limit: 3_000_000, allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text.trim_start(), options).map_err(|error| {
        Error::new(format!("bad XML: {error}")).at(error.pos().row as usize, error.pos().col as usize)
    })?;
    let root = document.root_element();
    let is_pencilbox =
        root.has_tag_name("puzzle") && root.children().any(|child| child.has_tag_name("property"));
    if let Some(kind) = root.attribute("type").filter(|kind| is_pencilbox && !is_hashi(kind)) {
        return Ok(Fault::other_kind("file holds", kind, "hashi").locate(text).into());
    }
    let read = Walk::default().over(&xml::value(root, 0), text, &Fields::default());
    // A picture's numbers have an x and a y too.
    if read.is_meant && !root.has_tag_name("svg") {
        return Ok(read);
    }
    let name = root.tag_name().name().to_uppercase();
    let name = if matches!(&*name, "SVG" | "HTML") { &name } else { "XML" };
    Ok(Fault::new(text, format!("no puzzle in this {name}; {EXPECTED}")).locate(text).into())
}

/// The grids in code; or if it is `facts`, the one board whose islands they are.
pub(super) fn code(text: &str, facts: bool) -> Document {
    let value = match code::value(text).unwrap_or(Value::Null) {
        list if facts && code::is_grid(list.children()) => {
            Value::Map(vec![Value::Bare("islands".into()), list])
        }
        value => value,
    };
    let before_list = text.lines().flat_map(tokens).take_while(|&token| token != "[");
    let side = before_list.filter_map(|token| token.parse().ok()).last().filter(|_| text.contains('['));
    let walk = Walk { in_code: true, side, ..Walk::default() };
    Document { is_meant: true, ..walk.over(&value, text, &Fields::default()) }
}

/// Whether a line of code holds nothing but rows, so that those on the next lines may go with them.
pub(super) fn is_rows(line: &str) -> bool {
    let is_row = |row: &Value| {
        code::is_row(row) && row.children().iter().all(|cell| is_cell(cell) || cell.spot().len() < 3)
    };
    code::value(line)
        .is_some_and(|rows| rows.children().iter().all(|row| row.list().is_some() && is_row(row)))
        && line.contains(['[', '(', '{'])
}

/// Whether a JSON list whose first item is `first` holds puzzles, and not the rows or islands of one.
pub(super) fn starts_batch(first: &str) -> bool {
    Value::of_json(first).is_ok_and(|first| is_whole(&first))
}

fn is_cell(value: &Value) -> bool {
    match value {
        Value::Text(word) => word.chars().count() < 3 || word.ends_with(".0") || word == "None",
        _ => value.children().is_empty(),
    }
}

/// Whether an item of a list is a whole puzzle.
fn is_whole(item: &Value) -> bool {
    match item {
        Value::Map(_) => !rows::is_island(item) || Fields::of(item).has_puzzle(),
        Value::List(rows) => !rows.iter().all(is_cell),
        _ => item.spot().contains([':', '/', '\n']) || task::find(item.spot()).is_some(),
    }
}

/// What a puzzle may be under a key that does not announce one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sought {
    Strings,
    Cells,
}

/// Collects the puzzles of a value. In code, whatever is none is passed over.
#[derive(Default)]
struct Walk<'t> {
    in_code: bool,
    /// The last number before the first list of the code.
    side: Option<u64>,
    /// The value is itself the JSON in a string, whose own strings are not searched.
    in_string: bool,
    has_puzzle_under_other_key: bool,
    /// How many numbers the puzzles have taken in.
    numbers: usize,
    read: Vec<(&'t str, Option<String>, Parsed<'t, Entry>)>,
}

impl<'t> Walk<'t> {
    fn over(mut self, value: &'t Value<'t>, text: &'t str, outer: &Fields<'t>) -> Document {
        self.visit(value, text.trim_start(), outer, None);
        if let Some((_, _, Ok(entry))) = self.read.first_mut()
            && self.in_code
            && text.lines().flat_map(tokens).filter(|word| code::is_number(word)).count() > self.numbers
        {
            entry.notes.push("read the lists in this code, and passed over its other numbers".to_owned());
        }
        let mut place = (0, 1);
        let mut seen = 0;
        let found = self.read.into_iter().map(|(start, id, read)| {
            let between = text.get(seen..offset_in(text, start)).unwrap_or_default();
            (place, seen) = (place_after(between, place), seen + between.len());
            // On a long line, only the record itself is shown.
            let (from, first_column) = match place.1 {
                ..200 => (text[..seen].rfind('\n').map_or(0, |at| at + 1), 1),
                column => (seen, column),
            };
            let read = match read {
                Ok(entry) => Ok(Entry { puzzle: Puzzle { id, ..entry.puzzle }, ..entry }),
                Err(fault) => Err(fault.locate(&text[from..]).within(1, first_column).of_puzzle(id)),
            };
            (place.0, read)
        });
        let found: Vec<_> = found.collect();
        let is_row = |item: &Value| {
            item.list().is_some()
                || item.children().is_empty() && !matches!(LineKind::of(item.spot()), LineKind::Prose)
        };
        let is_meant = matches!(found[..], [(_, Ok(_)), ..])
            && value.text().is_none_or(|text| text.contains([':', '/']))
            || self.has_puzzle_under_other_key
            || holds_puzzle(value)
            || value.list().is_some_and(|items| items.iter().any(is_row));
        let is_nested = value.children().iter().any(|child| !child.children().is_empty());
        Document { found, is_meant, is_nested }
    }

    /// `outer` holds the keys around `value`, and `name` is the one that it stands under.
    fn visit(&mut self, value: &'t Value<'t>, start: &'t str, outer: &Fields<'t>, name: Option<&'t str>) {
        let mut id = name.filter(|name| !name.starts_with('<')).map(str::to_owned);
        let mut fields = outer.clone();
        let read = match value {
            Value::Map(_) => {
                let own = Fields::of(value);
                fields = own.within(outer);
                if !own.has_puzzle() && (self.in_code || holds_puzzle(value)) {
                    return self.visit_map(value, &fields);
                }
                // Beside a puzzle in a string, a matrix is more likely its moves.
                let mut search = |sought| self.search(sought, value, start, outer);
                if !own.has_puzzle() && (search(Sought::Strings) || search(Sought::Cells)) {
                    return;
                }
                own.word("id", "a name", Some).and_then(|own_id| {
                    id = own_id.map(str::to_owned).or(id.take());
                    Ok(Entry { extra: own.extra(), ..fields.entry(start)? })
                })
            }
            Value::List(items)
                if items.first().is_some_and(|first| rows::is_island(first) && !is_whole(first)) =>
            {
                id = outer.word("id", "a name", Some).unwrap_or(None).map(str::to_owned);
                fields.islands(items)
            }
            Value::List(rows) if self.in_code && code::is_grid(rows) => rows::either(rows, start, self.side),
            Value::List(items) if self.in_code || items.first().is_none_or(is_whole) => {
                return items.iter().for_each(|item| self.visit(item, item.spot(), outer, None));
            }
            _ if self.in_code => return,
            Value::List(rows) => rows::either(rows, start, None),
            Value::Text(text) => fields::string(text, start),
            _ => Err(Fault::new(start, "expected a record with `grid` or `stairs`")),
        };
        self.numbers += if self.in_code { code::numbers(value) } else { 0 };
        let read = match &id {
            Some(id) if id.contains(STRAY) => Err(Fault::new(start, WRONG_ENCODING)),
            _ => read.and_then(|entry| fields.complete(entry, start)),
        };
        self.read.push((start, id, read));
    }

    /// Reads the puzzles under any keys of a value that has no other. False if there are none.
    fn search(&mut self, sought: Sought, value: &'t Value<'t>, start: &'t str, outer: &Fields<'t>) -> bool {
        let first = self.read.len();
        let cells = || match value.list() {
            _ if !has_water(value) => None,
            Some(rows) if code::is_grid(rows) => Some(outer.either(rows, start)),
            _ => outer.flat(value, start),
        };
        if sought == Sought::Cells
            && let Some(read) = cells()
        {
            self.read.push((start, None, read.and_then(|entry| outer.complete(entry, start))));
            return true;
        }
        match value {
            Value::List(items) => items.iter().for_each(|item| _ = self.search(sought, item, start, outer)),
            Value::Map(_) => {
                let own = Fields::of(value);
                let fields = own.within(outer);
                // Prose may show the same puzzle, or an example, so it is the last resort.
                let is_prose = |key: &str| {
                    mentions(key, &["question", "prompt", "help", "example", "rule", "description"])
                };
                let is_play = |key: &str| {
                    sought == Sought::Cells
                        && mentions(key, &["sol", "answer", "move", "played", "mark", "edge", "bridge"])
                };
                let (prose, data): (Vec<_>, Vec<_>) = value
                    .pairs()
                    .filter(|(key, _)| !is_answer(key) && !is_play(key))
                    .partition(|(key, _)| is_prose(key));
                for (index, &(key, inner)) in data.iter().chain(&prose).enumerate() {
                    if index < data.len() || self.read.len() == first {
                        self.search(sought, inner, if key == "value" { start } else { key }, &fields);
                    }
                }
                if let [(_, id @ None, _)] = &mut self.read[first..] {
                    *id = own.word("id", "a name", Some).unwrap_or(None).map(str::to_owned);
                }
            }
            _ if sought == Sought::Strings && !self.in_string => self.read_string(value.spot(), start, outer),
            _ => {}
        }
        self.has_puzzle_under_other_key |= self.read.len() > first;
        self.read.len() > first
    }

    fn read_string(&mut self, string: &str, start: &'t str, fields: &Fields<'t>) {
        let is_bracketed = string.trim_start().starts_with(['{', '[']);
        let value =
            is_bracketed.then(|| Value::of_json(string).or_else(|_| Value::of_yaml(string)).ok()).flatten();
        let found = match &value {
            Some(value) => {
                let document = Walk { in_string: true, ..Walk::default() }.over(value, string, fields);
                let is_meant = holds_puzzle(value) || code::is_grid(value.children());
                document.found.into_iter().filter(|_| is_meant).map(|(_, read)| read).collect()
            }
            None => strings::puzzles(string),
        };
        for read in found {
            let in_text = |error: Error| {
                Fault::new(
                    start,
                    format!("{} (line {} of this text)", error.message(), error.line().unwrap_or(1)),
                )
            };
            let read = read.map_err(in_text).and_then(|entry| fields.complete(entry, start));
            // A record may give its puzzle in two forms.
            let is_repeat = matches!((&read, self.read.last()), (Ok(entry), Some((key, None, Ok(last)))) if *key != start && entry.puzzle == last.puzzle);
            if !is_repeat {
                self.read.push((start, None, read));
            }
        }
    }

    /// A map that is no record, but has some inside.
    fn visit_map(&mut self, map: &'t Value<'t>, fields: &Fields<'t>) {
        let mut passed = None;
        for (key, value) in map.pairs() {
            if self.in_code || is_batch(key, value) && !is_answer(key) {
                self.visit(value, value.spot(), fields, Some(key));
            } else if !value.children().is_empty() {
                passed = passed.or(Some(key));
            }
        }
        if let (Some(key), Some((_, _, Ok(entry)))) = (passed, self.read.last_mut()) {
            let key = shortened(key);
            entry.notes.push(format!("passed over the keys that hold no puzzle, such as `{key}`"));
        }
    }
}

/// Whether a value has the water of a board. Names, versions and colours have none.
fn has_water(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().any(has_water),
        Value::Map(_) => false,
        _ => {
            matches!(Symbol::of_word(value.spot()), Some(Symbol::Water | Symbol::Dash | Symbol::StandIn))
                || ["..", "00", "--", "0 0"].iter().any(|water| value.spot().contains(water))
        }
    }
}

fn mentions(key: &str, words: &[&str]) -> bool {
    words.iter().any(|word| key.to_ascii_lowercase().contains(word))
}

fn is_answer(key: &str) -> bool {
    ["answer", "solution"]
        .iter()
        .any(|word| key.trim_start_matches('<').trim_end_matches('s').eq_ignore_ascii_case(word))
}

fn is_batch(key: &str, value: &Value) -> bool {
    key.eq_ignore_ascii_case("puzzles") && !value.children().is_empty() || holds_puzzle(value)
}

fn holds_puzzle(value: &Value) -> bool {
    match value {
        Value::Map(_) => {
            Fields::of(value).has_puzzle() || value.pairs().any(|(key, inner)| is_batch(key, inner))
        }
        _ => value.children().iter().any(|item| rows::is_island(item) || holds_puzzle(item)),
    }
}
