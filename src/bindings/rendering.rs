//! Earlier answers as text, pictures and pages, for Python's `print` and its notebooks.

use serde::Deserialize;

use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::{Position, Puzzle};
use crate::data::trace::{Hint, Outcome, Trace};
use crate::render::{Excerpt, Reveal, html, markdown, svg, text};
use crate::solver::Solver;

/// An earlier answer, to be drawn or told.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Subject {
    Puzzle { puzzle: Puzzle, position: Position },
    Outcome { puzzle: Puzzle, outcome: Box<Outcome> },
    Hint { puzzle: Puzzle, hint: Box<Hint> },
    Trace(TraceView),
}

/// A trace, and the command's flags of the same names.
#[derive(Deserialize)]
pub struct TraceView {
    trace: Box<Trace>,
    step: Option<String>,
    steps: Option<String>,
    #[serde(default)]
    bare: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Medium {
    Text,
    Markdown,
    Svg,
    Html,
}

pub fn render(subject: Subject, medium: Medium, solver: &Solver, catalog: &Catalog) -> Result<String, Error> {
    let options = text::Options { words: catalog.words(), ..text::Options::default() };
    let pictures = svg::Pictures::new(catalog.words());
    Ok(match (subject, medium) {
        (Subject::Trace(view), _) => render_trace(view, medium, solver, catalog, options)?,
        (_, Medium::Html | Medium::Markdown) => return Err(Error::new("only an explanation makes a page")),
        (Subject::Puzzle { puzzle, position }, Medium::Text) => {
            text::position(&puzzle, &position, options).to_string()
        }
        (Subject::Puzzle { puzzle, position }, Medium::Svg) => pictures.position(&puzzle, &position),
        (Subject::Outcome { puzzle, outcome }, Medium::Text) => {
            text::outcome(&puzzle, &outcome, options).to_string()
        }
        (Subject::Outcome { puzzle, outcome }, Medium::Svg) => pictures.outcome(&puzzle, &outcome),
        (Subject::Hint { puzzle, hint }, Medium::Text) => {
            text::hint(&puzzle, &hint, Reveal::Move, catalog, options).to_string()
        }
        (Subject::Hint { puzzle, hint }, Medium::Svg) => pictures.hint(&puzzle, &hint, Reveal::Move),
    })
}

fn render_trace(
    view: TraceView,
    medium: Medium,
    solver: &Solver,
    catalog: &Catalog,
    options: text::Options,
) -> Result<String, Error> {
    // JSON does not say what each word refers to. Telling the steps again restores that, if the words agree.
    let retold = solver.retell(&view.trace);
    let trace = if retold == *view.trace { retold } else { *view.trace };
    let excerpt: Option<Excerpt> = view.steps.as_deref().map(str::parse).transpose()?;
    excerpt.iter().try_for_each(|excerpt| excerpt.check(&trace))?;
    Ok(match medium {
        Medium::Text => text::excerpt(&trace, excerpt.as_ref(), options).to_string(),
        Medium::Markdown => markdown::excerpt(&trace, excerpt.as_ref(), options).to_string(),
        Medium::Svg => {
            let pictures = svg::Pictures::new(catalog.words()).bare(view.bare);
            pictures.step(&trace, view.step.as_deref().unwrap_or("result"))?
        }
        Medium::Html => html::explanation(&[trace], catalog),
    })
}
