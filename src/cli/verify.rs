//! `hashiwise verify`: replays stored traces.

use std::io::{self, Write};

use hashiwise::{Error, Validity, Verification, verify};
use serde::Serialize;

use crate::output::{Output, OutputArgs};
use crate::status::{Failure, Status, printable};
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
    finding: Option<&'a Verification>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// What each exit code, from 0, says of a trace.
const FINDINGS: [&str; 4] = ["valid", "invalid", "unreadable", "unconfirmed"];

struct Batch {
    format: Format,
    output: Output,
    status: Status,
    /// The traces met, by exit code.
    counts: [u64; 4],
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let traces = args.traces.read()?;
    let output = args.output.open()?;
    let mut batch = Batch { format: args.format, output, status: Status::Done, counts: [0; 4] };
    for read in traces {
        match read {
            Ok(trace) => batch.report(&trace.outcome.id, &verify(&trace))?,
            Err(error) => batch.refuse(&error)?,
        }
    }
    batch.finish()
}

impl Batch {
    fn report(&mut self, id: &str, finding: &Verification) -> io::Result<()> {
        self.count(match finding.validity {
            Validity::Valid => Status::Done,
            Validity::Invalid => Status::No,
            _ => Status::Undecided,
        });
        match self.format {
            Format::Json => self.write_json(&JsonLine { id, finding: Some(finding), error: None })?,
            Format::Text => writeln!(self.output, "{}", printable(&format!("{id}: {finding}")))?,
        }
        // The next trace may be long in coming.
        self.output.flush()
    }

    fn refuse(&mut self, error: &Error) -> io::Result<()> {
        self.count(Status::BadInput);
        if self.format == Format::Json {
            let id = error.file().unwrap_or_default();
            self.write_json(&JsonLine { id, finding: None, error: Some(error.to_string()) })?;
        }
        self.output.bad_input(error)
    }

    fn write_json(&mut self, line: &JsonLine) -> io::Result<()> {
        serde_json::to_writer(&mut self.output, line)?;
        writeln!(self.output)
    }

    fn count(&mut self, status: Status) {
        self.status = self.status.max(status);
        self.counts[status as usize] += 1;
    }

    fn finish(mut self) -> Result<Status, Failure> {
        let total: u64 = self.counts.iter().sum();
        if self.format == Format::Text && total > 1 {
            let met = self.counts.iter().zip(FINDINGS).filter(|&(&count, _)| count > 0);
            let parts: Vec<_> = met.map(|(count, finding)| format!("{count} {finding}")).collect();
            writeln!(self.output, "{total} traces: {}", parts.join(", "))?;
        }
        self.output.finish()?;
        Ok(self.status)
    }
}
