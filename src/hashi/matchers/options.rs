//! One island's options. If every way of filling it that breaks some bound has a flaw, the
//! survivors agree on that bound.

use std::cmp::Reverse;

use super::glance::{Flaw, Way};
use super::regions::{REGION_WORDS, is_long};
use crate::engine::matcher::{if_connected, live_nodes, nearly_finished};
use crate::engine::{
    Bounds, Change, Finding, Grounds, Look, Matcher, Message, Scope, Spoke, Spread, State, Value, Words,
    Worklist, spreads,
};
use crate::graph::{Flood, Marks};

/// The flaws that a matcher looks for; each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    Groups,
    Neighbours,
    Regions,
    Crossings,
}

pub static OPTIONS_SEAL: Matcher = Matcher {
    name: "options-seal",
    facts: &[
        "clue",
        "need",
        "ways",
        "sealed",
        "looped",
        "starved",
        "blocked",
        "walled",
        "clashed",
        "size",
        "joined",
        "max_bridges",
    ],
    words: &[
        REGION_WORDS,
        "island direct mentions receivers cases tries shares sends partly neighbour extra seals loops starves walls",
        "pair victim victim_need victim_room crossed closed drained exits clashes forced needed",
    ],
    scope: Scope::Regional,
    applies: |laws| laws.connected || !laws.loops,
    survey: live_nodes,
    wake: islands_by_nearly_finished_groups,
    examine: |look, node, finding| options(look, node, Sight::Groups, finding),
};

pub static OPTIONS_STARVE: Matcher = Matcher {
    name: "options-starve",
    applies: |_| true,
    wake: islands_nearby,
    examine: |look, node, finding| options(look, node, Sight::Neighbours, finding),
    ..OPTIONS_SEAL
};

pub static OPTIONS_WALL: Matcher = Matcher {
    name: "options-wall",
    applies: if_connected,
    examine: |look, node, finding| options(look, node, Sight::Regions, finding),
    ..OPTIONS_STARVE
};

pub static OPTIONS_CLASH: Matcher = Matcher {
    name: "options-clash",
    scope: Scope::Fickle,
    examine: |look, node, finding| options(look, node, Sight::Crossings, finding),
    ..OPTIONS_STARVE
};

/// An island and its four neighbours are the most that one way can finish.
const FEW_LIVE: usize = 5;

fn islands_by_nearly_finished_groups(look: &mut Look, change: Change, sites: &mut Worklist) {
    let state = look.state;
    nearly_finished(look, change, FEW_LIVE, |root| {
        for member in state.groups().live_members(root) {
            sites.add(member);
            sites.add_all(state.open_spokes(member).map(|spoke| spoke.far()));
        }
    });
}

/// The islands whose ways touch an end of the Channel that changed.
fn islands_nearby(look: &mut Look, change: Change, sites: &mut Worklist) {
    let state = look.state;
    for spoke in state.net.ends(change.message.edge()).into_iter().flat_map(|end| state.open_spokes(end)) {
        sites.add_all(state.net.ends(spoke.edge()));
        sites.add_all(state.open_spokes(spoke.far()).map(|further| further.far()));
    }
}

/// The islands that a bridge on `spoke` may take room from, other than the one that it starts at.
fn affected(state: &State, island: usize, spoke: Spoke) -> impl Iterator<Item = usize> {
    let crossed = state.net.crossings(spoke.edge()).filter(|&edge| state.bounds(edge).is_vacant());
    let beyond =
        state.open_spokes(spoke.far()).map(|further| further.far()).filter(move |&far| far != island);
    beyond.chain(crossed.flat_map(|edge| state.net.ends(edge)))
}

/// The islands that two of `island`'s Channels both take room from. Counting has dealt with one.
fn threatened(state: &State, island: usize, seen: &mut Marks) -> Vec<usize> {
    seen.reset(state.net.node_count());
    let all = state.open_spokes(island).flat_map(|spoke| affected(state, island, spoke));
    all.filter(|&victim| !seen.insert(victim)).collect()
}

/// The pairs of islands within `island`'s reach that have vacant Channels across each other.
fn rivals(state: &State, island: usize, seen: &mut Marks) -> Vec<[(usize, usize); 2]> {
    seen.reset(state.net.node_count());
    let mut pairs = Vec::new();
    let is_free = |&edge: &usize| state.bounds(edge).is_vacant() && !state.net.ends(edge).contains(&island);
    for one in state.open_spokes(island).flat_map(|spoke| affected(state, island, spoke).chain([spoke.far()]))
    {
        if seen.insert(one) {
            for edge in state
                .open_spokes(one)
                .map(|spoke| spoke.edge())
                .filter(|edge| is_free(edge) && !is_long(state, *edge))
            {
                for crossed in state.net.crossings(edge).filter(is_free) {
                    let others = state.net.ends(crossed).into_iter().filter(|&other| seen.contains(other));
                    pairs.extend(others.map(|other| [(other, crossed), (one, edge)]));
                }
            }
        }
    }
    pairs
}

