//! Checks the arguments of a trace: every number against the position where its step is told, and that
//! each statement holds there. `src/data/trace/argument.rs` says what the statements mean.

mod counts;
mod groups;
mod position;
mod sums;

use std::collections::HashSet;

use super::Verification;
use super::board::{Board, entering, leaving};
use super::state::Range;
use crate::data::trace::{Assumption, Link, Side, Statement, Step, StepKind};
use position::{Checked, Fault, Position, expect, require};

/// `entries` are the player's bridges and marks, by link. The steps themselves have been checked.
pub(super) fn check(board: &Board, entries: &[Range], steps: &[Step]) -> Result<(), Verification> {
    let mut with_chains = steps.iter().flat_map(|step| std::iter::once(step).chain(&step.chain));
    if with_chains.all(|step| step.argument.is_empty()) {
        return Ok(());
    }
    let mut position = Position::new(board, entries_without_a_step(board, entries, steps));
    let blame = |step: &Step| {
        let id = step.id;
        move |fault| match fault {
            Fault::False(why) => Verification::invalid(format!("its argument is false: {why}")).at(id),
            Fault::OutOfWork => {
                Verification::unconfirmed("could not check its argument: the limit on work ran out").at(id)
            }
        }
    };
    for step in steps {
        check_step(&mut position, step).map_err(blame(step))?;
        let before = position.mark();
        for link in &step.chain {
            check_step(&mut position, link).map_err(blame(link))?;
            position.conclude(link);
        }
        position.undo(before);
        position.conclude(step);
    }
    Ok(())
}

/// An entry holds from the start, unless a `given` step brings it in.
fn entries_without_a_step(board: &Board, entries: &[Range], steps: &[Step]) -> Vec<Range> {
    let givens = steps.iter().filter(|step| step.kind() == StepKind::Given).flat_map(|step| &step.concludes);
    let given: HashSet<(usize, bool)> =
        givens.filter_map(|bound| Some((board.find(bound.link)?, bound.min > 0))).collect();
    let entry = |(link, entry): (usize, &Range)| Range {
        min: if given.contains(&(link, true)) { 0 } else { entry.min },
        max: if given.contains(&(link, false)) { board.most } else { entry.max },
    };
    entries.iter().enumerate().map(entry).collect()
}

fn check_step(position: &mut Position, step: &Step) -> Checked {
    let before = position.mark();
    position.allow(step.argument.len() + step.region.len() + step.islands.as_ref().map_or(0, Vec::len));
    let mut cases = step.argument.chunk_by(|_, next| !matches!(next, Statement::Case { .. }));
    let opening = cases.next().unwrap_or_default();
    let cases: Vec<&[Statement]> = cases.collect();
    let supposes = step.kind() != StepKind::Supposition
        && opening.iter().any(|statement| matches!(statement, Statement::Suppose { .. }));
    let ends_badly = |statements: &[Statement]| statements.last().is_some_and(Statement::is_impossibility);
    for statement in opening {
        check_statement(position, step, statement, position.mark() > before)?;
    }
    match opening.last() {
        Some(&Statement::Choice { island, .. }) => counts::check_cases_are_all(position, island, &cases)?,
        None => {}
        Some(_) => {
            require(cases.is_empty(), || "it has a case without a choice".to_owned())?;
            let must_fail = supposes || step.contradiction;
            require(ends_badly(opening) == must_fail, || "it does not end as its step does".to_owned())?;
        }
    }
    for case in cases {
        let at_choice = position.mark();
        case.iter().try_for_each(|statement| check_statement(position, step, statement, true))?;
        let is_closed = if supposes { ends_badly(case) } else { position.has_concluded(step) };
        require(is_closed, || "one of its cases is left open".to_owned())?;
        position.undo(at_choice);
    }
    position.undo(before);
    Ok(())
}

