//! A Channel takes no more than its Node still needs.

use super::common::{Tag, cite_count};
use crate::logic::engine::{Context, Findings, FindingsOf, Matcher, Point, Promises, Sites, at_most, facts};
use crate::logic::model::{Change, Node, State};

/// A Node with all its bridges closes what is left of its Channels.
pub struct Finished;

/// A Node that needs fewer bridges than one of its Channels could hold.
pub struct Cap;

facts! {
    pub struct Facts { clue: i32, need: i32, placed: i32, way_in: bool }
}

impl Matcher for Finished {
    type Site = Node;
    type Facts = Facts;
    const PROMISES: Promises = Promises::COUNTING;

    fn name(&self) -> &str {
        "finished"
    }

    fn find(&self, context: &mut Context, island: Node, findings: &mut FindingsOf<Self>) {
        if context.state.need(island) == Some(0) {
            limit_channels(context.state, island, 0, findings);
        }
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        wake_on_bridge(context.state, change, sites);
    }
}

impl Matcher for Cap {
    type Site = Node;
    type Facts = Facts;
    const PROMISES: Promises = Promises::COUNTING;

    fn name(&self) -> &str {
        "cap"
    }

    fn find(&self, context: &mut Context, island: Node, findings: &mut FindingsOf<Self>) {
        if let Some(need) = context.state.need(island).filter(|&need| need > 0) {
            limit_channels(context.state, island, need, findings);
        }
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        wake_on_bridge(context.state, change, sites);
    }
}

fn wake_on_bridge(state: &State, change: Change, sites: &mut Sites<Node>) {
    if change.message.is_place() {
        sites.add_all(state.network.ends(change.channel()));
    }
}

fn limit_channels(state: &State, island: Node, need: i32, findings: &mut Findings<Facts>) {
    if need >= state.room(island).min(state.network.laws.max_bridges.into()) {
        return;
    }
    let clue = state.network.clue(island).unwrap_or(0);
    let limits =
        state.network.channels_at(island).filter_map(|channel| at_most(channel, state.bounds(channel), need));
    findings
        .conclude(Facts { clue, need, placed: clue - need, way_in: Tag::of(state, island).way_in }, limits)
        .justify(|grounds, messages| cite_count(state, island, grounds, messages))
        .argue(|| [Point::Limit(island)]);
}
