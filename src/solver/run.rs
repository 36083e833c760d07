//! One call of a solver on one board: its engines, its budgets and its deadline.

use std::sync::Arc;

use super::settings::{Progress, Search, Solver};
use crate::catalog::search_rules;
use crate::data::puzzle::{Hashi, Layout, Puzzle};
use crate::kinds::board::Board;
use crate::kinds::hashi::{HashiBoard, Orientation};
use crate::kinds::stairs::Staircase;
use crate::logic::engine::{Budget, Deduction, Engine, Interrupt};
use crate::logic::model::{Reason, State};
use crate::logic::search::{Handover, Searcher};

pub struct Run<'a> {
    pub solver: &'a Solver,
    pub board: &'a dyn Board,
    pub interrupt: Interrupt,
}

pub fn board_of(puzzle: &Puzzle, orient: fn(&Hashi) -> Orientation) -> Box<dyn Board> {
    match &puzzle.layout {
        Layout::Hashi(hashi) => Box::new(HashiBoard::new(hashi, orient(hashi))),
        Layout::Stairs(stairs) => Box::new(Staircase::new(stairs)),
    }
}

impl<'a> Run<'a> {
    /// The clock starts here.
    pub fn new(solver: &'a Solver, board: &'a dyn Board) -> Self {
        Self { solver, board, interrupt: solver.interrupt() }
    }

    /// An engine at the position after `steps`, no two of which clash.
    pub fn engine(&self, steps: &[Deduction]) -> Engine {
        let rules = self.solver.catalog.rule_set(self.board.kind(), self.solver.level);
        let mut engine = Engine::new(self.board.network().clone(), rules);
        engine.interrupt = self.interrupt.clone();
        for step in steps {
            let applied = engine.state.apply_all(&step.messages, Reason::Assumed);
            debug_assert!(applied.is_ok());
        }
        engine
    }

    /// A budget for one stage.
    pub fn budget(&self) -> Budget {
        let budget = self.solver.budget;
        let tell = |listener: Arc<dyn Fn(Progress) + Send + Sync>| -> Arc<dyn Fn(u64) + Send + Sync> {
            Arc::new(move |work| listener(Progress { work, budget }))
        };
        Budget::new(budget, self.interrupt.clone(), self.solver.listener.clone().map(tell))
    }

    /// A search from this position for a solution or two, or for a list, if search is allowed.
    pub fn searcher(&self, state: &State, is_list: bool) -> Option<Searcher> {
        let handover = match self.solver.search {
            Search::Off => return None,
            Search::AlgorithmX => Handover::Never,
            Search::Adaptive if is_list => Handover::Late,
            Search::Adaptive => Handover::Soon,
        };
        Some(Searcher::new(Engine::at(state.clone(), search_rules(self.board.kind())), handover))
    }
}
