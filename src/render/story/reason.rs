//! One step in full: its move, its reason or its chain, and for a hard step the board or picture to go with them.

use std::collections::BTreeSet;
use std::fmt;

use super::document::{Document, Illustration, Line};
use crate::data::trace::{Role, Step};
use crate::render::diagram::close_up::CloseUp;
use crate::render::replay::{Knowledge, name};

/// Writes steps in full, and remembers which signs of the small boards it has explained.
#[derive(Default)]
pub struct ReasonWriter {
    explained: BTreeSet<&'static str>,
}

impl ReasonWriter {
    /// Writes what stands under the head of step `number`. `before` is the position that it starts from.
    pub fn write(
        &mut self,
        document: &mut dyn Document,
        before: &Knowledge,
        number: usize,
        step: &Step,
    ) -> fmt::Result {
        let words = document.words();
        match document.illustration() {
            Illustration::Picture if step.is_hard() => {
                let values = [("number", number.into()), ("name", name(step).into())];
                document.picture(number, &words.term("story.picture", &values))?;
                document.lines(&lines(step, true))
            }
            Illustration::CloseUp if step.is_hard() => {
                let Some(close_up) = CloseUp::of(step, before) else { return write_alone(document, step) };
                let mut lines = lines(step, true);
                let new_signs = close_up.key().filter(|&key| self.explained.insert(key));
                lines.extend(new_signs.map(|key| (Line::Aside, words.say(key, &[]))));
                document.beside(&close_up.canvas.text(document.options()), &lines)
            }
            _ => write_alone(document, step),
        }
    }
}

/// Writes a step with the place of each letter, for a reader who has no board that shows them.
pub fn write_alone(document: &mut dyn Document, step: &Step) -> fmt::Result {
    document.lines(&lines(step, false))
}

/// Beside a board that shows the letters, their places are left out.
pub fn words_of(step: &Step, is_beside_board: bool) -> String {
    step.text_spans(is_beside_board).iter().map(|span| span.text).collect()
}

/// The step's own words, and for a what-if its supposition and the numbered links that follow from it.
pub fn lines(step: &Step, is_beside_board: bool) -> Vec<(Line, String)> {
    let text = |step: &Step| words_of(step, is_beside_board);
    let mut lines = vec![(Line::Body, text(step))];
    let Some((supposition, consequences)) = step.chain.split_first() else { return lines };
    lines.push((Line::Body, text(supposition)));
    let mut links = 0;
    for step in consequences {
        match step.role {
            Role::Main => {
                links += 1;
                lines.push((Line::Link(links), text(step)));
                lines.extend(step.messages.iter().map(|message| (Line::LinkAside, message.to_string())));
            }
            Role::Folded if links == 0 => lines.push((Line::Aside, text(step))),
            Role::Folded => lines.push((Line::LinkAside, text(step))),
            Role::Silent => {}
        }
    }
    lines
}
