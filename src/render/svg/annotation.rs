//! The things that a picture draws on a puzzle, and their SVG.

use super::geometry::{Course, Geometry, Point, RADIUS, tenths};
use super::xml::escape;
use crate::puzzle::Cell;

/// The distance between the lines of a double bridge.
const LANE_GAP: f64 = 7.0;

/// The standing of a bridge or of a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tone {
    Settled,
    New,
    Supposed,
    NewlySupposed,
    /// To be taken off.
    Wrong,
    /// In the first of two solutions only.
    First,
    /// In the second only.
    Second,
}

/// One line of a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lane {
    pub tone: Tone,
    /// The frame that placed it.
    pub by: usize,
}

/// The standing of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Badge {
    Finished,
    Cited,
    Failing,
    /// One of many that fail together.
    Stuck,
}

/// Links are given by their two nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Annotation {
    Region(Vec<usize>),
    /// A group that is the contradiction.
    DeadEnd(Vec<usize>),
    /// An undecided move.
    Open([usize; 2]),
    /// An undecided channel that the text names.
    Named([usize; 2]),
    /// The step rests on this link, which has so many lanes.
    Support([usize; 2], usize),
    Bridges([usize; 2], Vec<Lane>),
    Node(usize, Badge),
    /// The link holds at most `most`; 0 closes it. If `crossed`, a bridge is in the way of the sign.
    Limit {
        ends: [usize; 2],
        most: u8,
        tone: Tone,
        crossed: bool,
    },
    /// A closed link that the step does not speak of.
    Reminder([usize; 2]),
    Tag([usize; 2], String),
    /// A cell that repairs change, with their numbers.
    Suspect(Cell, String),
}

/// The order of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Region,
    Support,
    Bridges,
    Signs,
    /// The plain discs go under this layer, and their numbers over it.
    Finished,
    Badges,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Self::Settled => "settled",
            Self::New => "new fresh",
            Self::Supposed => "supposed",
            Self::NewlySupposed => "supposed fresh",
            Self::Wrong => "wrong fresh",
            Self::First => "new first fresh",
            Self::Second => "second fresh",
        }
    }

    pub fn is_supposed(self) -> bool {
        matches!(self, Self::Supposed | Self::NewlySupposed)
    }

    fn glows(self) -> bool {
        matches!(self, Self::New | Self::NewlySupposed | Self::Wrong | Self::First)
    }
}

impl Annotation {
    pub(super) fn layer(&self) -> Layer {
        match self {
            Self::Region(_) | Self::DeadEnd(_) => Layer::Region,
            Self::Support(..) | Self::Open(_) | Self::Named(_) => Layer::Support,
            Self::Bridges(..) => Layer::Bridges,
            Self::Limit { .. } | Self::Reminder(_) => Layer::Signs,
            Self::Node(_, Badge::Finished) => Layer::Finished,
            Self::Node(..) | Self::Tag(..) | Self::Suspect(..) => Layer::Badges,
        }
    }

