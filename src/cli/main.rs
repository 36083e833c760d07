//! The `hashiwise` command: the only code that prints or exits.

mod completions;
mod convert;
mod input;
mod output;
mod status;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use status::Failure;

/// Solves Hashi (Bridges) puzzles and Penrose staircases by logic, and explains every deduction
#[derive(Parser)]
#[command(name = "hashiwise", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Verify(verify::Args),
    Convert(convert::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Verify(args) => verify::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Completions(args) => completions::run(&args),
    };
    result.unwrap_or_else(Failure::report).into()
}
