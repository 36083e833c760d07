//! Cuts the clue out of an island, as the digit model expects it.

use super::geometry::{Point, best_by, quantile};
use super::raster::{Colour, Pyramid};
use super::rim::{Rim, directions};

/// The side of the square that the model reads.
pub const SIDE: usize = 20;
/// The side of the square of samples that covers an island.
const SAMPLES: usize = 64;
const HALF: f32 = SAMPLES as f32 / 2.0;
const LEAST_CONTRAST: f32 = 12.0;

/// The ink inside an island, from 0 to 1, upright and without its ring.
pub struct Glyph {
    ink: Vec<f32>,
    /// The island's radius in pixels.
    radius: f32,
}

/// A sample's place in the unit disc.
fn place(index: usize) -> Point {
    Point::new((index % SAMPLES) as f32 + 0.5 - HALF, (index / SAMPLES) as f32 + 0.5 - HALF) * (1.0 / HALF)
}

impl Glyph {
    /// What is written in `rim`, if anything. The writing runs in the picture's direction `along`.
    pub fn new(picture: &Pyramid, rim: &Rim, along: Point) -> Option<Self> {
        let raster = picture.showing(rim.radius, 22.0);
        let along = rim.straightened(along);
        let colour = |point: Point| raster.at(rim.place(along * point.x + along.turned() * point.y));
        let circle = |radius: f32| directions().map(move |direction| colour(direction * radius));

        let fill = Colour::median(&[0.45, 0.55, 0.62, 0.7].into_iter().flat_map(circle).collect::<Vec<_>>());
        let middle = [0.05, 0.15, 0.25, 0.35, 0.45].into_iter().flat_map(circle);
        let pen = best_by(middle.map(|colour| colour - fill), |colour| colour.length())?;
        if pen.length() < LEAST_CONTRAST {
            return None;
        }
        let inked = |colour: Colour| (colour - fill).dot(pen) / pen.dot(pen);
        // The ring, or the water, starts where most of a circle is inked.
        let mut radii = (0..15).map(|step| 0.58 + 0.03 * step as f32);
        let inside =
            radii.find(|&radius| quantile(circle(radius).map(inked), 0.4) > 0.25).unwrap_or(1.0) - 0.04;

        let sample = |index| if place(index).length() < inside { inked(colour(place(index))) } else { 0.0 };
        let mut ink: Vec<f32> = (0..SAMPLES * SAMPLES).map(sample).collect();
        erase_specks(&mut ink, inside);
        let darkest = ink.iter().copied().fold(0.0, f32::max);
        for level in &mut ink {
            *level = (*level / darkest).clamp(0.0, 1.0);
        }
        (darkest > 0.5).then_some(Self { ink, radius: rim.radius })
    }

    /// The left, top, right and bottom of the ink that is darker than `threshold`.
    fn bounds(&self, threshold: f32) -> [f32; 4] {
        let dark = (0..self.ink.len()).filter(|&index| self.ink[index] > threshold);
        dark.fold([f32::MAX, f32::MAX, 0.0, 0.0], |[left, top, right, bottom], index| {
            let x = (index % SAMPLES) as f32;
            let y = (index / SAMPLES) as f32;
            [left.min(x), top.min(y), right.max(x + 1.0), bottom.max(y + 1.0)]
        })
    }

    /// Its height in pixels.
    pub fn height(&self) -> f32 {
        let [_, top, _, bottom] = self.bounds(0.45);
        (bottom - top) / HALF * self.radius
    }

    /// The square round the ink that is darker than `threshold`, row by row.
    pub fn framed(&self, threshold: f32) -> Vec<f32> {
        let [left, top, right, bottom] = self.bounds(threshold);
        let step = ((bottom - top) * 1.25).max((right - left) * 1.1) / SIDE as f32;
        let offset = |index: usize| (index as f32 + 0.5 - SIDE as f32 / 2.0) * step;
        let sample = |index| {
            self.at((left + right) / 2.0 + offset(index % SIDE), (top + bottom) / 2.0 + offset(index / SIDE))
        };
        (0..SIDE * SIDE).map(sample).collect()
    }

    fn at(&self, x: f32, y: f32) -> f32 {
        let [x, y] = [x, y].map(|place| (place - 0.5).clamp(0.0, SAMPLES as f32 - 1.001));
        let row = |row: usize| {
            let pair = &self.ink[row * SAMPLES + x as usize..];
            pair[0] + (pair[1] - pair[0]) * x.fract()
        };
        row(y as usize) * (1.0 - y.fract()) + row(y as usize + 1) * y.fract()
    }
}

/// Erases each patch of ink that is tiny or keeps to the edge: dust, and what is left of the ring.
fn erase_specks(ink: &mut [f32], inside: f32) {
    let mut is_seen: Vec<bool> = ink.iter().map(|&level| level < 0.3).collect();
    for start in 0..ink.len() {
        if std::mem::replace(&mut is_seen[start], true) {
            continue;
        }
        let mut patch = vec![start];
        let mut next = 0;
        while let Some(&index) = patch.get(next) {
            next += 1;
            // The border of the square has no ink, so all four neighbours exist.
            for neighbour in [index - 1, index + 1, index - SAMPLES, index + SAMPLES] {
                if !std::mem::replace(&mut is_seen[neighbour], true) {
                    patch.push(neighbour);
                }
            }
        }
        if patch.len() < 8 || patch.iter().all(|&index| place(index).length() > 0.68 * inside) {
            for index in patch {
                ink[index] = 0.0;
            }
        }
    }
}
