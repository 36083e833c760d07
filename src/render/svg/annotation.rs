//! The things that a picture draws on a puzzle, and their SVG.

use super::frames::SUPPOSITION;
use super::geometry::{Course, Geometry, Point, RADIUS, tenths};
use super::xml::escape;
use crate::data::puzzle::Cell;

/// The distance between the lines of a double bridge.
const LANE_GAP: f64 = 7.0;
/// Where an island's need stands: on its rim, between its channels.
const NEED_OFFSET: Point = Point(15.0, -15.0);

/// A link, by its two nodes.
pub(crate) type Ends = [usize; 2];

/// The standing of a bridge or of a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tone {
    Settled,
    New,
    Supposed,
    NewlySupposed,
    /// On the channel that a question is about.
    Asked,
    /// Not a bridge, but room for one.
    Possible,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Annotation {
    Region(Vec<usize>),
    /// A group that is the contradiction.
    DeadEnd(Vec<usize>),
    /// An undecided move.
    Open(Ends),
    /// An undecided channel that the text names.
    Named(Ends),
    /// The step rests on this link, which has so many lanes.
    Support(Ends, usize),
    Bridges(Ends, Vec<Lane>),
    Node(usize, Badge),
    /// The link holds at most `most`; 0 closes it. If `crossed`, a bridge is in the way of the sign.
    Limit {
        ends: Ends,
        most: u8,
        tone: Tone,
        crossed: bool,
    },
    /// A limit from an earlier argument, which the step does not speak of.
    Reminder(Ends, u8),
    /// The bridges that a node still lacks.
    Need(usize, usize),
    /// Two bridges cross.
    Clash(Ends, Ends),
    Tag(Ends, String),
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
    Notes,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Self::Settled => "settled",
            Self::New => "new fresh",
            Self::Supposed => "supposed",
            Self::NewlySupposed => "supposed fresh",
            Self::Asked => "new asked fresh",
            Self::Possible => "possible",
            Self::Wrong => "wrong fresh",
            Self::First => "new first fresh",
            Self::Second => "second fresh",
        }
    }

    pub fn is_supposed(self) -> bool {
        matches!(self, Self::Supposed | Self::NewlySupposed)
    }

    /// How it looks in the frame that brought it, or `later`.
    pub fn aged(self, later: bool) -> Self {
        match self {
            Self::New if later => Self::Settled,
            Self::NewlySupposed if later => Self::Supposed,
            _ => self,
        }
    }

    fn glows(self) -> bool {
        matches!(self, Self::New | Self::NewlySupposed | Self::Asked | Self::Wrong | Self::First)
    }
}

impl Annotation {
    pub(super) fn layer(&self) -> Layer {
        match self {
            Self::Region(_) | Self::DeadEnd(_) => Layer::Region,
            Self::Support(..) | Self::Open(_) | Self::Named(_) => Layer::Support,
            Self::Bridges(..) => Layer::Bridges,
            Self::Limit { .. } | Self::Reminder(..) | Self::Clash(..) => Layer::Signs,
            Self::Node(_, Badge::Finished) => Layer::Finished,
            Self::Node(..) | Self::Suspect(..) => Layer::Badges,
            Self::Need(..) | Self::Tag(..) => Layer::Notes,
        }
    }

