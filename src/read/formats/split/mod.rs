//! Cuts a stream into one piece of text per puzzle, and tells each one's format.
//!
//! It looks no further ahead than it must, so that a puzzle on a pipe is answered at once, and a
//! broken puzzle ends where the next one starts.

mod extent;
mod grids;
pub(super) mod piece;
mod rows;
mod values;
mod vetting;
pub(super) mod yaml;

use piece::{Cut, Piece};

use super::cells::folded;
use super::format::{BlankLines, Format};
use super::grid::style::Shape;
use super::kind::Kind;
use super::line::Line;
use super::record::Document;
use super::source::{MOST_BYTES, Text};
use super::{islands, janko, printed, tatham};
use crate::data::error::Error;
use crate::data::yaml::guard;

#[derive(Default)]
pub(super) struct Splitter {
    pub grids: grids::Grids,
    values: values::Values,
    documents: yaml::Documents,
    vetting: vetting::Vetting,
    /// The kind of the last piece that was meant as a puzzle.
    last: Option<Kind>,
    /// Whether the next board is under a heading that hashiwise printed.
    under_heading: bool,
    /// The text to skip past, after a puzzle that was too large.
    resume_after: Option<&'static str>,
    ended: bool,
}

impl Splitter {
    /// The next piece. `Err` is about the input as a whole.
    pub fn next(&mut self, text: &mut Text) -> Option<Result<Piece, Error>> {
        loop {
            let is_idle = text.ahead().trim_start().is_empty();
            if is_idle && !self.ended {
                self.vetting.pause(false);
            }
            // Above prose the last puzzle waits, to carry the note on that if no other puzzle follows.
            let waits = self.vetting.ready.len() == 1
                && !is_idle
                && (self.vetting.is_wordy() || self.is_above_prose(text));
            if self.ended || self.vetting.ready.len() > usize::from(waits) {
                return self.vetting.ready.pop_front();
            }
            self.advance(text);
        }
    }

    fn is_above_prose(&self, text: &Text) -> bool {
        let is_batch = self.values.in_list || matches!(self.last, Some(Kind::Json | Kind::Tatham));
        let mut lines = text.ahead().lines().take(8).map(Line::of);
        !is_batch
            && matches!(lines.find(|line| !matches!(line, Line::Blank | Line::Comment)), Some(Line::Prose))
    }

    fn advance(&mut self, text: &mut Text) {
        if let Some(boundary) = self.resume_after.take() {
            text.skip_past(boundary);
        }
        let mut notes = Vec::new();
        let cut = self.like_the_last(text).or_else(|| self.cut(text, &mut notes));
        let end = match cut {
            Some(Cut::Text(_, end) | Cut::Value(_, end, _) | Cut::Title(end) | Cut::Skip(end)) => end,
            None => text.ahead().len(),
        };
        // Whatever touches the end of a failed input may be cut short.
        if end == text.ahead().len()
            && let Some(error) = text.failure.take()
        {
            self.ended = true;
            self.vetting.pause(true);
            return self.vetting.ready.push_back(Err(error));
        }
        let mut piece = Piece { notes, ..Piece::new(Kind::Unknown, String::new(), text.place) };
        // A small puzzle is not to blame if a look past its end overflowed.
        if std::mem::take(&mut text.overflowed) && end > MOST_BYTES / 2 {
            let is_one_line = text.ahead().find('\n').is_none_or(|at| at + 1 == text.ahead().len());
            (self.resume_after, self.values.in_list) = (Some(if is_one_line { "\n" } else { "\n\n" }), false);
            piece.read = Some(Box::new(Err(guard::too_large(MOST_BYTES))));
            return self.vetting.add(Piece { kind: Kind::Value, is_meant: true, ..piece });
        }
        match cut {
            Some(Cut::Skip(_)) => text.skip(end),
            Some(Cut::Title(_)) => {
                self.grids.saw_title(text.ahead()[..end].trim());
                self.vetting.title(Piece { text: text.take(end), ..piece });
                let underline = rows::underline_end(text);
                text.skip(underline);
            }
            Some(Cut::Text(kind, _)) => {
                let piece = Piece { kind, text: text.take(end), ..piece };
                if !matches!(kind, Kind::Unknown | Kind::Json)
                    || matches!(kind, Kind::Json) && piece.text.contains("\":")
                {
                    self.last = Some(kind);
                }
                self.vetting.add(piece);
            }
            Some(Cut::Value(kind, _, Document { found, is_meant, .. })) => {
                let start: String = text.take(end).chars().take(60).collect();
                for (line, read) in found {
                    let place = if line == 0 { piece.place } else { (piece.place.0 + line, 1) };
                    let read = Some(Box::new(read));
                    self.vetting.add(Piece { read, is_meant, ..Piece::new(kind, start.clone(), place) });
                }
                self.last = Some(kind).filter(|_| is_meant).or(self.last);
            }
            None => {
                self.ended = true;
                self.vetting.finish();
            }
        }
    }

