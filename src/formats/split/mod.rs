//! Cuts a stream into one piece of text per puzzle, and tells each one's format.
//!
//! It looks no further ahead than it must, so that a puzzle on a pipe is answered at once, and a
//! broken puzzle ends where the next one starts.

mod grids;
mod headed;
mod json;
mod kind;
mod line;
mod rows;
mod yaml;

use std::collections::VecDeque;

pub(super) use kind::Kind;
use line::Line;
pub(super) use line::{is_comment, uncommented};

use super::cells::folded;
use super::fault::shortened;
use super::grid::Shape;
use super::source::{MOST_BYTES, Text};
use super::{BlankLines, Format, janko, printed, tatham};
use crate::Error;

/// How many lines of prose above a puzzle are kept, in case they turn out to be no title.
const MOST_TITLES: usize = 100;

/// The text of one puzzle.
#[derive(Debug)]
pub(super) struct Piece {
    pub kind: Kind,
    pub text: String,
    /// The line and column where it starts.
    pub place: (usize, usize),
    pub notes: Vec<String>,
}

#[derive(Default)]
pub(super) struct Splitter {
    pub format: Option<Format>,
    pub blank_lines: Option<BlankLines>,
    pub expects_bridges: bool,
    /// The kind of the last piece that was meant as a puzzle.
    last: Option<Kind>,
    ready: VecDeque<Piece>,
    /// The prose since the last puzzle.
    titles: Vec<Piece>,
    /// Whether one-line puzzles in this input have had titles.
    lines_have_titles: bool,
    /// Whether the next board is under a heading that hashiwise printed.
    under_heading: bool,
    /// The text to skip past, after a puzzle that was too large.
    resume_after: Option<&'static str>,
    ended: bool,
    grids: grids::Memory,
    in_json_list: bool,
    yaml: yaml::Memory,
}

/// The kind of the next piece, and where it ends.
type Cut = (Kind, usize);

impl Splitter {
    /// The next piece. `Err` is about the input as a whole.
    pub fn next(&mut self, text: &mut Text) -> Option<Result<Piece, Error>> {
        if let Some(piece) = self.ready.pop_front() {
            return Some(Ok(piece));
        }
        if self.ended {
            return None;
        }
        if let Some(boundary) = self.resume_after.take() {
            text.skip_past(boundary);
        }
        let mut notes = Vec::new();
        let cut = self.like_the_last(text).or_else(|| self.cut(text, &mut notes));
        // Whatever touches the end of a failed input may be cut short.
        let at_end = cut.is_none_or(|(_, end)| end == text.ahead().len());
        if let Some(error) = text.failure.take_if(|_| at_end) {
            self.ended = true;
            return Some(Err(error));
        }
        let Some((kind, end)) = cut else { return self.finish() };
        let mut piece = Piece { kind, text: String::new(), place: text.place, notes };
        // A small puzzle is not to blame if a look past its end overflowed.
        if std::mem::take(&mut text.overflowed) && !(1..=MOST_BYTES / 2).contains(&end) {
            piece.kind = Kind::TooLarge;
            let is_one_line = text.ahead().find('\n').is_none_or(|at| at + 1 == text.ahead().len());
            self.resume_after = Some(if is_one_line { "\n" } else { "\n\n" });
            self.in_json_list = false;
        } else {
            piece.text = text.take(end);
            self.yaml.complete(&mut piece);
        }
        if !matches!(kind, Kind::Unknown) {
            self.last = Some(kind);
        }
        if self.titles.is_empty() {
            return Some(Ok(piece));
        }
        self.settle_titles(piece);
        self.ready.pop_front().map(Ok)
    }

    /// Queues `piece`, after an error for each line of prose above it that cannot be its title.
    fn settle_titles(&mut self, mut piece: Piece) {
        for title in self.titles.drain(..) {
            let words = title.text.trim();
            let resembles_row = !words.contains(' ') && words.contains("..");
            let is_mangled = !words.contains(' ') && words.contains([':', '/']);
            if matches!(piece.kind, Kind::Json) || piece.kind.is_one_line() && is_mangled {
                self.ready.push_back(title);
            } else if piece.kind.is_one_line() || matches!(piece.kind, Kind::Grid(_)) && resembles_row {
                piece.notes.push(format!("read line {}, `{}`, as a title", title.place.0, shortened(words)));
                self.lines_have_titles |= piece.kind.is_one_line();
            }
        }
        self.ready.push_back(piece);
    }

