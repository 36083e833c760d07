//! Ratings as CSV, a row per puzzle.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};

use hashiwise::{Error, Rating};
use serde_json::Value;

use crate::status::printable;

/// A column's heading, and its cell for a rating.
type Column = (&'static str, fn(&Rating) -> String);

/// New columns go at the end, since a script may pick them by number.
const COLUMNS: [Column; 18] = [
    ("id", |rating| as_text(&rating.id)),
    ("verdict", |rating| rating.verdict.to_string()),
    ("method", |rating| rating.method.to_string()),
    ("guesses", |rating| rating.guesses.to_string()),
    ("grade", |rating| or_blank(rating.grade)),
    ("score", |rating| rating.score.to_string()),
    ("what_ifs", |rating| rating.what_ifs.to_string()),
    ("longest_chain", |rating| rating.longest_chain.to_string()),
    ("rules", |rating| per_rule(&rating.rules)),
    ("error", |_| String::new()),
    ("width", |rating| or_blank(rating.width)),
    ("height", |rating| or_blank(rating.height)),
    ("islands", |rating| rating.islands.to_string()),
    ("steps", |rating| rating.steps.to_string()),
    ("hard_steps", |rating| rating.hard_steps.to_string()),
    ("effort", |rating| per_rule(&rating.effort)),
    ("fingerprint", |rating| rating.fingerprint.clone()),
    ("extra", |rating| as_text(&serde_json::json!(rating.extra).to_string())),
];

/// Each of `keys` of the records gets a column of its own, after the others.
pub fn header(keys: &[String], out: &mut dyn Write) -> io::Result<()> {
    let headings = COLUMNS.iter().map(|&(heading, _)| heading.to_owned());
    row(headings.chain(keys.iter().map(|key| as_text(&format!("extra.{key}")))), out)
}

pub fn rating(rating: &Rating, keys: &[String], out: &mut dyn Write) -> io::Result<()> {
    let of_records = keys.iter().map(|key| match rating.extra.get(key) {
        None | Some(Value::Null) => String::new(),
        Some(Value::Number(number)) => number.to_string(),
        Some(Value::String(text)) => as_text(text),
        Some(other) => as_text(&other.to_string()),
    });
    row(COLUMNS.iter().map(|(_, cell)| cell(rating)).chain(of_records), out)
}

pub fn error(error: &Error, keys: &[String], out: &mut dyn Write) -> io::Result<()> {
    let cells = COLUMNS.iter().map(|&(heading, _)| match heading {
        "id" => as_text(error.puzzle_id().unwrap_or_default()),
        "error" => as_text(&error.to_string()),
        _ => String::new(),
    });
    row(cells.chain(keys.iter().map(|_| String::new())), out)
}

fn row(cells: impl Iterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    // The CSV writer flushes what it writes to, which the output must be spared.
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells)?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn or_blank(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn per_rule(amounts: &BTreeMap<String, impl Display>) -> String {
    let pairs: Vec<_> = amounts.iter().map(|(rule, amount)| format!("{rule}={amount}")).collect();
    as_text(&pairs.join(" "))
}

/// Text that a spreadsheet will not run as a formula, nor a terminal obey.
fn as_text(text: &str) -> String {
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if formula { "'" } else { "" }, printable(&text.replace(['\n', '\r'], " ")))
}
