//! Stored traces as the input of a command.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::iter;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use hashiwise::{Error, Trace, TraceReader};

use crate::input::{files_in, unreadable};
use crate::status::Failure;

type Traces = Box<dyn Iterator<Item = Result<Trace, Error>>>;

#[derive(clap::Args)]
pub struct TracesArgs {
    /// A file or folder of traces from `explain --format json` or `yaml`, or `-` for standard
    /// input [default: -]
    #[arg(value_name = "TRACE", value_hint = ValueHint::AnyPath)]
    traces: Vec<PathBuf>,
}

impl TracesArgs {
    /// The traces in order, each read when it is asked for.
    pub fn read(&self) -> Result<Traces, Failure> {
        if self.traces.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Refused("no TRACE; give a file, a folder or `-`".into()));
        }
        let paths = if self.traces.is_empty() { vec![PathBuf::from("-")] } else { self.traces.clone() };
        Ok(Box::new(paths.into_iter().flat_map(|path| in_input(&path))))
    }
}

fn in_input(path: &Path) -> Traces {
    if path == Path::new("-") {
        return Box::new(TraceReader::new(io::stdin(), "stdin"));
    }
    match if path.is_dir() { files_in(path) } else { Ok(vec![path.to_owned()]) } {
        Ok(files) => Box::new(files.into_iter().flat_map(|file| in_file(&file))),
        Err(cause) => Box::new(iter::once(Err(unreadable(&path.to_string_lossy(), cause)))),
    }
}

fn in_file(path: &Path) -> Traces {
    let name = path.to_string_lossy().into_owned();
    match File::open(path) {
        Ok(file) => Box::new(TraceReader::new(file, &name)),
        Err(cause) => Box::new(iter::once(Err(unreadable(&name, cause)))),
    }
}
