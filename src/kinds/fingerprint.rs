//! A name for a puzzle that depends on nothing but its content. Users store it, so it must never change.

use std::cmp::Ordering;

use sha1_smol::Sha1;

use super::hashi::Orientation;
use crate::data::puzzle::{Cell, Hashi, Layout, Puzzle, Variant};

const DIGITS: usize = 20;

impl Puzzle {
    /// Twenty hexadecimal digits that two puzzles share just when one is the other turned or mirrored.
    /// The size of the grid and its laws count, and the id does not. A staircase is turned by starting
    /// at another step.
    ///
    /// ```
    /// let fingerprint = |text: &str| text.parse::<hashiwise::Puzzle>().unwrap().fingerprint();
    /// assert_eq!(fingerprint("2.3/.../..1"), fingerprint("3.1/.../2.."));
    /// assert_ne!(fingerprint("2.3/.../..1"), fingerprint("2.4/.../..2"));
    /// ```
    #[must_use]
    pub fn fingerprint(&self) -> String {
        let mut hash = Sha1::new();
        match &self.layout {
            Layout::Hashi(hashi) => hash_board(hashi, &mut hash),
            Layout::Stairs(stairs) => hash_staircase(stairs.numbers(), &mut hash),
        }
        hash.digest().to_string()[..DIGITS].to_owned()
    }
}

fn hash_board(hashi: &Hashi, hash: &mut Sha1) {
    let Variant { max_bridges, loops, connected } = hashi.variant();
    hash.update(&[b'h', max_bridges, loops.into(), connected.into()]);
    hash.update(&hashi.width().min(hashi.height()).to_be_bytes());
    hash.update(&hashi.width().max(hashi.height()).to_be_bytes());
    let upright = Orientation::all().filter(|turn| turn.width(hashi) == hashi.width().min(hashi.height()));
    for (cell, clue) in upright.map(|turn| turned_islands(hashi, turn)).min().unwrap_or_default() {
        hash.update(&cell.x.to_be_bytes());
        hash.update(&cell.y.to_be_bytes());
        hash.update(&[clue]);
    }
}

/// The islands in the reading order of the turned board, with 0 for no clue.
fn turned_islands(hashi: &Hashi, orientation: Orientation) -> Vec<(Cell, u8)> {
    let islands = hashi.islands().iter();
    let mut turned: Vec<_> =
        islands.map(|island| (orientation.turn(hashi, island.cell), island.clue.unwrap_or(0))).collect();
    turned.sort_unstable();
    turned
}

fn hash_staircase(numbers: &[u64], hash: &mut Sha1) {
    hash.update(b"s");
    let (before, after) = numbers.split_at(least_rotation(numbers));
    for number in after.iter().chain(before) {
        hash.update(&number.to_be_bytes());
    }
}

/// The start from which a circle of numbers reads lowest, in linear time. Two starts are compared, and
/// the one that loses rules out every start that it has passed.
fn least_rotation(numbers: &[u64]) -> usize {
    let length = numbers.len();
    let mut starts = [0, 1];
    let mut matched = 0;
    while starts[0].max(starts[1]).max(matched) < length {
        let [first, second] = starts.map(|start| numbers[(start + matched) % length]);
        let loser = match first.cmp(&second) {
            Ordering::Equal => {
                matched += 1;
                continue;
            }
            Ordering::Greater => 0,
            Ordering::Less => 1,
        };
        starts[loser] += matched + 1;
        if starts[0] == starts[1] {
            starts[loser] += 1;
        }
        matched = 0;
    }
    starts[0].min(starts[1])
}
