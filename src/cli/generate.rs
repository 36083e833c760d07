//! `hashiwise generate`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};
use hashiwise::{Course, Error, Generator, Grade, Puzzle, Solver, Variant, write_puzzle};

use crate::booklet::{BookletArgs, Explained};
use crate::distinct::{Distinct, Made, choose_seed};
use crate::framing::Framing;
use crate::options::{JobsArgs, RulesArgs, at_least_one};
use crate::output::OutputArgs;
use crate::places::Places;
use crate::progress::Progress;
use crate::rules;
use crate::status::{self, Failure, Status};

const DEFAULT_SIZE: (u32, u32) = (10, 10);
/// A board of at most this many cells may have no puzzle beyond easy.
const TINY_CELLS: u64 = 36;

/// Make new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise generate --size 15x12 --grade hard
  hashiwise generate --needs one-each-way --seed 7 | hashiwise explain -
  hashiwise generate --grade easy,medium,hard --count 4 --format html --output booklet.html")]
pub struct Args {
    /// Columns by rows [default: that of --mask or --islands, or else 10x10]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// The grade that `report` will give each puzzle, or several with commas [default: that of --needs, or else medium]
    #[arg(long, ignore_case = true, value_delimiter = ',', value_parser = grade())]
    grade: Vec<Grade>,
    /// A rule that each puzzle's explanation must use; `hashiwise rules` lists them
    #[arg(long, value_name = "RULE")]
    needs: Option<String>,
    /// A lesson of the course: each puzzle needs it, and nothing that is taught later
    #[arg(long, conflicts_with_all = ["grade", "needs", "max_bridges", "no_loops", "disconnected"])]
    lesson: Option<String>,
    /// How many puzzles to make of each grade; no two are the same
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = at_least_one)]
    count: NonZeroUsize,
    /// The same seed and flags give the same puzzles [default: chosen, and printed on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How to write the puzzles
    #[arg(short, long, value_enum, default_value_t = Format::Grid)]
    format: Format,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    jobs: JobsArgs,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    booklet: BookletArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Board")]
struct BoardArgs {
    /// The least share of cells that are islands [default: about a third]
    #[arg(long, value_name = "SHARE")]
    density: Option<f64>,
    /// Fill this shape: a file or the picture itself, with `.` for water, such as `.##./####`; scaled to --size
    #[arg(long, value_name = "PICTURE", value_hint = ValueHint::FilePath)]
    mask: Option<PathBuf>,
    /// Put islands here: `r1c1,r3c5`, or a picture as for --mask
    #[arg(long, value_name = "PLACES", value_hint = ValueHint::FilePath)]
    islands: Option<PathBuf>,
    /// Add no islands to those of --islands
    #[arg(long, requires = "islands", conflicts_with_all = ["mask", "density"])]
    no_other_islands: bool,
    /// Place the islands so that the board looks the same turned half round
    #[arg(long)]
    symmetric: bool,
    /// Let islands lie side by side
    #[arg(long)]
    touching: bool,
    /// The most bridges between two islands, 1 to 4
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    max_bridges: u8,
    /// Bridges may not form a loop
    #[arg(long)]
    no_loops: bool,
    /// The islands need not form one group
    #[arg(long)]
    disconnected: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A character per cell
    Grid,
    /// A puzzle record per line
    Jsonl,
    /// A game ID per line, for Simon Tatham's Bridges
    Tatham,
    /// A puzz.link address per line
    Puzzlink,
    /// A booklet to print, with hints and answers at the back
    Html,
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|&side| side > 0);
    side(width).zip(side(height)).ok_or("expected columns by rows, such as 15x12")
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(["easy", "medium", "hard", "expert", "master"])
        .try_map(|name| name.parse::<Grade>())
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    if args.format != Format::Html {
        args.booklet.refuse_without("--format html")?;
    }
    let catalog = args.rules.catalog()?;
    let (generator, size) = args.board.generator(args.size)?;
    let mut generator = generator.rules(catalog.clone());
    if let Some(id) = &args.needs {
        generator = generator.needs(rules::find(&catalog, id)?.id());
    }
    if let Some(id) = &args.lesson {
        generator = generator.lesson(Course::new(&catalog).lesson(id)?);
    }
    let mut output = args.output.open()?;
    generator = generator.seed(args.seed.unwrap_or_else(choose_seed));
    if let (Format::Grid, flags @ [_, ..]) = (args.format, &args.board.variant_flags()[..]) {
        let flags = flags.join(" ");
        status::note(format_args!(
            "a grid cannot state its variant; solve it with {flags}, or use --format jsonl"
        ));
    }
    let solver = Solver::new().rules(catalog.clone());
    let count = args.count.get();
    // With no grade given, each puzzle would have to find out anew that only easy ones exist.
    let tiny = u64::from(size.0) * u64::from(size.1) <= TINY_CELLS;
    if tiny
        && args.grade.is_empty()
        && args.lesson.is_none()
        && count > 1
        && solver.rate(&generator.puzzle(0)?).grade == Some(Grade::Easy)
    {
        generator = generator.grade(Grade::Easy);
    }
    let generators = match &args.grade[..] {
        [] => vec![generator],
        grades => grades.iter().map(|&grade| generator.clone().grade(grade)).collect(),
    };

    output.frame(Framing::Separated(match (args.format, size) {
        // Between single rows, blank lines would read as the double spacing of one grid.
        (Format::Grid, (_, 1)) => "\n#\n",
        (Format::Grid, _) => "\n",
        _ => "",
    }))?;
    let progress = Progress::new();
    progress.add(count.saturating_mul(generators.len()) as u64);
    progress.close();
    let mut puzzles = Distinct::new(output, progress.clone());
    let made = generators.iter().try_for_each(|generator| {
        let wanted = count.saturating_add(puzzles.count());
        puzzles.make(wanted, args.jobs.count(), |index| {
            args.format.finish(&generator.puzzle(index)?, &solver)
        })?;
        match puzzles.count() {
            found if found < wanted => Err(Failure::Refused(format!(
                "the puzzles of this kind repeat after {found}; ask for fewer, or for a larger --size"
            ))),
            _ => Ok(()),
        }
    });
    progress.clear();
    made.or_else(|failure| puzzles.output.cut_short_by(failure))?;
    args.booklet.finish(puzzles.for_booklet, catalog.words(), puzzles.output)
}

