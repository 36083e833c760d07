//! The next move from a player's position, or what stands in the way of any.

use super::entries::Entries;
use super::mistakes::{Completer, explain_mistakes, sound_part};
use super::narrate::narrate;
use super::run::Run;
use super::solve::found;
use super::stall::{End, Style, Undecided, Wanted, decide};
use super::story::{Target, Teller};
use crate::data::puzzle::{Bridge, Cell, Puzzle};
use crate::data::trace::{Hint, HintStatus, Step, VERSION};
use crate::kinds::board::Board;
use crate::kinds::hashi::HashiBoard;
use crate::logic::engine::Detail;
use crate::logic::model::{Message, State};

/// "Where to look" names no more islands than this.
const MOST_PLACES: usize = 3;

pub fn hint(run: &Run, board: &HashiBoard, puzzle: &Puzzle, entries: &Entries) -> Hint {
    let position = entries.position(board);
    let mut hint = Hint {
        version: VERSION,
        id: puzzle.id.clone().unwrap_or_default(),
        status: HintStatus::Unknown,
        played: position.played,
        marks: position.marks,
        look_at: Vec::new(),
        rule: None,
        next: None,
        remove: Vec::new(),
        unmark: Vec::new(),
        mistakes: Vec::new(),
        repairs: Vec::new(),
        steps: Vec::new(),
    };
    hint.status = advise(run, board, entries, &mut hint).unwrap_or(HintStatus::Unknown);
    hint
}

fn advise(
    run: &Run,
    board: &HashiBoard,
    entries: &Entries,
    hint: &mut Hint,
) -> Result<HintStatus, Undecided> {
    if entries.is_solution(&mut State::new(board.network().clone())) {
        return Ok(HintStatus::Solved);
    }
    let mut completer = Completer::new(run);
    match completer.complete(entries) {
        Ok(None) => {}
        Ok(Some(solution)) => return Ok(next_move(run, board, entries, &solution, hint)),
        // No mistake has been found, and what logic forces is forced all the same.
        Err(Undecided) => return Ok(next_move(run, board, entries, &[], hint)),
    }
    let mut engine = run.engine(&[]);
    let decision = decide(run, &mut engine, Wanted::TWO);
    let solutions = found(&engine.state, &decision);
    let is_exhausted = decision.end != End::Stalled
        || decision.search.as_ref().is_some_and(|search| search.searcher.is_exhausted());
    let Some(solution) = solutions.first() else {
        if decision.end == End::Refuted {
            let mut teller = Teller::new(run, &[], Detail::Everything);
            teller.refute(decision.easiest_style());
            if teller.is_refuted() {
                hint.steps = narrate(run, &teller.needed(None));
            }
        }
        return if is_exhausted { Ok(HintStatus::Unsolvable) } else { Err(Undecided) };
    };
    let sound = sound_part(&mut completer, entries, solution, is_exhausted && solutions.len() == 1)?;
    explain_mistakes(run, board, entries, &sound, hint);
    hint.look_at =
        hint.mistakes.iter().flat_map(|mistake| [mistake.channel.from, mistake.channel.to]).collect();
    hint.look_at.sort_unstable();
    hint.look_at.dedup();
    hint.steps = hint
        .mistakes
        .iter()
        .find(|mistake| !mistake.steps.is_empty())
        .map_or_else(Vec::new, |first| first.steps.clone());
    hint.rule = hardest(&hint.steps).map(|step| step.rule.clone());
    Ok(HintStatus::Mistake)
}

/// The easiest forced bridge, or else one of `solution`, which is empty if none is known.
fn next_move(
    run: &Run,
    board: &HashiBoard,
    entries: &Entries,
    solution: &[u8],
    hint: &mut Hint,
) -> HintStatus {
    let givens = entries.givens(board.network());
    let mut teller = Teller::new(run, &givens, Detail::Everything);
    let start = teller.state().trail().len();
    teller.tell(Target::Bridge, Style::ALL);
    let placed = teller.state().trail()[start..]
        .iter()
        .map(|change| change.message)
        .filter(|message| message.is_place());
    let forced =
        placed.min_by_key(|message| board.channel(message.channel())).filter(|_| !teller.is_refuted());
    let lacking = entries.iter().zip(solution).filter(|&((_, bounds), &count)| count > bounds.min);
    let chosen = lacking
        .map(|((channel, bounds), _)| Message::place(channel, bounds.min + 1))
        .min_by_key(|message| board.channel(message.channel()));
    let Some(message) = forced.or(chosen) else { return HintStatus::Unknown };
    let channel = board.channel(message.channel());
    hint.next = Some(Bridge { channel, count: message.bound() });
    hint.look_at = vec![channel.from];
    if forced.is_none() {
        return HintStatus::Choice;
    }
    hint.steps = narrate(run, &teller.needed(Some(&[message])));
    if let Some(key) = hardest(&hint.steps) {
        hint.rule = Some(key.rule.clone());
        hint.look_at = places_to_look(key, channel.from);
    }
    HintStatus::Move
}

/// The last of the steps of the highest level.
fn hardest(steps: &[Step]) -> Option<&Step> {
    steps.iter().max_by_key(|step| step.level)
}

/// The islands of a step's argument that lie nearest to `near`.
fn places_to_look(step: &Step, near: Cell) -> Vec<Cell> {
    let cited = step.chain.last().unwrap_or(step).islands.clone().unwrap_or_default();
    let mut places =
        [cited, step.region.clone()].into_iter().find(|places| !places.is_empty()).unwrap_or(vec![near]);
    places.sort_by_key(|cell| cell.x.abs_diff(near.x) + cell.y.abs_diff(near.y));
    places.truncate(MOST_PLACES);
    places.sort_unstable();
    places
}
