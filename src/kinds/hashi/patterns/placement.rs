//! Finds where a pattern lies on a board.

use std::cmp::Reverse;

use super::pattern::{Island, Link, MOST_CHANNELS, MOST_ISLANDS, Pattern, Span, fault};
use crate::data::error::Error;
use crate::kinds::hashi::matchers::is_long;
use crate::logic::model::{Channel, GroupCuts, IndexSet, Node, State};

/// The most islands in one region.
const LARGEST_REGION: usize = 100;

/// The order in which a pattern is laid on the board: one island, and from there link by link.
pub struct Plan {
    pub anchor: usize,
    /// The most links or crossings between the anchor and any other island.
    pub radius: usize,
    steps: Vec<Step>,
}

#[derive(Clone, Copy)]
enum Step {
    /// A link from an island that is laid already, to one that may be.
    Along { link: usize, from: usize, to: usize, is_new: bool },
    /// A link with two new ends, across one that is laid already.
    Across { link: usize, crossed: usize },
}

/// The board's Node for each island of the pattern, and its Channel for each link.
pub struct Placement {
    pub nodes: [Node; MOST_ISLANDS],
    pub channels: [Channel; MOST_CHANNELS],
}

impl Plan {
    pub fn new(pattern: &Pattern) -> Result<Self, Error> {
        let conditions = |island: &Island| {
            let spans = [&island.clue, &island.need, &island.open].into_iter().flatten();
            (spans.filter(|span| span.start() == span.end()).count(), island.degree)
        };
        let islands = 0..pattern.islands.len();
        let anchor = islands.min_by_key(|&index| Reverse(conditions(&pattern.islands[index]))).unwrap_or(0);
        let mut distances = vec![None; pattern.islands.len()];
        distances[anchor] = Some(0);
        let mut waiting = Vec::from_iter(0..pattern.links.len());
        let mut steps = Vec::new();
        while let Some((distance, step)) = next_step(pattern, &distances, &waiting) {
            let (Step::Along { link, .. } | Step::Across { link, .. }) = step;
            for end in pattern.links[link].ends {
                distances[end].get_or_insert(distance + 1);
            }
            waiting.retain(|&other| other != link);
            steps.push(step);
        }
        if let Some(apart) = distances.iter().position(Option::is_none) {
            let [from, to] = [anchor, apart].map(|island| &pattern.islands[island].name);
            return Err(fault("channels", &format!("no channels or crossings lead from {from} to {to}")));
        }
        Ok(Self { anchor, radius: distances.into_iter().flatten().max().unwrap_or(0), steps })
    }

    /// Calls `visit` with each placement that has its anchor at `node`. Regions are not looked at.
    pub fn for_each(&self, pattern: &Pattern, state: &State, node: Node, visit: &mut dyn FnMut(&Placement)) {
        let placement = Placement { nodes: [node; MOST_ISLANDS], channels: [Channel::new(0); MOST_CHANNELS] };
        if fits(&pattern.islands[self.anchor], state, node) {
            PlacementSearch { pattern, state, placement, visit }.lay(&self.steps, 1 << self.anchor);
        }
    }
}

/// The next link to lay, and the distance that it starts from: the nearest, along before across.
fn next_step(pattern: &Pattern, distances: &[Option<usize>], waiting: &[usize]) -> Option<(usize, Step)> {
    let along = waiting.iter().flat_map(|&link| {
        let [a, b] = pattern.links[link].ends;
        [(a, b), (b, a)].into_iter().filter_map(move |(from, to)| {
            Some((distances[from]?, Step::Along { link, from, to, is_new: distances[to].is_none() }))
        })
    });
    let across = |&link: &usize| {
        let crossed = pattern.crossed(link).find(|crossed| !waiting.contains(crossed))?;
        Some((distances[pattern.links[crossed].ends[0]]?, Step::Across { link, crossed }))
    };
    along.min_by_key(|&(distance, _)| distance).or_else(|| waiting.iter().find_map(across))
}

pub fn fits(island: &Island, state: &State, node: Node) -> bool {
    let allows = |span: &Option<Span>, number: Option<i32>| {
        span.as_ref().is_none_or(|span| number.is_some_and(|number| span.contains(&number)))
    };
    allows(&island.need, state.need(node))
        && allows(&island.clue, state.network.clue(node))
        && island
            .open
            .as_ref()
            .is_none_or(|open| open.contains(&(state.open_neighbours(node).count() as i32)))
}

struct PlacementSearch<'a> {
    pattern: &'a Pattern,
    state: &'a State,
    placement: Placement,
    visit: &'a mut dyn FnMut(&Placement),
}

