//! From the cells of a grid, however they are written, to its board and the bridges drawn on it.

use super::cells::{Islands, Span, Symbol, no_cell};
use super::drawn::Drawing;
use super::entry::Entry;
use super::fault::{Fault, Parsed};
use crate::data::puzzle::{Cell, Channels, Hashi, Position};

pub(super) trait Cells<'t> {
    /// Visits each cell in reading order, with its column, row and text.
    fn each(&self, visit: impl FnMut(u64, u64, Symbol, &'t str) -> Parsed<'t, ()>) -> Parsed<'t, ()>;

    /// The complaint about a cell, which may need its column and row to be found.
    fn no_cell(&self, _x: u64, _y: u64, cell: &'t str) -> Fault<'t> {
        Fault::new(cell, no_cell(cell))
    }

    /// Whether dashes are bridges wherever they can be, even if nothing else stands for water.
    fn expects_bridges(&self) -> bool {
        false
    }

    /// Whether a bridge need not be drawn over every cell.
    fn allows_gaps(&self) -> bool {
        false
    }
}

pub(super) fn read<'t>(cells: &impl Cells<'t>, width: u64, height: u64, start: &'t str) -> Parsed<'t, Entry> {
    let mut islands = Islands::on(width, height, start)?;
    let mut water = false;
    let mut dashes = false;
    let mut spans = false;
    let mut stand_in = None;
    cells.each(|x, y, symbol, spot| {
        match symbol {
            Symbol::Water => water = true,
            Symbol::Island(clue) => islands.add(x, y, clue),
            Symbol::StandIn => stand_in = stand_in.or(Some((x, y, spot))),
            Symbol::Dash => dashes = true,
            Symbol::Span(_) | Symbol::Cross => spans = true,
        }
        Ok(())
    })?;
    if let Some((x, y, spot)) = stand_in.filter(|_| water || dashes && !spans) {
        return Err(cells.no_cell(x, y, spot));
    }
    let hashi = islands.board(start)?;
    let mut played = Position::default();
    let mut note = None;
    if spans || dashes && (water || cells.expects_bridges()) {
        played = match bridges(cells, &hashi, true) {
            Ok(played) => played,
            Err(fault) if water && (spans || cells.expects_bridges()) => return Err(fault),
            Err(_) => {
                note = (water || spans).then_some("read `-` as water, since not every one joins two islands");
                bridges(cells, &hashi, false)?
            }
        };
    }
    Ok(Entry::new(hashi).at(played).noting(note))
}

fn bridges<'t>(cells: &impl Cells<'t>, hashi: &Hashi, with_dashes: bool) -> Parsed<'t, Position> {
    let mut drawing = Drawing::default();
    cells.each(|x, y, symbol, spot| {
        let cell = Cell::new(x as u32, y as u32);
        match symbol {
            Symbol::Span(span) => drawing.strokes.push((cell, span, spot)),
            Symbol::Dash if with_dashes => drawing.strokes.push((cell, Span::DASH, spot)),
            Symbol::Cross => drawing.crosses.push((cell, None, spot)),
            _ => {}
        }
        Ok(())
    })?;
    drawing.position(&Channels::new(hashi), cells.allows_gaps())
}
