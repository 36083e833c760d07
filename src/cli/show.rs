//! `hashiwise show`

use std::io::Write;

use hashiwise::Solver;

use crate::options::RulesArgs;
use crate::output::OutputArgs;
use crate::status::{Failure, Status};
use crate::telling::{Format, Teller, TellingArgs};
use crate::traces::TracesArgs;

/// Tell stored traces again, in any format or language, without solving
#[derive(clap::Args)]
#[command(after_help = "\
Each step is worded afresh from its argument. Nothing is checked: `verify` does that.

Examples:
  hashiwise explain 2.2/.../2.2 --format json | hashiwise show -
  hashiwise show traces.jsonl --steps crux --format markdown --figures figures")]
pub struct Args {
    #[command(flatten)]
    traces: TracesArgs,
    #[command(flatten)]
    telling: TellingArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.telling.check()?;
    let catalog = args.rules.catalog()?;
    let solver = Solver::new().rules(catalog.clone());
    let mut traces = args.traces.read()?;
    let mut output = args.output.open()?;
    let options = output.text_options(catalog.words());
    let mut teller = Teller::new(&args.telling, &catalog, options, args.output.file())?;

    // Two formats depend on whether there is more than one trace. The others never wait for the next.
    let is_picture = args.telling.format == Format::Svg;
    let looks_ahead = is_picture || args.telling.is_snapshot();
    let first: Vec<_> = traces.by_ref().take(if looks_ahead { 2 } else { 0 }).collect();
    teller.names_snapshots = first.len() > 1;
    if is_picture && first.len() > 1 {
        return Err(Failure::Refused("--format svg takes one trace, and the input holds several".into()));
    }

    output.frame(teller.framing())?;
    let mut collected = Vec::new();
    for read in first.into_iter().chain(traces) {
        let retold = read.map(|trace| solver.retell(&trace));
        let retold = retold.and_then(|trace| teller.prepare(&trace).map(|()| trace));
        match &retold {
            Ok(trace) => {
                output.start_result(trace.outcome.verdict.into())?;
                teller.write(trace, &mut output)?;
            }
            Err(error) => output.bad_puzzle(error)?,
        }
        output.flush()?;
        collected.extend(teller.collects().then_some(retold));
    }
    teller.finish(&collected, output)
}
