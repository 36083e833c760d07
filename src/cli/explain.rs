//! `hashiwise explain`

use std::path::PathBuf;

use clap::ValueHint;
use hashiwise::{Entry, Error, Position, Puzzle, Solver, Trace};

use crate::batch::{self, Collector};
use crate::options::{BatchArgs, PLAYED_HELP, Setup};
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

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.telling.check()?;
    let Setup { catalog, solver, options, mut batch } = args.batch.set_up()?;
    let solver = solver.messages(args.messages);
    let mut teller = Teller::new(&args.telling, &catalog, options, args.batch.output.file())?;
    teller.names_snapshots = args.telling.is_snapshot() && !args.batch.input.is_one_puzzle();
    // The steps that are drawn in this time take about as long again to be put together and written.
    teller.drawing_time = args.batch.solving.limits.timeout.map(|timeout| timeout / 3);
    match (&args.played, args.telling.format) {
        (Some(path), _) => batch.take_position(Some(path), "--played")?,
        (None, Format::Svg) => batch.take_one("--format svg")?,
        (None, _) => {}
    }
    let work = |entry: &Entry, notes: &mut Vec<String>| {
        let mut position = entry.position();
        if args.played.is_none() && !position.is_empty() {
            notes.push("explained from the start; to go on from its bridges, give it as --played too".into());
            position = Position::default();
        }
        let trace = explain(&solver, &entry.puzzle, &position, args.why.as_deref())?;
        teller.prepare(&trace)?;
        Ok((trace.outcome.verdict.into(), trace))
    };
    let mut traces = Vec::new();
    let collect: Collector<Trace> = &mut |trace| traces.push(trace);
    let collect = teller.collects().then_some(collect);
    let output = batch.run(teller.framing(), work, |_, trace, out| teller.write(trace, out), collect)?;
    teller.finish(&traces, output)
}

fn explain(solver: &Solver, puzzle: &Puzzle, position: &Position, why: Option<&str>) -> Result<Trace, Error> {
    if position.is_empty() && why.is_none() {
        return Ok(solver.explain(puzzle));
    }
    let mut game = solver.game(puzzle)?;
    game.set_position(position)?;
    let Some(asked) = why else { return Ok(game.explain()) };
    match Position::read(puzzle, asked).map_err(|error| error.in_file("--why"))?.played[..] {
        [bridge] => game.why(bridge.channel),
        _ => Err(batch::refusal(puzzle, "--why takes one channel, such as r1c1-r1c3")),
    }
}
