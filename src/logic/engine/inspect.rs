//! Looks for findings without applying them. Nothing here moves a queue.

use std::ops::RangeInclusive;

use super::deduction::Deduction;
use super::finding::{Detail, Finding};
use super::matcher::Context;
use super::reasoner::Engine;
use super::rule_set::RankedRule;
use super::sites::{MatcherSite, Worklist};
use crate::data::trace::Level;
use crate::logic::model::Message;

impl Engine {
    /// The matchers of these levels that apply under the puzzle's laws, easiest first.
    pub fn matchers_of(&self, levels: RangeInclusive<Level>) -> Vec<usize> {
        let runs = |&index: &usize| levels.contains(&self.rules.matchers[index].level) && self.applies(index);
        (0..self.queues.len()).filter(runs).collect()
    }

    /// Adds to `sites` those that the changes from `since` on wake; with no `since`, all that a
    /// survey lists.
    pub fn list_sites(&mut self, matcher: usize, since: Option<usize>, in_chain: bool, sites: &mut Worklist) {
        let ranked = &self.rules.matchers[matcher];
        if !ranked.promises.is_counting {
            self.state.update_groups();
        }
        let mut context = Context {
            state: &self.state,
            scratch: &mut self.scratch,
            limits: ranked.limits(in_chain),
            is_in_chain: in_chain,
        };
        match since {
            Some(since) => ranked.matcher.list_woken(&mut context, &self.state.trail()[since..], sites),
            None => {
                self.sites_examined += self.state.open_count() as u64;
                ranked.matcher.list_all(&mut context, self.open.current(&self.state), sites);
                sites.reverse();
            }
        }
    }

    /// Calls `visit` with each spot that [`Self::list_sites`] would list, until an interrupt is due.
    pub fn for_each_spot(
        &mut self,
        matcher: usize,
        since: Option<usize>,
        in_chain: bool,
        mut visit: impl FnMut(&mut Self, MatcherSite),
    ) {
        let mut sites = std::mem::take(&mut self.spare_worklist);
        self.list_sites(matcher, since, in_chain, &mut sites);
        while let Some(site) = sites.pop() {
            visit(self, MatcherSite { matcher, site });
            if self.is_interrupted() {
                sites.clear();
            }
        }
        self.spare_worklist = sites;
    }

    /// Runs the matcher at a spot, and tells whether it found anything.
    pub fn examine(&mut self, spot: MatcherSite, in_chain: bool, detail: Detail) -> bool {
        let ranked = &self.rules.matchers[spot.matcher];
        if !ranked.promises.is_counting {
            self.state.update_groups();
        }
        self.sites_examined += 1;
        self.found.reset(detail);
        let mut context = Context {
            state: &self.state,
            scratch: &mut self.scratch,
            limits: ranked.limits(in_chain),
            is_in_chain: in_chain,
        };
        ranked.matcher.find_at(&mut context, spot.site, &mut self.found);
        !self.found.as_slice().is_empty()
    }

    /// What the last [`Self::examine`] found, as far as rules name it.
    pub fn named_findings(
        &self,
        spot: MatcherSite,
        in_chain: bool,
    ) -> impl Iterator<Item = (RankedRule, &Finding)> {
        let ranked = &self.rules.matchers[spot.matcher];
        self.found
            .as_slice()
            .iter()
            .filter_map(move |finding| Some((ranked.rule_for(&finding.facts, in_chain)?, finding)))
    }

    /// The steps on offer at a spot.
    pub fn deductions_at(&mut self, spot: MatcherSite, in_chain: bool, detail: Detail) -> Vec<Deduction> {
        if !self.examine(spot, in_chain, detail) {
            return Vec::new();
        }
        let step = |(rule, finding)| Deduction::from_finding(finding, rule, spot, detail);
        self.named_findings(spot, in_chain).map(step).collect()
    }

    /// Every step that one matcher offers, in the order of their sites.
    pub fn deductions_of(&mut self, matcher: usize, detail: Detail) -> Vec<Deduction> {
        let mut steps = Vec::new();
        self.for_each_spot(matcher, None, false, |engine, spot| {
            steps.extend(engine.deductions_at(spot, false, detail))
        });
        steps.sort_by_key(|step| step.found_at);
        steps
    }

    /// `step` as its matcher sees it now, so that its numbers fit the board. It must prove all of
    /// the `wanted` messages, or be a contradiction if there are none.
    pub fn find_again(
        &mut self,
        step: &Deduction,
        wanted: &[Message],
        in_chain: bool,
        detail: Detail,
    ) -> Option<Deduction> {
        let spot = step.found_at?;
        let mut matchers = vec![spot.matcher];
        if self.rules.matchers[spot.matcher].promises.is_counting {
            // On a board with fewer bridges, another counting matcher may give the same conclusion.
            let fits = |&other: &usize| {
                spot.site < self.rules.matchers[other].matcher.site_count(&self.state.network)
            };
            matchers.extend(self.matchers_of(Level::Counting..=Level::Counting).into_iter().filter(fits));
        }
        let is_proof = |new: &Deduction| {
            new.is_contradiction() == wanted.is_empty() && wanted.iter().all(|&message| new.proves(message))
        };
        let easiest = matchers.into_iter().find_map(|matcher| {
            let steps = self.deductions_at(MatcherSite { matcher, ..spot }, in_chain, detail);
            steps.into_iter().filter(is_proof).min_by_key(Deduction::effort)
        })?;
        Some(Deduction { on_offer: step.on_offer, ..easiest })
    }
}
