//! Puzzles to print, with hints and answers at the back.

use askama::Template;

use super::booklet_hints::PuzzleHint;
use super::booklet_sheets::{Placed, Sheet, Size, sheets};
use super::page::{Head, fill, instructions};
use crate::catalog::Words;
use crate::data::error::printable;
use crate::data::trace::{Trace, Verdict};
use crate::render::replay::entries::entries;
use crate::render::story::words::{count, join};
use crate::render::svg::figure::PICTURE_STYLE;
use crate::render::svg::frames::frames;
use crate::render::svg::geometry::Point;
use crate::render::svg::layout::geometry_of;
use crate::render::svg::marks::Marks;
use crate::render::svg::picture::Picture;
use crate::render::svg::scenes;
use crate::render::svg::timeline::pictures_of;

/// Millimetres per unit of a picture: the least that leaves room for a pencil, and for reading.
const PUZZLE_SCALE: f64 = 0.155;
const HINT_SCALE: f64 = 0.11;
const ANSWER_SCALE: f64 = 0.075;
/// In millimetres: a line of a heading, the rule and the space under it, and a line of text.
const HEADING_LINE: f64 = 8.5;
const HEADING_RULE: f64 = 5.5;
const TEXT_LINE: f64 = 5.5;
/// The characters that a line holds in a wide font.
const HEADING_COLUMNS: usize = 34;
const TEXT_COLUMNS: usize = 88;

#[derive(Template)]
#[template(path = "booklet.html", config = "src/render/html/askama.toml")]
struct Page {
    head: Head,
    instructions: Vec<String>,
    entries: Vec<Entry>,
    puzzle_sheets: Vec<Sheet>,
    answer_sheets: Vec<Sheet>,
}

struct Entry {
    name: String,
    caption: String,
    description: String,
    /// The view of the board without the labels of its rows and columns, and that view's size.
    view: String,
    size: Size,
    puzzle: String,
    answer: String,
    hint: PuzzleHint,
    hint_pictures: Vec<HintPicture>,
}

struct HintPicture {
    title: String,
    markup: String,
}

/// A booklet of the puzzles of `traces`, numbered and graded. Each one's crux and answer are at the back.
pub fn booklet(traces: &[Trace]) -> String {
    let all_hashi = traces.iter().all(|trace| trace.puzzle.hashi().is_some());
    titled_booklet(&count(traces.len(), if all_hashi { "Hashi puzzle" } else { "puzzle" }), traces)
}

/// The same as [`booklet`], under this title.
pub fn titled_booklet(title: &str, traces: &[Trace]) -> String {
    let title: String = title.chars().map(printable).collect();
    let instructions = all_instructions(traces);
    let entries: Vec<Entry> = traces.iter().map(Entry::new).collect();
    let lines = |text: &str, columns: usize| text.chars().count().div_ceil(columns) as f64;
    let text_lines: f64 = instructions.iter().map(|paragraph| lines(paragraph, TEXT_COLUMNS)).sum();
    let heading = HEADING_LINE * lines(&title, HEADING_COLUMNS) + HEADING_RULE + TEXT_LINE * text_lines;
    let sizes = |scale: f64| entries.iter().map(move |entry| entry.size.times(scale));
    fill(&Page {
        head: Head::new(title, &[PICTURE_STYLE, include_str!("booklet.css")], &[]),
        instructions,
        puzzle_sheets: sheets(sizes(PUZZLE_SCALE), heading),
        answer_sheets: sheets(sizes(ANSWER_SCALE), HEADING_LINE + HEADING_RULE),
        entries,
    })
}

/// The laws of each kind of puzzle in the booklet, with the numbers of the puzzles if kinds differ.
fn all_instructions(traces: &[Trace]) -> Vec<String> {
    let mut kinds: Vec<(String, Vec<usize>)> = Vec::new();
    for (trace, number) in traces.iter().zip(1..) {
        let laws = instructions(&trace.puzzle, Words::default());
        match kinds.iter_mut().find(|(known, _)| *known == laws) {
            Some((_, numbers)) => numbers.push(number),
            None => kinds.push((laws, vec![number])),
        }
    }
    let paragraphs = kinds.iter().map(|(laws, numbers)| match kinds.len() {
        1 => laws.clone(),
        _ => format!("No. {}: {laws}", join(numbers, ", ")),
    });
    paragraphs.collect()
}

impl Entry {
    fn new(trace: &Trace) -> Self {
        let geometry = geometry_of(&trace.puzzle);
        let corner = Point(1.0, 1.0) * (geometry.ruler() - 2.0);
        let size = geometry.size() - corner + Point(2.0, 2.0);
        let caption = match (trace.grade, trace.outcome.verdict) {
            (Some(grade), _) => grade.to_string(),
            (None, Verdict::Unique) => "needs guessing".into(),
            (None, Verdict::Multiple) => "several solutions".into(),
            (None, verdict) => verdict.to_string(),
        };
        let mut answer = trace.outcome.clone();
        answer.other = None;
        let hint = PuzzleHint::of(trace);
        let words = Words::default();
        let frames = frames(&entries(&trace.steps).collect::<Vec<_>>());
        let panels =
            hint.frame.into_iter().flat_map(|frame| pictures_of(&*geometry, trace, &frames, frame - 1));
        let hint_pictures = panels.map(|picture| {
            let width = (picture.size(&*geometry).0 * HINT_SCALE).round();
            let attributes = format!(r#"class="hashiwise" style="width: {width}mm" aria-hidden="true""#);
            HintPicture {
                title: picture.title.text(words),
                markup: picture.element(&*geometry, words, &attributes),
            }
        });
        let hint_pictures = hint_pictures.collect();
        let draw = |marks: &Marks| Picture::whole(&*geometry, marks).draw(&*geometry, words);
        Self {
            // The folder that a puzzle came from is not for print.
            name: trace.outcome.id.rsplit(['/', '\\']).take(1).flat_map(str::chars).map(printable).collect(),
            caption,
            description: geometry.describe(words),
            view: format!("{corner} {size}"),
            size: Size { width: size.0, height: size.1 },
            puzzle: draw(&Marks::default()),
            answer: draw(&scenes::answer(&*geometry, &answer)),
            hint,
            hint_pictures,
        }
    }
}

impl Placed {
    /// Rounded down, so that a full row never wraps.
    fn printed_width(&self) -> f64 {
        ((self.size.width * 10.0).floor() - 1.0).max(10.0) / 10.0
    }
}
