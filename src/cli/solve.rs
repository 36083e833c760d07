//! `hashiwise solve`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueEnum;
use hashiwise::render::{svg, text};
use hashiwise::{Answer, Bridge, Entry, Goal, Outcome, Puzzle, Solutions, Solver, Verdict};

use crate::batch::{self, Finding};
use crate::framing::{Framing, json_line};
use crate::options::{BatchArgs, Setup, at_least_one};
use crate::status::{Failure, Status};

/// Give the answer, and say whether it took guessing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise solve 2.2/.../2.2
  hashiwise solve puzzles.jsonl --format json
  hashiwise solve stairs:6,1,2,6,5,3,5,2 --all")]
pub struct Args {
    /// How to write the result
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Stop at the first solution, without proving it the only one
    #[arg(long, conflicts_with_all = ["all", "limit"])]
    first: bool,
    /// List every solution
    #[arg(long)]
    all: bool,
    /// List up to N solutions
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The board with its bridges, and the verdict
    Text,
    /// A line of JSON per puzzle
    Json,
    /// Lines of `x1 y1 x2 y2 count`; on standard input it answers one puzzle and exits
    Codingame,
    /// A picture of one puzzle's answer
    Svg,
}

/// A list with more bridges than about this is not held, but found again as it is written.
const MOST_HELD_BRIDGES: usize = 100_000;
/// The keys of a result that are known only once its list has been written.
const KNOWN_AT_THE_END: [&str; 2] = ["guesses", "search"];

struct SolveJob<'a> {
    args: &'a Args,
    solver: Solver,
    options: text::Options,
    /// Whether the budget has ended a list that was written as it was found.
    is_cut_short: AtomicBool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let listing = args.all || args.limit.is_some();
    let goal = match (args.first, listing) {
        (true, _) => Goal::First,
        (_, true) => Goal::All { limit: args.limit.map(NonZeroUsize::get) },
        _ => Goal::Unique,
    };
    if listing && args.format == Format::Svg {
        return Err(Failure::Refused("a picture cannot list solutions; use --format text or json".into()));
    }
    let Setup { solver, options, mut batch, .. } = args.batch.set_up()?;
    let input = &args.batch.input;
    match args.format {
        Format::Svg => batch.take_one("--format svg")?,
        // The referee keeps standard input open, and waits for the program to end.
        Format::Codingame if input.is_only_stdin() => batch.only = Some(batch::first_entry(input.items())),
        _ => {}
    }
    let job = SolveJob { args, solver: solver.goal(goal), options, is_cut_short: AtomicBool::new(false) };
    let framing = Framing::json_or_text(args.format == Format::Json);
    let work = |entry: &Entry, notes: &mut Vec<String>| job.work(&entry.puzzle, notes);
    let status = batch
        .run(framing, work, |puzzle, found, out| job.write(puzzle, found.as_ref(), out), None)?
        .finish()?;
    Ok(if job.is_cut_short.into_inner() { status.max(Status::Undecided) } else { status })
}

