//! Chooses the circles that make up a board, and reads their clues.

use std::collections::BTreeMap;

use super::circles::circles;
use super::digits::Chances;
use super::geometry::{Point, best_by, median};
use super::glyph::Glyph;
use super::lattice::{Lattice, rounded};
use super::raster::Pyramid;
use super::rim::Rim;

const LEAST_ISLANDS: usize = 3;
/// The most cells along a side. Beyond this, digits are too small to read at the working size.
const MOST_SIDE: i32 = 200;
/// By what factor an island's radius may differ from the usual one, as it does in perspective.
const SIZE_LEEWAY: f32 = 1.28;
/// The least height of a digit, in pixels.
const LEAST_HEIGHT: f32 = 4.0;

/// A cell of the lattice. The order is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub y: i32,
    pub x: i32,
}

impl Spot {
    fn nearest(cell: Point) -> Self {
        Self { x: rounded(cell).x as i32, y: rounded(cell).y as i32 }
    }

    pub fn point(self) -> Point {
        Point::new(self.x as f32, self.y as f32)
    }
}

/// A circle, and what is written in it.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub rim: Rim,
    /// Nothing if the circle is empty.
    pub chances: Option<Chances>,
    /// Whether something other than its digit is uncertain, such as that it is an island at all.
    pub is_suspect: bool,
}

impl Sighting {
    fn new(picture: &Pyramid, rim: Rim, along: Point) -> Self {
        let glyph = Glyph::new(picture, &rim, along).filter(|glyph| glyph.height() >= LEAST_HEIGHT);
        Self { rim, chances: glyph.as_ref().map(Chances::of), is_suspect: rim.support < 0.6 }
    }

    pub fn confidence(&self) -> f32 {
        self.chances.map_or(0.0, |chances| chances.confidence())
    }
}

pub struct Board {
    pub lattice: Lattice,
    pub islands: BTreeMap<Spot, Sighting>,
    /// How many circles with a clue lie away from the board, as those of a second puzzle do.
    pub left_out: usize,
}

impl Board {
    /// The best board in the picture.
    pub fn find(picture: &Pyramid) -> Option<Self> {
        let mut seen: Vec<Sighting> = Vec::new();
        for level in picture.levels.iter().rev() {
            // The largest level costs three times as much as the rest, and only shows circles far
            // smaller than those of a board that is already found.
            let is_clear = |seen: &&Sighting| seen.confidence() > 0.9 && seen.rim.radius > 19.0 * level.scale;
            if level.pixels.len() > 1_000_000 && seen.iter().filter(is_clear).count() >= 12 {
                break;
            }
            let found = circles(picture, level).into_iter();
            let found = found.map(|rim| Sighting::new(picture, rim, Point::new(1.0, 0.0)));
            seen.extend(found.filter(|sighting| sighting.chances.is_some()));
        }
        let mut boards = Vec::new();
        for _ in 0..3 {
            let Some(radius) = commonest_radius(&seen) else { break };
            let (alike, rest) = seen.into_iter().partition(|seen| is_alike(seen.rim.radius, radius));
            boards.extend(Self::of_one_size(picture, alike, radius));
            seen = rest;
        }
        // Some games label their bridges with smaller circles.
        best_by(boards, |board| board.legibility() * board.radius())
    }

