//! The geometry of a Hashi board.

use std::collections::BTreeSet;

use super::geometry::{Course, Geometry, Node, Point, RADIUS};
use crate::data::puzzle::{Cell, Hashi};
use crate::data::trace::{Link, Step};
use crate::render::replay::places::{named_channels, named_islands};
use crate::render::story::words::count;

/// The width of the strips that hold the labels.
const RULER: f64 = 26.0;
/// The water around the outermost cells' centres.
const MARGIN: f64 = 29.0;
/// Past this many rows or columns, only those with an island get a line and a label.
const MOST_LABELS: u32 = 500;

pub(super) struct Board<'a> {
    hashi: &'a Hashi,
    /// The distance between cells; wider where islands touch, to leave room for their bridges.
    pitch: f64,
    /// The next island down from each.
    below: Vec<Option<usize>>,
    /// The islands column by column.
    by_column: Vec<usize>,
}

impl<'a> Board<'a> {
    pub fn new(hashi: &'a Hashi) -> Self {
        let islands = hashi.islands();
        let mut below = vec![None; islands.len()];
        let mut by_column: Vec<usize> = (0..islands.len()).collect();
        by_column.sort_by_key(|&node| islands[node].cell.x);
        for pair in by_column.windows(2).filter(|pair| islands[pair[0]].cell.x == islands[pair[1]].cell.x) {
            below[pair[0]] = Some(pair[1]);
        }
        let mut board = Self { hashi, pitch: 38.0, below, by_column };
        if (0..islands.len()).any(|a| board.onward(a).any(|b| board.distance([a, b]) == 1)) {
            board.pitch = 64.0;
        }
        board
    }

    fn cell(&self, node: usize) -> Cell {
        self.hashi.islands()[node].cell
    }

    /// The islands that `node` sees to its right and below.
    fn onward(&self, node: usize) -> impl Iterator<Item = usize> {
        let right = self.hashi.islands().get(node + 1).filter(|next| next.cell.y == self.cell(node).y);
        right.map(|_| node + 1).into_iter().chain(self.below[node])
    }

    fn distance(&self, ends: [usize; 2]) -> u32 {
        let [a, b] = ends.map(|node| self.cell(node));
        a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
    }

    fn offset(&self, line: u32) -> f64 {
        RULER + MARGIN + f64::from(line) * self.pitch
    }

    fn centre(&self, node: usize) -> Point {
        Point(self.offset(self.cell(node).x), self.offset(self.cell(node).y))
    }

    fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().filter_map(|&cell| self.hashi.index_of(cell)).collect()
    }

    /// The columns and the rows that get a line and a label.
    fn lines(&self) -> [BTreeSet<u32>; 2] {
        let lines = |total, of: fn(Cell) -> u32| match total {
            ..=MOST_LABELS => (0..total).collect(),
            _ => self.hashi.islands().iter().map(|island| of(island.cell)).collect(),
        };
        [lines(self.hashi.width(), |cell| cell.x), lines(self.hashi.height(), |cell| cell.y)]
    }
}

