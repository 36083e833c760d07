//! What the drawing needs to know of a puzzle: where its nodes stand and how its links run.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::catalog::Words;
use crate::data::puzzle::Cell;
use crate::data::trace::Link;

/// The radius of an island, and of a step's disc on a staircase.
pub(super) const RADIUS: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point(pub f64, pub f64);

/// The part of a puzzle that a picture shows, from its top left corner to its bottom right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View(pub Point, pub Point);

/// The course of a link, as path data.
pub(crate) struct Course {
    pub line: String,
    /// The arrowhead of a move.
    pub head: Option<String>,
}

/// The geometry of one kind of puzzle. Nodes, which are islands or the steps of a staircase, go by their index.
pub(crate) trait Geometry {
    fn size(&self) -> Point;
    /// What it is, in a few words.
    fn describe(&self, words: Words) -> String;
    fn nodes(&self) -> usize;
    fn centre(&self, node: usize) -> Point;
    /// What is written on a node.
    fn number(&self, node: usize) -> String;
    /// What a page's script calls a node.
    fn name(&self, node: usize) -> String;
    /// The link ends that finish a node.
    fn need(&self, node: usize) -> Option<usize>;
    /// `None` for a link that is not of this puzzle: a trace may come from any file.
    fn ends(&self, link: Link) -> Option<[usize; 2]>;
    fn link(&self, ends: [usize; 2]) -> Link;
    /// The island in a cell.
    fn node_at(&self, _cell: Cell) -> Option<usize> {
        None
    }
    /// The middle of a cell, where there are cells.
    fn middle_of(&self, _cell: Cell) -> Option<Point> {
        None
    }
    fn nodes_in(&self, view: View) -> Vec<usize> {
        (0..self.nodes()).filter(|&node| view.holds(self.centre(node))).collect()
    }
    /// Where two links cross, if the laws forbid that.
    fn crossing(&self, _one: [usize; 2], _other: [usize; 2]) -> Option<Point> {
        None
    }
    /// The links that are drawn for as long as they are undecided.
    fn open_links(&self) -> Vec<Link> {
        Vec::new()
    }
    /// The course between two nodes, `shift` to the side of the middle.
    fn course(&self, ends: [usize; 2], shift: f64) -> Course;
    /// The places for a sign on a link, the best first, each with the direction to the link's side.
    fn spots(&self, ends: [usize; 2]) -> Vec<(Point, Point)>;
    fn whole(&self) -> View {
        View(Point(self.ruler(), self.ruler()), self.size())
    }
    /// A view that shows `cells`.
    fn view_of(&self, _cells: &BTreeSet<Cell>) -> View {
        self.whole()
    }
    /// What lies under everything.
    fn backdrop(&self, view: View) -> String;
    /// The labels of rows and columns, or of positions.
    fn labels(&self, view: View, words: Words) -> String;
    /// The width of the strips that hold only labels. They lie outside a view, at its top and its left.
    fn ruler(&self) -> f64;
    fn is_staircase(&self) -> bool;
}

/// An arrowhead with its tip at `tip`, pointing along the unit vector `heading`.
pub(super) fn arrowhead(tip: Point, heading: Point, scale: f64) -> String {
    let back = tip - heading * (8.0 * scale);
    let wing = heading.turned() * (4.5 * scale);
    format!("M{}L{tip}L{}", back + wing, back - wing)
}

impl View {
    pub fn around(middle: Point, reach: f64) -> Self {
        Self(middle - Point(reach, reach), middle + Point(reach, reach))
    }

    pub fn size(self) -> Point {
        self.1 - self.0
    }

    /// Whether a node that stands at `point` is in view.
    pub fn holds(self, point: Point) -> bool {
        self.meets([point, point])
    }

    /// Whether it overlaps the box between two points.
    pub fn meets(self, [a, b]: [Point; 2]) -> bool {
        let Self(from, to) = self;
        a.0.max(b.0) >= from.0 && a.0.min(b.0) <= to.0 && a.1.max(b.1) >= from.1 && a.1.min(b.1) <= to.1
    }
}

/// Rounds for output, so that the last bits of a sine never reach a file.
pub(crate) fn tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0 + 0.0
}

impl Point {
    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn circle(self, class: &str, radius: f64) -> String {
        format!(r#"<circle class="{class}" cx="{}" cy="{}" r="{radius}"/>"#, tenths(self.0), tenths(self.1))
    }

    /// Text centred here. `markup` is already escaped.
    pub fn text(self, class: &str, markup: impl fmt::Display) -> String {
        format!(
            r#"<text class="{class}" x="{}" y="{}" dy=".35em">{markup}</text>"#,
            tenths(self.0),
            tenths(self.1)
        )
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Nearly all are whole, and those are written several times as fast.
        if self.0.fract() == 0.0 && self.1.fract() == 0.0 {
            return write!(f, "{} {}", self.0 as i64, self.1 as i64);
        }
        write!(f, "{} {}", tenths(self.0), tenths(self.1))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
