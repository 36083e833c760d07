//! The page that walks through explanations.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use askama::Template;

use super::page::{Head, fill, instructions, level_name};
use crate::catalog::Catalog;
use crate::render::replay::entries::{HARD, entries, folded, name, opening};
use crate::render::story;
use crate::render::story::words::{count, join};
use crate::render::svg::annotate;
use crate::render::svg::caption::{Caption, Line};
use crate::render::svg::figure::PICTURE_STYLE;
use crate::render::svg::frames::{Frame, frames, link_name};
use crate::render::svg::geometry::Point;
use crate::render::svg::layout::geometry_of;
use crate::render::svg::legend::{Key, SAMPLE, legend};
use crate::trace::{Step, Trace, Verdict};

#[derive(Template)]
#[template(path = "explanation.html", config = "src/render/html/askama.toml")]
struct Page<'a> {
    head: Head,
    articles: Vec<Article<'a>>,
    techniques: Vec<Technique<'a>>,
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
    words: String,
    folded: Vec<String>,
    premises: Vec<Premise>,
    fails: bool,
}

#[derive(Clone)]
struct Premise {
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
    let mut techniques = Vec::new();
    let mut articles = Vec::new();
    for (trace, number) in traces.iter().zip(1..) {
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
    fill(&Page { head, articles, techniques })
}

impl<'a> Article<'a> {
    fn new(trace: &'a Trace, prefix: &str, technique: impl FnMut(&'a Step) -> usize) -> Self {
        let geometry = geometry_of(&trace.puzzle);
        let timeline = annotate::trace(&*geometry, trace);
        let mut items = vec![start(trace, prefix)];
        items.extend(steps(trace, prefix, technique));
        let length = count(items.len() - 1, "step");
        items.push(result(trace, prefix, items.last().map_or(0, |item| item.text.frame) + 1));
        let standing = match (trace.outcome.verdict, trace.grade) {
            (Verdict::Multiple, _) => "more than one solution".into(),
            (_, Some(grade)) => grade.to_string(),
            (verdict, None) => verdict.to_string(),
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
    let mut words = instructions(&trace.puzzle);
    if !trace.played.is_empty() {
        words += " The reasoning starts from the bridges already played.";
    }
    if trace.outcome.verdict == Verdict::Unsolvable && !trace.steps.is_empty() {
        words += " That cannot be done here, and the steps show why.";
    }
    let folded = folded(opening(&trace.steps)).map(|step| step.text.clone()).collect();
    let text =
        Text { address: format!("{prefix}start"), label: "○".into(), words, folded, ..Text::default() };
    Item { heading: "Start".into(), text, ..Item::default() }
}

fn steps<'a>(trace: &'a Trace, prefix: &str, mut technique: impl FnMut(&'a Step) -> usize) -> Vec<Item> {
    let hard = trace.steps.iter().map(|step| step.level).max().unwrap_or(0).clamp(2, HARD);
    let frames: Vec<Frame> = frames(&entries(&trace.steps).collect::<Vec<_>>());
    let address = |frame: &Frame| format!("{prefix}step-{}", frame.label());
    // Bookkeeping is cited through the main step that it stands under.
    let mut frame_of = HashMap::new();
    let (mut items, mut chain) = (Vec::new(), Vec::new());
    for (index, frame) in frames.iter().enumerate() {
        let (step, after) = (frame.entry.step, frame.entry.bookkeeping);
        let used: BTreeSet<usize> = step.uses.iter().filter_map(|id| frame_of.get(id).copied()).collect();
        let premises = used.iter().map(|&used| &frames[used]).map(|used| Premise {
            address: address(used),
            label: used
                .link
                .filter(|_| used.owner.number == frame.owner.number)
                .map_or_else(|| used.label(), link_name),
        });
        let text = Text {
            frame: index + 1,
            address: address(frame),
            label: frame.link.map_or_else(|| frame.label(), link_name),
            words: step.text.clone(),
            folded: folded(after).map(|step| step.text.clone()).collect(),
            premises: premises.collect(),
            fails: step.contradiction,
        };
        frame_of.extend(after.iter().chain([step]).map(|step| (step.id, index)));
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
    for line in Caption::of(|document| story::trace::conclude(document, trace)).0 {
        match line {
            Line::Heading(heading) if item.heading.is_empty() => {
                item.heading = heading.trim_end_matches('.').into()
            }
            Line::Plain(words) if item.text.words.is_empty() => item.text.words = words,
            Line::Heading(words) | Line::Plain(words) => item.text.words += &format!(" {words}"),
            Line::Aside(aside) => item.text.folded.push(aside),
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
