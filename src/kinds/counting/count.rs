//! A Channel holds at least the clue less what the Node's other Channels can hold.

use super::common::{Tag, cite_count};
use crate::logic::engine::{Context, FindingsOf, Matcher, Point, Promises, Sites, at_least, facts};
use crate::logic::model::{Change, Node, State};

pub struct Count;

facts! {
    pub struct Facts {
        clue: i32,
        need: i32,
        placed: i32,
        /// The room on its Channels less its need.
        slack: i32,
        /// Its Channels: all, those not closed, those undecided.
        neighbours: usize,
        reachable: usize,
        open: usize,
        /// Those that are not closed but cannot be filled, and those of them that lead to a 1.
        limited: usize,
        ones: usize,
        borders: u8,
        max_bridges: u8,
        way_in: bool,
    }
}

impl Matcher for Count {
    type Site = Node;
    type Facts = Facts;
    const PROMISES: Promises = Promises::COUNTING;

    fn name(&self) -> &str {
        "count"
    }

    fn find(&self, context: &mut Context, island: Node, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        let Some(need) = state.need(island).filter(|&need| need > 0) else { return };
        let slack = state.room(island) - need;
        if slack < 0 || slack >= state.network.laws.max_bridges.into() {
            return;
        }
        let gains = state
            .network
            .channels_at(island)
            .filter_map(|channel| at_least(channel, state.bounds(channel), slack));
        findings
            .conclude(facts(state, island, need, slack), gains)
            .justify(|grounds, messages| cite_count(state, island, grounds, messages))
            .argue(|| [Point::Count(island)]);
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        sites.add_all(context.state.network.ends(change.channel()));
    }
}

fn facts(state: &State, island: Node, need: i32, slack: i32) -> Facts {
    let network = &state.network;
    let clue = network.clue(island).unwrap_or(0);
    let max_bridges = network.laws.max_bridges;
    let Tag { borders, way_in } = Tag::of(state, island);
    let mut facts =
        Facts { clue, need, placed: clue - need, slack, borders, max_bridges, way_in, ..Facts::default() };
    for to in network.neighbours(island) {
        let bounds = state.bounds(to.channel);
        facts.neighbours += 1;
        facts.reachable += usize::from(bounds.max > 0);
        facts.open += usize::from(bounds.is_open());
        facts.limited += usize::from(bounds.max > 0 && bounds.max < max_bridges);
        facts.ones += usize::from(bounds.max == 1 && network.clue(to.node) == Some(1));
    }
    facts
}
