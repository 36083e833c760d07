//! A Hashi board in box-drawing characters, written piece by piece so that its size costs no memory.
//!
//! ```text
//!     c1  c2  c3  c4
//! r1  3══════[4]──1
//!     │       │
//! r2  │   ·   │   ·
//!     │       │
//! r3  1 × ·   1   ·
//! Marks: r1c1-r3c1 <=1
//! ```
//!
//! The layout is read back as a player's position, so these hold:
//!
//! - The header has a label per column, evenly spaced, and a cell starts under its label's first
//!   character. On a board over 19 wide, a label that would touch the next drops its `c`.
//! - Each row starts with its label. One unlabelled line, perhaps empty, lies between two rows.
//! - A clue is in decimal, `?` is an island without one, and `·` is water. Brackets mark a cell.
//! - Bridges to the right are `─` `═` `≡` `≣` for 1 to 4, and those going down `│` `║` `║│` `║║`.
//! - `┄` and `┆` pick a channel out and are no bridge. Where it has bridges, only its middle is
//!   dashed. `┼` is a crossing.
//! - `×` closes a channel. It stands between two cells, where no other channel passes.
//! - Under other laws than the standard ones, a line names those that differ:
//!   `Variant: up to 3 bridges a pair, no loops, need not connect`.
//! - A `Marks:` line lists the limits that have no `×`. Notes for the reader come last.
//! - The `Variant:` and `Marks:` lines are in a built-in language, never in a user's own words.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use crate::catalog::Words;
use crate::data::puzzle::{Bridge, Cell, Channel, Hashi, Variant};
use crate::data::trace::letter;
use crate::render::columns;
use crate::render::options::{Ink, Options};

/// The widest board that fits 80 columns with every label in full.
const WIDEST_ROOMY: u32 = 19;
/// Notes wrap at the width of the board, or at this, so that two boards fit side by side.
const NARROWEST_NOTE: usize = 36;
/// The room left for the indent of a step.
pub const STEP_INDENT: usize = 8;
/// A long line is passed on in pieces of about this many bytes.
const PIECE_BYTES: usize = 8192;

const CLUES: [&str; 17] =
    ["?", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];
pub const BRIDGES_ACROSS: [char; 4] = ['─', '═', '≡', '≣'];
pub const BRIDGES_DOWN: [&str; 4] = ["│", "║", "║│", "║║"];

/// How a channel is drawn. Each kind has the number of bridges on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Bridges(u8),
    /// Bridges that the text is about.
    Fresh(u8),
    /// Bridges that must come off.
    Wrong(u8),
    /// A channel that is undecided, or in question.
    Dashed(u8),
}

/// A board and what is drawn on it.
#[derive(Clone)]
pub struct BoardDiagram<'a> {
    hashi: &'a Hashi,
    /// Per island, the channel to its right and the one below it.
    channels: Vec<[DrawnChannel; 2]>,
    /// The most that a channel may hold, and the ink to say it in.
    limits: BTreeMap<Channel, (u8, Ink)>,
    /// Sorted.
    bracketed: Vec<Cell>,
    letters: BTreeMap<Cell, String>,
    /// Labelled lists, written under the board.
    notes: Vec<(String, Vec<String>)>,
    options: Options,
}

/// A channel as it is drawn, from one row or column to another.
#[derive(Clone, Copy)]
struct DrawnChannel {
    stroke: Stroke,
    /// The ink of its `×`, if it is closed.
    cross: Option<Ink>,
    start: u32,
    end: u32,
}

const NOT_DRAWN: DrawnChannel = DrawnChannel { stroke: Stroke::Bridges(0), cross: None, start: 0, end: 0 };

/// `r1c1-r1c3 x` or `r1c1-r1c3 <=1`.
pub fn limit_notation(channel: Channel, most: u8) -> String {
    if most == 0 { format!("{channel} x") } else { format!("{channel} <={most}") }
}

impl Stroke {
    fn ink(self) -> Ink {
        match self {
            Self::Bridges(_) => Ink::Plain,
            Self::Fresh(_) => Ink::Good,
            Self::Wrong(_) => Ink::Bad,
            Self::Dashed(_) => Ink::Doubt,
        }
    }

