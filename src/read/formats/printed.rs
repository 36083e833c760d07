//! The board that `render::text` prints, with its labels and bridges. Its layout is described there.

use std::sync::LazyLock;

use super::cells::{Islands, Span, Symbol, no_cell};
use super::drawn::Drawing;
use super::entry::Entry;
use super::fault::{Blame, Fault, Parsed, offset_in};
use super::moves;
use crate::catalog::Words;
use crate::data::puzzle::{Cell, Channels, Variant};

/// The words around a board in one built-in language.
struct Labels {
    marks: String,
    variant: String,
    /// What stands before the puzzle's name in a heading, and after its number of islands, for one and several.
    headings: [(String, String); 2],
}

static LABELS: LazyLock<Vec<Labels>> = LazyLock::new(|| Words::built_in().iter().map(Labels::of).collect());

impl Labels {
    fn of(words: &Words) -> Self {
        let heading = |count: u8| {
            let values =
                [("name", "0".into()), ("width", 1.into()), ("height", 1.into()), ("count", count.into())];
            let heading = words.term("puzzle.heading", &values);
            let mut parts = heading.split(|symbol: char| symbol.is_ascii_digit()).map(str::to_owned);
            (parts.next().unwrap_or_default(), parts.next_back().unwrap_or_default())
        };
        Self {
            marks: words.term("board.marks", &[]),
            variant: words.term("board.variant", &[]),
            headings: [1, 2].map(heading),
        }
    }
}

/// Whether a line holds the labels of two or more columns.
pub(super) fn is_header(line: &str) -> bool {
    line.split_whitespace().take(2).eq(["c1", "c2"])
}

/// The number in the label that a row starts with.
pub(super) fn row_label(line: &str) -> Option<u64> {
    line.split([' ', '[']).find(|word| !word.is_empty())?.strip_prefix('r')?.parse().ok()
}

/// Whether a line is the heading of a puzzle's result or explanation.
pub(super) fn is_heading(line: &str) -> bool {
    let line = line.trim_start_matches(['#', ' ']).trim_end();
    let fits = |(start, end): &(String, String)| line.starts_with(start) && line.ends_with(end);
    // A plain grid need not wait for the words of every language.
    line.contains(char::is_alphabetic) && LABELS.iter().any(|labels| labels.headings.iter().any(fits))
}

/// Whether a line below the labels is still part of the board.
pub(super) fn continues(line: &str) -> bool {
    let is_between_rows = |symbol| " ┆:×x".contains(symbol) || span(symbol).is_some_and(|span| span.down > 0);
    row_label(line).is_some()
        || line.chars().all(is_between_rows)
        || laws(line).is_some()
        || marks(line).is_some()
        || moves::has_only_marks(line)
}

fn marks(line: &str) -> Option<&str> {
    LABELS.iter().find_map(|labels| line.trim().strip_prefix(&labels.marks)?.strip_prefix(':'))
}

fn laws(line: &str) -> Option<&str> {
    LABELS.iter().find_map(|labels| line.trim().strip_prefix(&labels.variant)?.strip_prefix(':'))
}

fn span(symbol: char) -> Option<Span> {
    match Symbol::of(symbol)? {
        Symbol::Span(span) => Some(span),
        Symbol::Dash => Some(Span::DASH),
        _ => None,
    }
}

/// Where the cells lie on a line, in characters, and what has been found in them.
struct PrintedCells<'t> {
    margin: usize,
    pitch: usize,
    islands: Islands,
    drawing: Drawing<'t>,
    /// Per column, the count last marked since an island. A long bridge needs only one mark.
    down: Vec<u8>,
}

