//! `hashiwise hint`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::{Reveal, svg, text};
use hashiwise::{Catalog, Entry, Error, Hint, HintStatus, Puzzle, Solver};

use crate::batch::{self, Batch, Job, Source};
use crate::options::{BatchArgs, PLAYED_HELP};
use crate::progress::Progress;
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
    #[arg(long, value_enum, default_value_t = Stage::Move)]
    reveal: Stage,
    /// How to write the hint
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Stage {
    /// Only where to look
    Where,
    /// Also the technique
    Rule,
    /// Also the move and its reason
    Move,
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

struct Advise {
    format: Format,
    reveal: Reveal,
    solver: Solver,
    catalog: Catalog,
    options: text::Options,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let BatchArgs { output, jobs, input, solving } = &args.batch;
    let catalog = solving.rules.catalog()?;
    let progress = Progress::new();
    let source = match (&args.played, args.format) {
        (None, Format::Text | Format::Json) => Source::All(input),
        (None, Format::Svg) => Source::One(Ok(batch::position(input, None, "--format svg")?)),
        (Some(played), _) => Source::One(Ok(batch::position(input, Some(played), "--played")?)),
    };
    let reveal = match args.reveal {
        Stage::Where => Reveal::Where,
        Stage::Rule => Reveal::Rule,
        Stage::Move => Reveal::Move,
    };
    let output = output.open()?;
    let solver = solving.solver(&catalog, &progress);
    let options = output.text_options(&catalog);
    let job = Advise { format: args.format, reveal, solver, catalog, options };
    let (status, output) =
        Batch { source, jobs: jobs.count(), progress: &progress }.run(&job, output, drop)?;
    output.finish()?;
    Ok(status)
}

impl Job for Advise {
    type Found = (Puzzle, Hint);

    fn work(&self, entry: Entry, _: &mut Vec<String>) -> Result<(Status, Self::Found), Error> {
        let puzzle = &entry.puzzle;
        let hint = self.solver.hint(puzzle, entry.position()).map_err(|error| batch::blame(puzzle, error))?;
        let status = match hint.status {
            HintStatus::Mistake | HintStatus::Unsolvable => Status::No,
            HintStatus::Unknown => Status::Undecided,
            _ => Status::Done,
        };
        Ok((status, (entry.puzzle, hint)))
    }

    fn write(&self, (puzzle, hint): &Self::Found, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Format::Text => {
                write!(out, "{}", text::hint(puzzle, hint, self.reveal, &self.catalog, self.options))
            }
            Format::Json => batch::json_line(&self.reveal.of(hint), out),
            Format::Svg => out
                .write_all(svg::Pictures::new(self.options.words).hint(puzzle, hint, self.reveal).as_bytes()),
        }
    }

    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()> {
        if self.format == Format::Json { batch::json_error(error, out) } else { Ok(()) }
    }

    fn separator(&self) -> &'static str {
        if self.format == Format::Text { "\n" } else { "" }
    }
}
