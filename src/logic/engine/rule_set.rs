//! The rules in force, as the engine sees them: which findings count, and how each ranks.

use std::cmp::Reverse;
use std::sync::Arc;

use super::facts::FactList;
use super::matcher::{AnyMatcher, Limits, Promises};
use crate::data::trace::Level;

/// The most clues that a step may rest on.
const MOST_CLUES: usize = 20;
/// A search looks after every choice, so larger regions cost it more than they save.
const MOST_CLUES_IN_SEARCH: usize = 16;

/// What the engine knows of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankedRule {
    /// Its place in the catalogue, which lists rules easiest first.
    pub rank: u32,
    pub level: Level,
    pub cost: u32,
    /// Whether its steps get no number of their own.
    pub is_minor: bool,
}

/// A `when` condition: the fact at this index must lie in one of the ranges.
#[derive(Clone, Debug)]
pub struct Condition {
    pub fact: usize,
    pub ranges: Vec<(i32, i32)>,
}

/// A rule, with the findings of its matcher that it names.
#[derive(Clone, Debug)]
pub struct Naming {
    pub rule: RankedRule,
    pub in_chains: bool,
    pub conditions: Vec<Condition>,
}

/// A matcher at one level. One whose rules lie on two levels is listed twice.
pub struct RankedMatcher {
    pub matcher: Arc<dyn AnyMatcher>,
    pub promises: Promises,
    pub level: Level,
    pub least_cost: u32,
    pub in_chains: bool,
    /// Those of every level, the most specific first.
    namings: Vec<Naming>,
    limits: Limits,
    limits_in_chains: Limits,
}

pub struct RuleSet {
    /// Easiest first.
    pub matchers: Vec<RankedMatcher>,
    /// The rule that names a what-if, if those are allowed.
    pub what_if: Option<RankedRule>,
    /// The level from which the rules allow all that the fast counting loop does, if any.
    pub counting_level: Option<Level>,
}

impl Naming {
    fn fits(&self, facts: &FactList) -> bool {
        let is_met = |condition: &Condition| {
            condition.ranges.iter().any(|&(low, high)| (low..=high).contains(&facts[condition.fact]))
        };
        self.conditions.iter().all(is_met)
    }

    /// The most that it allows a fact to be.
    fn most(&self, fact: Option<usize>) -> usize {
        let condition = self.conditions.iter().find(|condition| Some(condition.fact) == fact);
        let most = condition.and_then(|condition| condition.ranges.iter().map(|&(_, high)| high).max());
        most.unwrap_or(i32::MAX).max(0) as usize
    }
}

impl RankedMatcher {
    fn new(matcher: Arc<dyn AnyMatcher>, level: Level, namings: Vec<Naming>) -> Self {
        let own = || namings.iter().filter(|naming| naming.rule.level == level);
        let most = |name: &str, in_chain: bool| {
            let fact = matcher.fact_names().iter().position(|&fact| fact == name);
            let allowed = own().filter(|naming| naming.in_chains || !in_chain);
            allowed.map(|naming| naming.most(fact)).max().unwrap_or(0)
        };
        let limits = |in_chain| Limits {
            clues: most("clues", in_chain).min(MOST_CLUES),
            size: most("size", in_chain),
        };
        Self {
            promises: matcher.promises(),
            level,
            least_cost: own().map(|naming| naming.rule.cost).min().unwrap_or(0),
            in_chains: own().any(|naming| naming.in_chains),
            limits: limits(false),
            limits_in_chains: limits(true),
            matcher,
            namings,
        }
    }

    /// The most specific rule that fits a finding's facts, if that is of this level.
    pub fn rule_for(&self, facts: &FactList, in_chain: bool) -> Option<RankedRule> {
        let mut allowed = self.namings.iter().filter(|naming| naming.in_chains || !in_chain);
        let rule = allowed.find(|naming| naming.fits(facts))?.rule;
        (rule.level == self.level).then_some(rule)
    }

    /// Whether it has a rule that is no technique. Such a rule costs nothing, and beyond level 1, where
    /// there is no bookkeeping, it names a contradiction.
    pub fn finds_contradictions(&self) -> bool {
        self.least_cost == 0
    }

    pub fn limits(&self, in_chain: bool) -> Limits {
        if in_chain { self.limits_in_chains } else { self.limits }
    }
}

impl RuleSet {
    /// `matchers` are all that this kind of puzzle has, each with its rules, which may be none.
    pub fn new(matchers: Vec<(Arc<dyn AnyMatcher>, Vec<Naming>)>, what_if: Option<RankedRule>) -> Self {
        let mut ranked = Vec::new();
        let mut counting_level = Some(Level::Counting);
        for (matcher, mut namings) in matchers {
            namings.sort_by_key(|naming| (Reverse(naming.conditions.len()), naming.rule));
            let mut levels: Vec<Level> = namings.iter().map(|naming| naming.rule.level).collect();
            levels.sort_unstable();
            levels.dedup();
            if matcher.promises().is_counting {
                let names_all = namings.iter().any(|naming| naming.conditions.is_empty() && naming.in_chains);
                counting_level =
                    counting_level.filter(|_| names_all).zip(levels.last()).map(|(a, &b)| a.max(b));
            }
            ranked.extend(
                levels.iter().map(|&level| RankedMatcher::new(matcher.clone(), level, namings.clone())),
            );
        }
        // Costs at level 1 order the telling only. They must not sway which hard steps are taken.
        ranked.sort_by_key(|ranked| {
            (ranked.level, if ranked.level == Level::Counting { 0 } else { ranked.least_cost })
        });
        Self { matchers: ranked, what_if, counting_level }
    }

    /// Counting and every finding of `guards`, whatever the rule files say: what the search needs.
    pub fn for_search(guards: Vec<Arc<dyn AnyMatcher>>) -> Self {
        let rule = RankedRule { rank: 0, level: Level::Counting, cost: 0, is_minor: false };
        let ranked = |guard| {
            let mut ranked = RankedMatcher::new(
                guard,
                Level::Counting,
                vec![Naming { rule, in_chains: true, conditions: Vec::new() }],
            );
            ranked.limits.clues = MOST_CLUES_IN_SEARCH;
            ranked
        };
        Self {
            matchers: guards.into_iter().map(ranked).collect(),
            what_if: None,
            counting_level: Some(Level::Counting),
        }
    }
}
