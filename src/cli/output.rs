//! Where results go: standard output, or a file that is replaced only when the new one is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, LineWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::ValueHint;
use hashiwise::Catalog;
use hashiwise::render::text;

use crate::draft::{Draft, DraftWriter};
use crate::status::{self, Failure};

const BUFFER_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to FILE, which is replaced only when the new one is whole
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

/// A buffered sink. Dropped without [`Output::finish`], it leaves an existing file as it was.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    /// With the file that it is to replace.
    draft: Option<(Draft, PathBuf)>,
    colour: bool,
    terminal: bool,
    written: bool,
    bad_input: bool,
    all_bad: bool,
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
    fn new(sink: impl Write + Send + 'static, colour: bool) -> Self {
        Self::with_writer(BufWriter::with_capacity(BUFFER_BYTES, Box::new(sink)), None, colour)
    }

    fn with_writer(
        writer: BufWriter<Box<dyn Write + Send>>,
        draft: Option<(Draft, PathBuf)>,
        colour: bool,
    ) -> Self {
        Self { writer, draft, colour, terminal: false, written: false, bad_input: false, all_bad: false }
    }

    /// Standard output, for a command without `--output`.
    pub fn standard() -> Self {
        let output = match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => Self::new(io::stdout(), false),
            choice => Self::new(AutoStream::new(io::stdout(), choice), true),
        };
        Self { terminal: io::stdout().is_terminal(), ..output }
    }

    fn file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|open| path.starts_with(open));
        if is_stream || existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // A device, a pipe or a stream that is open already cannot be replaced.
            return Ok(Self::new(File::options().append(true).open(path)?, false));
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
        Ok(Self::with_writer(BufWriter::with_capacity(0, Box::new(lines)), Some((draft, target)), false))
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Colour and the window's width on a terminal; elsewhere the same text on any machine.
    pub fn text_options(&self, catalog: &Catalog) -> text::Options {
        let mut options = text::Options::default();
        options.colour = self.colour;
        options.words = catalog.words();
        if let Some((width, _)) = self.terminal.then(terminal_size::terminal_size).flatten() {
            options.width = usize::from(width.0).clamp(40, 100);
        }
        options
    }

    /// Says that the output holds nothing but errors, which are not worth a second file.
    pub fn all_input_was_bad(&mut self) {
        self.all_bad = true;
    }

    /// Reports a puzzle that could not be processed. The output is then not whole, and will not
    /// take the place of an existing file.
    pub fn bad_input(&mut self, error: impl std::fmt::Display) -> io::Result<()> {
        self.bad_input = true;
        self.writer.flush()?;
        status::error(error);
        Ok(())
    }

    /// Writes what is left, and puts a file in its place.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.writer.flush()?;
        drop(self.writer);
        let Some((draft, target)) = self.draft else { return Ok(()) };
        let precious = fs::metadata(&target).is_ok_and(|metadata| metadata.len() > 0);
        match (self.bad_input, self.written, precious) {
            (true, false, _) => Ok(()),
            (true, true, true) if self.all_bad => Ok(()),
            (true, true, true) => {
                draft.keep();
                Ok(())
            }
            _ => draft.replace_target().map_err(|cause| cannot_write(&target, &cause)),
        }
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
