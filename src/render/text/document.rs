//! A document of plain text: wrapped, indented, and with no control code but its own colours.

use std::fmt::{self, Display, Formatter, Write};

use crate::data::error::{clean, printable};
use crate::render::columns::{self, Word};
use crate::render::options::{Ink, Options};
use crate::render::story::document::{Document, Illustration, Line, display};

/// Words stand beside a small board if that leaves them this many columns, and otherwise under it.
const NARROWEST_BESIDE: usize = 36;
const GUTTER: &str = "  ";

pub(crate) struct TextDocument<'a, 'f> {
    f: &'a mut Formatter<'f>,
    options: Options,
    /// Whether the next block needs a blank line before it.
    needs_gap: bool,
    /// Where the text of the current step starts.
    indent: usize,
    after_figure: bool,
}

impl<'a, 'f> TextDocument<'a, 'f> {
    pub fn new(f: &'a mut Formatter<'f>, options: Options) -> Self {
        Self { f, options, needs_gap: false, indent: 0, after_figure: false }
    }

    fn gap(&mut self) -> fmt::Result {
        self.after_figure = false;
        if std::mem::replace(&mut self.needs_gap, true) { writeln!(self.f) } else { Ok(()) }
    }

    /// Writes `prefix`, then the words of each piece, in lines that start where the prefix ends.
    fn wrap(&mut self, prefix: &str, pieces: &[(Ink, &str)]) -> fmt::Result {
        let indent = columns::width(prefix);
        let mut line = prefix.to_owned();
        let mut column = indent;
        for &(ink, text) in pieces {
            let (on, off) = self.options.codes(ink);
            let mut words = columns::words(text).peekable();
            if words.peek().is_none() {
                continue;
            }
            line.push_str(on);
            for (index, Word { text: word, follows_space }) in words.enumerate() {
                let follows_space =
                    if index == 0 { !self.options.words.space().is_empty() } else { follows_space };
                let length = columns::width(word);
                if column > indent && column + usize::from(follows_space) + length > self.options.width {
                    writeln!(self.f, "{line}{off}")?;
                    line.clear();
                    write!(line, "{:indent$}{on}", "")?;
                    column = indent;
                } else if column > indent && follows_space {
                    line.push(' ');
                    column += 1;
                }
                line.extend(word.chars().map(printable));
                column += length;
            }
            line.push_str(off);
        }
        writeln!(self.f, "{}", line.trim_end())
    }

    /// Names separated by commas. A line never breaks inside one, so that a search finds it.
    pub fn names(&mut self, names: impl Iterator<Item = String>) -> fmt::Result {
        let mut names = names.peekable();
        let mut column = 0;
        while let Some(name) = names.next() {
            let comma = if names.peek().is_some() { "," } else { "" };
            let length = columns::width(&name) + comma.len();
            if column > 0 && column + 1 + length > self.options.width {
                writeln!(self.f)?;
                column = 0;
            }
            let space = if column == 0 { "  " } else { " " };
            write!(self.f, "{space}{}{comma}", clean(&name))?;
            column += space.len() + length;
        }
        writeln!(self.f)
    }

    /// One indented line, never wrapped.
    pub fn item(&mut self, text: &str) -> fmt::Result {
        writeln!(self.f, "  {}", clean(text).trim_end())
    }

    /// Rows in aligned columns, those in `left` flush left and the others flush right.
    pub fn table<const N: usize>(&mut self, left: &[usize], rows: &[[String; N]]) -> fmt::Result {
        let widths: [usize; N] = std::array::from_fn(|column| {
            rows.iter().map(|row| columns::width(&row[column])).max().unwrap_or(0)
        });
        for row in rows {
            let mut line = String::new();
            for (column, (cell, width)) in row.iter().zip(widths).enumerate() {
                let padding = " ".repeat(width - columns::width(cell));
                let (before, after) = if left.contains(&column) { ("", &*padding) } else { (&*padding, "") };
                write!(line, "{before}{cell}{after}  ")?;
            }
            self.item(&line)?;
        }
        Ok(())
    }
}

