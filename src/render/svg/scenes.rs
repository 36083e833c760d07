//! The marks of what is no step: a player's position, an answer, a stall and a hint's advice.

use std::collections::BTreeMap;

use super::annotation::{Annotation, Badge, Label, Tone};
use super::geometry::Geometry;
use super::marks::Marks;
use super::panels;
use super::picture::Picture;
use crate::data::puzzle::{Bridge, Channel, Mark, Position, Puzzle};
use crate::data::trace::{Answer, Hint, HintStatus, Link, Outcome, Repair, Trace, Verdict};
use crate::render::replay::entries::{entries, opening};
use crate::render::replay::knowledge::{Knowledge, widest};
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
    for mark in limits.iter().filter(|mark| mark.most < widest(puzzle)) {
        marks.limit(geometry, Link::Channel(mark.channel), mark.most, Tone::Settled);
    }
    let mut totals = BTreeMap::<usize, usize>::new();
    for (ends, lanes) in &marks.lanes {
        ends.iter().for_each(|&node| *totals.entry(node).or_default() += lanes.len());
    }
    totals.retain(|&node, total| geometry.need(node).is_some_and(|need| *total > need));
    marks.badges.extend(totals.into_keys().map(|node| (node, Badge::Failing)));
    marks
}

/// The answer as it is printed, and where a second one differs.
pub(crate) fn answer(geometry: &dyn Geometry, outcome: &Outcome) -> Marks {
    let counts = |bridges: &[Bridge], route: &[u32]| -> BTreeMap<_, u8> {
        let channels = bridges.iter().map(|bridge| (Link::Channel(bridge.channel), bridge.count));
        let links = channels.chain(route.windows(2).map(|pair| (Link::Move([pair[0], pair[1]]), 1)));
        links.filter_map(|(link, count)| Some((geometry.ends(link)?, count))).collect()
    };
    let first =
        counts(outcome.bridges.as_deref().unwrap_or_default(), outcome.route.as_deref().unwrap_or_default());
    let second = match &outcome.other {
        Some(Answer::Bridges(bridges)) => counts(bridges, &[]),
        Some(Answer::Route(route)) => counts(&[], route),
        None => first.clone(),
    };
    let mut marks = Marks::default();
    for (&ends, &count) in &first {
        marks.raise(ends, count, Tone::Settled);
        marks.single_out(ends, count.saturating_sub(second.get(&ends).copied().unwrap_or(0)), Tone::First);
    }
    for (ends, count) in second {
        marks.raise(ends, count, Tone::Second);
    }
    marks
}