    fn finish(&mut self) -> Option<Result<Piece, Error>> {
        self.ended = true;
        if self.last.is_some() {
            return None;
        }
        Some(match self.titles.drain(..).next() {
            Some(title) => Ok(Piece { kind: Kind::NoPuzzle, ..title }),
            None => Err(Error::new("no puzzle: there is nothing to read")),
        })
    }

    /// The short way for a long batch: the next line, if it is one more record or game ID.
    fn like_the_last(&self, text: &mut Text) -> Option<Cut> {
        let kind =
            self.last.filter(|kind| matches!(kind, Kind::Json | Kind::Tatham) && !self.in_json_list)?;
        // A list is not read to the end of its line.
        text.byte(0).filter(|&first| first != b'[')?;
        let (line, next) = text.line(0).filter(|&(_, next)| next <= MOST_BYTES / 2)?;
        let is_same = match kind {
            Kind::Json => line.starts_with('{') && line.ends_with('}'),
            _ => tatham::is_id(line),
        };
        is_same.then_some((kind, next))
    }

    /// Skips to the next puzzle and finds its end.
    fn cut(&mut self, text: &mut Text, notes: &mut Vec<String>) -> Option<Cut> {
        // Lines of nothing but tabs are left in place, since they may be the top rows of a table.
        let mut at = 0;
        loop {
            if self.in_json_list {
                match json::next_item(text, &mut self.in_json_list) {
                    Some(cut) => return Some(cut),
                    None => continue,
                }
            }
            // A list may be one endless line, so it is told without reading to the end of the line.
            if matches!(self.format, None | Some(Format::Json | Format::Yaml)) && json::enter_list(text, at) {
                (self.in_json_list, at) = (true, 0);
                continue;
            }
            let Some((line, next)) = text.line(at).filter(|&(_, next)| next <= MOST_BYTES) else {
                text.overflowed |= text.ahead().len() > MOST_BYTES;
                return text.overflowed.then_some((Kind::TooLarge, 0));
            };
            self.under_heading |= printed::is_heading(line);
            let (only_tabs, one_column, mut line) =
                (line.contains('\t'), line.trim() == "c1", Line::of(line));
            if one_column && text.line(next).is_some_and(|(below, _)| printed::row_label(below) == Some(1)) {
                line = Line::Start(Kind::Printed);
            }
            match line {
                Line::Blank if only_tabs => {
                    at = next;
                    continue;
                }
                Line::Blank => self.grids.saw_blank(),
                Line::Comment => self.grids.saw_title(),
                Line::Row if at > 0 && self.reads_grids() => return Some(self.grid(text, at, notes)),
                _ if at > 0 => {
                    text.skip(std::mem::take(&mut at));
                    continue;
                }
                _ => match self.puzzle(text, line, next, notes) {
                    Some(cut) => return Some(cut),
                    None => continue,
                },
            }
            text.skip(next);
            at = 0;
        }
    }

    fn reads_grids(&self) -> bool {
        use Format::{Codingame, Grid, Has, Separated, Sized};
        matches!(self.format, None | Some(Grid | Separated | Sized | Codingame | Has))
    }

