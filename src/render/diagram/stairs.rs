//! A staircase as a table of its steps and where each leads, cut into bands that fit the page.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use super::board::STEP_INDENT;
use crate::data::puzzle::Stairs;
use crate::data::trace::Link;
use crate::render::columns;
use crate::render::options::{Ink, Options};

const LABELS: [&str; 4] = ["board.position", "board.number", "board.up", "board.down"];

/// A staircase and what is known of its moves: one made is in brackets, one ruled out is `×`.
pub(crate) struct StairsTable<'a> {
    pub stairs: &'a Stairs,
    /// Whether each decided move is made.
    pub moves: BTreeMap<[u32; 2], bool>,
    /// The moves that the text is about to decide. They are in parentheses.
    pub in_question: Vec<Link>,
    pub options: Options,
}

impl StairsTable<'_> {
    fn column(&self, position: u32) -> [(Ink, String); 4] {
        let [up, down] = self.stairs.landings(position).map(|to| match self.moves.get(&[position, to]) {
            Some(true) => (Ink::Good, format!("[{to}]")),
            Some(false) => (Ink::Faint, "×".to_owned()),
            None if self.in_question.contains(&Link::Move([position, to])) => (Ink::Doubt, format!("({to})")),
            None => (Ink::Plain, to.to_string()),
        });
        let number = self.stairs.numbers()[position as usize];
        [(Ink::Faint, position.to_string()), (Ink::Strong, number.to_string()), up, down]
    }
}

impl fmt::Display for StairsTable<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let numbers = self.stairs.numbers();
        let largest = numbers.iter().copied().fold(numbers.len() as u64 - 1, u64::max);
        let pitch = largest.to_string().len()
            + if self.moves.is_empty() && self.in_question.is_empty() { 2 } else { 3 };
        let labels = LABELS.map(|key| self.options.words.term(key, &[]));
        let label_width = labels.iter().map(|label| columns::width(label)).max().unwrap_or(0);
        let per_band = (self.options.width.saturating_sub(label_width + STEP_INDENT) / pitch).max(1);
        for first in (0..numbers.len()).step_by(per_band) {
            if first > 0 {
                writeln!(f)?;
            }
            let band = first..numbers.len().min(first + per_band);
            let entries: Vec<_> = band.map(|position| self.column(position as u32)).collect();
            for (row, label) in labels.iter().enumerate() {
                write!(f, "{}", columns::padded(label, label_width))?;
                // A closing bracket hangs into the next column, so that digits stay in line.
                let mut overhang = 0;
                for (ink, text) in entries.iter().map(|column| &column[row]) {
                    let hangs = usize::from(text.ends_with([']', ')']));
                    f.write_str(&self.options.paint(*ink, &format!("{text:>0$}", pitch + hangs - overhang)))?;
                    overhang = hangs;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
