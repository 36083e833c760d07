//! One panel of an argument while it is drawn: a mark for each kind of statement.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::annotation::{Annotation, Badge, Label, Tone};
use super::geometry::{Geometry, ends, tread};
use super::marks::Marks;
use super::surroundings::surroundings;
use crate::data::puzzle::{Cell, Channel};
use crate::data::trace::{Amount, Group, Link, Need, Sending, Side, Statement, Step, StepKind, Way};
use crate::render::replay::{Knowledge, cited_islands};

/// The most islands of a group whose ways out a reader finds without marks.
const LARGEST_SEEN_AT_ONCE: u32 = 4;

#[derive(Clone)]
pub(super) struct Sketch<'a> {
    geometry: &'a dyn Geometry,
    /// The position where the step is told.
    before: &'a Knowledge<'a>,
    /// That position with all that has been supposed.
    now: Cow<'a, Knowledge<'a>>,
    /// The links that have a supposed bridge.
    raised: BTreeSet<Link>,
    /// The links that carry a supposition itself.
    suppositions: Vec<Link>,
    page: Page,
}

/// What belongs to one panel only.
#[derive(Clone, Default)]
struct Page {
    marks: Marks,
    /// The channels whose room is counted.
    counted: BTreeSet<Channel>,
    needs: BTreeMap<Cell, u32>,
    /// The cells that must be in view.
    focus: BTreeSet<Cell>,
}

impl<'a> Sketch<'a> {
    pub fn new(geometry: &'a dyn Geometry, before: &'a Knowledge<'a>) -> Self {
        Self {
            geometry,
            before,
            now: Cow::Borrowed(before),
            raised: BTreeSet::new(),
            suppositions: Vec::new(),
            page: Page::default(),
        }
    }

    pub fn is_supposing(&self) -> bool {
        !self.suppositions.is_empty()
    }

    /// A panel shades one group at most, so that groups are kept apart.
    pub fn has_region(&self) -> bool {
        self.page.marks.shapes.iter().any(|shape| matches!(shape, Annotation::Region { .. }))
    }

    /// Whether `step` lays a bridge at an end of a link that the panel shows with room. Drawn together, the room
    /// would be less than the words have counted.
    pub fn would_lose_room(&self, step: &Step) -> bool {
        let laid = step.concludes.iter().filter(|bound| bound.min > self.now.bounds(bound.link).min);
        let touched: Vec<Cell> = laid.flat_map(|bound| ends(bound.link)).collect();
        let mut with_room = self.page.counted.iter().filter(|&&channel| room(&self.now, channel) > 0);
        with_room.any(|channel| touched.contains(&channel.from) || touched.contains(&channel.to))
    }

    /// Draws one statement. Those that give the move are left to [`Self::conclude`].
    pub fn draw(&mut self, statement: &Statement) {
        self.look_at(&statement.named());
        match statement {
            Statement::Suppose { send } => self.suppose_sending(*send),
            Statement::Case { sends } => sends.iter().for_each(|&send| self.suppose_sending(send)),
            Statement::Count { island, needs, ways, sends } => {
                self.count(*island, *needs, ways);
                if self.is_supposing() {
                    sends.iter().for_each(|&send| self.send(send));
                } else {
                    self.badge(&[*island], Badge::Cited);
                }
            }
            Statement::Choice { island, needs, ways } => {
                self.count(*island, *needs, ways);
                self.badge(&[*island], Badge::Cited);
            }
            Statement::Needs { island, needs } => _ = self.page.needs.insert(*island, *needs),
            Statement::Crosses { bridge, crossed } => {
                self.look_at(&[bridge.from, bridge.to]);
                crossed.iter().for_each(|way| self.limit(way.channel(), 0));
            }
            Statement::Clash { bridges } => self.clash(bridges.map(|way| way.channel().into())),
            Statement::Short { island, needs, ways } => {
                self.count(*island, *needs, ways);
                self.page.needs.insert(*island, *needs);
                self.badge(&[*island], Badge::Failing);
            }
            Statement::Excess { island, .. } => self.badge(&[*island], Badge::Failing),
            Statement::CutOff { group } => self.group(group, None),
            Statement::WayOut { group, exit } => {
                self.group(group, Some(exit.channel()));
                self.exit(*exit);
                if self.is_supposing() {
                    self.place(exit.channel().into(), 1);
                }
            }
            Statement::Loop { islands, bridge } => {
                self.look_at(&[bridge.from, bridge.to]);
                let next = islands.iter().cycle().skip(1);
                let ring = islands.iter().zip(next).map(|(&from, &to)| Channel::new(from, to)).collect();
                self.shade(islands, ring, true);
            }
            Statement::Parity { islands, exit, .. } => {
                let islands = self.sum(islands);
                let inner = self.channels_among(&islands, |now, channel| room(now, channel) > 0);
                self.page.counted.extend(&inner);
                self.shade(&islands, inner, exit.is_none());
                exit.iter().for_each(|&exit| self.exit(exit));
            }
            Statement::Shortage { takers, givers, inlets, .. } => {
                let takers = self.sum(takers);
                for channel in self.channels_at(&takers) {
                    self.page.counted.insert(channel);
                    if room(self.before, channel) > 0 && self.now.effective_bounds(channel).max == 0 {
                        self.limit(channel, 0);
                    }
                }
                inlets.iter().for_each(|&way| self.way(way));
                self.shade(&takers, Vec::new(), statement.is_impossibility());
                for &Need { island, needs } in givers.iter().filter(|giver| giver.needs > 0) {
                    self.page.needs.insert(island, needs);
                    self.badge(&[island], Badge::Giver);
                }
            }
            Statement::Pattern { islands, channels, regions } => {
                self.badge(islands, Badge::Cited);
                self.survey(islands);
                for &channel in channels {
                    self.look_at(&[channel.from, channel.to]);
                    self.recall_limit(channel);
                }
                regions.iter().for_each(|region| self.shade_joined(region, None, false));
            }
            Statement::Visit { position: [position], side, .. } => {
                self.visit(*position, *side, statement.is_impossibility());
            }
            Statement::Part { positions, .. } => {
                let nodes: Vec<Cell> = positions.iter().map(|&[position]| tread(position)).collect();
                self.shade(&nodes, Vec::new(), statement.is_impossibility());
            }
            // Finished islands are shown wherever the bridges finish them.
            Statement::Finished { .. }
            | Statement::Move { .. }
            | Statement::Moves { .. }
            | Statement::Assume { .. }
            | Statement::OddTotal { .. } => {}
        }
    }

