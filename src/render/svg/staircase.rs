//! The geometry of a staircase: its steps on a ring that rises clockwise, its moves as arrows.

use std::f64::consts::TAU;

use super::geometry::{Course, Geometry, Point, RADIUS, View, arrowhead, ends, tenths, tread};
use super::xml::escape;
use crate::catalog::Words;
use crate::data::puzzle::{Cell, Stairs};
use crate::data::trace::Link;

/// The length of ring that a step takes at least.
const TREAD: f64 = 58.0;
/// Half the width of the ring.
const HALF_RING: f64 = 27.0;
/// The room outside the discs' centres, for the ring and the labels.
const MARGIN: f64 = 66.0;
/// Past this many steps the possible moves are a haze, and are left out.
const MOST_WITH_OPEN_MOVES: u32 = 64;

pub(super) struct Staircase<'a> {
    stairs: &'a Stairs,
    radius: f64,
}

impl<'a> Staircase<'a> {
    pub fn new(stairs: &'a Stairs) -> Self {
        Self { stairs, radius: (stairs.numbers().len() as f64 * TREAD / TAU).max(150.0).round() }
    }

    fn steps(&self) -> u32 {
        self.stairs.numbers().len() as u32
    }

    /// The moves up and down from each step. Where both land alike, that move comes twice.
    fn moves(&self) -> Vec<Link> {
        (0..self.steps())
            .flat_map(|from| self.stairs.landings(from).map(|to| Link::Move([from, to])))
            .collect()
    }

    fn middle(&self) -> Point {
        self.size() * 0.5
    }

    /// The point at `position`, which may lie between two steps, and `out` beyond the discs.
    fn polar(&self, position: f64, out: f64) -> Point {
        let (sin, cos) = (position / f64::from(self.steps()) * TAU).sin_cos();
        self.middle() + Point(sin, -cos) * (self.radius + out)
    }

    /// A clockwise arc to `position`, of at most half a turn.
    fn arc(&self, position: f64, out: f64) -> String {
        format!("A{0} {0} 0 0 1 {1}", self.radius + out, self.polar(position, out))
    }

    /// The two control points of the curve between two steps. It keeps to its own side, so that a
    /// move and its reverse never coincide.
    fn controls(&self, [from, to]: [Cell; 2]) -> [Point; 2] {
        let a = self.centre(from);
        let b = self.centre(to);
        if from == to {
            let inward = (self.middle() - a).unit();
            return [1.0, -1.0].map(|side| a + inward * 72.0 + inward.turned() * (48.0 * side));
        }
        let chord = (b - a).length();
        let pull = (self.middle() - (a + b) * 0.5) * (1.0 / self.radius) * (chord * 0.22).max(46.0);
        let bend = pull + (b - a).unit().turned() * 15.0;
        [a + (b - a) * 0.25 + bend, a + (b - a) * 0.75 + bend]
    }

    /// The start, the two control points and the tip of a move's arrow.
    fn curve(&self, link: Link) -> [Point; 4] {
        let [from, to] = ends(link).map(|node| self.centre(node));
        let [first, second] = self.controls(ends(link));
        [from + (first - from).unit() * RADIUS, first, second, to - (to - second).unit() * (RADIUS + 7.0)]
    }
}

impl Geometry for Staircase<'_> {
    fn size(&self) -> Point {
        Point(2.0, 2.0) * (self.radius + MARGIN)
    }

    fn describe(&self, words: Words) -> String {
        words.term("picture.staircase", &[("steps", self.steps().into())])
    }

    fn has_node(&self, node: Cell) -> bool {
        node.y == 0 && node.x < self.steps()
    }

    fn has_link(&self, link: Link) -> bool {
        matches!(link, Link::Move([from, to]) if from.max(to) < self.steps())
    }

    fn centre(&self, node: Cell) -> Point {
        self.polar(node.x.into(), 0.0)
    }

    fn number(&self, node: Cell) -> String {
        self.stairs.numbers()[node.x as usize].to_string()
    }

    fn name(&self, node: Cell) -> String {
        node.x.to_string()
    }

    fn need(&self, _: Cell) -> Option<usize> {
        Some(2)
    }

    fn nodes_in(&self, view: View) -> Vec<Cell> {
        (0..self.steps()).map(tread).filter(|&node| view.holds(self.centre(node))).collect()
    }

    fn links_in(&self, _: View) -> Vec<Link> {
        let mut moves = self.moves();
        moves.dedup();
        moves
    }

    fn open_links(&self) -> Vec<Link> {
        if self.steps() <= MOST_WITH_OPEN_MOVES { self.moves() } else { Vec::new() }
    }

    fn course(&self, link: Link, _: f64, _: View) -> Course {
        let [start, first, second, tip] = self.curve(link);
        let head = arrowhead(tip, (self.centre(ends(link)[1]) - second).unit(), 1.0);
        Course { line: format!("M{start}C{first} {second} {tip}"), head: Some(head) }
    }

    fn spots(&self, link: Link) -> Vec<(Point, Point)> {
        let [start, first, second, tip] = self.curve(link);
        let at = |t: f64| {
            let s = 1.0 - t;
            start * s.powi(3) + first * (3.0 * s * s * t) + second * (3.0 * s * t * t) + tip * t.powi(3)
        };
        // Long moves all pass near the middle, so signs keep closer to the start.
        [0.38, 0.5, 0.26, 0.62, 0.16, 0.74].map(|t| (at(t), (at(t + 0.01) - at(t)).unit().turned())).into()
    }

    fn backdrop(&self, _: View) -> String {
        // Each tread ends in a darker riser, so the ring seems to climb for ever.
        let band = |class: &str, from: f64| {
            let arcs = (0..self.steps()).map(f64::from).map(|at| {
                let start = at + from;
                let end = at + 0.5;
                format!(
                    "M{}{}{}",
                    self.polar(start, 0.0),
                    self.arc((start + end) / 2.0, 0.0),
                    self.arc(end, 0.0)
                )
            });
            let arcs: String = arcs.collect();
            format!(r#"<path class="{class}" stroke-width="{}" d="{arcs}"/>"#, HALF_RING * 2.0)
        };
        let positions_per_length = f64::from(self.steps()) / (TAU * self.radius);
        band("tread", -0.5 + 2.0 * positions_per_length) + &band("riser", 0.5 - 9.0 * positions_per_length)
    }

    fn labels(&self, _: View, words: Words) -> String {
        let out = HALF_RING + 14.0;
        let mut markup: String =
            (1..self.steps()).map(|node| self.polar(node.into(), out).text("label", node)).collect();
        markup += &self.polar(0.0, out).text("label", escape(&words.term("picture.start", &[])));
        let at = |length: f64| length * f64::from(self.steps()) / (TAU * self.radius);
        let from = at(14.0);
        let to = at(40.0);
        let out = out + 15.0;
        let heading = (self.polar(to, out) - self.polar(to - at(4.0), out)).unit();
        let arrow = format!(
            "M{}{}{}",
            self.polar(from, out),
            self.arc(to, out),
            arrowhead(self.polar(to, out), heading, 1.0)
        );
        markup
            + &self.polar(0.0, tenths(out)).text("label", escape(&words.term("picture.up", &[])))
            + &format!(r#"<path class="way-up" d="{arrow}"/>"#)
    }

    fn ruler(&self) -> f64 {
        0.0
    }

    fn is_staircase(&self) -> bool {
        true
    }
}
