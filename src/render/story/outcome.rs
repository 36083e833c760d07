//! A result: the answers, where two of them differ, and the verdict.

use std::collections::BTreeMap;
use std::fmt;

use super::document::Document;
use super::{verdict, words};
use crate::data::puzzle::{Bridge, Channel, Layout, Puzzle, Stairs};
use crate::data::trace::{Answer, Direction, Outcome, Verdict};
use crate::render::diagram::board::{Board, Stroke};
use crate::render::diagram::position;
use crate::render::replay::knowledge::Knowledge;
use crate::solver::Solutions;

/// The differences that are spelled out. The picture shows them all.
const MOST_DIFFERENCES: usize = 12;

pub fn tell(document: &mut dyn Document, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    introduce(document, puzzle)?;
    match (outcome.solutions.as_deref(), outcome.verdict) {
        (Some(solutions @ [_, _, ..]), _) => {
            for (index, solution) in solutions.iter().enumerate() {
                document.heading(2, &format!("Solution {}", index + 1))?;
                answer(document, puzzle, solution)?;
            }
        }
        (_, Verdict::Unsolvable) => {
            document.figure(&position::plain(&Knowledge::new(puzzle, &[], &[]), document.options()))?
        }
        (None, Verdict::Multiple) => {
            document.heading(2, caption(outcome.verdict))?;
            first_answer(document, puzzle, outcome)?;
            if let Some(other) = &outcome.other {
                document.heading(2, "Another solution")?;
                answer(document, puzzle, other)?;
                differences(document, puzzle, outcome)?;
            }
        }
        (_, Verdict::Unique | Verdict::Solvable) => first_answer(document, puzzle, outcome)?,
        (_, Verdict::Unknown) => what_is_left(document, Knowledge::new(puzzle, &[], &[]), outcome)?,
        (_, verdict) => {
            document.heading(2, caption(verdict))?;
            first_answer(document, puzzle, outcome)?;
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
        document.heading(2, &format!("Solution {listed}"))?;
        answer(document, puzzle, &solution)?;
    }
    let is_complete = solutions.next().is_none() && solutions.is_complete();
    verdict::tell_of_list(document, solutions.outcome(), listed, is_complete)
}

/// The puzzle's name and size.
pub fn introduce(document: &mut dyn Document, puzzle: &Puzzle) -> fmt::Result {
    let size = match &puzzle.layout {
        Layout::Hashi(hashi) => {
            format!(
                "{} by {}, {}",
                hashi.width(),
                hashi.height(),
                words::count(hashi.islands().len(), "island")
            )
        }
        Layout::Stairs(stairs) => format!("a staircase of {}", words::count(stairs.numbers().len(), "step")),
    };
    let name = puzzle.id.as_deref().filter(|id| !id.is_empty()).unwrap_or("unnamed");
    document.heading(1, &format!("Puzzle {name} ({size})"))
}

pub fn caption(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unknown => "What is certain",
        Verdict::Multiple | Verdict::Solvable => "One solution",
        Verdict::Unique | Verdict::Unsolvable => "Answer",
    }
}

pub fn first_answer(document: &mut dyn Document, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    match &puzzle.layout {
        Layout::Hashi(hashi) => document.figure(&Board::new(
            hashi,
            outcome.bridges.as_deref().unwrap_or_default(),
            document.options(),
        )),
        Layout::Stairs(stairs) => route(document, stairs, outcome.route.as_deref().unwrap_or_default()),
    }
}

/// Where logic stalled: what is certain, and on a board the open channels, limits and needs.
pub fn what_is_left(document: &mut dyn Document, mut knowledge: Knowledge, outcome: &Outcome) -> fmt::Result {
    document.heading(2, caption(Verdict::Unknown))?;
    let Some(hashi) = knowledge.puzzle.hashi() else {
        return first_answer(document, knowledge.puzzle, outcome);
    };
    knowledge.apply_stall(outcome);
    document.figure(&position::stalled(hashi, &knowledge, document.options()))?;
    tell_what_is_left(document, &knowledge)
}

