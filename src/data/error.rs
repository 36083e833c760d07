//! The one error type. It is for bad input only: "no solution" is a verdict.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

/// How many characters of the faulty line are shown on each side of the spot.
const REACH: usize = 40;

/// Bad input, with its place where that is known.
///
/// It displays as one line. The alternate form, `{:#}`, adds the faulty line with a mark under
/// the spot. Neither holds a control code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    message: String,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    /// The faulty line, cut in two at the spot.
    excerpt: Option<(String, String)>,
    puzzle_id: Option<String>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// A fault in one field of a YAML file.
    pub(crate) fn in_field(field: &str, why: &str) -> Self {
        Self::new(format!("field `{field}`: {why}"))
    }

    /// The same error, blamed on `file`.
    #[must_use]
    pub fn in_file(mut self, file: impl Into<String>) -> Self {
        self.0.file = Some(file.into());
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        (self.0.line, self.0.column) = (Some(line), Some(column));
        self
    }

    /// Keeps the faulty line of `text`, the text in which the line and column were counted.
    pub(crate) fn showing(mut self, text: &str) -> Self {
        let (Some(line), Some(column)) = (self.line(), self.column()) else { return self };
        if let Some(line) = text.lines().nth(line.saturating_sub(1)) {
            let before = column.saturating_sub(1);
            let hidden = before.saturating_sub(REACH);
            let mut rest = line.chars().skip(hidden).map(printable);
            let mut left = String::from(if hidden > 0 { "…" } else { "" });
            left.extend(rest.by_ref().take(before - hidden));
            let mut right: String = rest.by_ref().take(REACH).collect();
            right.extend(rest.next().map(|_| '…'));
            self.0.excerpt = Some((left, right));
        }
        self
    }

    /// Moves a place that was counted in a piece of a file to where the piece starts.
    pub(crate) fn within(self, first_line: usize, first_column: usize) -> Self {
        match (self.line(), self.column()) {
            (Some(line @ 2..), Some(column)) => self.at(first_line + line - 1, column),
            (_, column) => self.at(first_line, first_column + column.map_or(0, |c| c.saturating_sub(1))),
        }
    }

    pub(crate) fn of_puzzle(mut self, id: Option<String>) -> Self {
        self.0.puzzle_id = id;
        self
    }

    /// What is wrong, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The column at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The id that an unreadable puzzle would have had: its record's, or else its file and line.
    pub fn puzzle_id(&self) -> Option<&str> {
        self.0.puzzle_id.as_deref().or(self.file())
    }
}

/// `text` without anything that could steer a terminal, or turn the text around it.
pub(crate) fn clean(text: &str) -> String {
    text.chars().map(printable).collect()
}

pub(crate) fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = self.file() {
            write!(f, "{}: ", clean(file))?;
        }
        let (Some(line), Some(column)) = (self.line(), self.column()) else {
            return f.write_str(&clean(self.message()));
        };
        write!(f, "line {line}, column {column}: {}", clean(self.message()))?;
        match &self.0.excerpt {
            Some((left, right)) if f.alternate() => {
                let margin = " ".repeat(line.to_string().len());
                let indent = " ".repeat(left.width());
                write!(f, "\n  {line} | {left}{right}\n  {margin} | {indent}^")
            }
            _ => Ok(()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl std::error::Error for Error {}
