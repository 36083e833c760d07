//! The steps beyond level 1 that a story needs, and no others.

use std::collections::VecDeque;

use super::choose::easiest_hard_step;
use super::target::Target;
use crate::data::trace::Level;
use crate::logic::engine::{Budget, Deduction, Depth, Detail, Engine, Recording, RulesToRun};
use crate::logic::model::Conflict;
use crate::solver::stall::{PRUNES_WIDELY_UP_TO, Style, what_ifs};

/// To see whether a step can go, this many of the steps after it are tried in its place. On a large
/// board, steps further on lie elsewhere.
const STAND_INS: usize = 64;
const STAND_INS_WHEN_LARGE: usize = 12;

pub struct Planner<'a> {
    pub engine: &'a mut Engine,
    pub target: Target,
    /// The length of the trail when the story began.
    pub start: usize,
    pub style: Style,
    pub detail: Detail,
    /// The steps by which the facts got to the stall of the direct rules, if those were recorded.
    pub direct_steps: Option<Vec<Deduction>>,
    /// For the what-ifs without which there would be no story, and for all that only makes it better.
    pub what_if_budget: &'a mut Budget,
    pub polish_budget: &'a mut Budget,
}

impl Planner<'_> {
    /// The steps, each with its premises, in an order in which they can be taken. The engine is left
    /// as it was.
    pub fn plan(&mut self) -> Vec<Deduction> {
        let origin = self.engine.checkpoint();
        let mut hard = Vec::new();
        let mut is_large = false;
        if self.engine.settle(RulesToRun::everywhere(Level::Isolation)).is_ok()
            && !self.is_reached()
            && self.is_within_reach()
        {
            is_large = self.engine.state.open_count() > self.style.careful_up_to;
            let stall = self.engine.checkpoint();
            let careful = if is_large { None } else { self.draft_with_care() };
            self.engine.undo(stall);
            hard = careful.unwrap_or_else(|| self.draft_as_met());
            self.engine.undo(stall);
            hard = self.prune(hard, Level::Isolation, is_large);
        }
        self.engine.undo(origin);
        let steps = self.with_easy_steps(hard, is_large);
        self.engine.undo(origin);
        let is_large = is_large || self.engine.state.open_count() > PRUNES_WIDELY_UP_TO;
        let steps = self.prune(steps, Level::Counting, is_large);
        self.engine.undo(origin);
        steps
    }

    fn is_reached(&self) -> bool {
        self.target.is_reached(&self.engine.state, self.start)
    }

    /// False if a bridge is wanted and logic forces none. Finding that out with no step recorded spares
    /// a draft of every bound that logic can tighten.
    fn is_within_reach(&mut self) -> bool {
        if self.target != Target::Bridge {
            return true;
        }
        let stall = self.engine.checkpoint();
        let mut budget = self.what_if_budget.clone();
        let Self { style, target, start, .. } = *self;
        let result = self
            .engine
            .with_recording(Recording::Off, |engine| reason(engine, style, target, start, &mut budget));
        let is_within_reach = result.is_err() || self.is_reached();
        self.engine.undo(stall);
        if !is_within_reach {
            *self.what_if_budget = budget;
        }
        is_within_reach
    }

    /// The easiest step at each stall. `None` if the budget does not last.
    fn draft_with_care(&mut self) -> Option<Vec<Deduction>> {
        let mut draft = Vec::new();
        self.engine.take_work();
        while !self.is_reached() {
            let step = easiest_hard_step(self.engine, self.style, self.detail, self.polish_budget);
            if !self.polish_budget.spend(self.engine.take_work()) {
                return None;
            }
            let Some(step) = step else { break };
            let result = self
                .engine
                .apply(&step)
                .and_then(|()| self.engine.settle(RulesToRun::everywhere(Level::Isolation)));
            draft.push(step);
            if result.is_err() {
                break;
            }
        }
        Some(draft)
    }

    /// The hard steps in the order in which the facts were found.
    fn draft_as_met(&mut self) -> Vec<Deduction> {
        if let Some(mut steps) = self.direct_steps.take() {
            steps.retain(|step| step.level() > Level::Isolation);
            return steps;
        }
        let Self { style, target, start, .. } = *self;
        let first = self.engine.recorded.len();
        let _ = self.engine.with_recording(Recording::Steps(self.detail), |engine| {
            reason(engine, style, target, start, self.what_if_budget)
        });
        self.engine.recorded.drain(first..).filter(|step| step.level() > Level::Isolation).collect()
    }

    /// The `hard` steps and those of level 2, as far as the target rests on them.
    fn with_easy_steps(&mut self, hard: Vec<Deduction>, is_large: bool) -> Vec<Deduction> {
        let mut waiting = VecDeque::from(hard);
        let Self { target, start, .. } = *self;
        let origin = self.engine.state.trail().len();
        let result = self.engine.with_recording(Recording::Steps(self.detail), |engine| {
            engine.settle(RulesToRun::everywhere(Level::Isolation))?;
            while !waiting.is_empty() && !target.is_reached(&engine.state, start) {
                let next = waiting.iter().position(|step| step.is_ready(&engine.state));
                let before = engine.state.trail().len();
                if let Some(step) =
                    next.and_then(|index| waiting.remove(index)).filter(|step| !step.is_done(&engine.state))
                {
                    engine.apply(&step)?;
                }
                // Surveys after every step would take time with the square of a large board.
                let is_first_ready = waiting.front().is_some_and(|step| step.is_ready(&engine.state));
                engine.settle(reach(
                    Level::Isolation,
                    is_large && next.is_some() && (is_first_ready || next > Some(0)),
                ))?;
                if next.is_none() && engine.state.trail().len() == before {
                    break;
                }
            }
            engine.settle(RulesToRun::everywhere(Level::Isolation))
        });
        let ends_in_conflict = result.is_err() && (target != Target::Bridge || !self.is_reached());
        let goals = if ends_in_conflict { Vec::new() } else { target.goals(&self.engine.state, start) };
        let needed = self.engine.findings_behind(goals, result.err().filter(|_| ends_in_conflict), origin);
        needed
            .into_iter()
            .map(|index| self.engine.recorded[index].clone())
            .filter(|step| step.level() > Level::Counting)
            .collect()
    }

    /// Drops, from the last to the first, each step just above the `background` level that the
    /// other steps and the rules of that level can do without.
    fn prune(&mut self, steps: Vec<Deduction>, background: Level, is_large: bool) -> Vec<Deduction> {
        let reach = reach(background, is_large);
        let mut befores = Vec::with_capacity(steps.len());
        let mut result = self.engine.settle(reach);
        for step in &steps {
            if result.is_err() || self.is_reached() {
                break;
            }
            befores.push(self.engine.checkpoint());
            result = self.engine.apply(step).and_then(|()| self.engine.settle(reach));
        }
        let stand_ins = if is_large { STAND_INS_WHEN_LARGE } else { STAND_INS };
        let mut kept = VecDeque::new();
        for (step, before) in steps.into_iter().zip(befores).rev() {
            self.engine.undo(before);
            let may_go = (background == Level::Isolation || step.level() <= Level::Isolation)
                && self.polish_budget.spend(self.engine.take_work());
            if !(step.is_done(&self.engine.state)
                || (may_go && self.manages_without(&step, kept.iter().take(stand_ins), reach)))
            {
                kept.push_front(step);
            }
        }
        kept.into()
    }

    /// Whether the `others` lead to the target, or to all that `step` proves.
    fn manages_without<'s>(
        &mut self,
        step: &Deduction,
        others: impl Iterator<Item = &'s Deduction> + Clone,
        reach: RulesToRun,
    ) -> bool {
        loop {
            let state = &self.engine.state;
            let Some(next) = others.clone().find(|other| !other.is_done(state) && other.is_ready(state))
            else {
                return false;
            };
            let result = self.engine.apply(next).and_then(|()| self.engine.settle(reach));
            if result.is_err() || step.is_done(&self.engine.state) || self.is_reached() {
                return true;
            }
        }
    }
}

/// Runs harder and harder logic, as the facts do, until the target is reached.
fn reason(
    engine: &mut Engine,
    style: Style,
    target: Target,
    start: usize,
    budget: &mut Budget,
) -> Result<(), Conflict> {
    for level in Level::Isolation.up_to(style.direct_level) {
        if !target.is_reached(&engine.state, start) {
            engine.settle(RulesToRun::everywhere(level))?;
        }
    }
    for depth in [Depth::Basic, Depth::Full] {
        if style.allows_what_ifs(engine) && !target.is_reached(&engine.state, start) {
            what_ifs(engine, depth, budget)?;
        }
    }
    Ok(())
}

fn reach(level: Level, stays_nearby: bool) -> RulesToRun {
    if stays_nearby { RulesToRun::nearby(level) } else { RulesToRun::everywhere(level) }
}
