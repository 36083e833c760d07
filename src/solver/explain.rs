//! From a puzzle to its trace: the easiest step each time, and the shortest what-if at a stall.

use super::Solver;
use super::solve::Ending;
use crate::engine::{Advance, Deduction, Depth, Detail, Engine, Message, Source, Spent, Value, ancestors};
use crate::family::{self, Family};
use crate::hashi::Board;
use crate::{Bridge, Error, Grade, Method, Puzzle, Step, Trace, Verdict};

/// After a guess, what-ifs are tried only once at most this many Channels are undecided: on a
/// large ambiguous board nearly all of them would be tried in vain, after every guess.
const WHAT_IF_AFTER_GUESS: usize = 60;
/// With more undecided Channels than this, chains with rules beyond level 2 are looked for only if
/// there is no other and logic might still finish, and the first will do.
const THOROUGH_UP_TO: usize = 200;
/// A longer way to a contradiction gives way to a harder rule that shows one at once.
const SHORT_REFUTATION: usize = 4;

impl Solver {
    /// The reasoning, easiest step first.
    #[must_use]
    pub fn explain(&self, puzzle: &Puzzle) -> Trace {
        self.trace(puzzle, &*family::of(puzzle), &[])
    }

    /// The reasoning from a player's position. The verdict is that position's.
    ///
    /// # Errors
    /// If a bridge lies on no channel, a channel has more than the puzzle allows, or bridges are
    /// given for a staircase.
    pub fn explain_from(&self, puzzle: &Puzzle, played: &[Bridge]) -> Result<Trace, Error> {
        if played.is_empty() {
            return Ok(self.explain(puzzle));
        }
        let hashi = puzzle.hashi().ok_or_else(|| Error::new("a staircase has no bridges to play"))?;
        let (board, most) = (Board::new(hashi), hashi.variant().max_bridges);
        let counts = board.counts(played)?;
        let played = board.bridges(&counts);
        if let Some(Bridge { channel, count }) = played.iter().find(|bridge| bridge.count > most) {
            let advice = "a hint names the bridges to take off";
            return Err(Error::new(format!(
                "{channel} has {count} bridges, and at most {most} are allowed; {advice}"
            )));
        }
        Ok(Trace { played, ..self.trace(puzzle, &board, &counts) })
    }

    /// The trace of a rule's example, and the index of the step that uses the rule, itself or in
    /// its chain. `None` if the rule has no example, or these rules explain that without it.
    #[must_use]
    pub fn demonstrate(&self, rule: &str) -> Option<(Trace, usize)> {
        let example = self.catalog.get(rule)?.example()?;
        let trace = self.explain_from(&example.puzzle, &example.played).ok()?;
        let first = |uses: &dyn Fn(&Step) -> bool| trace.steps.iter().position(uses);
        let index = first(&|step| step.rule == rule)
            .or_else(|| first(&|s| s.chain.iter().any(|s| s.rule == rule)))?;
        Some((trace, index))
    }

    fn trace(&self, puzzle: &Puzzle, family: &dyn Family, played: &[u8]) -> Trace {
        let mut engine = self.engine_at(family, played);
        let ending = self.reason(&mut engine, Detail::Words, usize::MAX, |_| false);
        let found = self.search_if_stalled(&engine, ending);
        let (outcome, solutions) = self.conclude(puzzle, family, &engine, ending, found);
        let grade = self.grade(&engine.log, ending);
        if ending.advance == Advance::Stalled && !solutions.is_empty() && outcome.verdict != Verdict::Unknown
        {
            self.guess_towards(&mut engine, &solutions);
        }
        let steps = match ending.advance {
            Advance::Refuted => self.refutation(family, engine, played),
            _ => self.narrate(family, &engine.log, &Vec::from_iter(0..engine.log.len())),
        };
        let crux = steps.iter().filter(|step| step.level > 2).map(|step| step.id).collect();
        Trace {
            outcome,
            grade,
            puzzle: puzzle.clone(),
            played: Vec::new(),
            marks: Vec::new(),
            why: None,
            least_method: None,
            crux,
            repairs: Vec::new(),
            steps,
        }
    }

