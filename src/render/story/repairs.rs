//! The repairs of a broken puzzle, and their places on its board.

use std::fmt;

use super::document::Document;
use super::{outcome, verdict};
use crate::catalog::{Datum, Words};
use crate::data::puzzle::{Cell, Puzzle};
use crate::data::trace::{Change, Content, Repair, Repairs, Step, Verdict};
use crate::render::diagram::board::BoardDiagram;
use crate::render::options::Ink;

/// The repairs that are spelled out, and of those the ones that are marked on the board.
const MOST_LISTED: usize = 12;
const MOST_MARKED: usize = 3;
/// A contradiction over more islands than this, or over most of the board, points at no place.
const MOST_AT_A_PLACE: usize = 20;

/// What `repair` found.
pub fn tell(document: &mut dyn Document, puzzle: &Puzzle, found: &Repairs) -> fmt::Result {
    let words = document.words();
    outcome::introduce(document, puzzle)?;
    let (ink, key) = match found.verdict {
        Verdict::Unique => (Ink::Good, "repair.unique"),
        Verdict::Multiple => (Ink::Doubt, "repair.multiple"),
        Verdict::Unsolvable => (Ink::Bad, "repair.unsolvable"),
        _ => (Ink::Doubt, "repair.unknown"),
    };
    document.paragraph(ink, &verdict::lead(found.verdict, words), &words.say(key, &[]))?;
    if !matches!(found.verdict, Verdict::Multiple | Verdict::Unsolvable) {
        return Ok(());
    }
    let Some(first) = found.repairs.first() else {
        let key = if found.complete { "repair.none" } else { "repair.incomplete" };
        document.remark(Ink::Strong, "repair.none.lead", key, &[])?;
        let Some(larger) = &found.larger else { return Ok(()) };
        let values = [("count", larger.changes.len().into())];
        document.remark(Ink::Strong, "repair.larger.lead", "repair.larger", &values)?;
        return list(document, puzzle, std::slice::from_ref(larger));
    };
    let lead = match first.changes[..] {
        [first, _] if first.to != Content::Water && found.complete => {
            words.say("repair.only-two-clues.lead", &[])
        }
        [first, _] if first.to != Content::Water => words.say("repair.two-clues.lead", &[]),
        _ => words.say("repair.slips.lead", &[("count", found.repairs.len().into())]),
    };
    let mut sentences = vec![Datum::phrase(caveat(&found.repairs), [])];
    if !found.complete {
        sentences.push(Datum::phrase("repair.incomplete", []));
    }
    document.paragraph(Ink::Strong, &lead, &words.sentences(&sentences))?;
    list(document, puzzle, &found.repairs)
}

/// The repairs that end an explanation or a hint, if there are any.
pub fn suggest(document: &mut dyn Document, repairs: &[Repair]) -> fmt::Result {
    if repairs.is_empty() {
        return Ok(());
    }
    document.remark(
        Ink::Strong,
        "repair.likeliest.lead",
        caveat(repairs),
        &[("count", repairs.len().into())],
    )?;
    document.fields(&rows(repairs, false, document.words()))
}

/// The board with the places of the first few repairs in brackets.
pub fn draw(document: &mut dyn Document, puzzle: &Puzzle, repairs: &[Repair]) -> fmt::Result {
    let Some(hashi) = puzzle.hashi() else { return Ok(()) };
    let mut board = BoardDiagram::new(hashi, &[], document.options());
    board.bracket(&places(repairs));
    document.figure(&board)
}

pub fn places(repairs: &[Repair]) -> Vec<Cell> {
    repairs.iter().take(MOST_MARKED).flat_map(|repair| &repair.changes).map(|change| change.cell).collect()
}

/// Whether `step` is a contradiction so wide that the places of `repairs` should be marked instead.
pub fn stand_in_for(step: &Step, repairs: &[Repair], puzzle: &Puzzle) -> bool {
    let islands = puzzle.hashi().map_or(0, |hashi| hashi.islands().len());
    let blamed = step.region.len().max(step.islands.as_ref().map_or(0, Vec::len));
    step.contradiction && !repairs.is_empty() && blamed > MOST_AT_A_PLACE.min(islands / 2)
}

fn caveat(repairs: &[Repair]) -> &'static str {
    if repairs.len() == 1 { "repair.suggestion" } else { "repair.suggestions" }
}

fn list(document: &mut dyn Document, puzzle: &Puzzle, repairs: &[Repair]) -> fmt::Result {
    document.fields(&rows(repairs, true, document.words()))?;
    draw(document, puzzle, repairs)
}

fn rows(repairs: &[Repair], are_graded: bool, words: Words) -> Vec<(String, String)> {
    let row = |(number, repair): (usize, &Repair)| {
        let mut sentences = vec![Datum::phrase("repair.sentence", [("changes", changes(repair, words))])];
        match repair.grade {
            Some(grade) => sentences.push(Datum::phrase("verdict.grade", [("grade", grade.into())])),
            None if are_graded => sentences.push(Datum::phrase("repair.not-by-logic", [])),
            None => {}
        }
        (words.term("repair.numbered", &[("number", number.into())]), words.sentences(&sentences))
    };
    let mut rows: Vec<_> = (1..).zip(repairs).take(MOST_LISTED).map(row).collect();
    if repairs.len() > MOST_LISTED {
        let more = words.term("repair.more", &[("count", (repairs.len() - MOST_LISTED).into())]);
        rows.push((words.term("answer.not-listed", &[]), more));
    }
    rows
}

fn changes(repair: &Repair, words: Words) -> Datum {
    match repair.changes[..] {
        [old, new] if (old.to, new.from, new.to) == (Content::Water, Content::Water, old.from) => {
            let values = [("old", content(old.from)), ("at", old.cell.into()), ("to", new.cell.into())];
            Datum::phrase("repair.move", values)
        }
        _ => words.whole_list(repair.changes.iter().copied().map(change)),
    }
}

fn change(Change { cell, from, to }: Change) -> Datum {
    let key = match (from, to) {
        (Content::Water, Content::Clue(8 | 11) | Content::Unnumbered) => "repair.add-before-vowel",
        (Content::Water, _) => "repair.add",
        (_, Content::Water) => "repair.remove",
        _ => "repair.change",
    };
    Datum::phrase(key, [("old", content(from)), ("new", content(to)), ("at", cell.into())])
}

/// No phrase shows water.
fn content(content: Content) -> Datum {
    match content {
        Content::Clue(clue) => clue.into(),
        Content::Unnumbered | Content::Water => Datum::phrase("repair.unnumbered", []),
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::default().show(&change(*self)))
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Words::default()))
    }
}

impl Repair {
    pub(crate) fn in_words(&self, words: Words) -> String {
        words.show(&changes(self, words))
    }
}
