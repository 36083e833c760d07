//! Random steps on tiny puzzles, judged by `verify` and by trying every assignment.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::build::{Channel, islands, of_rule, sound, step, stride};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn some<T: Copy>(&mut self, items: &[T], one_in: usize) -> Vec<T> {
        items.iter().copied().filter(|_| self.below(one_in) == 0).collect()
    }
}

/// Every vector with an entry from each range.
fn assignments(ranges: &[(u8, u8)]) -> impl Iterator<Item = Vec<u8>> {
    std::iter::successors(Some(ranges.iter().map(|range| range.0).collect()), |last: &Vec<u8>| {
        let at = (0..last.len()).find(|&at| last[at] < ranges[at].1)?;
        let reset = ranges[..at].iter().map(|range| range.0);
        Some(reset.chain([last[at] + 1]).chain(last[at + 1..].iter().copied()).collect())
    })
}

pub fn channels(cells: &[[u32; 2]]) -> Vec<Channel> {
    let right = |&[x, y]: &[u32; 2]| cells.iter().find(|c| c[1] == y && c[0] > x).map(|c| [x, y, c[0], y]);
    let down = |&[x, y]: &[u32; 2]| cells.iter().find(|c| c[0] == x && c[1] > y).map(|c| [x, y, x, c[1]]);
    cells.iter().flat_map(|cell| [right(cell), down(cell)]).flatten().collect()
}

pub fn cross(a: Channel, b: Channel) -> bool {
    let over = |a: Channel, b: Channel| a[0] < b[0] && b[0] < a[2] && b[1] < a[1] && a[1] < b[3];
    over(a, b) || over(b, a)
}

fn keeps_laws(puzzle: &Value, cells: &[[u32; 2]], channels: &[Channel], counts: &[u8]) -> bool {
    let used: Vec<Channel> = channels.iter().zip(counts).filter(|(_, n)| **n > 0).map(|(c, _)| *c).collect();
    let mut group: Vec<usize> = (0..cells.len()).collect();
    let mut joins = 0;
    for channel in &used {
        let [a, b] =
            [0, 2].map(|end| group[cells.iter().position(|c| c[..] == channel[end..end + 2]).unwrap()]);
        joins += usize::from(a != b);
        group.iter_mut().filter(|group| **group == a).for_each(|group| *group = b);
    }
    used.iter().all(|&a| used.iter().all(|&b| !cross(a, b)))
        && (puzzle["loops"] == true || joins == used.len())
        && (puzzle["connected"] == false || joins + 1 == cells.len())
}

#[test]
fn hashi_steps_are_judged_as_brute_force_judges_them() {
    let mut dice = Dice::new(1);
    let mut tally = [0; 2];
    while tally.iter().any(|&count| count < 300) {
        let most = 1 + dice.below(4) as u8;
        let mut symbol =
            || [b'.', b'.', b'.', b'.', b'.', b'?', b'1', b'2', b'2', b'1' + most][dice.below(10)] as char;
        let rows: Vec<String> = (0..4).map(|_| (0..4).map(|_| symbol()).collect()).collect();
        let puzzle = json!({"grid": rows, "max_bridges": most, "loops": dice.below(3) > 0, "connected": dice.below(4) > 0});
        let cells = islands(&puzzle);
        let channels = channels(&cells);
        if channels.len() < cells.len().max(1) || u64::from(most + 1).pow(channels.len() as u32) > 20_000 {
            continue;
        }
        let mut ranges = vec![(0, most); channels.len()];
        let narrow = |dice: &mut Dice| {
            let (at, count) = (dice.below(channels.len()), dice.below(most.into()) as u8);
            (at, if dice.below(2) == 0 { (0, count) } else { (count + 1, most) })
        };
        let premises: Vec<_> = (0..1 + dice.below(3)).map(|_| narrow(&mut dice)).collect();
        for &(at, (min, max)) in &premises {
            ranges[at] = (ranges[at].0.max(min), ranges[at].1.min(max));
        }
        let (target, (min, max)) = narrow(&mut dice);
        let cited = dice.some(&cells, 3);
        let meets = |counts: &[u8], &[x, y]: &[u32; 2]| {
            let here = channels.iter().zip(counts).filter(|(c, _)| c[..2] == [x, y] || c[2..] == [x, y]);
            let clue = char::from(rows[y as usize].as_bytes()[x as usize]).to_digit(10);
            clue.is_none_or(|clue| clue == here.map(|(_, &count)| u32::from(count)).sum::<u32>())
        };
        let follows = ranges.iter().any(|(min, max)| min > max)
            || !assignments(&ranges).any(|counts| {
                !(min..=max).contains(&counts[target])
                    && cited.iter().all(|cell| meets(&counts, cell))
                    && keeps_laws(&puzzle, &cells, &channels, &counts)
            });
        let guessed: Vec<_> = premises.iter().map(|&(at, (min, max))| (channels[at], min, max)).collect();
        let steps = [
            of_rule("guess", step(1, &[], &[], &guessed)),
            step(2, &cited, &[1], &[(channels[target], min, max)]),
        ];
        assert_eq!(sound(&puzzle, &steps), follows, "{puzzle} {}", json!(steps));
        tally[usize::from(follows)] += 1;
    }
}

