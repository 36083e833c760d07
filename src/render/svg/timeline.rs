//! Annotations over time. A frame is what a reader looks at for one step.
//!
//! Each annotation is kept once, with the frames in which it shows. So a timeline grows with the steps, not
//! with steps times board, and a still picture and the page's board are one drawing.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::annotation::{Annotation, Layer};
use super::geometry::{Geometry, RADIUS};
use super::xml::escape;

/// What an annotation is about. Showing new annotations on a subject ends its old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Link([usize; 2]),
    Node(usize),
    Argument,
}

#[derive(Default)]
pub(crate) struct Timeline {
    annotations: Vec<(Annotation, Range<usize>)>,
    /// The indices of the annotations that have not ended.
    showing: BTreeMap<Subject, Vec<usize>>,
    /// Per frame, the earlier frames that its step rests on.
    pub premises: Vec<BTreeSet<usize>>,
}

impl Timeline {
    /// From `frame` on, `subject` shows just `annotations`.
    pub(super) fn show(&mut self, frame: usize, subject: Subject, mut annotations: Vec<Annotation>) {
        let showing = self.showing.entry(subject).or_default();
        showing.retain(|&index| {
            let (old, frames) = &mut self.annotations[index];
            let stays = annotations
                .iter()
                .position(|annotation| annotation == old)
                .map(|same| annotations.remove(same))
                .is_some();
            if !stays {
                frames.end = frame;
            }
            stays
        });
        for annotation in annotations {
            showing.push(self.annotations.len());
            self.annotations.push((annotation, frame..usize::MAX));
        }
    }

    /// Drops all that `frame` does not show.
    pub fn picture(mut self, frame: usize) -> Picture {
        self.annotations.retain(|(_, frames)| frames.contains(&frame));
        Picture(self.annotations.into_iter().map(|(annotation, _)| annotation).collect())
    }

    pub fn annotations(&self) -> impl Iterator<Item = &Annotation> {
        self.annotations.iter().map(|(annotation, _)| annotation)
    }

    /// Every frame at once, for a script to show and hide. Frame 0 shows at first.
    pub fn draw(&self, geometry: &dyn Geometry) -> String {
        let layered = self.annotations.iter().map(|(annotation, Range { start, end })| {
            let until = if *end == usize::MAX { String::new() } else { format!(r#" data-until="{end}""#) };
            let hidden = if *start == 0 { "" } else { r#" class="off""# };
            (
                annotation.layer(),
                format!(r#"<g data-from="{start}"{until}{hidden}>{}</g>"#, annotation.draw(geometry, true)),
            )
        });
        paint(geometry, layered.collect())
    }
}

/// The annotations of one frame.
#[derive(Default)]
pub(crate) struct Picture(pub Vec<Annotation>);

impl Picture {
    pub fn draw(&self, geometry: &dyn Geometry) -> String {
        paint(
            geometry,
            self.0.iter().map(|annotation| (annotation.layer(), annotation.draw(geometry, false))).collect(),
        )
    }
}

/// Lays the annotations between the parts of the puzzle itself.
fn paint(geometry: &dyn Geometry, mut annotations: Vec<(Layer, String)>) -> String {
    annotations.sort_by_key(|&(layer, _)| layer);
    let over_discs =
        annotations.split_off(annotations.partition_point(|&(layer, _)| layer < Layer::Finished));
    let nodes = || (0..geometry.nodes()).map(|node| geometry.node(node));
    let mut lines = vec![geometry.backdrop()];
    lines.extend(annotations.into_iter().map(|(_, markup)| markup));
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
    lines.push(geometry.labels());
    lines.join("\n")
}
