//! What is known at some point of an explanation: the bounds that its steps have concluded so far.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::entries::{Entry, entries, opening};
use crate::data::puzzle::{Bridge, Cell, Channel, Channels, Mark, Puzzle};
use crate::data::trace::{Link, Outcome, Step, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: u8,
    pub max: u8,
}

#[derive(Clone)]
pub struct Knowledge<'a> {
    pub puzzle: &'a Puzzle,
    /// The upper bound that every link starts with.
    pub widest: u8,
    /// `None` for a staircase.
    channels: Option<Rc<Channels<'a>>>,
    /// A copy shares these, and keeps what it goes on to suppose in `own_bounds`. So it costs little on a large board.
    bounds: Rc<FxHashMap<Link, Bounds>>,
    own_bounds: FxHashMap<Link, Bounds>,
    /// The limits that are drawn even where the bridges make them plain, such as a player's marks.
    pinned_limits: BTreeMap<Channel, u8>,
}

impl<'a> Knowledge<'a> {
    pub fn new(puzzle: &'a Puzzle, played: &[Bridge], marks: &[Mark]) -> Self {
        let channels = puzzle.hashi().map(|hashi| Rc::new(Channels::new(hashi)));
        let mut knowledge = Self {
            puzzle,
            widest: puzzle.most_on_a_link(),
            channels,
            bounds: Rc::default(),
            own_bounds: FxHashMap::default(),
            pinned_limits: BTreeMap::new(),
        };
        knowledge.place(played);
        for mark in marks {
            knowledge.pin_limit(mark.channel, mark.most);
        }
        knowledge
    }

    /// The player's position that `trace` starts from.
    pub fn at_start(trace: &'a Trace) -> Self {
        Self::new(&trace.puzzle, &trace.played, &trace.marks)
    }

    /// The same with the bookkeeping that comes before the first step.
    pub fn at_first_step(trace: &'a Trace) -> Self {
        Self::at_start(trace).after(opening(&trace.steps))
    }

    /// The position that the step `entry` of `trace` starts from.
    pub fn before(trace: &'a Trace, entry: Entry) -> Self {
        Self::at_first_step(trace).after(entries(&trace.steps).take(entry.index).flat_map(Entry::steps))
    }

    pub fn at_end(trace: &'a Trace) -> Self {
        Self::at_start(trace).after(&trace.steps)
    }

