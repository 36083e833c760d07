//! Annotations on a view of a puzzle, as SVG.

use super::annotation::{Annotation, Layer};
use super::geometry::{Geometry, Length, Point, RADIUS, View};
use super::legend::keyed;
use super::marks::Marks;
use super::xml::escape;
use crate::catalog::Words;

/// What a panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    /// The only panel needs no title.
    None,
    Reason,
    Supposition,
    /// What follows from the panel before.
    Sequel,
    /// The same in a chain, from the link with this number on.
    From(usize),
    Case(usize),
    /// The argument of one link of a chain.
    Link(usize),
    Move,
    /// What follows from a wrong bridge or mark.
    Mistake,
}

pub(crate) struct Picture {
    pub title: Title,
    pub annotations: Vec<Annotation>,
    pub view: View,
}

impl Title {
    pub fn text(self, words: Words) -> String {
        let (key, number) = match self {
            Self::None => return String::new(),
            Self::Reason => ("picture.title.reason", 0),
            Self::Supposition => ("picture.title.supposition", 0),
            Self::Sequel => ("picture.title.sequel", 0),
            Self::From(number) => ("picture.title.from", number),
            Self::Case(number) => ("picture.title.case", number),
            Self::Link(number) => ("picture.title.link", number),
            Self::Move => ("picture.title.move", 0),
            Self::Mistake => ("picture.title.mistake", 0),
        };
        words.term(key, &[("number", number.into())])
    }
}

impl Picture {
    /// The whole puzzle with `marks` on it.
    pub fn whole(geometry: &dyn Geometry, marks: Marks) -> Self {
        Self {
            title: Title::None,
            annotations: marks.lay_out(geometry, geometry.whole()),
            view: geometry.whole(),
        }
    }

    /// Its size, with the labels of rows and columns.
    pub fn size(&self, geometry: &dyn Geometry) -> Point {
        self.view.size() + Point(geometry.ruler(), geometry.ruler())
    }

    /// The inside of an `svg` element.
    pub fn draw(&self, geometry: &dyn Geometry, words: Words) -> String {
        let draw = |annotation: &Annotation| {
            (annotation.layer(), keyed(annotation, annotation.draw(geometry, self.view)))
        };
        paint(geometry, self.view, self.annotations.iter().map(draw).collect(), words)
    }

    /// An `svg` element with further `attributes`, which cuts off what lies outside the view.
    pub fn element(&self, geometry: &dyn Geometry, words: Words, attributes: &str) -> String {
        let size = self.size(geometry);
        format!(
            "<svg {attributes} width=\"{}\" height=\"{}\" viewBox=\"{} {size}\">\n{}\n</svg>",
            size.0,
            size.1,
            self.view.1 - size,
            self.draw(geometry, words)
        )
    }
}

/// Pictures as `figure` elements, for a page.
pub(crate) fn html(geometry: &dyn Geometry, pictures: &[Picture], words: Words) -> String {
    let figure = |picture: &Picture| {
        let title = escape(&picture.title.text(words));
        let label = escape(&words.say("picture.panel", &[]));
        let attributes = format!(r#"class="hashiwise" role="img" aria-label="{label}""#);
        format!(
            "<figure><figcaption>{title}</figcaption>{}</figure>",
            picture.element(geometry, words, &attributes)
        )
    };
    pictures.iter().map(figure).collect()
}

/// Lays the annotations between the parts of the puzzle itself.
pub(super) fn paint(
    geometry: &dyn Geometry,
    view: View,
    mut annotations: Vec<(Layer, String)>,
    words: Words,
) -> String {
    annotations.sort_by_key(|&(layer, _)| layer);
    let over_discs =
        annotations.split_off(annotations.partition_point(|&(layer, _)| layer < Layer::Finished));
    let nodes = geometry.nodes_in(view);
    let mut lines = vec![geometry.backdrop(view)];
    lines.extend(annotations.into_iter().map(|(_, markup)| markup));
    lines.extend(nodes.iter().map(|&node| {
        let Point(x, y) = geometry.centre(node);
        let [x, y, radius] = [x, y, RADIUS].map(Length);
        format!(
            r#"<circle data-name="{}" class="node" cx="{x}" cy="{y}" r="{radius}"/>"#,
            geometry.name(node)
        )
    }));
    lines.extend(over_discs.into_iter().map(|(_, markup)| markup));
    lines.extend(nodes.iter().map(|&node| {
        let at = geometry.centre(node);
        let number = geometry.number(node);
        match number.len() {
            ..=2 => at.text("number", number),
            3..=4 => at.text("number long", number),
            _ => at.text("number long", format_args!("<title>{number}</title>{}…", &number[..3])),
        }
    }));
    lines.push(geometry.labels(view, words));
    lines.join("\n")
}
