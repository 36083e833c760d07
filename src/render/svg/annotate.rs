//! The annotations of a trace, an answer and a hint.

use std::collections::BTreeMap;

use super::annotation::Tone;
use super::annotator::Annotator;
use super::frames::link_name;
use super::geometry::Geometry;
use super::timeline::Timeline;
use crate::puzzle::Bridge;
use crate::render::replay::entries::{Entry, entries, opening};
use crate::render::reveal::Reveal;
use crate::render::story::repairs::stand_in_for;
use crate::trace::{Answer, Hint, HintStatus, Link, Outcome, Step, Trace, Verdict};

/// The frames of a trace are: the start; each main step, a what-if after those of its chain; the result.
pub(crate) fn trace(geometry: &dyn Geometry, trace: &Trace) -> Timeline {
    let mut annotator = Annotator::new(geometry);
    annotator.draw_open_links();
    lay(&mut annotator, &trace.played, Tone::Settled);
    opening(&trace.steps).iter().for_each(|step| annotator.conclude(step, None));
    annotator.end_frame();
    let is_too_wide = |step: &Step| stand_in_for(step, &trace.repairs, geometry.nodes());
    for entry in entries(&trace.steps) {
        if is_too_wide(entry.step) {
            annotator.suggest(&trace.repairs);
        } else {
            annotate_entry(&mut annotator, entry, Annotator::end_frame);
        }
        annotator.end_frame();
    }
    if matches!(trace.outcome.verdict, Verdict::Unsolvable | Verdict::Unknown) {
        if let Some(step) = trace.steps.last().filter(|step| step.contradiction && !is_too_wide(step)) {
            annotator.blame(step);
        }
        annotator.suggest(&trace.repairs);
        return annotator.finish();
    }
    answer(annotator, &trace.outcome)
}

/// One frame: the answer, and where a second one differs.
pub(crate) fn outcome(geometry: &dyn Geometry, outcome: &Outcome) -> Timeline {
    answer(Annotator::new(geometry), outcome)
}

/// The position in frame 0, and the hint in frame 1.
pub(super) fn hint(geometry: &dyn Geometry, hint: &Hint, reveal: Reveal) -> Timeline {
    let mut annotator = Annotator::new(geometry);
    lay(&mut annotator, &hint.played, Tone::Settled);
    annotator.end_frame();
    annotator.suggest(&hint.repairs);
    if reveal != Reveal::Move {
        annotator.argue(&Step { islands: Some(hint.look_at.clone()), ..Step::default() });
        return annotator.finish();
    }
    if hint.status == HintStatus::Mistake {
        for bridge in &hint.remove {
            annotator.single_out(Link::Channel(bridge.channel), bridge.count, Tone::Wrong);
        }
        // What follows from a wrong bridge is no more real than what follows from a supposition.
        annotator.suppose();
    }
    opening(&hint.steps).iter().for_each(|step| annotator.conclude(step, None));
    for entry in
        entries(&hint.steps).filter(|entry| !stand_in_for(entry.step, &hint.repairs, geometry.nodes()))
    {
        annotate_entry(&mut annotator, entry, |_| {});
    }
    lay(&mut annotator, hint.next.as_slice(), Tone::New);
    if let (HintStatus::Choice, Some(bridge)) = (hint.status, hint.next) {
        annotator.tag(Link::Channel(bridge.channel), "?");
    }
    if hint.status == HintStatus::Solved { annotator.finish_as_answer() } else { annotator.finish() }
}

/// Annotates a main step with its bookkeeping. `pause` is called after each step of a chain.
fn annotate_entry<'a>(annotator: &mut Annotator<'a>, entry: Entry<'a>, pause: fn(&mut Annotator<'a>)) {
    let chain: Vec<Entry> = entries(&entry.step.chain).collect();
    if let Some(last) = chain.last() {
        annotator.suppose();
        for (index, link) in chain.iter().enumerate() {
            annotator.argue(link.step);
            annotator.conclude(link.step, Some(&link_name(index)));
            link.bookkeeping.iter().for_each(|step| annotator.conclude(step, None));
            pause(annotator);
        }
        annotator.stop_supposing();
        annotator.blame(last.step);
    } else {
        annotator.argue(entry.step);
    }
    annotator.conclude(entry.step, (entry.step.rule == "guess").then_some("?"));
    entry.bookkeeping.iter().for_each(|step| annotator.conclude(step, None));
}

fn lay(annotator: &mut Annotator, bridges: &[Bridge], tone: Tone) {
    for bridge in bridges {
        annotator.raise(Link::Channel(bridge.channel), bridge.count, tone);
    }
}

fn answer(mut annotator: Annotator, outcome: &Outcome) -> Timeline {
    let first =
        counts(outcome.bridges.as_deref().unwrap_or_default(), outcome.route.as_deref().unwrap_or_default());
    let second = match &outcome.other {
        Some(Answer::Bridges(bridges)) => counts(bridges, &[]),
        Some(Answer::Route(route)) => counts(&[], route),
        None => first.clone(),
    };
    for (&link, &count) in &first {
        annotator.raise(link, count, Tone::Settled);
        annotator.single_out(
            link,
            count.saturating_sub(second.get(&link).copied().unwrap_or(0)),
            Tone::First,
        );
    }
    for (link, count) in second {
        annotator.raise(link, count, Tone::Second);
    }
    annotator.finish_as_answer()
}

fn counts(bridges: &[Bridge], route: &[u32]) -> BTreeMap<Link, u8> {
    let channels = bridges.iter().map(|bridge| (Link::Channel(bridge.channel), bridge.count));
    channels.chain(route.windows(2).map(|pair| (Link::Move([pair[0], pair[1]]), 1))).collect()
}
