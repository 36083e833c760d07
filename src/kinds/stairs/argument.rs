//! From a matcher's points to the statements of a step on a staircase.

use super::sides::{position, way_in};
use crate::data::trace::{Assumption, Side, Statement};
use crate::kinds::board::assumption;
use crate::logic::engine::{Deduction, Point, Source};
use crate::logic::model::{Message, Node, State};

pub fn argue(state: &State, step: &Deduction) -> Vec<Statement> {
    let mut statements = Vec::new();
    let source =
        if step.source == Source::Suppose { Some(Assumption::Supposition) } else { assumption(step) };
    statements.extend(source.map(|source| Statement::Assume { source }));
    if let Some(first) = step.messages.first() {
        let ends = |message: &Message| state.network.ends(message.channel()).map(|end| position(end) as u32);
        let mut moves: Vec<_> = step.messages.iter().map(ends).collect();
        moves.sort_unstable();
        statements.push(Statement::Moves { moves, made: first.is_place() });
    }
    statements.extend(step.points.iter().filter_map(|point| match *point {
        Point::Count(node) | Point::Limit(node) | Point::Overdrawn(node) => Some(visit(state, node)),
        Point::Part(shape) => {
            let positions = step.grounds.region.iter().map(|&node| [position(node) as u32]).collect();
            Some(Statement::Part { positions, shape })
        }
        _ => None,
    }));
    statements
}

fn visit(state: &State, node: Node) -> Statement {
    let bounds = state.network.channels_at(node).map(|channel| state.bounds(channel));
    Statement::Visit {
        position: [position(node) as u32],
        side: if node == way_in(position(node)) { Side::In } else { Side::Out },
        made: bounds.clone().filter(|bounds| bounds.min > 0).count() as u32,
        open: bounds.filter(|bounds| bounds.is_open()).count() as u32,
    }
}
