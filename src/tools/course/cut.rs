//! Finds the positions of a puzzle where the taught rules stall and a lesson's rules go on.

use super::drill::Drill;
use super::lesson::Lesson;
use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Hashi, Mark, Position, Puzzle, Variant};
use crate::data::trace::{Level, Link, Step, Verdict};
use crate::kinds::board::{Board, Kind};
use crate::kinds::hashi::{HashiBoard, Orientation};
use crate::logic::engine::{Engine, RulesToRun};
use crate::logic::model::{Message, Reason};
use crate::solver::{Game, Logic, Solver};

/// Further drills from one puzzle would be much like the first.
const MOST_PER_PUZZLE: usize = 3;

impl Lesson {
    /// Up to three drills from a puzzle, in the order that a solver meets them. There are none if
    /// the puzzle has not exactly one solution, or never calls for this lesson.
    ///
    /// # Errors
    /// If the puzzle is not standard Hashi.
    pub fn drills_in(&self, puzzle: &Puzzle) -> Result<Vec<Drill>, Error> {
        let Some(hashi) = puzzle.hashi().filter(|hashi| hashi.variant() == Variant::default()) else {
            return Err(Error::new("the course teaches standard Hashi, and this puzzle has other laws"));
        };
        let every_rule = Solver::new().rules(self.catalog.clone());
        let mut drills = Vec::new();
        if every_rule.solve(puzzle).verdict != Verdict::Unique {
            return Ok(drills);
        }
        let direct_rules = every_rule.logic(Logic::Rules);
        let mut position = Position::default();
        while drills.len() < MOST_PER_PUZZLE
            && let Some(stall) = self.stall(hashi, &position)?
        {
            let mut steps = self.solver().deductions(puzzle, &stall)?.available;
            if steps.is_empty() {
                // A later lesson may lead on to a place for this one.
                steps = direct_rules.deductions(puzzle, &stall)?.available;
            } else if let Some(position) = self.as_a_learner_has_it(puzzle, &stall)? {
                let name = puzzle.id.as_deref().unwrap_or("puzzle");
                let id = format!("{name}-{}-{}", self.id(), drills.len() + 1);
                drills.push(Drill::new(puzzle.clone().named(id), position));
            }
            let mut game = direct_rules.game_at(puzzle, &stall)?;
            steps.iter().try_for_each(|step| enter(&mut game, step))?;
            position = game.position();
            if position == stall {
                break;
            }
        }
        Ok(drills)
    }

    /// Every bound that the taught rules find from a right position, or `None` if they finish the puzzle.
    fn stall(&self, hashi: &Hashi, from: &Position) -> Result<Option<Position>, Error> {
        let board = HashiBoard::new(hashi, Orientation::AS_GIVEN);
        let level = Level::of(self.level()).min(Level::Regions);
        let mut engine =
            Engine::new(board.network().clone(), self.rules_before().rule_set(Kind::Hashi, level));
        let find = |channel| board.channel_at(channel).map_err(Error::new);
        let mut messages = Vec::new();
        for bridge in &from.played {
            messages.push(Message::place(find(bridge.channel)?, bridge.count));
        }
        for mark in &from.marks {
            messages.push(Message::disable(find(mark.channel)?, mark.most));
        }
        // Nothing can fail in a right position.
        let _ = engine.state.apply_all(&messages, Reason::Assumed);
        let _ = engine.settle(RulesToRun::everywhere(level));
        let mut stall = Position::default();
        for index in board.network().channels() {
            let channel = board.channel(index);
            let bounds = engine.state.bounds(index);
            stall.played.extend((bounds.min > 0).then_some(Bridge { channel, count: bounds.min }));
            stall.marks.extend(
                (bounds.max < hashi.variant().max_bridges).then_some(Mark { channel, most: bounds.max }),
            );
        }
        stall.played.sort_unstable();
        stall.marks.sort_unstable();
        Ok((engine.state.open_count() > 0).then_some(stall))
    }

    /// The bridges of a stall, with only the marks that a taught technique gives. `None` if the lesson
    /// finds nothing without the other marks.
    fn as_a_learner_has_it(&self, puzzle: &Puzzle, stall: &Position) -> Result<Option<Position>, Error> {
        let mut game =
            Solver::new().rules(self.rules_before().clone()).game_at(puzzle, &(&stall.played).into())?;
        loop {
            let steps = game.deductions().available;
            let Some(easiest) = steps.first() else { break };
            // A harder step's mark may be needless once the easier ones are made.
            for step in steps.iter().filter(|step| step.rule == easiest.rule) {
                enter(&mut game, step)?;
            }
        }
        let position = game.position();
        let found = self.solver().deductions(puzzle, &position)?;
        Ok((!found.available.is_empty()).then_some(position))
    }
}

/// Puts what a step concludes on the board, without the bookkeeping that it rests on.
pub(super) fn enter(game: &mut Game, step: &Step) -> Result<(), Error> {
    for bound in &step.concludes {
        let Link::Channel(channel) = bound.link else { continue };
        let (min, max) = game.bounds(channel)?;
        if bound.min > min {
            game.play(Bridge { channel, count: bound.min })?;
        }
        if bound.max < max {
            game.mark(Mark { channel, most: bound.max })?;
        }
    }
    Ok(())
}
