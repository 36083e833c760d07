//! Accounts for the lines that are in no good puzzle.
//!
//! Errors and boards that cannot be meant are held back until a real puzzle shows the input to be a
//! puzzle file. If none does, and they are mere scraps of some other text, they make one error.

use std::collections::VecDeque;

use super::piece::Piece;
use crate::data::encoding::{STRAY, WRONG_ENCODING};
use crate::data::error::Error;
use crate::read::formats::choice::adds_up;
use crate::read::formats::entry::Entry;
use crate::read::formats::fault::{Fault, shortened};
use crate::read::formats::kind::{EXPECTED, Kind};
use crate::read::formats::line::is_plain_title;

const MOST_TITLES: usize = 100;
const MOST_HELD: usize = 10_000;

/// How much a piece looks like a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Real,
    /// An error in what is surely meant as a puzzle.
    Faulty,
    /// A good board of one row, which a number in prose may also be.
    Small,
    /// An error or a board that cannot be solved, in a line or two.
    Scrap,
    /// A rule or a closing sign, without any clue.
    Filler,
}

#[derive(Default)]
pub(super) struct Vetting {
    /// `Err` is about the input as a whole.
    pub ready: VecDeque<Result<Piece, Error>>,
    /// Whether one-line puzzles in this input have had titles.
    pub lines_have_titles: bool,
    /// The user has named the format, and so has said that this is a puzzle file.
    pub is_told: bool,
    /// The prose since the last piece.
    titles: Vec<Piece>,
    held: Vec<(Look, Piece)>,
    /// The first line that is in no puzzle.
    first: Option<Piece>,
    prose: usize,
    pieces: usize,
    scraps: usize,
    is_code: bool,
    is_proven: bool,
    has_released: bool,
}

impl Vetting {
    /// Whether the input is a document or a program, whose scraps are no puzzles.
    pub fn is_wordy(&self) -> bool {
        self.is_code || self.prose > 4 + 4 * self.pieces
    }

    pub fn title(&mut self, mut title: Piece) {
        title.text = title.text.chars().take(1000).collect();
        self.prose += 1;
        // If there turns out to be no puzzle, stray bytes are the likeliest cause.
        self.first.take_if(|first| title.text.contains(STRAY) && !first.text.contains(STRAY));
        self.first.get_or_insert_with(|| title.clone());
        if self.titles.len() < MOST_TITLES * if is_plain_title(&title.text) { 1 } else { 2 } {
            self.titles.push(title);
        }
    }

    /// `is_meant` says that a piece that has been read has the keys or the shape of a puzzle.
    pub fn add(&mut self, mut piece: Piece, is_meant: bool) {
        self.is_code |= matches!(piece.kind, Kind::Code);
        let look = self.look(&mut piece, is_meant);
        if look == Look::Filler {
            self.first.get_or_insert(piece);
            return;
        }
        let mut passed = Vec::new();
        for title in std::mem::take(&mut self.titles) {
            let words = title.text.trim();
            let is_one_line = piece.kind.is_one_line() && look != Look::Scrap;
            let is_mangled = is_one_line && !words.contains(' ') && words.contains([':', '/']);
            if matches!(piece.kind, Kind::Json) && !words.starts_with('#') || is_mangled {
                self.held.push((Look::Scrap, title));
            } else if is_one_line || !is_plain_title(words) {
                self.lines_have_titles |= is_one_line;
                passed.push(title);
            }
        }
        piece.notes.extend(note(&passed));
        self.pieces += 1;
        self.scraps += usize::from(look == Look::Scrap);
        if look != Look::Scrap {
            let number = self.held.pop_if(|(look, above)| *look == Look::Scrap && is_title_of(above, &piece));
            piece.notes.extend(number.and_then(|(_, number)| note(&[number])));
        }
        if look == Look::Real {
            self.is_proven = true;
            let passed = self.release();
            piece.notes.extend(note(&passed));
            self.ready.push_back(Ok(piece));
        } else {
            self.held.push((look, piece));
            if self.held.len() >= MOST_HELD && (self.is_proven || !self.gather()) {
                self.pause(true);
            }
        }
    }

    fn look(&self, piece: &mut Piece, is_meant: bool) -> Look {
        let text = piece.text.trim();
        let is_grid = matches!(piece.kind, Kind::Grid | Kind::Slashed);
        let is_row = is_grid && !text.contains(['\n', '/']);
        let has_clue = || text.contains(|sign: char| sign.is_alphanumeric() && sign != '0' || sign == '?');
        if is_grid && piece.text.len() < 200 && !has_clue() && (is_row || !text.contains(['.', '0'])) {
            return Look::Filler;
        }
        if self.is_proven && !is_row && (text.len() > 8 || !is_grid) && !self.is_wordy() {
            return Look::Real;
        }
        let is_meant = match piece.kind {
            _ if piece.read.is_some() => is_meant,
            Kind::Json => text.contains("grid") || text.contains("stairs"),
            Kind::Janko | Kind::Coordinates => text.lines().nth(2).is_some(),
            kind => !matches!(kind, Kind::Unknown),
        };
        let read = piece.parse();
        let look = match &read {
            Ok(_) if !is_grid && !matches!(piece.kind, Kind::Code) => Look::Real,
            Ok(entry) if is_roomy(entry) => Look::Real,
            Ok(entry) if adds_up(entry) && is_row && self.prose > 0 => Look::Small,
            Ok(entry) if adds_up(entry) => Look::Real,
            _ if is_meant => Look::Faulty,
            _ => Look::Scrap,
        };
        piece.read = Some(Box::new(read));
        look
    }

