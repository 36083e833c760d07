//! The page that walks through explanations.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;

use super::channels::{EmptyChannel, empty_channels};
use super::page::{Head, fill, instructions, level_name};
use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::trace::{Step, Trace, Verdict};
use crate::render::replay::entries::{HARD, folded, name, opening};
use crate::render::story;
use crate::render::story::crux::{Crux, locate};
use crate::render::story::outline::Outline;
use crate::render::story::words::{count, join};
use crate::render::svg::annotate;
use crate::render::svg::caption::{Caption, Line};
use crate::render::svg::figure::PICTURE_STYLE;
use crate::render::svg::frames::{Frame, frames, link_name};
use crate::render::svg::geometry::Point;
use crate::render::svg::layout::geometry_of;
use crate::render::svg::legend::{Key, SAMPLE, legend};

const HOW_TO_READ_A_BOARD: &str = "r3c5 is the island in row 3, column 5, and r3c5-r3c9 the channel between two \
                                   islands. Click a bridge, or an empty channel, to see why it is so.";

#[derive(Template)]
#[template(path = "explanation.html", config = "src/render/html/askama.toml")]
struct Page<'a> {
    head: Head,
    articles: Vec<Article<'a>>,
    techniques: Vec<Technique<'a>>,
    /// What is wrong with each puzzle that could not be read.
    unreadable: Vec<String>,
}

/// The explanation of one puzzle.
struct Article<'a> {
    title: &'a str,
    standing: String,
    facts: String,
    description: String,
    size: Point,
    picture: String,
    legend: Vec<Key>,
    channels: Vec<EmptyChannel>,
    /// The start, the main steps and the result.
    items: Vec<Item>,
}

#[derive(Default)]
struct Item {
    heading: String,
    /// Its place among the page's techniques.
    technique: Option<usize>,
    level: u8,
    hard: bool,
    chain: Vec<Text>,
    text: Text,
}

/// The words of one frame.
#[derive(Default)]
struct Text {
    frame: usize,
    address: String,
    label: String,
    paragraphs: Vec<String>,
    /// At the start, the hard steps.
    contents: Vec<(Reference, String)>,
    asides: Vec<String>,
    premises: Vec<Reference>,
    fails: bool,
}

/// A link to a step.
struct Reference {
    address: String,
    label: String,
}

struct Technique<'a> {
    id: &'a str,
    name: &'a str,
    level: u8,
    description: &'a str,
}

/// A page with the board and the steps side by side. With several traces it offers a choice of
/// puzzle. `catalog` gives the descriptions of the techniques.
pub fn explanation(traces: &[Trace], catalog: &Catalog) -> String {
    page(traces.iter(), Vec::new(), catalog)
}

/// The same page for a batch, with a note on each puzzle that could not be read.
pub fn explanation_of_batch(batch: &[Result<Trace, Error>], catalog: &Catalog) -> String {
    let errors = batch.iter().filter_map(|entry| entry.as_ref().err());
    page(batch.iter().flatten(), errors.map(Error::to_string).collect(), catalog)
}

fn page<'a>(
    traces: impl Iterator<Item = &'a Trace>,
    unreadable: Vec<String>,
    catalog: &'a Catalog,
) -> String {
    let mut techniques = Vec::new();
    let mut articles = Vec::new();
    for (trace, number) in traces.zip(1..) {
        let prefix = if number == 1 { String::new() } else { format!("puzzle-{number}-") };
        articles.push(Article::new(trace, &prefix, |step| {
            techniques.iter().position(|known: &Technique| known.id == step.rule).unwrap_or_else(|| {
                techniques.push(Technique::new(step, catalog));
                techniques.len() - 1
            })
        }));
    }
    let title = match &articles[..] {
        [only] => format!("{}, explained", only.title),
        all => format!("{}, explained", count(all.len(), "puzzle")),
    };
    let scripts = [
        include_str!("page.js"),
        include_str!("board.js"),
        include_str!("places.js"),
        include_str!("explanation.js"),
    ];
    let head = Head::new(title, &[PICTURE_STYLE, include_str!("explanation.css")], &scripts);
    fill(&Page { head, articles, techniques, unreadable })
}

impl<'a> Article<'a> {
    fn new(trace: &'a Trace, prefix: &str, technique: impl FnMut(&'a Step) -> usize) -> Self {
        let geometry = geometry_of(&trace.puzzle);
        let timeline = annotate::trace(&*geometry, trace);
        let mut items = vec![start(trace, prefix)];
        let outline = Outline::new(&trace.steps, true);
        let frames = frames(&outline.entries);
        items.extend(steps(&outline, &frames, &timeline.premises, prefix, technique));
        let length = count(items.len() - 1, "step");
        items.push(result(trace, prefix, items.last().map_or(0, |item| item.text.frame) + 1));
        let standing = match (trace.why, trace.outcome.verdict, trace.grade) {
            (Some(channel), ..) => format!("why {channel}"),
            (_, Verdict::Multiple, _) => "more than one solution".into(),
            (.., Some(grade)) => grade.to_string(),
            (_, verdict, None) => verdict.to_string(),
        };
        let length = if geometry.is_staircase() { length.replace("step", "deduction") } else { length };
        Self {
            title: trace.puzzle.id.as_deref().filter(|id| !id.is_empty()).unwrap_or("Puzzle"),
            facts: join([&geometry.describe(), &standing, &length], " · "),
            standing,
            description: format!("{}. The current step says what is marked.", geometry.describe()),
            size: geometry.size(),
            picture: timeline.draw(&*geometry),
            legend: legend(&*geometry, timeline.annotations()),
            channels: empty_channels(trace, &frames, &*geometry),
            items,
        }
    }

    /// The bars over the slider, as tall as their steps are hard: path data per level.
    fn profile(&self) -> BTreeMap<u8, String> {
        let mut paths = BTreeMap::<u8, String>::new();
        for (x, item) in self.items.iter().enumerate().filter(|(_, item)| item.technique.is_some()) {
            let height = [12, 3, 7, 11, 15, 19][usize::from(item.level)];
            *paths.entry(item.level).or_default() += &format!("M{x} 20v-{height}");
        }
        paths
    }

    fn bar_width(&self) -> f64 {
        (160 / self.items.len()).clamp(1, 4) as f64 + 0.5
    }
}

