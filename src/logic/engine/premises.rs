//! What each change on the trail rests on, worked out only when someone asks.

use std::collections::BTreeMap;

use super::reasoner::Engine;
use crate::logic::model::{Bounds, Channel, Conflict, Message, Node, Reason, State};

impl Engine {
    /// Adds the premises from which `reason` gave `statement` when the trail was `length` long.
    /// A finding has premises only if it was recorded.
    pub fn premises_of(
        &self,
        statement: Message,
        reason: Reason,
        length: usize,
        premises: &mut Vec<Message>,
    ) {
        match reason {
            Reason::Count(node) => count_premises(&self.state, node, statement, length, premises),
            Reason::Crossing(channel) => premises.push(Message::place(channel, 1)),
            Reason::Finding(index) => premises.extend(self.recorded_premises(index)),
            Reason::Step(_) | Reason::Nogood(_) | Reason::Assumed | Reason::Refuted => {}
        }
    }

    /// Adds the premises of a conflict that has just arisen.
    pub fn premises_of_conflict(&self, conflict: Conflict, premises: &mut Vec<Message>) {
        match conflict {
            Conflict::Count(node) => overdrawn_premises(&self.state, node, premises),
            Conflict::Found(Reason::Finding(index)) => premises.extend(self.recorded_premises(index)),
            Conflict::Found(_) => {}
            Conflict::Clash(message, reason) => {
                self.premises_of(message, reason, self.state.trail().len(), premises);
                premises.push(message.opposite());
            }
        }
    }

    fn recorded_premises(&self, index: u32) -> &[Message] {
        self.recorded.get(index as usize).map_or(&[], |step| &step.grounds.premises)
    }

    /// The indices of the recorded findings that `goals` or a `conflict` rest on, in order. What
    /// held when the trail was `start` long is taken for granted.
    pub fn findings_behind(
        &self,
        mut goals: Vec<Message>,
        conflict: Option<Conflict>,
        start: usize,
    ) -> Vec<usize> {
        let mut findings = Vec::new();
        if let Some(conflict) = conflict {
            self.premises_of_conflict(conflict, &mut goals);
            if let Conflict::Found(Reason::Finding(index)) | Conflict::Clash(_, Reason::Finding(index)) =
                conflict
            {
                findings.push(index as usize);
            }
        }
        // Per place on the trail, the strongest statement that is needed from it.
        let mut needed: BTreeMap<usize, Message> = BTreeMap::new();
        loop {
            for goal in goals.drain(..) {
                if let Some(at) = self.state.origin(goal).filter(|&at| at >= start) {
                    let strongest = needed.entry(at).or_insert(goal);
                    *strongest = if goal.implies(*strongest) { goal } else { *strongest };
                }
            }
            let Some((at, statement)) = needed.pop_last() else { break };
            let reason = self.state.trail()[at].reason;
            self.premises_of(statement, reason, at, &mut goals);
            if let Reason::Finding(index) = reason {
                findings.push(index as usize);
            }
        }
        findings.sort_unstable();
        findings.dedup();
        findings
    }
}

/// The premises from which `node`'s count gave `message` when the trail was `length` long.
pub fn count_premises(
    state: &State,
    node: Node,
    message: Message,
    length: usize,
    premises: &mut Vec<Message>,
) {
    let others = state.network.channels_at(node).filter(|&channel| channel != message.channel());
    let others = others.map(|channel| (channel, state.bounds_before(channel, length)));
    let rest = state.network.clue(node).unwrap_or(0) - i32::from(message.bound());
    if message.is_place() {
        cite_at_most(state, others, rest, premises);
    } else {
        cite_at_least(others, rest, premises);
    }
}

/// The premises of a [`Conflict::Count`].
pub fn overdrawn_premises(state: &State, node: Node, premises: &mut Vec<Message>) {
    let channels = state.network.channels_at(node).map(|channel| (channel, state.bounds(channel)));
    let clue = state.network.clue(node).unwrap_or(0);
    if state.need(node).is_some_and(|need| need > 0) {
        cite_at_most(state, channels, clue - 1, premises);
    } else {
        cite_at_least(channels, clue + 1, premises);
    }
}

/// Cites the weakest upper bounds by which `channels` hold at most `total`.
fn cite_at_most(
    state: &State,
    channels: impl Iterator<Item = (Channel, Bounds)> + Clone,
    total: i32,
    premises: &mut Vec<Message>,
) {
    let most = i32::from(state.network.laws.max_bridges);
    let mut spare = (total - channels.clone().map(|(_, bounds)| i32::from(bounds.max)).sum::<i32>()).max(0);
    for (channel, bounds) in channels {
        let loosened = most.min(i32::from(bounds.max) + spare);
        spare -= loosened - i32::from(bounds.max);
        if loosened < most {
            premises.push(Message::disable(channel, loosened as u8));
        }
    }
}

/// Cites the weakest lower bounds by which `channels` hold at least `total`.
fn cite_at_least(
    channels: impl Iterator<Item = (Channel, Bounds)> + Clone,
    total: i32,
    premises: &mut Vec<Message>,
) {
    let mut spare = (channels.clone().map(|(_, bounds)| i32::from(bounds.min)).sum::<i32>() - total).max(0);
    for (channel, bounds) in channels {
        let loosened = (i32::from(bounds.min) - spare).max(0);
        spare -= i32::from(bounds.min) - loosened;
        if loosened > 0 {
            premises.push(Message::place(channel, loosened as u8));
        }
    }
}
