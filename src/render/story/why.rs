//! The answer to a question about one channel.

use std::fmt;

use super::document::Document;
use crate::data::puzzle::{Bridge, Channel};
use crate::data::trace::{Answer, Bound, Link, Role, StepKind, Trace, Verdict};
use crate::render::diagram::board::Stroke;
use crate::render::diagram::position;
use crate::render::options::Ink;
use crate::render::replay::{Bounds, Knowledge};

/// The channel that `trace` answers for. With no solution there is no count, only the verdict.
pub fn channel_asked(trace: &Trace) -> Option<Channel> {
    trace.why.filter(|_| trace.outcome.verdict != Verdict::Unsolvable)
}

/// Puts the question, if `trace` answers one.
pub fn ask(document: &mut dyn Document, trace: &Trace) -> fmt::Result {
    trace.why.map_or(Ok(()), |channel| {
        document.announce(Ink::Strong, "why.question", &[("channel", channel.into())])
    })
}

/// Draws what the steps have placed, with the channel picked out.
pub fn draw(document: &mut dyn Document, knowledge: &Knowledge, channel: Channel) -> fmt::Result {
    let Some(hashi) = knowledge.puzzle.hashi() else { return Ok(()) };
    let mut board = position::board(hashi, knowledge, document.options());
    board.bracket(&[channel.from, channel.to]);
    match knowledge.effective_bounds(channel) {
        Bounds { max: 0, .. } => board.limit(channel, 0, Ink::Good),
        Bounds { min, max } if min >= max => board.draw(channel, Stroke::Fresh(min)),
        Bounds { min, .. } => board.draw(channel, Stroke::Dashed(min)),
    }
    document.subheading("why.board", &[])?;
    document.figure(&board)
}

/// The closing line: the channel's count, or why it has none.
pub fn answer(document: &mut dyn Document, trace: &Trace, channel: Channel) -> fmt::Result {
    let forced = trace.steps.iter().take_while(|step| step.kind() != StepKind::Guess);
    let knowledge = Knowledge::at_start(trace).after(forced);
    let Bounds { min, max } = knowledge.effective_bounds(channel);
    if min >= max {
        let lead = document.words().say("why.settled", &[("channel", channel.into()), ("count", min.into())]);
        return document.paragraph(Ink::Good, &lead, why_no_more(trace, channel, min));
    }

    let outcome = &trace.outcome;
    let found = Bridge::count_on(outcome.bridges.as_deref().unwrap_or_default(), channel);
    let in_other = match &outcome.other {
        Some(Answer::Bridges(other)) => Bridge::count_on(other, channel),
        _ => found,
    };
    let (lead, key) = match outcome.verdict {
        Verdict::Multiple if found != in_other => ("why.differ.lead", "why.differ"),
        Verdict::Unique => ("why.unsettled.lead", "why.by-search"),
        Verdict::Unknown => ("why.unsettled.lead", "why.range"),
        _ => ("why.unsettled.lead", "why.one-solution"),
    };
    let values = [
        ("channel", channel.into()),
        ("count", found.into()),
        ("other", in_other.into()),
        ("min", min.into()),
        ("max", max.into()),
    ];
    document.remark(Ink::Doubt, lead, key, &values)
}

/// The bookkeeping that keeps the channel to `count`. The steps may have passed over it.
fn why_no_more(trace: &Trace, channel: Channel, count: u8) -> &str {
    let caps = |bound: &Bound| bound.link == Link::Channel(channel) && bound.max == count;
    let capping = trace.steps.iter().find(|step| step.concludes.iter().any(caps));
    capping.filter(|step| step.role != Role::Main).map_or("", |step| &step.text)
}
