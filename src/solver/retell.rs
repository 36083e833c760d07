//! Words a stored trace afresh, from the arguments of its steps.

use std::collections::BTreeSet;

use super::run::board_of;
use super::settings::Solver;
use crate::data::trace::{Bound, Link, StepKind, Trace};
use crate::kinds::hashi::Orientation;
use crate::logic::model::{Reason, State};

impl Solver {
    /// `trace` with each step worded afresh from its argument, by this solver's rules and in their language.
    /// A step with no argument, or whose rule is not loaded, keeps its stored words. Nothing is solved or
    /// checked: [`verify`](crate::verify) tells whether the arguments are true.
    #[must_use]
    pub fn retell(&self, trace: &Trace) -> Trace {
        let board = board_of(&trace.puzzle, |_| Orientation::AS_GIVEN);
        let mut state = State::new(board.network().clone());
        let entries = entries_without_a_step(trace, state.network.laws.max_bridges);
        let _ = state.apply_all(&board.messages(&entries), Reason::Assumed);
        let mut retold = trace.clone();
        for step in &mut retold.steps {
            self.catalog.word(step, &*board, &mut state);
            let _ = state.apply_all(&board.messages(&step.concludes), Reason::Assumed);
        }
        retold
    }
}

/// The player's bridges and marks that no `given` step brings in, which hold from the start.
fn entries_without_a_step(trace: &Trace, widest: u8) -> Vec<Bound> {
    let givens =
        trace.steps.iter().filter(|step| step.kind() == StepKind::Given).flat_map(|step| &step.concludes);
    let given: BTreeSet<(Link, bool)> = givens.map(|bound| (bound.link, bound.min > 0)).collect();
    let bridges = trace.played.iter().map(|row| Bound {
        link: Link::Channel(row.channel),
        min: row.count,
        max: widest,
    });
    let marks =
        trace.marks.iter().map(|mark| Bound { link: Link::Channel(mark.channel), min: 0, max: mark.most });
    bridges.chain(marks).filter(|bound| !given.contains(&(bound.link, bound.min > 0))).collect()
}
