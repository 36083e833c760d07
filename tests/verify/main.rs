//! `verify`: forged traces, a brute-force oracle, stored traces, real traces and the command.

mod arguments;
mod build;
#[cfg(feature = "cli")]
mod command;
mod forged;
mod numbers;
mod oracle;
mod reading;
mod real;
mod why;
