//! The things that a picture draws on a puzzle, and their SVG.

use super::geometry::{Course, Geometry, Length, Point, RADIUS, View, arrowhead};
use super::xml::escape;
use crate::data::puzzle::Cell;
use crate::data::trace::Link;

/// The distance between the lines of a double bridge.
const LANE_GAP: f64 = 7.0;

/// The standing of a bridge or of a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tone {
    Settled,
    New,
    Supposed,
    /// Not a bridge, but room for one.
    Possible,
    /// On the channel that a question is about.
    Asked,
    /// To be taken off.
    Wrong,
    /// In the first of two solutions only.
    First,
    /// In the second only.
    Second,
}

/// The standing of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Badge {
    Finished,
    FinishedIfSo,
    Cited,
    /// It can give bridges to the shaded islands.
    Giver,
    Failing,
}

/// A small sign, which must lie over no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// A link holds at most so many; 0 closes it.
    Limit(u8, Tone),
    TakeOff,
    Letter(String),
    /// The bridges that an island still lacks.
    Need(u32),
    /// The number of a link of a chain.
    Link(usize),
    /// The numbers of repairs, or `?` for a guess.
    Tag(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Annotation {
    /// Nodes that belong together, and the links between them. One that `fails` is the contradiction.
    Region {
        nodes: Vec<Cell>,
        links: Vec<Link>,
        fails: bool,
    },
    /// A band under the link that is supposed.
    Supposition(Link),
    /// An undecided move.
    Open(Link),
    /// Tells which link a sign is on.
    Trail(Link, Tone),
    Bridges(Link, Vec<Tone>),
    /// For a page: the frames that placed the bridges of a link, as unseen lines to click on.
    Origins(Link, Vec<usize>),
    /// A way out, from the first node towards the second.
    Exit([Cell; 2]),
    Node(Cell, Badge),
    /// Two bridges cross here.
    Clash(Point),
    /// A cell that a repair changes.
    Suspect(Point),
    /// Ties a label, at the second point, to the place on a link that it speaks of.
    Stem([Point; 2]),
    Label(Point, Label),
}

/// The order of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Region,
    Trails,
    Bridges,
    Signs,
    /// The plain discs go under this layer, and their numbers over it.
    Finished,
    Badges,
    Labels,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Self::Settled => "settled",
            Self::New => "new fresh",
            Self::Supposed => "supposed fresh",
            Self::Possible => "possible",
            Self::Asked => "new asked fresh",
            Self::Wrong => "wrong fresh",
            Self::First => "new first fresh",
            Self::Second => "second fresh",
        }
    }
}

impl Label {
    /// Its width and height.
    pub(super) fn size(&self) -> Point {
        match self {
            Self::Limit(0, _) => Point(12.0, 12.0),
            Self::Limit(..) => Point(22.0, 15.0),
            Self::TakeOff | Self::Need(_) => Point(15.0, 15.0),
            Self::Letter(letter) => Point(3.0 + 12.0 * letter.len() as f64, 15.0),
            Self::Link(number) => Self::Tag(number.to_string()).size(),
            Self::Tag(text) => Point(8.0 + 6.5 * text.len() as f64, 14.5),
        }
    }

