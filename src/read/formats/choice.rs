//! The one place that chooses among the readings of a text.
//!
//! A Hashi puzzle carries its own checks: its clues add up, and it can be solved. The first reading
//! that passes them wins. If none does, the puzzle is broken, and the first that is not far-fetched wins.

use super::entry::Entry;
use crate::data::puzzle::{Hashi, Variant};
use crate::data::trace::Verdict;
use crate::solver::{Goal, Logic, Solver};

/// The work that one doubt may take, and the largest board that is solved for it.
const BUDGET: u64 = 200_000;
const MOST_SOLVED_ISLANDS: usize = 5000;

/// What speaks for a reading, apart from its clues.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    /// The text has a size, a count or a pattern that is hardly chance. Even an error in it counts.
    Stated,
    /// It takes the text as it stands.
    Plain,
    /// Nothing does, so it counts only if it can be solved.
    FarFetched,
}

/// One way to read a text.
pub(super) struct Reading<E> {
    pub read: Result<Entry, E>,
    pub support: Support,
    /// What to tell the user if an earlier reading wins on no better evidence.
    if_tied: Option<&'static str>,
}

impl<E> Reading<E> {
    pub fn new(support: Support, read: Result<Entry, E>) -> Self {
        Self { read, support, if_tied: None }
    }

    pub fn noting(self, note: &str) -> Self {
        Self { read: self.read.map(|entry| entry.noting(Some(note))), ..self }
    }

    pub fn if_tied(self, note: &'static str) -> Self {
        Self { if_tied: Some(note), ..self }
    }
}

/// The best of `readings`, which may come in any order. There must be one.
pub(super) fn choose<E>(mut readings: Vec<Reading<E>>) -> Result<Entry, E> {
    readings.sort_by_key(|reading| (reading.support, reading.read.is_err()));
    choose_in_order(readings).1
}

/// The best of `readings`, the likeliest first, and its index. There must be one.
pub(super) fn choose_in_order<E>(mut readings: Vec<Reading<E>>) -> (usize, Result<Entry, E>) {
    let best = best(&readings);
    let near = || readings.iter().position(|reading| reading.support != Support::FarFetched);
    let winner = best.first().copied().or_else(near).unwrap_or(0);
    let board = |index: usize| readings[index].read.as_ref().ok().map(|entry| &entry.puzzle);
    let tied = best.iter().filter(|&&index| board(index) != board(winner));
    let note = tied.filter_map(|&index| readings[index].if_tied).next();
    (winner, readings.swap_remove(winner).read.map(|entry| entry.noting(note)))
}

/// The indices of the readings that the evidence favours, and cannot tell apart.
fn best<E>(readings: &[Reading<E>]) -> Vec<usize> {
    let all = 0..readings.len();
    let is_near = |&index: &usize| match readings[index].support {
        Support::Stated => true,
        Support::Plain => readings[index].read.is_ok(),
        Support::FarFetched => false,
    };
    let near: Vec<_> = all.clone().filter(is_near).collect();
    if readings.len() == 1 {
        return near;
    }
    let passes = |index: usize, check: fn(&Entry) -> bool| readings[index].read.as_ref().is_ok_and(check);
    let mut sound: Vec<_> = all.filter(|&index| passes(index, adds_up)).collect();
    // There is no doubt to settle if the one reading that adds up would win anyway.
    if sound.len() > 1 || sound.first() != near.first() {
        sound.retain(|&index| passes(index, is_sound));
    }
    if sound.is_empty() { near } else { sound }
}

/// The board under the rules that its clues call for. Most formats cannot say that they allow more bridges.
fn as_meant(hashi: &Hashi) -> Variant {
    let has_large_clue = hashi.islands().iter().any(|island| island.clue > Some(8));
    Variant { max_bridges: if has_large_clue { 4 } else { hashi.variant().max_bridges }, ..hashi.variant() }
}

/// Whether counting alone leaves room for a solution: each clue fits its neighbours, and together
/// they make whole bridges, enough to join all islands.
pub(super) fn adds_up(entry: &Entry) -> bool {
    let Some(hashi) = entry.puzzle.hashi() else { return true };
    let islands = hashi.islands();
    let most = as_meant(hashi).max_bridges;
    let total: Option<usize> = islands.iter().map(|island| island.clue.map(usize::from)).sum();
    total.is_none_or(|total| total % 2 == 0 && total / 2 + 1 >= islands.len())
        && islands
            .iter()
            .zip(hashi.neighbour_counts())
            .all(|(island, ways)| island.clue.unwrap_or(1) <= most * ways)
}

/// Whether the clues add up, and a short try does not show the puzzle to be unsolvable.
pub(super) fn is_sound(entry: &Entry) -> bool {
    let is_refuted = |hashi: &Hashi| {
        let solver = Solver::new().logic(Logic::Basic).goal(Goal::First).budget(BUDGET);
        let meant = hashi.clone().with_variant(as_meant(hashi));
        meant.is_ok_and(|meant| solver.solve(&meant.into()).verdict == Verdict::Unsolvable)
    };
    let small = entry.puzzle.hashi().filter(|hashi| hashi.islands().len() <= MOST_SOLVED_ISLANDS);
    adds_up(entry) && !small.is_some_and(is_refuted)
}
