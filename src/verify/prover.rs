//! Decides whether a conclusion follows from some clues, some bounds and the laws.
//!
//! It denies the conclusion and searches for a way to go on. The search settles the links of the
//! cited nodes, and turns to the rest of the board only when those hold no conflict, so a sound
//! step costs about its own size.

use super::board::Board;
use super::counting;
use super::hashi_laws::HashiLaws;
use super::laws::Laws;
use super::stairs_laws::StairsLaws;
use super::state::{Fact, Range, State};
use super::work::{Stop, Work};
use crate::data::puzzle::Layout;

/// The dead ends after which the search starts again and looks ahead before each choice.
const PLAIN_DEAD_ENDS: usize = 32;

/// The work ran out before a question was settled.
pub(super) struct OutOfWork;

pub(super) struct Prover<'a> {
    state: State<'a>,
    laws: Box<dyn Laws>,
    work: Work,
    /// The trace's answer. It only orders the choices, as a counterexample tends to lie near it.
    answer: &'a [u8],
    /// How far to look for a split while cited nodes are unsettled.
    reach: usize,
    /// Whether the premises conflict by themselves, so that anything follows.
    absurd: bool,
}

impl<'a> Prover<'a> {
    pub fn new(board: &'a Board<'a>, answer: &'a [u8]) -> Self {
        let laws: Box<dyn Laws> = match board.layout {
            Layout::Hashi(hashi) => Box::new(HashiLaws::new(board, hashi.variant(), answer)),
            Layout::Stairs(_) => Box::new(StairsLaws::new(board)),
        };
        Self { state: State::new(board), laws, work: Work::new(board), answer, reach: 0, absurd: false }
    }

    /// Adds the work that so many items of input pay for.
    pub fn allow(&mut self, items: usize) {
        self.work.allow(items);
    }

    /// Starts afresh from the needs of `nodes` and the facts in `premises`.
    pub fn premise(&mut self, nodes: &[usize], premises: &[&[Fact]]) -> Result<(), OutOfWork> {
        self.state.restart(nodes);
        let facts: usize = premises.iter().map(|facts| facts.len()).sum();
        self.reach = 32 + 4 * (nodes.len() + facts);
        let loaded = self.work.spend(facts).and_then(|()| self.assume(premises.iter().copied().flatten()));
        self.absurd = conflicts(loaded)?;
        Ok(())
    }

    /// Whether the premises rule out that all of `facts` hold.
    pub fn rules_out(&mut self, facts: &[Fact]) -> Result<bool, OutOfWork> {
        if self.absurd {
            return self.work.spend(1).map(|()| true).map_err(|_| OutOfWork);
        }
        let mark = self.state.mark();
        let mut refuted = None;
        for look_ahead in [false, true] {
            if refuted.is_none() {
                refuted = if conflicts(self.assume(facts))? { Some(true) } else { self.search(look_ahead)? };
                self.state.undo(mark);
            }
        }
        Ok(refuted == Some(true))
    }

    /// Whether the premises force each of `facts`. Those that they do are added to them.
    pub fn forces_all(&mut self, facts: &[Fact]) -> Result<bool, OutOfWork> {
        for fact in facts {
            if !self.rules_out(&[fact.denied()])? {
                return Ok(false);
            }
            self.absurd = self.absurd || conflicts(self.assume([fact]))?;
        }
        Ok(true)
    }

