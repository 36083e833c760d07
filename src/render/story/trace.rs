//! A whole explanation: the board, the crux, the steps, the answer and the verdict.

use std::collections::BTreeMap;
use std::fmt;

use super::crux::Crux;
use super::document::Document;
use super::outline::Outline;
use super::steps::StepWriter;
use super::{outcome, repairs, verdict, why};
use crate::data::trace::{StepKind, Trace, Verdict};
use crate::render::diagram::position;
use crate::render::options::Ink;
use crate::render::replay::{Entry, Knowledge, opening};

pub fn tell(document: &mut dyn Document, trace: &Trace) -> fmt::Result {
    let options = document.options();
    let outline = Outline::new(&trace.steps, options.full);
    let mut writer = StepWriter::new(&outline, Knowledge::at_start(trace));
    outcome::introduce(document, &trace.puzzle)?;
    document.figure(&position::plain(&writer.knowledge, options))?;
    if trace.puzzle.stairs().is_some() {
        document.phrase("puzzle.staircase-rule", &[])?;
    }
    why::ask(document, trace)?;
    if let Some(crux) = Crux::of(trace, options.words) {
        crux.tell(document)?;
    }

    let first_guess = outline.entries.iter().position(|entry| entry.step.kind() == StepKind::Guess);
    let (forced, chosen) = outline.entries.split_at(first_guess.unwrap_or(outline.entries.len()));
    writer.write_opening(document, opening(&trace.steps))?;
    writer.write(document, forced)?;
    if trace.outcome.verdict == Verdict::Multiple && trace.why.is_none() {
        tell_ambiguity(document, trace, forced, &writer.knowledge)?;
        if !chosen.is_empty() {
            document.phrase("story.first-of-two", &[])?;
        }
    } else if !chosen.is_empty() {
        let cause =
            if trace.outcome.out_of_budget { "story.out-of-budget.lead" } else { "story.stalls.lead" };
        document.remark(Ink::Doubt, cause, "story.search", &[])?;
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
    outcome::in_words(document, Knowledge::at_end(trace), &trace.outcome)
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
        document.remark(Ink::Strong, "story.forced.lead", "story.forced", &[])?;
        document.figure(&position::plain(knowledge, document.options()))?;
    }
    let values = [("played", verdict::is_of_position(trace).into())];
    document.remark(Ink::Doubt, "story.choice.lead", "story.choice", &values)?;
    outcome::differences(document, &trace.puzzle, &trace.outcome)
}

fn draw_result(document: &mut dyn Document, trace: &Trace, knowledge: Knowledge) -> fmt::Result {
    let options = document.options();
    if let Some(channel) = why::channel_asked(trace) {
        return why::draw(document, &knowledge, channel);
    }
    let has_a_place =
        trace.steps.last().is_some_and(|step| !repairs::stand_in_for(step, &trace.repairs, &trace.puzzle));
    match trace.outcome.verdict {
        Verdict::Unsolvable if !has_a_place || options.boards => Ok(()),
        Verdict::Unsolvable => {
            let contradiction = trace.steps.last().filter(|step| step.contradiction);
            let key =
                if contradiction.is_some() { "story.where-it-fails" } else { "story.as-far-as-logic-goes" };
            document.subheading(key, &[])?;
            document.figure(&position::highlighted(&knowledge, contradiction, &BTreeMap::new(), &[], options))
        }
        Verdict::Unknown => outcome::what_is_left(document, knowledge, &trace.outcome),
        verdict => {
            document.subheading(outcome::caption(verdict), &[])?;
            outcome::first_answer(document, &trace.puzzle, &trace.outcome)
        }
    }
}
