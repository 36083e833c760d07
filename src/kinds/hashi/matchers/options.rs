//! One island's options. If every way of filling it that breaks some bound has a flaw, the
//! survivors agree on that bound.

use super::options_grounds::{cite_flaw, cite_own_bounds};
use super::region::is_long;
use super::threats::Threats;
use super::ways::{Bystander, Dependence, Flaw, Way};
use crate::data::puzzle::Variant;
use crate::logic::engine::{Context, Findings, FindingsOf, Matcher, Point, Promises, Sites, facts, wake};
use crate::logic::model::{
    Bounds, Change, Channel, Flood, GroupCuts, Message, Neighbour, Node, Spread, State, spreads,
};

/// An island and its four neighbours are the most that one way can finish.
const FEW_LIVE: usize = 5;

/// The flaws that a matcher looks for; each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaws {
    /// A sealed group or a loop.
    Sealing,
    Starving,
    Walling,
    /// Two forced Channels that cross. A further step can hide that, so it is not monotone.
    Clashing,
}

pub struct Options<const IS_MONOTONE: bool>(pub Flaws);

facts! {
    pub struct Facts {
        clue: i32,
        need: i32,
        /// The flawed ways, and how many have each flaw; `blocked` is starved by a crossing.
        ways: usize,
        sealed: usize,
        looped: usize,
        starved: usize,
        blocked: usize,
        walled: usize,
        clashed: usize,
        /// The largest region that one cuts off, and the most neighbours that one joins.
        size: usize,
        joined: usize,
        max_bridges: u8,
    }
}

impl<const IS_MONOTONE: bool> Matcher for Options<IS_MONOTONE> {
    type Site = Node;
    type Facts = Facts;
    const PROMISES: Promises = if IS_MONOTONE { Promises::MONOTONE } else { Promises::NONE };

    fn name(&self) -> &str {
        match self.0 {
            Flaws::Sealing => "options-seal",
            Flaws::Starving => "options-starve",
            Flaws::Walling => "options-wall",
            Flaws::Clashing => "options-clash",
        }
    }

    fn applies(&self, laws: Variant) -> bool {
        match self.0 {
            Flaws::Sealing => laws.connected || !laws.loops,
            Flaws::Walling => laws.connected,
            Flaws::Starving | Flaws::Clashing => true,
        }
    }

    fn find(&self, context: &mut Context, island: Node, findings: &mut FindingsOf<Self>) {
        let Some(mut finder) = FlawFinder::new(context, island, self.0) else { return };
        let known = finder.known;
        for (side, (to, bounds)) in known.neighbours.iter().zip(known.bounds).enumerate() {
            finder.report_all(side, bounds.places(to.channel).rev(), findings);
            finder.report_all(side, bounds.disables(to.channel).rev(), findings);
        }
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Node>) {
        sites.add_all(open.iter().flat_map(|&channel| context.state.network.ends(channel)));
    }

    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        let state = context.state;
        let mut add_with_neighbours = |node| {
            sites.add(node);
            sites.add_all(state.open_neighbours(node).map(|to| to.node));
        };
        if self.0 == Flaws::Sealing {
            for root in wake::nearly_finished_groups(context, change, FEW_LIVE) {
                state.groups().live_members(root).for_each(&mut add_with_neighbours);
            }
        } else {
            // The islands whose ways touch an end of the Channel that changed.
            for end in state.network.ends(change.channel()) {
                state.open_neighbours(end).for_each(|to| add_with_neighbours(to.node));
            }
        }
    }
}

#[derive(Clone, Copy)]
enum WayStatus {
    Unjudged,
    Sound,
    Flawed(Flaw),
}

struct FlawFinder<'a> {
    flaws: Flaws,
    known: Way<'a>,
    /// The islands that some way may starve, and the pairs that some way may force to cross.
    victims: Vec<Bystander>,
    clashes: Vec<[Dependence; 2]>,
    /// The largest region that is looked for, if any is.
    largest_region: Option<usize>,
    flood: &'a mut Flood,
    group_cuts: &'a mut GroupCuts,
    ways: Vec<(Spread, WayStatus)>,
}

impl<'a> FlawFinder<'a> {
    /// `None` if no way can have the flaw that sets this matcher apart from those before it.
    fn new<'s: 'a>(context: &'a mut Context<'s>, island: Node, flaws: Flaws) -> Option<Self> {
        let state = context.state;
        let laws = state.network.laws;
        let need = state.need(island).filter(|&need| need > 0)?;
        if flaws == Flaws::Sealing && laws.loops && !may_seal(state, island, need) {
            return None;
        }
        let known = Way::known(state, island);
        let mut victims = Vec::new();
        let mut clashes = Vec::new();
        if flaws > Flaws::Sealing {
            if state.open_neighbours(island).any(|to| is_long(state, to.channel)) {
                return None;
            }
            if flaws == Flaws::Walling && !any_way_may_wall(known, &mut context.scratch.group_cuts) {
                return None;
            }
            let threats = Threats::new(state, island, need, &mut context.scratch.sums);
            if flaws == Flaws::Clashing {
                let worst = known.worst(need);
                clashes = threats.crossing_pairs(&mut context.scratch.seen);
                clashes.retain(|pair| pair.iter().all(|&one| worst.corners(one)));
                clashes.first()?;
            }
            victims.extend(threats.victims().filter_map(|victim| known.bystander(victim)));
            if flaws == Flaws::Starving {
                victims.first()?;
            }
        }
        let mut ways = Vec::with_capacity(20);
        spreads(&known.bounds, state.network.clue(island), |spread| ways.push((spread, WayStatus::Unjudged)));
        let largest_region = (flaws >= Flaws::Walling && laws.connected).then_some(context.limits.size);
        Some(Self {
            flaws,
            known,
            victims,
            clashes,
            largest_region,
            flood: &mut context.scratch.flood,
            group_cuts: &mut context.scratch.group_cuts,
            ways,
        })
    }

