//! Follows steps one by one, and decides how each frame is annotated.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;

use super::annotation::{Annotation, Badge, Ends, Lane, Tone};
use super::geometry::Geometry;
use super::link::{Bounds, Limit, LinkState, Surroundings};
use super::timeline::{Subject, Timeline};
use crate::data::puzzle::Cell;
use crate::data::trace::{Bound, Link, Repair, Role, Step};
use crate::render::replay::places::takes_sums;
use crate::render::story::words::join;

/// Up to this many nodes of a contradiction each get a burst; more are outlined together.
const MOST_BURSTS: usize = 2;

pub(super) struct Annotator<'a> {
    geometry: &'a dyn Geometry,
    timeline: Timeline,
    frame: usize,
    links: BTreeMap<Ends, LinkState>,
    /// The keys of `links`, by node.
    links_at: HashMap<usize, Vec<Ends>>,
    /// The steps so far by their ids, each with its frame.
    steps: HashMap<u32, (&'a Step, usize)>,
    /// The links that a supposition has changed.
    supposed: BTreeSet<Ends>,
    /// Links whose annotations may differ in this frame.
    changed: BTreeSet<Ends>,
    argument: Argument,
    /// What the frames under the supposition have cited.
    cited_by_chain: BTreeMap<Ends, bool>,
}

/// What one frame's step rests on.
#[derive(Default)]
struct Argument {
    /// Each link with whether its upper bound is needed.
    cited: BTreeMap<Ends, bool>,
    named: BTreeSet<Ends>,
    needs: BTreeMap<usize, usize>,
    /// The frames of the steps that it uses, but for those that no reader was told.
    premises: BTreeSet<usize>,
    annotations: Vec<Annotation>,
}

/// The position.
impl<'a> Annotator<'a> {
    pub fn new(geometry: &'a dyn Geometry) -> Self {
        Self {
            geometry,
            timeline: Timeline::default(),
            frame: 0,
            links: BTreeMap::new(),
            links_at: HashMap::new(),
            steps: HashMap::new(),
            supposed: BTreeSet::new(),
            changed: BTreeSet::new(),
            argument: Argument::default(),
            cited_by_chain: BTreeMap::new(),
        }
    }

    /// Draws the undecided links, where the geometry shows them.
    pub fn draw_open_links(&mut self) {
        for link in self.geometry.open_links() {
            self.edit(link).into_iter().for_each(|state| state.drawn_while_open = true);
        }
    }

    /// Raises `link` to `count` bridges, the added ones in `tone`.
    pub fn raise(&mut self, link: Link, count: u8, tone: Tone) {
        let lane = Lane { tone, by: self.frame };
        self.edit(link).into_iter().for_each(|state| _ = state.known.raise(count, lane));
    }

    /// Gives the last `count` bridges of `link` another tone.
    pub fn single_out(&mut self, link: Link, count: u8, tone: Tone) {
        let lanes = self.edit(link).into_iter().flat_map(|state| &mut state.known.lanes);
        lanes.rev().take(count.into()).for_each(|lane| lane.tone = tone);
    }

    /// Sets a limit that stays in sight.
    pub fn pin_limit(&mut self, link: Link, most: u8, tone: Tone) {
        let limit = Limit { most, tone, by: self.frame, role: Role::Silent };
        if let Some(state) = self.edit(link) {
            state.pinned = Some(limit);
            if state.known.limit.is_none_or(|known| most <= known.most) {
                state.known.limit = Some(limit);
            }
        }
    }

    pub fn tag(&mut self, link: Link, text: &str) {
        self.edit(link).into_iter().for_each(|state| state.tags.push(text.into()));
    }

    /// Applies what `step` concludes: for good in `Tone::New`, or else under the supposition.
    /// The links that it changes get `tag`.
    pub fn conclude(&mut self, step: &'a Step, tone: Tone, tag: Option<&str>) {
        self.steps.insert(step.id, (step, self.frame));
        for &bound in &step.concludes {
            if let (true, Some(tag)) = (self.tighten(bound, tone, step.role), tag) {
                self.tag(bound.link, tag);
            }
        }
    }

