//! The `hashiwise` command: the only code that prints or exits.

mod advice;
mod batch;
mod booklet;
mod compare;
mod completions;
mod convert;
mod course;
mod deductions;
mod distinct;
mod draft;
mod drill;
mod explain;
mod figures;
mod framing;
mod generate;
mod hint;
mod input;
mod options;
mod output;
mod places;
mod play;
mod pool;
mod progress;
mod repair;
mod report;
mod rules;
mod show;
mod solve;
mod spreadsheet;
mod status;
mod telling;
mod traces;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use status::Failure;

/// Solves Hashi (Bridges) puzzles and Penrose staircases by logic, and explains every deduction
#[derive(Parser)]
#[command(name = "hashiwise", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  hashiwise explain 2.2/.../2.2     a puzzle typed in place: `.` is water, `/` ends a row
  hashiwise solve puzzle.txt        a file, in whatever format
  hashiwise report puzzles/         a whole folder

Exit codes, the highest over many puzzles:
  0  done
  1  the answer is no: unsolvable, an invalid trace, a mistake, --require not met
  2  bad input or usage
  3  undecided: the budget ran out, or logic stalled under --no-search";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Show(show::Args),
    Report(report::Args),
    Compare(compare::Args),
    Hint(hint::Args),
    Deductions(deductions::Args),
    Repair(repair::Args),
    Play(play::Args),
    Course(course::Args),
    Drill(drill::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Rules(rules::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = match cli.command {
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Report(args) => report::run(&args, matches.subcommand_matches("report").unwrap_or(&matches)),
        Command::Compare(args) => compare::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Deductions(args) => deductions::run(&args),
        Command::Repair(args) => repair::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Course(args) => course::run(&args),
        Command::Drill(args) => drill::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Rules(args) => rules::run(&args),
        Command::Completions(args) => completions::run(&args),
    };
    result.unwrap_or_else(Failure::report).into()
}
