//! Holds a trace's result against its steps: the method, the answers and the verdict.

use std::collections::HashSet;

use super::board::{Board, up_and_down};
use super::replay::Shown;
use super::state::Range;
use super::work::Work;
use super::{Verification, solution};
use crate::data::puzzle::{Layout, Stairs};
use crate::data::trace::{Answer, Direction, Method, Outcome, Trace, Verdict};

pub(super) struct Claims<'a> {
    pub board: &'a Board<'a>,
    pub trace: &'a Trace,
    /// The key that holds the answer, for messages.
    key: &'static str,
    /// By link: the player's bridges and marks.
    pub position: Vec<Range>,
    /// By link: the answer claimed.
    pub answer: Vec<u8>,
}

pub(super) fn fault<T>(reason: impl Into<String>) -> Result<T, Verification> {
    Err(Verification::invalid(reason))
}

pub(super) fn under<T>(key: &str, read: Result<T, String>) -> Result<T, Verification> {
    read.or_else(|reason| fault(format!("`{key}`: {reason}")))
}

impl<'a> Claims<'a> {
    pub fn read(board: &'a Board<'a>, trace: &'a Trace) -> Result<Self, Verification> {
        let Outcome { bridges, route, .. } = &trace.outcome;
        let played = under("played", solution::of_bridges(board, &trace.played))?;
        let position = under("marks", solution::of_position(board, &played, &trace.marks))?;
        let bridges = under("bridges", solution::of_bridges(board, bridges.as_deref().unwrap_or_default()))?;
        let route = under("route", solution::of_route(board, route.as_deref().unwrap_or_default()))?;
        let (key, answer) = match board.layout {
            Layout::Hashi(_) => ("bridges", bridges),
            Layout::Stairs(stairs) => {
                check_retellings(stairs, &trace.outcome)?;
                ("route", route)
            }
        };
        Ok(Self { board, trace, key, position, answer })
    }

    pub fn judge(&self, shown: &Shown) -> Result<Verification, Verification> {
        let outcome = &self.trace.outcome;
        check_method(outcome, shown)?;
        if outcome.other.is_some() && outcome.verdict != Verdict::Multiple {
            return fault(format!("there is an `other` solution, yet the verdict is {}", outcome.verdict));
        }
        let (proved, confirmed) = match (outcome.verdict, self.trace.why) {
            (Verdict::Unsolvable, _) => self.unsolvable(shown)?,
            (_, Some(channel)) => self.one_channel(channel, shown)?,
            (Verdict::Unknown, _) => self.unknown(shown)?,
            (Verdict::Unique | Verdict::Multiple | Verdict::Solvable, _) => self.solved(shown)?,
        };
        self.check_list()?;
        self.check_open(shown)?;
        let sound = match shown.steps {
            0 => "there are no steps".to_owned(),
            1 => "the one step is sound".to_owned(),
            steps => format!("all {steps} steps are sound"),
        };
        let position = match (self.trace.played.is_empty(), self.trace.marks.is_empty()) {
            (true, true) => "",
            (false, true) => "from the bridges played, ",
            (_, false) => "from the player's position, ",
        };
        let reason = format!("{position}{sound}{proved}");
        Ok(if confirmed { Verification::valid(reason) } else { Verification::unconfirmed(reason) })
    }

    /// Like its siblings, returns the end of the finding's sentence and whether all is confirmed.
    fn unsolvable(&self, shown: &Shown) -> Result<(&'static str, bool), Verification> {
        if self.answer.iter().any(|&count| count > 0) {
            return fault(format!("the verdict is unsolvable, yet `{}` holds an answer", self.key));
        }
        let ends_in_one = self.trace.steps.last().is_some_and(|step| step.contradiction);
        if self.trace.outcome.method != Method::Search && !ends_in_one {
            return fault("the verdict is unsolvable by logic, yet the steps end in no contradiction");
        }
        if shown.refutation.is_some() {
            return Ok((", and there is no solution", true));
        }
        let placed: Vec<u8> = shown.range.iter().map(|range| range.min).collect();
        if solution::check(self.board, &placed, &self.position).is_ok() {
            return fault("the verdict is unsolvable, yet the steps reach a solution");
        }
        Ok((", but that there is no solution rests on search, which a trace does not record", false))
    }

    /// `open` may say no more than the steps show.
    fn check_open(&self, shown: &Shown) -> Result<(), Verification> {
        for open in self.trace.outcome.open.iter().filter(|_| self.trace.why.is_none()) {
            let range = shown.range[under("open", self.board.link(open.channel))?];
            if open.min > range.min || open.max < range.max {
                return fault(format!("`open` has tighter bounds on {} than the steps show", open.channel));
            }
        }
        Ok(())
    }

    fn unknown(&self, shown: &Shown) -> Result<(&'static str, bool), Verification> {
        if let Some(guess) = shown.first_guess {
            let reason = "it is a guess, and an undecided trace holds only what is certain";
            return Err(Verification::invalid(reason).at(guess));
        }
        // A route can show only the moves that follow on from position 0.
        self.check_placed(shown, matches!(self.board.layout, Layout::Hashi(_)))?;
        Ok((", and the trace claims no verdict", true))
    }