impl Document for TextDocument<'_, '_> {
    fn options(&self) -> Options {
        self.options
    }

    fn heading(&mut self, _depth: usize, text: &str) -> fmt::Result {
        self.gap()?;
        writeln!(self.f, "{}", self.options.paint(Ink::Strong, &clean(text)))
    }

    fn paragraph(&mut self, ink: Ink, lead: &str, text: &str) -> fmt::Result {
        self.gap()?;
        self.wrap("", &[(ink, lead), (Ink::Plain, text)])
    }

    fn fields(&mut self, fields: &[(String, String)]) -> fmt::Result {
        self.gap()?;
        let width = fields.iter().map(|(label, _)| columns::width(label) + 1).max().unwrap_or(0);
        fields.iter().try_for_each(|(label, value)| {
            self.wrap(&format!("  {} ", columns::padded(&format!("{label}:"), width)), &[(Ink::Plain, value)])
        })
    }

    fn figure(&mut self, drawing: &dyn Display) -> fmt::Result {
        self.gap()?;
        write!(self.f, "{drawing}")
    }

    fn step(&mut self, number: &str, name: &str) -> fmt::Result {
        self.gap()?;
        let prefix = if number.is_empty() { String::new() } else { format!("{number} ") };
        self.indent = prefix.len();
        self.wrap(&prefix, &[(Ink::Strong, name)])
    }

    fn line(&mut self, kind: Line, text: &str) -> fmt::Result {
        if self.after_figure {
            self.gap()?;
        }
        let (deeper, number, ink) = match kind {
            Line::Body => (0, String::new(), Ink::Plain),
            Line::Aside => (2, String::new(), Ink::Faint),
            Line::Link(number) => (0, format!("{number:>2}. "), Ink::Plain),
            Line::LinkAside => (6, String::new(), Ink::Faint),
        };
        self.wrap(&format!("{:1$}{number}", "", self.indent + deeper), &[(ink, text)])
    }

    fn short_step(&mut self, number: &str, text: &str, bookkeeping: &str) -> fmt::Result {
        self.gap()?;
        self.wrap(&format!("{number} "), &[(Ink::Plain, text)])?;
        if bookkeeping.is_empty() {
            return Ok(());
        }
        self.indent = number.len() + 1;
        self.line(Line::Aside, bookkeeping)
    }

    fn illustration(&self) -> Illustration {
        Illustration::CloseUp
    }

    fn beside(&mut self, board: &str, lines: &[(Line, String)]) -> fmt::Result {
        let room =
            self.options.width.saturating_sub(self.indent + columns::block_width(board) + GUTTER.len());
        if room < NARROWEST_BESIDE {
            self.step_figure(&board)?;
            return self.lines(lines);
        }
        let options = Options { width: room, ..self.options };
        let prose = display(|f| TextDocument::new(f, options).lines(lines)).to_string();
        self.step_figure(&columns::side_by_side(board, |_| GUTTER, &prose))
    }

    fn keep_together(&mut self) {
        self.needs_gap = false;
    }

    fn step_figure(&mut self, drawing: &dyn Display) -> fmt::Result {
        self.gap()?;
        self.after_figure = true;
        write!(Indented { f: self.f, indent: self.indent, at_start: true }, "{drawing}")
    }
}

/// Indents every line that is not empty.
struct Indented<'a, 'f> {
    f: &'a mut Formatter<'f>,
    indent: usize,
    at_start: bool,
}

impl Write for Indented<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for piece in text.split_inclusive('\n') {
            let indent = if self.at_start && piece != "\n" { self.indent } else { 0 };
            write!(self.f, "{:indent$}{piece}", "")?;
            self.at_start = piece.ends_with('\n');
        }
        Ok(())
    }
}
