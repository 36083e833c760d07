//! Filling one Channel would finish a whole group: 1-1, 2=2 and their larger kin.

use super::regions::{REGION_WORDS, region_words};
use crate::engine::matcher::{if_connected, nearly_finished};
use crate::engine::{Change, Finding, Look, Matcher, Message, Scope, State, Value, Worklist};

pub static SEAL: Matcher = Matcher {
    name: "seal",
    facts: &["size", "need", "filled"],
    words: &[REGION_WORDS, "ends"],
    scope: Scope::Local,
    applies: if_connected,
    survey: |look, sites| {
        sites.add_all(look.open_edges().filter(|&edge| shared_need(look.state, edge).is_some()))
    },
    wake: last_pairs,
    examine: seal,
};

/// The bridges on a Channel that would finish both its ends.
fn shared_need(state: &State, edge: usize) -> Option<i32> {
    let [a, b] = state.net.ends(edge).map(|end| state.need(end));
    a.filter(|&need| a == b && need > 0 && need <= state.bounds(edge).free())
}

fn last_pairs(look: &mut Look, change: Change, sites: &mut Worklist) {
    let state = look.state;
    let is_decided = |end| state.room(end) == 0;
    if !change.message.is_place() && !state.net.ends(change.message.edge()).into_iter().any(is_decided) {
        return;
    }
    nearly_finished(look, change, 2, |root| {
        for member in state.groups().live_members(root) {
            let edges = state.net.spokes(member).iter().map(|spoke| spoke.edge());
            sites.add_all(edges.filter(|&edge| shared_need(state, edge).is_some()));
        }
    });
}

fn seal(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, groups, bounds) = (look.state, look.state.groups(), look.state.bounds(edge));
    let Some(need) = shared_need(state, edge) else { return false };
    let ends = state.net.ends(edge);
    let roots = ends.map(|end| groups.root(end));
    let roots = &roots[..if roots[0] == roots[1] { 1 } else { 2 }];
    let size: usize = roots.iter().map(|&root| groups.size(root)).sum();
    if roots.iter().map(|&root| groups.live_count(root)).sum::<usize>() > 2 || size == state.net.node_count()
    {
        return false;
    }
    let filled = bounds.min + need as u8;
    finding.messages.push(Message::disable(edge, filled - 1));
    finding.report([size as i32, need, filled.into()]);
    finding.justify(|grounds, _| {
        let flood = &mut look.tools.flood;
        flood.fill(state, ends[0], size, |s| {
            (s.edge() == edge || state.bounds(s.edge()).min > 0).then_some(s.far())
        });
        for (_, exit) in flood.border(state).filter(|(inside, _)| !ends.contains(inside)) {
            grounds.cite_max(state, exit.edge());
        }
        ends.iter().for_each(|&end| grounds.cite_need(state, end, &[edge]));
        grounds.region.extend(flood.region());
    });
    finding.describe(|grounds, _| {
        let mut words = region_words(state, &grounds.region);
        words.push(("ends", Value::nodes(ends)));
        words
    });
    true
}
