//! `hashiwise completions`

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::output::OutputArgs;
use crate::status::{Failure, Status};

/// Print a script that teaches a shell to complete hashiwise's commands and flags
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(hashiwise completions bash)")]
pub struct Args {
    /// The shell
    shell: Shell,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    // The generator panics on a failed write, so it never sees the real output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "hashiwise", &mut script);
    let mut output = args.output.open()?;
    output.write_all(&script)?;
    output.finish()
}
