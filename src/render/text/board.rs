//! A Hashi board in box-drawing characters, written piece by piece so that its size costs no memory.
//!
//! ```text
//!     c1  c2  c3  c4
//! r1  3══════[4]──1
//!     │       │
//! r2  │   ·   │   ·
//!     │       │
//! r3  1 × ·   1   ·
//! ```
//!
//! The layout is read back as a player's position, so these hold:
//!
//! - The header has a label per column, evenly spaced, and a cell starts under its label's first
//!   character. On a board over 19 wide, a label that would touch the next drops its `c`.
//! - Each row starts with its label. One unlabelled line, perhaps empty, lies between two rows.
//! - A clue is in decimal, `?` is an island without one, and `·` is water. Brackets mark an island.
//! - The character after an island, or after its bracket, tells the bridges to its right: `─` `═`
//!   `≡` `≣` for 1 to 4. The line below it tells those going down: `│` `║` `║│` `║║`.
//! - `┄` and `┆` are a channel in doubt and `×` a closed one; neither is a bridge. `┼` is a crossing.
//! - Under other laws than the standard ones, a last line names those that differ:
//!   `Variant: up to 3 bridges a pair, no loops, need not connect`.

use std::fmt::{self, Formatter};

use super::style::{Ink, Options};
use crate::{Bridge, Cell, Channel, Hashi, Variant};

/// The widest board that fits 80 columns with every label in full.
const WIDEST_ROOMY: u32 = 19;

/// How a channel is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stroke {
    #[default]
    Empty,
    Bridges(u8),
    /// Bridges that the text is about.
    Fresh(u8),
    /// Bridges that must come off.
    Wrong(u8),
    Doubtful,
    Closed,
}

/// A board and what is drawn on it.
#[derive(Clone)]
pub(crate) struct Board<'a> {
    hashi: &'a Hashi,
    /// Per island, the channel to its right and the one below it.
    strokes: Vec<[Stroke; 2]>,
    /// The islands in brackets, sorted.
    marked: Vec<Cell>,
    options: Options,
}

/// A channel being drawn, and the row or column where it ends.
#[derive(Clone, Copy, Default)]
struct Run {
    stroke: Stroke,
    /// The gap that takes the cross of a closed channel.
    middle: u32,
    end: u32,
}

impl Stroke {
    fn ink(self) -> Ink {
        match self {
            Self::Fresh(_) => Ink::Good,
            Self::Wrong(_) | Self::Closed => Ink::Bad,
            Self::Doubtful => Ink::Doubt,
            Self::Empty | Self::Bridges(_) => Ink::Plain,
        }
    }

    /// Its characters across and down, if it is a line.
    fn glyphs(self) -> Option<(char, &'static str)> {
        match self {
            Self::Bridges(count) | Self::Fresh(count) | Self::Wrong(count) => match count {
                0 => None,
                1 => Some(('─', "│")),
                2 => Some(('═', "║")),
                3 => Some(('≡', "║│")),
                _ => Some(('≣', "║║")),
            },
            Self::Doubtful => Some(('┄', "┆")),
            Self::Empty | Self::Closed => None,
        }
    }
}

impl Run {
    /// What is drawn in the cell or gap that follows row or column `at`.
    fn after(self, at: u32) -> Stroke {
        let hidden = at >= self.end || (self.stroke == Stroke::Closed && at != self.middle);
        if hidden { Stroke::Empty } else { self.stroke }
    }
}

impl<'a> Board<'a> {
    pub(crate) fn new(hashi: &'a Hashi, bridges: &[Bridge], options: Options) -> Self {
        let strokes = vec![[Stroke::Empty; 2]; hashi.islands().len()];
        let mut board = Self { hashi, strokes, marked: Vec::new(), options };
        for bridge in bridges {
            board.draw(bridge.channel, Stroke::Bridges(bridge.count));
        }
        board
    }

    /// Draws over a channel. One that starts on no island is passed over.
    pub(crate) fn draw(&mut self, channel: Channel, stroke: Stroke) {
        if let Some(island) = self.hashi.index_of(channel.from) {
            self.strokes[island][usize::from(!channel.is_horizontal())] = stroke;
        }
    }

    pub(crate) fn mark(&mut self, islands: &[Cell]) {
        self.marked.extend(islands);
        self.marked.sort_unstable();
    }

    /// The characters from one column to the next.
    fn pitch(&self) -> usize {
        let width = self.hashi.width();
        let label = if width <= WIDEST_ROOMY { 4 } else { digits(width) + 1 };
        let two_digits = self.hashi.islands().iter().any(|island| island.clue >= Some(10));
        let brackets = if self.marked.is_empty() { 0 } else { 2 };
        label.max(2 + usize::from(two_digits) + brackets)
    }

    /// Per island, the row of the next island below it.
    fn rows_below(&self) -> Vec<u32> {
        let islands = self.hashi.islands();
        let mut by_column: Vec<u32> = (0..islands.len() as u32).collect();
        by_column.sort_by_key(|&island| islands[island as usize].cell.x);
        let mut below = vec![0; islands.len()];
        for pair in by_column.windows(2) {
            let (upper, lower) = (islands[pair[0] as usize].cell, islands[pair[1] as usize].cell);
            if upper.x == lower.x {
                below[pair[0] as usize] = lower.y;
            }
        }
        below
    }
}

