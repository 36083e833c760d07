//! How a command ends, and what it says on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use hashiwise::Verdict;

/// An exit code. Over many puzzles, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// The answer is no.
    No = 1,
    /// Bad input or usage.
    BadInput = 2,
    Undecided = 3,
}

/// What stops a whole command, where a bad puzzle stops only itself.
#[derive(Debug)]
pub enum Failure {
    /// The request cannot be met, for this reason.
    Refused(String),
    Input(hashiwise::Error),
    /// The output could not be written.
    Write(io::Error),
}

impl Failure {
    /// Whether whoever read the output has closed it.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Says what went wrong. A reader that has seen enough and closed the pipe is no fault.
    pub fn report(self) -> Status {
        match self {
            _ if self.is_closed_pipe() => return Status::Done,
            Self::Write(cause) => error(format_args!("cannot write the output: {cause}")),
            Self::Refused(reason) => error(reason),
            Self::Input(cause) => error(cause),
        }
        Status::BadInput
    }
}

/// `text` as an error shows it, so that a name in it can neither forge a line nor steer a terminal.
pub fn printable(text: &str) -> String {
    hashiwise::Error::from(io::Error::other(text)).to_string()
}

/// Counts with what they count, as in "3 valid, 1 invalid". Those of 0 are left out.
pub fn tally(counts: impl IntoIterator<Item = (u64, impl Display)>) -> String {
    let met = counts.into_iter().filter(|&(count, _)| count > 0);
    met.map(|(count, what)| format!("{count} {what}")).collect::<Vec<_>>().join(", ")
}

/// Prints an error, with the faulty line if it has one.
pub fn error(message: impl Display) {
    say("error", AnsiColor::Red, message);
}

/// Prints something that the user should know, though nothing is wrong.
pub fn note(message: impl Display) {
    say("note", AnsiColor::Cyan, message);
}

fn say(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let line = format!("{style}{label}:{style:#} {message:#}\n");
    // With standard error gone there is nobody left to tell.
    let _ = anstream::stderr().write_all(line.as_bytes());
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unsolvable => Self::No,
            Verdict::Unknown => Self::Undecided,
            _ => Self::Done,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

impl From<hashiwise::Error> for Failure {
    fn from(error: hashiwise::Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}