/// Reads the first board in `text`, which starts with its column labels.
pub(super) fn read(text: &str) -> Parsed<'_, Entry> {
    let header = text.lines().next().unwrap_or(text);
    let lines = || text.lines().skip(1).take_while(|line| continues(line));
    let width = header.split_whitespace().count();
    let height = lines().filter_map(row_label).count();
    let islands = Islands::on(width as u64, height as u64, header)?;
    let indent = |line: &str| line.len() - line.trim_start().len();
    let top = lines().find(|line| row_label(line).is_some());
    let top = top.ok_or_else(|| Fault::after(header, "expected rows that start with r1, r2 and so on"))?;
    // A copy often loses the spaces before its first line.
    let margin = match indent(header) > indent(top) {
        true => indent(header),
        false => indent(top) + height.ilog10() as usize + 4,
    };
    let second = header.split_whitespace().nth(1);
    let pitch = second.map_or(4, |second| offset_in(header, second) - indent(header));
    let down = vec![0; width];
    let mut board = PrintedCells { margin, pitch, islands, drawing: Drawing::default(), down };

    let mut rows = 0;
    let mut variant = Variant::default();
    let mut end = header;
    let mut marks_start = None;
    let mut listed = "";
    for line in lines() {
        marks_start = marks_start.or(marks(line).map(|list| offset_in(text, list)));
        match (row_label(line), laws(line)) {
            (Some(label), _) if label != u64::from(rows) + 1 => {
                let message = format!("expected row r{}, found r{label}", rows + 1);
                return Err(Fault::new(line.trim_start(), message));
            }
            (Some(_), _) => {
                board.line(line, rows, true)?;
                rows += 1;
            }
            (_, Some(laws)) => variant = read_laws(laws)?,
            _ if marks_start.is_some() => {
                listed = &text[marks_start.unwrap_or(0)..offset_in(text, line) + line.len()]
            }
            _ => board.line(line, rows.saturating_sub(1), false)?,
        }
        end = line;
    }
    let hashi = board.islands.board(header)?.with_variant(variant).blame(header)?;
    let channels = Channels::new(&hashi);
    board.drawing.tally.limits = moves::read(listed.split_terminator(';').map(str::trim), &channels)?.limits;
    let position = board.drawing.position(&channels, true)?;
    let has_more = text[offset_in(text, end) + end.len()..].lines().any(|line| row_label(line) == Some(1));
    let note = has_more.then_some("read the first of this puzzle's boards; keep only the one you mean");
    Ok(Entry::new(hashi).at(position).noting(note))
}

impl<'t> PrintedCells<'t> {
    /// Reads row `y`, or else the line below it.
    fn line(&mut self, line: &'t str, y: u32, is_row: bool) -> Parsed<'t, ()> {
        let line = line.trim_end();
        let last_cell = self.margin + (self.down.len().max(1) - 1) * self.pitch;
        if is_row && line.chars().count() <= last_cell {
            return Err(Fault::after(line, format!("this row ends before column c{}", self.down.len())));
        }
        let label_end = if is_row { line.find('r').unwrap_or(0) + (y + 1).ilog10() as usize + 2 } else { 0 };
        let mut symbols = line.char_indices().enumerate().skip(label_end).peekable();
        let mut across = 0;
        while let Some((column, (at, symbol))) = symbols.next() {
            if " ·.[]┄┆~:┼+".contains(symbol) {
                continue;
            }
            let mut spot = &line[at..at + symbol.len_utf8()];
            let offset =
                column.checked_sub(self.margin).filter(|offset| offset / self.pitch < self.down.len());
            let (x, on_cell) =
                offset.map_or((0, false), |offset| (offset / self.pitch, offset % self.pitch == 0));
            let cell = Cell::new(x as u32, y);
            match span(symbol) {
                None if "×x".contains(symbol) && offset.is_some() => {
                    self.drawing.crosses.push((cell, (!is_row || !on_cell).then_some(is_row), spot));
                }
                Some(span @ Span { down: 0, .. }) if offset.is_some() => {
                    if std::mem::replace(&mut across, span.across) != span.across {
                        self.drawing.strokes.push((cell, span, spot));
                    }
                }
                _ if !on_cell => {
                    return Err(Fault::new(spot, format!("`{spot}` lies under no column's label")));
                }
                Some(mut span_here) => {
                    // Three and four bridges take two characters.
                    let second =
                        |&(_, (_, next)): &(usize, (usize, char))| "│║".contains(next) && symbol == '║';
                    span_here.down +=
                        symbols.next_if(second).and_then(|(_, (_, next))| span(next)).map_or(0, |s| s.down);
                    if std::mem::replace(&mut self.down[x], span_here.down) != span_here.down {
                        self.drawing.strokes.push((cell, span_here, spot));
                    }
                }
                None => {
                    if symbols.next_if(|&(_, (_, next))| next.is_ascii_digit()).is_some() {
                        spot = &line[at..=at + spot.len()];
                    }
                    let Some(Symbol::Island(clue)) = Symbol::of_word(spot) else {
                        return Err(Fault::new(spot, no_cell(spot)));
                    };
                    self.islands.add(x as u64, y.into(), clue);
                    (across, self.down[x]) = (0, 0);
                }
            }
        }
        Ok(())
    }
}

fn read_laws(laws: &str) -> Parsed<'_, Variant> {
    const EXPECTED: &str = "`up to N bridges a pair`, `no loops` or `need not connect`";
    let mut variant = Variant::default();
    for law in laws.split(',').map(str::trim) {
        let says = |key| Words::built_in().iter().any(|words| words.term(key, &[]) == law);
        // In every language, only the law on bridges holds a number.
        if let Some(most) =
            law.split(|symbol: char| !symbol.is_ascii_digit()).find_map(|part| part.parse().ok())
        {
            variant.max_bridges = most;
        } else if says("board.no-loops") {
            variant.loops = false;
        } else if says("board.need-not-connect") {
            variant.connected = false;
        } else {
            return Err(Fault::expected(law, EXPECTED));
        }
    }
    Ok(variant)
}
