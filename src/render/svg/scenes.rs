//! The marks of what is no step: a player's position, an answer, a stall and a hint's advice.

use std::collections::BTreeMap;

use super::annotation::{Annotation, Badge, Label, Tone};
use super::geometry::{Geometry, ends};
use super::marks::Marks;
use super::panels;
use super::picture::Picture;
use crate::data::puzzle::{Bridge, Cell, Channel, Mark, Position, Puzzle};
use crate::data::trace::{Answer, Hint, HintStatus, Outcome, Trace, Verdict};
use crate::render::replay::{Knowledge, entries, opening};
use crate::render::reveal::Reveal;
use crate::render::story::repairs::stand_in_for;
use crate::render::story::why::channel_asked;

/// The picture of a hint refutes this many mistakes at most, each by its last few panels.
const MOST_REFUTED: usize = 3;
const MOST_PANELS_OF_A_MISTAKE: usize = 3;

/// A player's bridges and marks, with the islands that they finish or overfill.
pub(crate) fn position(
    geometry: &dyn Geometry,
    puzzle: &Puzzle,
    played: &[Bridge],
    limits: &[Mark],
) -> Marks {
    let mut marks = Marks::default();
    marks.add_position(geometry, &Knowledge::new(puzzle, played, &[]), geometry.whole());
    for mark in limits.iter().filter(|mark| mark.most < puzzle.most_on_a_link()) {
        marks.limit(mark.channel, mark.most, Tone::Settled);
    }
    let mut totals = BTreeMap::<Cell, usize>::new();
    for (&link, lanes) in &marks.lanes {
        ends(link).into_iter().for_each(|node| *totals.entry(node).or_default() += lanes.len());
    }
    totals.retain(|&node, total| geometry.need(node).is_some_and(|need| *total > need));
    marks.badges.extend(totals.into_keys().map(|node| (node, Badge::Failing)));
    marks
}

/// The answer as it is printed, and where a second one differs.
pub(crate) fn answer(first: &Answer, second: Option<&Answer>) -> Marks {
    let [first, second] = [first, second.unwrap_or(first)].map(Answer::counts);
    let mut marks = Marks::default();
    for (&link, &count) in &first {
        marks.raise(link, count, Tone::Settled);
        marks.single_out(link, count.saturating_sub(second.get(&link).copied().unwrap_or(0)), Tone::First);
    }
    for (link, count) in second {
        marks.raise(link, count, Tone::Second);
    }
    marks
}

/// What is left where logic stalls: the open channels, the limits and the needs.
pub(super) fn stall(geometry: &dyn Geometry, mut knowledge: Knowledge, outcome: &Outcome) -> Marks {
    knowledge.apply_stall(outcome);
    let mut marks = known(geometry, &knowledge);
    for channel in knowledge.open_channels() {
        marks.raise(channel, knowledge.bridges_on(channel).saturating_add(1), Tone::Possible);
    }
    for (channel, most) in knowledge.visible_limits() {
        marks.limit(channel, most, Tone::Settled);
    }
    for (island, need) in knowledge.unmet_needs() {
        marks.node_labels.push((island, Label::Need(need.into())));
    }
    marks
}

/// What an explanation starts from.
pub(super) fn start(geometry: &dyn Geometry, trace: &Trace) -> Marks {
    let mut marks = position(geometry, &trace.puzzle, &trace.played, &trace.marks);
    trace.why.into_iter().for_each(|channel| point_at(&mut marks, geometry, channel));
    marks.add_open_links(geometry, &Knowledge::new(&trace.puzzle, &[], &[]));
    marks
}

/// What an explanation ends in.
pub(super) fn result(geometry: &dyn Geometry, trace: &Trace) -> Marks {
    let knowledge = Knowledge::at_end(trace);
    if let Some(channel) = channel_asked(trace) {
        let mut marks = known(geometry, &knowledge);
        marks.single_out(channel, u8::MAX, Tone::Asked);
        if knowledge.effective_bounds(channel).max == 0 {
            marks.limit(channel, 0, Tone::New);
        }
        point_at(&mut marks, geometry, channel);
        return marks;
    }
    match trace.outcome.verdict {
        Verdict::Unsolvable => {
            let last = trace.steps.last().filter(|step| step.contradiction);
            let blamed = last.filter(|step| !stand_in_for(step, &trace.repairs, &trace.puzzle));
            let panel = blamed.and_then(|step| panels::of_step(geometry, &knowledge, step).pop());
            let mut marks = panel.map(|panel| panel.marks).unwrap_or_default();
            marks.add_position(geometry, &knowledge, geometry.whole());
            marks.suggest(&trace.repairs);
            marks
        }
        Verdict::Unknown => stall(geometry, knowledge, &trace.outcome),
        _ => answer(&trace.outcome.answer(&trace.puzzle), trace.outcome.other.as_ref()),
    }
}

