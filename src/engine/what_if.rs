//! What-if: suppose one bound, follow direct rules to a contradiction, conclude the opposite.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::desk::Surveys;
use super::{Conflict, Deduction, Detail, Engine, Message, Meter, Reach, Reason, Source};

/// Up to this many steps, a derivation's size is counted exactly.
const EXACT_SIZE: usize = 48;
/// Of the suppositions that basic rules refute, harder rules try to shorten this many chains.
const FINALISTS: usize = 4;

/// The highest level of rule that follows up a supposition. Basic rules refute nearly all that
/// can be refuted, at a small part of the cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Basic = 2,
    Full = 4,
}

/// The work that went into finding any what-if, and into finding better ones. Each has the whole
/// budget, so that the wish for short chains never leaves a puzzle unfinished.
#[derive(Default)]
pub struct Spent {
    finding: u64,
    bettering: u64,
}

/// Suppositions that are known to survive, because they follow from one that did.
struct Survivors(Vec<bool>);

fn rests_on_supposition(chain: &[Deduction]) -> bool {
    chain.first().is_some_and(|first| first.source == Source::Suppose)
}

impl Engine<'_> {
    pub fn allows_what_if(&self) -> bool {
        self.book.what_if.is_some()
    }

    /// Every supposition on the board; per Channel the boldest first, as they vouch for the rest.
    fn suppositions(&mut self) -> Vec<Message> {
        let mut all = Vec::new();
        for &edge in self.bench.open_edges(&self.state) {
            let (edge, bounds) = (edge as usize, self.state.bounds(edge as usize));
            all.extend((bounds.min + 1..=bounds.max).rev().map(|min| Message::place(edge, min)));
            all.extend((bounds.min..bounds.max).map(|max| Message::disable(edge, max)));
        }
        all
    }

    fn survivors(&self) -> Survivors {
        Survivors(vec![false; self.state.net.edge_count() * Message::PER_EDGE])
    }

    fn fails(&mut self, supposition: Message, depth: Depth, survivors: &mut Survivors) -> bool {
        if survivors.0[supposition.index()]
            || self.state.holds(supposition)
            || self.state.holds(supposition.opposite())
        {
            return false;
        }
        let start = self.checkpoint();
        let fails = self
            .state
            .apply(supposition, Reason::Assumed)
            .and_then(|()| self.rush(Reach::Chain { level: depth as u8 }))
            .is_err();
        if !fails {
            let implied = self.state.trail()[start.trail..].iter().flat_map(|change| change.news());
            implied.for_each(|message| survivors.0[message.index()] = true);
        }
        self.undo(start);
        fails
    }

    /// From a stall, applies what-ifs in any order, and the direct rules after each, until
    /// nothing more follows. Sets `used` if any supposition failed.
    pub fn rush_what_ifs(
        &mut self,
        depth: Depth,
        meter: &mut Meter,
        used: &mut bool,
    ) -> Result<(), Conflict> {
        let (start, mut settled_at) = (self.work(), self.state.trail().len());
        while self.state.open_edges() > 0 {
            let (before, mut survivors) = (self.state.trail().len(), self.survivors());
            for supposition in self.suppositions() {
                if !meter.allows(self.work() - start) {
                    return self.rush(Reach::Everywhere);
                }
                if self.fails(supposition, depth, &mut survivors) {
                    *used = true;
                    self.state.apply(supposition.opposite(), Reason::Refuted)?;
                    self.rush(Reach::Nearby { level: depth as u8 })?;
                }
            }
            if self.state.trail().len() == before {
                if settled_at < before {
                    self.rush(Reach::Everywhere)?;
                }
                settled_at = self.state.trail().len();
                if settled_at == before {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The suppositions that fail, or the first only; also that once bettering has used up its budget.
    fn failures(&mut self, depth: Depth, all: bool, meter: &mut Meter, spent: &mut Spent) -> Vec<Message> {
        let (mut survivors, mut failed) = (self.survivors(), Vec::new());
        for supposition in self.suppositions() {
            let account = match failed.is_empty() {
                true if meter.allows(spent.finding) => &mut spent.finding,
                false if all && spent.bettering < meter.budget() => &mut spent.bettering,
                _ => break,
            };
            let start = self.work();
            failed.extend(self.fails(supposition, depth, &mut survivors).then_some(supposition));
            *account += self.work() - start;
        }
        failed
    }

    /// From a stall, logs a what-if if any supposition fails at this `depth`: of `all` that do the
    /// one with the shortest chain, or else the first.
    pub fn step_what_if(
        &mut self,
        depth: Depth,
        all: bool,
        detail: Detail,
        meter: &mut Meter,
        spent: &mut Spent,
    ) -> bool {
        let Some(rule) = self.book.what_if else { return false };
        let failed = self.failures(depth, all, meter, spent);
        // The mildest supposition on a Channel proves the most, so it wins a tie.
        let (start, mut finalists) = (self.work(), Vec::from_iter(failed.iter().rev().copied()));
        if depth == Depth::Basic && finalists.len() > FINALISTS {
            finalists = self.shortest(&finalists, depth, FINALISTS);
        }
        let best = self.shortest(&finalists, Depth::Full, 1).pop();
        spent.bettering += self.work() - start;
        let Some(supposition) = best else { return false };
        let Some(chain) = self.chain(supposition, Depth::Full, usize::MAX, detail.max(Detail::Reasons))
        else {
            return false;
        };
        let mut deduction = Deduction::new(Source::Rule(rule), vec![supposition.opposite()]);
        (deduction.chain, deduction.rivals) =
            (self.retold(chain, detail.max(Detail::Reasons)), failed.len() as u32);
        self.record(deduction, detail);
        true
    }

    /// The `count` suppositions with the shortest chains, and among equals the easiest rules.
    fn shortest(&mut self, suppositions: &[Message], depth: Depth, count: usize) -> Vec<Message> {
        let mut best: Vec<((usize, u32), Message)> = Vec::new();
        for &supposition in suppositions {
            let to_beat = best.get(count - 1).map_or(usize::MAX, |&((length, _), _)| length + 1);
            let Some(chain) = self.chain(supposition, depth, to_beat, Detail::Reasons) else { continue };
            let rank = |link: &Deduction| if let Source::Rule(rank) = link.source { rank } else { 0 };
            let effort = (chain.len(), chain.iter().map(rank).sum());
            best.insert(best.partition_point(|&(less, _)| less <= effort), (effort, supposition));
            best.truncate(count);
        }
        best.into_iter().map(|(_, supposition)| supposition).collect()
    }

    /// The steps from `supposition` to a contradiction, if they are fewer than `to_beat`.
    fn chain(
        &mut self,
        supposition: Message,
        depth: Depth,
        to_beat: usize,
        detail: Detail,
    ) -> Option<Vec<Deduction>> {
        let (start, first) = (self.checkpoint(), self.log.len());
        self.record(Deduction::new(Source::Suppose, vec![supposition]), detail);
        let refuted = self.pursue(first, start.trail, depth, to_beat, detail);
        self.undo(start);
        let chain = if refuted { self.cut_down(first) } else { Vec::new() };
        self.log.truncate(first);
        (rests_on_supposition(&chain) && chain.len() < to_beat).then_some(chain)
    }

    fn retold(&mut self, chain: Vec<Deduction>, detail: Detail) -> Vec<Deduction> {
        let (start, first) = (self.checkpoint(), self.log.len());
        let retold = if self.retell(&chain, true, detail) { self.cut_down(first) } else { Vec::new() };
        self.undo(start);
        self.log.truncate(first);
        if rests_on_supposition(&retold) { retold } else { chain }
    }

    /// Follows the supposition at `first` in the log, always by the finding with the smallest
    /// derivation, as Dijkstra's algorithm would. Tells whether it met a contradiction.
    fn pursue(
        &mut self,
        first: usize,
        trail_start: usize,
        depth: Depth,
        to_beat: usize,
        detail: Detail,
    ) -> bool {
        let (mut queue, mut sizes, mut reread_at) = (BinaryHeap::new(), vec![1], first + 1);
        loop {
            for desk in 0..self.desks.len() {
                if self.desks[desk].play.in_chains && self.desks[desk].play.level <= depth as u8 {
                    self.desks[desk].catch_up(&mut self.state, &mut self.bench, Surveys::Never);
                    while let Some(site) = self.desks[desk].waiting.pop() {
                        let key = self.weigh(desk, site, first, &sizes, Detail::Reasons);
                        queue.extend(key.map(|key| Reverse((key, desk, site))));
                    }
                }
            }
            let Some(Reverse((key, desk, site))) = queue.pop() else {
                // A rush looks at each site later than this does, and may see more there.
                if std::mem::replace(&mut reread_at, self.log.len()) == self.log.len() {
                    return false;
                }
                self.desks.iter_mut().for_each(|desk| desk.rewind(trail_start));
                continue;
            };
            let (size, concludes, rule) = match self.weigh(desk, site, first, &sizes, detail) {
                Some(now) if now <= key => now,
                later => {
                    queue.extend(later.map(|key| Reverse((key, desk, site))));
                    continue;
                }
            };
            if size + usize::from(concludes) >= to_beat {
                return false;
            }
            let deduction = self.deduction(desk, site, rule, detail);
            self.record(deduction, detail);
            if !concludes {
                return true;
            }
            sizes.push(size);
            self.desks[desk].waiting.add(site);
        }
    }

    /// For the finding at a site: the size of its derivation, whether it concludes a bound, its rule.
    fn weigh(
        &mut self,
        desk: usize,
        site: usize,
        first: usize,
        sizes: &[usize],
        detail: Detail,
    ) -> Option<(usize, bool, u32)> {
        let at = &self.desks[desk];
        if !at.examine(&mut self.state, &mut self.bench, site, detail) {
            return None;
        }
        let rule = at.play.rule_for(&self.bench.finding.facts, true)?;
        let mut seen = self.uses();
        seen.retain(|&step| step >= first);
        let longest = seen.iter().map(|step| sizes[step - first]).max().unwrap_or(0);
        let mut next = 0;
        while let Some(&step) = seen.get(next).filter(|_| seen.len().max(longest) < EXACT_SIZE) {
            for &cause in self.log[step].uses.iter().filter(|&&cause| cause >= first) {
                if !seen.contains(&cause) {
                    seen.push(cause);
                }
            }
            next += 1;
        }
        Some((seen.len().max(longest) + 1, !self.bench.finding.messages.is_empty(), rule))
    }
}
