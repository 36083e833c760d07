//! What-if: suppose one bound, follow direct rules to a contradiction, conclude the opposite.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::desk::Surveys;
use super::{Conflict, Deduction, Detail, Engine, Message, Meter, Reach, Reason, Source, ancestors};

/// Cheap rules refute most suppositions, so a rush tries them all that way first.
const DEPTHS: [u8; 2] = [2, 4];
/// Up to this many steps, a derivation's size is counted exactly.
const EXACT_SIZE: usize = 48;

/// Suppositions that are known to survive, because they follow from one that did.
struct Survivors(Vec<bool>);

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

    fn fails(&mut self, supposition: Message, level: u8, survivors: &mut Survivors) -> bool {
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
            .and_then(|()| self.rush(Reach::Chain { level }))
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
    pub fn rush_what_ifs(&mut self, meter: &mut Meter, used: &mut bool) -> Result<(), Conflict> {
        let (start, mut depth) = (self.work(), 0);
        while let Some(&level) = DEPTHS.get(depth).filter(|_| self.state.open_edges() > 0) {
            let (before, mut survivors) = (self.state.trail().len(), self.survivors());
            for supposition in self.suppositions() {
                if !meter.allows(self.work() - start) {
                    return self.rush(Reach::Everywhere);
                }
                if self.fails(supposition, level, &mut survivors) {
                    *used = true;
                    self.state.apply(supposition.opposite(), Reason::Refuted)?;
                    self.rush(Reach::Nearby)?;
                }
            }
            if self.state.trail().len() == before {
                depth += 1;
                self.rush(Reach::Everywhere)?;
            }
        }
        Ok(())
    }

    /// From a stall, logs the what-if with the shortest chain, if any supposition fails. Once
    /// half of the budget is spent it settles for the first that does.
    pub fn step_what_if(&mut self, detail: Detail, meter: &mut Meter, spent: &mut u64) -> bool {
        let Some(rule) = self.book.what_if else { return false };
        let (start, mut survivors) = (self.work(), self.survivors());
        let mut best: Option<(Message, usize)> = None;
        let mut failures = 0;
        // The mildest supposition on a Channel proves the most, so it wins a tie.
        let mut failed: Vec<Message> = Vec::new();
        for supposition in self.suppositions() {
            let work = *spent + self.work() - start;
            if !meter.allows(work) || (work > meter.budget() / 2 && !failed.is_empty()) {
                break;
            }
            if self.fails(supposition, DEPTHS[1], &mut survivors) {
                failed.push(supposition);
            }
        }
        for &supposition in failed.iter().rev() {
            let to_beat = best.map_or(usize::MAX, |(_, length)| length);
            if let Some(chain) = self.chain(supposition, to_beat, Detail::Reasons) {
                best = Some((supposition, chain.len()));
            }
            failures += 1;
        }
        *spent += self.work() - start;
        let Some((supposition, _)) = best else { return false };
        let Some(chain) = self.chain(supposition, usize::MAX, detail.max(Detail::Reasons)) else {
            return false;
        };
        let mut deduction = Deduction::new(Source::Rule(rule), vec![supposition.opposite()]);
        (deduction.chain, deduction.rivals) = (chain, failures);
        self.record(deduction, detail);
        true
    }

    /// The steps from `supposition` to a contradiction, if they are fewer than `to_beat`.
    fn chain(&mut self, supposition: Message, to_beat: usize, detail: Detail) -> Option<Vec<Deduction>> {
        let (start, first) = (self.checkpoint(), self.log.len());
        self.record(Deduction::new(Source::Suppose, vec![supposition]), detail);
        let refuted = self.pursue(first, start.trail, to_beat, detail);
        self.undo(start);
        let needed = if refuted { ancestors(&self.log, first, self.log.len() - 1) } else { Vec::new() };
        let run = self.log.split_off(first).into_iter().zip(first..);
        let mut chain: Vec<Deduction> =
            run.filter(|(_, index)| needed.binary_search(index).is_ok()).map(|(link, _)| link).collect();
        for cited in chain.iter_mut().flat_map(|link| &mut link.uses) {
            if let Ok(place) = needed.binary_search(cited) {
                *cited = first + place;
            }
        }
        (needed.first() == Some(&first) && chain.len() < to_beat).then_some(chain)
    }

    /// Follows the supposition at `first` in the log, always by the finding with the smallest
    /// derivation, as Dijkstra's algorithm would. Tells whether it met a contradiction.
    fn pursue(&mut self, first: usize, trail_start: usize, to_beat: usize, detail: Detail) -> bool {
        let (mut queue, mut sizes, mut reread_at) = (BinaryHeap::new(), vec![1], first + 1);
        loop {
            for desk in 0..self.desks.len() {
                if self.desks[desk].play.in_chains {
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
            let deduction = self.deduction(desk, rule, detail);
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
