//! Which geometry a puzzle has.

use super::board::Board;
use super::geometry::Geometry;
use super::staircase::Staircase;
use crate::data::puzzle::{Layout, Puzzle};

pub(crate) fn geometry_of(puzzle: &Puzzle) -> Box<dyn Geometry + '_> {
    match &puzzle.layout {
        Layout::Hashi(hashi) => Box::new(Board::new(hashi)),
        Layout::Stairs(stairs) => Box::new(Staircase::new(stairs)),
    }
}
