//! What is known and what is supposed of one link, and how that is drawn.

use super::annotation::{Annotation, Ends, Lane, Tone};
use crate::data::trace::Role;

/// More lines than this would not fit between two islands; only an overfull position has them.
const MOST_LANES: u8 = 5;

#[derive(Default)]
pub(super) struct LinkState {
    pub known: Bounds,
    /// Under a supposition. Its lanes start with the known ones.
    pub supposed: Option<Bounds>,
    /// A player's mark, or another limit that stays in sight.
    pub pinned: Option<Limit>,
    /// The names of the steps of a chain that changed it, or `?` for a guess.
    pub tags: Vec<String>,
    pub drawn_while_open: bool,
}

#[derive(Default)]
pub(super) struct Bounds {
    pub lanes: Vec<Lane>,
    pub limit: Option<Limit>,
}

#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub most: u8,
    pub tone: Tone,
    /// The frame that set it.
    pub by: usize,
    /// How prominent it is: that of its step, or silent where the bridges say it all.
    pub role: Role,
}

/// What the drawing of a link depends on, besides the link itself.
pub(super) struct Surroundings {
    pub frame: usize,
    /// Whether the frame's argument rests on the link, and if so whether on its upper bound.
    pub cited: Option<bool>,
    /// Whether both its ends still lack something.
    pub is_live: bool,
    /// Whether a bridge passes through the place of its sign.
    pub is_crossed: bool,
}

impl Bounds {
    /// Adds copies of `lane` up to `count`, and tells whether it added any.
    pub fn raise(&mut self, count: u8, lane: Lane) -> bool {
        let before = self.lanes.len();
        self.lanes.resize(before.max(count.min(MOST_LANES).into()), lane);
        self.lanes.len() > before
    }
}

impl LinkState {
    /// The tightest upper bound, supposed ones included.
    pub fn most(&self) -> Option<u8> {
        let supposed = self.supposed.as_ref().and_then(|supposed| supposed.limit);
        supposed.into_iter().chain(self.known.limit).map(|limit| limit.most).min()
    }

    /// The known lanes, and then those that are only supposed.
    pub fn lanes(&self) -> impl Iterator<Item = Lane> {
        let supposed = self.supposed.iter().flat_map(|supposed| &supposed.lanes);
        self.known.lanes.iter().chain(supposed.skip(self.known.lanes.len())).copied()
    }

    /// The lanes that there would be if the supposition held, which the conclusion of `frame` denies.
    pub fn lanes_if_supposed(&self, frame: usize) -> usize {
        match &self.supposed {
            Some(supposed) => supposed.lanes.len(),
            None => self.known.lanes.iter().filter(|lane| lane.by < frame).count(),
        }
    }

    /// Whether anything on it dates from `frame`.
    pub fn changed_in(&self, frame: usize) -> bool {
        let limits = self.supposed.iter().chain([&self.known]).filter_map(|bounds| bounds.limit);
        self.lanes().any(|lane| lane.by == frame) || limits.into_iter().any(|limit| limit.by == frame)
    }

    pub fn annotations(&self, ends: Ends, around: &Surroundings) -> Vec<Annotation> {
        let aged = |lane: Lane| Lane { tone: lane.tone.aged(lane.by != around.frame), ..lane };
        let lanes: Vec<Lane> = self.lanes().map(aged).collect();
        let mut annotations = Vec::new();
        if around.cited.is_some() && lanes.iter().any(|lane| lane.by < around.frame) {
            annotations.push(Annotation::Support(ends, lanes.len()));
        }
        annotations.extend(self.sign(ends, around));
        if !lanes.is_empty() {
            annotations.push(Annotation::Bridges(ends, lanes));
        } else if self.drawn_while_open && self.most().is_none() {
            annotations.push(Annotation::Open(ends));
        }
        if !self.tags.is_empty() {
            annotations.push(Annotation::Tag(ends, self.tags.join(" ")));
        }
        annotations
    }

    fn sign(&self, ends: Ends, around: &Surroundings) -> Option<Annotation> {
        if let Some(Limit { most, tone, by, .. }) = self.shown_limit(around) {
            let tone = tone.aged(by != around.frame);
            return Some(Annotation::Limit { ends, most, tone, crossed: most == 0 && around.is_crossed });
        }
        let argued = self.known.limit.filter(|limit| limit.role == Role::Main && !self.drawn_while_open);
        argued.filter(|_| around.is_live).map(|limit| Annotation::Reminder(ends, limit.most))
    }

    /// There is room for one limit: the step's own conclusion, else a supposed one, else a known one.
    pub fn shown_limit(&self, around: &Surroundings) -> Option<Limit> {
        let lanes = self.lanes().count();
        let is_used = |limit: &Limit| {
            // A supposed bridge that fills the channel is not hidden for the sake of bookkeeping.
            let is_filled = lanes > self.known.lanes.len() && limit.role != Role::Main;
            let tells = limit.most == 0 || usize::from(limit.most) > lanes || (around.is_live && !is_filled);
            around.cited == Some(true) && tells
        };
        let is_told = |limit: &Limit| limit.by == around.frame && limit.role != Role::Silent;
        let known = self.known.limit;
        let wrong = self.pinned.filter(|limit| limit.tone == Tone::Wrong);
        let concluded = known.filter(|limit| limit.by == around.frame && limit.role == Role::Main);
        let supposed = self.supposed.as_ref().and_then(|supposed| supposed.limit);
        let supposed = supposed.filter(|limit| limit.role != Role::Silent || is_used(limit));
        // What follows from the conclusion would seem to deny a supposed bridge.
        let agrees = |limit: &Limit| usize::from(limit.most) >= lanes;
        let spoken_of = known.filter(|limit| is_told(limit) || is_used(limit)).filter(agrees);
        wrong.or(concluded).or(supposed).or(spoken_of).or(self.pinned)
    }
}
