//! Boards whose rows are written one after another on a single line.

use super::cells::Islands;
use super::choice::{Reading, Support, is_sound};
use super::entry::Entry;
use super::fault::{Fault, Parsed};
use crate::data::puzzle::Hashi;

const ONE_ROW: &str = "read the line as one row; if it holds several, put `/` between them or the size above";

/// The least number of cells that could as well be a square.
const LEAST_CELLS: u64 = 9;

/// The board whose rows of `width` cells make up the one `row`.
pub(super) fn wrapped<'t>(row: &Hashi, width: u64, spot: &'t str) -> Parsed<'t, Entry> {
    let mut islands = Islands::on(width, u64::from(row.width()) / width, spot)?;
    for island in row.islands() {
        let index = u64::from(island.cell.x);
        islands.add(index % width, index / width, island.clue);
    }
    Ok(Entry::new(islands.board(spot)?))
}

/// The board of an entry that has a single row and no bridges.
pub(super) fn row(entry: &Entry) -> Option<&Hashi> {
    entry.puzzle.hashi().filter(|hashi| hashi.height() == 1 && entry.played.is_empty())
}

/// The side of the square that so many `cells` make.
pub(super) fn side(cells: u64) -> Option<u64> {
    Some(cells.isqrt()).filter(|side| side * side == cells && cells >= LEAST_CELLS)
}

/// The grid that was `read` as it stands; and if that is one row, the square that it may be.
pub(super) fn readings<'t>(
    read: Parsed<'t, Entry>,
    is_square: bool,
    spot: &'t str,
) -> Vec<Reading<Fault<'t>>> {
    let entry = read.as_ref().ok();
    let Some(row) = entry.and_then(row).filter(|row| u64::from(row.width()) >= LEAST_CELLS) else {
        return vec![Reading::new(Support::Plain, read)];
    };
    let square = side(row.width().into()).map(|side| (side, wrapped(row, side, spot)));
    let note = (!entry.is_some_and(is_sound)).then_some(ONE_ROW);
    let mut readings = vec![Reading::new(Support::Plain, read.map(|entry| entry.noting(note)))];
    if let Some((side, square)) = square {
        let support = if is_square { Support::Stated } else { Support::FarFetched };
        let note =
            format!("read the line as a square of {side} by {side} cells; with --input-format it is one row");
        readings.push(Reading::new(support, square).noting(&note).if_tied(ONE_ROW));
    }
    readings
}
