//! A position, and every step that can be taken from it.

use std::fmt;

use super::document::{Document, Line};
use super::outline::Outline;
use super::steps::{write_chain, write_messages};
use super::{outcome, words};
use crate::data::trace::Deductions;
use crate::render::diagram::position;
use crate::render::options::Ink;
use crate::render::replay::entries::title;
use crate::render::replay::knowledge::Knowledge;

pub fn tell(document: &mut dyn Document, found: &Deductions) -> fmt::Result {
    let knowledge = Knowledge::new(&found.puzzle, &found.played, &found.marks);
    outcome::introduce(document, &found.puzzle)?;
    document.figure(&position::plain(&knowledge, document.options()))?;
    let count = found.available.len();
    match found.available.first() {
        None if found.out_of_budget => {}
        None => document.paragraph(Ink::Doubt, "Nothing more can be deduced here.", "")?,
        Some(first) if first.chain.is_empty() => {
            document.paragraph(
                Ink::Strong,
                &format!("{}, easiest first.", words::count(count, "deduction")),
                "",
            )?;
        }
        Some(_) => document.paragraph(
            Ink::Strong,
            "No direct rule applies.",
            &format!("That leaves {}.", words::count(count, "what-if")),
        )?,
    }
    let outline = Outline::new(&found.puzzle, &found.steps, true);
    let width = count.to_string().len();
    for (number, step) in (1..).zip(&found.available) {
        document.step(&format!("{number:>width$}."), title(step))?;
        write_chain(document, &outline, step)?;
        document.line(Line::Body, &step.text)?;
        write_messages(document, [step])?;
    }
    if found.out_of_budget {
        document.paragraph(Ink::Doubt, "The list was cut short.", "The budget or the time ran out.")?;
    }
    Ok(())
}
