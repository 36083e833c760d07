//! `hashiwise report`

use std::io::{self, Write};
use std::path::Path;

use clap::parser::ValueSource;
use clap::{ArgMatches, ValueEnum};
use hashiwise::render::html::{self, ReportRow};
use hashiwise::render::text;
use hashiwise::{
    Ablation, Catalog, Effects, Entry, Error, Grade, Impact, Method, Provenance, Puzzle, Rating, Solver,
    Standing, Summary, Words,
};
use serde::Serialize;

use crate::framing::{Framing, json_line};
use crate::input::InputArgs;
use crate::options::{BatchArgs, Setup, SolverArgs};
use crate::spreadsheet;
use crate::status::{self, Failure, Status};

/// Grade a collection, and say which puzzles needed guessing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hashiwise report puzzles/
  hashiwise report puzzles/ --format csv --output grades.csv
  hashiwise report puzzles/ --impact --format html --output report.html
  hashiwise report book.jsonl --require rules")]
pub struct Args {
    /// How to write the report
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Exit with 1 unless every puzzle is unique by this much logic
    #[arg(long, value_enum, value_name = "LOGIC")]
    require: Option<Requirement>,
    /// Add what is lost without each rule and family, and the share solved as families are added
    #[arg(long)]
    impact: bool,
    /// Give this key of the records a column of its own in CSV, such as a publisher's grade; may be given several times
    #[arg(long = "column", value_name = "KEY")]
    columns: Vec<String>,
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

/// What is kept of a batch to be written at its end.
#[derive(Default)]
struct Totals {
    summary: Summary,
    /// For the page only.
    rows: Vec<ReportRow>,
    impact: Option<Impact>,
    failing: Failing,
}

/// The puzzles that fail `--require`: how many, and the first few by name.
#[derive(Default)]
struct Failing {
    count: u64,
    names: Vec<String>,
}

pub fn run(args: &Args, given: &ArgMatches) -> Result<Status, Failure> {
    if args.impact && matches!(args.format, Format::Jsonl | Format::Csv) {
        return Err(Failure::Refused(
            "--impact is about the whole batch; use --format text, json or html".into(),
        ));
    }
    if !args.columns.is_empty() && args.format != Format::Csv {
        return Err(Failure::Refused("--column is for --format csv".into()));
    }
    let Setup { catalog, solver, options, batch } = args.batch.set_up()?;
    let ablation = args.impact.then(|| Ablation::new(&solver));
    let work = |entry: &Entry, _: &mut Vec<String>| {
        let solver = solver.with_clock_started();
        let rating = solver.rate(&entry.puzzle);
        let status = if args.falls_short(&rating) { Status::No } else { Status::Done };
        let effects = ablation.as_ref().map(|ablation| ablation.effects(&entry.puzzle, &rating));
        let row = match args.format {
            Format::Html => row_that_opens(&solver, entry, rating, options.words),
            Format::Jsonl | Format::Csv => ReportRow::new(Ok(rating.with_extra(entry.extra()))),
            Format::Text | Format::Json => ReportRow::new(Ok(rating)),
        };
        Ok((status, (row, effects.unwrap_or_default())))
    };
    let write =
        |_: &Puzzle, (row, _): &(ReportRow, Effects), out: &mut dyn Write| match (args.format, row.entry()) {
            (Format::Jsonl, Ok(rating)) => json_line(rating, out),
            (Format::Csv, Ok(rating)) => spreadsheet::rating(rating, &args.columns, out),
            _ => Ok(()),
        };
    let framing = match args.format {
        Format::Jsonl => Framing::JsonLines,
        Format::Csv => Framing::Csv(args.columns.clone()),
        Format::Text | Format::Json | Format::Html => Framing::NONE,
    };
    let progress = batch.progress.clone();
    let mut totals = Totals { impact: ablation.as_ref().map(Impact::new), ..Totals::default() };
    let ran = batch.run(framing, work, write, Some(&mut |rated| totals.add(rated, args)));
    let mut output = ran.map_err(|failure| match args.require {
        Some(_) if failure.is_closed_pipe() => {
            Failure::Refused("the output was closed before --require had seen every puzzle".into())
        }
        _ => failure,
    })?;
    if let Some(impact) = &mut totals.impact {
        progress.during(|| impact.find_successors(args.batch.jobs.count()));
        if let count @ 1.. = impact.cut_short() {
            status::note(format_args!(
                "the time or the budget ran out on {count} of the puzzles, so the impact is undercounted"
            ));
        }
    }
    let status = output.status();
    let written = totals.write(args.format, &solver, &catalog, options, given, &mut output);
    match written.map_err(Failure::from).and_then(|()| output.finish()) {
        // The answer to --require stands, whether or not anyone reads the report.
        Err(failure) if args.require.is_some() && failure.is_closed_pipe() => {}
        finished => _ = finished?,
    }
    if let Some(requirement) = args.require {
        totals.failing.tell(requirement);
    }
    Ok(status)
}

impl Args {
    fn falls_short(&self, rating: &Rating) -> bool {
        match self.require {
            None => false,
            Some(Requirement::Rules) => Standing::of(rating) != Standing::Rules,
            Some(Requirement::WhatIf) => !matches!(Standing::of(rating), Standing::Rules | Standing::WhatIf),
        }
    }
}

impl Totals {
    fn add(&mut self, rated: Result<(ReportRow, Effects), Error>, args: &Args) {
        let (row, effects) = rated.unwrap_or_else(|error| (ReportRow::new(Err(error)), Effects::default()));
        if let Ok(rating) = row.entry() {
            self.impact.iter_mut().for_each(|impact| impact.add(&rating.id, &effects));
            if args.falls_short(rating) {
                self.failing.add(&rating.id);
            }
        }
        match (args.format, row.entry()) {
            (Format::Text | Format::Json, Ok(rating)) => self.summary.add(rating),
            (Format::Text | Format::Json, Err(error)) => self.summary.add_error(error),
            (Format::Html, _) => self.rows.push(row.effects(&effects)),
            (Format::Jsonl | Format::Csv, _) => {}
        }
    }

