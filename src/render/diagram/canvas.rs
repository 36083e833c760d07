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

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Its rows, each filled up with spaces to the full width.
    pub fn lines(&self, options: Options) -> impl Iterator<Item = String> {
        let width = self.width();
        self.rows.iter().map(move |cells| {
            let mut line = String::new();
            for run in cells.chunk_by(|a, b| a.1 == b.1) {
                let (on, off) = options.codes(run[0].1);
                line += on;
                line.extend(run.iter().map(|&(symbol, _)| symbol));
                line += off;
            }
            line + &" ".repeat(width - cells.len())
        })
    }

    /// All of it, with no spaces at the ends of its lines.
    pub fn text(&self, options: Options) -> String {
        self.lines(options).map(|line| line.trim_end().to_owned() + "\n").collect()
    }
}
