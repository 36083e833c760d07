//! The engine as the referee of Algorithm X: it runs counting and the guards after each choice,
//! and rules out the options that they exclude.

use super::dancing_links::Referee;
use super::encoding::Options;
use crate::data::trace::Level;
use crate::logic::engine::{Budget, Checkpoint, Engine, RulesToRun};
use crate::logic::model::Bounds;

/// All the rules of a search's engine are of level 1.
pub const GUARDS: RulesToRun = RulesToRun::nearby(Level::Counting);

pub struct EngineReferee<'a> {
    pub engine: &'a mut Engine,
    pub options: &'a Options,
    /// The position before each choice that stands.
    pub checkpoints: &'a mut Vec<Checkpoint>,
    pub budget: &'a mut Budget,
    /// The dead ends in a row at which it gives up.
    pub patience: u64,
}

impl Referee for EngineReferee<'_> {
    fn choose(&mut self, option: usize, ruled_out: &mut Vec<u32>) -> bool {
        let start = self.engine.checkpoint();
        self.checkpoints.push(start);
        let (node, spread) = self.options.spreads[option];
        let mut counts = self.options.channels[node].iter().flatten().zip(spread);
        let fixed = counts.try_for_each(|(&channel, count)| self.engine.state.fix(channel, count));
        let is_news = self.engine.state.trail().len() > start.trail();
        if fixed.is_err() || (is_news && self.engine.settle(GUARDS).is_err()) {
            return false;
        }
        let state = &self.engine.state;
        for change in &state.trail()[start.trail()..] {
            for node in state.network.ends(change.channel()) {
                let Some(side) =
                    self.options.channels[node].iter().position(|&own| own == Some(change.channel()))
                else {
                    continue;
                };
                let breaks = |&option: &u32| {
                    let (_, spread) = self.options.spreads[option as usize];
                    !Bounds::exactly(spread[side]).holds(change.message)
                };
                ruled_out.extend(self.options.of(node).filter(breaks));
            }
        }
        true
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