    /// Applies one bound, and tells whether that changed anything.
    pub fn tighten(&mut self, Bound { link, min, max }: Bound, tone: Tone, role: Role) -> bool {
        let (by, widest) = (self.frame, self.geometry.most());
        if tone.is_supposed() {
            self.supposed.extend(self.geometry.ends(link));
        }
        let Some(state) = self.edit(link) else { return false };
        let (most, bounds) = if tone.is_supposed() {
            let most = state.most();
            let unchanged = || Bounds { lanes: state.known.lanes.clone(), limit: None };
            (most, state.supposed.get_or_insert_with(unchanged))
        } else {
            (state.known.limit.map(|limit| limit.most), &mut state.known)
        };
        let raised = bounds.raise(min, Lane { tone, by });
        let lowered = max < most.unwrap_or(widest);
        if lowered {
            // A bridge drawn in full says all that there is to say, and so does a finished island.
            let evident = usize::from(max) == bounds.lanes.len() && max > 0 && (raised || role != Role::Main);
            bounds.limit =
                Some(Limit { most: max, tone, by, role: if evident { Role::Silent } else { role } });
        }
        raised || lowered
    }

    /// Takes off all that was supposed.
    pub fn drop_supposition(&mut self) {
        self.cited_by_chain.clear();
        for ends in mem::take(&mut self.supposed) {
            let state = self.links.entry(ends).or_default();
            state.supposed = None;
            state.tags.clear();
            self.changed.insert(ends);
        }
    }

    fn edit(&mut self, link: Link) -> Option<&mut LinkState> {
        let ends = self.geometry.ends(link)?;
        self.changed.insert(ends);
        Some(self.links.entry(ends).or_insert_with(|| {
            ends.iter().for_each(|&node| self.links_at.entry(node).or_default().push(ends));
            LinkState::default()
        }))
    }

    fn links_at(&self, node: usize) -> impl Iterator<Item = (Ends, &LinkState)> {
        self.links_at.get(&node).into_iter().flatten().map(|ends| (*ends, &self.links[ends]))
    }

    fn has_lanes(&self, ends: Ends) -> bool {
        self.links.get(&ends).is_some_and(|state| state.lanes().next().is_some())
    }

    /// The bridges at `node`, supposed ones included.
    fn lanes_at(&self, node: usize) -> usize {
        let lanes = self.links_at(node).flat_map(|(_, state)| state.lanes());
        lanes.filter(|lane| lane.tone != Tone::Possible).count()
    }

    fn is_finished(&self, node: usize) -> bool {
        let lanes = match self.supposed.is_empty() {
            true => self.lanes_at(node),
            false => self.links_at(node).map(|(_, state)| state.lanes_if_supposed(self.frame)).sum(),
        };
        Some(lanes) == self.geometry.need(node) && !self.argument.needs.contains_key(&node)
    }
}

