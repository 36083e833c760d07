//! A bridge has two ends, so the bridges that leave a set of islands have the parity of its clues.

use std::cell::Cell;

use crate::engine::matcher::{Tools, always, nearby_edges};
use crate::engine::{Finding, Grounds, Look, Matcher, Message, Scope, State, Value, Words, Worklist};
use crate::graph::Flood;

/// The clues of the whole board add up to an odd number.
pub static ODD_TOTAL: Matcher = Matcher {
    name: "odd-total",
    facts: &["total", "size"],
    words: &[],
    scope: Scope::Local,
    applies: always,
    survey: |_, sites| sites.add(0),
    wake: |_, _, _| {},
    examine: odd_total,
};

/// Islands that can only join each other need an odd number of bridge ends.
pub static ODD_REGION: Matcher = Matcher {
    name: "odd-region",
    facts: &["clues", "need"],
    words: &["members needs"],
    scope: Scope::Regional,
    survey: |look, sites| {
        let open = look.open_edges();
        look.tools.cuts.among_undecided(look.state, open);
        sites.add_all(look.tools.cuts.parts.iter().copied());
    },
    wake: |look, change, sites| {
        let (state, edge) = (look.state, change.message.edge());
        if !state.bounds(edge).is_open() {
            sites.add_all(state.net.ends(edge).into_iter().filter(|&end| state.room(end) > 0));
        }
    },
    examine: odd_region,
    ..ODD_TOTAL
};

/// The same for the search, which meets the same Nodes too often to flood from each.
pub static ODD_PART: Matcher = Matcher {
    scope: Scope::Local,
    survey: |look, sites| {
        look.tools.marks.reset(look.state.net.node_count());
        (0..look.state.net.node_count()).for_each(|node| note_odd_part(look, node, sites));
    },
    wake: |look, change, sites| {
        let edge = change.message.edge();
        if !look.state.bounds(edge).is_open() {
            look.state.net.ends(edge).into_iter().for_each(|end| note_odd_part(look, end, sites));
        }
    },
    ..ODD_REGION
};

/// One undecided Channel leaves a set of islands, and must even out their need.
pub static PARITY: Matcher = Matcher {
    name: "parity",
    facts: &["clues", "need", "odd"],
    words: &["members needs free"],
    survey: |look, sites| {
        let open = look.open_edges();
        look.tools.cuts.among_undecided(look.state, open);
        sites.add_all(look.tools.cuts.edges.iter().copied());
    },
    wake: nearby_edges,
    examine: parity,
    ..ODD_REGION
};

fn odd_total(look: &mut Look, _: usize, finding: &mut Finding) -> bool {
    let (net, nodes) = (look.state.net, 0..look.state.net.node_count());
    let total: Option<i32> = nodes.clone().map(|node| net.node(node).clue.map(i32::from)).sum();
    let Some(total) = total.filter(|total| total % 2 == 1) else { return false };
    finding.report([total, nodes.len() as i32]);
    finding.justify(|grounds, _| grounds.clues.extend(nodes));
    true
}

/// Floods the islands tied to `start` by undecided Channels other than `exit`, and returns their
/// need, if they are few enough and all have clues.
fn enclosed_need(look: &mut Look, start: usize, exit: Option<usize>, most: usize) -> Option<i32> {
    let (state, flood) = (look.state, &mut look.tools.flood);
    let inside = |edge| Some(edge) != exit && state.bounds(edge).is_open();
    flood.fill(state, start, most, |spoke| inside(spoke.edge()).then_some(spoke.far())).then_some(())?;
    total_need(state, flood)
}

/// Lists `node` if its part is small and odd. A marked Node's part has been dealt with.
fn note_odd_part(look: &mut Look, node: usize, sites: &mut Worklist) {
    let (state, Tools { flood, marks, .. }) = (look.state, &mut *look.tools);
    if state.room(node) == 0 || marks.contains(node) {
        return;
    }
    let is_new = Cell::new(true);
    let is_small = flood.fill(state, node, look.most_clues, |spoke| {
        let is_open = state.bounds(spoke.edge()).is_open();
        is_new.set(is_new.get() & !(is_open & marks.contains(spoke.far())));
        (is_open & is_new.get()).then_some(spoke.far())
    });
    flood.region().iter().for_each(|&member| _ = marks.insert(member));
    if is_small && is_new.get() && total_need(state, flood).is_some_and(|need| need % 2 == 1) {
        sites.add(node);
    }
}

fn total_need(state: &State, flood: &Flood) -> Option<i32> {
    flood.region().iter().map(|&node| state.need(node).filter(|&need| need >= 0)).sum()
}

fn cite_enclosure(state: &State, flood: &Flood, exit: Option<usize>, grounds: &mut Grounds) {
    grounds.clues.extend(flood.region());
    grounds.region.extend(flood.region());
    for (_, spoke) in flood.border(state).filter(|(_, spoke)| Some(spoke.edge()) != exit) {
        grounds.cite_min(state, spoke.edge());
        grounds.cite_max(state, spoke.edge());
    }
}

/// A finished island adds nothing to the sum, so it goes unmentioned.
fn enclosure_words(state: &State, region: &[usize]) -> Words {
    let mut members = region.to_vec();
    members.retain(|&node| state.need(node) != Some(0));
    members.sort_unstable();
    let needs = members.iter().map(|&node| Value::number(state.need(node).unwrap_or(0)));
    vec![("needs", Value::List(needs.collect())), ("members", Value::nodes(members))]
}

fn odd_region(look: &mut Look, node: usize, finding: &mut Finding) -> bool {
    let need = enclosed_need(look, node, None, look.most_clues);
    let (state, flood) = (look.state, &look.tools.flood);
    let Some(need) = need.filter(|need| need % 2 == 1) else { return false };
    finding.report([flood.region().len() as i32, need]);
    finding.justify(|grounds, _| cite_enclosure(state, flood, None, grounds));
    finding.describe(|grounds, _| enclosure_words(state, &grounds.region));
    true
}

fn parity(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, bounds) = (look.state, look.state.bounds(edge));
    if !bounds.is_open() {
        return false;
    }
    let [a, b] = state.net.ends(edge);
    let mut smaller: Option<(usize, usize)> = None;
    for (inside, outside) in [(a, b), (b, a)] {
        let most = smaller.map_or(look.most_clues, |(size, _)| size - 1);
        let enclosed = enclosed_need(look, inside, Some(edge), most).is_some();
        if look.tools.flood.contains(outside) {
            return false;
        }
        if enclosed {
            smaller = Some((look.tools.flood.region().len(), inside));
        }
    }
    let Some((size, inside)) = smaller else { return false };
    let Some(need) = enclosed_need(look, inside, Some(edge), size) else { return false };
    let odd = need.rem_euclid(2);
    finding.messages.extend((odd == 1).then(|| Message::place(edge, bounds.min + 1)));
    finding.messages.extend((bounds.free() % 2 != odd).then(|| Message::disable(edge, bounds.max - 1)));
    finding.report([size as i32, need, odd]);
    finding.justify(|grounds, messages| {
        cite_enclosure(state, &look.tools.flood, Some(edge), grounds);
        for message in messages {
            if message.is_place() { grounds.cite_min(state, edge) } else { grounds.cite_max(state, edge) }
        }
    });
    finding.describe(|grounds, _| {
        [enclosure_words(state, &grounds.region), vec![("free", Value::number(bounds.free()))]].concat()
    });
    !finding.messages.is_empty()
}