impl PlacementSearch<'_> {
    /// `laid` has a bit for each island that has its Node.
    fn lay(&mut self, steps: &[Step], laid: u32) {
        let pattern = self.pattern;
        let state = self.state;
        match steps.split_first() {
            None => {
                let channels = &self.placement.channels;
                if pattern.crossings.iter().all(|&[a, b]| state.network.cross(channels[a], channels[b])) {
                    (self.visit)(&self.placement);
                }
            }
            Some((&Step::Along { link, from, to, is_new }, rest)) => {
                for next in state.open_neighbours(self.placement.nodes[from]) {
                    let arrives = if is_new {
                        self.put(to, next.node, laid)
                    } else {
                        self.placement.nodes[to] == next.node
                    };
                    if arrives && self.put_link(link, next.channel) {
                        self.lay(rest, laid | 1 << to);
                    }
                }
            }
            Some((&Step::Across { link, crossed }, rest)) => {
                let crossed = self.placement.channels[crossed];
                let [a, b] = pattern.links[link].ends;
                if is_long(state, crossed) {
                    return;
                }
                for channel in state.network.crossings(crossed) {
                    let [one, other] = state.network.ends(channel);
                    for (first, second) in [(one, other), (other, one)] {
                        if self.put_link(link, channel)
                            && self.put(a, first, laid)
                            && self.put(b, second, laid)
                        {
                            self.lay(rest, laid | 1 << a | 1 << b);
                        }
                    }
                }
            }
        }
    }

    fn put(&mut self, island: usize, node: Node, laid: u32) -> bool {
        self.placement.nodes[island] = node;
        let has_it = |other: usize| laid & 1 << other != 0 && self.placement.nodes[other] == node;
        fits(&self.pattern.islands[island], self.state, node) && !(0..self.pattern.islands.len()).any(has_it)
    }

    fn put_link(&mut self, link: usize, channel: Channel) -> bool {
        self.placement.channels[link] = channel;
        let free = self.state.bounds(channel).free();
        free > 0 && self.pattern.links[link].room.as_ref().is_none_or(|room| room.contains(&free))
    }
}

impl Placement {
    /// A quick test that nearly every placement without its regions fails.
    pub fn may_have_regions(&self, pattern: &Pattern, state: &State, group_cuts: &mut GroupCuts) -> bool {
        let links = &self.channels[..pattern.links.len()];
        pattern.regions.iter().all(|region| {
            let doors = region.islands.iter().filter(|&&island| pattern.islands[island].is_door);
            let at_doors = doors.flat_map(|&door| state.network.channels_at(self.nodes[door]));
            let is_inner = |link: &Link| link.ends.iter().all(|end| region.islands.contains(end));
            let outer_links = pattern.links.iter().zip(links).filter(|(link, _)| !is_inner(link));
            let ways_out = at_doors
                .filter(|channel| !links.contains(channel))
                .chain(outer_links.map(|(_, &channel)| channel));
            group_cuts.may_split(state, ways_out.filter(|&channel| state.bounds(channel).is_vacant()))
        })
    }

    /// The members of each region, if all are as the pattern says and leave some of the board over.
    pub fn regions(&self, pattern: &Pattern, state: &State, seen: &mut IndexSet) -> Option<Vec<Vec<Node>>> {
        let regions = (0..pattern.regions.len()).map(|region| self.members(pattern, region, state, seen));
        let regions: Vec<Vec<Node>> = regions.collect::<Option<_>>()?;
        (regions.iter().map(Vec::len).sum::<usize>() < state.network.node_count()).then_some(regions)
    }

    /// All that a region's islands reach without taking a way out, unless that holds another of the
    /// pattern's islands.
    fn members(
        &self,
        pattern: &Pattern,
        region: usize,
        state: &State,
        seen: &mut IndexSet,
    ) -> Option<Vec<Node>> {
        let own = &pattern.regions[region].islands;
        let nodes = &self.nodes[..pattern.islands.len()];
        let links = &self.channels[..pattern.links.len()];
        let mut members = Vec::from_iter(own.iter().map(|&island| nodes[island]));
        seen.reset(state.network.node_count());
        for member in &members {
            seen.insert(member.index());
        }
        let mut next = 0;
        while let Some(&member) = members.get(next) {
            let is_door = own.get(next).is_some_and(|&island| pattern.islands[island].is_door);
            for to in state.network.neighbours(member) {
                let bounds = state.bounds(to.channel);
                let stays_in = bounds.min > 0 || (bounds.max > 0 && !is_door && !links.contains(&to.channel));
                if stays_in && seen.insert(to.node.index()) {
                    if nodes.contains(&to.node) || members.len() == LARGEST_REGION {
                        return None;
                    }
                    members.push(to.node);
                }
            }
            next += 1;
        }
        Some(members)
    }
}
