//! Random small boards, most of them built around a solution.

use hashiwise::{Cell, Hashi, Island, Variant};
use proptest::prelude::*;

use crate::brute_force::{channels, cross};

pub fn laws(max_bridges: u8, loops: bool, connected: bool) -> Variant {
    let mut laws = Variant::default();
    (laws.max_bridges, laws.loops, laws.connected) = (max_bridges, loops, connected);
    laws
}

pub fn any_laws() -> impl Strategy<Value = Variant> {
    (prop::sample::select(&[1, 2, 2, 2, 3, 4]), prop::bool::weighted(0.7), prop::bool::weighted(0.8))
        .prop_map(|(max_bridges, loops, connected)| laws(max_bridges, loops, connected))
}

/// Boards of up to `side` by `side`. Of every 100, `typos` have a clue changed, some fall apart, and `blanks` have
/// islands without one.
pub fn boards(laws: Variant, side: u32, typos: u8, blanks: u8) -> impl Strategy<Value = Hashi> {
    let dice = prop::collection::vec(0..100u8, 600);
    (side / 2..=side, side / 2..=side, dice).prop_filter_map("no islands", move |(width, height, dice)| {
        let mut dice = dice.into_iter().cycle();
        let mut roll = move || dice.next().unwrap();
        let density = 25 + roll() / 3;
        let cells = (0..width * height).map(|index| Cell::new(index % width, index / width));
        let blank = cells.filter(|_| roll() < density).map(|cell| Island::new(cell, None)).collect();
        let blank = Hashi::new(width, height, blank).ok()?;
        let mut islands = plant(&blank, laws, roll() < typos / 4, &mut roll);
        if roll() < typos && !islands.is_empty() {
            let wrong = usize::from(roll()) % islands.len();
            islands[wrong].clue = Some(1 + roll() % (2 * laws.max_bridges + 1));
        }
        if roll() < blanks {
            islands.iter_mut().filter(|_| roll() < 15).for_each(|island| island.clue = None);
        }
        Hashi::new(width, height, islands).ok()?.with_variant(laws).ok()
    })
}

/// The islands of the largest group that random bridges form, or of `all` groups, with their sums as clues.
fn plant(blank: &Hashi, laws: Variant, all: bool, roll: &mut impl FnMut() -> u8) -> Vec<Island> {
    let (mut channels, islands) = (channels(blank), blank.islands());
    channels.sort_by_cached_key(|_| roll());
    let (mut built, mut sums, mut colours) =
        (Vec::new(), vec![0; islands.len()], Vec::from_iter(0..islands.len()));
    for (channel, a, b) in channels {
        let (old, new) = (colours[a], colours[b]);
        if (old != new || (laws.loops && roll() < 30)) && !built.iter().any(|&other| cross(channel, other)) {
            let count = 1 + roll() % laws.max_bridges;
            sums[a] += count;
            sums[b] += count;
            built.push(channel);
            colours.iter_mut().filter(|colour| **colour == old).for_each(|colour| *colour = new);
        }
    }
    let largest =
        colours.iter().max_by_key(|&&colour| colours.iter().filter(|&&other| other == colour).count());
    let kept =
        (0..islands.len()).filter(|&index| (all || Some(&colours[index]) == largest) && sums[index] > 0);
    kept.map(|index| Island::new(islands[index].cell, Some(sums[index]))).collect()
}
