//! `hashiwise hint`

use std::io::Write;
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::{Reveal, svg, text};
use hashiwise::{Entry, HintStatus};

use crate::batch;
use crate::input::InputArgs;
use crate::options::SolverArgs;
use crate::output::OutputArgs;
use crate::progress::Progress;
use crate::status::{Failure, Status};

/// Give the next move from a player's position, or find the mistake in it
#[derive(clap::Args)]
#[command(after_help = "\
A saved game, a pzprv3 file or a drawn board brings its own position.

Examples:
  hashiwise hint game.sav --reveal where
  hashiwise hint puzzle.txt --played moves.txt")]
pub struct Args {
    /// The bridges played: lines of `r1c1-r1c3 2` or `x1 y1 x2 y2 count`, a drawn board or a saved game
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    played: Option<PathBuf>,
    /// How much to give away
    #[arg(long, value_enum, default_value_t = Stage::Move)]
    reveal: Stage,
    /// How to write the hint
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    solver: SolverArgs,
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

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The board and the hint in words
    Text,
    /// One JSON object
    Json,
    /// A picture
    Svg,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let (catalog, progress) = (args.solver.rules.catalog()?, Progress::new());
    let Entry { puzzle, played, .. } = &batch::position(&args.input, args.played.as_deref(), "hint")?;
    let mut output = args.output.open()?;
    let solver = args.solver.solver(&catalog, &progress);
    let hint =
        progress.during(|| solver.hint(puzzle, played)).map_err(|error| batch::blame(puzzle, error))?;
    let hint = hint.with_repairs(&solver, puzzle);

    let reveal = match args.reveal {
        Stage::Where => Reveal::Where,
        Stage::Rule => Reveal::Rule,
        Stage::Move => Reveal::Move,
    };
    let options = output.text_options();
    match args.format {
        Format::Text => write!(output, "{}", text::hint(puzzle, &hint, reveal, &catalog, options))?,
        Format::Json => batch::json_line(&reveal.of(&hint), &mut output)?,
        Format::Svg => output.write_all(svg::hint(puzzle, &hint, reveal).as_bytes())?,
    }
    output.finish()?;
    Ok(match hint.status {
        HintStatus::Mistake | HintStatus::Unsolvable => Status::No,
        HintStatus::Unknown => Status::Undecided,
        _ => Status::Done,
    })
}
