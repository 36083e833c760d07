//! A parser's error. It points at a slice of the text, so that parsers need count no lines.

use memchr::{memchr_iter, memrchr};

use crate::data::encoding::{STRAY, WRONG_ENCODING};
use crate::data::error::Error;

pub(super) type Parsed<'t, T> = Result<T, Fault<'t>>;

#[derive(Debug)]
pub(super) struct Fault<'t> {
    spot: &'t str,
    message: String,
}

impl<'t> Fault<'t> {
    pub fn new(spot: &'t str, message: impl Into<String>) -> Self {
        Self { spot, message: message.into() }
    }

    /// A fault at the end of `text`, where something is missing.
    pub fn after(text: &'t str, message: impl Into<String>) -> Self {
        Self::new(&text[text.trim_end().len()..], message)
    }

    pub fn expected(spot: &'t str, what: &str) -> Self {
        match spot.is_empty() {
            true => Self::new(spot, format!("expected {what}")),
            false => Self::new(spot, format!("expected {what}, found `{}`", shortened(spot))),
        }
    }

    /// The complaint about a link or file that `holds` another `kind` of puzzle than `ours`.
    pub fn other_kind(holds: &str, kind: &'t str, ours: &str) -> Self {
        Self::new(kind, format!("the {holds} a {} puzzle; expected {ours}", shortened(kind)))
    }

    pub fn advising(self, advice: &str) -> Self {
        Self { message: format!("{}; {advice}", self.message), ..self }
    }

    /// The same complaint about another spot.
    pub fn moved(self, spot: &str) -> Fault<'_> {
        Fault { spot, message: self.message }
    }

    /// The error, placed in `text`, which the spot is a slice of.
    pub fn locate(self, text: &str) -> Error {
        let before = text.get(..offset_in(text, self.spot)).unwrap_or_default();
        let (line, column) = place_after(before, (1, 1));
        let shown = (before.len() + 200..).take(4).find_map(|end| text.get(..end)).unwrap_or(text);
        let message = if self.message.contains(STRAY) { WRONG_ENCODING.into() } else { self.message };
        Error::new(message).at(line, column).showing(shown)
    }
}

/// What serde_json says of `text`. `prefix` goes before a complaint about well-formed JSON.
pub(super) fn json_fault<'t>(text: &'t str, error: &serde_json::Error, prefix: &str) -> Fault<'t> {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    match text.lines().nth(error.line().saturating_sub(1)) {
        Some(line) if !error.is_eof() => {
            let spot = (0..error.column()).rev().find_map(|at| line.get(at..)).unwrap_or(line);
            Fault::new(spot, [if error.is_syntax() { "bad JSON: " } else { prefix }, message].concat())
        }
        _ => Fault::after(text, "the JSON is cut short; expected its closing brackets"),
    }
}

/// Gives a place to an error that has none.
pub(super) trait Blame<T> {
    fn blame(self, spot: &str) -> Parsed<'_, T>;
}

impl<T> Blame<T> for Result<T, Error> {
    fn blame(self, spot: &str) -> Parsed<'_, T> {
        self.map_err(|error| Fault::new(spot, error.message()))
    }
}

/// Where `part`, a slice of `text`, starts in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}

/// The line and column at the end of `text`, which starts at `start`.
pub(super) fn place_after(text: &str, start: (usize, usize)) -> (usize, usize) {
    match memrchr(b'\n', text.as_bytes()) {
        Some(at) => (start.0 + memchr_iter(b'\n', text.as_bytes()).count(), text[at..].chars().count()),
        None => (start.0, start.1 + text.chars().count()),
    }
}

/// A whole number without a sign. One too large for 64 bits counts as the largest, which is past every limit.
pub(super) fn number<'t>(word: &'t str, what: &str) -> Parsed<'t, u64> {
    match !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
        true => Ok(word.parse().unwrap_or(u64::MAX)),
        false => Err(Fault::expected(word, what)),
    }
}

/// As much of some input as is worth quoting in a message.
pub(super) fn shortened(text: &str) -> String {
    let mut symbols = text.chars();
    let mut short: String = symbols.by_ref().take(30).collect();
    short.extend(symbols.next().map(|_| '…'));
    short
}

pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
