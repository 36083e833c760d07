//! Puzzle to text, refusing whatever the format would lose.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Entry, Format, puzzlink, pzprv3, tatham};
use crate::{Bridge, Cell, Error, Hashi, Island, Layout, Mark, Puzzle, Variant, yaml};

/// The puzzle as text that ends with a newline. Only the JSON and YAML formats keep its id.
///
/// # Errors
/// If the format cannot hold the puzzle, or is one that is only read: `Separated`, `Sized`,
/// `TathamSave`, `Janko` and `Coordinates`.
pub fn write_puzzle(puzzle: &Puzzle, format: Format) -> Result<String, Error> {
    let written = match (format, &puzzle.layout) {
        (Format::Json | Format::Jsonl, _) => return json_line(puzzle),
        (Format::Yaml, _) => return yaml::to_string(puzzle),
        (Format::Stairs, Layout::Stairs(stairs)) => {
            let numbers: Vec<_> = stairs.numbers().iter().map(u64::to_string).collect();
            Ok(format!("stairs:{}\n", numbers.join(",")))
        }
        (_, Layout::Stairs(_)) => Err("it is for Hashi boards, and this is a staircase; use jsonl".into()),
        (_, Layout::Hashi(hashi)) => board(hashi, format),
    };
    written.map_err(|reason| Error::new(format!("the {format} format cannot hold this puzzle: {reason}")))
}

impl Entry {
    /// Like [`write_puzzle`], but a JSON or YAML record keeps the position too.
    ///
    /// # Errors
    /// As for [`write_puzzle`].
    pub fn write(&self, format: Format) -> Result<String, Error> {
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            puzzle: &'a Puzzle,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            played: &'a [Bridge],
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            marks: &'a [Mark],
        }
        let record = Record { puzzle: &self.puzzle, played: &self.played, marks: &self.marks };
        match format {
            Format::Json | Format::Jsonl => json_line(&record),
            Format::Yaml => yaml::to_string(&record),
            _ => write_puzzle(&self.puzzle, format),
        }
    }
}

fn json_line(record: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(record).map(|line| line + "\n").map_err(|error| Error::new(error.to_string()))
}

fn board(hashi: &Hashi, format: Format) -> Result<String, Cow<'static, str>> {
    let (width, height) = (hashi.width(), hashi.height());
    let rows = |end| table(hashi, ".", |island| island.symbol().into(), end);
    match format {
        Format::Grid => {
            standard(hashi.variant())?;
            // A column of numbers would read back as a CodinGame header.
            Ok(if width == 1 { rows("/").trim_end_matches('/').to_owned() + "\n" } else { rows("\n") })
        }
        Format::Codingame => {
            standard(hashi.variant()).and(numbered(hashi, 8))?;
            Ok(format!("{width}\n{height}\n{}", rows("\n")))
        }
        Format::Has => {
            standard(hashi.variant()).and(numbered(hashi, 16))?;
            let rows = table(hashi, " 0 ", |island| format!("{:2} ", island.clue.unwrap_or(0)), "\r\n");
            Ok(format!("{height} {width} {}\r\n{rows}", hashi.islands().len()))
        }
        Format::Tatham => {
            standard(Variant { connected: hashi.variant().connected, ..Variant::default() })?;
            numbered(hashi, 16).and_then(|()| tatham::write(hashi))
        }
        Format::Puzzlink => standard(hashi.variant()).map(|()| puzzlink::write(hashi)),
        Format::Pzprv3 => standard(hashi.variant()).map(|()| pzprv3::write(hashi)),
        Format::Stairs => Err("it is for staircases, and this is a Hashi board".into()),
        _ => Err("it is read, but not written".into()),
    }
}

fn standard(variant: Variant) -> Result<(), Cow<'static, str>> {
    let rule = match variant {
        Variant { max_bridges: most, .. } if most != 2 => format!("max_bridges is {most}"),
        Variant { loops: false, .. } => "loops are forbidden".into(),
        Variant { connected: false, .. } => "the islands need not be connected".into(),
        _ => return Ok(()),
    };
    Err(format!("it cannot say that {rule}; jsonl can").into())
}

fn numbered(hashi: &Hashi, highest: u8) -> Result<(), Cow<'static, str>> {
    hashi.islands().iter().try_for_each(|&Island { cell, clue }| match clue {
        None => Err(format!("it has no unnumbered islands, and {cell} is one").into()),
        Some(clue) if clue > highest => {
            Err(format!("its clues end at {highest}, and {cell} is {clue}").into())
        }
        Some(_) => Ok(()),
    })
}

/// Every cell in turn, with `end` after each row.
pub(super) fn table(hashi: &Hashi, water: &str, land: impl Fn(Island) -> String, end: &str) -> String {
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

/// Every cell in turn, where the nth of `letters` stands for n cells of water.
pub(super) fn run_lengths(
    hashi: &Hashi,
    letters: RangeInclusive<u8>,
    land: impl Fn(Island, &mut String),
) -> String {
    let (width, longest) = (hashi.width() as usize, letters.len());
    let water = |length: usize, text: &mut String| {
        text.extend(std::iter::repeat_n(char::from(*letters.end()), length / longest));
        text.extend((length % longest).checked_sub(1).map(|rest| char::from(letters.start() + rest as u8)));
    };
    let (mut text, mut covered) = (String::new(), 0);
    for &island in hashi.islands() {
        let index = island.cell.y as usize * width + island.cell.x as usize;
        water(index - covered, &mut text);
        land(island, &mut text);
        covered = index + 1;
    }
    water(width * hashi.height() as usize - covered, &mut text);
    text
}
