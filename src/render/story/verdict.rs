//! The last words on a puzzle: how many solutions it has, and what it took to tell.

use std::fmt;

use super::document::Document;
use super::words;
use crate::data::trace::{Method, Outcome, SearchKind, Trace, Verdict};
use crate::render::options::Ink;

pub fn tell(document: &mut dyn Document, outcome: &Outcome) -> fmt::Result {
    write(document, outcome.verdict, &describe(outcome, "puzzle"))
}

pub fn tell_of_list(
    document: &mut dyn Document,
    outcome: &Outcome,
    listed: usize,
    is_complete: bool,
) -> fmt::Result {
    write(document, outcome.verdict, &(describe(outcome, "puzzle") + &length_of_list(listed, is_complete)))
}

fn length_of_list(listed: usize, is_complete: bool) -> String {
    match (is_complete, listed) {
        (true, 0 | 1) => String::new(),
        (true, _) => format!(" It has {listed} solutions in all."),
        (false, _) => format!(" The list was cut short at {}.", words::count(listed, "solution")),
    }
}

pub fn tell_of_trace(document: &mut dyn Document, trace: &Trace) -> fmt::Result {
    let mut text = describe(&trace.outcome, subject(trace));
    text += match trace.least_method.filter(|&least| least < trace.outcome.method) {
        Some(Method::Rules) => " Direct rules suffice too, with a larger argument.",
        Some(_) => " Logic with a what-if suffices too.",
        None => "",
    };
    if let Some(grade) = trace.grade {
        text += &format!(" Grade: {grade}.");
    }
    write(document, trace.outcome.verdict, &text)
}

/// What the verdict of a trace is about.
pub fn subject(trace: &Trace) -> &'static str {
    if trace.played.is_empty() && trace.marks.is_empty() { "puzzle" } else { "position" }
}

fn write(document: &mut dyn Document, verdict: Verdict, text: &str) -> fmt::Result {
    let ink = match verdict {
        Verdict::Unique | Verdict::Solvable => Ink::Good,
        Verdict::Multiple | Verdict::Unknown => Ink::Doubt,
        Verdict::Unsolvable => Ink::Bad,
    };
    document.paragraph(ink, &format!("Verdict: {verdict}."), text)
}

/// How many solutions `subject` has, and whether it took guessing.
fn describe(outcome: &Outcome, subject: &str) -> String {
    let choices = words::count(outcome.guesses, "choice");
    let search = match outcome.search {
        Some(SearchKind::Learning) => format!("Algorithm X and then a search that learns made {choices}"),
        _ => format!("Algorithm X made {choices}"),
    };
    let mut text = match (outcome.verdict, outcome.method) {
        (Verdict::Unique, Method::Rules) => "Direct rules alone solve it, with no guessing.".to_owned(),
        (Verdict::Unique, Method::WhatIf) => "Logic solves it with a what-if, and no guessing.".to_owned(),
        (Verdict::Unique, Method::Search) if outcome.out_of_budget => {
            format!("What-ifs used up their budget, so it took guessing: {search}.")
        }
        (Verdict::Unique, Method::Search) => format!("Logic stalled, so it took guessing: {search}."),
        (Verdict::Multiple, _) => {
            format!(
                "The {subject} has more than one solution, so no logic can finish it. It took guessing: {search}."
            )
        }
        (Verdict::Solvable, _) => format!("It took guessing: {search}. There may be other solutions."),
        (Verdict::Unsolvable, Method::Rules) => {
            format!("Direct rules show that the {subject} has no solution, with no guessing.")
        }
        (Verdict::Unsolvable, Method::WhatIf) => {
            format!("Logic with a what-if shows that the {subject} has no solution, with no guessing.")
        }
        (Verdict::Unsolvable, Method::Search) => {
            format!("The {subject} has no solution, but it took guessing to show it: {search}.")
        }
        (Verdict::Unknown, Method::Search) => format!("The budget ran out after {search}."),
        (Verdict::Unknown, _) if outcome.out_of_budget => "The budget ran out before any guess.".to_owned(),
        (Verdict::Unknown, _) => "Logic stalled, and search was off.".to_owned(),
    };
    if let Some(solutions @ [_, ..]) = outcome.solutions.as_deref() {
        text += &length_of_list(solutions.len(), outcome.complete == Some(true));
    }
    text
}
