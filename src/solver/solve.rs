//! From a puzzle to its verdict, with nothing recorded on the way.

use std::sync::LazyLock;

use super::{Goal, Search, Solver};
use crate::engine::{Advance, Engine, Playbook, Reach};
use crate::family::{self, Family, Kind};
use crate::search::{Findings, search};
use crate::{Method, Outcome, Puzzle, Verdict, hashi, stairs};

/// Where logic ended: solved, refuted or stalled, and by what means.
#[derive(Clone, Copy)]
pub struct Ending {
    pub advance: Advance,
    pub method: Method,
}

impl Solver {
    /// The verdict, the answer, and whether it took guessing.
    #[must_use]
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        let family = family::of(puzzle);
        let mut engine = self.engine(&*family);
        let ending = self.rush(&mut engine);
        self.conclude(puzzle, &*family, &engine, ending).0
    }

    pub(super) fn rush(&self, engine: &mut Engine) -> Ending {
        let (mut result, mut supposed) = (engine.rush(Reach::Everywhere), false);
        if result.is_ok() && engine.state.open_edges() > 0 && engine.allows_what_if() {
            result = self.metered(|meter| engine.rush_what_ifs(meter, &mut supposed));
        }
        let advance = match result {
            Err(_) => Advance::Refuted,
            Ok(()) if engine.state.is_solution() => Advance::Solved,
            Ok(()) => Advance::Stalled,
        };
        Ending { advance, method: if supposed { Method::WhatIf } else { Method::Rules } }
    }

    /// Hands what logic left open to the search, if that is allowed.
    pub(crate) fn search_from(&self, engine: &Engine, kind: Kind, wanted: usize) -> Option<Findings> {
        static GUARDS: LazyLock<[Playbook; 2]> = LazyLock::new(|| {
            [hashi::matchers::GUARDS, stairs::matchers::GUARDS].map(Playbook::unconditional)
        });
        let may_learn = self.search == Search::Adaptive;
        (self.search != Search::Off).then(|| {
            self.metered(|meter| search(&mut engine.fork(&GUARDS[kind as usize]), wanted, may_learn, meter))
        })
    }

    /// The result, with the counts per Channel of the solutions found.
    pub(super) fn conclude(
        &self,
        puzzle: &Puzzle,
        family: &dyn Family,
        engine: &Engine,
        Ending { advance, method }: Ending,
    ) -> (Outcome, Vec<Vec<u8>>) {
        let mut outcome = Outcome::undecided(puzzle, method);
        let (mut solutions, mut exhausted) = (Vec::new(), advance != Advance::Stalled);
        let wanted = match self.goal {
            Goal::First => 1,
            Goal::Unique => 2,
            // One more than the limit tells whether the list is whole.
            Goal::All { limit } => limit.map_or(usize::MAX, |limit| limit.max(1).saturating_add(1)),
        };
        if advance == Advance::Solved {
            solutions.push(engine.state.placed());
        } else if !exhausted && let Some(found) = self.search_from(engine, family.kind(), wanted) {
            (outcome.method, outcome.guesses, outcome.search) =
                (Method::Search, found.guesses, Some(found.kind));
            (solutions, exhausted) = (found.solutions, found.exhausted);
        }
        outcome.verdict = match (solutions.len(), exhausted) {
            (0, true) => Verdict::Unsolvable,
            (1, true) => Verdict::Unique,
            (1, false) if self.goal == Goal::First => Verdict::Solvable,
            (0 | 1, false) => Verdict::Unknown,
            _ => Verdict::Multiple,
        };
        match outcome.verdict {
            Verdict::Unknown => family.publish(&engine.state.placed(), &mut outcome),
            _ => family.publish(solutions.first().map_or(&[], Vec::as_slice), &mut outcome),
        }
        outcome.other = solutions.get(1).map(|other| family.answer(other));
        if let Goal::All { limit } = self.goal {
            let listed = solutions.iter().take(limit.unwrap_or(usize::MAX));
            outcome.complete = Some(exhausted && listed.len() == solutions.len());
            outcome.solutions = Some(listed.map(|counts| family.answer(counts)).collect());
        }
        (outcome, solutions)
    }
}
