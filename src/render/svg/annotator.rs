//! Follows steps one by one, and decides how each frame is annotated.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;

use super::annotation::{Annotation, Badge, Lane, Tone};
use super::geometry::Geometry;
use super::timeline::{Subject, Timeline};
use crate::render::story::words::join;
use crate::trace::{Bound, Link, Repair, Role, Step};

/// More lines than this would not fit between two islands; only an overfull position has them.
const MOST_LANES: u8 = 5;

/// Up to this many nodes of a contradiction each get a burst; more are outlined together.
const MOST_BURSTS: usize = 2;

type Ends = [usize; 2];

/// What is known of a link.
#[derive(Clone, Default)]
struct Known {
    /// Their tones are those that they keep once they are no longer new.
    lanes: Vec<Lane>,
    limit: Option<Limit>,
    tag: Option<String>,
    /// Whether it is drawn while it is undecided.
    drawn_while_open: bool,
}

#[derive(Clone, Copy)]
struct Limit {
    most: u8,
    supposed: bool,
    by: usize,
    role: Role,
}

pub(super) struct Annotator<'a> {
    geometry: &'a dyn Geometry,
    timeline: Timeline,
    frame: usize,
    known: BTreeMap<Ends, Known>,
    /// The links at each node that anything is known of.
    links: HashMap<usize, Vec<Ends>>,
    conclusions: HashMap<u32, &'a [Bound]>,
    supposing: bool,
    /// What was known before the supposition, of the links that it changed.
    real: BTreeMap<Ends, Known>,
    /// Links whose marks may differ in this frame.
    changed: BTreeSet<Ends>,
    /// Links that the frame's argument rests on, each with whether it needs their upper bound.
    cited: BTreeMap<Ends, bool>,
    named: BTreeSet<Ends>,
    argument: Vec<Annotation>,
}

impl<'a> Annotator<'a> {
    pub fn new(geometry: &'a dyn Geometry) -> Self {
        Self {
            geometry,
            timeline: Timeline::default(),
            frame: 0,
            known: BTreeMap::new(),
            links: HashMap::new(),
            conclusions: HashMap::new(),
            supposing: false,
            real: BTreeMap::new(),
            changed: BTreeSet::new(),
            cited: BTreeMap::new(),
            named: BTreeSet::new(),
            argument: Vec::new(),
        }
    }

    /// Draws the undecided links, where the geometry shows them.
    pub fn draw_open_links(&mut self) {
        for link in self.geometry.open_links() {
            self.edit(link).into_iter().for_each(|known| known.drawn_while_open = true);
        }
    }

    /// Raises `link` to `count` bridges, the added ones in `tone`. Tells whether it added any.
    pub fn raise(&mut self, link: Link, count: u8, tone: Tone) -> bool {
        let (by, count) = (self.frame, usize::from(count.min(MOST_LANES)));
        let Some(Known { lanes, .. }) = self.edit(link) else { return false };
        let before = lanes.len();
        lanes.resize(count.max(before), Lane { tone, by });
        count > before
    }

    /// Gives the last `count` bridges of `link` another tone.
    pub fn single_out(&mut self, link: Link, count: u8, tone: Tone) {
        let lanes = self.edit(link).into_iter().flat_map(|known| &mut known.lanes);
        lanes.rev().take(count.into()).for_each(|lane| lane.tone = tone);
    }

    pub fn tag(&mut self, link: Link, text: &str) {
        if let Some(known) = self.edit(link) {
            known.tag.get_or_insert_with(|| text.into());
        }
    }

    /// Marks what `step` rests on: its nodes, its region, and the links that it cites.
    pub fn argue(&mut self, step: &Step) {
        let (cited, region) = (sorted(self.geometry.cited(step)), sorted(self.geometry.region(step)));
        let concluded = step.concludes.iter().filter_map(|bound| self.geometry.ends(bound.link));
        let near = sorted(concluded.flatten().collect());
        let touches = |nodes: &[usize], ends: Ends| ends.iter().any(|end| nodes.binary_search(end).is_ok());
        let nearness = |ends| {
            if touches(&cited, ends) || touches(&region, ends) { 2 } else { u8::from(touches(&near, ends)) }
        };
        for bounds in step.uses.iter().filter_map(|id| self.conclusions.get(id)) {
            // An earlier step may have proved several things; the nearest are the ones meant.
            let proved = || bounds.iter().filter_map(|bound| Some((self.geometry.ends(bound.link)?, bound)));
            let nearest = proved().map(|(ends, _)| nearness(ends)).max();
            for (ends, bound) in proved().filter(|&(ends, _)| Some(nearness(ends)) == nearest) {
                *self.cited.entry(ends).or_default() |= bound.max < self.geometry.most();
            }
        }
        self.named.extend(self.geometry.named(step));
        let failing = if step.contradiction { self.blame(step) } else { Vec::new() };
        let others = cited.into_iter().filter(|node| failing.binary_search(node).is_err());
        self.argument.extend(others.map(|node| Annotation::Node(node, Badge::Cited)));
        if !step.contradiction && !region.is_empty() {
            self.argument.push(Annotation::Region(region));
        }
    }

