//! Which bridges and marks of a position are wrong.

use super::entries::Entries;
use super::reasons::{Reasons, refutation};
use super::run::Run;
use super::stall::{Undecided, any_solution};
use crate::data::puzzle::{Bridge, Mark};
use crate::data::trace::{Hint, Level, Mistake};
use crate::kinds::hashi::HashiBoard;
use crate::logic::engine::{Budget, Engine, RulesToRun, Source};
use crate::logic::model::{Bounds, Channel, Message, Reason};

/// A longer list of suspects is of no help.
const MOST_SUSPECTS: usize = 12;

/// Completes positions, all on one budget.
pub struct Completer<'a> {
    run: &'a Run<'a>,
    budget: Budget,
}

impl<'a> Completer<'a> {
    pub fn new(run: &'a Run<'a>) -> Self {
        Self { run, budget: run.budget() }
    }

    /// A solution that has these bridges and keeps to these marks.
    pub fn complete(&mut self, entries: &Entries) -> Result<Option<Vec<u8>>, Undecided> {
        if entries.overfull().is_some() {
            return Ok(None);
        }
        if self.budget.is_spent() {
            return Err(Undecided);
        }
        any_solution(
            self.run,
            &mut self.run.engine(&entries.givens(self.run.board.network())),
            &mut self.budget,
        )
    }
}

/// A part of `entries` that can be completed, and could not with any one bridge or mark more.
pub fn sound_part(
    completer: &mut Completer,
    entries: &Entries,
    solution: &[u8],
    is_unique: bool,
) -> Result<Entries, Undecided> {
    let mut sound = agreeing(entries, solution);
    if is_unique {
        return Ok(sound);
    }
    // Where there are several solutions, one slip should not cost the bridges of another.
    for channel in suspects(completer.run, entries) {
        let mut without = entries.clone();
        let bounds = &mut without.bounds[channel];
        *bounds = Bounds { min: bounds.min.min(entries.most + 1).saturating_sub(1), max: entries.most };
        if let Some(solution) = completer.complete(&without)? {
            sound = agreeing(entries, &solution);
            break;
        }
    }
    let mut engine = settled_at(completer.run, &sound);
    for (channel, played) in entries.iter() {
        let one_more_bridge = |kept: Bounds| Bounds { min: played.min.min(kept.min + 1), ..kept };
        let the_mark = |kept: Bounds| Bounds { max: played.max, ..kept };
        for add in [&one_more_bridge as &dyn Fn(Bounds) -> Bounds, &the_mark] {
            while add(sound.bounds[channel]) != sound.bounds[channel] {
                let tighter = add(sound.bounds[channel]);
                if fails_nearby(&mut engine, channel, tighter) {
                    break;
                }
                let mut more = sound.clone();
                more.bounds[channel] = tighter;
                let Some(solution) = completer.complete(&more)? else { break };
                sound = agreeing(entries, &solution);
                engine = settled_at(completer.run, &sound);
            }
        }
    }
    Ok(sound)
}

/// An engine where the basic rules stall after `sound`, which can be completed.
fn settled_at(run: &Run, sound: &Entries) -> Engine {
    let mut engine = run.engine(&sound.givens(run.board.network()));
    let _ = engine.settle(RulesToRun::everywhere(Level::Isolation));
    engine
}

/// Whether the basic rules refute these bounds on `channel`, at a cost that does not grow with the board.
fn fails_nearby(engine: &mut Engine, channel: Channel, Bounds { min, max }: Bounds) -> bool {
    if min > max {
        return true;
    }
    let least = (min > 0).then(|| Message::place(channel, min));
    let most = (max < engine.state.network.laws.max_bridges).then(|| Message::disable(channel, max));
    let before = engine.checkpoint();
    let applied =
        least.into_iter().chain(most).try_for_each(|message| engine.state.apply(message, Reason::Assumed));
    let result = applied.and_then(|()| engine.settle(RulesToRun::nearby(Level::Isolation)));
    engine.undo(before);
    result.is_err()
}

/// The bridges of `entries` that `solution` has too, and the marks that it keeps to.
fn agreeing(entries: &Entries, solution: &[u8]) -> Entries {
    let agree = |(played, &count): (&Bounds, &u8)| Bounds {
        min: played.min.min(count),
        max: if count <= played.max { played.max } else { entries.most },
    };
    Entries { bounds: entries.bounds.iter().zip(solution).map(agree).collect(), most: entries.most }
}

/// The Channels whose entries may be to blame: those that a refutation cites, or else all.
fn suspects(run: &Run, entries: &Entries) -> Vec<Channel> {
    if let Some((channel, _)) = entries.overfull() {
        return vec![channel];
    }
    let givens = entries.givens(run.board.network());
    let cited = refutation(run, &givens).map_or(givens, |story| story.shown().cloned().collect());
    cited.iter().filter(|step| step.source == Source::Given).map(|step| step.messages[0].channel()).collect()
}

/// Where it is not known what to take off: the entries that `solution` lacks, or with no solution
/// those that a refutation cites.
pub fn name_suspects(
    run: &Run,
    board: &HashiBoard,
    entries: &Entries,
    solution: Option<&Vec<u8>>,
    hint: &mut Hint,
) {
    let channels = match solution {
        Some(solution) => {
            let kept = agreeing(entries, solution);
            let differing = entries.iter().filter(|&(channel, played)| played != kept.bounds[channel]);
            differing.map(|(channel, _)| channel).collect()
        }
        None => suspects(run, entries),
    };
    if channels.len() <= MOST_SUSPECTS {
        hint.suspects = channels.into_iter().map(|channel| board.channel(channel)).collect();
        hint.suspects.sort_unstable();
        hint.suspects.dedup();
        hint.look_at = hint.suspects.iter().map(|channel| channel.from).collect();
        hint.look_at.dedup();
    }
}

/// Fills in what `entries` has beyond its `sound` part, and why each of those is wrong.
pub fn explain_mistakes(run: &Run, board: &HashiBoard, entries: &Entries, sound: &Entries, hint: &mut Hint) {
    let mut wrong: Vec<(Channel, Bounds)> =
        entries.iter().filter(|&(channel, played)| played != sound.bounds[channel]).collect();
    wrong.sort_by_key(|&(channel, _)| board.channel(channel));
    // Each is a Channel, and the bound that is wrong there if the laws have one for it.
    let mut mistakes: Vec<(Channel, bool, Option<Message>)> = Vec::new();
    for &(channel, played) in
        wrong.iter().filter(|&&(channel, played)| played.min > sound.bounds[channel].min)
    {
        let kept = sound.bounds[channel];
        hint.remove.push(Bridge { channel: board.channel(channel), count: played.min - kept.min });
        let count = played.min.min(kept.max);
        mistakes.push((channel, false, (count > kept.min).then(|| Message::place(channel, count))));
    }
    for &(channel, played) in
        wrong.iter().filter(|&&(channel, played)| played.max < sound.bounds[channel].max)
    {
        hint.unmark.push(Mark { channel: board.channel(channel), most: played.max });
        let is_apart_from_bridges = played.max >= sound.bounds[channel].min;
        mistakes.push((channel, true, is_apart_from_bridges.then(|| Message::disable(channel, played.max))));
    }

    let mut reasons = Reasons::new(run, sound);
    for (channel, is_mark, message) in mistakes {
        let steps = message.map_or_else(Vec::new, |message| reasons.against(message));
        hint.mistakes.push(Mistake { channel: board.channel(channel), is_mark, steps });
    }
}
