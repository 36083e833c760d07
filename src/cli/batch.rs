//! Runs a command over every puzzle of its input: in order, in flat memory, and past bad puzzles.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashiwise::{Entry, Error, Puzzle};

use crate::framing::Framing;
use crate::input::{InputArgs, Item};
use crate::options::JobsArgs;
use crate::output::Output;
use crate::pool;
use crate::progress::Progress;
use crate::status::{self, Failure, Status};

/// Output longer than this is not held by a worker, but written straight out when its turn comes.
const MOST_HELD_BYTES: usize = 1 << 20;
const READ_AHEAD_BYTES: usize = 512 << 10;

/// What a command found for one puzzle.
pub type Finding<F> = Result<(Status, F), Error>;

/// Takes what was found for each puzzle, once that has been written.
pub type Collector<'a, F> = &'a mut (dyn FnMut(Result<F, Error>) + Send);

pub struct Batch<'a> {
    input: &'a InputArgs,
    jobs: &'a JobsArgs,
    pub progress: Progress,
    pub output: Output,
    /// A puzzle that has been read already, and stands for the whole input.
    pub only: Option<Result<Entry, Error>>,
}

/// One puzzle, ready for its turn.
struct Done<F> {
    status: Status,
    notes: Vec<String>,
    /// Its output, if a worker has made that already.
    text: Option<Vec<u8>>,
    /// `Ok(None)` once nothing needs it.
    found: Result<Option<(Puzzle, F)>, Error>,
}

impl<'a> Batch<'a> {
    pub fn new(input: &'a InputArgs, jobs: &'a JobsArgs, output: Output) -> Self {
        Self { input, jobs, progress: Progress::new(), output, only: None }
    }

    /// Reads the one puzzle of the input, for `what` takes no more. Its notes are printed.
    pub fn take_one(&mut self, what: &str) -> Result<(), Failure> {
        self.only = Some(Ok(only_entry(self.input, what)?));
        Ok(())
    }

    /// The same for a Hashi puzzle, in the position that `played` names or spells out, if that is given.
    pub fn take_position(&mut self, played: Option<&Path>, what: &str) -> Result<(), Failure> {
        if played == Some(Path::new("-")) && self.input.uses_stdin() {
            return Err(Failure::Refused("standard input cannot hold both the puzzle and --played".into()));
        }
        let mut entry = only_entry(self.input, what)?;
        if entry.puzzle.hashi().is_none() {
            let reason =
                format!("{what} is for Hashi, and has no meaning for a staircase; `explain` walks one");
            return Err(refusal(&entry.puzzle, &reason).into());
        }
        if let Some(path) = played {
            let position = crate::input::played(&entry.puzzle, path, self.input.encoding.0)?;
            entry.played = position.played;
            entry.marks = position.marks;
        }
        self.only = Some(Ok(entry));
        Ok(())
    }

