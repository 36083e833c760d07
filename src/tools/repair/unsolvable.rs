//! Where the slip in an unsolvable puzzle can lie.

use super::area::Area;
use super::index::Index;
use super::relaxed::Crop;
use super::slips::Slips;
use super::trials::Trials;
use crate::data::error::Error;
use crate::data::trace::Change;

/// A side shorter than this is not halved: the frame would outweigh what is cut off.
const SHORTEST_TO_HALVE: u32 = 14;
/// The cells around a contradiction that help to rule out slips within it.
const CONTEXT: u32 = 4;
/// The slips in so few cells are tried one by one.
const FEW_CELLS: u32 = 2;

/// The single slips that are not ruled out. Every one that can be repaired is among them.
pub fn single_slips(index: &Index, trials: &mut Trials) -> Result<Vec<Vec<Change>>, Error> {
    let slips = Slips::new(index);
    let whole = Area::whole(index.hashi);
    let reach = u32::from(slips.may_be_a_move());
    let suspect = contradictory_area(index, trials).grown(reach, whole);
    let crop = Crop::new(index, suspect.grown(CONTEXT, whole)).or_else(|_| Crop::new(index, whole))?;
    let mut areas = vec![suspect];
    let mut found = Vec::new();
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
