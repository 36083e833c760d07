//! What a picture says of links and nodes, before its labels have found their places.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::annotation::{Annotation, Badge, Label, Tone};
use super::geometry::{Geometry, View, ends};
use crate::data::puzzle::Cell;
use crate::data::trace::{Link, Repair};
use crate::render::replay::Knowledge;

/// More lines than this would not fit between two islands; only an overfull position has them.
const MOST_LANES: u8 = 5;

#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub lanes: BTreeMap<Link, Vec<Tone>>,
    pub limits: BTreeMap<Link, (u8, Tone)>,
    pub badges: BTreeSet<(Cell, Badge)>,
    pub node_labels: Vec<(Cell, Label)>,
    pub link_labels: Vec<(Link, Label)>,
    /// The cells that repairs change, each with the numbers of its repairs.
    pub suspects: BTreeMap<Cell, String>,
    /// What needs no placing.
    pub shapes: Vec<Annotation>,
}

impl Marks {
    /// Brings a link up to `count` lines, the added ones in `tone`.
    pub fn raise(&mut self, link: impl Into<Link>, count: u8, tone: Tone) {
        if count > 0 {
            let lanes = self.lanes.entry(link.into()).or_default();
            lanes.resize(lanes.len().max(count.min(MOST_LANES).into()), tone);
        }
    }

    /// Gives the last `count` lines of a link another tone.
    pub fn single_out(&mut self, link: impl Into<Link>, count: u8, tone: Tone) {
        let lanes = self.lanes.get_mut(&link.into()).into_iter().flatten();
        lanes.rev().take(count.into()).for_each(|lane| *lane = tone);
    }

    pub fn limit(&mut self, link: impl Into<Link>, most: u8, tone: Tone) {
        self.limits.insert(link.into(), (most, tone));
    }

    pub fn badge(&mut self, nodes: &[Cell], badge: Badge) {
        self.badges.extend(nodes.iter().map(|&node| (node, badge)));
    }

    /// Marks the cells that `repairs` change, each with the numbers of its repairs.
    pub fn suggest(&mut self, repairs: &[Repair]) {
        for (number, repair) in (1..).zip(repairs) {
            for change in &repair.changes {
                let numbers = self.suspects.entry(change.cell).or_default();
                *numbers += &format!("{}{number}", if numbers.is_empty() { "" } else { "," });
            }
        }
    }

    /// Adds the bridges that are known, and the nodes that they finish.
    pub fn add_position(&mut self, geometry: &dyn Geometry, knowledge: &Knowledge, view: View) {
        let mut totals = FxHashMap::<Cell, usize>::default();
        for link in geometry.links_in(view) {
            let count = knowledge.bounds(link).min;
            self.raise(link, count, Tone::Settled);
            ends(link).into_iter().for_each(|node| *totals.entry(node).or_default() += usize::from(count));
        }
        totals
            .retain(|&node, total| Some(*total) == geometry.need(node) && view.holds(geometry.centre(node)));
        self.badges.extend(totals.into_keys().map(|node| (node, Badge::Finished)));
    }

    /// Adds the undecided links, where the geometry shows them.
    pub fn add_open_links(&mut self, geometry: &dyn Geometry, knowledge: &Knowledge) {
        let open = geometry.open_links().into_iter().filter(|&link| knowledge.bounds(link).max > 0);
        let bare = open.filter(|link| !self.lanes.contains_key(link) && !self.limits.contains_key(link));
        self.shapes.extend(bare.map(Annotation::Open));
    }

    /// Drops the marks on nodes and links that the puzzle lacks. Shapes are checked where they are made.
    pub fn keep_to(&mut self, geometry: &dyn Geometry) {
        self.lanes.retain(|&link, _| geometry.has_link(link));
        self.limits.retain(|&link, _| geometry.has_link(link));
        self.link_labels.retain(|&(link, _)| geometry.has_link(link));
        self.badges.retain(|&(node, _)| geometry.has_node(node));
        self.node_labels.retain(|&(node, _)| geometry.has_node(node));
    }
}
