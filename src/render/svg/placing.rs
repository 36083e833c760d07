//! Finds each label a place in view where it covers no node and no other label.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::annotation::{Annotation, Label, Tone};
use super::geometry::{Geometry, Point, RADIUS, View, ends};
use super::marks::Marks;
use crate::data::puzzle::Cell;
use crate::data::trace::Link;

/// Labels are filed by squares of this side, so that a picture with thousands is laid out quickly.
const SQUARE: f64 = 64.0;
/// A label may touch the rim of a node, but keeps this far from its middle, and so clear of its number.
const CLEAR_OF_NODE: f64 = RADIUS - 2.5;
/// Closer than this, it covers the number, which counts as a second harm.
const CLEAR_OF_NUMBER: f64 = 9.0;
/// A label within this distance of something seems to belong to it.
const CLOSE: f64 = 2.0;
/// The distance from a bridge to the middle of a sign next to it, which leaves room for a sign on that bridge.
const BESIDE_BRIDGE: f64 = 17.6;
/// Half the width of a double bridge.
const HALF_LINE: f64 = 5.0;

/// What is wrong with a place for a label, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    /// The labels and nodes that it would cover, and the rim of the view.
    covered: usize,
    lines_covered: usize,
    /// The things so close that it could be taken to mean them.
    close: usize,
}

struct Placer<'a> {
    geometry: &'a dyn Geometry,
    view: View,
    marks: &'a Marks,
    /// The nodes that have a label.
    labelled: BTreeSet<Cell>,
    /// Where the sign of each link stands.
    signs: FxHashMap<Link, Point>,
    /// The middle and the size of each label so far.
    taken: FxHashMap<[i64; 2], Vec<(Point, Point)>>,
}

impl<'a> Placer<'a> {
    fn new(geometry: &'a dyn Geometry, view: View, marks: &'a Marks) -> Self {
        let labelled = marks.node_labels.iter().map(|&(node, _)| node).collect();
        let mut placer = Self {
            geometry,
            view,
            marks,
            labelled,
            signs: FxHashMap::default(),
            taken: FxHashMap::default(),
        };
        for shape in &marks.shapes {
            if let Annotation::Clash(at) = *shape {
                placer.taken.entry(square_of(at)).or_default().push((at, Point(18.0, 18.0)));
            }
        }
        placer
    }

    /// A link that a supposed bridge blocks has its sign next to that bridge, on the side that the words speak of.
    fn on_link(&mut self, link: Link, label: Label) -> Annotation {
        let [one, other] = ends(link);
        let [from, to] = if self.labelled.contains(&one) { [one, other] } else { [other, one] };
        let along = (self.geometry.centre(to) - self.geometry.centre(from)).unit();
        let is_supposed =
            |other: &Link| self.marks.lanes.get(other).is_some_and(|lanes| lanes.contains(&Tone::Supposed));
        let blocked_at = self.geometry.crossings(link).into_iter().filter(|(other, _)| is_supposed(other));
        let beside_bridge =
            blocked_at.flat_map(|(_, at)| [at - along * BESIDE_BRIDGE, at + along * BESIDE_BRIDGE]);
        let places: Vec<Point> =
            beside_bridge.chain(self.geometry.spots(link).into_iter().map(|(at, _)| at)).collect();
        let (index, _) = self.best(label.size(), &places, &self.crossings(link), None);
        self.signs.insert(link, places[index]);
        self.take(places[index], label)
    }

