//! Filling one Channel would finish a whole group: 1-1, 2=2 and their larger kin.

use super::regions::{REGION_WORDS, region_words};
use crate::engine::matcher::{if_connected, last_edges_of_groups, open_edges};
use crate::engine::{Finding, Look, Matcher, Message, Scope, Value};

pub static SEAL: Matcher = Matcher {
    name: "seal",
    facts: &["size", "need", "filled"],
    words: &[REGION_WORDS, "ends"],
    scope: Scope::Local,
    applies: if_connected,
    survey: open_edges,
    wake: last_edges_of_groups,
    examine: seal,
};

fn seal(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, groups, bounds) = (look.state, look.state.groups(), look.state.bounds(edge));
    let ends @ [a, b] = state.net.ends(edge);
    let Some(need) = state.need(a).filter(|&need| need > 0 && need <= bounds.free()) else { return false };
    if state.need(b) != Some(need) {
        return false;
    }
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
        flood.fill(state, a, size, |s| {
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
