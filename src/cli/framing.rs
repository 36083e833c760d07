//! What stands around the results of many puzzles in one output.

use std::io::{self, BufWriter, IntoInnerError, Write};

use hashiwise::Error;
use serde::Serialize;

use crate::spreadsheet;

/// Only the formats for programs have something that stands for a bad puzzle.
pub enum Framing {
    /// Text, with this between two results.
    Separated(&'static str),
    JsonLines,
    YamlDocuments,
    /// With a further column for each of these keys of the records.
    Csv(Vec<String>),
}

impl Framing {
    pub const NONE: Self = Self::Separated("");
    pub const BLANK_LINES: Self = Self::Separated("\n");

    pub fn json_or_text(is_json: bool) -> Self {
        if is_json { Self::JsonLines } else { Self::BLANK_LINES }
    }

    pub fn write_error(&self, error: &Error, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Unreadable<'a> {
            id: &'a str,
            error: String,
        }
        let record = Unreadable { id: error.puzzle_id().unwrap_or_default(), error: error.to_string() };
        match self {
            Self::Separated(_) => Ok(()),
            Self::JsonLines => json_line(&record, out),
            Self::YamlDocuments => writeln!(out, "---").and_then(|()| json_line(&record, out)),
            Self::Csv(keys) => spreadsheet::error(error, keys, out),
        }
    }
}

pub fn json_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    // JSON is written a few bytes at a time, which is slow through a trait object.
    let mut buffer = BufWriter::with_capacity(1024, out);
    serde_json::to_writer(&mut buffer, value)?;
    buffer.write_all(b"\n")?;
    buffer.into_inner().map(drop).map_err(IntoInnerError::into_error)
}