struct Judge<'a> {
    known: Way<'a>,
    sight: Sight,
    victims: Vec<usize>,
    rivals: Vec<[(usize, usize); 2]>,
    flood: &'a mut Flood,
    /// Every way to fill the island, with its verdict once that has been asked for.
    ways: Vec<(Spread, Option<Option<Flaw>>)>,
}

impl<'a> Judge<'a> {
    fn flaw(&mut self, way: Way) -> Option<Flaw> {
        let flaw = way.seals().or_else(|| way.loops());
        let flaw = flaw.or_else(|| self.victims.iter().find_map(|&victim| way.starves(victim)));
        let sees_regions = self.sight >= Sight::Regions && way.state.net.laws.connected;
        let flaw = flaw.or_else(|| if sees_regions { way.walls(self.flood) } else { None });
        flaw.or_else(|| way.clashes(&self.rivals))
    }

    fn exactly(&self, spread: Spread) -> Way<'a> {
        Way { bounds: spread.map(|count| Bounds { min: count, max: count }), ..self.known }
    }

    /// If every way that breaks `message`, on spoke `slot`, is flawed: those ways, or what they
    /// share if that is flawed itself.
    fn refute(&mut self, slot: usize, message: Message) -> Option<Vec<(Way<'a>, Flaw)>> {
        for index in 0..self.ways.len() {
            if breaks(self.ways[index].0, slot, message) {
                let verdict =
                    self.ways[index].1.unwrap_or_else(|| self.flaw(self.exactly(self.ways[index].0)));
                self.ways[index].1 = Some(verdict);
                verdict?;
            }
        }
        let broken = self.ways.iter().filter(|way| breaks(way.0, slot, message));
        let flawed: Vec<_> =
            broken.filter_map(|&(spread, flaw)| Some((self.exactly(spread), flaw??))).collect();
        let mut shared = flawed.first()?.0;
        for (hull, bounds) in flawed.iter().flat_map(|(way, _)| way.bounds.into_iter().enumerate()) {
            let hull = &mut shared.bounds[hull];
            *hull = Bounds { min: hull.min.min(bounds.min), max: hull.max.max(bounds.max) };
        }
        let common = if flawed.len() > 1 { self.flaw(shared) } else { None };
        Some(common.map_or(flawed, |flaw| vec![(shared, flaw)]))
    }
}

fn breaks(spread: Spread, slot: usize, message: Message) -> bool {
    !Bounds { min: spread[slot], max: spread[slot] }.holds(message)
}

fn options(look: &mut Look, island: usize, sight: Sight, finding: &mut Finding) -> bool {
    let (state, laws, spokes) = (look.state, look.state.net.laws, look.state.net.spokes(island));
    let Some(need) = state.need(island).filter(|&need| need > 0) else { return false };
    if sight > Sight::Groups && state.open_spokes(island).any(|spoke| is_long(state, spoke.edge())) {
        return false;
    }
    let known = Way { state, island, bounds: state.spoke_bounds(island) };
    let (seen, worst) = (&mut look.tools.marks, known.worst(need));
    let mut victims = if sight >= Sight::Neighbours { threatened(state, island, seen) } else { Vec::new() };
    victims.retain(|&victim| worst.starves(victim).is_some());
    let mut rivals = if sight >= Sight::Crossings { rivals(state, island, seen) } else { Vec::new() };
    rivals.retain(|pair| pair.iter().all(|&rival| worst.corners(rival)));
    let hopeless = match sight {
        Sight::Groups => laws.loops && !may_seal(state, island, need),
        Sight::Neighbours => victims.is_empty(),
        Sight::Regions => false,
        Sight::Crossings => rivals.is_empty(),
    };
    if hopeless {
        return false;
    }
    let clue = state.net.node(island).clue.map(i32::from);
    let mut judge =
        Judge { known, sight, victims, rivals, flood: &mut look.tools.flood, ways: Vec::with_capacity(20) };
    spreads(&known.bounds, clue, |spread| judge.ways.push((spread, None)));
    let mut best: Option<(_, usize, Message, Vec<_>)> = None;
    for (slot, (spoke, Bounds { min, max })) in spokes.iter().zip(known.bounds).enumerate() {
        let mut places = (min + 1..=max).map(|min| Message::place(spoke.edge(), min));
        let mut disables = (min..max).rev().map(|max| Message::disable(spoke.edge(), max));
        let ladders: [&mut dyn Iterator<Item = Message>; 2] = [&mut places, &mut disables];
        for ladder in ladders {
            for (rung, message) in ladder.enumerate() {
                let Some(flawed) = judge.refute(slot, message) else { break };
                let effort = (flawed.len(), !message.is_place(), Reverse(rung));
                if best.as_ref().is_none_or(|(least, ..)| effort < *least) {
                    best = Some((effort, slot, message, flawed));
                }
            }
        }
    }
    let Some((_, slot, message, flawed)) = best else { return false };
    finding.messages.push(message);
    finding.report(facts(&flawed, clue.unwrap_or(0), need, laws.max_bridges));
    let mut cases = Vec::new();
    finding.justify(|grounds, _| {
        cite_own_bounds(known, slot, message, grounds);
        cases.extend(flawed.iter().map(|(way, flaw)| way.cite(*flaw, judge.flood, grounds)));
    });
    finding.describe(|_, _| {
        let direct = Value::number(matches!(flawed[..], [(way, _)] if way.merely_breaks(message)));
        let mentions = Value::number(flawed.iter().map(|(way, _)| way.gains().count()).sum::<usize>());
        let gains = |spoke: &Spoke| flawed.iter().any(|(way, _)| way.gain(spoke.edge()) > 0);
        let receivers: Vec<Spoke> = spokes.iter().copied().filter(gains).collect();
        vec![
            ("island", Value::Node(island)),
            ("receivers", Value::List(receivers.iter().map(|spoke| Value::Node(spoke.far())).collect())),
            ("direct", direct),
            ("mentions", mentions),
            ("cases", merge(&flawed, cases, &receivers)),
        ]
    });
    true
}

