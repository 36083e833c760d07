//! Text that is read only as far as someone looks ahead.
//!
//! The text has `\n` for every kind of line end and no byte-order marks. Offsets count from the
//! first byte that has not been taken.

use std::io::{ErrorKind, Read};

use memchr::{memchr, memchr2};

use super::fault::place_after;
use crate::data::encoding::{Decoded, Encoding, other_than_text};
use crate::data::error::Error;

/// The most text that one puzzle may take. The wordiest format needs 6 bytes a cell.
pub(super) const MOST_BYTES: usize = 128 << 20;
const BLOCK: usize = 64 << 10;

pub(super) type Text<'r> = Source<dyn Read + 'r>;

pub(super) struct Source<R: ?Sized> {
    text: String,
    start: usize,
    /// The line and column of `start`.
    pub place: (usize, usize),
    pub most_bytes: usize,
    /// Set when looking ahead ran into `most_bytes`, which then counts as the end.
    pub overflowed: bool,
    /// What ended the input, if not its end.
    pub failure: Option<Error>,
    ended: bool,
    /// The bytes read so far, and whether the last was a `\r`.
    count: usize,
    after_return: bool,
    block: Vec<u8>,
    input: R,
}

impl<R: Read> Source<Decoded<R>> {
    pub fn new(input: R, encoding: Encoding) -> Self {
        Self {
            text: String::new(),
            start: 0,
            place: (1, 1),
            most_bytes: MOST_BYTES,
            overflowed: false,
            failure: None,
            ended: false,
            count: 0,
            after_return: false,
            block: Vec::new(),
            input: encoding.decode(input),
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
        !self.ahead()[at..].trim_start().is_empty() || self.ended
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

    /// The end of the lines from `at` that `belong`.
    pub fn end_of(&mut self, mut at: usize, mut belongs: impl FnMut(&str) -> bool) -> usize {
        while let Some((_, next)) = self.line(at).filter(|(line, _)| belongs(line)) {
            at = next;
        }
        at
    }

    /// Drops the text before `end`.
    pub fn skip(&mut self, end: usize) {
        self.place = place_after(&self.ahead()[..end], self.place);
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
        if self.ahead().len() > self.most_bytes {
            self.overflowed = true;
            return false;
        }
        self.text.drain(..std::mem::take(&mut self.start));
        self.block.resize((self.block.len() * 4).clamp(1024, BLOCK), 0);
        match self.input.read(&mut self.block) {
            Ok(count) => {
                self.ended = count == 0;
                self.push(count);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => self.failure = Some(error.into()),
        }
        self.ended |= self.failure.is_some();
        true
    }

    /// Adds the first `count` bytes of the block to the text.
    fn push(&mut self, count: usize) {
        let read = String::from_utf8_lossy(&self.block[..count]);
        if !self.after_return && read.is_ascii() && memchr2(b'\r', 0x1a, read.as_bytes()).is_none() {
            self.text.push_str(&read);
        } else {
            for symbol in read.chars() {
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
        if self.count < 16
            && let Some(what) = other_than_text(&self.text)
        {
            // Nothing is made of it, and offsets into it stay good.
            self.text = " ".repeat(self.text.len());
            self.failure = Some(Error::new(format!("no puzzle: {what}")));
        }
        self.count += count;
    }
}
