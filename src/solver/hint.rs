//! The next move from a player's position, or the bridges that stand in the way of any.

use super::{Search, Solver};
use crate::engine::{Advance, Deduction, Depth, Detail, Message, Reason, Source, State, ancestors};
use crate::family::Family;
use crate::hashi::Board;
use crate::{Bridge, Error, Hint, HintStatus, Logic, Puzzle, Step, trace};

/// The budget ran out, or logic stalled with search off.
struct Undecided;

impl Solver {
    /// The easiest way to a new bridge from `played`, or else what is wrong with the position.
    /// A position is wrong only if no solution contains it.
    ///
    /// # Errors
    /// If the puzzle is a staircase, or a bridge lies on no channel.
    pub fn hint(&self, puzzle: &Puzzle, played: &[Bridge]) -> Result<Hint, Error> {
        let no_position = || Error::new("hints are for Hashi; a staircase has no player's position");
        let board = Board::new(puzzle.hashi().ok_or_else(no_position)?);
        let counts = board.counts(played)?;
        let mut hint = Hint {
            version: trace::VERSION,
            id: puzzle.id.clone().unwrap_or_default(),
            status: HintStatus::Unknown,
            played: board.bridges(&counts),
            marks: Vec::new(),
            unmark: Vec::new(),
            mistakes: Vec::new(),
            repairs: Vec::new(),
            look_at: Vec::new(),
            rule: None,
            next: None,
            remove: Vec::new(),
            steps: Vec::new(),
        };
        hint.status = self.advise(&board, &counts, &mut hint).unwrap_or(HintStatus::Unknown);
        Ok(hint)
    }

    fn advise(&self, board: &Board, played: &[u8], hint: &mut Hint) -> Result<HintStatus, Undecided> {
        if is_solution(board, played) {
            return Ok(HintStatus::Solved);
        }
        match self.completion(board, played) {
            Ok(None) => {}
            Ok(Some(solution)) => return Ok(self.next_move(board, played, &solution, hint)),
            // No mistake has been found, and what logic forces is forced all the same.
            Err(Undecided) => return Ok(self.next_move(board, played, &[], hint)),
        }
        let Some(solution) = self.completion(board, &[])? else {
            hint.steps = self.why_not(board, &[]).0;
            return Ok(HintStatus::Unsolvable);
        };
        let most = board.network().laws.max_bridges;
        let allowed: Vec<u8> = played.iter().map(|&count| count.min(most)).collect();
        let (steps, suspects) = self.why_not(board, &allowed);
        let kept = self.salvage(board, &allowed, &solution, &suspects)?;
        let surplus: Vec<u8> = played.iter().zip(kept).map(|(played, kept)| played - kept).collect();
        hint.remove = board.bridges(&surplus);
        hint.look_at =
            hint.remove.iter().flat_map(|bridge| [bridge.channel.from, bridge.channel.to]).collect();
        hint.look_at.sort_unstable();
        hint.look_at.dedup();
        hint.rule = hardest(&steps).map(|step| step.rule.clone());
        hint.steps = steps;
        Ok(HintStatus::Mistake)
    }

