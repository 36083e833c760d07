//! Pictures. Each function returns a whole SVG document that suits light and dark surroundings.
//!
//! A step is drawn from its argument and the position alone, with one mark for each kind of statement.
//! Every kind of mark has a shape of its own as well as a colour, and a picture carries its key.

pub(super) mod annotation;
mod board;
pub(super) mod caption;
pub(crate) mod figure;
pub(super) mod geometry;
pub(super) mod layout;
pub(super) mod legend;
pub(super) mod marks;
pub(super) mod panels;
pub(super) mod picture;
mod placing;
pub(super) mod scenes;
mod sketch;
mod staircase;
mod surroundings;
pub(super) mod timeline;
mod xml;

use std::fmt;

use caption::Caption;
use figure::figure;
use geometry::Geometry;
use layout::geometry_of;
use marks::Marks;
use picture::Picture;

use super::replay::{Entry, Frame, Knowledge, entries, folded, frames, name};
use super::reveal::Reveal;
use super::story;
use super::story::document::{Document, Line};
use super::story::excerpt::Excerpt;
use super::story::reason::words_of;
use crate::catalog::Words;
use crate::data::error::Error;
use crate::data::puzzle::{Position, Puzzle};
use crate::data::trace::{Hint, Outcome, Trace, Verdict};

/// Draws in one language, with or without captions. The functions of this module use the default,
/// which is English with captions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pictures {
    words: Words,
    is_bare: bool,
}

impl Pictures {
    /// Pictures whose titles and keys are in these words. Steps keep the words that they were told in.
    pub fn new(words: Words) -> Self {
        Self { words, is_bare: false }
    }

    /// A bare picture has no caption or key, and is in black, white and grey.
    #[must_use]
    pub fn bare(self, is_bare: bool) -> Self {
        Self { is_bare, ..self }
    }

    /// The same as [`puzzle`].
    pub fn puzzle(self, puzzle: &Puzzle) -> String {
        self.position(puzzle, &Position::default())
    }

    /// The same as [`position`].
    pub fn position(self, puzzle: &Puzzle, position: &Position) -> String {
        let marks =
            |geometry: &dyn Geometry| scenes::position(geometry, puzzle, &position.played, &position.marks);
        self.whole(puzzle, marks, &Caption::default())
    }

    /// The same as [`outcome`].
    pub fn outcome(self, puzzle: &Puzzle, outcome: &Outcome) -> String {
        let nothing = || Knowledge::new(puzzle, &[], &[]);
        let caption = match outcome.verdict {
            Verdict::Unique => Caption::default(),
            _ => Caption::of(self.words, |document| {
                story::verdict::tell(document, outcome)?;
                story::outcome::in_words(document, nothing(), outcome)
            }),
        };
        let marks = |geometry: &dyn Geometry| match outcome.verdict {
            Verdict::Unknown if puzzle.hashi().is_some() => scenes::stall(geometry, nothing(), outcome),
            _ => scenes::answer(&outcome.answer(puzzle), outcome.other.as_ref()),
        };
        self.whole(puzzle, marks, &caption)
    }

    /// The same as [`step`].
    ///
    /// # Errors
    /// If the trace has no such step.
    pub fn step(self, trace: &Trace, label: impl fmt::Display) -> Result<String, Error> {
        let label = label.to_string().to_lowercase();
        let frames = frames(&trace.steps);
        match (label.as_str(), frames.iter().find(|frame| frame.answers_to(&label))) {
            ("start" | "0", _) => {
                let caption = Caption::of(self.words, |document| story::why::ask(document, trace));
                Ok(self.whole(&trace.puzzle, |geometry| scenes::start(geometry, trace), &caption))
            }
            ("result", _) => {
                let caption =
                    Caption::of(self.words, |document| story::trace::result_in_words(document, trace));
                Ok(self.whole(&trace.puzzle, |geometry| scenes::result(geometry, trace), &caption))
            }
            (_, Some(frame)) => Ok(self.frame(
                &*geometry_of(&trace.puzzle),
                trace,
                &Knowledge::before(trace, frame.owner),
                frame,
            )),
            (_, None) => Err(no_such_step(&label, &frames)),
        }
    }

    /// The picture of each hard step of `trace`, or of each that `excerpt` holds, with the step's number.
    pub fn hard_steps(
        self,
        trace: &Trace,
        excerpt: Option<&Excerpt>,
    ) -> impl Iterator<Item = (usize, String)> {
        self.steps(trace, move |entry| {
            entry.step.is_hard() && excerpt.is_none_or(|excerpt| excerpt.holds(entry))
        })
    }

