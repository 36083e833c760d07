//! The key to a picture: a sample and a few words for each kind of annotation in it.

use std::collections::BTreeSet;

use super::annotation::{self, Annotation, Badge, Tone};
use super::frames::SUPPOSITION;
use super::geometry::{Course, Geometry, Point, RADIUS};

/// The size of a sample.
pub(crate) const SAMPLE: Point = Point(30.0, 22.0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Cited,
    Need,
    Support,
    Region,
    Named,
    Open,
    Supposition,
    Bridge(Tone),
    Closed,
    ClosedIfSo,
    Limit,
    Failing,
    Stuck,
    Suspect,
    Clash,
    Finished,
}

pub(crate) struct Key {
    /// SVG of size [`SAMPLE`].
    pub sample: String,
    pub meaning: &'static str,
    /// The CSS selector that finds such annotations in a picture.
    pub selector: &'static str,
}

pub(crate) fn legend<'a>(
    geometry: &dyn Geometry,
    annotations: impl Iterator<Item = &'a Annotation>,
) -> Vec<Key> {
    let kinds: BTreeSet<Kind> = annotations.flat_map(kinds).collect();
    kinds
        .into_iter()
        .map(|kind| Key {
            sample: kind.sample(),
            meaning: kind.meaning(geometry.is_staircase()),
            selector: kind.selector(),
        })
        .collect()
}

fn kinds(annotation: &Annotation) -> Vec<Kind> {
    match annotation {
        Annotation::Region(_) => vec![Kind::Region],
        Annotation::Support(..) => vec![Kind::Support],
        Annotation::Bridges(_, lanes) => (lanes.iter().filter(|lane| lane.tone != Tone::Settled))
            .map(|lane| Kind::Bridge(if lane.tone.is_supposed() { Tone::Supposed } else { lane.tone }))
            .collect(),
        Annotation::Node(_, Badge::Finished) => vec![Kind::Finished],
        Annotation::Node(_, Badge::Cited) => vec![Kind::Cited],
        Annotation::Node(_, Badge::Failing) => vec![Kind::Failing],
        Annotation::Limit { tone: Tone::Wrong, .. } => vec![Kind::Bridge(Tone::Wrong)],
        Annotation::Limit { most: 0, tone, .. } if tone.is_supposed() => vec![Kind::ClosedIfSo],
        Annotation::Limit { tone, .. } if tone.is_supposed() => {
            vec![Kind::Limit, Kind::Bridge(Tone::Supposed)]
        }
        Annotation::Limit { most: 0, .. } | Annotation::Reminder(_, 0) => vec![Kind::Closed],
        Annotation::Limit { .. } | Annotation::Reminder(..) => vec![Kind::Limit],
        Annotation::Need(..) => vec![Kind::Need],
        Annotation::Clash(..) => vec![Kind::Clash],
        Annotation::Node(_, Badge::Stuck) => vec![Kind::Stuck],
        Annotation::Suspect(..) => vec![Kind::Suspect],
        Annotation::Named(_) => vec![Kind::Named],
        Annotation::Open(_) => vec![Kind::Open],
        Annotation::Tag(_, text) if text.starts_with(SUPPOSITION) => vec![Kind::Supposition],
        Annotation::Tag(..) | Annotation::DeadEnd(_) => Vec::new(),
    }
}

impl Kind {
    fn meaning(self, staircase: bool) -> &'static str {
        match self {
            Self::Cited => "look here",
            Self::Need => "bridges still needed",
            Self::Clash => "bridges cross",
            Self::Bridge(Tone::Possible) => "still open",
            Self::Bridge(Tone::Asked) => "the channel asked about",
            Self::Support => "known, and used",
            Self::Region if staircase => "the part meant",
            Self::Region => "the group meant",
            Self::Bridge(Tone::Supposed) => "only supposed",
            Self::Bridge(Tone::Wrong) => "take off",
            Self::Bridge(Tone::First) => "first solution only",
            Self::Bridge(Tone::Second) => "second solution only",
            Self::Bridge(_) if staircase => "new move",
            Self::Bridge(_) => "new bridge",
            Self::Supposition => "the supposition",
            Self::ClosedIfSo if staircase => "ruled out if so",
            Self::ClosedIfSo => "closed if so",
            Self::Closed if staircase => "ruled out",
            Self::Closed => "closed",
            Self::Limit => "at most so many",
            Self::Failing | Self::Stuck => "contradiction",
            Self::Suspect => "suggested repair",
            Self::Named => "channel in question",
            Self::Open => "still possible",
            Self::Finished if staircase => "way in and out known",
            Self::Finished => "finished",
        }
    }

    fn selector(self) -> &'static str {
        match self {
            Self::Cited => ".cited",
            Self::Need => ".need",
            Self::Clash => ".clash",
            Self::Bridge(Tone::Possible) => ".possible",
            Self::Bridge(Tone::Asked) => ".asked",
            Self::Support => ".support",
            Self::Region => ".region:not(.dead-end)",
            Self::Bridge(Tone::Supposed) => ".bridge.supposed, .limit.supposed",
            Self::Bridge(Tone::Wrong) => ".wrong",
            Self::Bridge(Tone::First) => ".first",
            Self::Bridge(Tone::Second) => ".second",
            Self::Bridge(_) => ".bridge.new:not(.first, .asked)",
            Self::Supposition => ".supposition",
            Self::ClosedIfSo => ".cross.supposed",
            Self::Closed => ".cross:not(.supposed)",
            Self::Limit => ".limit",
            Self::Failing => ".failing:not(.stuck)",
            Self::Stuck => ".stuck",
            Self::Suspect => ".suspect",
            Self::Named => ".named",
            Self::Open => ".open",
            Self::Finished => ".finished",
        }
    }

    fn sample(self) -> String {
        let middle = SAMPLE * 0.5;
        let course = Course {
            line: format!("M1 {0}H29", middle.1),
            head: None,
            sign: middle,
            refuge: middle,
            aside: middle,
        };
        let shrunk = |markup: String| format!(r#"<g transform="translate({middle})scale(.4)">{markup}</g>"#);
        let node = |badge| {
            shrunk(Point(0.0, 0.0).circle("node", RADIUS) + &annotation::badge(Point(0.0, 0.0), badge))
        };
        match self {
            Self::Cited => node(Badge::Cited),
            Self::Need => annotation::need(middle, 2),
            Self::Clash => annotation::clash(middle),
            Self::Failing => node(Badge::Failing),
            Self::Finished => node(Badge::Finished),
            Self::Region => shrunk(annotation::region([Point(0.0, 0.0)], "M-18 0h36", "")),
            Self::Stuck => {
                shrunk(annotation::region([Point(0.0, 0.0)], "", " dead-end")) + &node(Badge::Stuck)
            }
            Self::Suspect => shrunk(annotation::suspect(Point(0.0, 0.0))),
            Self::Named => annotation::named(&course),
            Self::Open => annotation::open(&course),
            Self::Support => annotation::support(&course, 1) + &annotation::bridge(&course, Tone::Settled),
            Self::Bridge(tone) => annotation::glow(&course, tone) + &annotation::bridge(&course, tone),
            Self::Supposition => annotation::tag(&course, SUPPOSITION),
            Self::ClosedIfSo => annotation::limit(&course, 0, Tone::Supposed),
            Self::Closed => annotation::limit(&course, 0, Tone::New),
            Self::Limit => annotation::limit(&course, 1, Tone::New),
        }
    }
}
