//! Proves a pattern by going through its cases.
//!
//! A *case* gives each link its further bridges. It is struck out only for what the pattern states,
//! and the rest of the board is taken to be as obliging as it could be. So every solution of every
//! board that the pattern matches is among the cases that remain.

use petgraph::unionfind::UnionFind;

use super::pattern::{Bound, Claim, Pattern, Span};
use crate::data::puzzle::Variant;

/// The most cases, whole or in part, that a proof may go through.
pub const MOST_CASES: usize = 1_000_000;

pub enum Proof {
    Holds,
    /// No case remains, so it is on no board that has a solution.
    Impossible,
    /// This case remains, and breaks the claim with this index.
    Fails {
        case: Case,
        claim: usize,
    },
    TooLarge,
}

#[derive(Clone)]
pub struct Case {
    /// Per link, its further bridges.
    pub further: Vec<u8>,
    /// Per island, the sum of those.
    pub received: Vec<i32>,
}

struct Prover<'a> {
    pattern: &'a Pattern,
    laws: Variant,
    case: Case,
    tried: usize,
    has_case: bool,
}

pub fn prove(pattern: &Pattern, laws: Variant) -> Proof {
    let case = Case { further: vec![0; pattern.links.len()], received: vec![0; pattern.islands.len()] };
    let mut prover = Prover { pattern, laws, case, tried: 0, has_case: false };
    match prover.fill_from(0) {
        Some(failure) => failure,
        None if prover.has_case => Proof::Holds,
        None => Proof::Impossible,
    }
}

impl Case {
    /// The further bridges that an island may have on channels that are not the pattern's.
    /// The islands in `finished` have none.
    pub fn elsewhere(&self, pattern: &Pattern, laws: Variant, index: usize, finished: &[usize]) -> Span {
        let island = &pattern.islands[index];
        let channels = if finished.contains(&index) { 0 } else { island.most_open() - island.degree };
        let room = channels * i32::from(laws.max_bridges);
        let received = self.received[index];
        let Some(need) = &island.need else { return 0..=room };
        (need.start() - received).max(0)..=(need.end() - received).min(room)
    }
}

impl Claim {
    /// The islands that are finished by its link alone wherever it is broken.
    pub fn finished(&self) -> &[usize] {
        if let Bound::NotFinishing(ends) = &self.bound { ends } else { &[] }
    }
}

impl Prover<'_> {
    /// Tries every count on the links from `link` on, up to the first failure.
    fn fill_from(&mut self, link: usize) -> Option<Proof> {
        self.tried += 1;
        if self.tried > MOST_CASES {
            return Some(Proof::TooLarge);
        }
        let Some(ends) = self.pattern.links.get(link).map(|link| link.ends) else { return self.judge() };
        for count in 0..=self.most_on(link) {
            self.case.further[link] = count as u8;
            ends.iter().for_each(|&end| self.case.received[end] += count);
            if let Some(failure) = self.fill_from(link + 1) {
                return Some(failure);
            }
            ends.iter().for_each(|&end| self.case.received[end] -= count);
        }
        self.case.further[link] = 0;
        None
    }

    /// The most that a link can take, given those before it.
    fn most_on(&self, index: usize) -> i32 {
        if self.pattern.crossed(index).any(|crossed| self.case.further[crossed] > 0) {
            return 0;
        }
        let link = &self.pattern.links[index];
        let left =
            |&end: &usize| Some(self.pattern.islands[end].need.as_ref()?.end() - self.case.received[end]);
        let limits = link.ends.iter().filter_map(left).chain(link.room.as_ref().map(|room| *room.end()));
        limits.fold(self.laws.max_bridges.into(), i32::min)
    }

    fn judge(&mut self) -> Option<Proof> {
        self.has_case = self.has_case || self.remains(&[]);
        let is_refuted = |claim: &Claim| self.breaks(claim) && self.remains(claim.finished());
        let claim = self.pattern.claims.iter().position(is_refuted)?;
        Some(Proof::Fails { case: self.case.clone(), claim })
    }

    fn breaks(&self, claim: &Claim) -> bool {
        let further = self.case.further[claim.link];
        match &claim.bound {
            Bound::AtLeast(least) => further < *least,
            Bound::AtMost(most) => further > *most,
            Bound::NotFinishing(ends) => {
                ends.iter().all(|&end| self.case.received[end] == i32::from(further))
            }
        }
    }

    /// Whether the case keeps every law, as far as the pattern can tell.
    fn remains(&self, finished: &[usize]) -> bool {
        let elsewhere = |island| self.case.elsewhere(self.pattern, self.laws, island, finished);
        (0..self.pattern.islands.len()).all(|island| !elsewhere(island).is_empty())
            && (self.laws.loops || !self.has_loop())
            && !(self.laws.connected && self.cuts_off_regions(|island| *elsewhere(island).end() > 0))
    }

    /// The ends of the links that gain a bridge.
    fn bridged(&self) -> impl Iterator<Item = [usize; 2]> {
        let links = self.pattern.links.iter().zip(&self.case.further);
        links.filter(|&(_, &further)| further > 0).map(|(link, _)| link.ends)
    }

    fn has_loop(&self) -> bool {
        let mut groups = UnionFind::new(self.pattern.islands.len());
        self.bridged().any(|[a, b]| !groups.union(a, b))
    }

    /// Whether some regions have no bridge to the rest of the board, which a match makes sure there is.
    fn cuts_off_regions(&self, may_send_elsewhere: impl Fn(usize) -> bool) -> bool {
        let rest = self.pattern.regions.len();
        let part = |island: usize| self.pattern.islands[island].region.unwrap_or(rest);
        let mut parts = UnionFind::new(rest + 1);
        for [a, b] in self.bridged() {
            parts.union(part(a), part(b));
        }
        for (index, island) in self.pattern.islands.iter().enumerate() {
            if island.is_door && may_send_elsewhere(index) {
                parts.union(part(index), rest);
            }
        }
        (0..rest).any(|region| !parts.equiv(region, rest))
    }
}