    fn flaw(&mut self, way: Way) -> Option<Flaw> {
        way.seals()
            .or_else(|| way.loops())
            .or_else(|| self.victims.iter().find_map(|victim| way.starves(victim)))
            .or_else(|| way.walls(self.flood, self.largest_region.filter(|_| way.may_wall(self.group_cuts))?))
            .or_else(|| way.clashes(&self.clashes))
    }

    /// If every way that breaks `message`, on the island's Channel number `side`, is flawed: those
    /// ways, or what they share if that is flawed itself.
    fn refute(&mut self, side: usize, message: Message) -> Option<Vec<(Way<'a>, Flaw)>> {
        let mut flawed = Vec::new();
        for index in 0..self.ways.len() {
            let (spread, mut verdict) = self.ways[index];
            if Bounds::exactly(spread[side]).holds(message) {
                continue;
            }
            let way = self.known.filled(spread);
            if let WayStatus::Unjudged = verdict {
                verdict = self.flaw(way).map_or(WayStatus::Sound, WayStatus::Flawed);
                self.ways[index].1 = verdict;
            }
            let WayStatus::Flawed(flaw) = verdict else { return None };
            flawed.push((way, flaw));
        }
        let (mut shared, _) = *flawed.first()?;
        for (way, _) in &flawed {
            for (hull, bounds) in shared.bounds.iter_mut().zip(way.bounds) {
                *hull = Bounds { min: hull.min.min(bounds.min), max: hull.max.max(bounds.max) };
            }
        }
        let common_flaw = if flawed.len() > 1 { self.flaw(shared) } else { None };
        Some(common_flaw.map_or(flawed, |flaw| vec![(shared, flaw)]))
    }

    /// Reports `messages`, the mildest first, up to the first that a sound way breaks.
    fn report_all(
        &mut self,
        side: usize,
        messages: impl Iterator<Item = Message>,
        findings: &mut Findings<Facts>,
    ) {
        let known = self.known;
        for message in messages {
            let Some(flawed) = self.refute(side, message) else { return };
            let facts = facts(known, &flawed);
            // The quick test for walls errs now and then, which must not change what is found.
            if self.flaws == Flaws::Walling && facts.walled == 0 {
                continue;
            }
            findings
                .conclude(facts, [message])
                .justify(|grounds, _| {
                    cite_own_bounds(known, side, message, grounds);
                    flawed.iter().for_each(|(way, flaw)| cite_flaw(way, *flaw, self.flood, grounds));
                    grounds.further_cases += flawed.len() as u32 - 1;
                })
                .argue(|| [Point::Fails { first: Some(known.island), largest_region: facts.size }]);
        }
    }
}

fn facts(known: Way, flawed: &[(Way, Flaw)]) -> Facts {
    let state = known.state;
    let mut facts = Facts {
        clue: state.network.clue(known.island).unwrap_or(0),
        need: state.need(known.island).unwrap_or(0),
        ways: flawed.len(),
        max_bridges: state.network.laws.max_bridges,
        ..Facts::default()
    };
    for (way, flaw) in flawed {
        match *flaw {
            Flaw::Seals { .. } => facts.sealed += 1,
            Flaw::Loops(_) => facts.looped += 1,
            Flaw::Starves { crosses: false, .. } => facts.starved += 1,
            Flaw::Starves { crosses: true, .. } => facts.blocked += 1,
            Flaw::Clashes(_) => facts.clashed += 1,
            Flaw::Walls { .. } => facts.walled += 1,
        }
        if let Flaw::Seals { size } | Flaw::Walls { size } = *flaw {
            facts.size = facts.size.max(size);
        }
        facts.joined = facts.joined.max(way.bounds.iter().filter(|bounds| bounds.min > 0).count());
    }
    facts
}

/// Whether the neighbours that `island` could finish have enough to give, in a group that could end.
fn may_seal(state: &State, island: Node, need: i32) -> bool {
    let is_ending = |node| state.groups().live_count(state.groups().root(node)) <= FEW_LIVE;
    let finishing = |to: Neighbour| {
        state.need(to.node).filter(|&left| left <= state.bounds(to.channel).free() && is_ending(to.node))
    };
    is_ending(island) && state.open_neighbours(island).filter_map(finishing).sum::<i32>() >= need
}

fn any_way_may_wall(known: Way, group_cuts: &mut GroupCuts) -> bool {
    let mut may_wall = false;
    spreads(&known.bounds, known.state.network.clue(known.island), |spread| {
        may_wall = may_wall || known.filled(spread).may_wall(group_cuts);
    });
    may_wall
}
