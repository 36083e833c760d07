//! Filling one Channel would finish a whole group: 1-1, 2=2 and their larger kin.

use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Habits, Matcher, Point, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Message, State};

pub struct Seal;

facts! {
    pub struct Facts {
        /// The islands of the group.
        size: usize,
        /// What each end needs, and the bridges on the Channel that would finish both.
        need: i32,
        filled: u8,
    }
}

impl Matcher for Seal {
    type Site = Channel;
    type Facts = Facts;
    const HABITS: Habits = Habits::MONOTONE_AND_EXACT;

    fn name(&self) -> &str {
        "seal"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let Some(need) = shared_need(state, channel) else { return };
        let groups = state.groups();
        let ends = state.network.ends(channel);
        let roots = ends.map(|end| groups.root(end));
        let roots = if roots[0] == roots[1] { &roots[..1] } else { &roots[..] };
        let size: usize = roots.iter().map(|&root| groups.size(root)).sum();
        let live: usize = roots.iter().map(|&root| groups.live_count(root)).sum();
        if live > 2 || size == state.network.node_count() {
            return;
        }
        let filled = state.bounds(channel).min + need as u8;
        findings
            .conclude(Facts { size, need, filled }, [Message::disable(channel, filled - 1)])
            .justify(|grounds, _| {
                let flood = &mut context.scratch.flood;
                flood.fill(state, ends[0], size, |other| other == channel || state.bounds(other).min > 0);
                for (_, exit) in flood.border(state).filter(|(inside, _)| !ends.contains(inside)) {
                    grounds.cite_max(state, exit.channel);
                }
                ends.iter().for_each(|&end| grounds.cite_need(state, end, &[channel]));
                grounds.region.extend(flood.region());
            })
            .argue(|| [Point::Fails { first: None, largest_region: size }]);
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied().filter(|&channel| shared_need(context.state, channel).is_some()));
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        let state = context.state;
        let decides_an_end =
            || state.network.ends(change.channel()).into_iter().any(|end| state.room(end) == 0);
        if !change.message.is_place() && !decides_an_end() {
            return;
        }
        for root in wake::nearly_finished_groups(context, change, 2) {
            for member in state.groups().live_members(root) {
                sites.add_all(
                    state
                        .network
                        .channels_at(member)
                        .filter(|&channel| shared_need(state, channel).is_some()),
                );
            }
        }
    }
}

/// The further bridges on a Channel that would finish both its ends.
fn shared_need(state: &State, channel: Channel) -> Option<i32> {
    let [a, b] = state.network.ends(channel).map(|end| state.need(end));
    a.filter(|&need| a == b && need > 0 && need <= state.bounds(channel).free())
}
