//! A player's position, kept apart from its puzzle.

use super::cells::folded;
use super::comments::is_comment;
use super::line::{LineKind, is_plain_title};
use super::moves;
use super::reader::Reader;
use super::source::{MOST_BYTES, Source};
use super::tally::checked;
use crate::data::encoding::Encoding;
use crate::data::error::Error;
use crate::data::puzzle::{Channel, Channels, Hashi, Position, Puzzle};
use crate::data::yaml::guard;

impl Position {
    /// Reads the bridges and marks that someone has put on `puzzle`, in reading order.
    ///
    /// The text is a list of moves, on lines or with `;` between them: `r1c1-r1c3 2` or
    /// `x1 y1 x2 y2 count` for bridges, whose counts add up; `r1c1-r1c3 x` or `r1c1-r1c3 <=1` for a
    /// mark. Or it is the same puzzle in a format that holds a position: a record, a drawn or printed
    /// board, a Tatham save, a pzprv3 file. Bridges that cross or overfill an island are the player's
    /// mistakes, and are read like any others.
    ///
    /// ```
    /// let position = hashiwise::Position::read(&"2.2/.../2.2".parse()?, "r1c1-r1c3; r1c1-r3c1 <=1")?;
    /// assert_eq!((position.played[0].count, position.marks[0].most), (1, 1));
    /// # Ok::<(), hashiwise::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is neither, a move joins no two neighbours, the board is another puzzle's, or
    /// `puzzle` is a staircase.
    pub fn read(puzzle: &Puzzle, bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read_encoded(puzzle, bytes, Encoding::default())
    }

    /// Like [`Self::read`], for bytes in another encoding than UTF-8.
    ///
    /// # Errors
    /// As for [`Self::read`].
    pub fn read_encoded(puzzle: &Puzzle, bytes: impl AsRef<[u8]>, encoding: Encoding) -> Result<Self, Error> {
        let hashi = puzzle.hashi().ok_or_else(|| Error::new("a staircase has no bridges to play"))?;
        let mut source = Source::new(bytes.as_ref(), encoding);
        source.byte(usize::MAX);
        if let Some(error) = source.failure.take().or(source.overflowed.then(|| guard::too_large(MOST_BYTES)))
        {
            return Err(error);
        }
        let text = folded(source.ahead());
        let channels = Channels::new(hashi);
        // A hint, or a position as it serializes, has no board of its own.
        let json = || text.lines().filter(|line| !is_comment(line)).collect::<Vec<_>>().join("\n");
        if text.contains("\"played\"")
            && !text.contains("\"grid\"")
            && let Ok(position) = serde_json::from_str(&json())
        {
            return checked(position, hashi).map_err(Error::new);
        }
        // A row of a separated grid looks like a move, so both readings are tried.
        let has_moves = rows(&text).any(moves::is_move);
        let mut listed = rows(&text).skip_while(|row| has_moves && is_title(row)).peekable();
        let count = listed.clone().count();
        listed.next_if(|first| has_moves && first.parse() == Ok(count.saturating_sub(1)));
        moves::read(listed.clone(), &channels).map(Self::from).or_else(|fault| {
            drawn(hashi, &text).map_err(|error| {
                let is_list = rows(&text).next().is_some_and(moves::is_move)
                    || rows(&text).any(|row| moves::channel(row, &channels).is_ok());
                match moves::other_notation(listed, &channels) {
                    Some(advice) => fault.advising(advice).locate(&text),
                    None if is_list => fault.locate(&text),
                    None => error,
                }
            })
        })
    }
}

/// Whether a row above the moves is a title, and names no columns whose order would matter.
fn is_title(row: &str) -> bool {
    let is_axis = |word: &str| {
        ["x", "y", "row", "col", "column", "r", "c"].iter().any(|axis| word.eq_ignore_ascii_case(axis))
    };
    let axes = row.split(|sign: char| !sign.is_alphabetic()).filter(|word| is_axis(word)).count();
    row.starts_with("sep=")
        || axes < 2 && is_plain_title(row) && !moves::is_move(row) && LineKind::of(row) == LineKind::Prose
}

/// The moves on each line, or the items of a list such as `[[x1, y1, x2, y2, count], ...]`.
fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let first = text.split_inclusive([']', ')', '}']).next().unwrap_or_default().trim_start();
    // A bracket around two numbers ends only an island.
    let is_item = first.starts_with(['[', '{'])
        && first.split([',', ' ']).filter(|word| word.contains(char::is_numeric)).count() > 2;
    let end = first.chars().last().filter(|end| is_item && "])}".contains(*end)).unwrap_or('\n');
    let lines = text.split(end).map(str::trim).filter(|line| !is_comment(line));
    lines.flat_map(|line| moves::on_line(line.split(" #").next().unwrap_or(line)))
}

/// The position on a board that shows the same islands, perhaps drawn further apart.
fn drawn(hashi: &Hashi, text: &str) -> Result<Position, Error> {
    let reader = Reader::new(text.as_bytes(), "").expecting_bridges();
    let entry = reader.only("the text holds several boards; expected one position")?;
    let other = |difference: String| Error::new(format!("the board is not this puzzle: {difference}"));
    let board = entry.puzzle.hashi().ok_or_else(|| other("it is a staircase".into()))?;
    let ours = hashi.islands();
    let theirs = board.islands();
    if ours.len() != theirs.len() {
        return Err(other(format!("it has {} islands, the puzzle {}", theirs.len(), ours.len())));
    }
    if let Some((our, their)) = ours.iter().zip(theirs).find(|(our, their)| our.clue != their.clue) {
        let found = their.symbol();
        let expected = our.symbol();
        return Err(other(format!("it has {found} where the puzzle has {expected} at {}", our.cell)));
    }
    let ours = |cell| board.index_of(cell).map_or(cell, |index| ours[index].cell);
    let mut position = entry.position();
    let played = position.played.iter_mut().map(|bridge| &mut bridge.channel);
    for channel in played.chain(position.marks.iter_mut().map(|mark| &mut mark.channel)) {
        *channel = Channel::new(ours(channel.from), ours(channel.to));
    }
    checked(position, hashi).map_err(other)
}
