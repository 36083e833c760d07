//! Links to puzz.link and pzv.jp: `?hashi/W/H/BODY`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::cells::Islands;
use super::entry::Entry;
use super::fault::{Fault, Parsed, counted, number};
use super::pzprv3::{self, is_hashi};

/// Whether a line is a link to a puzzle of any type, with or without its address.
pub(super) fn is_link(line: &str) -> bool {
    let line = decoded(line);
    let Some((kind, rest)) = query(&line).trim_start_matches("v:/").split_once('/') else { return false };
    let is_word = kind.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
    // In a grid on one line, `?` is an island and a to g are clues.
    let is_type = is_word && kind.bytes().any(|byte| byte.is_ascii_alphabetic() && byte | 0x20 > b'g');
    let has_address = line.split_once('?').is_some_and(|(address, _)| !address.contains(' '));
    is_type && rest.contains('/') && (is_hashi(kind) && !line.contains('?') || has_address)
}

/// Chat programs and mail percent-encode the slashes, and a position has spaces.
fn decoded(link: &str) -> Cow<'_, str> {
    percent_decode_str(link).decode_utf8_lossy()
}

/// The part after `?` that holds the puzzle, among such others as `type=player`.
fn query(link: &str) -> &str {
    let query = link.split_once('?').map_or(link, |(_, query)| query);
    let mut parts = query.split(['&', '#']).map(|part| part.trim_end_matches('='));
    parts.find(|part| part.contains('/')).unwrap_or(query)
}

pub(super) fn read(link: &str) -> Parsed<'_, Entry> {
    match decoded(link) {
        Cow::Borrowed(link) => board(link),
        Cow::Owned(decoded) => board(&decoded).map_err(|fault| fault.moved(link)),
    }
}

fn board(link: &str) -> Parsed<'_, Entry> {
    let query = query(link);
    let variant = query.split('/').any(|part| part.starts_with("v:"));
    let variant = variant.then_some("the link is flagged for variant rules; read it by the standard ones");
    if let Some(at) = query.find("pzprv3") {
        return Ok(pzprv3::read(&query[at..])?.noting(variant));
    }
    let end = &query[query.len()..];
    let mut parts = query.split('/').filter(|part| !part.starts_with("v:"));
    let mut part = || parts.next().unwrap_or(end);
    let kind = part();
    if !is_hashi(kind) {
        return Err(match is_link(link) {
            true => Fault::other_kind("link is to", kind, "hashi"),
            false => Fault::expected(link, "a link that ends in ?hashi/WIDTH/HEIGHT/CELLS"),
        });
    }
    let size = part();
    let width = number(size, "the width")?;
    let height = number(part(), "the height")?;

    let body = part();
    let mut rest = body;
    let mut covered = 0;
    let mut islands = Islands::on(width, height, size)?;
    while let Some(first) = rest.chars().next() {
        let length = if first == '-' { 3 } else { first.len_utf8() };
        let (word, after) = rest.split_at_checked(length).unwrap_or((rest, end));
        let water = first.to_digit(36).map_or(0, |digit| u64::from(digit.saturating_sub(15)));
        if covered + water.max(1) > width * height {
            let area = counted(width * height, "cell");
            let message = format!("the link covers more than the {area} of {width}x{height}");
            return Err(Fault::new(word, message));
        }
        if water == 0 {
            let clue = u8::from_str_radix(word.trim_start_matches('-'), 16).ok();
            let clue = clue.filter(|clue| (1..=16).contains(clue));
            if clue.is_none() && word != "." {
                return Err(Fault::expected(word, "a clue (1 to 9, a to f), `.` or water (g to z)"));
            }
            islands.add(covered % width, covered / width, clue);
        }
        (rest, covered) = (after, covered + water.max(1));
    }
    let short =
        (covered < width * height).then_some("the link stops short of the last cell; read the rest as water");
    Ok(Entry::new(islands.board(body)?).noting(short).noting(variant))
}