/// What is left where logic stalls: the open channels, the limits and the needs.
pub(super) fn stall(geometry: &dyn Geometry, mut knowledge: Knowledge, outcome: &Outcome) -> Marks {
    knowledge.apply_stall(outcome);
    let mut marks = known(geometry, &knowledge);
    for channel in knowledge.open_channels() {
        let Some(ends) = geometry.ends(Link::Channel(channel)) else { continue };
        marks.raise(ends, knowledge.bridges_on(channel).saturating_add(1), Tone::Possible);
    }
    for (channel, most) in knowledge.visible_limits() {
        marks.limit(geometry, Link::Channel(channel), most, Tone::Settled);
    }
    for (island, need) in knowledge.unmet_needs() {
        marks.node_labels.extend(geometry.node_at(island).map(|node| (node, Label::Need(need.into()))));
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
    let mut knowledge = Knowledge::new(&trace.puzzle, &trace.played, &trace.marks);
    knowledge.apply(&trace.steps);
    if let Some(channel) = channel_asked(trace) {
        let mut marks = known(geometry, &knowledge);
        let link = Link::Channel(channel);
        geometry.ends(link).into_iter().for_each(|ends| marks.single_out(ends, u8::MAX, Tone::Asked));
        if knowledge.effective_bounds(channel).max == 0 {
            marks.limit(geometry, link, 0, Tone::New);
        }
        point_at(&mut marks, geometry, channel);
        return marks;
    }
    match trace.outcome.verdict {
        Verdict::Unsolvable => {
            let last = trace.steps.last().filter(|step| step.contradiction);
            let blamed = last.filter(|step| !stand_in_for(step, &trace.repairs, geometry.nodes()));
            let panel = blamed.and_then(|step| panels::of_step(geometry, &knowledge, step).pop());
            let mut marks = panel.map(|panel| panel.marks).unwrap_or_default();
            marks.add_position(geometry, &knowledge, geometry.whole());
            suggest(&mut marks, &trace.repairs);
            marks
        }
        Verdict::Unknown => stall(geometry, knowledge, &trace.outcome),
        _ => answer(geometry, &trace.outcome),
    }
}

/// The player's position with what a hint says to do, as far as `reveal` allows.
pub(crate) fn advice(geometry: &dyn Geometry, puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> Marks {
    let hint = reveal.of(hint);
    let mut marks = position(geometry, puzzle, &hint.played, &hint.marks);
    let ends_of = |channel| geometry.ends(Link::Channel(channel));
    suggest(&mut marks, &hint.repairs);
    if reveal != Reveal::Move {
        marks.badge(geometry, &hint.look_at, Badge::Cited);
    }
    hint.suspects.iter().for_each(|&channel| point_at(&mut marks, geometry, channel));
    for bridge in &hint.remove {
        let Some(ends) = ends_of(bridge.channel) else { continue };
        marks.single_out(ends, bridge.count, Tone::Wrong);
        marks.link_labels.push((ends, Label::TakeOff));
    }
    for mark in &hint.unmark {
        marks.limit(geometry, Link::Channel(mark.channel), mark.most, Tone::Wrong);
        marks.link_labels.extend(ends_of(mark.channel).map(|ends| (ends, Label::TakeOff)));
    }
    if let Some((ends, count)) = hint.next.and_then(|next| Some((ends_of(next.channel)?, next.count))) {
        marks.raise(ends, count, Tone::New);
        marks.link_labels.extend((hint.status == HintStatus::Choice).then(|| (ends, Label::Tag("?".into()))));
    }
    if hint.status == HintStatus::Solved {
        marks.limits.clear();
        marks.badges.clear();
    }
    marks
}

/// The advice of a hint on the whole board, and then the panels of its reasons.
pub(super) fn hint(geometry: &dyn Geometry, puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> Vec<Picture> {
    let mut pictures = vec![Picture::whole(geometry, &advice(geometry, puzzle, hint, reveal))];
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
        if !stand_in_for(entry.step, &hint.repairs, geometry.nodes()) {
            let panels = panels::of_step(geometry, &knowledge, entry.step);
            pictures.extend(panels.iter().map(|panel| panel.picture(geometry, &knowledge)));
        }
        knowledge.apply(entry.steps());
    }
    pictures
}

/// The player's position without what the hint takes off. Each refutation starts from it.
pub(crate) fn sound_part(hint: &Hint) -> Position {
    let kept = |&Bridge { channel, count }: &Bridge| {
        let removed = hint.remove.iter().find(|wrong| wrong.channel == channel);
        Bridge { channel, count: count.saturating_sub(removed.map_or(0, |wrong| wrong.count)) }
    };
    let marks =
        hint.marks.iter().filter(|mark| hint.unmark.iter().all(|wrong| wrong.channel != mark.channel));
    Position::new(hint.played.iter().map(kept).collect(), marks.copied().collect())
}

/// Marks the cells that `repairs` change, each with the numbers of its repairs.
pub(super) fn suggest(marks: &mut Marks, repairs: &[Repair]) {
    for (number, repair) in (1..).zip(repairs) {
        for change in &repair.changes {
            let numbers = marks.suspects.entry(change.cell).or_default();
            *numbers += &format!("{}{number}", if numbers.is_empty() { "" } else { "," });
        }
    }
}

fn known(geometry: &dyn Geometry, knowledge: &Knowledge) -> Marks {
    let mut marks = Marks::default();
    marks.add_position(geometry, knowledge, geometry.whole());
    marks.add_open_links(geometry, knowledge);
    marks
}

fn point_at(marks: &mut Marks, geometry: &dyn Geometry, channel: Channel) {
    marks.badge(geometry, &[channel.from, channel.to], Badge::Cited);
    let ends = geometry.ends(Link::Channel(channel)).filter(|ends| !marks.lanes.contains_key(ends));
    marks.shapes.extend(ends.map(|ends| Annotation::Trail(ends, Tone::Asked)));
}
