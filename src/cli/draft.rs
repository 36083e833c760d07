//! The file that `--output` writes to until it is whole: `FILE.partial`, in plain sight.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{Builder, NamedTempFile, TempPath};

use crate::status;

/// The draft that is being written, where a signal's handler can reach it. A command has one at most.
static OPEN: Mutex<Option<OpenDraft>> = Mutex::new(None);

struct OpenDraft {
    file: BufWriter<File>,
    path: TempPath,
    target: PathBuf,
}

/// Dropped before it is put in place or kept, it is removed.
pub struct Draft;

/// Writes to the [`Draft`].
pub struct DraftWriter;

fn open() -> MutexGuard<'static, Option<OpenDraft>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether `path` is the draft, which is no input even if it lies in a folder of them.
pub fn is_draft(path: &Path) -> bool {
    open().as_ref().is_some_and(|draft| {
        draft.path.file_name() == path.file_name()
            && draft.path.canonicalize().ok() == path.canonicalize().ok()
    })
}

impl Draft {
    /// A new file beside `target`, under the first free name.
    pub fn create(target: &Path, permissions: Option<fs::Permissions>, buffer: usize) -> io::Result<Self> {
        #[cfg(unix)]
        keep_when_interrupted()?;
        let mut open = open();
        let file = create_beside(target)?;
        permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
        let (file, path) = file.into_parts();
        *open =
            Some(OpenDraft { file: BufWriter::with_capacity(buffer, file), path, target: target.to_owned() });
        Ok(Self)
    }

    pub fn replace_target(self) -> io::Result<()> {
        let mut open = open();
        open.take().map_or(Ok(()), |draft| Ok(draft.path.persist(draft.target)?))
    }

    /// Keeps both the old file and the results.
    pub fn keep(self) {
        if let Some(OpenDraft { mut path, target, .. }) = open().take() {
            path.disable_cleanup(true);
            status::note(format_args!(
                "the results are not whole, so {target:?} is left as it was; they are in {path:?}"
            ));
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        open().take();
    }
}

/// The file gets the permissions of any new one, and not the private ones of a temporary file.
fn create_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new(""));
    let name = target.file_name().unwrap_or_default();
    let mut suffix = ".partial".to_owned();
    let mut attempt = 1;
    loop {
        match Builder::new()
            .prefix(name)
            .rand_bytes(0)
            .suffix(&suffix)
            .make_in(folder, |path| File::create_new(path))
        {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
            made => return made,
        }
        suffix = format!(".partial-{attempt}");
    }
}

/// On Ctrl-C, a hang-up or a request to end, says where the results so far are, and ends as the signal would.
#[cfg(unix)]
fn keep_when_interrupted() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let hang_up = ends_on_hang_up().then_some(SIGHUP);
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    let wait = move || {
        let Some(signal) = signals.forever().next() else { return };
        // The lock is held to the end, so that nothing more is written.
        let mut open = open();
        if let Some(OpenDraft { file, path, target }) = open.as_mut() {
            let is_empty =
                file.flush().and_then(|()| fs::metadata(&path)).is_ok_and(|written| written.len() == 0);
            let results = match is_empty && fs::remove_file(&path).is_ok() {
                true => "there are no results yet".to_owned(),
                false => format!("the results so far are in {path:?}"),
            };
            status::note(format_args!("interrupted, so {target:?} is left as it was; {results}"));
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

/// Under `nohup` a hang-up is ignored, and a handler would end a run that is meant to go on. Only Linux
/// tells safe code which signals are ignored.
#[cfg(unix)]
fn ends_on_hang_up() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).is_some_and(|mask| mask & 1 == 0)
}

impl Write for DraftWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        open().as_mut().map_or(Ok(0), |draft| draft.file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        open().as_mut().map_or(Ok(()), |draft| draft.file.flush())
    }
}
