//! The page that walks through explanations.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, Instant};

use askama::Template;

use super::channels::{EmptyChannel, empty_channels};
use super::page::{Head, fill, instructions};
use crate::catalog::{Catalog, Words};
use crate::data::error::Error;
use crate::data::trace::{Role, Step, StepKind, Trace, Verdict};
use crate::render::replay::{Frame, Piece, folded, frames, name, opening, pieces};
use crate::render::story;
use crate::render::story::crux::{Crux, locate};
use crate::render::svg::caption::{Caption, Line};
use crate::render::svg::figure::PICTURE_STYLE;
use crate::render::svg::geometry::Point;
use crate::render::svg::layout::geometry_of;
use crate::render::svg::legend::SAMPLE;
use crate::render::svg::picture;
use crate::render::svg::timeline::{Scene, Timeline};

/// A page that is short of time still shows this many steps of a puzzle.
const LEAST_STEPS_SHOWN: usize = 200;

#[derive(Template)]
#[template(path = "explanation.html", config = "src/render/html/askama.toml")]
struct Page<'a> {
    head: Head,
    articles: Vec<Article>,
    techniques: Vec<Technique<'a>>,
    /// What is wrong with each puzzle that could not be read.
    unreadable: Vec<String>,
}

/// The explanation of one puzzle.
struct Article {
    title: String,
    standing: String,
    facts: String,
    description: String,
    size: Point,
    scene: Scene,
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
    paragraphs: Vec<Vec<Piece>>,
    /// The panels that stand in for the board, as HTML. An easy step has none.
    panels: String,
    /// At the start, the hard steps.
    contents: Vec<(Reference, String)>,
    asides: Vec<Vec<Piece>>,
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
    description: String,
}

/// A page with the board and the steps side by side. With several traces it offers a choice of
/// puzzle. `catalog` gives the page's language and the descriptions of the techniques.
pub fn explanation(traces: &[Trace], catalog: &Catalog) -> String {
    page(traces.iter(), Vec::new(), catalog, None)
}

/// The same page for a batch, with a note on each puzzle that could not be read.
pub fn explanation_of_batch(batch: &[Result<Trace, Error>], catalog: &Catalog) -> String {
    explanation_in_time(batch, catalog, None)
}

/// The same, but it takes about `time` at most to draw the steps of each puzzle. It leaves out the later steps
/// of a puzzle that would take longer, and says so.
pub fn explanation_in_time(
    batch: &[Result<Trace, Error>],
    catalog: &Catalog,
    time: Option<Duration>,
) -> String {
    let errors = batch.iter().filter_map(|entry| entry.as_ref().err());
    page(batch.iter().flatten(), errors.map(Error::to_string).collect(), catalog, time)
}

fn page<'a>(
    traces: impl Iterator<Item = &'a Trace>,
    unreadable: Vec<String>,
    catalog: &'a Catalog,
    time: Option<Duration>,
) -> String {
    let words = catalog.words();
    let mut techniques = Vec::new();
    let mut articles = Vec::new();
    for (trace, number) in traces.zip(1..) {
        let prefix = if number == 1 { String::new() } else { format!("puzzle-{number}-") };
        articles.push(Article::new(trace, &prefix, words, time, |step| {
            techniques.iter().position(|known: &Technique| known.id == step.rule).unwrap_or_else(|| {
                techniques.push(Technique::new(step, catalog));
                techniques.len() - 1
            })
        }));
    }
    let title = match &articles[..] {
        [only] => words.term("page.title", &[("name", only.title.as_str().into())]),
        all => words.term("page.title-of-several", &[("count", all.len().into())]),
    };
    let scripts = [
        include_str!("page.js"),
        include_str!("words.js"),
        include_str!("panels.js"),
        include_str!("board.js"),
        include_str!("explanation.js"),
    ];
    let head = Head::new(title, words, &[PICTURE_STYLE, include_str!("explanation.css")], &scripts);
    fill(&Page { head, articles, techniques, unreadable })
}

