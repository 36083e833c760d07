//! The one loop that applies rules until they stall.
//!
//! Where it stalls does not depend on the order of the steps. Monotone matchers run first, to
//! their common end. The others then look at that one position, and all that they find there is
//! applied together, as a *round*.

use super::deduction::{Deduction, Source};
use super::finding::Detail;
use super::propagate::propagate;
use super::reasoner::{Engine, Recording};
use super::sites::MatcherSite;
use crate::data::trace::Level;
use crate::logic::model::{Conflict, Reason};

/// Up to this level, a matcher goes through all its sites before easier ones get their turn again.
/// Beyond it a look costs more than going back does.
const CHEAP_LEVEL: Level = Level::Isolation;

/// Which rules run, and how far they look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesToRun {
    level: Level,
    in_chain: bool,
    surveys: bool,
}

impl RulesToRun {
    /// The rules up to `level`, until none finds anything anywhere.
    pub const fn everywhere(level: Level) -> Self {
        Self { level, in_chain: false, surveys: true }
    }

    /// The same near the changes only, at a cost that does not grow with the board.
    pub const fn nearby(level: Level) -> Self {
        Self { level, in_chain: false, surveys: false }
    }

    /// Under a supposition: the rules allowed in chains, near the changes.
    pub const fn chain(level: Level) -> Self {
        Self { level, in_chain: true, surveys: false }
    }
}

/// When a matcher that does not wake exactly surveys the open part, given that it has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Survey {
    Never,
    /// Once the changes since the last one pay for it, which keeps large boards near linear.
    Amortised,
    Always,
}

impl Engine {
    /// Applies the direct rules until they stall, the puzzle is solved or an interrupt is due.
    pub fn settle(&mut self, reach: RulesToRun) -> Result<(), Conflict> {
        let first = if reach.surveys { Survey::Amortised } else { Survey::Never };
        loop {
            self.run_counting(reach.level)?;
            if self.state.is_solution() || (reach.surveys && self.interrupt.is_due()) {
                return Ok(());
            }
            let has_progressed = self.run_monotone(reach, first)?
                || (reach.surveys && self.run_monotone(reach, Survey::Always)?)
                || self.run_round(reach, Survey::Never)?
                || (reach.surveys && self.run_round(reach, Survey::Always)?);
            if !has_progressed {
                return Ok(());
            }
        }
    }

    /// Runs the fast counting loop, if it may stand in for the counting rules up to `level`.
    pub fn run_counting(&mut self, level: Level) -> Result<(), Conflict> {
        if self.counts_fast(level) { propagate(&mut self.state, &mut self.counted) } else { Ok(()) }
    }

    fn counts_fast(&self, level: Level) -> bool {
        self.rules.counting_level.is_some_and(|least| least <= level)
    }

    fn runs(&self, matcher: usize, reach: RulesToRun) -> bool {
        let ranked = &self.rules.matchers[matcher];
        ranked.level <= reach.level
            && (ranked.in_chains || !reach.in_chain)
            && !(ranked.promises.is_counting && self.counts_fast(reach.level))
            && (self.queues[matcher].read.is_some() || self.applies(matcher))
    }

    /// Applies the findings of the easiest monotone matcher that has any.
    fn run_monotone(&mut self, reach: RulesToRun, survey: Survey) -> Result<bool, Conflict> {
        for matcher in 0..self.queues.len() {
            let ranked = &self.rules.matchers[matcher];
            let level = ranked.level;
            if !ranked.promises.is_monotone || !self.runs(matcher, reach) {
                continue;
            }
            self.catch_up(matcher, reach, survey);
            let before = self.state.trail().len();
            while let Some(spot) = self.next_spot(matcher) {
                if self.examine(spot, reach.in_chain, self.recorded_detail()) {
                    self.apply_found(spot, reach)?;
                    self.run_counting(reach.level)?;
                    if level > CHEAP_LEVEL && self.state.trail().len() > before {
                        break;
                    }
                }
            }
            if self.state.trail().len() > before {
                return Ok(true);
            }
            self.note_cleared(matcher);
        }
        Ok(false)
    }

