//! The budget and the timeout for making one puzzle.

use std::cell::Cell;

use crate::logic::engine::Interrupt;
use crate::solver::Solver;

/// About what it costs to solve one island, in the units of a budget.
const WORK_PER_ISLAND: u64 = 6;

pub struct Limits {
    budget: u64,
    pub interrupt: Interrupt,
    were_reached: Cell<bool>,
}

impl Limits {
    /// The clock starts here.
    pub fn of(solver: &Solver) -> Self {
        Self { budget: solver.budget, interrupt: solver.interrupt(), were_reached: Cell::new(false) }
    }

    /// Whether the work may go on after so many islands have been solved.
    pub fn allow(&self, islands_solved: u64) -> bool {
        if islands_solved.saturating_mul(WORK_PER_ISLAND) >= self.budget || self.interrupt.is_due() {
            self.were_reached.set(true);
        }
        !self.were_reached()
    }

    pub fn were_reached(&self) -> bool {
        self.were_reached.get()
    }
}
