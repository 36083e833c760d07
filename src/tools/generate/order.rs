//! What logic a puzzle must take, and whether any puzzle can.

use std::cell::Cell;

use super::limits::Limits;
use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::{Puzzle, Variant};
use crate::data::trace::{Grade, Step};
use crate::kinds::board::Kind;
use crate::solver::{Search, Solver};

/// A wide sum nearly always gives way to a what-if. After this many puzzles in which it did, one will do whose
/// explanation uses it where what-ifs are off.
const MOST_TIMES_GIVEN_WAY: u32 = 2;

pub struct Order<'a> {
    pub catalog: &'a Catalog,
    pub limits: &'a Limits,
    pub grade: Grade,
    pub needs: Option<NeededRule<'a>>,
    /// Rules that must stall on it.
    pub beyond: Option<&'a Catalog>,
    pub times_given_way: Cell<u32>,
}

/// A rule that must appear.
#[derive(Clone, Copy)]
pub struct NeededRule<'a> {
    pub rule: &'a str,
    /// Whether it can occur only at the end of a what-if's chain.
    ends_chains: bool,
    /// The grade of the easiest puzzles that have it.
    pub least: Grade,
}

impl<'a> Order<'a> {
    /// Refused at once if the rules show that it cannot be met.
    pub fn new(
        catalog: &'a Catalog,
        laws: Variant,
        grade: Option<Grade>,
        needs: Option<&'a str>,
        limits: &'a Limits,
    ) -> Result<Self, Error> {
        let needs = needs.map(|id| NeededRule::new(catalog, laws, id)).transpose()?;
        let grade = grade.or(needs.map(|need| need.least)).unwrap_or(Grade::Medium);
        if let Some(NeededRule { rule, least, .. }) = needs.filter(|need| need.least > grade) {
            return Err(Error::new(format!("a puzzle that needs `{rule}` is at least {least}, not {grade}")));
        }
        let level = grade.level();
        if !catalog.rules().any(|rule| rule.level() == level && rule.applies_under(laws)) {
            return Err(Error::new(format!("no rule of level {level} applies, so no puzzle is {grade}")));
        }
        Ok(Self { catalog, limits, grade, needs, beyond: None, times_given_way: Cell::new(0) })
    }

    /// The last word is that of the code behind `report` and `explain`.
    pub fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        let solver = Solver::new()
            .rules(self.catalog.clone())
            .search(Search::Off)
            .until(self.limits.interrupt.deadline);
        let appears = |NeededRule { rule, ends_chains, .. }| {
            let is_it = |step: &Step| step.rule == rule;
            // A rating counts no step of a chain.
            match ends_chains {
                true => solver.explain(puzzle).steps.iter().flat_map(|step| &step.chain).any(is_it),
                false => {
                    solver.rate(puzzle).rules.contains_key(rule)
                        && (solver.explain(puzzle).steps.iter().any(is_it) || self.has_given_way_enough())
                }
            }
        };
        solver.facts(puzzle).1 == Some(self.grade) && self.needs.is_none_or(appears)
    }

    /// Notes that the needed rule gave way to an easier what-if once more.
    fn has_given_way_enough(&self) -> bool {
        self.times_given_way.set(self.times_given_way.get() + 1);
        self.times_given_way.get() >= MOST_TIMES_GIVEN_WAY
    }
}

impl<'a> NeededRule<'a> {
    fn new(catalog: &Catalog, laws: Variant, id: &'a str) -> Result<Self, Error> {
        let refuse =
            |why: &str| Err(Error::new(format!("no puzzle can need `{}`: {why}", id.escape_debug())));
        let Some(rule) = catalog.get(id) else { return refuse("there is no such rule") };
        let shown = Solver::new().rules(catalog.clone()).demonstrate(id);
        let shown = shown.iter().flat_map(|(trace, index)| {
            trace.steps[*index].chain.iter().chain([&trace.steps[*index]]).filter(|step| step.rule == id)
        });
        let ends_chains = shown.last().is_some_and(|step| step.contradiction);
        let example = rule.example().and_then(|example| example.puzzle.hashi());
        match () {
            () if rule.kind() != Kind::Hashi => refuse("it is a rule for staircases"),
            () if !rule.enabled() => refuse("it is switched off"),
            () if laws.loops && example.is_some_and(|example| !example.variant().loops) => {
                refuse("it applies only where loops are forbidden")
            }
            () if !rule.applies_under(laws) => refuse("it does not apply under these laws"),
            () if ends_chains && !rule.in_chains() => {
                refuse("it occurs only in puzzles that have no solution")
            }
            () => {
                let least = if ends_chains { Grade::Master } else { Grade::of_level(rule.level()) };
                Ok(Self { rule: id, ends_chains, least })
            }
        }
    }
}
