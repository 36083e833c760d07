//! A record's grid, turned into islands row by row so that the rows are never all in memory.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use super::fields::YAML_TEXT;
use crate::formats::cells::{Islands, Symbol, folded, no_cell};
use crate::formats::fault::{Fault, counted};
use crate::{Error, Hashi};

pub(super) enum Grid {
    Rows(Rows),
    /// One string: rows on lines or joined by `/`, a game ID or a link.
    Text(String),
}

#[derive(Default)]
pub(super) struct Rows {
    /// Some row was a number, whose digits the parser may have changed.
    pub are_numbers: bool,
    islands: Islands,
    width: u64,
    height: u64,
    /// The first thing wrong, with the row's text and the cell at fault.
    flaw: Option<(String, String, u64)>,
}

impl Rows {
    /// The board, or the first flaw, placed in the record's `text`.
    pub fn board(self, text: &str) -> Result<Hashi, Error> {
        let (message, row, x) = match self.flaw {
            _ if self.are_numbers => {
                let message =
                    "a row is a number; expected rows in quotes, or `stairs` before a list of steps";
                (message.into(), String::new(), 0)
            }
            Some(flaw) => flaw,
            None => match self.islands.board(self.width, self.height) {
                Ok(hashi) => return Ok(hashi),
                Err(error) => (error.message().into(), String::new(), 0),
            },
        };
        let grid = text.find("grid").map_or(text.trim_start(), |at| &text[at..]);
        let is_edge = |symbol: Option<char>| symbol.is_none_or(|symbol| "\"' \n,[]".contains(symbol));
        let is_whole = |&at: &usize| {
            is_edge(grid[..at].chars().next_back()) && is_edge(grid[at + row.len()..].chars().next())
        };
        let found = grid.match_indices(&row).map(|(at, _)| at).take_while(|_| !row.is_empty()).find(is_whole);
        let within = row.char_indices().nth(x as usize).map_or(row.len(), |(at, _)| at);
        Err(Fault::new(found.map_or(grid, |at| &grid[at + within..]), message).locate(text))
    }

    fn cell(&mut self, x: u64, symbol: Option<Symbol>, written: impl FnOnce() -> String, row: &str) {
        let message = match symbol {
            Some(Symbol::Water | Symbol::Dash) => return,
            _ if self.flaw.is_some() => return,
            Some(Symbol::Island(clue)) => match self.islands.add(x, self.height, clue) {
                Ok(()) => return,
                Err(error) => error.message().into(),
            },
            _ => format!("r{}c{}: {}", self.height + 1, x + 1, no_cell(&written())),
        };
        self.flaw = Some((message, row.into(), x));
    }

    fn end_row(&mut self, width: u64, row: &str) {
        if self.height == 0 {
            self.width = width;
        }
        self.height += 1;
        if width != self.width && self.flaw.is_none() {
            let message =
                format!("row {} has {}, the first {}", self.height, counted(width, "cell"), self.width);
            self.flaw = Some((message, row.into(), width.min(self.width)));
        }
    }
}

/// Reads a grid in one of the dialects of [`super::fields`].
pub(super) struct GridVisitor(pub u8);

impl<'de> DeserializeSeed<'de> for GridVisitor {
    type Value = Option<Grid>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for GridVisitor {
    type Value = Option<Grid>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a list of rows, such as ["2.2", "...", "2.2"]"#)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Some(Grid::Text(text.into())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut rows = Rows { islands: Islands::with_room_for(32), ..Rows::default() };
        while list.next_element_seed(Row { rows: &mut rows, as_text: self.0 == YAML_TEXT })?.is_some() {}
        Ok(Some(Grid::Rows(rows)))
    }
}

struct Row<'r> {
    rows: &'r mut Rows,
    as_text: bool,
}

impl<'de> DeserializeSeed<'de> for Row<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.as_text { deserializer.deserialize_str(self) } else { deserializer.deserialize_any(self) }
    }
}

impl<'de> Visitor<'de> for Row<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a row, such as "2.2" or [2, 0, 2]"#)
    }

    fn visit_str<E: de::Error>(self, row: &str) -> Result<(), E> {
        let mut width = 0;
        for symbol in folded(row).chars() {
            if symbol != '.' {
                self.rows.cell(width, Symbol::of(symbol), || symbol.into(), row);
            }
            width += 1;
        }
        self.rows.end_row(width, row);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<(), A::Error> {
        let mut width = 0;
        while let Some(cell) = cells.next_element::<Option<Scalar>>()? {
            let word = cell.map(|cell| cell.0).unwrap_or_default();
            self.rows.cell(width, Symbol::of_word(&folded(&word)), || word.to_string(), "");
            width += 1;
        }
        self.rows.end_row(width, "");
        Ok(())
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<(), E> {
        self.rows.are_numbers = true;
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, _: u64) -> Result<(), E> {
        self.visit_f64(0.0)
    }

    fn visit_i64<E: de::Error>(self, _: i64) -> Result<(), E> {
        self.visit_f64(0.0)
    }

    fn visit_u128<E: de::Error>(self, _: u128) -> Result<(), E> {
        self.visit_f64(0.0)
    }

    fn visit_i128<E: de::Error>(self, _: i128) -> Result<(), E> {
        self.visit_f64(0.0)
    }
}

/// A string, number or truth value, as text.
pub(super) struct Scalar<'de>(pub Cow<'de, str>);

impl<'de> Deserialize<'de> for Scalar<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self("".into())).map(Self)
    }
}

impl<'de> Visitor<'de> for Scalar<'de> {
    type Value = Cow<'de, str>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number or a string")
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(text.into())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(text.to_owned().into())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Self::Value, E> {
        Ok(value.to_string().into())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
        // Most cells of a matrix are water, and need no allocation.
        Ok(if value == 0 { "0".into() } else { value.to_string().into() })
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
        Ok(value.to_string().into())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self::Value, E> {
        Ok(value.to_string().into())
    }
}
