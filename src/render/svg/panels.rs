//! Cuts a step's argument into panels, so that no drawing shows two things that cannot both be.

use std::collections::BTreeSet;

use super::annotation::Label;
use super::geometry::{Geometry, View};
use super::marks::Marks;
use super::picture::{Picture, Title};
use super::sketch::Sketch;
use crate::data::puzzle::Cell;
use crate::data::trace::{Role, Statement, Step, StepKind, Trace, letter};
use crate::render::replay::{Entry, Frame, Knowledge, entries};
use crate::render::story::repairs::stand_in_for;

/// A panel holds at most this many links of a chain.
const MOST_LINKS: usize = 6;
/// Panels that fit in a view of this side share it, which makes them easy to compare.
const WIDEST_SHARED: f64 = 215.0;

#[derive(Clone)]
pub(crate) struct Panel {
    pub title: Title,
    /// What the argument adds to the position.
    pub marks: Marks,
    pub view: View,
}

impl Panel {
    /// The panel on the position where its step is told.
    pub fn picture(&self, geometry: &dyn Geometry, before: &Knowledge) -> Picture {
        let mut marks = self.marks.clone();
        marks.node_labels.retain(|&(node, _)| self.view.holds(geometry.centre(node)));
        marks.add_position(geometry, before, self.view);
        marks.add_open_links(geometry, before);
        Picture { title: self.title, annotations: marks.lay_out(geometry, self.view), view: self.view }
    }
}

/// The panels of a frame of `trace`, on the position `before` it.
pub(crate) fn of_frame(
    geometry: &dyn Geometry,
    trace: &Trace,
    before: &Knowledge,
    frame: &Frame,
) -> Vec<Panel> {
    let step = frame.owner.step;
    match frame.link {
        Some(link) => of_link(geometry, before, step, link),
        None if stand_in_for(step, &trace.repairs, &trace.puzzle) => {
            let mut marks = Marks::default();
            marks.suggest(&trace.repairs);
            vec![Panel { title: Title::None, marks, view: geometry.whole() }]
        }
        None => of_step(geometry, before, step),
    }
}

/// The same as pictures.
pub(crate) fn pictures(
    geometry: &dyn Geometry,
    trace: &Trace,
    before: &Knowledge,
    frame: &Frame,
) -> Vec<Picture> {
    of_frame(geometry, trace, before, frame).iter().map(|panel| panel.picture(geometry, before)).collect()
}

/// The panels of `step`. The last one has the move, if there is one.
pub(crate) fn of_step<'a>(geometry: &'a dyn Geometry, before: &'a Knowledge<'a>, step: &Step) -> Vec<Panel> {
    let mut cutter = Cutter::new(geometry, before, step);
    cutter.argue(step);
    if cutter.sketch.is_supposing() || (step.is_hard() && !step.contradiction) {
        cutter.cut(Title::Move);
        cutter.sketch = Sketch::new(geometry, before);
    }
    cutter.sketch.conclude(step);
    cutter.finish()
}

/// The panels of one link of the chain of `what_if`, where 0 is the supposition.
fn of_link<'a>(
    geometry: &'a dyn Geometry,
    before: &'a Knowledge<'a>,
    what_if: &Step,
    link: usize,
) -> Vec<Panel> {
    let mut cutter = Cutter::new(geometry, before, what_if);
    for entry in entries(&what_if.chain).take(link + 1) {
        if entry.index == link {
            cutter.cut(Title::Supposition);
            cutter.panels.clear();
        }
        cutter.entry(entry);
    }
    cutter.finish()
}

/// The panels of the `steps` that lead from a wrong bridge or mark to a contradiction.
pub(crate) fn of_refutation<'a>(
    geometry: &'a dyn Geometry,
    sound: &'a Knowledge<'a>,
    steps: &[Step],
) -> Vec<Panel> {
    let mut cutter = Cutter::new(geometry, sound, &Step::default());
    cutter.title = Title::Mistake;
    let mut number = 0;
    for step in steps {
        // The words number the bookkeeping too.
        number += usize::from(step.role != Role::Silent);
        match step.role {
            _ if step.kind() == StepKind::Given => cutter.sketch.suppose(step),
            Role::Main => {
                // Each of these steps has letters of its own.
                let letters = step.lettered();
                if letters != cutter.letters {
                    cutter.cut_after_links(1, number);
                    cutter.letters = letters;
                }
                cutter.link(step, number);
            }
            _ => cutter.link_in_passing(step),
        }
    }
    cutter.finish()
}

