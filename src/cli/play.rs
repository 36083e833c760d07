//! `hashiwise play`

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use hashiwise::{Catalog, Entry, PlayServer, Solver};

use crate::batch;
use crate::input::InputArgs;
use crate::options::SolverArgs;
use crate::progress::Progress;
use crate::status::{self, Failure, Status};

/// A browser keeps games apart by the page's port, so the same one is taken each time if it is free.
const USUAL_PORTS: Range<u16> = 14741..14841;

/// Play in the browser, with hints, checks and explanations
#[derive(clap::Args)]
#[command(
    mut_arg("inputs", |inputs| inputs.help("Puzzles to start with: files, folders, `-`, or the puzzle itself")),
    after_help = "\
The page is served to this computer alone, until Ctrl-C.

Examples:
  hashiwise play
  hashiwise play game.sav
  hashiwise play puzzles/ --port 8080 --no-open"
)]
pub struct Args {
    /// The port to listen on; 0 takes any free one [default: the first free one from 14741]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let catalog = args.solver.rules.catalog()?;
    let solver = args.solver.solver(&catalog, &Progress::hidden());
    let solver = solver.budget(args.solver.limits.budget.unwrap_or(PlayServer::BUDGET));
    let solver = solver.timeout(args.solver.limits.timeout.unwrap_or(PlayServer::TIMEOUT));
    let mut server = listen(args.port, &solver, &catalog)?;
    if args.solver.rules.lang.is_some() {
        server.start_in_catalog_language();
    }
    if args.input.is_given() && !add_puzzles(&args.input, &mut server) {
        return Ok(Status::BadInput);
    }

    let url = server.url();
    writeln!(io::stdout(), "{url}")?;
    if !args.no_open && open::that_detached(&url).is_err() {
        status::note("no browser could be opened; open the address yourself");
    }
    status::note("serving the page until Ctrl-C");
    server.run();
    Ok(Status::Done)
}

fn listen(port: Option<u16>, solver: &Solver, catalog: &Catalog) -> Result<PlayServer, Failure> {
    let bind = |port| PlayServer::bind(port, solver.clone(), catalog.clone());
    let first = port.unwrap_or(USUAL_PORTS.start);
    bind(first).or_else(|cause| {
        let refusal = format!("cannot listen on port {first}: {cause}");
        let other = port.is_none().then(|| USUAL_PORTS.skip(1).find_map(|port| bind(port).ok()));
        let Some(server) = other.flatten() else { return Err(Failure::Refused(refusal)) };
        status::note(format!("{refusal}; the games played there are not listed on this other port"));
        Ok(server)
    })
}

/// Reports each puzzle that cannot be played, and tells whether any can.
fn add_puzzles(input: &InputArgs, server: &mut PlayServer) -> bool {
    let mut has_any = false;
    for item in input.items() {
        let added = item.parse().and_then(|mut entry| {
            entry.notes.iter().for_each(|note| status::note(batch::about(&entry.puzzle, note)));
            drop_folder_from_id(&mut entry);
            server.add(entry)
        });
        has_any |= added.inspect_err(|error| status::error(error)).is_ok();
    }
    has_any
}

/// A puzzle that is named by its file and line goes by the file's name alone, as links carry its id.
fn drop_folder_from_id(entry: &mut Entry) {
    let Some((path, line)) = entry.source() else { return };
    if let Some(name) = Path::new(path).file_name()
        && entry.puzzle.id == Some(format!("{path}:{line}"))
    {
        entry.puzzle.id = Some(format!("{}:{line}", name.display()));
    }
}