    pub fn after<'s>(mut self, steps: impl IntoIterator<Item = &'s Step>) -> Self {
        self.apply(steps);
        self
    }

    pub fn channels(&self) -> Option<&Channels<'a>> {
        self.channels.as_deref()
    }

    fn has(&self, channel: Channel) -> bool {
        self.channels().is_some_and(|channels| channels.contains(channel))
    }

    pub fn bounds(&self, link: impl Into<Link>) -> Bounds {
        let link = link.into();
        let known = self.own_bounds.get(&link).or_else(|| self.bounds.get(&link));
        known.copied().unwrap_or(Bounds { min: 0, max: self.widest })
    }

    pub fn tighten(&mut self, link: Link, min: u8, max: u8) {
        if matches!(link, Link::Channel(channel) if !self.has(channel)) {
            return;
        }
        let before = self.bounds(link);
        let unshared = Rc::get_mut(&mut self.bounds).filter(|_| self.own_bounds.is_empty());
        unshared
            .unwrap_or(&mut self.own_bounds)
            .insert(link, Bounds { min: before.min.max(min), max: before.max.min(max) });
    }

    pub fn place(&mut self, bridges: &[Bridge]) {
        for bridge in bridges {
            self.tighten(Link::Channel(bridge.channel), bridge.count, u8::MAX);
        }
    }

    fn pin_limit(&mut self, channel: Channel, most: u8) {
        if most < self.widest && self.has(channel) {
            self.tighten(Link::Channel(channel), 0, most);
            let pinned = self.pinned_limits.entry(channel).or_insert(most);
            *pinned = most.min(*pinned);
        }
    }

    /// Takes in what `steps` conclude, and returns the links that gained a bridge, with their counts.
    pub fn apply<'s>(&mut self, steps: impl IntoIterator<Item = &'s Step>) -> BTreeMap<Link, u8> {
        let mut raised = BTreeMap::new();
        for bound in steps.into_iter().flat_map(|step| &step.concludes) {
            if bound.min > self.bounds(bound.link).min {
                raised.insert(bound.link, bound.min);
            }
            self.tighten(bound.link, bound.min, bound.max);
        }
        raised
    }

    /// Has the channels that `step` closes drawn as closed, even if that is mere bookkeeping.
    pub fn pin_closures(&mut self, step: &Step) {
        for bound in &step.concludes {
            if let (Link::Channel(channel), 0) = (bound.link, bound.max) {
                self.pin_limit(channel, 0);
            }
        }
    }

    /// Takes in what a result leaves certain and open where logic stalled.
    pub fn apply_stall(&mut self, outcome: &Outcome) {
        self.place(outcome.bridges.as_deref().unwrap_or_default());
        // A result that lists no open channel says nothing of upper bounds.
        let Some(channels) = self.channels.clone().filter(|_| !outcome.open.is_empty()) else { return };
        let open: BTreeMap<_, _> = outcome.open.iter().map(|open| (open.channel, open)).collect();
        for channel in channels.all() {
            let link = Link::Channel(channel);
            match open.get(&channel) {
                Some(open) => self.tighten(link, open.min, open.max),
                None => self.tighten(link, 0, self.bounds(link).min),
            }
        }
    }

    /// Every link that anything is known of, in no particular order.
    pub fn links(&self) -> impl Iterator<Item = (Link, Bounds)> {
        let shared = self.bounds.iter().filter(|(link, _)| !self.own_bounds.contains_key(link));
        shared.chain(&self.own_bounds).map(|(&link, &bounds)| (link, bounds))
    }

    pub fn bridges_on(&self, channel: Channel) -> u8 {
        self.bounds(channel).min
    }

    /// The bridges that an island still lacks. `None` if it has no clue, or is no island.
    pub fn need(&self, island: Cell) -> Option<u8> {
        let channels = self.channels()?;
        let clue = channels.hashi.islands()[channels.hashi.index_of(island)?].clue?;
        Some(
            channels.around(island).fold(clue, |need, channel| need.saturating_sub(self.bridges_on(channel))),
        )
    }

    /// The most that `channel` can hold, for anyone who sees just the clues and the bridges.
    fn evident_max(&self, channel: Channel) -> u8 {
        let placed = self.bridges_on(channel);
        let ends = [channel.from, channel.to].into_iter().filter_map(|end| self.need(end));
        let max = ends.map(|need| placed.saturating_add(need)).fold(self.widest, u8::min);
        let is_crossed = || {
            let mut crossing = self.channels().into_iter().flat_map(|channels| channels.crossing(channel));
            crossing.any(|other| self.bridges_on(other) > 0)
        };
        if placed == 0 && max > 0 && is_crossed() { 0 } else { max }
    }

    /// The bounds of `channel`, with what its islands and crossing bridges make plain.
    pub fn effective_bounds(&self, channel: Channel) -> Bounds {
        let concluded = self.bounds(channel);
        let max =
            if self.has(channel) { concluded.max.min(self.evident_max(channel)) } else { concluded.max };
        Bounds { max, ..concluded }
    }

    /// The limit of `channel`, if the clues and the bridges do not show it.
    pub fn hidden_limit(&self, channel: Channel) -> Option<u8> {
        let most = self.bounds(channel).max;
        (most < self.widest && self.has(channel) && most < self.evident_max(channel)).then_some(most)
    }

    /// The islands that bridges join to `island`, and itself.
    pub fn joined_to(&self, island: Cell) -> Vec<Cell> {
        let mut joined = BTreeSet::from([island]);
        let mut waiting = vec![island];
        while let (Some(next), Some(channels)) = (waiting.pop(), self.channels()) {
            let bridges = channels.around(next).filter(|&channel| self.bridges_on(channel) > 0);
            waiting.extend(
                bridges.flat_map(|bridge| [bridge.from, bridge.to]).filter(|&end| joined.insert(end)),
            );
        }
        joined.into_iter().collect()
    }

    /// The limits that tell a reader something: those pinned, and those that the bridges do not show.
    pub fn visible_limits(&self) -> BTreeMap<Channel, u8> {
        let known = self.links().filter_map(|(link, _)| link.channel());
        let hidden = known.filter_map(|channel| Some((channel, self.hidden_limit(channel)?)));
        self.pinned_limits.clone().into_iter().chain(hidden).collect()
    }

    /// The channels that may still gain a bridge.
    pub fn open_channels(&self) -> Vec<Channel> {
        let is_open = |&channel: &Channel| {
            let Bounds { min, max } = self.effective_bounds(channel);
            min < max
        };
        self.channels().into_iter().flat_map(Channels::all).filter(is_open).collect()
    }

    /// What each of `islands` that has a clue still lacks.
    pub fn needs(&self, islands: &[Cell]) -> Vec<(Cell, u8)> {
        islands.iter().filter_map(|&island| Some((island, self.need(island)?))).collect()
    }

    /// What each unfinished island still lacks.
    pub fn unmet_needs(&self) -> Vec<(Cell, u8)> {
        let islands = self.puzzle.hashi().into_iter().flat_map(|hashi| hashi.islands());
        let needs = islands.filter_map(|island| Some((island.cell, self.need(island.cell)?)));
        needs.filter(|&(_, need)| need > 0).collect()
    }
}