/// Whether the neighbours that `island` could finish have enough to give, in a group that could end.
fn may_seal(state: &State, island: usize, need: i32) -> bool {
    let is_ending = |node| state.groups().live_count(state.groups().root(node)) <= FEW_LIVE;
    let finishing = |spoke: Spoke| {
        state
            .need(spoke.far())
            .filter(|&left| left <= state.bounds(spoke.edge()).free() && is_ending(spoke.far()))
    };
    is_ending(island) && state.open_spokes(island).filter_map(finishing).sum::<i32>() >= need
}

fn facts(flawed: &[(Way, Flaw)], clue: i32, need: i32, max_bridges: u8) -> [i32; 12] {
    let [mut sealed, mut looped, mut starved, mut blocked, mut walled, mut clashed, mut largest, mut joined] =
        [0; 8];
    for (way, flaw) in flawed {
        let (tally, size) = match *flaw {
            Flaw::Seals { size } => (&mut sealed, size),
            Flaw::Loops(_) => (&mut looped, 0),
            Flaw::Starves { crosses: false, .. } => (&mut starved, 0),
            Flaw::Starves { .. } => (&mut blocked, 0),
            Flaw::Clashes(_) => (&mut clashed, 0),
            Flaw::Walls { size, .. } => (&mut walled, size),
        };
        *tally += 1;
        largest = largest.max(size as i32);
        joined = joined.max(way.bounds.iter().filter(|bounds| bounds.min > 0).count() as i32);
    }
    [
        clue,
        need,
        flawed.len() as i32,
        sealed,
        looped,
        starved,
        blocked,
        walled,
        clashed,
        largest,
        joined,
        max_bridges.into(),
    ]
}

/// Cites the island's clue, and just those bounds of its Channels without which there would be
/// further ways to break the conclusion.
fn cite_own_bounds(
    Way { state, island, mut bounds }: Way,
    slot: usize,
    message: Message,
    grounds: &mut Grounds,
) {
    let ways = |bounds: &[Bounds; 4]| {
        let mut count = 0;
        let clue = state.net.node(island).clue.map(i32::from);
        spreads(bounds, clue, |spread| count += usize::from(breaks(spread, slot, message)));
        count
    };
    let known = ways(&bounds);
    grounds.clues.push(island);
    for (index, spoke) in state.net.spokes(island).iter().enumerate() {
        for lower in [true, false] {
            let mut loosened = bounds;
            if lower {
                loosened[index].min = 0
            } else {
                loosened[index].max = state.net.laws.max_bridges
            }
            match (ways(&loosened) == known, lower) {
                (true, _) => bounds = loosened,
                (false, true) => grounds.cite_min(state, spoke.edge()),
                (false, false) => grounds.cite_max(state, spoke.edge()),
            }
        }
    }
}

/// One case per distinct flaw, with the `tries` that share it.
fn merge(flawed: &[(Way, Flaw)], flaws: Vec<Words>, receivers: &[Spoke]) -> Value {
    let mut cases: Vec<(Words, Vec<Words>)> = Vec::new();
    for ((way, _), flaw) in flawed.iter().zip(flaws) {
        match cases.iter_mut().find(|case| case.0 == flaw) {
            Some(case) => case.1.push(way.words(receivers)),
            None => cases.push((flaw, vec![way.words(receivers)])),
        }
    }
    Value::records(cases.into_iter().map(|(mut words, tries)| {
        words.push(("tries", Value::records(tries)));
        words
    }))
}