/// The argument of the current frame.
impl Annotator<'_> {
    /// Shows what `step` rests on. It comes before the step's conclusions.
    pub fn argue(&mut self, step: &Step) {
        let (cited, region) = (sorted(self.geometry.cited(step)), sorted(self.geometry.region(step)));
        self.cite_used_links(step, &cited, &region);
        for node in self.counted_nodes(step) {
            let bridged = self.links_at(node).filter(|(_, state)| state.lanes().next().is_some());
            for ends in bridged.map(|(ends, _)| ends).collect::<Vec<_>>() {
                self.argument.cited.entry(ends).or_default();
            }
            if takes_sums(step) || self.lanes_at(node) > 0 {
                self.show_need(node);
            }
        }
        self.argument.named.extend(self.geometry.named_links(step));
        let failing = if step.contradiction { self.blame(step) } else { Vec::new() };
        let others = cited.into_iter().filter(|node| failing.binary_search(node).is_err());
        self.argument.annotations.extend(others.map(|node| Annotation::Node(node, Badge::Cited)));
        if !step.contradiction && !region.is_empty() {
            self.argument.annotations.push(Annotation::Region(region));
        }
    }

    /// Shows what the whole chain of a what-if rests on, and where it fails.
    pub fn sum_up_chain(&mut self, what_if: &Step, contradiction: &Step) {
        for (ends, upper) in mem::take(&mut self.cited_by_chain) {
            let known = self.links.get(&ends).map(|state| &state.known);
            if known.is_some_and(|known| upper || !known.lanes.is_empty()) {
                *self.argument.cited.entry(ends).or_default() |= upper;
            }
        }
        let used = what_if.uses.iter().filter_map(|id| self.steps.get(id));
        let told = used.filter(|(used, _)| used.role != Role::Silent);
        self.argument.premises.extend(told.map(|&(_, frame)| frame));
        self.counted_nodes(contradiction).into_iter().for_each(|node| self.show_need(node));
        self.blame(contradiction);
    }

    fn cite_used_links(&mut self, step: &Step, cited: &[usize], region: &[usize]) {
        let concluded = step.concludes.iter().filter_map(|bound| self.geometry.ends(bound.link));
        let near = sorted(concluded.flatten().collect());
        let touches = |nodes: &[usize], ends: Ends| ends.iter().any(|end| nodes.binary_search(end).is_ok());
        let nearness = |ends| {
            if touches(cited, ends) || touches(region, ends) { 2 } else { u8::from(touches(&near, ends)) }
        };
        for &(used, frame) in step.uses.iter().filter_map(|id| self.steps.get(id)) {
            self.argument.premises.extend((used.role != Role::Silent).then_some(frame));
            // An earlier step may have proved several things; the nearest are the ones meant.
            let proved =
                || used.concludes.iter().filter_map(|bound| Some((self.geometry.ends(bound.link)?, bound)));
            let nearest = proved().map(|(ends, _)| nearness(ends)).max();
            for (ends, bound) in proved().filter(|&(ends, _)| Some(nearness(ends)) == nearest) {
                *self.argument.cited.entry(ends).or_default() |= bound.max < self.geometry.most();
            }
        }
    }

    /// The islands whose bridges the words count: those cited, and a named neighbour that has
    /// little left to give, which the step knows only through bookkeeping.
    fn counted_nodes(&self, step: &Step) -> Vec<usize> {
        if self.geometry.is_staircase() {
            return Vec::new();
        }
        let used = step.uses.iter().filter_map(|id| self.steps.get(id)).map(|&(used, _)| used);
        let behind = used.filter(|used| used.role != Role::Main).flat_map(|used| self.geometry.cited(used));
        let named = self.geometry.named_nodes(step);
        sorted(behind.filter(|node| named.contains(node)).chain(self.geometry.cited(step)).collect())
    }

    /// Writes by `node` the bridges that it lacks now, if any.
    pub fn show_need(&mut self, node: usize) {
        let need = self.geometry.need(node).map_or(0, |clue| clue.saturating_sub(self.lanes_at(node)));
        if need > 0 {
            self.argument.needs.entry(node).or_insert(need);
        }
    }

    /// Shows where the contradiction of `step` lies, and returns those nodes, sorted.
    pub fn blame(&mut self, step: &Step) -> Vec<usize> {
        let region = self.geometry.region(step);
        let nodes = sorted(if region.is_empty() { self.geometry.cited(step) } else { region });
        let badge = if nodes.len() > MOST_BURSTS { Badge::Stuck } else { Badge::Failing };
        self.argument.annotations.extend(nodes.iter().map(|&node| Annotation::Node(node, badge)));
        self.argument.annotations.extend((badge == Badge::Stuck).then(|| Annotation::DeadEnd(nodes.clone())));
        self.show_clashes(step);
        nodes
    }

    /// Marks the cells that `repairs` change, each with the numbers of its repairs.
    pub fn suggest(&mut self, repairs: &[Repair]) {
        let mut numbers = BTreeMap::<_, Vec<usize>>::new();
        for (number, repair) in (1..).zip(repairs) {
            repair.changes.iter().for_each(|change| numbers.entry(change.cell).or_default().push(number));
        }
        self.argument
            .annotations
            .extend(numbers.into_iter().map(|(cell, numbers)| Annotation::Suspect(cell, join(numbers, ","))));
    }

    /// Shows where bridges that the words of `step` name cross each other.
    pub fn show_clashes(&mut self, step: &Step) {
        let mut bridged = self.geometry.named_links(step);
        bridged.retain(|&ends| self.has_lanes(ends));
        for (index, &one) in bridged.iter().enumerate() {
            let crossing =
                bridged[..index].iter().filter(|&&other| self.geometry.crossing(one, other).is_some());
            self.argument.annotations.extend(crossing.map(|&other| Annotation::Clash(one, other)));
        }
    }

    /// Draws the eye to islands, and says nothing of them.
    pub fn look_at(&mut self, islands: &[Cell]) {
        let nodes = self.geometry.cited(&Step { islands: Some(islands.to_vec()), ..Step::default() });
        self.argument.annotations.extend(nodes.into_iter().map(|node| Annotation::Node(node, Badge::Cited)));
    }

    /// Draws the eye to a link and its two ends.
    pub fn point_at(&mut self, link: Link) {
        let Some(ends) = self.geometry.ends(link) else { return };
        self.argument.named.insert(ends);
        self.argument.annotations.extend(ends.map(|node| Annotation::Node(node, Badge::Cited)));
    }
}

