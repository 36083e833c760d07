//! Puzzle records in JSON and YAML, and the bare grids and strings that may stand in for one.

mod fields;
mod rows;

use fields::{Content, JSON, Record, YAML, YAML_TEXT};
use rows::Grid;

use super::Entry;
use super::cells::folded;
use super::drawn::Channels;
use super::fault::Fault;
use super::split::Kind;
use crate::yaml::guard;
use crate::{Error, Layout, Position, Stairs, yaml};

/// Text that is not JSON is tried as YAML, which takes Python's quotes and trailing commas, up to this size.
const MOST_SLOPPY_BYTES: usize = 1 << 20;

pub(super) fn read_json(text: &str) -> Result<Entry, Error> {
    // The parser does not limit the depth of the values that it skips.
    if text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count() > guard::MOST_DEPTH {
        guard::check(text, usize::MAX)?;
    }
    let error = match serde_json::from_str::<Record<JSON>>(text) {
        Ok(record) => return entry(record.0, text),
        Err(error) => error,
    };
    if error.is_syntax()
        && text.len() <= MOST_SLOPPY_BYTES
        && let Ok(entry) = read_yaml(&folded(text.trim().trim_end_matches(',')))
    {
        return Ok(entry);
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    let fault = match text.lines().nth(error.line().saturating_sub(1)) {
        Some(line) if !error.is_eof() => {
            let spot = (0..error.column()).rev().find_map(|at| line.get(at..)).unwrap_or(line);
            Fault::new(spot, if error.is_syntax() { format!("bad JSON: {message}") } else { message.into() })
        }
        _ => Fault::after(text, "the JSON is cut short; expected its closing brackets"),
    };
    Err(fault.locate(text).of_puzzle(salvaged_id(text)))
}

/// The id of a record that cannot be parsed.
fn salvaged_id(text: &str) -> Option<String> {
    let value = text.split_once("\"id\"")?.1.trim_start().strip_prefix(':')?;
    serde_json::Deserializer::from_str(value).into_iter().next()?.ok()
}

pub(super) fn read_yaml(text: &str) -> Result<Entry, Error> {
    let text = &*with_plain_indentation(text);
    let mut content = yaml::from_str::<Record<YAML>>(text)?.0;
    if content.has_numeric_rows() {
        content = yaml::from_str::<Record<YAML_TEXT>>(text)?.0;
    }
    entry(content, text)
}

/// An item of a list, with its dash. `earlier` holds the items whose anchors it may use.
pub(super) fn read_yaml_item(item: &str, earlier: &str) -> Result<Entry, Error> {
    if earlier.is_empty() {
        return read_yaml(&item.replacen('-', " ", 1));
    }
    fn last<const DIALECT: u8>(list: &str) -> Result<Content, Error> {
        let last = yaml::from_str::<Vec<Record<DIALECT>>>(list)?.pop();
        last.map(|record| record.0).ok_or_else(|| Error::new("expected a record"))
    }
    // A place in the joined text would mislead, so errors point at the item.
    let list = [earlier, item].concat();
    let content = last::<YAML>(&list)
        .and_then(|content| if content.has_numeric_rows() { last::<YAML_TEXT>(&list) } else { Ok(content) });
    entry(content.map_err(|error| Fault::new(item, error.message()).locate(item))?, item)
}

fn moves<T: serde::de::DeserializeOwned>(rows: Option<serde_json::Value>) -> Result<Vec<T>, Error> {
    let read = rows.filter(|rows| rows[0].is_array()).map(serde_json::from_value).transpose();
    read.map(Option::unwrap_or_default).map_err(|_| Error::new("expected rows of [x1, y1, x2, y2, count]"))
}

/// Web pages indent with non-breaking spaces.
fn with_plain_indentation(text: &str) -> std::borrow::Cow<'_, str> {
    if text.contains('\u{a0}') { text.replace('\u{a0}', " ").into() } else { text.into() }
}

fn entry(mut content: Content, text: &str) -> Result<Entry, Error> {
    if let Some(inner) = content.puzzle.take().filter(|_| content.grid.is_none() && content.stairs.is_none())
        && let Ok(Record::<JSON>(inner)) = serde_json::from_value(inner)
    {
        content =
            Content { id: content.id.or(inner.id), played: content.played, marks: content.marks, ..inner };
    }
    let Content { id, grid, stairs, variant, played, marks, .. } = content;
    let at_key = |key: &str, error: Error| {
        Fault::new(text.find(key).map_or(text.trim_start(), |at| &text[at..]), error.message()).locate(text)
    };
    let read = match (grid, stairs) {
        (Some(Grid::Rows(rows)), None) => rows.board(text).map(Entry::new),
        (Some(Grid::Text(inner)), None) => {
            Kind::of_string(&inner).read(&inner).map_err(|e| at_key("grid", e))
        }
        (None, Some(numbers)) => Stairs::new(numbers).map(Entry::new).map_err(|e| at_key("stairs", e)),
        (Some(_), Some(_)) => {
            Err(at_key("stairs", Error::new("the record has both `grid` and `stairs`; expected one")))
        }
        (None, None) => Err(at_key("", Error::new("the record has no puzzle; expected `grid` or `stairs`"))),
    };
    let with_rules = read.and_then(|mut entry| {
        if let Layout::Hashi(hashi) = entry.puzzle.layout {
            let rules = variant.over(hashi.variant());
            entry.puzzle.layout =
                Layout::Hashi(hashi.with_variant(rules).map_err(|e| at_key("max_bridges", e))?);
        }
        if let Some(hashi) = entry.puzzle.hashi().filter(|_| played.is_some() || marks.is_some()) {
            let played = moves(played).map_err(|e| at_key("played", e))?;
            let position = Position::new(played, moves(marks).map_err(|e| at_key("marks", e))?);
            let position = Channels::of(hashi).checked(position).map_err(|e| at_key("", Error::new(e)))?;
            entry = entry.at(position);
        }
        Ok(entry)
    });
    match with_rules {
        Ok(mut entry) => {
            entry.puzzle.id = id;
            Ok(entry)
        }
        Err(error) => Err(error.of_puzzle(id)),
    }
}
