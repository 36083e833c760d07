//! Requests from JSON, and answers to it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Mark, Puzzle};
use crate::read::formats::Entry;

/// A puzzle with its position, as one record.
#[derive(Clone, Serialize)]
pub struct Record {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played: Vec<Bridge>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Mark>,
}

impl From<Entry> for Record {
    fn from(Entry { puzzle, played, marks, .. }: Entry) -> Self {
        Self { puzzle, played, marks }
    }
}

pub fn parse<T: DeserializeOwned>(request: &str) -> Result<T, Error> {
    // By way of a value, so that a message names no line of a text that the caller never saw.
    serde_json::from_str::<Value>(request)
        .and_then(serde_json::from_value)
        .map_err(|error| Error::new(error.to_string()))
}

pub fn write(answer: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(answer).map_err(|error| Error::new(error.to_string()))
}
