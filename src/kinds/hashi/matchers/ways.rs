//! Judging one way to fill an island at a glance: by what its bridges cross, use up and join,
//! with no rule run on the result.

use crate::logic::engine::Grounds;
use crate::logic::model::{Bounds, Channel, Flood, GroupCuts, Neighbour, Node, Spread, State};

/// An island, and a vacant Channel of it that it may be unable to do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dependence {
    pub island: Node,
    pub channel: Channel,
}

/// What is wrong with a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It finishes a group of this many islands.
    Seals { size: usize },
    /// It joins these two neighbours, which are in one group already.
    Loops([Node; 2]),
    /// It leaves `victim` too little room, by crossing one of its Channels or else by using up neighbours.
    Starves { victim: Node, crosses: bool },
    /// It leaves each of two islands needing a Channel, and those Channels cross.
    Clashes([Dependence; 2]),
    /// It closes every way out of a region of this many islands.
    Walls { size: usize },
}

/// What holds a Channel down under a way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Known,
    Chosen,
    Crossed,
    /// The neighbour across this Channel of the island has little left.
    UsedUp(Channel),
}

/// Where a Channel touches those of an island, by their side. On a grid it cannot touch two.
#[derive(Clone, Copy)]
enum Contact {
    Apart,
    Own(usize),
    Crosses(usize),
    /// It ends at that neighbour, which needs so many.
    Meets(usize, i32),
}

/// Another island, with what each way of this one must be compared with to see its room.
pub struct Bystander {
    island: Node,
    /// Its room less its need, without the Channels that a way may touch.
    untouched_slack: i32,
    touched: Vec<(Bounds, Contact)>,
}

/// An island with narrower bounds on its Channels: one way to fill it, or what several share.
#[derive(Clone, Copy)]
pub struct Way<'a> {
    pub state: &'a State,
    pub island: Node,
    pub neighbours: &'a [Neighbour],
    pub bounds: [Bounds; 4],
    /// The bridges that its Channels have already.
    placed: [u8; 4],
}

impl<'a> Way<'a> {
    /// The island with the bounds that it has.
    pub fn known(state: &'a State, island: Node) -> Self {
        let bounds = state.bounds_around(island);
        let neighbours = state.network.neighbours(island);
        Self { state, island, neighbours, bounds, placed: bounds.map(|bounds| bounds.min) }
    }

    /// The way that puts just these counts on its Channels.
    pub fn filled(self, spread: Spread) -> Self {
        Self { bounds: spread.map(Bounds::exactly), ..self }
    }

    /// The neighbours that gain bridges, each with how many.
    pub fn gains(&self) -> impl Iterator<Item = (Neighbour, i32)> + Clone {
        let gains: [u8; 4] = std::array::from_fn(|side| self.bounds[side].min - self.placed[side]);
        self.neighbours.iter().copied().zip(gains.map(i32::from)).filter(|&(_, gain)| gain > 0)
    }

    fn contact(&self, channel: Channel) -> Contact {
        let state = self.state;
        let ends = state.network.ends(channel);
        let crossed = if state.bounds(channel).min == 0 { state.network.crossed(channel) } else { &[] };
        for (side, to) in self.neighbours.iter().enumerate() {
            if to.channel == channel {
                return Contact::Own(side);
            } else if ends.contains(&to.node) {
                return state.need(to.node).map_or(Contact::Apart, |need| Contact::Meets(side, need));
            } else if crossed.binary_search(&to.channel).is_ok() {
                return Contact::Crosses(side);
            }
        }
        Contact::Apart
    }

    /// The most that a Channel with these `known` bounds can hold under this way, and why.
    #[inline]
    fn limit(&self, known: Bounds, contact: Contact) -> (u8, Cause) {
        let gain = |side: usize| i32::from(self.bounds[side].min - self.placed[side]);
        match contact {
            Contact::Own(side) => (self.bounds[side].max, Cause::Chosen),
            Contact::Crosses(side) if gain(side) > 0 && known.is_open() => (0, Cause::Crossed),
            Contact::Meets(side, need) if gain(side) > 0 && (need - gain(side)).max(0) < known.free() => {
                (known.min + (need - gain(side)).max(0) as u8, Cause::UsedUp(self.neighbours[side].channel))
            }
            _ => (known.max, Cause::Known),
        }
    }

    pub fn cause(&self, channel: Channel) -> Cause {
        self.limit(self.state.bounds(channel), self.contact(channel)).1
    }

    pub fn cite_limit(&self, channel: Channel, grounds: &mut Grounds) {
        match self.cause(channel) {
            Cause::Known => grounds.cite_max(self.state, channel),
            Cause::Chosen | Cause::Crossed => {}
            Cause::UsedUp(own) => {
                grounds.cite_need(
                    self.state,
                    self.state.network.other_end(own, self.island),
                    &[own, channel],
                );
            }
        }
    }

    pub fn seals(&self) -> Option<Flaw> {
        let state = self.state;
        let groups = state.groups();
        let mut roots = [groups.root(self.island); 5];
        let mut live = groups.live_count(roots[0]);
        let mut size = groups.size(roots[0]);
        let mut finished = 1;
        let mut given = 0;
        for (to, gain) in self.gains() {
            if state.need(to.node) != Some(gain) {
                return None;
            }
            let root = groups.root(to.node);
            if !roots.contains(&root) {
                live += groups.live_count(root);
                size += groups.size(root);
            }
            roots[finished] = root;
            finished += 1;
            given += gain;
        }
        let is_sealed =
            state.need(self.island) == Some(given) && live == finished && size < state.network.node_count();
        (is_sealed && state.network.laws.connected).then_some(Flaw::Seals { size })
    }

