//! `hashiwise drill`

use std::hash::Hasher;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use clap::ValueEnum;
use fnv::FnvHasher;
use hashiwise::{Course, Drill, Error, Lesson};

use crate::batch;
use crate::distinct::{Distinct, Made, choose_seed};
use crate::input::{InputArgs, Item};
use crate::options::{JobsArgs, RulesArgs, at_least_one};
use crate::output::OutputArgs;
use crate::pool;
use crate::progress::Progress;
use crate::status::{self, Failure, Status};

/// Make drills for a lesson, from fresh puzzles or from your own
#[derive(clap::Args)]
#[command(
    mut_arg("inputs", |inputs| inputs.help("Puzzles to cut the drills from, given as for `solve` [default: fresh puzzles]")),
    after_help = "\
Examples:
  hashiwise drill pairs -n 10 --seed 1
  hashiwise drill dead-ends my-puzzles/ -n 5
  hashiwise drill parity | hashiwise hint -"
)]
pub struct Args {
    /// The id of the lesson; `hashiwise course` lists them
    lesson: String,
    /// How many drills to write; no two are the same [default: 1, or all that INPUT has]
    #[arg(short = 'n', long, value_name = "N", value_parser = at_least_one)]
    count: Option<NonZeroUsize>,
    /// The same seed gives the same drills; it shuffles INPUT [default: chosen, or INPUT in its order]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How to write the drills
    #[arg(short, long, value_enum, default_value_t = Format::Jsonl)]
    format: Format,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    jobs: JobsArgs,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A puzzle record per line, with `played` and `marks`
    #[value(alias = "json")]
    Jsonl,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let course = Course::new(&args.rules.catalog()?);
    let lesson = course.lesson(&args.lesson)?;
    let wanted = args.count.map_or(if args.input.is_given() { usize::MAX } else { 1 }, NonZeroUsize::get);
    let mut drills = Distinct::new(args.output.open()?, Progress::hidden());
    let made = match (args.input.is_given(), args.seed) {
        (false, seed) => {
            let seed = seed.unwrap_or_else(choose_seed);
            drills.make(wanted, args.jobs.count(), |index| line_of(&lesson.fresh_drill(seed, index)?))
        }
        (true, None) => cut(args.input.items(), lesson, wanted, args.jobs.count(), &mut drills),
        (true, Some(seed)) => {
            cut(shuffled(args.input.items(), seed), lesson, wanted, args.jobs.count(), &mut drills)
        }
    };
    made.or_else(|failure| drills.output.cut_short_by(failure))?;
    match drills.count() {
        0 if drills.output.status() == Status::BadInput => {}
        0 => {
            status::note(format_args!(
                "no puzzle of the input has one solution and calls for {}",
                lesson.id()
            ));
            drills.output.raise_status(Status::No);
        }
        found if args.count.is_some() && found < wanted => {
            status::note(format_args!("found only {found} of the {wanted} drills"));
        }
        _ => {}
    }
    drills.output.finish()
}

/// Cuts drills from the puzzles of `items`, until there are `wanted`.
fn cut(
    items: impl Iterator<Item = Item> + Send,
    lesson: &Lesson,
    wanted: usize,
    jobs: usize,
    drills: &mut Distinct,
) -> Result<(), Failure> {
    let work = |item: Item| {
        let mut notes = Vec::new();
        let found = item.parse().and_then(|entry| {
            notes.extend(entry.notes.iter().map(|note| batch::about(&entry.puzzle, note)));
            lesson.drills_in(&entry.puzzle).map_err(|error| batch::blame(&entry.puzzle, error))
        });
        let bytes = 1024 * (1 + found.as_ref().map_or(0, Vec::len));
        ((notes, found), bytes)
    };
    pool::run(items, jobs, work, |(notes, found), _| {
        notes.iter().for_each(status::note);
        for drill in found.or_else(|error| drills.output.bad_input(error).map(|()| Vec::new()))? {
            drills.take(line_of(&drill)?)?;
            if drills.count() == wanted {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    })
}

fn shuffled(items: impl Iterator<Item = Item>, seed: u64) -> impl Iterator<Item = Item> {
    let mut numbered: Vec<(u64, Item)> = (0..).zip(items).collect();
    numbered.sort_by_cached_key(|(index, _)| {
        let mut hasher = FnvHasher::default();
        hasher.write(&[*index, seed].map(u64::to_le_bytes).concat());
        hasher.finish()
    });
    numbered.into_iter().map(|(_, item)| item)
}

/// Drills that differ only in their names are the same.
fn line_of(drill: &Drill) -> Result<Made, Error> {
    let json = serde_json::to_string(drill).map_err(io::Error::from)?;
    Ok(Made::new((&drill.puzzle.layout, &drill.position), json + "\n"))
}
