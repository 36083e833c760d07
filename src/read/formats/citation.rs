//! Finds a game ID or a link amid other text on its line.

use super::brackets::{starts_json, starts_xml};
use super::comments::{bare, is_comment};
use super::{puzzlink, tatham};

/// The one game ID or link that a line has after a number, in a column or in a Markdown link.
pub(super) fn cited(line: &str) -> Option<&str> {
    let line = line.trim();
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, line.as_bytes()).is_some();
    if !has(*b":?#")
        || starts_json(line)
        || !has(*b",;\t") && !has(*b"|) ")
        || is_comment(line)
        || starts_xml(line)
    {
        return None;
    }
    // In a line of YAML, it would be a part of some string.
    if line.contains(": ") || line.contains('{') {
        return None;
    }
    let fields = line.split([',', ';', '\t', '|', ')']).flat_map(|field| field.split("]("));
    let words = fields.map(|field| match field.trim().split_once(' ') {
        Some((number, word)) if number.trim_end_matches('.').parse::<u64>().is_ok() => bare(word),
        _ => bare(field),
    });
    // `12:30pm` and `7x7:easy` are parts of titles.
    let is_id = |word: &str| {
        let has_both = |(size, cells): (&str, &str)| size.contains('x') && cells.contains(char::is_numeric);
        tatham::is_id(word) && word.split_once(':').is_some_and(has_both)
    };
    let is_link = |word: &str| {
        (word.contains("hashi") || word.contains("bridges"))
            && (puzzlink::is_link(word) || tatham::link(word).is_some())
    };
    let mut found = words.filter(|word| !word.contains(' ') && (is_id(word) || is_link(word)));
    found.next().filter(|_| found.next().is_none())
}
