//! Hands a YAML document to its parser, which tells it from a grid under `Title: ...`.

use super::piece::Cut;
use crate::read::formats::cells::unquoted;
use crate::read::formats::comments::bare;
use crate::read::formats::extent::block;
use crate::read::formats::kind::Kind;
use crate::read::formats::line::LineKind;
use crate::read::formats::record;
use crate::read::formats::source::Text;

/// How much of a list [`document_end`] takes at once. Only a list without anchors is read in parts.
pub(super) const WHOLE: usize = usize::MAX;
const PART: usize = 1 << 20;
const ONE_ITEM: usize = 0;

#[derive(Default)]
pub(super) struct Documents {
    /// Whether the last thing read was YAML.
    pub active: bool,
    /// The lines before this one are no YAML.
    plain_until: usize,
    /// The lines before this one are a list that the parser refused, whose items are tried one by one.
    broken_until: usize,
}

/// The key of a `key: value` line.
fn key(line: &str) -> Option<&str> {
    let (key, _) =
        line.match_indices(':').map(|(at, _)| line.split_at(at)).find(|(_, rest)| starts_with(rest, ":"))?;
    Some(unquoted(key.trim()))
}

/// Whether a line starts with `sign` as a word of its own.
pub(in crate::read::formats) fn starts_with(line: &str, sign: &str) -> bool {
    line.strip_prefix(sign).is_some_and(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

pub(in crate::read::formats) fn has_marker(line: &str) -> bool {
    ["---", "...", "%YAML", "%TAG"].iter().any(|marker| starts_with(line, marker))
}

pub(in crate::read::formats) fn is_item(line: &str) -> bool {
    starts_with(line.trim_start(), "-")
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|sign| sign.is_whitespace()).count()
}

/// Whether a line could as well be a row of a grid, as `- - 2` could.
fn is_cells(line: &str) -> bool {
    line.split_whitespace().all(|word| word.chars().count() < 3)
}

fn is_named(line: &str, name: &str) -> bool {
    key(line).is_some_and(|key| key.trim_start_matches(['-', '{', ' ']).eq_ignore_ascii_case(name))
}

/// Whether a line may start a document.
fn starts(line: &str) -> bool {
    let words = line.trim_start();
    is_item(line) || starts_with(words, "?") || words.starts_with(['!', '&']) || key(line).is_some()
}

/// The end of the document that the text starts with: before a marker, a puzzle of another kind or
/// closing prose; or in a list, before the first item past `most` bytes.
pub(super) fn document_end(text: &mut Text, most: usize) -> usize {
    let Some((first, mut at)) = text.line(0) else { return 0 };
    let opens = |line: &str| bare(line).ends_with([',', '[', '{']);
    let margin = indent(first);
    let is_stairs = is_named(first, "stairs");
    let mut is_open = opens(first);
    let mut end = at;
    let mut has_anchor = first.contains('&');
    let is_flow = first.trim_start().starts_with(['[', '{']);
    while let Some((line, next)) = text.line(at) {
        let words = line.trim();
        let is_inside = indent(line) > margin || is_open && most != ONE_ITEM || words.starts_with([']', '}']);
        let belongs = match LineKind::of(if is_inside { "" } else { line }) {
            _ if has_marker(line) => break,
            _ if words.starts_with("```") && indent(line) <= margin => break,
            _ if words.is_empty() => end == at,
            _ if is_inside => true,
            LineKind::Comment | LineKind::Prose if words.starts_with('#') => false,
            _ if most == ONE_ITEM || is_flow || words.starts_with(['{', '[']) => break,
            _ if is_item(line) && at > most && !has_anchor || is_stairs && is_named(line, "stairs") => break,
            _ if starts(line) || starts_with(words, ":") => true,
            LineKind::Prose => words.contains([':', '=']),
            _ => break,
        };
        is_open = if words.is_empty() || words.starts_with('#') { is_open } else { opens(line) };
        has_anchor |= line.contains(" &");
        (at, end) = (next, if belongs { next } else { end });
    }
    end
}

impl Documents {
    /// The YAML that the text starts with. Unless that is `certain`, it has to look like a puzzle.
    pub fn cut(&mut self, text: &mut Text, certain: bool) -> Option<Cut> {
        let follows_yaml = std::mem::take(&mut self.active);
        let is_plain = text.place.0 < self.plain_until;
        let (first, next) = text.line(0)?;
        let is_directive = first.starts_with('%') && has_marker(first);
        if !certain && (is_plain || !starts(first) && !has_marker(first)) {
            return None;
        }
        let first = first.chars().take(1000).collect::<String>();
        let at = text.end_of(next, |line| line.trim().is_empty() || line.trim_start().starts_with('#'));
        let below = text.line(at).map_or("", |(line, _)| line);
        // `---` and `...` are rows of water too.
        if is_directive || matches!(bare(&first), "---" | "...") && has_marker(&first) {
            let ends = follows_yaml && (has_marker(below) || !matches!(LineKind::of(below), LineKind::Row));
            let opens = starts(below) || below.starts_with(['{', '[']);
            self.active = certain || is_directive || ends || opens && first.starts_with('-');
            return self.active.then_some(Cut::Skip(next));
        }
        let is_row = is_cells(&first) && key(&first).is_none() && indent(below) < indent(&first) + 2;
        let is_batch = is_item(&first) && (first.contains([':', '/']) || key(below).is_some());
        if is_row && !certain && !below.starts_with(": ") {
            return None;
        }
        let is_broken = text.place.0 < self.broken_until;
        let most = if is_batch { PART } else { WHOLE };
        let end = document_end(text, if is_broken { ONE_ITEM } else { most });
        let past_marker = text.end_of(end, has_marker);
        let has_grid_below = block::follows(text, past_marker);
        let yaml = &text.ahead()[..end];
        let is_title = has_grid_below || yaml.lines().last().is_some_and(is_cells);
        let is_ours = certain || is_broken || follows_yaml && !is_title;
        let has_key = || yaml.lines().any(|line| is_named(line, "grid") || is_named(line, "stairs"));
        let last_line = text.place.0 + yaml.lines().count();
        if !certain && end == next && matches!(LineKind::of(&first), LineKind::Start(Kind::Stairs)) {
            return None;
        }
        let document = match record::yaml(yaml) {
            Ok(document)
                if document.is_meant && (document.is_nested || has_key() || !has_grid_below)
                    || is_ours
                    || document.is_nested && !is_title =>
            {
                document
            }
            Err(_) if is_batch && !is_broken && (has_key() || !first.contains(": ")) => {
                self.broken_until = last_line;
                return Some(Cut::Skip(0));
            }
            Err(error) if is_ours || has_key() => error.into(),
            _ => {
                self.plain_until = last_line;
                return None;
            }
        };
        self.active = true;
        Some(Cut::Value(Kind::Value, end, document))
    }
}
