//! What a direct step supposes, and what follows at a glance.
//!
//! A step that rules out one case has no chain to draw. Its supposition is the opposite of its
//! conclusion, and what its words go on to say can be counted at the islands that it cites.

use std::collections::BTreeMap;

use super::channels::Channels;
use super::entries::HARD;
use super::knowledge::{Bounds, Knowledge};
use super::places::{cited_islands, named_channels, named_islands};
use crate::data::puzzle::{Cell, Channel};
use crate::data::trace::{Link, Step};

/// A bound on one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    AtLeast(Channel, u8),
    AtMost(Channel, u8),
}

pub struct Supposition {
    pub claim: Claim,
    /// The bridges that it forces, and the channels that it closes.
    pub consequences: Vec<Claim>,
}

impl Claim {
    pub fn channel(self) -> Channel {
        match self {
            Self::AtLeast(channel, _) | Self::AtMost(channel, _) => channel,
        }
    }
}

/// The bounds that `step` tightens, at the position before it.
pub fn claims(step: &Step, before: &Knowledge) -> Vec<Claim> {
    let mut claims = Vec::new();
    for bound in &step.concludes {
        let Link::Channel(channel) = bound.link else { continue };
        let known = before.bounds(bound.link);
        if bound.min > known.min {
            claims.push(Claim::AtLeast(channel, bound.min));
        }
        if bound.max < known.max {
            claims.push(Claim::AtMost(channel, bound.max));
        }
    }
    claims
}

/// What `step` supposes, if it is a hard step that argues from one case and has no chain.
pub fn supposition(step: &Step, before: &Knowledge) -> Option<Supposition> {
    // A plain sum, or a search for the only way out, says what is so and not what would be.
    if step.level < HARD || !step.chain.is_empty() || !step.text.contains("would") {
        return None;
    }
    let claim = match claims(step, before)[..] {
        [Claim::AtLeast(channel, count)] => Claim::AtMost(channel, count - 1),
        [Claim::AtMost(channel, most)] => Claim::AtLeast(channel, most + 1),
        _ => return None,
    };
    let channels = before.channels().filter(|channels| channels.contains(claim.channel()))?;
    let mut case = Case { before, channels, claims: BTreeMap::new(), consequences: Vec::new() };
    case.assume(claim);
    case.follow(step, claim);
    Some(Supposition { claim, consequences: case.consequences })
}

/// The position under a supposition.
struct Case<'k, 'a> {
    before: &'k Knowledge<'a>,
    channels: &'k Channels<'a>,
    /// The bounds that differ from `before`.
    claims: BTreeMap<Channel, Bounds>,
    consequences: Vec<Claim>,
}

impl Case<'_, '_> {
    fn follow(&mut self, step: &Step, claim: Claim) {
        let Channel { from, to } = claim.channel();
        let sender = named_islands(step).find(|&island| island == from || island == to);
        if let (Claim::AtMost(..), Some(sender)) = (claim, sender) {
            self.forced_bridges(sender).into_iter().for_each(|bridge| self.conclude(bridge));
        }
        self.close_crossed_channels(step);
        self.close_named_channels_of_finished_islands(step);

        let cited = cited_islands(step).iter();
        let forced: Vec<Claim> = cited.flat_map(|&island| self.forced_bridges(island)).collect();
        for &bridge in &forced {
            let mut crossing = self.channels.crossing(bridge.channel());
            let clashes = crossing.any(|channel| forced.iter().any(|other| other.channel() == channel));
            if clashes && !self.consequences.contains(&bridge) {
                self.consequences.push(bridge);
            }
        }
    }

    /// Closes the channels that supposed bridges cross. Only those that the step is about are told.
    fn close_crossed_channels(&mut self, step: &Step) {
        let is_about = |island: Cell| cited_islands(step).contains(&island) || step.region.contains(&island);
        let bridged = self.claims.iter().filter(|(_, bounds)| bounds.min > 0);
        let crossed: Vec<Channel> =
            bridged.flat_map(|(&channel, _)| self.channels.crossing(channel)).collect();
        for channel in crossed {
            if self.bounds(channel).max == 0 {
                continue;
            }
            if is_about(channel.from) || is_about(channel.to) || named_channels(step).any(|c| c == channel) {
                self.conclude(Claim::AtMost(channel, 0));
            } else {
                self.assume(Claim::AtMost(channel, 0));
            }
        }
    }

    fn close_named_channels_of_finished_islands(&mut self, step: &Step) {
        for channel in named_channels(step) {
            let Bounds { min, max } = self.bounds(channel);
            if self.channels.contains(channel) && min == 0 && max > 0 && self.room(channel) == 0 {
                self.conclude(Claim::AtMost(channel, 0));
            }
        }
    }

    /// The bridges that `island` cannot do without. None if it cannot be finished at all.
    fn forced_bridges(&self, island: Cell) -> Vec<Claim> {
        let Some(need) = self.need(island) else { return Vec::new() };
        let total_room: u8 = self.channels.around(island).map(|channel| self.room(channel)).sum();
        let Some(spare) = total_room.checked_sub(need) else { return Vec::new() };
        let needed = self.channels.around(island).filter(|&channel| self.room(channel) > spare);
        needed
            .map(|channel| Claim::AtLeast(channel, self.bounds(channel).min + self.room(channel) - spare))
            .collect()
    }

    fn bounds(&self, channel: Channel) -> Bounds {
        self.claims.get(&channel).copied().unwrap_or_else(|| self.before.effective_bounds(channel))
    }

    fn need(&self, island: Cell) -> Option<u8> {
        let added = |channel| self.bounds(channel).min - self.before.bridges_on(channel);
        Some(self.channels.around(island).map(added).fold(self.before.need(island)?, u8::saturating_sub))
    }

    /// The further bridges that `channel` can take.
    fn room(&self, channel: Channel) -> u8 {
        let Bounds { min, max } = self.bounds(channel);
        let needs = [channel.from, channel.to].into_iter().filter_map(|end| self.need(end));
        needs.fold(max.saturating_sub(min), u8::min)
    }

    fn assume(&mut self, claim: Claim) {
        let mut bounds = self.bounds(claim.channel());
        match claim {
            Claim::AtLeast(_, count) => bounds.min = bounds.min.max(count),
            Claim::AtMost(_, most) => bounds.max = bounds.max.min(most),
        }
        self.claims.insert(claim.channel(), bounds);
    }

    fn conclude(&mut self, claim: Claim) {
        self.assume(claim);
        self.consequences.push(claim);
    }
}
