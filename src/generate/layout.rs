//! Islands without clues, their channels, and what logic makes of given clues. This is the
//! generator's only use of the engine's insides. Islands and channels go by their index.

use crate::catalog::Catalog;
use crate::engine::{Engine, Reach};
use crate::error::Error;
use crate::family::{Family, Kind};
use crate::hashi::Board;
use crate::puzzle::{Bridge, Hashi, Variant};

pub struct Layout<'a> {
    pub blank: &'a Hashi,
    board: Board<'a>,
}

/// What logic knows of a channel's count.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: u8,
    pub max: u8,
}

impl Bounds {
    pub fn is_open(self) -> bool {
        self.min < self.max
    }
}

impl<'a> Layout<'a> {
    pub fn new(blank: &'a Hashi) -> Self {
        Self { blank, board: Board::new(blank) }
    }

    pub fn laws(&self) -> Variant {
        self.blank.variant()
    }

    pub fn islands(&self) -> usize {
        self.blank.islands().len()
    }

    pub fn channels(&self) -> usize {
        self.board.network().edge_count()
    }

    pub fn ends(&self, channel: usize) -> [usize; 2] {
        self.board.network().ends(channel)
    }

    pub fn length(&self, channel: usize) -> usize {
        let [from, to] = self.ends(channel).map(|island| self.blank.islands()[island].cell);
        (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as usize
    }

    pub fn channels_at(&self, island: usize) -> impl Iterator<Item = usize> + Clone {
        self.board.network().spokes(island).iter().map(|spoke| spoke.edge())
    }

    pub fn crossings(&self, channel: usize) -> impl Iterator<Item = usize> {
        self.board.network().crossings(channel)
    }

    /// The bridges on each channel.
    pub fn counts(&self, bridges: &[Bridge]) -> Result<Vec<u8>, Error> {
        self.board.counts(bridges)
    }

    /// Each channel's bounds once the direct rules up to `level` have stalled on `puzzle`, which is
    /// these islands with the clues of some solution.
    pub fn deduce(&self, puzzle: &Hashi, catalog: &Catalog, level: u8) -> Vec<Bounds> {
        let board = Board::new(puzzle);
        let mut engine = Engine::new(board.network(), catalog.playbook(Kind::Hashi, level));
        // Rules cannot fail where there is a solution.
        let _ = engine.rush(Reach::Everywhere);
        let bounds = (0..self.channels()).map(|channel| engine.state.bounds(channel));
        bounds.map(|bounds| Bounds { min: bounds.min, max: bounds.max }).collect()
    }
}
