//! Finds each label a place in view where it covers no node and no other label.

use std::collections::{BTreeSet, HashMap};

use super::annotation::{Annotation, Ends, Label};
use super::geometry::{Geometry, Point, RADIUS, View};
use super::marks::Marks;

/// Labels are filed by squares of this side, so that a picture with thousands is laid out quickly.
const SQUARE: f64 = 64.0;
/// A label may touch the rim of a node, but keeps this far from its middle, and so clear of its number.
const CLEAR_OF_NODE: f64 = RADIUS - 2.5;
/// Closer than this, it covers the number, which counts as a second harm.
const CLEAR_OF_NUMBER: f64 = 9.0;
/// A label within this distance of something seems to belong to it.
const CLOSE: f64 = 6.0;
/// Half the width of a double bridge.
const HALF_LINE: f64 = 5.0;

struct Placer<'a> {
    geometry: &'a dyn Geometry,
    view: View,
    /// The links that have a line.
    drawn: Vec<Ends>,
    /// The nodes that have a label.
    labelled: BTreeSet<usize>,
    /// Where the sign of each link stands.
    signs: HashMap<Ends, Point>,
    /// The middle and the size of each label so far.
    taken: HashMap<[i64; 2], Vec<(Point, Point)>>,
}

impl<'a> Placer<'a> {
    fn new(geometry: &'a dyn Geometry, view: View, marks: &Marks) -> Self {
        let drawn = marks.lanes.keys().chain(marks.limits.keys()).copied().collect();
        let labelled = marks.node_labels.iter().map(|&(node, _)| node).collect();
        let mut placer =
            Self { geometry, view, drawn, labelled, signs: HashMap::new(), taken: HashMap::new() };
        for shape in &marks.shapes {
            if let Annotation::Clash(at) = *shape {
                placer.taken.entry(square_of(at)).or_default().push((at, Point(18.0, 18.0)));
            }
        }
        placer
    }

    fn on_link(&mut self, ends: Ends, label: Label) -> Annotation {
        let places: Vec<Point> = self.geometry.spots(ends).into_iter().map(|(at, _)| at).collect();
        let at = self.place(label.size(), &places, &self.crossings(ends), None);
        self.signs.insert(ends, at);
        Annotation::Label(at, label)
    }

    /// The label with its stem, which leads to the link's sign if it has one.
    fn beside_link(&mut self, ends: Ends, label: Label) -> [Annotation; 2] {
        let half = label.size() * 0.5;
        let mut spots = self.geometry.spots(ends);
        let sign = self.signs.get(&ends).copied();
        spots.sort_by_key(|&(at, _)| Some(at) != sign);
        let mut places = Vec::new();
        let mut feet = Vec::new();
        for gap in [HALF_LINE + 4.0, HALF_LINE + 1.0, HALF_LINE + 8.0, HALF_LINE + 17.0, HALF_LINE + 30.0] {
            for &(foot, side) in &spots {
                let reach = side.0.abs() * half.0 + side.1.abs() * half.1 + gap;
                places.extend([foot - side * reach, foot + side * reach]);
                feet.extend([foot; 2]);
            }
        }
        let at = self.place(label.size(), &places, &self.crossings(ends), Some(ends));
        let own_foot = places.iter().zip(feet).find(|&(&place, _)| place == at).map(|(_, foot)| foot);
        [Annotation::Stem([sign.or(own_foot).unwrap_or(at), at]), Annotation::Label(at, label)]
    }

    /// The corners of a cell lie between the channels. A letter takes the top left, if it can.
    fn at_corner(&mut self, middle: Point, label: Label) -> Annotation {
        let mut corners = [Point(1.0, -1.0), Point(1.0, 1.0), Point(-1.0, 1.0), Point(-1.0, -1.0)];
        if matches!(label, Label::Letter(_)) {
            corners.rotate_right(1);
        }
        // Between two islands that stand corner to corner, a label could belong to either. That matters
        // most if the other one has labels too.
        corners.sort_by_key(|&corner| {
            let opposite = self.geometry.nodes_in(View::around(middle + corner * 38.0, 1.0));
            opposite.first().map(|node| self.labelled.contains(node))
        });
        let half = label.size() * 0.5;
        let mut places = Vec::new();
        for Point(across, down) in [Point(10.0, 10.0), Point(17.0, 5.0), Point(5.0, 17.0), Point(26.0, 5.0)] {
            let offset = |corner: Point| Point(corner.0 * (half.0 + across), corner.1 * (half.1 + down));
            places.extend(corners.map(|corner| middle + offset(corner)));
        }
        Annotation::Label(self.place(label.size(), &places, &[], None), label)
    }