    /// Lets the held pieces go, but for the scraps of a wordy input, which it returns.
    fn release(&mut self) -> Vec<Piece> {
        let mut passed = Vec::new();
        for (look, piece) in std::mem::take(&mut self.held) {
            match self.is_proven && self.is_wordy() && look != Look::Faulty {
                true => passed.push(piece),
                false => self.ready.push_back(Ok(piece)),
            }
            self.has_released = true;
        }
        passed
    }

    /// Lets go what need not wait, since the input may be long in going on; or `all` that is held.
    pub fn pause(&mut self, all: bool) {
        if all || self.is_proven || self.held.len() == 1 && !self.is_wordy() {
            let mut passed = self.release();
            if all || !self.ready.is_empty() {
                passed.extend(self.titles.drain(..).filter(|title| !is_plain_title(&title.text)));
            }
            if let Some(Ok(last)) = self.ready.back_mut() {
                last.notes.extend(note(&passed));
            } else if let Some(line) = passed.into_iter().next() {
                self.ready.push_back(Ok(Piece::new(Kind::Unknown, line.text, line.place)));
            }
        }
    }

    pub fn finish(&mut self) {
        if !self.is_proven && self.gather() {
            self.titles.clear();
        } else if !self.is_proven && !self.has_released && self.held.is_empty() {
            let first = self.first.take().ok_or_else(|| Error::new("no puzzle: there is nothing to read"));
            let is_grid = |first: &Piece| first.kind == Kind::Grid && self.prose == 0;
            return self
                .ready
                .push_back(first.map(|first| if is_grid(&first) { first } else { no_puzzle(first) }));
        }
        self.pause(true);
    }

    /// Makes one error of all that is held, if that is no batch of puzzles.
    fn gather(&mut self) -> bool {
        let is_chopped = self.scraps > 3 && self.scraps * 5 > self.pieces * 4;
        let is_prose =
            self.is_wordy() && matches!(self.held[..], [_, _, ..] | [(Look::Scrap | Look::Small, _)]);
        if !is_prose && (!is_chopped || self.is_told) {
            return false;
        }
        let mut faulty = self.held.iter().filter(|(look, _)| *look == Look::Faulty).map(|(_, piece)| piece);
        let one = match (faulty.next(), faulty.next()) {
            (Some(piece), None) if matches!(piece.read.as_deref(), Some(Err(_))) => Some(piece.clone()),
            _ => self.first.as_ref().or(self.held.first().map(|held| &held.1)).cloned().map(no_puzzle),
        };
        self.held = one.map(|one| (Look::Faulty, one)).into_iter().collect();
        true
    }
}

/// A number right above a grid is its title, and so is the size above a list of rows.
fn is_title_of(above: &Piece, piece: &Piece) -> bool {
    let words: Vec<_> = above.text.split([' ', '\n', ',', 'x', '.']).filter(|w| !w.is_empty()).collect();
    let most = match piece.kind {
        Kind::Value | Kind::Code => 3,
        _ => usize::from(piece.text.lines().nth(2).is_some() && !above.text.starts_with('.')),
    };
    let is_near = above.place.0 + above.text.lines().count() + 1 >= piece.place.0;
    is_near && words.len() <= most && words.iter().all(|word| word.parse::<u16>().is_ok())
}

/// Whether a board is too much like a puzzle to be anything else, though it may have a typo.
fn is_roomy(entry: &Entry) -> bool {
    entry.puzzle.hashi().is_some_and(|hashi| {
        let cells = hashi.width() as usize * hashi.height() as usize;
        hashi.width().min(hashi.height()) > 2 && (4..cells).contains(&hashi.islands().len())
    })
}

fn note(passed: &[Piece]) -> Option<String> {
    let (first, more) = passed.split_first()?;
    let line = first.place.0;
    let text = shortened(first.text.trim().lines().next().unwrap_or_default());
    Some(match more.last() {
        None => format!("read line {line}, `{text}`, as a title"),
        Some(last) => format!("read line {line}, `{text}`, and more up to line {} as titles", last.place.0),
    })
}

/// The one error of an input that starts with `first`.
fn no_puzzle(first: Piece) -> Piece {
    let start = first.text.trim_start();
    let opens = |sign: &str| start.get(..sign.len()).is_some_and(|start| start.eq_ignore_ascii_case(sign));
    let place = match () {
        () if opens("<!doctype html") || opens("<html") => " in this HTML",
        () if opens("<svg") => " in this SVG",
        () if opens("<") => " in this XML",
        () if opens("{") || opens("[{") => " in this JSON",
        () => "",
    };
    let why = if start.contains(STRAY) { WRONG_ENCODING } else { EXPECTED };
    let error = Fault::new(start, format!("no puzzle{place}; {why}")).locate(&first.text);
    first.read_as(Err(error))
}
