//! Which islands of a board see each other, and which channels cross.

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
        line(self.hashi.islands(), |cell| cell.y, y)
    }

    pub fn column(&self, x: u32) -> &[Island] {
        line(&self.by_column, |cell| cell.x, x)
    }

    /// The nearest island in each direction.
    pub fn seen_from(&self, cell: Cell) -> impl Iterator<Item = Island> + use<> {
        let lines = [self.row(cell.y), self.column(cell.x)];
        lines.map(|line| neighbours_in(line, cell)).into_iter().flatten().flatten()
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
        self.hashi.index_of(channel.from).is_some() && self.around(channel.from).any(|own| own == channel)
    }

    /// The channels that cross `channel`, which is one of this board's.
    pub fn crossing(&self, channel: Channel) -> impl Iterator<Item = Channel> {
        let Channel { from, to } = channel;
        (1..from.distance(to)).filter_map(move |offset| {
            let [one_side, other_side] = if channel.is_horizontal() {
                neighbours_in(self.column(from.x + offset), Cell::new(from.x + offset, from.y))
            } else {
                neighbours_in(self.row(from.y + offset), Cell::new(from.x, from.y + offset))
            };
            Some(Channel::new(one_side?.cell, other_side?.cell))
        })
    }
}

/// Of `islands`, which are sorted by `key`, those whose key is `number`.
fn line(islands: &[Island], key: impl Fn(Cell) -> u32, number: u32) -> &[Island] {
    let rest = &islands[islands.partition_point(|island| key(island.cell) < number)..];
    &rest[..rest.partition_point(|island| key(island.cell) == number)]
}

/// The islands of a row or column just before and just after `cell`.
fn neighbours_in(line: &[Island], cell: Cell) -> [Option<Island>; 2] {
    let before = &line[..line.partition_point(|island| island.cell < cell)];
    [before.last().copied(), line.get(line.partition_point(|island| island.cell <= cell)).copied()]
}
