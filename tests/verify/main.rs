//! `verify`: forged traces, a brute-force oracle, stored traces, real traces and the command.

mod arguments;
mod build;
mod forged;
mod oracle;