    /// Draws what a step with no argument cites.
    pub fn cite(&mut self, step: &Step) {
        let treads = |positions: &[u32]| Vec::from_iter(positions.iter().copied().map(tread));
        let badge = if step.contradiction && step.region.is_empty() { Badge::Failing } else { Badge::Cited };
        self.badge(cited_islands(step), badge);
        self.badge(&treads(step.positions.as_deref().unwrap_or_default()), badge);
        self.shade_joined(&step.region, None, step.contradiction);
        self.shade(&treads(&step.part), Vec::new(), step.contradiction);
    }

    /// Draws what `step` concludes as the move.
    pub fn conclude(&mut self, step: &Step) {
        for bound in &step.concludes {
            self.show_link(bound.link);
            self.page.marks.raise(bound.link, bound.min, Tone::New);
            // A count that fills a channel sets no limit that a reader must see.
            if bound.max < self.before.widest && (bound.min == 0 || step.level > 1) {
                self.page.marks.limit(bound.link, bound.max, Tone::New);
            }
            if step.kind() == StepKind::Guess {
                self.page.marks.link_labels.push((bound.link, Label::Tag("?".into())));
            }
        }
    }

    /// Takes what `step` concludes as supposed, or as following from a supposition.
    pub fn follow(&mut self, step: &Step) {
        for bound in &step.concludes {
            if !is_bookkeeping(step) && bound.min == 0 {
                self.limit(bound.link, bound.max);
            }
        }
        self.take_in(step);
    }

    /// The same, but shows only the bridges.
    pub fn take_in(&mut self, step: &Step) {
        for bound in &step.concludes {
            self.place(bound.link, bound.min);
            self.now.to_mut().tighten(bound.link, bound.min, bound.max);
        }
    }

    /// Makes each link that `step` changes a supposition.
    pub fn suppose(&mut self, step: &Step) {
        for bound in &step.concludes {
            let known = self.now.bounds(bound.link);
            if bound.min > known.min || bound.max < known.max {
                self.suppositions.push(bound.link);
            }
        }
        self.follow(step);
    }

    /// Puts the number of a link of a chain on what it has just drawn, or else on its island. Bookkeeping
    /// needs none, as the words name its islands.
    pub fn number(&mut self, step: &Step, number: usize) {
        if is_bookkeeping(step) {
            return;
        }
        let label = Label::Link(number);
        let marks = &mut self.page.marks;
        let drawn =
            step.concludes.iter().filter(|bound| bound.min > 0 || marks.limits.contains_key(&bound.link));
        let drawn: Vec<_> = drawn.map(|bound| (bound.link, label.clone())).collect();
        if drawn.is_empty() {
            let island = step.argument.iter().flat_map(Statement::named).next();
            marks.node_labels.extend(island.map(|island| (island, label)));
        }
        marks.link_labels.extend(drawn);
    }

