//! What-if: suppose one bound, follow direct rules to a contradiction, conclude the opposite.

use super::budget::Budget;
use super::reasoner::{Engine, Recording};
use super::settle::RulesToRun;
use crate::data::trace::Level;
use crate::logic::model::{Bounds, Conflict, IndexSet, Message, Reason};

/// The highest level of rule that follows up a supposition. Basic rules refute nearly all that
/// can be refuted, at a small part of the cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Basic,
    Full,
}

impl Depth {
    pub fn level(self) -> Level {
        match self {
            Self::Basic => Level::Isolation,
            Self::Full => Level::Regions,
        }
    }
}

impl Engine {
    /// Every supposition that may fail; per Channel the boldest first, as they vouch for the rest.
    pub fn suppositions(&mut self) -> Vec<Message> {
        let mut all = Vec::with_capacity(3 * self.state.open_count());
        for &channel in self.open.current(&self.state) {
            let bounds = self.state.bounds(channel);
            all.extend(bounds.places(channel).chain(bounds.disables(channel)));
        }
        if let Some(counts) = &self.known_solution {
            all.retain(|&supposition| !Bounds::exactly(counts[supposition.channel()]).holds(supposition));
        }
        all
    }

    /// At a stall of the rules of this `depth`, every supposition that fails, as far as the budget
    /// goes. With `skips_implied`, one that follows from a survivor is taken to survive, which is
    /// far quicker and, with rules that look only nearby, misses one now and then.
    pub fn failing_suppositions(
        &mut self,
        depth: Depth,
        skips_implied: bool,
        budget: &mut Budget,
    ) -> Vec<Message> {
        let mut survivors = self.no_survivors();
        let mut failing = Vec::new();
        for supposition in self.suppositions() {
            if !budget.spend(self.take_work()) {
                break;
            }
            if !(skips_implied && survivors.contains(supposition.index()))
                && self.fails(supposition, depth, &mut survivors)
            {
                failing.push(supposition);
            }
        }
        failing
    }

    /// Goes once through the suppositions, and applies each what-if as it is met, with the rules
    /// near it. Tells whether there was any.
    pub fn sweep_what_ifs(&mut self, depth: Depth, budget: &mut Budget) -> Result<bool, Conflict> {
        let before = self.state.trail().len();
        let mut survivors = self.no_survivors();
        for supposition in self.suppositions() {
            if survivors.contains(supposition.index()) || !self.state.is_undecided(supposition) {
                continue;
            }
            if !budget.spend(self.take_work()) {
                break;
            }
            if self.fails(supposition, depth, &mut survivors) {
                self.deny(&[supposition], depth)?;
                self.settle(RulesToRun::nearby(depth.level()))?;
            }
        }
        Ok(self.state.trail().len() > before)
    }

    /// Applies the opposites of suppositions that fail here, with their chains if steps are recorded.
    pub fn deny(&mut self, failing: &[Message], depth: Depth) -> Result<(), Conflict> {
        let Recording::Steps(detail) = self.recording else {
            return failing
                .iter()
                .try_for_each(|supposition| self.state.apply(supposition.opposite(), Reason::Refuted));
        };
        let steps: Vec<_> = failing
            .iter()
            .filter_map(|&supposition| self.what_if(supposition, depth, u32::MAX, detail))
            .collect();
        steps.iter().try_for_each(|step| self.apply(step))
    }

    fn no_survivors(&self) -> IndexSet {
        let mut survivors = IndexSet::default();
        survivors.reset(self.state.network.channel_count() * Message::PER_CHANNEL);
        survivors
    }

    /// If the supposition survives, all that follows from it joins the `survivors`.
    fn fails(&mut self, supposition: Message, depth: Depth, survivors: &mut IndexSet) -> bool {
        let start = self.checkpoint();
        let outcome = self.with_recording(Recording::Off, |engine| {
            engine.state.apply(supposition, Reason::Assumed)?;
            engine.settle(RulesToRun::chain(depth.level()))
        });
        if outcome.is_ok() {
            for implied in self.state.trail()[start.trail()..].iter().flat_map(|change| change.statements()) {
                survivors.insert(implied.index());
            }
        }
        self.undo(start);
        outcome.is_err()
    }
}
