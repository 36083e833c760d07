//! Where the slip in an unsolvable puzzle can lie.

use std::collections::BTreeMap;
use std::ops::Range;

use super::area::Area;
use super::index::Index;
use super::relaxed::Crop;
use super::slips::Slips;
use super::trials::Trials;
use crate::error::Error;
use crate::puzzle::{Cell, Hashi};
use crate::solver::Goal;
use crate::trace::{Answer, Change, Content};

/// A side shorter than this is not halved: the frame would outweigh what is cut off.
const SHORTEST_TO_HALVE: u32 = 14;
/// The cells around a contradiction that help to rule out slips within it.
const CONTEXT: u32 = 4;
/// The slips in so few cells are tried one by one.
const FEW_CELLS: u32 = 2;
/// The solutions listed to learn what two clues could be.
const MOST_SOLUTIONS: usize = 40;

/// The single slips that are not ruled out. Every one that can be repaired is among them.
pub fn single_slips(index: &Index, trials: &mut Trials) -> Result<Vec<Vec<Change>>, Error> {
    let (slips, whole) = (Slips::new(index), Area::whole(index.hashi));
    let reach = u32::from(slips.may_be_a_move());
    let suspect = contradictory_area(index, trials).grown(reach, whole);
    let crop = Crop::new(index, suspect.grown(CONTEXT, whole)).or_else(|_| Crop::new(index, whole))?;
    let (mut areas, mut found) = (vec![suspect], Vec::new());
    while let Some(area) = areas.pop().filter(|_| trials.spend(1)) {
        let window = area.extended(reach, whole);
        if area.size() <= FEW_CELLS {
            found.extend(area.cells().flat_map(|cell| slips.at(cell)));
        } else if area == suspect || !trials.refutes(crop.opened(window)) {
            areas.extend(area.halves());
        } else if let [only] = index.within(window).take(2).collect::<Vec<_>>()[..]
            && area.contains(only.cell)
        {
            // The one change that an open window does not cover.
            found.extend(slips.removal(only.cell));
        }
    }
    if !crop.is_whole() {
        found.retain(|changes| !trials.refutes(crop.changed(changes)));
    }
    Ok(found)
}

/// A small area that has no solution whatever lies outside it, so that any repair must touch it.
fn contradictory_area(index: &Index, trials: &mut Trials) -> Area {
    let mut area = Area::whole(index.hashi);
    loop {
        let mut sides = [(area.width(), true), (area.height(), false)];
        sides.sort_unstable_by(|a, b| b.cmp(a));
        let long_sides = sides.into_iter().filter(|&(length, _)| length >= SHORTEST_TO_HALVE);
        // Three overlapping halves, so that a contradiction in the middle lies whole in one.
        let mut halves = long_sides.flat_map(|(length, of_columns)| {
            let half = length / 2 + 2;
            [0, length - half, (length - half) / 2].map(|start| area.strip(of_columns, start, half))
        });
        match halves.find(|&half| trials.refutes(Crop::new(index, half).map(|crop| crop.hashi))) {
            Some(half) => area = half,
            None => return area,
        }
    }
}

/// Up to about `wanted` ways to change two clues so that a solution exists. Two runs of islands lose
/// their clues, and are halved for as long as that leaves a solution.
pub fn two_clues(hashi: &Hashi, wanted: usize, trials: &mut Trials) -> Vec<Vec<Change>> {
    let mut order: Vec<usize> = (0..hashi.islands().len()).collect();
    order.sort_by_cached_key(|&island| z_order(hashi.islands()[island].cell));
    let without_clues = |runs: &[Range<usize>; 2]| {
        let mut islands = hashi.islands().to_vec();
        runs.iter().flat_map(|run| &order[run.clone()]).for_each(|&island| islands[island].clue = None);
        Hashi::new(hashi.width(), hashi.height(), islands)?.with_variant(hashi.variant())
    };
    let (mut pairs, mut found) = (vec![[0..order.len(), 0..order.len()]], Vec::new());
    while let Some(runs) = pairs.pop().filter(|_| found.len() < wanted && trials.spend(1)) {
        let [long, short] = runs.clone();
        let [long, short] = if long.len() < short.len() { [short, long] } else { [long, short] };
        if long.len() > 1 {
            if !trials.refutes(without_clues(&runs)) {
                let middle = long.start + long.len() / 2;
                let [low, high] = [long.start..middle, middle..long.end];
                match long == short {
                    true => {
                        pairs.extend([[low.clone(), high.clone()], [high.clone(), high], [low.clone(), low]])
                    }
                    false => pairs.extend([[high, short.clone()], [low, short]]),
                }
            }
        } else if long != short
            && let Ok(loose) = without_clues(&runs)
        {
            let mut islands = [order[long.start], order[short.start]];
            islands.sort_unstable();
            found.extend(clues_that_fit(hashi, islands, loose, trials));
        }
    }
    found
}

/// The new clues for two islands that occur in just one solution of `loose`, where they have none.
fn clues_that_fit(hashi: &Hashi, islands: [usize; 2], loose: Hashi, trials: &mut Trials) -> Vec<Vec<Change>> {
    let outcome = trials.solve(loose, Goal::All { limit: Some(MOST_SOLUTIONS) });
    let mut uses: BTreeMap<[Change; 2], usize> = BTreeMap::new();
    for solution in outcome.and_then(|outcome| outcome.solutions).unwrap_or_default() {
        let Answer::Bridges(bridges) = solution else { continue };
        let changes = islands.map(|island| &hashi.islands()[island]).map(|island| {
            let own = bridges
                .iter()
                .filter(|bridge| [bridge.channel.from, bridge.channel.to].contains(&island.cell));
            let to = Content::Clue(own.map(|bridge| bridge.count).sum());
            Change { cell: island.cell, from: Content::of(island), to }
        });
        *uses.entry(changes).or_default() += 1;
    }
    uses.retain(|changes, uses| *uses == 1 && changes.iter().all(|change| change.from != change.to));
    uses.into_keys().map(Vec::from).collect()
}

/// A key by which cells that sort close together also lie close together.
fn z_order(cell: Cell) -> u64 {
    (0..32).map(|bit| u64::from((cell.x >> bit & 1) | (cell.y >> bit & 1) << 1) << (2 * bit)).sum()
}