    /// Its SVG. With `clickable`, each bridge has a wide unseen line that names the frame it came from.
    pub(super) fn draw(&self, geometry: &dyn Geometry, clickable: bool) -> String {
        let shade = |nodes: &[usize], kind| {
            region(nodes.iter().map(|&node| geometry.node(node).at), &geometry.bands(nodes), kind)
        };
        match self {
            Self::Region(nodes) => shade(nodes, ""),
            Self::DeadEnd(nodes) => shade(nodes, " dead-end"),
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
                    if clickable && tone != Tone::Possible {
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
            Self::Reminder(ends, 0) => {
                cross(clear_of(geometry, *ends, geometry.through_sign(*ends).is_some()).sign, 3.5, "reminder")
            }
            Self::Suspect(cell, numbers) => geometry.middle_of(*cell).map_or_else(String::new, |at| {
                let corner = at + Point(RADIUS, -RADIUS);
                suspect(at)
                    + &corner.circle("tag", 6.0 + 2.0 * numbers.len() as f64)
                    + &corner.text("tag-text", numbers)
            }),
            Self::Reminder(ends, most) => {
                let course = geometry.course(*ends, 0.0);
                trail(&course, "reminder") + &at_most(course.sign, *most, "reminder")
            }
            Self::Need(node, count) => need(geometry.node(*node).at + NEED_OFFSET, *count),
            Self::Clash(one, other) => geometry.crossing(*one, *other).map(clash).unwrap_or_default(),
            Self::Tag(ends, text) => tag(&geometry.course(*ends, 0.0), text),
        }
    }
}

/// A disc around each member, and between them `bands` so narrow that they take in no other island.
pub(super) fn region(members: impl IntoIterator<Item = Point>, bands: &str, kind: &str) -> String {
    let discs: String = members.into_iter().map(|member| format!("M{member}h0")).collect();
    let parts =
        [("region-edge fresh", &*discs), ("band-edge fresh", bands), ("region", &discs), ("band", bands)];
    let drawn = parts.into_iter().filter(|(_, path)| !path.is_empty());
    drawn.map(|(class, path)| format!(r#"<path class="{class}{kind}" d="{path}"/>"#)).collect()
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
    if tone == Tone::Possible {
        return format!(r#"<path class="{class}" d="{}"/>"#, course.line);
    }
    let mut markup = format!(r#"<path class="bridge {class}" d="{}"/>"#, course.line);
    if let Some(head) = &course.head {
        markup += &format!(r#"<path class="bridge head {class}" d="{head}"/>"#);
    }
    if tone == Tone::Wrong {
        markup += &take_off(course.sign);
    }
    markup
}

pub(super) fn badge(at: Point, badge: Badge) -> String {
    match badge {
        Badge::Finished => at.circle("finished", RADIUS),
        Badge::Cited => at.circle("cited-ring fresh", RADIUS + 4.0) + &at.circle("cited", RADIUS),
        Badge::Stuck => at.circle("failing stuck", RADIUS),
        Badge::Failing => burst(at, RADIUS + 2.5, 14) + &at.circle("failing", RADIUS),
    }
}

pub(super) fn suspect(at: Point) -> String {
    let side = 2.0 * RADIUS + 6.0;
    let corner = at - Point(side, side) * 0.5;
    format!(r#"<path class="suspect fresh" d="M{corner}h{side}v{side}h-{side}z"/>"#)
}

pub(super) fn clash(at: Point) -> String {
    format!(r#"<g class="clash">{}</g>"#, burst(at, 5.5, 8))
}

fn burst(at: Point, inner_radius: f64, spikes: u8) -> String {
    let corner = |index: u8| {
        let (sin, cos) = (f64::from(index) * std::f64::consts::PI / f64::from(spikes)).sin_cos();
        (at + Point(sin, cos) * (inner_radius + [5.5, 0.0][usize::from(index % 2)])).to_string()
    };
    let outline = (0..spikes * 2).map(corner).collect::<Vec<_>>().join(" ");
    format!(r#"<path class="burst fresh" d="M{outline}z"/>"#)
}

pub(super) fn need(at: Point, count: usize) -> String {
    at.circle("need", 7.5) + &at.text("need-text", count)
}

fn take_off(at: Point) -> String {
    at.circle("take-off", 8.0) + &format!(r#"<path class="minus" d="M{}h8"/>"#, at - Point(4.0, 0.0))
}

pub(super) fn tag(course: &Course, text: &str) -> String {
    let width = 16.0_f64.max(5.0 + 5.5 * text.len() as f64);
    // A long tag beside an upright link grows away from it.
    let away = (course.aside - course.sign).unit();
    let at = course.aside + Point(away.0 * (width - 16.0) / 2.0, 0.0);
    let class = if text.starts_with(SUPPOSITION) { "tag supposition" } else { "tag" };
    pill(at, class, width) + &at.text("tag-text", escape(text))
}

pub(super) fn limit(course: &Course, most: u8, tone: Tone) -> String {
    let (class, at) = (tone.class(), course.sign);
    let sign = match most {
        0 => at.circle("clearing", 6.5) + &cross(at, 4.5, class),
        _ => at_most(at, most, class),
    };
    let minus = if tone == Tone::Wrong { take_off(course.aside) } else { String::new() };
    glow(course, tone.aged(true)) + &trail(course, class) + &sign + &minus
}

/// Tells which channel a sign is on.
fn trail(course: &Course, class: &str) -> String {
    format!(r#"<path class="trail {class}" d="{}"/>"#, course.line)
}

fn at_most(at: Point, most: u8, class: &str) -> String {
    let text_class = if class == "reminder" { "limit-text reminder" } else { "limit-text" };
    pill(at, &format!("limit {class}"), 24.0) + &at.text(text_class, format_args!("≤{most}"))
}

fn pill(at: Point, class: &str, width: f64) -> String {
    let (x, y) = (tenths(at.0 - width / 2.0), tenths(at.1 - 8.0));
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="16" rx="8"/>"#)
}

/// A cross on top of a bridge would seem to close that bridge, so it steps aside.
fn clear_of(geometry: &dyn Geometry, ends: Ends, crossed: bool) -> Course {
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
