//! Bytes to text, read only as far as someone looks ahead.
//!
//! The text has `\n` for every kind of line end and no byte-order marks. Offsets count from the
//! first byte that has not been taken.

use std::io::{ErrorKind, Read};

use memchr::{memchr, memchr_iter};

use crate::Error;

/// The most text that one puzzle may take. The wordiest format needs 6 bytes a cell.
pub(super) const MOST_BYTES: usize = 128 << 20;
const BLOCK: usize = 64 << 10;

pub(super) type Text<'r> = Source<dyn Read + 'r>;

pub(super) struct Source<R: ?Sized> {
    text: String,
    start: usize,
    /// The line and column of `start`.
    pub place: (usize, usize),
    /// Set when looking ahead ran into [`MOST_BYTES`], which then counts as the end.
    pub overflowed: bool,
    /// What ended the input, if not its end.
    pub failure: Option<Error>,
    ended: bool,
    encoding: Option<Encoding>,
    block: Vec<u8>,
    /// How many bytes at the start of `block` await the rest of their character.
    undecoded: usize,
    after_return: bool,
    input: R,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Wide { bytes: usize, big_endian: bool },
}

/// A whole small file as text. `None` if it is no text.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let mut source = Source::new(bytes);
    source.byte(usize::MAX);
    source.failure.is_none().then_some(source.text)
}

impl<R> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            text: String::new(),
            start: 0,
            place: (1, 1),
            overflowed: false,
            failure: None,
            ended: false,
            encoding: None,
            block: Vec::new(),
            undecoded: 0,
            after_return: false,
            input,
        }
    }
}

impl<R: Read + ?Sized> Source<R> {
    /// What has been read and not yet taken.
    pub fn ahead(&self) -> &str {
        &self.text[self.start..]
    }

    /// Whether a line with something on it follows `at`, as far as is known without waiting.
    pub fn has_line_ready(&self, at: usize) -> bool {
        self.ahead()[at..].trim_start().contains('\n') || self.ended
    }

    pub fn byte(&mut self, at: usize) -> Option<u8> {
        while at >= self.text.len() - self.start {
            if !self.fill() {
                return None;
            }
        }
        Some(self.text.as_bytes()[self.start + at])
    }

    /// The line that starts at `at`, and where the next one starts.
    pub fn line(&mut self, at: usize) -> Option<(&str, usize)> {
        let mut searched = at;
        loop {
            if let Some(length) = memchr(b'\n', &self.ahead().as_bytes()[searched..]) {
                return Some((&self.ahead()[at..searched + length], searched + length + 1));
            }
            searched = self.ahead().len();
            if !self.fill() {
                return (searched > at).then(|| (&self.ahead()[at..], searched));
            }
        }
    }

    /// Drops the text before `end`.
    pub fn skip(&mut self, end: usize) {
        let skipped = &self.text[self.start..self.start + end];
        let lines = memchr_iter(b'\n', skipped.as_bytes()).count();
        let columns = skipped.chars().rev().take_while(|&symbol| symbol != '\n').count();
        self.place = (self.place.0 + lines, if lines > 0 { 1 } else { self.place.1 } + columns);
        self.start += end;
    }

    /// Hands over the text before `end`.
    pub fn take(&mut self, end: usize) -> String {
        let start = self.start;
        self.skip(end);
        if end < 16 * BLOCK {
            return self.text[start..self.start].to_owned();
        }
        // A large puzzle takes the buffer along, so that it is neither copied nor kept.
        let rest = self.text.split_off(std::mem::take(&mut self.start));
        let mut taken = std::mem::replace(&mut self.text, rest);
        taken.drain(..start);
        taken
    }

    /// Drops all that was read, and the input up to the next `boundary`.
    pub fn skip_past(&mut self, boundary: &str) {
        loop {
            let ahead = self.ahead();
            self.skip(ahead.strip_suffix('\n').unwrap_or(ahead).len());
            if !self.fill() {
                return self.skip(self.ahead().len());
            }
            if let Some(at) = self.ahead().find(boundary) {
                return self.skip(at + boundary.len());
            }
        }
    }

