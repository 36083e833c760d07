//! Puzzles to print, with hints and answers at the back.

use askama::Template;
use unicode_width::UnicodeWidthStr;

use super::booklet_hints::PuzzleHint;
use super::booklet_sheets::{Placed, Sheet, sheets};
use super::page::{Head, fill, instructions};
use crate::catalog::Words;
use crate::data::error::clean;
use crate::data::trace::{Trace, Verdict};
use crate::render::replay::{Frame, Knowledge};
use crate::render::svg::figure::PICTURE_STYLE;
use crate::render::svg::geometry::Point;
use crate::render::svg::layout::geometry_of;
use crate::render::svg::marks::Marks;
use crate::render::svg::picture::Picture;
use crate::render::svg::{panels, scenes};

/// Millimetres per unit of a picture: the least that leaves room for a pencil, and for reading.
const PUZZLE_SCALE: f64 = 0.155;
const HINT_SCALE: f64 = 0.17;
const ANSWER_SCALE: f64 = 0.075;
/// In millimetres: a line of a heading, the rule and the space under it, and a line of text.
const HEADING_LINE: f64 = 8.5;
const HEADING_RULE: f64 = 5.5;
const TEXT_LINE: f64 = 5.5;
/// The characters that a line holds in a wide font.
const HEADING_COLUMNS: usize = 34;
const TEXT_COLUMNS: usize = 88;
/// In millimetres and a wide font: a caption's spaces, a digit of its number, and a column of its words.
const CAPTION_SPACE: f64 = 4.0;
const DIGIT_WIDTH: f64 = 3.3;
const COLUMN_WIDTH: f64 = 1.9;

#[derive(Template)]
#[template(path = "booklet.html", config = "src/render/html/askama.toml")]
struct Page<'a> {
    head: Head,
    instructions: Vec<String>,
    entries: Vec<PrintedPuzzle<'a>>,
    puzzle_sheets: Vec<Sheet>,
    answer_sheets: Vec<Sheet>,
}

struct PrintedPuzzle<'a> {
    name: String,
    caption: String,
    description: String,
    /// The view of the board without the labels of its rows and columns, and that view's size.
    view: String,
    size: Point,
    puzzle: String,
    answer: String,
    hint: PuzzleHint<'a>,
    hint_pictures: Vec<HintPicture>,
}

struct HintPicture {
    title: String,
    markup: String,
}

/// A booklet to print: puzzles that are numbered and graded, with each one's crux and answer at the back.
///
/// ```
/// let traces = [hashiwise::Solver::new().explain(&"2.2/.../2.2".parse()?)];
/// assert!(hashiwise::render::html::Booklet::new(&traces).title("June").page().contains("<h1>June</h1>"));
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Booklet<'a> {
    traces: &'a [Trace],
    title: Option<&'a str>,
    words: Words,
}

impl<'a> Booklet<'a> {
    /// The puzzles of `traces` in their order, in English, under a title that counts them.
    pub fn new(traces: &'a [Trace]) -> Self {
        Self { traces, title: None, words: Words::default() }
    }

    /// The heading of the first sheet.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// The language of all but the steps, which keep the words that they were told in.
    pub fn words(self, words: Words) -> Self {
        Self { words, ..self }
    }

    /// The whole page.
    pub fn page(&self) -> String {
        let Self { traces, words, .. } = *self;
        let title = match self.title {
            Some(title) => clean(title),
            None => {
                let are_all_hashi = traces.iter().all(|trace| trace.puzzle.hashi().is_some());
                let key = if are_all_hashi { "booklet.title" } else { "booklet.mixed-title" };
                words.term(key, &[("count", traces.len().into())])
            }
        };
        let instructions = all_instructions(traces, words);
        let entries: Vec<PrintedPuzzle> =
            traces.iter().map(|trace| PrintedPuzzle::new(trace, words)).collect();
        let lines = |text: &str, columns: usize| text.width().div_ceil(columns) as f64;
        let text_lines: f64 = instructions.iter().map(|paragraph| lines(paragraph, TEXT_COLUMNS)).sum();
        let heading = HEADING_LINE * lines(&title, HEADING_COLUMNS) + HEADING_RULE + TEXT_LINE * text_lines;
        let boards = |scale: f64| {
            entries.iter().enumerate().map(move |(index, entry)| Placed {
                index,
                size: entry.size * scale,
                caption_width: caption_width(index + 1, &entry.caption),
            })
        };
        fill(&Page {
            head: Head::new(title, words, &[PICTURE_STYLE, include_str!("booklet.css")], &[]),
            instructions,
            puzzle_sheets: sheets(boards(PUZZLE_SCALE), heading),
            answer_sheets: sheets(boards(ANSWER_SCALE), HEADING_LINE + HEADING_RULE),
            entries,
        })
    }
}

