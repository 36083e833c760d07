//! Shortage: some islands, the takers, need so much that their neighbours, the givers, have little
//! or nothing to spare.
//!
//! ```text
//! T . G      Every bridge end of a taker T comes from a giver G or over an inlet, a Channel from a
//! . . .      taker to anyone else. What the givers and inlets offer beyond the need is the spare.
//! G . T      An unused slot of an inlet costs spare, and so does a bridge on a leak, a Channel from
//!            a giver to anyone but a taker.
//! ```

use super::regions::edges_crossing_nearby;
use crate::engine::matcher::{always, nearby_edges, open_edges};
use crate::engine::{Bounds, Finding, Grounds, Look, Matcher, Message, Scope, State, Value, Words};
use crate::graph::Shortage;

/// The takers cannot get enough.
pub static STARVED: Matcher = Matcher {
    name: "starved",
    facts: &["clues", "needed", "offered", "carried", "spare"],
    words: &["takers givers inlets inner crossed gap"],
    scope: Scope::Local,
    applies: always,
    survey: |_, sites| sites.add(0),
    wake: |_, _, sites| sites.add(0),
    examine: starved,
};

/// The spare is too small for an inlet to stay empty, or for a leak to fill.
pub static SHORTAGE: Matcher = Matcher {
    name: "shortage",
    scope: Scope::Regional,
    survey: open_edges,
    wake: nearby_edges,
    examine: shortage,
    ..STARVED
};

/// A bridge would cross inlets that the takers cannot do without.
pub static CROSSING_SHORTAGE: Matcher = Matcher {
    name: "crossing-shortage",
    wake: edges_crossing_nearby,
    examine: crossing_shortage,
    ..SHORTAGE
};

/// The sum behind a shortage. A Channel with both ends on one side is listed twice, once for each.
struct Ledger {
    sets: Shortage,
    needed: i32,
    offered: i32,
    carried: i32,
    inlets: Vec<usize>,
    leaks: Vec<usize>,
}

impl Ledger {
    fn new(state: &State, sets: Shortage, most_clues: usize) -> Option<Self> {
        if sets.takers.len() + sets.givers.len() > most_clues || sets.takers.is_empty() {
            return None;
        }
        let need = |nodes: &[usize]| nodes.iter().map(|&node| state.need(node)).sum::<Option<i32>>();
        let (needed, offered) = (need(&sets.takers)?, need(&sets.givers)?);
        let open = |from, except| {
            let mut edges: Vec<_> =
                leaving(state, from, except).filter(|&e| state.bounds(e).is_open()).collect();
            edges.sort_unstable();
            edges
        };
        let (inlets, leaks) = (open(&sets.takers, &sets.givers), open(&sets.givers, &sets.takers));
        let carried = inlets.iter().map(|&edge| state.bounds(edge).free()).sum();
        Some(Self { sets, needed, offered, carried, inlets, leaks })
    }

    fn find(look: &mut Look, supposed: &[(usize, Bounds)]) -> Option<Self> {
        Self::new(look.state, look.tools.flow.shortage(look.state, supposed)?, look.most_clues)
    }

    fn clues(&self) -> usize {
        self.sets.takers.len() + self.sets.givers.len()
    }

    fn spare(&self) -> i32 {
        self.offered + self.carried - self.needed
    }

    /// What the spare forces on the inlets, or else on the leaks.
    fn conclusions(&self, state: &State, on_inlets: bool) -> Vec<Message> {
        let conclude = |listed: &[usize]| {
            let (edge, bounds) = (listed[0], state.bounds(listed[0]));
            let slots = u8::try_from(self.spare().checked_div_euclid(listed.len() as i32)?).ok()?;
            (bounds.free() > slots.into()).then(|| match on_inlets {
                true => Message::place(edge, bounds.max - slots),
                false => Message::disable(edge, bounds.min + slots),
            })
        };
        let edges = if on_inlets { &self.inlets } else { &self.leaks };
        edges.chunk_by(|a, b| a == b).filter_map(conclude).collect()
    }

    /// Completes a finding; `crossed` are the inlets that its argument closes.
    fn fill_in(&self, state: &State, crossed: &[usize], finding: &mut Finding) -> bool {
        let lost: i32 = crossed.iter().map(|&edge| state.bounds(edge).free()).sum();
        finding.report([self.clues() as i32, self.needed, self.offered, self.carried - lost, self.spare()]);
        finding.justify(|grounds, messages| self.cite(state, crossed, messages, grounds));
        finding.describe(|_, _| self.words(crossed));
        true
    }

