//! The sum behind a shortage: some islands, the takers, need so much that their neighbours, the givers, have little
//! or nothing to spare.
//!
//! ```text
//! T . G      Every bridge end of a taker T comes from a giver G or over an inlet, a Channel from a
//! . . .      taker to anyone else. What the givers and inlets offer beyond the need is the spare.
//! G . T      An unused slot of an inlet costs spare, and so does a bridge on a leak, a Channel from
//!            a giver to anyone but a taker.
//! ```

use crate::engine::{Bounds, Finding, Grounds, Look, Message, State, Value, Words};
use crate::graph::Shortage;

/// A Channel with both ends on one side is listed twice, once for each.
pub struct Ledger {
    pub sets: Shortage,
    needed: i32,
    pub offered: i32,
    carried: i32,
    pub inlets: Vec<usize>,
    pub leaks: Vec<usize>,
}

impl Ledger {
    pub fn new(state: &State, sets: Shortage, most_clues: usize) -> Option<Self> {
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

    pub fn find(look: &mut Look, supposed: &[(usize, Bounds)]) -> Option<Self> {
        Self::new(look.state, look.tools.flow.shortage(look.state, supposed)?, look.most_clues)
    }

    pub fn clues(&self) -> usize {
        self.sets.takers.len() + self.sets.givers.len()
    }

    pub fn spare(&self) -> i32 {
        self.offered + self.carried - self.needed
    }

    /// What the spare forces on the inlets, or else on the leaks.
    pub fn conclusions(&self, state: &State, on_inlets: bool) -> Vec<Message> {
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
    pub fn fill_in(&self, state: &State, crossed: &[usize], finding: &mut Finding) -> bool {
        let lost: i32 = crossed.iter().map(|&edge| state.bounds(edge).free()).sum();
        finding.report([self.clues() as i32, self.needed, self.offered, self.carried - lost, self.spare()]);
        finding.justify(|grounds, messages| self.cite(state, crossed, messages, grounds));
        finding.describe(|_, messages| self.words(crossed, messages));
        true
    }

    pub fn cite(&self, state: &State, crossed: &[usize], messages: &[Message], grounds: &mut Grounds) {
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

    pub fn words(&self, crossed: &[usize], messages: &[Message]) -> Words {
        let joins_givers = |edge: &usize| self.leaks.iter().filter(|&leak| leak == edge).count() > 1;
        let inlets = self.inlets.chunk_by(|a, b| a == b);
        let listed =
            |keep: &dyn Fn(&[usize]) -> bool| Value::edges(inlets.clone().filter(|l| keep(l)).map(|l| l[0]));
        vec![
            ("takers", Value::nodes(self.sets.takers.iter().copied())),
            ("givers", Value::nodes(self.sets.givers.iter().copied())),
            ("inlets", listed(&|edge| !crossed.contains(&edge[0]))),
            ("inner", listed(&|edge| edge.len() > 1 && !crossed.contains(&edge[0]))),
            ("crossed", listed(&|edge| crossed.contains(&edge[0]))),
            ("doubled", Value::edges(messages.iter().map(|message| message.edge()).filter(joins_givers))),
            ("gap", Value::number(self.needed - self.offered)),
            ("owed", Value::number(self.needed - self.carried)),
        ]
    }
}

/// The Channels from the Nodes of `from` to any Node but those of `except`.
fn leaving(state: &State, from: &[usize], except: &[usize]) -> impl Iterator<Item = usize> {
    let spokes = from.iter().flat_map(|&node| state.net.spokes(node));
    spokes.filter(|spoke| !except.contains(&spoke.far())).map(|spoke| spoke.edge())
}
