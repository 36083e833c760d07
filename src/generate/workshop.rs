//! Reworks one draft until logic of the wanted level, and no less, solves it.

use super::dice::Dice;
use super::draft::Draft;
use crate::engine::{Engine, Reach};
use crate::family::{Family, Kind};
use crate::hashi::Board;
use crate::{Catalog, Error, Grade, Hashi, Island, Puzzle, Search, Solver, Step, Verdict};

/// One change per this many undecided Channels mends a stall without undoing too much.
const EDGES_PER_CHANGE: usize = 10;
/// Changes tried on a draft that fits already, to make more of it need its hardest level.
const POLISH: usize = 12;

/// What a puzzle must be like.
pub struct Order<'a> {
    pub catalog: &'a Catalog,
    pub grade: Grade,
    pub needs: Option<Need<'a>>,
}

#[derive(Clone, Copy)]
pub struct Need<'a> {
    pub rule: &'a str,
    /// Whether it can occur only at the end of a what-if's chain.
    pub ends_chains: bool,
}

enum Trial {
    /// Logic of the wanted level leaves these Channels undecided.
    Stalls(Vec<usize>),
    /// It finishes; the level below leaves this many undecided.
    Solved(usize),
    /// The level below leaves fewer undecided than it should.
    TooEasy,
}

pub struct Workshop<'a> {
    pub order: &'a Order<'a>,
    /// The islands, whose clues are set for each trial.
    pub blank: &'a Hashi,
    pub board: &'a Board<'a>,
    pub dice: &'a mut Dice,
    pub work: u64,
}

impl Workshop<'_> {
    /// A puzzle to order, within `rounds` changes to make `draft` sound and as many to make it fit.
    pub fn rework(&mut self, draft: Draft, rounds: usize) -> Result<Option<Puzzle>, Error> {
        let Some((mut draft, mut hard_part)) = self.mend(draft, rounds)? else { return Ok(None) };
        let net = self.board.network();
        let (mut polish, mut is_new) = (if self.order.grade == Grade::Easy { 0 } else { POLISH }, true);
        for _ in 0..rounds {
            if hard_part > 0 && polish == 0 && std::mem::take(&mut is_new) {
                let puzzle = self.with_clues(&draft)?.into();
                if self.fits(&puzzle) {
                    return Ok(Some(puzzle));
                }
            }
            let least = if polish > 0 { hard_part } else { hard_part.min(1) };
            polish = polish.saturating_sub(hard_part.min(1));
            // Until some part is hard enough there is none to spoil, so several changes go at once.
            let changes = if hard_part == 0 { net.edge_count().div_ceil(40).min(8) } else { 1 };
            let edges = Vec::from_iter((0..changes).map(|_| self.dice.below(net.edge_count())));
            if let Some(changed) = draft.changed(net, &edges, self.dice)
                && let Trial::Solved(part) = self.try_out(&self.with_clues(&changed)?, least)
            {
                (draft, hard_part, is_new) = (changed, part, true);
            }
        }
        Ok(None)
    }

    /// Changes bridges where logic stalls, until it does not.
    fn mend(&mut self, mut draft: Draft, rounds: usize) -> Result<Option<(Draft, usize)>, Error> {
        for _ in 0..rounds {
            let mut open = match self.try_out(&self.with_clues(&draft)?, 0) {
                Trial::Solved(hard_part) => return Ok(Some((draft, hard_part))),
                Trial::Stalls(open) => open,
                Trial::TooEasy => Vec::new(),
            };
            self.dice.shuffle(&mut open);
            open.truncate(open.len().div_ceil(EDGES_PER_CHANGE));
            draft = draft.changed(self.board.network(), &open, self.dice).unwrap_or(draft);
        }
        Ok(None)
    }

    fn with_clues(&self, draft: &Draft) -> Result<Hashi, Error> {
        let island = |(node, blank): (usize, &Island)| {
            Island::new(blank.cell, Some(draft.clue(self.board.network(), node)))
        };
        let islands = self.blank.islands().iter().enumerate().map(island).collect();
        Hashi::new(self.blank.width(), self.blank.height(), islands)?.with_variant(self.blank.variant())
    }

    fn solver(&self) -> Solver {
        Solver::new().rules(self.order.catalog.clone())
    }

    fn try_out(&mut self, hashi: &Hashi, least: usize) -> Trial {
        let (board, level) = (Board::new(hashi), self.order.grade.level());
        let book = |level| self.order.catalog.playbook(Kind::Hashi, level);
        // Rules cannot fail here: the draft is a solution.
        let mut below = Engine::new(board.network(), book((level - 1).max(1)));
        let _ = below.rush(Reach::Everywhere);
        self.work += below.work() + hashi.islands().len() as u64;
        let hard_part = below.state.open_edges();
        if level == 1 && hard_part == 0 {
            return Trial::Solved(1);
        } else if hard_part < least {
            return Trial::TooEasy;
        }
        let mut engine = below.fork(book(level));
        let _ = engine.rush(Reach::Everywhere);
        self.work += engine.work();
        // Search tells quickly whether there is just one solution, and only then are what-ifs of use.
        let is_unique = || self.solver().search_from(&engine, 2).is_some_and(|f| f.solutions.len() == 1);
        if engine.state.open_edges() == 0 || (level == 5 && is_unique()) {
            return Trial::Solved(hard_part);
        }
        Trial::Stalls(
            (0..board.network().edge_count()).filter(|&edge| engine.state.bounds(edge).is_open()).collect(),
        )
    }

    /// The last word is that of the code behind `report` and `explain`.
    fn fits(&mut self, puzzle: &Puzzle) -> bool {
        let solver = self.solver().search(Search::Off);
        let rating = solver.rate(puzzle);
        self.work += (self.board.network().edge_count() as u64 * 40) << (self.order.grade.level() / 5 * 3);
        let in_chain = |rule: &str| {
            solver.explain(puzzle).steps.iter().flat_map(|s| &s.chain).any(|s: &Step| s.rule == rule)
        };
        let appears = |need: Need| {
            if need.ends_chains { in_chain(need.rule) } else { rating.rules.contains_key(need.rule) }
        };
        (rating.verdict, rating.grade) == (Verdict::Unique, Some(self.order.grade))
            && self.order.needs.is_none_or(appears)
    }
}
