//! A search that gives one solution at a time, and can be taken up again.

use super::dancing_links::{ExactCover, Stop};
use super::encoding::{Options, encode};
use super::learning::Learner;
use super::referee::EngineReferee;
use crate::data::trace::{Level, SearchKind};
use crate::logic::engine::{Budget, Checkpoint, Engine, RulesToRun};
use crate::logic::model::IndexSet;

/// Algorithm X thrashes once it has met this many dead ends in a row, divided by the number of
/// undecided Channels: on a small board it soon gets out by itself, and on a large one it does not.
const PATIENCE_TIMES_CHANNELS: u64 = 6000;
const LEAST_PATIENCE: u64 = 2;
/// It lists solutions faster than the learning search does, and needs no memory for them.
const PATIENCE_WHEN_LISTING: u64 = 20_000;
/// The learning search must be told every solution so far, so past this many it never takes over.
const MOST_SOLUTIONS_HANDED_OVER: usize = 1000;
/// What a solution costs per Channel, so that the budget bounds a list too.
const WORK_PER_LISTED_CHANNEL: u64 = 8;

/// When Algorithm X hands over to the learning search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handover {
    Never,
    /// A solution or two are wanted.
    Soon,
    /// Many are.
    Late,
}

pub struct Searcher {
    stage: Stage,
    /// The choices made, those taken back included.
    pub guesses: u64,
    pub kind: SearchKind,
}

enum Stage {
    Covering(Box<Covering>),
    Learning(Box<Learner>),
    Exhausted,
}

struct Covering {
    engine: Engine,
    root: Checkpoint,
    cover: ExactCover,
    options: Options,
    checkpoints: Vec<Checkpoint>,
    listed: IndexSet,
    patience: u64,
    found: Vec<Vec<u8>>,
}

impl Searcher {
    /// Starts from the engine's position. Its rules must catch every broken law.
    pub fn new(mut engine: Engine, handover: Handover) -> Self {
        let mut searcher = Self { stage: Stage::Exhausted, guesses: 0, kind: SearchKind::AlgorithmX };
        if engine.settle(RulesToRun::nearby(Level::Counting)).is_ok() {
            let root = engine.checkpoint();
            let (mut cover, options) = encode(&engine.state);
            let patience = match handover {
                Handover::Never => u64::MAX,
                Handover::Soon => {
                    LEAST_PATIENCE.max(PATIENCE_TIMES_CHANNELS / (engine.state.open_count() as u64 + 1))
                }
                Handover::Late => PATIENCE_WHEN_LISTING,
            };
            if handover == Handover::Soon {
                // So short a run gathers no weights that would pay for a wide look.
                cover.window = 16;
            }
            let covering = Covering {
                engine,
                root,
                cover,
                options,
                checkpoints: Vec::new(),
                listed: IndexSet::default(),
                patience,
                found: Vec::new(),
            };
            searcher.stage = Stage::Covering(Box::new(covering));
        }
        searcher
    }

    /// Whether every solution has been given.
    pub fn is_exhausted(&self) -> bool {
        matches!(self.stage, Stage::Exhausted)
    }

    /// The bridges per Channel of a new solution; `None` if none is left or the budget is spent.
    pub fn next_solution(&mut self, budget: &mut Budget) -> Option<Vec<u8>> {
        loop {
            let (stop, engine) = match &mut self.stage {
                Stage::Exhausted => return None,
                Stage::Covering(covering) => {
                    let stop = covering.resume(budget);
                    self.guesses += std::mem::take(&mut covering.cover.choices);
                    (stop, &covering.engine)
                }
                Stage::Learning(learner) => {
                    let stop = learner.resume(budget);
                    self.guesses += std::mem::take(&mut learner.guesses);
                    (stop, &learner.engine)
                }
            };
            match stop {
                Stop::Cover => return Some(engine.state.placed()),
                Stop::Exhausted => self.stage = Stage::Exhausted,
                Stop::Interrupted if budget.is_spent() => return None,
                Stop::Interrupted => self.hand_over(),
            }
        }
    }

    fn hand_over(&mut self) {
        if let Stage::Covering(covering) = std::mem::replace(&mut self.stage, Stage::Exhausted) {
            self.kind = SearchKind::Learning;
            self.stage =
                Stage::Learning(Box::new(Learner::new(covering.engine, covering.root, covering.found)));
        }
    }
}

impl Covering {
    fn resume(&mut self, budget: &mut Budget) -> Stop {
        loop {
            let Self { engine, options, checkpoints, listed, .. } = self;
            let stop = self.cover.resume(&mut EngineReferee {
                engine,
                options,
                checkpoints,
                listed,
                budget,
                patience: self.patience,
            });
            if stop != Stop::Cover {
                return stop;
            }
            if self.engine.state.is_solution() {
                budget.spend(self.engine.state.network.channel_count() as u64 * WORK_PER_LISTED_CHANNEL);
                self.remember_solution();
                return stop;
            }
        }
    }

    fn remember_solution(&mut self) {
        if self.found.len() == MOST_SOLUTIONS_HANDED_OVER {
            self.patience = u64::MAX;
            self.found = Vec::new();
        }
        if self.patience < u64::MAX {
            self.found.push(self.engine.state.placed());
        }
    }
}
