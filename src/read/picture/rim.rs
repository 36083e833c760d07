//! Fits an ellipse to the edge of a ring or a disc, whatever its colours.

use std::f32::consts::TAU;

use super::geometry::{LeastSquares, Point, best_by, median};
use super::raster::{Colour, Pyramid, Raster};

const RAYS: usize = 36;
/// A ray is sampled so many times, from 0.7 to 1.3 of the expected radius.
const STEPS: usize = 19;
/// The least change of colour that counts as an edge.
const LEAST_EDGE: f32 = 2.5;

/// A circle, as it looks from a slant.
#[derive(Clone, Copy, Debug)]
pub struct Rim {
    pub centre: Point,
    pub radius: f32,
    /// What is added to the radius at an angle: this, times the unit vector of twice that angle.
    stretch: Point,
    /// The share of it along which the picture has an edge.
    pub support: f32,
}

/// What lies round a rim, which may be either edge of a thick ring.
pub struct Outline {
    /// Where the island ends, in radii.
    pub reach: f32,
    /// How far its ring or its fill stands out from the water.
    pub contrast: f32,
}

pub fn directions() -> impl Iterator<Item = Point> {
    (0..RAYS).map(|ray| Point::at_angle((ray as f32 + 0.5) * TAU / RAYS as f32))
}

impl Rim {
    pub fn circle(centre: Point, radius: f32) -> Self {
        Self { centre, radius, stretch: Point::default(), support: 0.0 }
    }

    /// Where a point of the unit disc lies in the picture.
    pub fn place(&self, point: Point) -> Point {
        self.centre + point * self.radius + self.stretching(point)
    }

    /// The direction in the unit disc that looks like `direction` in the picture.
    pub fn straightened(&self, direction: Point) -> Point {
        (direction * self.radius - self.stretching(direction)).unit()
    }

    fn stretching(&self, point: Point) -> Point {
        Point::new(self.stretch.dot(point), -self.stretch.turned().dot(point))
    }

    /// The best rim near this one.
    pub fn fitted(&self, picture: &Pyramid) -> Option<Self> {
        let raster = picture.showing(self.radius, 12.0);
        let mut edges = [Vec::new(), Vec::new()];
        for direction in directions() {
            for (found, edge) in edges.iter_mut().zip(self.edges_along(raster, direction)) {
                found.extend(edge);
            }
        }
        let rims = edges.iter().filter_map(|edges| self.through(edges, raster.scale));
        best_by(rims, |rim| rim.support + 0.3 * rim.radius / self.radius)
    }

    /// The strongest edges that lie square to a ray, from the centre: one to darker, and one to lighter.
    fn edges_along(&self, raster: &Raster, direction: Point) -> [Option<Point>; 2] {
        let step = 0.6 * self.radius / (STEPS - 1) as f32;
        let offset = |index: f32| direction * (0.7 * self.radius + index * step);
        let colours: [Colour; STEPS] =
            std::array::from_fn(|index| raster.at(self.centre + offset(index as f32)));
        let change = |index: usize| colours[index + 1] - colours[index - 1];
        [false, true].map(|is_lighter| {
            let strength = |index: usize| {
                if (change(index).brightness() > 0.0) == is_lighter { change(index).length() } else { 0.0 }
            };
            let peak = best_by(2..STEPS - 2, |&index| strength(index))?;
            let [before, top, after] = [peak - 1, peak, peak + 1].map(strength);
            if top < LEAST_EDGE || top < before.max(after) {
                return None;
            }
            let found = offset(peak as f32 + 0.5 * (after - before) / (2.0 * top - before - after + 1e-3));
            let aside = direction.turned() * step;
            let sideways = raster.at(self.centre + found + aside) - raster.at(self.centre + found - aside);
            (sideways.length() < 0.5 * top).then_some(found)
        })
    }

    /// The ellipse through most of the `edges`, which are measured from this centre.
    fn through(&self, edges: &[Point], pixel: f32) -> Option<Self> {
        if edges.len() < RAYS / 4 {
            return None;
        }
        let terms = |edge: Point| {
            let Point { x, y } = edge.unit();
            [1.0, x, y, x * x - y * y, 2.0 * x * y]
        };
        let miss = |shape: [f32; 5], edge: Point| {
            edge.length() - terms(edge).iter().zip(shape).map(|(term, factor)| term * factor).sum::<f32>()
        };
        let tolerance = 0.025 * self.radius + 0.3 * pixel;
        let mut shape = [median(edges.iter().map(|edge| edge.length())), 0.0, 0.0, 0.0, 0.0];
        for slack in [4.0, 2.0, 1.0, 1.0] {
            let mut equations = LeastSquares::new();
            // Where little of a rim shows, it is taken to be round.
            equations.add([0.0, 0.0, 0.0, 1.0, 0.0], 0.0, 0.5);
            equations.add([0.0, 0.0, 0.0, 0.0, 1.0], 0.0, 0.5);
            for &edge in edges {
                let weight = 1.0 / (1.0 + (miss(shape, edge) / (slack * tolerance)).powi(4));
                equations.add(terms(edge), edge.length(), weight);
            }
            shape = equations.solve()?;
        }
        let on_rim = edges.iter().filter(|&&edge| miss(shape, edge).abs() < tolerance).count();
        let [radius, x, y, along, aslant] = shape;
        let rim = Self {
            centre: self.centre + Point::new(x, y),
            radius,
            stretch: Point::new(along, aslant),
            support: on_rim as f32 / RAYS as f32,
        };
        let is_near = (radius / self.radius - 1.0).abs() < 0.3 && Point::new(x, y).length() < 0.4 * radius;
        (is_near && rim.stretch.length() < 0.17 * radius).then_some(rim)
    }

    pub fn outline(&self, picture: &Pyramid) -> Outline {
        let raster = picture.showing(self.radius, 16.0);
        let distance = |index: usize| 0.75 + 0.04 * index as f32;
        // Bridges and neighbours cover less than half of any circle round an island.
        let circle = |index: usize| {
            let colours = directions().map(|direction| raster.at(self.place(direction * distance(index))));
            Colour::median(&colours.collect::<Vec<_>>())
        };
        let circles: Vec<Colour> = (0..20).map(circle).collect();
        let contrasts: Vec<f32> = circles.iter().map(|&colour| (colour - circles[19]).length()).collect();
        let contrast = contrasts.iter().copied().fold(0.0, f32::max);
        let last = contrasts.iter().rposition(|&own| own > 0.25 * contrast).unwrap_or(0);
        Outline { reach: distance(last + 1).max(1.0), contrast: contrast / circles[19].lighting() }
    }
}
