//! What the drawing needs to know of a puzzle: where its nodes stand and how its links run.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::data::puzzle::Cell;
use crate::data::trace::{Link, Step};

/// The radius of an island, and of a step's disc on a staircase.
pub(super) const RADIUS: f64 = 16.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point(pub f64, pub f64);

/// An island, or a step of a staircase.
pub(crate) struct Node {
    pub at: Point,
    /// What is written on it.
    pub number: String,
    /// What prose calls it.
    pub name: String,
}

/// The course of a link, as path data.
pub(crate) struct Course {
    pub line: String,
    /// The arrowhead of a move.
    pub head: Option<String>,
    /// Where a sign on the link goes.
    pub sign: Point,
    /// Where the sign goes if a bridge passes through its usual place.
    pub refuge: Point,
    /// Where a letter beside the link goes.
    pub aside: Point,
}

/// The geometry of one kind of puzzle. Nodes go by their index.
pub(crate) trait Geometry {
    fn size(&self) -> Point;
    /// What it is, in a few words.
    fn describe(&self) -> String;
    fn nodes(&self) -> usize;
    fn node(&self, node: usize) -> Node;
    /// The link ends that finish a node.
    fn need(&self, node: usize) -> Option<usize>;
    /// The upper bound that every link starts with.
    fn most(&self) -> u8;
    /// `None` for a link that is not of this puzzle: a trace may come from any file.
    fn ends(&self, link: Link) -> Option<[usize; 2]>;
    /// The nodes that a step rests on.
    fn cited(&self, step: &Step) -> Vec<usize>;
    /// The nodes of the group that a step speaks of.
    fn region(&self, step: &Step) -> Vec<usize>;
    /// The middle of a cell, where there are cells.
    fn middle_of(&self, _cell: Cell) -> Option<Point> {
        None
    }
    /// The links that the text of a step names, where they are not drawn anyway.
    fn named_links(&self, _step: &Step) -> Vec<[usize; 2]> {
        Vec::new()
    }
    /// The islands that the text of a step names on their own.
    fn named_nodes(&self, _step: &Step) -> Vec<usize> {
        Vec::new()
    }
    /// Where two links cross, if the laws forbid that.
    fn crossing(&self, _one: [usize; 2], _other: [usize; 2]) -> Option<Point> {
        None
    }
    /// The links that are drawn for as long as they are undecided.
    fn open_links(&self) -> Vec<Link> {
        Vec::new()
    }
    /// The link that passes through the place of this link's sign.
    fn through_sign(&self, _ends: [usize; 2]) -> Option<[usize; 2]> {
        None
    }
    /// The course between two nodes, `shift` to the side of the middle.
    fn course(&self, ends: [usize; 2], shift: f64) -> Course;
    /// Path data that joins those of the sorted `nodes` which are neighbours.
    fn bands(&self, nodes: &[usize]) -> String;
    /// What lies under everything.
    fn backdrop(&self) -> String;
    /// The labels of rows and columns, or of positions.
    fn labels(&self) -> String;
    /// The width of the strips at the top and the left that hold only labels.
    fn ruler(&self) -> f64;
    fn is_staircase(&self) -> bool;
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
