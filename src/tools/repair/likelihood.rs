//! How likely it is that a setter meant the repaired puzzle: the chance of the slip, times how well
//! the result matches the promises that the rest of the board shows.

use super::index::Index;
use crate::data::puzzle::Cell;
use crate::data::trace::{Change, Content};

/// The chance of each slip at one island, relative to the others.
const OFF_BY_ONE: f64 = 0.12;
const OFF_BY_TWO: f64 = 0.05;
const OFF_BY_MORE: f64 = 0.03;
const LEFT_OUT: f64 = 0.2;
const ONE_TOO_MANY: f64 = 0.06;
const MOVED_ONE_WAY: f64 = 0.05;
/// The islands that one slip can bring to touch another.
const TOUCHING_BY_SLIP: usize = 3;
/// How much likelier a symmetric layout is than one that just misses being so.
const SYMMETRY: f64 = 50.0;
/// Fewer islands than this are often symmetric by chance.
const FEWEST_FOR_SYMMETRY: usize = 8;

pub struct Likelihood<'a> {
    index: &'a Index<'a>,
    /// The share of the islands that have each clue.
    shares: [f64; 17],
    /// The odds that a cell holds an island, if it touches none and if it touches one.
    odds_apart: f64,
    odds_touching: f64,
    /// Per symmetry, the islands whose image is water.
    unmatched: [usize; 3],
}

impl<'a> Likelihood<'a> {
    pub fn new(index: &'a Index<'a>) -> Self {
        let hashi = index.hashi;
        let islands = index.hashi.islands();
        // Before any clue is counted, low ones are taken to be the commonest.
        let mut shares: [f64; 17] = std::array::from_fn(|clue| 4.0 / clue.max(2).pow(2) as f64);
        islands.iter().filter_map(|island| island.clue).for_each(|clue| shares[usize::from(clue)] += 1.0);
        let total: f64 = shares[1..].iter().sum();

        let place = |cell: Cell| cell.y as usize * hashi.width() as usize + cell.x as usize;
        let mut is_island = vec![false; hashi.width() as usize * hashi.height() as usize];
        let mut touches = is_island.clone();
        for island in islands {
            is_island[place(island.cell)] = true;
            index.beside(island.cell).for_each(|cell| touches[place(cell)] = true);
        }
        let count = |kind| is_island.iter().zip(&touches).filter(|&cell| cell == kind).count();
        let odds = |islands: usize, water: usize| (islands as f64 + 0.2) / (water as f64 + 1.0);
        let unmatched = std::array::from_fn(|symmetry| {
            islands.iter().filter(|island| !is_island[place(image(index, island.cell, symmetry))]).count()
        });
        Self {
            index,
            shares: shares.map(|count| count / total),
            odds_apart: odds(count((&true, &false)), count((&false, &false))),
            odds_touching: odds(
                count((&true, &true)).saturating_sub(TOUCHING_BY_SLIP),
                count((&false, &true)),
            ),
            unmatched,
        }
    }

    /// Equally likely ones go in reading order.
    pub fn sort<T>(&self, items: &mut [T], changes: impl Fn(&T) -> &[Change]) {
        // Positive floats order as their bits do.
        items.sort_by_cached_key(|item| {
            (std::cmp::Reverse(self.of(changes(item)).to_bits()), changes(item).to_vec())
        });
    }

    fn of(&self, changes: &[Change]) -> f64 {
        let chance = match changes {
            [old, new] if old.to == Content::Water => {
                MOVED_ONE_WAY * self.odds(new.cell, old.cell) / self.odds(old.cell, old.cell)
            }
            _ => changes.iter().map(|change| self.of_one(change)).product(),
        };
        chance * self.symmetry(changes)
    }

    fn of_one(&self, &Change { cell, from, to }: &Change) -> f64 {
        let share = |clue: u8| self.shares[usize::from(clue)];
        match (from, to) {
            (Content::Clue(from), Content::Clue(to)) => {
                let slip = match from.abs_diff(to) {
                    1 => OFF_BY_ONE,
                    2 => OFF_BY_TWO,
                    _ => OFF_BY_MORE,
                };
                slip * share(to) / share(from)
            }
            (Content::Water, Content::Clue(clue)) => LEFT_OUT * self.odds(cell, cell) * share(clue),
            (_, Content::Clue(clue)) => LEFT_OUT * share(clue),
            _ => ONE_TOO_MANY / self.odds(cell, cell),
        }
    }

    /// The odds of an island at `cell`, were there none at `gone`.
    fn odds(&self, cell: Cell, gone: Cell) -> f64 {
        let touching = self.index.beside(cell).filter(|&side| side != gone && self.index.at(side).is_some());
        let per_touch = (self.odds_touching / self.odds_apart).min(1.0);
        touching.fold(self.odds_apart, |odds, _| odds * per_touch)
    }

    /// Above 1 if the changes complete a symmetry of the layout, and below if they spoil one.
    fn symmetry(&self, changes: &[Change]) -> f64 {
        if self.index.hashi.islands().len() < FEWEST_FOR_SYMMETRY {
            return 1.0;
        }
        let before = |cell| self.index.at(cell).is_some();
        let after = |cell| {
            let change = changes.iter().find(|change| change.cell == cell);
            change.map_or_else(|| before(cell), |change| change.to != Content::Water)
        };
        let holds_after = |symmetry: usize| {
            let pairs = changes.iter().map(|change| (change.cell, image(self.index, change.cell, symmetry)));
            let mut pairs: Vec<_> = pairs.map(|(a, b)| (a.min(b), a.max(b))).collect();
            pairs.dedup();
            let mended = pairs.iter().filter(|&&(a, b)| before(a) != before(b)).count();
            mended == self.unmatched[symmetry] && pairs.iter().all(|&(a, b)| after(a) == after(b))
        };
        match (self.unmatched.contains(&0), (0..self.unmatched.len()).any(holds_after)) {
            (false, true) => SYMMETRY,
            (true, false) => 1.0 / SYMMETRY,
            _ => 1.0,
        }
    }
}

/// Where `cell` goes under a half turn, a mirror from left to right, or one from top to bottom.
fn image(index: &Index, cell: Cell, symmetry: usize) -> Cell {
    let turned = Cell::new(index.hashi.width() - 1 - cell.x, index.hashi.height() - 1 - cell.y);
    [turned, Cell::new(turned.x, cell.y), Cell::new(cell.x, turned.y)][symmetry]
}
