//! A whole explanation: the board, the steps, the answer and the verdict.

use std::fmt;

use super::steps::Teller;
use super::{Page, outcome};
use crate::render::text::style::Ink;
use crate::{Trace, Verdict};

pub fn tell(page: &mut dyn Page, trace: &Trace) -> fmt::Result {
    let Trace { outcome, puzzle, played, steps, .. } = trace;
    let subject = if played.is_empty() { "puzzle" } else { "position" };
    let mut teller = Teller::new(puzzle, played, steps);
    outcome::introduce(page, puzzle)?;
    page.figure(&teller.position.plain(page.options()))?;

    let first_guess = steps.iter().position(|step| step.rule == "guess").unwrap_or(steps.len());
    let (forced, chosen) = steps.split_at(first_guess);
    teller.tell(page, forced)?;
    if outcome.verdict == Verdict::Multiple {
        if forced.iter().flat_map(|step| &step.concludes).any(|bound| bound.min > 0) {
            page.paragraph(Ink::Strong, "Forced so far.", "Every solution has this much:")?;
            page.figure(&teller.position.plain(page.options()))?;
        }
        let reason = format!(
            "That is because of the {subject}, not for want of logic: it has more than one solution."
        );
        page.paragraph(Ink::Doubt, "A choice is needed.", &reason)?;
        outcome::differences(page, puzzle, outcome)?;
        if !chosen.is_empty() {
            page.say("The steps below go on to the first of the two.")?;
        }
    } else if !chosen.is_empty() {
        let why =
            if outcome.out_of_budget { "The budget for what-ifs ends here." } else { "Logic stalls here." };
        page.paragraph(Ink::Doubt, why, "Search chooses, and logic follows each choice.")?;
    }
    teller.tell(page, chosen)?;

    match outcome.verdict {
        Verdict::Unsolvable if steps.is_empty() || page.options().boards => {}
        Verdict::Unsolvable => {
            let end = steps.last().filter(|step| step.contradiction).map(std::slice::from_ref);
            page.heading(2, if end.is_some() { "Where it fails" } else { "As far as logic goes" })?;
            page.figure(&teller.position.draw(end.unwrap_or_default(), &Default::default(), page.options()))?;
        }
        verdict => {
            page.heading(2, outcome::caption(verdict))?;
            outcome::first_answer(page, puzzle, outcome)?;
        }
    }
    outcome::verdict(page, outcome, subject, trace.grade)
}
