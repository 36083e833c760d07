//! The grounds and the words of an argument over an island's options.

use super::loops::cite_path;
use super::region::{Region, cite_border, exits};
use super::ways::{Cause, Dependence, Flaw, Way};
use crate::logic::engine::{Direction, Grounds, record};
use crate::logic::model::{Bounds, Channel, Flood, Message, Node, spreads};

record! {
    pub struct Details {
        island: Node,
        /// The neighbours that any of the ways sends to.
        receivers: Vec<Node>,
        /// The only way is just a further bridge on the Channel concluded.
        direct: bool,
        /// How many neighbours the ways name in all, as a measure of their length.
        mentions: usize,
        /// One per distinct flaw.
        cases: Vec<((Case, Region), Tries)>,
    }
}

record! {
    /// A flaw. One of the first five is true.
    #[derive(Default)]
    pub struct Case {
        seals: bool,
        loops: bool,
        starves: bool,
        clashes: bool,
        walls: bool,
        pair: Vec<Node>,
        victim: Option<Node>,
        victim_need: i32,
        victim_room: i32,
        crossed: Vec<Channel>,
        closed: Vec<Channel>,
        drained: Vec<Node>,
        exits: Vec<Channel>,
        forced: Vec<Forced>,
    }
}

record! {
    /// An island that a way leaves in need of one Channel.
    pub struct Forced {
        victim: Node,
        needed: Channel,
        /// What it still needs under the way, and the room on its other Channels.
        victim_need: i32,
        victim_room: i32,
    }
}

record! {
    pub struct Tries { tries: Vec<Try> }
}

record! {
    pub struct Try {
        sends: Vec<Sending>,
        /// It is only what several ways share.
        partly: bool,
        /// What each of the receivers gets.
        shares: Vec<i32>,
    }
}

record! {
    pub struct Sending { neighbour: Node, extra: i32, had: u8, direction: Direction }
}

/// Cites what shows a flaw, beyond the island's own clue and bounds, and describes it.
pub fn cite_flaw(way: &Way, flaw: Flaw, flood: &mut Flood, grounds: &mut Grounds) -> (Case, Region) {
    let state = way.state;
    let network = &state.network;
    let region_start = grounds.region.len();
    let case = match flaw {
        Flaw::Seals { size } => {
            let joins =
                |channel| state.bounds(channel).min > 0 || way.gains().any(|(to, _)| to.channel == channel);
            flood.fill(state, way.island, size, joins);
            flood.border(state).for_each(|(_, exit)| way.cite_limit(exit.channel, grounds));
            grounds.region.extend(flood.region());
            Case { seals: true, ..Case::default() }
        }
        Flaw::Loops(pair) => {
            cite_path(state, pair, None, grounds);
            Case { loops: true, pair: network.nodes_in_reading_order(pair), ..Case::default() }
        }
        Flaw::Starves { victim, room, .. } => {
            grounds.clues.push(victim);
            let limits = cite_limits(way, &Vec::from_iter(network.channels_at(victim)), grounds);
            let victim_need = state.need(victim).unwrap_or(0);
            Case { starves: true, victim: Some(victim), victim_need, victim_room: room, ..limits }
        }
        Flaw::Clashes(pair) => {
            grounds.clues.extend(pair.map(|one| one.island));
            grounds.further_cases += 1;
            let others = pair
                .iter()
                .flat_map(|one| network.channels_at(one.island).filter(|&other| other != one.channel));
            let others = Vec::from_iter(others);
            let mut limits = cite_limits(way, &others, grounds);
            let is_narrowed = |&channel: &Channel| {
                let (most, cause) = way.limit(channel);
                cause == Cause::Chosen && most < state.bounds(channel).max
            };
            if others.iter().any(is_narrowed) {
                limits.drained =
                    network.nodes_in_reading_order(limits.drained.into_iter().chain([way.island]));
            }
            Case { clashes: true, forced: pair.map(|one| forced(way, one)).into(), ..limits }
        }
        Flaw::Walls { size } => {
            way.walls(flood, size);
            cite_border(state, flood, grounds);
            let exits = exits(state, flood);
            let limits = cite_limits(way, &exits, grounds);
            let closed = exits.iter().copied().filter(|exit| !limits.crossed.contains(exit)).collect();
            Case { walls: true, closed, exits, ..limits }
        }
    };
    (case, Region::new(state, &grounds.region[region_start..]))
}

/// Cites what holds `channels` down, and gives those that are crossed and the neighbours used up.
fn cite_limits(way: &Way, channels: &[Channel], grounds: &mut Grounds) -> Case {
    let network = &way.state.network;
    let mut crossed = Vec::new();
    let mut drained = Vec::new();
    for &channel in channels {
        way.cite_limit(channel, grounds);
        match way.cause(channel) {
            Cause::Crossed => crossed.push(channel),
            Cause::UsedUp(own) => drained.push(network.other_end(own, way.island)),
            Cause::Known | Cause::Chosen => {}
        }
    }
    Case {
        crossed: network.channels_in_reading_order(crossed),
        drained: network.nodes_in_reading_order(drained),
        ..Case::default()
    }
}

fn forced(way: &Way, Dependence { island, channel }: Dependence) -> Forced {
    let victim_need = way.state.need(island).unwrap_or(0) - way.gain(island);
    let victim_room = victim_need + way.slack(island).unwrap_or(0) - way.free(channel);
    Forced { victim: island, needed: channel, victim_need, victim_room }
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
    for (index, to) in known.neighbours().iter().enumerate() {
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

/// `flawed` are the ways that break `message`, and `flaws` what is wrong with each.
pub fn details(known: Way, message: Message, flawed: &[(Way, Flaw)], flaws: Vec<(Case, Region)>) -> Details {
    let gaining = flawed.iter().flat_map(|(way, _)| way.gains()).map(|(to, _)| to.node);
    let receivers = known.state.network.nodes_in_reading_order(gaining.clone());
    let mut cases: Vec<((Case, Region), Tries)> = Vec::new();
    for ((way, _), flaw) in flawed.iter().zip(flaws) {
        let one = describe_way(way, &receivers);
        match cases.iter_mut().find(|(same, _)| *same == flaw) {
            Some((_, tries)) => tries.tries.push(one),
            None => cases.push((flaw, Tries { tries: vec![one] })),
        }
    }
    let direct = matches!(flawed, [(way, _)] if way.merely_breaks(message));
    Details { island: known.island, receivers, direct, mentions: gaining.count(), cases }
}

fn describe_way(way: &Way, receivers: &[Node]) -> Try {
    let sending = |&neighbour: &Node| {
        let (to, extra) = way.gains().find(|(to, _)| to.node == neighbour)?;
        let direction = Direction { from: way.island, to: neighbour };
        Some(Sending { neighbour, extra, had: way.state.bounds(to.channel).min, direction })
    };
    Try {
        sends: receivers.iter().filter_map(sending).collect(),
        partly: way.bounds.iter().any(|bounds| bounds.is_open()),
        shares: receivers.iter().map(|&receiver| way.gain(receiver)).collect(),
    }
}
