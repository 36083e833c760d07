//! Search, for when logic stalls. Algorithm X goes first; if it keeps meeting dead ends, a search
//! that learns from them takes over. Both run on an engine and know no puzzle.

mod beliefs;
mod dancing_links;
mod encoding;
mod learning;
mod nogoods;
mod order;

use dancing_links::Stop;
use encoding::{Propagation, encode};
use learning::Learner;

use crate::SearchKind;
use crate::engine::{Engine, Meter, Reach};

/// The dead ends in a row that Algorithm X may meet when a solution or two are wanted, and when
/// it is listing many, which it does faster than the learning search.
const PATIENCE: u64 = 2;
const PATIENCE_WHEN_LISTING: u64 = 2000;

pub struct Findings {
    /// The bridges per Channel of each solution, all different.
    pub solutions: Vec<Vec<u8>>,
    /// Whether there are no others.
    pub exhausted: bool,
    pub guesses: u64,
    pub kind: SearchKind,
}

impl Findings {
    /// False if the budget was spent before the first choice.
    pub fn has_begun(&self) -> bool {
        self.guesses > 0 || self.exhausted || !self.solutions.is_empty()
    }
}

/// Looks for `wanted` solutions from the engine's position, whose rules must catch every broken law.
pub fn search(engine: &mut Engine, wanted: usize, may_learn: bool, meter: &mut Meter) -> Findings {
    let mut found =
        Findings { solutions: Vec::new(), exhausted: false, guesses: 0, kind: SearchKind::AlgorithmX };
    if engine.rush(Reach::Everywhere).is_err() {
        return Findings { exhausted: true, ..found };
    }
    let root = engine.checkpoint();
    let (mut cover, options) = encode(&engine.state);
    let patience = match (may_learn, wanted) {
        (false, _) => u64::MAX,
        (true, 0..=2) => PATIENCE,
        (true, _) => PATIENCE_WHEN_LISTING,
    };
    if patience == PATIENCE {
        // So short a run gathers no weights that would pay for a wide look.
        cover.window = 16;
    }
    let mut referee = Propagation { engine, meter, options, patience, checkpoints: Vec::new(), work: 0 };
    let mut stop = Stop::Cover;
    while stop == Stop::Cover && found.solutions.len() < wanted {
        stop = cover.resume(&mut referee);
        if stop == Stop::Cover && referee.engine.state.is_solution() {
            found.solutions.push(referee.engine.state.placed());
            // Keeping a solution costs memory, which the budget must bound too.
            referee.engine.charge(referee.engine.state.net.edge_count() as u64 * 8);
        }
    }
    (found.guesses, found.exhausted) = (cover.choices, stop == Stop::Exhausted);
    let work = referee.work;
    engine.charge(work);
    if stop == Stop::Interrupted && meter.allows(engine.work()) {
        found.kind = SearchKind::Learning;
        Learner::new(engine, root).run(&mut found, wanted, meter);
    }
    found
}
