//! A search that learns a nogood from each dead end, jumps back to its cause, and restarts.
//! The reasons come from the trail: a Node's count, a crossing, or a matcher's premises.

use super::Findings;
use super::beliefs::Beliefs;
use super::nogoods::Nogoods;
use super::order::Order;
use crate::engine::propagate::{count_premises, overdrawn_premises};
use crate::engine::{Bounds, Checkpoint, Conflict, Engine, Message, Meter, Reach, Reason};

/// Dead ends between restarts, times the Luby sequence.
const RESTART_UNIT: u64 = 128;
const FIRST_CLEAR_OUT: usize = 4000;

pub struct Learner<'a, 'e> {
    engine: &'a mut Engine<'e>,
    nogoods: Nogoods,
    order: Order,
    beliefs: Beliefs,
    /// The count that each Channel last had, which a decision on it may aim for.
    phase: Vec<u8>,
    /// The position before each decision that stands.
    decisions: Vec<Checkpoint>,
    /// While a dead end is analysed: per trail entry, the statement of it that is needed.
    needed: Vec<Option<Message>>,
    premises: Vec<Message>,
}

impl<'a, 'e> Learner<'a, 'e> {
    /// Goes back to `root`, remembering where the engine had got to.
    pub fn new(engine: &'a mut Engine<'e>, root: Checkpoint) -> Self {
        let edges = engine.state.net.edge_count();
        let phase =
            (0..edges).map(|edge| engine.state.bounds(edge)).map(|b| b.min.max(b.max.min(1))).collect();
        engine.undo(root);
        engine.keep_premises();
        let beliefs = Beliefs::new(&engine.state);
        let order = Order::new(edges, beliefs.surest_first(&engine.state));
        let nogoods = Nogoods::new(&engine.state);
        Self {
            beliefs,
            engine,
            nogoods,
            order,
            phase,
            decisions: Vec::new(),
            needed: Vec::new(),
            premises: Vec::new(),
        }
    }

