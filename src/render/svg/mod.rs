//! Pictures. Each function returns a whole SVG document that suits light and dark surroundings.
//!
//! Every kind of mark has a shape of its own as well as a colour, and a picture carries its key.

mod board;
pub(super) mod caption;
mod director;
pub(super) mod figure;
pub(super) mod film;
pub(super) mod frames;
pub(super) mod legend;
mod mark;
pub(super) mod scenes;
pub(super) mod stage;
mod staircase;

use std::fmt;

use askama::filters::{self, Html};
use caption::Caption;
use figure::figure;
use film::Still;
use frames::{Frame, folded, frames};
use stage::stage;

use super::Reveal;
use super::story::{self, Line, Page};
use crate::error::printable;
use crate::{Error, Hint, Outcome, Puzzle, Trace, Verdict};

/// The puzzle as it is set.
pub fn puzzle(puzzle: &Puzzle) -> String {
    figure(puzzle, &*stage(puzzle), &Still::default(), &Caption::default())
}

/// The answer. Unless it is the only one, a caption gives the verdict; an ambiguous puzzle shows
/// where two of its solutions differ.
pub fn outcome(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let stage = stage(puzzle);
    let caption = match outcome.verdict {
        Verdict::Unique => Caption::default(),
        _ => Caption::of(|page| story::outcome::verdict(page, outcome, "puzzle", None)),
    };
    figure(puzzle, &*stage, &scenes::outcome(&*stage, outcome).still(0), &caption)
}

/// One step, with its words. `label` is its number as a reader sees it, from 1; within a what-if,
/// `23-if` is the supposition and `23a`, `23b` what follows. `start` and `result` are the two ends.
///
/// # Errors
/// If the trace has no such step.
pub fn step(trace: &Trace, label: impl fmt::Display) -> Result<String, Error> {
    let label = label.to_string().to_lowercase();
    let frames: Vec<Frame> = frames(&trace.steps).collect();
    let (frame, caption) = match (label.as_str(), frames.iter().position(|frame| frame.label() == label)) {
        ("start" | "0", _) => (0, Caption::default()),
        ("result", _) => (frames.len() + 1, result(trace)),
        (_, Some(index)) => (index + 1, Caption::of(|page| tell(page, &frames[index]))),
        (_, None) => return Err(no_such_step(&label, &frames)),
    };
    let stage = stage(&trace.puzzle);
    Ok(figure(&trace.puzzle, &*stage, &scenes::trace(&*stage, trace).still(frame), &caption))
}

/// The player's position with as much of the hint as `reveal` allows.
pub fn hint(puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> String {
    let stage = stage(puzzle);
    let caption = Caption::of(|page| story::hint::tell(page, puzzle, hint, reveal));
    figure(puzzle, &*stage, &scenes::hint(&*stage, &reveal.of(hint), reveal).still(1), &caption)
}

/// The verdict on a trace, in words.
pub(super) fn result(trace: &Trace) -> Caption {
    let subject = if trace.played.is_empty() { "puzzle" } else { "position" };
    Caption::of(|page| story::outcome::verdict(page, &trace.outcome, subject, trace.grade))
}

fn tell(page: &mut dyn Page, frame: &Frame) -> fmt::Result {
    let step = frame.entry.step;
    page.step(&format!("{}.", frame.number), story::steps::title(frame.owner))?;
    match frame.link {
        None => {
            story::steps::chain(page, step)?;
            page.line(Line::Body, &step.text)?;
        }
        Some(0) => {}
        Some(link) => page.line(Line::Body, &format!("{}. {}", frames::link_name(link), step.text))?,
    }
    folded(frame.entry.after).try_for_each(|text| page.line(Line::Aside, text))
}

fn no_such_step(label: &str, frames: &[Frame]) -> Error {
    let number = label.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
    let last_link = frames.iter().rfind(|frame| frame.link.is_some() && frame.number.to_string() == number);
    let choices = match (last_link, frames.last()) {
        (Some(last), _) => format!("{number}, {number}-if, or {number}a to {}", last.label()),
        (None, Some(last)) => format!("1 to {}, start or result", last.number),
        (None, None) => "start or result".into(),
    };
    Error::new(format!("the explanation has no step {label:?}; expected {choices}"))
}

/// Text that stays text in XML, which forbids most control characters even when they are escaped.
fn escape(text: &str) -> String {
    let allowed = |symbol| match symbol {
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => printable(symbol),
    };
    let Ok(escaped) = filters::escape(text.chars().map(allowed).collect::<String>(), Html);
    escaped.to_string()
}
