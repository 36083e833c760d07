//! Steps as a reader meets them: numbered, easy runs as sweeps, bookkeeping folded and chains numbered.

use std::collections::BTreeMap;
use std::fmt;

use super::document::{Document, Line};
use super::outline::{Outline, sweep_heading};
use super::reason::{self, ReasonWriter};
use crate::catalog::{Datum, Words};
use crate::data::trace::{Link, Step};
use crate::render::diagram::position;
use crate::render::options::{Ink, Options};
use crate::render::replay::{Entry, Knowledge, folded, name, opening};

/// Writes the steps of one trace or hint in order, and keeps the position that they have reached.
pub struct StepWriter<'a, 'o> {
    outline: &'o Outline<'a>,
    pub knowledge: Knowledge<'a>,
    /// `None` where the board is not the one that the steps count on, so that no small board may show it.
    reasons: Option<ReasonWriter>,
    /// The index of the entry that the run being written starts with.
    first_told: usize,
}

/// Tells all of `steps`, from the position that `knowledge` holds.
pub fn tell<'a>(document: &mut dyn Document, knowledge: Knowledge<'a>, steps: &'a [Step]) -> fmt::Result {
    let outline = Outline::new(steps, document.options().full);
    StepWriter::new(&outline, knowledge).write_all(document, steps)
}

/// The same without small boards, for steps that count on only a part of that position.
pub fn tell_in_words<'a>(
    document: &mut dyn Document,
    knowledge: Knowledge<'a>,
    steps: &'a [Step],
) -> fmt::Result {
    let outline = Outline::new(steps, document.options().full);
    StepWriter { outline: &outline, knowledge, reasons: None, first_told: 0 }.write_all(document, steps)
}

impl<'a, 'o> StepWriter<'a, 'o> {
    pub fn new(outline: &'o Outline<'a>, knowledge: Knowledge<'a>) -> Self {
        Self { outline, knowledge, reasons: Some(ReasonWriter::default()), first_told: 0 }
    }

    fn write_all(&mut self, document: &mut dyn Document, steps: &'a [Step]) -> fmt::Result {
        self.write_opening(document, opening(steps))?;
        self.write(document, &self.outline.entries)
    }

    /// The number of an entry, padded to the width of the highest.
    fn label(&self, entry: Entry) -> String {
        format!("{:>1$}.", entry.number, self.number_width())
    }

    fn number_width(&self) -> usize {
        self.outline.entries.last().map_or(1, |last| last.number.to_string().len())
    }

    /// Tells the bookkeeping that comes before the first step.
    pub fn write_opening(&mut self, document: &mut dyn Document, opening: &'a [Step]) -> fmt::Result {
        self.knowledge.apply(opening);
        if folded(opening).next().is_some() || opening.iter().any(|step| !step.messages.is_empty()) {
            let head = document.words().term("story.opening", &[]);
            document.step(&" ".repeat(self.number_width() + 1), &head)?;
        }
        folded(opening).try_for_each(|step| document.line(Line::Aside, self.outline.wording(step)))?;
        write_messages(document, opening)
    }

