//! Measures the lines that run along a stretch of water.

use super::geometry::{Point, best_by, median, quantile};
use super::raster::{Colour, Pyramid};

/// How many samples are taken across the water.
const ACROSS: usize = 41;
/// So many of them on each side show the colour of the water itself.
const FLANK: usize = 4;
const MOST_SLICES: usize = 11;

/// What is drawn along a stretch of water. Widths are in radii of an island.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strokes {
    pub count: u8,
    /// How far the strongest stands out from the water.
    pub contrast: f32,
    /// The contrast times the width, for one stroke.
    pub weight: f32,
    /// From the first stroke's one edge to the last one's other.
    pub width: f32,
    /// The share of the stretch that shows this count.
    pub agreement: f32,
}

impl Strokes {
    /// Reads the stretch in slices and takes what most of them show. So a crossing line, a label or the wobble
    /// of a pen changes nothing.
    pub fn between(picture: &Pyramid, from: Point, to: Point, radius: f32, half_width: f32) -> Self {
        let raster = picture.showing(radius, 20.0);
        let count = ((6.0 * (to - from).length() / radius) as usize).clamp(1, MOST_SLICES);
        let along = (to - from) * (1.0 / count as f32);
        let step = 2.0 * half_width / (ACROSS - 1) as f32;
        let across = along.unit().turned() * step;
        let slice = |slice: usize| {
            let colours: [Colour; ACROSS] = std::array::from_fn(|index| {
                let start = from + along * slice as f32 + across * (index as f32 - (ACROSS / 2) as f32);
                let colours = [0.125, 0.375, 0.625, 0.875].map(|share| raster.at(start + along * share));
                (colours[0] + colours[1] + colours[2] + colours[3]) * 0.25
            });
            Self::across(&colours, step / radius)
        };
        let slices: Vec<Self> = (0..count).map(slice).collect();
        let showing = |count: u8| slices.iter().filter(move |slice| slice.count == count);
        let count = best_by(0..=4, |&count| showing(count).count() as f32).unwrap_or(0);
        Self {
            count,
            // A cross that a player put in the middle covers only some of the slices.
            contrast: quantile(slices.iter().map(|slice| slice.contrast), 0.25),
            weight: quantile(slices.iter().map(|slice| slice.weight), 0.25),
            width: median(showing(count).map(|slice| slice.width)),
            agreement: showing(count).count() as f32 / slices.len() as f32,
        }
    }

    /// The strokes in one slice, whose samples are `step` apart.
    fn across(colours: &[Colour; ACROSS], step: f32) -> Self {
        let left = Colour::median(&colours[..FLANK]);
        let right = Colour::median(&colours[ACROSS - FLANK..]);
        let inner = &colours[FLANK - 1..=ACROSS - FLANK];
        let water = |index: usize| left + (right - left) * (index as f32 / (inner.len() - 1) as f32);
        let departures = inner.iter().enumerate().map(|(index, &colour)| colour - water(index));
        let pen = best_by(departures, |colour| colour.length()).unwrap_or_default();
        if pen.length() < 1.0 {
            return Self::default();
        }
        let level = |colour: Colour| colour.dot(pen) / pen.length();
        let palest = level(left).min(level(right));
        let levels: Vec<f32> = inner.iter().map(|&colour| level(colour).max(palest)).collect();
        // A stroke differs from the water on both its sides. The edge of a shadow or a panel does not.
        let least = |levels: &[f32]| levels.iter().copied().fold(f32::MAX, f32::min);
        let rise = |index: usize| levels[index] - least(&levels[..=index]).max(least(&levels[index..]));
        let rises: Vec<f32> = (0..levels.len()).map(rise).collect();
        let highest = rises.iter().copied().fold(1.0, f32::max);
        let ink: Vec<f32> = rises.iter().map(|rise| rise / highest).collect();
        let contrast = highest / left.lighting().min(right.lighting());
        let peaks = peaks(&ink);
        let first = ink.iter().position(|&level| level > 0.5).unwrap_or(0);
        let last = ink.iter().rposition(|&level| level > 0.5).unwrap_or(0);
        // A bridge lies about the line between its islands. What lies to one side of it is something else.
        let off_centre = ((first + last) as f32 - (ink.len() - 1) as f32).abs() / 2.0 * step;
        if peaks == 0 || off_centre > 0.65 {
            return Self::default();
        }
        let area: f32 = ink.iter().filter(|&&level| level > 0.2).sum();
        let weight = contrast * area * step / f32::from(peaks);
        // An edge lies between two samples, where the ink is half as strong as it gets.
        let beyond = |edge: usize, outer: Option<&f32>| {
            outer.map_or(0.0, |outer| (ink[edge] - 0.5) / (ink[edge] - outer))
        };
        let fringes = beyond(first, ink[..first].last()) + beyond(last, ink.get(last + 1));
        Self {
            count: peaks,
            contrast,
            weight,
            width: ((last - first) as f32 + fringes) * step,
            agreement: 1.0,
        }
    }
}

/// How many times the ink rises high and falls again.
fn peaks(ink: &[f32]) -> u8 {
    const LEAST_DIP: f32 = 0.12;
    let mut count = 0;
    let mut is_rising = true;
    let mut extreme = 0.0_f32;
    for &level in ink.iter().chain(&[0.0]) {
        extreme = if is_rising { extreme.max(level) } else { extreme.min(level) };
        if is_rising && extreme > 0.55 && level < extreme - LEAST_DIP {
            count += 1;
            is_rising = false;
            extreme = level;
        } else if !is_rising && level > extreme + LEAST_DIP {
            is_rising = true;
            extreme = level;
        }
    }
    count
}
