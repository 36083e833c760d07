//! A region has one way out left.

use super::region::cite_border;
use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Message};

/// A group with more live members than this is seldom down to one way out, and waits for a survey.
const FEW_LIVE: usize = 4;

pub struct WayOut;

facts! {
    pub struct Facts {
        size: usize,
        /// Its members are one group already.
        joined: bool,
    }
}

impl Matcher for WayOut {
    type Site = Channel;
    type Facts = Facts;
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "way-out"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let flood = &mut context.scratch.flood;
        let ends = state.network.ends(channel);
        if !state.bounds(channel).is_vacant()
            || !flood.separates(state, ends, context.limits.size, |other| other == channel)
        {
            return;
        }
        let size = flood.region().len();
        let joined = state.groups().size(state.groups().root(flood.region()[0])) == size;
        findings
            .conclude(Facts { size, joined }, [Message::place(channel, 1)])
            .justify(|grounds, _| cite_border(state, flood, grounds))
            .argue(|| [Point::WayOut { inside: flood.region()[0], exit: channel }]);
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(context.scratch.group_cuts.find(context.state, open).channels.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        let state = context.state;
        let groups = state.groups();
        for root in wake::nearly_finished_groups(context, change, FEW_LIVE) {
            let neighbours = groups.live_members(root).flat_map(|member| state.open_neighbours(member));
            let mut exits =
                neighbours.filter(|to| state.bounds(to.channel).min == 0 && groups.root(to.node) != root);
            if let (Some(only), None) = (exits.next(), exits.next()) {
                sites.add(only.channel);
            }
        }
    }
}