fn check_statement(
    position: &mut Position,
    step: &Step,
    statement: &Statement,
    is_supposed: bool,
) -> Checked {
    match statement {
        Statement::Move { sends } => {
            let is_entry = matches!(
                step.argument[0],
                Statement::Assume { source: Assumption::Played | Assumption::Marked }
            );
            counts::check_move(position, step, sends, is_entry)
        }
        Statement::Assume { .. } => require(step.kind() != StepKind::Deduction, || {
            "it assumes its move, which only a player's entry, a guess or a supposition may".to_owned()
        }),
        Statement::Suppose { send } if step.kind() == StepKind::Supposition => {
            counts::check_move(position, step, &[*send], false)
        }
        Statement::Suppose { send } => counts::suppose(position, step, *send),
        Statement::Count { island, needs, ways, sends } => {
            let spare = counts::check_ways(position, *island, *needs, ways)?;
            if !is_supposed {
                counts::check_move(position, step, sends, false)?;
            }
            counts::check_forced(position, *island, spare, sends, is_supposed)
        }
        Statement::Choice { island, needs, ways } => {
            counts::check_ways(position, *island, *needs, ways).map(drop)
        }
        Statement::Case { sends } => sends.iter().try_for_each(|&send| position.send(send)),
        Statement::Finished { islands } => {
            islands.iter().try_for_each(|&island| position.check_need(island, 0))
        }
        Statement::Needs { island, needs } => position.check_need(*island, *needs),
        Statement::Crosses { bridge, crossed } => {
            crossed.iter().try_for_each(|&way| counts::check_crossing(position, *bridge, way))
        }
        Statement::Clash { bridges: [one, other] } => {
            counts::check_crossing(position, one.channel(), *other)?;
            counts::check_crossing(position, other.channel(), *one)
        }
        Statement::Short { island, needs, ways } => {
            let spare = counts::check_ways(position, *island, *needs, ways)?;
            require(spare < 0, || format!("{island} has room enough"))
        }
        Statement::Excess { island, has } => {
            let node = position.node(*island)?;
            expect(*has, position.bridges_at(node), || format!("the bridges of {island}"))?;
            require(position.need(node).is_some_and(|need| need < 0), || {
                format!("{island} has no bridge too many")
            })
        }
        Statement::CutOff { group } => groups::check_group(position, group, None),
        Statement::WayOut { group, exit } => groups::check_group(position, group, Some(*exit)),
        Statement::Loop { islands, bridge } => groups::check_loop(position, islands, *bridge),
        Statement::Parity { islands, total, exit } => sums::check_parity(position, islands, *total, *exit),
        Statement::OddTotal { total } => sums::check_odd_total(position, *total),
        Statement::Shortage { .. } => sums::check_shortage(position, statement),
        Statement::Pattern { islands, channels, regions } => {
            let mut cells = islands.iter().chain(regions.iter().flatten());
            cells.try_for_each(|&cell| position.node(cell).map(drop))?;
            Ok(channels.iter().try_for_each(|&channel| position.board.link(channel).map(drop))?)
        }
        Statement::Moves { moves, made } => {
            let said: HashSet<_> = moves.iter().map(|&ends| (Link::Move(ends), *made)).collect();
            let concluded = step.concludes.iter().map(|bound| (bound.link, bound.min > 0));
            require(said == concluded.collect(), || "its moves are not the step's".to_owned())
        }
        Statement::Visit { position: [at], side, made, open } => {
            let node = if *side == Side::In { entering(*at as usize) } else { leaving(*at as usize) };
            let links =
                position.board.links_at.get(node).ok_or_else(|| format!("there is no position {at}"))?;
            let undecided = links.iter().filter(|&&link| position.range(link).min < position.range(link).max);
            expect(*made, position.bridges_at(node), || format!("the moves made at position {at}"))?;
            expect(*open, undecided.count() as i64, || format!("the undecided moves at position {at}"))
        }
        Statement::Part { positions, .. } => {
            let said: HashSet<u32> = positions.iter().map(|&[at]| at).collect();
            require(said == step.part.iter().copied().collect(), || "its part is not the step's".to_owned())
        }
    }
}
