//! Looser puzzles, in which unnumbered islands stand for a part of the board. They take whatever
//! bridges come, so if the looser puzzle has no solution, nothing put in that part would give one.

use super::area::Area;
use super::index::Index;
use crate::data::error::Error;
use crate::data::puzzle::{Cell, Hashi, Island, Variant};
use crate::data::trace::Change;

/// One area of a board, in a frame that stands for all the rest.
///
/// ```text
/// ? ? . ? ?     The frame's corners keep it in one piece. Its top is not filled where the area
/// ? 3 . 2 ?     lies at the top of the board, and so on.
/// ? ? . ? ?
/// ```
pub struct Crop {
    area: Area,
    /// The width of the frame: 0 if the area is the whole board.
    margin: u32,
    pub hashi: Hashi,
}

impl Crop {
    pub fn new(index: &Index, area: Area) -> Result<Self, Error> {
        let whole = Area::whole(index.hashi);
        if area == whole {
            return Ok(Self { area, margin: 0, hashi: index.hashi.clone() });
        }
        let right = area.width() + 1;
        let bottom = area.height() + 1;
        let mut frame = Area { first: Cell::new(0, 0), last: Cell::new(right, bottom) }.corners().to_vec();
        for y in (1..bottom).filter(|y| !index.channels.row(area.first.y + y - 1).is_empty()) {
            frame.extend((area.first.x > 0).then_some(Cell::new(0, y)));
            frame.extend((area.last.x < whole.last.x).then_some(Cell::new(right, y)));
        }
        for x in (1..right).filter(|x| !index.channels.column(area.first.x + x - 1).is_empty()) {
            frame.extend((area.first.y > 0).then_some(Cell::new(x, 0)));
            frame.extend((area.last.y < whole.last.y).then_some(Cell::new(x, bottom)));
        }
        let mut islands: Vec<Island> =
            index.within(area).map(|island| Island::new(shift(island.cell, area, 1), island.clue)).collect();
        // A bridge reaches the frame only if an island is left outside, even once one is removed.
        let is_reached = index.hashi.islands().len() - islands.len() > 1;
        islands.extend(frame.into_iter().map(|cell| Island::new(cell, None)));
        let laws = index.hashi.variant();
        let laws = Variant { loops: true, connected: laws.connected && is_reached, ..laws };
        Ok(Self { area, margin: 1, hashi: Hashi::new(right + 1, bottom + 1, islands)?.with_variant(laws)? })
    }

    /// With the rim of `window` standing for all of it. This covers every change within the window
    /// that leaves an island there.
    pub fn opened(&self, window: Area) -> Result<Hashi, Error> {
        let window = Area { first: self.place(window.first), last: self.place(window.last) };
        let mut islands = self.hashi.islands().to_vec();
        islands.retain(|island| !window.contains(island.cell));
        let mut rim = window.corners().to_vec();
        for island in &islands {
            let nearest = window.nearest(island.cell);
            if nearest.x == island.cell.x || nearest.y == island.cell.y {
                rim.push(nearest);
            }
        }
        rim.sort_unstable();
        rim.dedup();
        islands.extend(rim.into_iter().map(|cell| Island::new(cell, None)));
        let laws = Variant { loops: true, ..self.hashi.variant() };
        Hashi::new(self.hashi.width(), self.hashi.height(), islands)?.with_variant(laws)
    }

    /// After `changes`, which lie in the area.
    pub fn changed(&self, changes: &[Change]) -> Result<Hashi, Error> {
        let placed = changes.iter().map(|&change| Change { cell: self.place(change.cell), ..change });
        Change::apply_all(&placed.collect::<Vec<_>>(), &self.hashi)
    }

    pub fn is_whole(&self) -> bool {
        self.margin == 0
    }

    fn place(&self, cell: Cell) -> Cell {
        shift(cell, self.area, self.margin)
    }
}

fn shift(cell: Cell, area: Area, margin: u32) -> Cell {
    Cell::new(cell.x - area.first.x + margin, cell.y - area.first.y + margin)
}