    /// Marks where the contradiction of `step` lies, and returns those nodes, sorted.
    pub fn blame(&mut self, step: &Step) -> Vec<usize> {
        let region = self.geometry.region(step);
        let nodes = sorted(if region.is_empty() { self.geometry.cited(step) } else { region });
        let badge = if nodes.len() > MOST_BURSTS { Badge::Stuck } else { Badge::Failing };
        self.argument.extend(nodes.iter().map(|&node| Annotation::Node(node, badge)));
        self.argument.extend((badge == Badge::Stuck).then(|| Annotation::DeadEnd(nodes.clone())));
        nodes
    }

    /// Marks the cells that `repairs` change, each with the numbers of its repairs.
    pub fn suggest(&mut self, repairs: &[Repair]) {
        let mut numbers = BTreeMap::<_, Vec<usize>>::new();
        for (number, repair) in (1..).zip(repairs) {
            repair.changes.iter().for_each(|change| numbers.entry(change.cell).or_default().push(number));
        }
        self.argument
            .extend(numbers.into_iter().map(|(cell, numbers)| Annotation::Suspect(cell, join(numbers, ","))));
    }

    /// Applies what `step` concludes. The first link that it changes gets `tag`.
    pub fn conclude(&mut self, step: &'a Step, mut tag: Option<&str>) {
        self.conclusions.insert(step.id, &step.concludes);
        let (by, supposed, widest) = (self.frame, self.supposing, self.geometry.most());
        for &Bound { link, min, max } in &step.concludes {
            let raised = self.raise(link, min, if supposed { Tone::Supposed } else { Tone::New });
            let Some(known) = self.edit(link) else { continue };
            let lowered = max < known.limit.map_or(widest, |limit| limit.most);
            if lowered {
                // A bridge drawn in full says all that there is to say, and so does a finished island.
                let evident =
                    usize::from(max) == known.lanes.len() && max > 0 && (raised || step.role != Role::Main);
                let role = if evident { Role::Silent } else { step.role };
                known.limit = Some(Limit { most: max, supposed, by, role });
            }
            if let Some(text) = tag.take_if(|_| raised || lowered) {
                self.tag(link, text);
            }
        }
    }

    /// What is concluded from now on holds only under a supposition.
    pub fn suppose(&mut self) {
        self.forget_supposition();
        self.supposing = true;
    }

    /// Returns to what is certain. What was supposed stays in sight until the frame ends.
    pub fn stop_supposing(&mut self) {
        self.supposing = false;
        self.changed.extend(self.real.keys());
    }

    /// Ends the frame.
    pub fn end_frame(&mut self) {
        self.changed.extend(self.cited.keys());
        let changed = mem::take(&mut self.changed);
        let nodes: BTreeSet<usize> = changed.iter().flatten().copied().collect();
        for &node in &nodes {
            let finished = self.is_finished(node).then_some(Annotation::Node(node, Badge::Finished));
            self.timeline.show(self.frame, Subject::Node(node), finished.into_iter().collect());
        }
        // A node that is finished no longer needs reminders on its other links.
        let around = nodes.iter().filter_map(|node| self.links.get(node)).flatten();
        for ends in around.copied().collect::<BTreeSet<_>>() {
            self.timeline.show(self.frame, Subject::Link(ends), self.annotations(ends));
        }
        let undecided = |ends: &Ends| {
            self.known.get(ends).is_none_or(|known| {
                known.lanes.is_empty()
                    && known.limit.is_none_or(|limit| limit.most > 0 && limit.by != self.frame)
            })
        };
        self.argument.extend(mem::take(&mut self.named).into_iter().filter(undecided).map(Annotation::Named));
        self.timeline.show(self.frame, Subject::Argument, mem::take(&mut self.argument));
        self.changed = changed.into_iter().filter(|&ends| self.stands_out(ends)).collect();
        self.cited.clear();
        if !self.supposing {
            self.forget_supposition();
            for ends in &self.changed {
                self.known.entry(*ends).or_default().tag = None;
            }
        }
        self.frame += 1;
    }

