//! Cuts a stream of JSON values and YAML documents into the text of one trace at a time.

use crate::Error;
use crate::formats::source::Text;
use crate::yaml::guard;

/// The most text that one trace may take.
const MOST_BYTES: usize = 512 << 20;
/// The scanned text is handed over in blocks of this size, since a trace may outgrow the source.
const BLOCK: usize = 256 << 10;

/// The text of one trace, or why it was not kept.
pub(super) struct Piece {
    pub text: Result<String, Error>,
    pub is_json: bool,
    /// The line and column where it starts.
    pub place: (usize, usize),
}

#[derive(Default)]
pub(super) struct Cutter {
    /// Whether a JSON list of traces is open.
    in_list: bool,
}

impl Cutter {
    pub fn next(&mut self, source: &mut Text) -> Option<Piece> {
        loop {
            let place = source.place;
            let piece = |text, is_json| Some(Piece { text, is_json, place });
            let Some(byte) = source.byte(0) else {
                let unclosed = Error::new("the list of traces is cut short; expected its `]`");
                return piece(Err(unclosed), true).filter(|_| std::mem::take(&mut self.in_list));
            };
            match byte {
                b' ' | b'\t' | b'\n' | b',' => source.skip(1),
                b'[' if !self.in_list => self.bracket(source, true),
                b']' if self.in_list => self.bracket(source, false),
                b'{' | b'[' => return piece(json_value(source), true),
                _ if is_remark(source) => {
                    let (_, next) = source.line(0)?;
                    source.skip(next);
                }
                _ if starts_with(source, 0, "\u{a0}") => source.skip(2),
                _ if is_marker(source) => source.skip(3),
                _ => {
                    self.in_list = false;
                    return piece(yaml_value(source), false);
                }
            }
        }
    }

    fn bracket(&mut self, source: &mut Text, opens: bool) {
        self.in_list = opens;
        source.skip(1);
    }
}

fn starts_with(source: &mut Text, at: usize, start: &str) -> bool {
    (at..).zip(start.bytes()).all(|(at, byte)| source.byte(at) == Some(byte))
}

/// Whether the text starts with a comment, a YAML directive or the fence of a Markdown code block.
fn is_remark(source: &mut Text) -> bool {
    ["#", "//", "%", "```"].iter().any(|start| starts_with(source, 0, start))
}

/// Whether the text starts with the line between two YAML documents.
fn is_marker(source: &mut Text) -> bool {
    source.place.1 == 1
        && (starts_with(source, 0, "---") || starts_with(source, 0, "..."))
        && source.byte(3).is_none_or(|byte| byte.is_ascii_whitespace())
}

/// Moves the text before `end` into `kept`, unless that has met or now meets a limit.
fn keep(kept: &mut Result<String, Error>, source: &mut Text, end: usize) {
    match kept {
        Ok(text) if text.len() + end > MOST_BYTES => *kept = Err(guard::too_large(MOST_BYTES)),
        Ok(text) => text.push_str(&source.ahead()[..end]),
        Err(_) => {}
    }
    source.skip(end);
}

/// Up to the closing bracket, or if a line was cut short, up to the trace on the next line.
fn json_value(source: &mut Text) -> Result<String, Error> {
    let mut kept = Ok(String::new());
    let (mut at, mut depth, mut last) = (0, 0, b' ');
    let (mut quoted, mut escaped) = (false, false);
    while let Some(byte) = source.byte(at) {
        at += 1;
        match byte {
            b'\n' => {
                let expects_value = !std::mem::take(&mut quoted) && b"[,:".contains(&last);
                if starts_with(source, at, if expects_value { "{\"version\"" } else { "{" }) {
                    break;
                }
            }
            _ if std::mem::take(&mut escaped) => {}
            b'"' => quoted = !quoted,
            _ if quoted => escaped = byte == b'\\',
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => break,
            b'}' | b']' => depth -= 1,
            _ => {}
        }
        if depth > guard::MOST_DEPTH && kept.is_ok() {
            kept = Err(guard::too_deep());
        }
        if !byte.is_ascii_whitespace() {
            last = byte;
        }
        if at >= BLOCK && source.ahead().is_char_boundary(at) {
            keep(&mut kept, source, std::mem::take(&mut at));
        }
    }
    keep(&mut kept, source, at);
    kept
}

/// One document, or one item of a document that is a list, without its dash.
fn yaml_value(source: &mut Text) -> Result<String, Error> {
    let is_item = |source: &mut Text, at| {
        source.byte(at) == Some(b'-') && source.byte(at + 1).is_none_or(|byte| byte.is_ascii_whitespace())
    };
    let margin = source.place.1 - 1;
    let in_list = is_item(source, 0);
    // The output of two runs in one file has no marker between them.
    let opens_with_version = starts_with(source, 0, "version:");
    // Later lines are indented relative to the first.
    let mut kept = Ok(" ".repeat(margin.min(BLOCK) + usize::from(in_list)));
    source.skip(in_list.into());
    while let Some((_, next)) = source.line(0) {
        keep(&mut kept, source, next);
        let at_margin = |source: &mut Text| (0..margin).all(|at| source.byte(at) == Some(b' '));
        if is_marker(source)
            || matches!(source.byte(0), Some(b'{' | b'`'))
            || (opens_with_version && starts_with(source, 0, "version:"))
            || (in_list && at_margin(source) && is_item(source, margin))
        {
            break;
        }
    }
    kept
}
