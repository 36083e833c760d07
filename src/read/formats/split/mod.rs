//! Cuts a stream into one piece of text per puzzle.
//!
//! A document that says what it is ends where its own syntax says. Rows go to `extent`, and prose
//! to `vetting`. Nothing looks further ahead than it must, so that a puzzle on a pipe is answered at once.

pub(super) mod piece;
mod values;
mod vetting;
pub(super) mod yaml;

use piece::{Cut, Piece};

use super::cells::folded;
use super::comments::bare;
use super::extent::Grids;
use super::extent::block::{follows, starts_with_rule, tops_a_grid};
use super::format::Format;
use super::kind::Kind;
use super::line::LineKind;
use super::record::Document;
use super::source::{MOST_BYTES, Text};
use super::{islands, janko, printed, tatham};
use crate::data::error::Error;
use crate::data::yaml::guard;

#[derive(Default)]
pub(super) struct Splitter {
    pub grids: Grids,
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
        let mut lines = text.ahead().lines().take(8).map(LineKind::of);
        !is_batch
            && lines.find(|line| !matches!(line, LineKind::Blank | LineKind::Comment))
                == Some(LineKind::Prose)
    }

    fn advance(&mut self, text: &mut Text) {
        if let Some(boundary) = self.resume_after.take() {
            text.skip_past(boundary);
        }
        let cut = self.like_the_last(text).or_else(|| self.cut(text));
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
        let place = text.place;
        // A small puzzle is not to blame if a look past its end overflowed.
        if std::mem::take(&mut text.overflowed) && end > MOST_BYTES / 2 {
            let is_one_line = text.ahead().find('\n').is_none_or(|at| at + 1 == text.ahead().len());
            self.resume_after = Some(if is_one_line { "\n" } else { "\n\n" });
            self.values.in_list = false;
            let refused =
                Piece::new(Kind::Value, String::new(), place).read_as(Err(guard::too_large(MOST_BYTES)));
            return self.vetting.add(refused, true);
        }
        if !matches!(cut, Some(Cut::Skip(_))) {
            self.grids.known.is_under_title = matches!(cut, Some(Cut::Title(_)));
        }
        match cut {
            Some(Cut::Skip(_)) => text.skip(end),
            Some(Cut::Title(_)) => self.vetting.title(Piece::new(Kind::Unknown, text.take(end), place)),
            Some(Cut::Text(kind, _)) => {
                let piece = Piece::new(kind, text.take(end), place);
                if kind != Kind::Unknown && (kind != Kind::Json || piece.text.contains("\":")) {
                    self.last = Some(kind);
                }
                self.vetting.add(piece, false);
            }
            Some(Cut::Value(kind, _, Document { found, is_meant, .. })) => {
                let mut start = text.take(end);
                start.truncate(start.char_indices().nth(200).map_or(end, |(at, _)| at));
                for (line, read) in found {
                    let place = if line == 0 { place } else { (place.0 + line, 1) };
                    self.vetting.add(Piece::new(kind, start.clone(), place).read_as(read), is_meant);
                }
                self.last = Some(kind).filter(|_| is_meant || kind == Kind::Grid).or(self.last);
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

    fn cut(&mut self, text: &mut Text) -> Option<Cut> {
        let known = self.grids.known;
        self.vetting.is_told = known.format.is_some();
        if self.values.in_list {
            self.documents.active = true;
            return Some(self.values.item(text));
        }
        let may_be_json = matches!(known.format, None | Some(Format::Json | Format::Yaml));
        if may_be_json && let Some(cut) = self.values.enter_list(text) {
            return Some(cut);
        }
        // Lines of nothing but tabs may be the top rows of a table.
        let top = text.end_of(0, |line| line.contains('\t') && line.trim().is_empty());
        let Some((line, next)) = text.line(top) else { return (top > 0).then_some(Cut::Skip(top)) };
        self.under_heading |= printed::is_heading(line);
        let has_one_column = line.trim() == "c1";
        let mut line = LineKind::of(line);
        if has_one_column && text.line(next).is_some_and(|(below, _)| printed::row_label(below) == Some(1)) {
            line = LineKind::Start(Kind::Printed);
        }
        let document = match (known.format, line) {
            (_, LineKind::Blank | LineKind::Comment) => Some(Cut::Skip(next)),
            (_, LineKind::Row) if top > 0 => None,
            _ if top > 0 => Some(Cut::Skip(top)),
            (_, LineKind::Start(Kind::Json)) if may_be_json => {
                self.documents.active = true;
                Some(self.values.bracketed(text, known))
            }
            (Some(Format::Grid | Format::Separated), LineKind::Start(Kind::Json)) => {
                self.values.code(text, known)
            }
            (Some(Format::Yaml), _) => self.documents.cut(text, true),
            (None, LineKind::Start(Kind::Xml)) => self.values.xml(text),
            (None, LineKind::Start(Kind::Stairs | Kind::Slashed | Kind::Task)) => {
                self.documents.cut(text, false)
            }
            (None, LineKind::Row | LineKind::Prose) => {
                self.documents.cut(text, false).or_else(|| self.values.code(text, known))
            }
            _ => None,
        };
        Some(document.unwrap_or_else(|| self.puzzle(text, line, next)))
    }

    /// The puzzle that starts with `line`, which ends at `next`.
    fn puzzle(&mut self, text: &mut Text, line: LineKind, next: usize) -> Cut {
        let told = self.grids.known.format.map(Kind::of);
        let is_numbers_alone =
            |text: &Text| self.last == Some(Kind::Json) && text.ahead()[..next].trim().parse::<f64>().is_ok();
        let kind = match (told, line) {
            (Some(kind), _) if kind != Kind::Grid => kind,
            (None, LineKind::Row) if is_numbers_alone(text) && !follows(text, next) => Kind::Unknown,
            (_, LineKind::Row) if starts_with_rule(text) => return Cut::Skip(next),
            (_, LineKind::Row) if self.grids.is_numbered(text, next) => return Cut::Title(next),
            (None, LineKind::Prose)
                if islands::order(islands::words(text.ahead()[..next].trim()).take(9)).is_some()
                    && follows(text, next) =>
            {
                Kind::Coordinates
            }
            (_, LineKind::Prose) if tops_a_grid(text, next) => Kind::Grid,
            (_, LineKind::Prose | LineKind::Start(Kind::Xml)) => return self.prose(text, next),
            // A puzzle on one line of a pipe is not held back for a look at the next line.
            (_, LineKind::Start(Kind::Slashed | Kind::Task))
                if text.has_line_ready(next) && tops_a_grid(text, next) =>
            {
                Kind::Grid
            }
            (None, LineKind::Start(kind)) | (_, LineKind::Start(kind @ (Kind::Slashed | Kind::Printed))) => {
                kind
            }
            _ => Kind::Grid,
        };
        let end = match kind {
            Kind::Grid | Kind::Slashed => {
                let (read, end) =
                    if kind == Kind::Grid { self.grids.next(text) } else { self.grids.slashed(text, next) };
                let is_meant = text.ahead()[..end]
                    .split(['\n', '/'])
                    .filter(|row| !row.trim().is_empty())
                    .nth(2)
                    .is_some();
                return Cut::Value(
                    kind,
                    end,
                    Document { found: vec![(0, read)], is_meant, is_nested: false },
                );
            }
            Kind::TathamSave | Kind::Bgs => section_end(text, next, |_| true),
            Kind::Pzprv3 => pzprv3_end(text, next),
            Kind::Janko => {
                let mut ended = false;
                section_end(text, next, |line| !std::mem::replace(&mut ended, janko::is_word(line, "end")))
            }
            Kind::Printed => printed_end(text, next, std::mem::take(&mut self.under_heading)),
            Kind::Coordinates => section_end(text, next, |line| {
                line.contains([',', ';']) || LineKind::of(line) != LineKind::Prose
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
            Some(kind) => kind.is_one_line() && !self.vetting.lines_have_titles && !follows(text, next),
            None => false,
        };
        if is_stray { Cut::Text(Kind::Unknown, next) } else { Cut::Title(next) }
    }
}

/// The end of a printed board; or `under_heading`, of all that was printed about its puzzle.
fn printed_end(text: &mut Text, at: usize, under_heading: bool) -> usize {
    let is_other = |line: &str| match LineKind::of(line) {
        LineKind::Start(kind) => !matches!(kind, Kind::Printed | Kind::Slashed | Kind::Grid),
        LineKind::Row => line.len() > 2 && !line.contains(char::is_alphabetic) && !line.starts_with(' '),
        _ => printed::is_heading(line),
    };
    text.end_of(at, |line| printed::continues(&folded(line)) || under_heading && !is_other(line))
}

/// An old pzprv3 file ends with a link to its own puzzle.
fn pzprv3_end(text: &mut Text, at: usize) -> usize {
    let end = section_end(text, at, |_| true);
    let puzzle = |kind: Kind, text: &str| kind.read(text).ok().map(|entry| entry.puzzle);
    match text.line(end).and_then(|(line, next)| Some((puzzle(Kind::Puzzlink, bare(line))?, next))) {
        Some((linked, next)) if puzzle(Kind::Pzprv3, &text.ahead()[..end]).as_ref() == Some(&linked) => next,
        _ => end,
    }
}

/// The end of the lines from `at` that `belong`, and come before the start of another puzzle.
fn section_end(text: &mut Text, at: usize, mut belongs: impl FnMut(&str) -> bool) -> usize {
    text.end_of(at, |line| {
        // A pzprv3 file may end with its history, in JSON.
        let starts_another = match LineKind::of(line) {
            LineKind::Start(Kind::Json) => line.starts_with("{\""),
            LineKind::Start(kind) => kind != Kind::Slashed,
            _ => false,
        };
        !starts_another && belongs(&folded(line))
    })
}