    pub fn loops(&self) -> Option<Flaw> {
        if self.state.network.laws.loops {
            return None;
        }
        let mut newly_joined =
            self.gains().filter(|(to, _)| self.state.bounds(to.channel).min == 0).map(|(to, _)| to.node);
        loop {
            let one = newly_joined.next()?;
            if let Some(other) =
                newly_joined.clone().find(|&other| self.state.groups().are_joined([one, other]))
            {
                return Some(Flaw::Loops([one, other]));
            }
        }
    }

    /// The slots that a Channel has beyond its bridges so far, under this way.
    pub fn free(&self, channel: Channel) -> i32 {
        let known = self.state.bounds(channel);
        i32::from(self.limit(known, self.contact(channel)).0 - known.min)
    }

    /// An island's room under this way, less its need.
    pub fn slack(&self, island: Node) -> Option<i32> {
        let need = self.state.need(island)?;
        Some(self.state.open_neighbours(island).map(|to| self.free(to.channel)).sum::<i32>() - need)
    }

    /// No real way: each Channel takes all that it might from others, and gives the least. Whom
    /// this does not harm, no way within these bounds does.
    pub fn worst(self, need: i32) -> Self {
        let reversed = |Bounds { min, max }| Bounds { min: max.min(min + need as u8), max: min };
        Self { bounds: self.bounds.map(reversed), ..self }
    }

    /// Whether the island is left unable to do without the Channel, or with too little even so.
    pub fn corners(&self, Dependence { island, channel }: Dependence) -> bool {
        self.slack(island).is_some_and(|slack| slack < self.free(channel))
    }

    /// `None` if the island has no clue.
    pub fn bystander(&self, island: Node) -> Option<Bystander> {
        let mut bystander =
            Bystander { island, untouched_slack: -self.state.need(island)?, touched: Vec::with_capacity(4) };
        for to in self.state.open_neighbours(island) {
            let known = self.state.bounds(to.channel);
            match self.contact(to.channel) {
                Contact::Apart => bystander.untouched_slack += known.free(),
                contact => bystander.touched.push((known, contact)),
            }
        }
        Some(bystander)
    }

    pub fn starves(&self, victim: &Bystander) -> Option<Flaw> {
        let mut slack = victim.untouched_slack;
        let mut crosses = false;
        for &(known, contact) in &victim.touched {
            let (most, cause) = self.limit(known, contact);
            slack += i32::from(most - known.min);
            crosses |= cause == Cause::Crossed;
        }
        (slack < 0).then_some(Flaw::Starves { victim: victim.island, crosses })
    }

    /// The Channels of each of the `pairs` cross.
    pub fn clashes(&self, pairs: &[[Dependence; 2]]) -> Option<Flaw> {
        let is_forced = |&Dependence { island, channel }: &Dependence| {
            self.slack(island).is_some_and(|slack| (0..self.free(channel)).contains(&slack))
        };
        pairs.iter().find(|pair| pair.iter().all(is_forced)).copied().map(Flaw::Clashes)
    }

    /// Calls `visit` with each vacant Channel that this way closes. `is_used_up` says so of a neighbour
    /// by what it would still need.
    #[inline]
    fn for_each_closed(&self, is_used_up: impl Fn(i32) -> bool, mut visit: impl FnMut(Channel)) {
        let state = self.state;
        let mut close = |channel| {
            if state.bounds(channel).is_vacant() {
                visit(channel);
            }
        };
        for ((to, bounds), placed) in self.neighbours.iter().zip(self.bounds).zip(self.placed) {
            let gain = i32::from(bounds.min - placed);
            if bounds.max == 0 {
                close(to.channel);
            } else if gain > 0 {
                state.network.crossings(to.channel).for_each(&mut close);
                if state.need(to.node).is_some_and(|need| is_used_up(need - gain)) {
                    state
                        .network
                        .channels_at(to.node)
                        .filter(|&other| other != to.channel)
                        .for_each(&mut close);
                }
            }
        }
    }

    /// Those of them that lie between two groups.
    fn closed(&self) -> Vec<Channel> {
        let state = self.state;
        let mut closed = Vec::with_capacity(16);
        self.for_each_closed(|need| need == 0, |channel| closed.push(channel));
        closed.retain(|&channel| !state.groups().are_joined(state.network.ends(channel)));
        closed.sort_unstable();
        closed
    }

    /// A quick test that nearly every way without a wall fails. It counts an overfilled neighbour as
    /// used up, so that it also speaks for whatever this way shares with others.
    pub fn may_wall(&self, group_cuts: &mut GroupCuts) -> bool {
        let Some(mut closing) = group_cuts.closing(self.state) else { return true };
        self.for_each_closed(|need| need <= 0, |channel| closing.add(channel));
        closing.may_split
    }

    /// If it walls off a region of at most `most` islands, that is left in `flood`.
    pub fn walls(&self, flood: &mut Flood, most: usize) -> Option<Flaw> {
        let closed = self.closed();
        // A region with the last one alone as its exit would be found as having an only way out.
        let (_, tried) = closed.split_last()?;
        let separates = |&exit: &Channel| {
            flood.separates(self.state, self.state.network.ends(exit), most, |other| closed.contains(&other))
        };
        tried.iter().any(separates).then(|| Flaw::Walls { size: flood.region().len() })
    }
}
