//! Marks over time. A frame is what a reader looks at for one step.
//!
//! Each mark is kept once, with the frames in which it shows. So a film grows with the steps, not
//! with steps times board, and a still picture and the page's board are one drawing.

use std::collections::BTreeMap;
use std::ops::Range;

use super::escape;
use super::mark::{Layer, Mark};
use super::stage::{RADIUS, Stage};

/// What a mark is about. Showing new marks on a subject ends its old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Link([usize; 2]),
    Node(usize),
    Argument,
}

#[derive(Default)]
pub(crate) struct Film {
    marks: Vec<(Mark, Range<usize>)>,
    /// The indices of the marks that have not ended.
    showing: BTreeMap<Subject, Vec<usize>>,
}

impl Film {
    /// From `frame` on, `subject` shows just `marks`.
    pub(super) fn show(&mut self, frame: usize, subject: Subject, mut marks: Vec<Mark>) {
        let showing = self.showing.entry(subject).or_default();
        showing.retain(|&index| {
            let (old, frames) = &mut self.marks[index];
            let stays = marks.iter().position(|mark| mark == old).map(|same| marks.remove(same)).is_some();
            if !stays {
                frames.end = frame;
            }
            stays
        });
        for mark in marks {
            showing.push(self.marks.len());
            self.marks.push((mark, frame..usize::MAX));
        }
    }

    /// Drops all that `frame` does not show.
    pub fn still(mut self, frame: usize) -> Still {
        self.marks.retain(|(_, frames)| frames.contains(&frame));
        Still(self.marks.into_iter().map(|(mark, _)| mark).collect())
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().map(|(mark, _)| mark)
    }

    /// Every frame at once, for a script to show and hide. Frame 0 shows at first.
    pub fn draw(&self, stage: &dyn Stage) -> String {
        let layered = self.marks.iter().map(|(mark, Range { start, end })| {
            let until = if *end == usize::MAX { String::new() } else { format!(r#" data-until="{end}""#) };
            let hidden = if *start == 0 { "" } else { r#" class="off""# };
            (mark.layer(), format!(r#"<g data-from="{start}"{until}{hidden}>{}</g>"#, mark.draw(stage, true)))
        });
        paint(stage, layered.collect())
    }
}

/// The marks of one frame.
#[derive(Default)]
pub(crate) struct Still(pub Vec<Mark>);

impl Still {
    pub fn draw(&self, stage: &dyn Stage) -> String {
        paint(stage, self.0.iter().map(|mark| (mark.layer(), mark.draw(stage, false))).collect())
    }
}

/// Lays the marks between the parts of the puzzle itself.
fn paint(stage: &dyn Stage, mut marks: Vec<(Layer, String)>) -> String {
    marks.sort_by_key(|&(layer, _)| layer);
    let over_discs = marks.split_off(marks.partition_point(|&(layer, _)| layer < Layer::Finished));
    let nodes = || (0..stage.nodes()).map(|node| stage.node(node));
    let mut lines = vec![stage.backdrop()];
    lines.extend(marks.into_iter().map(|(_, markup)| markup));
    lines.extend(nodes().map(|node| {
        let named = format!(r#"<circle data-name="{}""#, escape(&node.name));
        node.at.circle("node", RADIUS).replacen("<circle", &named, 1)
    }));
    lines.extend(over_discs.into_iter().map(|(_, markup)| markup));
    lines.extend(nodes().map(|node| match node.number.len() {
        ..=2 => node.at.text("number", node.number),
        3..=4 => node.at.text("number long", node.number),
        _ => {
            node.at.text("number long", format_args!("<title>{}</title>{}…", node.number, &node.number[..3]))
        }
    }));
    lines.push(stage.labels());
    lines.join("\n")
}
