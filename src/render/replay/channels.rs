//! Which islands of a board see each other, and which channels cross.

use crate::data::puzzle::{Cell, Channel, Hashi};

pub struct Channels<'a> {
    pub hashi: &'a Hashi,
    /// The islands' cells, column by column.
    by_column: Vec<Cell>,
}

impl<'a> Channels<'a> {
    pub fn new(hashi: &'a Hashi) -> Self {
        let mut by_column: Vec<Cell> = hashi.islands().iter().map(|island| island.cell).collect();
        by_column.sort_by_key(|cell| cell.x);
        Self { hashi, by_column }
    }

    /// The nearest islands to the left and to the right of `cell`.
    fn row_neighbours(&self, cell: Cell) -> [Option<Cell>; 2] {
        let islands = self.hashi.islands();
        let before = islands.partition_point(|island| island.cell < cell);
        let after = islands.partition_point(|island| island.cell <= cell);
        [islands[..before].last(), islands.get(after)]
            .map(|island| island.map(|island| island.cell).filter(|other| other.y == cell.y))
    }

    /// The nearest islands above and below `cell`.
    fn column_neighbours(&self, cell: Cell) -> [Option<Cell>; 2] {
        let before = self.by_column.partition_point(|other| (other.x, other.y) < (cell.x, cell.y));
        let after = self.by_column.partition_point(|other| (other.x, other.y) <= (cell.x, cell.y));
        [self.by_column[..before].last(), self.by_column.get(after)]
            .map(|other| other.copied().filter(|other| other.x == cell.x))
    }

    /// The channels of an island.
    pub fn around(&self, island: Cell) -> impl Iterator<Item = Channel> + use<> {
        let neighbours = self.row_neighbours(island).into_iter().chain(self.column_neighbours(island));
        neighbours.flatten().map(move |other| Channel::new(island, other))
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
        (1..distance(from, to)).filter_map(move |offset| {
            let [one_side, other_side] = if channel.is_horizontal() {
                self.column_neighbours(Cell::new(from.x + offset, from.y))
            } else {
                self.row_neighbours(Cell::new(from.x, from.y + offset))
            };
            Some(Channel::new(one_side?, other_side?))
        })
    }
}

/// The cells across plus the cells down.
pub fn distance(a: Cell, b: Cell) -> u32 {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y))
}
