//! A route is one loop through every position: no loop closes early, and every part of the
//! staircase is entered and left.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::engine::matcher::{always, nearby_edges, nearly_finished, open_edges};
use crate::engine::{
    Change, Finding, Grounds, Look, Matcher, Message, Scope, Spoke, State, Value, Words, Worklist,
};
use crate::graph::Flood;

pub static ALL: &[&Matcher] = &[&TRAPPED, &EARLY_LOOP, &ONE_DOOR];

/// What the search runs after each choice. Between them they make sure of a single loop.
pub static GUARDS: &[&Matcher] = &[&TRAPPED, &EARLY_LOOP];

/// No part larger than this is looked for, whatever a rule file allows.
const LARGEST_PART: usize = 64;

/// A part of the staircase that cannot be left, such as a loop that has closed early.
static TRAPPED: Matcher = Matcher {
    name: "trapped",
    facts: &["size", "closed"],
    words: &["members outside"],
    scope: Scope::Regional,
    applies: always,
    survey: find_trap,
    wake: |look, change, sites| nearly_finished(look, change, 0, |root| sites.add(root & !1)),
    examine: trapped,
};

/// A move from the end of a path back to its start.
static EARLY_LOOP: Matcher = Matcher {
    name: "early-loop",
    facts: &["size"],
    scope: Scope::Local,
    survey: open_edges,
    wake: last_edges_of_groups,
    examine: early_loop,
    ..TRAPPED
};

/// A part of the staircase with one way in, or one way out.
static ONE_DOOR: Matcher = Matcher {
    name: "one-door",
    scope: Scope::Fickle,
    facts: &["size", "way_in"],
    survey: open_edges,
    wake: nearby_edges,
    examine: one_door,
    ..TRAPPED
};

/// The same side of the position at a spoke's far end: filling from a way out thus goes forwards,
/// and from a way in backwards.
fn onward(spoke: Spoke) -> usize {
    spoke.far() ^ 1
}

fn fill_possible(look: &mut Look, start: usize, avoided: Option<usize>, most: usize) -> bool {
    let state = look.state;
    let possible = |edge| Some(edge) != avoided && state.bounds(edge).max > 0;
    look.tools.flood.fill(state, start, most, |spoke| possible(spoke.edge()).then(|| onward(spoke)))
}

/// Cites the moves made from the flooded part, or else the ruling out of those across its border.
fn cite_part(state: &State, flood: &Flood, made: bool, grounds: &mut Grounds) {
    grounds.region.extend(flood.region());
    for &spoke in flood.region().iter().flat_map(|&node| state.net.spokes(node)) {
        if made {
            grounds.cite_min(state, spoke.edge());
        } else if !flood.contains(onward(spoke)) {
            grounds.cite_max(state, spoke.edge());
        }
    }
}

/// `members` are in the order reached, which for a path is the order walked.
fn part_words(state: &State, part: &[usize]) -> Words {
    let members = Value::List(part.iter().map(|&node| Value::Node(node)).collect());
    vec![("members", members), ("outside", Value::number(state.net.node_count() / 2 - part.len()))]
}

fn find_trap(look: &mut Look, sites: &mut Worklist) {
    let (state, net) = (look.state, look.state.net);
    let possible = (0..net.edge_count()).filter(|&edge| state.bounds(edge).max > 0);
    let moves = possible.map(|edge| <(u32, u32)>::from(net.ends(edge).map(|node| node as u32 / 2)));
    let parts = kosaraju_scc(&DiGraph::<(), ()>::from_edges(moves));
    // Parts come in reverse topological order, so no move leaves the first.
    if let [first, _, ..] = &parts[..] {
        sites.add_all(first.iter().map(|position| 2 * position.index()).min());
    }
}

fn trapped(look: &mut Look, start: usize, finding: &mut Finding) -> bool {
    let state = look.state;
    if !fill_possible(look, start, None, state.net.node_count() / 2 - 1) {
        return false;
    }
    let flood = &look.tools.flood;
    let closed = flood.region().iter().all(|&node| state.need(node) == Some(0));
    finding.report([flood.region().len() as i32, closed.into()]);
    finding.justify(|grounds, _| cite_part(state, flood, closed, grounds));
    finding.describe(|grounds, _| part_words(state, &grounds.region));
    true
}

/// The undecided Channels of a touched group with at most two live members.
fn last_edges_of_groups(look: &mut Look, change: Change, sites: &mut Worklist) {
    let state = look.state;
    nearly_finished(look, change, 2, |root| {
        let spokes = state.groups().live_members(root).flat_map(|member| state.open_spokes(member));
        sites.add_all(spokes.map(|spoke| spoke.edge()));
    });
}

fn early_loop(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, flood, [out, into]) = (look.state, &mut look.tools.flood, look.state.net.ends(edge));
    let root = state.groups().root(out);
    let size = state.groups().size(root);
    if !state.bounds(edge).is_open() || root != state.groups().root(into) || size == state.net.node_count() {
        return false;
    }
    flood.fill(state, into ^ 1, size, |spoke| (state.bounds(spoke.edge()).min > 0).then(|| onward(spoke)));
    finding.messages.push(Message::disable(edge, 0));
    finding.report([flood.region().len() as i32]);
    finding.justify(|grounds, _| cite_part(state, flood, true, grounds));
    finding.describe(|grounds, _| part_words(state, &grounds.region));
    flood.contains(out)
}

fn one_door(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, [out, into]) = (look.state, look.state.net.ends(edge));
    let mut smaller: Option<(usize, usize)> = None;
    for (inside, outside) in [(out, into), (into, out)].into_iter().filter(|_| state.bounds(edge).is_open()) {
        let most = smaller.map_or(LARGEST_PART, |(size, _)| size - 1);
        if fill_possible(look, inside, Some(edge), most) && !look.tools.flood.contains(outside ^ 1) {
            smaller = Some((look.tools.flood.region().len(), inside));
        }
    }
    let Some((size, inside)) = smaller else { return false };
    finding.messages.push(Message::place(edge, 1));
    finding.report([size as i32, (inside == into).into()]);
    finding.justify(|grounds, _| {
        fill_possible(look, inside, Some(edge), size);
        cite_part(state, &look.tools.flood, false, grounds);
    });
    finding.describe(|grounds, _| part_words(state, &grounds.region));
    true
}