/// The words that the template asks for.
impl Page<'_> {
    fn step_name(&self, label: &str) -> String {
        self.head.words.term("page.step", &[("label", label.into())])
    }

    fn level_name(&self, level: &u8) -> String {
        self.head.words.term("page.level", &[("level", (*level).into())])
    }

    fn level_in_full(&self, level: &u8) -> String {
        let name = self.level_name(level);
        let values = [("level", (*level).into()), ("name", name.as_str().into())];
        if *level == 0 { name } else { self.head.words.term("page.level-in-full", &values) }
    }

    /// The entries of the list of puzzles.
    fn choices(&self) -> Vec<String> {
        let choice = |(number, article): (usize, &Article)| {
            let values = [
                ("number", number.into()),
                ("count", self.articles.len().into()),
                ("name", article.title.as_str().into()),
                ("standing", article.standing.as_str().into()),
            ];
            self.head.words.term("page.choice", &values)
        };
        (1..).zip(&self.articles).map(choice).collect()
    }

    fn unreadable_summary(&self) -> String {
        self.head.words.term("page.unreadable", &[("count", self.unreadable.len().into())])
    }

    fn script_phrases(&self) -> String {
        serde_json::json!(self.head.words.table("page.script.")).to_string()
    }
}

impl Article {
    fn new<'a>(
        trace: &'a Trace,
        prefix: &str,
        words: Words,
        time: Option<Duration>,
        technique: impl FnMut(&'a Step) -> usize,
    ) -> Self {
        let geometry = geometry_of(&trace.puzzle);
        let mut frames = frames(&trace.steps);
        let all_steps = frames.last().map_or(0, |last| last.owner.index + 1);
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let has_time = |drawn| drawn < LEAST_STEPS_SHOWN || deadline.is_none_or(|end| Instant::now() < end);
        let timeline = Timeline::of_trace(&*geometry, trace, &frames, has_time);
        // Two of the timeline's frames are the start and the result.
        frames.truncate(timeline.panels.len() - 2);
        let shown_steps = frames.last().map_or(0, |last| last.owner.index + 1);
        let panels = |frame: usize| picture::html(&*geometry, &timeline.panels[frame], words);
        let mut start = start(trace, prefix, shown_steps, words);
        let mut result = result(trace, prefix, frames.len() + 1, words);
        if shown_steps < all_steps {
            let note =
                words.say("page.cut-short", &[("count", shown_steps.into()), ("total", all_steps.into())]);
            start.text.add(note.clone());
            result.text.add(note);
        }
        let items =
            [start].into_iter().chain(steps(&frames, prefix, panels, technique)).chain([result]).collect();
        let length = if geometry.is_staircase() { "page.length-on-stairs" } else { "page.length" };
        let length = words.term(length, &[("count", all_steps.into())]);
        let standing = match (trace.why, trace.outcome.verdict, trace.grade) {
            (Some(channel), ..) => words.term("page.standing.why", &[("channel", channel.into())]),
            (_, verdict, Some(grade)) if verdict != Verdict::Multiple => {
                words.term("page.level", &[("level", grade.level().into())])
            }
            (_, verdict, _) => words.term(&format!("page.standing.{verdict}"), &[]),
        };
        let name = trace.puzzle.id.clone().filter(|id| !id.is_empty());
        let board = geometry.describe(words);
        Self {
            title: name.unwrap_or_else(|| words.term("picture.puzzle", &[])),
            facts: format!("{board} · {standing} · {length}"),
            standing,
            description: words.say("page.board-description", &[("board", board.into())]),
            size: geometry.size(),
            scene: timeline.scene(words),
            channels: empty_channels(trace, &frames, &*geometry, words),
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

impl Text {
    fn add(&mut self, paragraph: String) {
        self.paragraphs.push(vec![Piece::plain(paragraph)]);
    }
}

fn start(trace: &Trace, prefix: &str, shown_steps: usize, words: Words) -> Item {
    let mut rules = vec![instructions(&trace.puzzle, words)];
    if story::verdict::is_of_position(trace) {
        rules.push(words.say("page.from-played", &[]));
    }
    if trace.outcome.verdict == Verdict::Unsolvable && !trace.steps.is_empty() {
        rules.push(words.say("page.cannot-be-done", &[]));
    }
    let mut text = Text { address: format!("{prefix}start"), label: "○".into(), ..Text::default() };
    if trace.why.is_some() {
        text.add(Caption::of(words, |document| story::why::ask(document, trace)).text());
    }
    text.add(rules.join(words.space()));
    if trace.puzzle.hashi().is_some() {
        text.add(words.say("page.how-to-read", &[]));
    }
    if let Some(crux) = Crux::of(trace, words) {
        text.add([&*crux.headline, &crux.rest].join(words.space()));
        for entry in crux.listed().filter(|entry| entry.index < shown_steps) {
            let label = entry.number.to_string();
            text.contents.push((
                Reference { address: format!("{prefix}step-{label}"), label },
                locate(entry.step, words),
            ));
        }
    }
    text.asides.extend(folded(opening(&trace.steps)).map(pieces));
    Item { heading: words.term("page.start", &[]), text, ..Item::default() }
}

/// `panels` gives those of a frame, by its number.
fn steps<'a>(
    frames: &[Frame<'a>],
    prefix: &str,
    panels: impl Fn(usize) -> String,
    mut technique: impl FnMut(&'a Step) -> usize,
) -> Vec<Item> {
    // In an easier puzzle, its hardest steps past counting are the hard ones.
    let hard = frames.iter().map(|frame| frame.owner.step.level).max().unwrap_or(0).clamp(2, 3);
    let reference = |frame: &Frame| Reference {
        address: format!("{prefix}step-{}", frame.lettered_label()),
        label: frame.short_label(),
    };
    // The index of the frame that tells each step, for those of the list.
    let mut told_in = HashMap::new();
    let mut items: Vec<Item> = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        let step = frame.entry.step;
        let used: BTreeSet<usize> = step.uses.iter().filter_map(|id| told_in.get(id).copied()).collect();
        let Reference { address, label } = reference(frame);
        let text = Text {
            frame: index + 1,
            address,
            label,
            paragraphs: vec![pieces(step)],
            panels: panels(index + 1),
            contents: Vec::new(),
            asides: folded(frame.entry.bookkeeping).map(pieces).collect(),
            premises: used.into_iter().map(|used| reference(&frames[used])).collect(),
            fails: step.contradiction,
        };
        if let (Some(_), Some(what_if)) = (frame.link, items.last_mut()) {
            what_if.chain.push(text);
            continue;
        }
        told_in.extend(
            frame.entry.steps().filter(|step| step.role != Role::Silent).map(|step| (step.id, index)),
        );
        items.push(Item {
            heading: name(step).into(),
            technique: Some(technique(step)),
            level: step.level.min(5),
            hard: step.level >= hard || step.kind() == StepKind::Guess || step.contradiction,
            chain: Vec::new(),
            text,
        });
    }
    items
}

fn result(trace: &Trace, prefix: &str, frame: usize, words: Words) -> Item {
    let text = Text { frame, address: format!("{prefix}result"), label: "●".into(), ..Text::default() };
    let mut item = Item { text, ..Item::default() };
    for line in Caption::of(words, |document| story::trace::result_in_words(document, trace)).0 {
        match line {
            Line::Heading(heading) if item.heading.is_empty() => {
                item.heading = heading.trim_end_matches(['.', '。']).into()
            }
            Line::Heading(text) | Line::Plain(text) | Line::Aside(text) => item.text.add(text),
        }
    }
    item
}

impl<'a> Technique<'a> {
    fn new(step: &'a Step, catalog: &Catalog) -> Self {
        let description = match (catalog.get(&step.rule), step.rule.as_str()) {
            (Some(rule), _) => rule.description().into(),
            (None, "guess") => catalog.words().say("page.guess", &[]),
            (None, "given") => catalog.words().say("page.given", &[]),
            (None, _) => catalog.words().say("page.unknown-rule", &[]),
        };
        Self { id: &step.rule, name: name(step), level: step.level.min(5), description }
    }
}
