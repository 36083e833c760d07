//! Judging one way to fill an island at a glance: by what its bridges cross, use up and join,
//! with no rule run on the result.

use super::loops::cite_path;
use super::regions::{cite_border, region_words};
use crate::engine::{Bounds, Grounds, Message, Spoke, State, Value, Words};
use crate::graph::Flood;

/// What is wrong with a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It finishes a group of this many islands.
    Seals { size: usize },
    /// It joins these two neighbours, which are in one group already.
    Loops([usize; 2]),
    /// It leaves `victim` only `room`, by crossing one of its Channels or else by using up neighbours.
    Starves { victim: usize, room: i32, crosses: bool },
    /// It leaves each of two islands needing a Channel, and those Channels cross.
    Clashes([(usize, usize); 2]),
    /// It closes every way out of a region of `size` islands, `exit` being the first.
    Walls { exit: usize, size: usize },
}

/// What holds a Channel down under a way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Limit {
    Known,
    Chosen,
    Crossed,
    /// This neighbour, by the spoke to it, has little left.
    UsedUp(usize),
}

/// An island with narrower bounds on its Channels: one way to fill it, or what several share.
#[derive(Clone, Copy)]
pub struct Way<'a> {
    pub state: &'a State<'a>,
    pub island: usize,
    pub bounds: [Bounds; 4],
}

