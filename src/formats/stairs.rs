//! `stairs:6,1,2`: the numbers on a staircase, with spaces and brackets allowed.

use super::entry::Entry;
use super::fault::{Blame, Fault, Parsed, shortened};
use crate::puzzle::{MOST_ISLANDS, Stairs};

/// What follows `stairs:`, if the line starts so.
pub(super) fn list(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked("stairs".len())?;
    rest.trim_start().strip_prefix(':').filter(|_| word.eq_ignore_ascii_case("stairs"))
}

pub(super) fn read(line: &str) -> Parsed<'_, Entry> {
    let mut list = list(line).unwrap_or(line).trim();
    for (open, close) in [('[', ']'), ('(', ')'), ('{', '}')] {
        if let Some(inside) = list.strip_prefix(open) {
            let unclosed = || Fault::after(list, format!("expected `{close}` to end the staircase"));
            list = inside.strip_suffix(close).ok_or_else(unclosed)?.trim();
        }
    }
    let mut numbers = Vec::new();
    for between_commas in list.split_terminator(',') {
        if between_commas.trim().is_empty() {
            return Err(Fault::new(between_commas, "a step has no number; expected one between commas"));
        }
        // One past the limit is enough for `Stairs` to refuse.
        for word in between_commas.split_whitespace().take(MOST_ISLANDS + 1 - numbers.len()) {
            numbers.push(step(word, numbers.len()).map_err(|message| Fault::new(word, message))?);
        }
    }
    Ok(Entry::new(Stairs::new(numbers).blame(list)?))
}

/// The number on the step at `position`.
pub(super) fn step(word: &str, position: usize) -> Result<u64, String> {
    word.parse().ok().filter(|&number| number > 0).ok_or_else(|| {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let flaw = match word.strip_prefix('-') {
            Some(size) if is_digits(size) => "is negative",
            _ if word.parse() == Ok(0u64) => "is zero",
            _ if is_digits(word) => "does not fit in 64 bits",
            _ => "is not a whole number",
        };
        format!("the step at position {position}, `{}`, {flaw}; expected 1 or more", shortened(word))
    })
}
