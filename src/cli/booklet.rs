//! Booklets, for `convert --to html` and `generate --format html`.

use std::io::{self, Write};

use clap::ValueEnum;
use hashiwise::render::html;
use hashiwise::{Entry, Error, Puzzle, Solver, Trace, Verdict};

use crate::batch::{self, Batch, Job, Source};
use crate::input::InputArgs;
use crate::options::{JobsArgs, RulesArgs};
use crate::output::OutputArgs;
use crate::progress::Progress;
use crate::status::{Failure, Status};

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

struct BookletJob(Solver);

pub fn convert(
    booklet: &BookletArgs,
    input: &InputArgs,
    output: &OutputArgs,
    rules: &RulesArgs,
    jobs: &JobsArgs,
) -> Result<Status, Failure> {
    let job = BookletJob(Solver::new().rules(rules.catalog()?));
    let progress = Progress::new();
    let batch = Batch { source: Source::All(input), jobs: jobs.count(), progress: &progress };
    let mut puzzles = Vec::new();
    let (status, mut output) = batch.run(&job, output.open()?, |explained| puzzles.extend(explained))?;
    if !puzzles.is_empty() {
        output.write_all(booklet.page(puzzles).as_bytes())?;
    }
    output.finish()?;
    Ok(status)
}

impl BookletArgs {
    /// For a command that is not writing a booklet, which `flag` would ask for.
    pub fn refuse_without(&self, flag: &str) -> Result<(), Failure> {
        if self.title.is_some() || self.order.is_some() {
            return Err(Failure::Refused(format!("--title and --order are for a booklet; add {flag}")));
        }
        Ok(())
    }

    pub fn page(&self, mut puzzles: Vec<Explained>) -> String {
        if self.order == Some(Order::Difficulty) {
            // A puzzle without a grade comes last.
            let level = |puzzle: &Explained| puzzle.trace.grade.map_or(u8::MAX, |grade| grade.level());
            puzzles.sort_by(|a, b| level(a).cmp(&level(b)).then(a.score.total_cmp(&b.score)));
        }
        let traces: Vec<Trace> = puzzles.into_iter().map(|puzzle| puzzle.trace).collect();
        match &self.title {
            Some(title) => html::titled_booklet(title, &traces),
            None => html::booklet(&traces),
        }
    }
}

impl Explained {
    pub fn new(puzzle: &Puzzle, solver: &Solver) -> Self {
        Self { trace: solver.explain(puzzle), score: solver.rate(puzzle).score }
    }
}

impl Job for BookletJob {
    type Found = Explained;

    fn work(&self, entry: Entry, notes: &mut Vec<String>) -> Result<(Status, Explained), Error> {
        let explained = Explained::new(&entry.puzzle, &self.0);
        let verdict = explained.trace.outcome.verdict;
        if verdict != Verdict::Unique {
            notes.push(batch::about(
                &entry.puzzle,
                &format!("it is in the booklet, but its verdict is {verdict}"),
            ));
        }
        Ok((Status::Done, explained))
    }

    fn write(&self, _: &Explained, _: &mut impl Write) -> io::Result<()> {
        Ok(())
    }

    fn write_error(&self, _: &Error, _: &mut impl Write) -> io::Result<()> {
        Ok(())
    }

    fn collects(&self) -> bool {
        true
    }
}
