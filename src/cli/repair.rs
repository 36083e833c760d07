//! `hashiwise repair`

use std::io::{self, Write};

use clap::ValueEnum;
use hashiwise::render::text;
use hashiwise::{Entry, Error, Puzzle, Repairs, Solver, Verdict};

use crate::batch::{self, Batch, Job, Source};
use crate::options::BatchArgs;
use crate::progress::Progress;
use crate::status::{Failure, Status};

/// Find the slip in a puzzle that has no solution, or several
#[derive(clap::Args)]
#[command(after_help = "\
A slip is a clue mistyped, an island left out, one too many, or one moved by a cell. Each repair
leaves exactly one solution. The exit code is 0 for a sound puzzle, and 1 for a broken one.

Examples:
  hashiwise repair 4.4/.../4.3
  hashiwise repair puzzles.jsonl --format json")]
pub struct Args {
    /// How to write the result
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The likeliest repairs, marked on the board
    Text,
    /// A line of JSON per puzzle, with every repair
    Json,
}

struct RepairJob {
    format: Format,
    solver: Solver,
    options: text::Options,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let BatchArgs { output, jobs, input, solving } = &args.batch;
    let progress = Progress::new();
    let catalog = solving.rules.catalog()?;
    let solver = solving.solver(&catalog, &progress);
    let output = output.open()?;
    let job = RepairJob { format: args.format, solver, options: output.text_options(&catalog) };
    let batch = Batch { source: Source::All(input), jobs: jobs.count(), progress: &progress };
    let (status, output) = batch.run(&job, output, drop)?;
    output.finish()?;
    Ok(status)
}

impl Job for RepairJob {
    type Found = (Puzzle, Repairs);

    fn work(&self, Entry { puzzle, .. }: Entry, _: &mut Vec<String>) -> Result<(Status, Self::Found), Error> {
        let repairs = self.solver.repair(&puzzle).map_err(|error| batch::blame(&puzzle, error))?;
        let status = match repairs.verdict {
            Verdict::Multiple => Status::No,
            verdict => batch::status_of(verdict),
        };
        Ok((status, (puzzle, repairs)))
    }

    fn write(&self, (puzzle, repairs): &Self::Found, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Format::Text => write!(out, "{}", text::repairs(puzzle, repairs, self.options)),
            Format::Json => batch::json_line(repairs, out),
        }
    }

    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()> {
        if self.format == Format::Json { batch::json_error(error, out) } else { Ok(()) }
    }

    fn separator(&self) -> &'static str {
        if self.format == Format::Json { "" } else { "\n" }
    }
}
