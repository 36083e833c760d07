//! What ends a long run: a budget of work, which gives the same result on every machine, and an
//! interrupt from outside, which does not.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// The work between two reports of progress.
const REPORT_EVERY: u64 = 1 << 22;

/// A deadline, or a flag that another thread may raise.
#[derive(Clone, Default)]
pub struct Interrupt {
    pub deadline: Option<Instant>,
    pub flag: Option<Arc<AtomicBool>>,
}

impl Interrupt {
    pub fn is_due(&self) -> bool {
        self.flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// The work that one stage may do. A unit is one bound changed or one place looked at.
#[derive(Clone)]
pub struct Budget {
    limit: u64,
    spent: u64,
    reported: u64,
    has_refused: bool,
    interrupt: Interrupt,
    listener: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

impl Budget {
    pub fn new(limit: u64, interrupt: Interrupt, listener: Option<Arc<dyn Fn(u64) + Send + Sync>>) -> Self {
        Self { limit, spent: 0, reported: 0, has_refused: false, interrupt, listener }
    }

    /// Books `work` that has been done, and tells whether more may be.
    pub fn spend(&mut self, work: u64) -> bool {
        self.spent = self.spent.saturating_add(work);
        if self.spent - self.reported >= REPORT_EVERY {
            self.reported = self.spent;
            self.listener.iter().for_each(|listener| listener(self.spent.min(self.limit)));
        }
        self.has_refused |= self.spent >= self.limit || self.interrupt.is_due();
        !self.has_refused
    }

    /// Whether it has refused any work.
    pub fn is_spent(&self) -> bool {
        self.has_refused
    }

    /// Sets a new limit on all the work, that done so far included.
    pub fn set_limit(&mut self, limit: u64) {
        self.limit = limit;
        self.has_refused = false;
    }
}