    fn bridges(self) -> usize {
        let (Self::Bridges(count) | Self::Fresh(count) | Self::Wrong(count) | Self::Dashed(count)) = self;
        usize::from(count).min(BRIDGES_ACROSS.len())
    }
}

impl DrawnChannel {
    /// Whether a stroke runs on from row or column `at`.
    fn runs_after(self, at: u32) -> bool {
        at < self.end && (self.stroke.bridges() > 0 || matches!(self.stroke, Stroke::Dashed(_)))
    }

    /// The ink of the `×` in the gap after row or column `at`, if it stands there.
    fn cross_after(self, at: u32) -> Option<Ink> {
        self.cross.filter(|_| at < self.end && at == self.start.midpoint(self.end - 1))
    }

    fn is_dashed(self, in_middle: bool) -> bool {
        match self.stroke {
            Stroke::Dashed(0) => true,
            // Between islands that touch there is room only for the bridge.
            Stroke::Dashed(_) => in_middle && self.end - self.start > 1,
            _ => false,
        }
    }

    fn glyph_across(self, in_middle: bool) -> char {
        if self.is_dashed(in_middle) { '┄' } else { BRIDGES_ACROSS[self.stroke.bridges() - 1] }
    }

    /// Its glyph on a line of text. Row `y` is on line `2 * y`.
    fn glyph_down(self, text_line: u64) -> &'static str {
        let in_middle = text_line == u64::from(self.start) + u64::from(self.end);
        if self.is_dashed(in_middle) { "┆" } else { BRIDGES_DOWN[self.stroke.bridges() - 1] }
    }
}

impl<'a> BoardDiagram<'a> {
    pub fn new(hashi: &'a Hashi, bridges: &[Bridge], options: Options) -> Self {
        let mut board = Self {
            hashi,
            channels: vec![[NOT_DRAWN; 2]; hashi.islands().len()],
            limits: BTreeMap::new(),
            bracketed: Vec::new(),
            letters: BTreeMap::new(),
            notes: Vec::new(),
            options,
        };
        for bridge in bridges {
            board.draw(bridge.channel, Stroke::Bridges(bridge.count));
        }
        board
    }

    /// `None` for a channel that does not join two islands.
    fn drawn(&mut self, channel: Channel) -> Option<&mut DrawnChannel> {
        let Channel { from, to } = channel;
        self.hashi.index_of(to)?;
        let [right, below] = &mut self.channels[self.hashi.index_of(from)?];
        if channel.is_horizontal() {
            *right = DrawnChannel { start: from.x, end: to.x, ..*right };
            Some(right)
        } else {
            *below = DrawnChannel { start: from.y, end: to.y, ..*below };
            Some(below)
        }
    }

    pub fn draw(&mut self, channel: Channel, stroke: Stroke) {
        if let Some(drawn) = self.drawn(channel) {
            drawn.stroke = stroke;
        }
    }

    /// Shows that a channel holds at most `most` bridges.
    pub fn limit(&mut self, channel: Channel, most: u8, ink: Ink) {
        if let Some(drawn) = self.drawn(channel) {
            drawn.cross = (most == 0).then_some(ink);
            self.limits.insert(channel, (most, ink));
        }
    }

    pub fn bracket(&mut self, islands: &[Cell]) {
        self.bracketed.extend(islands);
        self.bracketed.sort_unstable();
    }

    /// Writes A, B and so on beside `islands`.
    pub fn letter(&mut self, islands: &[Cell]) {
        self.letters = islands.iter().copied().zip((0..).map(letter)).collect();
    }

    /// Adds a list under the board, unless it is empty. `key` names the phrase of its label.
    pub fn note(&mut self, key: &str, items: Vec<String>) {
        if !items.is_empty() {
            self.notes.push((self.options.words.term(key, &[]), items));
        }
    }

    fn is_bracketed(&self, cell: Cell) -> bool {
        self.bracketed.binary_search(&cell).is_ok()
    }

    /// The characters from one column to the next.
    fn pitch(&self) -> usize {
        let width = self.hashi.width();
        let label = if width <= WIDEST_ROOMY { 4 } else { digits(width) + 1 };
        let two_digits = self.hashi.islands().iter().any(|island| island.clue >= Some(10));
        let brackets = if self.bracketed.is_empty() { 0 } else { 2 };
        let letters = self.letters.values().map(|letter| letter.len() + 1).max().unwrap_or(0);
        label.max(2 + usize::from(two_digits) + brackets + letters)
    }

