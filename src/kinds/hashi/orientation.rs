//! The eight ways up that a board can lie.
//!
//! Wherever two steps are equally good, the one with the lower numbers is taken. A board that is
//! numbered the same however it lies thus gets the same story, and so the same score.

use crate::data::puzzle::{Cell, Hashi};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    flips_x: bool,
    flips_y: bool,
    swaps: bool,
}

impl Orientation {
    /// As it was given, which costs nothing to find.
    pub const AS_GIVEN: Self = Self { flips_x: false, flips_y: false, swaps: false };

    /// All eight.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { flips_x: bits & 1 > 0, flips_y: bits & 2 > 0, swaps: bits & 4 > 0 })
    }

    /// The one that all turns and mirror images of this board agree on.
    pub fn canonical(hashi: &Hashi) -> Self {
        Self::all().min_by_key(|orientation| orientation.sort_key(hashi)).unwrap_or(Self::AS_GIVEN)
    }

    /// Where `cell` lies once the board is turned.
    pub fn turn(self, hashi: &Hashi, cell: Cell) -> Cell {
        let x = if self.flips_x { hashi.width() - 1 - cell.x } else { cell.x };
        let y = if self.flips_y { hashi.height() - 1 - cell.y } else { cell.y };
        if self.swaps { Cell::new(y, x) } else { Cell::new(x, y) }
    }

    /// The width of the turned board.
    pub fn width(self, hashi: &Hashi) -> u32 {
        if self.swaps { hashi.height() } else { hashi.width() }
    }

    /// A hash of the turned board that is free of the islands' order, so that none need be sorted.
    fn sort_key(self, hashi: &Hashi) -> (u32, u64) {
        const ODD_AND_IRREGULAR: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut sum = 0u64;
        for island in hashi.islands() {
            let cell = self.turn(hashi, island.cell);
            let packed =
                u64::from(cell.x) << 32 | u64::from(cell.y) << 8 | u64::from(island.clue.unwrap_or(0));
            let mixed = packed.wrapping_mul(ODD_AND_IRREGULAR);
            let mixed = (mixed ^ mixed >> 31).wrapping_mul(ODD_AND_IRREGULAR);
            sum = sum.wrapping_add(mixed ^ mixed >> 29);
        }
        (self.width(hashi), sum)
    }
}
