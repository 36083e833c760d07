//! `stairs:6,1,2`: the numbers on a staircase, with spaces and brackets allowed.

use super::entry::Entry;
use super::fault::{Blame, Fault, Parsed, shortened};
use crate::data::puzzle::{MOST_ISLANDS, Stairs};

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
    let words = list.split_terminator(',').flat_map(|between_commas| {
        let missing = || Fault::new(between_commas, "a step has no number; expected one between commas");
        let mut words = between_commas.split_whitespace();
        std::iter::once(words.next().ok_or_else(missing)).chain(words.map(Ok))
    });
    of(words, list)
}

/// The staircase with `words` on its steps.
pub(super) fn of<'t>(words: impl Iterator<Item = Parsed<'t, &'t str>>, start: &'t str) -> Parsed<'t, Entry> {
    // One past the limit is enough for `Stairs` to refuse.
    let numbers = words.take(MOST_ISLANDS + 1).enumerate().map(|(position, word)| step(word?, position));
    Ok(Entry::new(Stairs::new(numbers.collect::<Result<_, _>>()?).blame(start)?))
}

fn step(word: &str, position: usize) -> Parsed<'_, u64> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let flaw = match word.parse() {
        Ok(0) => "is zero",
        Ok(number) => return Ok(number),
        _ if word.strip_prefix('-').is_some_and(is_digits) => "is negative",
        _ if is_digits(word) => "does not fit in 64 bits",
        _ => "is not a whole number",
    };
    let shown = shortened(word);
    Err(Fault::new(word, format!("the step at position {position}, `{shown}`, {flaw}; expected 1 or more")))
}