    fn cite(&self, state: &State, crossed: &[usize], messages: &[Message], grounds: &mut Grounds) {
        let Shortage { takers, givers } = &self.sets;
        grounds.clues.extend(takers.iter().chain(givers));
        grounds.region.extend(takers);
        // A lone conclusion does not rest on the bound that it works from.
        let own =
            |edge, places| matches!(messages, [only] if only.edge() == edge && only.is_place() == places);
        for edge in
            leaving(state, takers, givers).filter(|&edge| !own(edge, true) && !crossed.contains(&edge))
        {
            grounds.cite_max(state, edge);
        }
        leaving(state, givers, takers)
            .filter(|&edge| !own(edge, false))
            .for_each(|e| grounds.cite_min(state, e));
    }

    fn words(&self, crossed: &[usize]) -> Words {
        let inlets = self.inlets.chunk_by(|a, b| a == b);
        let listed =
            |keep: &dyn Fn(&[usize]) -> bool| Value::edges(inlets.clone().filter(|l| keep(l)).map(|l| l[0]));
        vec![
            ("takers", Value::nodes(self.sets.takers.iter().copied())),
            ("givers", Value::nodes(self.sets.givers.iter().copied())),
            ("inlets", listed(&|edge| !crossed.contains(&edge[0]))),
            ("inner", listed(&|edge| edge.len() > 1 && !crossed.contains(&edge[0]))),
            ("crossed", listed(&|edge| crossed.contains(&edge[0]))),
            ("gap", Value::number(self.needed - self.offered)),
        ]
    }
}

/// The Channels from the Nodes of `from` to any Node but those of `except`.
fn leaving(state: &State, from: &[usize], except: &[usize]) -> impl Iterator<Item = usize> {
    let spokes = from.iter().flat_map(|&node| state.net.spokes(node));
    spokes.filter(|spoke| !except.contains(&spoke.far())).map(|spoke| spoke.edge())
}

fn starved(look: &mut Look, _: usize, finding: &mut Finding) -> bool {
    Ledger::find(look, &[])
        .is_some_and(|ledger| ledger.spare() < 0 && ledger.fill_in(look.state, &[], finding))
}

fn shortage(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, Bounds { min, max }) = (look.state, look.state.bounds(edge));
    let mut best: Option<(Ledger, Vec<Message>)> = None;
    for (count, on_inlets) in [(min, true), (max, false)].into_iter().filter(|_| min < max) {
        if let Some(ledger) = Ledger::find(look, &[(edge, Bounds { min: count, max: count })])
            && best.as_ref().is_none_or(|(best, _)| ledger.clues() < best.clues())
        {
            let messages = ledger.conclusions(state, on_inlets);
            best = if messages.is_empty() { best } else { Some((ledger, messages)) };
        }
    }
    let Some((ledger, messages)) = best else { return false };
    finding.messages.extend(messages);
    ledger.fill_in(state, &[], finding)
}

fn crossing_shortage(look: &mut Look, edge: usize, finding: &mut Finding) -> bool {
    let (state, bounds) = (look.state, look.state.bounds(edge));
    let crossed = state.net.crossings(edge).filter(|&crossed| state.bounds(crossed).is_vacant());
    if !bounds.is_vacant() || crossed.clone().next().is_none() {
        return false;
    }
    let mut supposed = vec![(edge, Bounds { min: 1, ..bounds })];
    supposed.extend(crossed.map(|crossed| (crossed, Bounds { min: 0, max: 0 })));
    let Some(ledger) = Ledger::find(look, &supposed) else { return false };
    let is_crossed = |inlet: &usize| supposed[1..].iter().any(|closed| closed.0 == *inlet);
    let crossed: Vec<usize> = ledger.inlets.iter().copied().filter(is_crossed).collect();
    let drained = ledger.leaks.iter().filter(|&&leak| leak == edge).count() as i32;
    let lost: i32 = crossed.iter().map(|&inlet| state.bounds(inlet).free()).sum();
    if crossed.is_empty() || lost + drained <= ledger.spare() {
        return false;
    }
    finding.messages.push(Message::disable(edge, 0));
    Ledger { offered: ledger.offered - drained, ..ledger }.fill_in(state, &crossed, finding)
}
