//! The variant that forbids loops. A double bridge is no loop.

use std::collections::{BTreeMap, VecDeque};

use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Grounds, Habits, Matcher, Sites, WholeBoard, record, wake};
use crate::logic::model::{Change, Channel, Message, Node, State};

/// The bridges form a loop.
pub struct ClosedLoop;

/// A first bridge between two islands of one group would close a loop.
pub struct NoLoop;

record! {
    pub struct Details { members: Vec<Node>, size: usize, bridge: Channel }
}

impl Matcher for ClosedLoop {
    type Site = WholeBoard;
    type Facts = ();
    type Details = Details;
    const HABITS: Habits = Habits::MONOTONE_AND_EXACT;

    fn name(&self) -> &str {
        "loop"
    }

    fn applies(&self, laws: Variant) -> bool {
        !laws.loops
    }

    fn find(&self, context: &mut Context, _: WholeBoard, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let Some(bridge) = state.groups().closed_loop() else { return };
        findings
            .contradict(())
            .justify(|grounds, _| {
                cite_path(state, state.network.ends(bridge), Some(bridge), grounds);
                grounds.premises.push(Message::place(bridge, 1));
            })
            .describe(|grounds, _| details(state, grounds, bridge));
    }

    fn wake(&self, context: &mut Context, _: Change, sites: &mut Sites<WholeBoard>) {
        sites.add_all(context.state.groups().closed_loop().map(|_| WholeBoard));
    }
}

impl Matcher for NoLoop {
    type Site = Channel;
    type Facts = ();
    type Details = Details;
    const HABITS: Habits = Habits::MONOTONE;

    fn name(&self) -> &str {
        "no-loop"
    }

    fn applies(&self, laws: Variant) -> bool {
        !laws.loops
    }

    fn find(&self, context: &mut Context, channel: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let ends = state.network.ends(channel);
        if state.bounds(channel).is_vacant() && state.groups().are_joined(ends) {
            findings
                .conclude((), [Message::disable(channel, 0)])
                .justify(|grounds, _| cite_path(state, ends, None, grounds))
                .describe(|grounds, _| details(state, grounds, channel));
        }
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake::nearby_channels(context.state, change, sites);
    }
}

fn details(state: &State, grounds: &Grounds, bridge: Channel) -> Details {
    let members = state.network.nodes_in_reading_order(grounds.region.iter().copied());
    Details { size: members.len(), members, bridge }
}

/// Cites the bridges on a shortest walk between two Nodes of one group.
pub fn cite_path(state: &State, [from, to]: [Node; 2], avoided: Option<Channel>, grounds: &mut Grounds) {
    let mut came_by: BTreeMap<Node, Option<Channel>> = BTreeMap::from([(from, None)]);
    let mut queue = VecDeque::from([from]);
    while let Some(node) = queue.pop_front().filter(|&node| node != to) {
        for next in state.network.neighbours(node) {
            if state.bounds(next.channel).min > 0 && Some(next.channel) != avoided {
                came_by.entry(next.node).or_insert_with(|| {
                    queue.push_back(next.node);
                    Some(next.channel)
                });
            }
        }
    }
    let mut at = to;
    grounds.region.push(to);
    while let Some(&Some(channel)) = came_by.get(&at) {
        at = state.network.other_end(channel, at);
        grounds.premises.push(Message::place(channel, 1));
        grounds.region.push(at);
    }
}
