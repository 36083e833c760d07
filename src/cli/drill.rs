//! `hashiwise drill`

use std::collections::HashSet;
use std::hash::Hasher;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::ValueEnum;
use fnv::FnvHasher;
use hashiwise::{Course, Drill, Error, Lesson};

use crate::batch;
use crate::generate::choose_seed;
use crate::input::{InputArgs, Item};
use crate::options::{JobsArgs, RulesArgs, at_least_one};
use crate::output::{Output, OutputArgs};
use crate::pool::{self, Sink, Weigh};
use crate::status::{self, Failure, Status};

/// After this many repeats in a row, a lesson is taken to have no more fresh drills.
const MOST_REPEATS: u32 = 200;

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

enum Task {
    Fresh { seed: u64, index: u64 },
    Cut(Item),
}

/// The drills of one task, and the notes on how its puzzle was read.
struct Found {
    drills: Result<Vec<Drill>, Error>,
    notes: Vec<String>,
}

/// Writes the drills that are new, until there are enough.
struct Collector {
    output: Output,
    wanted: usize,
    /// Whether the drills are fresh ones, so that after one failure the rest would fail too.
    is_fresh: bool,
    /// Hashes of the drills written, without their names.
    seen: HashSet<u64>,
    repeats: u32,
    status: Status,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let course = Course::new(&args.rules.catalog()?);
    let lesson = course.lesson(&args.lesson)?;
    let is_fresh = !args.input.is_given();
    let mut collector = Collector {
        output: args.output.open()?,
        wanted: args.count.map_or(if is_fresh { 1 } else { usize::MAX }, NonZeroUsize::get),
        is_fresh,
        seen: HashSet::new(),
        repeats: 0,
        status: Status::Done,
    };
    let written = match is_fresh {
        true => make_fresh(args, lesson, &mut collector),
        false => cut_from_input(args, lesson, &mut collector),
    };
    written.or_else(|error| if error.kind() == stop().kind() { Ok(()) } else { Err(error) })?;
    let Collector { mut output, seen, mut status, wanted, .. } = collector;
    if seen.is_empty() && status == Status::BadInput {
        output.all_input_was_bad();
    } else if seen.is_empty() {
        status::note(format_args!("no puzzle of the input has one solution and calls for {}", lesson.id()));
        status = Status::No;
    } else if args.count.is_some() && seen.len() < wanted {
        status::note(format_args!("found only {} of the {wanted} drills", seen.len()));
    }
    output.finish()?;
    Ok(status)
}

/// Each round makes only as many as are missing, so no time goes on a drill that is not wanted.
fn make_fresh(args: &Args, lesson: &Lesson, collector: &mut Collector) -> io::Result<()> {
    let seed = args.seed.unwrap_or_else(choose_seed);
    let mut next: u64 = 0;
    while collector.missing() > 0 && collector.repeats < MOST_REPEATS {
        let end = next + collector.missing().min(MOST_REPEATS as usize) as u64;
        let tasks = (next..end).map(|index| Task::Fresh { seed, index });
        pool::run(tasks, args.jobs.count(), |task| task.work(lesson), collector)?;
        next = end;
    }
    Ok(())
}

fn cut_from_input(args: &Args, lesson: &Lesson, collector: &mut Collector) -> io::Result<()> {
    let work = |task: Task| task.work(lesson);
    let tasks = args.input.items().map(Task::Cut);
    let Some(seed) = args.seed else { return pool::run(tasks, args.jobs.count(), work, collector) };
    let mut shuffled: Vec<(u64, Task)> = (0..).zip(tasks).collect();
    shuffled.sort_by_cached_key(|(index, _)| hash(&[*index, seed].map(u64::to_le_bytes).concat()));
    pool::run(shuffled.into_iter().map(|(_, task)| task), args.jobs.count(), work, collector)
}

/// An error that only stops the workers.
fn stop() -> io::Error {
    io::ErrorKind::Interrupted.into()
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

impl Task {
    fn work(self, lesson: &Lesson) -> Found {
        let mut notes = Vec::new();
        let drills = match self {
            Self::Fresh { seed, index } => lesson.fresh_drill(seed, index).map(|drill| vec![drill]),
            Self::Cut(item) => item.parse().and_then(|entry| {
                notes.extend(entry.notes.iter().map(|note| batch::about(&entry.puzzle, note)));
                lesson.drills_in(&entry.puzzle).map_err(|error| batch::blame(&entry.puzzle, error))
            }),
        };
        Found { drills, notes }
    }
}

impl Collector {
    fn missing(&self) -> usize {
        self.wanted - self.seen.len()
    }
}

impl Sink<Found> for Collector {
    fn take(&mut self, found: Found) -> io::Result<()> {
        found.notes.iter().for_each(status::note);
        let drills = match found.drills {
            Ok(drills) => drills,
            Err(error) => {
                self.status = Status::BadInput;
                self.output.bad_input(error)?;
                return if self.is_fresh { Err(stop()) } else { Ok(()) };
            }
        };
        for drill in drills {
            let mut unnamed = drill.clone();
            unnamed.puzzle.id = None;
            let fingerprint = hash(&serde_json::to_vec(&unnamed)?);
            if self.seen.contains(&fingerprint) {
                self.repeats += 1;
                continue;
            }
            batch::json_line(&drill, &mut self.output)?;
            self.seen.insert(fingerprint);
            self.repeats = 0;
            if self.missing() == 0 {
                return Err(stop());
            }
        }
        Ok(())
    }

    fn pause(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

impl Weigh for Found {
    fn bytes(&self) -> usize {
        1024 * (1 + self.drills.as_ref().map_or(0, Vec::len))
    }
}
