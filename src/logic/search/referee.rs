//! The engine as the referee of Algorithm X: it runs counting and the guards after each choice,
//! and rules out the options that they exclude.

use super::dancing_links::Referee;
use super::encoding::Options;
use crate::data::trace::Level;
use crate::logic::engine::{Budget, Checkpoint, Engine, RulesToRun};
use crate::logic::model::{Bounds, IndexSet};

/// All the rules of a search's engine are of level 1.
pub const GUARDS: RulesToRun = RulesToRun::nearby(Level::Counting);

pub struct EngineReferee<'a> {
    pub engine: &'a mut Engine,
    pub options: &'a Options,
    /// The position before each choice that stands.
    pub checkpoints: &'a mut Vec<Checkpoint>,
    /// Work space: the Nodes that the last choice has narrowed.
    pub listed: &'a mut IndexSet,
    pub budget: &'a mut Budget,
    /// The dead ends in a row at which it gives up.
    pub patience: u64,
}

impl Referee for EngineReferee<'_> {
    fn choose(&mut self, option: usize, narrowed: &mut Vec<usize>) -> bool {
        let start = self.engine.checkpoint();
        self.checkpoints.push(start);
        let (node, spread) = self.options.spreads[option];
        // A Node that counting has decided has only the option left that says the same.
        if self.engine.state.room(node) == 0 {
            return true;
        }
        let mut counts = self.options.channels[node].iter().flatten().zip(spread);
        let fixed = counts.try_for_each(|(&channel, count)| self.engine.state.fix(channel, count));
        if fixed.is_err() || self.engine.settle(GUARDS).is_err() {
            return false;
        }
        let state = &self.engine.state;
        self.listed.reset(state.network.node_count());
        for change in &state.trail()[start.trail()..] {
            for end in state.network.ends(change.channel()) {
                if self.listed.insert(end.index()) {
                    narrowed.push(self.options.items[end]);
                }
            }
        }
        true
    }

    fn rules_out(&self, option: usize) -> bool {
        let (node, spread) = self.options.spreads[option];
        let counts = self.options.channels[node].iter().flatten().zip(spread);
        counts.fold(false, |is_out, (&channel, count)| {
            let Bounds { min, max } = self.engine.state.bounds(channel);
            is_out | (count < min) | (count > max)
        })
    }

    fn retract(&mut self) {
        if let Some(checkpoint) = self.checkpoints.pop() {
            self.engine.undo(checkpoint);
        }
    }

    fn allows(&mut self, work: u64, dead_ends: u64) -> bool {
        self.budget.spend(work + self.engine.take_work()) && dead_ends < self.patience
    }
}