    /// The short way for a long batch: the next line, if it is one more record or game ID.
    fn like_the_last(&self, text: &mut Text) -> Option<Cut> {
        let kind =
            self.last.filter(|kind| matches!(kind, Kind::Json | Kind::Tatham) && !self.values.in_list)?;
        // A list is not read to the end of its line.
        text.byte(0).filter(|&first| first != b'[')?;
        let (line, next) = text.line(0)?;
        let is_same = match kind {
            Kind::Json => line.starts_with("{\"") && values::is_flat_record(line),
            _ => tatham::is_id(line),
        };
        is_same.then_some(Cut::Text(kind, next))
    }

    fn cut(&mut self, text: &mut Text, notes: &mut Vec<String>) -> Option<Cut> {
        let format = self.grids.format;
        self.values.skips_blank_lines = self.grids.blank_lines == Some(BlankLines::Skip);
        self.vetting.is_told = format.is_some();
        if self.values.in_list {
            self.documents.active = true;
            return Some(self.values.item(text));
        }
        if matches!(format, None | Some(Format::Json | Format::Yaml))
            && let Some(cut) = self.values.enter_list(text)
        {
            return Some(cut);
        }
        // Lines of nothing but tabs may be the top rows of a table.
        let top = text.end_of(0, |line| line.contains('\t') && line.trim().is_empty());
        let Some((line, next)) = text.line(top) else { return (top > 0).then_some(Cut::Skip(top)) };
        self.under_heading |= printed::is_heading(line);
        let (one_column, mut line) = (line.trim() == "c1", Line::of(line));
        if one_column && text.line(next).is_some_and(|(below, _)| printed::row_label(below) == Some(1)) {
            line = Line::Start(Kind::Printed);
        }
        Some(match line {
            Line::Blank => {
                self.grids.saw_blank();
                Cut::Skip(text.end_of(next, |line| line.trim().is_empty() && !line.contains('\t')))
            }
            Line::Comment => {
                self.grids.saw_title("");
                Cut::Skip(next)
            }
            Line::Row if top > 0 && self.grids.are_wanted() => self.grids.cut(text, top, notes),
            _ if top > 0 => Cut::Skip(top),
            _ => self
                .value(text, line)
                .inspect(|_| self.grids.forget())
                .unwrap_or_else(|| self.puzzle(text, line, next, notes)),
        })
    }

    /// The JSON, YAML, XML or code that starts with `line`.
    fn value(&mut self, text: &mut Text, line: Line) -> Option<Cut> {
        match (self.grids.format, line) {
            (None | Some(Format::Json | Format::Yaml), Line::Start(Kind::Json)) => {
                self.documents.active = true;
                Some(self.values.bracketed(text))
            }
            (Some(Format::Yaml), _) => self.documents.cut(text, true),
            (None, Line::Start(Kind::Stairs | Kind::Grid(_))) => self.documents.cut(text, false),
            (None, Line::Row | Line::Prose) => self
                .documents
                .cut(text, false)
                .or_else(|| self.values.xml(text))
                .or_else(|| self.values.code(text)),
            (Some(Format::Grid | Format::Separated), Line::Start(Kind::Json)) => self.values.code(text),
            _ => None,
        }
    }

