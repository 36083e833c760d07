//! From a puzzle to its verdict, with nothing recorded on the way.

use std::sync::LazyLock;

use super::{Goal, Search, Solver};
use crate::engine::{Advance, Depth, Detail, Engine, Playbook, Reach};
use crate::family::{self, Family};
use crate::search::{Findings, search};
use crate::{Method, Outcome, Puzzle, Verdict, hashi, stairs};

/// Beyond this many Channels, `solve` does not check its method against the order of `explain`.
const SAME_METHOD_UP_TO: usize = 20_000;

/// Where logic ended: solved, refuted or stalled, and by what means.
#[derive(Clone, Copy)]
pub struct Ending {
    pub advance: Advance,
    pub method: Method,
    /// Whether what-ifs used up their budget.
    pub ran_out: bool,
}

impl Solver {
    /// The verdict, the answer, and whether it took guessing.
    #[must_use]
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        let family = &*family::of(puzzle);
        let mut engine = self.engine(family);
        let mut ending = self.rush(&mut engine, Depth::Basic);
        let mut found = None;
        if ending.advance == Advance::Stalled && self.level > 2 {
            // No what-if can finish a puzzle with two solutions, and those are far cheaper to
            // find than the longest-sighted chains.
            found = self.search_from(&engine, self.wanted().max(2));
            if found.as_ref().is_none_or(|found| found.solutions.len() < 2) {
                let deeper = self.rush(&mut engine, Depth::Full);
                ending = Ending { method: ending.method.max(deeper.method), ..deeper };
            }
        }
        let is_ambiguous = found.as_ref().is_some_and(|found| found.solutions.len() > 1);
        let in_doubt =
            engine.was_lucky || ending.method != Method::Rules || ending.advance == Advance::Stalled;
        if in_doubt && !is_ambiguous && self.level > 2 && family.network().edge_count() <= SAME_METHOD_UP_TO {
            self.agree_with_explanation(family, &mut engine, &mut ending);
        }
        let found = found.or_else(|| self.search_if_stalled(&engine, ending));
        self.conclude(puzzle, family, &engine, ending, found).0
    }

    /// Whether direct rules suffice can, rarely, depend on their order. The order of `explain`
    /// decides, so that every command names the same method.
    fn agree_with_explanation<'a>(
        &'a self,
        family: &'a dyn Family,
        engine: &mut Engine<'a>,
        ending: &mut Ending,
    ) {
        let mut orderly = self.engine(family);
        let direct = self.reason(&mut orderly, Detail::Conclusion, 0, |_| false);
        if direct.advance != Advance::Stalled || !orderly.allows_what_if() {
            (*engine, *ending) = (orderly, direct);
        } else if ending.advance != Advance::Stalled {
            ending.method = Method::WhatIf;
        }
    }

    /// All the logic allowed, in any order.
    pub(super) fn rush(&self, engine: &mut Engine, depth: Depth) -> Ending {
        let (mut result, mut supposed, mut ran_out) = (engine.rush(Reach::Everywhere), false, false);
        if result.is_ok() && engine.state.open_edges() > 0 && engine.allows_what_if() {
            (result, ran_out) =
                self.metered(|meter| (engine.rush_what_ifs(depth, meter, &mut supposed), meter.is_spent));
        }
        let advance = match result {
            Err(_) => Advance::Refuted,
            Ok(()) if engine.state.is_solution() => Advance::Solved,
            Ok(()) => Advance::Stalled,
        };
        Ending { advance, method: if supposed { Method::WhatIf } else { Method::Rules }, ran_out }
    }

    fn wanted(&self) -> usize {
        match self.goal {
            Goal::First => 1,
            Goal::Unique => 2,
            // One more than the limit tells whether the list is whole.
            Goal::All { limit } => limit.map_or(usize::MAX, |limit| limit.max(1).saturating_add(1)),
        }
    }

    pub(super) fn search_if_stalled(&self, engine: &Engine, ending: Ending) -> Option<Findings> {
        (ending.advance == Advance::Stalled).then(|| self.search_from(engine, self.wanted()))?
    }

    /// Whether search finds two solutions from the engine's position.
    pub(super) fn is_ambiguous(&self, engine: &Engine) -> bool {
        self.search_from(engine, 2).is_some_and(|found| found.solutions.len() > 1)
    }

    /// Hands what logic left open to the search, if that is allowed.
    pub(crate) fn search_from(&self, engine: &Engine, wanted: usize) -> Option<Findings> {
        static GUARDS: LazyLock<[Playbook; 2]> = LazyLock::new(|| {
            [hashi::matchers::GUARDS, stairs::matchers::GUARDS].map(Playbook::unconditional)
        });
        let may_learn = self.search == Search::Adaptive;
        (self.search != Search::Off).then(|| {
            self.metered(|meter| {
                search(
                    &mut engine.fork(&GUARDS[usize::from(engine.state.net.twinned)]),
                    wanted,
                    may_learn,
                    meter,
                )
            })
        })
    }

    /// The result, with the counts per Channel of the solutions found.
    pub(super) fn conclude(
        &self,
        puzzle: &Puzzle,
        family: &dyn Family,
        engine: &Engine,
        Ending { advance, method, ran_out }: Ending,
        found: Option<Findings>,
    ) -> (Outcome, Vec<Vec<u8>>) {
        let mut outcome = Outcome::undecided(puzzle, method);
        let (mut solutions, mut exhausted) = (Vec::new(), advance != Advance::Stalled);
        let may_search = found.is_some();
        if advance == Advance::Solved {
            solutions.push(engine.state.placed());
        } else if !exhausted && let Some(found) = found.filter(Findings::has_begun) {
            (outcome.method, outcome.guesses, outcome.search) =
                (Method::Search, found.guesses, Some(found.kind));
            (solutions, exhausted) = (found.solutions, found.exhausted);
            if self.goal == Goal::First && !solutions.is_empty() {
                solutions.truncate(1);
                exhausted = false;
            }
        }
        outcome.verdict = match (solutions.len(), exhausted) {
            (0, true) => Verdict::Unsolvable,
            (1, true) => Verdict::Unique,
            (1, false) if self.goal == Goal::First => Verdict::Solvable,
            (0 | 1, false) => Verdict::Unknown,
            _ => Verdict::Multiple,
        };
        outcome.out_of_budget =
            (ran_out && advance == Advance::Stalled) || (may_search && outcome.verdict == Verdict::Unknown);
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
