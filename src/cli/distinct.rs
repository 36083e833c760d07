//! What `generate` and `drill` share: a seed, and an output in which no two results are the same.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, RandomState};
use std::io::{self, Write};
use std::ops::ControlFlow;

use hashiwise::Error;

use crate::booklet::Explained;
use crate::output::Output;
use crate::pool;
use crate::progress::Progress;
use crate::status::{self, Failure, Status};

/// After this many repeats in a row, a request is taken to have no more results.
const MOST_REPEATS: u32 = 200;

/// A new puzzle or drill, in the form that the output needs.
pub struct Made {
    fingerprint: u64,
    text: String,
    pub for_booklet: Option<Explained>,
}

/// Writes the results that are new.
pub struct Distinct {
    pub output: Output,
    pub for_booklet: Vec<Explained>,
    progress: Progress,
    seen: HashSet<u64>,
    repeats: u32,
    next_index: u64,
}

pub fn choose_seed() -> u64 {
    // The standard library seeds its hashers from the system. Nine digits are easy to type again.
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    status::note(format_args!("using --seed {seed}"));
    seed
}

impl Made {
    /// Two are the same if their `content` is.
    pub fn new(content: impl Hash, text: String) -> Self {
        let fingerprint = BuildHasherDefault::<DefaultHasher>::new().hash_one(content);
        Self { fingerprint, text, for_booklet: None }
    }
}

impl Distinct {
    pub fn new(output: Output, progress: Progress) -> Self {
        Self { output, for_booklet: Vec::new(), progress, seen: HashSet::new(), repeats: 0, next_index: 0 }
    }

    pub fn count(&self) -> usize {
        self.seen.len()
    }

    /// Has `make` make one result for each further index, until there are `wanted` in all or they only repeat.
    /// Its first error ends that, since the other indices would fail too.
    pub fn make(
        &mut self,
        wanted: usize,
        jobs: usize,
        make: impl Fn(u64) -> Result<Made, Error> + Sync,
    ) -> Result<(), Failure> {
        let work = |index| {
            let made = make(index);
            let bytes = 256 + made.as_ref().map_or(0, |made| made.text.len());
            (made, bytes)
        };
        // Each round makes only as many as are missing, so no time goes on one that is not wanted.
        while self.count() < wanted && self.repeats < MOST_REPEATS {
            let round = self.next_index..self.next_index.saturating_add((wanted - self.count()) as u64);
            self.next_index = round.end;
            pool::run(round, jobs, work, |made, _| {
                self.take(made?)?;
                Ok(if self.repeats < MOST_REPEATS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                })
            })?;
        }
        Ok(())
    }

    /// Writes a result at once, unless it is a repeat.
    pub fn take(&mut self, made: Made) -> io::Result<()> {
        if !self.seen.insert(made.fingerprint) {
            self.repeats += 1;
            return Ok(());
        }
        self.repeats = 0;
        self.for_booklet.extend(made.for_booklet);
        self.progress.one_done();
        let is_terminal = self.output.is_terminal();
        let mut write = || {
            self.output.start_result(Status::Done)?;
            write!(self.output, "{}", made.text).and_then(|()| self.output.flush())
        };
        if is_terminal { self.progress.aside(write) } else { write() }
    }
}
