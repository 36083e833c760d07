//! The last words on a puzzle: how many solutions it has, and what it took to tell.

use std::fmt;

use super::document::Document;
use crate::catalog::{Datum, Words};
use crate::data::trace::{Method, Outcome, SearchKind, Trace, Verdict};
use crate::render::options::Ink;

pub fn tell(document: &mut dyn Document, outcome: &Outcome) -> fmt::Result {
    write(document, outcome.verdict, &describe(outcome, false))
}

pub fn tell_of_list(
    document: &mut dyn Document,
    outcome: &Outcome,
    listed: usize,
    is_complete: bool,
) -> fmt::Result {
    let mut sentences = describe(outcome, false);
    sentences.extend(length_of_list(listed, is_complete));
    write(document, outcome.verdict, &sentences)
}

fn length_of_list(listed: usize, is_complete: bool) -> Option<Datum> {
    let key = match (is_complete, listed) {
        (true, 0 | 1) => return None,
        (true, _) => "verdict.all-solutions",
        (false, _) => "verdict.cut-short",
    };
    Some(Datum::phrase(key, [("count", listed.into())]))
}

pub fn tell_of_trace(document: &mut dyn Document, trace: &Trace) -> fmt::Result {
    let mut sentences = describe(&trace.outcome, is_of_position(trace));
    match trace.least_method.filter(|&least| least < trace.outcome.method) {
        Some(Method::Rules) => sentences.push(Datum::phrase("verdict.rules-suffice", [])),
        Some(_) => sentences.push(Datum::phrase("verdict.what-if-suffices", [])),
        None => {}
    }
    sentences.extend(trace.grade.map(|grade| Datum::phrase("verdict.grade", [("grade", grade.into())])));
    write(document, trace.outcome.verdict, &sentences)
}

/// Whether the verdict of a trace is on a player's position, and not on the puzzle.
pub fn is_of_position(trace: &Trace) -> bool {
    !trace.played.is_empty() || !trace.marks.is_empty()
}

pub fn lead(verdict: Verdict, words: Words) -> String {
    words.say("verdict.lead", &[("verdict", verdict.into())])
}

fn write(document: &mut dyn Document, verdict: Verdict, sentences: &[Datum]) -> fmt::Result {
    let ink = match verdict {
        Verdict::Unique | Verdict::Solvable => Ink::Good,
        Verdict::Multiple | Verdict::Unknown => Ink::Doubt,
        Verdict::Unsolvable => Ink::Bad,
    };
    let words = document.words();
    document.paragraph(ink, &lead(verdict, words), &words.sentences(sentences))
}

/// How many solutions there are, and whether it took guessing.
fn describe(outcome: &Outcome, is_of_position: bool) -> Vec<Datum> {
    let key = match (outcome.verdict, outcome.method) {
        (Verdict::Unique, Method::Rules) => "verdict.solved-by-rules",
        (Verdict::Unique, Method::WhatIf) => "verdict.solved-by-what-if",
        (Verdict::Unique, Method::Search) if outcome.out_of_budget => "verdict.solved-past-budget",
        (Verdict::Unique, Method::Search) => "verdict.solved-by-search",
        (Verdict::Multiple, _) => "verdict.several-solutions",
        (Verdict::Solvable, _) => "verdict.some-solution",
        (Verdict::Unsolvable, Method::Rules) => "verdict.refuted-by-rules",
        (Verdict::Unsolvable, Method::WhatIf) => "verdict.refuted-by-what-if",
        (Verdict::Unsolvable, Method::Search) => "verdict.refuted-by-search",
        (Verdict::Unknown, Method::Search) => "verdict.budget-ended-search",
        (Verdict::Unknown, _) if outcome.out_of_budget => "verdict.budget-ended-logic",
        (Verdict::Unknown, _) => "verdict.stalled",
    };
    let mut sentences = vec![Datum::phrase(key, [("played", is_of_position.into())])];
    if outcome.method == Method::Search || matches!(outcome.verdict, Verdict::Multiple | Verdict::Solvable) {
        let key = match outcome.search {
            Some(SearchKind::Learning) => "verdict.learning",
            _ => "verdict.algorithm-x",
        };
        sentences.push(Datum::phrase(key, [("count", outcome.guesses.into())]));
    }
    if let Some(solutions @ [_, ..]) = outcome.solutions.as_deref() {
        sentences.extend(length_of_list(solutions.len(), outcome.complete == Some(true)));
    }
    sentences
}
