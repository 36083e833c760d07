//! What a picture says of links and nodes, before its labels have found their places.

use std::collections::{BTreeMap, BTreeSet};

use super::annotation::{Annotation, Badge, Ends, Label, Tone};
use super::geometry::{Geometry, View};
use crate::data::puzzle::Cell;
use crate::data::trace::Link;
use crate::render::replay::knowledge::Knowledge;

/// More lines than this would not fit between two islands; only an overfull position has them.
const MOST_LANES: u8 = 5;

#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub lanes: BTreeMap<Ends, Vec<Tone>>,
    pub limits: BTreeMap<Ends, (u8, Tone)>,
    pub badges: BTreeSet<(usize, Badge)>,
    pub node_labels: Vec<(usize, Label)>,
    pub link_labels: Vec<(Ends, Label)>,
    /// The cells that repairs change, each with the numbers of its repairs.
    pub suspects: BTreeMap<Cell, String>,
    /// What needs no placing.
    pub shapes: Vec<Annotation>,
}

impl Marks {
    /// Brings a link up to `count` lines, the added ones in `tone`.
    pub fn raise(&mut self, ends: Ends, count: u8, tone: Tone) {
        if count > 0 {
            let lanes = self.lanes.entry(ends).or_default();
            lanes.resize(lanes.len().max(count.min(MOST_LANES).into()), tone);
        }
    }

    /// Gives the last `count` lines of a link another tone.
    pub fn single_out(&mut self, ends: Ends, count: u8, tone: Tone) {
        let lanes = self.lanes.get_mut(&ends).into_iter().flatten();
        lanes.rev().take(count.into()).for_each(|lane| *lane = tone);
    }

    /// Adds the bridges that are known, the nodes that they finish, and the moves that are undecided.
    pub fn add_position(&mut self, geometry: &dyn Geometry, knowledge: &Knowledge, view: View) {
        let mut totals = BTreeMap::<usize, usize>::new();
        // On a large board nearly all are out of view, and their cells show that most cheaply.
        let may_be_in_view = |&(link, _): &(Link, _)| match link {
            Link::Channel(channel) => {
                let ends = geometry.middle_of(channel.from).zip(geometry.middle_of(channel.to));
                ends.is_some_and(|(from, to)| view.meets([from, to]))
            }
            Link::Move(_) => true,
        };
        for (link, bounds) in knowledge.links().filter(may_be_in_view) {
            let Some(ends) = geometry.ends(link) else { continue };
            if view.meets(ends.map(|node| geometry.centre(node))) {
                self.raise(ends, bounds.min, Tone::Settled);
                ends.iter().for_each(|&node| *totals.entry(node).or_default() += usize::from(bounds.min));
            }
        }
        for (node, total) in totals {
            if Some(total) == geometry.need(node) && view.holds(geometry.centre(node)) {
                self.badges.insert((node, Badge::Finished));
            }
        }
    }

    /// Adds the undecided links, where the geometry shows them.
    pub fn add_open_links(&mut self, geometry: &dyn Geometry, knowledge: &Knowledge) {
        let open = geometry.open_links().into_iter().filter(|&link| knowledge.bounds(link).max > 0);
        let bare = |ends: &Ends| !self.lanes.contains_key(ends) && !self.limits.contains_key(ends);
        let open: Vec<Ends> = open.filter_map(|link| geometry.ends(link)).filter(bare).collect();
        self.shapes.extend(open.into_iter().map(Annotation::Open));
    }

    pub fn limit(&mut self, geometry: &dyn Geometry, link: Link, most: u8, tone: Tone) {
        self.limits.extend(geometry.ends(link).map(|ends| (ends, (most, tone))));
    }

    pub fn badge(&mut self, geometry: &dyn Geometry, islands: &[Cell], badge: Badge) {
        self.badges.extend(islands.iter().filter_map(|&island| Some((geometry.node_at(island)?, badge))));
    }
}