    /// Adds to the solutions `found` until there are `wanted`, none is left, or the budget is spent.
    pub fn run(mut self, found: &mut Findings, wanted: usize, meter: &mut Meter) {
        let (mut excluded, mut dead_ends, mut restarts, mut clear_out_at) = (0, 0, 1, FIRST_CLEAR_OUT);
        while found.solutions.len() < wanted && meter.allows(self.engine.work() + self.nogoods.work) {
            if let Err(conflict) = self.propagate() {
                dead_ends += 1;
                if !self.learn(conflict) {
                    found.exhausted = true;
                    return;
                }
            } else if excluded < found.solutions.len() {
                if !self.exclude(&found.solutions[excluded]) {
                    found.exhausted = true;
                    return;
                }
                excluded += 1;
            } else if dead_ends >= RESTART_UNIT * luby(restarts) {
                (dead_ends, restarts) = (0, restarts + 1);
                self.back_to(0);
                if self.nogoods.len() > clear_out_at {
                    self.nogoods.forget_half();
                    clear_out_at = clear_out_at.max(self.nogoods.len()) * 11 / 10;
                }
            } else if self.decide(found.solutions.is_empty() && restarts % 2 == 1) {
                found.guesses += 1;
            } else {
                debug_assert!(self.engine.state.is_solution(), "the guards catch every broken law");
                found.solutions.push(self.engine.state.placed());
                self.engine.charge(self.phase.len() as u64 * 8);
                self.back_to(0);
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            self.nogoods.propagate(&mut self.engine.state)?;
            self.engine.count()?;
            if self.nogoods.read == self.engine.state.trail().len() {
                self.engine.rush(Reach::GUARDS)?;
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
        let Some(edge) = self.order.next(|edge| state.bounds(edge).is_open()) else { return false };
        let bounds @ Bounds { min, max } = state.bounds(edge);
        let aim = if by_belief { self.beliefs.likeliest(edge, bounds).0 } else { self.phase[edge].min(max) };
        let decision = if aim > min { Message::place(edge, min + 1) } else { Message::disable(edge, min) };
        self.decisions.push(self.engine.checkpoint());
        self.engine.state.apply(decision, Reason::Assumed).is_ok()
    }

    /// With no decision standing, forbids a solution. False if it was the only one left.
    fn exclude(&mut self, solution: &[u8]) -> bool {
        let state = &mut self.engine.state;
        let has_unnumbered = (0..state.net.node_count()).any(|node| state.need(node).is_none());
        let mut parts = Vec::new();
        for (edge, &count) in solution.iter().enumerate() {
            let Bounds { min, max } = state.bounds(edge);
            if !(min..=max).contains(&count) {
                return true;
            }
            parts.extend((count > min).then(|| Message::place(edge, count)));
            // Where every sum is fixed, no Channel can gain unless another loses.
            parts.extend((count < max && has_unnumbered).then(|| Message::disable(edge, count)));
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
        for edge in state.trail()[checkpoint.trail..].iter().map(|change| change.message.edge()) {
            let Bounds { min, max } = state.bounds(edge);
            self.phase[edge] = self.phase[edge].clamp(min, max);
            self.order.reopen(edge);
        }
        self.decisions.truncate(level);
        self.engine.undo(checkpoint);
        self.nogoods.read = self.nogoods.read.min(checkpoint.trail);
    }

    /// The number of decisions made up to a trail entry.
    fn level(&self, at: usize) -> usize {
        self.decisions.partition_point(|decision| decision.trail <= at)
    }

    /// Lists in `premises` why `statement` followed when the trail was `length` long.
    fn explain(&mut self, statement: Option<Message>, reason: Reason, length: usize) {
        match (reason, statement) {
            (Reason::Count(node), Some(statement)) => {
                count_premises(&self.engine.state, node as usize, statement, length, &mut self.premises);
            }
            (Reason::Crossing(edge), _) => self.premises.push(Message::place(edge as usize, 1)),
            (Reason::Finding(index), _) => self.premises.extend(self.engine.premises(index)),
            (Reason::Nogood(nogood), _) => self.premises.extend(&self.nogoods.parts(nogood)[1..]),
            _ => {}
        }
    }

    /// Those of `premises` that rest on a decision, with their places on the trail, latest first.
    fn premises_by_age(&self) -> Vec<(usize, Message)> {
        let root = self.decisions.first().map_or(usize::MAX, |first| first.trail);
        let dated = |&premise| Some((self.engine.state.origin(premise).filter(|&at| at >= root)?, premise));
        let mut premises: Vec<_> = self.premises.iter().filter_map(dated).collect();
        premises.sort_unstable_by(|a, b| b.cmp(a));
        premises.dedup();
        premises
    }

    /// Marks the trail entries behind `premises`, and adds the new ones to `marked`.
    fn mark_premises(&mut self, marked: &mut Vec<usize>) {
        let root = self.decisions.first().map_or(usize::MAX, |first| first.trail);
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
        match conflict {
            Conflict::Count(node) => {
                overdrawn_premises(&self.engine.state, node as usize, &mut self.premises)
            }
            Conflict::Found(reason) => self.explain(None, reason, length),
            Conflict::Clash(message, reason) => {
                self.explain(Some(message), reason, length);
                self.premises.push(message.opposite());
            }
        }
        let argument =
            if matches!(conflict, Conflict::Found(_)) { self.premises_by_age() } else { Vec::new() };
        let mut marked = Vec::with_capacity(64);
        self.mark_premises(&mut marked);
        let Some(mut at) = marked.iter().copied().max() else { return false };
        let level_start = self.decisions[self.level(at) - 1].trail;
        let (mut pending, mut counted) = (0, 0);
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
        let (reason, root) = (self.engine.state.trail()[at].reason, self.decisions[0].trail);
        self.explain(self.needed[at], reason, at);
        let (state, needed) = (&self.engine.state, &self.needed);
        let is_covered = |premise| {
            state
                .origin(premise)
                .is_none_or(|at| at < root || needed[at].is_some_and(|kept| kept.implies(premise)))
        };
        self.premises.drain(..).all(is_covered) && reason != Reason::Assumed
    }

    /// Unmarks the entries, and moves their Channels to the front in the order that they had.
    fn promote(&mut self, mut marked: Vec<usize>) {
        for entry in &mut marked {
            self.needed[*entry] = None;
            *entry = self.engine.state.trail()[*entry].message.edge();
        }
        marked.sort_unstable_by_key(|&edge| self.order.stamp(edge));
        marked.into_iter().for_each(|edge| self.order.promote(edge));
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ... from index 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
