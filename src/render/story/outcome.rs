//! A result: the answers, where two of them differ, and the verdict.

use std::collections::BTreeMap;
use std::fmt;

use super::document::Document;
use super::verdict;
use crate::catalog::{Datum, Words};
use crate::data::puzzle::{Bridge, Channel, Layout, Puzzle, Stairs};
use crate::data::trace::{Answer, Outcome, Verdict};
use crate::render::diagram::board::{BoardDiagram, Stroke};
use crate::render::diagram::position;
use crate::render::replay::Knowledge;
use crate::solver::Solutions;

/// The differences that are spelled out. The picture shows them all.
const MOST_DIFFERENCES: usize = 12;

pub fn tell(document: &mut dyn Document, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    introduce(document, puzzle)?;
    match (outcome.solutions.as_deref(), outcome.verdict) {
        (Some(solutions @ [_, _, ..]), _) => {
            for (index, solution) in solutions.iter().enumerate() {
                document.subheading("answer.numbered", &[("number", (index + 1).into())])?;
                answer(document, puzzle, solution)?;
            }
        }
        (_, Verdict::Unsolvable) => {
            document.figure(&position::plain(&Knowledge::new(puzzle, &[], &[]), document.options()))?
        }
        (_, Verdict::Unique | Verdict::Solvable) => first_answer(document, puzzle, outcome)?,
        (_, Verdict::Unknown) => what_is_left(document, Knowledge::new(puzzle, &[], &[]), outcome)?,
        (_, verdict) => {
            document.subheading(caption(verdict), &[])?;
            first_answer(document, puzzle, outcome)?;
            if let (None, Some(other)) = (&outcome.solutions, &outcome.other) {
                document.subheading("answer.another", &[])?;
                answer(document, puzzle, other)?;
                differences(document, puzzle, outcome)?;
            }
        }
    }
    verdict::tell(document, outcome)
}

/// Up to `limit` solutions, each written as it is found, and then the verdict.
pub fn tell_as_found(
    document: &mut dyn Document,
    puzzle: &Puzzle,
    solutions: &mut Solutions,
    limit: usize,
) -> fmt::Result {
    introduce(document, puzzle)?;
    let mut listed = 0;
    for solution in solutions.by_ref().take(limit) {
        listed += 1;
        document.subheading("answer.numbered", &[("number", listed.into())])?;
        answer(document, puzzle, &solution)?;
    }
    let is_complete = solutions.next().is_none() && solutions.is_complete();
    verdict::tell_of_list(document, solutions.outcome(), listed, is_complete)
}

/// The puzzle's name and size.
pub fn introduce(document: &mut dyn Document, puzzle: &Puzzle) -> fmt::Result {
    let words = document.words();
    let id = puzzle.id.as_deref().filter(|id| !id.is_empty());
    let name = id.map_or_else(|| Datum::phrase("puzzle.unnamed", []), Datum::from);
    let heading = match &puzzle.layout {
        Layout::Hashi(hashi) => {
            let values = [
                ("name", name),
                ("width", hashi.width().into()),
                ("height", hashi.height().into()),
                ("count", hashi.islands().len().into()),
            ];
            words.term("puzzle.heading", &values)
        }
        Layout::Stairs(stairs) => words
            .term("puzzle.staircase-heading", &[("name", name), ("count", stairs.numbers().len().into())]),
    };
    document.heading(1, &heading)
}

/// The key of the heading over the board of a result.
pub fn caption(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unknown => "answer.certain",
        Verdict::Multiple | Verdict::Solvable => "answer.one",
        Verdict::Unique | Verdict::Unsolvable => "answer.heading",
    }
}

pub fn first_answer(document: &mut dyn Document, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    answer(document, puzzle, &outcome.answer(puzzle))
}

/// Where logic stalled: what is certain, and on a board the open channels, limits and needs.
pub fn what_is_left(document: &mut dyn Document, mut knowledge: Knowledge, outcome: &Outcome) -> fmt::Result {
    document.subheading(caption(Verdict::Unknown), &[])?;
    let Some(hashi) = knowledge.puzzle.hashi() else {
        return first_answer(document, knowledge.puzzle, outcome);
    };
    knowledge.apply_stall(outcome);
    document.figure(&position::stalled(hashi, &knowledge, document.options()))?;
    tell_what_is_left(document, &knowledge)
}

fn tell_what_is_left(document: &mut dyn Document, knowledge: &Knowledge) -> fmt::Result {
    let open = Datum::phrase("answer.open", [("count", knowledge.open_channels().len().into())]);
    let unfinished = Datum::phrase("answer.unfinished", [("count", knowledge.unmet_needs().len().into())]);
    document.say(&document.words().sentences(&[open, unfinished]))
}

