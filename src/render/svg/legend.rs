//! The key to a picture: a sample and a few words for each kind of annotation in it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::annotation::{self, Annotation, Badge, Label, Tone};
use super::geometry::{Course, Geometry, Point, RADIUS};
use crate::catalog::Words;

/// The size of a sample.
pub(crate) const SAMPLE: Point = Point(30.0, 22.0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Supposition,
    Bridge(Tone),
    Closed(Tone),
    Limit(Tone),
    Need,
    Link,
    Node(Badge),
    Region { fails: bool },
    Exit,
    Open,
    Clash,
    Suspect,
}

#[derive(Serialize)]
pub(crate) struct Key {
    /// SVG of size [`SAMPLE`].
    pub sample: String,
    pub meaning: String,
    /// The CSS selector that finds such annotations in a picture.
    pub selector: String,
}

pub(crate) fn legend<'a>(
    geometry: &dyn Geometry,
    annotations: impl Iterator<Item = &'a Annotation>,
    words: Words,
) -> Vec<Key> {
    let kinds: BTreeSet<Kind> = annotations.flat_map(kinds).collect();
    let key = |kind: Kind| Key {
        sample: kind.sample(),
        meaning: words
            .term(&format!("picture.key.{}", kind.name()), &[("stairs", geometry.is_staircase().into())]),
        selector: format!("[data-key~={}]", kind.name()),
    };
    kinds.into_iter().map(key).collect()
}

/// The `markup` of an annotation, with the names of its entries in the key.
pub(super) fn keyed(annotation: &Annotation, markup: String) -> String {
    let names: Vec<&str> = kinds(annotation).into_iter().map(Kind::name).collect();
    if names.is_empty() { markup } else { format!(r#"<g data-key="{}">{markup}</g>"#, names.join(" ")) }
}

fn kinds(annotation: &Annotation) -> BTreeSet<Kind> {
    let kind = match annotation {
        Annotation::Bridges(_, lanes) => {
            return lanes.iter().copied().filter(|&tone| tone != Tone::Settled).map(Kind::Bridge).collect();
        }
        Annotation::Region { fails, .. } => Kind::Region { fails: *fails },
        Annotation::Node(_, badge) => Kind::Node(*badge),
        Annotation::Label(_, Label::TakeOff) => Kind::Bridge(Tone::Wrong),
        Annotation::Label(_, Label::Limit(most, tone)) => {
            let tone = if matches!(tone, Tone::Settled | Tone::Supposed) { *tone } else { Tone::New };
            if *most == 0 { Kind::Closed(tone) } else { Kind::Limit(tone) }
        }
        Annotation::Label(_, Label::Need(_)) => Kind::Need,
        Annotation::Label(_, Label::Link(_)) => Kind::Link,
        Annotation::Supposition(_) => Kind::Supposition,
        Annotation::Exit(_) => Kind::Exit,
        Annotation::Open(_) => Kind::Open,
        Annotation::Clash(_) => Kind::Clash,
        Annotation::Suspect(_) => Kind::Suspect,
        Annotation::Label(..) | Annotation::Stem(_) | Annotation::Trail(..) | Annotation::Origins(..) => {
            return BTreeSet::new();
        }
    };
    BTreeSet::from([kind])
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Bridge(Tone::Settled | Tone::New) => "new",
            Self::Bridge(Tone::Supposed) => "supposed",
            Self::Bridge(Tone::Possible) => "room",
            Self::Bridge(Tone::Asked) => "asked",
            Self::Bridge(Tone::Wrong) => "wrong",
            Self::Bridge(Tone::First) => "first",
            Self::Bridge(Tone::Second) => "second",
            Self::Supposition => "supposition",
            Self::Closed(Tone::Settled) => "closed-earlier",
            Self::Closed(Tone::Supposed) => "closed-if-so",
            Self::Closed(_) => "closed",
            Self::Limit(Tone::Settled) => "limit-earlier",
            Self::Limit(Tone::Supposed) => "limit-if-so",
            Self::Limit(_) => "limit",
            Self::Need => "need",
            Self::Link => "link",
            Self::Node(Badge::Finished) => "finished",
            Self::Node(Badge::FinishedIfSo) => "finished-if-so",
            Self::Node(Badge::Cited) => "cited",
            Self::Node(Badge::Giver) => "giver",
            Self::Node(Badge::Failing) => "failing",
            Self::Region { fails: false } => "group",
            Self::Region { fails: true } => "failing-group",
            Self::Exit => "exit",
            Self::Open => "open",
            Self::Clash => "clash",
            Self::Suspect => "suspect",
        }
    }

    fn sample(self) -> String {
        let middle = SAMPLE * 0.5;
        let origin = Point(0.0, 0.0);
        let course = || Course { line: format!("M1 {0}H29", middle.1), head: None };
        let shrunk = |markup: String| format!(r#"<g transform="translate({middle})scale(.42)">{markup}</g>"#);
        let line = |tone| annotation::bridges(&[(course(), tone)]);
        let limit =
            |most, tone| annotation::trail(&course(), Tone::Settled) + &Label::Limit(most, tone).draw(middle);
        match self {
            Self::Bridge(Tone::Wrong) => line(Tone::Wrong) + &Label::TakeOff.draw(middle),
            Self::Bridge(tone) => line(tone),
            Self::Supposition => annotation::path("supposition", &course().line),
            Self::Closed(tone) => limit(0, tone),
            Self::Limit(tone) => limit(1, tone),
            Self::Need => Label::Need(2).draw(middle),
            Self::Link => Label::Link(1).draw(middle),
            Self::Node(badge) => shrunk(origin.circle("node", RADIUS) + &annotation::badge(origin, badge)),
            Self::Region { fails } => shrunk(annotation::region([origin], "M-34 0h68", fails)),
            Self::Exit => annotation::exit(middle + Point(6.0, 0.0), Point(1.0, 0.0)),
            Self::Open => annotation::open(&course()),
            Self::Clash => annotation::clash(middle),
            Self::Suspect => shrunk(annotation::suspect(origin)),
        }
    }
}