    /// The puzzle that starts with `line`, which ends at `next`. If there is none, some text is skipped.
    fn puzzle(&mut self, text: &mut Text, line: Line, next: usize, notes: &mut Vec<String>) -> Option<Cut> {
        let may_be_yaml = match line {
            Line::Start(kind) => matches!(kind, Kind::Stairs | Kind::Grid(_)),
            _ => true,
        };
        if may_be_yaml && matches!(self.format, None | Some(Format::Yaml)) {
            match self.yaml.find(text, self.format.is_some()) {
                yaml::Found::Piece(cut) => return Some(cut),
                yaml::Found::Skipped => return None,
                yaml::Found::Nothing => {}
            }
        }
        let may_be_row = match line {
            Line::Prose => true,
            // A grid on one line of a pipe is not held back for a look at the next line.
            Line::Start(Kind::Grid(_)) => text.has_line_ready(next),
            _ => false,
        };
        let kind = match (self.format, line) {
            _ if may_be_row && self.reads_grids() && rows::tops_a_grid(text, next) => {
                return Some(self.grid(text, 0, notes));
            }
            (None, Line::Row)
                if matches!(self.last, Some(Kind::Json))
                    && text.ahead()[..next].trim().parse::<f64>().is_ok()
                    && !rows::follows(text, next) =>
            {
                Kind::Unknown
            }
            (None, Line::Start(kind)) | (Some(Format::Yaml), Line::Start(kind @ Kind::Json)) => kind,
            (_, Line::Start(kind @ (Kind::Grid(_) | Kind::Printed))) if self.reads_grids() => kind,
            (_, Line::Prose) if self.reads_grids() => return self.prose(text, next),
            (Some(Format::Tatham), _) => Kind::Tatham,
            (Some(Format::TathamSave), _) => Kind::TathamSave,
            (Some(Format::Puzzlink), _) => Kind::Puzzlink,
            (Some(Format::Pzprv3), _) => Kind::Pzprv3,
            (Some(Format::Janko), _) => Kind::Janko,
            (Some(Format::Coordinates), _) => Kind::Coordinates,
            (Some(Format::Json | Format::Jsonl), _) => Kind::Json,
            (Some(Format::Yaml), _) => Kind::Yaml,
            (Some(Format::Stairs), _) => Kind::Stairs,
            _ => return Some(self.grid(text, 0, notes)),
        };
        self.grids.forget();
        let end = match kind {
            Kind::Grid(_) => return Some((Kind::Grid(Shape { slashes: true, ..self.shape() }), next)),
            Kind::Json if self.format != Some(Format::Jsonl) => json::value_end(text, next),
            Kind::Janko => {
                let mut ended = false;
                let goes_on = |line: &str| !std::mem::replace(&mut ended, janko::is_word(line, "end"));
                section_end(text, next, goes_on)
            }
            Kind::Printed => printed_end(text, next, std::mem::take(&mut self.under_heading)),
            Kind::TathamSave | Kind::Pzprv3 => section_end(text, next, |_| true),
            Kind::Coordinates => section_end(text, next, |line| {
                line.contains([',', ';']) || !matches!(Line::of(line), Line::Prose)
            }),
            _ => next,
        };
        Some((kind, end))
    }

    /// A title, to be judged by what follows; but amid one-line puzzles, a puzzle that cannot be read.
    fn prose(&mut self, text: &mut Text, next: usize) -> Option<Cut> {
        let is_stray = match self.last {
            Some(Kind::Json) => true,
            Some(kind) if kind.is_one_line() => !self.lines_have_titles && !rows::follows(text, next),
            _ => false,
        };
        if is_stray {
            return Some((Kind::Unknown, next));
        }
        self.grids.saw_title();
        let title =
            Piece { kind: Kind::Unknown, place: text.place, text: text.take(next), notes: Vec::new() };
        if self.titles.len() < MOST_TITLES && title.text.len() < 1 << 20 || self.titles.is_empty() {
            self.titles.push(title);
        }
        let underline = rows::underline_end(text);
        text.skip(underline);
        None
    }

    fn shape(&self) -> Shape {
        let cells = self.format.filter(|format| matches!(format, Format::Grid | Format::Separated));
        Shape { cells, expects_bridges: self.expects_bridges, ..Shape::default() }
    }
}

/// The end of a printed board; or `under_heading`, of all that was printed about its puzzle.
fn printed_end(text: &mut Text, mut at: usize, under_heading: bool) -> usize {
    while let Some((line, next)) = text.line(at) {
        let is_other = || {
            printed::is_heading(line)
                || matches!(Line::of(line), Line::Start(Kind::Tatham | Kind::Puzzlink | Kind::Json))
        };
        if !printed::continues(&folded(line)) && (!under_heading || is_other()) {
            break;
        }
        at = next;
    }
    at
}

/// The end of the lines from `at` that `belong`, and come before the start of another puzzle.
fn section_end(text: &mut Text, mut at: usize, mut belongs: impl FnMut(&str) -> bool) -> usize {
    while let Some((line, next)) = text.line(at) {
        // A pzprv3 file may end with its history, in JSON.
        let starts_another = matches!(Line::of(line), Line::Start(kind) if !matches!(kind, Kind::Json | Kind::Grid(_)))
            || line.starts_with("{\"");
        if starts_another || !belongs(&folded(line)) {
            break;
        }
        at = next;
    }
    at
}
