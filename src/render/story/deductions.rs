//! A position, and every step that can be taken from it.

use std::fmt;

use super::document::Document;
use super::outcome;
use super::reason::ReasonWriter;
use super::steps::write_messages;
use crate::data::trace::Deductions;
use crate::render::diagram::position;
use crate::render::options::Ink;
use crate::render::replay::{Knowledge, name};

pub fn tell(document: &mut dyn Document, found: &Deductions) -> fmt::Result {
    let knowledge = Knowledge::new(&found.puzzle, &found.played, &found.marks);
    outcome::introduce(document, &found.puzzle)?;
    document.figure(&position::plain(&knowledge, document.options()))?;
    let count = found.available.len();
    let values = [("count", count.into())];
    match found.available.first() {
        None if found.out_of_budget => {}
        None => document.announce(Ink::Doubt, "deductions.none", &[])?,
        Some(first) if first.chain.is_empty() => {
            document.announce(Ink::Strong, "deductions.direct", &values)?
        }
        Some(_) => {
            document.remark(Ink::Strong, "deductions.what-ifs.lead", "deductions.what-ifs", &values)?
        }
    }
    let width = count.to_string().len();
    let mut reasons = ReasonWriter::default();
    for (number, step) in (1..).zip(&found.available) {
        document.step(&format!("{number:>width$}."), name(step))?;
        reasons.write(document, &knowledge, number, step)?;
        write_messages(document, [step])?;
    }
    if found.out_of_budget {
        document.remark(Ink::Doubt, "deductions.cut-short.lead", "deductions.cut-short", &[])?;
    }
    Ok(())
}
