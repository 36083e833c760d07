//! The annotations of a trace, an answer and a hint.

use std::collections::BTreeMap;

use super::annotation::Tone;
use super::annotator::Annotator;
use super::frames::{SUPPOSITION, link_name};
use super::geometry::Geometry;
use super::timeline::Timeline;
use crate::data::puzzle::{Bridge, Channel, Mark, Puzzle};
use crate::data::trace::{Answer, Bound, Hint, HintStatus, Link, Outcome, Role, Step, Trace, Verdict};
use crate::render::replay::entries::{Entry, entries, opening};
use crate::render::replay::knowledge::{Knowledge, widest};
use crate::render::replay::supposition::{Claim, supposition};
use crate::render::reveal::Reveal;
use crate::render::story::repairs::stand_in_for;
use crate::render::story::why::channel_asked;
use crate::render::story::words::letter;

/// The frames of a trace are: the start; each main step, a what-if after those of its chain; the result.
pub(crate) fn trace(geometry: &dyn Geometry, trace: &Trace) -> Timeline {
    let mut annotator = start(geometry, &trace.played, &trace.marks);
    let mut knowledge = Knowledge::new(&trace.puzzle, &trace.played, &trace.marks);
    annotator.draw_open_links();
    conclude_all(&mut annotator, opening(&trace.steps), Tone::New);
    knowledge.apply(opening(&trace.steps));
    trace.why.into_iter().for_each(|channel| annotator.point_at(Link::Channel(channel)));
    annotator.end_frame();
    let is_too_wide = |step: &Step| stand_in_for(step, &trace.repairs, geometry.nodes());
    for entry in entries(&trace.steps) {
        if is_too_wide(entry.step) {
            annotator.suggest(&trace.repairs);
        } else {
            annotate_entry(&mut annotator, &mut knowledge, entry, Annotator::end_frame);
        }
        annotator.end_frame();
        annotator.drop_supposition();
    }
    if let Some(channel) = channel_asked(trace) {
        return channel_settled(annotator, &knowledge, channel);
    }
    match trace.outcome.verdict {
        Verdict::Unsolvable => {
            if let Some(step) = trace.steps.last().filter(|step| step.contradiction && !is_too_wide(step)) {
                annotator.blame(step);
            }
            annotator.suggest(&trace.repairs);
            annotator.finish()
        }
        Verdict::Unknown => what_is_left(annotator, geometry, knowledge, &trace.outcome),
        _ => answer(annotator, &trace.outcome),
    }
}

/// One frame: the answer, and where a second one differs.
pub(crate) fn outcome(geometry: &dyn Geometry, outcome: &Outcome) -> Timeline {
    answer(Annotator::new(geometry), outcome)
}

/// One frame: what is certain of an undecided Hashi puzzle, and what is left.
pub(super) fn stall(geometry: &dyn Geometry, puzzle: &Puzzle, outcome: &Outcome) -> Timeline {
    what_is_left(Annotator::new(geometry), geometry, Knowledge::new(puzzle, &[], &[]), outcome)
}

/// The position in frame 0, and the hint in frame 1.
pub(crate) fn hint(geometry: &dyn Geometry, puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> Timeline {
    let mut annotator = start(geometry, &hint.played, &hint.marks);
    annotator.end_frame();
    annotator.suggest(&hint.repairs);
    if reveal != Reveal::Move {
        annotator.look_at(&hint.look_at);
        return annotator.finish();
    }
    if hint.status == HintStatus::Mistake {
        annotate_mistakes(&mut annotator, hint);
        return annotator.finish();
    }
    let mut knowledge = Knowledge::new(puzzle, &hint.played, &hint.marks);
    conclude_all(&mut annotator, opening(&hint.steps), Tone::New);
    knowledge.apply(opening(&hint.steps));
    for entry in
        entries(&hint.steps).filter(|entry| !stand_in_for(entry.step, &hint.repairs, geometry.nodes()))
    {
        annotate_entry(&mut annotator, &mut knowledge, entry, |_| {});
    }
    lay(&mut annotator, hint.next.as_slice(), Tone::New);
    if let (HintStatus::Choice, Some(bridge)) = (hint.status, hint.next) {
        annotator.tag(Link::Channel(bridge.channel), "?");
    }
    if hint.status == HintStatus::Solved { annotator.finish_as_answer() } else { annotator.finish() }
}

fn start<'a>(geometry: &'a dyn Geometry, played: &[Bridge], marks: &[Mark]) -> Annotator<'a> {
    let mut annotator = Annotator::new(geometry);
    lay(&mut annotator, played, Tone::Settled);
    for mark in marks.iter().filter(|mark| mark.most < geometry.most()) {
        annotator.pin_limit(Link::Channel(mark.channel), mark.most, Tone::Settled);
    }
    annotator
}