struct Cutter<'a> {
    geometry: &'a dyn Geometry,
    sketch: Sketch<'a>,
    letters: Vec<Cell>,
    /// The title of the panel that is being drawn, and the links of a chain that it holds.
    title: Title,
    links: usize,
    panels: Vec<(Title, Marks, BTreeSet<Cell>)>,
}

impl<'a> Cutter<'a> {
    fn new(geometry: &'a dyn Geometry, before: &'a Knowledge<'a>, step: &Step) -> Self {
        let sketch = Sketch::new(geometry, before);
        Self {
            geometry,
            sketch,
            letters: step.lettered(),
            title: Title::Reason,
            links: 0,
            panels: Vec::new(),
        }
    }

    fn argue(&mut self, step: &Step) {
        if step.argument.is_empty() && step.chain.is_empty() {
            self.sketch.cite(step);
        }
        let mut at_choice = None;
        let mut cases = 0;
        for statement in &step.argument {
            match statement {
                Statement::Suppose { .. } if self.title == Title::Reason => self.title = Title::Supposition,
                Statement::Case { .. } => {
                    cases += 1;
                    self.cut(Title::Case(cases));
                    self.sketch = at_choice.get_or_insert_with(|| self.sketch.clone()).clone();
                }
                // What the group's bridge finishes or crosses belongs to the same panel.
                Statement::Finished { .. } | Statement::Needs { .. } | Statement::Crosses { .. } => {}
                _ if self.sketch.has_region() => self.cut(Title::Sequel),
                _ => {}
            }
            self.sketch.draw(statement);
        }
        entries(&step.chain).for_each(|entry| self.entry(entry));
    }

    fn entry(&mut self, entry: Entry) {
        self.link(entry.step, entry.index);
        entry.bookkeeping.iter().for_each(|step| self.link_in_passing(step));
    }

    /// Draws one link of a chain, where 0 is the supposition.
    fn link(&mut self, step: &Step, number: usize) {
        if number == 0 {
            if self.title == Title::Reason {
                self.title = Title::Supposition;
            }
            return self.sketch.suppose(step);
        }
        let supposes =
            |statement: &Statement| matches!(statement, Statement::Suppose { .. } | Statement::Choice { .. });
        if step.argument.iter().any(supposes) || !step.chain.is_empty() {
            self.cut(Title::Link(number));
            let outside = self.sketch.clone();
            self.argue(step);
            self.cut(Title::From(number));
            self.sketch = outside;
        } else {
            let is_full = self.sketch.has_region() || self.sketch.would_lose_room(step);
            self.cut_after_links(if is_full { 0 } else { MOST_LINKS }, number);
            self.argue(step);
        }
        self.sketch.follow(step);
        self.sketch.number(step, number);
        self.links += 1;
    }

    /// Takes in bookkeeping, which has no number.
    fn link_in_passing(&mut self, step: &Step) {
        if step.role == Role::Folded {
            step.argument.iter().for_each(|statement| self.sketch.draw(statement));
        }
        self.sketch.take_in(step);
    }

    fn cut_after_links(&mut self, links: usize, next_number: usize) {
        if self.links >= links {
            self.cut(Title::From(next_number));
        }
    }

    /// Ends the panel, and starts one with `next` as its title.
    fn cut(&mut self, next: Title) {
        let (mut marks, focus) = self.sketch.turn_page();
        let letters =
            self.letters.iter().zip(0..).map(|(&island, index)| (island, Label::Letter(letter(index))));
        marks.node_labels.splice(..0, letters);
        self.panels.push((std::mem::replace(&mut self.title, next), marks, focus));
        self.links = 0;
    }

    fn finish(mut self) -> Vec<Panel> {
        self.cut(Title::None);
        let all = self.panels.iter().flat_map(|(.., focus)| focus).copied().collect();
        let shared = Some(self.geometry.view_of(&all))
            .filter(|view| view.size().0.max(view.size().1) <= WIDEST_SHARED);
        let is_alone = self.panels.len() == 1;
        let panel = |(title, marks, focus)| Panel {
            title: if is_alone && title == Title::Reason { Title::None } else { title },
            marks,
            view: shared.unwrap_or_else(|| self.geometry.view_of(&focus)),
        };
        std::mem::take(&mut self.panels).into_iter().map(panel).collect()
    }
}
