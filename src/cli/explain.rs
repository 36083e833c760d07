//! `hashiwise explain`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::{self, html, markdown, svg, text};
use hashiwise::{Entry, Error, Position, Puzzle, Solver, Trace, read_position};

use crate::batch::{self, Batch, Job, Source};
use crate::options::{BatchArgs, PLAYED_HELP};
use crate::progress::Progress;
use crate::status::{Failure, Status, printable};

/// Give the reasoning: the steps that matter, each where it is needed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise explain 2.2/.../2.2
  hashiwise explain puzzle.txt --brief --boards
  hashiwise explain puzzle.txt --why r5c5-r5c7
  hashiwise explain puzzle.txt --format html --output puzzle.html")]
pub struct Args {
    /// How to write the explanation
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Draw the board that each step starts from, in text and Markdown
    #[arg(long)]
    boards: bool,
    /// Fold each run of level 1 steps into one entry, in text and Markdown
    #[arg(long)]
    brief: bool,
    /// Spell out every step, in text and Markdown. By default a familiar technique is told briefly
    #[arg(long)]
    full: bool,
    /// Give only the steps that fix one channel's count, such as `r5c5-r5c7`
    #[arg(long, value_name = "CHANNEL")]
    why: Option<String>,
    /// Under each step, list the Place and Disable messages that it sent, and the parts of the graph that they passed
    #[arg(long)]
    messages: bool,
    #[arg(long, value_name = "POSITION", value_hint = ValueHint::FilePath, help = PLAYED_HELP)]
    played: Option<PathBuf>,
    /// The step that --format svg draws: `7`, within a what-if `7-if` or `7a`, `start` or `result`
    #[arg(long, value_name = "STEP", required_if_eq("format", "svg"))]
    step: Option<String>,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The board, numbered steps, the answer and the verdict
    Text,
    /// The same, as Markdown
    Markdown,
    /// A trace per line, which `verify` can replay
    Json,
    /// The same traces, a YAML document each
    Yaml,
    /// One self-contained page to step through
    Html,
    /// A picture of one step of one puzzle; see --step
    Svg,
    /// A line per step and no wording, for snapshots
    Compact,
    /// Only the hard steps and what the easy ones place, for snapshots that outlast small changes
    Outline,
}

struct Explain<'a> {
    args: &'a Args,
    solver: Solver,
    options: text::Options,
    /// Whether each puzzle's snapshot stands under its name.
    names_snapshots: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let BatchArgs { output, jobs, input, solving } = &args.batch;
    if args.step.is_some() && args.format != Format::Svg {
        return Err(Failure::Refused("--step picks the step for --format svg".into()));
    }
    let (catalog, progress) = (solving.rules.catalog()?, Progress::new());
    let output = output.open()?;
    let mut options = output.text_options(&catalog);
    options.boards = args.boards;
    options.brief = args.brief;
    options.full = args.full;
    let is_snapshot = matches!(args.format, Format::Compact | Format::Outline);
    let names_snapshots = is_snapshot && !input.is_one_puzzle();
    let job = Explain {
        args,
        solver: solving.solver(&catalog, &progress).messages(args.messages),
        options,
        names_snapshots,
    };
    let source = match (&args.played, args.format) {
        (Some(path), _) => Source::One(Ok(batch::position(input, Some(path), "--played")?)),
        (None, Format::Svg) => Source::One(Ok(batch::only_entry(input, "--format svg")?)),
        (None, _) => Source::All(input),
    };

    let mut traces = Vec::new();
    let batch = Batch { source, jobs: jobs.count(), progress: &progress };
    let (status, mut output) = batch.run(&job, output, |trace| traces.push(trace))?;
    match (traces.iter().flatten().next(), &args.step) {
        (None, _) => {}
        (Some(trace), Some(step)) => output.write_all(svg::step(trace, step)?.as_bytes())?,
        (Some(_), None) => output.write_all(html::explanation_of_batch(&traces, &catalog).as_bytes())?,
    }
    output.finish()?;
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
        match read_position(puzzle, asked.as_bytes()).map_err(|error| error.in_file("--why"))?[..] {
            [bridge] => game.why(bridge.channel),
            _ => Err(batch::refusal(puzzle, "--why takes one channel, such as r1c1-r1c3")),
        }
    }

    fn write_snapshot(&self, trace: &Trace, snapshot: &str, out: &mut impl Write) -> io::Result<()> {
        if self.names_snapshots {
            // A name must not forge a line or steer a terminal.
            writeln!(out, "# {}", printable(&trace.outcome.id))?;
        }
        out.write_all(snapshot.as_bytes())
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
        Ok((batch::status_of(trace.outcome.verdict), trace.with_repairs(&self.solver)))
    }

    fn write(&self, trace: &Trace, out: &mut impl Write) -> io::Result<()> {
        match self.args.format {
            Format::Text => write!(out, "{}", text::trace(trace, self.options)),
            Format::Markdown => write!(out, "{}", markdown::trace(trace, self.options)),
            Format::Json => batch::json_line(trace, out),
            Format::Yaml => write!(out, "---\n{}", render::yaml(trace).map_err(io::Error::other)?),
            Format::Compact => self.write_snapshot(trace, &trace.compact(), out),
            Format::Outline => self.write_snapshot(trace, &trace.outline(), out),
            Format::Html | Format::Svg => Ok(()),
        }
    }

    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()> {
        match self.args.format {
            Format::Json => batch::json_error(error, out),
            Format::Yaml => writeln!(out, "---").and_then(|()| batch::json_error(error, out)),
            _ => Ok(()),
        }
    }

    fn separator(&self) -> &'static str {
        match self.args.format {
            Format::Text | Format::Markdown | Format::Compact | Format::Outline => "\n",
            _ => "",
        }
    }

    fn collects(&self) -> bool {
        matches!(self.args.format, Format::Html | Format::Svg)
    }
}
