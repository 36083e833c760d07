//! A hint: where to look, then the technique, then the move and its reason.

use std::fmt;

use super::document::{Document, Line};
use super::{outcome, repairs, steps};
use crate::catalog::Datum;
use crate::data::puzzle::{Bridge, Channel, Hashi, Mark, Puzzle};
use crate::data::trace::{Hint, HintStatus, Mistake, Role, Step};
use crate::render::diagram::board::{BoardDiagram, Stroke};
use crate::render::diagram::position;
use crate::render::options::{Ink, Options};
use crate::render::replay::{Bounds, Knowledge, summed_islands};
use crate::render::reveal::Reveal;

pub fn tell(document: &mut dyn Document, puzzle: &Puzzle, whole_hint: &Hint, reveal: Reveal) -> fmt::Result {
    let words = document.words();
    let hint = &reveal.of(whole_hint);
    let knowledge = Knowledge::new(puzzle, &hint.played, &hint.marks);
    outcome::introduce(document, puzzle)?;
    if let Some(hashi) = puzzle.hashi() {
        document.figure(&board(hashi, hint, knowledge.clone(), document.options()))?;
    }
    tell_status(document, hint, reveal, is_located(whole_hint))?;
    if hint.unchecked {
        tell_unchecked(document)?;
    }
    if reveal == Reveal::Rule {
        match technique(whole_hint) {
            Some(name) => document.remark(
                Ink::Strong,
                "hint.technique.lead",
                "hint.technique",
                &[("name", name.into())],
            )?,
            None if hint.look_at.is_empty() => {}
            None => document.phrase("hint.no-technique", &[])?,
        }
    }

    if hint.mistakes.is_empty() {
        steps::tell(document, knowledge.clone(), &hint.steps)?;
    }
    for mistake in &hint.mistakes {
        tell_mistake(document, &knowledge, mistake)?;
    }
    if let Some(next) = hint.next {
        let lead =
            if hint.status == HintStatus::Choice { "hint.possible-move.lead" } else { "hint.move.lead" };
        let text = words.show(&placing(next, Bridge::count_on(&hint.played, next.channel)));
        document.paragraph(Ink::Good, &words.say(lead, &[]), &text)?;
    }
    if is_located(hint) {
        let bridges =
            hint.remove.iter().map(|&wrong| removing(wrong, Bridge::count_on(&hint.played, wrong.channel)));
        let marks = hint
            .unmark
            .iter()
            .map(|wrong| Datum::phrase("hint.the-mark", [("channel", wrong.channel.into())]));
        let values = [("wrong", words.whole_list(bridges.chain(marks)))];
        document.remark(Ink::Bad, "hint.take-off.lead", "hint.take-off", &values)?;
    }
    if !hint.suspects.is_empty() {
        let values = [("channels", words.whole_list(hint.suspects.iter().copied()))];
        document.remark(Ink::Doubt, "undecided.suspects.lead", "undecided.suspects", &values)?;
    }
    repairs::suggest(document, &hint.repairs)
}

/// Says that the position may hold a mistake.
pub fn tell_unchecked(document: &mut dyn Document) -> fmt::Result {
    document.remark(Ink::Doubt, "undecided.unchecked.lead", "undecided.unchecked", &[])
}

/// Whether the hint knows what to take off.
fn is_located(hint: &Hint) -> bool {
    !hint.remove.is_empty() || !hint.unmark.is_empty()
}

/// The name of the hint's rule, or its id if no step gives the name.
fn technique(hint: &Hint) -> Option<&str> {
    let rule = hint.rule.as_deref()?;
    let steps = hint.steps.iter().chain(hint.mistakes.iter().flat_map(|mistake| &mistake.steps));
    let mut with_chains = steps.flat_map(|step| std::iter::once(step).chain(&step.chain));
    let named = with_chains.find(|step| step.rule == rule && !step.name.is_empty());
    Some(named.map_or(rule, |step| &step.name))
}

fn tell_status(document: &mut dyn Document, hint: &Hint, reveal: Reveal, is_located: bool) -> fmt::Result {
    let (ink, lead, key) = match hint.status {
        HintStatus::Move => (Ink::Good, "hint.forced.lead", None),
        HintStatus::Mistake if !is_located => (Ink::Bad, "hint.mistake.lead", Some("undecided.mistake")),
        HintStatus::Mistake => (Ink::Bad, "hint.mistake.lead", Some("hint.mistake")),
        HintStatus::Choice if hint.out_of_budget => {
            (Ink::Doubt, "undecided.no-move.lead", Some("undecided.no-move"))
        }
        HintStatus::Choice => (Ink::Doubt, "hint.choice.lead", Some("hint.choice")),
        HintStatus::Solved => (Ink::Good, "hint.solved.lead", Some("hint.solved")),
        HintStatus::Unsolvable if hint.played.is_empty() && hint.marks.is_empty() => {
            (Ink::Bad, "hint.unsolvable.lead", Some("hint.unsolvable"))
        }
        HintStatus::Unsolvable => (Ink::Bad, "hint.unsolvable.lead", Some("hint.unsolvable-from-the-start")),
        HintStatus::Unknown => (Ink::Doubt, "hint.unknown.lead", Some("hint.unknown")),
    };
    let mut sentences = Vec::from_iter(key.map(|key| Datum::phrase(key, [])));
    if reveal != Reveal::Move && !hint.look_at.is_empty() {
        sentences.push(Datum::phrase("hint.look", [("islands", hint.look_at.clone().into())]));
    }
    let words = document.words();
    document.paragraph(ink, &words.say(lead, &[]), &words.sentences(&sentences))
}