impl<'a> Way<'a> {
    fn spokes(&self) -> &'a [Spoke] {
        self.state.net.spokes(self.island)
    }

    /// The spokes that gain bridges, each with how many.
    pub fn gains(&self) -> impl Iterator<Item = (Spoke, i32)> + Clone {
        let gain = |(&spoke, bounds): (&Spoke, &Bounds)| {
            Some((spoke, i32::from(bounds.min - self.state.bounds(spoke.edge()).min)))
                .filter(|&(_, gain)| gain > 0)
        };
        self.spokes().iter().zip(&self.bounds).filter_map(gain)
    }

    /// The bridges that one of the island's Channels gains.
    pub fn gain(&self, edge: usize) -> i32 {
        self.gains().find(|(spoke, _)| spoke.edge() == edge).map_or(0, |(_, gain)| gain)
    }

    /// The most that a Channel can hold under this way.
    fn limit(&self, edge: usize) -> (u8, Limit) {
        let (state, known) = (self.state, self.state.bounds(edge));
        if let Some(own) = self.spokes().iter().position(|spoke| spoke.edge() == edge) {
            return (self.bounds[own].max, Limit::Chosen);
        }
        let mut least = (known.max, Limit::Known);
        for (spoke, gain) in self.gains().filter(|_| known.is_open()) {
            if known.min == 0 && state.net.cross(spoke.edge(), edge) {
                return (0, Limit::Crossed);
            }
            if state.net.ends(edge).contains(&spoke.far())
                && let Some(left) = state.need(spoke.far()).map(|need| (need - gain).max(0))
                && i32::from(known.min) + left < i32::from(least.0)
            {
                least = (known.min + left as u8, Limit::UsedUp(spoke.edge()));
            }
        }
        least
    }

    fn cite_limit(&self, edge: usize, grounds: &mut Grounds) {
        match self.limit(edge).1 {
            Limit::Known => grounds.cite_max(self.state, edge),
            Limit::Chosen | Limit::Crossed => {}
            Limit::UsedUp(own) => {
                let [a, b] = self.state.net.ends(own);
                grounds.cite_need(self.state, a + b - self.island, &[own, edge]);
            }
        }
    }

    /// The neighbours that this way leaves too little for some of `edges`.
    fn drained(&self, edges: impl Iterator<Item = usize> + Clone) -> Value {
        let holds_down = |own| edges.clone().any(|edge| self.limit(edge).1 == Limit::UsedUp(own));
        Value::nodes(self.spokes().iter().filter(|spoke| holds_down(spoke.edge())).map(|spoke| spoke.far()))
    }

    /// Whether this way says no more than that `message`, an upper bound, is broken.
    pub fn merely_breaks(&self, message: Message) -> bool {
        let excess = i32::from(message.bound() + 1) - i32::from(self.state.bounds(message.edge()).min);
        !message.is_place() && self.gains().map(|(s, gain)| (s.edge(), gain)).eq([(message.edge(), excess)])
    }

    pub fn seals(&self) -> Option<Flaw> {
        let (state, groups) = (self.state, self.state.groups());
        let (mut roots, mut finished, mut given) = ([groups.root(self.island); 5], 1, 0);
        let (mut live, mut size) = (groups.live_count(roots[0]), groups.size(roots[0]));
        for (spoke, gain) in self.gains() {
            if state.need(spoke.far()) != Some(gain) {
                return None;
            }
            let root = groups.root(spoke.far());
            if !roots.contains(&root) {
                live += groups.live_count(root);
                size += groups.size(root);
            }
            roots[finished] = root;
            finished += 1;
            given += gain;
        }
        let sealed =
            state.need(self.island) == Some(given) && live == finished && size < state.net.node_count();
        (sealed && state.net.laws.connected).then_some(Flaw::Seals { size })
    }

    pub fn loops(&self) -> Option<Flaw> {
        let root = |node| self.state.groups().root(node);
        let firsts = self.gains().filter(|(s, _)| self.state.bounds(s.edge()).min == 0).map(|(s, _)| s.far());
        let mut firsts = firsts.filter(|_| !self.state.net.laws.loops);
        loop {
            let one = firsts.next()?;
            if let Some(other) = firsts.clone().find(|&other| root(other) == root(one)) {
                return Some(Flaw::Loops([one, other]));
            }
        }
    }

    /// The slots that a Channel has beyond its bridges so far, under this way.
    fn free(&self, edge: usize) -> i32 {
        i32::from(self.limit(edge).0 - self.state.bounds(edge).min)
    }

    /// An island's room under this way, less its need.
    fn slack(&self, island: usize) -> Option<i32> {
        let need = self.state.need(island)?;
        Some(self.state.open_spokes(island).map(|spoke| self.free(spoke.edge())).sum::<i32>() - need)
    }

    /// No real way: each Channel takes all that it might from others, and gives the least. Whom
    /// this does not harm, no way within these bounds does.
    pub fn worst(self, need: i32) -> Self {
        let reversed = |Bounds { min, max }| Bounds { min: max.min(min + need as u8), max: min };
        Self { bounds: self.bounds.map(reversed), ..self }
    }

    /// Whether `island` is left unable to do without `edge`, or with too little even so.
    pub fn corners(&self, (island, edge): (usize, usize)) -> bool {
        self.slack(island).is_some_and(|slack| slack < self.free(edge))
    }

    pub fn starves(&self, victim: usize) -> Option<Flaw> {
        let room = self.slack(victim).filter(|&slack| slack < 0)? + self.state.need(victim)?;
        let crosses =
            self.state.open_spokes(victim).any(|spoke| self.limit(spoke.edge()).1 == Limit::Crossed);
        Some(Flaw::Starves { victim, room, crosses })
    }

    /// `pairs` are islands, each with a vacant Channel, whose Channels cross.
    pub fn clashes(&self, pairs: &[[(usize, usize); 2]]) -> Option<Flaw> {
        let is_forced = |&(island, edge): &(usize, usize)| {
            self.slack(island).is_some_and(|slack| (0..self.free(edge)).contains(&slack))
        };
        pairs.iter().find(|pair| pair.iter().all(is_forced)).copied().map(Flaw::Clashes)
    }

    /// The vacant Channels that this way closes.
    fn closed(&self) -> Vec<usize> {
        let (state, mut closed) = (self.state, Vec::with_capacity(16));
        closed
            .extend(self.spokes().iter().zip(self.bounds).filter(|(_, b)| b.max == 0).map(|(s, _)| s.edge()));
        for (spoke, gain) in self.gains() {
            closed.extend(state.net.crossings(spoke.edge()));
            if state.need(spoke.far()) == Some(gain) {
                closed.extend(
                    state.net.spokes(spoke.far()).iter().map(|s| s.edge()).filter(|&e| e != spoke.edge()),
                );
            }
        }
        let splits = |&edge: &usize| {
            let [a, b] = state.net.ends(edge);
            state.bounds(edge).is_vacant() && state.groups().root(a) != state.groups().root(b)
        };
        closed.retain(splits);
        closed.sort_unstable();
        closed
    }

    /// If it walls off a region, that is left in `flood`.
    pub fn walls(&self, flood: &mut Flood) -> Option<Flaw> {
        let closed = self.closed();
        // A region with the last one alone as its exit would be found as having an only way out.
        let (_, tried) = closed.split_last()?;
        let mut separates =
            |exit| flood.separates(self.state, self.state.net.ends(exit), |e| closed.contains(&e));
        let exit = *tried.iter().find(|&&exit| separates(exit))?;
        Some(Flaw::Walls { exit, size: flood.region().len() })
    }

    /// Cites what shows the flaw, beyond the island's own clue and bounds, and returns its words.
    pub fn cite(&self, flaw: Flaw, flood: &mut Flood, grounds: &mut Grounds) -> Words {
        let (state, start) = (self.state, grounds.region.len());
        let (kind, mut words) = match flaw {
            Flaw::Seals { size } => {
                let joins = |edge| state.bounds(edge).min > 0 || self.gains().any(|(s, _)| s.edge() == edge);
                flood.fill(state, self.island, size, |spoke| joins(spoke.edge()).then_some(spoke.far()));
                flood.border(state).for_each(|(_, exit)| self.cite_limit(exit.edge(), grounds));
                grounds.region.extend(flood.region());
                ("seals", vec![])
            }
            Flaw::Loops(pair) => {
                cite_path(state, pair, None, grounds);
                ("loops", vec![("pair", Value::nodes(pair))])
            }
            Flaw::Starves { victim, room, .. } => {
                grounds.clues.push(victim);
                let edges = state.net.spokes(victim).iter().map(|spoke| spoke.edge());
                edges.clone().for_each(|edge| self.cite_limit(edge, grounds));
                let crossed = edges.clone().filter(|&edge| self.limit(edge).1 == Limit::Crossed);
                let words = vec![
                    ("victim", Value::Node(victim)),
                    ("victim_need", Value::number(state.need(victim).unwrap_or(0))),
                    ("victim_room", Value::number(room)),
                    ("crossed", Value::edges(crossed)),
                    ("drained", self.drained(edges)),
                ];
                ("starves", words)
            }
            Flaw::Clashes(pair) => {
                for (island, needed) in pair {
                    grounds.clues.push(island);
                    let others = state.net.spokes(island).iter().filter(|spoke| spoke.edge() != needed);
                    others.for_each(|spoke| self.cite_limit(spoke.edge(), grounds));
                }
                let force =
                    |(island, edge)| vec![("victim", Value::Node(island)), ("needed", Value::Edge(edge))];
                ("clashes", vec![("forced", Value::records(pair.map(force)))])
            }
            Flaw::Walls { .. } => {
                self.walls(flood);
                let exits = cite_border(state, flood, grounds);
                exits.iter().for_each(|&exit| self.cite_limit(exit, grounds));
                let (crossed, closed): (Vec<_>, Vec<_>) =
                    exits.iter().partition(|&&exit| self.limit(exit).1 == Limit::Crossed);
                let words = vec![
                    ("crossed", Value::edges(crossed)),
                    ("closed", Value::edges(closed)),
                    ("drained", self.drained(exits.iter().copied())),
                    ("exits", Value::edges(exits)),
                ];
                ("walls", words)
            }
        };
        words.push((kind, Value::Number(1)));
        words.extend(region_words(state, &grounds.region[start..]));
        words
    }

    /// `sends` lists each `neighbour` that gains `extra` bridges; `partly` if that is not all.
    /// `shares` are the same as one number for each of `receivers`.
    pub fn words(&self, receivers: &[Spoke]) -> Words {
        let shares = receivers.iter().map(|spoke| Value::number(self.gain(spoke.edge()))).collect();
        let send = |(spoke, gain): (Spoke, i32)| {
            let had = Value::number(self.state.bounds(spoke.edge()).min);
            vec![("neighbour", Value::Node(spoke.far())), ("extra", Value::number(gain)), ("had", had)]
        };
        let partly = self.bounds.iter().any(|bounds| bounds.is_open());
        vec![
            ("sends", Value::records(self.gains().map(send))),
            ("partly", Value::number(partly)),
            ("shares", Value::List(shares)),
        ]
    }
}
