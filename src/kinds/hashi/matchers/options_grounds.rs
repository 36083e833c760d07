//! What an argument over an island's options rests on.

use super::loops::cite_path;
use super::region::{cite_border, exits};
use super::ways::{Flaw, Way};
use crate::logic::engine::Grounds;
use crate::logic::model::{Bounds, Flood, Message, spreads};

/// Cites what shows a flaw, beyond the island's own clue and bounds.
pub fn cite_flaw(way: &Way, flaw: Flaw, flood: &mut Flood, grounds: &mut Grounds) {
    let state = way.state;
    let network = &state.network;
    match flaw {
        Flaw::Seals { size } => {
            let joins =
                |channel| state.bounds(channel).min > 0 || way.gains().any(|(to, _)| to.channel == channel);
            flood.fill(state, way.island, size, joins);
            flood.border(state).for_each(|(_, exit)| way.cite_limit(exit.channel, grounds));
            grounds.region.extend(flood.region());
        }
        Flaw::Loops(pair) => cite_path(state, pair, None, grounds),
        Flaw::Starves { victim, .. } => {
            grounds.clues.push(victim);
            network.channels_at(victim).for_each(|channel| way.cite_limit(channel, grounds));
        }
        Flaw::Clashes(pair) => {
            grounds.further_cases += 1;
            for one in pair {
                grounds.clues.push(one.island);
                let others = network.channels_at(one.island).filter(|&other| other != one.channel);
                others.for_each(|other| way.cite_limit(other, grounds));
            }
        }
        Flaw::Walls { size } => {
            way.walls(flood, size);
            cite_border(state, flood, grounds);
            exits(state, flood).into_iter().for_each(|exit| way.cite_limit(exit, grounds));
        }
    }
}

/// Cites the island's clue, and just those bounds of its Channels without which there would be
/// further ways to break `message`, which is about its Channel number `side`.
pub fn cite_own_bounds(known: Way, side: usize, message: Message, grounds: &mut Grounds) {
    let state = known.state;
    let count_ways = |bounds: &[Bounds; 4]| {
        let mut count = 0;
        spreads(bounds, state.network.clue(known.island), |spread| {
            count += usize::from(!Bounds::exactly(spread[side]).holds(message))
        });
        count
    };
    let mut bounds = known.bounds;
    let ways = count_ways(&bounds);
    grounds.clues.push(known.island);
    for (index, to) in known.neighbours.iter().enumerate() {
        let min = std::mem::replace(&mut bounds[index].min, 0);
        if count_ways(&bounds) != ways {
            bounds[index].min = min;
            grounds.cite_min(state, to.channel);
        }
        let max = std::mem::replace(&mut bounds[index].max, state.network.laws.max_bridges);
        if count_ways(&bounds) != ways {
            bounds[index].max = max;
            grounds.cite_max(state, to.channel);
        }
    }
}
