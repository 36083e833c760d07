//! What the drawing needs to know of a puzzle: where its nodes stand and how its links run.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::catalog::Words;
use crate::data::puzzle::Cell;
use crate::data::trace::Link;

/// The radius of an island, and of a step's disc on a staircase.
pub(super) const RADIUS: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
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

/// The geometry of one kind of puzzle. Its nodes are islands or the steps of a staircase, and go by their cells.
pub(crate) trait Geometry {
    fn size(&self) -> Point;
    /// What it is, in a few words.
    fn describe(&self, words: Words) -> String;
    /// A trace may come from any file, and so name nodes and links that the puzzle lacks.
    fn has_node(&self, node: Cell) -> bool;
    fn has_link(&self, link: Link) -> bool;
    fn centre(&self, node: Cell) -> Point;
    /// What is written on a node.
    fn number(&self, node: Cell) -> String;
    /// What a page's script calls a node.
    fn name(&self, node: Cell) -> String;
    /// The link ends that finish a node.
    fn need(&self, node: Cell) -> Option<usize>;
    fn nodes_in(&self, view: View) -> Vec<Cell>;
    /// The links of which some part may be in view.
    fn links_in(&self, view: View) -> Vec<Link>;
    /// The links that the laws forbid to cross one, in order, each with the place where it would.
    fn crossings(&self, _link: Link) -> Vec<(Link, Point)> {
        Vec::new()
    }
    /// The links that are drawn for as long as they are undecided.
    fn open_links(&self) -> Vec<Link> {
        Vec::new()
    }
    /// The course of a link as far as it is in view, `shift` to the side of the middle.
    fn course(&self, link: Link, shift: f64, view: View) -> Course;
    /// The places for a sign on a link, the best first, each with the direction to the link's side.
    fn spots(&self, link: Link) -> Vec<(Point, Point)>;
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

/// The node of a staircase's position. A staircase counts as one row of cells, bent into a ring.
pub(super) fn tread(position: u32) -> Cell {
    Cell::new(position, 0)
}

pub(super) fn ends(link: Link) -> [Cell; 2] {
    match link {
        Link::Channel(channel) => [channel.from, channel.to],
        Link::Move(positions) => positions.map(tread),
    }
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
        self.nearest(point) == point
    }

    /// The point in view that is nearest to `point`.
    pub fn nearest(self, Point(x, y): Point) -> Point {
        let Self(from, to) = self;
        Point(x.max(from.0).min(to.0), y.max(from.1).min(to.1))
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
        format!(
            r#"<circle class="{class}" cx="{}" cy="{}" r="{}"/>"#,
            Length(self.0),
            Length(self.1),
            Length(radius)
        )
    }

    /// Text centred here. `markup` is already escaped.
    pub fn text(self, class: &str, markup: impl fmt::Display) -> String {
        format!(
            r#"<text class="{class}" x="{}" y="{}" dy=".35em">{markup}</text>"#,
            Length(self.0),
            Length(self.1)
        )
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Length(self.0), Length(self.1))
    }
}

/// A length that displays as its [`tenths`] do, but several times as fast.
pub(super) struct Length(pub f64);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        let sign = if tenths < 0 { "-" } else { "" };
        match (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, tenth) => write!(f, "{sign}{whole}.{tenth}"),
        }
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
