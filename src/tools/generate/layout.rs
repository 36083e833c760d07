//! Islands without clues, their channels, and what logic makes of given clues. This is the
//! generator's only use of the engine's insides. Islands and channels go by their index.

use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Hashi, Variant};
use crate::data::trace::Level;
use crate::kinds::board::{Board, Kind};
use crate::kinds::hashi::{HashiBoard, Orientation};
use crate::logic::engine::{Engine, RulesToRun};
pub use crate::logic::model::Bounds;
use crate::logic::model::{Channel, Node};

pub struct BlankBoard<'a> {
    pub blank: &'a Hashi,
    board: HashiBoard,
}

impl<'a> BlankBoard<'a> {
    pub fn new(blank: &'a Hashi) -> Self {
        Self { blank, board: HashiBoard::new(blank, Orientation::AS_GIVEN) }
    }

    pub fn laws(&self) -> Variant {
        self.blank.variant()
    }

    pub fn islands(&self) -> usize {
        self.blank.islands().len()
    }

    pub fn channels(&self) -> usize {
        self.board.network().channel_count()
    }

    pub fn ends(&self, channel: usize) -> [usize; 2] {
        self.board.network().ends(Channel::new(channel)).map(Node::index)
    }

    pub fn length(&self, channel: usize) -> usize {
        let [from, to] = self.ends(channel).map(|island| self.blank.islands()[island].cell);
        from.distance(to) as usize
    }

    pub fn channels_at(&self, island: usize) -> impl Iterator<Item = usize> + Clone {
        self.board.network().channels_at(Node::new(island)).map(Channel::index)
    }

    pub fn crossings(&self, channel: usize) -> impl Iterator<Item = usize> {
        self.board.network().crossings(Channel::new(channel)).map(Channel::index)
    }

    /// The bridges on each channel.
    pub fn counts(&self, bridges: &[Bridge]) -> Result<Vec<u8>, Error> {
        self.board.counts(bridges)
    }

    /// Each channel's bounds once the direct rules up to `level` have stalled on `puzzle`, which is
    /// these islands with the clues of some solution.
    pub fn deduce(&self, puzzle: &Hashi, catalog: &Catalog, level: u8) -> Vec<Bounds> {
        Solving::new(puzzle, catalog, level).stall_of(level)
    }
}

/// A puzzle that has a solution, on which each level of rules goes on from where the last one stalled.
pub struct Solving(Engine);

impl Solving {
    pub fn new(puzzle: &Hashi, catalog: &Catalog, highest_level: u8) -> Self {
        let board = HashiBoard::new(puzzle, Orientation::AS_GIVEN);
        Self(Engine::new(board.network().clone(), catalog.rule_set(Kind::Hashi, Level::of(highest_level))))
    }

    /// Each channel's bounds once the direct rules up to `level` have stalled.
    pub fn stall_of(&mut self, level: u8) -> Vec<Bounds> {
        // Rules cannot fail where there is a solution.
        let _ = self.0.settle(RulesToRun::everywhere(Level::of(level)));
        let state = &self.0.state;
        state.network.channels().map(|channel| state.bounds(channel)).collect()
    }
}
