//! Belief propagation: a guess at how likely each count is on each undecided Channel.
//!
//! Each Node tells each of its Channels which counts the others leave room for, and each
//! Intersection how likely the crossing Channel is to stay empty. A few rounds of that steer the
//! search, and decide nothing. The arithmetic is exactly rounded, so alike on every machine.

use std::array::from_fn;

use crate::logic::model::{Bounds, Channel, Node, State};

const ROUNDS: usize = 10;
/// Local counts cannot see that all must end in one group, so a first bridge between two groups
/// is taken to be this much likelier.
const JOINING: f32 = 6.0;
/// Added to every opinion, so that none is absolute.
const DOUBT: f32 = 1e-4;
const TINY: f32 = 1e-20;
/// A count at least this likely is tried before any that is not.
const CONFIDENT: f32 = 0.95;

/// Per Channel, the probability of each count.
pub struct Beliefs(Vec<[f32; 5]>);

impl Beliefs {
    /// The state's groups must be up to date, and no Node have over four undecided Channels.
    pub fn new(state: &State) -> Self {
        // Four weights fill a vector register.
        Self(if state.network.laws.max_bridges < 4 { estimate::<4>(state) } else { estimate::<5>(state) })
    }

    /// The undecided Channels, those that are clearly bridged or clearly empty first.
    pub fn surest_first(&self, state: &State) -> impl DoubleEndedIterator<Item = Channel> + use<> {
        let mut by_doubt = [const { Vec::new() }; 4];
        for channel in state.open_channels() {
            let (count, probability) = self.likeliest(channel, state.bounds(channel));
            by_doubt[2 * usize::from(probability < CONFIDENT) + usize::from(count == 0)].push(channel);
        }
        by_doubt.into_iter().flatten()
    }

    /// The likeliest count within `bounds`, and its probability.
    pub fn likeliest(&self, channel: Channel, Bounds { min, max }: Bounds) -> (u8, f32) {
        let counts = (min..=max).map(|count| (count, self.0[channel][usize::from(count)]));
        counts.fold((min, 0.0), |best, next| if next.1 > best.1 { next } else { best })
    }
}

/// What is said of a Channel. Each array has a weight per count.
#[derive(Clone, Copy)]
struct Opinions<const N: usize> {
    /// By its bounds and its Intersections.
    own: [f32; N],
    by_ends: [[f32; N]; 2],
}

/// A Node with a clue: its undecided Channels, each doubled plus the Node's end of it, and their sum.
struct Count {
    ends: [u32; 4],
    total: usize,
}

/// Two Channels that cross, and the share of a bridge's weight that each has left to the other.
struct Crossing {
    channels: [Channel; 2],
    left: [f32; 2],
}

fn estimate<const N: usize>(state: &State) -> Vec<[f32; 5]> {
    let network = &state.network;
    let joining = if network.laws.connected && network.laws.loops { JOINING } else { 1.0 };
    let blank = Opinions { own: from_fn(|count| f32::from(count == 0)), by_ends: [[1.0; N]; 2] };
    // The last one stays empty, and stands for the Channels that a Node lacks.
    let mut channels = vec![blank; network.channel_count() + 1];
    let mut crossings = Vec::new();
    for channel in state.open_channels() {
        let Bounds { min, max } = state.bounds(channel);
        let bridged = if state.groups().are_joined(network.ends(channel)) { 1.0 } else { joining };
        let weight = |count| if count == 0 { 1.0 } else { bridged };
        channels[channel].own =
            from_fn(|count| f32::from((min..=max).contains(&(count as u8))) * weight(count));
        let crossed =
            network.crossings(channel).filter(|&other| other > channel && state.bounds(other).is_open());
        crossings.extend(crossed.map(|other| Crossing { channels: [channel, other], left: [1.0; 2] }));
    }
    let mut counts: Vec<Count> = network.nodes().filter_map(|node| Count::at(state, node)).collect();
    for _ in 0..ROUNDS {
        crossings.iter_mut().for_each(|crossing| crossing.tell(&mut channels));
        counts.iter().for_each(|count| count.tell(&mut channels));
        counts.reverse();
    }
    let shares = channels.iter().map(|channel| normalised(channel.combined()));
    shares.map(|shares| from_fn(|count| shares.get(count).copied().unwrap_or(0.0))).collect()
}

