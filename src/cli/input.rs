//! Where puzzles come from: files, folders, standard input and the command line itself.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hashiwise::{
    BlankLines, Encoding, Entry, Error, Format, Hashi, Island, Layout, Position, Puzzle, RawEntry, Reader,
};

use walkdir::{DirEntry, WalkDir};

use crate::draft::is_draft;

/// As much as the library reads for one puzzle, and a little more so that it can refuse.
const MOST_POSITION_BYTES: u64 = 129 << 20;

#[derive(clap::Args)]
pub struct InputArgs {
    /// A file, a folder, `-` for standard input, or the puzzle itself: 2.2/.../2.2, a game ID, a
    /// link, stairs:6,1,2 [default: -]
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    /// Take only the puzzle with this id; may be given several times
    #[arg(long = "id", value_name = "ID", help_heading = "Input")]
    ids: Vec<String>,

    /// Read the input as this format, where its content would suggest another
    #[arg(long, value_name = "FORMAT", help_heading = "Input", ignore_case = true, value_parser = format_names())]
    input_format: Option<Format>,

    /// What a blank line inside a grid does: split two puzzles, nothing, or stand for a row of water
    #[arg(long, value_name = "MEANING", help_heading = "Input")]
    blank_lines: Option<BlankLinesArg>,

    #[command(flatten)]
    pub encoding: EncodingArg,

    #[command(flatten)]
    variant: VariantArgs,
}

/// `--encoding`, which the flags for puzzles and those for rules share. A command may have both.
#[derive(Clone, Copy)]
pub struct EncodingArg(pub Encoding);

impl clap::Args for EncodingArg {
    fn augment_args(command: clap::Command) -> clap::Command {
        if command.get_arguments().any(|arg| arg.get_id() == "encoding") {
            return command;
        }
        let help = "Read files without a byte-order mark in this encoding, such as shift_jis or windows-1252 [default: utf-8]";
        let arg =
            clap::Arg::new("encoding").long("encoding").value_name("LABEL").help(help).help_heading("Input");
        command.arg(arg.value_parser(str::parse::<Encoding>))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for EncodingArg {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.get_one("encoding").copied().unwrap_or_default()))
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

#[derive(Clone, Copy, clap::Args)]
struct VariantArgs {
    /// Allow up to N bridges between two islands, whatever the puzzle says [default: 2]
    #[arg(long, value_name = "N", help_heading = "Input", value_parser = clap::value_parser!(u8).range(1..=4))]
    max_bridges: Option<u8>,

    /// Forbid loops of bridges
    #[arg(long, help_heading = "Input")]
    no_loops: bool,

    /// Let the islands form several groups
    #[arg(long, help_heading = "Input")]
    disconnected: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BlankLinesArg {
    Split,
    Skip,
    Water,
}

fn format_names() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

/// A puzzle that has been cut from its input. Parsing it is work for any thread.
pub struct Item {
    content: Content,
    variant: VariantArgs,
}

enum Content {
    Raw(RawEntry),
    Parsed(Result<Entry, Error>),
}

/// Every puzzle of every input, in order. Each input is opened when its turn comes.
pub struct Items<'a> {
    args: &'a InputArgs,
    /// What is still to be read, the next last.
    waiting: Vec<Input>,
    reader: Option<Reader<Box<dyn Read + Send>>>,
    before_read: Option<Hook>,
    /// The ids that `--id` asks for, and whether each has been met.
    wanted: BTreeMap<&'a str, bool>,
}

type Hook = Arc<dyn Fn() + Send + Sync>;

/// Input that calls its hook before each read, since a read may wait.
struct Hooked<R>(R, Option<Hook>);

impl<R: Read> Read for Hooked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.iter().for_each(|hook| hook());
        self.0.read(buffer)
    }
}

enum Input {
    Argument(usize, OsString),
    Path(PathBuf),
}

impl InputArgs {
    pub fn items(&self) -> Items<'_> {
        let mut waiting: Vec<_> = self
            .inputs
            .iter()
            .enumerate()
            .rev()
            .map(|(index, text)| Input::Argument(index, text.clone()))
            .collect();
        if waiting.is_empty() {
            waiting.push(Input::Argument(0, "-".into()));
        }
        let wanted = self.ids.iter().map(|id| (id.as_str(), false)).collect();
        Items { args: self, waiting, reader: None, before_read: None, wanted }
    }

    /// Whether the input is one file or argument with one puzzle. A stream can be read only once, and
    /// so is taken to hold many.
    pub fn is_one_puzzle(&self) -> bool {
        matches!(&self.inputs[..], [input] if !Path::new(input).is_dir())
            && !self.has_stream()
            && self.items().nth(1).is_none()
    }

    /// Whether an input is a pipe or a device, so that reading ahead may have to wait.
    pub fn has_stream(&self) -> bool {
        let is_stream = |input| fs::metadata(input).is_ok_and(|found| !found.is_file() && !found.is_dir());
        self.uses_stdin() || self.inputs.iter().any(is_stream)
    }

    /// Whether any input was named.
    pub fn is_given(&self) -> bool {
        !self.inputs.is_empty()
    }

    /// Whether standard input is the only input.
    pub fn is_only_stdin(&self) -> bool {
        self.inputs.len() < 2 && self.uses_stdin()
    }

    /// Whether standard input is one of the inputs.
    pub fn uses_stdin(&self) -> bool {
        self.inputs.is_empty() || self.inputs.iter().any(|input| input == "-")
    }
}

