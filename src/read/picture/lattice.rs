//! Finds the rows and columns that a set of points lies on, even in perspective.

use std::f32::consts::TAU;

use super::geometry::{LeastSquares, Point, best_by, median};

/// How far rows and columns may be turned from the picture's, in radians.
const MOST_TURN: f32 = 0.6;
/// How much nearer or further than the middle of a board its edge may be.
const MOST_FORESHORTENING: f32 = 0.26;
/// The first guess is made from so many points in the middle, and then grown.
const MOST_SEEDS: usize = 100;

/// A projective map from the board, whose cells lie at whole numbers, to the picture.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    origin: Point,
    across: Point,
    down: Point,
    perspective: Point,
}

/// Lines that are parallel on the board, and so meet in one point of the picture.
#[derive(Clone, Copy)]
struct Pencil {
    direction: Point,
    convergence: f32,
}

pub fn rounded(point: Point) -> Point {
    Point::new(point.x.round(), point.y.round())
}

/// The `x` and `y` for which `a * x + b * y` is `sum`.
fn coefficients(a: Point, b: Point, sum: Point) -> Point {
    Point::new(sum.dot(b.turned()) / a.dot(b.turned()), sum.dot(a.turned()) / b.dot(a.turned()))
}

impl Lattice {
    /// The likeliest lattice for the centres of islands of one `radius`. Some may be no part of the board.
    pub fn find(centres: &[Point], radius: f32) -> Option<Self> {
        let middle = Point::new(median(centres.iter().map(|at| at.x)), median(centres.iter().map(|at| at.y)));
        let mut centres = centres.to_vec();
        centres.sort_by(|a, b| (*a - middle).length().total_cmp(&(*b - middle).length()));
        let seeds = &centres[..centres.len().min(MOST_SEEDS)];
        let scaled: Vec<Point> = seeds.iter().map(|&at| (at - middle) * (1.0 / radius)).collect();

        let columns = pencils(&scaled, TAU / 4.0);
        let mut guesses = Vec::new();
        for rows in pencils(&scaled, 0.0) {
            for &columns in columns.iter().filter(|columns| columns.direction.dot(rows.direction).abs() < 0.3)
            {
                let guess = Self::between(rows, columns, &scaled, middle, radius);
                guesses.extend(guess.refitted(seeds, 0.3).and_then(|guess| guess.refitted(seeds, 0.15)));
            }
        }
        let mut lattice = best_by(guesses, |guess| guess.likelihood(seeds, radius))?;
        let mut count = seeds.len();
        while count < centres.len() {
            count = (2 * count).min(centres.len());
            lattice = lattice.refitted(&centres[..count], 0.25)?;
        }
        Some(lattice)
    }

    /// The lattice along two pencils, for `points` that are measured in radii from `middle`.
    fn between(rows: Pencil, columns: Pencil, points: &[Point], middle: Point, radius: f32) -> Self {
        let flattened = |point: &Point| {
            let place = coefficients(rows.direction, columns.direction, *point);
            place * (1.0 / (1.0 + place.x * rows.convergence + place.y * columns.convergence))
        };
        let flat: Vec<Point> = points.iter().map(flattened).collect();
        let (mut width, left) = spacing(&flat.iter().map(|at| at.x).collect::<Vec<_>>());
        let (mut height, top) = spacing(&flat.iter().map(|at| at.y).collect::<Vec<_>>());
        // Where only every second or third line has islands, cells are still square.
        let parts = |ratio: f32| if (ratio / ratio.round() - 1.0).abs() < 0.12 { ratio.round() } else { 1.0 };
        width /= parts(width / height);
        height /= parts(height / width);

        let depth = 1.0 - left * rows.convergence - top * columns.convergence;
        let corner = (rows.direction * left + columns.direction * top) * (radius / depth);
        let perspective = Point::new(width * rows.convergence, height * columns.convergence) * (-1.0 / depth);
        Self {
            origin: middle + corner,
            across: rows.direction * (width * radius / depth) - corner * perspective.x,
            down: columns.direction * (height * radius / depth) - corner * perspective.y,
            perspective,
        }
    }

    /// Where a point of the board lies in the picture.
    pub fn place(&self, cell: Point) -> Point {
        self.origin + (self.across * cell.x + self.down * cell.y) * (1.0 / self.depth(cell))
    }