    /// The label with its stem, which leads to the link's sign if it has one. The number of a link of
    /// a chain is left out where it might be misread.
    fn beside_link(&mut self, link: Link, label: Label) -> Vec<Annotation> {
        let half = label.size() * 0.5;
        let mut spots = self.geometry.spots(link);
        if let (Some(&sign), Some(&(_, side))) = (self.signs.get(&link), spots.first()) {
            spots = vec![(sign, side)];
        }
        let mut places = Vec::new();
        let mut feet = Vec::new();
        for gap in [HALF_LINE + 5.0, HALF_LINE + 3.0, HALF_LINE + 9.0] {
            for &(foot, side) in &spots {
                let reach = side.0.abs() * half.0 + side.1.abs() * half.1 + gap;
                places.extend([foot - side * reach, foot + side * reach]);
                feet.extend([foot; 2]);
            }
        }
        let (index, harm) = self.best(label.size(), &places, &self.crossings(link), Some(link));
        if matches!(label, Label::Link(_)) && harm != Harm::default() {
            return Vec::new();
        }
        vec![Annotation::Stem([feet[index], places[index]]), self.take(places[index], label)]
    }

    /// The corners of a cell lie between the channels. A letter takes the top left, if it can.
    fn at_corner(&mut self, cell: Cell, label: Label) -> Annotation {
        let middle = self.geometry.centre(cell);
        let mut corners = [Point(1.0, -1.0), Point(1.0, 1.0), Point(-1.0, 1.0), Point(-1.0, -1.0)];
        if matches!(label, Label::Letter(_)) {
            corners.rotate_right(1);
        }
        // Between two islands that stand corner to corner, a label could belong to either. That matters
        // most if the other one has labels too.
        let opposite = |corner: Point| {
            let nodes = self.geometry.nodes_in(View::around(middle + corner * 38.0, 1.0));
            nodes.first().map(|node| self.labelled.contains(node))
        };
        let mut corners = corners.map(|corner| (opposite(corner), corner));
        corners.sort_by_key(|&(opposite, _)| opposite);
        let half = label.size() * 0.5;
        let mut places = Vec::new();
        for Point(across, down) in [Point(10.0, 10.0), Point(17.0, 5.0), Point(5.0, 17.0), Point(26.0, 5.0)] {
            let offset = |corner: Point| Point(corner.0 * (half.0 + across), corner.1 * (half.1 + down));
            places.extend(corners.map(|(_, corner)| middle + offset(corner)));
        }
        let clear_corners = corners.iter().filter(|(opposite, _)| opposite.is_none()).count();
        if clear_corners < corners.len() {
            let beside = |side: Point| {
                middle + Point(side.0 * (half.0 + RADIUS - 1.0), side.1 * (half.1 + RADIUS - 1.0))
            };
            places.splice(clear_corners..clear_corners, self.bare_sides(cell).map(beside));
        }
        let (index, _) = self.best(label.size(), &places, &[], None);
        self.take(places[index], label)
    }

    fn has_line(&self, link: Link) -> bool {
        self.marks.lanes.contains_key(&link) || self.marks.limits.contains_key(&link)
    }

    /// The directions in which no line leaves `node`.
    fn bare_sides(&self, node: Cell) -> impl Iterator<Item = Point> + use<> {
        let middle = self.geometry.centre(node);
        let lines =
            self.geometry.links_in(View::around(middle, 1.0)).into_iter().filter(|&link| self.has_line(link));
        let far_ends =
            lines.map(ends).filter(|ends| ends.contains(&node)).flatten().filter(|&end| end != node);
        let used: Vec<Point> = far_ends.map(|end| (self.geometry.centre(end) - middle).unit()).collect();
        let sides = [Point(0.0, -1.0), Point(-1.0, 0.0), Point(1.0, 0.0), Point(0.0, 1.0)];
        sides.into_iter().filter(move |side| !used.contains(side))
    }

    /// The lines that cross a link, each as a middle and a size.
    fn crossings(&self, link: Link) -> Vec<(Point, Point)> {
        let is_level = link.channel().is_some_and(|channel| channel.is_horizontal());
        let size = if is_level { Point(2.0 * HALF_LINE, SQUARE) } else { Point(SQUARE, 2.0 * HALF_LINE) };
        let lines = self.geometry.crossings(link).into_iter().filter(|&(other, _)| self.has_line(other));
        lines.map(|(_, at)| (at, size)).collect()
    }

