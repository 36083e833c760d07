//! What the characters of a grid mean, and the board that its cells add up to.

use std::borrow::Cow;

use super::fault::{Blame, Parsed, shortened};
use crate::data::puzzle::{Cell, Hashi, Island, MOST_ISLANDS};

/// What one cell of a grid holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Water,
    /// `*`, `x`, `-1`, `NA` or `None`: water in a grid that has no other sign for it, and otherwise a typo.
    StandIn,
    /// Water or a single bridge; the rest of the grid decides.
    Dash,
    Island(Option<u8>),
    Span(Span),
    /// The mark for "no bridge here".
    Cross,
}

/// The bridges drawn over one cell. Both counts are set where two cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub across: u8,
    pub down: u8,
}

impl Span {
    pub const DASH: Self = Self { across: 1, down: 0 };
}

impl Symbol {
    pub fn of(symbol: char) -> Option<Self> {
        let span = |across, down| Self::Span(Span { across, down });
        Some(match symbol {
            '.' | '0' | '_' | ' ' | '·' | '・' | '･' => Self::Water,
            '-' => Self::Dash,
            '*' => Self::StandIn,
            '×' => Self::Cross,
            '?' => Self::Island(None),
            '─' => span(1, 0),
            '=' | '═' => span(2, 0),
            '≡' => span(3, 0),
            '≣' => span(4, 0),
            '|' | '│' => span(0, 1),
            '"' | '$' | 'H' | '║' | '‖' => span(0, 2),
            '⦀' => span(0, 3),
            '+' | '┼' => span(1, 1),
            '╪' => span(2, 1),
            '╫' => span(1, 2),
            '╬' => span(2, 2),
            _ => Self::Island(Some(symbol.to_digit(17)? as u8)),
        })
    }

    /// A cell of a separated grid, which may be quoted, empty or a longer number.
    pub fn of_word(word: &str) -> Option<Self> {
        let word = unquoted(word).trim();
        let mut symbols = word.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Some(Self::Water),
            (Some(symbol), None) => Self::of(symbol),
            _ if matches!(word, "NA" | "None" | "null" | "nil") => Some(Self::StandIn),
            (Some('-'), _) if whole_number(&word[1..]) == Some(1) => Some(Self::StandIn),
            _ => match whole_number(word)? {
                0 => Some(Self::Water),
                clue => (clue <= 16).then_some(Self::Island(Some(clue))),
            },
        }
    }
}

/// The signs that mean something else in some grids than [`Symbol::of`] says.
#[derive(Clone, Copy)]
pub(super) enum Signs {
    Usual,
    /// On a board that is being played, `x` is a mark sooner than a typo.
    Played,
    /// Some courses draw three bridges as `E` and `#`.
    Triples,
    /// Tatham's game copies the clues 10 to 16 as the characters after `9`.
    Tatham,
}

impl Signs {
    pub fn symbol(self, cell: &str) -> Option<Symbol> {
        Some(match (self, cell.as_bytes()) {
            (Self::Usual, b"x" | b"X") => Symbol::StandIn,
            (Self::Played, b"x") => Symbol::Cross,
            (Self::Triples, b"E") => Symbol::Span(Span { across: 3, down: 0 }),
            (Self::Triples, b"#") => Symbol::Span(Span { across: 0, down: 3 }),
            (Self::Tatham, &[sign @ b':'..=b'@']) => Symbol::Island(Some(sign - b'0')),
            _ => return None,
        })
    }
}

/// A small whole number, also as sheets and NumPy write one: `2.0`, `2.`, `2E+00` or `1.20e+01`.
pub(super) fn whole_number(word: &str) -> Option<u8> {
    let has_point = |(whole, rest): (&str, &str)| !whole.is_empty() && rest.bytes().all(|byte| byte == b'0');
    let is_float =
        word.contains("+0") && !word.starts_with(['+', '.']) || word.split_once('.').is_some_and(has_point);
    let float =
        || word.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && (0.0..100.0).contains(number));
    if is_float { float().map(|number| number as u8) } else { word.parse().ok() }
}

/// The complaint about a cell that has no [`Symbol`].
pub(super) fn no_cell(cell: &str) -> String {
    let expected = match cell {
        ":" | ";" | "<" | ">" | "@" => "`.`, 1 to 9, a to g, or `?`. From Tatham's game, copy the game ID",
        _ if cell.chars().count() == 1 => "`.`, 1 to 9, a to g, or `?`",
        _ => "0 for water, or a number from 1 to 16",
    };
    format!("`{}` is neither water nor a clue; expected {expected}", shortened(cell))
}

/// `text` without a pair of quotes around it.
pub(super) fn unquoted(text: &str) -> &str {
    [('"', '"'), ('\'', '\''), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(text)
}

/// Replaces full-width forms, unusual spaces and typographic dashes, one character for one, so that
/// columns stay where they were.
pub(super) fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(fold).collect() }
}

pub(super) fn fold(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        _ if !symbol.is_ascii() && symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// Collects the islands of a board, within the limits on its size and their number.
pub(super) struct Islands {
    width: u32,
    height: u32,
    found: Vec<Island>,
}

impl Islands {
    pub fn on(width: u64, height: u64, spot: &str) -> Parsed<'_, Self> {
        Hashi::check_size(width, height).blame(spot)?;
        Ok(Self { width: width as u32, height: height as u32, found: Vec::with_capacity(64) })
    }

    #[inline]
    pub fn add(&mut self, x: u64, y: u64, clue: Option<u8>) {
        // One past the limit is enough for `Hashi` to refuse.
        if self.found.len() <= MOST_ISLANDS {
            self.found.push(Island::new(Cell::new(x as u32, y as u32), clue));
        }
    }

    pub fn board(self, spot: &str) -> Parsed<'_, Hashi> {
        Hashi::new(self.width, self.height, self.found).blame(spot)
    }
}
