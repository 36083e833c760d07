//! The easy steps that wait. Contradictions and bookkeeping come at once; of the rest, the one that
//! is nearest to the last move and cheapest, so that the reader's eye need not leap.

use crate::kinds::board::Board;
use crate::logic::engine::{Deduction, Detail, Engine, MatcherSite, Worklist};
use crate::logic::model::{Message, Network, Node};

/// The latest entries lie near the last move, so a large agenda is not read to its start: only this
/// far, or this far if one of them costs no leap.
const MOST_COMPARED: usize = 160;
const FEW_COMPARED: usize = 12;
/// The eye follows up to this distance with ease. A longer one costs as much again.
const NO_LEAP: u32 = 5;
/// A step is placed by this many of its Nodes at most.
const MOST_PLACES: usize = 6;

pub struct Agenda {
    readers: Vec<MatcherCursor>,
    entries: Vec<WaitingStep>,
    /// The entries that are not stale.
    waiting: u32,
    clock: u32,
    /// Whether a step's place counts, or only its cost.
    pub minds_distance: bool,
}

/// One matcher's progress along the trail.
struct MatcherCursor {
    matcher: usize,
    sites: Worklist,
    read: Option<usize>,
    /// Per site, the stamp of its entry, or 0. Any other entry for the site is stale.
    stamps: Vec<u32>,
}

struct WaitingStep {
    reader: usize,
    site: usize,
    stamp: u32,
    cost: u32,
    places: Places,
}

/// Where a step lies.
#[derive(Clone, Copy, Default)]
pub struct Places {
    nodes: [Node; MOST_PLACES],
    count: usize,
}

impl Places {
    pub fn of(network: &Network, messages: &[Message], clues: &[Node]) -> Self {
        let mut places = Self::default();
        for node in
            messages.iter().flat_map(|message| network.ends(message.channel())).chain(clues.iter().copied())
        {
            if places.count < MOST_PLACES && !places.nodes[..places.count].contains(&node) {
                places.nodes[places.count] = node;
                places.count += 1;
            }
        }
        places
    }

    /// 0 if either has no Node.
    pub fn distance(&self, other: &Self, board: &dyn Board) -> u32 {
        let from = |&a: &Node| other.nodes[..other.count].iter().map(move |&b| board.distance(a, b));
        self.nodes[..self.count].iter().flat_map(from).min().unwrap_or(0)
    }
}

impl Agenda {
    /// For these matchers of the engine's rule set.
    pub fn new(engine: &Engine, matchers: Vec<usize>) -> Self {
        let reader = |matcher: usize| {
            let sites = engine.rules.matchers[matcher].matcher.site_count(&engine.state.network);
            MatcherCursor { matcher, sites: Worklist::default(), read: None, stamps: vec![0; sites] }
        };
        Self {
            readers: matchers.into_iter().map(reader).collect(),
            entries: Vec::new(),
            waiting: 0,
            clock: 0,
            minds_distance: true,
        }
    }

    /// A contradiction or a piece of bookkeeping, if there is one. Other steps are noted for later.
    pub fn next_bookkeeping(&mut self, engine: &mut Engine, detail: Detail) -> Option<Deduction> {
        for index in 0..self.readers.len() {
            let reader = &mut self.readers[index];
            let length = engine.state.trail().len();
            if reader.read != Some(length) {
                engine.list_sites(reader.matcher, reader.read.replace(length), false, &mut reader.sites);
            }
            while let Some(site) = self.readers[index].sites.pop() {
                if self.note(engine, index, site) {
                    let spot = MatcherSite { matcher: self.readers[index].matcher, site };
                    let steps = engine.deductions_at(spot, false, detail);
                    return steps.into_iter().find(|step| step.is_contradiction() || step.is_minor());
                }
            }
        }
        None
    }

    /// The next step of all. `last` is where the last main step lay.
    pub fn next(
        &mut self,
        engine: &mut Engine,
        board: &dyn Board,
        last: &Places,
        detail: Detail,
    ) -> Option<Deduction> {
        loop {
            if let Some(step) = self.next_bookkeeping(engine, detail) {
                return Some(step);
            }
            let on_offer = self.waiting;
            let WaitingStep { reader, site, .. } = self.take_nearest(board, last)?;
            let spot = MatcherSite { matcher: self.readers[reader].matcher, site };
            if let Some(step) =
                engine.deductions_at(spot, false, detail).into_iter().min_by_key(Deduction::effort)
            {
                return Some(Deduction { on_offer, ..step });
            }
        }
    }

    /// Lets the matchers that may have slept through a finding look everywhere again.
    pub fn survey_again(&mut self, engine: &Engine) {
        for reader in self
            .readers
            .iter_mut()
            .filter(|reader| !engine.rules.matchers[reader.matcher].promises.wakes_exactly)
        {
            reader.read = None;
        }
    }

    /// Looks at a site and notes what waits there. True if that is to be told at once.
    fn note(&mut self, engine: &mut Engine, reader: usize, site: usize) -> bool {
        let spot = MatcherSite { matcher: self.readers[reader].matcher, site };
        let stamp = &mut self.readers[reader].stamps[site];
        self.waiting -= u32::from(std::mem::take(stamp) > 0);
        if !engine.examine(spot, false, Detail::Conclusion) {
            return false;
        }
        if engine
            .named_findings(spot, false)
            .any(|(rule, finding)| rule.is_minor || finding.messages.is_empty())
        {
            return true;
        }
        if let Some((rule, finding)) = engine.named_findings(spot, false).min_by_key(|(rule, _)| rule.cost) {
            self.clock += 1;
            self.waiting += 1;
            *stamp = self.clock;
            let places = Places::of(&engine.state.network, &finding.messages, &[]);
            self.entries.push(WaitingStep { reader, site, stamp: self.clock, cost: rule.cost, places });
        }
        false
    }

    fn take_nearest(&mut self, board: &dyn Board, last: &Places) -> Option<WaitingStep> {
        let readers = &self.readers;
        let is_live = |entry: &WaitingStep| readers[entry.reader].stamps[entry.site] == entry.stamp;
        // The least effort, and then the lowest site, with the stamp of that entry.
        let mut best: Option<(u32, usize, u32)> = None;
        let mut compared = 0;
        let mut first_read = self.entries.len();
        for entry in self.entries.iter().rev() {
            if compared >= MOST_COMPARED
                || (self.minds_distance
                    && compared >= FEW_COMPARED
                    && best.is_some_and(|(effort, ..)| effort <= NO_LEAP))
            {
                break;
            }
            first_read -= 1;
            if is_live(entry) {
                compared += 1;
                let distance = if self.minds_distance { entry.places.distance(last, board) } else { 0 };
                let effort =
                    entry.cost.saturating_add(distance + if distance > NO_LEAP { NO_LEAP } else { 0 });
                best = best.into_iter().chain([(effort, entry.site, entry.stamp)]).min();
            }
        }
        let chosen = best.map(|(.., stamp)| stamp);
        let removed =
            self.entries.extract_if(first_read.., |entry| !is_live(entry) || Some(entry.stamp) == chosen);
        let entry = removed.filter(|entry| Some(entry.stamp) == chosen).last()?;
        self.readers[entry.reader].stamps[entry.site] = 0;
        self.waiting -= 1;
        Some(entry)
    }
}
