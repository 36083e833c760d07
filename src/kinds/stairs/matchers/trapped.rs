//! A part of the staircase that cannot be left, such as a loop that has closed early.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::part::{cite_border, cite_moves_made, fill, position_count};
use crate::data::trace::PartShape;
use crate::kinds::stairs::sides::{other_side, position, way_out};
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, facts, wake};
use crate::logic::model::{Change, Channel, Flood, Node, State};

/// Its site is the way out of the lowest position of a part within which any position leads to any.
pub struct Trapped;

facts! {
    pub struct Facts {
        size: usize,
        /// Its moves are all made, so that it is a loop.
        closed: bool,
    }
}

impl Matcher for Trapped {
    type Site = Node;
    type Facts = Facts;
    const PROMISES: Promises = Promises::MONOTONE;

    fn name(&self) -> &str {
        "trapped"
    }

    fn find(&self, context: &mut Context, start: Node, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let flood = &mut context.scratch.flood;
        let is_possible = |channel| state.bounds(channel).max > 0;
        if start != way_out(position(start))
            || !fill(state, flood, start, position_count(state) - 1, is_possible)
        {
            return;
        }
        if flood.region().iter().min() != Some(&start) || !all_lead_back(state, flood, start) {
            return;
        }
        let closed = flood.region().iter().all(|&node| state.need(node) == Some(0));
        findings
            .contradict(Facts { size: flood.region().len(), closed })
            .justify(|grounds, _| {
                if closed {
                    cite_moves_made(state, flood, grounds)
                } else {
                    cite_border(state, flood, grounds)
                }
            })
            .argue(|| [Point::Part(if closed { PartShape::Loop } else { PartShape::Trap })]);
    }

    fn survey(&self, context: &mut Context, _: &[Channel], sites: &mut Sites<Node>) {
        let state = context.state;
        let possible = state.network.channels().filter(|&channel| state.bounds(channel).max > 0);
        let mut moves =
            DiGraph::<(), ()>::with_capacity(position_count(state), state.network.channel_count());
        (0..position_count(state)).for_each(|_| _ = moves.add_node(()));
        moves.extend_with_edges(
            possible.map(|channel| {
                <(u32, u32)>::from(state.network.ends(channel).map(|end| position(end) as u32))
            }),
        );
        let parts = kosaraju_scc(&moves);
        let mut part_of = vec![0; position_count(state)];
        for (index, part) in parts.iter().enumerate() {
            part.iter().for_each(|position| part_of[position.index()] = index);
        }
        for (index, part) in parts.iter().enumerate().filter(|_| parts.len() > 1) {
            if part.iter().flat_map(|&from| moves.neighbors(from)).all(|to| part_of[to.index()] == index) {
                sites.add_all(part.iter().map(|position| way_out(position.index())).min());
            }
        }
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        let state = context.state;
        for root in wake::nearly_finished_groups(context, change, 0) {
            let flood = &mut context.scratch.flood;
            if fill(state, flood, way_out(position(root)), position_count(state) - 1, |channel| {
                state.bounds(channel).max > 0
            }) {
                sites.add_all(flood.region().iter().copied().min());
            }
        }
    }
}

/// Whether `start` can be reached from all of the part that was flooded from it. The flood is left as it was.
fn all_lead_back(state: &State, flood: &mut Flood, start: Node) -> bool {
    let is_possible = |channel| state.bounds(channel).max > 0;
    let part = flood.region().to_vec();
    fill(state, flood, other_side(start), usize::MAX, is_possible);
    let all_do = part.iter().all(|&member| flood.contains(other_side(member)));
    fill(state, flood, start, usize::MAX, is_possible);
    all_do
}