    /// The map as a matrix, for cells that count from `first`.
    pub fn matrix(&self, first: Point) -> [[f32; 3]; 3] {
        let across = self.across + self.origin * self.perspective.x;
        let down = self.down + self.origin * self.perspective.y;
        let start = self.place(first) * self.depth(first);
        [
            [across.x, down.x, start.x],
            [across.y, down.y, start.y],
            [self.perspective.x, self.perspective.y, self.depth(first)],
        ]
    }

    /// How far from the camera a point of the board is, if the origin is at 1.
    pub fn depth(&self, cell: Point) -> f32 {
        1.0 + self.perspective.dot(cell)
    }

    /// Where a point of the picture lies on the board.
    pub fn cell(&self, point: Point) -> Point {
        let offset = point - self.origin;
        coefficients(
            self.across - offset * self.perspective.x,
            self.down - offset * self.perspective.y,
            offset,
        )
    }

    /// How far a point of the picture is from the nearest cell's centre, in cells.
    pub fn miss(&self, point: Point) -> f32 {
        (self.cell(point) - rounded(self.cell(point))).length()
    }

    /// The way from a cell to the next in its row, in the picture.
    pub fn along(&self, cell: Point) -> Point {
        self.place(cell + Point::new(1.0, 0.0)) - self.place(cell)
    }

    /// The same lattice for a reader who has turned a quarter clockwise.
    pub fn turned(self) -> Self {
        let perspective = self.perspective.turned() * -1.0;
        Self { across: self.down, down: self.across * -1.0, perspective, ..self }
    }

    /// A sparse board may have all but a few islands on every second or third line, so that a coarse
    /// lattice is the likeliest. This divides the cells if that takes in more of the `islands`.
    pub fn divided_for(self, islands: &[Point], radius: f32) -> Self {
        let fits = |lattice: &Self, at: Point| {
            (lattice.place(rounded(lattice.cell(at))) - at).length() < 0.3 * radius
        };
        let (held, strays): (Vec<Point>, Vec<Point>) = islands.iter().partition(|&&at| fits(&self, at));
        let gain = |finer: &Self| {
            let is_in_line = |a: Point, b: Point| {
                let way = rounded(finer.cell(a)) - rounded(finer.cell(b));
                way.x * way.y == 0.0
            };
            let joins = |&&at: &&Point| fits(finer, at) && held.iter().any(|&other| is_in_line(at, other));
            strays.iter().filter(joins).count() as f32
        };
        let divided = |[columns, rows]: [f32; 2]| Self {
            across: self.across * (1.0 / columns),
            down: self.down * (1.0 / rows),
            perspective: Point::new(self.perspective.x / columns, self.perspective.y / rows),
            ..self
        };
        // Of equal gains the last counts, so these are in rising order of preference.
        let finer = [[3.0, 1.0], [1.0, 3.0], [2.0, 1.0], [1.0, 2.0], [3.0, 3.0], [2.0, 2.0]].map(divided);
        let roomy =
            finer.into_iter().filter(|finer| finer.across.length().min(finer.down.length()) > 1.5 * radius);
        best_by(roomy, gain).filter(|finer| gain(finer) > 0.0).unwrap_or(self)
    }

    /// The best lattice through the `points` that lie within `tolerance` of this one.
    fn refitted(&self, points: &[Point], tolerance: f32) -> Option<Self> {
        let mut equations = LeastSquares::new();
        let mut add = |cell: Point, point: Point, weight: f32| {
            let Point { x, y } = point - self.origin;
            equations.add([cell.x, cell.y, 1.0, 0.0, 0.0, 0.0, -cell.x * x, -cell.y * x], x, weight);
            equations.add([0.0, 0.0, 0.0, cell.x, cell.y, 1.0, -cell.x * y, -cell.y * y], y, weight);
        };
        for &point in points.iter().filter(|&&point| self.miss(point) < tolerance) {
            add(rounded(self.cell(point)), point, 1.0 / (1.0 + (3.0 * self.miss(point) / tolerance).powi(2)));
        }
        // What the points leave open stays as it is.
        for [x, y] in [[-2.0, -2.0], [-2.0, 2.0], [2.0, -2.0], [2.0, 2.0]] {
            add(Point::new(x, y), self.place(Point::new(x, y)), 0.01);
        }
        let [a, b, c, d, e, f, g, h] = equations.solve()?;
        let shift = Point::new(c, f);
        Some(Self {
            origin: self.origin + shift,
            across: Point::new(a, d) - shift * g,
            down: Point::new(b, e) - shift * h,
            perspective: Point::new(g, h),
        })
    }

