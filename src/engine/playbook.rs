//! The rules in force, as the engine sees them: which findings count, and how each ranks.

use super::{COUNTING, MOST_CLUES, Matcher};

/// A search looks after every choice, so larger regions cost it more than they save.
const MOST_CLUES_IN_SEARCH: usize = 16;

/// A `when` condition on one fact.
#[derive(Clone, Debug)]
pub struct Condition {
    pub fact: usize,
    /// The fact must lie in one of these.
    pub ranges: Vec<(i32, i32)>,
}

/// One rule over a matcher.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its place in the catalogue, which lists rules easiest first.
    pub rule: u32,
    pub level: u8,
    pub in_chains: bool,
    pub conditions: Vec<Condition>,
}

/// A matcher with the rules that name its findings.
pub struct Play {
    pub matcher: &'static Matcher,
    /// The most specific first.
    cases: Vec<Case>,
    pub easiest: u32,
    pub level: u8,
    pub in_chains: bool,
    /// Whether every finding has a rule.
    pub takes_all: bool,
    pub most_clues: usize,
}

impl Play {
    pub fn new(matcher: &'static Matcher, mut cases: Vec<Case>) -> Self {
        cases.sort_by_key(|case| (std::cmp::Reverse(case.conditions.len()), case.rule));
        let clues = matcher.facts.iter().position(|&fact| fact == "clues");
        let most_clues = |case: &Case| {
            let condition = case.conditions.iter().find(|condition| Some(condition.fact) == clues);
            let most = condition.and_then(|condition| condition.ranges.iter().map(|range| range.1).max());
            most.map_or(MOST_CLUES, |most| most.clamp(0, MOST_CLUES as i32) as usize)
        };
        Self {
            matcher,
            easiest: cases.iter().map(|case| case.rule).min().unwrap_or(0),
            level: cases.iter().map(|case| case.level).min().unwrap_or(0),
            in_chains: cases.iter().any(|case| case.in_chains),
            takes_all: cases.iter().any(|case| case.conditions.is_empty() && case.in_chains),
            most_clues: cases.iter().map(most_clues).max().unwrap_or(0),
            cases,
        }
    }

    /// The most specific rule that fits a finding's facts.
    pub fn rule_for(&self, facts: &[i32], in_chain: bool) -> Option<u32> {
        let fits = |c: &Condition| c.ranges.iter().any(|&(low, high)| (low..=high).contains(&facts[c.fact]));
        let mut cases = self.cases.iter().filter(|case| case.in_chains || !in_chain);
        cases.find(|case| case.conditions.iter().all(fits)).map(|case| case.rule)
    }
}

pub struct Playbook {
    /// Easiest first.
    pub plays: Vec<Play>,
    /// The rule that names a what-if, if those are allowed.
    pub what_if: Option<u32>,
    /// Whether the rules allow all that `propagate` does, so that it may stand in for them.
    pub allows_counting: bool,
}

impl Playbook {
    /// `counting` are the counting matchers that this kind of puzzle can ever need.
    pub fn new(mut plays: Vec<Play>, what_if: Option<u32>, counting: &[&Matcher]) -> Self {
        plays.sort_by_key(|play| play.easiest);
        let is_free =
            |matcher: &&Matcher| plays.iter().any(|p| std::ptr::eq(p.matcher, *matcher) && p.takes_all);
        Self { allows_counting: counting.iter().all(is_free), plays, what_if }
    }

    /// Counting and every finding of `guards`, whatever the rule files say: what the search needs.
    pub fn unconditional(guards: &[&'static Matcher]) -> Self {
        let play = |(rule, &matcher)| {
            let case = Case { rule, level: 1, in_chains: true, conditions: Vec::new() };
            Play { most_clues: MOST_CLUES_IN_SEARCH, ..Play::new(matcher, vec![case]) }
        };
        Self::new((0..).zip(COUNTING.iter().chain(guards)).map(play).collect(), None, &COUNTING)
    }
}
