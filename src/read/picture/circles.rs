//! Finds the circles in a picture. Each edge votes for the points that it could be curving round.

use std::f32::consts::TAU;

use fnv::FnvHashMap;

use super::geometry::{Point, median};
use super::raster::{Pyramid, Raster};
use super::rim::Rim;

/// The share of a rim that must show, when nothing else says that an island is there.
const LEAST_SUPPORT: f32 = 0.6;
/// Only the best centres of a level are looked at, so that a busy picture takes no longer than a large board.
const MOST_CENTRES: usize = 20_000;

struct Edge {
    at: Point,
    normal: Point,
}

/// The circles whose radius is 7 to 13 pixels on one level of the picture, or from 5 on the largest.
/// Both edges of a thick ring may be among them.
pub fn circles(picture: &Pyramid, level: &Raster) -> Vec<Rim> {
    let edges = edges(level);
    let least_radius = if level.scale > 1.0 { 7 } else { 5 };
    let mut centres: Vec<Rim> =
        (least_radius..=13).flat_map(|radius| centres(level, &edges, radius)).collect();
    centres.sort_by(|a, b| b.support.total_cmp(&a.support));
    centres.truncate(MOST_CENTRES);

    let square = |rim: &Rim| [rim.centre.x, rim.centre.y].map(|place| (place / level.scale / 8.0) as i32);
    let mut tried: FnvHashMap<[i32; 2], Vec<Rim>> = FnvHashMap::default();
    let mut found = Vec::new();
    for guess in centres {
        let [x, y] = square(&guess);
        let mut nearby =
            (0..9).filter_map(|index| tried.get(&[x + index % 3 - 1, y + index / 3 - 1])).flatten();
        let is_same = |other: &Rim| {
            let leeway = if other.support >= LEAST_SUPPORT { 0.35 } else { 0.15 };
            (other.centre - guess.centre).length() < leeway * guess.radius
                && (other.radius - guess.radius).abs() < leeway * guess.radius
        };
        if nearby.any(is_same) {
            continue;
        }
        let rough = guess.fitted(picture).filter(|rim| rim.support >= 0.4);
        let rim = rough.and_then(|rim| rim.fitted(picture)).filter(|rim| rim.support >= LEAST_SUPPORT);
        tried.entry([x, y]).or_default().push(rim.unwrap_or(Rim::circle(guess.centre, guess.radius)));
        found.extend(rim);
    }
    found
}

/// Sobel's gradient, in the channel where it is steepest.
fn gradients(raster: &Raster) -> Vec<[i16; 2]> {
    let width = raster.width;
    let bytes = raster.pixels.as_flattened();
    let mut gradients = vec![[0; 2]; raster.pixels.len()];
    let mut smoothed = vec![0_i16; 3 * width];
    let mut changes = vec![0_i16; 3 * width];
    for y in 1..raster.height - 1 {
        let [above, middle, below] = [y - 1, y, y + 1].map(|row| &bytes[3 * row * width..][..3 * width]);
        for index in 0..3 * width {
            smoothed[index] =
                i16::from(above[index]) + 2 * i16::from(middle[index]) + i16::from(below[index]);
            changes[index] = i16::from(below[index]) - i16::from(above[index]);
        }
        let windows = smoothed.windows(9).zip(changes.windows(9)).step_by(3);
        for (gradient, (smoothed, changes)) in gradients[y * width + 1..].iter_mut().zip(windows) {
            for channel in 0..3 {
                let across = smoothed[channel + 6] - smoothed[channel];
                let down = changes[channel] + 2 * changes[channel + 3] + changes[channel + 6];
                if steepness([across, down]) > steepness(*gradient) {
                    *gradient = [across, down];
                }
            }
        }
    }
    gradients
}

fn steepness([across, down]: [i16; 2]) -> i16 {
    across.abs() + down.abs()
}

/// The pixels where the colour changes faster than beside them, and faster than the picture's noise.
fn edges(raster: &Raster) -> Vec<Edge> {
    let width = raster.width;
    let gradients = gradients(raster);
    let noise = median(gradients.iter().step_by(97).map(|&gradient| f32::from(steepness(gradient))));
    let least = (2.5 * noise).clamp(20.0, 120.0) as i16;
    let mut edges = Vec::new();
    for (index, &[across, down]) in gradients.iter().enumerate() {
        let own = steepness([across, down]);
        if own < least {
            continue;
        }
        // The border has no gradient, so both neighbours exist.
        let stride = if across.abs() > down.abs() { 1 } else { width };
        if own > steepness(gradients[index - stride]) && own >= steepness(gradients[index + stride]) {
            let at = Point::new((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
            edges.push(Edge { at, normal: Point::new(across.into(), down.into()).unit() });
        }
    }
    edges
}

/// Circles of one radius, each with its votes per pixel of its rim as its support.
fn centres(raster: &Raster, edges: &[Edge], radius: u8) -> Vec<Rim> {
    let width = raster.width;
    let radius = f32::from(radius);
    let mut votes = vec![0_u8; raster.pixels.len()];
    let mut favoured = Vec::new();
    for edge in edges {
        for centre in [edge.at + edge.normal * radius, edge.at - edge.normal * radius] {
            let x = centre.x as usize;
            let y = centre.y as usize;
            if (1..width - 1).contains(&x) && (1..raster.height - 1).contains(&y) {
                let count = &mut votes[y * width + x];
                *count = count.saturating_add(1);
                if *count == 4 {
                    favoured.push(y * width + x);
                }
            }
        }
    }
    let circle = |index: usize| {
        let around =
            [index - width, index, index + width].into_iter().flat_map(|row| &votes[row - 1..=row + 1]);
        let support = around.clone().map(|&count| f32::from(count)).sum::<f32>() / (TAU * radius);
        let centre = Point::new((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
        let mut rim = Rim::circle(centre * raster.scale, radius * raster.scale);
        rim.support = support;
        (support >= 0.38 && around.max() == Some(&votes[index])).then_some(rim)
    };
    favoured.into_iter().filter_map(circle).collect()
}