    fn assume<'f>(&mut self, facts: impl IntoIterator<Item = &'f Fact>) -> Result<(), Stop> {
        self.work.spend(1)?;
        facts.into_iter().try_for_each(|&fact| self.state.assume(fact))?;
        self.state.propagate(&mut self.work)
    }

    /// Whether every way on ends in a conflict. Without `look_ahead` it soon gives up, with `None`.
    fn search(&mut self, look_ahead: bool) -> Result<Option<bool>, OutOfWork> {
        let mut untried: Vec<(usize, Fact)> = Vec::new();
        let mut choice = None;
        let mut dead_ends = 0;
        loop {
            match self.descend(choice, look_ahead) {
                Ok(None) => return Ok(Some(false)),
                Ok(Some(next)) => {
                    untried.push((self.state.mark(), next.denied()));
                    choice = Some(next);
                }
                Err(Stop::OutOfWork) => return Err(OutOfWork),
                Err(Stop::Conflict) => {
                    let Some((mark, other)) = untried.pop() else { return Ok(Some(true)) };
                    dead_ends += 1;
                    if !look_ahead && dead_ends > PLAIN_DEAD_ENDS {
                        return Ok(None);
                    }
                    self.state.undo(mark);
                    choice = Some(other);
                }
            }
        }
    }

    /// Makes a choice and returns the next, or `None` at a counterexample.
    fn descend(&mut self, choice: Option<Fact>, look_ahead: bool) -> Result<Option<Fact>, Stop> {
        self.try_out(choice)?;
        let board = self.state.board;
        if look_ahead {
            let near = self.state.cited.iter().flat_map(|&(node, _)| &board.links_at[node]);
            self.drop_failing_extremes(&near.copied().collect::<Vec<_>>())?;
        }
        let state = &self.state;
        let nodes = state.cited.iter().map(|&(node, _)| (state.unsettled_at(node).count(), node));
        let tightest = nodes.filter(|&(links, _)| links > 0).min();
        if let Some(link) = tightest.and_then(|(_, node)| state.unsettled_at(node).next()) {
            let least = state.range[link].min;
            let more = Fact::AtLeast(link, least + 1);
            return Ok(Some(if self.answer[link] > least { more } else { more.denied() }));
        }
        if let Some(looked_at) = self.laws.find_split(state, usize::MAX, &mut self.work)? {
            // Let the choices above see this split too.
            self.reach = self.reach.max(2 * looked_at);
            return Err(Stop::Conflict);
        }
        Ok(self.laws.obstacle(state, &mut self.work)?.map(|link| Fact::AtLeast(link, 1)))
    }

    /// Assumes `fact` and applies every test that needs no choice.
    fn try_out(&mut self, fact: Option<Fact>) -> Result<(), Stop> {
        self.assume(&fact)?;
        let state = &self.state;
        let links: usize = state.cited.iter().map(|&(node, _)| state.board.links_at[node].len()).sum();
        self.work.spend(8 + 2 * state.mark() + links)?;
        if self.laws.has_loop(state) {
            return Err(Stop::Conflict);
        }
        counting::check(state, &mut self.work)?;
        match self.laws.find_split(state, self.reach, &mut self.work)? {
            Some(_) => Err(Stop::Conflict),
            None => Ok(()),
        }
    }

    /// Rules out each lowest or highest count on `links` that fails at once, until none does. This
    /// lets one argument feed another: a tight supply closes the channels out of a region, which
    /// seals it.
    fn drop_failing_extremes(&mut self, links: &[usize]) -> Result<(), Stop> {
        let mut dropped = true;
        while std::mem::take(&mut dropped) {
            self.work.spend(links.len())?;
            for (link, highest) in links.iter().flat_map(|&link| [(link, true), (link, false)]) {
                let Range { min, max } = self.state.range[link];
                if min == max {
                    continue;
                }
                let extreme = if highest { Fact::AtLeast(link, max) } else { Fact::AtMost(link, min) };
                let mark = self.state.mark();
                let tried = self.try_out(Some(extreme));
                self.state.undo(mark);
                if tried == Err(Stop::Conflict) {
                    self.try_out(Some(extreme.denied()))?;
                    dropped = true;
                } else {
                    tried?;
                }
            }
        }
        Ok(())
    }
}

fn conflicts(result: Result<(), Stop>) -> Result<bool, OutOfWork> {
    match result {
        Ok(()) => Ok(false),
        Err(Stop::Conflict) => Ok(true),
        Err(Stop::OutOfWork) => Err(OutOfWork),
    }
}
