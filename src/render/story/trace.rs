//! A whole explanation: the board, the crux, the steps, the answer and the verdict.

use std::collections::BTreeMap;
use std::fmt;

use super::crux::Crux;
use super::document::Document;
use super::outline::Outline;
use super::steps::StepWriter;
use super::{outcome, repairs, verdict, why};
use crate::data::trace::{Trace, Verdict};
use crate::render::diagram::position;
use crate::render::options::Ink;
use crate::render::replay::entries::{Entry, opening};
use crate::render::replay::knowledge::Knowledge;

/// The one rule of a staircase, which no step repeats.
pub const STAIRCASE_RULE: &str = "From a step numbered N, go up N − 1 steps or down N + 1. Start at position 0, \
                                  land on every step once, and end where you began.";

pub fn tell(document: &mut dyn Document, trace: &Trace) -> fmt::Result {
    let options = document.options();
    let outline = Outline::new(&trace.puzzle, &trace.steps, options.full);
    let mut writer = StepWriter::new(&outline, Knowledge::new(&trace.puzzle, &trace.played, &trace.marks));
    outcome::introduce(document, &trace.puzzle)?;
    document.figure(&position::plain(&writer.knowledge, options))?;
    if trace.puzzle.stairs().is_some() {
        document.say(STAIRCASE_RULE)?;
    }
    why::ask(document, trace)?;
    if let Some(crux) = Crux::of(trace) {
        crux.tell(document)?;
    }

    let first_guess = outline.entries.iter().position(|entry| entry.step.rule == "guess");
    let (forced, chosen) = outline.entries.split_at(first_guess.unwrap_or(outline.entries.len()));
    writer.write_opening(document, opening(&trace.steps))?;
    writer.write(document, forced)?;
    if trace.outcome.verdict == Verdict::Multiple && trace.why.is_none() {
        tell_ambiguity(document, trace, forced, &writer.knowledge)?;
        if !chosen.is_empty() {
            document.say("The steps below go on to the first of the two.")?;
        }
    } else if !chosen.is_empty() {
        let cause = match trace.outcome.out_of_budget {
            true => "The budget for what-ifs ends here.",
            false => "Logic stalls here.",
        };
        document.paragraph(Ink::Doubt, cause, "Search chooses, and logic follows each choice.")?;
    }
    writer.write(document, chosen)?;
    draw_result(document, trace, writer.knowledge)?;
    conclude(document, trace)?;
    if trace.repairs.is_empty() { Ok(()) } else { repairs::draw(document, &trace.puzzle, &trace.repairs) }
}

/// The last words and the result, for a format that draws its own picture.
pub fn result_in_words(document: &mut dyn Document, trace: &Trace) -> fmt::Result {
    conclude(document, trace)?;
    if trace.why.is_some() {
        return Ok(());
    }
    let mut knowledge = Knowledge::new(&trace.puzzle, &trace.played, &trace.marks);
    knowledge.apply(&trace.steps);
    outcome::in_words(document, knowledge, &trace.outcome)
}

/// The last words: the answer to the question asked, or else the verdict.
fn conclude(document: &mut dyn Document, trace: &Trace) -> fmt::Result {
    match why::channel_asked(trace) {
        Some(channel) => why::answer(document, trace, channel),
        None => {
            verdict::tell_of_trace(document, trace)?;
            repairs::suggest(document, &trace.repairs)
        }
    }
}

fn tell_ambiguity(
    document: &mut dyn Document,
    trace: &Trace,
    forced: &[Entry],
    knowledge: &Knowledge,
) -> fmt::Result {
    if forced.iter().flat_map(|entry| &entry.step.concludes).any(|bound| bound.min > 0) {
        document.paragraph(Ink::Strong, "Forced so far.", "Every solution has this much:")?;
        document.figure(&position::plain(knowledge, document.options()))?;
    }
    let subject = verdict::subject(trace);
    let reason =
        format!("That is because of the {subject}, not for want of logic: it has more than one solution.");
    document.paragraph(Ink::Doubt, "A choice is needed.", &reason)?;
    outcome::differences(document, &trace.puzzle, &trace.outcome)
}

fn draw_result(document: &mut dyn Document, trace: &Trace, knowledge: Knowledge) -> fmt::Result {
    let options = document.options();
    if let Some(channel) = why::channel_asked(trace) {
        return why::draw(document, &knowledge, channel);
    }
    let islands = trace.puzzle.hashi().map_or(0, |hashi| hashi.islands().len());
    let has_a_place =
        trace.steps.last().is_some_and(|step| !repairs::stand_in_for(step, &trace.repairs, islands));
    match trace.outcome.verdict {
        Verdict::Unsolvable if !has_a_place || options.boards => Ok(()),
        Verdict::Unsolvable => {
            let contradiction = trace.steps.last().filter(|step| step.contradiction);
            document.heading(
                2,
                if contradiction.is_some() { "Where it fails" } else { "As far as logic goes" },
            )?;
            document.figure(&position::highlighted(&knowledge, contradiction, &BTreeMap::new(), options))
        }
        Verdict::Unknown => outcome::what_is_left(document, knowledge, &trace.outcome),
        verdict => {
            document.heading(2, outcome::caption(verdict))?;
            outcome::first_answer(document, &trace.puzzle, &trace.outcome)
        }
    }
}
