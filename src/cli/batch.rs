//! Runs a command over every puzzle of its input: in order, in flat memory, and past bad puzzles.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashiwise::{Entry, Error, Puzzle, Verdict};
use serde::Serialize;

use crate::input::{InputArgs, Item};
use crate::output::Output;
use crate::pool::{self, Sink, Weigh};
use crate::progress::Progress;
use crate::status::{self, Failure, Status};

/// Output longer than this is not held by a worker, but written straight out when its turn comes.
const MOST_HELD_BYTES: usize = 1 << 20;
const READ_AHEAD_BYTES: usize = 512 << 10;

/// What a command does with one puzzle.
pub trait Job: Sync {
    type Found: Send;

    /// What it adds to `notes` goes to standard error, in its turn.
    fn work(&self, entry: Entry, notes: &mut Vec<String>) -> Result<(Status, Self::Found), Error>;

    fn write(&self, found: &Self::Found, out: &mut impl Write) -> io::Result<()>;

    /// Writes what stands in the output for a bad puzzle, if anything does.
    fn write_error(&self, error: &Error, out: &mut impl Write) -> io::Result<()>;

    /// What goes between two puzzles.
    fn separator(&self) -> &'static str {
        ""
    }

    /// Whether what was found is wanted after it has been written.
    fn collects(&self) -> bool {
        false
    }
}

pub struct Batch<'a> {
    pub source: Source<'a>,
    pub jobs: usize,
    pub progress: &'a Progress,
}

pub enum Source<'a> {
    All(&'a InputArgs),
    /// A puzzle that has been read already.
    One(Result<Entry, Error>),
}

/// One puzzle, ready for its turn.
struct Done<F> {
    status: Status,
    notes: Vec<String>,
    /// Its output, if a worker has made that already.
    text: Option<Vec<u8>>,
    /// `Ok(None)` once nothing needs it.
    found: Result<Option<F>, Error>,
    bytes: usize,
}

struct Writer<'a, J, C> {
    job: &'a J,
    /// Shared with the reader, which flushes it before it waits for input.
    output: Arc<Mutex<Output>>,
    progress: &'a Progress,
    collect: C,
    status: Status,
    any_good: bool,
}

impl Batch<'_> {
    /// Writes each puzzle's result, and gives it to `collect` if the job collects.
    pub fn run<J: Job>(
        self,
        job: &J,
        output: Output,
        collect: impl FnMut(Result<J::Found, Error>) + Send,
    ) -> Result<(Status, Output), Failure> {
        let progress = self.progress;
        let output = Arc::new(Mutex::new(output));
        let mut writer = Writer { job, output, progress, collect, status: Status::Done, any_good: false };
        match self.source {
            Source::One(entry) => writer.take(progress.during(|| work(job, entry)))?,
            Source::All(input) if self.jobs == 1 && !progress.is_on() => {
                let output = Arc::clone(&writer.output);
                // What fails to be flushed stays in the buffer, so a later write meets the error.
                let mut items = input.items().before_read(move || _ = lock(&output).flush());
                items.try_for_each(|item| writer.take(work(job, item.parse())))?;
            }
            Source::All(input) => {
                let end = std::iter::from_fn(|| {
                    progress.close();
                    None
                });
                let mut items = input.items().inspect(|_| progress.add(1)).chain(end);
                // A short batch is then known whole, for the progress bar and for the number of threads.
                let (ahead, is_all) =
                    if input.has_stream() { (Vec::new(), false) } else { read_ahead(&mut items) };
                let jobs = if is_all { self.jobs.min(ahead.len()) } else { self.jobs };
                let items = ahead.into_iter().chain(items);
                let ran = pool::run(items, jobs, |item| work_and_write(job, item), &mut writer);
                progress.clear();
                ran?;
            }
        }
        let output = Arc::into_inner(writer.output).expect("the reader is gone");
        let mut output = output.into_inner().unwrap_or_else(PoisonError::into_inner);
        if !writer.any_good {
            output.all_input_was_bad();
        }
        Ok((writer.status, output))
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

fn work<J: Job>(job: &J, entry: Result<Entry, Error>) -> Done<J::Found> {
    let mut notes = Vec::new();
    let found = entry.and_then(|mut entry| {
        notes = take_notes(&mut entry);
        job.work(entry, &mut notes)
    });
    let status = found.as_ref().map_or(Status::BadInput, |&(status, _)| status);
    Done { status, notes, text: None, found: found.map(|(_, found)| Some(found)), bytes: 0 }
}

fn work_and_write<J: Job>(job: &J, item: Item) -> Done<J::Found> {
    let bytes = item.size();
    let mut done = Done { bytes, ..work(job, item.parse()) };
    if let Ok(Some(found)) = &done.found {
        let mut held = Held(Vec::with_capacity(512));
        if job.write(found, &mut held).is_ok() {
            done.bytes += held.0.capacity();
            done.text = Some(held.0);
            if !job.collects() {
                done.found = Ok(None);
            }
        } else {
            done.bytes += MOST_HELD_BYTES;
        }
    }
    done
}

impl<J: Job, C: FnMut(Result<J::Found, Error>)> Writer<'_, J, C> {
    fn write(&mut self, done: &Done<J::Found>, output: &mut Output) -> io::Result<()> {
        if !done.notes.is_empty() {
            output.flush()?;
            done.notes.iter().for_each(status::note);
        }
        let found = match &done.found {
            Ok(found) => found,
            Err(error) => {
                output.bad_input(error)?;
                return self.job.write_error(error, output);
            }
        };
        if std::mem::replace(&mut self.any_good, true) {
            write!(output, "{}", self.job.separator())?;
        }
        match (&done.text, found) {
            (Some(text), _) => output.write_all(text),
            (None, found) => found.iter().try_for_each(|found| self.job.write(found, output)),
        }
    }
}

