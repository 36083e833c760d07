//! What the prover asks of each kind of puzzle.

use super::state::State;
use super::work::{Stop, Work};

/// What one kind of puzzle asks beyond its needs and crossings.
pub(super) trait Laws {
    /// Whether what is placed closes a forbidden loop.
    fn has_loop(&mut self, state: &State) -> bool;

    /// If what is closed splits the puzzle, the nodes that it took to see that. It may miss a split
    /// that takes more than `reach`.
    fn find_split(&mut self, state: &State, reach: usize, work: &mut Work) -> Result<Option<usize>, Stop>;

    /// With the cited nodes settled and no loop or split: an empty, open link to decide next, or
    /// `None` if the laws can all be kept.
    fn obstacle(&mut self, state: &State, work: &mut Work) -> Result<Option<usize>, Stop>;
}
