//! Which phrase each statement about a staircase gets.

use super::parts::Parts;
use super::reason_for_guess;
use crate::data::trace::{Assumption, Link, PartShape, Side, Statement, Subject};
use crate::wording::Datum;

pub fn sentences(parts: Parts, argument: &[Statement]) -> Vec<Datum> {
    let is_supposition = argument.first() == Some(&Statement::Assume { source: Assumption::Supposition });
    let sentence = |statement: &Statement| {
        let key = match statement {
            Statement::Moves { .. } if is_supposition => "step.stairs.suppose",
            Statement::Moves { made: true, .. } if parts.0.is_in_chain => "step.stairs.if.made",
            Statement::Moves { made: false, .. } if parts.0.is_in_chain => "step.stairs.if.ruled-out",
            Statement::Moves { made: true, .. } => "step.stairs.made",
            Statement::Moves { made: false, .. } => "step.stairs.ruled-out",
            Statement::Visit { made: 0, open: 0, .. } => "step.stairs.no-way",
            Statement::Visit { made: 0, .. } => "step.stairs.only-way",
            Statement::Visit { made: 1, .. } => "step.stairs.only-once",
            Statement::Visit { .. } => "step.stairs.twice",
            Statement::Part { shape: PartShape::Path, positions } if positions.len() == 1 => {
                "step.stairs.stays-put"
            }
            Statement::Part { shape: PartShape::Path, .. } => "step.stairs.path",
            Statement::Part { shape: PartShape::Loop, .. } => "step.stairs.loop",
            Statement::Part { shape: PartShape::Trap, .. } => "step.stairs.trap",
            Statement::Part { shape: PartShape::OneWayIn, .. } => "step.stairs.one-way-in",
            Statement::Part { shape: PartShape::OneWayOut, .. } => "step.stairs.one-way-out",
            _ => return None,
        };
        Some(Datum::phrase(key, values(parts, statement)))
    };
    argument.iter().filter_map(sentence).chain(reason_for_guess(argument)).collect()
}

pub fn brief(parts: Parts, argument: &[Statement]) -> Option<Datum> {
    let key = match argument {
        [Statement::Moves { made: true, .. }, Statement::Visit { .. }] => "step.stairs.brief.only-way",
        [Statement::Moves { .. }, Statement::Part { shape: PartShape::Path, .. }] => "step.stairs.brief.path",
        _ => return None,
    };
    Some(Datum::phrase(key, argument.iter().flat_map(|statement| values(parts, statement))))
}

fn values(parts: Parts, statement: &Statement) -> Vec<(&'static str, Datum)> {
    let position = |&[at]: &[u32; 1]| Datum::mention(Subject::Position(at), at.into());
    let stride = |&ends: &[u32; 2]| {
        let (is_up, length) = parts.0.clues.stride(ends);
        Datum::phrase(
            "step.stairs.stride",
            [("move", Link::Move(ends).into()), ("up", is_up.into()), ("by", length.into())],
        )
    };
    match statement {
        Statement::Moves { moves, made } => vec![
            ("moves", moves.iter().map(|&ends| Link::Move(ends)).collect()),
            ("strides", moves.iter().map(stride).collect()),
            ("made", (*made).into()),
        ],
        Statement::Visit { position: at, side, .. } => {
            vec![("position", position(at)), ("entering", (*side == Side::In).into())]
        }
        Statement::Part { positions, .. } => {
            let members =
                [("size", positions.len().into()), ("positions", positions.iter().map(position).collect())];
            vec![("part", Datum::phrase("step.stairs.part", members))]
        }
        _ => Vec::new(),
    }
}