    /// The logarithm of the odds that the points lie on this lattice by design, less what is odd about it.
    fn likelihood(&self, points: &[Point], radius: f32) -> f32 {
        let spread = 0.1 * radius;
        let area = plausible(self.across.length() / radius)
            * plausible(self.down.length() / radius)
            * radius
            * radius;
        let odds = |&point: &Point| {
            let miss = (self.place(rounded(self.cell(point))) - point).length() / spread;
            (0.05 + area / (TAU * spread * spread) * (-0.5 * miss * miss).exp()).ln()
        };
        let oblong = (self.across.length() / self.down.length()).ln().abs().min(0.3);
        let skew = self.across.unit().dot(self.down.unit()).abs();
        let turn = self.across.unit().y.abs();
        let likelihood = points.iter().map(odds).sum::<f32>() - 20.0 * (oblong + skew) - 5.0 * turn;
        if likelihood.is_nan() { f32::MIN } else { likelihood }
    }
}

/// The few pencils near an `angle` on whose lines most pairs of points lie. The unit is an island's radius.
fn pencils(points: &[Point], angle: f32) -> Vec<Pencil> {
    let extent = points.get(points.len() * 9 / 10).map_or(0.0, |point| point.length()).clamp(4.0, 60.0);
    let turns = (MOST_TURN * extent / 0.3) as i32;
    let slants = (MOST_FORESHORTENING * extent / 0.5) as i32;
    let pencil = |[turn, slant]: [i32; 2]| Pencil {
        direction: Point::at_angle(angle + MOST_TURN * turn as f32 / turns as f32),
        convergence: MOST_FORESHORTENING / extent * slant as f32 / slants as f32,
    };
    let mut scored = Vec::new();
    for turn in -turns..=turns {
        for slant in -slants..=slants {
            scored.push((alignment(points, pencil([turn, slant])), [turn, slant]));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    // A screenshot's pencil is always tried.
    let mut chosen = vec![[0, 0]];
    for &(_, [turn, slant]) in scored.iter().take_while(|(score, _)| *score > 0.6 * scored[0].0) {
        if chosen.len() < 6
            && chosen.iter().all(|other| (other[0] - turn).abs() + (other[1] - slant).abs() > 2)
        {
            chosen.push([turn, slant]);
        }
    }
    chosen.into_iter().map(pencil).collect()
}

/// About how many pairs of points share a line of the pencil.
fn alignment(points: &[Point], Pencil { direction, convergence }: Pencil) -> f32 {
    let line = |point: &Point| point.dot(direction.turned()) / (1.0 + convergence * point.dot(direction));
    let mut lines: Vec<f32> = points.iter().map(line).collect();
    lines.sort_unstable_by(f32::total_cmp);
    let mut pairs = 0.0;
    for (index, line) in lines.iter().enumerate() {
        let closeness = lines[index + 1..].iter().map(|other| 1.0 - (other - line) / 0.4);
        pairs += closeness.take_while(|&closeness| closeness > 0.0).sum::<f32>();
    }
    pairs
}

/// A wide pitch, in radii, is stronger evidence than a narrow one, but few boards have a very wide one.
fn plausible(pitch: f32) -> f32 {
    pitch.min(3.5 + 0.05 * pitch)
}

/// The widest even spacing that most `places` keep to, and its line nearest to 0. The unit is a radius.
fn spacing(places: &[f32]) -> (f32, f32) {
    const SPREAD: f32 = 0.2;
    let extent = median(places.iter().map(|place| 2.0 * place.abs())).clamp(4.0, 60.0);
    let pitches = std::iter::successors(Some(1.4_f32), |pitch| Some(pitch * (1.0 + SPREAD / extent)));
    let with_phase = |pitch: f32| {
        let sum =
            places.iter().fold(Point::default(), |sum, place| sum + Point::at_angle(TAU * place / pitch));
        (pitch, sum.y.atan2(sum.x) / TAU * pitch)
    };
    let likelihood = |&(pitch, phase): &(f32, f32)| {
        let odds = |place: &f32| {
            let cells = (place - phase) / pitch;
            let miss = (cells - cells.round()) * pitch / SPREAD;
            (0.05 + 0.4 * plausible(pitch) / SPREAD * (-0.5 * miss * miss).exp()).ln()
        };
        places.iter().map(odds).sum()
    };
    best_by(pitches.take_while(|&pitch| pitch < 16.0).map(with_phase), likelihood).unwrap_or((1.0, 0.0))
}