    /// The first of the `places` that do the least harm, by its index.
    fn best(
        &self,
        size: Point,
        places: &[Point],
        lines: &[(Point, Point)],
        link: Option<Link>,
    ) -> (usize, Harm) {
        let judged = || places.iter().map(|&at| self.harm(at, size, lines, link)).enumerate();
        let harmless = judged().find(|&(_, harm)| harm == Harm::default());
        harmless.or_else(|| judged().min_by_key(|&(_, harm)| harm)).unwrap_or_default()
    }

    /// Only for the label of a `link` does it matter what stands close.
    fn harm(&self, at: Point, size: Point, lines: &[(Point, Point)], link: Option<Link>) -> Harm {
        let is_within = |most: f64, (other, other_size): (Point, Point)| {
            let gap = gap_between(at, other, size + other_size);
            gap.0 < most && gap.1 < most
        };
        let [x, y] = square_of(at);
        let squares = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| [x, y]));
        let mut harm = Harm {
            covered: usize::from(!self.view.holds(at - size * 0.5) || !self.view.holds(at + size * 0.5)),
            lines_covered: lines.iter().filter(|&&line| is_within(0.5, line)).count(),
            close: 0,
        };
        for &label in squares.filter_map(|square| self.taken.get(&square)).flatten() {
            let is_of_another = link.is_some_and(|link| self.signs.get(&link) != Some(&label.0));
            harm.covered += usize::from(is_within(0.5, label));
            harm.close += usize::from(is_of_another && is_within(CLOSE, label));
        }
        for node in self.geometry.nodes_in(View::around(at, SQUARE)) {
            let gap = gap_between(at, self.geometry.centre(node), size);
            let distance = Point(gap.0.max(0.0), gap.1.max(0.0)).length();
            let is_of_another = link.is_some_and(|link| !ends(link).contains(&node));
            harm.covered += usize::from(distance < CLEAR_OF_NODE) + usize::from(distance < CLEAR_OF_NUMBER);
            harm.close += usize::from(is_of_another && distance < RADIUS + CLOSE);
        }
        harm
    }

    fn take(&mut self, at: Point, label: Label) -> Annotation {
        self.taken.entry(square_of(at)).or_default().push((at, label.size()));
        Annotation::Label(at, label)
    }
}

/// The space across and down between two boxes, whose sizes add up to `sizes`.
fn gap_between(one: Point, other: Point, sizes: Point) -> Point {
    Point((one.0 - other.0).abs(), (one.1 - other.1).abs()) - sizes * 0.5
}

fn square_of(at: Point) -> [i64; 2] {
    [at.0, at.1].map(|length| (length / SQUARE).floor() as i64)
}

impl Marks {
    /// The annotations, with each label where it covers nothing.
    pub fn lay_out(mut self, geometry: &dyn Geometry, view: View) -> Vec<Annotation> {
        self.keep_to(geometry);
        let mut annotations = self.shapes.clone();
        annotations.extend(self.lanes.iter().map(|(&link, lanes)| Annotation::Bridges(link, lanes.clone())));
        annotations.extend(self.badges.iter().map(|&(node, badge)| Annotation::Node(node, badge)));
        let mut placer = Placer::new(geometry, view, &self);
        for (&link, &(most, tone)) in &self.limits {
            if !self.lanes.contains_key(&link) {
                annotations.push(Annotation::Trail(link, tone));
            }
            annotations.push(placer.on_link(link, Label::Limit(most, tone)));
        }
        for (node, label) in &self.node_labels {
            annotations.push(placer.at_corner(*node, label.clone()));
        }
        for (link, label) in &self.link_labels {
            annotations.extend(placer.beside_link(*link, label.clone()));
        }
        for (&cell, numbers) in &self.suspects {
            annotations.push(Annotation::Suspect(geometry.centre(cell)));
            annotations.push(placer.at_corner(cell, Label::Tag(numbers.clone())));
        }
        annotations
    }
}
