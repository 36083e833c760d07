//! Tests a set of rules against its own examples.

use std::fmt;

use super::deductions::{available, keep_books};
use super::entries::Entries;
use super::explain::explain;
use super::run::{Run, board_of};
use super::settings::Solver;
use crate::catalog::{Catalog, Example, Rule};
use crate::data::error::Error;
use crate::data::puzzle::Position;
use crate::data::trace::Trace;
use crate::kinds::board::Board;
use crate::kinds::hashi::patterns::why_no_match;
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
        let easiest = self.explain_example(example)?;
        with_use_of(rule, easiest).or_else(|| with_use_of(rule, self.story_with(rule, example)?))
    }

    /// Every rule that is switched on and that never fires in its example, or that explains its near miss, and
    /// every phrase that is neither built in nor used, as one with a misspelt key is. A built-in rule is not
    /// blamed for what other rules do to its example; [`Self::notes_on_rules`] tells of that.
    #[must_use]
    pub fn check_rules(&self) -> Vec<RuleFault> {
        let mut faults = Vec::new();
        for rule in self.catalog.rules().filter(|rule| rule.enabled()) {
            let found = self.faults_of(rule);
            if !found.is_empty() && !is_blameless(rule) {
                faults.extend(found);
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

    /// The built-in rules whose examples or near misses go another way under this rule set, as when a
    /// user's rule finds the same step first. Nothing is wrong with either rule.
    #[must_use]
    pub fn notes_on_rules(&self) -> Vec<RuleFault> {
        let built_in = Catalog::builtin();
        let is_own = |rule: &&Rule| built_in.get(rule.id()).is_none_or(|same| same.logic() != rule.logic());
        let own: Vec<&Rule> = self.catalog.rules().filter(is_own).collect();
        let mut notes = Vec::new();
        for rule in self.catalog.rules().filter(|rule| rule.enabled() && !own.is_empty()) {
            if self.faults_of(rule).is_empty() || !is_blameless(rule) {
                continue;
            }
            let id = rule.id();
            let example = rule.example().filter(|_| self.demonstrate(id).is_none());
            let takes_over = |own: &&str| {
                example.and_then(|example| with_use_of(own, self.explain_example(example)?)).is_some()
            };
            let successors: Vec<&str> = own.iter().map(|own| own.id()).filter(takes_over).collect();
            let why = match example {
                None => format!("under these rules, the explanation of the near miss of {id} uses it"),
                Some(_) if successors.is_empty() => {
                    format!("under these rules, {id} never fires in its example")
                }
                Some(_) => format!("the example of {id} is taken over by {}", successors.join(" and ")),
            };
            notes.push(RuleFault { rule: Some(id.to_owned()), error: Error::new(why) });
        }
        notes
    }

    fn faults_of(&self, rule: &Rule) -> Vec<RuleFault> {
        let id = rule.id();
        let fault = |field, why: String| RuleFault {
            rule: Some(id.to_owned()),
            error: Error::in_field(field, &why).in_file(self.catalog.path_of(rule)),
        };
        let mut faults = Vec::new();
        if let Some(example) = rule.example().filter(|_| self.demonstrate(id).is_none()) {
            let reason = self.why_pattern_misses(rule, example).map(|reason| format!(": {reason}"));
            faults.push(fault("example", format!("{id} never fires in it{}", reason.unwrap_or_default())));
        }
        let near_miss = rule.near_miss().and_then(|near_miss| self.explain_example(near_miss));
        if let Some((trace, index)) = near_miss.and_then(|trace| with_use_of(id, trace)) {
            let step = trace.steps[index].id;
            faults.push(fault("near_miss", format!("its explanation uses {id}, in the step with id {step}")));
        }
        faults
    }

    /// It looks at the example as it starts, once the bookkeeping is done.
    fn why_pattern_misses(&self, rule: &Rule, example: &Example) -> Option<String> {
        let pattern = rule.pattern_file()?;
        let hashi = example.puzzle.hashi()?;
        if !rule.applies_under(hashi.variant()) {
            return Some("the pattern does not hold under the laws of this puzzle".to_owned());
        }
        let board = HashiBoard::new(hashi, Orientation::canonical(hashi));
        let (engine, _) = keep_books(&Run::new(self, &board), &givens(example)?);
        why_no_match(pattern, &board, &engine.state)
    }

    fn explain_example(&self, example: &Example) -> Option<Trace> {
        self.explain_without_repairs(&example.puzzle, &Position::from(&example.played)).ok()
    }

    /// Takes the easiest step each time until `rule` offers one, and then tells the rest as usual.
    fn story_with(&self, rule: &str, example: &Example) -> Option<Trace> {
        let puzzle = &example.puzzle;
        let board = board_of(puzzle, Orientation::canonical);
        let run = Run::new(self, &*board);
        let mut steps = givens(example)?;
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

/// Whether `rule` is built in, differs in words at most, and passes among the built-in rules.
fn is_blameless(rule: &Rule) -> bool {
    let solver = Solver::new();
    let board = |example: Option<&Example>| example.map(|it| (it.puzzle.clone(), it.played.clone()));
    solver.catalog.get(rule.id()).is_some_and(|built_in| {
        built_in.logic() == rule.logic()
            && board(built_in.example()) == board(rule.example())
            && board(built_in.near_miss()) == board(rule.near_miss())
            && solver.faults_of(built_in).is_empty()
    })
}

/// The bridges that an example starts with, as steps.
fn givens(example: &Example) -> Option<Vec<Deduction>> {
    let Some(hashi) = example.puzzle.hashi() else { return Some(Vec::new()) };
    let board = HashiBoard::new(hashi, Orientation::canonical(hashi));
    let position = Position::from(&example.played);
    Some(Entries::read(&board, &position).ok()?.givens(board.network()))
}

/// `trace`, with the index of the first step that uses `rule`, itself or else in its chain.
fn with_use_of(rule: &str, trace: Trace) -> Option<(Trace, usize)> {
    let itself = trace.steps.iter().position(|step| step.rule == rule);
    let index = itself
        .or_else(|| trace.steps.iter().position(|step| step.chain.iter().any(|link| link.rule == rule)))?;
    Some((trace, index))
}
