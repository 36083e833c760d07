//! Counting over a region: what a set of islands needs against what its neighbours can give.

use super::region::{is_long, vacant_crossings, wake_crossing_nearby};
use super::shortage_sum::{ShortageSum, SumFacts};
use crate::logic::engine::{
    Context, Findings, FindingsOf, Matcher, Point, Promises, Sites, WholeBoard, wake,
};
use crate::logic::model::{self, Bounds, Change, Channel, Message, Node, State};

/// A few islands cannot get enough.
pub struct Starved;

/// So many islands cannot get enough that no step but the last of a trace may cite them all.
pub struct StarvedBoard;

/// The spare is too small for an inlet to stay empty, or for a leak to fill.
pub struct Shortage;

/// A bridge would cross inlets that the takers cannot do without.
pub struct CrossingShortage;

impl Matcher for Starved {
    type Site = WholeBoard;
    type Facts = SumFacts;
    const PROMISES: Promises = Promises::MONOTONE_AND_EXACT;

    fn name(&self) -> &str {
        "starved"
    }

    fn find(&self, context: &mut Context, _: WholeBoard, findings: &mut FindingsOf<Self>) {
        let shortages = context.scratch.shortages.smallest_standing(context.state, context.limits.clues);
        report_starved(context.state, shortages, findings);
    }

    fn wake(&self, _: &mut Context, _: Change, sites: &mut Sites<WholeBoard>) {
        sites.add(WholeBoard);
    }
}

impl Matcher for StarvedBoard {
    type Site = WholeBoard;
    type Facts = SumFacts;
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "starved-board"
    }

    fn find(&self, context: &mut Context, _: WholeBoard, findings: &mut FindingsOf<Self>) {
        if !context.is_in_chain {
            report_starved(context.state, context.scratch.shortages.short_parts(context.state), findings);
        }
    }
}

fn report_starved(state: &State, shortages: Vec<model::Shortage>, findings: &mut Findings<SumFacts>) {
    let sums = shortages.into_iter().filter_map(|shortage| ShortageSum::new(state, shortage));
    for sum in sums.filter(|sum| sum.spare() < 0) {
        findings
            .contradict(sum.facts())
            .justify(|grounds, _| {
                sum.cite(state, &[], &[], grounds);
                grounds.region.extend(&sum.takers);
            })
            .argue(|| [sum.point()]);
    }
}

impl Matcher for Shortage {
    type Site = Channel;
    type Facts = SumFacts;

    fn name(&self) -> &str {
        "shortage"
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let bounds = context.state.bounds(channel);
        report_shortages(context, bounds.places(channel), findings);
        report_shortages(context, bounds.disables(channel), findings);
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake::nearby_channels(context.state, change, sites);
    }
}

/// Tries `suppositions` on one Channel, the boldest first: where one fits, the milder ones do.
fn report_shortages(
    context: &mut Context,
    suppositions: impl Iterator<Item = Message>,
    findings: &mut FindingsOf<Shortage>,
) {
    let state = context.state;
    let mut reported = None;
    for supposition in suppositions {
        let channel = supposition.channel();
        let supposed = [(channel, state.bounds(channel).with(supposition))];
        let found = context.scratch.shortages.smallest_supposing(state, &supposed, context.limits.clues);
        if found.is_none() && !context.is_in_chain {
            context.scratch.shortages.note_if_harmless(state, supposition, context.limits.clues);
        }
        if found == reported {
            if found.is_some() { continue } else { return }
        }
        reported.clone_from(&found);
        let Some(sum) = found.and_then(|shortage| ShortageSum::new(state, shortage)) else { return };
        let messages = if supposition.is_place() { sum.limits(state) } else { sum.gains(state) };
        for message in messages {
            findings
                .conclude(sum.facts(), [message])
                .justify(|grounds, messages| {
                    sum.cite(state, &[], messages, grounds);
                    grounds.region.extend(&sum.takers);
                })
                .argue(|| [Point::Suppose, sum.point()]);
        }
    }
}

impl Matcher for CrossingShortage {
    type Site = Channel;
    type Facts = SumFacts;

    fn name(&self) -> &str {
        "crossing-shortage"
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let bounds = state.bounds(channel);
        if !bounds.is_vacant() || is_long(state, channel) || vacant_crossings(state, channel).next().is_none()
        {
            return;
        }
        let mut supposed = vec![(channel, Bounds { min: 1, ..bounds })];
        supposed.extend(vacant_crossings(state, channel).map(|crossed| (crossed, Bounds::exactly(0))));
        let found = context.scratch.shortages.smallest_supposing(state, &supposed, context.limits.clues);
        let Some(mut sum) = found.and_then(|shortage| ShortageSum::new(state, shortage)) else { return };
        let crossed: Vec<Channel> =
            sum.inlets.iter().copied().filter(|&inlet| state.network.cross(channel, inlet)).collect();
        let is_drained = |&end: &Node| sum.leaks.contains(&channel) && sum.givers.contains(&end);
        sum.offered -= state.network.ends(channel).into_iter().filter(is_drained).count() as i32;
        sum.carried -= crossed.iter().map(|&inlet| state.bounds(inlet).free()).sum::<i32>();
        if crossed.is_empty() || sum.spare() >= 0 {
            return;
        }
        findings
            .conclude(sum.facts(), [Message::disable(channel, 0)])
            .justify(|grounds, messages| {
                sum.cite(state, &crossed, messages, grounds);
                grounds.region.extend(&sum.takers);
            })
            .argue(|| [Point::Suppose, sum.point()]);
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake_crossing_nearby(context.state, change, sites);
    }
}
