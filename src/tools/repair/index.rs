//! Finds a board's islands by place.

use super::area::Area;
use crate::data::puzzle::{Cell, Channels, Hashi, Island};

pub struct Index<'a> {
    pub hashi: &'a Hashi,
    pub channels: Channels<'a>,
}

impl<'a> Index<'a> {
    pub fn new(hashi: &'a Hashi) -> Self {
        Self { hashi, channels: Channels::new(hashi) }
    }

    pub fn at(&self, cell: Cell) -> Option<&Island> {
        self.hashi.index_of(cell).map(|index| &self.hashi.islands()[index])
    }

    /// In reading order.
    pub fn within(&self, area: Area) -> impl Iterator<Item = &Island> {
        (area.first.y..=area.last.y).flat_map(move |y| {
            let row = self.channels.row(y);
            let first = row.partition_point(|island| island.cell.x < area.first.x);
            row[first..].iter().take_while(move |island| island.cell.x <= area.last.x)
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
