//! Booklets, for `convert --to html` and `generate --format html`.

use std::io::Write;

use clap::ValueEnum;
use hashiwise::render::html;
use hashiwise::{Entry, Puzzle, Repeats, Solver, Trace, Verdict, Words};

use crate::batch::Batch;
use crate::framing::Framing;
use crate::input::InputArgs;
use crate::options::{JobsArgs, LimitArgs, RulesArgs};
use crate::output::{Output, OutputArgs};
use crate::status::{self, Failure, Status};

#[derive(clap::Args)]
pub struct BookletArgs {
    /// The heading of the first sheet [default: the number of puzzles]
    #[arg(long, value_name = "TEXT", help_heading = "Booklet")]
    title: Option<String>,
    /// The order of the puzzles [default: given]
    #[arg(long, value_enum, help_heading = "Booklet")]
    order: Option<Order>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Order {
    /// As they come
    Given,
    /// By grade, and then by the score of `report`
    Difficulty,
}

/// What a booklet needs of one puzzle.
pub struct Explained {
    trace: Trace,
    score: f64,
}

pub fn convert(
    booklet: &BookletArgs,
    input: &InputArgs,
    output: &OutputArgs,
    rules: &RulesArgs,
    limits: &LimitArgs,
    jobs: &JobsArgs,
) -> Result<Status, Failure> {
    let catalog = rules.catalog()?;
    let solver = limits.solver(&catalog);
    let work = |entry: &Entry, notes: &mut Vec<String>| {
        let explained = Explained::new(&entry.puzzle, &solver);
        let verdict = explained.trace.outcome.verdict;
        if verdict != Verdict::Unique {
            notes.push(format!("it is in the booklet, but its verdict is {verdict}"));
        }
        Ok((Status::Done, explained))
    };
    let mut puzzles = Vec::new();
    let batch = Batch::new(input, jobs, output.open()?);
    let output =
        batch.run(Framing::NONE, work, |_, _, _| Ok(()), Some(&mut |found| puzzles.extend(found)))?;
    booklet.finish(puzzles, catalog.words(), output)
}

impl BookletArgs {
    /// For a command that is not writing a booklet, which `flag` would ask for.
    pub fn refuse_without(&self, flag: &str) -> Result<(), Failure> {
        if self.title.is_some() || self.order.is_some() {
            return Err(Failure::Refused(format!("--title and --order are for a booklet; add {flag}")));
        }
        Ok(())
    }

    /// Writes the booklet if there are puzzles for one, notes what it holds twice, and ends the output.
    pub fn finish(
        &self,
        mut puzzles: Vec<Explained>,
        words: Words,
        mut output: Output,
    ) -> Result<Status, Failure> {
        if self.order == Some(Order::Difficulty) {
            // A puzzle without a grade comes last.
            let level = |puzzle: &Explained| puzzle.trace.grade.map_or(u8::MAX, |grade| grade.level());
            puzzles.sort_by(|a, b| level(a).cmp(&level(b)).then(a.score.total_cmp(&b.score)));
        }
        let traces: Vec<Trace> = puzzles.into_iter().map(|puzzle| puzzle.trace).collect();
        note_repeats(&traces);
        if !traces.is_empty() {
            let booklet = html::Booklet::new(&traces).words(words);
            write!(output, "{}", self.title.as_deref().map_or(booklet, |title| booklet.title(title)).page())?;
        }
        output.finish()
    }
}

fn note_repeats(traces: &[Trace]) {
    let mut by_number = Repeats::default();
    let mut by_id = Repeats::default();
    for (trace, number) in traces.iter().zip(1..) {
        let id = &trace.outcome.id;
        by_number.add(&format!("No. {number} ({})", status::printable(id)), &trace.puzzle.fingerprint());
        by_id.add(id, "");
    }
    for names in by_number.same_puzzles() {
        status::note(format_args!("{} are the same puzzle, perhaps turned or mirrored", names.join(" and ")));
    }
    for id in by_id.repeated_ids() {
        status::note(format_args!("several puzzles of the booklet have the id {id:?}"));
    }
}

impl Explained {
    pub fn new(puzzle: &Puzzle, solver: &Solver) -> Self {
        let solver = solver.with_clock_started();
        Self { trace: solver.explain(puzzle), score: solver.rate(puzzle).score }
    }
}
