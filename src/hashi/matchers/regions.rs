//! Every region needs a way out. These arguments rest on closed Channels alone, never on clues.

use crate::engine::matcher::{if_connected, nearby_edges, nearly_finished, open_edges};
use crate::engine::{
    Change, Finding, Grounds, LARGEST_SHOWN, Look, Matcher, Message, Scope, State, Value, Words, Worklist,
};
use crate::graph::Flood;

/// A region has no way out left.
pub static CUT_OFF: Matcher = Matcher {
    name: "cut-off",
    facts: &["size", "finished"],
    words: &[REGION_WORDS],
    scope: Scope::Local,
    applies: if_connected,
    survey: find_split,
    wake: |look, change, sites| {
        let ends = look.state.net.ends(change.message.edge());
        if change.is_closure() && look.tools.flood.separates(look.state, ends, |_| false) {
            sites.add(look.tools.flood.region()[0]);
        }
    },
    examine: cut_off,
};

/// The same, noticed only once one of its groups is finished. That spares the search a flood fill
/// per closed Channel, which costs more than the dead ends that it would save.
pub static SEALED_OFF: Matcher = Matcher {
    survey: |look, sites| {
        let (groups, nodes) = (look.state.groups(), 0..look.state.net.node_count());
        sites.add_all(nodes.filter(|&node| groups.root(node) == node && groups.live_count(node) == 0));
    },
    wake: |look, change, sites| {
        let (state, groups) = (look.state, look.state.groups());
        let decided = state.net.ends(change.message.edge()).into_iter().filter(|&end| state.room(end) == 0);
        sites.add_all(decided.map(|end| groups.root(end)).filter(|&root| groups.live_count(root) == 0));
    },
    ..CUT_OFF
};

/// A region has one way out left.
pub static WAY_OUT: Matcher = Matcher {
    name: "way-out",
    facts: &["size", "joined"],
    scope: Scope::Regional,
    survey: |look, sites| {
        let open = look.open_edges();
        look.tools.cuts.between_groups(look.state, open);
        sites.add_all(look.tools.cuts.edges.iter().copied());
    },
    wake: last_exits,
    examine: way_out,
    ..CUT_OFF
};

/// One bridge would cross every way out of a region.
pub static WALL: Matcher = Matcher {
    name: "wall",
    facts: &["size", "exits"],
    words: &[REGION_WORDS, "crossed"],
    scope: Scope::Regional,
    survey: open_edges,
    wake: edges_crossing_nearby,
    examine: wall,
    ..CUT_OFF
};

/// `members` are a region's islands, `anchor` is the one that the argument starts from, `size` is
/// their number, `behind` that number without the anchor, and `outside` that of all others.
pub const REGION_WORDS: &str = "members anchor size behind outside";

pub fn region_words(state: &State, region: &[usize]) -> Words {
    vec![
        ("members", Value::nodes(region.iter().copied().take(LARGEST_SHOWN))),
        ("anchor", Value::nodes(region.first().copied())),
        ("size", Value::number(region.len())),
        ("behind", Value::number(region.len().saturating_sub(1))),
        ("outside", Value::number(state.net.node_count() - region.len())),
    ]
}

/// Cites the closing of the flooded region's ways out, and returns those that are still there.
pub fn cite_border(state: &State, flood: &Flood, grounds: &mut Grounds) -> Vec<usize> {
    grounds.region.extend(flood.region());
    let mut exits = Vec::new();
    for (_, exit) in flood.border(state) {
        if state.bounds(exit.edge()).max == 0 {
            grounds.cite_max(state, exit.edge());
        } else {
            exits.push(exit.edge());
        }
    }
    exits.sort_unstable();
    exits
}

/// Whether a Channel has so many Intersections that nobody could check them at a glance. Looking
/// at all that it crosses would also take quadratic time.
pub fn is_long(state: &State, edge: usize) -> bool {
    state.net.crossings(edge).len() > 48
}

