//! A small drawing in characters, which can be written to in any order.

use crate::render::options::{Ink, Options};

#[derive(Default)]
pub struct Canvas {
    rows: Vec<Vec<(char, Ink)>>,
}

impl Canvas {
    /// Writes `text` from a place on, over whatever is there.
    pub fn put(&mut self, column: usize, row: usize, ink: Ink, text: &str) {
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + text.chars().count()), (' ', Ink::Plain));
        for (cell, symbol) in cells[column..].iter_mut().zip(text.chars()) {
            *cell = (symbol, ink);
        }
    }

    pub fn text(&self, options: Options) -> String {
        let mut text = String::new();
        for cells in &self.rows {
            for run in cells.chunk_by(|a, b| a.1 == b.1) {
                text += &options.paint(run[0].1, &String::from_iter(run.iter().map(|&(symbol, _)| symbol)));
            }
            text.push('\n');
        }
        text
    }
}
