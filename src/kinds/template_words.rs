//! The words that every template of a user's rule file has: those for the step's conclusions.
//! `docs/rules.md` says what each means.

use super::board::{Asker, Board, Fields};
use crate::data::trace::{Assumption, Statement, Step, StepKind};
use crate::logic::model::{Channel, Message, State};
use crate::wording::Datum;

pub fn fields<const N: usize>(values: [(&'static str, Datum); N]) -> Fields {
    values.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

/// All the words of a step, in the position before it.
pub fn template_words(board: &dyn Board, state: &mut State, step: &Step, asker: Asker) -> Datum {
    let mut words = board.template_words(state, step, asker);
    let mut messages = board.messages(&step.concludes);
    messages.retain(|&message| step.kind() == StepKind::Given || !state.holds(message));
    let reading = |message: Message| {
        let was = state.bounds(message.channel());
        (
            message.is_place(),
            message.bound(),
            was.with(message).is_open(),
            message.is_place().then_some(was.min),
        )
    };
    let mut alike: Vec<(Message, Vec<Channel>)> = Vec::new();
    for &message in &messages {
        match alike.iter_mut().find(|(first, _)| reading(*first) == reading(message)) {
            Some((_, channels)) => channels.push(message.channel()),
            None => alike.push((message, vec![message.channel()])),
        }
    }
    let one = |&message: &Message| move_words(board, state, message, &[message.channel()]);
    let outcomes =
        alike.iter().map(|(first, channels)| Datum::Record(move_words(board, state, *first, channels)));
    let assumed = |source| Datum::from(step.argument.contains(&Statement::Assume { source }));
    words.extend(fields([
        ("moves", messages.iter().map(one).map(Datum::Record).collect()),
        ("outcomes", outcomes.collect()),
        ("first", assumed(Assumption::Ambiguity)),
        ("ambiguous", (assumed(Assumption::Search).amount() == 0).into()),
    ]));
    words.extend(messages.first().map(one).unwrap_or_default());
    Datum::Record(words)
}

/// The words for a message that has not been applied yet, said of each of `channels`.
pub fn move_words(board: &dyn Board, state: &State, message: Message, channels: &[Channel]) -> Fields {
    let was = state.bounds(message.channel());
    let now = was.with(message);
    fields([
        ("channel", channels.iter().map(|&channel| board.channel_words(state, channel)).collect()),
        ("places", message.is_place().into()),
        ("count", message.bound().into()),
        ("below", message.bound().saturating_sub(1).into()),
        ("had", was.min.into()),
        ("moved", (now.min - was.min + (was.max - now.max)).into()),
        ("still_open", now.is_open().into()),
    ])
}
