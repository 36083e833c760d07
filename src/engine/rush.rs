//! Running the rules when nobody will read the steps: findings are applied as they are met.

use super::desk::Surveys;
use super::propagate::propagate;
use super::{Conflict, Detail, Engine, Message, Reason, Scope};

/// How much a rush takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Under a supposition: the rules allowed in chains, up to a level, near the changes.
    Chain { level: u8 },
    /// Every rule up to a level, near the changes.
    Nearby { level: u8 },
    /// Every rule, until none finds anything anywhere.
    Everywhere,
}

impl Reach {
    /// What a search's engine, all of whose rules are of level 1, runs after a choice.
    pub const GUARDS: Self = Self::Nearby { level: 1 };
}

impl Engine<'_> {
    /// From now on, keeps the premises of each finding for [`Self::premises`].
    pub fn keep_premises(&mut self) {
        self.kept_premises.get_or_insert_default();
    }

    /// The premises of `Reason::Finding(index)`.
    pub fn premises(&self, index: u32) -> &[Message] {
        self.kept_premises.as_ref().and_then(|kept| kept.get(index as usize)).map_or(&[], |(_, list)| list)
    }

    /// Applies the direct rules until they stall or the puzzle is solved.
    pub fn rush(&mut self, reach: Reach) -> Result<(), Conflict> {
        let usual = if reach == Reach::Everywhere { Surveys::Amortised } else { Surveys::Never };
        let mut surveys = usual;
        'easiest: loop {
            self.count()?;
            if self.state.is_solution() {
                return Ok(());
            }
            for index in 0..self.desks.len() {
                let play = self.desks[index].play;
                let stood_in = self.counts_itself && play.matcher.scope == Scope::Counting;
                let barred = match reach {
                    Reach::Chain { level } => play.level > level || !play.in_chains,
                    Reach::Nearby { level } => play.level > level,
                    Reach::Everywhere => false,
                };
                if !stood_in && !barred && self.clear_desk(index, surveys, reach)? {
                    surveys = usual;
                    continue 'easiest;
                }
            }
            if surveys != Surveys::Amortised {
                return Ok(());
            }
            surveys = Surveys::Always;
        }
    }

    /// Runs counting alone, if `propagate` may stand in for its rules.
    pub fn count(&mut self) -> Result<(), Conflict> {
        if self.counts_itself { propagate(&mut self.state, &mut self.counted) } else { Ok(()) }
    }

    /// Applies what one matcher finds at its waiting sites, and tells whether there was anything.
    fn clear_desk(&mut self, index: usize, surveys: Surveys, reach: Reach) -> Result<bool, Conflict> {
        self.desks[index].catch_up(&mut self.state, &mut self.bench, surveys);
        let (in_chain, mut progress) = (matches!(reach, Reach::Chain { .. }), false);
        let detail = if self.kept_premises.is_some() { Detail::Reasons } else { Detail::Conclusion };
        while let Some(site) = self.desks[index].waiting.pop() {
            let desk = &self.desks[index];
            if !desk.examine(&mut self.state, &mut self.bench, site, detail) {
                continue;
            }
            let finding = &self.bench.finding;
            if !desk.play.takes_all && desk.play.rule_for(&finding.facts, in_chain).is_none() {
                continue;
            }
            let reason = Reason::Finding(self.kept_premises.as_mut().map_or(0, |kept| {
                kept.push((self.state.trail().len(), finding.grounds.premises.clone()));
                kept.len() as u32 - 1
            }));
            if finding.messages.is_empty() {
                return Err(Conflict::Found(reason));
            }
            finding.messages.iter().try_for_each(|&message| self.state.apply(message, reason))?;
            self.count()?;
            progress = true;
            self.was_lucky |= self.desks[index].play.matcher.scope == Scope::Fickle;
            // Beyond level 2 a look costs more than going back to the easier rules does.
            if self.desks[index].play.level > 2 {
                self.desks[index].waiting.add(site);
                break;
            }
        }
        Ok(progress)
    }
}