    /// Applies, all together, the findings of the other matchers of the lowest level that has any.
    fn run_round(&mut self, reach: RulesToRun, survey: Survey) -> Result<bool, Conflict> {
        let mut steps: Vec<Deduction> = Vec::new();
        for matcher in 0..self.queues.len() {
            let ranked = &self.rules.matchers[matcher];
            if steps.first().is_some_and(|first| first.level() < ranked.level) {
                break;
            }
            if ranked.promises.is_monotone || !self.runs(matcher, reach) {
                continue;
            }
            self.catch_up(matcher, reach, survey);
            let before = steps.len();
            while let Some(spot) = self.next_spot(matcher) {
                steps.extend(self.deductions_at(spot, reach.in_chain, self.recorded_detail()));
            }
            if steps.len() == before {
                self.note_cleared(matcher);
            }
        }
        steps.sort_by_key(Deduction::effort);
        for step in &steps {
            if !step.is_done(&self.state) {
                self.apply(step)?;
            }
        }
        Ok(!steps.is_empty())
    }

    /// Sends the messages of what has just been found at `spot`.
    fn apply_found(&mut self, spot: MatcherSite, reach: RulesToRun) -> Result<(), Conflict> {
        for finding in self.found.as_slice() {
            let Some(rule) = self.rules.matchers[spot.matcher].rule_for(&finding.facts, reach.in_chain)
            else {
                continue;
            };
            let reason = Reason::Finding(self.recorded.len() as u32);
            match self.recording {
                Recording::Off => {}
                Recording::Premises => {
                    let mut step = Deduction::new(Source::Rule(rule), Vec::new());
                    step.grounds.premises.clone_from(&finding.grounds.premises);
                    self.recorded.push(step);
                }
                Recording::Steps(detail) => {
                    self.recorded.push(Deduction::from_finding(finding, rule, spot, detail))
                }
            }
            if finding.messages.is_empty() {
                return Err(Conflict::Found(reason));
            }
            self.state.apply_all(&finding.messages, reason)?;
        }
        Ok(())
    }

    fn recorded_detail(&self) -> Detail {
        match self.recording {
            Recording::Off => Detail::Conclusion,
            Recording::Premises => Detail::Grounds,
            Recording::Steps(detail) => detail,
        }
    }

    /// Turns the changes that a matcher has not read into sites to look at.
    fn catch_up(&mut self, matcher: usize, reach: RulesToRun, survey: Survey) {
        let length = self.state.trail().len();
        let wakes_exactly = self.rules.matchers[matcher].promises.wakes_exactly;
        let queue = &mut self.queues[matcher];
        let is_survey_due = match survey {
            _ if wakes_exactly || queue.surveyed == Some(length) => false,
            Survey::Never => false,
            Survey::Amortised => (length - queue.surveyed.unwrap_or(0)) * 4 >= self.state.open_count(),
            Survey::Always => true,
        };
        let since = queue.read.filter(|_| !is_survey_due);
        if since == Some(length) {
            return;
        }
        queue.read = Some(length);
        if since.is_none() {
            queue.surveyed = Some(length);
        }
        let mut waiting = std::mem::take(&mut queue.waiting);
        self.list_sites(matcher, since, reach.in_chain, &mut waiting);
        self.queues[matcher].waiting = waiting;
    }

    fn next_spot(&mut self, matcher: usize) -> Option<MatcherSite> {
        if self.is_interrupted() {
            return None;
        }
        let site = self.queues[matcher].waiting.pop()?;
        Some(MatcherSite { matcher, site })
    }

    fn note_cleared(&mut self, matcher: usize) {
        self.queues[matcher].note_cleared(self.state.trail().len());
    }
}