fn tell_what_is_left(document: &mut dyn Document, knowledge: &Knowledge) -> fmt::Result {
    let open = words::count(knowledge.open_channels().len(), "channel");
    let unfinished = words::count(knowledge.unmet_needs().len(), "island");
    document.say(&format!("Still open: {open}, drawn dashed. Still short of bridges: {unfinished}."))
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
        (Layout::Hashi(_), _) if outcome.other.is_some() => {
            document.say("Two solutions differ on these channels:")?
        }
        (Layout::Hashi(_), _) => {}
    }
    list_differences(document, outcome)
}

fn answer(document: &mut dyn Document, puzzle: &Puzzle, answer: &Answer) -> fmt::Result {
    match (&puzzle.layout, answer) {
        (Layout::Hashi(hashi), Answer::Bridges(bridges)) => {
            document.figure(&Board::new(hashi, bridges, document.options()))
        }
        (Layout::Stairs(stairs), Answer::Route(positions)) => route(document, stairs, positions),
        _ => Ok(()),
    }
}

fn route(document: &mut dyn Document, stairs: &Stairs, route: &[u32]) -> fmt::Result {
    let numbers: Option<Vec<_>> =
        route.iter().map(|&position| stairs.numbers().get(position as usize)).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) else {
        return document.say("Not even the first move is known.");
    };
    let ways = route.windows(2).map(|pair| match direction(stairs, pair[0], pair[1]) {
        Direction::Up => "up",
        Direction::Down => "down",
    });
    document.fields(&[
        ("Positions".to_owned(), words::join(route, ", ")),
        ("Numbers".to_owned(), words::join(numbers, ", ")),
        ("Moves".to_owned(), words::join(ways, ", ")),
    ])
}

fn direction(stairs: &Stairs, from: u32, to: u32) -> Direction {
    if stairs.landings(from)[0] == to { Direction::Up } else { Direction::Down }
}

/// Shows where the two solutions of an ambiguous puzzle part.
pub fn differences(document: &mut dyn Document, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    if let (Some(hashi), Some(Answer::Bridges(second))) = (puzzle.hashi(), &outcome.other) {
        let first = outcome.bridges.as_deref().unwrap_or_default();
        let mut board = Board::new(hashi, first, document.options());
        differing_counts(first, second).keys().for_each(|&channel| board.draw(channel, Stroke::Dashed(0)));
        document.say("Two solutions differ only on the dashed channels:")?;
        document.figure(&board)?;
    }
    list_differences(document, outcome)
}

fn list_differences(document: &mut dyn Document, outcome: &Outcome) -> fmt::Result {
    let mut rows = match &outcome.other {
        Some(Answer::Bridges(second)) => {
            differing_channels(outcome.bridges.as_deref().unwrap_or_default(), second)
        }
        Some(Answer::Route(second)) => {
            document.say("Two routes differ in these moves:")?;
            differing_moves(outcome.route.as_deref().unwrap_or_default(), second)
        }
        None => return Ok(()),
    };
    if rows.len() > MOST_DIFFERENCES {
        let unlisted = rows.split_off(MOST_DIFFERENCES).len();
        rows.push(("Not listed".to_owned(), format!("{unlisted} more")));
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

fn differing_channels(first: &[Bridge], second: &[Bridge]) -> Vec<(String, String)> {
    let rows = differing_counts(first, second).into_iter().map(|(channel, counts)| {
        let [first, second] = counts.map(words::bridges);
        (channel.to_string(), format!("{first} in the first, {second} in the second"))
    });
    rows.collect()
}

fn differing_moves(first: &[u32], second: &[u32]) -> Vec<(String, String)> {
    let others: BTreeMap<u32, u32> = second.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let rows = first.windows(2).filter_map(|pair| {
        let other = others.get(&pair[0]).filter(|&&other| other != pair[1])?;
        Some((
            format!("Position {}", pair[0]),
            format!("to {} in the first, to {other} in the second", pair[1]),
        ))
    });
    rows.collect()
}