fn start(trace: &Trace, prefix: &str) -> Item {
    let mut rules = instructions(&trace.puzzle);
    if !trace.played.is_empty() || !trace.marks.is_empty() {
        rules += " The reasoning starts from what has been played.";
    }
    if trace.outcome.verdict == Verdict::Unsolvable && !trace.steps.is_empty() {
        rules += " That cannot be done here, and the steps show why.";
    }
    let mut text = Text { address: format!("{prefix}start"), label: "○".into(), ..Text::default() };
    text.paragraphs.extend(story::why::question(trace, Default::default()));
    text.paragraphs.push(rules);
    text.paragraphs.extend(trace.puzzle.hashi().map(|_| HOW_TO_READ_A_BOARD.into()));
    if let Some(crux) = Crux::of(trace, Default::default()) {
        text.paragraphs.push(format!("{} {}", crux.headline, crux.rest));
        for entry in crux.listed() {
            let label = entry.number.to_string();
            text.contents.push((
                Reference { address: format!("{prefix}step-{label}"), label },
                locate(entry.step, Default::default()),
            ));
        }
    }
    text.asides.extend(folded(opening(&trace.steps)).map(|step| step.text.clone()));
    Item { heading: "Start".into(), text, ..Item::default() }
}

/// `premises` has an item per frame, the start included.
fn steps<'a>(
    outline: &Outline<'a>,
    frames: &[Frame<'a>],
    premises: &[BTreeSet<usize>],
    prefix: &str,
    mut technique: impl FnMut(&'a Step) -> usize,
) -> Vec<Item> {
    // In an easier puzzle, its hardest steps past counting are the hard ones.
    let hard = outline.entries.iter().map(|entry| entry.step.level).max().unwrap_or(0).clamp(2, HARD);
    let address = |frame: &Frame| format!("{prefix}step-{}", frame.label());
    let (mut items, mut chain) = (Vec::new(), Vec::new());
    for (frame, number) in frames.iter().zip(1..) {
        let step = frame.entry.step;
        let used = premises[number].iter().map(|&used| &frames[used - 1]);
        // A what-if rests on its own chain without saying so.
        let references = used.filter(|used| used.link.is_none() || frame.link.is_some()).map(|used| {
            Reference { address: address(used), label: used.link.map_or_else(|| used.label(), link_name) }
        });
        let bookkeeping = folded(frame.entry.bookkeeping).map(|step| step.text.clone());
        let text = Text {
            frame: number,
            address: address(frame),
            label: frame.link.map_or_else(|| frame.label(), link_name),
            paragraphs: vec![step.text.clone()],
            contents: Vec::new(),
            asides: bookkeeping.collect(),
            premises: references.collect(),
            fails: step.contradiction,
        };
        if frame.link.is_some() {
            chain.push(text);
            continue;
        }
        items.push(Item {
            heading: name(step).into(),
            technique: Some(technique(step)),
            level: step.level.min(5),
            hard: step.level >= hard || step.rule == "guess" || step.contradiction,
            chain: std::mem::take(&mut chain),
            text,
        });
    }
    items
}

fn result(trace: &Trace, prefix: &str, frame: usize) -> Item {
    let text = Text { frame, address: format!("{prefix}result"), label: "●".into(), ..Text::default() };
    let mut item = Item { text, ..Item::default() };
    for line in Caption::of(Default::default(), |document| story::trace::result_in_words(document, trace)).0 {
        match line {
            Line::Heading(heading) if item.heading.is_empty() => {
                item.heading = heading.trim_end_matches('.').into()
            }
            Line::Heading(words) | Line::Plain(words) | Line::Aside(words) => {
                item.text.paragraphs.push(words)
            }
        }
    }
    item
}

impl<'a> Technique<'a> {
    fn new(step: &'a Step, catalog: &'a Catalog) -> Self {
        let description = match (catalog.get(&step.rule), step.rule.as_str()) {
            (Some(rule), _) => rule.description(),
            (None, "guess") => {
                "A choice made by search where logic gives no move. Logic explains what follows it."
            }
            (None, "given") => "Bridges that the player has placed. The reasoning takes them as they are.",
            (None, _) => "This rule is not in the catalogue that the page was made with.",
        };
        Self { id: &step.rule, name: name(step), level: step.level.min(5), description }
    }
}
