//! Where islands may lie, and how many there should be.

use std::ops::RangeInclusive;

use super::dice::Dice;
use crate::data::error::Error;
use crate::data::puzzle::{Cell, Hashi, MOST_ISLANDS};

/// The share of the cells that are islands in published puzzles: the least, and the usual.
const PUBLISHED: RangeInclusive<f64> = 0.3..=0.325;
/// The least share that is tried where those do not give a puzzle.
const SPARSEST: f64 = 0.18;
/// With fewer, a part of the mask has likely stayed empty.
const SPARSEST_IN_A_MASK: f64 = 0.27;

#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub width: u32,
    pub height: u32,
    pub density: Option<f64>,
    pub symmetric: bool,
    pub touching: bool,
    /// The cells that may get an island, sorted. `None` for all.
    pub mask: Option<Vec<Cell>>,
    /// The cells that must have one, sorted.
    pub given: Vec<Cell>,
}

impl Shape {
    pub fn check(&self) -> Result<(), Error> {
        let Self { width, height, .. } = *self;
        Hashi::check_size(width.into(), height.into())?;
        let mut named = self.mask.iter().flatten().chain(&self.given);
        if let Some(cell) = named.find(|cell| cell.x >= width || cell.y >= height) {
            return Err(Error::new(format!("{cell} lies outside the {width}x{height} board")));
        }
        if self.room().max(self.given.len()) < 2 {
            let place =
                if self.mask.is_some() { "the mask".into() } else { format!("a {width}x{height} board") };
            return Err(Error::new(format!("{place} has no room for two islands")));
        }
        if let Some(density) = self.density.filter(|&density| !(density > 0.0 && density <= 1.0)) {
            return Err(Error::new(format!(
                "the density is {density}; expected a share above 0 and up to 1"
            )));
        }
        match self.fewest() {
            islands @ MOST_ISLANDS.. => {
                Err(Error::new(format!("{islands} islands are past the size limit of {MOST_ISLANDS}")))
            }
            _ => Ok(()),
        }
    }

    /// The number of cells that may get an island.
    pub fn room(&self) -> usize {
        self.mask.as_ref().map_or(self.width as usize * self.height as usize, Vec::len)
    }

    pub fn allows(&self, cell: Cell) -> bool {
        self.mask.as_ref().is_none_or(|mask| mask.binary_search(&cell).is_ok())
    }

    /// The fewest islands that will do.
    pub fn fewest(&self) -> usize {
        self.share(self.density.unwrap_or(if self.mask.is_some() { SPARSEST_IN_A_MASK } else { SPARSEST }))
    }

    /// The least number of islands for one attempt, and the number to aim for. Unless a density was
    /// asked for, an attempt that `may_stray` need not look like a published puzzle.
    pub fn islands(&self, may_stray: bool, dice: &mut Dice) -> RangeInclusive<usize> {
        let least = self.share(*PUBLISHED.start());
        let usual = self.share(*PUBLISHED.end());
        let (least, aim) = match self.density {
            Some(_) => (self.fewest(), self.fewest()),
            // Only a full mask shows its outline.
            None if self.mask.is_some() => (if may_stray { self.fewest() } else { least }, self.share(0.4)),
            None if may_stray => (self.fewest(), self.fewest() + dice.below(usual + 1 - self.fewest())),
            None => (least, usual),
        };
        // A little variety in the number of islands helps small boards most.
        least.min(MOST_ISLANDS)..=(aim + dice.below(4)).min(MOST_ISLANDS - 8)
    }

    fn share(&self, density: f64) -> usize {
        ((density * self.room() as f64 - 1e-9).ceil() as usize).max(2)
    }
}
