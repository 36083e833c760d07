//! The variant that forbids loops. A double bridge is no loop.

use std::collections::{BTreeMap, VecDeque};

use crate::engine::matcher::{nearby_edges, open_edges};
use crate::engine::{Finding, Grounds, Look, Matcher, Message, Scope, State, Value};

/// The bridges form a loop.
pub static LOOP: Matcher = Matcher {
    name: "loop",
    facts: &[],
    words: &["members size bridge"],
    scope: Scope::Local,
    applies: |laws| !laws.loops,
    survey: |look, sites| sites.add_all(look.state.groups().loop_edge()),
    wake: |look, _, sites| sites.add_all(look.state.groups().loop_edge()),
    examine: |look, edge, finding| {
        look.state.groups().loop_edge() == Some(edge) && ring(look.state, edge, finding)
    },
};

/// A first bridge between two islands of one group would close a loop.
pub static NO_LOOP: Matcher = Matcher {
    name: "no-loop",
    scope: Scope::Regional,
    survey: open_edges,
    wake: nearby_edges,
    examine: no_loop,
    ..LOOP
};

fn no_loop(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let state = look.state;
    let [a, b] = state.net.ends(edge).map(|end| state.groups().root(end));
    finding.messages.push(Message::disable(edge, 0));
    a == b && state.bounds(edge).is_vacant() && ring(state, edge, finding)
}

fn ring(state: &State, edge: usize, finding: &mut Finding) -> bool {
    finding.justify(|grounds, _| {
        cite_path(state, state.net.ends(edge), Some(edge), grounds);
        grounds.premises.extend((state.bounds(edge).min > 0).then(|| Message::place(edge, 1)));
    });
    finding.describe(|grounds, _| {
        let members = Value::nodes(grounds.region.iter().copied());
        vec![
            ("members", members),
            ("size", Value::number(grounds.region.len())),
            ("bridge", Value::Edge(edge)),
        ]
    });
    true
}

/// Cites the bridges on a shortest walk between two Nodes of one group.
pub fn cite_path(state: &State, [from, to]: [usize; 2], avoided: Option<usize>, grounds: &mut Grounds) {
    let (mut came_from, mut queue) = (BTreeMap::from([(from, None)]), VecDeque::from([from]));
    while let Some(node) = queue.pop_front().filter(|&node| node != to) {
        for spoke in state.net.spokes(node) {
            if state.bounds(spoke.edge()).min > 0 && Some(spoke.edge()) != avoided {
                came_from.entry(spoke.far()).or_insert_with(|| {
                    queue.push_back(spoke.far());
                    Some((node, spoke.edge()))
                });
            }
        }
    }
    let mut at = to;
    grounds.region.push(to);
    while let Some(&Some((before, edge))) = came_from.get(&at) {
        grounds.premises.push(Message::place(edge, 1));
        grounds.region.push(before);
        at = before;
    }
}
