//! Where results go: standard output, or a file that is replaced only when the new one is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, LineWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::ValueHint;
use hashiwise::render::text;
use hashiwise::{Error, Words};

use crate::draft::{Draft, DraftWriter};
use crate::framing::Framing;
use crate::spreadsheet;
use crate::status::{self, Failure, Status};

const BUFFER_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to FILE, which is replaced only when the new one is whole
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

/// A buffered sink, and the status of what has gone into it. Dropped without [`Output::finish`], it leaves an
/// existing file as it was.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    /// With the file that it is to replace.
    draft: Option<(Draft, PathBuf)>,
    colour: bool,
    terminal: bool,
    framing: Framing,
    status: Status,
    written: bool,
    bad_input: bool,
    /// Whether it is for the results of puzzles, and has none yet.
    awaits_result: bool,
}

impl OutputArgs {
    /// `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn open(&self) -> Result<Output, Failure> {
        match self.file() {
            None => Ok(Output::standard()),
            Some(path) => Output::file(path).map_err(|cause| cannot_write(path, &cause)),
        }
    }
}

impl Output {
    fn new(sink: impl Write + Send + 'static, buffer_bytes: usize) -> Self {
        Self {
            writer: BufWriter::with_capacity(buffer_bytes, Box::new(sink)),
            draft: None,
            colour: false,
            terminal: false,
            framing: Framing::NONE,
            status: Status::Done,
            written: false,
            bad_input: false,
            awaits_result: false,
        }
    }

    fn standard() -> Self {
        let output = match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => Self::new(io::stdout(), BUFFER_BYTES),
            choice => Self { colour: true, ..Self::new(AutoStream::new(io::stdout(), choice), BUFFER_BYTES) },
        };
        Self { terminal: io::stdout().is_terminal(), ..output }
    }

    fn file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|open| path.starts_with(open));
        if is_stream || existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // A device, a pipe or a stream that is open already cannot be replaced.
            return Ok(Self::new(File::options().append(true).open(path)?, BUFFER_BYTES));
        }
        // A link keeps pointing at the file.
        let target = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        let permissions = existing.map(|metadata| metadata.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let draft = Draft::create(&target, permissions, BUFFER_BYTES)?;
        // The draft gets whole lines at once, so that an interruption loses none and cuts none.
        let lines = LineWriter::with_capacity(BUFFER_BYTES, DraftWriter);
        Ok(Self { draft: Some((draft, target)), ..Self::new(lines, 0) })
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Colour and the window's width on a terminal; elsewhere the same text on any machine.
    pub fn text_options(&self, words: Words) -> text::Options {
        let mut options = text::Options::default();
        options.colour = self.colour;
        options.words = words;
        if let Some((width, _)) = self.terminal.then(terminal_size::terminal_size).flatten() {
            options.width = usize::from(width.0).clamp(40, 100);
        }
        options
    }

    /// Readies it for the results of puzzles.
    pub fn frame(&mut self, framing: Framing) -> io::Result<()> {
        if let Framing::Csv(keys) = &framing {
            spreadsheet::header(keys, self)?;
        }
        self.framing = framing;
        self.awaits_result = true;
        Ok(())
    }

    /// Comes before each result is written.
    pub fn start_result(&mut self, status: Status) -> io::Result<()> {
        self.raise_status(status);
        match (std::mem::take(&mut self.awaits_result), &self.framing) {
            (false, &Framing::Separated(separator)) => self.write_all(separator.as_bytes()),
            _ => Ok(()),
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn raise_status(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Reports input that could not be processed. The output is then not whole, and will not
    /// take the place of an existing file.
    pub fn bad_input(&mut self, error: impl std::fmt::Display) -> io::Result<()> {
        self.bad_input = true;
        self.raise_status(Status::BadInput);
        self.writer.flush()?;
        status::error(error);
        Ok(())
    }

    /// The same, and writes what stands for a bad puzzle among the results.
    pub fn bad_puzzle(&mut self, error: &Error) -> io::Result<()> {
        self.bad_input(error)?;
        self.written |= !matches!(self.framing, Framing::Separated(_));
        self.framing.write_error(error, &mut self.writer)
    }

    /// Reports why no more results come, so that those so far can be kept. A failure to write is handed back.
    pub fn cut_short_by(&mut self, failure: Failure) -> io::Result<()> {
        match failure {
            Failure::Refused(reason) => self.bad_input(reason),
            Failure::Input(error) => self.bad_input(error),
            Failure::Write(cause) => Err(cause),
        }
    }

    /// Writes what is left, puts a file in its place, and gives the highest status.
    pub fn finish(mut self) -> Result<Status, Failure> {
        self.writer.flush()?;
        drop(self.writer);
        let Some((draft, target)) = self.draft else { return Ok(self.status) };
        let precious = fs::metadata(&target).is_ok_and(|metadata| metadata.len() > 0);
        match (self.bad_input, self.written, precious) {
            (true, false, _) => {}
            // Nothing but errors is not worth a second file.
            (true, true, true) if self.awaits_result => {}
            (true, true, true) => draft.keep(),
            _ => draft.replace_target().map_err(|cause| cannot_write(&target, &cause))?,
        }
        Ok(self.status)
    }
}

fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    Failure::Refused(format!("cannot write {path:?}: {cause}"))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.written = true;
        self.writer.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.written = true;
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