impl Geometry for Board<'_> {
    fn size(&self) -> Point {
        Point(self.offset(self.hashi.width() - 1) + MARGIN, self.offset(self.hashi.height() - 1) + MARGIN)
    }

    fn describe(&self) -> String {
        let islands = count(self.nodes(), "island");
        format!("{} by {}, {islands}", self.hashi.width(), self.hashi.height())
    }

    fn nodes(&self) -> usize {
        self.hashi.islands().len()
    }

    fn node(&self, node: usize) -> Node {
        let number = self.need(node).map_or_else(|| "?".into(), |clue| clue.to_string());
        Node { at: self.centre(node), number, name: self.cell(node).to_string() }
    }

    fn need(&self, node: usize) -> Option<usize> {
        self.hashi.islands()[node].clue.map(usize::from)
    }

    fn middle_of(&self, cell: Cell) -> Option<Point> {
        Some(Point(self.offset(cell.x), self.offset(cell.y)))
    }

    fn most(&self) -> u8 {
        self.hashi.variant().max_bridges
    }

    fn ends(&self, link: Link) -> Option<[usize; 2]> {
        let Link::Channel(channel) = link else { return None };
        let (from, to) = (self.hashi.index_of(channel.from)?, self.hashi.index_of(channel.to)?);
        self.onward(from).any(|next| next == to).then_some([from, to])
    }

    fn cited(&self, step: &Step) -> Vec<usize> {
        self.indices(step.islands.as_deref().unwrap_or_default())
    }

    fn region(&self, step: &Step) -> Vec<usize> {
        self.indices(&step.region)
    }

    fn named_links(&self, step: &Step) -> Vec<[usize; 2]> {
        named_channels(step).filter_map(|channel| self.ends(Link::Channel(channel))).collect()
    }

    fn named_nodes(&self, step: &Step) -> Vec<usize> {
        named_islands(step).filter_map(|island| self.hashi.index_of(island)).collect()
    }

    fn crossing(&self, one: [usize; 2], other: [usize; 2]) -> Option<Point> {
        [(one, other), (other, one)].into_iter().find_map(|(across, down)| {
            let [[left, right], [top, bottom]] = [across, down].map(|ends| ends.map(|node| self.cell(node)));
            let crosses = left.x < top.x && top.x < right.x && top.y < left.y && left.y < bottom.y;
            crosses.then(|| Point(self.offset(top.x), self.offset(left.y)))
        })
    }

    fn through_sign(&self, ends: [usize; 2]) -> Option<[usize; 2]> {
        if self.distance(ends) != 2 {
            return None;
        }
        let [a, b] = ends.map(|node| self.cell(node));
        let Cell { x, y } = Cell::new(a.x.midpoint(b.x), a.y.midpoint(b.y));
        if a.y == b.y {
            let after =
                self.by_column.partition_point(|&node| (self.cell(node).x, self.cell(node).y) < (x, y));
            let above = self.by_column[after - 1];
            self.below[above].filter(|_| self.cell(above).x == x).map(|below| [above, below])
        } else {
            let right = self.hashi.islands().partition_point(|island| island.cell < Cell::new(x, y));
            Some([right - 1, right]).filter(|ends| ends.iter().all(|&node| self.cell(node).y == y))
        }
    }

    fn course(&self, ends: [usize; 2], shift: f64) -> Course {
        let [from, to] = ends.map(|node| self.centre(node));
        let along = (to - from).unit();
        let (side, shore) = (along.turned() * shift, along * (RADIUS - 5.0));
        // Channels cross at the centres of cells, so a sign between two cells is on one channel only.
        let cells = self.distance(ends);
        let nudge = if cells > 2 && cells.is_multiple_of(2) { self.pitch / 2.0 } else { 0.0 };
        let sign = (from + to) * 0.5 - along * nudge;
        // Where short channels cross, only the corners between them are free.
        let aside =
            if self.through_sign(ends).is_some() { Point(13.0, -13.0) } else { along.turned() * -18.0 };
        Course {
            line: format!("M{}L{}", from + shore + side, to - shore + side),
            head: None,
            sign,
            refuge: sign - along * 15.0,
            aside: sign + aside,
        }
    }

    fn bands(&self, nodes: &[usize]) -> String {
        let mut path = String::new();
        for &node in nodes {
            for next in self.onward(node).filter(|next| nodes.binary_search(next).is_ok()) {
                path += &format!("M{}L{}", self.centre(node), self.centre(next));
            }
        }
        path
    }

    fn backdrop(&self) -> String {
        let ([columns, rows], Point(width, height)) = (self.lines(), self.size());
        let down = columns.iter().map(|&x| format!("M{} {RULER}V{height}", self.offset(x)));
        let across = rows.iter().map(|&y| format!("M{RULER} {}H{width}", self.offset(y)));
        format!(
            r#"<rect class="water" x="{RULER}" y="{RULER}" width="{}" height="{}" rx="12"/><path class="grid" d="{}"/>"#,
            width - RULER,
            height - RULER,
            down.chain(across).collect::<String>()
        )
    }

    fn labels(&self) -> String {
        let ([columns, rows], Point(width, height)) = (self.lines(), self.size());
        let middle = RULER / 2.0;
        let top: String =
            columns.iter().map(|&x| Point(self.offset(x), middle).text("label", x + 1)).collect();
        let left: String = rows.iter().map(|&y| Point(middle, self.offset(y)).text("label", y + 1)).collect();
        format!(
            "<g class=\"columns\"><path class=\"ruler\" d=\"M0 0H{width}V{RULER}H0z\"/>{top}</g>\n\
             <g class=\"rows\"><path class=\"ruler\" d=\"M0 0V{height}H{RULER}V0z\"/>{left}</g>"
        )
    }

    fn ruler(&self) -> f64 {
        RULER
    }

    fn is_staircase(&self) -> bool {
        false
    }
}