    /// Ends the panel, and gives its marks and the cells that must be in view. The next panel starts
    /// from the bridges supposed so far.
    pub fn turn_page(&mut self) -> (Marks, BTreeSet<Cell>) {
        let geometry = self.geometry;
        for link in self.suppositions.clone().into_iter().filter(|&link| geometry.has_link(link)) {
            self.show_link(link);
            if !self.raised.contains(&link) {
                self.limit(link, self.now.bounds(link).max);
            }
            self.page.marks.shapes.insert(0, Annotation::Supposition(link));
        }
        for link in self.raised.clone() {
            self.show_link(link);
            self.page.marks.raise(link, self.now.bounds(link).min, Tone::Supposed);
            let finished: Vec<Cell> =
                ends(link).into_iter().filter(|&end| self.now.need(end) == Some(0)).collect();
            self.badge(&finished, Badge::FinishedIfSo);
        }
        let Page { mut marks, counted, needs, focus } = std::mem::take(&mut self.page);
        for channel in counted {
            marks.raise(channel, self.before.bridges_on(channel), Tone::Settled);
            marks.raise(channel, self.now.effective_bounds(channel).max, Tone::Possible);
        }
        // A need that later bridges have changed would not be true of the panel.
        for (island, needs) in needs {
            if needs > 0 && self.now.need(island).map(u32::from) == Some(needs) {
                marks.node_labels.push((island, Label::Need(needs)));
            }
        }
        (marks, focus)
    }

    fn suppose_sending(&mut self, send: Sending) {
        if send.more > 0 || send.amount == Amount::AtMost {
            self.suppositions.push(send.channel().into());
            self.send(send);
        }
    }

    fn send(&mut self, send: Sending) {
        let link = Link::Channel(send.channel());
        let count = u8::try_from(send.had.saturating_add(send.more)).unwrap_or(u8::MAX);
        if send.amount == Amount::AtMost { self.limit(link, count) } else { self.place(link, count) }
    }

    fn place(&mut self, link: Link, count: u8) {
        if count > self.now.bounds(link).min {
            self.now.to_mut().tighten(link, count, u8::MAX);
            self.raised.insert(link);
        }
    }

    /// Shows a limit, as known or as supposed.
    fn limit(&mut self, link: impl Into<Link>, most: u8) {
        let link = link.into();
        if most >= self.before.widest {
            return;
        }
        self.show_link(link);
        let known = match link {
            Link::Channel(channel) => self.before.effective_bounds(channel),
            Link::Move(_) => self.before.bounds(link),
        };
        let tone = if known.max <= most { Tone::Settled } else { Tone::Supposed };
        self.page.marks.limit(link, most, tone);
        if most < self.now.bounds(link).max && tone == Tone::Supposed {
            self.now.to_mut().tighten(link, 0, most);
        }
    }

    /// Shows a channel's limit, if it has one that the bridges do not show.
    fn recall_limit(&mut self, channel: Channel) {
        if let Some(most) = self.now.hidden_limit(channel) {
            self.limit(channel, most);
        }
    }

    /// Brings a link into view, with its own bridges and those that cross it.
    fn show_link(&mut self, link: Link) {
        self.look_at(&ends(link));
        for link in self.geometry.crossings(link).into_iter().map(|(other, _)| other).chain([link]) {
            self.page.marks.raise(link, self.before.bounds(link).min, Tone::Settled);
        }
    }

    fn count(&mut self, island: Cell, needs: u32, ways: &[Way]) {
        self.look_around(&[island]);
        self.note_need(island, needs);
        for &way in ways {
            self.way(way);
            // The neighbour may be what limits the room.
            let is_limited = way.room < needs && way.room < u32::from(self.spare(way.channel()));
            if is_limited && !way.marked {
                self.note_need(way.to, way.room);
            }
        }
    }

    /// Shows a need unless the clue says the same.
    fn note_need(&mut self, island: Cell, needs: u32) {
        if self.geometry.need(island) != Some(needs as usize) {
            self.page.needs.insert(island, needs);
        }
    }

    /// The further bridges that the laws allow on a channel.
    fn spare(&self, channel: Channel) -> u8 {
        self.before.widest.saturating_sub(self.now.bridges_on(channel))
    }

    fn way(&mut self, way: Way) {
        let link = Link::Channel(way.channel());
        let had = self.now.bridges_on(way.channel());
        self.show_link(link);
        self.page.counted.insert(way.channel());
        if way.marked || (way.room == 0 && had == 0) {
            self.limit(link, had.saturating_add(u8::try_from(way.room).unwrap_or(u8::MAX)));
        }
    }

    fn exit(&mut self, exit: Way) {
        self.way(exit);
        if self.geometry.has_link(exit.channel().into()) {
            self.page.marks.shapes.push(Annotation::Exit([exit.from, exit.to]));
        }
    }

