//! Tells YAML from a grid under a `Title: ...`, and cuts it into documents and list items.

use super::line::{Line, bare, is_comment};
use super::{Cut, Kind, Piece};
use crate::formats::cells::{folded, unquoted};
use crate::formats::source::Text;

/// How much of a list's earlier items is kept for the sake of their anchors.
const MOST_ANCHORED_BYTES: usize = 64 << 10;

#[derive(Default)]
pub(super) struct Memory {
    /// Whether the last thing read was YAML.
    active: bool,
    /// The items of the current list that have anchors.
    anchored: String,
    /// The lines before this one are known not to be YAML.
    plain_until: usize,
}

pub(super) enum Found {
    Piece(Cut),
    /// Only punctuation, which has been skipped.
    Skipped,
    Nothing,
}

/// The key of a `key: value` line.
fn key(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':')?;
    (value.is_empty() || value.starts_with([' ', '\t'])).then(|| unquoted(key.trim()))
}

/// What follows the dash of a list item.
fn item(line: &str) -> Option<&str> {
    line.trim().strip_prefix('-').filter(|rest| rest.is_empty() || rest.starts_with(' ')).map(str::trim_start)
}

fn is_marker(line: &str) -> bool {
    matches!(bare(line), "---" | "...") && !line.starts_with(' ') || line.starts_with("%YAML")
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|symbol| symbol.is_whitespace()).count()
}

/// The first line from `at` that is neither blank nor a comment, and where the next starts.
fn content(text: &mut Text, mut at: usize) -> Option<(String, usize)> {
    loop {
        let (line, next) = text.line(at)?;
        if !line.trim().is_empty() && !is_comment(line.trim_start()) {
            return Some((folded(line).into_owned(), next));
        }
        at = next;
    }
}

/// The end of the lines from `at` that `belong` to a document.
fn end_of(text: &mut Text, mut at: usize, belongs: impl Fn(&str) -> bool) -> usize {
    while let Some((_, next)) = content(text, at).filter(|(line, _)| !is_marker(line) && belongs(line)) {
        at = next;
    }
    at
}

impl Memory {
    /// The YAML that the text starts with. Unless that is `certain`, it has to look like a puzzle.
    pub fn find(&mut self, text: &mut Text, certain: bool) -> Found {
        let hopeless = !certain && text.place.0 < self.plain_until;
        let Some((line, next)) = text.line(0) else { return Found::Nothing };
        let may_be_yaml = line.trim_start().starts_with(['-', '%']) || key(line).is_some() || is_marker(line);
        if hopeless || !may_be_yaml && !certain {
            self.active = false;
            return Found::Nothing;
        }
        if is_marker(line) {
            // `---` and `...` are rows of water too.
            let ends_document = self.active && line.starts_with('.');
            let follows_yaml = std::mem::take(&mut self.active);
            let starts = line.starts_with(['-', '%'])
                && content(text, next).map_or(follows_yaml, |(line, next)| {
                    line.starts_with("---") && text.ahead().starts_with('%')
                        || line.starts_with(['{', '['])
                        || key(&line).is_some()
                        || list(text, &line, next).is_some()
                });
            if !(certain || ends_document || starts) {
                return Found::Nothing;
            }
            self.anchored.clear();
            text.skip(next);
            return Found::Skipped;
        }
        let line = folded(line).into_owned();
        let found = self.value(text, &line, next, certain);
        self.active = !matches!(found, Found::Nothing);
        found
    }

    fn value(&mut self, text: &mut Text, line: &str, next: usize, certain: bool) -> Found {
        let margin = indent(line);
        let known = (self.active && item(line).is_some()).then_some(List::Records);
        match (if known.is_some() && item(line).is_some_and(is_one_line) { None } else { known })
            .or_else(|| list(text, line, next))
        {
            Some(List::Lines) => {
                let dash = text.ahead().find(['-', '－']).unwrap_or(0);
                text.skip(text.ahead()[dash..].chars().next().map_or(0, |symbol| dash + symbol.len_utf8()));
                return Found::Skipped;
            }
            Some(List::Records) => {
                return Found::Piece((Kind::YamlItem(0), end_of(text, next, |line| indent(line) > margin)));
            }
            Some(List::Rows) => return Found::Piece((Kind::Yaml, end_of(text, next, |_| true))),
            None if certain => return Found::Piece((Kind::Yaml, end_of(text, next, |_| true))),
            None => {}
        }
        let Some(first) = key(line) else { return Found::Nothing };
        let is_stairs = |key: &str| key.eq_ignore_ascii_case("stairs");
        let is_puzzle = |key: &str| key.eq_ignore_ascii_case("grid") || is_stairs(key);
        // `stairs: 6,1,2` is a puzzle on one line, unless more keys or its numbers follow.
        let goes_on = |line: &str| match key(line) {
            Some(key) => !(is_stairs(key) && is_stairs(first)),
            None => {
                indent(line) > margin || item(line).is_some() || line.trim_start().starts_with([']', '}'])
            }
        };
        let end = end_of(text, next, goes_on);
        let document = &text.ahead()[..end];
        if document.lines().filter_map(key).any(is_puzzle) && !(is_stairs(first) && end == next) {
            return Found::Piece((Kind::Yaml, end));
        }
        self.plain_until = text.place.0 + document.lines().count();
        Found::Nothing
    }

    /// Adds to a list item the earlier ones that its aliases may refer to.
    pub fn complete(&mut self, piece: &mut Piece) {
        let Kind::YamlItem(earlier) = &mut piece.kind else { return };
        let length = piece.text.len();
        if piece.text.contains(" *") {
            *earlier = self.anchored.len();
            piece.text.push_str(&self.anchored);
        }
        if piece.text[..length].contains(" &") && self.anchored.len() + length <= MOST_ANCHORED_BYTES {
            self.anchored.push_str(&piece.text[..length]);
        }
    }
}

enum List {
    Records,
    /// Game IDs, links and other puzzles of one line.
    Lines,
    /// The rows of one grid.
    Rows,
}

fn is_one_line(value: &str) -> bool {
    key(value).is_none() && matches!(Line::of(value), Line::Start(kind) if kind.is_one_line())
}

/// What the list that starts with `line` holds. A row such as `- - 2 -` is no list.
fn list(text: &mut Text, line: &str, next: usize) -> Option<List> {
    let value = item(line)?;
    let mut below =
        || content(text, next).map(|(below, _)| below).filter(|below| indent(below) > indent(line));
    if is_one_line(value) {
        Some(List::Lines)
    } else if value.starts_with(['{', '&'])
        || key(value).is_some()
        || value.is_empty() && below().is_some_and(|below| key(&below).is_some())
    {
        Some(List::Records)
    } else {
        let is_row = value.starts_with(['[', '\''])
            || !value.contains([' ', '\t', ',', ';']) && value.chars().count() > 2;
        let is_cell = || item(value).is_some_and(|cell| !cell.contains(' '));
        (is_row || is_cell() && below().is_some_and(|below| item(&below).is_some())).then_some(List::Rows)
    }
}
