//! The matcher of one pattern.

use std::sync::OnceLock;

use super::file::PatternFile;
use super::pattern::{Bound, Claim, Pattern};
use super::placement::{Placement, Plan, fits};
use super::proof::{Proof, prove};
use super::refusal;
use crate::data::error::Error;
use crate::data::puzzle::Variant;
use crate::kinds::hashi::matchers::is_long;
use crate::logic::engine::{Context, FindingsOf, Grounds, Matcher, Point, Sites};
use crate::logic::model::{Change, Channel, Message, Node, State};
use crate::wording::PatternNames;

pub struct PatternMatcher {
    pattern: Pattern,
    plan: Plan,
    /// By `max_bridges`, `loops` and `connected`. Each is proven when a puzzle first asks for it.
    holds: [[[OnceLock<bool>; 2]; 2]; 4],
}

impl PatternMatcher {
    /// What a pattern rule has for its `matcher`.
    pub const NAME: &str = "pattern";

    /// Whatever the file says, the matcher runs only under laws where it is proven.
    pub fn new(file: &PatternFile) -> Result<Self, Error> {
        let pattern = Pattern::new(file)?;
        Ok(Self { plan: Plan::new(&pattern)?, pattern, holds: Default::default() })
    }

    /// Refuses a pattern that does not hold under the laws that it is meant for.
    pub fn check(&self) -> Result<(), Error> {
        refusal::check(&self.pattern)
    }

    /// What is new in the claims. None, if the board has no room for them: it then has no solution,
    /// which is for other rules to show.
    fn messages(&self, state: &State, placement: &Placement) -> Option<Vec<Message>> {
        let mut messages = Vec::new();
        for claims in self.pattern.claims.chunk_by(|a, b| a.link == b.link) {
            let channel = placement.channels[claims[0].link];
            let bounds = state.bounds(channel);
            let mut least = 0_i32;
            let mut most = bounds.free();
            for Claim { bound, .. } in claims {
                match bound {
                    Bound::AtLeast(count) => least = least.max(i32::from(*count)),
                    Bound::AtMost(count) => most = most.min(i32::from(*count)),
                    Bound::NotFinishing(ends) => {
                        let needs = ends.iter().filter_map(|&end| state.need(placement.nodes[end]));
                        most = most.min(needs.max()? - 1);
                    }
                }
            }
            if least > most {
                return None;
            }
            messages.extend((least > 0).then(|| Message::place(channel, bounds.min + least as u8)));
            messages
                .extend((most < bounds.free()).then(|| Message::disable(channel, bounds.min + most as u8)));
        }
        messages.sort_by_key(|message| state.network.reading_order(message.channel()));
        Some(messages).filter(|messages| !messages.is_empty())
    }

    fn cite(&self, state: &State, placement: &Placement, regions: &[Vec<Node>], grounds: &mut Grounds) {
        for (island, &node) in self.pattern.islands.iter().zip(&placement.nodes) {
            if island.need.is_some() {
                grounds.cite_need(state, node, &[]);
            }
            if island.need.is_some() && island.open.is_some() {
                let decided = state.network.channels_at(node).filter(|&at| !state.bounds(at).is_open());
                decided.for_each(|channel| grounds.cite_max(state, channel));
            }
        }
        for (link, &channel) in self.pattern.links.iter().zip(&placement.channels) {
            grounds.cite_min(state, channel);
            if link.room.is_some() {
                grounds.cite_max(state, channel);
            }
        }
        for (region, members) in self.pattern.regions.iter().zip(regions) {
            for to in members.iter().flat_map(|&member| state.network.neighbours(member)) {
                if state.bounds(to.channel).max == 0 && !members.contains(&to.node) {
                    grounds.cite_max(state, to.channel);
                }
            }
            if region.name.is_some() {
                grounds.region.extend(members);
            }
        }
        grounds.premises.sort_unstable();
        grounds.premises.dedup();
    }

    /// What its templates call its islands, its channels and its regions. A region may have no name.
    pub fn names(&self) -> PatternNames {
        let Pattern { islands, links, regions, .. } = &self.pattern;
        PatternNames {
            islands: islands.iter().map(|island| island.name.clone()).collect(),
            channels: (0..links.len()).map(|index| self.pattern.link_name(index)).collect(),
            regions: regions.iter().map(|region| region.name.clone()).collect(),
        }
    }
}

impl Matcher for PatternMatcher {
    type Site = Node;
    type Facts = ();

    fn name(&self) -> &str {
        Self::NAME
    }

    fn applies(&self, laws: Variant) -> bool {
        let holds =
            || self.pattern.nearest_laws(laws) == laws && matches!(prove(&self.pattern, laws), Proof::Holds);
        let by_switches = self.holds.get(usize::from(laws.max_bridges).wrapping_sub(1));
        by_switches
            .is_some_and(|by| *by[usize::from(laws.loops)][usize::from(laws.connected)].get_or_init(holds))
    }

    fn find(&self, context: &mut Context, anchor: Node, findings: &mut FindingsOf<Self>) {
        let state = context.state;
        // A symmetric pattern lies on the same islands in several ways.
        let mut reported = Vec::new();
        self.plan.for_each(&self.pattern, state, anchor, &mut |placement| {
            let Some(messages) = self.messages(state, placement).filter(|new| !reported.contains(new)) else {
                return;
            };
            if !placement.may_have_regions(&self.pattern, state, &mut context.scratch.group_cuts) {
                return;
            }
            let Some(regions) = placement.regions(&self.pattern, state, &mut context.scratch.seen) else {
                return;
            };
            findings
                .conclude((), messages.iter().copied())
                .justify(|grounds, _| self.cite(state, placement, &regions, grounds))
                .argue(|| {
                    [Point::Pattern {
                        nodes: placement.nodes.to_vec(),
                        channels: placement.channels.to_vec(),
                        regions,
                    }]
                });
            reported.push(messages);
        });
    }

    fn survey(&self, context: &mut Context, open: &[Channel], sites: &mut Sites<Node>) {
        let state = context.state;
        let anchor = &self.pattern.islands[self.plan.anchor];
        let ends = open.iter().flat_map(|&channel| state.network.ends(channel));
        sites.add_all(ends.filter(|&node| fits(anchor, state, node)));
    }

    /// Wakes each anchor from which the pattern could reach an end of the changed Channel.
    fn wake(&self, context: &mut Context, change: Change, sites: &mut Sites<Node>) {
        let state = context.state;
        let anchor = &self.pattern.islands[self.plan.anchor];
        let mut near = Vec::from(state.network.ends(change.channel()));
        near.retain(|end| context.scratch.seen.insert(end.index()));
        let mut done = 0;
        for _ in 0..self.plan.radius {
            for index in std::mem::replace(&mut done, near.len())..near.len() {
                for to in state.open_neighbours(near[index]) {
                    let is_crossed = !self.pattern.crossings.is_empty() && !is_long(state, to.channel);
                    let crossed = if is_crossed { state.network.crossed(to.channel) } else { &[] };
                    for node in crossed.iter().flat_map(|&other| state.network.ends(other)).chain([to.node]) {
                        if !near.contains(&node) {
                            near.push(node);
                        }
                    }
                }
            }
        }
        sites.add_all(near.into_iter().filter(|&node| fits(anchor, state, node)));
    }
}
