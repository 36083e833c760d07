//! What each rule and family is worth: the ladder, and a table of what is lost without each.

use std::fmt;

use super::document::TextDocument;
use crate::render::story::document::Document;
use crate::render::story::words::{join, list};
use crate::tools::summary::{Impact, Worth};

/// The length of a bar of the ladder at which all puzzles are solved.
const LONGEST_BAR: f64 = 40.0;
const MOST_SUCCESSORS: usize = 2;

pub fn write(document: &mut TextDocument, impact: &Impact) -> fmt::Result {
    document.heading(2, "Solved as families are added")?;
    let rungs = impact.ladder().into_iter().enumerate().map(|(index, rung)| {
        [
            format!("{}{}", if index == 0 { "" } else { "+ " }, rung.family),
            rung.solved.to_string(),
            format!("{:.1}%", 100.0 * rung.share),
            "█".repeat((rung.share * LONGEST_BAR).round() as usize),
        ]
    });
    document.table(&[0, 3], &rungs.collect::<Vec<_>>())?;

    table(document, "family", impact.families())?;
    table(document, "rule", impact.rules().filter(|rule| rule.matters()))?;
    let unused = list(impact.rules().filter(|rule| !rule.matters()).map(Worth::name));
    if !unused.is_empty() {
        document.say(&format!("No puzzle uses {unused}."))?;
    }
    document.say(
        "A puzzle is lost if its method rises, and harder if its grade does. \
         The JSON names them.",
    )
}

fn table<'a>(
    document: &mut TextDocument,
    noun: &str,
    worths: impl Iterator<Item = &'a Worth>,
) -> fmt::Result {
    let mut rows = vec![[noun, "used by", "lost", "harder", "taken over by"].map(String::from)];
    rows.extend(worths.map(|worth| {
        let (lost, harder) = worth.counts();
        let successors = worth.taken_over_by().into_iter().take(MOST_SUCCESSORS).map(|(rule, _)| rule);
        let name = worth.name().to_owned();
        [name, worth.used_by().to_string(), lost.to_string(), harder.to_string(), join(successors, ", ")]
    }));
    document.heading(2, &format!("Without each {noun}"))?;
    document.table(&[0, 4], &rows)
}