impl<J: Job, C: FnMut(Result<J::Found, Error>)> Sink<Done<J::Found>> for Writer<'_, J, C> {
    fn take(&mut self, done: Done<J::Found>) -> io::Result<()> {
        self.status = self.status.max(done.status);
        let output = Arc::clone(&self.output);
        let output = &mut *lock(&output);
        let silent = done.text.as_ref().is_some_and(Vec::is_empty);
        if (output.is_terminal() && !silent) || done.found.is_err() || !done.notes.is_empty() {
            self.progress.aside(|| self.write(&done, output).and_then(|()| output.flush()))?;
        } else {
            self.write(&done, output)?;
        }
        self.progress.one_done();
        if let Some(found) = done.found.transpose().filter(|_| self.job.collects()) {
            (self.collect)(found);
        }
        Ok(())
    }

    fn pause(&mut self) -> io::Result<()> {
        lock(&self.output).flush()
    }
}

impl<F> Weigh for Done<F> {
    fn bytes(&self) -> usize {
        self.bytes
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

/// The one puzzle of `input`, for `what` takes no more. Its notes are printed.
pub fn only_entry(input: &InputArgs, what: &str) -> Result<Entry, Failure> {
    let mut items = input.items();
    let mut entry = first_entry(&mut items)?;
    take_notes(&mut entry).iter().for_each(status::note);
    match items.next().map(Item::parse).transpose()? {
        None => Ok(entry),
        Some(_) => Err(Failure::Refused(format!("{what} takes one puzzle, and the input holds several"))),
    }
}

pub fn first_entry(mut items: impl Iterator<Item = Item>) -> Result<Entry, Error> {
    items.next().ok_or_else(|| io::Error::other("the input holds no puzzle"))?.parse()
}

/// The one puzzle of `input`, in the position that `played` names or spells out, if that is given.
pub fn position(input: &InputArgs, played: Option<&Path>, what: &str) -> Result<Entry, Failure> {
    if played == Some(Path::new("-")) && input.uses_stdin() {
        return Err(Failure::Refused("standard input cannot hold both the puzzle and --played".into()));
    }
    let mut entry = only_entry(input, what)?;
    if entry.puzzle.hashi().is_none() {
        let reason = format!("{what} is for Hashi, and has no meaning for a staircase; `explain` walks one");
        return Err(refusal(&entry.puzzle, &reason).into());
    }
    if let Some(path) = played {
        let position = crate::input::played(&entry.puzzle, path, input.encoding.0)?;
        entry.played = position.played;
        entry.marks = position.marks;
    }
    Ok(entry)
}

fn take_notes(entry: &mut Entry) -> Vec<String> {
    entry.notes.drain(..).map(|note| about(&entry.puzzle, &note)).collect()
}

/// A note, after the name of the puzzle that it is about.
pub fn about(puzzle: &Puzzle, note: &str) -> String {
    refusal(puzzle, note).to_string()
}

pub fn status_of(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Unsolvable => Status::No,
        Verdict::Unknown => Status::Undecided,
        _ => Status::Done,
    }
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

pub fn json_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// The line that stands for a bad puzzle among JSON results.
pub fn json_error(error: &Error, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Unreadable<'a> {
        id: &'a str,
        error: String,
    }
    json_line(&Unreadable { id: error.puzzle_id().unwrap_or_default(), error: error.to_string() }, out)
}