/// Annotates a main step with its bookkeeping. `pause` is called after each step of a chain.
fn annotate_entry<'a>(
    annotator: &mut Annotator<'a>,
    knowledge: &mut Knowledge,
    entry: Entry<'a>,
    pause: fn(&mut Annotator<'a>),
) {
    let step = entry.step;
    if let Some(contradiction) = entries(&step.chain).last() {
        annotator.drop_supposition();
        for link in entries(&step.chain) {
            annotator.argue(link.step);
            annotator.conclude(link.step, Tone::NewlySupposed, Some(&link_name(link.index)));
            conclude_all(annotator, link.bookkeeping, Tone::NewlySupposed);
            pause(annotator);
        }
        annotator.sum_up_chain(step, contradiction.step);
    } else {
        annotator.argue(step);
        annotate_supposition(annotator, knowledge, step);
    }
    annotator.conclude(step, Tone::New, (step.rule == "guess").then_some("?"));
    conclude_all(annotator, entry.bookkeeping, Tone::New);
    knowledge.apply(entry.steps());
}

/// Draws the case that a direct step rules out, if it argues from one.
fn annotate_supposition(annotator: &mut Annotator, before: &Knowledge, step: &Step) {
    let Some(supposed) = supposition(step, before) else { return };
    annotator.drop_supposition();
    for claim in std::iter::once(supposed.claim).chain(supposed.consequences) {
        let (min, max) = match claim {
            Claim::AtLeast(_, count) => (count, widest(before.puzzle)),
            Claim::AtMost(_, most) => (0, most),
        };
        annotator.tighten(
            Bound { link: Link::Channel(claim.channel()), min, max },
            Tone::Supposed,
            Role::Main,
        );
    }
    annotator.tag(Link::Channel(supposed.claim.channel()), SUPPOSITION);
    annotator.show_clashes(step);
}

fn annotate_mistakes<'a>(annotator: &mut Annotator<'a>, hint: &'a Hint) {
    for bridge in &hint.remove {
        annotator.single_out(Link::Channel(bridge.channel), bridge.count, Tone::Wrong);
    }
    for mark in &hint.unmark {
        annotator.pin_limit(Link::Channel(mark.channel), mark.most, Tone::Wrong);
    }
    // The reasons for several mistakes would lie over each other, so only their ends are shown.
    let steps = match &hint.mistakes[..] {
        [] => &hint.steps,
        [only] => &only.steps,
        several => {
            let ends = several.iter().filter_map(|mistake| mistake.steps.last());
            return ends.filter(|step| step.contradiction).for_each(|step| _ = annotator.blame(step));
        }
    };
    let is_lettered = hint.mistakes.len() == 1 && steps.iter().all(|step| step.chain.is_empty());
    let mut letters = (0..).map(letter);
    for step in steps {
        // The earlier steps count on other positions than the one drawn.
        if step.contradiction {
            annotator.argue(step);
        }
        let tag = if is_lettered && step.role != Role::Silent { letters.next() } else { None };
        // What follows from a mistake is no more real than what follows from a supposition.
        annotator.conclude(step, Tone::Supposed, tag.as_deref());
    }
}

fn conclude_all<'a>(annotator: &mut Annotator<'a>, steps: &'a [Step], tone: Tone) {
    steps.iter().for_each(|step| annotator.conclude(step, tone, None));
}

fn lay(annotator: &mut Annotator, bridges: &[Bridge], tone: Tone) {
    for bridge in bridges {
        annotator.raise(Link::Channel(bridge.channel), bridge.count, tone);
    }
}

/// The last frame of an answer to a question about one channel.
fn channel_settled(mut annotator: Annotator, knowledge: &Knowledge, channel: Channel) -> Timeline {
    let link = Link::Channel(channel);
    annotator.point_at(link);
    annotator.single_out(link, u8::MAX, Tone::Asked);
    if knowledge.effective_bounds(channel).max == 0 {
        annotator.pin_limit(link, 0, Tone::New);
    }
    annotator.finish()
}

/// The last frame where logic stalls: the open channels, the limits and the needs.
fn what_is_left(
    mut annotator: Annotator,
    geometry: &dyn Geometry,
    mut knowledge: Knowledge,
    outcome: &Outcome,
) -> Timeline {
    if geometry.is_staircase() {
        return annotator.finish();
    }
    knowledge.apply_stall(outcome);
    lay(&mut annotator, outcome.bridges.as_deref().unwrap_or_default(), Tone::Settled);
    for channel in knowledge.open_channels() {
        annotator.raise(
            Link::Channel(channel),
            knowledge.bridges_on(channel).saturating_add(1),
            Tone::Possible,
        );
    }
    for (channel, most) in knowledge.visible_limits() {
        annotator.pin_limit(Link::Channel(channel), most, Tone::Settled);
    }
    (0..geometry.nodes()).for_each(|node| annotator.show_need(node));
    annotator.finish()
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
