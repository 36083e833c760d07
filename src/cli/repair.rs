//! `hashiwise repair`

use std::io::Write;

use clap::ValueEnum;
use hashiwise::render::text;
use hashiwise::{Entry, Puzzle, Repairs, Verdict};

use crate::framing::{Framing, json_line};
use crate::options::{BatchArgs, Setup};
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

pub fn run(args: &Args) -> Result<Status, Failure> {
    let Setup { solver, options, batch, .. } = args.batch.set_up()?;
    let work = |entry: &Entry, _: &mut Vec<String>| {
        let repairs = solver.repair(&entry.puzzle)?;
        let status = if repairs.verdict == Verdict::Multiple { Status::No } else { repairs.verdict.into() };
        Ok((status, repairs))
    };
    let write = |puzzle: &Puzzle, repairs: &Repairs, out: &mut dyn Write| match args.format {
        Format::Text => write!(out, "{}", text::repairs(puzzle, repairs, options)),
        Format::Json => json_line(repairs, out),
    };
    batch.run(Framing::json_or_text(args.format == Format::Json), work, write, None)?.finish()
}
