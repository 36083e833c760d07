//! `hashiwise explain`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use hashiwise::{Entry, Error, Position, Puzzle, Solver, Trace};

use crate::batch::{self, Batch, Job, Source};
use crate::options::{BatchArgs, PLAYED_HELP};
use crate::progress::Progress;
use crate::status::{Failure, Status};
use crate::telling::{Format, Teller, TellingArgs};

/// Give the reasoning: the steps that matter, each where it is needed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise explain 2.2/.../2.2
  hashiwise explain puzzle.txt --brief --boards
  hashiwise explain puzzle.txt --why r5c5-r5c7
  hashiwise explain puzzle.txt --steps crux --format markdown --figures figures
  hashiwise explain puzzle.txt --format html --output puzzle.html")]
pub struct Args {
    #[command(flatten)]
    telling: TellingArgs,
    /// Give only the steps that fix one channel's count, such as `r5c5-r5c7`
    #[arg(long, value_name = "CHANNEL")]
    why: Option<String>,
    /// Under each step, list the Place and Disable messages that it sent, and the parts of the graph that they passed
    #[arg(long)]
    messages: bool,
    #[arg(long, value_name = "POSITION", value_hint = ValueHint::FilePath, help = PLAYED_HELP)]
    played: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
}

struct Explain<'a> {
    args: &'a Args,
    solver: Solver,
    teller: Teller<'a>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let BatchArgs { output: destination, jobs, input, solving } = &args.batch;
    args.telling.check()?;
    let catalog = solving.rules.catalog()?;
    let progress = Progress::new();
    let output = destination.open()?;
    let mut teller = Teller::new(&args.telling, &catalog, destination, &output)?;
    teller.names_snapshots = args.telling.is_snapshot() && !input.is_one_puzzle();
    let job = Explain { args, solver: solving.solver(&catalog, &progress).messages(args.messages), teller };
    let source = match (&args.played, args.telling.format) {
        (Some(path), _) => Source::One(Ok(batch::position(input, Some(path), "--played")?)),
        (None, Format::Svg) => Source::One(Ok(batch::only_entry(input, "--format svg")?)),
        (None, _) => Source::All(input),
    };

    let mut traces = Vec::new();
    let batch = Batch { source, jobs: jobs.count(), progress: &progress };
    let (status, output) = batch.run(&job, output, |trace| traces.push(trace))?;
    job.teller.finish(&traces, output)?;
    Ok(status)
}

impl Explain<'_> {
    fn trace(&self, puzzle: &Puzzle, position: &Position) -> Result<Trace, Error> {
        if position.is_empty() && self.args.why.is_none() {
            return Ok(self.solver.explain(puzzle));
        }
        let mut game = self.solver.game(puzzle)?;
        game.set_position(position)?;
        let Some(asked) = &self.args.why else { return Ok(game.explain()) };
        match Position::read(puzzle, asked).map_err(|error| error.in_file("--why"))?.played[..] {
            [bridge] => game.why(bridge.channel),
            _ => Err(batch::refusal(puzzle, "--why takes one channel, such as r1c1-r1c3")),
        }
    }
}

impl Job for Explain<'_> {
    type Found = Trace;

    fn work(&self, entry: Entry, notes: &mut Vec<String>) -> Result<(Status, Trace), Error> {
        let mut position = entry.position();
        if self.args.played.is_none() && !position.is_empty() {
            let advice = "explained from the start; to go on from its bridges, give it as --played too";
            notes.push(batch::about(&entry.puzzle, advice));
            position = Position::default();
        }
        let trace =
            self.trace(&entry.puzzle, &position).map_err(|error| batch::blame(&entry.puzzle, error))?;
        self.teller.prepare(&trace)?;
        Ok((batch::status_of(trace.outcome.verdict), trace))
    }

    fn write(&self, trace: &Trace, out: &mut impl Write) -> io::Result<()> {
        self.teller.write(trace, out)
    }

    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()> {
        self.teller.write_error(error, out)
    }

    fn separator(&self) -> &'static str {
        self.teller.separator()
    }

    fn collects(&self) -> bool {
        self.teller.collects()
    }
}
