//! Where bracketed text ends. serde_json tells that of JSON; the rest is program code, or is broken.

use std::io::{self, Read};

use serde::de::IgnoredAny;

use super::fault::offset_in;
use super::source::Text;

const PUNCTUATION: [char; 9] = ['[', ']', '(', ')', '{', '}', ',', ':', ';'];

/// The text from an offset on, for a parser that reads no more than it needs.
struct Ahead<'a, 'r>(&'a mut Text<'r>, usize);

impl Read for Ahead<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 += 1;
        self.0.byte(self.1 - 1).as_slice().read(buffer)
    }
}

/// The end of the JSON value that is next from `at`, if it is well-formed.
pub(super) fn json_end(text: &mut Text, at: usize) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(&text.ahead()[at..]).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => Some(at + values.byte_offset()),
        Some(Err(error)) if !error.is_eof() => None,
        // It goes on past what has been read so far.
        _ => {
            let mut values = serde_json::Deserializer::from_reader(Ahead(text, at)).into_iter::<IgnoredAny>();
            values.next()?.ok().map(|_| at + values.byte_offset())
        }
    }
}

/// The punctuation, strings and words of a line of code, without its comments.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let comment = rest.trim_start().strip_prefix("/*").map(|comment| comment.split_once("*/"));
        rest = comment.map_or(Some(rest), |parts| parts.map(|(_, after)| after))?.trim_start();
        let first = rest.chars().next()?;
        let mut escaped = false;
        let length = match first {
            '#' | '%' if !rest[1..].starts_with([',', ']']) => return None,
            '/' if rest.starts_with("//") => return None,
            // Lisp quotes a list with one sign that nothing closes.
            '\'' if rest.starts_with("'(") && !rest.starts_with("'('") || !rest[1..].contains('\'') => {
                Some(1)
            }
            '"' | '\'' => {
                let closes = |sign| {
                    let is_escaped = escaped;
                    escaped = sign == '\\' && !is_escaped;
                    sign == first && !is_escaped
                };
                rest[1..].find(closes).map(|inside| inside + 2)
            }
            _ if PUNCTUATION.contains(&first) => Some(1),
            _ => rest.find(|sign: char| sign.is_whitespace() || PUNCTUATION.contains(&sign)),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(token)
    })
}

/// The end of the lines from `start` in which all brackets close; or of an item `in_list`. Brackets
/// that stay open end before the next record or word at the left margin.
pub(super) fn end(text: &mut Text, start: usize, in_list: bool) -> usize {
    let mut at = start;
    let mut depth = 0usize;
    let mut opens_alone = false;
    let mut expects_value = false;
    while let Some((line, next)) = text.line(at) {
        let is_record = matches!(line.as_bytes(), [b'{'] | [b'{', b'"' | b'\'', ..]);
        let is_inner = opens_alone && (expects_value || !is_record);
        if at > start && !is_inner && (is_record || line.starts_with(char::is_alphanumeric)) {
            break;
        }
        opens_alone |= at == start && line.trim().len() == 1;
        for token in tokens(line) {
            let offset = at + offset_in(line, token);
            expects_value = matches!(token, "[" | "," | ":");
            match token {
                "," | "]" if in_list && depth == 0 => return offset,
                "]" | "}" if in_list && depth == 1 => return offset + 1,
                "[" | "{" | "(" => depth += 1,
                "]" | "}" | ")" => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        at = next;
        if depth == 0 {
            break;
        }
    }
    at
}

/// `[Hard]` is a title.
pub(super) fn starts_json(line: &str) -> bool {
    let is_value = |rest: &str| !rest.trim_start().starts_with(char::is_alphabetic);
    line.starts_with('{') || line.strip_prefix('[').is_some_and(is_value)
}

/// A link may stand in angle brackets too.
pub(super) fn starts_xml(line: &str) -> bool {
    let tag = line.strip_prefix('<').and_then(|rest| rest.split([' ', '>']).next()).unwrap_or_default();
    tag.starts_with(|sign: char| sign.is_alphabetic() || "?!".contains(sign))
        && !tag.trim_end_matches('/').contains(['/', '#'])
}
