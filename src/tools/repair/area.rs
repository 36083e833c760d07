//! Rectangles of cells.

use crate::data::puzzle::{Cell, Hashi};

/// The cells from `first`, at the top left, to `last`, both included.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    pub fn whole(hashi: &Hashi) -> Self {
        Self { first: Cell::new(0, 0), last: Cell::new(hashi.width() - 1, hashi.height() - 1) }
    }

    pub fn width(self) -> u32 {
        self.last.x - self.first.x + 1
    }

    pub fn height(self) -> u32 {
        self.last.y - self.first.y + 1
    }

    pub fn size(self) -> u32 {
        self.width() * self.height()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Cell::new(x, y)))
    }

    pub fn corners(self) -> [Cell; 4] {
        [self.first, Cell::new(self.last.x, self.first.y), Cell::new(self.first.x, self.last.y), self.last]
    }

    /// Its cell that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(self.first.x, self.last.x), cell.y.clamp(self.first.y, self.last.y))
    }

    pub fn distance(self, cell: Cell) -> u32 {
        let nearest = self.nearest(cell);
        nearest.distance(cell)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// With `margin` more cells on each side, as far as `limit` goes.
    pub fn grown(self, margin: u32, limit: Self) -> Self {
        let first = Cell::new(self.first.x.saturating_sub(margin), self.first.y.saturating_sub(margin));
        Self { first: limit.nearest(first), ..self.extended(margin, limit) }
    }

    /// The same, to the right and downwards only.
    pub fn extended(self, margin: u32, limit: Self) -> Self {
        Self { last: limit.nearest(Cell::new(self.last.x + margin, self.last.y + margin)), ..self }
    }

    /// `length` of its columns, or else of its rows, from number `start`.
    pub fn strip(mut self, of_columns: bool, start: u32, length: u32) -> Self {
        let (first, last) = if of_columns {
            (&mut self.first.x, &mut self.last.x)
        } else {
            (&mut self.first.y, &mut self.last.y)
        };
        *first += start;
        *last = *first + length - 1;
        self
    }

    /// Cut across its longer side. It must hold two cells or more.
    pub fn halves(self) -> [Self; 2] {
        let is_wide = self.width() >= self.height();
        let length = self.width().max(self.height());
        [self.strip(is_wide, 0, length / 2), self.strip(is_wide, length / 2, length - length / 2)]
    }
}
