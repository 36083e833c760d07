//! What a collection holds twice, for the report in text and as a page.

use crate::catalog::Words;
use crate::tools::summary::Repeats;

/// A heading for each kind of repeat that there is, with a line per case.
pub fn lists(repeats: &Repeats, words: Words) -> Vec<(String, Vec<String>)> {
    let same_puzzles = repeats.same_puzzles().into_iter().map(|ids| words.series(ids)).collect();
    let kinds = [("report.same-puzzles", same_puzzles), ("report.repeated-ids", repeats.repeated_ids())];
    let met = kinds.into_iter().filter(|(_, lines)| !lines.is_empty());
    met.map(|(key, lines)| (words.term(key, &[]), lines)).collect()
}