/// What a picture of a result cannot say: a route, the places where two solutions differ, or how
/// much is left.
pub fn in_words(document: &mut dyn Document, mut knowledge: Knowledge, outcome: &Outcome) -> fmt::Result {
    let puzzle = knowledge.puzzle;
    match (&puzzle.layout, outcome.verdict) {
        (_, Verdict::Unsolvable) => return Ok(()),
        (Layout::Stairs(_), _) => first_answer(document, puzzle, outcome)?,
        (Layout::Hashi(_), Verdict::Unknown) => {
            knowledge.apply_stall(outcome);
            tell_what_is_left(document, &knowledge)?;
        }
        (Layout::Hashi(_), _) if outcome.other.is_some() => document.phrase("answer.differ", &[])?,
        (Layout::Hashi(_), _) => {}
    }
    list_differences(document, outcome)
}

fn answer(document: &mut dyn Document, puzzle: &Puzzle, answer: &Answer) -> fmt::Result {
    match (&puzzle.layout, answer) {
        (Layout::Hashi(hashi), Answer::Bridges(bridges)) => {
            document.figure(&BoardDiagram::new(hashi, bridges, document.options()))
        }
        (Layout::Stairs(stairs), Answer::Route(positions)) => route(document, stairs, positions),
        _ => Ok(()),
    }
}

fn route(document: &mut dyn Document, stairs: &Stairs, route: &[u32]) -> fmt::Result {
    let numbers: Option<Vec<_>> =
        route.iter().map(|&position| stairs.numbers().get(position as usize).copied()).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) else {
        return document.phrase("answer.no-move", &[]);
    };
    let words = document.words();
    let way = |pair: &[u32]| if stairs.landings(pair[0])[0] == pair[1] { "answer.up" } else { "answer.down" };
    let ways = route.windows(2).map(|pair| Datum::phrase(way(pair), []));
    document.fields(&[
        (words.term("answer.positions", &[]), words.series(route.iter().copied())),
        (words.term("answer.numbers", &[]), words.series(numbers)),
        (words.term("answer.moves", &[]), words.series(ways)),
    ])
}

/// Shows where the two solutions of an ambiguous puzzle part.
pub fn differences(document: &mut dyn Document, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    if let (Some(hashi), Some(Answer::Bridges(second))) = (puzzle.hashi(), &outcome.other) {
        let first = outcome.bridges.as_deref().unwrap_or_default();
        let mut board = BoardDiagram::new(hashi, first, document.options());
        differing_counts(first, second).keys().for_each(|&channel| board.draw(channel, Stroke::Dashed(0)));
        document.phrase("answer.differ-dashed", &[])?;
        document.figure(&board)?;
    }
    list_differences(document, outcome)
}

fn list_differences(document: &mut dyn Document, outcome: &Outcome) -> fmt::Result {
    let words = document.words();
    let mut rows = match &outcome.other {
        Some(Answer::Bridges(second)) => {
            differing_channels(outcome.bridges.as_deref().unwrap_or_default(), second, words)
        }
        Some(Answer::Route(second)) => {
            document.phrase("answer.routes-differ", &[])?;
            differing_moves(outcome.route.as_deref().unwrap_or_default(), second, words)
        }
        None => return Ok(()),
    };
    if rows.len() > MOST_DIFFERENCES {
        let unlisted = rows.split_off(MOST_DIFFERENCES).len();
        let more = words.term("answer.more", &[("count", unlisted.into())]);
        rows.push((words.term("answer.not-listed", &[]), more));
    }
    document.fields(&rows)
}

fn differing_counts(first: &[Bridge], second: &[Bridge]) -> BTreeMap<Channel, [u8; 2]> {
    let mut counts = BTreeMap::<_, [u8; 2]>::new();
    for (side, bridges) in [first, second].into_iter().enumerate() {
        bridges.iter().for_each(|bridge| counts.entry(bridge.channel).or_default()[side] = bridge.count);
    }
    counts.retain(|_, [first, second]| first != second);
    counts
}

fn differing_channels(first: &[Bridge], second: &[Bridge], words: Words) -> Vec<(String, String)> {
    let rows = differing_counts(first, second).into_iter().map(|(channel, [first, second])| {
        let values = [("first", first.into()), ("second", second.into())];
        (channel.to_string(), words.term("answer.difference", &values))
    });
    rows.collect()
}

fn differing_moves(first: &[u32], second: &[u32], words: Words) -> Vec<(String, String)> {
    let others: BTreeMap<u32, u32> = second.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let rows = first.windows(2).filter_map(|pair| {
        let &other = others.get(&pair[0]).filter(|&&other| other != pair[1])?;
        Some((
            words.term("answer.position", &[("number", pair[0].into())]),
            words.term("answer.route-difference", &[("first", pair[1].into()), ("second", other.into())]),
        ))
    });
    rows.collect()
}
