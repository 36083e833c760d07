//! The only module that knows which YAML crate is in use.

pub(crate) mod guard;

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::{DeserializeOwned, DeserializeSeed};

use crate::data::error::Error;

const MOST_BYTES: usize = 64 << 20;
/// The parser holds every value at once, at well over a hundred bytes each.
const MOST_VALUES: usize = 3_000_000;

/// Reads one YAML document. An error has its line and column, and names the field.
pub(crate) fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    guard::check_aliases(text, MOST_BYTES)?;
    read(text, PhantomData)
}

/// Like [`from_str`], for a `seed` that itself bounds what aliases expand to.
pub(crate) fn read<'t, S: DeserializeSeed<'t>>(text: &'t str, seed: S) -> Result<S::Value, Error> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    guard::check(text, MOST_BYTES)?;
    if text.bytes().filter(|byte| matches!(byte, b'\n' | b',' | b'[' | b'{')).count() > MOST_VALUES {
        return Err(Error::new(format!("the YAML is past the size limit of {MOST_VALUES} values; use JSON")));
    }
    seed.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
        let message = error.to_string().replace("repetition limit exceeded", guard::TOO_MANY_VALUES);
        let Some(place) = error.location() else { return Error::new(message) };
        // The crate's own line numbers are wrong for a document cut from a longer file.
        let mut pieces = message.split(" at line ");
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| {
            let digit = |symbol: char| symbol.is_ascii_digit();
            piece.trim_start_matches(digit).trim_start_matches(" column ").trim_start_matches(digit)
        });
        Error::new(std::iter::once(first).chain(rest).collect::<String>())
            .at(place.line(), place.column())
            .showing(text)
    })
}

/// Writes `value` as one YAML document, which readers of YAML 1.1 and 1.2 take alike.
pub(crate) fn to_string<T: Serialize + ?Sized>(value: &T) -> Result<String, Error> {
    let written = serde_yaml::to_string(value).map_err(|error| Error::new(error.to_string()))?;
    let mut text = String::with_capacity(written.len());
    let mut block_margin = None;
    for line in written.split_inclusive('\n') {
        let content = line.trim_start_matches(' ');
        block_margin = block_margin.filter(|&margin| line.len() - content.len() > margin || content == "\n");
        let content = content.trim_start_matches("- ");
        let keyed = content.split_once(": ").filter(|_| !content.starts_with(['"', '\'']));
        let (start, value) = line.split_at(line.len() - keyed.map_or(content, |(_, value)| value).len());
        match block_margin {
            None if is_typed_in_1_1(value.trim_end()) => text.extend([start, "'", value.trim_end(), "'\n"]),
            _ => text.push_str(line),
        }
        if block_margin.is_none() && value.starts_with('|') {
            block_margin =
                Some((line.len() - content.len()).saturating_sub(if keyed.is_some() { 0 } else { 2 }));
        }
    }
    Ok(text)
}

/// Whether a string that serde_yaml leaves without quotes is a truth value, a time or a number to a
/// reader of YAML 1.1, such as PyYAML.
fn is_typed_in_1_1(word: &str) -> bool {
    let is_numeric = word.trim_start_matches(['+', '-', '.']).starts_with(|sign: char| sign.is_ascii_digit())
        && word.chars().all(|sign| sign.is_ascii_hexdigit() || "+-_:. TtZx".contains(sign));
    let is_long = || word.len() > 30 && word.matches('.').count() < 2 && !word.contains(' ');
    ["y", "n", "yes", "no", "on", "off", "=", "<<"].iter().any(|typed| typed.eq_ignore_ascii_case(word))
        || is_numeric && (word.contains(['_', ':']) || word.matches('-').count() > 1 || is_long())
}