/// The player's position with what a hint says to do, as far as `reveal` allows.
pub(crate) fn advice(geometry: &dyn Geometry, puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> Marks {
    let hint = reveal.of(hint);
    let mut marks = position(geometry, puzzle, &hint.played, &hint.marks);
    marks.suggest(&hint.repairs);
    if reveal != Reveal::Move {
        marks.badge(&hint.look_at, Badge::Cited);
    }
    hint.suspects.iter().for_each(|&channel| point_at(&mut marks, geometry, channel));
    for bridge in &hint.remove {
        marks.single_out(bridge.channel, bridge.count, Tone::Wrong);
        marks.link_labels.push((bridge.channel.into(), Label::TakeOff));
    }
    for mark in &hint.unmark {
        marks.limit(mark.channel, mark.most, Tone::Wrong);
        marks.link_labels.push((mark.channel.into(), Label::TakeOff));
    }
    if let Some(Bridge { channel, count }) = hint.next {
        marks.raise(channel, count, Tone::New);
        marks
            .link_labels
            .extend((hint.status == HintStatus::Choice).then(|| (channel.into(), Label::Tag("?".into()))));
    }
    if hint.status == HintStatus::Solved {
        marks.limits.clear();
        marks.badges.clear();
    }
    marks
}

/// The advice of a hint on the whole board, and then the panels of its reasons.
pub(super) fn hint(geometry: &dyn Geometry, puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> Vec<Picture> {
    let mut pictures = vec![Picture::whole(geometry, advice(geometry, puzzle, hint, reveal))];
    let hint = reveal.of(hint);
    let Position { played, marks, .. } = sound_part(&hint);
    let mut knowledge = Knowledge::new(puzzle, &played, &marks);
    if hint.status == HintStatus::Mistake {
        let stored = hint.mistakes.is_empty().then_some(&hint.steps);
        let refutations = hint.mistakes.iter().map(|mistake| &mistake.steps).chain(stored);
        for steps in refutations.filter(|steps| !steps.is_empty()).take(MOST_REFUTED) {
            let panels = panels::of_refutation(geometry, &knowledge, steps);
            let last = &panels[panels.len().saturating_sub(MOST_PANELS_OF_A_MISTAKE)..];
            pictures.extend(last.iter().map(|panel| panel.picture(geometry, &knowledge)));
        }
        return pictures;
    }
    knowledge.apply(opening(&hint.steps));
    for entry in entries(&hint.steps) {
        if !stand_in_for(entry.step, &hint.repairs, puzzle) {
            let panels = panels::of_step(geometry, &knowledge, entry.step);
            pictures.extend(panels.iter().map(|panel| panel.picture(geometry, &knowledge)));
        }
        knowledge.apply(entry.steps());
    }
    pictures
}

/// The player's position without what the hint takes off. Each refutation starts from it.
pub(crate) fn sound_part(hint: &Hint) -> Position {
    let kept = |&Bridge { channel, count }: &Bridge| Bridge {
        channel,
        count: count.saturating_sub(Bridge::count_on(&hint.remove, channel)),
    };
    let marks =
        hint.marks.iter().filter(|mark| hint.unmark.iter().all(|wrong| wrong.channel != mark.channel));
    Position::new(hint.played.iter().map(kept).collect(), marks.copied().collect())
}

fn known(geometry: &dyn Geometry, knowledge: &Knowledge) -> Marks {
    let mut marks = Marks::default();
    marks.add_position(geometry, knowledge, geometry.whole());
    marks.add_open_links(geometry, knowledge);
    marks
}

fn point_at(marks: &mut Marks, geometry: &dyn Geometry, channel: Channel) {
    marks.badge(&[channel.from, channel.to], Badge::Cited);
    let link = channel.into();
    if geometry.has_link(link) && !marks.lanes.contains_key(&link) {
        marks.shapes.push(Annotation::Trail(link, Tone::Asked));
    }
}
