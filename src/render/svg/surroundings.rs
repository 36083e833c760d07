//! What a reader must see to check that an island has no other way than those that an argument counts.

use crate::data::puzzle::{Cell, Intersection};
use crate::render::replay::Knowledge;

/// Showing an edge that is further from an island would make the argument too small to read.
const FARTHEST_EDGE_SHOWN: u32 = 14;

/// The island, and where each of its channels leads as far as the first bridge that crosses it. On a side with
/// no neighbour, only the edge of the board shows that. `now` is the position `before` with all that is supposed.
pub(super) fn surroundings(island: Cell, before: &Knowledge, now: &Knowledge) -> Vec<Cell> {
    let mut cells = vec![island];
    let Some(channels) = before.channels() else { return cells };
    let Cell { x, y } = island;
    for channel in channels.around(island).filter(|&channel| now.bridges_on(channel) < now.widest) {
        let bridges = channels.crossing(channel).filter(|&other| before.bridges_on(other) > 0);
        let crossings = bridges.map(|bridge| Intersection::of([channel, bridge]).cell);
        let stops = crossings.chain([channel.from, channel.to]).filter(|&stop| stop != island);
        cells.extend(stops.min_by_key(|&stop| island.distance(stop)));
    }
    let hashi = channels.hashi;
    let edges =
        [Cell::new(0, y), Cell::new(hashi.width() - 1, y), Cell::new(x, 0), Cell::new(x, hashi.height() - 1)];
    for edge in edges.into_iter().filter(|&edge| island.distance(edge) <= FARTHEST_EDGE_SHOWN) {
        let lies_between = |cell: Cell| island.distance(cell) + cell.distance(edge) == island.distance(edge);
        if !channels.seen_from(island).any(|neighbour| lies_between(neighbour.cell)) {
            cells.push(edge);
        }
    }
    cells
}
