//! Finds a board's islands by place.

use super::area::Area;
use crate::data::puzzle::{Cell, Hashi, Island};

pub struct Index<'a> {
    pub hashi: &'a Hashi,
    by_column: Vec<Island>,
}

impl<'a> Index<'a> {
    pub fn new(hashi: &'a Hashi) -> Self {
        let mut by_column = hashi.islands().to_vec();
        by_column.sort_by_key(|island| island.cell.x);
        Self { hashi, by_column }
    }

    pub fn row(&self, y: u32) -> &[Island] {
        between(self.hashi.islands(), |cell| cell.y, y, y)
    }

    pub fn column(&self, x: u32) -> &[Island] {
        between(&self.by_column, |cell| cell.x, x, x)
    }

    pub fn at(&self, cell: Cell) -> Option<&Island> {
        self.hashi.index_of(cell).map(|index| &self.hashi.islands()[index])
    }

    /// In reading order.
    pub fn within(&self, area: Area) -> impl Iterator<Item = &Island> {
        (area.first.y..=area.last.y)
            .flat_map(move |y| between(self.row(y), |cell| cell.x, area.first.x, area.last.x))
    }

    /// The nearest island in each direction.
    pub fn seen_from(&self, cell: Cell) -> impl Iterator<Item = &Island> {
        [self.row(cell.y), self.column(cell.x)].into_iter().flat_map(move |line| {
            let before = &line[..line.partition_point(|island| island.cell < cell)];
            before.last().into_iter().chain(line.get(line.partition_point(|island| island.cell <= cell)))
        })
    }

    /// The cells that share a side with `cell`.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let Cell { x, y } = cell;
        let whole = Area::whole(self.hashi);
        let sides = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        sides.into_iter().map(|(x, y)| Cell::new(x, y)).filter(move |&side| whole.contains(side))
    }
}

/// Of `islands`, which are sorted by `key`, those whose key is `low` to `high`.
fn between(islands: &[Island], key: impl Fn(Cell) -> u32, low: u32, high: u32) -> &[Island] {
    let rest = &islands[islands.partition_point(|island| key(island.cell) < low)..];
    &rest[..rest.partition_point(|island| key(island.cell) <= high)]
}
