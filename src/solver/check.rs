//! Tests a set of rules against its own examples.

use std::fmt;

use super::deductions::available;
use super::entries::Entries;
use super::explain::explain;
use super::run::{Run, board_of};
use super::settings::Solver;
use crate::catalog::Example;
use crate::data::error::Error;
use crate::data::puzzle::Position;
use crate::data::trace::Trace;
use crate::kinds::hashi::{HashiBoard, Orientation};
use crate::logic::engine::Deduction;

/// An example is followed for this many steps at most, as each lists all that can be deduced.
const MOST_STEPS: usize = 2000;

/// Something that loads, but is not what a rule file's author meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleFault {
    /// The id of the rule at fault; `None` for a file of words.
    pub rule: Option<String>,
    /// What is wrong, with the file and the field.
    pub error: Error,
}

impl fmt::Display for RuleFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl Solver {
    /// The trace of a rule's example, and the index of the step that uses the rule, itself or in its
    /// chain. Where the easiest story does without the rule, this one takes it at the first chance.
    /// `None` if the rule has no example, or never fires in it.
    #[must_use]
    pub fn demonstrate(&self, rule: &str) -> Option<(Trace, usize)> {
        let example = self.catalog.get(rule)?.example()?;
        let easiest = self.explain_from(&example.puzzle, &example.played).ok()?;
        with_use_of(rule, easiest).or_else(|| with_use_of(rule, self.story_with(rule, example)?))
    }

    /// Every rule that is switched on and that never fires in its example, or that explains its near miss, and
    /// every phrase that is neither built in nor used, as one with a misspelt key is.
    #[must_use]
    pub fn check_rules(&self) -> Vec<RuleFault> {
        let mut faults = Vec::new();
        for rule in self.catalog.rules().filter(|rule| rule.enabled()) {
            let id = rule.id();
            let mut fault = |field, why: String| {
                let error = Error::in_field(field, &why).in_file(self.catalog.path_of(rule));
                faults.push(RuleFault { rule: Some(id.to_owned()), error });
            };
            if rule.example().is_some() && self.demonstrate(id).is_none() {
                fault("example", format!("{id} never fires in it"));
            }
            let near_miss = rule
                .near_miss()
                .and_then(|near_miss| self.explain_from(&near_miss.puzzle, &near_miss.played).ok());
            if let Some((trace, index)) = near_miss.and_then(|trace| with_use_of(id, trace)) {
                fault(
                    "near_miss",
                    format!("its explanation uses {id}, in the step with id {}", trace.steps[index].id),
                );
            }
        }
        for (name, file) in self.catalog.stray_phrases() {
            let why = "no built-in phrase has this key and no template uses it; is it misspelt?";
            faults.push(RuleFault {
                rule: None,
                error: Error::in_field(&format!("phrases.{name}"), why).in_file(file),
            });
        }
        faults
    }

    /// Takes the easiest step each time until `rule` offers one, and then tells the rest as usual.
    fn story_with(&self, rule: &str, example: &Example) -> Option<Trace> {
        let puzzle = &example.puzzle;
        let board = board_of(puzzle, Orientation::canonical);
        let run = Run::new(self, &*board);
        let mut steps = Vec::new();
        if let Some(hashi) = puzzle.hashi() {
            let position = Position::new(example.played.clone(), Vec::new());
            steps = Entries::read(&HashiBoard::new(hashi, Orientation::canonical(hashi)), &position)
                .ok()?
                .givens(board.network());
        }
        let is_wanted = |step: &Deduction| {
            std::iter::once(step)
                .chain(&step.chain)
                .filter_map(Deduction::rule)
                .any(|own| self.catalog.ranked(own).id() == rule)
        };
        while steps.len() < MOST_STEPS {
            let found = available(&run, &steps);
            let wanted = found.steps.iter().find(|step| is_wanted(step));
            let next = wanted.or(found.steps.first().filter(|step| !step.is_contradiction()))?;
            steps.extend(found.bookkeeping.iter().chain([next]).cloned());
            if wanted.is_some() {
                return Some(Trace { played: example.played.clone(), ..explain(&run, puzzle, &steps) });
            }
        }
        None
    }
}

/// `trace`, with the index of the first step that uses `rule`, itself or else in its chain.
fn with_use_of(rule: &str, trace: Trace) -> Option<(Trace, usize)> {
    let itself = trace.steps.iter().position(|step| step.rule == rule);
    let index = itself
        .or_else(|| trace.steps.iter().position(|step| step.chain.iter().any(|link| link.rule == rule)))?;
    Some((trace, index))
}
