//! The geometry of a Hashi board.

use std::collections::BTreeSet;

use super::geometry::{Course, Geometry, Point, RADIUS, View, tenths};
use crate::catalog::Words;
use crate::data::puzzle::{Cell, Channel, Channels, Hashi};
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

    fn cell(&self, node: usize) -> Cell {
        self.hashi.islands()[node].cell
    }

    fn offset(&self, line: u32) -> f64 {
        RULER + MARGIN + f64::from(line) * self.pitch
    }

    /// The columns and the rows in `view` that get a line and a label.
    fn lines(&self, View(from, to): View) -> [BTreeSet<u32>; 2] {
        let lines = |from: f64, to: f64, of: fn(Cell) -> u32| {
            let line_at = |length: f64| ((length - RULER - MARGIN) / self.pitch).round() as u32;
            let all = line_at(from + MARGIN)..line_at(to - MARGIN) + 1;
            if all.end.saturating_sub(all.start) <= MOST_LABELS {
                return all.collect();
            }
            self.hashi
                .islands()
                .iter()
                .map(|island| of(island.cell))
                .filter(|line| all.contains(line))
                .collect()
        };
        [lines(from.0, to.0, |cell| cell.x), lines(from.1, to.1, |cell| cell.y)]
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
        words.term("picture.board", &[("width", width), ("height", height), ("islands", self.nodes().into())])
    }

    fn nodes(&self) -> usize {
        self.hashi.islands().len()
    }

    fn centre(&self, node: usize) -> Point {
        Point(self.offset(self.cell(node).x), self.offset(self.cell(node).y))
    }

    fn number(&self, node: usize) -> String {
        self.need(node).map_or_else(|| "?".into(), |clue| clue.to_string())
    }

    fn name(&self, node: usize) -> String {
        self.cell(node).to_string()
    }

    fn need(&self, node: usize) -> Option<usize> {
        self.hashi.islands()[node].clue.map(usize::from)
    }

    fn middle_of(&self, cell: Cell) -> Option<Point> {
        Some(Point(self.offset(cell.x), self.offset(cell.y)))
    }

    fn ends(&self, link: Link) -> Option<[usize; 2]> {
        let Link::Channel(channel) = link else { return None };
        let from = self.hashi.index_of(channel.from)?;
        let to = self.hashi.index_of(channel.to)?;
        self.channels.contains(Channel::new(self.cell(from), self.cell(to))).then_some([from, to])
    }

    fn link(&self, [from, to]: [usize; 2]) -> Link {
        Link::Channel(Channel::new(self.cell(from), self.cell(to)))
    }

    fn node_at(&self, cell: Cell) -> Option<usize> {
        self.hashi.index_of(cell)
    }

    fn nodes_in(&self, view: View) -> Vec<usize> {
        let islands = self.hashi.islands();
        let first = islands.partition_point(|island| self.offset(island.cell.y) < view.0.1);
        let last = islands.partition_point(|island| self.offset(island.cell.y) <= view.1.1);
        (first..last).filter(|&node| view.holds(self.centre(node))).collect()
    }

    fn crossing(&self, one: [usize; 2], other: [usize; 2]) -> Option<Point> {
        [(one, other), (other, one)].into_iter().find_map(|(across, down)| {
            let [[left, right], [top, bottom]] = [across, down].map(|ends| ends.map(|node| self.cell(node)));
            let crosses = left.x < top.x && top.x < right.x && top.y < left.y && left.y < bottom.y;
            crosses.then(|| Point(self.offset(top.x), self.offset(left.y)))
        })
    }

    fn course(&self, ends: [usize; 2], shift: f64) -> Course {
        let [from, to] = ends.map(|node| self.centre(node));
        let along = (to - from).unit();
        let side = along.turned() * shift;
        let shore = along * (RADIUS - 5.0);
        Course { line: format!("M{}L{}", from + shore + side, to - shore + side), head: None }
    }

    fn spots(&self, ends: [usize; 2]) -> Vec<(Point, Point)> {
        let [from, to] = ends.map(|node| self.centre(node));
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
