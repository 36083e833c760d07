//! Pictures. Each function returns a whole SVG document that suits light and dark surroundings.
//!
//! Every kind of annotation has a shape of its own as well as a colour, and a picture carries its key.

pub(super) mod annotate;
mod annotation;
mod annotator;
mod board;
pub(super) mod caption;
pub(crate) mod figure;
pub(super) mod frames;
pub(super) mod geometry;
pub(super) mod layout;
pub(super) mod legend;
mod link;
pub(super) mod position;
mod staircase;
pub(super) mod timeline;
mod xml;

use std::fmt;

use caption::Caption;
use figure::figure;
use frames::{Frame, frames, link_name};
use layout::geometry_of;
use timeline::Picture;

use super::replay::entries::{folded, title};
use super::replay::knowledge::Knowledge;
use super::reveal::Reveal;
use super::story;
use super::story::document::{Document, Line};
use super::story::outline::Outline;
use crate::data::error::Error;
use crate::data::puzzle::{Position, Puzzle};
use crate::data::trace::{Hint, Outcome, Trace, Verdict};

/// The puzzle as it is set.
pub fn puzzle(puzzle: &Puzzle) -> String {
    figure(puzzle, &*geometry_of(puzzle), &Picture::default(), &Caption::default())
}

/// The puzzle with a player's bridges and marks on it.
pub fn position(puzzle: &Puzzle, position: &Position) -> String {
    let geometry = geometry_of(puzzle);
    figure(puzzle, &*geometry, &position::picture_of(&*geometry, position), &Caption::default())
}

/// The answer. Unless it is the only one, a caption gives the verdict. An ambiguous puzzle shows
/// where two of its solutions differ, and an undecided one what is left open.
pub fn outcome(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let geometry = geometry_of(puzzle);
    let caption = match outcome.verdict {
        Verdict::Unique => Caption::default(),
        _ => Caption::of(Default::default(), |document| {
            story::verdict::tell(document, outcome)?;
            story::outcome::in_words(document, Knowledge::new(puzzle, &[], &[]), outcome)
        }),
    };
    let timeline = match outcome.verdict {
        Verdict::Unknown if puzzle.hashi().is_some() => annotate::stall(&*geometry, puzzle, outcome),
        _ => annotate::outcome(&*geometry, outcome),
    };
    figure(puzzle, &*geometry, &timeline.picture(0), &caption)
}

/// One step, with its words. `label` is its number as a reader sees it, from 1; within a what-if,
/// `23-if` is the supposition and `23a`, `23b` what follows. `start` and `result` are the two ends.
///
/// # Errors
/// If the trace has no such step.
pub fn step(trace: &Trace, label: impl fmt::Display) -> Result<String, Error> {
    let label = label.to_string().to_lowercase();
    let outline = Outline::new(&trace.steps, true);
    let frames = frames(&outline.entries);
    let (frame, caption) = match (label.as_str(), frames.iter().position(|frame| frame.label() == label)) {
        ("start" | "0", _) => {
            (0, Caption::of(Default::default(), |document| story::why::ask(document, trace)))
        }
        ("result", _) => (
            frames.len() + 1,
            Caption::of(Default::default(), |document| story::trace::result_in_words(document, trace)),
        ),
        (_, Some(index)) => {
            (index + 1, Caption::of(Default::default(), |document| tell(document, &frames[index])))
        }
        (_, None) => return Err(no_such_step(&label, &frames)),
    };
    let geometry = geometry_of(&trace.puzzle);
    Ok(figure(&trace.puzzle, &*geometry, &annotate::trace(&*geometry, trace).picture(frame), &caption))
}

/// The player's position with as much of the hint as `reveal` allows.
pub fn hint(puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> String {
    let geometry = geometry_of(puzzle);
    let caption =
        Caption::of(Default::default(), |document| story::hint::tell(document, puzzle, hint, reveal));
    figure(
        puzzle,
        &*geometry,
        &annotate::hint(&*geometry, puzzle, &reveal.of(hint), reveal).picture(1),
        &caption,
    )
}

fn tell(document: &mut dyn Document, frame: &Frame) -> fmt::Result {
    let step = frame.entry.step;
    document.step(&format!("{}.", frame.owner.number), title(frame.owner.step))?;
    match frame.link {
        None => story::reason::write_alone(document, step)?,
        Some(0) => {}
        Some(link) => {
            document.line(Line::Body, &format!("{}. {}", link_name(link), step.text))?;
        }
    }
    folded(frame.entry.bookkeeping).try_for_each(|step| document.line(Line::Aside, &step.text))
}

fn no_such_step(label: &str, frames: &[Frame]) -> Error {
    let number = label.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
    let last_link =
        frames.iter().rfind(|frame| frame.link.is_some() && frame.owner.number.to_string() == number);
    let choices = match (last_link, frames.last()) {
        (Some(last), _) => format!("{number}, {number}-if, or {number}a to {}", last.label()),
        (None, Some(last)) => format!("1 to {}, start or result", last.owner.number),
        (None, None) => "start or result".into(),
    };
    Error::new(format!("the explanation has no step {label:?}; expected {choices}"))
}