impl Item {
    /// Roughly the bytes that it holds.
    pub fn size(&self) -> usize {
        match &self.content {
            Content::Raw(raw) => size_of::<Self>() + raw.size(),
            Content::Parsed(_) => size_of::<Self>(),
        }
    }

    /// The puzzle under the flags' rules. Its notes are for standard error, after its id.
    pub fn parse(self) -> Result<Entry, Error> {
        let mut entry = match self.content {
            Content::Raw(raw) => raw.parse()?,
            Content::Parsed(entry) => entry?,
        };
        if let Layout::Hashi(hashi) = entry.puzzle.layout {
            let mut variant = hashi.variant();
            variant.max_bridges = self.variant.max_bridges.unwrap_or(variant.max_bridges);
            variant.loops &= !self.variant.no_loops;
            variant.connected &= !self.variant.disconnected;
            let hashi = hashi.with_variant(variant)?;
            entry.notes.extend(more_bridges_needed(&hashi));
            entry.puzzle.layout = Layout::Hashi(hashi);
        }
        Ok(entry)
    }
}

/// Advice for a clue that its neighbours cannot meet, but could with more bridges to a pair.
fn more_bridges_needed(hashi: &Hashi) -> Option<String> {
    let islands = hashi.islands();
    let allowed = hashi.variant().max_bridges;
    let shortfall = |(island, ways): (&Island, u8)| {
        let clue = island.clue.filter(|&clue| clue > allowed * ways)?;
        // A clue that no board of these rules has is worth the advice, even if it is not enough.
        let needed =
            (allowed + 1..=4).find(|most| clue <= most * ways).or((clue > 4 * allowed).then_some(4))?;
        Some((needed, clue, island.cell))
    };
    let shortfalls = islands.iter().zip(hashi.neighbour_counts()).filter_map(shortfall);
    let (needed, clue, cell) = shortfalls.min_by_key(|&(needed, ..)| Reverse(needed))?;
    Some(format!(
        "the {clue} at {cell} is too large for {allowed} to a pair; \
         if the puzzle allows more bridges, use --max-bridges {needed}"
    ))
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let content = loop {
            match self.next_raw() {
                Some(Ok(raw)) if self.wanted.is_empty() => break Content::Raw(raw),
                Some(Ok(raw)) => match raw.parse() {
                    entry if self.is_wanted(&entry) => break Content::Parsed(entry),
                    _ => {}
                },
                Some(Err(error)) => break Content::Parsed(Err(error)),
                None => {
                    let (id, is_met) = self.wanted.iter_mut().find(|(_, is_met)| !**is_met)?;
                    *is_met = true;
                    let error = Error::from(io::Error::other("no puzzle of the input has this id"));
                    break Content::Parsed(Err(error.in_file(*id)));
                }
            }
        };
        Some(Item { content, variant: self.args.variant })
    }
}