/// The vacant Channels near a change, and those that cross them.
pub fn edges_crossing_nearby(look: &mut Look, change: Change, sites: &mut Worklist) {
    let state = look.state;
    nearby_edges(look, change, sites);
    for node in state.net.ends(change.message.edge()) {
        let crossing = state
            .open_spokes(node)
            .filter(|spoke| !is_long(state, spoke.edge()))
            .flat_map(|spoke| state.net.crossings(spoke.edge()));
        sites.add_all(crossing.filter(|&edge| state.bounds(edge).is_vacant()));
    }
}

fn fill_reachable(look: &mut Look, node: usize) -> usize {
    let state = look.state;
    look.tools.flood.fill(state, node, usize::MAX, |s| (state.bounds(s.edge()).max > 0).then_some(s.far()));
    look.tools.flood.region().len()
}

fn find_split(look: &mut Look, sites: &mut Worklist) {
    let (nodes, open) = (look.state.net.node_count(), look.open_edges());
    if !look.tools.cuts.between_groups(look.state, open) {
        let smaller_half = fill_reachable(look, 0) * 2 <= nodes;
        sites.add_all((0..nodes).find(|&node| look.tools.flood.contains(node) == smaller_half));
    }
}

fn cut_off(look: &mut Look, node: usize, finding: &mut Finding) -> bool {
    let (state, size) = (look.state, fill_reachable(look, node));
    let finished = look.tools.flood.region().iter().all(|&member| state.need(member) == Some(0));
    finding.report([size as i32, finished.into()]);
    finding.justify(|grounds, _| _ = cite_border(state, &look.tools.flood, grounds));
    finding.describe(|grounds, _| region_words(state, &grounds.region));
    size < state.net.node_count()
}

/// The one exit of a touched group that is down to it.
fn last_exits(look: &mut Look, change: Change, sites: &mut Worklist) {
    let (state, groups) = (look.state, look.state.groups());
    nearly_finished(look, change, 4, |root| {
        let spokes = groups.live_members(root).flat_map(|member| state.open_spokes(member));
        let mut exits = spokes.filter(|s| state.bounds(s.edge()).min == 0 && groups.root(s.far()) != root);
        if let (Some(only), None) = (exits.next(), exits.next()) {
            sites.add(only.edge());
        }
    });
}

fn way_out(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, flood) = (look.state, &mut look.tools.flood);
    if !state.bounds(edge).is_vacant() || !flood.separates(state, state.net.ends(edge), |other| other == edge)
    {
        return false;
    }
    let (size, groups) = (flood.region().len(), state.groups());
    finding.messages.push(Message::place(edge, 1));
    finding.report([size as i32, (groups.size(groups.root(flood.region()[0])) == size).into()]);
    finding.justify(|grounds, _| _ = cite_border(state, flood, grounds));
    finding.describe(|grounds, _| region_words(state, &grounds.region));
    true
}

fn wall(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, flood) = (look.state, &mut look.tools.flood);
    if !state.bounds(edge).is_vacant() || is_long(state, edge) {
        return false;
    }
    let crossed = state.net.crossings(edge).filter(|&crossed| state.bounds(crossed).is_vacant());
    // With two or more, the last one adds nothing: it would be a region's only way out.
    let tries = crossed.clone().count().saturating_sub(1);
    let closes = |other| state.net.cross(edge, other);
    if !crossed.take(tries).any(|exit| flood.separates(state, state.net.ends(exit), closes)) {
        return false;
    }
    let exits =
        || flood.border(state).map(|(_, exit)| exit.edge()).filter(|&exit| state.bounds(exit).max > 0);
    finding.messages.push(Message::disable(edge, 0));
    finding.report([flood.region().len() as i32, exits().count() as i32]);
    finding.justify(|grounds, _| _ = cite_border(state, flood, grounds));
    finding.describe(|grounds, _| {
        let mut words = region_words(state, &grounds.region);
        words.push(("crossed", Value::edges(exits())));
        words
    });
    true
}
