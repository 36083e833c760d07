//! A search that learns a nogood from each dead end, jumps back to its cause, and restarts.
//! The reasons come from the trail: a Node's count, a crossing, or a matcher's premises.

use super::beliefs::Beliefs;
use super::dancing_links::Stop;
use super::nogoods::Nogoods;
use super::order::DecisionOrder;
use super::referee::GUARDS;
use crate::data::trace::Level;
use crate::logic::engine::{Budget, Checkpoint, Engine, Recording};
use crate::logic::model::{Bounds, Channel, Conflict, Message, Reason};

/// Dead ends between restarts, times the Luby sequence.
const RESTART_UNIT: u64 = 128;
const FIRST_CLEAR_OUT: usize = 4000;
/// What a solution costs per Channel. It is kept as a nogood, and the budget must bound memory too.
const WORK_PER_KEPT_CHANNEL: u64 = 64;

pub struct Learner {
    pub engine: Engine,
    pub guesses: u64,
    nogoods: Nogoods,
    order: DecisionOrder,
    beliefs: Beliefs,
    /// The count that each Channel last had, which a decision on it may aim for.
    phase: Vec<u8>,
    /// The position before each decision that stands.
    decisions: Vec<Checkpoint>,
    /// Solutions that are known, and not forbidden yet.
    to_exclude: Vec<Vec<u8>>,
    has_solution: bool,
    dead_ends: u64,
    restarts: u64,
    clear_out_at: usize,
    /// While a dead end is analysed: per trail entry, the statement of it that is needed.
    needed: Vec<Option<Message>>,
    premises: Vec<Message>,
}

impl Learner {
    /// Goes back to `root`, remembering where the engine had got to. It will skip the `known` solutions.
    pub fn new(mut engine: Engine, root: Checkpoint, known: Vec<Vec<u8>>) -> Self {
        let bounds = engine.state.network.channels().map(|channel| engine.state.bounds(channel));
        let phase: Vec<u8> = bounds.map(|bounds| bounds.min.max(bounds.max.min(1))).collect();
        engine.undo(root);
        engine.recording = Recording::Premises;
        let beliefs = Beliefs::new(&engine.state);
        Self {
            order: DecisionOrder::new(phase.len(), beliefs.surest_first(&engine.state)),
            nogoods: Nogoods::new(&engine.state),
            beliefs,
            engine,
            guesses: 0,
            phase,
            decisions: Vec::new(),
            has_solution: !known.is_empty(),
            to_exclude: known,
            dead_ends: 0,
            restarts: 1,
            clear_out_at: FIRST_CLEAR_OUT,
            needed: Vec::new(),
            premises: Vec::new(),
        }
    }

    /// Searches on until the engine holds a new solution.
    pub fn resume(&mut self, budget: &mut Budget) -> Stop {
        if !self.to_exclude.is_empty() {
            self.back_to(0);
        }
        while budget.spend(self.engine.take_work() + std::mem::take(&mut self.nogoods.work)) {
            if let Err(conflict) = self.propagate() {
                self.dead_ends += 1;
                if !self.learn(conflict) {
                    return Stop::Exhausted;
                }
            } else if let Some(solution) = self.to_exclude.pop() {
                if !self.exclude(&solution) {
                    return Stop::Exhausted;
                }
            } else if self.dead_ends >= RESTART_UNIT * luby(self.restarts) {
                self.restart();
            } else if self.decide(!self.has_solution && self.restarts % 2 == 1) {
                self.guesses += 1;
            } else {
                debug_assert!(self.engine.state.is_solution(), "the guards catch every broken law");
                self.has_solution = true;
                self.to_exclude.push(self.engine.state.placed());
                self.nogoods.work += self.phase.len() as u64 * WORK_PER_KEPT_CHANNEL;
                return Stop::Cover;
            }
        }
        Stop::Interrupted
    }

    fn restart(&mut self) {
        self.dead_ends = 0;
        self.restarts += 1;
        self.back_to(0);
        if self.nogoods.len() > self.clear_out_at {
            self.nogoods.forget_half();
            self.clear_out_at = self.clear_out_at.max(self.nogoods.len()) * 11 / 10;
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            self.nogoods.propagate(&mut self.engine.state)?;
            self.engine.run_counting(Level::Counting)?;
            if self.nogoods.read == self.engine.state.trail().len() {
                self.engine.settle(GUARDS)?;
                if self.nogoods.read == self.engine.state.trail().len() {
                    return Ok(());
                }
            }
        }
    }