/// Tells why one bridge or mark cannot stay.
fn tell_mistake<'a>(
    document: &mut dyn Document,
    knowledge: &Knowledge<'a>,
    mistake: &'a Mistake,
) -> fmt::Result {
    let words = document.words();
    let channel = mistake.channel;
    let count = knowledge.bridges_on(channel);
    let key = match count {
        _ if mistake.is_mark => "hint.wrong-mark",
        0 | 1 => "hint.wrong-bridge",
        _ => "hint.wrong-count",
    };
    document.step("", &words.term(key, &[("channel", channel.into()), ("count", count.into())]))?;
    if mistake.steps.iter().any(|step| !step.chain.is_empty()) {
        return steps::tell_in_words(document, knowledge.clone(), &mistake.steps);
    }
    let told: Vec<&Step> = mistake.steps.iter().filter(|step| step.role != Role::Silent).collect();
    match told[..] {
        [] => document.line(Line::Body, &words.show(&reason_without_steps(knowledge, channel))),
        [only] => document.line(Line::Body, &only.text),
        _ => (1..).zip(told).try_for_each(|(number, step)| document.line(Line::Link(number), &step.text)),
    }
}

fn reason_without_steps(knowledge: &Knowledge, channel: Channel) -> Datum {
    let Bounds { min, max } = knowledge.bounds(channel);
    if min > knowledge.widest {
        Datum::phrase("hint.over-the-most", [("count", knowledge.widest.into())])
    } else if min > max {
        Datum::phrase("hint.over-the-mark", [("count", min.into())])
    } else {
        Datum::phrase("hint.no-short-reason", [])
    }
}

/// The player's position, with the move made or what is wrong picked out.
fn board<'a>(hashi: &'a Hashi, hint: &Hint, mut knowledge: Knowledge, options: Options) -> BoardDiagram<'a> {
    let summed =
        hint.steps.iter().filter(|step| !summed_islands(step).is_empty()).max_by_key(|step| step.level);
    let needs = knowledge.needs(summed.filter(|_| hint.next.is_some()).map_or(&[], summed_islands));
    if let Some(next) = hint.next {
        // The limits that were proved stay on the board, so that the next hint need not prove them again.
        let places_nothing = |step: &&Step| step.concludes.iter().all(|bound| bound.min == 0);
        knowledge.apply(hint.steps.iter().filter(places_nothing));
        knowledge.place(&[next]);
    }
    let mut board = position::board(hashi, &knowledge, options);
    position::note_needs(&mut board, "board.needs-before", &needs);
    let mut picked_out = Vec::new();
    if let Some(Bridge { channel, count }) = hint.next {
        board.draw(channel, Stroke::Fresh(count));
        picked_out.push(channel);
    }
    for &Bridge { channel, .. } in &hint.remove {
        board.draw(channel, Stroke::Wrong(Bridge::count_on(&hint.played, channel)));
        picked_out.push(channel);
    }
    for &Mark { channel, most } in &hint.unmark {
        board.limit(channel, most, Ink::Bad);
        picked_out.push(channel);
    }
    let mut ends: Vec<_> = picked_out.iter().flat_map(|channel| [channel.from, channel.to]).collect();
    ends.extend(repairs::places(&hint.repairs));
    board.bracket(if ends.is_empty() { &hint.look_at } else { &ends });
    board
}

fn placing(Bridge { channel, count }: Bridge, played: u8) -> Datum {
    let key = match (played, count) {
        (0, _) => "hint.put",
        (1, 2) => "hint.put-second",
        _ => "hint.put-more",
    };
    Datum::phrase(key, [("channel", channel.into()), ("count", count.into())])
}

fn removing(Bridge { channel, count }: Bridge, played: u8) -> Datum {
    let key = match (played, count) {
        (1, 1) => "hint.the-bridge",
        (2, 2) => "hint.both-bridges",
        (2, 1) => "hint.one-of-two",
        _ => "hint.some-bridges",
    };
    Datum::phrase(key, [("channel", channel.into()), ("count", count.into())])
}
