//! Tells the bridges that are drawn from the guide lines that many boards have in the same places.

use super::board::{Board, Spot};
use super::geometry::{Point, median, quantile};
use super::raster::Pyramid;
use super::strokes::Strokes;

/// A line with less than this share of the islands' own contrast is a guide.
const LEAST_CONTRAST: f32 = 0.3;
/// A bridge has at least so many times the weight of a guide.
const OVER_GUIDES: f32 = 1.6;

/// What lies between two islands that see each other.
#[derive(Debug)]
pub struct Span {
    pub ends: [Spot; 2],
    pub count: u8,
    pub is_sure: bool,
}

/// A stretch of water, with its strokes' contrast and weight relative to the islands' contrast nearby.
struct Stretch {
    ends: [Spot; 2],
    strokes: Strokes,
}

struct Surveyor<'a> {
    picture: &'a Pyramid,
    board: &'a Board,
    /// Where an island ends, in radii.
    reach: f32,
    contrast: f32,
}

pub fn spans(picture: &Pyramid, board: &Board) -> Vec<Span> {
    let sample = board.islands.values().step_by(1 + board.islands.len() / 40);
    let outlines: Vec<_> = sample.map(|island| (island.rim, island.rim.outline(picture))).collect();
    let reach = median(outlines.iter().map(|(rim, outline)| rim.radius * outline.reach)) / board.radius();
    let contrast = median(outlines.iter().map(|(_, outline)| outline.contrast)).max(1.0);
    let surveyor = Surveyor { picture, board, reach, contrast };

    let stretches: Vec<Stretch> = board.neighbours().into_iter().map(|ends| surveyor.stretch(ends)).collect();
    let least_weight = OVER_GUIDES * surveyor.grid_weight(&stretches).max(crossing_weight(&stretches));
    // How far a stretch is above the least that counts as a bridge, which is 1.
    let strength = |strokes: &Strokes| {
        let by_weight = strokes.weight * f32::from(strokes.count.min(2)) / least_weight.max(0.012);
        by_weight.min(strokes.contrast / LEAST_CONTRAST)
    };
    let drawn = || stretches.iter().map(|stretch| stretch.strokes).filter(|strokes| strength(strokes) >= 1.0);
    let usual_contrast = quantile(drawn().map(|strokes| strokes.contrast), 0.75);
    let usual = |count: u8, share: f32| {
        let alike = || drawn().filter(move |strokes| strokes.count == count);
        let weight = quantile(alike().map(|strokes| strokes.weight), share);
        (alike().count() > 0).then(|| (weight, quantile(alike().map(|strokes| strokes.width), share)))
    };
    // Blur can run the two strokes of a double bridge together. It is then as wide as the other double
    // ones, and has twice the ink of one stroke. This gives 1 for such a stroke.
    let likeness_to_double = |strokes: &Strokes| match (usual(2, 0.5), usual(1, 0.15)) {
        (Some((weight, width)), _) => (strokes.width / width).min(strokes.weight / (2.0 * weight)),
        (None, Some((weight, width))) => (strokes.width / (1.7 * width)).min(strokes.weight / (2.1 * weight)),
        (None, None) => 0.0,
    };
    let max_bridges = board.max_bridges();

    let span = |&Stretch { ends, strokes }: &Stretch| {
        let strength = strength(&strokes).min(strokes.contrast / (0.3 * usual_contrast).max(0.01));
        if strength < 1.0 {
            return Span { ends, count: 0, is_sure: strength < 0.85 };
        }
        let likeness = if strokes.count == 1 { likeness_to_double(&strokes) } else { 0.0 };
        let count = if likeness > 0.78 { 2 } else { strokes.count.min(max_bridges) };
        let is_sure = strength > 1.15 && strokes.agreement > 0.6 && likeness < 0.7 && strokes.count <= count;
        Span { ends, count, is_sure }
    };
    stretches.iter().map(span).collect()
}

impl Surveyor<'_> {
    fn stretch(&self, ends: [Spot; 2]) -> Stretch {
        let lattice = &self.board.lattice;
        let rims = ends.map(|spot| self.board.islands.get(&spot).map(|island| island.rim));
        let [from, to] =
            [0, 1].map(|end| rims[end].map_or(lattice.place(ends[end].point()), |rim| rim.centre));
        let radius = self.board.radius() * self.depth_of_middle() / lattice.depth(middle(ends));
        let pitch = lattice.along(middle(ends)).length();
        let length = (to - from).length();
        let reach = self.reach * radius;
        // Islands that all but touch leave only a sliver to look at.
        let margin = if rims[0].is_some() { (reach + 0.08 * radius + 0.7).min(0.49 * length) } else { 0.0 };
        let inset = (to - from).unit() * margin;
        // Large islands reach into the rows beside their own.
        let half_width = (0.95 * reach).min((0.96 * pitch - reach).max(0.34 * pitch));
        let mut strokes = Strokes::between(self.picture, from + inset, to - inset, radius, half_width);
        if length < 2.0 * reach {
            strokes = Strokes::default();
        }
        strokes.contrast /= self.contrast;
        strokes.weight /= self.contrast;
        Stretch { ends, strokes }
    }

    fn depth_of_middle(&self) -> f32 {
        median(self.board.islands.keys().map(|spot| self.board.lattice.depth(spot.point())))
    }

    /// The weight of the lines that run from cell to cell where no bridge can be.
    fn grid_weight(&self, channels: &[Stretch]) -> f32 {
        let Some([first, last]) = self.board.bounds() else { return 0.0 };
        let is_free = |ends: &[Spot; 2]| {
            ends.iter().all(|spot| !self.board.islands.contains_key(spot))
                && ends[1].x <= last.x
                && ends[1].y <= last.y
                && !channels.iter().any(|channel| ends.iter().all(|&spot| covers(channel.ends, spot)))
        };
        let spots = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Spot { y, x }));
        let steps = spots.flat_map(|at| [[at, Spot { x: at.x + 1, ..at }], [at, Spot { y: at.y + 1, ..at }]]);
        let weights = steps.filter(is_free).take(60).map(|ends| self.stretch(ends).strokes.weight);
        quantile(weights, 0.7)
    }
}

fn middle([a, b]: [Spot; 2]) -> Point {
    (a.point() + b.point()) * 0.5
}

fn covers([a, b]: [Spot; 2], spot: Spot) -> bool {
    (a.x..=b.x).contains(&spot.x) && (a.y..=b.y).contains(&spot.y)
}

/// Some games draw a guide wherever a bridge could go. Bridges do not cross, so if lines cross at most of the
/// places where they can, the lighter of each two is a guide.
fn crossing_weight(stretches: &[Stretch]) -> f32 {
    let mut lighter = Vec::new();
    for row in stretches.iter().filter(|row| row.ends[0].y == row.ends[1].y) {
        for column in stretches.iter().filter(|column| column.ends[0].x == column.ends[1].x) {
            let spot = Spot { y: row.ends[0].y, x: column.ends[0].x };
            if covers(row.ends, spot) && covers(column.ends, spot) && !row.ends.contains(&spot) {
                lighter.push(row.strokes.weight.min(column.strokes.weight));
            }
        }
    }
    // A player may have drawn one crossing by mistake.
    if lighter.len() < 3 { 0.0 } else { quantile(lighter, 0.4) }
}