    /// Beliefs lead to a first solution sooner. The last counts keep what fits already, and lead
    /// from one solution to the next.
    fn decide(&mut self, by_belief: bool) -> bool {
        let state = &self.engine.state;
        let Some(channel) = self.order.next(|channel| state.bounds(channel).is_open()) else { return false };
        let bounds @ Bounds { min, max } = state.bounds(channel);
        let aim =
            if by_belief { self.beliefs.likeliest(channel, bounds).0 } else { self.phase[channel].min(max) };
        let decision =
            if aim > min { Message::place(channel, min + 1) } else { Message::disable(channel, min) };
        self.decisions.push(self.engine.checkpoint());
        self.engine.state.apply(decision, Reason::Assumed).is_ok()
    }

    /// With no decision standing, forbids a solution. False if it was the only one left.
    fn exclude(&mut self, solution: &[u8]) -> bool {
        let state = &mut self.engine.state;
        let has_unnumbered = state.network.nodes().any(|node| state.need(node).is_none());
        let mut parts = Vec::new();
        for (channel, &count) in state.network.channels().zip(solution) {
            let Bounds { min, max } = state.bounds(channel);
            if !(min..=max).contains(&count) {
                return true;
            }
            parts.extend((count > min).then(|| Message::place(channel, count)));
            // Where every sum is fixed, no Channel can gain unless another loses.
            parts.extend((count < max && has_unnumbered).then(|| Message::disable(channel, count)));
        }
        match parts[..] {
            [] => false,
            [only] => state.apply(only.opposite(), Reason::Refuted).is_ok(),
            _ => {
                self.nogoods.add(parts, 0);
                true
            }
        }
    }

    /// Takes back all decisions but the first `level`.
    fn back_to(&mut self, level: usize) {
        let Some(&checkpoint) = self.decisions.get(level) else { return };
        let state = &self.engine.state;
        for channel in state.trail()[checkpoint.trail()..].iter().map(|change| change.message.channel()) {
            let Bounds { min, max } = state.bounds(channel);
            self.phase[channel] = self.phase[channel].clamp(min, max);
            self.order.reopen(channel);
        }
        self.decisions.truncate(level);
        self.engine.undo(checkpoint);
        self.nogoods.read = self.nogoods.read.min(checkpoint.trail());
    }

    /// The number of decisions made up to a trail entry.
    fn level(&self, at: usize) -> usize {
        self.decisions.partition_point(|decision| decision.trail() <= at)
    }

    /// Lists in `premises` why `statement` followed when the trail was `length` long.
    fn explain(&mut self, statement: Option<Message>, reason: Reason, length: usize) {
        match (reason, statement) {
            (Reason::Nogood(nogood), _) => self.premises.extend(&self.nogoods.parts(nogood)[1..]),
            (_, Some(statement)) => self.engine.premises_of(statement, reason, length, &mut self.premises),
            (_, None) => {}
        }
    }

    /// Those of `premises` that rest on a decision, with their places on the trail, latest first.
    fn premises_by_age(&self) -> Vec<(usize, Message)> {
        let root = self.decisions.first().map_or(usize::MAX, |first| first.trail());
        let dated = |&premise| Some((self.engine.state.origin(premise).filter(|&at| at >= root)?, premise));
        let mut premises: Vec<_> = self.premises.iter().filter_map(dated).collect();
        premises.sort_unstable_by(|a, b| b.cmp(a));
        premises.dedup();
        premises
    }

    /// Marks the trail entries behind `premises`, and adds the new ones to `marked`.
    fn mark_premises(&mut self, marked: &mut Vec<usize>) {
        let root = self.decisions.first().map_or(usize::MAX, |first| first.trail());
        self.nogoods.work += self.premises.len() as u64;
        for premise in self.premises.drain(..) {
            let Some(at) = self.engine.state.origin(premise).filter(|&at| at >= root) else { continue };
            match &mut self.needed[at] {
                Some(needed) if needed.implies(premise) => {}
                Some(needed) => *needed = premise,
                unmarked => {
                    *unmarked = Some(premise);
                    marked.push(at);
                }
            }
        }
    }

