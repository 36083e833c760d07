//! Small puzzles to build a large one around. What needs the hardest rules turns up only after many
//! trials, and a trial costs as much as its board is large.

use super::dice::Dice;
use super::draft::{Draft, Mix};
use super::layout::BlankBoard;
use super::order::Order;
use super::rework::Rework;
use crate::data::error::Error;
use crate::data::puzzle::{Hashi, Island};
use crate::data::trace::Grade;

const PATCH_ISLANDS: usize = 45;
/// A board with fewer islands is reworked whole.
const FEWEST_ISLANDS: usize = 130;
/// Joining a patch to the rest may make it easier, so a large board gets several.
const ISLANDS_PER_PATCH: usize = 600;
const MOST_PATCHES: usize = 4;
const TRIES_PER_PATCH: usize = 8;

pub struct Patches {
    /// The bridges of their solutions, on each channel of the large board.
    pub counts: Vec<u8>,
    /// Per island, whether it lies in one.
    pub holds: Vec<bool>,
    /// The islands solved in making them.
    pub work: u64,
}

impl Patches {
    /// None at all, where the board is small or what is ordered is common.
    pub fn new(layout: &BlankBoard, order: &Order, mix: Mix, dice: &mut Dice) -> Result<Self, Error> {
        let mut patches =
            Self { counts: vec![0; layout.channels()], holds: vec![false; layout.islands()], work: 0 };
        let is_rare = order.grade
            >= if order.needs.is_some() || order.beyond.is_some() { Grade::Hard } else { Grade::Expert };
        if is_rare && layout.islands() >= FEWEST_ISLANDS {
            for _ in 0..layout.islands().div_ceil(ISLANDS_PER_PATCH).min(MOST_PATCHES) {
                for _ in 0..TRIES_PER_PATCH {
                    if patches.add(layout, order, mix, dice)? {
                        break;
                    }
                }
            }
        }
        Ok(patches)
    }

    /// Tries to make a puzzle of the islands in some square.
    fn add(&mut self, layout: &BlankBoard, order: &Order, mix: Mix, dice: &mut Dice) -> Result<bool, Error> {
        let whole = layout.blank;
        let islands = layout.blank.islands();
        let centre = islands[dice.below(islands.len())].cell;
        let distance =
            |island: &Island| island.cell.x.abs_diff(centre.x).max(island.cell.y.abs_diff(centre.y));
        let mut distances: Vec<u32> = islands.iter().map(distance).collect();
        let radius = *distances.select_nth_unstable(PATCH_ISLANDS).1;
        let members: Vec<usize> =
            (0..islands.len()).filter(|&island| distance(&islands[island]) <= radius).collect();
        if members.iter().any(|&island| self.holds[island]) {
            return Ok(false);
        }
        let blank = Hashi::new(
            whole.width(),
            whole.height(),
            members.iter().map(|&island| islands[island]).collect(),
        )?;
        let blank = blank.with_variant(whole.variant())?;
        let small = BlankBoard::new(&blank);
        let Some(draft) = Draft::new(&small, &[], &[], mix, dice) else { return Ok(false) };
        let mut rework = Rework { order, layout: &small, dice, trials: 0 };
        let solution = rework.run(draft)?;
        self.work += rework.work();
        let Some(solution) = solution else { return Ok(false) };
        for (channel, &count) in solution.counts.iter().enumerate() {
            let ends = small.ends(channel).map(|island| members[island]);
            let same = layout.channels_at(ends[0]).filter(|&large| layout.ends(large) == ends);
            same.for_each(|large| self.counts[large] = count);
        }
        members.into_iter().for_each(|island| self.holds[island] = true);
        Ok(true)
    }
}