fn caption_width(number: usize, caption: &str) -> f64 {
    CAPTION_SPACE + DIGIT_WIDTH * number.to_string().len() as f64 + COLUMN_WIDTH * caption.width() as f64
}

/// The laws of each kind of puzzle in the booklet, with the numbers of the puzzles if kinds differ.
fn all_instructions(traces: &[Trace], words: Words) -> Vec<String> {
    let mut kinds: Vec<(String, Vec<usize>)> = Vec::new();
    for (trace, number) in traces.iter().zip(1..) {
        let laws = instructions(&trace.puzzle, words);
        match kinds.iter_mut().find(|(known, _)| *known == laws) {
            Some((_, numbers)) => numbers.push(number),
            None => kinds.push((laws, vec![number])),
        }
    }
    let are_alike = kinds.len() == 1;
    let paragraphs = kinds.into_iter().map(|(laws, numbers)| match are_alike {
        true => laws,
        false => {
            words.say("booklet.laws-of", &[("numbers", words.series(numbers).into()), ("laws", laws.into())])
        }
    });
    paragraphs.collect()
}

impl<'a> PrintedPuzzle<'a> {
    fn new(trace: &'a Trace, words: Words) -> Self {
        let geometry = geometry_of(&trace.puzzle);
        let corner = Point(1.0, 1.0) * (geometry.ruler() - 2.0);
        let size = geometry.size() - corner + Point(2.0, 2.0);
        let caption = match (trace.grade, trace.outcome.verdict) {
            (Some(grade), _) => words.show(&grade.into()),
            (None, Verdict::Unique) => words.term("booklet.needs-guessing", &[]),
            (None, Verdict::Multiple) => words.term("booklet.several-solutions", &[]),
            (None, verdict) => words.show(&verdict.into()),
        };
        let hint = PuzzleHint::of(trace, words);
        let panels = hint.drawn.into_iter().flat_map(|entry| {
            panels::pictures(&*geometry, trace, &Knowledge::before(trace, entry), &Frame::of(entry))
        });
        let hint_pictures = panels.map(|picture| {
            let width = (picture.size(&*geometry).0 * HINT_SCALE).round();
            let attributes = format!(r#"class="hashiwise" style="width: {width}mm" aria-hidden="true""#);
            HintPicture {
                title: picture.title.text(words),
                markup: picture.element(&*geometry, words, &attributes),
            }
        });
        let hint_pictures = hint_pictures.collect();
        let draw = |marks: Marks| Picture::whole(&*geometry, marks).draw(&*geometry, words);
        Self {
            // The folder that a puzzle came from is not for print.
            name: clean(trace.outcome.id.rsplit(['/', '\\']).next().unwrap_or_default()),
            caption,
            description: geometry.describe(words),
            view: format!("{corner} {size}"),
            size,
            puzzle: draw(Marks::default()),
            answer: draw(scenes::answer(&trace.outcome.answer(&trace.puzzle), None)),
            hint,
            hint_pictures,
        }
    }
}

impl Placed {
    fn printed_width(&self) -> f64 {
        rounded_down(self.size.0)
    }

    fn printed_slot_width(&self) -> f64 {
        rounded_down(self.slot_width())
    }
}

/// A full row must never wrap.
fn rounded_down(width: f64) -> f64 {
    ((width * 10.0).floor() - 1.0).max(10.0) / 10.0
}
