//! Dead ends. A group that needs just one more bridge can be joined to one side only, so no way
//! from a region to the rest leads through it.

use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Grounds, Matcher, Point, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Flood, Message, Node, State};

/// But for dead ends, a region has one way out.
pub struct DeadEnd;

facts! {
    pub struct Facts { clues: usize, size: usize }
}

impl Matcher for DeadEnd {
    type Site = Channel;
    type Facts = Facts;

    fn name(&self) -> &str {
        "dead-end"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        if !state.bounds(channel).is_vacant() || !leads_on(state, channel) {
            return;
        }
        let [a, b] = state.network.ends(channel);
        let is_barred = |other| other == channel || !leads_on(state, other);
        // Where the two sides are of one size, each is a region in its own right.
        let mut reported = None;
        for ends in [[a, b], [b, a]] {
            let flood = &mut context.scratch.flood;
            if !flood.separates(state, ends, context.limits.size, is_barred) {
                return;
            }
            let anchor = flood.region()[0];
            if reported.replace(anchor) != Some(anchor) {
                report(state, flood, channel, findings);
            }
        }
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        let state = context.state;
        context
            .scratch
            .cuts
            .between_groups_by(state, open.iter().copied().filter(|&channel| leads_on(state, channel)));
        sites.add_all(context.scratch.cuts.channels.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake::nearby_channels(context.state, change, sites);
    }
}

fn leads_on(state: &State, channel: Channel) -> bool {
    let groups = state.groups();
    let is_dead_end = |node| state.need(node) == Some(1) && groups.live_count(groups.root(node)) == 1;
    !state.network.ends(channel).into_iter().any(is_dead_end)
}

/// Reports the flooded region, all of whose ways out but `channel` end at dead ends.
fn report(state: &State, flood: &mut Flood, channel: Channel, findings: &mut FindingsOf<DeadEnd>) {
    let other_exits = flood.border(state).map(|(_, exit)| exit).filter(|exit| exit.channel != channel);
    let dead_ends = other_exits.filter(|exit| state.bounds(exit.channel).max > 0).map(|exit| exit.node);
    let dead_ends = state.network.nodes_in_reading_order(dead_ends);
    if dead_ends.is_empty() {
        return;
    }
    let inside = flood.region()[0];
    findings
        .conclude(Facts { clues: dead_ends.len(), size: flood.region().len() }, [Message::place(channel, 1)])
        .justify(|grounds, _| {
            grounds.region.extend(flood.region());
            for (_, exit) in flood.border(state) {
                if exit.channel != channel && !dead_ends.contains(&exit.node) {
                    grounds.cite_max(state, exit.channel);
                }
            }
            dead_ends.iter().for_each(|&island| cite_dead_end(state, island, flood, grounds));
        })
        .argue(|| [Point::WayOut { inside, exit: channel }]);
}

/// Cites that `island` needs one bridge, and that the rest of its group has no way out.
fn cite_dead_end(state: &State, island: Node, flood: &mut Flood, grounds: &mut Grounds) {
    grounds.cite_need(state, island, &[]);
    flood.fill(state, island, usize::MAX, |channel| state.bounds(channel).min > 0);
    for (_, exit) in flood.border(state).filter(|&(inside, _)| inside != island) {
        grounds.cite_max(state, exit.channel);
    }
    // The words speak of the islands that are joined to it, so a reader must be shown their bridges.
    for &member in flood.region() {
        let joined = state.network.neighbours(member).iter().filter(|to| state.bounds(to.channel).min > 0);
        grounds.premises.extend(joined.filter(|to| member < to.node).map(|to| Message::place(to.channel, 1)));
    }
}
