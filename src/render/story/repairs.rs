//! The repairs of a broken puzzle, and their places on its board.

use std::fmt;

use super::document::Document;
use super::{outcome, words};
use crate::data::puzzle::{Cell, Puzzle};
use crate::data::trace::{Content, Repair, Repairs, Step, Verdict};
use crate::render::diagram::board::Board;
use crate::render::options::Ink;

/// The repairs that are spelled out, and of those the ones that are marked on the board.
const MOST_LISTED: usize = 12;
const MOST_MARKED: usize = 3;
/// A contradiction over more islands than this, or over most of the board, points at no place.
const MOST_AT_A_PLACE: usize = 20;

/// What `repair` found.
pub fn tell(document: &mut dyn Document, puzzle: &Puzzle, found: &Repairs) -> fmt::Result {
    outcome::introduce(document, puzzle)?;
    let (ink, text) = match found.verdict {
        Verdict::Unique => (Ink::Good, "It has exactly one solution, and needs no repair."),
        Verdict::Multiple => (Ink::Doubt, "It has more than one solution."),
        Verdict::Unsolvable => (Ink::Bad, "It has no solution."),
        _ => (Ink::Doubt, "Whether it needs a repair is not known: the budget ran out, or search was off."),
    };
    document.paragraph(ink, &format!("Verdict: {}.", found.verdict), text)?;
    if !matches!(found.verdict, Verdict::Multiple | Verdict::Unsolvable) {
        return Ok(());
    }
    let tried =
        if found.complete { "" } else { " The work ran out before every single slip had been tried." };
    let Some(first) = found.repairs.first() else {
        let text = if found.complete {
            "No single slip explains it, nor any two clues that were tried."
        } else {
            tried
        };
        document.paragraph(Ink::Strong, "Repairs: none found.", text)?;
        let Some(larger) = &found.larger else { return Ok(()) };
        let lead = format!("A larger change, of {}.", words::count(larger.changes.len(), "clue"));
        document.paragraph(
            Ink::Strong,
            &lead,
            "It leaves exactly one solution, though a smaller one may too.",
        )?;
        return list(document, puzzle, std::slice::from_ref(larger));
    };
    let lead = match first.changes[..] {
        [first, _] if first.to != Content::Water => {
            "No single slip explains it, but two clues do.".to_owned()
        }
        _ => format!("{} would explain it.", words::count(found.repairs.len(), "single slip")),
    };
    document.paragraph(Ink::Strong, &lead, &format!("{}{tried}", caveat(&found.repairs)))?;
    list(document, puzzle, &found.repairs)
}

/// The repairs that end an explanation or a hint, if there are any.
pub fn suggest(document: &mut dyn Document, repairs: &[Repair]) -> fmt::Result {
    if repairs.is_empty() {
        return Ok(());
    }
    let lead = if repairs.len() == 1 { "Likeliest repair." } else { "Likeliest repairs." };
    document.paragraph(Ink::Strong, lead, caveat(repairs))?;
    document.fields(&rows(repairs, false))
}

/// The board with the places of the first few repairs in brackets.
pub fn draw(document: &mut dyn Document, puzzle: &Puzzle, repairs: &[Repair]) -> fmt::Result {
    let Some(hashi) = puzzle.hashi() else { return Ok(()) };
    let mut board = Board::new(hashi, &[], document.options());
    board.bracket(&places(repairs));
    document.figure(&board)
}

pub fn places(repairs: &[Repair]) -> Vec<Cell> {
    repairs.iter().take(MOST_MARKED).flat_map(|repair| &repair.changes).map(|change| change.cell).collect()
}

/// Whether `step` is a contradiction so wide that the places of `repairs` should be marked instead.
pub fn stand_in_for(step: &Step, repairs: &[Repair], islands: usize) -> bool {
    let blamed = step.region.len().max(step.islands.as_ref().map_or(0, Vec::len));
    step.contradiction && !repairs.is_empty() && blamed > MOST_AT_A_PLACE.min(islands / 2)
}

fn caveat(repairs: &[Repair]) -> &'static str {
    match repairs {
        [_] => "This is a suggestion, not a deduction. It leaves exactly one solution.",
        _ => {
            "Each is a suggestion, not a deduction, and leaves exactly one solution. The likeliest comes first."
        }
    }
}

fn list(document: &mut dyn Document, puzzle: &Puzzle, repairs: &[Repair]) -> fmt::Result {
    document.fields(&rows(repairs, true))?;
    draw(document, puzzle, repairs)
}

fn rows(repairs: &[Repair], are_graded: bool) -> Vec<(String, String)> {
    let row = |(number, repair): (usize, &Repair)| {
        let grade = match repair.grade {
            Some(grade) => format!(" Grade: {grade}."),
            None if are_graded => " It then takes guessing.".to_owned(),
            None => String::new(),
        };
        (format!("Repair {number}"), format!("{}.{grade}", words::capitalised(&repair.to_string())))
    };
    let mut rows: Vec<_> = (1..).zip(repairs).take(MOST_LISTED).map(row).collect();
    if repairs.len() > MOST_LISTED {
        rows.push((
            "Not listed".to_owned(),
            format!("{} more, which JSON gives", repairs.len() - MOST_LISTED),
        ));
    }
    rows
}