    /// Reads once more. False at the end.
    fn fill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        if self.ahead().len() > MOST_BYTES {
            self.overflowed = true;
            return false;
        }
        self.text.drain(..std::mem::take(&mut self.start));
        self.block.resize((self.block.len() * 4).clamp(1024, BLOCK), 0);
        match self.input.read(&mut self.block[self.undecoded..]) {
            Ok(count) => {
                self.ended = count == 0;
                self.undecoded += count;
                self.decode();
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.ended, self.failure) = (true, Some(error.into())),
        }
        true
    }

    fn decode(&mut self) {
        let bytes = &self.block[..self.undecoded];
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if bytes.len() < 4 && !self.ended => return,
            None => match Encoding::of(bytes) {
                Ok(encoding) => *self.encoding.insert(encoding),
                Err(error) => return (self.ended, self.failure) = (true, Some(error)),
            },
        };
        let mut decoded = String::with_capacity(bytes.len());
        let used = match encoding {
            Encoding::Utf8 => decode_utf8(bytes, self.ended, &mut decoded),
            Encoding::Wide { bytes: size, big_endian } => decode_wide(bytes, size, big_endian, &mut decoded),
        };
        self.block.copy_within(used..self.undecoded, 0);
        self.undecoded -= used;
        if !self.after_return && decoded.is_ascii() && !decoded.contains('\r') && !decoded.contains('\x1a') {
            return self.text.push_str(&decoded);
        }
        for symbol in decoded.chars() {
            match symbol {
                '\n' if self.after_return => {}
                '\r' => self.text.push('\n'),
                // Invisible: byte-order marks, zero-width spaces, direction marks, DOS's end of file.
                '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\x1a' => {}
                _ => self.text.push(symbol),
            }
            self.after_return = symbol == '\r';
        }
    }
}

impl Encoding {
    fn of(start: &[u8]) -> Result<Self, Error> {
        let wide = |bytes, big_endian| Ok(Self::Wide { bytes, big_endian });
        match start {
            [0xff, 0xfe, 0, 0, ..] => wide(4, false),
            [0, 0, 0xfe, 0xff, ..] => wide(4, true),
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => wide(2, false),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => wide(2, true),
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                Err(Error::new("no puzzle: this is a workbook or an archive; save the sheet as CSV"))
            }
            [0x1f, 0x8b, ..] => Err(Error::new("no puzzle: this file is compressed; unpack it first")),
            _ if start.iter().take(16).any(|&byte| byte == 0) => {
                Err(Error::new("no puzzle: this is not a text file"))
            }
            _ => Ok(Self::Utf8),
        }
    }
}

/// Returns how many bytes it used. A byte that is not UTF-8 is taken as Latin-1, which has `·` and
/// the non-breaking space where Windows has them.
fn decode_utf8(mut bytes: &[u8], ended: bool, text: &mut String) -> usize {
    let total = bytes.len();
    loop {
        let error = match str::from_utf8(bytes) {
            Ok(valid) => {
                text.push_str(valid);
                return total;
            }
            Err(error) => error,
        };
        let (valid, rest) = bytes.split_at(error.valid_up_to());
        text.push_str(&String::from_utf8_lossy(valid));
        if error.error_len().is_none() && !ended {
            return total - rest.len();
        }
        text.push(rest[0].into());
        bytes = &rest[1..];
    }
}

/// UTF-16 or UTF-32, with `size` bytes to the unit. Returns how many bytes it used.
fn decode_wide(bytes: &[u8], size: usize, big_endian: bool, text: &mut String) -> usize {
    let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let mut units: Vec<u32> = bytes
        .chunks_exact(size)
        .map(|unit| if big_endian { unit.iter().fold(0, append) } else { unit.iter().rev().fold(0, append) })
        .collect();
    let unknown = char::REPLACEMENT_CHARACTER;
    if size == 2 {
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        text.extend(char::decode_utf16(units.iter().map(|&unit| unit as u16)).map(|c| c.unwrap_or(unknown)));
    } else {
        text.extend(units.iter().map(|&unit| char::from_u32(unit).unwrap_or(unknown)));
    }
    units.len() * size
}
