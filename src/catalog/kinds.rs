//! What each kind of puzzle offers to rule files and to the search.

use std::sync::{Arc, LazyLock};

use crate::kinds::board::Kind;
use crate::kinds::hashi;
use crate::kinds::stairs;
use crate::logic::engine::{AnyMatcher, RuleSet};

pub fn matchers(kind: Kind) -> &'static [Arc<dyn AnyMatcher>] {
    static ALL: LazyLock<[Vec<Arc<dyn AnyMatcher>>; 2]> =
        LazyLock::new(|| [hashi::matchers::all(), stairs::matchers::all()]);
    &ALL[kind as usize]
}

/// The rules that the search runs, whatever the rule files say.
pub fn search_rules(kind: Kind) -> Arc<RuleSet> {
    static ALL: LazyLock<[Arc<RuleSet>; 2]> = LazyLock::new(|| {
        [hashi::matchers::search_guards(), stairs::matchers::search_guards()]
            .map(|guards| Arc::new(RuleSet::for_search(guards)))
    });
    ALL[kind as usize].clone()
}
