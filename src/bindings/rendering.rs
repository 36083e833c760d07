//! Earlier answers as text, pictures and pages, for Python's `print` and its notebooks.

use serde::Deserialize;

use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::{Position, Puzzle};
use crate::data::trace::{Hint, Outcome, Trace};
use crate::render::{Reveal, html, svg, text};

/// An earlier answer, to be drawn or told.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Subject {
    Puzzle { puzzle: Puzzle, position: Position },
    Outcome { puzzle: Puzzle, outcome: Box<Outcome> },
    Hint { puzzle: Puzzle, hint: Box<Hint> },
    Trace { trace: Box<Trace>, step: Option<String> },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Medium {
    Text,
    Svg,
    Html,
}

pub fn render(subject: Subject, medium: Medium, catalog: &Catalog) -> Result<String, Error> {
    let options = text::Options::default();
    Ok(match (subject, medium) {
        (Subject::Trace { trace, .. }, Medium::Html) => html::explanation(&[*trace], catalog),
        (_, Medium::Html) => return Err(Error::new("only an explanation makes a page")),
        (Subject::Trace { trace, .. }, Medium::Text) => text::trace(&trace, options).to_string(),
        (Subject::Trace { trace, step }, Medium::Svg) => {
            svg::step(&trace, step.as_deref().unwrap_or("result"))?
        }
        (Subject::Puzzle { puzzle, position }, Medium::Text) => {
            text::position(&puzzle, &position, options).to_string()
        }
        (Subject::Puzzle { puzzle, position }, Medium::Svg) => svg::position(&puzzle, &position),
        (Subject::Outcome { puzzle, outcome }, Medium::Text) => {
            text::outcome(&puzzle, &outcome, options).to_string()
        }
        (Subject::Outcome { puzzle, outcome }, Medium::Svg) => svg::outcome(&puzzle, &outcome),
        (Subject::Hint { puzzle, hint }, Medium::Text) => {
            text::hint(&puzzle, &hint, Reveal::Move, catalog, options).to_string()
        }
        (Subject::Hint { puzzle, hint }, Medium::Svg) => svg::hint(&puzzle, &hint, Reveal::Move),
    })
}
