//! Every solution of a small board, by trying all counts. It shares nothing with the solver.

use std::collections::{BTreeMap, BTreeSet};

use hashiwise::{Answer, Bridge, Channel, Hashi};

/// The bridges on each channel that has any.
pub type Solution = BTreeMap<Channel, u8>;

pub fn of_bridges(bridges: &[Bridge]) -> Solution {
    bridges.iter().map(|bridge| (bridge.channel, bridge.count)).collect()
}

pub fn of_answer(answer: &Answer) -> Solution {
    let Answer::Bridges(bridges) = answer else { panic!("expected bridges, got {answer:?}") };
    of_bridges(bridges)
}

/// Each channel with the indices of its islands.
pub fn channels(hashi: &Hashi) -> Vec<(Channel, usize, usize)> {
    let (islands, mut channels) = (hashi.islands(), Vec::new());
    for (a, from) in islands.iter().enumerate() {
        let right = (a + 1..islands.len()).find(|&b| islands[b].cell.y == from.cell.y);
        let below = (a + 1..islands.len()).find(|&b| islands[b].cell.x == from.cell.x);
        channels
            .extend(right.into_iter().chain(below).map(|b| (Channel::new(from.cell, islands[b].cell), a, b)));
    }
    channels
}

pub fn cross(one: Channel, other: Channel) -> bool {
    let over = |a: Channel, b: Channel| {
        a.from.x < b.from.x && b.to.x < a.to.x && b.from.y < a.from.y && a.to.y < b.to.y
    };
    over(one, other) || over(other, one)
}

struct Search<'a> {
    hashi: &'a Hashi,
    channels: Vec<(Channel, usize, usize)>,
    counts: Vec<u8>,
    sums: Vec<u8>,
    found: BTreeSet<Solution>,
    tries: usize,
}

/// `None` if there are too many to list quickly.
pub fn solutions(hashi: &Hashi) -> Option<BTreeSet<Solution>> {
    let (channels, sums) = (channels(hashi), vec![0; hashi.islands().len()]);
    let mut search = Search { hashi, channels, counts: Vec::new(), sums, found: BTreeSet::new(), tries: 0 };
    search.extend().then_some(search.found)
}

pub fn is_solution(hashi: &Hashi, solution: &Solution) -> bool {
    let (channels, mut sums) = (channels(hashi), vec![0; hashi.islands().len()]);
    let counts: Vec<u8> =
        channels.iter().map(|(channel, ..)| solution.get(channel).copied().unwrap_or(0)).collect();
    for (&(_, a, b), count) in channels.iter().zip(&counts) {
        sums[a] += count;
        sums[b] += count;
    }
    let mut search = Search { hashi, channels, counts, sums, found: BTreeSet::new(), tries: 0 };
    let crosses = solution.keys().any(|&one| solution.keys().any(|&other| cross(one, other)));
    !crosses && search.extend() && search.found.contains(solution)
}

impl Search<'_> {
    fn extend(&mut self) -> bool {
        self.tries += 1;
        let Some(&(channel, a, b)) = self.channels.get(self.counts.len()) else {
            if (0..self.sums.len()).all(|island| self.fits(island)) && self.has_lawful_shape() {
                let built = self.channels.iter().zip(&self.counts).filter(|(_, count)| **count > 0);
                self.found.insert(built.map(|(channel, &count)| (channel.0, count)).collect());
            }
            return self.found.len() < 300;
        };
        let blocked = self
            .channels
            .iter()
            .zip(&self.counts)
            .any(|(other, &count)| count > 0 && cross(channel, other.0));
        (0..=if blocked { 0 } else { self.hashi.variant().max_bridges }).all(|count| {
            self.counts.push(count);
            self.sums[a] += count;
            self.sums[b] += count;
            let finished = !(self.fits(a) && self.fits(b)) || self.extend();
            self.counts.pop();
            self.sums[a] -= count;
            self.sums[b] -= count;
            finished && self.tries < 20_000
        })
    }

    fn fits(&self, island: usize) -> bool {
        let left = self.channels[self.counts.len()..]
            .iter()
            .filter(|&&(_, a, b)| a == island || b == island)
            .count();
        let possible = self.sums[island]..=self.sums[island] + left as u8 * self.hashi.variant().max_bridges;
        self.hashi.islands()[island].clue.is_none_or(|clue| possible.contains(&clue))
    }

    fn has_lawful_shape(&self) -> bool {
        let (mut colours, mut has_loop) = (Vec::from_iter(0..self.sums.len()), false);
        for (&(_, a, b), _) in self.channels.iter().zip(&self.counts).filter(|(_, count)| **count > 0) {
            let (old, new) = (colours[a], colours[b]);
            has_loop |= old == new;
            colours.iter_mut().filter(|colour| **colour == old).for_each(|colour| *colour = new);
        }
        let laws = self.hashi.variant();
        (laws.loops || !has_loop) && (!laws.connected || colours.iter().all(|&colour| colour == colours[0]))
    }
}
