//! The limit on work, which grows with the size of the input and with nothing else.

use super::board::Board;

/// The work that a trace starts with, whatever its size: some tenths of a second.
const RESERVE: u64 = 30_000_000;
/// The work that each node and link of the board, and each thing that the trace lists, adds to it.
const WORK_PER_ITEM: u64 = 500;

/// Why a line of reasoning ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// What was assumed cannot hold.
    Conflict,
    OutOfWork,
}

/// The work that is left, in links and nodes looked at.
pub(super) struct Work(u64);

impl Work {
    pub fn new(board: &Board) -> Self {
        let mut work = Self(RESERVE);
        work.allow(board.size());
        work
    }

    pub fn allow(&mut self, items: usize) {
        self.0 = self.0.saturating_add(WORK_PER_ITEM.saturating_mul(items as u64));
    }

    pub fn spend(&mut self, amount: usize) -> Result<(), Stop> {
        self.0 = self.0.saturating_sub(amount as u64);
        if self.0 == 0 { Err(Stop::OutOfWork) } else { Ok(()) }
    }
}