    pub fn write(&mut self, document: &mut dyn Document, mut entries: &[Entry<'a>]) -> fmt::Result {
        let options = document.options();
        self.first_told = entries.first().map_or(0, |entry| entry.index);
        // Otherwise each step stands alone, with its board or between folded runs.
        let has_messages = entries.iter().any(|entry| !entry.step.messages.is_empty());
        let joins_steps = !options.boards && !options.brief && !has_messages;
        while let Some(&first) = entries.first() {
            let routine = entries.iter().take_while(|&&entry| options.brief && is_routine(entry)).count();
            let sweep = if joins_steps { self.outline.sweep(entries) } else { &[] };
            let written = if routine > 1 {
                self.write_folded_run(document, &entries[..routine])?;
                routine
            } else if sweep.is_empty() {
                self.write_entry(document, first, joins_steps)?;
                1
            } else {
                self.write_sweep(document, sweep)?;
                sweep.len()
            };
            entries = &entries[written..];
        }
        Ok(())
    }

    /// Tells one step under its own head.
    fn write_entry(
        &mut self,
        document: &mut dyn Document,
        entry: Entry<'a>,
        joins_steps: bool,
    ) -> fmt::Result {
        let step = entry.step;
        let options = document.options();
        if joins_steps && self.follows_closely(entry) {
            document.keep_together();
        }
        let mut head = name(step).to_owned();
        if joins_steps && !step.is_hard() && self.outline.forces_next(entry) {
            let key = if self.is_board() { "story.forces-bridge" } else { "story.forces-move" };
            head = options.words.term(key, &[("name", head.into())]);
        }
        document.step(&self.label(entry), &head)?;
        if options.boards && !step.chain.is_empty() {
            document.step_figure(&position::before_step(&self.knowledge, step, options))?;
        }
        match &mut self.reasons {
            _ if self.outline.is_brief(step) => document.line(Line::Body, self.outline.wording(step))?,
            Some(reasons) => reasons.write(document, &self.knowledge, entry.number, step)?,
            None => reason::write_alone(document, step)?,
        }
        if options.boards && !step.chain.is_empty() {
            self.draw_end_of_chain(document, &step.chain)?;
        }
        self.bookkeeping(entry).try_for_each(|text| document.line(Line::Aside, text))?;
        write_messages(document, entry.steps())?;
        if options.boards && step.chain.is_empty() {
            document.step_figure(&position::before_step(&self.knowledge, step, options))?;
        }
        self.knowledge.apply(entry.steps());
        Ok(())
    }

    fn is_board(&self) -> bool {
        self.knowledge.channels().is_some()
    }

    /// Whether `entry` is the bridge that the easy step before it forces.
    fn follows_closely(&self, entry: Entry) -> bool {
        let limit = self.outline.forcing_limit(entry);
        limit.is_some_and(|limit| !limit.step.is_hard() && limit.index >= self.first_told)
    }

    /// The bookkeeping to tell. On a board, a reader soon sees that an island is finished or a way crossed.
    fn bookkeeping(&self, entry: Entry<'a>) -> impl Iterator<Item = &'a str> {
        let told = folded(entry.bookkeeping).filter(|step| !(self.is_board() && self.outline.is_brief(step)));
        told.map(|step| self.outline.wording(step))
    }

    fn draw_end_of_chain(&self, document: &mut dyn Document, chain: &[Step]) -> fmt::Result {
        let mut supposed = self.knowledge.clone();
        let fresh = supposed.apply(chain);
        chain.iter().for_each(|step| supposed.pin_closures(step));
        document.line(Line::Aside, &document.words().say("story.supposed-position", &[]))?;
        document.step_figure(&position::highlighted(&supposed, chain.last(), &fresh, &[], document.options()))
    }

    /// Tells a run of familiar steps in a line each.
    fn write_sweep(&mut self, document: &mut dyn Document, mut sweep: &[Entry<'a>]) -> fmt::Result {
        // A bridge stays with the limit that forces it, ahead of the sweep's heading.
        if let Some((&forced, rest)) = sweep.split_first()
            && self.follows_closely(forced)
        {
            document.keep_together();
            self.write_short_step(document, forced)?;
            sweep = rest;
        }
        let heading = sweep_heading(self.knowledge.puzzle, sweep);
        if let Some(heading) = heading {
            document.announce(Ink::Strong, heading, &[])?;
        }
        for (index, &entry) in sweep.iter().enumerate() {
            if index > 0 || heading.is_some() {
                document.keep_together();
            }
            self.write_short_step(document, entry)?;
        }
        Ok(())
    }

    fn write_short_step(&mut self, document: &mut dyn Document, entry: Entry<'a>) -> fmt::Result {
        let bookkeeping = self.bookkeeping(entry).collect::<Vec<_>>().join(document.words().space());
        self.knowledge.apply(entry.steps());
        document.short_step(&self.label(entry), self.outline.wording(entry.step), &bookkeeping)
    }

    /// Tells a run of level 1 steps by what it leaves on the board.
    fn write_folded_run(&mut self, document: &mut dyn Document, run: &[Entry<'a>]) -> fmt::Result {
        let [first, .., last] = *run else { return Ok(()) };
        let options @ Options { words, .. } = document.options();
        let key = if run.len() == 2 { "story.two-easy-steps" } else { "story.easy-steps" };
        let head = words.term(key, &[("first", first.number.into()), ("last", last.number.into())]);
        document.step(&self.label(first), &head)?;
        let fresh = self.knowledge.apply(run.iter().flat_map(|entry| entry.steps()));
        document.line(Line::Body, &gains(&fresh, words))?;
        if options.boards {
            document.step_figure(&position::highlighted(&self.knowledge, None, &fresh, &[], options))?;
        }
        Ok(())
    }
}

/// Whether `--brief` may fold the entry away.
fn is_routine(entry: Entry) -> bool {
    entry.step.level == 1 && entry.steps().all(|step| !step.contradiction)
}

fn gains(fresh: &BTreeMap<Link, u8>, words: Words) -> String {
    if fresh.is_empty() {
        return words.say("story.gains-nothing", &[]);
    }
    if fresh.keys().all(|link| matches!(link, Link::Move(_))) {
        let moves = words.whole_list(fresh.keys().copied());
        return words.say("story.gains-moves", &[("count", fresh.len().into()), ("moves", moves)]);
    }
    let mut channels_by_count = BTreeMap::<u8, Vec<Link>>::new();
    for (&link, &count) in fresh {
        channels_by_count.entry(count).or_default().push(link);
    }
    let sentences = channels_by_count.into_iter().map(|(count, channels)| {
        Datum::phrase(
            "story.gains-bridges",
            [("count", count.into()), ("channels", words.whole_list(channels))],
        )
    });
    words.sentences(&sentences.collect::<Vec<_>>())
}

/// The messages that `steps` sent, where the solver was asked to list those.
pub fn write_messages<'a>(
    document: &mut dyn Document,
    steps: impl IntoIterator<Item = &'a Step>,
) -> fmt::Result {
    let mut messages = steps.into_iter().flat_map(|step| &step.messages);
    messages.try_for_each(|message| document.line(Line::Aside, &message.to_string()))
}