impl Items<'_> {
    fn next_raw(&mut self) -> Option<Result<RawEntry, Error>> {
        loop {
            if let Some(raw) = self.reader.as_mut().and_then(Reader::next_raw) {
                return Some(Ok(raw));
            }
            self.reader = None;
            let opened = match self.waiting.pop()? {
                Input::Argument(index, text) => self.open_argument(index, text),
                Input::Path(path) => self.open_path(&path),
            };
            if let Err(error) = opened {
                return Some(Err(error));
            }
        }
    }

    /// Whether `--id` asks for a puzzle, good or bad. An error about a whole input is always told.
    fn is_wanted(&mut self, entry: &Result<Entry, Error>) -> bool {
        let id = match entry {
            Ok(entry) => entry.puzzle.id.as_deref(),
            Err(error) if error.line().is_none() => return true,
            Err(error) => error.puzzle_id(),
        };
        let Some(is_met) = id.and_then(|id| self.wanted.get_mut(id)) else { return false };
        *is_met = true;
        true
    }

    /// Calls `hook` whenever the next puzzle may have to be waited for.
    pub fn before_read(self, hook: impl Fn() + Send + Sync + 'static) -> Self {
        Self { before_read: Some(Arc::new(hook)), ..self }
    }

    fn open_argument(&mut self, index: usize, argument: OsString) -> Result<(), Error> {
        let text = argument.to_string_lossy();
        if text == "-" {
            if self.args.inputs.is_empty() && io::stdin().is_terminal() {
                let advice =
                    "no INPUT; give a file, a folder, a puzzle such as 2.2/.../2.2, or `-` to type one";
                return Err(io::Error::other(advice).into());
            }
            self.read(io::stdin(), "stdin", self.args.encoding.0);
        } else if fs::symlink_metadata(&argument).is_ok() || !is_inline(&text) {
            return self.open_path(Path::new(&argument));
        } else {
            let name =
                if self.args.inputs.len() > 1 { format!("inline-{}", index + 1) } else { "inline".into() };
            self.read(Cursor::new(text.into_owned()), &name, Encoding::default());
        }
        Ok(())
    }

    fn open_path(&mut self, path: &Path) -> Result<(), Error> {
        let name = path.to_string_lossy();
        let opened = match path.is_dir() {
            true => files_in(path).map(|files| self.waiting.extend(files.into_iter().rev().map(Input::Path))),
            false => File::open(path).map(|file| self.read(file, &name, self.args.encoding.0)),
        };
        opened.map_err(|cause| unreadable(&name, cause))
    }

    fn read(&mut self, input: impl Read + Send + 'static, name: &str, encoding: Encoding) {
        let input = BufReader::with_capacity(64 << 10, Hooked(input, self.before_read.clone()));
        let mut reader = Reader::new(Box::new(input) as Box<dyn Read + Send>, name).encoding(encoding);
        if let Some(format) = self.args.input_format {
            reader = reader.format(format);
        }
        self.reader = Some(match self.args.blank_lines {
            None => reader,
            Some(BlankLinesArg::Split) => reader.blank_lines(BlankLines::Split),
            Some(BlankLinesArg::Skip) => reader.blank_lines(BlankLines::Skip),
            Some(BlankLinesArg::Water) => reader.blank_lines(BlankLines::Water),
        });
    }
}

pub fn unreadable(name: &str, cause: io::Error) -> Error {
    match cause.kind() {
        io::ErrorKind::NotFound if Path::new(name).is_symlink() => {
            Error::from(io::Error::other("the link is broken: no such file or folder"))
        }
        io::ErrorKind::NotFound => Error::from(io::Error::other("no such file or folder")),
        _ => Error::from(cause),
    }
    .in_file(name)
}

/// Whether an argument that names no file is meant as a puzzle, so that its faults are a puzzle's.
fn is_inline(text: &str) -> bool {
    // `a` to `g` are clues.
    let is_stray_letter = |symbol: char| symbol.is_alphabetic() && !symbol.is_digit(17);
    let is_extension =
        |end: &str| end.len() > 1 && end.chars().all(char::is_alphabetic) && end.contains(is_stray_letter);
    if text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end)) {
        return false;
    }
    let has_syntax = text.contains([':', '#', '?', '{', '[', '\n'])
        || text.starts_with("pzprv3/")
        || text.starts_with("hashi/");
    // A stray letter or two may be a typo.
    has_syntax || text.contains(char::is_numeric) && text.matches(is_stray_letter).count() * 4 < text.len()
}

/// The files below a folder, in name order. Hidden ones, and links to folders, are left out.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_shown =
        |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".") && !is_draft(entry.path());
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_shown) {
        // A broken link, or a folder that cannot be read, is kept to be reported when its turn comes.
        match entry {
            Ok(entry) if fs::metadata(entry.path()).map_or(true, |to| to.is_file()) => {
                files.push(entry.into_path())
            }
            Ok(_) => {}
            Err(error) => match error.path().filter(|&path| path != folder) {
                Some(path) => files.push(path.to_owned()),
                None => return Err(error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into())),
            },
        }
    }
    if files.is_empty() { Err(io::Error::other("the folder has no files")) } else { Ok(files) }
}

/// Whether an argument of `--played` that names no file is meant as a position.
fn is_inline_position(text: &str) -> bool {
    let starts_with_island = matches!(text.trim_start().as_bytes(), [b'A'..=b'z', b'0'..=b'9', ..]);
    text.is_empty() || is_inline(text) || starts_with_island && !text.contains(['.', '/'])
}

/// The position that `--played` gives: a file, `-` for standard input, or the text itself.
pub fn played(puzzle: &Puzzle, path: &Path, encoding: Encoding) -> Result<Position, Error> {
    let text = path.to_string_lossy();
    if fs::symlink_metadata(path).is_err() && is_inline_position(&text) {
        return Position::read(puzzle, &*text).map_err(|error| error.in_file("--played"));
    }
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "stdin".into() } else { text };
    let mut bytes = Vec::new();
    let mut read = |input: &mut dyn Read| input.take(MOST_POSITION_BYTES).read_to_end(&mut bytes);
    let done =
        if is_stdin { read(&mut io::stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) };
    done.map_err(|cause| unreadable(&name, cause))?;
    Position::read_encoded(puzzle, bytes, encoding).map_err(|error| error.in_file(name))
}