/// Writes a line from left to right, and no spaces at its end.
struct Pen<'a, 'f> {
    f: &'a mut Formatter<'f>,
    options: Options,
    column: usize,
    line: String,
}

impl Pen<'_, '_> {
    /// Writes `text` at `column`, which is not left of the pen.
    fn put(&mut self, column: usize, ink: Ink, text: impl Iterator<Item = char>) -> fmt::Result {
        self.line.extend((self.column..column).map(|_| ' '));
        self.column = self.column.max(column);
        let (on, off) = self.options.codes(ink);
        self.line.push_str(on);
        self.line.extend(text.inspect(|_| self.column += 1));
        self.line.push_str(off);
        if self.line.len() > 8192 { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> fmt::Result {
        self.f.write_str(&self.line)?;
        self.line.clear();
        Ok(())
    }

    fn end_line(&mut self) -> fmt::Result {
        self.column = 0;
        self.line.push('\n');
        self.flush()
    }
}

impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (width, height, islands) = (self.hashi.width(), self.hashi.height(), self.hashi.islands());
        let (pitch, margin) = (self.pitch(), digits(height) + 3);
        let start = |x: u32| margin + x as usize * pitch;
        let is_marked = |cell: Cell| self.marked.binary_search(&cell).is_ok();
        let mut pen = Pen { f, options: self.options, column: 0, line: String::new() };
        for x in 0..width {
            let label = format!("c{}", x + 1);
            pen.put(start(x), Ink::Faint, label.chars().skip(usize::from(label.len() >= pitch)))?;
        }
        pen.end_line()?;

        let rows_below = self.rows_below();
        let mut downs = vec![Run::default(); if height > 1 { width as usize } else { 0 }];
        let mut next = 0;
        for y in 0..height {
            pen.put(0, Ink::Faint, format!("r{}", y + 1).chars())?;
            let mut across = Run::default();
            for x in 0..width {
                let cell = Cell::new(x, y);
                let down = downs.get(x as usize).map_or(Stroke::Empty, |run| run.after(y));
                if let Some(island) = islands.get(next).filter(|island| island.cell == cell) {
                    let [right, below] = self.strokes[next];
                    let end = islands.get(next + 1).filter(|i| i.cell.y == y).map_or(0, |i| i.cell.x);
                    across = Run { stroke: right, middle: (x + end.max(1) - 1) / 2, end };
                    if let Some(run) = downs.get_mut(x as usize) {
                        let end = rows_below[next];
                        *run = Run { stroke: below, middle: (y + end.max(1) - 1) / 2, end };
                    }
                    next += 1;
                    let clue = CLUES[usize::from(island.clue.unwrap_or(0))].chars();
                    if is_marked(cell) {
                        pen.put(start(x) - 1, Ink::Focus, "[".chars().chain(clue).chain([']']))?;
                    } else {
                        pen.put(start(x), Ink::Strong, clue)?;
                    }
                } else {
                    match (across.after(x).glyphs(), down.glyphs()) {
                        (None, None) => pen.put(start(x), Ink::Faint, "·".chars())?,
                        (Some(_), Some(_)) => pen.put(start(x), Ink::Doubt, "┼".chars())?,
                        (None, Some((_, glyph))) => pen.put(start(x), down.ink(), glyph.chars())?,
                        (Some(_), None) => {}
                    }
                }
                let stroke = across.after(x);
                let stop = start(x + 1) - usize::from(is_marked(Cell::new(x + 1, y)));
                if let Some((glyph, _)) = stroke.glyphs() {
                    pen.put(pen.column, stroke.ink(), (pen.column..stop).map(|_| glyph))?;
                } else if stroke == Stroke::Closed {
                    pen.put(pen.column.max(start(x) + pitch / 2), stroke.ink(), "×".chars())?;
                }
            }
            pen.end_line()?;
            if y + 1 < height {
                for (x, stroke) in (0..).zip(downs.iter().map(|run| run.after(y))) {
                    match stroke.glyphs() {
                        Some((_, glyph)) => pen.put(start(x), stroke.ink(), glyph.chars())?,
                        None if stroke == Stroke::Closed => pen.put(start(x), stroke.ink(), "×".chars())?,
                        None => {}
                    }
                }
                pen.end_line()?;
            }
        }
        write_variant(f, self.hashi.variant())
    }
}

const CLUES: [&str; 17] =
    ["?", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];

fn digits(number: u32) -> usize {
    number.max(1).ilog10() as usize + 1
}

fn write_variant(f: &mut Formatter<'_>, variant: Variant) -> fmt::Result {
    let most = match variant.max_bridges {
        1 => Some("up to 1 bridge a pair".to_owned()),
        2 => None,
        most => Some(format!("up to {most} bridges a pair")),
    };
    let loops = (!variant.loops).then_some("no loops");
    let connected = (!variant.connected).then_some("need not connect");
    let laws: Vec<&str> = [most.as_deref(), loops, connected].into_iter().flatten().collect();
    if laws.is_empty() { Ok(()) } else { writeln!(f, "Variant: {}", laws.join(", ")) }
}
