//! Steps as a reader meets them: numbered, easy runs as sweeps, bookkeeping folded and chains lettered.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::document::{Document, Line};
use super::outline::{Outline, sweep_heading};
use super::words;
use crate::data::trace::{Link, Role, Step};
use crate::render::diagram::position;
use crate::render::options::Ink;
use crate::render::replay::entries::{Entry, HARD, folded, opening, title};
use crate::render::replay::knowledge::Knowledge;

/// Writes the steps of one trace or hint in order, and keeps the position that they have reached.
pub struct StepWriter<'a, 'o> {
    outline: &'o Outline<'a>,
    pub knowledge: Knowledge<'a>,
}

/// Tells all of `steps`, from the position that `knowledge` holds.
pub fn tell<'a>(document: &mut dyn Document, knowledge: Knowledge<'a>, steps: &'a [Step]) -> fmt::Result {
    let outline = Outline::new(knowledge.puzzle, steps, document.options().full);
    let mut writer = StepWriter::new(&outline, knowledge);
    writer.write_opening(document, opening(steps))?;
    writer.write(document, &outline.entries)
}

impl<'a, 'o> StepWriter<'a, 'o> {
    pub fn new(outline: &'o Outline<'a>, knowledge: Knowledge<'a>) -> Self {
        Self { outline, knowledge }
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
            document.step(&" ".repeat(self.number_width() + 1), "From the position so far")?;
        }
        folded(opening).try_for_each(|step| document.line(Line::Aside, self.outline.wording(step)))?;
        write_messages(document, opening)
    }

    pub fn write(&mut self, document: &mut dyn Document, mut entries: &[Entry<'a>]) -> fmt::Result {
        let options = document.options();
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
        if joins_steps && self.outline.forcing_limit(entry).is_some() {
            document.keep_together();
        }
        let mut head = title(step).to_owned();
        if joins_steps && step.level < HARD && self.outline.forces_next(entry) {
            head += if self.knowledge.channels().is_some() { ", and the bridge" } else { ", and the move" };
            head += " that it forces";
        }
        document.step(&self.label(entry), &head)?;
        if options.boards && !step.chain.is_empty() {
            document.step_figure(&position::before_step(&self.knowledge, step, options))?;
        }
        write_chain(document, self.outline, step)?;
        if options.boards && !step.chain.is_empty() {
            self.draw_end_of_chain(document, &step.chain)?;
        }
        if let Some(limits) = self.outline.limits_behind(entry) {
            document.line(Line::Body, &limits)?;
        }
        document.line(Line::Body, self.outline.wording(step))?;
        for bookkeeping in folded(entry.bookkeeping) {
            document.line(Line::Aside, self.outline.wording(bookkeeping))?;
        }
        write_messages(document, entry.steps())?;
        if options.boards && step.chain.is_empty() {
            document.step_figure(&position::before_step(&self.knowledge, step, options))?;
        }
        self.knowledge.apply(entry.steps());
        Ok(())
    }

    fn draw_end_of_chain(&self, document: &mut dyn Document, chain: &[Step]) -> fmt::Result {
        let mut supposed = self.knowledge.clone();
        let fresh = supposed.apply(chain);
        chain.iter().for_each(|step| supposed.pin_closures(step));
        document.line(Line::Aside, "The supposition would lead to this:")?;
        document.step_figure(&position::highlighted(&supposed, chain.last(), &fresh, document.options()))
    }

    /// Tells a run of familiar steps in a line each.
    fn write_sweep(&mut self, document: &mut dyn Document, mut sweep: &[Entry<'a>]) -> fmt::Result {
        // A bridge stays with the limit that forces it, ahead of the sweep's heading.
        if let Some((&forced, rest)) = sweep.split_first()
            && self.outline.forcing_limit(forced).is_some()
        {
            document.keep_together();
            self.write_short_step(document, forced)?;
            sweep = rest;
        }
        let heading = sweep_heading(sweep);
        if let Some(heading) = &heading {
            document.paragraph(Ink::Strong, heading, "")?;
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
        let mut text = self.outline.wording(entry.step).to_owned();
        if self.outline.forcing_limit(entry).is_some() {
            text = format!("With that, {}", words::uncapitalised(&text));
        }
        // On a board, a reader sees by now that an island is complete or a channel crossed.
        let is_board = self.knowledge.channels().is_some();
        let told = folded(entry.bookkeeping).filter(|step| !(is_board && self.outline.is_brief(step)));
        let bookkeeping = told.map(|step| self.outline.wording(step).to_owned());
        let asides = self.outline.limits_behind(entry).into_iter().chain(bookkeeping);
        self.knowledge.apply(entry.steps());
        document.short_step(&self.label(entry), &text, &words::join(asides, " "))
    }

    /// Tells a run of level 1 steps by what it leaves on the board.
    fn write_folded_run(&mut self, document: &mut dyn Document, run: &[Entry<'a>]) -> fmt::Result {
        let [first, .., last] = *run else { return Ok(()) };
        let span = if run.len() == 2 { "and" } else { "to" };
        document.step(&self.label(first), &format!("Easy steps {} {span} {}", first.number, last.number))?;
        let fresh = self.knowledge.apply(run.iter().flat_map(|entry| entry.steps()));
        document.line(Line::Body, &gains(&fresh))?;
        if document.options().boards {
            document.step_figure(&position::highlighted(
                &self.knowledge,
                None,
                &fresh,
                document.options(),
            ))?;
        }
        Ok(())
    }
}

/// Whether `--brief` may fold the entry away.
fn is_routine(entry: Entry) -> bool {
    entry.step.level == 1 && entry.steps().all(|step| !step.contradiction)
}

/// What follows from a what-if's supposition.
pub fn write_chain(document: &mut dyn Document, outline: &Outline, what_if: &Step) -> fmt::Result {
    let mut lettered = 0;
    let mut recalled = BTreeSet::new();
    for step in what_if.chain.iter().skip(1) {
        match step.role {
            Role::Main => {
                document.line(Line::Link(&words::letter(lettered)), &step.text)?;
                lettered += 1;
                step.messages
                    .iter()
                    .try_for_each(|message| document.line(Line::LinkAside, &message.to_string()))?;
                if let Some(limits) = outline.limits_behind_alone(step)
                    && recalled.insert(limits.clone())
                {
                    document.line(Line::LinkAside, &limits)?;
                }
            }
            Role::Folded if lettered == 0 => document.line(Line::Aside, &step.text)?,
            Role::Folded => document.line(Line::LinkAside, &step.text)?,
            Role::Silent => {}
        }
    }
    Ok(())
}

fn gains(fresh: &BTreeMap<Link, u8>) -> String {
    let mut moves = Vec::new();
    let mut channels_by_count = BTreeMap::<u8, Vec<_>>::new();
    for (&link, &count) in fresh {
        match link {
            Link::Channel(channel) => channels_by_count.entry(count).or_default().push(channel),
            Link::Move([from, to]) => moves.push(format!("{from}→{to}")),
        }
    }
    let placed = channels_by_count.iter().map(|(&count, channels)| {
        let total = if count > 1 { " in all" } else { "" };
        format!("{}{total} on {}", words::bridges(count), words::list(channels))
    });
    match moves.len() {
        0 if channels_by_count.is_empty() => "They only rule things out.".to_owned(),
        0 => format!("Counting puts {}.", words::join(placed, "; ")),
        1 => format!("They settle the move {}.", moves[0]),
        _ => format!("They settle the moves {}.", words::list(moves)),
    }
}

/// The messages that `steps` sent, where the solver was asked to list those.
pub fn write_messages<'a>(
    document: &mut dyn Document,
    steps: impl IntoIterator<Item = &'a Step>,
) -> fmt::Result {
    let mut messages = steps.into_iter().flat_map(|step| &step.messages);
    messages.try_for_each(|message| document.line(Line::Aside, &message.to_string()))
}
