//! Filling one Channel would shut a group in: 1-1, 2=2 and their larger kin.

use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Message, Node, State};

/// A region with more groups or more live members is taken to have a way out, so that a look costs little.
const MOST_GROUPS: usize = 12;
const MOST_LIVE: usize = 100;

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
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "seal"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let Some(need) = shared_need(state, channel) else { return };
        let ends = state.network.ends(channel);
        let Some(size) = shut_in(state, ends) else { return };
        let filled = state.bounds(channel).min + need as u8;
        findings
            .conclude(Facts { size, need, filled }, [Message::disable(channel, filled - 1)])
            .justify(|grounds, _| {
                let flood = &mut context.scratch.flood;
                flood.fill(state, ends[0], size, |other| {
                    other == channel || stays_passable(state, other, ends)
                });
                for (_, exit) in flood.border(state).filter(|(inside, _)| !ends.contains(inside)) {
                    grounds.cite_max(state, exit.channel);
                }
                ends.iter().for_each(|&end| grounds.cite_need(state, end, &[channel]));
                grounds.region.extend(flood.region());
            })
            .argue(|| [Point::Fails { first: None, largest_region: size }]);
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        let state = context.state;
        context.scratch.group_cuts.find(state, open);
        for channel in open.iter().copied().filter(|&channel| shared_need(state, channel).is_some()) {
            let ends = state.network.ends(channel);
            let closed = ends.into_iter().flat_map(|end| state.network.channels_at(end));
            let closed = closed.filter(|&other| other != channel && state.bounds(other).is_vacant());
            if are_last_live_members(state, ends) || context.scratch.group_cuts.may_split(state, closed) {
                sites.add(channel);
            }
        }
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
                sites.add_all(state.network.channels_at(member).filter(|&channel| {
                    shared_need(state, channel).is_some()
                        && are_last_live_members(state, state.network.ends(channel))
                }));
            }
        }
    }
}

/// Whether all others in the groups of the two `ends` are decided, as in nearly every seal.
fn are_last_live_members(state: &State, ends: [Node; 2]) -> bool {
    let groups = state.groups();
    let [one, other] = ends.map(|end| groups.root(end));
    groups.live_count(one) + if one == other { 0 } else { groups.live_count(other) } == 2
}

/// The number of islands that would be shut in if both `ends` were finished, unless that is all.
///
/// The others need not be finished or joined yet. A step cites only the region's border, so a story
/// may take it wherever that is closed, and the grade must count on no less.
fn shut_in(state: &State, ends: [Node; 2]) -> Option<usize> {
    let groups = state.groups();
    let mut roots = [groups.root(ends[0]); MOST_GROUPS];
    roots[1] = groups.root(ends[1]);
    let mut count = if roots[0] == roots[1] { 1 } else { 2 };
    let mut size = 0;
    let mut live = 0;
    let mut at = 0;
    while at < count {
        let root = roots[at];
        at += 1;
        size += groups.size(root);
        live += groups.live_count(root);
        if live > MOST_LIVE {
            return None;
        }
        let others = groups.live_members(root).filter(|member| !ends.contains(member));
        for to in others.flat_map(|member| state.open_neighbours(member)) {
            let beyond = groups.root(to.node);
            if !roots[..count].contains(&beyond) {
                *roots.get_mut(count)? = beyond;
                count += 1;
            }
        }
    }
    (size < state.network.node_count()).then_some(size)
}

/// Whether a Channel has a bridge, or could get one although both `ends` were finished.
fn stays_passable(state: &State, channel: Channel, ends: [Node; 2]) -> bool {
    let bounds = state.bounds(channel);
    bounds.min > 0 || (bounds.max > 0 && !state.network.ends(channel).iter().any(|end| ends.contains(end)))
}

/// The further bridges on a Channel that would finish both its ends.
fn shared_need(state: &State, channel: Channel) -> Option<i32> {
    let [a, b] = state.network.ends(channel).map(|end| state.need(end));
    a.filter(|&need| a == b && need > 0 && need <= state.bounds(channel).free())
}
