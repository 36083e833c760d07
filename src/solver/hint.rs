//! The next move from a player's position, or what stands in the way of any.

use super::entries::Entries;
use super::mistakes::{Completer, explain_mistakes, name_suspects, sound_part};
use super::narrate::narrate;
use super::run::Run;
use super::settings::Search;
use super::solve::found;
use super::stall::{End, Style, Undecided, Wanted, decide};
use super::story::{Target, Teller};
use crate::data::puzzle::{Bridge, Cell, Channel, Puzzle};
use crate::data::trace::{Hint, HintStatus, Link, Step, VERSION};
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
        unchecked: false,
        out_of_budget: false,
        played: position.played,
        marks: position.marks,
        look_at: Vec::new(),
        rule: None,
        next: None,
        remove: Vec::new(),
        unmark: Vec::new(),
        suspects: Vec::new(),
        mistakes: Vec::new(),
        repairs: Vec::new(),
        steps: Vec::new(),
    };
    hint.status = advise(run, board, entries, &mut hint);
    hint
}

fn advise(run: &Run, board: &HashiBoard, entries: &Entries, hint: &mut Hint) -> HintStatus {
    if entries.is_solution(&mut State::new(board.network().clone())) {
        return HintStatus::Solved;
    }
    let solution = match Completer::new(run).complete(entries) {
        Ok(None) => return find_fault(run, board, entries, hint),
        Ok(Some(solution)) => Some(solution),
        Err(Undecided) => None,
    };
    let givens = entries.givens(board.network());
    let mut teller = Teller::new(run, &givens, Detail::Everything).knowing(solution.as_ref());
    let start = teller.state().trail().len();
    teller.tell(Target::Bridge, Style::ALL);
    if teller.is_refuted() {
        return find_fault(run, board, entries, hint);
    }
    hint.unchecked = solution.is_none();
    let placed = teller.state().trail()[start..].iter().map(|change| change.message);
    if let Some(forced) = first_on_the_board(board, placed.filter(|message| message.is_place())) {
        hint.steps = narrate(run, &teller.needed(Some(&[forced])));
        give_move(board, forced, hint);
        return HintStatus::Move;
    }
    hint.out_of_budget = teller.ran_out() || (hint.unchecked && run.solver.search != Search::Off);
    let lacking =
        entries.iter().zip(solution.unwrap_or_default()).filter(|&((_, bounds), count)| count > bounds.min);
    let moves = lacking.map(|((channel, bounds), _)| Message::place(channel, bounds.min + 1));
    let Some(chosen) = first_on_the_board(board, moves) else { return HintStatus::Unknown };
    give_move(board, chosen, hint);
    HintStatus::Choice
}

fn first_on_the_board(board: &HashiBoard, moves: impl Iterator<Item = Message>) -> Option<Message> {
    moves.min_by_key(|message| board.channel(message.channel()))
}

/// Fills in the move, and what the hint's steps say of where to look for it.
fn give_move(board: &HashiBoard, message: Message, hint: &mut Hint) {
    let channel = board.channel(message.channel());
    hint.next = Some(Bridge { channel, count: message.bound() });
    let key = hardest(&hint.steps);
    hint.rule = key.map(|key| key.rule.clone());
    hint.look_at = match key {
        Some(key) if key.chain.is_empty() => places_to_look(key, channel.from),
        Some(what_if) => places_to_suppose(what_if, channel),
        None => vec![channel.from],
    };
}

/// For a position that cannot be completed: whether the puzzle or the player is at fault, and where.
fn find_fault(run: &Run, board: &HashiBoard, entries: &Entries, hint: &mut Hint) -> HintStatus {
    let mut engine = run.engine(&[]);
    let decision = decide(run, &mut engine, Wanted::TWO);
    let solutions = found(&engine.state, &decision);
    let is_exhausted = decision.end != End::Stalled
        || decision.search.as_ref().is_some_and(|search| search.searcher.is_exhausted());
    let is_untouched = hint.played.is_empty() && hint.marks.is_empty();
    if solutions.is_empty() && (is_exhausted || is_untouched) {
        if decision.end == End::Refuted {
            let mut teller = Teller::new(run, &[], Detail::Everything);
            teller.refute(decision.easiest_style());
            if teller.is_refuted() {
                hint.steps = narrate(run, &teller.needed(None));
            }
        }
        return HintStatus::Unsolvable;
    }
    let is_unique = is_exhausted && solutions.len() == 1;
    let sound =
        solutions.first().map(|solution| sound_part(&mut Completer::new(run), entries, solution, is_unique));
    let Some(Ok(sound)) = sound else {
        hint.out_of_budget = run.solver.search != Search::Off;
        name_suspects(run, board, entries, solutions.first(), hint);
        return HintStatus::Mistake;
    };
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
    HintStatus::Mistake
}

/// The last of the steps of the highest level.
fn hardest(steps: &[Step]) -> Option<&Step> {
    steps.iter().max_by_key(|step| step.level)
}

/// An island of the move, and one of the channel that a what-if supposes something of. Its contradiction
/// may lie far from both.
fn places_to_suppose(what_if: &Step, next: Channel) -> Vec<Cell> {
    let supposed = match what_if.concludes.first().map(|bound| bound.link) {
        Some(Link::Channel(channel)) => channel,
        _ => next,
    };
    match [next.from, next.to].into_iter().find(|end| [supposed.from, supposed.to].contains(end)) {
        Some(shared) => vec![shared],
        None => vec![next.from.min(supposed.from), next.from.max(supposed.from)],
    }
}

/// The islands of a step's argument that lie nearest to `near`.
fn places_to_look(step: &Step, near: Cell) -> Vec<Cell> {
    let cited = step.islands.clone().unwrap_or_default();
    let mut places =
        [cited, step.region.clone()].into_iter().find(|places| !places.is_empty()).unwrap_or(vec![near]);
    places.sort_by_key(|cell| cell.distance(near));
    places.truncate(MOST_PLACES);
    places.sort_unstable();
    places
}
