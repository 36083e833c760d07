//! `hashiwise hint`

use std::io::Write;
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::{Reveal, svg, text};
use hashiwise::{Entry, Hint, HintStatus, Puzzle};

use crate::framing::{Framing, json_line};
use crate::options::{BatchArgs, PLAYED_HELP, Setup};
use crate::status::{Failure, Status};

/// Give the next move from a player's position, or find the mistake in it
#[derive(clap::Args)]
#[command(after_help = "\
A record with `played` or `marks`, a saved game, a pzprv3 file or a drawn board brings its own position.

Examples:
  hashiwise hint game.sav --reveal where
  hashiwise hint puzzle.txt --played moves.txt
  hashiwise hint 2.2/.../2.2 --played 'r1c1-r1c3 1; r1c1-r3c1 <=1'")]
pub struct Args {
    #[arg(long, value_name = "POSITION", value_hint = ValueHint::FilePath, help = PLAYED_HELP)]
    played: Option<PathBuf>,
    /// How much to give away
    #[arg(long, value_enum, default_value_t = Reveal::Move)]
    reveal: Reveal,
    /// How to write the hint
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The board and the hint in words
    Text,
    /// A line of JSON per puzzle
    Json,
    /// A picture
    Svg,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let Setup { catalog, solver, options, mut batch } = args.batch.set_up()?;
    match (&args.played, args.format) {
        (None, Format::Text | Format::Json) => {}
        (None, Format::Svg) => batch.take_position(None, "--format svg")?,
        (Some(played), _) => batch.take_position(Some(played), "--played")?,
    }
    let work = |entry: &Entry, _: &mut Vec<String>| {
        let hint = solver.hint(&entry.puzzle, entry.position())?;
        let status = match hint.status {
            HintStatus::Mistake | HintStatus::Unsolvable => Status::No,
            HintStatus::Unknown => Status::Undecided,
            _ => Status::Done,
        };
        Ok((status, hint))
    };
    let write = |puzzle: &Puzzle, hint: &Hint, out: &mut dyn Write| match args.format {
        Format::Text => write!(out, "{}", text::hint(puzzle, hint, args.reveal, &catalog, options)),
        Format::Json => json_line(&args.reveal.of(hint), out),
        Format::Svg => write!(out, "{}", svg::Pictures::new(options.words).hint(puzzle, hint, args.reveal)),
    };
    batch.run(Framing::json_or_text(args.format == Format::Json), work, write, None)?.finish()
}
