//! The budget. It counts work, never time, so that a result is the same on every machine.

const REPORT_EVERY: u64 = 1 << 22;

/// Tells when a budget is spent, and tells a listener of the progress towards that.
pub struct Meter<'a> {
    budget: u64,
    reported: u64,
    /// Whether it has refused any work.
    pub is_spent: bool,
    listener: &'a dyn Fn(u64),
}

impl<'a> Meter<'a> {
    pub fn new(budget: u64, listener: &'a dyn Fn(u64)) -> Self {
        Self { budget, reported: 0, is_spent: false, listener }
    }

    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// Whether `work`, the total so far, is still within the budget.
    pub fn allows(&mut self, work: u64) -> bool {
        if work >= self.reported + REPORT_EVERY {
            self.reported = work;
            (self.listener)(work.min(self.budget));
        }
        self.is_spent |= work >= self.budget;
        work < self.budget
    }
}