    /// Ends the timeline with a frame of the bridges alone, as an answer is printed.
    pub fn finish_as_answer(mut self) -> Timeline {
        for (&ends, known) in &mut self.known {
            (known.limit, known.drawn_while_open) = (None, false);
            self.changed.insert(ends);
        }
        self.end_frame();
        for &node in self.links.keys() {
            self.timeline.show(self.frame - 1, Subject::Node(node), Vec::new());
        }
        self.timeline
    }

    /// Ends the frame and the timeline.
    pub fn finish(mut self) -> Timeline {
        self.end_frame();
        self.timeline
    }

    fn edit(&mut self, link: Link) -> Option<&mut Known> {
        let ends = self.geometry.ends(link)?;
        self.changed.insert(ends);
        let known = self.known.entry(ends).or_insert_with(|| {
            ends.iter().for_each(|&node| self.links.entry(node).or_default().push(ends));
            Known::default()
        });
        if self.supposing {
            self.real.entry(ends).or_insert_with(|| known.clone());
        } else if let Some(real) = self.real.remove(&ends) {
            *known = real;
        }
        Some(known)
    }

    fn forget_supposition(&mut self) {
        self.changed.extend(self.real.keys());
        self.known.extend(mem::take(&mut self.real));
    }

    fn is_finished(&self, node: usize) -> bool {
        let lanes = self.links.get(&node).into_iter().flatten().flat_map(|ends| &self.known[ends].lanes);
        let counted = lanes.filter(|lane| self.supposing || !lane.tone.is_supposed());
        Some(counted.count()) == self.geometry.need(node)
    }

    /// Whether the link is marked in a way that lasts for this frame only.
    fn stands_out(&self, ends: Ends) -> bool {
        let is_new = |known: &Known| {
            known
                .lanes
                .iter()
                .map(|lane| lane.by)
                .chain(known.limit.map(|limit| limit.by))
                .any(|by| by == self.frame)
        };
        self.cited.contains_key(&ends) || self.known.get(&ends).is_some_and(is_new)
    }

    fn annotations(&self, ends: Ends) -> Vec<Annotation> {
        let (known, cited) = (&self.known[&ends], self.cited.get(&ends).copied());
        let mut annotations = Vec::new();
        if !known.lanes.is_empty() {
            let lanes = known.lanes.iter().map(|&Lane { tone, by }| Lane { tone: self.aged(tone, by), by });
            annotations.push(Annotation::Bridges(ends, lanes.collect()));
            annotations.extend(cited.map(|_| Annotation::Support(ends, known.lanes.len())));
        } else if known.drawn_while_open && known.limit.is_none() {
            annotations.push(Annotation::Open(ends));
        }
        if let Some(Limit { most, supposed, by, role }) = known.limit {
            let tone = self.aged(if supposed { Tone::Supposed } else { Tone::New }, by);
            let spoken_of = role != Role::Silent && (by == self.frame || supposed);
            let is_live = !ends.iter().any(|&node| self.is_finished(node));
            if spoken_of
                || cited == Some(true) && (most == 0 || is_live || usize::from(most) > known.lanes.len())
            {
                let crossing = self.geometry.through_sign(ends).and_then(|other| self.known.get(&other));
                let crossed = most == 0 && crossing.is_some_and(|other| !other.lanes.is_empty());
                annotations.push(Annotation::Limit { ends, most, tone, crossed });
            } else if most == 0 && role == Role::Main && is_live && !known.drawn_while_open {
                annotations.push(Annotation::Reminder(ends));
            }
        }
        annotations.extend(known.tag.clone().map(|text| Annotation::Tag(ends, text)));
        annotations
    }

    /// How something of `tone` that frame `by` brought looks now.
    fn aged(&self, tone: Tone, by: usize) -> Tone {
        match tone {
            Tone::New if by != self.frame => Tone::Settled,
            Tone::Supposed if by == self.frame && self.supposing => Tone::NewlySupposed,
            _ => tone,
        }
    }
}

fn sorted(mut nodes: Vec<usize>) -> Vec<usize> {
    nodes.sort_unstable();
    nodes.dedup();
    nodes
}
