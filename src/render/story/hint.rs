//! A hint: where to look, then the technique, then the move and its reason.

use std::fmt;

use super::steps::Teller;
use super::{Page, outcome, words};
use crate::render::Reveal;
use crate::render::text::board::{Board, Stroke};
use crate::render::text::style::Ink;
use crate::{Bridge, Channel, Hashi, Hint, HintStatus, Puzzle};

pub fn tell(page: &mut dyn Page, puzzle: &Puzzle, hint: &Hint, reveal: Reveal) -> fmt::Result {
    let all_steps = hint.steps.iter().flat_map(|step| [step].into_iter().chain(&step.chain));
    let technique = hint.rule.as_ref().filter(|_| reveal >= Reveal::Rule).map(|rule| {
        all_steps
            .clone()
            .find(|step| step.rule == *rule && !step.name.is_empty())
            .map_or(rule, |step| &step.name)
    });
    // From here on, what is withheld is out of reach.
    let hint = &reveal.of(hint);

    outcome::introduce(page, puzzle)?;
    if let Some(hashi) = puzzle.hashi() {
        page.figure(&board(hashi, hint, page))?;
    }
    let (ink, lead, text) = match hint.status {
        HintStatus::Move => (Ink::Good, "Logic forces a move.", ""),
        HintStatus::Mistake => (Ink::Bad, "There is a mistake.", "This position cannot be completed."),
        HintStatus::Choice => (Ink::Doubt, "It takes a choice.", "Logic forces nothing here."),
        HintStatus::Solved => (Ink::Good, "Solved.", "Nothing is left to do."),
        HintStatus::Unsolvable if !hint.played.is_empty() => {
            (Ink::Bad, "The puzzle is unsolvable.", "The fault is in its clues: even the empty board fails.")
        }
        HintStatus::Unsolvable => (Ink::Bad, "The puzzle is unsolvable.", "The fault is in its clues."),
        HintStatus::Unknown => {
            (Ink::Doubt, "No hint was found.", "The budget ran out, or logic stalled and search was off.")
        }
    };
    let look = match &hint.look_at[..] {
        [_, ..] if reveal < Reveal::Move => format!("Look at {}.", words::list(&hint.look_at)),
        _ => String::new(),
    };
    page.paragraph(ink, lead, &format!("{text} {look}"))?;
    if reveal == Reveal::Rule {
        match technique {
            Some(name) => page.paragraph(Ink::Strong, "Technique:", &format!("{name}."))?,
            None if look.is_empty() => {}
            None => page.say("No technique is behind this hint.")?,
        }
    }

    Teller::new(puzzle, &hint.played, &hint.steps).tell(page, &hint.steps)?;
    if let Some(next) = hint.next {
        let lead = if hint.status == HintStatus::Choice { "A move that works:" } else { "Move:" };
        page.paragraph(Ink::Good, lead, &placing(next, played_on(hint, next.channel)))?;
    }
    if !hint.remove.is_empty() {
        let wrong = hint.remove.iter().map(|&wrong| removing(wrong, played_on(hint, wrong.channel)));
        let text = format!("{}. The rest can then be completed.", words::list(wrong));
        page.paragraph(Ink::Bad, "Take off", &text)?;
    }
    Ok(())
}

/// The player's position, with the move made or the wrong bridges picked out.
fn board<'a>(hashi: &'a Hashi, hint: &Hint, page: &dyn Page) -> Board<'a> {
    let mut board = Board::new(hashi, &hint.played, page.options());
    if let Some(Bridge { channel, count }) = hint.next {
        board.draw(channel, Stroke::Fresh(count));
        board.mark(&[channel.from, channel.to]);
    } else if hint.remove.is_empty() {
        board.mark(&hint.look_at);
    }
    for wrong in &hint.remove {
        board.draw(wrong.channel, Stroke::Wrong(played_on(hint, wrong.channel)));
    }
    board.mark(
        &hint.remove.iter().flat_map(|wrong| [wrong.channel.from, wrong.channel.to]).collect::<Vec<_>>(),
    );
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
