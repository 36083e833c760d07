//! `hashiwise solve`

use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::ValueEnum;
use hashiwise::render::{svg, text};
use hashiwise::{Answer, Bridge, Entry, Error, Goal, Outcome, Puzzle, Solver, Verdict};

use crate::batch::{self, Batch, Job, Source};
use crate::options::{BatchArgs, at_least_one};
use crate::progress::Progress;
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

struct Solve<'a> {
    args: &'a Args,
    solver: Solver,
    options: text::Options,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let BatchArgs { output, jobs, input, solving } = &args.batch;
    let listing = args.all || args.limit.is_some();
    let goal = match (args.first, listing) {
        (true, _) => Goal::First,
        (_, true) => Goal::All { limit: args.limit.map(NonZeroUsize::get) },
        _ => Goal::Unique,
    };
    if listing && args.format == Format::Svg {
        return Err(Failure::Refused("a picture cannot list solutions; use --format text or json".into()));
    }
    let progress = Progress::new();
    let solver = solving.solver(&solving.rules.catalog()?, &progress).goal(goal);
    let output = output.open()?;
    let job = Solve { args, solver, options: output.text_options() };
    let source = match args.format {
        Format::Svg => Source::One(Ok(batch::only_entry(input, "--format svg")?)),
        // The referee keeps standard input open, and waits for the program to end.
        Format::Codingame if input.is_only_stdin() => Source::One(batch::first_entry(input.items())),
        _ => Source::All(input),
    };
    let (status, output) =
        Batch { source, jobs: jobs.count(), progress: &progress }.run(&job, output, drop)?;
    output.finish()?;
    Ok(status)
}

impl Job for Solve<'_> {
    type Found = (Puzzle, Outcome);

    fn work(
        &self,
        Entry { puzzle, .. }: Entry,
        notes: &mut Vec<String>,
    ) -> Result<(Status, Self::Found), Error> {
        let codingame = self.args.format == Format::Codingame;
        if codingame && puzzle.hashi().is_none() {
            let reason = "--format codingame lists bridges, and a staircase has none; use text or json";
            return Err(batch::refusal(&puzzle, reason));
        }
        let outcome = self.solver.solve(&puzzle);
        let mut status = batch::status_of(outcome.verdict);
        if codingame && status != Status::Done {
            let note = format!("there is no answer to write, as the verdict is {}", outcome.verdict);
            notes.push(batch::about(&puzzle, &note));
        }
        // A list that ends short of its limit was ended by the budget.
        let listed = outcome.solutions.as_ref().map_or(0, Vec::len);
        if outcome.complete == Some(false) && self.args.limit.is_none_or(|limit| listed < limit.get()) {
            status = Status::Undecided;
        }
        Ok((status, (puzzle, outcome)))
    }

    fn write(&self, (puzzle, outcome): &Self::Found, out: &mut impl Write) -> io::Result<()> {
        match self.args.format {
            Format::Text => write!(out, "{}", text::outcome(puzzle, outcome, self.options)),
            Format::Json => batch::json_line(outcome, out),
            Format::Codingame => codingame(outcome, out),
            Format::Svg => out.write_all(svg::outcome(puzzle, outcome).as_bytes()),
        }
    }

    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()> {
        if self.args.format == Format::Json { batch::json_error(error, out) } else { Ok(()) }
    }

    fn separator(&self) -> &'static str {
        if self.args.format == Format::Json { "" } else { "\n" }
    }
}

fn codingame(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let answers: Vec<&[Bridge]> = match &outcome.solutions {
        Some(solutions) => solutions.iter().filter_map(bridges).collect(),
        None if outcome.verdict == Verdict::Unknown => Vec::new(),
        None => outcome.bridges.as_deref().into_iter().collect(),
    };
    for (index, answer) in answers.into_iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        for &Bridge { channel, count, .. } in answer {
            writeln!(out, "{} {} {} {} {count}", channel.from.x, channel.from.y, channel.to.x, channel.to.y)?;
        }
    }
    Ok(())
}

fn bridges(answer: &Answer) -> Option<&[Bridge]> {
    if let Answer::Bridges(bridges) = answer { Some(bridges) } else { None }
}