    /// An engine whose log starts with the bridges `played` on each Channel.
    pub(super) fn engine_at<'a>(&'a self, family: &'a dyn Family, played: &[u8]) -> Engine<'a> {
        let mut engine = self.engine(family);
        for (edge, &count) in played.iter().enumerate().filter(|&(_, &count)| count > 0) {
            engine.record(Deduction::new(Source::Given, vec![Message::place(edge, count)]), Detail::Words);
        }
        engine
    }

    /// Takes steps until logic ends or one is `wanted`. What-ifs are tried only while at most
    /// `most_open` Channels are undecided.
    pub(super) fn reason(
        &self,
        engine: &mut Engine,
        detail: Detail,
        most_open: usize,
        wanted: impl Fn(&Deduction) -> bool,
    ) -> Ending {
        let (mut method, mut spent) = (Method::Rules, Spent::default());
        self.metered(|meter| {
            loop {
                let mut advance = engine.step(detail);
                let open = engine.state.open_edges();
                let mut suppose = |engine: &mut Engine, depth, all| {
                    engine.step_what_if(depth, all, detail, meter, &mut spent)
                };
                let supposed = match open {
                    _ if advance != Advance::Stalled || open > most_open || !engine.allows_what_if() => false,
                    ..=THOROUGH_UP_TO => suppose(engine, Depth::Full, true),
                    _ => {
                        suppose(engine, Depth::Basic, true)
                            || (!self.is_ambiguous(engine) && suppose(engine, Depth::Full, false))
                    }
                };
                if supposed {
                    (advance, method) = (Advance::Stepped, Method::WhatIf);
                }
                if advance != Advance::Stepped || engine.log.last().is_some_and(&wanted) {
                    return Ending { advance, method, ran_out: meter.is_spent };
                }
            }
        })
    }

    pub(super) fn grade(&self, log: &[Deduction], ending: Ending) -> Option<Grade> {
        let hardest = log.iter().filter_map(|step| self.rule_of(step)).map(|rule| rule.level()).max();
        (ending.advance == Advance::Solved).then(|| Grade::of_level(hardest.unwrap_or(1)))
    }

    /// Just the steps that the contradiction at the end of the engine's log needs.
    pub(super) fn refutation(&self, family: &dyn Family, mut engine: Engine, played: &[u8]) -> Vec<Step> {
        let slice = |log: &[Deduction]| self.narrate(family, log, &ancestors(log, 0, log.len() - 1));
        let steps = slice(&engine.log);
        if steps.iter().filter(|step| step.level > 0).count() > SHORT_REFUTATION {
            let mut fresh = self.engine_at(family, played);
            if fresh.refute_at_once(Detail::Words) {
                return slice(&fresh.log);
            }
        }
        let mut fresh = self.engine_at(family, played);
        let is_direct = steps.iter().all(|step| step.chain.is_empty());
        if is_direct && fresh.retell(&engine.cut_down(fresh.log.len()), false, Detail::Words) {
            slice(&fresh.log)
        } else {
            steps
        }
    }

    /// Makes the choices that lead to the first solution, with logic after each. The first is
    /// one that the second solution, if any, makes otherwise.
    fn guess_towards(&self, engine: &mut Engine, solutions: &[Vec<u8>]) {
        let (target, mut other, mut first) = (&solutions[0], solutions.get(1), true);
        loop {
            let state = &engine.state;
            let preference = |&edge: &usize| {
                (
                    other.is_none_or(|other| other[edge] >= target[edge]),
                    target[edge] == state.bounds(edge).min,
                )
            };
            let open = (0..target.len()).filter(|&edge| state.bounds(edge).is_open());
            let differs = |edge: &usize| other.is_none_or(|other| other[*edge] != target[*edge]);
            let Some(edge) = open.filter(differs).min_by_key(preference) else { return };
            let raises =
                other.map_or(target[edge] > state.bounds(edge).min, |other| target[edge] > other[edge]);
            let choice = if raises {
                Message::place(edge, target[edge])
            } else {
                Message::disable(edge, target[edge])
            };
            let mut guess = Deduction::new(Source::Guess, vec![choice]);
            guess.words.push(("ambiguous", Value::number(solutions.len() > 1)));
            guess.words.push(("first", Value::number(std::mem::take(&mut first))));
            engine.record(guess, Detail::Words);
            other = None;
            self.reason(engine, Detail::Words, WHAT_IF_AFTER_GUESS, |_| false);
        }
    }
}
