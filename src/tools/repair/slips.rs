//! The single slips that could lie at a cell: a clue mistyped, an island left out, one too many, or
//! one moved by a cell. Each is given as the changes that undo it.

use super::index::Index;
use crate::data::puzzle::Cell;
use crate::data::trace::{Change, Content};

pub struct Slips<'a> {
    index: &'a Index<'a>,
    /// The sum of the clues, if every island has one.
    total: Option<u64>,
}

impl<'a> Slips<'a> {
    pub fn new(index: &'a Index<'a>) -> Self {
        let total = index.hashi.islands().iter().map(|island| island.clue.map(u64::from)).sum();
        Self { index, total }
    }

    /// A move leaves an odd total odd.
    pub fn may_be_a_move(&self) -> bool {
        self.total.is_none_or(|total| total % 2 == 0)
    }

    /// Those that parity and the room at the cell allow. A move belongs to its upper or left cell.
    pub fn at(&self, cell: Cell) -> Vec<Vec<Change>> {
        let from = self.content(cell);
        let contents = (1..=self.room(cell)).map(Content::Clue).chain([Content::Water]);
        let changes = contents.map(|to| Change { cell, from, to });
        let mut slips: Vec<_> = changes
            .filter(|change| change.to != from && self.keeps_even(change))
            .map(|change| vec![change])
            .collect();
        for other in self.index.beside(cell).filter(|&other| other > cell && self.may_be_a_move()) {
            match (from, self.content(other)) {
                (Content::Water, Content::Water) => {}
                (island, Content::Water) => slips.push(moved(island, cell, other)),
                (Content::Water, island) => slips.push(moved(island, other, cell)),
                _ => {}
            }
        }
        slips
    }

    pub fn removal(&self, cell: Cell) -> Option<Vec<Change>> {
        let change = Change { cell, from: self.content(cell), to: Content::Water };
        self.keeps_even(&change).then(|| vec![change])
    }

    fn content(&self, cell: Cell) -> Content {
        self.index.at(cell).map_or(Content::Water, Content::of)
    }

    /// The most bridges that the islands in sight of `cell` could give it.
    fn room(&self, cell: Cell) -> u8 {
        let most = self.index.hashi.variant().max_bridges;
        self.index
            .channels
            .seen_from(cell)
            .map(|island| island.clue.map_or(most, |clue| clue.min(most)))
            .sum()
    }

    /// Each bridge has two ends, so the clues of a solvable puzzle add up to an even number.
    fn keeps_even(&self, change: &Change) -> bool {
        let value = |content| if let Content::Clue(clue) = content { u64::from(clue) } else { 0 };
        self.total.is_none_or(|total| (total + value(change.from) + value(change.to)) % 2 == 0)
    }
}

fn moved(island: Content, from: Cell, to: Cell) -> Vec<Change> {
    vec![
        Change { cell: from, from: island, to: Content::Water },
        Change { cell: to, from: Content::Water, to: island },
    ]
}
