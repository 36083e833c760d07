//! A bridge has two ends, so the bridges that leave a set of islands have the parity of its clues.

use std::cell::Cell;

use crate::logic::engine::{
    Context, FindingsOf, Grounds, Matcher, Point, Promises, Sites, WholeBoard, facts, wake,
};
use crate::logic::model::{Change, Channel, Flood, Message, Node, State};

/// The clues of the whole board add up to an odd number.
pub struct OddTotal;

/// Islands that can only join each other need an odd number of bridge ends. Its site is the lowest.
pub struct OddRegion;

/// The same for the search, which meets the same Nodes too often to flood from each.
pub struct OddPart;

/// One undecided Channel leaves a set of islands, and must even out their need.
pub struct Parity;

facts! {
    pub struct TotalFacts { total: i32, size: usize }
}

facts! {
    pub struct RegionFacts { clues: usize, need: i32 }
}

facts! {
    pub struct ParityFacts { clues: usize, need: i32, odd: bool }
}

impl Matcher for OddTotal {
    type Site = WholeBoard;
    type Facts = TotalFacts;
    const PROMISES: Promises = Promises::MONOTONE_AND_EXACT;

    fn name(&self) -> &str {
        "odd-total"
    }

    fn find(&self, context: &mut Context, _: WholeBoard, findings: &mut FindingsOf<Self>) {
        let network = &context.state.network;
        let total: Option<i32> = network.nodes().map(|node| network.clue(node)).sum();
        if let Some(total) = total.filter(|total| total % 2 == 1) {
            let facts = TotalFacts { total, size: network.node_count() };
            findings
                .contradict(facts)
                .justify(|grounds, _| grounds.clues.extend(network.nodes()))
                .argue(|| [Point::OddTotal]);
        }
    }
}

impl Matcher for OddRegion {
    type Site = Node;
    type Facts = RegionFacts;
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "odd-region"
    }

    fn find(&self, context: &mut Context, node: Node, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let Some(need) = odd_need(context, node) else { return };
        let flood = &context.scratch.flood;
        if flood.region().iter().min() == Some(&node) {
            findings
                .contradict(RegionFacts { clues: flood.region().len(), need })
                .justify(|grounds, _| cite_enclosure(state, flood, None, grounds))
                .argue(|| [Point::Parity { exit: None }]);
        }
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Node>) {
        context.scratch.cuts.among_undecided(context.state, open.iter().copied());
        for part in context.scratch.cuts.parts.clone() {
            sites.add_all(lowest_if_odd(context, part));
        }
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        if !context.state.bounds(change.channel()).is_open() {
            for end in context.state.network.ends(change.channel()) {
                if context.scratch.seen.insert(end.index()) {
                    sites.add_all(lowest_if_odd(context, end));
                }
            }
        }
    }
}

impl Matcher for OddPart {
    type Site = Node;
    type Facts = ();
    const PROMISES: Promises = Promises::MONOTONE_AND_EXACT;

    fn name(&self) -> &str {
        "odd-part"
    }

    fn find(&self, context: &mut Context, node: Node, findings: &mut FindingsOf<Self>) {
        if odd_need(context, node).is_some() {
            findings
                .contradict(())
                .justify(|grounds, _| cite_enclosure(context.state, &context.scratch.flood, None, grounds));
        }
    }

    fn survey(&self, context: &mut Context, _: &[Channel], sites: &mut Sites<Node>) {
        context.scratch.seen.reset(context.state.network.node_count());
        context.state.network.nodes().for_each(|node| list_if_odd(context, node, sites));
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        if !context.state.bounds(change.channel()).is_open() {
            context
                .state
                .network
                .ends(change.channel())
                .into_iter()
                .for_each(|end| list_if_odd(context, end, sites));
        }
    }
}

impl Matcher for Parity {
    type Site = Channel;
    type Facts = ParityFacts;
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "parity"
    }

    fn find(&self, context: &mut Context, exit: Channel, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let bounds = state.bounds(exit);
        if !bounds.is_open() {
            return;
        }
        for inside in state.network.ends(exit) {
            let need = enclosed_need(context, inside, Some(exit));
            let flood = &context.scratch.flood;
            if flood.contains(state.network.other_end(exit, inside)) {
                return;
            }
            let Some(need) = need else { continue };
            let odd = need % 2 == 1;
            let gain = odd.then(|| Message::place(exit, bounds.min + 1));
            let limit = ((bounds.free() % 2 == 1) != odd).then(|| Message::disable(exit, bounds.max - 1));
            findings
                .conclude(
                    ParityFacts { clues: flood.region().len(), need, odd },
                    gain.into_iter().chain(limit),
                )
                .justify(|grounds, _| {
                    cite_enclosure(state, flood, Some(exit), grounds);
                    if gain.is_some() {
                        grounds.cite_min(state, exit);
                    }
                    if limit.is_some() {
                        grounds.cite_max(state, exit);
                    }
                })
                .argue(|| [Point::Parity { exit: Some(exit) }]);
        }
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Channel>) {
        context.scratch.cuts.among_undecided(context.state, open.iter().copied());
        sites.add_all(context.scratch.cuts.channels.iter().copied());
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Channel>) {
        wake::nearby_channels(context.state, change, sites);
    }
}

/// Floods the islands tied to `start` by undecided Channels other than `exit`, and returns their
/// need, if they are few enough and all have clues.
fn enclosed_need(context: &mut Context, start: Node, exit: Option<Channel>) -> Option<i32> {
    let state = context.state;
    let flood = &mut context.scratch.flood;
    let is_small = flood.fill(state, start, context.limits.clues, |channel| {
        Some(channel) != exit && state.bounds(channel).is_open()
    });
    if is_small { total_need(state, flood) } else { None }
}

/// The need of the undecided part around `node`, if that is small and odd.
fn odd_need(context: &mut Context, node: Node) -> Option<i32> {
    if context.state.room(node) == 0 {
        return None;
    }
    enclosed_need(context, node, None).filter(|need| need % 2 == 1)
}

fn lowest_if_odd(context: &mut Context, node: Node) -> Option<Node> {
    odd_need(context, node)?;
    context.scratch.flood.region().iter().copied().min()
}

/// Lists `node` if its part is small and odd. The part of a Node that was seen has been dealt with.
fn list_if_odd(context: &mut Context, node: Node, sites: &mut Sites<Node>) {
    let state = context.state;
    let flood = &mut context.scratch.flood;
    let seen = &mut context.scratch.seen;
    if state.room(node) == 0 || seen.contains(node.index()) {
        return;
    }
    let is_new = Cell::new(true);
    let is_small = flood.fill_by(state, node, context.limits.clues, |to| {
        let is_open = state.bounds(to.channel).is_open();
        is_new.set(is_new.get() & !(is_open & seen.contains(to.node.index())));
        (is_open & is_new.get()).then_some(to.node)
    });
    flood.region().iter().for_each(|member| _ = seen.insert(member.index()));
    if is_small && is_new.get() && total_need(state, flood).is_some_and(|need| need % 2 == 1) {
        sites.add(node);
    }
}

fn total_need(state: &State, flood: &Flood) -> Option<i32> {
    flood.region().iter().map(|&node| state.need(node).filter(|&need| need >= 0)).sum()
}

fn cite_enclosure(state: &State, flood: &Flood, exit: Option<Channel>, grounds: &mut Grounds) {
    grounds.clues.extend(flood.region());
    grounds.region.extend(flood.region());
    for (_, to) in flood.border(state).filter(|(_, to)| Some(to.channel) != exit) {
        grounds.cite_min(state, to.channel);
        grounds.cite_max(state, to.channel);
    }
}
