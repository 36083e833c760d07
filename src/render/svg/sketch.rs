//! One panel of an argument while it is drawn: a mark for each kind of statement.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::annotation::{Annotation, Badge, Ends, Label, Tone};
use super::geometry::Geometry;
use super::marks::Marks;
use crate::data::puzzle::{Cell, Channel};
use crate::data::trace::{Amount, Group, Link, Need, Sending, Side, Statement, Step, StepKind, Way};
use crate::render::replay::knowledge::{Knowledge, widest};

/// Showing an edge that is further from an island would make the argument too small to read.
const FARTHEST_EDGE_SHOWN: u32 = 9;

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
    /// The links whose room is counted.
    counted: BTreeSet<Link>,
    needs: BTreeMap<Cell, u32>,
    /// The cells that must be in view.
    focus: BTreeSet<Cell>,
    has_region: bool,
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
        self.page.has_region
    }

    /// Whether `step` lays a bridge at an end of a link that the panel shows with room. Drawn together, the room
    /// would be less than the words have counted.
    pub fn would_lose_room(&self, step: &Step) -> bool {
        let channel_of = |link: Link| if let Link::Channel(channel) = link { Some(channel) } else { None };
        let laid = step.concludes.iter().filter(|bound| bound.min > self.now.bounds(bound.link).min);
        let ends: Vec<Cell> =
            laid.filter_map(|bound| channel_of(bound.link)).flat_map(|laid| [laid.from, laid.to]).collect();
        let mut counted = self.page.counted.iter().filter_map(|&link| channel_of(link));
        counted.any(|channel| {
            room(&self.now, channel) > 0 && (ends.contains(&channel.from) || ends.contains(&channel.to))
        })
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
                crossed.iter().for_each(|way| self.limit(Link::Channel(way.channel()), 0));
            }
            Statement::Clash { bridges } => self.clash(bridges.map(|way| Link::Channel(way.channel()))),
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
                    self.place(Link::Channel(exit.channel()), 1);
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
                self.page.counted.extend(inner.iter().map(|&channel| Link::Channel(channel)));
                self.shade(&islands, inner, exit.is_none());
                exit.iter().for_each(|&exit| self.exit(exit));
            }
            Statement::Shortage { takers, givers, inlets, .. } => {
                let takers = self.sum(takers);
                for channel in self.channels_at(&takers) {
                    self.page.counted.insert(Link::Channel(channel));
                    if room(self.before, channel) > 0 && self.now.effective_bounds(channel).max == 0 {
                        self.limit(Link::Channel(channel), 0);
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
                let nodes = positions.iter().filter_map(|&[position]| self.position(position)).collect();
                self.shade_nodes(nodes, Vec::new(), statement.is_impossibility());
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
        self.look_at(step.islands.as_deref().unwrap_or_default());
        let islands = step.islands.iter().flatten().filter_map(|&island| self.geometry.node_at(island));
        let positions = step.positions.iter().flatten().filter_map(|&position| self.position(position));
        let badge = if step.contradiction && step.region.is_empty() { Badge::Failing } else { Badge::Cited };
        for node in islands.chain(positions).collect::<Vec<_>>() {
            self.page.marks.badges.insert((node, badge));
        }
        self.shade_joined(&step.region, None, step.contradiction);
        let part = step.part.iter().filter_map(|&position| self.position(position)).collect();
        self.shade_nodes(part, Vec::new(), step.contradiction);
    }

    /// Draws what `step` concludes as the move.
    pub fn conclude(&mut self, step: &Step) {
        for bound in &step.concludes {
            let Some(ends) = self.show_link(bound.link) else { continue };
            self.page.marks.raise(ends, bound.min, Tone::New);
            // A count that fills a channel sets no limit that a reader must see.
            if bound.max < widest(self.before.puzzle) && (bound.min == 0 || step.level > 1) {
                self.page.marks.limits.insert(ends, (bound.max, Tone::New));
            }
            if step.kind() == StepKind::Guess {
                self.page.marks.link_labels.push((ends, Label::Tag("?".into())));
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
        let concluded =
            step.concludes.iter().filter_map(|bound| Some((self.geometry.ends(bound.link)?, bound)));
        let island = step.argument.iter().flat_map(Statement::named).next();
        let marks = &mut self.page.marks;
        let drawn = concluded.filter(|(ends, bound)| bound.min > 0 || marks.limits.contains_key(ends));
        let drawn: Vec<_> = drawn.map(|(ends, _)| (ends, label.clone())).collect();
        if drawn.is_empty() {
            marks.node_labels.extend(island.and_then(|island| Some((self.geometry.node_at(island)?, label))));
        }
        marks.link_labels.extend(drawn);
    }

    /// Ends the panel, and gives its marks and the cells that must be in view. The next panel starts
    /// from the bridges supposed so far.
    pub fn turn_page(&mut self) -> (Marks, BTreeSet<Cell>) {
        for link in self.suppositions.clone() {
            let Some(ends) = self.show_link(link) else { continue };
            if !self.raised.contains(&link) {
                self.limit(link, self.now.bounds(link).max);
            }
            self.page.marks.shapes.insert(0, Annotation::Supposition(ends));
        }
        for link in self.raised.clone() {
            let Some(ends) = self.show_link(link) else { continue };
            self.page.marks.raise(ends, self.now.bounds(link).min, Tone::Supposed);
            if let Link::Channel(Channel { from, to }) = link {
                let finished: Vec<Cell> =
                    [from, to].into_iter().filter(|&end| self.now.need(end) == Some(0)).collect();
                self.badge(&finished, Badge::FinishedIfSo);
            }
        }
        for link in std::mem::take(&mut self.page.counted) {
            let (Link::Channel(channel), Some(ends)) = (link, self.geometry.ends(link)) else { continue };
            self.page.marks.raise(ends, self.before.bridges_on(channel), Tone::Settled);
            self.page.marks.raise(ends, self.now.effective_bounds(channel).max, Tone::Possible);
        }
        let Page { mut marks, needs, focus, .. } = std::mem::take(&mut self.page);
        // A need that later bridges have changed would not be true of the panel.
        for (island, needs) in needs {
            if needs > 0 && self.now.need(island).map(u32::from) == Some(needs) {
                marks
                    .node_labels
                    .extend(self.geometry.node_at(island).map(|node| (node, Label::Need(needs))));
            }
        }
        (marks, focus)
    }

    fn suppose_sending(&mut self, send: Sending) {
        if send.more > 0 || send.amount == Amount::AtMost {
            self.suppositions.push(Link::Channel(send.channel()));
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
    fn limit(&mut self, link: Link, most: u8) {
        if most >= widest(self.before.puzzle) {
            return;
        }
        let Some(ends) = self.show_link(link) else { return };
        let known = match link {
            Link::Channel(channel) => self.before.effective_bounds(channel),
            Link::Move(_) => self.before.bounds(link),
        };
        let tone = if known.max <= most { Tone::Settled } else { Tone::Supposed };
        self.page.marks.limits.insert(ends, (most, tone));
        if most < self.now.bounds(link).max && tone == Tone::Supposed {
            self.now.to_mut().tighten(link, 0, most);
        }
    }

    /// Shows a channel's limit, if it has one that the bridges do not show.
    fn recall_limit(&mut self, channel: Channel) {
        if let Some(most) = self.now.hidden_limit(channel) {
            self.limit(Link::Channel(channel), most);
        }
    }

    /// Brings a link into view, with its own bridges and those that cross it.
    fn show_link(&mut self, link: Link) -> Option<Ends> {
        let ends = self.geometry.ends(link)?;
        self.page.marks.raise(ends, self.before.bounds(link).min, Tone::Settled);
        if let (Link::Channel(channel), Some(channels)) = (link, self.before.channels()) {
            self.page.focus.extend([channel.from, channel.to]);
            for other in channels.crossing(channel) {
                let crossing = self.geometry.ends(Link::Channel(other))?;
                self.page.marks.raise(crossing, self.before.bridges_on(other), Tone::Settled);
            }
        }
        Some(ends)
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
        let clue = self.geometry.node_at(island).and_then(|node| self.geometry.need(node));
        if clue != Some(needs as usize) {
            self.page.needs.insert(island, needs);
        }
    }

    /// The further bridges that the laws allow on a channel.
    fn spare(&self, channel: Channel) -> u8 {
        widest(self.before.puzzle).saturating_sub(self.now.bridges_on(channel))
    }

    fn way(&mut self, way: Way) {
        let link = Link::Channel(way.channel());
        let had = self.now.bridges_on(way.channel());
        self.show_link(link);
        self.page.counted.insert(link);
        if way.marked || (way.room == 0 && had == 0) {
            self.limit(link, had.saturating_add(u8::try_from(way.room).unwrap_or(u8::MAX)));
        }
    }

    fn exit(&mut self, exit: Way) {
        self.way(exit);
        if let (Some(from), Some(to)) = (self.geometry.node_at(exit.from), self.geometry.node_at(exit.to))
            && self.geometry.ends(Link::Channel(exit.channel())).is_some()
        {
            self.page.marks.shapes.push(Annotation::Exit([from, to]));
        }
    }

    fn clash(&mut self, bridges: [Link; 2]) {
        bridges.iter().for_each(|&link| self.place(link, 1));
        if let [Some(one), Some(other)] = bridges.map(|link| self.show_link(link)) {
            self.page.marks.shapes.extend(self.geometry.crossing(one, other).map(Annotation::Clash));
        }
    }

    fn group(&mut self, group: &Group, exit: Option<Channel>) {
        let members = if group.islands.is_empty() { &[group.anchor][..] } else { &group.islands };
        self.shade_joined(members, exit, exit.is_none());
        let is_unfinished = |island: &Cell| self.now.need(*island) != Some(0);
        let unfinished: Vec<Cell> = members.iter().copied().filter(is_unfinished).collect();
        self.look_around(&unfinished);
        // A finished island shows by itself that its ways are closed.
        for &way in group.closed.iter().filter(|way| unfinished.contains(&way.from)) {
            self.way(way);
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
        let Some(node) = self.position(position) else { return };
        self.page.marks.badges.insert((node, if fails { Badge::Failing } else { Badge::Cited }));
        for link in self.geometry.open_links() {
            let is_counted =
                self.geometry.ends(link).is_some_and(|ends| ends[usize::from(side == Side::In)] == node);
            if is_counted && self.now.bounds(link).max == 0 {
                self.limit(link, 0);
            }
        }
    }

    fn position(&self, position: u32) -> Option<usize> {
        Some(position as usize).filter(|&node| self.geometry.is_staircase() && node < self.geometry.nodes())
    }

    /// Shades `islands`, and between them only the channels that have a bridge or room for one.
    fn shade_joined(&mut self, islands: &[Cell], exit: Option<Channel>, fails: bool) {
        let joins = |now: &Knowledge, channel| Some(channel) != exit && now.effective_bounds(channel).max > 0;
        self.shade(islands, self.channels_among(islands, joins), fails);
    }

    fn shade(&mut self, islands: &[Cell], channels: Vec<Channel>, fails: bool) {
        self.look_at(islands);
        let nodes = islands.iter().filter_map(|&island| self.geometry.node_at(island)).collect();
        let links = channels.into_iter().filter_map(|channel| self.geometry.ends(Link::Channel(channel)));
        self.shade_nodes(nodes, links.collect(), fails);
    }

    fn shade_nodes(&mut self, nodes: Vec<usize>, links: Vec<Ends>, fails: bool) {
        if !nodes.is_empty() {
            self.page.marks.shapes.push(Annotation::Region { nodes, links, fails });
            self.page.has_region = true;
        }
    }

    fn badge(&mut self, islands: &[Cell], badge: Badge) {
        self.look_at(islands);
        self.page.marks.badge(self.geometry, islands, badge);
    }

    fn look_at(&mut self, islands: &[Cell]) {
        self.page.focus.extend(islands.iter().filter(|&&island| self.geometry.node_at(island).is_some()));
    }

    /// To check that an island has no other way, a reader must see where each of its channels leads, as
    /// far as the first bridge that crosses it.
    fn look_around(&mut self, islands: &[Cell]) {
        let Some(channels) = self.before.channels() else { return };
        for &island in islands {
            for channel in self.channels_at(&[island]) {
                let bridges = channels.crossing(channel).filter(|&other| self.before.bridges_on(other) > 0);
                let crossings = bridges.map(|bridge| match channel.is_horizontal() {
                    true => Cell::new(bridge.from.x, island.y),
                    false => Cell::new(island.x, bridge.from.y),
                });
                let stops = crossings.chain([channel.from, channel.to]).filter(|&stop| stop != island);
                let nearest = stops.min_by_key(|&stop| island.distance(stop));
                self.page
                    .focus
                    .extend(nearest.filter(|_| self.now.bridges_on(channel) < widest(self.before.puzzle)));
            }
        }
        islands.iter().for_each(|&island| self.look_to_the_edges(island));
        self.look_at(islands);
    }

    /// Where an island has no neighbour, only the edge of the board shows that.
    fn look_to_the_edges(&mut self, island: Cell) {
        let Some(hashi) = self.before.puzzle.hashi() else { return };
        let Cell { x, y } = island;
        let edges = [
            Cell::new(0, y),
            Cell::new(hashi.width() - 1, y),
            Cell::new(x, 0),
            Cell::new(x, hashi.height() - 1),
        ];
        let neighbours =
            self.channels_at(&[island]).into_iter().flat_map(|channel| [channel.from, channel.to]);
        let neighbours: Vec<Cell> = neighbours.filter(|&end| end != island).collect();
        for edge in edges.into_iter().filter(|&edge| island.distance(edge) <= FARTHEST_EDGE_SHOWN) {
            let lies_between =
                |&cell: &Cell| island.distance(cell) + cell.distance(edge) == island.distance(edge);
            if !neighbours.iter().any(lies_between) && self.geometry.node_at(island).is_some() {
                self.page.focus.insert(edge);
            }
        }
    }

    fn channels_at(&self, islands: &[Cell]) -> BTreeSet<Channel> {
        let Some(channels) = self.before.channels() else { return BTreeSet::new() };
        let islands = islands.iter().filter(|&&island| self.geometry.node_at(island).is_some());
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
