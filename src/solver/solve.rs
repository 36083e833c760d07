//! From a puzzle to its verdict and its solutions, with no step recorded on the way.

use super::run::{Run, board_of};
use super::settings::{Goal, Solver};
use super::stall::{Decision, End, Exploration, Wanted, decide};
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Answer, Method, Outcome, Verdict};
use crate::kinds::board::Board;
use crate::kinds::hashi::Orientation;
use crate::logic::model::State;

/// The solutions of a puzzle, found one at a time as they are asked for.
///
/// ```
/// let puzzle = "3.3/.../3.3".parse()?;
/// let mut solutions = hashiwise::Solver::new().solutions(&puzzle);
/// assert_eq!(solutions.by_ref().count(), 2);
/// assert!(solutions.is_complete());
/// # Ok::<(), hashiwise::Error>(())
/// ```
pub struct Solutions {
    board: Box<dyn Board>,
    outcome: Outcome,
    /// Found already, the next one last.
    waiting: Vec<Vec<u8>>,
    search: Option<Exploration>,
    is_decided_by_logic: bool,
}

impl Solver {
    /// The verdict, the answer, and whether it took guessing.
    #[must_use]
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        let board = board_of(puzzle, |_| Orientation::AS_GIVEN);
        let run = Run::new(self, &*board);
        let mut engine = run.engine(&[]);
        let decision = decide(&run, &mut engine, self.goal.wanted());
        outcome(&run, puzzle, &engine.state, &decision)
    }

    /// Every solution, whatever the goal, with little memory however many there are. The budget
    /// and the timeout count for the whole list.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        let board = board_of(puzzle, |_| Orientation::AS_GIVEN);
        let solver = self.clone().goal(Goal::Unique);
        let run = Run::new(&solver, &*board);
        let mut engine = run.engine(&[]);
        let decision = decide(&run, &mut engine, Wanted::STREAM);
        let outcome = outcome(&run, puzzle, &engine.state, &decision);
        let mut waiting = found(&engine.state, &decision);
        waiting.reverse();
        Solutions {
            outcome,
            waiting,
            is_decided_by_logic: decision.end != End::Stalled,
            search: decision.search,
            board,
        }
    }
}

impl Solutions {
    /// The verdict and the first two solutions, with the guesses made so far.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Whether the budget, a timeout or a cancellation has ended the list.
    pub fn is_cut_short(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.budget.is_spent() && !search.searcher.is_exhausted())
    }

    /// Whether every solution has been given.
    pub fn is_complete(&self) -> bool {
        let is_exhausted = self.search.as_ref().is_some_and(|search| search.searcher.is_exhausted());
        self.waiting.is_empty() && (self.is_decided_by_logic || is_exhausted)
    }
}

impl Iterator for Solutions {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        let counts = self.waiting.pop().or_else(|| {
            let search = self.search.as_mut()?;
            let next = search.searcher.next_solution(&mut search.budget);
            if self.outcome.method == Method::Search {
                self.outcome.guesses = search.searcher.guesses;
                self.outcome.search = Some(search.searcher.kind);
            }
            next
        })?;
        Some(self.board.answer(&counts))
    }
}

impl std::fmt::Debug for Solutions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solutions").field("outcome", &self.outcome).finish_non_exhaustive()
    }
}

impl Goal {
    pub(super) fn wanted(self) -> Wanted {
        match self {
            Self::First => Wanted::ONE,
            Self::Unique => Wanted::TWO,
            // One more than the limit tells whether the list is whole.
            Self::All { limit } => Wanted {
                now: limit.map_or(usize::MAX, |limit| limit.max(1).saturating_add(1)),
                ..Wanted::STREAM
            },
        }
    }
}

/// The counts per Channel of the solutions that are known. `state` is where logic ended.
pub fn found(state: &State, decision: &Decision) -> Vec<Vec<u8>> {
    match &decision.search {
        Some(search) => search.solutions.clone(),
        None => Vec::from_iter((decision.end == End::Solved).then(|| state.placed())),
    }
}

/// The result. `state` is where logic ended.
pub fn outcome(run: &Run, puzzle: &Puzzle, state: &State, decision: &Decision) -> Outcome {
    let goal = run.solver.goal;
    let mut outcome = Outcome::undecided(puzzle, decision.method());
    let mut solutions = found(state, decision);
    let mut is_exhausted = decision.end != End::Stalled;
    if let Some(search) = decision.search.as_ref().filter(|search| search.has_begun()) {
        outcome.method = Method::Search;
        outcome.guesses = search.searcher.guesses;
        outcome.search = Some(search.searcher.kind);
        is_exhausted = search.searcher.is_exhausted();
        if goal == Goal::First && !solutions.is_empty() {
            solutions.truncate(1);
            is_exhausted = false;
        }
    }
    outcome.verdict = match (solutions.len(), is_exhausted) {
        (0, true) => Verdict::Unsolvable,
        (1, true) => Verdict::Unique,
        (1, false) if goal == Goal::First => Verdict::Solvable,
        (0 | 1, false) => Verdict::Unknown,
        _ => Verdict::Multiple,
    };
    let has_search_run_out = decision.search.is_some() && outcome.verdict == Verdict::Unknown;
    outcome.out_of_budget = has_search_run_out || (decision.ran_out && decision.end == End::Stalled);
    match outcome.verdict {
        Verdict::Unknown => run.board.publish_stall(state, &mut outcome),
        _ => run.board.publish(solutions.first().map_or(&[], Vec::as_slice), &mut outcome),
    }
    outcome.other = solutions.get(1).map(|other| run.board.answer(other));
    if let Goal::All { limit } = goal {
        let listed = solutions.iter().take(limit.unwrap_or(usize::MAX));
        outcome.complete = Some(is_exhausted && listed.len() == solutions.len());
        outcome.solutions = Some(listed.map(|counts| run.board.answer(counts)).collect());
    }
    outcome
}
