//! Solves changed puzzles, within a limit on the work of all of them together.

use std::sync::LazyLock;

use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::{Hashi, Puzzle};
use crate::data::trace::{Change, Outcome, Verdict};
use crate::logic::engine::Interrupt;
use crate::solver::{Goal, Logic, Search, Solver};

/// What a trial costs beyond its islands.
const OVERHEAD: u64 = 20;
/// The solver's budget per island: for a trial that only narrows the search, and for one that decides.
const BUDGET_TO_NARROW: u64 = 300;
const BUDGET_TO_DECIDE: u64 = 20_000;

/// Harder techniques cost more than the search that they save. Every contradiction stays, since a
/// search takes for ever to see that one half of a board needs more than the other can give.
static TRIAL_RULES: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::builtin().only(&["counting", "isolation"]).expect("these are families"));

pub struct Trials {
    prover: Solver,
    kept_after_undecided: u64,
    interrupt: Interrupt,
    /// In islands solved.
    pub work_left: u64,
    /// Whether a change that might be a repair went untried or undecided.
    pub has_gaps: bool,
}

impl Trials {
    pub fn new(solver: &Solver, kept_after_undecided: u64) -> Self {
        let prover = solver
            .with_clock_started()
            .rules(TRIAL_RULES.clone())
            .logic(Logic::Rules)
            .search(Search::Adaptive);
        Self { interrupt: prover.interrupt(), prover, kept_after_undecided, work_left: 0, has_gaps: false }
    }

    /// Takes `work` from what is left, if any is.
    pub fn spend(&mut self, work: u64) -> bool {
        let is_allowed = self.work_left > 0 && !self.interrupt.is_due();
        self.work_left = self.work_left.saturating_sub(work);
        self.has_gaps |= !is_allowed;
        is_allowed
    }

    /// Whether a board is proved to have no solution. One that could not be built is not.
    pub fn refutes(&mut self, hashi: Result<Hashi, Error>) -> bool {
        let outcome = hashi.ok().and_then(|hashi| self.solve_within(hashi, Goal::First, BUDGET_TO_NARROW));
        outcome.is_some_and(|outcome| outcome.verdict == Verdict::Unsolvable)
    }

    /// `None` once the work has run out.
    pub fn solve(&mut self, hashi: Hashi, goal: Goal) -> Option<Outcome> {
        let outcome = self.solve_within(hashi, goal, BUDGET_TO_DECIDE)?;
        if outcome.verdict == Verdict::Unknown {
            self.has_gaps = true;
            self.work_left = self.work_left * self.kept_after_undecided / 100;
        }
        Some(outcome)
    }

    /// Whether `changes` leave exactly one solution.
    pub fn confirms(&mut self, hashi: &Hashi, changes: &[Change]) -> bool {
        let changed = self.spend(1).then(|| Change::apply_all(changes, hashi).ok()).flatten();
        changed
            .and_then(|changed| self.solve(changed, Goal::Unique))
            .is_some_and(|outcome| outcome.verdict == Verdict::Unique)
    }

    /// Whether a board has at least `count` solutions, as far as a short search shows.
    pub fn has_solutions(&self, hashi: &Hashi, count: usize) -> bool {
        let size = hashi.islands().len() as u64 + OVERHEAD;
        let solver = self.prover.clone().budget(self.prover.budget.min(size * BUDGET_TO_DECIDE));
        solver.solutions(&hashi.clone().into()).take(count).count() == count
    }

    /// How many bridges this much `logic` fails to place, counted at both ends.
    pub fn unplaced(&mut self, hashi: Hashi, logic: Logic) -> usize {
        self.spend(hashi.islands().len() as u64 + OVERHEAD);
        let wanted: usize = hashi.islands().iter().filter_map(|island| island.clue).map(usize::from).sum();
        let outcome = self
            .prover
            .clone()
            .rules(Catalog::builtin())
            .logic(logic)
            .search(Search::Off)
            .solve(&hashi.into());
        let placed: usize =
            outcome.bridges.iter().flatten().map(|bridge| 2 * usize::from(bridge.count)).sum();
        wanted.saturating_sub(placed)
    }

    fn solve_within(&mut self, hashi: Hashi, goal: Goal, budget_per_island: u64) -> Option<Outcome> {
        let size = hashi.islands().len() as u64 + OVERHEAD;
        let budget = self.prover.budget.min(size * budget_per_island);
        let solver = self.prover.clone().goal(goal).budget(budget);
        self.spend(size).then(|| solver.solve(&Puzzle::from(hashi)))
    }
}
