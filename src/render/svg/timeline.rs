//! An explanation on the whole board, frame by frame, for a page. A frame is what a reader looks at
//! for one step: the start; each main step, and after a what-if the links of its chain; the result.
//!
//! Each annotation is kept once, with the frames in which it shows. So a timeline grows with the
//! steps, not with steps times board.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;

use serde::Serialize;

use super::annotation::{Annotation, Badge, Tone};
use super::geometry::{Geometry, ends};
use super::legend::{Key, keyed, legend};
use super::marks::Marks;
use super::picture::{Picture, paint};
use super::{panels, scenes};
use crate::catalog::Words;
use crate::data::puzzle::Cell;
use crate::data::trace::{Link, Trace};
use crate::render::replay::{Frame, Knowledge};

/// What an annotation is about. Showing new annotations on a subject ends its old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Lines(Link),
    Origins(Link),
    Finished(Cell),
    /// The player's marks.
    Marks,
    /// All that is drawn for one frame only.
    Argument,
}

pub(crate) struct Timeline<'a> {
    geometry: &'a dyn Geometry,
    annotations: Vec<(Annotation, Range<usize>)>,
    /// The indices of the annotations that have not ended.
    showing: FxHashMap<Subject, Vec<usize>>,
    /// Per link, the frame that placed each of its bridges.
    origins: FxHashMap<Link, Vec<usize>>,
    /// The bridges at each node.
    totals: FxHashMap<Cell, usize>,
    /// Per frame, the panels that show it better than the whole board does. An easy step has none.
    pub panels: Vec<Vec<Picture>>,
}

/// The inside of an `svg` element, and the key to it and to the panels.
#[derive(Serialize)]
pub(crate) struct Scene {
    pub picture: String,
    pub legend: Vec<Key>,
}

impl<'a> Timeline<'a> {
    /// One picture that shows in every frame.
    pub fn still(geometry: &'a dyn Geometry, marks: Marks) -> Self {
        let mut timeline = Self {
            geometry,
            annotations: Vec::new(),
            showing: FxHashMap::default(),
            origins: FxHashMap::default(),
            totals: FxHashMap::default(),
            panels: Vec::new(),
        };
        timeline.show_frame(marks, Vec::new());
        timeline
    }

    /// The `frames` of `trace`, between its start and its result. Before each step, `has_time` is told how many
    /// have been drawn. If it says no, the result comes next.
    pub fn of_trace(
        geometry: &'a dyn Geometry,
        trace: &Trace,
        frames: &[Frame],
        has_time: impl Fn(usize) -> bool,
    ) -> Self {
        let mut timeline = Self::still(geometry, scenes::start(geometry, trace));
        let mut knowledge = Knowledge::at_first_step(trace);
        let mut changed: BTreeSet<Link> = knowledge.links().map(|(link, _)| link).collect();
        changed.iter().for_each(|&link| timeline.note_origin(link, knowledge.bounds(link).min, 0));
        let limits = scenes::position(geometry, &trace.puzzle, &trace.played, &trace.marks).limits;
        timeline
            .show(Subject::Marks, Marks { limits, ..Marks::default() }.lay_out(geometry, geometry.whole()));
        let steps = frames.chunk_by(|one, next| one.owner.index == next.owner.index);
        for of_step in steps.take_while(|of_step| has_time(of_step[0].owner.index)) {
            let own_frame = timeline.panels.len();
            for frame in of_step {
                let mut panels = panels::of_frame(geometry, trace, &knowledge, frame);
                let is_hard = panels.len() > 1 || frame.owner.step.is_hard();
                let shown = panels.iter().filter(|_| is_hard);
                let pictures = shown.map(|panel| panel.picture(geometry, &knowledge)).collect();
                let last = panels.pop().map(|panel| panel.marks).unwrap_or_default();
                std::mem::take(&mut changed).into_iter().for_each(|link| timeline.settle(&knowledge, link));
                changed.extend(last.lanes.keys().chain(last.limits.keys()));
                timeline.show_frame(last, pictures);
            }
            let steps = || of_step[0].owner.steps();
            changed.extend(steps().flat_map(|step| &step.concludes).map(|bound| bound.link));
            for (link, count) in knowledge.apply(steps()) {
                timeline.note_origin(link, count, own_frame);
            }
        }
        let ended = timeline.showing.keys().filter(|subject| !matches!(subject, Subject::Origins(_)));
        for subject in Vec::from_iter(ended.copied()) {
            timeline.show(subject, Vec::new());
        }
        timeline.show_frame(scenes::result(geometry, trace), Vec::new());
        timeline
    }