    /// Whether the limit on `channel` stands on the board as `×`, which a stroke would hide.
    fn shows_cross(&self, channel: Channel) -> bool {
        self.hashi.index_of(channel.from).is_some_and(|island| {
            let drawn = self.channels[island][usize::from(!channel.is_horizontal())];
            drawn.cross.is_some() && !drawn.runs_after(drawn.start)
        })
    }

    /// Always one line, since it is read back.
    fn write_marks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let unshown = self.limits.iter().filter(|(channel, _)| !self.shows_cross(**channel));
        let marks: Vec<String> = unshown
            .map(|(&channel, &(most, ink))| self.options.paint(ink, &limit_notation(channel, most)))
            .collect();
        let label = || self.options.words.readable().term("board.marks", &[]);
        if marks.is_empty() { Ok(()) } else { writeln!(f, "{}: {}", label(), marks.join("; ")) }
    }

    fn write_note(&self, f: &mut Formatter<'_>, label: &str, items: &[String]) -> fmt::Result {
        let board_width = self.hashi.width() as usize * self.pitch();
        let width = board_width.max(NARROWEST_NOTE).min(self.options.width.saturating_sub(STEP_INDENT));
        let indent = columns::width(label) + 1;
        let mut column = indent;
        write!(f, "{label}:")?;
        for (index, item) in items.iter().enumerate() {
            if index > 0 && column + item.len() + 2 > width {
                write!(f, "\n{:indent$}", "")?;
                column = indent;
            }
            write!(f, " {item}{}", if index + 1 < items.len() { ";" } else { "" })?;
            column += item.len() + 2;
        }
        writeln!(f)
    }
}

impl fmt::Display for BoardDiagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let height = self.hashi.height();
        let mut grid = GridWriter {
            board: self,
            margin: digits(height) + 3,
            pitch: self.pitch(),
            next_island: 0,
            channels_down: vec![NOT_DRAWN; if height > 1 { self.hashi.width() as usize } else { 0 }],
            f,
            column: 0,
            text: String::new(),
        };
        grid.write_header()?;
        for y in 0..height {
            grid.write_row(y)?;
            if y + 1 < height {
                grid.write_gap_below(y)?;
            }
        }
        write_variant(f, self.hashi.variant(), self.options.words.readable())?;
        self.write_marks(f)?;
        self.notes.iter().try_for_each(|(label, items)| self.write_note(f, label, items))
    }
}

/// Writes the grid from top to bottom, with no spaces at the ends of its lines.
struct GridWriter<'b, 'w, 'f> {
    board: &'b BoardDiagram<'b>,
    margin: usize,
    pitch: usize,
    next_island: usize,
    /// Per column, the channel below the last island written.
    channels_down: Vec<DrawnChannel>,
    f: &'w mut Formatter<'f>,
    /// The characters on the line so far, and those of them that `f` has not been given.
    column: usize,
    text: String,
}

