//! Changes that might leave an ambiguous puzzle just one of its solutions, or a new one.

use std::collections::BTreeSet;

use super::area::Area;
use super::index::Index;
use super::relaxed::Crop;
use super::slips::Slips;
use super::trials::Trials;
use crate::data::puzzle::{Bridge, Cell, Hashi};
use crate::data::trace::{Answer, Change, Content, Outcome, Verdict};
use crate::solver::{Goal, Logic};

/// With more islands than this, a slip is first tried on the cells within `NEARBY` of it.
const WHOLE_BOARD_UP_TO: usize = 150;
const NEARBY: u32 = 3;
/// Of the islands at which two solutions differ, those whose clues are tried in pairs.
const MOST_IN_DOUBT: usize = 12;
/// The same where a board has a great many doubts to settle.
const FEW_IN_DOUBT: usize = 2;

/// Two solutions of one puzzle.
pub struct Ambiguity {
    /// The bridges that they share.
    common: BTreeSet<Bridge>,
    /// The islands at which they differ.
    in_doubt: BTreeSet<Cell>,
}

impl Ambiguity {
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let (Some(first), Some(Answer::Bridges(second))) = (&outcome.bridges, &outcome.other) else {
            return None;
        };
        let [first, second] = [first, second].map(|bridges| bridges.iter().copied().collect::<BTreeSet<_>>());
        let differing = first.symmetric_difference(&second);
        Some(Self {
            in_doubt: differing.flat_map(|bridge| [bridge.channel.from, bridge.channel.to]).collect(),
            common: &first & &second,
        })
    }

    /// The single slips that are not ruled out, those near the doubt first. One far away can settle
    /// it too, by sending bridges another way, so the whole board is tried while the work lasts.
    pub fn single_slips(&self, index: &Index, trials: &mut Trials) -> Vec<Vec<Change>> {
        let slips = Slips::new(index);
        let whole = Area::whole(index.hashi);
        let centre = self.in_doubt.first().copied().unwrap_or(whole.first);
        let mut areas = vec![whole];
        let mut found = Vec::new();
        while let Some(area) = areas.pop().filter(|_| trials.spend(1)) {
            if area.size() > 1 {
                let mut halves = area.halves();
                halves.sort_by_key(|half| std::cmp::Reverse(half.distance(centre)));
                areas.extend(halves);
                continue;
            }
            let mut here = slips.at(area.first);
            here.retain(|changes| !self.survives(index, changes));
            if index.hashi.islands().len() > WHOLE_BOARD_UP_TO
                && !here.is_empty()
                && let Ok(crop) = Crop::new(index, area.grown(NEARBY, whole))
            {
                here.retain(|changes| !trials.refutes(crop.changed(changes)));
            }
            found.extend(here);
        }
        found
    }

    /// Whether `changes` only put an island on a bridge that both solutions have, so that both remain.
    fn survives(&self, index: &Index, changes: &[Change]) -> bool {
        let &[Change { cell, from: Content::Water, to: Content::Clue(clue) }] = changes else { return false };
        let seen: Vec<Cell> = index.channels.seen_from(cell).map(|island| island.cell).collect();
        let lies_on = |ends: &[Cell]| {
            ends[0] < cell && cell < ends[1] && self.common.contains(&Bridge::new(ends[0], ends[1], clue / 2))
        };
        clue % 2 == 0 && seen.windows(2).any(lies_on)
    }

    /// The first few islands at which the solutions differ.
    pub fn in_doubt(&self) -> Vec<Cell> {
        self.in_doubt.iter().copied().take(MOST_IN_DOUBT).collect()
    }

    /// More or fewer bridges on one channel of an island in doubt, as changes to the clues at its ends.
    pub fn recounts(&self, index: &Index) -> Vec<Vec<Change>> {
        self.recounts_of_first(MOST_IN_DOUBT, index)
    }

    fn recounts_of_first(&self, islands: usize, index: &Index) -> Vec<Vec<Change>> {
        let most = index.hashi.variant().max_bridges as i8;
        let mut found = BTreeSet::new();
        for island in self.in_doubt.iter().take(islands).filter_map(|&cell| index.at(cell)) {
            for other in index.channels.seen_from(island.cell) {
                let ends = if island.cell < other.cell { [island, &other] } else { [&other, island] };
                for by in (-most..=most).filter(|&by| by != 0) {
                    let changes = ends.iter().map(|end| {
                        let clue = end.clue?.checked_add_signed(by).filter(|&clue| clue > 0)?;
                        Some(Change { cell: end.cell, from: Content::of(end), to: Content::Clue(clue) })
                    });
                    found.extend(changes.collect::<Option<Vec<_>>>());
                }
            }
        }
        found.into_iter().collect()
    }
}

/// Settles one doubt after another, each time by two clues. A `hasty` search looks at fewer pairs, and
/// judges them by the basic rules.
pub fn many_clues(
    hashi: &Hashi,
    mut ambiguity: Ambiguity,
    is_hasty: bool,
    trials: &mut Trials,
) -> Option<Vec<Change>> {
    let mut current = hashi.clone();
    let mut seen = vec![hashi.islands().to_vec()];
    loop {
        let in_doubt = if is_hasty { FEW_IN_DOUBT } else { MOST_IN_DOUBT };
        let recounts = ambiguity.recounts_of_first(in_doubt, &Index::new(&current));
        let boards = recounts.iter().filter_map(|changes| Change::apply_all(changes, &current).ok());
        let boards = boards.filter(|board| seen.iter().all(|islands| islands != board.islands()));
        let (changed, outcome) =
            if is_hasty { first_solvable(boards, trials)? } else { nearest_to_unique(boards, trials)? };
        if outcome.verdict == Verdict::Unique {
            return Some(differences(hashi, &changed));
        }
        seen.push(changed.islands().to_vec());
        current = changed;
        ambiguity = Ambiguity::of(&outcome)?;
    }
}

/// The first of `boards` with one solution, or else the one with several on which direct rules get furthest.
fn nearest_to_unique(boards: impl Iterator<Item = Hashi>, trials: &mut Trials) -> Option<(Hashi, Outcome)> {
    let mut best: Option<(usize, Hashi, Outcome)> = None;
    for board in boards {
        let outcome = trials.solve(board.clone(), Goal::Unique)?;
        let unplaced = match outcome.verdict {
            Verdict::Unique => return Some((board, outcome)),
            Verdict::Multiple => trials.unplaced(board.clone(), Logic::Rules),
            _ => continue,
        };
        if best.as_ref().is_none_or(|&(fewest, ..)| unplaced < fewest) {
            best = Some((unplaced, board, outcome));
        }
    }
    best.map(|(_, board, outcome)| (board, outcome))
}

/// Of the `boards` that have a solution, the one on which the basic rules get furthest.
fn first_solvable(boards: impl Iterator<Item = Hashi>, trials: &mut Trials) -> Option<(Hashi, Outcome)> {
    let mut boards: Vec<Hashi> = boards.collect();
    boards.sort_by_cached_key(|board| trials.unplaced(board.clone(), Logic::Basic));
    for board in boards {
        let outcome = trials.solve(board.clone(), Goal::Unique)?;
        if matches!(outcome.verdict, Verdict::Unique | Verdict::Multiple) {
            return Some((board, outcome));
        }
    }
    None
}

/// Between two boards with islands in the same places.
fn differences(old: &Hashi, new: &Hashi) -> Vec<Change> {
    let differing = old.islands().iter().zip(new.islands()).filter(|(old, new)| old != new);
    differing
        .map(|(old, new)| Change { cell: old.cell, from: Content::of(old), to: Content::of(new) })
        .collect()
}
