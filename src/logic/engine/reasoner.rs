//! The engine: a position, the rules in force, and how far each of them has looked.

use std::sync::Arc;

use super::budget::Interrupt;
use super::deduction::Deduction;
use super::finding::{Detail, FindingList};
use super::matcher::Scratch;
use super::queue::{MatcherQueue, OpenChannels};
use super::rule_set::RuleSet;
use super::sites::Worklist;
use crate::logic::model::{Conflict, Network, Reason, Snapshot, State};

/// Sites between two checks of the clock.
const SITES_PER_CHECK: u64 = 256;

/// What is kept of the findings that the engine applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    Off,
    /// Their premises, from which a search learns.
    Premises,
    /// Whole steps, with their grounds at least, from which a story is planned.
    Steps(Detail),
}

/// A point that the engine can be taken back to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    snapshot: Snapshot,
    counted: Option<usize>,
    recorded: usize,
}

impl Checkpoint {
    /// The length that the trail had.
    pub fn trail(&self) -> usize {
        self.snapshot.trail
    }
}

#[derive(Clone)]
pub struct Engine {
    pub state: State,
    pub rules: Arc<RuleSet>,
    pub interrupt: Interrupt,
    pub recording: Recording,
    /// The findings behind each [`Reason::Finding`], while recording is on.
    pub recorded: Vec<Deduction>,
    /// The counts of a solution that fits the position, if one is known. It only spares work: what holds
    /// in it cannot be refuted, and need not be supposed.
    pub known_solution: Option<Vec<u8>>,
    /// One per matcher of the rule set.
    pub(super) queues: Vec<MatcherQueue>,
    /// How much of the trail the counting loop has read.
    pub(super) counted: Option<usize>,
    pub(super) scratch: Scratch,
    pub(super) open: OpenChannels,
    pub(super) found: FindingList,
    /// For looks that must not disturb the queues.
    pub(super) spare_worklist: Worklist,
    pub(super) sites_examined: u64,
    next_clock_check: u64,
    work_taken: u64,
}

impl Engine {
    pub fn new(network: Arc<Network>, rules: Arc<RuleSet>) -> Self {
        Self::at(State::new(network), rules)
    }

    /// An engine that starts from a position.
    pub fn at(state: State, rules: Arc<RuleSet>) -> Self {
        Self {
            queues: rules.matchers.iter().map(|_| MatcherQueue::default()).collect(),
            work_taken: state.version(),
            state,
            rules,
            interrupt: Interrupt::default(),
            recording: Recording::Off,
            recorded: Vec::new(),
            known_solution: None,
            counted: None,
            scratch: Scratch::default(),
            open: OpenChannels::default(),
            found: FindingList::default(),
            spare_worklist: Worklist::default(),
            sites_examined: 0,
            next_clock_check: SITES_PER_CHECK,
        }
    }

    /// Whether the puzzle's laws allow a matcher. It is asked as late as may be, since a pattern has to
    /// be proven first.
    pub(super) fn applies(&self, matcher: usize) -> bool {
        self.rules.matchers[matcher].matcher.runs_under(self.state.network.laws)
    }

    /// The work done since the last call: bounds changed and places looked at.
    pub fn take_work(&mut self) -> u64 {
        let visits = self.scratch.flood.visits + self.scratch.shortages.flow.visits;
        let total = self.state.version() + self.sites_examined + visits;
        total - std::mem::replace(&mut self.work_taken, total)
    }

    /// Whether an interrupt is due. Until one is, it reads the clock only after a run of sites.
    pub(super) fn is_interrupted(&mut self) -> bool {
        if self.sites_examined < self.next_clock_check {
            return false;
        }
        let is_due = self.interrupt.is_due();
        if !is_due {
            self.next_clock_check = self.sites_examined + SITES_PER_CHECK;
        }
        is_due
    }

    /// Sends the messages of a step whose premises hold, and records it if recording is on.
    pub fn apply(&mut self, step: &Deduction) -> Result<(), Conflict> {
        let reason = Reason::Finding(self.recorded.len() as u32);
        if self.recording != Recording::Off {
            self.recorded.push(step.clone());
        }
        if step.is_contradiction() {
            Err(Conflict::Found(reason))
        } else {
            self.state.apply_all(&step.messages, reason)
        }
    }

    /// Runs `work` with another kind of recording.
    pub fn with_recording<T>(&mut self, recording: Recording, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.recording, recording);
        let result = work(self);
        self.recording = before;
        result
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint { snapshot: self.state.snapshot(), counted: self.counted, recorded: self.recorded.len() }
    }

    pub fn undo(&mut self, checkpoint: Checkpoint) {
        let length = checkpoint.trail();
        self.state.undo(checkpoint.snapshot);
        self.counted = checkpoint.counted;
        self.recorded.truncate(checkpoint.recorded);
        for queue in self.queues.iter_mut().filter(|queue| queue.read >= Some(length)) {
            queue.rewind(length);
        }
        self.open.rewind(length);
        self.scratch.shortages.flow.rewind(length);
    }
}
