//! A move from the end of a path back to its start.

use super::part::{cite_moves_made, fill};
use crate::data::trace::PartShape;
use crate::kinds::stairs::sides::other_side;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Message};

/// A longer path is walked only to be cited, or a route that grows move by move would take
/// quadratic time.
const LONGEST_WALKED: usize = 64;

pub struct EarlyLoop;

facts! {
    pub struct Facts { size: usize }
}

impl Matcher for EarlyLoop {
    type Site = Channel;
    type Facts = Facts;
    const PROMISES: Promises = Promises::MONOTONE_AND_EXACT;

    fn name(&self) -> &str {
        "early-loop"
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let flood = &mut context.scratch.flood;
        let [out, into] = state.network.ends(channel);
        let nodes = state.groups().size(state.groups().root(out));
        if !state.bounds(channel).is_open()
            || !state.groups().are_joined([out, into])
            || nodes == state.network.node_count()
        {
            return;
        }
        let size = nodes / 2;
        if size > context.limits.size || [out, into].iter().any(|&end| state.need(end) != Some(1)) {
            return;
        }
        // The group is a path between these two, unless some position of it is visited twice.
        if size <= LONGEST_WALKED || findings.wants_grounds() {
            fill(state, flood, other_side(into), nodes, |made| state.bounds(made).min > 0);
            if !flood.contains(out) {
                return;
            }
        }
        findings
            .conclude(Facts { size }, [Message::disable(channel, 0)])
            .justify(|grounds, _| cite_moves_made(state, flood, grounds))
            .argue(|| [Point::Part(PartShape::Path)]);
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        let state = context.state;
        for root in wake::nearly_finished_groups(context, change, 2) {
            sites.add_all(
                state
                    .groups()
                    .live_members(root)
                    .flat_map(|member| state.open_neighbours(member))
                    .map(|to| to.channel),
            );
        }
    }
}
