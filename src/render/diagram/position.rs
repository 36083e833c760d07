//! Which strokes, marks and notes a position gets.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::board::{BoardDiagram, Stroke, limit_notation};
use super::stairs::StairsTable;
use crate::data::puzzle::{Cell, Hashi, Layout, Stairs};
use crate::data::trace::{Link, Step};
use crate::render::options::{Ink, Options};
use crate::render::replay::{Knowledge, cited_islands, summed_islands};

pub type Drawing<'a> = Box<dyn Display + 'a>;

/// The bridges, and the limits that tell a reader something.
pub fn board<'a>(hashi: &'a Hashi, knowledge: &Knowledge, options: Options) -> BoardDiagram<'a> {
    let mut board = BoardDiagram::new(hashi, &[], options);
    for (link, bounds) in knowledge.links() {
        if let Link::Channel(channel) = link {
            board.draw(channel, Stroke::Bridges(bounds.min));
        }
    }
    for (channel, most) in knowledge.visible_limits() {
        board.limit(channel, most, Ink::Plain);
    }
    board
}

/// The position, with nothing picked out.
pub fn plain<'a>(knowledge: &Knowledge<'a>, options: Options) -> Drawing<'a> {
    highlighted(knowledge, None, &BTreeMap::new(), &[], options)
}

/// The position, with the islands of `focus` in brackets, the bridges in `fresh` picked out, and a letter beside
/// each of `lettered`.
pub fn highlighted<'a>(
    knowledge: &Knowledge<'a>,
    focus: Option<&Step>,
    fresh: &BTreeMap<Link, u8>,
    lettered: &[Cell],
    options: Options,
) -> Drawing<'a> {
    let hashi = match &knowledge.puzzle.layout {
        Layout::Hashi(hashi) => hashi,
        Layout::Stairs(stairs) => return Box::new(table(stairs, knowledge, options)),
    };
    let mut board = board(hashi, knowledge, options);
    board.letter(lettered);
    for (&link, &count) in fresh {
        if let Link::Channel(channel) = link {
            board.draw(channel, Stroke::Fresh(count));
        }
    }
    if let Some(step) = focus {
        point_at(&mut board, knowledge, step);
    }
    Box::new(board)
}

/// The position that the words of `step` count on. What it decides is dashed, and noted below.
pub fn before_step<'a>(knowledge: &Knowledge<'a>, step: &Step, options: Options) -> Drawing<'a> {
    let hashi = match &knowledge.puzzle.layout {
        Layout::Hashi(hashi) => hashi,
        Layout::Stairs(stairs) => {
            let in_question = step.concludes.iter().map(|bound| bound.link).collect();
            return Box::new(StairsTable { in_question, ..table(stairs, knowledge, options) });
        }
    };
    let mut board = board(hashi, knowledge, options);
    point_at(&mut board, knowledge, step);
    // Each bound that the step tightens, as a player would write it in a position.
    let mut decided = Vec::new();
    for bound in &step.concludes {
        let Link::Channel(channel) = bound.link else { continue };
        let known = knowledge.bounds(bound.link);
        decided.extend((bound.min > known.min).then(|| format!("{channel} {}", bound.min)));
        decided.extend((bound.max < known.max).then(|| limit_notation(channel, bound.max)));
        if bound.min > known.min || bound.max < known.max {
            board.draw(channel, Stroke::Dashed(known.min));
        }
    }
    board.note("board.move", decided);
    Box::new(board)
}

/// What is left where logic stalls: the open channels dashed, the limits and the needs.
pub fn stalled<'a>(hashi: &'a Hashi, knowledge: &Knowledge, options: Options) -> BoardDiagram<'a> {
    let mut board = board(hashi, knowledge, options);
    for channel in knowledge.open_channels() {
        board.draw(channel, Stroke::Dashed(knowledge.bridges_on(channel)));
    }
    note_needs(&mut board, "board.needs", &knowledge.unmet_needs());
    board
}

pub fn note_needs(board: &mut BoardDiagram, key: &str, needs: &[(Cell, u8)]) {
    board.note(key, needs.iter().map(|(island, need)| format!("{island} {need}")).collect());
}

/// Brackets the islands of a step's argument, and notes the needs that its sums count on.
fn point_at(board: &mut BoardDiagram, knowledge: &Knowledge, step: &Step) {
    board.bracket(cited_islands(step));
    board.bracket(&step.region);
    note_needs(board, "board.needs", &knowledge.needs(summed_islands(step)));
}

fn table<'a>(stairs: &'a Stairs, knowledge: &Knowledge, options: Options) -> StairsTable<'a> {
    let decided = knowledge.links().filter_map(|(link, bounds)| match link {
        Link::Move(ends) if bounds.min > 0 || bounds.max == 0 => Some((ends, bounds.min > 0)),
        _ => None,
    });
    StairsTable { stairs, moves: decided.collect(), in_question: Vec::new(), options }
}