    fn write(
        &self,
        format: Format,
        solver: &Solver,
        catalog: &Catalog,
        options: text::Options,
        given: &ArgMatches,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            summary: &'a Summary,
            rule_set: &'a Provenance,
            #[serde(flatten)]
            impact: &'a Option<Impact>,
        }
        let Self { summary, rows, impact, .. } = self;
        let provenance = &Provenance::of(solver);
        match format {
            Format::Text => {
                writeln!(out, "{}", text::provenance(provenance, options))?;
                write!(out, "{}", text::summary(summary, catalog, options))?;
                impact.iter().try_for_each(|impact| write!(out, "\n{}", text::impact(impact, options)))
            }
            Format::Json => json_line(&Json { summary, rule_set: provenance, impact }, out),
            Format::Html => {
                let solving = flags_of::<SolverArgs>(given);
                let reading = flags_of::<InputArgs>(given);
                let report =
                    html::Report::new(rows, catalog).flags(&solving, &reading).provenance(provenance);
                write!(out, "{}", impact.as_ref().map_or(report, |impact| report.impact(impact)).page())
            }
            Format::Jsonl | Format::Csv => Ok(()),
        }
    }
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

/// A row of the page, with all that it opens to show.
fn row_that_opens(solver: &Solver, entry: &Entry, rating: Rating, words: Words) -> ReportRow {
    // An easy or medium puzzle has no hard step, and where logic stalls none unlocks it.
    let has_crux = rating.method != Method::Search && rating.grade.is_none_or(|grade| grade >= Grade::Hard);
    let mut row = ReportRow::new(Ok(rating)).puzzle(&entry.puzzle);
    if let Some((name, line)) = entry.source() {
        row = row.source(name, line, Path::new(name).is_file() && !name.starts_with("/dev/"));
    }
    if has_crux { row.crux(&solver.explain(&entry.puzzle), words) } else { row }
}

impl Failing {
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
        let names = self.names.join(", ");
        let more = if self.count > Self::MOST_NAMES as u64 { ", …" } else { "" };
        status::note(format_args!(
            "--require {flag} is not met: {puzzles} not unique by {logic}: {names}{more}"
        ));
    }
}
