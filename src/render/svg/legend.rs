//! The key to a picture: a sample and a few words for each kind of mark in it.

use std::collections::BTreeSet;

use super::mark::{self, Badge, Mark, Tone};
use super::stage::{Course, Point, RADIUS, Stage};

/// The size of a sample.
pub(crate) const SAMPLE: Point = Point(30.0, 22.0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Cited,
    Support,
    Region,
    Named,
    Open,
    Bridge(Tone),
    Closed,
    Limit,
    Failing,
    Stuck,
    Finished,
}

pub(crate) struct Key {
    /// SVG of size [`SAMPLE`].
    pub sample: String,
    pub meaning: &'static str,
    /// The CSS selector that finds such marks in a picture.
    pub selector: &'static str,
}

pub(crate) fn legend<'a>(stage: &dyn Stage, marks: impl Iterator<Item = &'a Mark>) -> Vec<Key> {
    let kinds: BTreeSet<Kind> = marks.flat_map(kinds).collect();
    kinds
        .into_iter()
        .map(|kind| Key {
            sample: kind.sample(),
            meaning: kind.meaning(stage.is_staircase()),
            selector: kind.selector(),
        })
        .collect()
}

fn kinds(mark: &Mark) -> Vec<Kind> {
    match mark {
        Mark::Region(_) => vec![Kind::Region],
        Mark::Support(..) => vec![Kind::Support],
        Mark::Bridges(_, lanes) => (lanes.iter().filter(|lane| lane.tone != Tone::Settled))
            .map(|lane| Kind::Bridge(if lane.tone.is_supposed() { Tone::Supposed } else { lane.tone }))
            .collect(),
        Mark::Node(_, Badge::Finished) => vec![Kind::Finished],
        Mark::Node(_, Badge::Cited) => vec![Kind::Cited],
        Mark::Node(_, Badge::Failing) => vec![Kind::Failing],
        Mark::Limit { most, tone, .. } if tone.is_supposed() => {
            vec![if *most == 0 { Kind::Closed } else { Kind::Limit }, Kind::Bridge(Tone::Supposed)]
        }
        Mark::Limit { most: 0, .. } | Mark::Reminder(_) => vec![Kind::Closed],
        Mark::Limit { .. } => vec![Kind::Limit],
        Mark::Node(_, Badge::Stuck) => vec![Kind::Stuck],
        Mark::Named(_) => vec![Kind::Named],
        Mark::Open(_) => vec![Kind::Open],
        Mark::Tag(..) | Mark::DeadEnd(_) => Vec::new(),
    }
}

impl Kind {
    fn meaning(self, staircase: bool) -> &'static str {
        match self {
            Self::Cited => "look here",
            Self::Support => "known, and used",
            Self::Region if staircase => "the part meant",
            Self::Region => "the group meant",
            Self::Bridge(Tone::Supposed) => "only supposed",
            Self::Bridge(Tone::Wrong) => "take off",
            Self::Bridge(Tone::First) => "first solution only",
            Self::Bridge(Tone::Second) => "second solution only",
            Self::Bridge(_) if staircase => "new move",
            Self::Bridge(_) => "new bridge",
            Self::Closed if staircase => "ruled out",
            Self::Closed => "closed",
            Self::Limit => "at most so many",
            Self::Failing | Self::Stuck => "contradiction",
            Self::Named => "channel in question",
            Self::Open => "still possible",
            Self::Finished if staircase => "way in and out known",
            Self::Finished => "finished",
        }
    }

    fn selector(self) -> &'static str {
        match self {
            Self::Cited => ".cited",
            Self::Support => ".support",
            Self::Region => ".region:not(.dead-end)",
            Self::Bridge(Tone::Supposed) => ".supposed",
            Self::Bridge(Tone::Wrong) => ".wrong",
            Self::Bridge(Tone::First) => ".first",
            Self::Bridge(Tone::Second) => ".second",
            Self::Bridge(_) => ".bridge.new:not(.first)",
            Self::Closed => ".cross",
            Self::Limit => ".limit",
            Self::Failing => ".burst",
            Self::Stuck => ".stuck",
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
        let node =
            |badge| shrunk(Point(0.0, 0.0).circle("node", RADIUS) + &mark::badge(Point(0.0, 0.0), badge));
        match self {
            Self::Cited => node(Badge::Cited),
            Self::Failing => node(Badge::Failing),
            Self::Finished => node(Badge::Finished),
            Self::Region => shrunk(mark::region("M-7 0h14", "")),
            Self::Stuck => shrunk(mark::region("M0 0h0", " dead-end")) + &node(Badge::Stuck),
            Self::Named => mark::named(&course),
            Self::Open => mark::open(&course),
            Self::Support => mark::support(&course, 1) + &mark::bridge(&course, Tone::Settled),
            Self::Bridge(tone) => mark::glow(&course, tone) + &mark::bridge(&course, tone),
            Self::Closed => mark::limit(&course, 0, Tone::New),
            Self::Limit => mark::limit(&course, 1, Tone::New),
        }
    }
}
