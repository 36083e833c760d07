//! The links that a reader would otherwise have to supply: what a supposed bridge finishes and crosses,
//! as far as a later statement counts on it. Each is told right after the statement that causes it.

use std::collections::{BTreeMap, BTreeSet};

use super::scratch::ScratchPosition;
use crate::data::puzzle::{self, Cell};
use crate::data::trace::{Statement, Way};
use crate::logic::model::{Change, Channel, Node, Reason};

/// By the index of the statement that causes them, which is the reason of its changes on the trail.
#[derive(Default)]
pub struct Effects(BTreeMap<u32, Caused>);

#[derive(Default)]
struct Caused {
    finished: BTreeSet<Cell>,
    needs: BTreeMap<Cell, u32>,
    crossed: BTreeMap<puzzle::Channel, Vec<Way>>,
}

impl Effects {
    /// Notes why a Channel of `from` has less room than it had before the step, unless the cause is
    /// that island's own need.
    pub fn explain_room(&mut self, scratch: &ScratchPosition, from: Node, channel: Channel) {
        let room = scratch.room(channel);
        let bounds = scratch.state.bounds(channel);
        if room == scratch.room_at(channel, scratch.before_step) || room == bounds.free() as u32 {
            return;
        }
        let network = &scratch.state.network;
        let neighbour = network.other_end(channel, from);
        let crosses = |change: &Change| change.is_first_bridge() && network.cross(change.channel(), channel);
        if let Some((caused, bridge)) = self.last_cause(scratch, crosses) {
            let way = scratch.way(from, channel);
            let crossed = caused.crossed.entry(scratch.board.channel(bridge)).or_default();
            if !crossed.iter().any(|other| other.channel() == way.channel()) {
                crossed.push(way);
            }
        } else if scratch.state.need(neighbour) == Some(room as i32) && scratch.state.need(from) != Some(0) {
            self.explain_need(scratch, neighbour);
        }
    }

    /// Notes what an island now needs, if this step has changed that.
    pub fn explain_need(&mut self, scratch: &ScratchPosition, island: Node) {
        let network = &scratch.state.network;
        let feeds =
            |change: &Change| change.message.is_place() && network.ends(change.channel()).contains(&island);
        let Some((caused, _)) = self.last_cause(scratch, feeds) else { return };
        match scratch.state.need(island) {
            Some(0) => _ = caused.finished.insert(scratch.board.cell(island)),
            Some(need @ 1..) => _ = caused.needs.insert(scratch.board.cell(island), need as u32),
            _ => {}
        }
    }

    fn last_cause(
        &mut self,
        scratch: &ScratchPosition,
        is_cause: impl Fn(&Change) -> bool,
    ) -> Option<(&mut Caused, Channel)> {
        let change = scratch.state.trail()[scratch.before_step..].iter().rfind(|change| is_cause(change))?;
        let Reason::Step(statement) = change.reason else { return None };
        Some((self.0.entry(statement).or_default(), change.channel()))
    }

    /// The `statements`, each followed by its effects.
    pub fn weave(mut self, statements: Vec<Statement>) -> Vec<Statement> {
        if self.0.is_empty() {
            return statements;
        }
        let mut woven = Vec::new();
        for (index, statement) in (0..).zip(statements) {
            woven.push(statement);
            let Some(Caused { finished, needs, crossed }) = self.0.remove(&index) else { continue };
            if !finished.is_empty() {
                woven.push(Statement::Finished { islands: finished.into_iter().collect() });
            }
            woven.extend(crossed.into_iter().map(|(bridge, crossed)| Statement::Crosses { bridge, crossed }));
            woven.extend(needs.into_iter().map(|(island, needs)| Statement::Needs { island, needs }));
        }
        woven
    }
}
