//! A region has no way out left.

use super::region::cite_border;
use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts};
use crate::logic::model::{Change, Channel, Flood, Node, State};

/// Outside a chain a larger region waits for a survey, since two large groups that do meet may take
/// a flood fill of the whole board to show it.
const LARGEST_NOTICED_AT_ONCE: usize = 32;

/// Its site is the lowest Node of a region that holds at most half of the board.
pub struct CutOff;

/// For the search: the same, noticed only once one of its groups is finished. That spares a flood
/// fill per closed Channel, which costs more than the dead ends that it would save.
pub struct SealedOff;

facts! {
    pub struct Facts {
        size: usize,
        /// All its members are complete.
        finished: bool,
    }
}

impl Matcher for CutOff {
    type Site = Node;
    type Facts = Facts;
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "cut-off"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, node: Node, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let flood = &mut context.scratch.flood;
        if !fill_reachable(state, flood, node, state.network.node_count() / 2)
            || flood.region().iter().min() != Some(&node)
        {
            return;
        }
        let finished = flood.region().iter().all(|&member| state.need(member) == Some(0));
        findings
            .contradict(Facts { size: flood.region().len(), finished })
            .justify(|grounds, _| cite_border(state, flood, grounds))
            .argue(|| [Point::CutOff(node)]);
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Node>) {
        let state = context.state;
        let scratch = &mut *context.scratch;
        if scratch.group_cuts.find(state, open).joins_all_groups(state) {
            return;
        }
        scratch.seen.reset(state.network.node_count());
        for node in state.network.nodes() {
            if !scratch.seen.contains(node.index()) {
                fill_reachable(state, &mut scratch.flood, node, usize::MAX);
                scratch.flood.region().iter().for_each(|member| _ = scratch.seen.insert(member.index()));
                sites.add(node);
            }
        }
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        let state = context.state;
        let flood = &mut context.scratch.flood;
        let [a, b] = state.network.ends(change.channel());
        let most = if context.is_in_chain { usize::MAX } else { LARGEST_NOTICED_AT_ONCE };
        if change.is_closure() && flood.separates(state, [a, b], most, |_| false) {
            // The larger part may be cut off from a third.
            for end in [a, b] {
                fill_reachable(state, flood, end, state.network.node_count() / 2);
                sites.add_all(flood.region().iter().copied().min());
            }
        }
    }
}

impl Matcher for SealedOff {
    type Site = Node;
    type Facts = ();
    const PROMISES: Promises = Promises::MONOTONE_AND_EXACT;

    fn name(&self) -> &str {
        "sealed-off"
    }

    fn applies(&self, laws: Variant) -> bool {
        laws.connected
    }

    fn find(&self, context: &mut Context, node: Node, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let flood = &mut context.scratch.flood;
        if fill_reachable(state, flood, node, state.network.node_count() - 1) {
            findings.contradict(()).justify(|grounds, _| cite_border(state, flood, grounds));
        }
    }

    fn survey(&self, context: &mut Context, _: &[Channel], sites: &mut Sites<Node>) {
        let groups = context.state.groups();
        sites.add_all(
            context
                .state
                .network
                .nodes()
                .filter(|&node| groups.root(node) == node && groups.live_count(node) == 0),
        );
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        let state = context.state;
        let groups = state.groups();
        let decided = state.network.ends(change.channel()).into_iter().filter(|&end| state.room(end) == 0);
        sites.add_all(decided.map(|end| groups.root(end)).filter(|&root| groups.live_count(root) == 0));
    }
}

/// False if more than `most` Nodes can be reached.
fn fill_reachable(state: &State, flood: &mut Flood, node: Node, most: usize) -> bool {
    flood.fill(state, node, most, |channel| state.bounds(channel).max > 0)
}
