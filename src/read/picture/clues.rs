//! Settles the clues, with the help of the puzzle's own checks, and says which stay in doubt.

use super::board::{Board, Sighting, Spot};

/// A clue that the model gives a lower chance than this may be read otherwise. Any other is never changed.
const CLEAR: f32 = 0.9;
/// Where a puzzle has no solution, a clue under this chance is worth a look.
const BEYOND_DOUBT: f32 = 0.995;
/// The least chance of a reading that is tried.
const LEAST_CHANCE: f32 = 0.02;
const MOST_TRIES: usize = 24;

/// A clue for each island in reading order, or nothing where it is unnumbered.
pub type Clues = Vec<Option<u8>>;

pub struct Settled {
    pub clues: Clues,
    pub is_doubtful: Vec<bool>,
    pub is_unsolvable: bool,
}

/// `is_solvable` gives nothing if it cannot tell.
pub fn settle(board: &Board, is_solvable: impl Fn(&Clues) -> Option<bool>) -> Settled {
    let islands: Vec<&Sighting> = board.islands.values().collect();
    let readings = readings(&islands);
    let likeliest = &readings[0];
    let as_seen = is_solvable(likeliest);
    let others: Vec<&Clues> =
        readings[1..].iter().filter(|clues| is_solvable(clues) != Some(false)).collect();
    let chosen = others.first().copied().filter(|_| as_seen == Some(false)).unwrap_or(likeliest);
    let is_unsolvable = as_seen == Some(false) && others.is_empty();

    let room = room(board);
    let spots: Vec<Spot> = board.islands.keys().copied().collect();
    let is_doubtful = |index: usize| {
        let island = islands[index];
        let least = match as_seen {
            Some(true) => 0.5,
            _ if is_unsolvable => BEYOND_DOUBT,
            _ => CLEAR,
        };
        // An island that its neighbours cannot fill may have another that was not seen.
        let lacks_room = chosen[index].is_some_and(|clue| clue > room[index]);
        island.is_suspect
            || island.confidence() < least
            || others.iter().any(|other| other[index] != likeliest[index])
            || is_unsolvable && (lacks_room || follows_gap(&spots, spots[index]) || island.rim.support < 0.6)
    };
    Settled {
        clues: chosen.clone(),
        is_doubtful: (0..islands.len()).map(is_doubtful).collect(),
        is_unsolvable,
    }
}

/// The likeliest readings of the whole board, best first. There is at least one.
fn readings(islands: &[&Sighting]) -> Vec<Clues> {
    // What is surely no digit, such as a question mark, leaves an island unnumbered.
    let chances = |island: &&Sighting| island.chances.filter(|chances| chances.confidence() >= LEAST_CHANCE);
    let likeliest: Clues =
        islands.iter().map(|island| chances(island).map(|chances| chances.clue())).collect();
    let mut readings = vec![(1.0, likeliest)];
    for (index, island) in islands.iter().enumerate() {
        let Some(chances) = chances(island).filter(|chances| chances.confidence() < CLEAR) else { continue };
        let others =
            chances.clues().filter(|&clue| clue != chances.clue() && chances.of_clue(clue) >= LEAST_CHANCE);
        let mut varied = Vec::new();
        for clue in others {
            for (odds, clues) in &readings {
                let mut clues = clues.clone();
                clues[index] = Some(clue);
                varied.push((odds * chances.of_clue(clue) / chances.confidence(), clues));
            }
        }
        readings.extend(varied);
        readings.sort_by(|a, b| b.0.total_cmp(&a.0));
        readings.truncate(MOST_TRIES);
    }
    readings.into_iter().map(|(_, clues)| clues).collect()
}

/// Whether two empty rows or columns lie just before an island, so that it may belong to a second puzzle.
fn follows_gap(spots: &[Spot], spot: Spot) -> bool {
    let left = spots.iter().map(|other| spot.x - other.x).filter(|&gap| gap > 0).min();
    let above = spots.iter().map(|other| spot.y - other.y).filter(|&gap| gap > 0).min();
    left.max(above) > Some(2)
}

/// The most bridges that each island has room for.
fn room(board: &Board) -> Vec<u8> {
    let mut ends = board.neighbours().into_flattened();
    ends.sort();
    let neighbours = |spot| ends.partition_point(|end| end <= spot) - ends.partition_point(|end| end < spot);
    board.islands.keys().map(|spot| board.max_bridges() * neighbours(spot) as u8).collect()
}
