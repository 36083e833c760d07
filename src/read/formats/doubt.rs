//! Chooses between two readings of one text by which could be a puzzle that someone set.

use fnv::FnvHashMap;

use super::entry::Entry;
use super::fault::Parsed;
use crate::data::puzzle::{Cell, Island};

/// What a note calls a list whose three columns have no names.
pub(super) const TRIPLES: &str = "each row as an island's coordinates and clue, x,y,clue";

/// Whether counting alone leaves room for a solution: each clue fits its neighbours, and together
/// they make whole bridges, enough to join all islands.
pub(super) fn adds_up(entry: &Entry) -> bool {
    let Some(hashi) = entry.puzzle.hashi() else { return true };
    let islands = hashi.islands();
    let mut room = vec![0; islands.len()];
    let mut last_in_column = FnvHashMap::default();
    for (index, island) in islands.iter().enumerate() {
        let left = index.checked_sub(1).filter(|&left| islands[left].cell.y == island.cell.y);
        for neighbour in left.into_iter().chain(last_in_column.insert(island.cell.x, index)) {
            room[index] += hashi.variant().max_bridges;
            room[neighbour] += hashi.variant().max_bridges;
        }
    }
    let total: Option<usize> = islands.iter().map(|island| island.clue.map(usize::from)).sum();
    islands.iter().zip(room).all(|(island, room)| island.clue.unwrap_or(1) <= room)
        && total.is_none_or(|total| total % 2 == 0 && total / 2 + 1 >= islands.len())
}

/// The `plain` reading or the `other`, which reads `what`. Where the other's pattern `is_telling`, it
/// needs only be no worse.
pub(super) fn choose<'t>(
    plain: Parsed<'t, Entry>,
    other: Entry,
    is_telling: bool,
    what: &str,
) -> Parsed<'t, Entry> {
    let advice = "for a grid as it stands, use --input-format separated";
    match (plain.as_ref().is_ok_and(adds_up), adds_up(&other), is_telling) {
        (true, true, false) => Ok(plain?.noting(Some(format!("read a grid, and not {what}")))),
        (true, false, _) | (false, false, false) => plain,
        _ => Ok(other.noting(Some(format!("read {what}; {advice}")))),
    }
}

/// A grid of three columns, or the islands that its rows may list. Those of a real list seldom touch.
pub(super) fn grid_or_list<'t>(grid: Parsed<'t, Entry>, list: Parsed<'t, Entry>) -> Parsed<'t, Entry> {
    let Ok(list) = list else { return grid };
    let is_telling = list.puzzle.hashi().is_some_and(|hashi| {
        let is_apart = |&Island { cell: Cell { x, y }, .. }| {
            hashi.index_of(Cell::new(x + 1, y)).or(hashi.index_of(Cell::new(x, y + 1))).is_none()
        };
        hashi.islands().len() > 9 || hashi.islands().len() > 3 && hashi.islands().iter().all(is_apart)
    });
    choose(grid, list, is_telling, TRIPLES)
}
