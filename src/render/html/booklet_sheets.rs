//! Shares boards out over sheets of paper, in order and as many to a sheet as fit.
//!
//! Lengths are in millimetres. A sheet is the part that A4 and Letter have in common between their
//! margins, so a booklet has the same pages on both.

use crate::render::svg::geometry::Point;

const SHEET_WIDTH: f64 = 180.0;
const SHEET_HEIGHT: f64 = 248.0;
/// What a board takes beyond its picture: the gap beside it, and its caption with the gap above.
const GAP: f64 = 6.0;
const CAPTION: f64 = 14.0;
/// How far the boards of a sheet grow to use the room that is left.
const MOST_GROWTH: f64 = 1.6;

pub struct Placed {
    /// Which of the boards it is.
    pub index: usize,
    /// Its width and height.
    pub size: Point,
    pub caption_width: f64,
}

pub struct Sheet {
    pub rows: Vec<Vec<Placed>>,
    /// The height that the rows may fill.
    room: f64,
}

/// Lays out boards of at least these sizes, under a heading of this height on the first sheet.
/// Only a board that has no room on a sheet of its own is made smaller.
pub fn sheets(boards: impl Iterator<Item = Placed>, heading: f64) -> Vec<Sheet> {
    let first_room = (SHEET_HEIGHT - heading).max(SHEET_HEIGHT / 4.0);
    let mut sheets = vec![Sheet { rows: Vec::new(), room: first_room }];
    for board in boards {
        let Placed { index, size, .. } = board;
        let room = if index == 0 { first_room } else { SHEET_HEIGHT };
        let fit = ((SHEET_WIDTH - GAP) / size.0).min((room - CAPTION) / size.1);
        let board = Placed { size: size * fit.min(1.0), ..board };
        let left_over = match sheets.last_mut() {
            Some(sheet) => sheet.add(board),
            None => Some(board),
        };
        sheets.extend(left_over.map(|board| Sheet { rows: vec![vec![board]], room: SHEET_HEIGHT }));
    }
    sheets.iter_mut().for_each(Sheet::grow);
    sheets
}

impl Placed {
    /// A small board takes the width of its caption, which would otherwise run into the next.
    pub fn slot_width(&self) -> f64 {
        self.size.0.max(self.caption_width)
    }
}

impl Sheet {
    /// Puts `board` at the end of the last row or in a new one. Hands it back if neither has room.
    fn add(&mut self, board: Placed) -> Option<Placed> {
        let free_height = self.room - self.rows.iter().map(|row| height(row) + CAPTION).sum::<f64>();
        if let Some(row) = self.rows.last_mut()
            && width(row) + board.slot_width() + GAP * (row.len() + 1) as f64 <= SHEET_WIDTH
            && board.size.1 <= height(row) + free_height
        {
            row.push(board);
        } else if self.rows.is_empty() || board.size.1 + CAPTION <= free_height {
            self.rows.push(vec![board]);
        } else {
            return Some(board);
        }
        None
    }

    /// Enlarges all boards alike, so that cells are of one size on a sheet.
    fn grow(&mut self) {
        let heights: f64 = self.rows.iter().map(|row| height(row)).sum();
        let down = (self.room - CAPTION * self.rows.len() as f64) / heights;
        let across = self.rows.iter().map(|row| (SHEET_WIDTH - GAP * row.len() as f64) / width(row));
        let growth = across.fold(down.min(MOST_GROWTH), f64::min);
        for board in self.rows.iter_mut().flatten() {
            board.size = board.size * growth;
        }
    }
}

fn width(row: &[Placed]) -> f64 {
    row.iter().map(Placed::slot_width).sum()
}

fn height(row: &[Placed]) -> f64 {
    row.iter().map(|board| board.size.1).fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(sides: &[f64]) -> Vec<Sheet> {
        let square = |(index, &side)| Placed { index, size: Point(side, side), caption_width: 20.0 };
        sheets(sides.iter().enumerate().map(square), 30.0)
    }

    fn indices(sheet: &Sheet) -> Vec<Vec<usize>> {
        sheet.rows.iter().map(|row| row.iter().map(|board| board.index).collect()).collect()
    }

    #[test]
    fn boards_fill_rows_and_then_sheets_in_order() {
        let sheets = squares(&[50.0, 50.0, 50.0, 110.0, 50.0, 100.0, 100.0, 20.0]);
        let laid_out: Vec<_> = sheets.iter().map(indices).collect();
        assert_eq!(laid_out, [vec![vec![0, 1, 2], vec![3, 4]], vec![vec![5], vec![6, 7]]]);
    }

    #[test]
    fn nothing_leaves_its_sheet() {
        let sides: Vec<f64> = (0..200).map(|index| f64::from(15 + index * 37 % 230)).collect();
        for sheet in squares(&sides) {
            assert!(sheet.rows.iter().map(|row| height(row) + CAPTION).sum::<f64>() < sheet.room + 0.01);
            assert!(sheet.rows.iter().all(|row| width(row) + GAP * (row.len() as f64) < SHEET_WIDTH + 0.01));
        }
    }
}
