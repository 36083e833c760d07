//! `hashiwise deductions`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::text;
use hashiwise::{Deductions, Entry, Error, Solver};

use crate::batch::{self, Batch, Job, Source};
use crate::options::{BatchArgs, PLAYED_HELP};
use crate::progress::Progress;
use crate::status::{Failure, Status};

/// List everything that can be deduced from a position, easiest first
#[derive(clap::Args)]
#[command(after_help = "\
A record with `played` or `marks`, a saved game, a pzprv3 file or a drawn board brings its own position.

Examples:
  hashiwise deductions 2.2/.../2.2
  hashiwise deductions puzzle.txt --played moves.txt --format json")]
pub struct Args {
    #[arg(long, value_name = "POSITION", value_hint = ValueHint::FilePath, help = PLAYED_HELP)]
    played: Option<PathBuf>,
    /// Under each step, list the messages that it would send
    #[arg(long)]
    messages: bool,
    /// How to write the list
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The board and the steps in words
    Text,
    /// A line of JSON per puzzle
    Json,
}

struct List {
    format: Format,
    solver: Solver,
    options: text::Options,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let BatchArgs { output, jobs, input, solving } = &args.batch;
    let progress = Progress::new();
    let catalog = solving.rules.catalog()?;
    let solver = solving.solver(&catalog, &progress).messages(args.messages);
    let source = match &args.played {
        None => Source::All(input),
        Some(played) => Source::One(Ok(batch::position(input, Some(played), "--played")?)),
    };
    let output = output.open()?;
    let job = List { format: args.format, solver, options: output.text_options(&catalog) };
    let (status, output) =
        Batch { source, jobs: jobs.count(), progress: &progress }.run(&job, output, drop)?;
    output.finish()?;
    Ok(status)
}

impl Job for List {
    type Found = Deductions;

    fn work(&self, entry: Entry, _: &mut Vec<String>) -> Result<(Status, Deductions), Error> {
        let puzzle = &entry.puzzle;
        let found =
            self.solver.deductions(puzzle, entry.position()).map_err(|error| batch::blame(puzzle, error))?;
        let status = match found.available.iter().any(|step| step.contradiction) {
            true => Status::No,
            false if found.out_of_budget => Status::Undecided,
            false => Status::Done,
        };
        Ok((status, found))
    }

    fn write(&self, found: &Deductions, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Format::Text => write!(out, "{}", text::deductions(found, self.options)),
            Format::Json => batch::json_line(found, out),
        }
    }

    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()> {
        if self.format == Format::Json { batch::json_error(error, out) } else { Ok(()) }
    }

    fn separator(&self) -> &'static str {
        if self.format == Format::Text { "\n" } else { "" }
    }
}
