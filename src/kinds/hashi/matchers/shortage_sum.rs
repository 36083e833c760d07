//! The sum behind a shortage: some islands, the takers, need so much that their neighbours, the
//! givers, have little or nothing to spare.
//!
//! ```text
//! T . G      Every bridge end of a taker T comes from a giver G or over an inlet, a Channel from a
//! . . .      taker to anyone else. What the givers and inlets offer beyond the need is the spare.
//! G . T      An unused slot of an inlet costs spare, and so does a bridge on a leak, a Channel from
//!            a giver to anyone but a taker.
//! ```

use crate::logic::engine::{Grounds, Point, facts};
use crate::logic::model::{Channel, Message, Node, Shortage, State};

/// A Channel with both ends on one side is listed twice, once for each.
pub struct ShortageSum {
    pub takers: Vec<Node>,
    pub givers: Vec<Node>,
    pub inlets: Vec<Channel>,
    pub leaks: Vec<Channel>,
    pub needed: i32,
    pub offered: i32,
    pub carried: i32,
}

facts! {
    pub struct SumFacts { clues: usize, needed: i32, offered: i32, carried: i32, spare: i32 }
}

impl ShortageSum {
    /// `None` if there is no taker, or an island has no clue.
    pub fn new(state: &State, shortage: Shortage) -> Option<Self> {
        let Shortage { mut takers, mut givers } = shortage;
        takers.sort_unstable();
        givers.sort_unstable();
        let need = |nodes: &[Node]| nodes.iter().map(|&node| state.need(node)).sum::<Option<i32>>();
        let needed = need(&takers).filter(|_| !takers.is_empty())?;
        let offered = need(&givers)?;
        let undecided = |from, except| {
            let mut channels: Vec<_> =
                leaving(state, from, except).filter(|&channel| state.bounds(channel).is_open()).collect();
            channels.sort_unstable();
            channels
        };
        let inlets = undecided(&takers, &givers);
        let leaks = undecided(&givers, &takers);
        let carried = inlets.iter().map(|&inlet| state.bounds(inlet).free()).sum();
        Some(Self { takers, givers, inlets, leaks, needed, offered, carried })
    }

    pub fn clues(&self) -> usize {
        self.takers.len() + self.givers.len()
    }

    pub fn spare(&self) -> i32 {
        self.offered + self.carried - self.needed
    }

    /// The bridges that the spare forces on the inlets.
    pub fn gains(&self, state: &State) -> Vec<Message> {
        let gain = |(channel, slots)| Message::place(channel, state.bounds(channel).max - slots);
        self.too_roomy(state, &self.inlets).map(gain).collect()
    }

    /// The limits that the spare puts on the leaks.
    pub fn limits(&self, state: &State) -> Vec<Message> {
        let limit = |(channel, slots)| Message::disable(channel, state.bounds(channel).min + slots);
        self.too_roomy(state, &self.leaks).map(limit).collect()
    }

    /// Those of `channels` with more slots than the spare can pay for, and how many it can.
    fn too_roomy(&self, state: &State, channels: &[Channel]) -> impl Iterator<Item = (Channel, u8)> {
        channels.chunk_by(|a, b| a == b).filter_map(|listed| {
            let slots = u8::try_from(self.spare().div_euclid(listed.len() as i32)).ok()?;
            (state.bounds(listed[0]).free() > slots.into()).then_some((listed[0], slots))
        })
    }

    pub fn facts(&self) -> SumFacts {
        let Self { needed, offered, carried, .. } = *self;
        SumFacts { clues: self.clues(), needed, offered, carried, spare: self.spare() }
    }

    /// `crossed` are the inlets that the argument closes.
    pub fn cite(&self, state: &State, crossed: &[Channel], messages: &[Message], grounds: &mut Grounds) {
        grounds.clues.extend(self.takers.iter().chain(&self.givers));
        grounds.further_cases += self.takers.len() as u32 - 1;
        // A lone conclusion does not rest on the bound that it works from.
        let is_own = |channel, places| matches!(messages, [only] if only.channel() == channel && only.is_place() == places);
        for channel in leaving(state, &self.takers, &self.givers) {
            if !is_own(channel, true) && !crossed.contains(&channel) {
                grounds.cite_max(state, channel);
            }
        }
        for channel in leaving(state, &self.givers, &self.takers) {
            if !is_own(channel, false) {
                grounds.cite_min(state, channel);
            }
        }
    }

    pub fn point(&self) -> Point {
        Point::Shortage { takers: self.takers.clone(), givers: self.givers.clone() }
    }
}

/// The Channels from the Nodes of `from` to any Node but those of `except`, which are sorted.
fn leaving(state: &State, from: &[Node], except: &[Node]) -> impl Iterator<Item = Channel> {
    let neighbours = from.iter().flat_map(|&node| state.network.neighbours(node));
    neighbours.filter(|to| except.binary_search(&to.node).is_err()).map(|to| to.channel)
}
