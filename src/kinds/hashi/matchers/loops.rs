//! The variant that forbids loops. A double bridge is no loop.

use std::collections::{BTreeMap, VecDeque};

use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Grounds, Matcher, Point, Promises, Sites, WholeBoard, wake};
use crate::logic::model::{Change, Channel, Message, Node, State};

/// The bridges form a loop.
pub struct ClosedLoop;

/// A first bridge between two islands of one group would close a loop.
pub struct NoLoop;

impl Matcher for ClosedLoop {
    type Site = WholeBoard;
    type Facts = ();
    const PROMISES: Promises = Promises::MONOTONE_AND_EXACT;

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
            .argue(|| [Point::Loop(bridge)]);
    }

    fn wake(&self, context: &mut Context, _: Change, sites: &mut Sites<WholeBoard>) {
        sites.add_all(context.state.groups().closed_loop().map(|_| WholeBoard));
    }
}

impl Matcher for NoLoop {
    type Site = Channel;
    type Facts = ();
    const PROMISES: Promises = Promises::MONOTONE;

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
                .argue(|| [Point::Suppose, Point::Loop(channel)]);
        }
    }

    fn survey(&self, _: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        sites.add_all(open.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake::nearby_channels(context.state, change, sites);
    }
}

/// Cites the bridges on a shortest walk between two Nodes of one group.
pub fn cite_path(state: &State, ends: [Node; 2], avoided: Option<Channel>, grounds: &mut Grounds) {
    let path = path_between(state, ends, avoided).unwrap_or_default();
    let bridges = path.windows(2).filter_map(|pair| state.network.channel_between(pair[0], pair[1]));
    grounds.premises.extend(bridges.map(|bridge| Message::place(bridge, 1)));
    grounds.region.extend(path);
}

/// The Nodes on a shortest walk over bridges from the second to the first, if there is one.
pub fn path_between(state: &State, [from, to]: [Node; 2], avoided: Option<Channel>) -> Option<Vec<Node>> {
    let mut came_from: BTreeMap<Node, Option<Node>> = BTreeMap::from([(from, None)]);
    let mut queue = VecDeque::from([from]);
    while let Some(node) = queue.pop_front().filter(|&node| node != to) {
        for next in state.network.neighbours(node) {
            if state.bounds(next.channel).min > 0 && Some(next.channel) != avoided {
                came_from.entry(next.node).or_insert_with(|| {
                    queue.push_back(next.node);
                    Some(node)
                });
            }
        }
    }
    came_from.contains_key(&to).then(|| std::iter::successors(Some(to), |node| came_from[node]).collect())
}