impl<const N: usize> Opinions<N> {
    fn combined(&self) -> [f32; N] {
        from_fn(|count| self.own[count] * self.by_ends[0][count] * self.by_ends[1][count])
    }
}

impl Count {
    fn at(state: &State, node: Node) -> Option<Self> {
        let need = state.need(node).filter(|&need| need > 0)?;
        let mut count = Self { ends: [2 * state.network.channel_count() as u32; 4], total: need as usize };
        for (end, to) in count.ends.iter_mut().zip(state.open_neighbours(node)) {
            *end = 2 * to.channel.index() as u32 + u32::from(node > to.node);
            count.total += usize::from(state.bounds(to.channel).min);
        }
        Some(count)
    }

    fn tell<const N: usize>(&self, channels: &mut [Opinions<N>]) {
        const MOST: usize = 16;
        let mut heard = [[0.0; N]; 4];
        for (heard, end) in heard.iter_mut().zip(self.ends) {
            let channel = &channels[end as usize / 2];
            *heard = from_fn(|count| channel.own[count] * channel.by_ends[!end as usize % 2][count]);
        }
        for (pair, others) in [(0, 2), (2, 0)] {
            // The weight of each sum of the other two Channels, from the largest down.
            let mut sums = [0.0; 2 * MOST];
            for one in 0..N {
                for other in 0..N {
                    sums[MOST - one - other] += heard[others][one] * heard[others + 1][other];
                }
            }
            let by_own_sum = &sums[MOST - self.total.min(MOST)..][..2 * N];
            for (slot, mate) in [(pair, pair + 1), (pair + 1, pair)] {
                let mut weights = [0.0; N];
                for (mates, weight) in heard[mate].into_iter().enumerate() {
                    weights = from_fn(|count| weights[count] + weight * by_own_sum[mates + count]);
                }
                let end = self.ends[slot] as usize;
                channels[end / 2].by_ends[end % 2] = normalised(weights).map(|share| share + DOUBT);
            }
        }
    }
}

impl Crossing {
    fn tell<const N: usize>(&mut self, channels: &mut [Opinions<N>]) {
        let empty: [f32; 2] = from_fn(|side| {
            let mut weights = channels[self.channels[side].index()].combined();
            // A Channel must not hear its own opinion back.
            weights[0] *= self.left[side];
            normalised(weights)[0] + DOUBT
        });
        for side in 0..2 {
            let change = empty[1 - side] / std::mem::replace(&mut self.left[side], empty[1 - side]);
            channels[self.channels[side].index()].own[1..].iter_mut().for_each(|weight| *weight *= change);
        }
    }
}

fn normalised<const N: usize>(weights: [f32; N]) -> [f32; N] {
    let scale = 1.0 / (weights.iter().sum::<f32>() + TINY);
    from_fn(|count| weights[count] * scale)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::puzzle::Puzzle;
    use crate::kinds::board::Board;
    use crate::kinds::hashi::{HashiBoard, Orientation};

    fn believed(puzzle: &str) -> Vec<[f32; 5]> {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let board = HashiBoard::new(puzzle.hashi().unwrap(), Orientation::AS_GIVEN);
        Beliefs::new(&State::new(board.network().clone())).0
    }

    #[test]
    fn where_channels_form_no_loop_it_finds_the_only_counts_that_fit() {
        for (puzzle, counts) in [
            ("1.3.4.2", &[1, 2, 2][..]),
            (r#"{"grid": ["4.7.3"], "max_bridges": 4}"#, &[4, 3]),
            // The 1s need their Channel, so the one that crosses it stays empty.
            (".?./1.1/.?.", &[0, 1]),
        ] {
            let believed = believed(puzzle);
            assert!(counts.iter().zip(&believed).all(|(&count, odds)| odds[count] > 0.99), "{believed:?}");
        }
    }
}