    fn clash(&mut self, bridges: [Link; 2]) {
        for link in bridges {
            self.place(link, 1);
            self.show_link(link);
        }
        let crossing =
            self.geometry.crossings(bridges[0]).into_iter().find(|&(other, _)| other == bridges[1]);
        self.page.marks.shapes.extend(crossing.map(|(_, at)| Annotation::Clash(at)));
    }

    fn group(&mut self, group: &Group, exit: Option<Channel>) {
        let members = if group.islands.is_empty() { &[group.anchor][..] } else { &group.islands };
        self.shade_joined(members, exit, exit.is_none());
        let is_unfinished = |island: &Cell| self.now.need(*island) != Some(0);
        let unfinished: Vec<Cell> = members.iter().copied().filter(is_unfinished).collect();
        self.look_around(&unfinished);
        // A finished island shows by itself that its ways are closed, unless it is one of many and only would be.
        let is_large = group.size > LARGEST_SEEN_AT_ONCE;
        for &way in &group.closed {
            if unfinished.contains(&way.from) || (is_large && room(self.before, way.channel()) > 0) {
                self.way(way);
            }
        }
        for &way in &group.dead_ends {
            self.way(way);
            self.page.needs.insert(way.to, 1);
            self.look_at(&self.now.joined_to(way.to));
        }
    }

    /// Shows what each island of a sum needs, and gives the islands.
    fn sum(&mut self, needs: &[Need]) -> Vec<Cell> {
        let islands: Vec<Cell> = needs.iter().map(|need| need.island).collect();
        self.survey(&islands);
        self.page.needs.extend(needs.iter().map(|need| (need.island, need.needs)));
        islands
    }

    /// Shows the neighbours of `islands`, and the limits on the way to them.
    fn survey(&mut self, islands: &[Cell]) {
        self.look_around(islands);
        self.channels_at(islands).into_iter().for_each(|channel| self.recall_limit(channel));
    }

    fn visit(&mut self, position: u32, side: Side, fails: bool) {
        self.badge(&[tread(position)], if fails { Badge::Failing } else { Badge::Cited });
        for link in self.geometry.open_links() {
            let is_counted = ends(link)[usize::from(side == Side::In)] == tread(position);
            if is_counted && self.now.bounds(link).max == 0 {
                self.limit(link, 0);
            }
        }
    }

    /// Shades `islands`, and between them only the channels that have a bridge or room for one.
    fn shade_joined(&mut self, islands: &[Cell], exit: Option<Channel>, fails: bool) {
        let joins = |now: &Knowledge, channel| Some(channel) != exit && now.effective_bounds(channel).max > 0;
        self.shade(islands, self.channels_among(islands, joins), fails);
    }

    fn shade(&mut self, nodes: &[Cell], channels: Vec<Channel>, fails: bool) {
        self.look_at(nodes);
        let nodes: Vec<Cell> = nodes.iter().copied().filter(|&node| self.geometry.has_node(node)).collect();
        let links =
            channels.into_iter().map(Link::from).filter(|&link| self.geometry.has_link(link)).collect();
        if !nodes.is_empty() {
            self.page.marks.shapes.push(Annotation::Region { nodes, links, fails });
        }
    }

    fn badge(&mut self, islands: &[Cell], badge: Badge) {
        self.look_at(islands);
        self.page.marks.badge(islands, badge);
    }

    fn look_at(&mut self, islands: &[Cell]) {
        self.page.focus.extend(islands.iter().filter(|&&island| self.geometry.has_node(island)));
    }

    fn look_around(&mut self, islands: &[Cell]) {
        for &island in islands.iter().filter(|&&island| self.geometry.has_node(island)) {
            self.page.focus.extend(surroundings(island, self.before, &self.now));
        }
    }

    fn channels_at(&self, islands: &[Cell]) -> BTreeSet<Channel> {
        let Some(channels) = self.before.channels() else { return BTreeSet::new() };
        let islands = islands.iter().filter(|&&island| self.geometry.has_node(island));
        islands.flat_map(|&island| channels.around(island)).collect()
    }

    fn channels_among(
        &self,
        islands: &[Cell],
        is_wanted: impl Fn(&Knowledge, Channel) -> bool,
    ) -> Vec<Channel> {
        let members: BTreeSet<&Cell> = islands.iter().collect();
        let is_inner = |channel: &Channel| members.contains(&channel.from) && members.contains(&channel.to);
        let inner = self.channels_at(islands).into_iter().filter(is_inner);
        inner.filter(|&channel| is_wanted(&self.now, channel)).collect()
    }
}

fn is_bookkeeping(step: &Step) -> bool {
    matches!(
        step.argument.first(),
        Some(Statement::Finished { .. } | Statement::Needs { .. } | Statement::Crosses { .. })
    )
}

fn room(knowledge: &Knowledge, channel: Channel) -> u8 {
    let bounds = knowledge.effective_bounds(channel);
    bounds.max.saturating_sub(bounds.min)
}
