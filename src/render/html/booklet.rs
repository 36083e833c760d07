//! Puzzles to print, with the answers at the back.

use askama::Template;

use super::page::{Head, fill, instructions};
use crate::render::story::words::{count, join};
use crate::render::svg::annotate;
use crate::render::svg::figure::PICTURE_STYLE;
use crate::render::svg::geometry::Point;
use crate::render::svg::layout::geometry_of;
use crate::render::svg::timeline::Picture;
use crate::trace::{Trace, Verdict};

/// In millimetres: the width between the margins of A4, and the gap between two boards.
const SHEET_WIDTH: f64 = 180.0;
const GAP: f64 = 6.0;
/// The height left on a Letter sheet under the title, and what a board's caption takes of it.
const SHEET_HEIGHT: f64 = 220.0;
const CAPTION: f64 = 14.0;
/// Millimetres per unit of a picture: the least that leaves room for a pencil, and for reading.
const PUZZLE_SCALE: f64 = 0.18;
const ANSWER_SCALE: f64 = 0.088;

#[derive(Template)]
#[template(path = "booklet.html", config = "src/render/html/askama.toml")]
struct Page {
    head: Head,
    instructions: Vec<String>,
    entries: Vec<Entry>,
}

struct Entry {
    caption: String,
    description: String,
    view: String,
    puzzle: String,
    width: f64,
    answer: String,
    answer_width: f64,
}

/// A booklet of the puzzles of `traces`, numbered and graded, with their answers on the last pages.
pub fn booklet(traces: &[Trace]) -> String {
    let laws: Vec<String> = traces.iter().map(|trace| instructions(&trace.puzzle)).collect();
    let mut kinds: Vec<(&String, Vec<usize>)> = Vec::new();
    for (law, number) in laws.iter().zip(1..) {
        match kinds.iter_mut().find(|(known, _)| *known == law) {
            Some((_, numbers)) => numbers.push(number),
            None => kinds.push((law, vec![number])),
        }
    }
    let instructions = kinds.iter().map(|(law, numbers)| match kinds.len() {
        1 => law.to_string(),
        _ => format!("No. {}: {law}", join(numbers, ", ")),
    });
    let all_hashi = traces.iter().all(|trace| trace.puzzle.hashi().is_some());
    let title = count(traces.len(), if all_hashi { "Hashi puzzle" } else { "puzzle" });
    fill(&Page {
        head: Head::new(title, &[PICTURE_STYLE, include_str!("booklet.css")], &[]),
        instructions: instructions.collect(),
        entries: traces.iter().map(Entry::new).collect(),
    })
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
        Self {
            caption,
            description: geometry.describe(),
            view: format!("{corner} {size}"),
            puzzle: Picture::default().draw(&*geometry),
            width: printed_width(size, PUZZLE_SCALE),
            answer: annotate::outcome(&*geometry, &answer).picture(0).draw(&*geometry),
            answer_width: printed_width(size, ANSWER_SCALE),
        }
    }
}

/// The width at which a whole number of boards fills a sheet, at `scale` or a little more if they fit.
fn printed_width(size: Point, scale: f64) -> f64 {
    let filling = |room: f64, length: f64, gap: f64| {
        let boards = (room / (length * scale + gap)).floor().max(1.0);
        (room / boards - gap) / length
    };
    let scale =
        filling(SHEET_WIDTH, size.0, GAP).min(filling(SHEET_HEIGHT, size.1, CAPTION)).min(scale * 1.4);
    (size.0 * scale - 0.5).floor().max(1.0)
}