    /// The puzzle that starts with `line`, which ends at `next`.
    fn puzzle(&mut self, text: &mut Text, line: Line, next: usize, notes: &mut Vec<String>) -> Cut {
        let may_be_row = match line {
            Line::Prose => true,
            // A grid on one line of a pipe is not held back for a look at the next line.
            Line::Start(Kind::Grid(shape)) => shape.slashes && text.has_line_ready(next),
            _ => false,
        };
        let is_number =
            matches!(self.last, Some(Kind::Json)) && text.ahead()[..next].trim().parse::<f64>().is_ok();
        let has_columns = matches!(line, Line::Prose)
            && islands::order(islands::words(text.ahead()[..next].trim()).take(9)).is_some();
        let kind = match (self.grids.format, line) {
            (None, _) if has_columns && rows::row(text, next, false, 0).is_some() => Kind::Coordinates,
            _ if may_be_row && self.grids.are_wanted() && rows::tops_a_grid(text, next) => {
                return self.grids.cut(text, 0, notes);
            }
            (None, Line::Row) if is_number && !rows::follows(text, next) => Kind::Unknown,
            (None, Line::Start(kind)) => kind,
            (_, Line::Start(kind @ (Kind::Grid(_) | Kind::Printed))) if self.grids.are_wanted() => kind,
            (_, Line::Prose) if self.grids.are_wanted() => return self.prose(text, next),
            (Some(Format::Tatham), _) => Kind::Tatham,
            (Some(Format::TathamSave), _) => Kind::TathamSave,
            (Some(Format::Puzzlink), _) => Kind::Puzzlink,
            (Some(Format::Pzprv3), _) => Kind::Pzprv3,
            (Some(Format::Janko), _) => Kind::Janko,
            (Some(Format::Coordinates), _) => Kind::Coordinates,
            (Some(Format::Json | Format::Jsonl), _) => Kind::Json,
            (Some(Format::Stairs), _) => Kind::Stairs,
            _ => return self.grids.cut(text, 0, notes),
        };
        self.grids.forget();
        let end = match kind {
            Kind::Grid(Shape { slashes: true, .. }) => {
                return Cut::Text(Kind::Grid(Shape { slashes: true, ..self.grids.shape() }), next);
            }
            Kind::Grid(_) => {
                let height = islands::header(&folded(text.ahead()[..next].trim()), "plain")
                    .and_then(|size| size.1.parse().ok());
                let mut rows = 0..height.unwrap_or(0u32);
                section_end(text, next, |line| rows.next().is_some() || matches!(Line::of(line), Line::Row))
            }
            Kind::TathamSave | Kind::Pzprv3 => section_end(text, next, |_| true),
            Kind::Refused(_) if !text.ahead()[..next].contains('/') => section_end(text, next, |_| true),
            Kind::Janko => {
                let mut ended = false;
                section_end(text, next, |line| !std::mem::replace(&mut ended, janko::is_word(line, "end")))
            }
            Kind::Printed => printed_end(text, next, std::mem::take(&mut self.under_heading)),
            Kind::Coordinates => section_end(text, next, |line| {
                line.contains([',', ';']) || !matches!(Line::of(line), Line::Prose)
            }),
            _ => next,
        };
        Cut::Text(kind, end)
    }

    /// A title, to be judged by what follows; but amid one-line puzzles, a puzzle that cannot be read.
    fn prose(&mut self, text: &mut Text, next: usize) -> Cut {
        let is_stray = match self.last {
            _ if self.vetting.is_wordy() || text.ahead().starts_with('#') => false,
            Some(Kind::Json) => true,
            Some(kind) => kind.is_one_line() && !self.vetting.lines_have_titles && !rows::follows(text, next),
            None => false,
        };
        if is_stray { Cut::Text(Kind::Unknown, next) } else { Cut::Title(next) }
    }
}

/// The end of a printed board; or `under_heading`, of all that was printed about its puzzle.
fn printed_end(text: &mut Text, at: usize, under_heading: bool) -> usize {
    let is_other = |line: &str| match Line::of(line) {
        Line::Start(kind) => !matches!(kind, Kind::Printed | Kind::Grid(_)),
        Line::Row => line.len() > 2 && !line.contains(char::is_alphabetic) && !line.starts_with(' '),
        _ => printed::is_heading(line),
    };
    text.end_of(at, |line| printed::continues(&folded(line)) || under_heading && !is_other(line))
}

/// The end of the lines from `at` that `belong`, and come before the start of another puzzle.
fn section_end(text: &mut Text, at: usize, mut belongs: impl FnMut(&str) -> bool) -> usize {
    text.end_of(at, |line| {
        // A pzprv3 file may end with its history, in JSON.
        let starts_another = match Line::of(line) {
            Line::Start(Kind::Json) => line.starts_with("{\""),
            Line::Start(Kind::Grid(shape)) => !shape.slashes,
            line => matches!(line, Line::Start(_)),
        };
        !starts_another && belongs(&folded(line))
    })
}
