//! The geometry of a Hashi board.

use std::collections::BTreeSet;

use super::geometry::{Course, Geometry, Point, RADIUS, View, ends, tenths};
use crate::catalog::Words;
use crate::data::puzzle::{Cell, Channels, Hashi, Intersection};
use crate::data::trace::Link;

/// The width of the strips that hold the labels.
const RULER: f64 = 26.0;
/// The water around the outermost cells' centres.
const MARGIN: f64 = 29.0;
/// Past this many rows or columns, only those with an island get a line and a label.
const MOST_LABELS: u32 = 500;
/// A view is at least this many cells across and down, where the board is.
const LEAST_VIEW: u32 = 3;

pub(super) struct Board<'a> {
    hashi: &'a Hashi,
    /// The distance between cells; wider where islands touch, to leave room for their bridges.
    pitch: f64,
    channels: Channels<'a>,
}

impl<'a> Board<'a> {
    pub fn new(hashi: &'a Hashi) -> Self {
        let touch =
            |ends: [usize; 2]| hashi.islands()[ends[0]].cell.distance(hashi.islands()[ends[1]].cell) == 1;
        let pitch = if hashi.neighbours().any(touch) { 64.0 } else { 38.0 };
        Self { hashi, pitch, channels: Channels::new(hashi) }
    }

    fn offset(&self, line: u32) -> f64 {
        RULER + MARGIN + f64::from(line) * self.pitch
    }

    /// The first and the last cell whose middles are in `view`.
    fn corners(&self, View(from, to): View) -> [Cell; 2] {
        let cell = |point: Point, round: fn(f64) -> f64| {
            let line = |length: f64| round((length - RULER - MARGIN) / self.pitch) as u32;
            Cell::new(line(point.0), line(point.1))
        };
        [cell(from, f64::ceil), cell(to, f64::floor)]
    }

    /// The columns and the rows in `view` that get a line and a label.
    fn lines(&self, view: View) -> [BTreeSet<u32>; 2] {
        let [first, last] = self.corners(view);
        let lines = |of: fn(Cell) -> u32| {
            let all = of(first)..=of(last);
            if of(last).saturating_sub(of(first)) < MOST_LABELS {
                return all.collect();
            }
            let occupied = self.hashi.islands().iter().map(|island| of(island.cell));
            occupied.filter(|line| all.contains(line)).collect()
        };
        [lines(|cell| cell.x), lines(|cell| cell.y)]
    }

    /// A small map of where `view` lies on the board, for the corner between its rulers.
    fn map(&self, view: View) -> String {
        let whole = self.whole();
        if view == whole {
            return String::new();
        }
        let scale = (RULER - 6.0) / whole.size().0.max(whole.size().1);
        let part = |class: &str, part: View| {
            let corner = view.0 - Point(RULER - 2.0, RULER - 2.0) + (part.0 - whole.0) * scale;
            let Point(width, height) = part.size() * scale;
            format!(r#"<path class="{class}" d="M{corner}h{0}v{1}h-{0}z"/>"#, tenths(width), tenths(height))
        };
        part("map", whole) + &part("map-view", view)
    }
}

impl Geometry for Board<'_> {
    fn size(&self) -> Point {
        Point(self.offset(self.hashi.width() - 1) + MARGIN, self.offset(self.hashi.height() - 1) + MARGIN)
    }

    fn describe(&self, words: Words) -> String {
        let width = self.hashi.width().into();
        let height = self.hashi.height().into();
        words.term(
            "picture.board",
            &[("width", width), ("height", height), ("islands", self.hashi.islands().len().into())],
        )
    }

    fn has_node(&self, node: Cell) -> bool {
        self.hashi.index_of(node).is_some()
    }

    fn has_link(&self, link: Link) -> bool {
        link.channel().is_some_and(|channel| self.channels.contains(channel))
    }

    fn centre(&self, node: Cell) -> Point {
        Point(self.offset(node.x), self.offset(node.y))
    }

    fn number(&self, node: Cell) -> String {
        self.need(node).map_or_else(|| "?".into(), |clue| clue.to_string())
    }

    fn name(&self, node: Cell) -> String {
        node.to_string()
    }

    fn need(&self, node: Cell) -> Option<usize> {
        self.hashi.islands()[self.hashi.index_of(node)?].clue.map(usize::from)
    }