/// Whether `to` can be reached from `from` in 1 to `within` moves.
fn reaches(moves: &[[u32; 2]], from: u32, to: u32, within: u32) -> bool {
    let onward = |set: u32| moves.iter().filter(|m| set >> m[0] & 1 == 1).fold(0, |next, m| next | 1 << m[1]);
    std::iter::successors(Some(1 << from), |&set| Some(onward(set)))
        .skip(1)
        .take(within as usize)
        .any(|set| set >> to & 1 == 1)
}

#[test]
fn staircase_steps_are_judged_as_brute_force_judges_them() {
    let mut dice = Dice::new(2);
    let mut tally = [0; 2];
    while tally.iter().any(|&count| count < 300) {
        let size = 1 + dice.below(8) as u32;
        let numbers: Vec<u32> = (0..size).map(|_| 1 + dice.below(9) as u32).collect();
        let landings =
            |(at, n): (u32, &u32)| [[at, (at + n - 1) % size], [at, (at + 10 * size - n - 1) % size]];
        let mut moves: Vec<[u32; 2]> = (0..).zip(&numbers).flat_map(landings).collect();
        moves.dedup();
        // On a staircase in pieces anything follows, so few of those are worth the time.
        if !(0..size).all(|p| reaches(&moves, 0, p, size) && reaches(&moves, p, 0, size))
            && dice.below(20) > 0
        {
            continue;
        }
        let cited = dice.some(&(0..size).collect::<Vec<_>>(), 6);
        let mut fact = || (moves[dice.below(moves.len())], dice.below(2) as u8);
        let (premises, (target, made)) = ([fact(), fact()], fact());
        let known = [premises[0], premises[1], (target, 1 - made)];
        // Only the moves that the step settles count for the laws.
        let near = |m: &[u32; 2]| m.iter().any(|end| cited.contains(end)) || known.iter().any(|k| k.0 == *m);
        let settled: Vec<[u32; 2]> = moves.iter().copied().filter(near).collect();
        let follows = !assignments(&vec![(0, 1); settled.len()]).any(|values| {
            let value = |m: &[u32; 2]| settled.iter().position(|s| s == m).map(|at| values[at]);
            let made: Vec<_> = moves.iter().copied().filter(|m| value(m) == Some(1)).collect();
            let open: Vec<_> = moves.iter().copied().filter(|m| value(m) != Some(0)).collect();
            known.iter().all(|(m, count)| value(m) == Some(*count))
                && cited
                    .iter()
                    .all(|&p| [0, 1].map(|end| made.iter().filter(|m| m[end] == p).count()) == [1, 1])
                && (0..size).all(|p| !reaches(&made, p, p, size - 1))
                && (1..size).all(|p| reaches(&open, 0, p, size) && reaches(&open, p, 0, size))
        });
        let steps =
            [of_rule("guess", stride(1, &[], &[], &premises)), stride(2, &cited, &[1], &[(target, made)])];
        assert_eq!(sound(&json!({"stairs": numbers}), &steps), follows, "{numbers:?} {}", json!(steps));
        tally[usize::from(follows)] += 1;
    }
}
