//! How hard a puzzle is, from the steps that its explanation would take.
//! `docs/grading.md` gives the formula and the reasons for it.

use std::collections::BTreeMap;

use super::Solver;
use crate::engine::{Advance, Deduction, Detail};
use crate::{Outcome, Puzzle, Rating, family};

/// What each step of a chain adds to the cost of its what-if.
const COST_PER_LINK: f64 = 2.0;
/// The effort added where logic stalls.
const COST_OF_GUESSING: f64 = 300.0;

impl Solver {
    /// The verdict, the grade, the score and the uses of each rule.
    #[must_use]
    pub fn rate(&self, puzzle: &Puzzle) -> Rating {
        let family = family::of(puzzle);
        let mut engine = self.engine(&*family);
        let ending = self.reason(&mut engine, Detail::Conclusion, usize::MAX, |_| false);
        let found = self.search_if_stalled(&engine, ending);
        let Outcome { version, id, verdict, method, guesses, search, .. } =
            self.conclude(puzzle, &*family, &engine, ending, found).0;
        let mut uses: BTreeMap<&str, u32> = BTreeMap::new();
        for rule in engine.log.iter().filter_map(|step| self.rule_of(step)) {
            *uses.entry(rule.id()).or_default() += 1;
        }
        let chains = engine.log.iter().map(|step| step.chain.len() as u32).filter(|&length| length > 0);
        Rating {
            version,
            id,
            verdict,
            method,
            guesses,
            search,
            grade: self.grade(&engine.log, ending),
            score: (self.score(&engine.log, ending.advance == Advance::Stalled) * 100.0).round() / 100.0,
            rules: uses.into_iter().map(|(id, count)| (id.to_owned(), count)).collect(),
            what_ifs: chains.clone().count() as u32,
            longest_chain: chains.max().unwrap_or(0),
        }
    }

    fn score(&self, log: &[Deduction], stalled: bool) -> f64 {
        let steps = log.iter().filter_map(|step| {
            let rule = self.rule_of(step).filter(|rule| rule.cost() > 0)?;
            let cost = f64::from(rule.cost()) + COST_PER_LINK * step.chain.len() as f64;
            Some((rule.level(), cost * (1.0 + 0.5 / f64::from(step.rivals.max(1)))))
        });
        let beyond_counting: f64 = steps.clone().filter(|step| step.0 > 1).map(|step| step.1).sum();
        let effort = beyond_counting + if stalled { COST_OF_GUESSING } else { 0.0 };
        let saturating = |effort: f64, half: f64| 10.0 * effort / (effort + half);
        match steps.clone().map(|step| step.0).max().unwrap_or(1) {
            level if level > 2 || stalled => 20.0 + effort.sqrt(),
            2 => 10.0 + saturating(effort, 100.0),
            _ => saturating(
                steps.clone().map(|step| step.1).fold(0.0, |sum, effort| sum + effort)
                    / steps.count().max(1) as f64,
                4.0,
            ),
        }
    }
}
