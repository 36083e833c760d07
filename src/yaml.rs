//! The only module that knows which YAML crate is in use.

pub(crate) mod guard;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Error;

const MOST_BYTES: usize = 64 << 20;
/// The parser holds every value at once, at well over a hundred bytes each.
const MOST_VALUES: usize = 3_000_000;

/// Reads one YAML document. An error has its line and column, and names the field.
pub(crate) fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    guard::check(text, MOST_BYTES)?;
    if text.bytes().filter(|byte| matches!(byte, b'\n' | b',' | b'[' | b'{')).count() > MOST_VALUES {
        return Err(Error::new(format!("the YAML is past the size limit of {MOST_VALUES} values; use JSON")));
    }
    serde_yaml::from_str(text).map_err(|error| {
        let message = error.to_string();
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

/// Writes `value` as one YAML document.
pub(crate) fn to_string<T: Serialize + ?Sized>(value: &T) -> Result<String, Error> {
    serde_yaml::to_string(value).map_err(|error| Error::new(error.to_string()))
}
