//! Spending a shortage's spare on one Channel would close every way out of a region.

use super::region::cite_border;
use super::shortage_sum::ShortageSum;
use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Message, Node, Shortage, State, Vertex};

pub struct SealingShortage;

facts! {
    pub struct Facts { clues: usize, needed: i32, offered: i32, carried: i32, spare: i32, size: usize }
}

impl Matcher for SealingShortage {
    type Site = Channel;
    type Facts = Facts;

    fn name(&self) -> &str {
        "sealing-shortage"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let bounds = context.state.bounds(channel);
        try_suppositions(context, bounds.places(channel), findings);
        try_suppositions(context, bounds.disables(channel), findings);
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake::nearby_channels(context.state, change, sites);
    }
}

/// Tries `suppositions` on one Channel, the boldest first. Where one fits, a milder one leaves some spare.
fn try_suppositions(
    context: &mut Context,
    suppositions: impl Iterator<Item = Message>,
    findings: &mut FindingsOf<SealingShortage>,
) {
    let state = context.state;
    let most = context.limits.clues;
    for supposition in suppositions {
        if context.scratch.shortages.is_harmless(state, supposition, most) {
            return;
        }
        let channel = supposition.channel();
        let supposed = [(channel, state.bounds(channel).with(supposition))];
        let ends = state.network.ends(channel).into_iter();
        let ends = ends.filter(|&end| keeps_some_spare(state, end, supposition));
        let Some(fits) = context.scratch.shortages.suppose(state, &supposed) else { return };
        for end in ends {
            let vertex = Vertex::new(end, supposition.is_place());
            if let Some(tight) = context.scratch.shortages.smallest_tight(state, vertex, most)
                && tight.takers.len() > 1
                && let Some(sum) = ShortageSum::new(state, with_emptied(state, tight, channel))
                && sum.clues() <= most
            {
                report_if_sealing(context, &sum, supposition, findings);
            }
        }
        if fits {
            return;
        }
    }
}

/// False if the supposition leaves `end` by itself with nothing to spare, which counting shows without a sum.
fn keeps_some_spare(state: &State, end: Node, supposition: Message) -> bool {
    let bounds = state.bounds(supposition.channel());
    let spent = bounds.free() - bounds.with(supposition).free();
    state
        .need(end)
        .is_some_and(|need| spent < if supposition.is_place() { need } else { state.room(end) - need })
}

/// Counts as givers the islands that a full inlet would leave with nothing: the spare stays the same.
fn with_emptied(state: &State, mut sets: Shortage, supposed: Channel) -> Shortage {
    for to in sets.takers.iter().flat_map(|&taker| state.open_neighbours(taker)) {
        let is_new = !sets.takers.contains(&to.node) && !sets.givers.contains(&to.node);
        if is_new && to.channel != supposed && state.need(to.node) == Some(state.bounds(to.channel).free()) {
            sets.givers.push(to.node);
        }
    }
    sets
}

/// Reports if `supposition` uses up the sum's spare, and that closes the last ways out of a region.
fn report_if_sealing(
    context: &mut Context,
    sum: &ShortageSum,
    supposition: Message,
    findings: &mut FindingsOf<SealingShortage>,
) {
    let state = context.state;
    let flood = &mut context.scratch.flood;
    let channel = supposition.channel();
    let was = state.bounds(channel);
    let now = was.with(supposition);
    let listed = if supposition.is_place() { &sum.leaks } else { &sum.inlets };
    let spent = (was.free() - now.free()) * listed.iter().filter(|&&listed| listed == channel).count() as i32;
    if spent == 0 || spent != sum.spare() {
        return;
    }
    let closes = |other| if other == channel { now.max == 0 } else { sum.leaks.contains(&other) };
    let mut closed = sum.leaks.iter().filter(|&&leak| leak != channel && state.bounds(leak).is_vacant());
    if !closed.any(|&leak| flood.separates(state, state.network.ends(leak), context.limits.size, closes)) {
        return;
    }
    let ShortageSum { needed, offered, carried, .. } = *sum;
    let facts =
        Facts { clues: sum.clues(), needed, offered, carried, spare: spent, size: flood.region().len() };
    findings
        .conclude(facts, [supposition.opposite()])
        .justify(|grounds, messages| {
            sum.cite(state, &[], messages, grounds);
            cite_border(state, flood, grounds);
            grounds.further_cases += 2;
        })
        .argue(|| [Point::Suppose, sum.point(), Point::CutOff(flood.region()[0])]);
}