    /// Does `work` on each puzzle, and has `write` write what it found. The errors and the notes of `work` go
    /// to standard error in their turn, under the puzzle's name. The output is left for the caller to finish.
    pub fn run<F: Send>(
        mut self,
        framing: Framing,
        work: impl Fn(&Entry, &mut Vec<String>) -> Finding<F> + Sync,
        write: impl Fn(&Puzzle, &F, &mut dyn Write) -> io::Result<()> + Sync,
        mut collect: Option<Collector<F>>,
    ) -> Result<Output, Failure> {
        self.output.frame(framing)?;
        let Self { input, jobs, progress, output, only } = self;
        // It is shared with the reader, which flushes it before it waits for input.
        let output = Arc::new(Mutex::new(output));
        let collects = collect.is_some();
        let mut take = |done: Done<F>| -> io::Result<()> {
            done.write(&write, &mut lock(&output), &progress)?;
            if let (Some(collect), Some(found)) = (&mut collect, done.found.transpose()) {
                collect(found.map(|(_, found)| found));
            }
            Ok(())
        };
        if let Some(entry) = only {
            take(progress.during(|| Done::by(&work, entry)))?;
        } else if (jobs.is_given() || input.has_stream()) && jobs.count() == 1 && !progress.is_on() {
            let output = Arc::clone(&output);
            // What fails to be flushed stays in the buffer, so a later write meets the error.
            let mut items = input.items().before_read(move || _ = lock(&output).flush());
            items.try_for_each(|item| take(Done::by(&work, item.parse())))?;
        } else {
            let end = std::iter::from_fn(|| {
                progress.close();
                None
            });
            let mut items = input.items().inspect(|_| progress.add(1)).chain(end);
            // A short batch is then known whole, for the progress bar and for the number of threads.
            let (ahead, is_all) =
                if input.has_stream() { (Vec::new(), false) } else { read_ahead(&mut items) };
            let most = if is_all { ahead.len() } else { usize::MAX };
            // Counting the cores takes longer than solving one small puzzle.
            let jobs = if most > 1 { jobs.count().min(most) } else { most };
            let work_and_write = |item: Item| {
                let bytes = item.size();
                let mut done = Done::by(&work, item.parse());
                let text_bytes = done.write_ahead(&write, collects);
                (done, bytes + text_bytes)
            };
            let ran = pool::run(ahead.into_iter().chain(items), jobs, work_and_write, |done, is_idle| {
                take(done)?;
                if is_idle {
                    lock(&output).flush()?;
                }
                Ok(ControlFlow::Continue(()))
            });
            progress.clear();
            ran?;
        }
        let output = Arc::into_inner(output).expect("the reader is gone");
        Ok(output.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

/// The first items, and whether they are all.
fn read_ahead(items: impl Iterator<Item = Item>) -> (Vec<Item>, bool) {
    let mut ahead = Vec::new();
    let mut bytes = 0;
    for item in items {
        bytes += item.size();
        ahead.push(item);
        if bytes > READ_AHEAD_BYTES {
            return (ahead, false);
        }
    }
    (ahead, true)
}

fn lock(output: &Mutex<Output>) -> MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<F> Done<F> {
    fn by(work: impl Fn(&Entry, &mut Vec<String>) -> Finding<F>, entry: Result<Entry, Error>) -> Self {
        let mut done = Self { status: Status::Done, notes: Vec::new(), text: None, found: Ok(None) };
        done.found = entry.and_then(|mut entry| {
            let mut notes = std::mem::take(&mut entry.notes);
            let finding = work(&entry, &mut notes);
            done.notes = notes.iter().map(|note| about(&entry.puzzle, note)).collect();
            let (status, found) = finding.map_err(|error| blame(&entry.puzzle, error))?;
            done.status = status;
            Ok(Some((entry.puzzle, found)))
        });
        done
    }

    /// Makes its text unless that is too long to hold, and gives roughly the bytes that it then takes.
    fn write_ahead(
        &mut self,
        write: impl Fn(&Puzzle, &F, &mut dyn Write) -> io::Result<()>,
        is_kept: bool,
    ) -> usize {
        let Ok(Some((puzzle, found))) = &self.found else { return 0 };
        let mut held = Held(Vec::with_capacity(512));
        if write(puzzle, found, &mut held).is_err() {
            return MOST_HELD_BYTES;
        }
        if !is_kept {
            self.found = Ok(None);
        }
        self.text.insert(held.0).capacity()
    }

    fn write(
        &self,
        write: impl Fn(&Puzzle, &F, &mut dyn Write) -> io::Result<()>,
        output: &mut Output,
        progress: &Progress,
    ) -> io::Result<()> {
        let write_all = |output: &mut Output| {
            if !self.notes.is_empty() {
                output.flush()?;
                self.notes.iter().for_each(status::note);
            }
            let found = match &self.found {
                Ok(found) => found,
                Err(error) => return output.bad_puzzle(error),
            };
            output.start_result(self.status)?;
            match &self.text {
                Some(text) => output.write_all(text),
                None => found.iter().try_for_each(|(puzzle, found)| write(puzzle, found, output)),
            }
        };
        let is_silent = self.text.as_ref().is_some_and(Vec::is_empty);
        if (output.is_terminal() && !is_silent) || self.found.is_err() || !self.notes.is_empty() {
            progress.aside(|| write_all(output).and_then(|()| output.flush()))?;
        } else {
            write_all(output)?;
        }
        progress.one_done();
        Ok(())
    }
}

/// A buffer that refuses to grow past `MOST_HELD_BYTES`.
struct Held(Vec<u8>);

impl Write for Held {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.0.len() + bytes.len() > MOST_HELD_BYTES {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn only_entry(input: &InputArgs, what: &str) -> Result<Entry, Failure> {
    let mut items = input.items();
    let mut entry = first_entry(&mut items)?;
    entry.notes.drain(..).for_each(|note| status::note(about(&entry.puzzle, &note)));
    match items.next().map(Item::parse).transpose()? {
        None => Ok(entry),
        Some(_) => Err(Failure::Refused(format!("{what} takes one puzzle, and the input holds several"))),
    }
}

pub fn first_entry(mut items: impl Iterator<Item = Item>) -> Result<Entry, Error> {
    items.next().ok_or_else(|| io::Error::other("the input holds no puzzle"))?.parse()
}

/// A note, after the name of the puzzle that it is about.
pub fn about(puzzle: &Puzzle, note: &str) -> String {
    refusal(puzzle, note).to_string()
}

/// The error for a puzzle that was read, but that the command cannot take.
pub fn refusal(puzzle: &Puzzle, reason: &str) -> Error {
    blame(puzzle, Error::from(io::Error::other(reason)))
}

/// Names `puzzle` in an error that names no file.
pub fn blame(puzzle: &Puzzle, error: Error) -> Error {
    match &puzzle.id {
        Some(id) if error.file().is_none() => error.in_file(id),
        _ => error,
    }
}
