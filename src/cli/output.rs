//! Where results go: standard output, or a file that is replaced only when the new one is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::ValueHint;
use hashiwise::render::text;
use tempfile::{NamedTempFile, TempPath};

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
    draft: Option<Draft>,
    colour: bool,
    terminal: bool,
    written: bool,
    bad_input: bool,
    all_bad: bool,
}

/// A hidden file beside the target, so that a rename can put it in place.
struct Draft {
    path: TempPath,
    target: PathBuf,
}

impl OutputArgs {
    pub fn open(&self) -> Result<Output, Failure> {
        match self.output.as_deref().filter(|path| *path != Path::new("-")) {
            None => Ok(Output::standard()),
            Some(path) => Output::file(path).map_err(|cause| cannot_write(path, &cause)),
        }
    }
}

impl Output {
    fn new(sink: impl Write + Send + 'static, draft: Option<Draft>, colour: bool) -> Self {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(sink) as Box<dyn Write + Send>);
        Self { writer, draft, colour, terminal: false, written: false, bad_input: false, all_bad: false }
    }

    /// Standard output, for a command without `--output`.
    pub fn standard() -> Self {
        let output = match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => Self::new(io::stdout(), None, false),
            choice => Self::new(AutoStream::new(io::stdout(), choice), None, true),
        };
        Self { terminal: io::stdout().is_terminal(), ..output }
    }

    fn file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|open| path.starts_with(open));
        if is_stream || existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // A device, a pipe or a stream that is open already cannot be replaced.
            return Ok(Self::new(File::options().append(true).open(path)?, None, false));
        }
        // A link keeps pointing at the file.
        let target = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        let folder = target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        fs::metadata(folder)?;
        // `File::create_new` gives the usual permissions, where a temporary file is private.
        let draft = tempfile::Builder::new().prefix(".hashiwise-").make_in(folder, |p| File::create_new(p));
        let (file, path) = draft.map(NamedTempFile::into_parts)?;
        if let Some(permissions) = existing.map(|metadata| metadata.permissions()) {
            if permissions.readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            file.set_permissions(permissions)?;
        }
        Ok(Self::new(file, Some(Draft { path, target }), false))
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Colour and the window's width on a terminal; elsewhere the same text on any machine.
    pub fn text_options(&self) -> text::Options {
        let mut options = text::Options::default();
        options.colour = self.colour;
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
        let Some(draft) = self.draft else { return Ok(()) };
        let precious = fs::metadata(&draft.target).is_ok_and(|metadata| metadata.len() > 0);
        match (self.bad_input, self.written, precious) {
            (true, false, _) => Ok(()),
            (true, true, true) if self.all_bad => Ok(()),
            (true, true, true) => draft.set_aside(),
            _ => draft.path.persist(&draft.target).map_err(|fault| cannot_write(&draft.target, &fault.error)),
        }
    }
}

impl Draft {
    /// Keeps both the old file and the results, under the first free name.
    fn set_aside(self) -> Result<(), Failure> {
        let Self { mut path, target } = self;
        for attempt in 1.. {
            let mut name = target.clone().into_os_string();
            name.push(if attempt == 1 { ".partial".to_owned() } else { format!(".partial-{attempt}") });
            match path.persist_noclobber(&name) {
                Err(fault) if fault.error.kind() == io::ErrorKind::AlreadyExists => path = fault.path,
                Err(fault) => return Err(cannot_write(Path::new(&name), &fault.error)),
                Ok(()) => {
                    status::note(format_args!(
                        "the results are not whole, so {target:?} is left as it was; they are in {name:?}"
                    ));
                    break;
                }
            }
        }
        Ok(())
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
