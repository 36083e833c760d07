//! Steps as a reader meets them: numbered and named, with bookkeeping folded and chains lettered.

use std::collections::BTreeMap;
use std::fmt;

use super::position::Position;
use super::{Line, Page, words};
use crate::{Bridge, Link, Puzzle, Role, Step};

/// Tells the steps of one trace or hint in order, keeping their count and the position reached.
pub struct Teller<'a> {
    pub(super) position: Position<'a>,
    told: usize,
    /// The width of the highest number.
    gutter: usize,
}

/// Cuts steps into entries: a main step and the bookkeeping that follows it.
pub fn entries(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|_, next| next.role != Role::Main)
}

fn main_steps(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.role == Role::Main).count()
}

/// Whether `--brief` may fold the step away.
fn is_routine(step: &Step) -> bool {
    !step.contradiction && (step.role != Role::Main || step.level == 1)
}

impl<'a> Teller<'a> {
    pub fn new(puzzle: &'a Puzzle, played: &[Bridge], steps: &[Step]) -> Self {
        let gutter = main_steps(steps).to_string().len();
        Self { position: Position::new(puzzle, played), told: 0, gutter }
    }

    pub fn tell(&mut self, page: &mut dyn Page, mut steps: &[Step]) -> fmt::Result {
        while let Some(entry) = entries(steps).next() {
            let routine = entries(steps).take_while(|e| page.options().brief && e.iter().all(is_routine));
            let run = &steps[..routine.map(<[Step]>::len).sum()];
            let told = if main_steps(run) > 1 {
                self.fold(page, run)?;
                run
            } else {
                self.entry(page, entry)?;
                entry
            };
            steps = &steps[told.len()..];
        }
        Ok(())
    }

    fn entry(&mut self, page: &mut dyn Page, entry: &[Step]) -> fmt::Result {
        let (first, options) = (&entry[0], page.options());
        if first.role == Role::Main {
            self.told += 1;
            page.step(&format!("{:>1$}.", self.told, self.gutter), title(first))?;
        } else if entry.iter().any(|step| step.role == Role::Folded) {
            page.step(&" ".repeat(self.gutter + 1), "From the position so far")?;
        } else {
            self.position.apply(entry);
            return Ok(());
        }
        chain(page, first)?;
        if options.boards && !first.chain.is_empty() {
            let mut supposed = self.position.clone();
            let fresh = supposed.apply(&first.chain);
            page.line(Line::Aside, "The supposition would lead to this:")?;
            page.step_figure(&supposed.draw(&first.chain[first.chain.len() - 1..], &fresh, options))?;
        }
        body(page, entry)?;
        let fresh = self.position.apply(entry);
        if options.boards {
            page.step_figure(&self.position.draw(&entry[..1], &fresh, options))?;
        }
        Ok(())
    }

    /// Tells a run of level 1 steps by what it leaves on the board.
    fn fold(&mut self, page: &mut dyn Page, run: &[Step]) -> fmt::Result {
        let (first, options) = (self.told + 1, page.options());
        self.told += main_steps(run);
        let number = format!("{first:>0$}.", self.gutter);
        let span = if self.told == first + 1 { "and" } else { "to" };
        page.step(&number, &format!("Easy steps {first} {span} {}", self.told))?;
        let fresh = self.position.apply(run);
        page.line(Line::Body, &gains(&fresh))?;
        if options.boards {
            page.step_figure(&self.position.draw(&[], &fresh, options))?;
        }
        Ok(())
    }
}

/// The technique's name, or a what-if's question.
pub fn title(step: &Step) -> &str {
    match step.chain.first() {
        Some(supposition) => &supposition.text,
        None if step.name.is_empty() => &step.rule,
        None => &step.name,
    }
}

/// What follows from a what-if's supposition.
pub fn chain(page: &mut dyn Page, what_if: &Step) -> fmt::Result {
    let mut lettered = 0;
    for step in what_if.chain.iter().skip(1) {
        match step.role {
            Role::Main => {
                page.line(Line::Link(&words::letter(lettered)), &step.text)?;
                lettered += 1;
            }
            Role::Folded => {
                page.line(if lettered == 0 { Line::Aside } else { Line::LinkAside }, &step.text)?
            }
            Role::Silent => {}
        }
    }
    Ok(())
}

pub fn body(page: &mut dyn Page, entry: &[Step]) -> fmt::Result {
    entry.iter().try_for_each(|step| match step.role {
        Role::Main => page.line(Line::Body, &step.text),
        Role::Folded => page.line(Line::Aside, &step.text),
        Role::Silent => Ok(()),
    })
}

fn gains(fresh: &BTreeMap<Link, u8>) -> String {
    let (mut moves, mut channels) = (Vec::new(), BTreeMap::<u8, Vec<_>>::new());
    for (&link, &count) in fresh {
        match link {
            Link::Channel(channel) => channels.entry(count).or_default().push(channel),
            Link::Move([from, to]) => moves.push(format!("{from}→{to}")),
        }
    }
    let placed = channels.iter().map(|(&count, on)| {
        let total = if count > 1 { " in all" } else { "" };
        format!("{}{total} on {}", words::bridges(count), words::list(on))
    });
    match moves.len() {
        0 if channels.is_empty() => "They only rule things out.".to_owned(),
        0 => format!("Counting puts {}.", words::join(placed, "; ")),
        1 => format!("They settle the move {}.", moves[0]),
        _ => format!("They settle the moves {}.", words::list(moves)),
    }
}
