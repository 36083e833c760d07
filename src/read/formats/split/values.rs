//! Hands JSON, XML and code to their parsers. A JSON list of puzzles goes an item at a time.

use super::grids::SPLIT_AT_BLANK;
use super::piece::Cut;
use super::yaml::{self, document_end};
use crate::read::formats::brackets::{self, json_end};
use crate::read::formats::cells::folded;
use crate::read::formats::comments::is_comment;
use crate::read::formats::kind::Kind;
use crate::read::formats::record::{self, Document};
use crate::read::formats::source::Text;

#[derive(Default)]
pub(super) struct Values {
    pub in_list: bool,
    /// The lines up to these have been tried as flow YAML, and as code, and were none.
    yaml_until: usize,
    code_until: usize,
    tried_xml: bool,
    /// Where bracketed rows would start that are one blank line below the last.
    rows_end: usize,
    pub skips_blank_lines: bool,
}

/// The offset of the first byte from `at` that is not one of `skipped`.
fn past(text: &mut Text, mut at: usize, skipped: &[u8]) -> usize {
    while text.byte(at).is_some_and(|byte| skipped.contains(&byte)) {
        at += 1;
    }
    at
}

/// Whether JSON can be no more than one record, as nearly all in a long batch is. It is then left for
/// any thread to read.
pub(super) fn is_flat_record(json: &str) -> bool {
    json.starts_with('{') && json.ends_with('}') && !json[1..].contains('{') && !json.contains("uzzles")
}

/// The well-formed JSON value that `text` starts with, and the punctuation after it.
fn json(text: &mut Text) -> Option<Cut> {
    let length = json_end(text, 0)?;
    let (json, after) = text.ahead().split_at(length);
    let end = length + after.bytes().take_while(|byte| b",;. ".contains(byte)).count();
    Some(match json.trim_start() {
        json if is_flat_record(json) => Cut::Text(Kind::Json, end),
        _ => value(json, end, record::json(json).unwrap_or_else(Document::from)),
    })
}

fn value(json: &str, end: usize, document: Document) -> Cut {
    Cut::Value(if json.trim_start().starts_with('{') { Kind::Json } else { Kind::Value }, end, document)
}

impl Values {
    /// The `[` of a JSON list of puzzles. That may be one endless line, so only its first item is read.
    pub fn enter_list(&mut self, text: &mut Text) -> Option<Cut> {
        let bracket = past(text, 0, b" \t");
        text.byte(bracket).filter(|&byte| byte == b'[')?;
        let first = past(text, bracket + 1, b" \t\n");
        self.in_list = match json_end(text, first) {
            Some(end) => record::starts_batch(&text.ahead()[first..end]),
            None => matches!(text.byte(first), Some(b'{' | b']')),
        };
        self.in_list.then_some(Cut::Skip(bracket + 1))
    }

    /// What is next in a JSON list.
    pub fn item(&mut self, text: &mut Text) -> Cut {
        let first = text.byte(0);
        self.in_list = !matches!(first, None | Some(b']'));
        match first {
            None => return Cut::Text(Kind::Refused("the list of puzzles is cut short; expected `]`"), 0),
            Some(b']') => return Cut::Skip(1),
            Some(b',' | b' ' | b'\t' | b'\n') => return Cut::Skip(past(text, 1, b", \t\n")),
            _ => {}
        }
        if let Some(cut) = json(text).or_else(|| self.flow_yaml(text, "[").inspect(|_| self.in_list = false))
        {
            return cut;
        }
        let end = brackets::end(text, 0, true).max(text.ahead().chars().next().map_or(0, char::len_utf8));
        // One complaint is enough for a list that ends inside an item.
        self.in_list = text.byte(end).is_some();
        let item = text.ahead()[..end].trim();
        if item.is_empty() || is_comment(item) { Cut::Skip(end) } else { Cut::Text(Kind::Json, end) }
    }