    pub(super) fn draw(&self, at: Point) -> String {
        let plate = |class: &str, rounding: f64| {
            let Point(width, height) = self.size();
            let rx = Length(rounding);
            let [x, y, width, height] = [at.0 - width / 2.0, at.1 - height / 2.0, width, height].map(Length);
            format!(
                r#"<rect class="plate {class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{rx}"/>"#
            )
        };
        match self {
            Self::Limit(0, Tone::Supposed) => {
                let corner = at - Point(3.0, 3.0);
                let cross = format!(r#"<path class="cross supposed" d="M{corner}l6 6m0 -6l-6 6"/>"#);
                plate("clearing supposed", 2.0) + &cross
            }
            Self::Limit(0, tone) => {
                let corner = at - Point(4.5, 4.5);
                let cross = format!(r#"<path class="cross {}" d="M{corner}l9 9m0 -9l-9 9"/>"#, tone.class());
                plate("clearing", 6.0) + &cross
            }
            Self::Limit(most, tone) => {
                plate(&format!("limit {}", tone.class()), 7.5)
                    + &at.text("limit-text", format_args!("≤{most}"))
            }
            Self::TakeOff => {
                plate("take-off", 7.5) + &format!(r#"<path class="minus" d="M{}h8"/>"#, at - Point(4.0, 0.0))
            }
            Self::Letter(letter) => plate("letter", 3.0) + &at.text("letter-text", letter),
            Self::Need(count) => plate("need", 7.5) + &at.text("need-text", count),
            Self::Link(number) => Self::Tag(number.to_string()).draw(at),
            Self::Tag(text) => plate("tag", 2.0) + &at.text("tag-text", escape(text)),
        }
    }
}

impl Annotation {
    pub(super) fn layer(&self) -> Layer {
        match self {
            Self::Region { .. } => Layer::Region,
            Self::Supposition(_) | Self::Open(_) | Self::Trail(..) | Self::Stem(_) => Layer::Trails,
            Self::Bridges(..) => Layer::Bridges,
            Self::Origins(..) | Self::Exit(_) | Self::Clash(_) => Layer::Signs,
            Self::Node(_, Badge::Finished | Badge::FinishedIfSo) => Layer::Finished,
            Self::Node(..) | Self::Suspect(_) => Layer::Badges,
            Self::Label(..) => Layer::Labels,
        }
    }

    pub(super) fn draw(&self, geometry: &dyn Geometry, view: View) -> String {
        let course = |link: &Link| geometry.course(*link, 0.0, view);
        let lane = |link: &Link, index: usize, lanes: usize, gap: f64| {
            geometry.course(*link, (index as f64 - (lanes as f64 - 1.0) / 2.0) * gap, view)
        };
        match self {
            Self::Region { nodes, links, fails } => {
                let bands: String = links.iter().map(|link| course(link).line).collect();
                region(nodes.iter().map(|&node| geometry.centre(node)), &bands, *fails)
            }
            Self::Supposition(link) => path("supposition", &course(link).line),
            Self::Open(link) => open(&course(link)),
            Self::Trail(link, tone) => trail(&course(link), *tone),
            Self::Bridges(link, tones) => {
                let lanes = (0..tones.len()).map(|index| lane(link, index, tones.len(), LANE_GAP));
                bridges(&Vec::from_iter(lanes.zip(tones.iter().copied())))
            }
            Self::Origins(link, frames) => {
                let target = |(index, frame)| {
                    let line = lane(link, index, frames.len(), 2.0 * LANE_GAP).line;
                    format!(r#"<path class="target" data-by="{frame}" d="{line}"/>"#)
                };
                frames.iter().enumerate().map(target).collect()
            }
            Self::Exit([from, to]) => {
                let heading = (geometry.centre(*to) - geometry.centre(*from)).unit();
                exit(geometry.centre(*from) + heading * (RADIUS + 19.0), heading)
            }
            Self::Node(node, kind) => badge(geometry.centre(*node), *kind),
            Self::Clash(at) => clash(*at),
            Self::Suspect(at) => suspect(*at),
            Self::Stem([from, to]) => format!(r#"<path class="stem" d="M{from}L{to}"/>"#),
            Self::Label(at, label) => label.draw(*at),
        }
    }
}

/// A disc around each member, and between them `bands` so narrow that they take in no other island.
pub(super) fn region(members: impl IntoIterator<Item = Point>, bands: &str, fails: bool) -> String {
    let kind = if fails { " cut-off" } else { "" };
    let discs: String = members.into_iter().map(|member| format!("M{member}h0")).collect();
    let parts =
        [("region-edge fresh", &*discs), ("band-edge fresh", bands), ("region", &discs), ("band", bands)];
    let drawn = parts.into_iter().filter(|(_, data)| !data.is_empty());
    drawn.map(|(class, data)| path(&format!("{class}{kind}"), data)).collect()
}

pub(super) fn path(class: &str, data: &str) -> String {
    format!(r#"<path class="{class}" d="{data}"/>"#)
}

pub(super) fn open(course: &Course) -> String {
    path("open", &(course.line.clone() + course.head.as_deref().unwrap_or_default()))
}

pub(super) fn trail(course: &Course, tone: Tone) -> String {
    path(&format!("trail {}", tone.class()), &course.line)
}

/// The lines of one link. Every glow lies under all of them.
pub(super) fn bridges(lines: &[(Course, Tone)]) -> String {
    let glowing =
        lines.iter().filter(|(_, tone)| matches!(tone, Tone::New | Tone::Asked | Tone::Wrong | Tone::First));
    let mut markup: String =
        glowing.map(|(course, tone)| path(&format!("glow {}", tone.class()), &course.line)).collect();
    for (course, tone) in lines {
        let class =
            if *tone == Tone::Possible { tone.class().into() } else { format!("bridge {}", tone.class()) };
        markup += &path(&class, &course.line);
        markup.extend(course.head.iter().map(|head| path(&format!("head {class}"), head)));
    }
    markup
}

pub(super) fn exit(tip: Point, heading: Point) -> String {
    path("exit", &(arrowhead(tip, heading, 1.5) + "z"))
}

pub(super) fn badge(at: Point, badge: Badge) -> String {
    match badge {
        Badge::Finished => at.circle("finished", RADIUS),
        Badge::FinishedIfSo => at.circle("cover", RADIUS) + &at.circle("finished-if-so", RADIUS),
        Badge::Cited => at.circle("cited-ring fresh", RADIUS + 4.0) + &at.circle("cited", RADIUS),
        Badge::Giver => square(at, "giver fresh", RADIUS + 2.0) + &at.circle("cited", RADIUS),
        Badge::Failing => burst(at, RADIUS + 2.0, 14) + &at.circle("failing", RADIUS),
    }
}

pub(super) fn suspect(at: Point) -> String {
    square(at, "suspect fresh", RADIUS + 3.0)
}

pub(super) fn clash(at: Point) -> String {
    format!(r#"<g class="clash">{}</g>"#, burst(at, 5.5, 8))
}

fn square(at: Point, class: &str, half: f64) -> String {
    let side = 2.0 * half;
    format!(r#"<path class="{class}" d="M{}h{side}v{side}h-{side}z"/>"#, at - Point(half, half))
}

fn burst(at: Point, inner_radius: f64, spikes: u8) -> String {
    let corner = |index: u8| {
        let (sin, cos) = (f64::from(index) * std::f64::consts::PI / f64::from(spikes)).sin_cos();
        (at + Point(sin, cos) * (inner_radius + [5.5, 0.0][usize::from(index % 2)])).to_string()
    };
    let outline = (0..spikes * 2).map(corner).collect::<Vec<_>>().join(" ");
    format!(r#"<path class="burst fresh" d="M{outline}z"/>"#)
}
