//! Stored traces and runs as the input of a command.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use either::Either;
use hashiwise::{Error, Trace, TraceReader};

use crate::input::{files_in, unreadable};
use crate::status::Failure;

#[derive(clap::Args)]
pub struct TracesArgs {
    /// A file or folder of traces from `explain --format json` or `yaml`, or `-` for standard
    /// input [default: -]
    #[arg(value_name = "TRACE", value_hint = ValueHint::AnyPath)]
    traces: Vec<PathBuf>,
}

impl TracesArgs {
    /// The traces in order, each read when it is asked for.
    pub fn read(&self) -> Result<impl Iterator<Item = Result<Trace, Error>>, Failure> {
        if self.traces.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Refused("no TRACE; give a file, a folder or `-`".into()));
        }
        let paths = if self.traces.is_empty() { vec![PathBuf::from("-")] } else { self.traces.clone() };
        Ok(paths.into_iter().flat_map(|path| read_stored(&path, TraceReader::new)))
    }
}

/// What a `reader` finds in a file, in each file of a folder, or for `-` on standard input.
pub fn read_stored<T, R: Iterator<Item = Result<T, Error>>>(
    path: &Path,
    reader: fn(Box<dyn Read>, &str) -> R,
) -> impl Iterator<Item = Result<T, Error>> + use<T, R> {
    let files = match path.is_dir().then(|| files_in(path)) {
        None => vec![Ok(path.to_owned())],
        Some(Ok(files)) => files.into_iter().map(Ok).collect(),
        Some(Err(cause)) => vec![Err(unreadable(&path.to_string_lossy(), cause))],
    };
    let open = move |file: PathBuf| match &*file.to_string_lossy() {
        "-" => Ok(reader(Box::new(io::stdin()), "stdin")),
        name => Ok(reader(Box::new(File::open(&file).map_err(|cause| unreadable(name, cause))?), name)),
    };
    files.into_iter().flat_map(move |file| match file.and_then(open) {
        Ok(entries) => Either::Left(entries),
        Err(error) => Either::Right([Err(error)].into_iter()),
    })
}
