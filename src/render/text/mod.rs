//! Plain text, for a terminal. Each function returns a value that writes itself as it is displayed,
//! so a large board can go straight to a file.

mod difference;
mod document;
mod impact;
mod summary;

use std::cell::RefCell;
use std::fmt::Display;

use document::TextDocument;

use super::diagram::board::BoardDiagram;
use super::diagram::position;
pub use super::options::Options;
use super::replay::Knowledge;
use super::reveal::Reveal;
use super::story;
use super::story::document::{Document, display};
use super::story::excerpt::Excerpt;
use crate::catalog::{Catalog, Rule};
use crate::data::puzzle::{Bridge, Hashi, Position, Puzzle};
use crate::data::trace::{Deductions, Hint, Outcome, Repairs, Trace};
use crate::solver::Solutions;
use crate::tools::compare::Difference;
use crate::tools::summary::{Impact, Provenance, Summary};

/// A board with its row and column labels and the given bridges.
pub fn board<'a>(hashi: &'a Hashi, bridges: &[Bridge], options: Options) -> impl Display + use<'a> {
    BoardDiagram::new(hashi, bridges, options)
}

/// The puzzle with a player's bridges and marks on it.
pub fn position<'a>(puzzle: &'a Puzzle, position: &Position, options: Options) -> impl Display + use<'a> {
    position::plain(&Knowledge::new(puzzle, &position.played, &position.marks), options)
}

/// The answer to `puzzle` and the verdict. For an ambiguous one, two solutions and where they differ.
pub fn outcome(puzzle: &Puzzle, outcome: &Outcome, options: Options) -> impl Display {
    display(move |f| story::outcome::tell(&mut TextDocument::new(f, options), puzzle, outcome))
}

/// Up to `limit` of the `solutions` of `puzzle`, which are found as it is displayed, and the verdict.
pub fn solutions(puzzle: &Puzzle, solutions: &mut Solutions, limit: usize, options: Options) -> impl Display {
    let solutions = RefCell::new(solutions);
    display(move |f| {
        story::outcome::tell_as_found(
            &mut TextDocument::new(f, options),
            puzzle,
            &mut solutions.borrow_mut(),
            limit,
        )
    })
}

/// An explanation: the board, the crux, the steps, the answer and the verdict.
pub fn trace(trace: &Trace, options: Options) -> impl Display {
    display(move |f| story::trace::tell(&mut TextDocument::new(f, options), trace))
}

/// Some steps of an explanation, with the position before them. Without an excerpt it is the whole.
pub fn excerpt(trace: &Trace, excerpt: Option<&Excerpt>, options: Options) -> impl Display {
    display(move |f| story::excerpt::tell(&mut TextDocument::new(f, options), trace, excerpt))
}

/// The player's position with as much of the hint as `reveal` allows. `catalog` describes the technique.
pub fn hint(
    puzzle: &Puzzle,
    hint: &Hint,
    reveal: Reveal,
    catalog: &Catalog,
    options: Options,
) -> impl Display {
    display(move |f| {
        let document = &mut TextDocument::new(f, options);
        story::hint::tell(document, puzzle, hint, reveal)?;
        let rule = hint.rule.as_deref().filter(|_| reveal == Reveal::Rule).and_then(|id| catalog.get(id));
        rule.map_or(Ok(()), |rule| document.say(rule.description()))
    })
}

/// A position with every step that can be taken from it.
pub fn deductions(deductions: &Deductions, options: Options) -> impl Display {
    display(move |f| story::deductions::tell(&mut TextDocument::new(f, options), deductions))
}

/// The verdict on `puzzle` and its repairs, with the places of the likeliest marked on the board.
pub fn repairs(puzzle: &Puzzle, repairs: &Repairs, options: Options) -> impl Display {
    display(move |f| story::repairs::tell(&mut TextDocument::new(f, options), puzzle, repairs))
}

/// Which puzzles of a batch took how much logic, the uses per rule, the grades and the totals.
pub fn summary(summary: &Summary, catalog: &Catalog, options: Options) -> impl Display {
    display(move |f| summary::write(&mut TextDocument::new(f, options), summary, catalog))
}

/// The share solved as families are added, and what is lost without each family and each rule.
pub fn impact(impact: &Impact, options: Options) -> impl Display {
    display(move |f| impact::write(&mut TextDocument::new(f, options), impact))
}

/// A sentence on the version and the rules that made a report.
pub fn provenance(provenance: &Provenance, options: Options) -> impl Display {
    display(move |f| TextDocument::new(f, options).say(&provenance.in_words(options.words)))
}

/// A line on how a puzzle differs between two runs, and under it the diff of its chains.
pub fn difference(difference: &Difference, options: Options) -> impl Display {
    display(move |f| difference::write(f, difference, options))
}

/// The id and name of every rule, by level.
pub fn catalog(catalog: &Catalog, options: Options) -> impl Display {
    display(move |f| {
        let mut document = TextDocument::new(f, options);
        let width = catalog.rules().map(|rule| rule.id().chars().count()).max().unwrap_or(0).min(40);
        for rules in story::rules::sections(catalog) {
            document.heading(2, &story::rules::section(rules[0], options.words))?;
            for rule in rules {
                let name = match rule.enabled() {
                    true => rule.name().to_owned(),
                    false => options.words.term("rules.listed-off", &[("name", rule.name().into())]),
                };
                document.item(&format!("{:width$}  {name}", rule.id()))?;
            }
        }
        document.phrase("rules.how-to-show", &[])
    })
}

/// One rule of `catalog`, with its example worked and its near miss.
pub fn rule(catalog: &Catalog, rule: &Rule, options: Options) -> impl Display {
    display(move |f| story::rules::tell(&mut TextDocument::new(f, options), 1, catalog, rule))
}
