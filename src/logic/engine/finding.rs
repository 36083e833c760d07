//! What a matcher reports. Its grounds and points are made only if something will read them.

use std::marker::PhantomData;

use super::facts::{FactList, Facts};
use super::point::Point;
use crate::logic::model::{Channel, Message, Node, State};

/// A larger region is not listed in a step, or traces would grow with steps times board.
pub const LARGEST_SHOWN: usize = 1000;

/// How much of a finding is going to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    #[default]
    Conclusion,
    Grounds,
    Everything,
}

/// What a conclusion rests on, and what its picture shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grounds {
    /// The Nodes whose clues it needs.
    pub clues: Vec<Node>,
    /// The bounds that it needs.
    pub premises: Vec<Message>,
    /// The group or region meant.
    pub region: Vec<Node>,
    /// The cases that a reader must go through after the first, and the terms of a sum.
    pub further_cases: u32,
}

impl Grounds {
    pub fn cite_min(&mut self, state: &State, channel: Channel) {
        let min = state.bounds(channel).min;
        if min > 0 {
            self.premises.push(Message::place(channel, min));
        }
    }

    pub fn cite_max(&mut self, state: &State, channel: Channel) {
        let max = state.bounds(channel).max;
        if max < state.network.laws.max_bridges {
            self.premises.push(Message::disable(channel, max));
        }
    }

    /// Cites what a Node has left for the Channels in `spared`: its clue and its other bridges.
    pub fn cite_need(&mut self, state: &State, node: Node, spared: &[Channel]) {
        self.clues.push(node);
        for channel in state.network.channels_at(node).filter(|channel| !spared.contains(channel)) {
            self.cite_min(state, channel);
        }
    }

    fn clear(&mut self) {
        self.clues.clear();
        self.premises.clear();
        self.region.clear();
        self.further_cases = 0;
    }
}

/// One thing that follows at a site. With no messages, it is a contradiction.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub messages: Vec<Message>,
    pub facts: FactList,
    pub grounds: Grounds,
    pub points: Vec<Point>,
}

/// The findings at the last site. Their memory is used again for the next.
#[derive(Clone, Default)]
pub struct FindingList {
    pool: Vec<Finding>,
    count: usize,
    detail: Detail,
}

impl FindingList {
    pub fn reset(&mut self, detail: Detail) {
        self.count = 0;
        self.detail = detail;
    }

    pub fn as_slice(&self) -> &[Finding] {
        &self.pool[..self.count]
    }

    /// The next finding, blank, and not counted yet.
    fn blank(&mut self) -> &mut Finding {
        if self.count == self.pool.len() {
            self.pool.push(Finding::default());
        }
        let finding = &mut self.pool[self.count];
        finding.messages.clear();
        finding.grounds.clear();
        finding.points.clear();
        finding
    }
}

/// Where a matcher with facts `F` puts what it finds.
pub struct Findings<'a, F> {
    list: &'a mut FindingList,
    facts: PhantomData<F>,
}

impl<'a, F: Facts> Findings<'a, F> {
    pub(super) fn new(list: &'a mut FindingList) -> Self {
        Self { list, facts: PhantomData }
    }

    /// Whether grounds will be read, for a matcher whose check is as costly as its citing.
    pub fn wants_grounds(&self) -> bool {
        self.list.detail >= Detail::Grounds
    }

    /// Reports that `messages` follow, unless there are none. Each must tighten a bound.
    pub fn conclude(&mut self, facts: F, messages: impl IntoIterator<Item = Message>) -> NewFinding<'_> {
        let finding = self.list.blank();
        finding.messages.extend(messages);
        let is_reported = !finding.messages.is_empty();
        self.add(facts, is_reported)
    }

    /// Reports that the position is impossible.
    pub fn contradict(&mut self, facts: F) -> NewFinding<'_> {
        self.list.blank();
        self.add(facts, true)
    }

    fn add(&mut self, facts: F, is_reported: bool) -> NewFinding<'_> {
        let finding = &mut self.list.pool[self.list.count];
        finding.facts = facts.list();
        self.list.count += usize::from(is_reported);
        let detail = if is_reported { self.list.detail } else { Detail::Conclusion };
        NewFinding { finding, detail }
    }
}

/// A finding that has just been reported.
pub struct NewFinding<'a> {
    finding: &'a mut Finding,
    detail: Detail,
}

impl NewFinding<'_> {
    /// `cite` lists what the finding's messages rest on.
    pub fn justify(self, cite: impl FnOnce(&mut Grounds, &[Message])) -> Self {
        if self.detail >= Detail::Grounds {
            cite(&mut self.finding.grounds, &self.finding.messages);
        }
        self
    }

    /// `points` says why the finding holds. The step's words and its picture are made from that.
    pub fn argue<P: IntoIterator<Item = Point>>(self, points: impl FnOnce() -> P) {
        if self.detail == Detail::Everything {
            self.finding.points.extend(points());
        }
    }
}
