//! `hashiwise report`

use std::io::{self, Write};
use std::path::Path;

use clap::parser::ValueSource;
use clap::{ArgMatches, ValueEnum};
use hashiwise::render::html::{self, ReportRow};
use hashiwise::render::text;
use hashiwise::{Entry, Error, Grade, Method, Rating, Solver, Standing, Summary};

use crate::batch::{self, Batch, Job, Source};
use crate::input::InputArgs;
use crate::options::{BatchArgs, SolverArgs};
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

pub fn run(args: &Args, given: &ArgMatches) -> Result<Status, Failure> {
    let BatchArgs { output, jobs, input, solving } = &args.batch;
    let (catalog, progress) = (solving.rules.catalog()?, Progress::new());
    let job = Report { args, solver: solving.solver(&catalog, &progress) };
    let mut output = output.open()?;
    if args.format == Format::Csv {
        spreadsheet::header(&mut output)?;
    }
    let (mut summary, mut rows, mut shortfall) = (Summary::default(), Vec::new(), Shortfall::default());
    let batch = Batch { source: Source::All(input), jobs: jobs.count(), progress: &progress };
    let ran = batch.run(&job, output, |row| {
        let row = row.unwrap_or_else(|error| ReportRow::new(Err(error)));
        row.entry()
            .iter()
            .filter(|rating| job.falls_short(rating))
            .for_each(|rating| shortfall.add(&rating.id));
        match (args.format, row.entry()) {
            (Format::Text | Format::Json, Ok(rating)) => summary.add(rating),
            (Format::Text | Format::Json, Err(error)) => summary.add_error(error),
            (Format::Html, _) => rows.push(row),
            (Format::Jsonl | Format::Csv, _) => {}
        }
    });
    let (status, mut output) = ran.map_err(|failure| match args.require {
        Some(_) if failure.is_closed_pipe() => {
            Failure::Refused("the output was closed before --require had seen every puzzle".into())
        }
        _ => failure,
    })?;
    let options = output.text_options();
    let written = match args.format {
        Format::Text => write!(output, "{}", text::summary(&summary, &catalog, options)),
        Format::Json => batch::json_line(&summary, &mut output),
        Format::Html => {
            let (solving, reading) = (flags_of::<SolverArgs>(given), flags_of::<InputArgs>(given));
            output.write_all(html::Report::new(&rows, &catalog).flags(&solving, &reading).page().as_bytes())
        }
        Format::Jsonl | Format::Csv => Ok(()),
    };
    match written.map_err(Failure::from).and_then(|()| output.finish()) {
        // The answer to --require stands, whether or not anyone reads the report.
        Err(failure) if args.require.is_some() && failure.is_closed_pipe() => {}
        finished => finished?,
    }
    args.require.into_iter().for_each(|requirement| shortfall.tell(requirement));
    Ok(status)
}

/// The flags of the group `A` that were given, as arguments for another command. `--id` is left out.
fn flags_of<A: clap::Args>(given: &ArgMatches) -> Vec<String> {
    let mut arguments = Vec::new();
    for flag in A::augment_args(clap::Command::new("")).get_arguments() {
        let id = flag.get_id().as_str();
        let Some(long) = flag.get_long().filter(|&long| long != "id") else { continue };
        if given.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        if flag.get_action().takes_values() {
            let values = given.get_raw(id).into_iter().flatten();
            arguments.extend(values.map(|value| format!("--{long}={}", value.to_string_lossy())));
        } else {
            arguments.push(format!("--{long}"));
        }
    }
    arguments
}

impl Report<'_> {
    /// A row of the page, with all that it opens to show.
    fn row_that_opens(&self, entry: &Entry, rating: Rating) -> ReportRow {
        // An easy or medium puzzle has no hard step, and where logic stalls none unlocks it.
        let has_crux =
            rating.method != Method::Search && rating.grade.is_none_or(|grade| grade >= Grade::Hard);
        let mut row = ReportRow::new(Ok(rating)).puzzle(&entry.puzzle);
        if let Some((name, line)) = entry.source() {
            row = row.source(name, line, Path::new(name).is_file() && !name.starts_with("/dev/"));
        }
        if has_crux { row.crux(&self.solver.explain(&entry.puzzle)) } else { row }
    }

    fn falls_short(&self, rating: &Rating) -> bool {
        match self.args.require {
            None => false,
            Some(Requirement::Rules) => Standing::of(rating) != Standing::Rules,
            Some(Requirement::WhatIf) => !matches!(Standing::of(rating), Standing::Rules | Standing::WhatIf),
        }
    }
}

impl Job for Report<'_> {
    type Found = ReportRow;

    fn work(&self, entry: Entry, _notes: &mut Vec<String>) -> Result<(Status, ReportRow), Error> {
        let rating = self.solver.rate(&entry.puzzle);
        let status = if self.falls_short(&rating) { Status::No } else { Status::Done };
        let opens = self.args.format == Format::Html;
        Ok((status, if opens { self.row_that_opens(&entry, rating) } else { ReportRow::new(Ok(rating)) }))
    }

    fn write(&self, row: &ReportRow, out: &mut impl Write) -> io::Result<()> {
        let Ok(rating) = row.entry() else { return Ok(()) };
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
