//! A hint: where to look, then the technique, then the move and its reason.

use std::fmt;

use super::document::{Document, Line};
use super::{outcome, repairs, steps, words};
use crate::data::puzzle::{Bridge, Channel, Hashi, Mark, Puzzle};
use crate::data::trace::{Hint, HintStatus, Link, Mistake, Role, Step};
use crate::render::diagram::board::{Board, Stroke};
use crate::render::diagram::position;
use crate::render::options::{Ink, Options};
use crate::render::replay::knowledge::{Bounds, Knowledge, widest};
use crate::render::replay::places::summed_islands;
use crate::render::reveal::Reveal;

pub fn tell(document: &mut dyn Document, puzzle: &Puzzle, whole_hint: &Hint, reveal: Reveal) -> fmt::Result {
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
            Some(name) => document.paragraph(Ink::Strong, "Technique:", &format!("{name}."))?,
            None if hint.look_at.is_empty() => {}
            None => document.say("No technique is behind this hint.")?,
        }
    }

    if hint.mistakes.is_empty() {
        steps::tell(document, knowledge.clone(), &hint.steps)?;
    }
    for mistake in &hint.mistakes {
        tell_mistake(document, &knowledge, mistake)?;
    }
    if let Some(next) = hint.next {
        let lead = if hint.status == HintStatus::Choice { "A move that works:" } else { "Move:" };
        document.paragraph(Ink::Good, lead, &placing(next, played_on(hint, next.channel)))?;
    }
    let bridges = hint.remove.iter().map(|&wrong| removing(wrong, played_on(hint, wrong.channel)));
    let marks = hint.unmark.iter().map(|wrong| format!("the mark on {}", wrong.channel));
    let wrong = words::list(bridges.chain(marks));
    if !wrong.is_empty() {
        document.paragraph(Ink::Bad, "Take off", &format!("{wrong}. The rest can then be completed."))?;
    }
    if !hint.suspects.is_empty() {
        let phrases = document.options().words;
        let text = phrases.term("undecided.suspects", &[("channels", words::list(&hint.suspects).into())]);
        document.paragraph(Ink::Doubt, &phrases.say("undecided.suspects.lead", &[]), &text)?;
    }
    repairs::suggest(document, &hint.repairs)
}

/// Says that the position may hold a mistake.
pub fn tell_unchecked(document: &mut dyn Document) -> fmt::Result {
    let phrases = document.options().words;
    let lead = phrases.say("undecided.unchecked.lead", &[]);
    document.paragraph(Ink::Doubt, &lead, &phrases.say("undecided.unchecked", &[]))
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
    let phrases = document.options().words;
    let (ink, lead, text): (Ink, &str, &str) = match hint.status {
        HintStatus::Mistake if !is_located => {
            (Ink::Bad, "There is a mistake.", &phrases.say("undecided.mistake", &[]))
        }
        HintStatus::Choice if hint.out_of_budget => {
            (Ink::Doubt, &phrases.say("undecided.no-move.lead", &[]), &phrases.say("undecided.no-move", &[]))
        }
        HintStatus::Move => (Ink::Good, "Logic forces a move.", ""),
        HintStatus::Mistake => (Ink::Bad, "There is a mistake.", "This position cannot be completed."),
        HintStatus::Choice => (Ink::Doubt, "It takes a choice.", "Logic forces nothing here."),
        HintStatus::Solved => (Ink::Good, "Solved.", "Nothing is left to do."),
        HintStatus::Unsolvable if hint.played.is_empty() && hint.marks.is_empty() => {
            (Ink::Bad, "The puzzle is unsolvable.", "The fault is in its clues.")
        }
        HintStatus::Unsolvable => {
            (Ink::Bad, "The puzzle is unsolvable.", "The fault is in its clues: even the empty board fails.")
        }
        HintStatus::Unknown => {
            (Ink::Doubt, "No hint was found.", "The budget ran out, or logic stalled and search was off.")
        }
    };
    if reveal == Reveal::Move || hint.look_at.is_empty() {
        return document.paragraph(ink, lead, text);
    }
    document.paragraph(ink, lead, &format!("{text} Look around {}.", words::list(&hint.look_at)))
}

/// Tells why one bridge or mark cannot stay.
fn tell_mistake<'a>(
    document: &mut dyn Document,
    knowledge: &Knowledge<'a>,
    mistake: &'a Mistake,
) -> fmt::Result {
    let channel = mistake.channel;
    let head = match knowledge.bridges_on(channel) {
        _ if mistake.is_mark => format!("The mark on {channel} is wrong"),
        0 | 1 => format!("The bridge on {channel} is wrong"),
        count => format!("{channel} cannot hold {}", words::bridges(count)),
    };
    document.step("", &head)?;
    if mistake.steps.iter().any(|step| !step.chain.is_empty()) {
        return steps::tell(document, knowledge.clone(), &mistake.steps);
    }
    let told: Vec<&Step> = mistake.steps.iter().filter(|step| step.role != Role::Silent).collect();
    match told[..] {
        [] => document.line(Line::Body, &reason_without_steps(knowledge, channel)),
        [only] => document.line(Line::Body, &only.text),
        _ => (0..)
            .zip(told)
            .try_for_each(|(index, step)| document.line(Line::Link(&words::letter(index)), &step.text)),
    }
}

fn reason_without_steps(knowledge: &Knowledge, channel: Channel) -> String {
    let Bounds { min, max } = knowledge.bounds(Link::Channel(channel));
    if min > widest(knowledge.puzzle) {
        format!("Two islands share at most {}.", words::bridges(widest(knowledge.puzzle)))
    } else if min > max {
        format!("It has {}, and a mark that allows fewer.", words::bridges(min))
    } else {
        "No solution agrees with it, though no short argument shows that.".to_owned()
    }
}

/// The player's position, with the move made or what is wrong picked out.
fn board<'a>(hashi: &'a Hashi, hint: &Hint, mut knowledge: Knowledge, options: Options) -> Board<'a> {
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
    position::note_needs(&mut board, "Needs before the move", &needs);
    let mut picked_out = Vec::new();
    if let Some(Bridge { channel, count }) = hint.next {
        board.draw(channel, Stroke::Fresh(count));
        picked_out.push(channel);
    }
    for &Bridge { channel, .. } in &hint.remove {
        board.draw(channel, Stroke::Wrong(played_on(hint, channel)));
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

fn played_on(hint: &Hint, channel: Channel) -> u8 {
    hint.played.iter().find(|bridge| bridge.channel == channel).map_or(0, |bridge| bridge.count)
}

fn placing(Bridge { channel, count }: Bridge, played: u8) -> String {
    match (played, count) {
        (0, 1) => format!("put a bridge on {channel}."),
        (0, _) => format!("put {} on {channel}.", words::bridges(count)),
        (1, 2) => format!("put a second bridge on {channel}."),
        _ => format!("bring {channel} up to {}.", words::bridges(count)),
    }
}

fn removing(Bridge { channel, count }: Bridge, played: u8) -> String {
    match (played, count) {
        (1, 1) => format!("the bridge on {channel}"),
        (2, 2) => format!("both bridges on {channel}"),
        (2, 1) => format!("one of the two bridges on {channel}"),
        _ => format!("{} from {channel}", words::bridges(count)),
    }
}
