//! A Hashi board: its size, its islands and the variant of the rules.

use super::{Cell, MOST_CELLS, MOST_ISLANDS};
use crate::data::error::Error;

const HIGHEST_CLUE: u8 = 16;

/// An island and the number of bridges that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Island {
    /// Where it lies.
    pub cell: Cell,
    /// From 1 to 16, or `None` for an island that takes any number.
    pub clue: Option<u8>,
}

/// The laws of the game. The default is standard Hashi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variant {
    /// The most bridges between two islands, from 1 to 4.
    pub max_bridges: u8,
    /// Whether bridges may form a loop. A double bridge is no loop.
    pub loops: bool,
    /// Whether all islands must form one group.
    pub connected: bool,
}

/// A Hashi board with at least one island.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hashi {
    width: u32,
    height: u32,
    islands: Vec<Island>,
    variant: Variant,
}

impl Island {
    /// An island at `cell`.
    pub fn new(cell: Cell, clue: Option<u8>) -> Self {
        Self { cell, clue }
    }

    /// Its character in a record's row.
    pub(crate) fn symbol(self) -> char {
        self.clue.and_then(|clue| char::from_digit(clue.into(), 17)).unwrap_or('?')
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self { max_bridges: 2, loops: true, connected: true }
    }
}

impl Hashi {
    /// A standard board from its islands, in any order.
    ///
    /// # Errors
    /// If there is no island, one lies off the board or on another, a clue is not 1 to 16, or the
    /// board has over 16 million cells or a million islands.
    pub fn new(width: u32, height: u32, mut islands: Vec<Island>) -> Result<Self, Error> {
        Self::check_size(width.into(), height.into())?;
        if islands.is_empty() {
            return Err(Error::new("the grid has no islands"));
        }
        if islands.len() > MOST_ISLANDS {
            return Err(Error::new(format!("the grid is past the size limit of {MOST_ISLANDS} islands")));
        }
        for &Island { cell, clue } in &islands {
            if cell.x >= width || cell.y >= height {
                return Err(Error::new(format!("{cell} lies outside the {width} by {height} grid")));
            }
            if let Some(clue) = clue.filter(|clue| !(1..=HIGHEST_CLUE).contains(clue)) {
                return Err(Error::new(format!(
                    "the clue at {cell} is {clue}; expected 1 to {HIGHEST_CLUE}"
                )));
            }
        }
        if !islands.is_sorted_by(|a, b| a.cell < b.cell) {
            islands.sort_by_key(|island| island.cell);
            if let Some(pair) = islands.windows(2).find(|pair| pair[0].cell == pair[1].cell) {
                return Err(Error::new(format!("two islands lie at {}", pair[0].cell)));
            }
        }
        Ok(Self { width, height, islands, variant: Variant::default() })
    }

    pub(crate) fn check_size(width: u64, height: u64) -> Result<(), Error> {
        if width.max(1).saturating_mul(height.max(1)) > MOST_CELLS {
            return Err(Error::new(format!(
                "a {width} by {height} grid is past the size limit of {MOST_CELLS} cells"
            )));
        }
        Ok(())
    }

    /// The same board under other laws.
    ///
    /// # Errors
    /// If `max_bridges` is not 1 to 4.
    pub fn with_variant(mut self, variant: Variant) -> Result<Self, Error> {
        if !(1..=4).contains(&variant.max_bridges) {
            return Err(Error::new(format!("max_bridges is {}; expected 1 to 4", variant.max_bridges)));
        }
        self.variant = variant;
        Ok(self)
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The islands, in reading order.
    pub fn islands(&self) -> &[Island] {
        &self.islands
    }

    /// The laws that this board is played under.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Each two islands that see each other along a row or a column, as places in [`Self::islands`].
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = [usize; 2]> {
        let mut last_in_column: Vec<Option<u32>> = vec![None; self.width as usize];
        self.islands.iter().enumerate().flat_map(move |(index, island)| {
            let left = index.checked_sub(1).filter(|&left| self.islands[left].cell.y == island.cell.y);
            let above =
                last_in_column[island.cell.x as usize].replace(index as u32).map(|above| above as usize);
            left.into_iter().chain(above).map(move |earlier| [earlier, index])
        })
    }

    /// How many other islands each of [`Self::islands`] sees along its row and its column.
    pub fn neighbour_counts(&self) -> Vec<u8> {
        let mut counts = vec![0; self.islands.len()];
        self.neighbours().flatten().for_each(|island| counts[island] += 1);
        counts
    }

    /// The place in [`Self::islands`] of the island at `cell`.
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        self.islands.binary_search_by_key(&cell, |island| island.cell).ok()
    }

    /// The rows of its record.
    pub(crate) fn rows(&self) -> Vec<String> {
        let mut islands = self.islands.iter().peekable();
        let mut symbol = |cell| islands.next_if(|island| island.cell == cell).map_or('.', |i| i.symbol());
        (0..self.height).map(|y| (0..self.width).map(|x| symbol(Cell { x, y })).collect()).collect()
    }
}
