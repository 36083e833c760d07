//! A result: the answers, where two of them differ, and the verdict.

use std::collections::BTreeMap;
use std::fmt;

use super::position::Position;
use super::{Page, words};
use crate::render::text::board::{Board, Stroke};
use crate::render::text::style::Ink;
use crate::{
    Answer, Bridge, Direction, Grade, Hashi, Layout, Method, Outcome, Puzzle, SearchKind, Stairs, Verdict,
};

/// The differences that are spelled out. The picture shows them all.
const MOST_DIFFERENCES: usize = 12;

pub fn tell(page: &mut dyn Page, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    introduce(page, puzzle)?;
    match (outcome.solutions.as_deref(), outcome.verdict) {
        (Some(solutions @ [_, _, ..]), _) => {
            for (index, solution) in solutions.iter().enumerate() {
                page.heading(2, &format!("Solution {}", index + 1))?;
                answer(page, puzzle, solution)?;
            }
        }
        (_, Verdict::Unsolvable) => page.figure(&Position::new(puzzle, &[]).plain(page.options()))?,
        (None, Verdict::Multiple) => {
            page.heading(2, caption(outcome.verdict))?;
            first_answer(page, puzzle, outcome)?;
            if let Some(other) = &outcome.other {
                page.heading(2, "Another solution")?;
                answer(page, puzzle, other)?;
                differences(page, puzzle, outcome)?;
            }
        }
        (_, Verdict::Unique | Verdict::Solvable) => first_answer(page, puzzle, outcome)?,
        (_, verdict) => {
            page.heading(2, caption(verdict))?;
            first_answer(page, puzzle, outcome)?;
        }
    }
    verdict(page, outcome, "puzzle", None)
}

/// The puzzle's name and size.
pub fn introduce(page: &mut dyn Page, puzzle: &Puzzle) -> fmt::Result {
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
    page.heading(1, &format!("Puzzle {name} ({size})"))
}

pub fn caption(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unknown => "What is certain",
        Verdict::Multiple | Verdict::Solvable => "One solution",
        Verdict::Unique | Verdict::Unsolvable => "Answer",
    }
}

pub fn first_answer(page: &mut dyn Page, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    match &puzzle.layout {
        Layout::Hashi(hashi) => {
            page.figure(&Board::new(hashi, outcome.bridges.as_deref().unwrap_or_default(), page.options()))
        }
        Layout::Stairs(stairs) => route(page, stairs, outcome.route.as_deref().unwrap_or_default()),
    }
}

fn answer(page: &mut dyn Page, puzzle: &Puzzle, answer: &Answer) -> fmt::Result {
    match (&puzzle.layout, answer) {
        (Layout::Hashi(hashi), Answer::Bridges(bridges)) => {
            page.figure(&Board::new(hashi, bridges, page.options()))
        }
        (Layout::Stairs(stairs), Answer::Route(positions)) => route(page, stairs, positions),
        _ => Ok(()),
    }
}

fn route(page: &mut dyn Page, stairs: &Stairs, route: &[u32]) -> fmt::Result {
    let numbers: Option<Vec<_>> =
        route.iter().map(|&position| stairs.numbers().get(position as usize)).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) else {
        return page.say("Not even the first move is known.");
    };
    let ways = route.windows(2).map(|pair| match direction(stairs, pair[0], pair[1]) {
        Direction::Up => "up",
        Direction::Down => "down",
    });
    page.fields(&[
        ("Positions".to_owned(), words::join(route, ", ")),
        ("Numbers".to_owned(), words::join(numbers, ", ")),
        ("Moves".to_owned(), words::join(ways, ", ")),
    ])
}

fn direction(stairs: &Stairs, from: u32, to: u32) -> Direction {
    if stairs.landings(from)[0] == to { Direction::Up } else { Direction::Down }
}

/// Shows where the two solutions of an ambiguous puzzle part.
pub fn differences(page: &mut dyn Page, puzzle: &Puzzle, outcome: &Outcome) -> fmt::Result {
    let (mut rows, total) = match (&puzzle.layout, &outcome.other) {
        (Layout::Hashi(hashi), Some(Answer::Bridges(second))) => {
            differing_channels(page, hashi, outcome.bridges.as_deref().unwrap_or_default(), second)?
        }
        (Layout::Stairs(_), Some(Answer::Route(second))) => {
            page.say("Two routes differ in these moves:")?;
            differing_moves(outcome.route.as_deref().unwrap_or_default(), second)
        }
        _ => return Ok(()),
    };
    if total > rows.len() {
        rows.push(("Not listed".to_owned(), format!("{} more", total - rows.len())));
    }
    page.fields(&rows)
}

