//! Reads a board and its bridges from a screenshot or a photo.
//!
//! `circles` finds round things, `lattice` the rows and columns that they lie on, and `board` which of
//! them are islands. `glyph` and `digits` read the clues, `clues` settles those in doubt, and `strokes`
//! and `bridges` read what is drawn between them.

mod board;
mod bridges;
mod circles;
mod clues;
mod decode;
mod digits;
mod geometry;
mod glyph;
mod lattice;
mod raster;
mod rim;
mod strokes;

use board::{Board, Spot};
use clues::Clues;
pub use decode::MOST_BYTES;
use raster::Pyramid;

use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Cell, Hashi, Island, Variant};
use crate::data::trace::Verdict;
use crate::solver::{Goal, Solver};

pub const NO_BOARD: &str = "no puzzle: found no board of round islands with printed numbers in this picture";

/// The work that one check of a reading may take.
const BUDGET: u64 = 1_000_000;

/// What a picture shows.
pub struct Reading {
    pub hashi: Hashi,
    pub played: Vec<Bridge>,
    /// The islands whose clue or bridges are not sure, in reading order.
    pub doubts: Vec<Cell>,
    pub is_unsolvable: bool,
    /// Whether there are clues away from the board, as of a second puzzle.
    pub has_more: bool,
    /// The matrix that takes a cell's `[x, y, 1]` to its place, in shares of the picture's width and height.
    #[cfg_attr(not(any(feature = "cli", feature = "wasm-picture")), expect(dead_code))]
    pub view: [[f32; 3]; 3],
}

pub fn read(bytes: &[u8]) -> Result<Reading, Error> {
    let no_board = || Error::new(NO_BOARD);
    let picture = Pyramid::new(decode::decode(bytes)?.ok_or_else(no_board)?);
    let board = Board::find(&picture).ok_or_else(no_board)?;
    let [first, last] = board.bounds().ok_or_else(no_board)?;
    let cell = |spot: Spot| Cell::new(spot.x.abs_diff(first.x), spot.y.abs_diff(first.y));
    let hashi = |clues: &Clues| {
        let islands = board.islands.keys().zip(clues).map(|(&spot, &clue)| Island::new(cell(spot), clue));
        let variant = Variant { max_bridges: board.max_bridges(), ..Variant::default() };
        Hashi::new(cell(last).x + 1, cell(last).y + 1, islands.collect())?.with_variant(variant)
    };

    let solver = Solver::new().goal(Goal::First).budget(BUDGET);
    let settled = clues::settle(&board, |clues| match solver.solve(&hashi(clues).ok()?.into()).verdict {
        Verdict::Unknown => None,
        verdict => Some(verdict != Verdict::Unsolvable),
    });
    let spans = bridges::spans(&picture, &board);

    let doubtful = board.islands.keys().zip(&settled.is_doubtful).filter(|(_, is_doubtful)| **is_doubtful);
    let mut doubts: Vec<Cell> = doubtful.map(|(&spot, _)| cell(spot)).collect();
    doubts.extend(spans.iter().filter(|span| !span.is_sure).flat_map(|span| span.ends.map(cell)));
    doubts.sort();
    doubts.dedup();
    let drawn = spans.iter().filter(|span| span.count > 0);
    let mut played: Vec<Bridge> =
        drawn.map(|span| Bridge::new(cell(span.ends[0]), cell(span.ends[1]), span.count)).collect();
    played.sort();
    let [across, down, depth] = board.lattice.matrix(first.point());
    let size = &picture.levels[0];
    Ok(Reading {
        hashi: hashi(&settled.clues)?,
        played,
        doubts,
        is_unsolvable: settled.is_unsolvable,
        has_more: board.left_out >= 3,
        view: [
            across.map(|term| term / size.width as f32),
            down.map(|term| term / size.height as f32),
            depth,
        ],
    })
}