    /// Its SVG. With `clickable`, each bridge has a wide unseen line that names the frame it came from.
    pub(super) fn draw(&self, geometry: &dyn Geometry, clickable: bool) -> String {
        match self {
            Self::Region(nodes) => region(&geometry.hull(nodes), ""),
            Self::DeadEnd(nodes) => region(&geometry.hull(nodes), " dead-end"),
            Self::Open(ends) => open(&geometry.course(*ends, 0.0)),
            Self::Named(ends) => named(&geometry.course(*ends, 0.0)),
            Self::Support(ends, lanes) => support(&geometry.course(*ends, 0.0), *lanes),
            Self::Bridges(ends, lanes) => {
                let shift = |lane: usize| (lane as f64 - (lanes.len() as f64 - 1.0) / 2.0) * LANE_GAP;
                let [mut glows, mut lines, mut targets] = <[String; 3]>::default();
                for (index, &Lane { tone, by }) in lanes.iter().enumerate() {
                    let course = geometry.course(*ends, shift(index));
                    glows += &glow(&course, tone);
                    lines += &bridge(&course, tone);
                    if clickable {
                        let line = geometry.course(*ends, shift(index) * 2.0).line;
                        targets += &format!(r#"<path class="target" data-by="{by}" d="{line}"/>"#);
                    }
                }
                glows + &lines + &targets
            }
            Self::Node(node, kind) => badge(geometry.node(*node).at, *kind),
            Self::Limit { ends, most, tone, crossed } => {
                limit(&clear_of(geometry, *ends, *crossed), *most, *tone)
            }
            Self::Reminder(ends) => {
                cross(clear_of(geometry, *ends, geometry.through_sign(*ends).is_some()).sign, 3.5, "reminder")
            }
            Self::Suspect(cell, numbers) => geometry.middle_of(*cell).map_or_else(String::new, |at| {
                let corner = at + Point(RADIUS, -RADIUS);
                suspect(at)
                    + &corner.circle("tag", 6.0 + 2.0 * numbers.len() as f64)
                    + &corner.text("tag-text", numbers)
            }),
            Self::Tag(ends, text) => {
                let at = geometry.course(*ends, 0.0).aside;
                at.circle("tag", 8.0) + &at.text("tag-text", escape(text))
            }
        }
    }
}

pub(super) fn region(hull: &str, kind: &str) -> String {
    format!(r#"<path class="region-edge fresh{kind}" d="{hull}"/><path class="region{kind}" d="{hull}"/>"#)
}

pub(super) fn open(course: &Course) -> String {
    format!(r#"<path class="open" d="{}{}"/>"#, course.line, course.head.as_deref().unwrap_or_default())
}

pub(super) fn named(course: &Course) -> String {
    format!(r#"<path class="named" d="{}"/>"#, course.line)
}

pub(super) fn support(course: &Course, lanes: usize) -> String {
    let width = 6.0 + lanes as f64 * LANE_GAP;
    format!(r#"<path class="support" stroke-width="{width}" d="{}"/>"#, course.line)
}

pub(super) fn glow(course: &Course, tone: Tone) -> String {
    if tone.glows() {
        format!(r#"<path class="glow {}" d="{}"/>"#, tone.class(), course.line)
    } else {
        String::new()
    }
}

pub(super) fn bridge(course: &Course, tone: Tone) -> String {
    let class = tone.class();
    let mut markup = format!(r#"<path class="bridge {class}" d="{}"/>"#, course.line);
    if let Some(head) = &course.head {
        markup += &format!(r#"<path class="bridge head {class}" d="{head}"/>"#);
    }
    if tone == Tone::Wrong {
        markup += &course.sign.circle("take-off", 8.0);
        markup += &format!(r#"<path class="minus" d="M{}h8"/>"#, course.sign - Point(4.0, 0.0));
    }
    markup
}

pub(super) fn badge(at: Point, badge: Badge) -> String {
    match badge {
        Badge::Finished => at.circle("finished", RADIUS),
        Badge::Cited => at.circle("cited-ring fresh", RADIUS + 4.0) + &at.circle("cited", RADIUS),
        Badge::Stuck => at.circle("failing stuck", RADIUS),
        Badge::Failing => {
            let spike = |index: u8| {
                let (sin, cos) = (f64::from(index) * std::f64::consts::TAU / 28.0).sin_cos();
                (at + Point(sin, cos) * (RADIUS + [8.0, 2.5][usize::from(index % 2)])).to_string()
            };
            let outline = (0..28).map(spike).collect::<Vec<_>>().join(" ");
            format!(r#"<path class="burst fresh" d="M{outline}z"/>"#) + &at.circle("failing", RADIUS)
        }
    }
}

pub(super) fn suspect(at: Point) -> String {
    let side = 2.0 * RADIUS + 6.0;
    let corner = at - Point(side, side) * 0.5;
    format!(r#"<path class="suspect fresh" d="M{corner}h{side}v{side}h-{side}z"/>"#)
}

pub(super) fn limit(course: &Course, most: u8, tone: Tone) -> String {
    let (class, at) = (tone.class(), course.sign);
    let trail = format!(r#"<path class="trail {class}" d="{}"/>"#, course.line);
    if most == 0 {
        return trail + &at.circle("clearing", 6.5) + &cross(at, 4.5, class);
    }
    let (x, y) = (tenths(at.0 - 12.0), tenths(at.1 - 8.0));
    format!(r#"{trail}<rect class="limit {class}" x="{x}" y="{y}" width="24" height="16" rx="8"/>"#)
        + &at.text("limit-text", format_args!("≤{most}"))
}

/// A cross on top of a bridge would seem to close that bridge, so it steps aside.
fn clear_of(geometry: &dyn Geometry, ends: [usize; 2], crossed: bool) -> Course {
    let course = geometry.course(ends, 0.0);
    Course { sign: if crossed { course.refuge } else { course.sign }, ..course }
}

fn cross(at: Point, arm: f64, class: &str) -> String {
    let span = arm * 2.0;
    format!(
        r#"<path class="cross {class}" d="M{}l{span} {span}m0 -{span}l-{span} {span}"/>"#,
        at - Point(arm, arm)
    )
}
