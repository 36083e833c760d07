//! Which islands of a board see each other, and which channels cross.

use std::ops::RangeInclusive;

use super::hashi::{Hashi, Island};
use super::place::{Cell, Channel};

pub(crate) struct Channels<'a> {
    pub hashi: &'a Hashi,
    /// The islands, column by column.
    by_column: Vec<Island>,
}

impl<'a> Channels<'a> {
    pub fn new(hashi: &'a Hashi) -> Self {
        let mut by_column = hashi.islands().to_vec();
        by_column.sort_by_key(|island| island.cell.x);
        Self { hashi, by_column }
    }

    pub fn row(&self, y: u32) -> &[Island] {
        lines(self.hashi.islands(), |cell| cell.y, y..=y)
    }

    pub fn column(&self, x: u32) -> &[Island] {
        lines(&self.by_column, |cell| cell.x, x..=x)
    }

    /// The nearest island in each direction.
    pub fn seen_from(&self, cell: Cell) -> impl Iterator<Item = Island> + use<> {
        self.in_row(cell).into_iter().chain(self.in_column(cell)).flatten()
    }

    /// The channels of an island.
    pub fn around(&self, island: Cell) -> impl Iterator<Item = Channel> + use<> {
        self.seen_from(island).map(move |other| Channel::new(island, other.cell))
    }

    /// The channels to the right of an island and below it.
    pub fn starting_at(&self, island: Cell) -> impl Iterator<Item = Channel> + use<> {
        self.around(island).filter(move |channel| channel.from == island)
    }

    pub fn all(&self) -> impl Iterator<Item = Channel> {
        self.hashi.islands().iter().flat_map(|island| self.starting_at(island.cell))
    }

    pub fn contains(&self, channel: Channel) -> bool {
        let [_, next] =
            if channel.is_horizontal() { self.in_row(channel.from) } else { self.in_column(channel.from) };
        next.is_some_and(|next| next.cell == channel.to) && self.hashi.index_of(channel.from).is_some()
    }

    /// The channels that cross `channel`, which is one of this board's.
    pub fn crossing(&self, channel: Channel) -> impl Iterator<Item = Channel> {
        let Channel { from, to } = channel;
        (1..from.distance(to)).filter_map(move |offset| {
            let [one_side, other_side] = if channel.is_horizontal() {
                self.in_column(Cell::new(from.x + offset, from.y))
            } else {
                self.in_row(Cell::new(from.x, from.y + offset))
            };
            Some(Channel::new(one_side?.cell, other_side?.cell))
        })
    }

    /// The channels that meet the rectangle from `first` to `last`.
    pub fn meeting(&self, first: Cell, last: Cell) -> impl Iterator<Item = Channel> {
        let rows = lines(self.hashi.islands(), |cell| cell.y, first.y..=last.y);
        let columns = lines(&self.by_column, |cell| cell.x, first.x..=last.x);
        let across = rows.windows(2).filter(|pair| pair[0].cell.y == pair[1].cell.y);
        let down = columns.windows(2).filter(|pair| pair[0].cell.x == pair[1].cell.x);
        let channels = across.chain(down).map(|pair| Channel { from: pair[0].cell, to: pair[1].cell });
        channels.filter(move |channel| channel.meets(first, last))
    }

    /// The islands in the rectangle from `first` to `last`, in reading order.
    pub fn within(&self, first: Cell, last: Cell) -> impl Iterator<Item = Island> {
        let rows = lines(self.hashi.islands(), |cell| cell.y, first.y..=last.y);
        rows.iter().copied().filter(move |island| (first.x..=last.x).contains(&island.cell.x))
    }

    fn in_row(&self, cell: Cell) -> [Option<Island>; 2] {
        neighbours(self.hashi.islands(), |cell| (cell.y, cell.x), cell)
    }

    fn in_column(&self, cell: Cell) -> [Option<Island>; 2] {
        neighbours(&self.by_column, |cell| (cell.x, cell.y), cell)
    }
}

/// Of `islands`, which are sorted by `key`, those whose key is among `numbers`.
fn lines(islands: &[Island], key: impl Fn(Cell) -> u32, numbers: RangeInclusive<u32>) -> &[Island] {
    let rest = &islands[islands.partition_point(|island| key(island.cell) < *numbers.start())..];
    &rest[..rest.partition_point(|island| key(island.cell) <= *numbers.end())]
}

/// The islands just before and just after `cell` in its line. `islands` are sorted by `key`, which gives a
/// cell's line and its place in that.
fn neighbours(islands: &[Island], key: impl Fn(Cell) -> (u32, u32), cell: Cell) -> [Option<Island>; 2] {
    let (before, rest) = islands.split_at(islands.partition_point(|island| key(island.cell) < key(cell)));
    let nearest = [before.last(), rest.iter().find(|island| island.cell != cell)];
    nearest.map(|island| island.copied().filter(|island| key(island.cell).0 == key(cell).0))
}
