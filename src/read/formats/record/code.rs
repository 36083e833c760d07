//! The lists in program code, whatever its language: brackets of any kind around words and strings.

use super::value::Value;
use crate::data::yaml::guard::MOST_DEPTH;
use crate::read::formats::brackets::tokens;
use crate::read::formats::cells::{Symbol, unquoted};

const MOST_BYTES: usize = 16 << 20;

/// What a bracket holds so far.
#[derive(Default)]
struct Group<'t> {
    items: Vec<Value<'t>>,
    colons: usize,
    /// The bracket is square, and no `;` in it has parted anything but rows.
    may_have_rows: bool,
    /// How many of the items are rows that a `;` has ended, as in MATLAB.
    rows: usize,
}

impl Group<'_> {
    /// Other languages put `;` between cells, or between lists.
    fn end_row(&mut self) {
        let cells = &self.items[self.rows..];
        self.may_have_rows &=
            cells.len() > usize::from(self.rows == 0) && cells.iter().all(|cell| cell.text().is_some());
        if self.may_have_rows {
            let row = self.items.split_off(self.rows);
            self.items.push(Value::List(row));
            self.rows += 1;
        }
    }
}

/// The brackets of `text` as a list, unless it is past a limit.
pub(super) fn value(text: &str) -> Option<Value<'_>> {
    let mut open = Vec::new();
    let mut group = Group::default();
    let mut last = "";
    for token in Some(text).filter(|text| text.len() <= MOST_BYTES)?.lines().flat_map(tokens) {
        match token {
            "[" | "(" | "{" if open.len() == MOST_DEPTH => return None,
            "[" | "(" | "{" => open.push(std::mem::replace(
                &mut group,
                Group { may_have_rows: token == "[", ..Group::default() },
            )),
            "]" | ")" | "}" if !open.is_empty() => {
                let inner = close(std::mem::replace(&mut group, open.pop()?), token == ")");
                group.items.push(inner);
            }
            "," if matches!(last, "," | "[") => group.items.push(Value::Null),
            ":" => group.colons += 1,
            ";" => group.end_row(),
            "," | "]" | ")" | "}" => {}
            _ if unquoted(token) == token => group.items.push(Value::Bare(token.into())),
            _ => group.items.push(Value::Text(unquoted(token).into())),
        }
        last = token;
    }
    while let Some(outer) = open.pop() {
        // A list that is cut short gets a row of no cells, which no grid takes.
        let mut inner = close(std::mem::replace(&mut group, outer), false);
        if let Value::List(rows) = &mut inner {
            rows.push(Value::List(Vec::new()));
        }
        group.items.push(inner);
    }
    Some(close(group, false))
}

/// Words among lists are names such as `vec!`, and a call with one list stands for that list.
fn close(mut group: Group, is_call: bool) -> Value {
    if group.rows > 0 {
        group.end_row();
    }
    let Group { mut items, colons, .. } = group;
    if colons > 0 && items.len() == 2 * colons {
        return Value::Map(items);
    }
    if items.iter().any(|item| !item.children().is_empty()) {
        items.retain(|item| !item.children().is_empty());
        if is_call && items.len() == 1 {
            return items.remove(0);
        }
    }
    Value::List(items)
}

/// Whether a list is mostly cells, and longer than the pairs that code is full of.
pub(super) fn is_row(row: &Value) -> bool {
    let is_cell =
        |word: &str| Symbol::of_word(word).is_some() && (word.len() > 1 || word < "A" || word == "_");
    let (cells, all) = match row {
        Value::Text(row) => (row.split_inclusive(|_| true).filter(|cell| is_cell(cell)).count(), row.len()),
        Value::List(row) => {
            let cells =
                row.iter().filter(|cell| matches!(cell, Value::Null) || cell.text().is_some_and(is_cell));
            (cells.count(), row.len())
        }
        _ => (0, 0),
    };
    all > 2 && cells * 2 > all
}

pub(super) fn is_grid(rows: &[Value]) -> bool {
    rows.len() > 1 && rows.iter().filter(|row| is_row(row)).count() * 2 > rows.len()
}

/// Whether a word or string has a digit that could be a clue, and is no name.
pub(super) fn is_number(word: &str) -> bool {
    word.contains(|sign| ('1'..='9').contains(&sign)) && !word.starts_with(char::is_alphabetic)
}

pub(super) fn numbers(value: &Value) -> usize {
    usize::from(value.text().is_some_and(is_number)) + value.children().iter().map(numbers).sum::<usize>()
}
