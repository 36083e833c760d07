//! The Hashi matchers. To add one, write a file like `wall.rs` and list it in [`all`].

mod cut_off;
mod dead_end;
mod loops;
mod options;
mod options_grounds;
mod parity;
mod region;
mod seal;
mod sealing_shortage;
mod shortage;
mod shortage_sum;
mod threats;
mod wall;
mod way_out;
mod ways;

pub(super) use loops::path_between;
pub(super) use region::is_long;

use std::sync::Arc;

use crate::kinds::counting::{Cap, Count, Crossing, Finished, Overdrawn};
use crate::logic::engine::AnyMatcher;
use options::{Flaws, Options};

/// Of two with the same level and cost, the one listed first runs first.
pub fn all() -> Vec<Arc<dyn AnyMatcher>> {
    vec![
        Arc::new(Overdrawn),
        Arc::new(Crossing),
        Arc::new(Finished),
        Arc::new(Cap),
        Arc::new(Count),
        Arc::new(seal::Seal),
        Arc::new(cut_off::CutOff),
        Arc::new(way_out::WayOut),
        Arc::new(wall::Wall),
        Arc::new(dead_end::DeadEnd),
        Arc::new(loops::ClosedLoop),
        Arc::new(loops::NoLoop),
        Arc::new(Options::<true>(Flaws::Sealing)),
        Arc::new(Options::<true>(Flaws::Starving)),
        Arc::new(Options::<true>(Flaws::Walling)),
        Arc::new(Options::<false>(Flaws::Clashing)),
        Arc::new(parity::OddTotal),
        Arc::new(parity::OddRegion),
        Arc::new(shortage::Starved),
        Arc::new(shortage::StarvedBoard),
        Arc::new(parity::Parity),
        Arc::new(shortage::Shortage),
        Arc::new(shortage::CrossingShortage),
        Arc::new(sealing_shortage::SealingShortage),
    ]
}

/// What the search runs after each choice. The first two catch every loop and every split; the
/// others see a dead end coming.
pub fn search_guards() -> Vec<Arc<dyn AnyMatcher>> {
    vec![
        Arc::new(loops::ClosedLoop),
        Arc::new(cut_off::SealedOff),
        Arc::new(seal::Seal),
        Arc::new(parity::OddPart),
    ]
}