impl GridWriter<'_, '_, '_> {
    /// The character at which the cells of column `x` start.
    fn start_of(&self, x: u32) -> usize {
        self.margin + x as usize * self.pitch
    }

    fn write_header(&mut self) -> fmt::Result {
        for x in 0..self.board.hashi.width() {
            let label = format!("c{}", x + 1);
            let dropped = usize::from(label.len() >= self.pitch);
            self.put(self.start_of(x), Ink::Faint, label.chars().skip(dropped))?;
        }
        self.end_line()
    }

    fn write_row(&mut self, y: u32) -> fmt::Result {
        let hashi = self.board.hashi;
        self.put(0, Ink::Faint, format!("r{}", y + 1).chars())?;
        let mut across = NOT_DRAWN;
        for x in 0..hashi.width() {
            let cell = Cell::new(x, y);
            match hashi.islands().get(self.next_island).filter(|island| island.cell == cell) {
                Some(island) => {
                    let [right, below] = self.board.channels[self.next_island];
                    self.next_island += 1;
                    across = right;
                    if let Some(down) = self.channels_down.get_mut(x as usize) {
                        *down = below;
                    }
                    self.write_island(cell, island.clue)?;
                }
                None => self.write_water(cell, across)?,
            }
            self.write_gap_after(cell, across)?;
        }
        self.end_line()
    }

    fn write_island(&mut self, cell: Cell, clue: Option<u8>) -> fmt::Result {
        let letter = self.board.letters.get(&cell).map_or("", String::as_str);
        let clue = CLUES[usize::from(clue.unwrap_or(0))].chars().chain(letter.chars());
        let start = self.start_of(cell.x);
        if self.board.is_bracketed(cell) {
            self.put(start - 1, Ink::Focus, "[".chars().chain(clue).chain([']']))
        } else {
            self.put(start, Ink::Strong, clue)
        }
    }

    fn write_water(&mut self, cell: Cell, across: DrawnChannel) -> fmt::Result {
        let down = self.channels_down.get(cell.x as usize).copied().unwrap_or(NOT_DRAWN);
        let start = self.start_of(cell.x);
        match (across.runs_after(cell.x), down.runs_after(cell.y)) {
            (false, false) if self.board.is_bracketed(cell) => self.put(start - 1, Ink::Focus, "[·]".chars()),
            (false, false) => self.put(start, Ink::Faint, "·".chars()),
            (true, true) => self.put(start, Ink::Doubt, "┼".chars()),
            (false, true) => {
                self.put(start, down.stroke.ink(), down.glyph_down(2 * u64::from(cell.y)).chars())
            }
            (true, false) => Ok(()),
        }
    }

    fn write_gap_after(&mut self, cell: Cell, across: DrawnChannel) -> fmt::Result {
        if across.runs_after(cell.x) {
            let bracket = usize::from(self.board.is_bracketed(Cell::new(cell.x + 1, cell.y)));
            let columns = self.column..self.start_of(cell.x + 1) - bracket;
            let middle = self.start_of(across.start).midpoint(self.start_of(across.end));
            let glyphs = columns.map(|column| across.glyph_across(column.abs_diff(middle) <= 1));
            self.put(self.column, across.stroke.ink(), glyphs)
        } else if let Some(ink) = across.cross_after(cell.x) {
            self.put(self.start_of(cell.x) + self.pitch / 2, ink, "×".chars())
        } else {
            Ok(())
        }
    }

    fn write_gap_below(&mut self, y: u32) -> fmt::Result {
        for x in 0..self.board.hashi.width() {
            let down = self.channels_down[x as usize];
            if down.runs_after(y) {
                let glyph = down.glyph_down(2 * u64::from(y) + 1);
                self.put(self.start_of(x), down.stroke.ink(), glyph.chars())?;
            } else if let Some(ink) = down.cross_after(y) {
                self.put(self.start_of(x), ink, "×".chars())?;
            }
        }
        self.end_line()
    }

    /// Writes `text` at `column`, or straight on if the line has passed that.
    fn put(&mut self, column: usize, ink: Ink, text: impl Iterator<Item = char>) -> fmt::Result {
        self.text.extend((self.column..column).map(|_| ' '));
        self.column = self.column.max(column);
        let (on, off) = self.board.options.codes(ink);
        self.text.push_str(on);
        for symbol in text {
            self.text.push(symbol);
            self.column += 1;
        }
        self.text.push_str(off);
        if self.text.len() > PIECE_BYTES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> fmt::Result {
        self.f.write_str(&self.text)?;
        self.text.clear();
        Ok(())
    }

    fn end_line(&mut self) -> fmt::Result {
        self.column = 0;
        self.text.push('\n');
        self.flush()
    }
}

fn digits(number: u32) -> usize {
    number.max(1).ilog10() as usize + 1
}

fn write_variant(f: &mut Formatter<'_>, variant: Variant, words: Words) -> fmt::Result {
    let laws = [
        (variant.max_bridges != Variant::default().max_bridges, "board.most-bridges"),
        (!variant.loops, "board.no-loops"),
        (!variant.connected, "board.need-not-connect"),
    ];
    let differing = laws.into_iter().filter(|&(differs, _)| differs);
    let laws: Vec<String> =
        differing.map(|(_, key)| words.term(key, &[("count", variant.max_bridges.into())])).collect();
    if laws.is_empty() {
        Ok(())
    } else {
        writeln!(f, "{}: {}", words.term("board.variant", &[]), laws.join(", "))
    }
}