    /// Traces a dead end back to one statement of its last level, and jumps to where the nogood
    /// found denies that statement. False if the dead end rests on no decision.
    fn learn(&mut self, conflict: Conflict) -> bool {
        let length = self.engine.state.trail().len();
        self.needed.resize(self.needed.len().max(length), None);
        self.engine.premises_of_conflict(conflict, &mut self.premises);
        if let Conflict::Clash(_, reason @ Reason::Nogood(_)) = conflict {
            self.explain(None, reason, length);
        }
        let argument =
            if matches!(conflict, Conflict::Found(_)) { self.premises_by_age() } else { Vec::new() };
        let mut marked = Vec::with_capacity(64);
        self.mark_premises(&mut marked);
        let Some(mut at) = marked.iter().copied().max() else { return false };
        let level_start = self.decisions[self.level(at) - 1].trail();
        let mut pending = 0;
        let mut counted = 0;
        loop {
            pending += marked[counted..].iter().filter(|&&at| at >= level_start).count();
            counted = marked.len();
            if pending == 1 {
                break;
            }
            self.explain(self.needed[at], self.engine.state.trail()[at].reason, at);
            self.mark_premises(&mut marked);
            pending -= 1;
            at = (level_start..at).rfind(|&earlier| self.needed[earlier].is_some()).unwrap_or(level_start);
        }
        let mut kept: Vec<usize> = marked.iter().copied().filter(|&at| at < level_start).collect();
        kept.retain(|&at| !self.is_implied(at));
        kept.push(at);
        kept.sort_unstable_by(|a, b| b.cmp(a));
        let parts: Vec<Message> = kept.iter().filter_map(|&at| self.needed[at]).collect();
        let levels = kept.chunk_by(|&a, &b| self.level(a) == self.level(b)).count();
        self.promote(marked);
        self.back_to(kept.get(1).map_or(0, |&at| self.level(at)));
        // A matcher's argument is kept too: it can then force a region's last way out, not just fail.
        if argument.get(1).is_some_and(|&(at, _)| at >= level_start) {
            self.nogoods.add(argument.into_iter().map(|(_, premise)| premise).collect(), 2);
        }
        let denied = parts[0].opposite();
        let nogood = self.nogoods.add(parts, levels as u32);
        self.engine.state.apply(denied, Reason::Nogood(nogood)).is_ok()
    }

    /// Whether a marked entry follows from other marked ones, and so can be left out.
    fn is_implied(&mut self, at: usize) -> bool {
        let reason = self.engine.state.trail()[at].reason;
        let root = self.decisions[0].trail();
        self.explain(self.needed[at], reason, at);
        let state = &self.engine.state;
        let needed = &self.needed;
        let is_covered = |premise| {
            state
                .origin(premise)
                .is_none_or(|at| at < root || needed[at].is_some_and(|kept| kept.implies(premise)))
        };
        self.premises.drain(..).all(is_covered) && reason != Reason::Assumed
    }

    /// Unmarks the entries, and moves their Channels to the front in the order that they had.
    fn promote(&mut self, marked: Vec<usize>) {
        marked.iter().for_each(|&at| self.needed[at] = None);
        let mut channels: Vec<Channel> =
            marked.into_iter().map(|at| self.engine.state.trail()[at].channel()).collect();
        channels.sort_unstable_by_key(|&channel| self.order.stamp(channel));
        channels.into_iter().for_each(|channel| self.order.promote(channel));
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ... from index 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::catalog::search_rules;
    use crate::data::puzzle::Hashi;
    use crate::data::trace::Grade;
    use crate::kinds::board::{Board, Kind};
    use crate::kinds::hashi::{HashiBoard, Orientation};
    use crate::logic::engine::Interrupt;
    use crate::logic::search::{Handover, Searcher};
    use crate::tools::generate::Generator;

    #[test]
    fn it_lists_just_the_solutions_that_algorithm_x_lists() {
        let mut counts = BTreeSet::new();
        for seed in 0..30 {
            let puzzle = Generator::new(9, 9).grade(Grade::Hard).seed(seed).puzzle(0).unwrap();
            let mut islands = puzzle.hashi().unwrap().islands().to_vec();
            islands.iter_mut().take(seed as usize % 5).for_each(|island| island.clue = None);
            let board = HashiBoard::new(&Hashi::new(9, 9, islands).unwrap(), Orientation::AS_GIVEN);
            let mut engine = Engine::new(board.network().clone(), search_rules(Kind::Hashi));
            let mut budget = Budget::new(u64::MAX, Interrupt::default(), None);
            let mut plain = Searcher::new(engine.clone(), Handover::Never);
            let mut expected: Vec<_> = std::iter::from_fn(|| plain.next_solution(&mut budget)).collect();

            engine.settle(GUARDS).unwrap();
            let root = engine.checkpoint();
            let mut learner = Learner::new(engine, root, Vec::new());
            let mut found = Vec::new();
            while learner.resume(&mut budget) == Stop::Cover {
                found.push(learner.engine.state.placed());
            }
            expected.sort_unstable();
            found.sort_unstable();
            assert_eq!(found, expected, "seed {seed}");
            counts.insert(found.len().min(2));
        }
        assert_eq!(counts, [1, 2].into());
    }
}
