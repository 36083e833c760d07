//! Pairs of clues to change, for a puzzle that no single slip explains.

use std::collections::{BTreeMap, BTreeSet};

use super::area::Area;
use super::trials::Trials;
use crate::data::error::Error;
use crate::data::puzzle::{Cell, Hashi};
use crate::data::trace::{Answer, Change, Content};
use crate::solver::Goal;

/// The solutions listed to learn what two clues could be.
const MOST_SOLUTIONS: usize = 40;
/// The islands that one in doubt is paired with.
const MOST_PARTNERS: usize = 40;

/// Up to about `wanted` ways to change two clues so that a solution exists. Two runs of islands lose
/// their clues, and are halved for as long as that leaves a solution.
pub fn anywhere(hashi: &Hashi, wanted: usize, trials: &mut Trials) -> Vec<Vec<Change>> {
    let mut order: Vec<usize> = (0..hashi.islands().len()).collect();
    order.sort_by_cached_key(|&island| z_order(hashi.islands()[island].cell));
    let mut pairs = vec![[0..order.len(), 0..order.len()]];
    let mut found = Vec::new();
    while let Some(runs) = pairs.pop().filter(|_| found.len() < wanted && trials.spend(1)) {
        let [long, short] = runs.clone();
        let [long, short] = if long.len() < short.len() { [short, long] } else { [long, short] };
        if long.len() > 1 {
            if !trials.refutes(without_clues(hashi, runs.iter().flat_map(|run| &order[run.clone()]))) {
                let middle = long.start + long.len() / 2;
                let [low, high] = [long.start..middle, middle..long.end];
                match long == short {
                    true => {
                        pairs.extend([[low.clone(), high.clone()], [high.clone(), high], [low.clone(), low]])
                    }
                    false => pairs.extend([[high, short.clone()], [low, short]]),
                }
            }
        } else if long != short {
            found.extend(clues_that_fit(hashi, [order[long.start], order[short.start]], trials));
        }
    }
    found
}

/// The same for pairs of which one island is in doubt, and the other is one of the nearest to it.
pub fn near(hashi: &Hashi, in_doubt: &[Cell], wanted: usize, trials: &mut Trials) -> Vec<Vec<Change>> {
    let mut found = Vec::new();
    let mut tried = BTreeSet::new();
    for (cell, first) in in_doubt.iter().filter_map(|&cell| Some((cell, hashi.index_of(cell)?))) {
        let mut others: Vec<usize> = (0..hashi.islands().len()).filter(|&other| other != first).collect();
        others.sort_by_key(|&other| Area { first: cell, last: cell }.distance(hashi.islands()[other].cell));
        for other in others.into_iter().take(MOST_PARTNERS) {
            if found.len() < wanted && tried.insert([first.min(other), first.max(other)]) && trials.spend(1) {
                found.extend(clues_that_fit(hashi, [first, other], trials));
            }
        }
    }
    found
}

fn without_clues<'a>(hashi: &Hashi, which: impl IntoIterator<Item = &'a usize>) -> Result<Hashi, Error> {
    let mut islands = hashi.islands().to_vec();
    which.into_iter().for_each(|&island| islands[island].clue = None);
    Hashi::new(hashi.width(), hashi.height(), islands)?.with_variant(hashi.variant())
}

/// The new clues for two islands that occur in just one solution, when they are left unnumbered.
fn clues_that_fit(hashi: &Hashi, mut islands: [usize; 2], trials: &mut Trials) -> Vec<Vec<Change>> {
    islands.sort_unstable();
    let Ok(loose) = without_clues(hashi, &islands) else { return Vec::new() };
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