/// The frames.
impl Annotator<'_> {
    pub fn end_frame(&mut self) {
        self.changed.extend(self.argument.cited.keys());
        let changed = mem::take(&mut self.changed);
        let nodes: BTreeSet<usize> = changed.iter().flatten().copied().collect();
        for &node in &nodes {
            let finished = self.is_finished(node).then_some(Annotation::Node(node, Badge::Finished));
            self.timeline.show(self.frame, Subject::Node(node), finished.into_iter().collect());
        }
        // A node that is finished no longer needs reminders on its other links.
        let around = nodes.iter().filter_map(|node| self.links_at.get(node)).flatten();
        for ends in around.copied().collect::<BTreeSet<_>>() {
            let annotations = self.links[&ends].annotations(ends, &self.surroundings(ends));
            self.timeline.show(self.frame, Subject::Link(ends), annotations);
        }
        for ends in changed {
            let Some(state) = self.links.get_mut(&ends) else { continue };
            if state.supposed.is_none() {
                state.tags.clear();
            }
            if state.changed_in(self.frame) || self.argument.cited.contains_key(&ends) {
                self.changed.insert(ends);
            }
        }
        self.show_argument();
        self.frame += 1;
    }

    fn surroundings(&self, ends: Ends) -> Surroundings {
        Surroundings {
            frame: self.frame,
            cited: self.argument.cited.get(&ends).copied(),
            is_live: !ends.iter().any(|&node| self.is_finished(node)),
            is_crossed: self.geometry.through_sign(ends).is_some_and(|other| self.has_lanes(other)),
        }
    }

    /// The frames behind the words, and behind each band and each limit that is drawn as used.
    fn premises(&self) -> BTreeSet<usize> {
        let mut premises = self.argument.premises.clone();
        for (&ends, state) in self.argument.cited.keys().filter_map(|ends| self.links.get_key_value(ends)) {
            premises.extend(state.lanes().map(|lane| lane.by));
            premises.extend(state.shown_limit(&self.surroundings(ends)).map(|limit| limit.by));
        }
        premises.retain(|frame| (1..self.frame).contains(frame));
        premises
    }

    fn show_argument(&mut self) {
        self.timeline.premises.push(self.premises());
        let Argument { cited, named, needs, mut annotations, .. } = mem::take(&mut self.argument);
        let is_blank = |ends: &Ends| {
            let is_decided = |state: &LinkState| {
                state.most() == Some(0) || state.shown_limit(&self.surroundings(*ends)).is_some()
            };
            !self.has_lanes(*ends) && !self.links.get(ends).is_some_and(is_decided)
        };
        annotations.extend(named.into_iter().filter(is_blank).map(Annotation::Named));
        annotations.extend(needs.into_iter().map(|(node, need)| Annotation::Need(node, need)));
        self.timeline.show(self.frame, Subject::Argument, annotations);
        if !self.supposed.is_empty() {
            for (ends, upper) in cited {
                *self.cited_by_chain.entry(ends).or_default() |= upper;
            }
        }
    }

    /// Ends the frame and the timeline.
    pub fn finish(mut self) -> Timeline {
        self.end_frame();
        self.timeline
    }

    /// Ends the timeline with a frame of the bridges alone, as an answer is printed.
    pub fn finish_as_answer(mut self) -> Timeline {
        for (&ends, state) in &mut self.links {
            (state.known.limit, state.pinned, state.drawn_while_open) = (None, None, false);
            self.changed.insert(ends);
        }
        self.end_frame();
        for &node in self.links_at.keys() {
            self.timeline.show(self.frame - 1, Subject::Node(node), Vec::new());
        }
        self.timeline
    }
}

fn sorted(mut nodes: Vec<usize>) -> Vec<usize> {
    nodes.sort_unstable();
    nodes.dedup();
    nodes
}
