//! What each rule and family is worth: the ladder, and a table of what is lost without each.

use std::fmt;

use super::document::TextDocument;
use crate::render::story::document::Document;
use crate::tools::summary::{Impact, Worth};

/// The length of a bar of the ladder at which all puzzles are solved.
const LONGEST_BAR: f64 = 40.0;
const MOST_SUCCESSORS: usize = 2;

pub fn write(document: &mut TextDocument, impact: &Impact) -> fmt::Result {
    document.subheading("summary.ladder", &[])?;
    let rungs = impact.ladder().into_iter().enumerate().map(|(index, rung)| {
        [
            format!("{}{}", if index == 0 { "" } else { "+ " }, rung.family),
            rung.solved.to_string(),
            format!("{:.1}%", 100.0 * rung.share),
            "█".repeat((rung.share * LONGEST_BAR).round() as usize),
        ]
    });
    document.table(&[0, 3], &rungs.collect::<Vec<_>>())?;

    table(document, "summary.without-family", "summary.family", impact.families())?;
    table(document, "summary.without-rule", "summary.rule", impact.rules().filter(|rule| rule.matters()))?;
    let unused: Vec<&str> = impact.rules().filter(|rule| !rule.matters()).map(Worth::name).collect();
    if !unused.is_empty() {
        document.phrase("summary.unused", &[("rules", document.words().whole_list(unused))])?;
    }
    document.phrase("summary.key", &[])
}

/// `heading` and `first_column` are the keys of phrases.
fn table<'a>(
    document: &mut TextDocument,
    heading: &str,
    first_column: &str,
    worths: impl Iterator<Item = &'a Worth>,
) -> fmt::Result {
    let words = document.words();
    let heads = [first_column, "summary.used-by", "summary.lost", "summary.harder", "summary.taken-over-by"];
    let mut rows = vec![heads.map(|key| words.term(key, &[]))];
    rows.extend(worths.map(|worth| {
        let (lost, harder) = worth.counts();
        let successors = worth.taken_over_by().into_iter().take(MOST_SUCCESSORS).map(|(rule, _)| rule);
        let name = worth.name().to_owned();
        [name, worth.used_by().to_string(), lost.to_string(), harder.to_string(), words.series(successors)]
    }));
    document.subheading(heading, &[])?;
    document.table(&[0, 4], &rows)
}
