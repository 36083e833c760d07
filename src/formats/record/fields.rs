//! The keys of a record, read as people write them: in any letter case, and with an id of any type.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use serde_json::Value;

use super::rows::{Grid, GridVisitor, Scalar};
use crate::Variant;
use crate::formats::stairs;
use crate::puzzle::MOST_ISLANDS;

pub(super) const JSON: u8 = 0;
pub(super) const YAML: u8 = 1;
/// YAML whose rows are taken as written, so that `2.20` is not the number 2.2.
pub(super) const YAML_TEXT: u8 = 2;

pub(super) struct Record<const DIALECT: u8>(pub Content);

#[derive(Default)]
pub(super) struct Content {
    pub id: Option<String>,
    pub grid: Option<Grid>,
    pub stairs: Option<Vec<u64>>,
    pub variant: Settings,
    pub played: Option<Value>,
    pub marks: Option<Value>,
    /// The record that a trace carries.
    pub puzzle: Option<Value>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Settings {
    max_bridges: Option<u8>,
    loops: Option<bool>,
    connected: Option<bool>,
}

impl Content {
    pub fn has_numeric_rows(&self) -> bool {
        matches!(&self.grid, Some(Grid::Rows(rows)) if rows.are_numbers)
    }
}

impl Settings {
    pub fn over(self, variant: Variant) -> Variant {
        Variant {
            max_bridges: self.max_bridges.unwrap_or(variant.max_bridges),
            loops: self.loops.unwrap_or(variant.loops),
            connected: self.connected.unwrap_or(variant.connected),
        }
    }
}

const KEYS: [&str; 9] =
    ["played", "marks", "puzzle", "id", "grid", "stairs", "max_bridges", "loops", "connected"];

/// Its index in [`KEYS`], if it is known.
struct Key(Option<usize>);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"_- ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let known = |name: &str| KEYS.iter().position(|key| letters(key).eq(letters(name)));
        let name = Scalar::deserialize(deserializer)?.0;
        if let Some(index) = KEYS.iter().position(|&key| key == name) {
            return Ok(Self(Some(index)));
        }
        // Ignoring these two would drop a rule setting in silence.
        if name == "<<" {
            return Err(D::Error::custom("merge keys (`<<`) are not read; write the keys out"));
        }
        if name.split_once(':').is_some_and(|(key, _)| known(key).is_some()) {
            return Err(D::Error::custom(format!("expected a space after the colon in `{name}`")));
        }
        Ok(Self(known(&name)))
    }
}

impl<'de, const DIALECT: u8> Deserialize<'de> for Record<DIALECT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Content::default())).map(Self)
    }
}

impl<'de, const DIALECT: u8> Visitor<'de> for Record<DIALECT> {
    type Value = Content;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a record with `grid` or `stairs`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Content, E> {
        Ok(Content { grid: Some(Grid::Text(text.into())), ..self.0 })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<Content, A::Error> {
        Ok(Content { grid: GridVisitor(DIALECT).visit_seq(rows)?, ..self.0 })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Content, A::Error> {
        let (mut content, mut seen) = (self.0, [false; KEYS.len()]);
        while let Some(Key(index)) = map.next_key()? {
            let Some(index) = index else {
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            let key = KEYS[index];
            if std::mem::replace(&mut seen[index], true) {
                return Err(A::Error::custom(format!(
                    "`{key}` is given twice; expected one puzzle to a record"
                )));
            }
            match key {
                "id" if DIALECT == JSON => {
                    content.id = map.next_value::<Option<Scalar>>()?.map(|id| id.0.into())
                }
                "id" => content.id = map.next_value()?,
                "grid" => content.grid = map.next_value_seed(GridVisitor(DIALECT))?,
                "played" => content.played = map.next_value()?,
                "marks" => content.marks = map.next_value()?,
                "puzzle" => content.puzzle = map.next_value()?,
                "stairs" => content.stairs = map.next_value::<Steps>()?.0,
                _ => {
                    let Some(Scalar(value)) = map.next_value()? else { continue };
                    let wrong =
                        |expected| A::Error::custom(format!("`{key}` is {value}; expected {expected}"));
                    let truth = || match value.to_ascii_lowercase().as_str() {
                        "true" | "yes" | "on" | "1" => Ok(Some(true)),
                        "false" | "no" | "off" | "0" => Ok(Some(false)),
                        _ => Err(wrong("true or false")),
                    };
                    match key {
                        "loops" => content.variant.loops = truth()?,
                        "connected" => content.variant.connected = truth()?,
                        _ => content.variant.max_bridges = Some(value.parse().map_err(|_| wrong("1 to 4"))?),
                    }
                }
            }
        }
        Ok(content)
    }
}

/// The numbers of a staircase, if there are any.
struct Steps(Option<Vec<u64>>);

impl<'de> Deserialize<'de> for Steps {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(None))
    }
}

impl<'de> Visitor<'de> for Steps {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of numbers, such as [6, 1, 2]")
    }

    fn visit_unit<E: Error>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E: Error>(self, list: &str) -> Result<Self, E> {
        let entry = stairs::read(list).map_err(|fault| E::custom(fault.locate(list).message()))?;
        Ok(Self(entry.puzzle.stairs().map(|stairs| stairs.numbers().to_vec())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        let mut numbers = Vec::new();
        while let Some(Scalar(word)) = list.next_element()? {
            // One past the limit is enough for `Stairs` to refuse.
            if numbers.len() <= MOST_ISLANDS {
                numbers.push(stairs::step(&word, numbers.len()).map_err(A::Error::custom)?);
            }
        }
        Ok(Self(Some(numbers)))
    }
}