    fn of_one_size(picture: &Pyramid, mut seen: Vec<Sighting>, radius: f32) -> Option<Self> {
        seen.sort_by(|a, b| b.rim.support.total_cmp(&a.rim.support));
        let mut distinct: Vec<Sighting> = Vec::new();
        for sighting in seen {
            if distinct.iter().all(|other| (other.rim.centre - sighting.rim.centre).length() > radius) {
                distinct.push(sighting);
            }
        }
        let rims: Vec<Rim> = distinct.iter().map(|seen| seen.rim).collect();
        // Round buttons would only mislead, unless it is the picture's slant that makes clues illegible.
        let may_be_clue = |seen: &Sighting| seen.confidence() > 0.01;
        if 3 * distinct.iter().filter(|seen| may_be_clue(seen)).count() > 2 * rims.len() {
            distinct.retain(may_be_clue);
        }
        if distinct.len() < LEAST_ISLANDS {
            return None;
        }
        let lattice =
            Lattice::find(&distinct.iter().map(|seen| seen.rim.centre).collect::<Vec<_>>(), radius)?;
        let lattice = upright(picture, lattice, &rims);
        let read = |rim: Rim| Sighting::new(picture, rim, lattice.along(lattice.cell(rim.centre)));
        let seen: Vec<Sighting> = rims.iter().copied().map(read).collect();
        let legible = seen.iter().filter(|seen| seen.confidence() > 0.5).map(|seen| seen.rim.centre);
        let lattice = lattice.divided_for(&legible.collect::<Vec<_>>(), radius);
        let tolerance = (5.0 * median(rims.iter().map(|rim| lattice.miss(rim.centre)))).clamp(0.1, 0.25);

        let mut board = Self { lattice, islands: BTreeMap::new(), left_out: 0 };
        let mut strays = Vec::new();
        for sighting in seen {
            let cell = lattice.cell(sighting.rim.centre);
            if lattice.miss(sighting.rim.centre) < tolerance && cell.length() < MOST_SIDE as f32 {
                board.islands.insert(Spot::nearest(cell), sighting);
            } else {
                strays.push(sighting);
            }
        }
        board.look_again(picture, tolerance)?;
        strays.extend(board.drop_outsiders());
        board.weigh_strays(&strays)?;
        board.is_credible().then_some(board)
    }

    /// The top left and the bottom right cell.
    pub fn bounds(&self) -> Option<[Spot; 2]> {
        bounds(self.islands.keys().copied())
    }

    pub fn radius(&self) -> f32 {
        median(self.islands.values().map(|island| island.rim.radius))
    }

    /// Three if several clues are too high for two. One alone is more likely a misprint.
    pub fn max_bridges(&self) -> u8 {
        let chances = self.islands.values().filter_map(|island| island.chances);
        if chances.filter(|chances| chances.confidence() > 0.9 && chances.clue() > 8).count() > 1 {
            3
        } else {
            2
        }
    }

    fn legibility(&self) -> f32 {
        self.islands.values().map(Sighting::confidence).sum()
    }

    /// Each two islands that see each other, the first of them in reading order first.
    pub fn neighbours(&self) -> Vec<[Spot; 2]> {
        let mut pairs = Vec::new();
        let mut last_in_row = BTreeMap::new();
        let mut last_in_column = BTreeMap::new();
        for &spot in self.islands.keys() {
            let before = [last_in_row.insert(spot.y, spot), last_in_column.insert(spot.x, spot)];
            pairs.extend(before.into_iter().flatten().map(|other| [other, spot]));
        }
        pairs.sort();
        pairs
    }

    /// Looks at each empty cell in and round the board for an island too faint to have been found unaided.
    fn look_again(&mut self, picture: &Pyramid, tolerance: f32) -> Option<()> {
        let [first, last] = self.bounds()?;
        let lattice = self.lattice;
        let radius =
            median(self.islands.iter().map(|(spot, seen)| seen.rim.radius * lattice.depth(spot.point())));
        for y in first.y - 3..=last.y + 3 {
            for x in first.x - 3..=last.x + 3 {
                let spot = Spot { y, x };
                let guess = Rim::circle(lattice.place(spot.point()), radius / lattice.depth(spot.point()));
                if self.islands.contains_key(&spot) || !picture.contains(guess.centre) || guess.radius < 3.0 {
                    continue;
                }
                let rough = guess.fitted(picture);
                let rims = rough.into_iter().chain(rough.and_then(|rim| rim.fitted(picture)));
                let rims = rims.filter(|rim| lattice.miss(rim.centre) < 1.5 * tolerance && rim.support > 0.5);
                let Some(rim) = best_by(rims, |rim| rim.support) else { continue };
                let sighting = Sighting::new(picture, rim, lattice.along(spot.point()));
                let least_support = if sighting.confidence() > 0.9 { 0.55 } else { 0.75 };
                if rim.support >= least_support {
                    self.islands.insert(spot, sighting);
                }
            }
        }
        Some(())
    }