    fn nodes_in(&self, view: View) -> Vec<Cell> {
        let [first, last] = self.corners(view);
        let islands = self.channels.within(first, last).map(|island| island.cell);
        // A view that lies off the board has the nearest cell for its corners.
        islands.filter(|&node| view.holds(self.centre(node))).collect()
    }

    fn links_in(&self, view: View) -> Vec<Link> {
        let [first, last] = self.corners(view);
        self.channels.meeting(first, last).map(Link::from).collect()
    }

    fn crossings(&self, link: Link) -> Vec<(Link, Point)> {
        let Some(channel) = link.channel().filter(|_| self.has_link(link)) else { return Vec::new() };
        let others: BTreeSet<_> = self.channels.crossing(channel).collect();
        others
            .into_iter()
            .map(|other| (other.into(), self.centre(Intersection::of([channel, other]).cell)))
            .collect()
    }

    fn course(&self, link: Link, shift: f64, view: View) -> Course {
        let [from, to] = ends(link).map(|node| self.centre(node));
        let along = (to - from).unit();
        let side = along.turned() * shift;
        let shore = along * (RADIUS - 5.0);
        // A line that ran on under the rulers would show at their outer edge, as a speck.
        let [start, end] = [from + shore + side, to - shore + side].map(|point| view.nearest(point));
        Course { line: format!("M{start}L{end}"), head: None }
    }

    fn spots(&self, link: Link) -> Vec<(Point, Point)> {
        let [from, to] = ends(link).map(|node| self.centre(node));
        let along = (to - from).unit();
        let reach = (to - from).length() / 2.0 - RADIUS;
        let shifts = [0.0, 0.5, 0.4, 1.0, 1.5].into_iter().map(|cells| cells * self.pitch);
        let shifts = shifts.filter(|&shift| shift + 5.0 < reach).flat_map(|shift| [-shift, shift]);
        shifts.skip(1).map(|shift| ((from + to) * 0.5 + along * shift, along.turned())).collect()
    }

    fn view_of(&self, cells: &BTreeSet<Cell>) -> View {
        let span = |total: u32, of: fn(Cell) -> u32| {
            let lines = || cells.iter().copied().map(of);
            let first = lines().min().unwrap_or(0);
            let last = lines().max().unwrap_or(total - 1);
            let lacking = LEAST_VIEW.saturating_sub(last - first + 1);
            let last = (last + lacking.div_ceil(2)).max(LEAST_VIEW - 1).min(total - 1);
            let first = first.min((last + 1).saturating_sub(LEAST_VIEW));
            [self.offset(first) - MARGIN, self.offset(last) + MARGIN]
        };
        let [left, right] = span(self.hashi.width(), |cell| cell.x);
        let [top, bottom] = span(self.hashi.height(), |cell| cell.y);
        View(Point(left, top), Point(right, bottom))
    }

    fn backdrop(&self, view: View) -> String {
        let View(Point(left, top), Point(right, bottom)) = view;
        let [columns, rows] = self.lines(view);
        let down = columns.iter().map(|&x| format!("M{} {top}V{bottom}", self.offset(x)));
        let across = rows.iter().map(|&y| format!("M{left} {}H{right}", self.offset(y)));
        format!(
            r#"<rect class="water" x="{left}" y="{top}" width="{}" height="{}" rx="12"/><path class="grid" d="{}"/>"#,
            right - left,
            bottom - top,
            down.chain(across).collect::<String>()
        )
    }

    fn labels(&self, view: View, _: Words) -> String {
        let View(Point(left, top), Point(right, bottom)) = view;
        let [columns, rows] = self.lines(view);
        let corner = view.0 - Point(RULER, RULER);
        let middle = corner + Point(RULER, RULER) * 0.5;
        let columns: String =
            columns.iter().map(|&x| Point(self.offset(x), middle.1).text("label", x + 1)).collect();
        let rows: String =
            rows.iter().map(|&y| Point(middle.0, self.offset(y)).text("label", y + 1)).collect();
        format!(
            "<g class=\"columns\"><path class=\"ruler\" d=\"M{corner}H{right}V{top}H{0}z\"/>{columns}</g>\n\
             <g class=\"rows\"><path class=\"ruler\" d=\"M{corner}V{bottom}H{left}V{1}z\"/>{rows}</g>{2}",
            corner.0,
            corner.1,
            self.map(view)
        )
    }

    fn ruler(&self) -> f64 {
        RULER
    }

    fn is_staircase(&self) -> bool {
        false
    }
}
