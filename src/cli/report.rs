//! `hashiwise report`

use std::io::{self, Write};

use clap::ValueEnum;
use hashiwise::render::{html, text};
use hashiwise::{Entry, Error, Rating, Solver, Standing, Summary};

use crate::batch::{self, Batch, Job, Source};
use crate::options::BatchArgs;
use crate::progress::Progress;
use crate::spreadsheet;
use crate::status::{self, Failure, Status};

/// Grade a collection, and say which puzzles needed guessing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise report puzzles/
  hashiwise report puzzles/ --format csv --output grades.csv
  hashiwise report book.jsonl --require rules")]
pub struct Args {
    /// How to write the report
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Exit with 1 unless every puzzle is unique by this much logic
    #[arg(long, value_enum, value_name = "LOGIC")]
    require: Option<Requirement>,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The puzzles by what they took, the uses per rule, the grades and the totals
    Text,
    /// The same summary, as one JSON object
    Json,
    /// A line of JSON per puzzle
    Jsonl,
    /// A row per puzzle
    Csv,
    /// One self-contained page, with charts and a table to sort and filter
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
enum Requirement {
    /// Direct rules alone
    Rules,
    /// Direct rules and what-ifs
    WhatIf,
}

struct Report<'a> {
    args: &'a Args,
    solver: Solver,
}

/// The puzzles that fail `--require`: how many, and the first few by name.
#[derive(Default)]
struct Shortfall {
    count: u64,
    names: Vec<String>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let BatchArgs { output, jobs, input, solving } = &args.batch;
    let (catalog, progress) = (solving.rules.catalog()?, Progress::new());
    let job = Report { args, solver: solving.solver(&catalog, &progress) };
    let mut output = output.open()?;
    if args.format == Format::Csv {
        spreadsheet::header(&mut output)?;
    }
    let (mut summary, mut rows, mut shortfall) = (Summary::default(), Vec::new(), Shortfall::default());
    let batch = Batch { source: Source::All(input), jobs: jobs.count(), progress: &progress };
    let (status, mut output) = batch.run(&job, output, |rated| {
        rated.iter().filter(|rating| job.falls_short(rating)).for_each(|rating| shortfall.add(&rating.id));
        match (args.format, rated) {
            (Format::Text | Format::Json, Ok(rating)) => summary.add(&rating),
            (Format::Text | Format::Json, Err(error)) => summary.add_error(&error),
            (Format::Html, rated) => rows.push(rated),
            (Format::Jsonl | Format::Csv, _) => {}
        }
    })?;
    let options = output.text_options();
    match args.format {
        Format::Text => write!(output, "{}", text::summary(&summary, &catalog, options))?,
        Format::Json => batch::json_line(&summary, &mut output)?,
        Format::Html => output.write_all(html::report(&rows, &catalog).as_bytes())?,
        Format::Jsonl | Format::Csv => {}
    }
    output.finish()?;
    args.require.into_iter().for_each(|requirement| shortfall.tell(requirement));
    Ok(status)
}

impl Report<'_> {
    fn falls_short(&self, rating: &Rating) -> bool {
        match self.args.require {
            None => false,
            Some(Requirement::Rules) => Standing::of(rating) != Standing::Rules,
            Some(Requirement::WhatIf) => !matches!(Standing::of(rating), Standing::Rules | Standing::WhatIf),
        }
    }
}

impl Job for Report<'_> {
    type Found = Rating;

    fn work(&self, entry: Entry, _notes: &mut Vec<String>) -> Result<(Status, Rating), Error> {
        let rating = self.solver.rate(&entry.puzzle);
        Ok((if self.falls_short(&rating) { Status::No } else { Status::Done }, rating))
    }

    fn write(&self, rating: &Rating, out: &mut impl Write) -> io::Result<()> {
        match self.args.format {
            Format::Jsonl => batch::json_line(rating, out),
            Format::Csv => spreadsheet::rating(rating, out),
            Format::Text | Format::Json | Format::Html => Ok(()),
        }
    }

    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()> {
        match self.args.format {
            Format::Jsonl => batch::json_error(error, out),
            Format::Csv => spreadsheet::error(error, out),
            Format::Text | Format::Json | Format::Html => Ok(()),
        }
    }

    fn collects(&self) -> bool {
        self.args.require.is_some() || !matches!(self.args.format, Format::Jsonl | Format::Csv)
    }
}

impl Shortfall {
    const MOST_NAMES: usize = 5;

    fn add(&mut self, name: &str) {
        self.count += 1;
        if self.names.len() < Self::MOST_NAMES {
            self.names.push(format!("{name:?}"));
        }
    }

    fn tell(&self, requirement: Requirement) {
        let (flag, logic) = match requirement {
            Requirement::Rules => ("rules", "direct rules"),
            Requirement::WhatIf => ("what-if", "direct rules and what-ifs"),
        };
        let puzzles = match self.count {
            0 => return,
            1 => "1 puzzle is".to_owned(),
            count => format!("{count} puzzles are"),
        };
        let (names, more) =
            (self.names.join(", "), if self.count > Self::MOST_NAMES as u64 { ", …" } else { "" });
        status::note(format_args!(
            "--require {flag} is not met: {puzzles} not unique by {logic}: {names}{more}"
        ));
    }
}
