//! The streaming reader of every format.

use std::fmt::{self, Write};
use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

use super::entry::Entry;
use super::format::{BlankLines, Format};
use super::picture::{self, Opened, Rewound};
use super::source::Source;
use super::split::{Splitter, piece::Piece};
use crate::data::encoding::{Decoded, Encoding};
use crate::data::error::Error;
use crate::data::puzzle::Puzzle;

/// Reads puzzles one at a time, telling each one's format from its content.
///
/// A bad puzzle is an `Err`, and reading goes on with the next. Input without any puzzle is an
/// `Err` too. Memory grows with the largest puzzle, not with their number.
///
/// ```
/// let text = "3x3m2:2a2c2a2\nstairs:6,1,2\n";
/// let entries: Vec<_> = hashiwise::Reader::new(text.as_bytes(), "mixed.txt").collect::<Result<_, _>>()?;
/// assert_eq!(entries[1].puzzle.id.as_deref(), Some("mixed.txt:2"));
/// # Ok::<(), hashiwise::Error>(())
/// ```
pub struct Reader<R> {
    name: Arc<str>,
    splitter: Splitter,
    encoding: Encoding,
    /// The input until it is first read, and its text from then on.
    input: Option<R>,
    source: Option<Source<Decoded<Rewound<R>>>>,
}

/// The text of one puzzle, cut from its input but not yet parsed, so that another thread can do that.
#[derive(Debug)]
pub struct RawEntry {
    name: Arc<str>,
    content: Result<Content, Error>,
}

#[derive(Debug)]
enum Content {
    Text(Piece),
    Picture(Vec<u8>),
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which it buffers. Errors and ids call it `name`.
    pub fn new(input: R, name: &str) -> Self {
        Self {
            name: name.into(),
            splitter: Splitter::default(),
            encoding: Encoding::default(),
            input: Some(input),
            source: None,
        }
    }

    /// Decodes the input as `encoding`, unless it starts with a byte-order mark. Call it before reading.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = encoding;
        self
    }

    /// Reads everything as `format`.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.splitter.grids.known.format = Some(format);
        self
    }

    /// Settles what a blank line inside a grid means.
    #[must_use]
    pub fn blank_lines(mut self, meaning: BlankLines) -> Self {
        self.splitter.grids.known.blank_lines = Some(meaning);
        self
    }

    pub(super) fn expecting_bridges(mut self) -> Self {
        self.splitter.grids.known.expects_bridges = true;
        self
    }

    /// The one entry of an input. `several` is the complaint about a second.
    pub(super) fn only(mut self, several: &str) -> Result<Entry, Error> {
        let entry = self.next().unwrap_or_else(|| Err(Error::new("no puzzle")))?;
        self.next().transpose()?.map_or(Ok(entry), |_| Err(Error::new(several)))
    }

    /// Like `next`, but leaves the parsing to [`RawEntry::parse`].
    pub fn next_raw(&mut self) -> Option<RawEntry> {
        let content = match self.input.take().map(picture::open) {
            Some(Ok(Opened::Picture(bytes))) => Ok(Content::Picture(bytes)),
            Some(Err(error)) => Err(error.into()),
            Some(Ok(Opened::Text(input))) => {
                self.splitter.next(self.source.insert(Source::new(input, self.encoding)))?.map(Content::Text)
            }
            None => self.splitter.next(self.source.as_mut()?)?.map(Content::Text),
        };
        Some(RawEntry { name: Arc::clone(&self.name), content })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_raw().map(RawEntry::parse)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("name", &self.name).finish_non_exhaustive()
    }
}

impl RawEntry {
    /// Roughly the bytes that it holds.
    pub fn size(&self) -> usize {
        match &self.content {
            Ok(Content::Text(piece)) => piece.size(),
            Ok(Content::Picture(bytes)) => bytes.len(),
            Err(_) => 0,
        }
    }

    /// The puzzle.
    ///
    /// # Errors
    /// If the text is no well-formed puzzle, is past a limit, or could not be read at all.
    pub fn parse(self) -> Result<Entry, Error> {
        let name = &*self.name;
        let in_file = |error: Error| if name.is_empty() { error } else { error.in_file(name) };
        let mut piece = match self.content.map_err(in_file)? {
            Content::Text(piece) => piece,
            Content::Picture(bytes) => {
                let mut entry = picture::entry(&bytes).map_err(in_file)?;
                entry.puzzle.id = (!name.is_empty()).then(|| name.to_owned());
                entry.source = Some((Arc::clone(&self.name), 1));
                return Ok(entry);
            }
        };
        let (line, column) = piece.place;
        let by_place = || {
            let mut id = String::with_capacity(name.len() + 8);
            (!name.is_empty() && write!(id, "{name}:{line}").is_ok()).then_some(id)
        };
        match piece.parse() {
            Ok(mut entry) => {
                entry.puzzle.id = entry.puzzle.id.or_else(by_place);
                entry.notes.splice(..0, piece.notes);
                entry.source = Some((Arc::clone(&self.name), line));
                Ok(entry)
            }
            Err(error) => {
                let id = error.puzzle_id().map(str::to_owned).or_else(by_place);
                Err(in_file(error.within(line, column).of_puzzle(id)))
            }
        }
    }
}

/// Reads exactly one puzzle in any format. It has an id only if its record gives one.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Reader::new(text.as_bytes(), "").only("the text holds several puzzles; expected one")?.puzzle)
    }
}
