//! The puzzle record: the form that a puzzle takes in JSON and YAML.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Hashi, Island, Layout, Puzzle, Stairs, Variant};
use crate::data::error::Error;

/// A puzzle. It has either `grid` or `stairs`; unknown keys are ignored.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Record {
    /// The puzzle's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Rows of equal length: `.` is water, `1`-`9` and `a`-`g` are clues, `?` has no clue.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grid: Option<Vec<String>>,
    /// The number on each step of a staircase.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stairs: Option<Vec<u64>>,
    /// The most bridges between two islands, 1 to 4. The default is 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_bridges: Option<u8>,
    /// Whether loops are allowed. The default is true.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loops: Option<bool>,
    /// Whether all islands must form one group. The default is true.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub connected: Option<bool>,
}

impl From<Puzzle> for Record {
    fn from(Puzzle { id, layout }: Puzzle) -> Self {
        match layout {
            Layout::Stairs(stairs) => Self { id, stairs: Some(stairs.numbers().to_vec()), ..Self::default() },
            Layout::Hashi(hashi) => {
                let Variant { max_bridges, loops, connected } = hashi.variant();
                Self {
                    id,
                    grid: Some(hashi.rows()),
                    stairs: None,
                    max_bridges: (max_bridges != 2).then_some(max_bridges),
                    loops: (!loops).then_some(false),
                    connected: (!connected).then_some(false),
                }
            }
        }
    }
}

impl TryFrom<Record> for Puzzle {
    type Error = Error;

    fn try_from(record: Record) -> Result<Self, Error> {
        let layout = match (record.grid, record.stairs) {
            (Some(rows), None) => Layout::Hashi(board(&rows)?.with_variant(Variant {
                max_bridges: record.max_bridges.unwrap_or(2),
                loops: record.loops.unwrap_or(true),
                connected: record.connected.unwrap_or(true),
            })?),
            (None, Some(numbers)) => Layout::Stairs(Stairs::new(numbers)?),
            _ => return Err(Error::new("a record needs either `grid` or `stairs`")),
        };
        Ok(Self { id: record.id, layout })
    }
}

fn board(rows: &[String]) -> Result<Hashi, Error> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    Hashi::check_size(width as u64, rows.len() as u64)?;
    let mut islands = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let length = row.chars().count();
        if length != width {
            return Err(Error::new(format!("row {} has {length} cells, the first {width}", y + 1)));
        }
        for (x, symbol) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol != '.') {
            let cell = Cell { x, y };
            let clue = symbol.to_digit(17).map(|clue| clue as u8);
            if clue.is_none() && symbol != '?' {
                return Err(Error::new(format!("{symbol:?} at {cell} is neither water nor a clue")));
            }
            islands.push(Island { cell, clue });
        }
    }
    Hashi::new(width as u32, rows.len() as u32, islands)
}
