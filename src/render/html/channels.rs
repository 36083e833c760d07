//! What the explanation page says of a channel that holds no bridge, when it is clicked.

use std::collections::BTreeMap;

use crate::catalog::Words;
use crate::data::puzzle::Channel;
use crate::data::trace::{Link, Trace};
use crate::render::replay::{Frame, Knowledge, opening};
use crate::render::svg::geometry::Geometry;

pub(super) struct EmptyChannel {
    pub name: Channel,
    /// Its course, as path data.
    pub line: String,
    /// The frame that closes it or gives it a bridge, if any does.
    pub decided_in: Option<usize>,
    /// Why it stays empty. Blank if it does not, or is never decided.
    pub reason: String,
}

/// Every channel of the board, since each is empty at first.
pub(super) fn empty_channels(
    trace: &Trace,
    frames: &[Frame],
    geometry: &dyn Geometry,
    words: Words,
) -> Vec<EmptyChannel> {
    let mut knowledge = Knowledge::at_start(trace);
    let marks = trace.marks.iter().filter(|mark| mark.most == 0).map(|mark| mark.channel);
    let mut decided: BTreeMap<Channel, (usize, String)> = marks
        .map(|channel| (channel, (0, words.say("page.channel.marked", &[("channel", channel.into())]))))
        .collect();

    let in_list = frames.iter().zip(1..).filter(|(frame, _)| frame.link.is_none());
    let steps = in_list.flat_map(|(frame, number)| frame.entry.steps().map(move |step| (step, number)));
    for (step, frame) in opening(&trace.steps).iter().map(|step| (step, 0)).chain(steps) {
        knowledge.apply([step]);
        for bound in step.concludes.iter().filter(|bound| bound.min > 0 || bound.max == 0) {
            if let Link::Channel(channel) = bound.link {
                let reason = || if bound.max == 0 { step.text.clone() } else { String::new() };
                decided.entry(channel).or_insert_with(|| (frame, reason()));
            }
        }
    }

    let channels = knowledge.channels().into_iter().flat_map(|channels| channels.all());
    let describe = |channel| {
        let line = geometry.course(Link::Channel(channel), 0.0, geometry.whole()).line;
        // A trace may leave out the bookkeeping that no step needs.
        let evident = || Some((frames.len() + 1, evident_reason(&knowledge, channel, words)?));
        let (decided_in, reason) = decided.remove(&channel).or_else(evident).unzip();
        EmptyChannel { name: channel, line, decided_in, reason: reason.unwrap_or_default() }
    };
    channels.map(describe).collect()
}

fn evident_reason(knowledge: &Knowledge, channel: Channel, words: Words) -> Option<String> {
    if let Some(island) = [channel.from, channel.to].into_iter().find(|&end| knowledge.need(end) == Some(0)) {
        return Some(
            words.say("page.channel.finished", &[("island", island.into()), ("channel", channel.into())]),
        );
    }
    let bridge = knowledge.channels()?.crossing(channel).find(|&other| knowledge.bridges_on(other) > 0)?;
    Some(words.say("page.channel.crossed", &[("bridge", bridge.into()), ("channel", channel.into())]))
}
