//! A route is one loop through every position: no loop closes early, and every part of the
//! staircase is entered and left.

mod early_loop;
mod one_door;
mod part;
mod trapped;

use std::sync::Arc;

use crate::kinds::counting::{Count, Finished, Overdrawn};
use crate::logic::engine::AnyMatcher;

/// No Channels cross here and each holds one bridge, so three counting matchers are enough.
pub fn all() -> Vec<Arc<dyn AnyMatcher>> {
    vec![
        Arc::new(Overdrawn),
        Arc::new(Finished),
        Arc::new(Count),
        Arc::new(trapped::Trapped),
        Arc::new(early_loop::EarlyLoop),
        Arc::new(one_door::OneDoor),
    ]
}

/// What the search runs after each choice. Between them they make sure of a single loop.
pub fn search_guards() -> Vec<Arc<dyn AnyMatcher>> {
    vec![Arc::new(trapped::Trapped), Arc::new(early_loop::EarlyLoop)]
}