    /// Drops what lies on the lattice by chance, such as a round button: it is outside the other islands,
    /// and has no clue or no neighbour.
    fn drop_outsiders(&mut self) -> Vec<Sighting> {
        let is_legible = |spot: &Spot| self.islands[spot].confidence() > 0.5;
        let joined: Vec<Spot> = self.neighbours().into_flattened();
        let Some([first, last]) = bounds(joined.iter().copied().filter(is_legible)) else {
            return Vec::new();
        };
        let is_inside =
            |spot: &Spot| (first.x..=last.x).contains(&spot.x) && (first.y..=last.y).contains(&spot.y);
        let blanks = self.islands.iter().filter(|(spot, _)| is_inside(spot) && !is_legible(spot)).count();
        let is_unnumbered =
            |spot: &Spot| blanks > 0 && joined.contains(spot) && self.islands[spot].rim.support > 0.8;
        let outsiders: Vec<Spot> =
            self.islands.keys().copied().filter(|spot| !is_inside(spot) && !is_unnumbered(spot)).collect();
        outsiders.iter().filter_map(|spot| self.islands.remove(spot)).collect()
    }

    /// A circle that is close to the board and yet no part of it puts the nearest island in doubt. With many
    /// of them the lattice is wrong.
    fn weigh_strays(&mut self, strays: &[Sighting]) -> Option<()> {
        let mut close = 0;
        for stray in strays {
            let cell = self.lattice.cell(stray.rim.centre);
            let distance = |spot: &Spot| (spot.point() - cell).length();
            let [first, last] = self.bounds()?;
            let outside = (first.point() - cell, cell - last.point());
            let outside = outside.0.x.max(outside.0.y).max(outside.1.x).max(outside.1.y);
            let (spot, nearest) = best_by(&mut self.islands, |(spot, _)| -distance(spot))?;
            let is_on_lattice = self.lattice.miss(stray.rim.centre) < 0.1;
            if distance(spot) < 0.4 || stray.confidence() < 0.5 && !(is_on_lattice && outside < 1.3) {
                continue;
            }
            if outside < 1.3 {
                nearest.is_suspect = true;
                close += 1;
            } else {
                self.left_out += 1;
            }
        }
        (3 * close <= self.islands.len()).then_some(())
    }

    /// Whether this is a board, and not some round things that happen to line up.
    fn is_credible(&self) -> bool {
        let count = self.islands.len();
        let least_legible = if count < 6 { 0.9 } else { 0.6 };
        count >= LEAST_ISLANDS
            && self.legibility() >= least_legible * count as f32
            && self.neighbours().len() + 1 >= count - count / 4
            && median(self.islands.values().map(|island| island.rim.support)) >= 0.7
    }
}

fn bounds(spots: impl Iterator<Item = Spot>) -> Option<[Spot; 2]> {
    spots.map(|spot| [spot; 2]).reduce(|[first, last], [spot, _]| {
        [
            Spot { y: first.y.min(spot.y), x: first.x.min(spot.x) },
            Spot { y: last.y.max(spot.y), x: last.x.max(spot.x) },
        ]
    })
}

fn is_alike(a: f32, b: f32) -> bool {
    a.max(b) < SIZE_LEEWAY * a.min(b)
}

/// The radius that the most legible circles come close to.
fn commonest_radius(seen: &[Sighting]) -> Option<f32> {
    let alike = |radius: f32| seen.iter().filter(move |seen| is_alike(seen.rim.radius, radius));
    let radii = seen.iter().step_by(1 + seen.len() / 200).map(|seen| seen.rim.radius);
    let radius = best_by(radii, |&radius| alike(radius).map(|seen| 0.1 + seen.confidence()).sum())?;
    Some(median(alike(radius).map(|seen| seen.rim.radius)))
}

/// The lattice turned so that the clues can be read, for a photo that lies on its side or its head.
fn upright(picture: &Pyramid, lattice: Lattice, rims: &[Rim]) -> Lattice {
    let sample = &rims[..rims.len().min(16)];
    let legibility = |lattice: &Lattice| {
        let read = |rim: &Rim| Sighting::new(picture, *rim, lattice.along(lattice.cell(rim.centre)));
        sample.iter().map(|rim| read(rim).confidence()).sum::<f32>() / sample.len() as f32
    };
    let as_it_is = legibility(&lattice);
    if as_it_is > 0.93 {
        return lattice;
    }
    let turns = [lattice.turned(), lattice.turned().turned(), lattice.turned().turned().turned()];
    best_by(turns, legibility)
        .filter(|turned| legibility(turned) > as_it_is.max(0.8) + 0.05)
        .unwrap_or(lattice)
}