    /// The lines that cross a link, each as a middle and a size.
    fn crossings(&self, ends: Ends) -> Vec<(Point, Point)> {
        let is_level = self.geometry.centre(ends[0]).1 == self.geometry.centre(ends[1]).1;
        let size = if is_level { Point(2.0 * HALF_LINE, SQUARE) } else { Point(SQUARE, 2.0 * HALF_LINE) };
        self.drawn.iter().filter_map(|&other| Some((self.geometry.crossing(ends, other)?, size))).collect()
    }

    /// Takes the first of the `places` that cover the least. To cover one of `lines` is the lesser harm. The least
    /// is for the label of a `link` to stand close to something else, which it could be taken to mean.
    fn place(
        &mut self,
        size: Point,
        places: &[Point],
        lines: &[(Point, Point)],
        link: Option<Ends>,
    ) -> Point {
        let harm = |&at: &Point| {
            let is_within = |most: f64, (other, other_size): (Point, Point)| {
                let gap = gap_between(at, other, size + other_size);
                gap.0 < most && gap.1 < most
            };
            let distance_to = |node: usize| {
                let gap = gap_between(at, self.geometry.centre(node), size);
                Point(gap.0.max(0.0), gap.1.max(0.0)).length()
            };
            let [x, y] = square_of(at);
            let squares = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| [x, y]));
            let labels = squares.filter_map(|square| self.taken.get(&square)).flatten().copied();
            let nodes = self.geometry.nodes_in(View::around(at, SQUARE));
            let is_cut_off = !self.view.holds(at - size * 0.5) || !self.view.holds(at + size * 0.5);
            let covered = labels.clone().filter(|&label| is_within(0.5, label)).count()
                + nodes.iter().filter(|&&node| distance_to(node) < CLEAR_OF_NODE).count()
                + nodes.iter().filter(|&&node| distance_to(node) < CLEAR_OF_NUMBER).count()
                + usize::from(is_cut_off);
            let close = link.map_or(0, |ends| {
                let others = labels.filter(|&(other, _)| self.signs.get(&ends) != Some(&other));
                others.filter(|&label| is_within(CLOSE, label)).count()
                    + nodes
                        .iter()
                        .filter(|&&node| !ends.contains(&node) && distance_to(node) < RADIUS + CLOSE)
                        .count()
            });
            (covered, lines.iter().filter(|&&line| is_within(0.5, line)).count(), close)
        };
        let free = places.iter().copied().find(|at| harm(at) == (0, 0, 0));
        let at = free.or_else(|| places.iter().copied().min_by_key(harm)).unwrap_or(Point(0.0, 0.0));
        self.taken.entry(square_of(at)).or_default().push((at, size));
        at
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
    pub fn lay_out(&self, geometry: &dyn Geometry, view: View) -> Vec<Annotation> {
        let mut annotations = self.shapes.clone();
        annotations.extend(self.lanes.iter().map(|(&ends, lanes)| Annotation::Bridges(ends, lanes.clone())));
        annotations.extend(self.badges.iter().map(|&(node, badge)| Annotation::Node(node, badge)));
        let mut placer = Placer::new(geometry, view, self);
        for (&ends, &(most, tone)) in &self.limits {
            if !self.lanes.contains_key(&ends) {
                annotations.push(Annotation::Trail(ends, tone));
            }
            annotations.push(placer.on_link(ends, Label::Limit(most, tone)));
        }
        for (node, label) in &self.node_labels {
            annotations.push(placer.at_corner(geometry.centre(*node), label.clone()));
        }
        for (ends, label) in &self.link_labels {
            annotations.extend(placer.beside_link(*ends, label.clone()));
        }
        for (&cell, numbers) in &self.suspects {
            let Some(at) = geometry.middle_of(cell) else { continue };
            annotations.extend([Annotation::Suspect(at), placer.at_corner(at, Label::Tag(numbers.clone()))]);
        }
        annotations
    }
}
