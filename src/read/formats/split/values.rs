//! Hands JSON, XML and code to their parsers. A JSON list of puzzles goes an item at a time.

use super::piece::Cut;
use super::yaml::{self, document_end};
use crate::read::formats::brackets::{self, json_end};
use crate::read::formats::cells::folded;
use crate::read::formats::choice::{Reading, Support, choose_in_order};
use crate::read::formats::comments::is_comment;
use crate::read::formats::extent::noting_parting;
use crate::read::formats::format::BlankLines;
use crate::read::formats::grid::Known;
use crate::read::formats::kind::Kind;
use crate::read::formats::record::{self, Document};
use crate::read::formats::source::Text;

/// The most groups of bracketed rows that are tried as one grid.
const MOST_GROUPS: usize = 8;

#[derive(Default)]
pub(super) struct Values {
    pub in_list: bool,
    /// The lines up to these have been tried as flow YAML, as code and as XML.
    yaml_until: usize,
    code_until: usize,
    xml_until: usize,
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
    json.starts_with('{')
        && json.ends_with('}')
        && !json[1..].contains('{')
        && !json.contains("uzzles")
        && (json.contains("\"grid\"") || json.contains("\"stairs\""))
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
    pub fn bracketed(&mut self, text: &mut Text, known: Known) -> Cut {
        let is_row =
            text.line(0).is_some_and(|(line, _)| !line.contains(':') && record::is_rows(&folded(line)));
        if let Some(cut) = is_row.then(|| self.code(text, known)).flatten().or_else(|| json(text)) {
            return cut;
        }
        let is_map = text.ahead().trim_start().starts_with('{');
        let end = brackets::end(text, 0, is_map);
        let closed = &text.ahead()[..end];
        // A broken record must not be made sense of as code.
        let is_code = !closed.contains("grid") && !closed.contains("stairs");
        (record::nearly_json(closed).map(|document| value(closed, end, document)))
            .or_else(|| self.flow_yaml(text, ""))
            .or_else(|| is_code.then(|| self.code(text, known)).flatten())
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
    pub fn code(&mut self, text: &mut Text, known: Known) -> Option<Cut> {
        let (line, mut end) = text.line(0).map(|(line, next)| (folded(line).into_owned(), next))?;
        let lead = |line: &str| {
            line.find(['[', '(', '{']).map(|at| line[..=at].trim().replace(char::is_numeric, ""))
        };
        let first = lead(&line).filter(|_| text.place.0 > self.code_until)?;
        let are_facts = !line.contains('[') && brackets::tokens(&line).last() == Some(".");
        let mut ends = Vec::new();
        if line.trim_end().ends_with(":-") {
            // A clause of Prolog has the board's side in its head.
            ends.push(brackets::end(text, end, false));
        } else if record::is_rows(&line) {
            // Blank lines may part grids, but not facts, rows that end in a comma, or rows that all have one below.
            let is_spaced = text.line(end).is_some_and(|(below, _)| below.trim().is_empty());
            let joins = are_facts || is_spaced || known.blank_lines == Some(BlankLines::Skip);
            let mut at = end;
            let mut has_comma = brackets::tokens(&line).last() == Some(",");
            while let Some((line, next)) = text.line(at).filter(|_| ends.len() < MOST_GROUPS) {
                match brackets::tokens(line).last() {
                    Some(last) if lead(line).as_ref() == Some(&first) => {
                        end = next;
                        has_comma = last == ",";
                    }
                    None if has_comma || joins || at > end || !line.trim().is_empty() => {}
                    None if known.blank_lines.is_none() => ends.push(end),
                    _ => break,
                }
                at = next;
            }
            ends.push(end);
        } else {
            ends.push(brackets::end(text, 0, false));
        }
        ends.dedup();
        let read = |end: usize| record::code(&folded(&text.ahead()[..end]), are_facts);
        let mut document = read(ends[0]);
        end = ends[0];
        if let [(_, alone)] = &mut document.found[..]
            && ends.len() > 1
        {
            let mut readings = vec![Reading::new(Support::Plain, alone.clone().map(noting_parting))];
            let joined = ends[1..].iter().map_while(|&end| read(end).found.pop());
            readings.extend(joined.map(|(_, joined)| Reading::new(Support::FarFetched, joined)));
            let (winner, best) = choose_in_order(readings);
            *alone = best;
            end = ends[winner];
        }
        self.code_until = text.place.0 + text.ahead()[..end].lines().count() - 1;
        document.found.first()?;
        Some(Cut::Value(if first.len() == 1 { Kind::Value } else { Kind::Code }, end, document))
    }

    /// The XML document that the text starts with, if it is well-formed or has islands.
    pub fn xml(&mut self, text: &mut Text) -> Option<Cut> {
        if text.place.0 < self.xml_until {
            return None;
        }
        let (_, next) = text.line(0)?;
        let end = text.end_of(next, |line| !line.starts_with("```") && !line.starts_with("<?xml "));
        let xml = &text.ahead()[..end];
        self.xml_until = text.place.0 + xml.lines().count();
        let has_islands = xml.contains("<Island") || xml.contains("<island");
        let document = record::xml(xml).map_or_else(|error| has_islands.then(|| error.into()), Some)?;
        Some(Cut::Value(Kind::Xml, end, document))
    }
}