    /// Notes that the bridges of `link` up to `count` were placed in `frame`, unless they were before.
    fn note_origin(&mut self, link: Link, count: u8, frame: usize) {
        let origins = self.origins.entry(link).or_default();
        let added = usize::from(count).saturating_sub(origins.len());
        if added > 0 && self.geometry.has_link(link) {
            origins.extend(std::iter::repeat_n(frame, added));
            let annotation = Annotation::Origins(link, origins.clone());
            ends(link).into_iter().for_each(|node| *self.totals.entry(node).or_default() += added);
            self.show(Subject::Origins(link), vec![annotation]);
        }
    }

    /// From now on, `link` and its ends show just what is known.
    fn settle(&mut self, knowledge: &Knowledge, link: Link) {
        let mut marks = Marks::default();
        let bounds = knowledge.bounds(link);
        marks.raise(link, bounds.min, Tone::Settled);
        if bounds.min < bounds.max && self.geometry.open_links().contains(&link) {
            marks.shapes.push(Annotation::Open(link));
        }
        self.show(Subject::Lines(link), marks.lay_out(self.geometry, self.geometry.whole()));
        for node in ends(link) {
            let is_finished =
                self.geometry.need(node).is_some_and(|need| self.totals.get(&node) == Some(&need));
            let finished = is_finished.then_some(Annotation::Node(node, Badge::Finished));
            self.show(Subject::Finished(node), finished.into_iter().collect());
        }
    }

    /// Ends the current frame, with `marks` over what it shows already.
    fn show_frame(&mut self, marks: Marks, panels: Vec<Picture>) {
        let mut passing = Vec::new();
        for annotation in marks.lay_out(self.geometry, self.geometry.whole()) {
            match annotation {
                Annotation::Bridges(link, _) | Annotation::Open(link) => {
                    self.show(Subject::Lines(link), vec![annotation])
                }
                Annotation::Node(node, Badge::Finished) => {
                    self.show(Subject::Finished(node), vec![annotation])
                }
                _ => passing.push(annotation),
            }
        }
        self.show(Subject::Argument, passing);
        self.panels.push(panels);
    }

    /// From the current frame on, `subject` shows just `annotations`.
    fn show(&mut self, subject: Subject, mut annotations: Vec<Annotation>) {
        let frame = self.panels.len();
        let showing = self.showing.entry(subject).or_default();
        showing.retain(|&index| {
            let (old, frames) = &mut self.annotations[index];
            let same = annotations.iter().position(|annotation| annotation == old);
            match same {
                Some(same) => _ = annotations.remove(same),
                None => frames.end = frame,
            }
            same.is_some()
        });
        for annotation in annotations {
            showing.push(self.annotations.len());
            self.annotations.push((annotation, frame..usize::MAX));
        }
    }

    /// Every frame at once, for a script to show and hide. Frame 0 shows at first.
    pub fn scene(&self, words: Words) -> Scene {
        let shown = self.annotations.iter().filter(|(_, frames)| !frames.is_empty());
        let layered = shown.map(|(annotation, Range { start, end })| {
            let until = if *end == usize::MAX { String::new() } else { format!(r#" data-until="{end}""#) };
            let hidden = if *start == 0 { "" } else { r#" class="off""# };
            let markup = keyed(annotation, annotation.draw(self.geometry, self.geometry.whole()));
            (annotation.layer(), format!(r#"<g data-from="{start}"{until}{hidden}>{markup}</g>"#))
        });
        let picture = paint(self.geometry, self.geometry.whole(), layered.collect(), words);
        let in_panels = self.panels.iter().flatten().flat_map(|picture| &picture.annotations);
        let annotations = self.annotations.iter().map(|(annotation, _)| annotation).chain(in_panels);
        Scene { picture, legend: legend(self.geometry, annotations, words) }
    }
}
