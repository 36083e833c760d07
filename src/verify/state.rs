//! The bounds that hold under one step's premises, with undo, counting and crossings.

use std::collections::VecDeque;

use super::board::Board;
use super::marks::Marks;
use super::work::{Stop, Work};

/// One side of a bound on a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    /// The count is 1 or more.
    AtLeast(usize, u8),
    AtMost(usize, u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Range {
    pub min: u8,
    pub max: u8,
}

struct Change {
    link: usize,
    before: Range,
    after: Range,
}

pub(super) struct State<'a> {
    pub board: &'a Board<'a>,
    pub range: Vec<Range>,
    /// The nodes whose need is in force, with that need.
    pub cited: Vec<(usize, u8)>,
    /// By node: its place in `cited`.
    pub slot: Marks,
    trail: Vec<Change>,
    /// The changes before this one have had their effect.
    head: usize,
    /// Places in `cited` to count again.
    queue: VecDeque<usize>,
    queued: Vec<bool>,
}

impl Fact {
    pub fn denied(self) -> Self {
        match self {
            Self::AtLeast(link, count) => Self::AtMost(link, count - 1),
            Self::AtMost(link, count) => Self::AtLeast(link, count + 1),
        }
    }

    pub fn link(self) -> usize {
        let (Self::AtLeast(link, _) | Self::AtMost(link, _)) = self;
        link
    }

    pub fn narrow(self, Range { min, max }: Range) -> Range {
        match self {
            Self::AtLeast(_, count) => Range { min: min.max(count), max },
            Self::AtMost(_, count) => Range { min, max: max.min(count) },
        }
    }
}

impl Range {
    /// What it says of `link`, on which the laws allow `most` bridges.
    pub fn facts(self, link: usize, most: u8) -> impl Iterator<Item = Fact> {
        let least = (self.min > 0).then_some(Fact::AtLeast(link, self.min));
        least.into_iter().chain((self.max < most).then_some(Fact::AtMost(link, self.max)))
    }

    /// The bridges that are neither placed nor ruled out.
    pub fn slack(self) -> u8 {
        self.max - self.min
    }
}

impl<'a> State<'a> {
    pub fn new(board: &'a Board<'a>) -> Self {
        Self {
            board,
            range: vec![Range { min: 0, max: board.most }; board.ends.len()],
            cited: Vec::new(),
            slot: Marks::new(board.need.len()),
            trail: Vec::new(),
            head: 0,
            queue: VecDeque::new(),
            queued: Vec::new(),
        }
    }

    /// Forgets all bounds, and puts the needs of just `nodes` in force.
    pub fn restart(&mut self, nodes: &[usize]) {
        self.undo(0);
        self.slot.clear();
        self.cited.clear();
        for &node in nodes {
            if let Some(need) = self.board.need[node]
                && self.slot.set_new(node, self.cited.len())
            {
                self.cited.push((node, need));
            }
        }
        self.queued.clear();
        self.queued.resize(self.cited.len(), true);
        self.queue.extend(0..self.cited.len());
    }

    /// A point to undo to. Take it only right after `propagate`.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for change in self.trail.drain(mark..).rev() {
            self.range[change.link] = change.before;
        }
        self.head = mark;
        for slot in self.queue.drain(..) {
            self.queued[slot] = false;
        }
    }

    pub fn assume(&mut self, fact: Fact) -> Result<(), Stop> {
        let link = fact.link();
        let before = self.range[link];
        let after = fact.narrow(self.range[link]);
        if after.min > after.max {
            return Err(Stop::Conflict);
        }
        if after != before {
            self.range[link] = after;
            self.trail.push(Change { link, before, after });
        }
        Ok(())
    }

    /// Applies crossings and the cited needs until nothing changes.
    pub fn propagate(&mut self, work: &mut Work) -> Result<(), Stop> {
        let board = self.board;
        loop {
            while let Some(change) = self.trail.get(self.head) {
                self.head += 1;
                let link = change.link;
                if change.places() {
                    work.spend(board.crossing[link].len())?;
                    board.crossing[link].iter().try_for_each(|&other| self.assume(Fact::AtMost(other, 0)))?;
                }
                for slot in board.ends[link].into_iter().filter_map(|node| self.slot.get(node)) {
                    if !std::mem::replace(&mut self.queued[slot], true) {
                        self.queue.push_back(slot);
                    }
                }
            }
            let Some(slot) = self.queue.pop_front() else { return Ok(()) };
            self.queued[slot] = false;
            self.count(slot, work)?;
        }
    }

    fn count(&mut self, slot: usize, work: &mut Work) -> Result<(), Stop> {
        let links = &self.board.links_at[self.cited[slot].0];
        work.spend(1 + links.len())?;
        let missing = self.missing(slot).ok_or(Stop::Conflict)?;
        let room: usize = links.iter().map(|&link| usize::from(self.range[link].slack())).sum();
        let spare = room.checked_sub(missing.into()).ok_or(Stop::Conflict)?;
        for &link in links {
            let range = self.range[link];
            if missing < range.slack() {
                self.assume(Fact::AtMost(link, range.min + missing))?;
            }
            if spare < range.slack().into() {
                self.assume(Fact::AtLeast(link, range.max - spare as u8))?;
            }
        }
        Ok(())
    }

    /// What a cited node still needs, or `None` if it has too much.
    pub fn missing(&self, slot: usize) -> Option<u8> {
        let (node, need) = self.cited[slot];
        self.board.links_at[node].iter().try_fold(need, |need, &link| need.checked_sub(self.range[link].min))
    }

    /// The links that hold something, oldest first.
    pub fn placed(&self) -> impl Iterator<Item = usize> {
        self.trail.iter().filter(|change| change.places()).map(|change| change.link)
    }

    /// The links that can hold nothing, newest first.
    pub fn closed(&self) -> impl Iterator<Item = usize> {
        self.trail.iter().rev().filter(|change| change.after.max == 0).map(|change| change.link)
    }

    /// The links at `node` that may hold something.
    pub fn open_at(&self, node: usize) -> impl Iterator<Item = usize> {
        self.board.links_at[node].iter().copied().filter(|&link| self.range[link].max > 0)
    }

    /// The links at `node` whose count is not settled.
    pub fn unsettled_at(&self, node: usize) -> impl Iterator<Item = usize> {
        self.board.links_at[node].iter().copied().filter(|&link| self.range[link].slack() > 0)
    }
}

impl Change {
    fn places(&self) -> bool {
        self.before.min == 0 && self.after.min > 0
    }
}
