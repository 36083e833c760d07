//! `hashiwise verify`: replays stored traces.

use std::io::Write;

use hashiwise::{Validity, Verification, verify};
use serde::Serialize;

use crate::framing::{Framing, json_line};
use crate::output::OutputArgs;
use crate::status::{self, Failure, Status, printable};
use crate::traces::TracesArgs;

const EXITS: &str = "\
Exit (over many traces, the highest):
  0  every step follows from what it cites, and the steps prove the verdict
  1  a trace is invalid; its line names the step and the reason
  2  something is no trace
  3  no fault was found, but a verdict rests on search or a step took too much work

Example:
  hashiwise explain 2.2/.../2.2 --format json | hashiwise verify -";

/// Replay traces, and check each step with code that shares nothing with the solver
#[derive(clap::Args)]
#[command(after_help = EXITS)]
pub struct Args {
    #[command(flatten)]
    traces: TracesArgs,

    /// How to write the line for each trace
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    id: &'a str,
    #[serde(flatten)]
    finding: &'a Verification,
}

/// What each exit code, from 0, says of a trace.
const FINDINGS: [&str; 4] = ["valid", "invalid", "unreadable", "unconfirmed"];

pub fn run(args: &Args) -> Result<Status, Failure> {
    let traces = args.traces.read()?;
    let mut output = args.output.open()?;
    output.frame(if args.format == Format::Json { Framing::JsonLines } else { Framing::NONE })?;
    let mut counts = [0_u64; FINDINGS.len()];
    for read in traces {
        match read {
            Ok(trace) => {
                let id = &trace.outcome.id;
                let finding = &verify(&trace);
                let status = match finding.validity {
                    Validity::Valid => Status::Done,
                    Validity::Invalid => Status::No,
                    _ => Status::Undecided,
                };
                counts[status as usize] += 1;
                output.start_result(status)?;
                match args.format {
                    Format::Json => json_line(&JsonLine { id, finding }, &mut output)?,
                    Format::Text => writeln!(output, "{}", printable(&format!("{id}: {finding}")))?,
                }
            }
            Err(error) => {
                counts[Status::BadInput as usize] += 1;
                output.bad_puzzle(&error)?;
            }
        }
        // The next trace may be long in coming.
        output.flush()?;
    }
    let total: u64 = counts.iter().sum();
    if args.format == Format::Text && total > 1 {
        writeln!(output, "{total} traces: {}", status::tally(counts.into_iter().zip(FINDINGS)))?;
    }
    output.finish()
}
