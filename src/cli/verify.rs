//! `hashiwise verify`: replays stored traces.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use hashiwise::{Error, TraceReader, Validity, Verification, verify};
use serde::Serialize;

use crate::input::{files_in, unreadable};
use crate::output::{Output, OutputArgs};
use crate::status::{Failure, Status, printable};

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
    /// A file or folder of traces from `explain --format json` or `yaml`, or `-` for standard
    /// input [default: -]
    #[arg(value_name = "TRACE", value_hint = ValueHint::AnyPath)]
    traces: Vec<PathBuf>,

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
struct Line<'a> {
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
    if args.traces.is_empty() && io::stdin().is_terminal() {
        return Err(Failure::Refused("no TRACE; give a file, a folder or `-`".into()));
    }
    let output = args.output.open()?;
    let mut batch = Batch { format: args.format, output, status: Status::Done, counts: [0; 4] };
    let standard_input = [PathBuf::from("-")];
    for path in if args.traces.is_empty() { &standard_input[..] } else { &args.traces } {
        batch.check_input(path)?;
    }
    batch.finish()
}

impl Batch {
    fn check_input(&mut self, path: &Path) -> io::Result<()> {
        if path == Path::new("-") {
            return self.check_stream(io::stdin(), "stdin");
        }
        match if path.is_dir() { files_in(path) } else { Ok(vec![path.to_owned()]) } {
            Ok(files) => files.iter().try_for_each(|file| self.check_file(file)),
            Err(cause) => self.refuse(&unreadable(&path.to_string_lossy(), cause)),
        }
    }

    fn check_file(&mut self, path: &Path) -> io::Result<()> {
        let name = path.to_string_lossy();
        match File::open(path) {
            Ok(file) => self.check_stream(file, &name),
            Err(cause) => self.refuse(&unreadable(&name, cause)),
        }
    }

    fn check_stream(&mut self, input: impl Read, name: &str) -> io::Result<()> {
        TraceReader::new(input, name).try_for_each(|read| match read {
            Ok(trace) => self.report(&trace.outcome.id, &verify(&trace)),
            Err(error) => self.refuse(&error),
        })
    }

    fn report(&mut self, id: &str, finding: &Verification) -> io::Result<()> {
        self.count(match finding.validity {
            Validity::Valid => Status::Done,
            Validity::Invalid => Status::No,
            _ => Status::Undecided,
        });
        match self.format {
            Format::Json => self.write_json(&Line { id, finding: Some(finding), error: None })?,
            Format::Text => writeln!(self.output, "{}", printable(&format!("{id}: {finding}")))?,
        }
        // The next trace may be long in coming.
        self.output.flush()
    }

    fn refuse(&mut self, error: &Error) -> io::Result<()> {
        self.count(Status::BadInput);
        if self.format == Format::Json {
            let id = error.file().unwrap_or_default();
            self.write_json(&Line { id, finding: None, error: Some(error.to_string()) })?;
        }
        self.output.bad_input(error)
    }

    fn write_json(&mut self, line: &Line) -> io::Result<()> {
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
