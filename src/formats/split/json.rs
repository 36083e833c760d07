//! Finds where JSON values end, without parsing them.

use super::{Cut, Kind};
use crate::formats::source::Text;

/// The first byte from `at` that is no white space, and its offset.
fn significant(text: &mut Text, mut at: usize) -> Option<(u8, usize)> {
    loop {
        match text.byte(at)? {
            // The last two spell a non-breaking space.
            b' ' | b'\t' | b'\n' | 0xc2 | 0xa0 => at += 1,
            byte => return Some((byte, at)),
        }
    }
}

/// Skips the `[` if the line at `at` starts a list of puzzles, as opposed to the rows of one.
pub(super) fn enter_list(text: &mut Text, mut at: usize) -> bool {
    while matches!(text.byte(at), Some(b' ' | b'\t')) {
        at += 1;
    }
    if text.byte(at) != Some(b'[') {
        return false;
    }
    let is_list = match significant(text, at + 1) {
        Some((b'{' | b']', _)) => true,
        Some((b'[', inner)) => match significant(text, inner + 1) {
            Some((b'[', _)) => true,
            // The strings of a matrix are single cells, and those of a grid whole rows.
            Some((b'"', quote)) => string(text, quote).chars().count() > 2,
            _ => false,
        },
        Some((b'"', quote)) => string(text, quote).contains([':', '/']),
        _ => false,
    };
    if is_list {
        text.skip(at + 1);
    }
    is_list
}

/// The text of the string that opens at `quote`.
fn string<'t>(text: &'t mut Text, quote: usize) -> &'t str {
    let end = string_end(text, quote);
    text.ahead()[quote..end].trim_matches('"')
}

/// Just past the string that opens at `at`. One left open ends with its line.
fn string_end(text: &mut Text, mut at: usize) -> usize {
    let mut escaped = false;
    loop {
        at += 1;
        match text.byte(at) {
            None | Some(b'\n') => return at,
            Some(b'"') if !escaped => return at + 1,
            Some(byte) => escaped = byte == b'\\' && !escaped,
        }
    }
}

/// Skips to the next item of a list and finds its end, or else leaves the list.
pub(super) fn next_item(text: &mut Text, in_list: &mut bool) -> Option<Cut> {
    loop {
        let Some(byte) = text.byte(0) else {
            *in_list = false;
            return Some((Kind::UnclosedList, 0));
        };
        match byte {
            b']' => {
                *in_list = false;
                text.skip(1);
                return None;
            }
            b',' | b' ' | b'\t' | b'\n' => text.skip(1),
            _ if text.ahead().starts_with('\u{a0}') => text.skip(2),
            _ => {
                let (end, closed) = scan(text, false);
                // One complaint is enough for a list that ends inside an item.
                *in_list = closed || text.byte(end).is_some();
                return Some((Kind::Json, end));
            }
        }
    }
}

/// The end of the value that starts the text, whose first line ends at `line_end`.
pub(super) fn value_end(text: &mut Text, line_end: usize) -> usize {
    let line = text.ahead()[..line_end].trim();
    if line.starts_with('{') && line.ends_with('}') || !line.starts_with(['{', '[']) {
        return line_end;
    }
    let may_be_cut_short = line.len() > 1 && line.starts_with('{');
    let (end, closed) = scan(text, may_be_cut_short);
    // What is left of the last line goes along, so that the parser can object to it.
    if closed { text.line(end).map_or(end, |(_, next)| next) } else { end }
}

/// The end of the value that starts the text, and whether its brackets close. If they do not, it
/// ends before the next record at the left margin, or with `any_line`, the next word there.
fn scan(text: &mut Text, any_line: bool) -> (usize, bool) {
    let (mut at, mut depth) = (0, 0usize);
    while let Some(byte) = text.byte(at) {
        match byte {
            b'"' => {
                at = string_end(text, at);
                continue;
            }
            b',' | b']' | b'\n' if depth == 0 => return (at, true),
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return (at + 1, true),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'\n'
                if text
                    .byte(at + 1)
                    .is_some_and(|next| next == b'{' || any_line && next.is_ascii_alphanumeric()) =>
            {
                return (at, false);
            }
            _ => {}
        }
        at += 1;
    }
    (at, depth == 0)
}
