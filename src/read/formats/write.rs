//! Puzzle to text, refusing whatever the format would lose.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::entry::Entry;
use super::format::Format;
use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Cell, Hashi, Island, Layout, Mark, Puzzle, Variant};
use crate::data::yaml;

/// The puzzle as text that ends with a newline. Only the JSON and YAML formats keep its id.
///
/// # Errors
/// If the format cannot hold the puzzle, or is one that is only read: `Separated`, `Sized`,
/// `TathamSave`, `Janko` and `Coordinates`.
pub fn write_puzzle(puzzle: &Puzzle, format: Format) -> Result<String, Error> {
    write(&Record { puzzle, played: &[], marks: &[], doubts: Vec::new() }, format)
}

impl Entry {
    /// Like [`write_puzzle`], but a JSON or YAML record keeps the position too.
    ///
    /// # Errors
    /// As for [`write_puzzle`].
    pub fn write(&self, format: Format) -> Result<String, Error> {
        let Self { puzzle, played, marks, .. } = self;
        write(&Record { puzzle, played, marks, doubts: self.doubts() }, format)
    }
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    played: &'a [Bridge],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    marks: &'a [Mark],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubts: Vec<Cell>,
}

fn write(record: &Record, format: Format) -> Result<String, Error> {
    let written = match (format, &record.puzzle.layout) {
        (Format::Json | Format::Jsonl, _) => {
            serde_json::to_string(record).map(|line| line + "\n").map_err(|error| error.to_string())
        }
        (Format::Yaml, _) => return yaml::to_string(record),
        (Format::Stairs, Layout::Stairs(stairs)) => {
            let numbers: Vec<_> = stairs.numbers().iter().map(u64::to_string).collect();
            Ok(format!("stairs:{}\n", numbers.join(",")))
        }
        (_, Layout::Stairs(_)) => Err("it is for Hashi boards, and this is a staircase; use jsonl".into()),
        (_, Layout::Hashi(hashi)) => board(hashi, format),
    };
    written.map_err(|reason| Error::new(format!("the {format} format cannot hold this puzzle: {reason}")))
}

fn board(hashi: &Hashi, format: Format) -> Result<String, String> {
    let width = hashi.width();
    let height = hashi.height();
    match format {
        Format::Grid => {
            standard(hashi.variant())?;
            // A column of numbers would read back as a CodinGame header.
            Ok(hashi.rows().join(if width == 1 { "/" } else { "\n" }) + "\n")
        }
        Format::Codingame => {
            standard(hashi.variant()).and(numbered(hashi, 8))?;
            Ok(format!("{width}\n{height}\n{}\n", hashi.rows().join("\n")))
        }
        Format::Has => {
            standard(hashi.variant()).and(numbered(hashi, 16))?;
            let rows = table(hashi, " 0 ", |island| format!("{:2} ", island.clue.unwrap_or(0)), "\r\n");
            Ok(format!("{height} {width} {}\r\n{rows}", hashi.islands().len()))
        }
        Format::Tatham => game_id(hashi),
        Format::Puzzlink => standard(hashi.variant()).map(|()| link(hashi)),
        Format::Pzprv3 => standard(hashi.variant()).map(|()| pzprv3(hashi)),
        Format::Stairs => Err("it is for staircases, and this is a Hashi board".into()),
        _ => Err("it is read, but not written".into()),
    }
}

/// The game ID, or why his game would refuse the board.
fn game_id(hashi: &Hashi) -> Result<String, String> {
    let width = hashi.width();
    let height = hashi.height();
    let variant = hashi.variant();
    standard(Variant { connected: variant.connected, ..Variant::default() }).and(numbered(hashi, 16))?;
    if width < 3 || height < 3 {
        return Err(format!("the game needs sides of 3 or more, and the grid is {width} by {height}"));
    }
    if hashi.islands().len() < 2 {
        return Err("the game needs two islands or more".into());
    }
    for &Island { cell: cell @ Cell { x, y }, .. } in hashi.islands() {
        let touches = |other: &Cell| hashi.index_of(*other).is_some();
        if let Some(other) = [Cell::new(x + 1, y), Cell::new(x, y + 1)].into_iter().find(touches) {
            return Err(format!("the game allows no touching islands, and {cell} touches {other}"));
        }
    }
    let cells = run_lengths(hashi, b'a'..=b'z');
    Ok(format!("{width}x{height}m{}{}:{cells}\n", variant.max_bridges, if variant.loops { "" } else { "L" }))
}

fn link(hashi: &Hashi) -> String {
    let body = run_lengths(hashi, b'g'..=b'z').replace('?', ".").replace('G', "-10").to_ascii_lowercase();
    format!("https://puzz.link/p?hashi/{}/{}/{body}\n", hashi.width(), hashi.height())
}

fn pzprv3(hashi: &Hashi) -> String {
    let width = hashi.width() as usize;
    let height = hashi.height() as usize;
    let cells = table(hashi, ". ", |island| island.clue.map_or("- ".into(), |clue| format!("{clue} ")), "\n");
    let unplayed = |width, height| ("0 ".repeat(width) + "\n").repeat(height);
    let across = unplayed(width - 1, height);
    let down = unplayed(width, height - 1);
    format!("pzprv3\nhashikake\n{height}\n{width}\n{cells}{across}{down}")
}

fn standard(variant: Variant) -> Result<(), String> {
    let rule = match variant {
        Variant { max_bridges: most, .. } if most != 2 => format!("max_bridges is {most}"),
        Variant { loops: false, .. } => "loops are forbidden".into(),
        Variant { connected: false, .. } => "the islands need not be connected".into(),
        _ => return Ok(()),
    };
    Err(format!("it cannot say that {rule}; jsonl can"))
}

fn numbered(hashi: &Hashi, highest: u8) -> Result<(), String> {
    hashi.islands().iter().try_for_each(|&Island { cell, clue }| match clue {
        None => Err(format!("it has no unnumbered islands, and {cell} is one")),
        Some(clue) if clue > highest => Err(format!("its clues end at {highest}, and {cell} is {clue}")),
        Some(_) => Ok(()),
    })
}

/// Every cell in turn, with `end` after each row.
fn table(hashi: &Hashi, water: &str, land: impl Fn(Island) -> String, end: &str) -> String {
    let mut islands = hashi.islands().iter().peekable();
    let mut text = String::new();
    for y in 0..hashi.height() {
        for x in 0..hashi.width() {
            match islands.next_if(|island| island.cell == Cell { x, y }) {
                Some(&island) => text.push_str(&land(island)),
                None => text.push_str(water),
            }
        }
        text.push_str(end);
    }
    text
}

/// Every cell in turn, where the nth of `letters` stands for n cells of water. Clues are in upper case.
fn run_lengths(hashi: &Hashi, letters: RangeInclusive<u8>) -> String {
    let cells = hashi.rows().concat().to_ascii_uppercase();
    let runs = cells.as_bytes().chunk_by(|&a, &b| a == b'.' && b == b'.');
    let sign = |run: &[u8]| if run[0] == b'.' { letters.start() + (run.len() - 1) as u8 } else { run[0] };
    runs.flat_map(|run| run.chunks(letters.len())).map(sign).map(char::from).collect()
}
