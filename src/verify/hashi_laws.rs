//! Hashi's laws beyond crossings: one group, and in one variant no loop.

use std::collections::VecDeque;

use super::board::Board;
use super::laws::Laws;
use super::marks::Marks;
use super::state::State;
use super::work::{Stop, Work};
use crate::data::puzzle::Variant;

pub(super) struct HashiLaws {
    variant: Variant,
    /// Whether the board is in pieces even with every channel open.
    in_pieces: bool,
    /// The channels, those likeliest to fit into one group first.
    preferred: Vec<usize>,
    sets: Marks,
    /// By island that a search has reached: at a set's root, its islands still to be looked at.
    waiting: Marks,
}

impl HashiLaws {
    pub fn new(board: &Board, variant: Variant, answer: &[u8]) -> Self {
        let islands = board.need.len();
        let mut sets = Marks::new(islands);
        let in_pieces = board.ends.iter().filter(|&&ends| sets.join(ends)).count() + 1 < islands;
        let mut preferred: Vec<usize> = (0..board.ends.len()).collect();
        preferred.sort_by_key(|&link| (board.crossing[link].len() * usize::from(answer[link] == 0)).min(8));
        Self { variant, in_pieces, preferred, sets, waiting: Marks::new(islands) }
    }

    /// Adds `change` to the count of islands waiting in the set of `root`, and returns the count.
    fn wait(&mut self, root: usize, change: isize) -> usize {
        let count = self.waiting.get(root).unwrap_or(0).saturating_add_signed(change);
        self.waiting.set(root, count);
        count
    }
}

impl Laws for HashiLaws {
    fn has_loop(&mut self, state: &State) -> bool {
        self.sets.clear();
        !self.variant.loops && !state.placed().all(|link| self.sets.join(state.board.ends[link]))
    }

    /// Spreads from both ends of every closed channel at once. Either all the searches meet, or one
    /// runs dry, so the cost is about that of the smallest piece.
    fn find_split(&mut self, state: &State, reach: usize, work: &mut Work) -> Result<Option<usize>, Stop> {
        if !self.variant.connected || self.in_pieces {
            return Ok(self.variant.connected.then_some(0));
        }
        self.sets.clear();
        self.waiting.clear();
        let shores = state.closed().flat_map(|link| state.board.ends[link]);
        let mut queue: VecDeque<usize> = shores.filter(|&island| self.waiting.set_new(island, 1)).collect();
        let mut searches = queue.len();
        for looked_at in 0..reach {
            let Some(island) = queue.pop_front().filter(|_| searches > 1) else { break };
            work.spend(4)?;
            let root = self.sets.root(island);
            for far in state.open_at(island).map(|link| state.board.far_end(link, island)) {
                if self.waiting.set_new(far, 1) {
                    queue.push_back(far);
                    searches += 1;
                }
                let other = self.sets.root(far);
                if other != root {
                    self.sets.set(other, root);
                    self.wait(root, self.waiting.get(other).unwrap_or(0) as isize);
                    searches -= 1;
                }
            }
            if self.wait(root, -1) == 0 && searches > 1 {
                return Ok(Some(looked_at));
            }
        }
        Ok(None)
    }

    /// Tries to join all islands with single bridges that do not cross. Uncited islands take any
    /// number, and a forest adds no loop, so only a crossing can stand in the way.
    fn obstacle(&mut self, state: &State, work: &mut Work) -> Result<Option<usize>, Stop> {
        if !self.variant.connected {
            return Ok(None);
        }
        let board = state.board;
        work.spend(board.need.len() + 2 * board.ends.len())?;
        self.sets.clear();
        for link in state.placed() {
            self.sets.join(board.ends[link]);
        }
        let mut blocked = vec![false; board.ends.len()];
        let open = || self.preferred.iter().copied().filter(|&link| state.range[link].max > 0);
        for link in open() {
            if !blocked[link] && self.sets.join(board.ends[link]) {
                work.spend(board.crossing[link].len())?;
                board.crossing[link].iter().for_each(|&other| blocked[other] = true);
            }
        }
        // The piece with the fewest ways out is the likeliest to have none.
        let mut ways_out = vec![0; board.need.len()];
        let roots = open().map(|link| (link, board.ends[link].map(|island| self.sets.root(island))));
        let exits: Vec<_> = roots.filter(|(_, [a, b])| a != b).collect();
        exits.iter().flat_map(|(_, roots)| roots).for_each(|&root| ways_out[root] += 1);
        Ok(exits.iter().min_by_key(|&&(_, [a, b])| ways_out[a].min(ways_out[b])).map(|&(link, _)| link))
    }
}
