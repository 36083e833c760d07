//! A staircase's laws: no loop closes early, and every proper part has a way in and a way out.
//!
//! Taken over all moves at once, the two laws are the whole puzzle, and any true conclusion would
//! follow from no citation at all. So they are applied only to the moves that a step makes or rules
//! out, through what it cites; every other move stays open.

use super::board::{Board, entering, leaving, position};
use super::laws::Laws;
use super::marks::Marks;
use super::state::State;
use super::work::{Stop, Work};

pub(super) struct StairsLaws {
    positions: usize,
    /// Whether some part has no way in or out even with every move open.
    in_pieces: bool,
    marks: Marks,
}

/// The positions that can be reached from one, or that can reach it.
struct Spread {
    /// `leaving` to follow the moves, `entering` to go against them.
    side: fn(usize) -> usize,
    reached: Vec<usize>,
    looked_at: usize,
}

impl Spread {
    fn new(side: fn(usize) -> usize, start: usize, marks: &mut Marks) -> Self {
        marks.set(side(start), 0);
        Self { side, reached: vec![start], looked_at: 0 }
    }

    /// Looks at one more position, and returns it with the number of its moves.
    fn advance(&mut self, state: &State, marks: &mut Marks) -> Option<(usize, usize)> {
        let at = *self.reached.get(self.looked_at)?;
        self.looked_at += 1;
        let node = (self.side)(at);
        let next = state.open_at(node).map(|link| position(state.board.far_end(link, node)));
        self.reached.extend(next.filter(|&next| marks.set_new((self.side)(next), 0)));
        Some((at, state.board.links_at[node].len()))
    }
}

impl StairsLaws {
    pub fn new(board: &Board) -> Self {
        let nodes = board.need.len();
        let mut laws = Self { positions: nodes / 2, in_pieces: false, marks: Marks::new(nodes) };
        laws.in_pieces = laws.is_split(&State::new(board));
        laws
    }

    /// Looks at the whole staircase.
    fn is_split(&mut self, state: &State) -> bool {
        self.marks.clear();
        [leaving, entering].into_iter().any(|side| {
            let mut spread = Spread::new(side, 0, &mut self.marks);
            while spread.advance(state, &mut self.marks).is_some() {}
            spread.reached.len() < self.positions
        })
    }

    /// Whether the moves made are one loop through every position, and nothing more.
    fn is_tour(&self, state: &State) -> bool {
        let walk = std::iter::successors(Some(0), |&at| made_from(state, at).next());
        state.placed().count() == self.positions
            && walk.skip(1).take(self.positions).position(|at| at == 0) == Some(self.positions - 1)
    }
}

fn made_from<'a>(state: &'a State, from: usize) -> impl Iterator<Item = usize> + 'a {
    let made = state.open_at(leaving(from)).filter(|&link| state.range[link].min > 0);
    made.map(|link| position(state.board.ends[link][1]))
}

impl Laws for StairsLaws {
    /// Peels off the moves from positions that nothing enters; what stays holds a loop.
    fn has_loop(&mut self, state: &State) -> bool {
        let entries = &mut self.marks;
        entries.clear();
        let mut moves = 0;
        for [_, to] in state.placed().map(|link| state.board.ends[link].map(position)) {
            entries.set(to, entries.get(to).unwrap_or(0) + 1);
            moves += 1;
        }
        let starts = state.placed().map(|link| position(state.board.ends[link][0]));
        let mut unentered: Vec<usize> = starts.filter(|&from| entries.set_new(from, 0)).collect();
        while let Some(from) = unentered.pop() {
            for to in made_from(state, from) {
                moves -= 1;
                let left = entries.get(to).map_or(0, |count| count - 1);
                entries.set(to, left);
                unentered.extend((left == 0).then_some(to));
            }
        }
        moves > 0 && !self.is_tour(state)
    }

    /// The staircase holds together if each move ruled out has a way round. That way is sought from
    /// both ends, so a small part runs dry soon.
    fn find_split(&mut self, state: &State, reach: usize, work: &mut Work) -> Result<Option<usize>, Stop> {
        if self.in_pieces {
            return Ok(Some(0));
        }
        let mut looked_at = 0;
        for [from, to] in state.closed().map(|link| state.board.ends[link].map(position)) {
            self.marks.clear();
            let forward = Spread::new(leaving, from, &mut self.marks);
            let mut spreads = [forward, Spread::new(entering, to, &mut self.marks)];
            for turn in [0, 1].into_iter().cycle() {
                let Some((at, moves)) = spreads[turn].advance(state, &mut self.marks) else {
                    return Ok(Some(looked_at));
                };
                work.spend(1 + moves)?;
                looked_at += 1;
                if looked_at > reach {
                    return Ok(None);
                }
                if looked_at > 2 * self.positions {
                    work.spend(6 * self.positions)?;
                    return Ok(self.is_split(state).then_some(looked_at));
                }
                if self.marks.get((spreads[1 - turn].side)(at)).is_some() {
                    break;
                }
            }
        }
        Ok(None)
    }

    fn obstacle(&mut self, _: &State, _: &mut Work) -> Result<Option<usize>, Stop> {
        Ok(None)
    }
}