    /// The pictures of several steps with their numbers, in one pass over the trace.
    pub(crate) fn steps(
        self,
        trace: &Trace,
        is_wanted: impl Fn(&Entry) -> bool,
    ) -> impl Iterator<Item = (usize, String)> {
        let geometry = geometry_of(&trace.puzzle);
        let mut before = Knowledge::at_first_step(trace);
        entries(&trace.steps).filter_map(move |entry| {
            let picture =
                is_wanted(&entry).then(|| self.frame(&*geometry, trace, &before, &Frame::of(entry)));
            before.apply(entry.steps());
            Some((entry.number, picture?))
        })
    }

    /// The same as [`hint`].
    pub fn hint(self, puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> String {
        let geometry = geometry_of(puzzle);
        let caption = Caption::of(self.words, |document| story::hint::tell(document, puzzle, hint, reveal));
        figure(self, puzzle, &*geometry, &scenes::hint(&*geometry, puzzle, hint, reveal), &caption)
    }

    fn frame(self, geometry: &dyn Geometry, trace: &Trace, before: &Knowledge, frame: &Frame) -> String {
        let caption = Caption::of(self.words, |document| tell(document, frame));
        figure(self, &trace.puzzle, geometry, &panels::pictures(geometry, trace, before, frame), &caption)
    }

    fn whole(self, puzzle: &Puzzle, marks: impl FnOnce(&dyn Geometry) -> Marks, caption: &Caption) -> String {
        let geometry = geometry_of(puzzle);
        figure(self, puzzle, &*geometry, &[Picture::whole(&*geometry, marks(&*geometry))], caption)
    }
}

/// The puzzle as it is set.
pub fn puzzle(puzzle: &Puzzle) -> String {
    Pictures::default().puzzle(puzzle)
}

/// The puzzle with a player's bridges and marks on it.
pub fn position(puzzle: &Puzzle, position: &Position) -> String {
    Pictures::default().position(puzzle, position)
}

/// The answer. Unless it is the only one, a caption gives the verdict. An ambiguous puzzle shows
/// where two of its solutions differ, and an undecided one what is left open.
pub fn outcome(puzzle: &Puzzle, outcome: &Outcome) -> String {
    Pictures::default().outcome(puzzle, outcome)
}

/// One step, cropped to its argument, with its words. `label` is its number as a reader sees it, from 1;
/// within a what-if, `23-if` is the supposition and `23.1`, `23.2` what follows. `start` and `result`
/// are the two ends.
///
/// # Errors
/// If the trace has no such step.
pub fn step(trace: &Trace, label: impl fmt::Display) -> Result<String, Error> {
    Pictures::default().step(trace, label)
}

/// The player's position with as much of the hint as `reveal` allows.
pub fn hint(puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> String {
    Pictures::default().hint(puzzle, hint, reveal)
}

/// The step's own words, and then its chain as far as the frame goes.
fn tell(document: &mut dyn Document, frame: &Frame) -> fmt::Result {
    let step = frame.owner.step;
    document.step(&format!("{}.", frame.owner.number), name(step))?;
    document.line(Line::Body, &words_of(step, true))?;
    for link in entries(&step.chain).take_while(|link| frame.link.is_none_or(|last| link.index <= last)) {
        let number = if link.index == 0 { String::new() } else { format!("{}. ", link.index) };
        document.line(Line::Body, &(number + &words_of(link.step, true)))?;
        folded(link.bookkeeping).try_for_each(|step| document.line(Line::Aside, &words_of(step, true)))?;
    }
    Ok(())
}

fn no_such_step(label: &str, frames: &[Frame]) -> Error {
    let number = label.split(|symbol: char| !symbol.is_ascii_digit()).next().unwrap_or_default();
    let last_link =
        frames.iter().rfind(|frame| frame.link.is_some() && frame.owner.number.to_string() == number);
    let choices = match (last_link, frames.last()) {
        (Some(last), _) => format!("{number}, {number}-if, or {number}.1 to {}", last.label()),
        (None, Some(last)) => format!("1 to {}, start or result", last.owner.number),
        (None, None) => "start or result".into(),
    };
    Error::new(format!("the explanation has no step {label:?}; expected {choices}"))
}