    /// The value that the text starts with, in a bracket.
    pub fn bracketed(&mut self, text: &mut Text) -> Cut {
        let is_row =
            text.line(0).is_some_and(|(line, _)| !line.contains(':') && record::is_rows(&folded(line)));
        if let Some(cut) = is_row.then(|| self.code(text)).flatten().or_else(|| json(text)) {
            return cut;
        }
        let is_map = text.ahead().trim_start().starts_with('{');
        let end = brackets::end(text, 0, is_map);
        let closed = &text.ahead()[..end];
        // A broken record must not be made sense of as code.
        let is_code = !closed.contains("grid") && !closed.contains("stairs");
        (record::nearly_json(closed).map(|document| value(closed, end, document)))
            .or_else(|| self.flow_yaml(text, ""))
            .or_else(|| is_code.then(|| self.code(text)).flatten())
            .unwrap_or(Cut::Text(Kind::Json, end))
    }

    /// What looked like JSON may be YAML, from the `opened` bracket before the text to the document's end.
    fn flow_yaml(&mut self, text: &mut Text, opened: &str) -> Option<Cut> {
        if text.place.0 <= self.yaml_until {
            return None;
        }
        let end = document_end(text, yaml::WHOLE);
        self.yaml_until = text.place.0 + text.ahead()[..end].lines().count().saturating_sub(1);
        Some(Cut::Value(Kind::Value, end, record::nearly_json(&[opened, &text.ahead()[..end]].concat())?))
    }

    /// The grids in the statement that the text starts with, or in lines like it that hold a row each.
    pub fn code(&mut self, text: &mut Text) -> Option<Cut> {
        let (line, mut end) = text.line(0).map(|(line, next)| (folded(line).into_owned(), next))?;
        let lead = |line: &str| {
            line.find(['[', '(', '{']).map(|at| line[..=at].trim().replace(char::is_numeric, ""))
        };
        let first = lead(&line).filter(|_| text.place.0 > self.code_until)?;
        let are_facts = !line.contains('[') && brackets::tokens(&line).last() == Some(".");
        let is_rows = record::is_rows(&line);
        if is_rows {
            // Blank lines part grids, but not facts, rows that end in a comma, or rows that all have one below.
            let is_spaced = text.line(end).is_some_and(|(below, _)| below.trim().is_empty());
            let joins = are_facts || is_spaced || self.skips_blank_lines;
            let (mut at, mut has_comma) = (end, brackets::tokens(&line).last() == Some(","));
            while let Some((line, next)) = text.line(at) {
                match brackets::tokens(line).last() {
                    Some(last) if lead(line).as_ref() == Some(&first) => {
                        (end, has_comma) = (next, last == ",")
                    }
                    None if has_comma || joins || at == end && !line.trim().is_empty() => {}
                    _ => break,
                }
                at = next;
            }
        } else {
            end = brackets::end(text, 0, false);
        }
        let code = folded(&text.ahead()[..end]);
        let mut document = record::code(&code, are_facts);
        self.code_until = text.place.0 + code.lines().count() - 1;
        if let (_, Ok(entry)) = document.found.first_mut()?
            && is_rows
            && std::mem::replace(&mut self.rows_end, self.code_until + 2) == text.place.0
        {
            entry.notes.push(SPLIT_AT_BLANK.to_owned());
        }
        Some(Cut::Value(if first.len() == 1 { Kind::Value } else { Kind::Code }, end, document))
    }

    /// All the rest of the text, if it is XML with islands.
    pub fn xml(&mut self, text: &mut Text) -> Option<Cut> {
        if !text.ahead().trim_start().starts_with('<') || std::mem::replace(&mut self.tried_xml, true) {
            return None;
        }
        let end = text.end_of(0, |line| !line.starts_with("```"));
        let xml = &text.ahead()[..end];
        // A picture's numbers have an x and a y too.
        let xml = Some(xml).filter(|xml| !xml.contains("<svg"))?;
        let has_islands = xml.contains("<Island") || xml.contains("<island");
        let document = record::xml(xml).map_or_else(|error| has_islands.then(|| error.into()), Some);
        Some(Cut::Value(Kind::Value, end, document.filter(|document| document.is_meant)?))
    }
}