/// The first few differences in words, and how many there are.
type Differences = (Vec<(String, String)>, usize);

fn differing_channels(
    page: &mut dyn Page,
    hashi: &Hashi,
    first: &[Bridge],
    second: &[Bridge],
) -> Result<Differences, fmt::Error> {
    let mut counts = BTreeMap::<_, [u8; 2]>::new();
    for (side, bridges) in [first, second].into_iter().enumerate() {
        bridges.iter().for_each(|bridge| counts.entry(bridge.channel).or_default()[side] = bridge.count);
    }
    counts.retain(|_, [first, second]| first != second);
    let mut board = Board::new(hashi, first, page.options());
    counts.keys().for_each(|&channel| board.draw(channel, Stroke::Doubtful));
    page.say("Two solutions differ only on the dashed channels:")?;
    page.figure(&board)?;
    let rows = counts.iter().take(MOST_DIFFERENCES).map(|(channel, &[first, second])| {
        let (first, second) = (words::bridges(first), words::bridges(second));
        (channel.to_string(), format!("{first} in the first, {second} in the second"))
    });
    Ok((rows.collect(), counts.len()))
}

fn differing_moves(first: &[u32], second: &[u32]) -> Differences {
    let others: BTreeMap<u32, u32> = second.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let differing = first.windows(2).filter_map(|pair| {
        others.get(&pair[0]).filter(|&&other| other != pair[1]).map(|&other| (pair[0], pair[1], other))
    });
    let rows = differing.clone().take(MOST_DIFFERENCES).map(|(from, first, second)| {
        (format!("Position {from}"), format!("to {first} in the first, to {second} in the second"))
    });
    (rows.collect(), differing.count())
}

/// The last words: how many solutions `subject` has, and whether it took guessing.
pub fn verdict(page: &mut dyn Page, outcome: &Outcome, subject: &str, grade: Option<Grade>) -> fmt::Result {
    let choices = words::count(outcome.guesses, "choice");
    let search = match outcome.search {
        Some(SearchKind::Learning) => format!("Algorithm X and then a search that learns made {choices}"),
        _ => format!("Algorithm X made {choices}"),
    };
    let mut text = match (outcome.verdict, outcome.method) {
        (Verdict::Unique, Method::Rules) => "Direct rules alone solve it, with no guessing.".to_owned(),
        (Verdict::Unique, Method::WhatIf) => "Logic solves it with a what-if, and no guessing.".to_owned(),
        (Verdict::Unique, Method::Search) if outcome.out_of_budget => {
            format!("What-ifs used up their budget, so it took guessing: {search}.")
        }
        (Verdict::Unique, Method::Search) => format!("Logic stalled, so it took guessing: {search}."),
        (Verdict::Multiple, _) => {
            format!(
                "The {subject} has more than one solution, so no logic can finish it. It took guessing: {search}."
            )
        }
        (Verdict::Solvable, _) => format!("It took guessing: {search}. There may be other solutions."),
        (Verdict::Unsolvable, Method::Rules) => {
            format!("Direct rules show that the {subject} has no solution, with no guessing.")
        }
        (Verdict::Unsolvable, Method::WhatIf) => {
            format!("Logic with a what-if shows that the {subject} has no solution, with no guessing.")
        }
        (Verdict::Unsolvable, Method::Search) => {
            format!("The {subject} has no solution, but it took guessing to show it: {search}.")
        }
        (Verdict::Unknown, Method::Search) => format!("The budget ran out after {search}."),
        (Verdict::Unknown, _) if outcome.out_of_budget => "The budget ran out before any guess.".to_owned(),
        (Verdict::Unknown, _) => "Logic stalled, and search was off.".to_owned(),
    };
    if let Some(solutions @ [_, ..]) = outcome.solutions.as_deref() {
        text += &match (outcome.complete, solutions.len()) {
            (Some(true), 1) => String::new(),
            (Some(true), found) => format!(" It has {found} solutions in all."),
            (_, found) => {
                format!(" The list was cut short at {}.", words::count(found, "solution"))
            }
        };
    }
    if let Some(grade) = grade {
        text += &format!(" Grade: {grade}.");
    }
    let ink = match outcome.verdict {
        Verdict::Unique | Verdict::Solvable => Ink::Good,
        Verdict::Multiple | Verdict::Unknown => Ink::Doubt,
        Verdict::Unsolvable => Ink::Bad,
    };
    page.paragraph(ink, &format!("Verdict: {}.", outcome.verdict), &text)
}
