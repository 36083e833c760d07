//! The board in a list of rows, or of islands.

use super::value::{Value, is_key};
use crate::read::formats::board::{self, Cells};
use crate::read::formats::cells::{Symbol, fold, folded, no_cell};
use crate::read::formats::choice::{Reading, Support, choose};
use crate::read::formats::entry::Entry;
use crate::read::formats::fault::{Fault, Parsed, counted};
use crate::read::formats::grid::style::{Style, Survey};
use crate::read::formats::islands::{self, IslandList};

const NUMBER_AS_ROW: &str = "a row is a number; expected rows in quotes, or `stairs` before a list of steps";

struct Matrix<'t> {
    start: &'t str,
    rows: &'t [Value<'t>],
    /// How a row in one string parts its cells, if it does.
    style: Option<Style>,
}

/// A list that no key says is a grid: three numbers a row may as well be islands, on a board whose
/// `side` the code may have named.
pub(super) fn either<'t>(rows: &'t [Value<'t>], start: &'t str, side: Option<u64>) -> Parsed<'t, Entry> {
    let Ok(triples) = rows.iter().map(triple).collect::<Parsed<Vec<_>>>() else { return grid(rows, start) };
    let last =
        triples.iter().flat_map(|triple| &triple[..2]).filter_map(|word| word.parse::<u64>().ok()).max();
    let side = side.filter(|&side| last.is_some_and(|last| side >= last && side - last < 3));
    let list =
        IslandList { triples, size: side.map(|side| [side; 2]), origin: side.and(Some(1)), is_named: false };
    choose(vec![Reading::new(Support::Plain, grid(rows, start)), list.reading(start)])
}

pub(super) fn grid<'t>(rows: &'t [Value<'t>], start: &'t str) -> Parsed<'t, Entry> {
    let is_parted = rows.first().and_then(Value::text).is_some_and(|row| row.contains([' ', ',']));
    let survey = is_parted.then(|| Survey::of(rows.iter().filter_map(Value::text)));
    let style = survey
        .filter(|survey| !survey.is_ambiguous)
        .map(|survey| survey.style)
        .filter(|style| style.is_separated());
    let matrix = Matrix { start, rows, style };
    let width = rows.first().map_or(Ok(0), |row| matrix.each_in(row, |_, _, _| Ok(())))?;
    let note = (matrix.style == Some(Style::Words)).then_some("read the spaces in the rows as parting cells");
    Ok(board::read(&matrix, width, rows.len() as u64, start)?.noting(note))
}

/// The keys of an island, with those of its nested position in place of that.
fn keys<'t>(island: &'t Value<'t>) -> Vec<(&'t str, &'t Value<'t>)> {
    let mut keys = Vec::new();
    for (key, value) in island.pairs() {
        match value {
            Value::Map(_) if is_position(key) => keys.extend(value.pairs()),
            Value::List(pair) if is_position(key) && pair.len() == 2 => {
                keys.extend(["x", "y"].into_iter().zip(pair))
            }
            _ => keys.push((key, value)),
        }
    }
    keys
}

fn is_position(key: &str) -> bool {
    ["pos", "position", "coords", "location"].iter().any(|name| is_key(key.trim_start_matches('<'), name))
}

pub(super) fn is_island(value: &Value) -> bool {
    islands::order(keys(value).iter().map(|(key, _)| *key)).is_some()
}

/// Whether an island says which of its numbers is the column.
pub(super) fn names_axes(island: &Value) -> bool {
    island.list().is_none() && !island.pairs().any(|(key, value)| is_position(key) && value.list().is_some())
}

/// An island's column, row and clue.
pub(super) fn triple<'t>(island: &'t Value<'t>) -> Parsed<'t, [&'t str; 3]> {
    let keys = keys(island);
    let words = match (island.list(), islands::order(keys.iter().map(|(key, _)| *key))) {
        (Some([x, y, clue]), _) => [x, y, clue].map(Value::text),
        (_, Some(order)) => order.map(|at| keys[at].1.text()),
        _ => [None; 3],
    };
    match words {
        // Pencilbox writes an island without a clue so.
        [Some(x), Some(y), Some("-1")] if island.list().is_none() => Ok([x, y, "?"]),
        [Some(x), Some(y), Some(clue)] => Ok([x, y, clue]),
        _ => Err(Fault::new(island.spot(), "expected an island's x, y and clue")),
    }
}

impl<'t> Matrix<'t> {
    /// Visits the cells of `row` with their columns, and counts them.
    #[inline]
    fn each_in(
        &self,
        row: &'t Value<'t>,
        mut visit: impl FnMut(u64, &'t str, Option<Symbol>) -> Parsed<'t, ()>,
    ) -> Parsed<'t, u64> {
        let mut count = |x: u64, cell, symbol| visit(x, cell, symbol).map(|()| x + 1);
        let word = |cell: &str| Symbol::of_word(&folded(cell));
        let mut has_dot = false;
        match (row, self.style) {
            (Value::Text(row), Some(style)) => {
                style.cells(row).try_fold(0, |x, cell| count(x, cell, word(cell)))
            }
            (Value::Text(row), None) => row.char_indices().try_fold(0, |x, (at, sign)| {
                // Most cells are dots, and a second one tells nothing new.
                if sign == '.' && std::mem::replace(&mut has_dot, true) {
                    return Ok(x + 1);
                }
                count(x, &row[at..at + sign.len_utf8()], Symbol::of(fold(sign)))
            }),
            (Value::List(cells), _) => cells.iter().try_fold(0, |x, cell| {
                count(x, cell.spot(), word(cell.spot()).filter(|_| cell.children().is_empty()))
            }),
            (Value::Bare(_), _) => Err(Fault::new(self.start, NUMBER_AS_ROW)),
            _ => Err(Fault::new(row.spot(), r#"expected a row, such as "2.2" or [2, 0, 2]"#)),
        }
    }
}

impl<'t> Cells<'t> for Matrix<'t> {
    fn no_cell(&self, x: u64, y: u64, cell: &'t str) -> Fault<'t> {
        Fault::new(cell, format!("r{}c{}: {}", y + 1, x + 1, no_cell(cell)))
    }

    fn each(&self, mut visit: impl FnMut(u64, u64, Symbol, &'t str) -> Parsed<'t, ()>) -> Parsed<'t, ()> {
        let mut first = None;
        for (y, row) in (0..).zip(self.rows) {
            let width = self.each_in(row, |x, cell, symbol| match symbol {
                Some(symbol) => visit(x, y, symbol, cell),
                None => Err(self.no_cell(x, y, cell)),
            })?;
            let first = *first.get_or_insert(width);
            if width != first {
                let message = format!("row {} has {}, the first {first}", y + 1, counted(width, "cell"));
                return Err(Fault::new(row.spot(), message));
            }
        }
        Ok(())
    }
}