    /// A solution with at least the bridges `played` on each Channel.
    fn completion(&self, board: &Board, played: &[u8]) -> Result<Option<Vec<u8>>, Undecided> {
        // Search is the quickest way to any solution, so logic goes far only where it must.
        let solver = if self.search == Search::Off { self.clone() } else { self.clone().logic(Logic::Basic) };
        let mut engine = solver.engine(board);
        for (edge, &count) in played.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let overfull = count > board.network().laws.max_bridges;
            if overfull || engine.state.apply(Message::place(edge, count), Reason::Assumed).is_err() {
                return Ok(None);
            }
        }
        match solver.rush(&mut engine, Depth::Full).advance {
            Advance::Solved => Ok(Some(engine.state.placed())),
            Advance::Refuted => Ok(None),
            Advance::Stalled | Advance::Stepped => {
                let mut found = solver.search_from(&engine, 1).ok_or(Undecided)?;
                found.solutions.pop().map(Some).or(found.exhausted.then_some(None)).ok_or(Undecided)
            }
        }
    }

    /// The easiest forced bridge, or else one of `solution`, which is empty if none is known.
    fn next_move(&self, board: &Board, played: &[u8], solution: &[u8], hint: &mut Hint) -> HintStatus {
        let new_bridge = |step: &Deduction| step.messages.iter().copied().find(|message| message.is_place());
        let mut engine = self.engine_at(board, played);
        let ending = self.reason(&mut engine, Detail::Words, usize::MAX, |step| new_bridge(step).is_some());
        let forced = engine.log.last().filter(|_| ending.advance == Advance::Stepped).and_then(new_bridge);
        let chosen = || {
            let edge = (0..solution.len()).find(|&edge| solution[edge] > played[edge])?;
            Some(Message::place(edge, played[edge] + 1))
        };
        let Some(message) = forced.or_else(chosen) else { return HintStatus::Unknown };
        let channel = board.channel(message.edge());
        hint.next = Some(Bridge { channel, count: message.bound() });
        hint.look_at = vec![channel.from];
        if forced.is_none() {
            return HintStatus::Choice;
        }
        hint.steps = self.narrate(board, &engine.log, &ancestors(&engine.log, 0, engine.log.len() - 1));
        if let Some(key) = hardest(&hint.steps) {
            hint.rule = Some(key.rule.clone());
            let islands = key.chain.last().unwrap_or(key).islands.clone().unwrap_or_default();
            let places = [islands, key.region.clone()].into_iter().find(|places| !places.is_empty());
            hint.look_at = places.unwrap_or(vec![channel.from]);
        }
        HintStatus::Move
    }

    /// The steps from `played` to a contradiction, if logic finds one, and the Channels whose
    /// bridges may be to blame.
    fn why_not(&self, board: &Board, played: &[u8]) -> (Vec<Step>, Vec<usize>) {
        let mut engine = self.engine_at(board, played);
        let ending = self.reason(&mut engine, Detail::Words, usize::MAX, |_| false);
        let (log, refuted) = (&engine.log, ending.advance == Advance::Refuted);
        let needed = if refuted { ancestors(log, 0, log.len() - 1) } else { Vec::from_iter(0..log.len()) };
        let given = needed.into_iter().map(|index| &log[index]).filter(|step| step.source == Source::Given);
        let suspects = given.map(|step| step.messages[0].edge()).collect();
        (if refuted { self.refutation(board, engine, played) } else { Vec::new() }, suspects)
    }

    /// A part of `played` that can be completed, and could not with any one bridge more.
    fn salvage(
        &self,
        board: &Board,
        played: &[u8],
        solution: &[u8],
        suspects: &[usize],
    ) -> Result<Vec<u8>, Undecided> {
        let shared = |solution: &[u8]| Vec::from_iter(played.iter().zip(solution).map(|(&a, &b)| a.min(b)));
        let mut kept = shared(solution);
        // Where there are several solutions, one slip should not cost the bridges of another.
        for &edge in suspects {
            let mut without = played.to_vec();
            without[edge] -= 1;
            if let Some(solution) = self.completion(board, &without)? {
                kept = shared(&solution);
                break;
            }
        }
        for edge in 0..played.len() {
            while kept[edge] < played[edge] {
                let mut more = kept.clone();
                more[edge] += 1;
                let Some(solution) = self.completion(board, &more)? else { break };
                kept = shared(&solution);
            }
        }
        Ok(kept)
    }
}

/// The last of the steps of the highest level.
fn hardest(steps: &[Step]) -> Option<&Step> {
    steps.iter().max_by_key(|step| step.level)
}

fn is_solution(board: &Board, counts: &[u8]) -> bool {
    let (mut state, most) = (State::new(board.network()), board.network().laws.max_bridges);
    let mut fix = |(edge, &count): (usize, &u8)| count <= most && state.fix(edge, count).is_ok();
    counts.iter().enumerate().all(&mut fix) && state.is_solution()
}
