//! Cutting a run of steps down to those that its last one needs.
//!
//! A step's words count bridges that its argument may not cite: "needs two more". Once the steps
//! that placed those are cut, the words would not fit the board that the reader sees. So the steps
//! that are left are taken again, on their own.

use super::{Deduction, Detail, Engine, Message, ancestors};

impl Engine<'_> {
    /// Takes the log's steps from `first` on off it, and returns those that the last rests on,
    /// numbered as if they stood there alone. None of them may have a chain.
    pub fn cut_down(&mut self, first: usize) -> Vec<Deduction> {
        let needed = ancestors(&self.log, first, self.log.len() - 1);
        let run = self.log.split_off(first).into_iter().zip(first..);
        let mut kept: Vec<Deduction> =
            run.filter(|(_, index)| needed.binary_search(index).is_ok()).map(|(step, _)| step).collect();
        for cited in kept.iter_mut().flat_map(|step| &mut step.uses) {
            if let Ok(place) = needed.binary_search(cited) {
                *cited = first + place;
            }
        }
        kept
    }

    /// Logs `steps`, each as its matcher now sees it if its numbers are out of date and that proves
    /// as much. False if one of them then has nothing left to add.
    pub fn retell(&mut self, steps: &[Deduction], in_chain: bool, detail: Detail) -> bool {
        for step in steps {
            let step = self.find_again(step, in_chain, detail).unwrap_or_else(|| step.clone());
            let is_new =
                |&message: &Message| !self.state.holds(message) && !self.state.holds(message.opposite());
            if !step.messages.iter().all(is_new) {
                return false;
            }
            self.record(step, detail);
        }
        true
    }

    fn find_again(&mut self, step: &Deduction, in_chain: bool, detail: Detail) -> Option<Deduction> {
        let (desk, site, _) = step.found_at.filter(|&(.., need)| need != self.need_of(step))?;
        let (desk, site) = (desk as usize, site as usize);
        self.desks[desk].examine(&mut self.state, &mut self.bench, site, detail).then_some(())?;
        let (found, rule) =
            (&self.bench.finding, self.desks[desk].play.rule_for(&self.bench.finding.facts, in_chain)?);
        let is_proved =
            |old: &Message| found.messages.iter().any(|new| new.edge() == old.edge() && new.implies(*old));
        (found.messages.is_empty() == step.messages.is_empty() && step.messages.iter().all(is_proved))
            .then(|| self.deduction(desk, site, rule, detail))
    }
}
