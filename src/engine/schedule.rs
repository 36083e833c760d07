//! Running the rules for a reader: of all findings on the board, the easiest comes first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::desk::Surveys;
use super::{Detail, Engine, Scope};

/// Up to this many undecided Channels, every step is exactly the easiest there is. Beyond it a
/// regional finding far from the last changes may wait for the next survey.
const SURVEY_EACH_STEP: usize = 2000;
const NOTHING: u32 = u32::MAX;

/// What came of asking for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    Stepped,
    Solved,
    /// The last step of the log is a contradiction.
    Refuted,
    Stalled,
}

/// A finding that waits. The order of the fields is the order of preference: among equals, the
/// one nearest the last step, so that the reader's eye need not jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Item {
    rule: u32,
    found_at: Reverse<u32>,
    site: u32,
    desk: u32,
}

/// The findings that wait. An item is stale unless its desk still has its rule for its site.
#[derive(Default)]
pub struct Agenda {
    items: BinaryHeap<Reverse<Item>>,
    /// Per desk: the rule found at each site, and how many sites have one.
    found: Vec<(Vec<u32>, u32)>,
}

impl Agenda {
    fn note(&mut self, item: Item, sites: usize) {
        let (rules, count) = &mut self.found[item.desk as usize];
        rules.resize(sites, NOTHING);
        let before = std::mem::replace(&mut rules[item.site as usize], item.rule);
        *count = *count + u32::from(item.rule != NOTHING) - u32::from(before != NOTHING);
        if item.rule != NOTHING && item.rule != before {
            self.items.push(Reverse(item));
        }
    }

    fn easiest(&mut self) -> Option<Item> {
        loop {
            let Reverse(item) = *self.items.peek()?;
            if self.found[item.desk as usize].0[item.site as usize] == item.rule {
                return Some(item);
            }
            self.items.pop();
        }
    }
}

impl Engine<'_> {
    /// Takes the easiest step that a direct rule offers.
    pub fn step(&mut self, detail: Detail) -> Advance {
        if self.state.is_solution() {
            return Advance::Solved;
        }
        self.agenda.found.resize_with(self.desks.len(), Default::default);
        let small = self.state.open_edges() <= SURVEY_EACH_STEP;
        let mut surveys = if small { Surveys::Always } else { Surveys::Amortised };
        loop {
            self.fill_agenda(surveys);
            let Some(item) = self.agenda.easiest() else {
                if surveys == Surveys::Always {
                    return Advance::Stalled;
                }
                surveys = Surveys::Always;
                continue;
            };
            let (desk, site) = (item.desk as usize, item.site as usize);
            if self.look(desk, site, detail) != item.rule {
                continue;
            }
            let mut deduction = self.deduction(desk, site, item.rule, detail);
            deduction.rivals = self.agenda.found[desk].1;
            let advance = if deduction.messages.is_empty() { Advance::Refuted } else { Advance::Stepped };
            self.record(deduction, detail);
            self.desks[desk].waiting.add(site);
            return advance;
        }
    }

    /// Lets each matcher look, unless something easier than all it could find already waits.
    fn fill_agenda(&mut self, surveys: Surveys) {
        for desk in 0..self.desks.len() {
            if self.agenda.easiest().is_some_and(|item| item.rule < self.desks[desk].play.easiest) {
                return;
            }
            self.desks[desk].catch_up(&mut self.state, &mut self.bench, surveys);
            while let Some(site) = self.desks[desk].waiting.pop() {
                self.look(desk, site, Detail::Conclusion);
            }
        }
    }

    /// Examines a site, and notes and returns the rule found there.
    fn look(&mut self, desk: usize, site: usize, detail: Detail) -> u32 {
        let (at, net) = (&self.desks[desk], self.state.net);
        let found = at.examine(&mut self.state, &mut self.bench, site, detail);
        let rule =
            found.then(|| at.play.rule_for(&self.bench.finding.facts, false)).flatten().unwrap_or(NOTHING);
        let follows_on = at.play.matcher.scope == Scope::Counting;
        let found_at = Reverse(if follows_on { self.log.len() as u32 } else { 0 });
        let item = Item { rule, found_at, site: site as u32, desk: desk as u32 };
        self.agenda.note(item, net.node_count().max(net.edge_count()));
        rule
    }

    /// Looks for a contradiction on the board as it stands, however hard its rule.
    pub fn refute_at_once(&mut self, detail: Detail) -> bool {
        for desk in 0..self.desks.len() {
            self.desks[desk].catch_up(&mut self.state, &mut self.bench, Surveys::Always);
            while let Some(site) = self.desks[desk].waiting.pop() {
                let at = &self.desks[desk];
                if at.examine(&mut self.state, &mut self.bench, site, detail)
                    && self.bench.finding.messages.is_empty()
                    && let Some(rule) = at.play.rule_for(&self.bench.finding.facts, false)
                {
                    let deduction = self.deduction(desk, site, rule, detail);
                    self.record(deduction, detail);
                    return true;
                }
            }
        }
        false
    }
}
