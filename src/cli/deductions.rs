//! `hashiwise deductions`

use std::io::Write;
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::text;
use hashiwise::{Deductions, Entry, Puzzle};

use crate::framing::{Framing, json_line};
use crate::options::{BatchArgs, PLAYED_HELP, Setup};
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

pub fn run(args: &Args) -> Result<Status, Failure> {
    let Setup { solver, options, mut batch, .. } = args.batch.set_up()?;
    let solver = solver.messages(args.messages);
    if let Some(played) = &args.played {
        batch.take_position(Some(played), "--played")?;
    }
    let work = |entry: &Entry, _: &mut Vec<String>| {
        let found = solver.deductions(&entry.puzzle, entry.position())?;
        let status = match found.available.iter().any(|step| step.contradiction) {
            true => Status::No,
            false if found.out_of_budget => Status::Undecided,
            false => Status::Done,
        };
        Ok((status, found))
    };
    let write = |_: &Puzzle, found: &Deductions, out: &mut dyn Write| match args.format {
        Format::Text => write!(out, "{}", text::deductions(found, options)),
        Format::Json => json_line(found, out),
    };
    batch.run(Framing::json_or_text(args.format == Format::Json), work, write, None)?.finish()
}