    fn solved(&self, shown: &Shown) -> Result<(&'static str, bool), Verification> {
        let outcome = &self.trace.outcome;
        self.check_solution(&format!("`{}`", self.key), &self.answer)?;
        self.check_placed(shown, true)?;
        if let Some(link) = (0..self.answer.len()).find(|&link| self.answer[link] > shown.range[link].max) {
            return fault(format!(
                "`{}` has more on {} than the steps allow",
                self.key,
                self.board.name(link)
            ));
        }
        if outcome.verdict == Verdict::Solvable {
            return Ok((", and the answer is a solution", true));
        }
        if outcome.verdict == Verdict::Multiple {
            self.other_solution()?;
            return Ok(if outcome.complete == Some(true) {
                (" and the solutions hold, but that `solutions` lists them all rests on search", false)
            } else {
                (", and there are at least two solutions", true)
            });
        }
        if let Some(link) = solution::room_for_more(self.board, &self.answer, &self.position) {
            let name = self.board.name(link);
            return fault(format!(
                "the verdict is unique, yet one more bridge on {name} is a second solution"
            ));
        }
        // Without a guess, every solution holds all of the answer, and nothing can be added to it.
        Ok(match shown.first_guess {
            None => (", and the answer is the only solution", true),
            Some(_) => (" and the answer is a solution, but that it is the only one rests on search", false),
        })
    }

    /// The second solution that the verdict `multiple` needs.
    pub fn other_solution(&self) -> Result<Vec<u8>, Verification> {
        let Some(other) = &self.trace.outcome.other else {
            return fault("the verdict is multiple, yet there is no `other` solution");
        };
        let other = self.read_solution("`other`", other)?;
        if other == self.answer {
            return fault(format!("`other` is the same solution as `{}`", self.key));
        }
        Ok(other)
    }

    /// The answer holds only what the steps place, and under `all` the whole of that.
    fn check_placed(&self, shown: &Shown, all: bool) -> Result<(), Verification> {
        for (link, (&count, range)) in self.answer.iter().zip(&shown.range).enumerate() {
            if count > range.min || (all && count < range.min) {
                let key = self.key;
                let name = self.board.name(link);
                let placed = range.min;
                return fault(format!("`{key}` has {count} on {name}, where the steps place {placed}"));
            }
        }
        Ok(())
    }

    pub fn check_solution(&self, what: &str, counts: &[u8]) -> Result<(), Verification> {
        solution::check(self.board, counts, &self.position).or_else(|why| no_solution(what, &why))
    }

    pub fn read_solution(&self, what: &str, answer: &Answer) -> Result<Vec<u8>, Verification> {
        let counts = match answer {
            Answer::Bridges(bridges) => solution::of_bridges(self.board, bridges),
            Answer::Route(route) => solution::of_route(self.board, route),
        };
        let counts = counts.or_else(|why| no_solution(what, &why))?;
        self.check_solution(what, &counts)?;
        Ok(counts)
    }

    fn check_list(&self) -> Result<(), Verification> {
        let outcome = &self.trace.outcome;
        let mut seen = HashSet::new();
        let mut work = Work::new(self.board);
        for (number, answer) in (1..).zip(outcome.solutions.iter().flatten()) {
            let what = format!("entry {number} of `solutions`");
            let counts = self.read_solution(&what, answer)?;
            if outcome.verdict == Verdict::Unsolvable
                || (outcome.verdict == Verdict::Unique && counts != self.answer)
            {
                return fault(format!("{what} refutes the verdict, {}", outcome.verdict));
            }
            let used: Vec<_> = counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
            work.allow(1 + used.len());
            if !seen.insert(used) {
                return fault(format!("{what} repeats an earlier one"));
            }
            if work.spend(self.board.size()).is_err() {
                let reason = format!("could not check past {what}: the limit on work ran out");
                return Err(Verification::unconfirmed(reason));
            }
        }
        Ok(())
    }
}

fn no_solution<T>(what: &str, why: &str) -> Result<T, Verification> {
    fault(format!("{what} is no solution: {why}"))
}

fn check_method(outcome: &Outcome, shown: &Shown) -> Result<(), Verification> {
    let method = outcome.method;
    for (step, kind, needed) in
        [(shown.first_guess, "guess", Method::Search), (shown.first_what_if, "what-if", Method::WhatIf)]
    {
        if let Some(step) = step.filter(|_| method < needed) {
            return Err(Verification::invalid(format!("it is a {kind}, yet the method is {method}")).at(step));
        }
    }
    if outcome.guesses > 0 && method != Method::Search {
        return fault(format!("`guesses` is {}, yet the method is {method}", outcome.guesses));
    }
    Ok(())
}

/// `numbers` and `directions` tell the route again. Its moves are known to exist.
fn check_retellings(stairs: &Stairs, outcome: &Outcome) -> Result<(), Verification> {
    let route = outcome.route.as_deref().unwrap_or_default();
    let numbers = route.iter().map(|&position| &stairs.numbers()[position as usize]);
    if !outcome.numbers.is_empty() && !numbers.eq(&outcome.numbers) {
        return fault("`numbers` are not those on `route`");
    }
    let directions = route.windows(2).map(|pair| {
        let [up, _] = up_and_down(stairs, pair[0] as usize);
        if up == pair[1] as usize { Direction::Up } else { Direction::Down }
    });
    if !outcome.directions.is_empty() && !directions.eq(outcome.directions.iter().copied()) {
        return fault("`directions` are not those of `route`");
    }
    Ok(())
}