impl SolveJob<'_> {
    fn limit(&self) -> usize {
        self.args.limit.map_or(usize::MAX, NonZeroUsize::get)
    }

    fn solve_unless_too_many(&self, puzzle: &Puzzle) -> Option<Outcome> {
        let size = puzzle
            .hashi()
            .map(|hashi| hashi.islands().len())
            .or(puzzle.stairs().map(|stairs| stairs.numbers().len()));
        let most = (MOST_HELD_BRIDGES / size.unwrap_or(1)).max(2);
        if self.limit() <= most || !(self.args.all || self.args.limit.is_some()) {
            return Some(self.solver.solve(puzzle));
        }
        let outcome = self.solver.clone().goal(Goal::All { limit: Some(most) }).solve(puzzle);
        let is_full = outcome.solutions.as_ref().is_some_and(|listed| listed.len() == most);
        (!is_full || outcome.complete == Some(true)).then_some(outcome)
    }

    /// No outcome stands for a list that is too long to hold.
    fn work(&self, puzzle: &Puzzle, notes: &mut Vec<String>) -> Finding<Option<Outcome>> {
        let codingame = self.args.format == Format::Codingame;
        if codingame && puzzle.hashi().is_none() {
            let reason = "--format codingame lists bridges, and a staircase has none; use text or json";
            return Err(batch::refusal(puzzle, reason));
        }
        let Some(outcome) = self.solve_unless_too_many(puzzle) else { return Ok((Status::Done, None)) };
        let mut status = Status::from(outcome.verdict);
        if codingame && status != Status::Done {
            notes.push(format!("there is no answer to write, as the verdict is {}", outcome.verdict));
        }
        // A list that ends short of its limit was ended by the budget.
        if outcome.complete == Some(false) && outcome.solutions.as_ref().map_or(0, Vec::len) < self.limit() {
            status = Status::Undecided;
        }
        Ok((status, Some(outcome)))
    }

    fn write(&self, puzzle: &Puzzle, outcome: Option<&Outcome>, out: &mut dyn Write) -> io::Result<()> {
        let Some(outcome) = outcome else { return self.write_as_found(puzzle, out) };
        match self.args.format {
            Format::Text => write!(out, "{}", text::outcome(puzzle, outcome, self.options)),
            Format::Json => json_line(outcome, out),
            Format::Codingame => codingame(outcome, out),
            Format::Svg => write!(out, "{}", svg::Pictures::new(self.options.words).outcome(puzzle, outcome)),
        }
    }

    fn write_as_found(&self, puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
        let mut solutions = self.solver.solutions(puzzle);
        match self.args.format {
            Format::Json => json_as_found(&mut solutions, self.limit(), out)?,
            Format::Codingame => codingame_answers(solutions.by_ref().take(self.limit()), out)?,
            Format::Text | Format::Svg => {
                write!(out, "{}", text::solutions(puzzle, &mut solutions, self.limit(), self.options))?
            }
        }
        self.is_cut_short.fetch_or(solutions.is_cut_short(), Ordering::Relaxed);
        Ok(())
    }
}

/// A result with the usual keys. Those that are known only at the end come after the list.
fn json_as_found(solutions: &mut Solutions, limit: usize, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{{")?;
    write_keys(solutions.outcome(), |key| !KNOWN_AT_THE_END.contains(&key), out)?;
    write!(out, "\"solutions\":[")?;
    for (index, solution) in solutions.by_ref().take(limit).enumerate() {
        out.write_all(if index > 0 { b"," } else { b"" })?;
        out.write_all(&serde_json::to_vec(&solution)?)?;
    }
    write!(out, "],")?;
    let is_complete = solutions.next().is_none() && solutions.is_complete();
    write_keys(solutions.outcome(), |key| KNOWN_AT_THE_END.contains(&key), out)?;
    writeln!(out, "\"complete\":{is_complete}}}")
}

fn write_keys(outcome: &Outcome, is_wanted: fn(&str) -> bool, out: &mut dyn Write) -> io::Result<()> {
    let json = serde_json::json!(outcome);
    let mut wanted = json.as_object().into_iter().flatten().filter(|(key, _)| is_wanted(key));
    wanted.try_for_each(|(key, value)| write!(out, "\"{key}\":{value},"))
}

fn codingame(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    match &outcome.solutions {
        Some(solutions) => codingame_answers(solutions.iter().cloned(), out),
        None if outcome.verdict == Verdict::Unknown => Ok(()),
        None => codingame_answers(outcome.bridges.clone().map(Answer::Bridges).into_iter(), out),
    }
}

fn codingame_answers(answers: impl Iterator<Item = Answer>, out: &mut dyn Write) -> io::Result<()> {
    for (index, answer) in answers.enumerate() {
        let Answer::Bridges(bridges) = answer else { continue };
        if index > 0 {
            writeln!(out)?;
        }
        for Bridge { channel, count, .. } in bridges {
            writeln!(out, "{} {} {} {} {count}", channel.from.x, channel.from.y, channel.to.x, channel.to.y)?;
        }
    }
    Ok(())
}