impl BoardArgs {
    fn variant_flags(&self) -> Vec<String> {
        let flags = [
            (self.max_bridges != 2).then(|| format!("--max-bridges {}", self.max_bridges)),
            self.no_loops.then(|| "--no-loops".to_owned()),
            self.disconnected.then(|| "--disconnected".to_owned()),
        ];
        flags.into_iter().flatten().collect()
    }

    /// A generator of such boards, and their size.
    fn generator(&self, size: Option<(u32, u32)>) -> Result<(Generator, (u32, u32)), Failure> {
        let mask = self.mask.as_deref().map(|path| Places::read(path, "--mask")).transpose()?;
        let islands = self.islands.as_deref().map(|path| Places::read(path, "--islands")).transpose()?;
        let size = match (size, mask.as_ref().or(islands.as_ref())) {
            (Some(size), _) => size,
            (None, Some(places)) if places.is_picture || self.no_other_islands => places.size,
            (None, Some(places)) => (places.size.0.max(DEFAULT_SIZE.0), places.size.1.max(DEFAULT_SIZE.1)),
            (None, None) => DEFAULT_SIZE,
        };
        let mut generator = Generator::new(size.0, size.1);
        if let Some(mask) = mask {
            generator = generator.mask(mask.scaled_to(size)?);
        }
        if let Some(islands) = islands {
            generator = generator.islands(islands.cells);
        }
        if self.no_other_islands {
            generator = generator.mask([]);
        }
        let mut variant = Variant::default();
        variant.max_bridges = self.max_bridges;
        variant.loops = !self.no_loops;
        variant.connected = !self.disconnected;
        let generator = generator.symmetric(self.symmetric).touching(self.touching).variant(variant);
        Ok((self.density.into_iter().fold(generator, Generator::density), size))
    }
}

impl Format {
    fn finish(self, puzzle: &Puzzle, solver: &Solver) -> Result<Made, Error> {
        let text = match self {
            Self::Grid => write_puzzle(&without_variant(puzzle)?, hashiwise::Format::Grid)?,
            Self::Jsonl => write_puzzle(puzzle, hashiwise::Format::Jsonl)?,
            Self::Tatham => write_puzzle(puzzle, hashiwise::Format::Tatham)?,
            Self::Puzzlink => write_puzzle(puzzle, hashiwise::Format::Puzzlink)?,
            Self::Html => String::new(),
        };
        let mut made = Made::new(&puzzle.layout, text);
        made.for_booklet = (self == Self::Html).then(|| Explained::new(puzzle, solver));
        Ok(made)
    }
}

fn without_variant(puzzle: &Puzzle) -> Result<Puzzle, Error> {
    match puzzle.hashi() {
        Some(hashi) => hashi.clone().with_variant(Variant::default()).map(Puzzle::from),
        None => Ok(puzzle.clone()),
    }
}
