//! Dead ends. A group that needs just one more bridge can be joined to one side only, so no way
//! from a region to the rest leads through it.

use super::regions::{REGION_WORDS, region_words};
use crate::engine::matcher::{if_connected, nearby_edges};
use crate::engine::{Finding, Grounds, Look, Matcher, Message, Scope, State, Value, Worklist};
use crate::graph::Flood;

/// But for dead ends, a region has one way out.
pub static DEAD_END: Matcher = Matcher {
    name: "dead-end",
    facts: &["clues", "size"],
    words: &[REGION_WORDS, "dead_ends lone"],
    scope: Scope::Fickle,
    applies: if_connected,
    survey: cuts_without_dead_ends,
    wake: nearby_edges,
    examine: dead_end,
};

fn is_dead_end(state: &State, node: usize) -> bool {
    state.need(node) == Some(1) && state.groups().live_count(state.groups().root(node)) == 1
}

fn leads_on(state: &State, edge: usize) -> bool {
    !state.net.ends(edge).into_iter().any(|end| is_dead_end(state, end))
}

fn cuts_without_dead_ends(look: &mut Look, sites: &mut Worklist) {
    let state = look.state;
    let through = look.open_edges().filter(|&edge| leads_on(state, edge));
    look.tools.cuts.between_groups_by(state, through);
    sites.add_all(look.tools.cuts.edges.iter().copied());
}

fn dead_end(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, flood) = (look.state, &mut look.tools.flood);
    let barred = |other| other == edge || !leads_on(state, other);
    if !state.bounds(edge).is_vacant()
        || !leads_on(state, edge)
        || !flood.separates(state, state.net.ends(edge), barred)
    {
        return false;
    }
    let exits =
        flood.border(state).filter(|(_, exit)| exit.edge() != edge && state.bounds(exit.edge()).max > 0);
    let mut dead_ends: Vec<usize> = exits.map(|(_, exit)| exit.far()).collect();
    dead_ends.sort_unstable();
    dead_ends.dedup();
    finding.messages.push(Message::place(edge, 1));
    finding.report([dead_ends.len() as i32, flood.region().len() as i32]);
    finding.justify(|grounds, _| {
        grounds.region.extend(flood.region());
        for (_, exit) in flood.border(state).filter(|(_, exit)| !dead_ends.contains(&exit.far())) {
            if exit.edge() != edge {
                grounds.cite_max(state, exit.edge());
            }
        }
        dead_ends.iter().for_each(|&island| cite_dead_end(state, island, flood, grounds));
    });
    finding.describe(|grounds, _| {
        let mut words = region_words(state, &grounds.region);
        let lone = dead_ends.iter().all(|&island| state.net.node(island).clue == Some(1));
        words.extend([("dead_ends", Value::nodes(dead_ends.iter().copied())), ("lone", Value::number(lone))]);
        words
    });
    !dead_ends.is_empty()
}

/// Cites that `island` needs one bridge, and that the rest of its group has no way out.
fn cite_dead_end(state: &State, island: usize, flood: &mut Flood, grounds: &mut Grounds) {
    grounds.cite_need(state, island, &[]);
    flood
        .fill(state, island, usize::MAX, |spoke| (state.bounds(spoke.edge()).min > 0).then_some(spoke.far()));
    for (_, exit) in flood.border(state).filter(|&(inside, _)| inside != island) {
        grounds.cite_max(state, exit.edge());
    }
}
