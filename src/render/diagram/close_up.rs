//! The small board that stands beside a hard step: just the part that its argument is about.
//!
//! ```text
//!     c3   c5   c7
//! r3  ·    ·    2C
//!               │
//! r5  1D   2B───3A
//! ```
//!
//! Rows and columns that hold nothing are left out, and the labels tell which remain. A bridge that
//! leads out of view ends in a stub.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::board::{BRIDGES_ACROSS, BRIDGES_DOWN};
use super::canvas::Canvas;
use crate::data::puzzle::{Cell, Channel, Channels, Island};
use crate::data::trace::{Statement, Step, Way, letter};
use crate::render::options::Ink;
use crate::render::replay::Knowledge;

/// A board with more rows or columns than this is no longer a small one.
const MOST_LINES: usize = 24;
/// The characters between the islands of two columns.
const GAP: usize = 3;
/// The length of a stub that leads left or right.
const STUB: usize = 2;

pub struct CloseUp {
    pub canvas: Canvas,
    has_group: bool,
    has_several_groups: bool,
    /// The most that each limited channel holds.
    limits: BTreeMap<Channel, u8>,
}

/// The places that an argument speaks of.
#[derive(Default)]
struct Subjects {
    /// The islands that must be in view.
    islands: BTreeSet<Cell>,
    /// The members of its groups, which are in view unless that takes too large a board.
    group: BTreeSet<Cell>,
    /// How many groups the words give by their size.
    groups: usize,
    /// The channels whose limits it counts on.
    limited: BTreeSet<Channel>,
}

/// What is in view.
struct View {
    islands: Vec<Island>,
    bridges: BTreeMap<Channel, u8>,
    columns: BTreeSet<u32>,
    rows: BTreeSet<u32>,
}

/// Where the columns or the rows of a view lie on the canvas.
struct Axis {
    places: BTreeMap<u32, usize>,
    /// Where the stubs start and end.
    edges: RangeInclusive<usize>,
}

impl CloseUp {
    /// `None` for a step that letters no island, or that reaches too far for a small board.
    pub fn of(step: &Step, before: &Knowledge) -> Option<Self> {
        let channels = before.channels()?;
        let lettered = step.lettered();
        if lettered.is_empty() {
            return None;
        }
        let mut subjects = Subjects::default();
        subjects.islands.extend(&lettered);
        for step in std::iter::once(step).chain(&step.chain) {
            step.argument.iter().for_each(|statement| subjects.add(statement));
        }
        let view = View::around(&(&subjects.islands | &subjects.group), channels, before)
            .or_else(|| View::around(&subjects.islands, channels, before))?;
        let limits = subjects.limited.iter().map(|&channel| (channel, before.bounds(channel).max));
        let limits = limits.filter(|&(_, most)| most < before.widest).collect();
        let has_group = view.islands.iter().any(|island| subjects.group.contains(&island.cell));
        let mut close_up =
            Self { canvas: Canvas::default(), has_group, has_several_groups: subjects.groups > 1, limits };
        close_up.draw(&view, &lettered, &subjects.group);
        Some(close_up)
    }

    /// The phrases that explain the signs on it.
    pub fn key(&self) -> impl Iterator<Item = &'static str> + use<> {
        let signs = [
            (self.has_group, if self.has_several_groups { "board.key.groups" } else { "board.key.group" }),
            (self.limits.values().any(|&most| most == 0), "board.key.closed"),
            (self.limits.values().any(|&most| most > 0), "board.key.limit"),
        ];
        signs.into_iter().filter_map(|(is_shown, key)| is_shown.then_some(key))
    }

    fn draw(&mut self, view: &View, lettered: &[Cell], group: &BTreeSet<Cell>) {
        let labels: BTreeMap<Cell, String> =
            view.islands.iter().map(|island| (island.cell, label(island, lettered, group))).collect();
        let columns = Axis::of_columns(view, &labels);
        let rows = Axis::of_rows(view);
        for (x, &column) in &columns.places {
            self.canvas.put(column, 0, Ink::Faint, &format!("c{}", x + 1));
        }
        for (y, &row) in &rows.places {
            self.canvas.put(0, row, Ink::Faint, &format!("r{}", y + 1));
            columns.places.values().for_each(|&column| self.canvas.put(column, row, Ink::Faint, "·"));
        }
        for (&channel, &count) in &view.bridges {
            self.draw_bridges(channel, count, &columns, &rows);
        }
        for (cell, label) in &labels {
            let ink = if lettered.contains(cell) { Ink::Focus } else { Ink::Strong };
            let column = columns.place(cell.x) - usize::from(group.contains(cell));
            self.canvas.put(column, rows.place(cell.y), ink, label);
        }
        // A limit stands in the gap next to an island that is in view, where no other channel passes.
        self.limits.retain(|&Channel { from, to }, &mut most| {
            let sign = if most == 0 { "×".to_owned() } else { format!("≤{most}") };
            let is_across = from.y == to.y;
            let (column, row) = match (labels.get(&from), labels.contains_key(&to)) {
                (Some(label), _) if is_across => {
                    let end = columns.place(from.x) + label.len() - usize::from(group.contains(&from));
                    (end + usize::from(most == 0), rows.place(from.y))
                }
                (Some(_), _) => (columns.place(from.x), rows.place(from.y) + 1),
                (None, true) if is_across => (columns.place(to.x) - GAP, rows.place(to.y)),
                (None, true) => (columns.place(to.x), rows.place(to.y) - 1),
                (None, false) => return false,
            };
            let bridges = view.bridges.get(&Channel { from, to }).filter(|_| !is_across);
            let beside_bridges = bridges.map_or(0, |&count| count.div_ceil(2).into());
            self.canvas.put(column + beside_bridges, row, Ink::Doubt, &sign);
            true
        });
    }

    fn draw_bridges(&mut self, Channel { from, to }: Channel, count: u8, columns: &Axis, rows: &Axis) {
        let glyph = usize::from(count).min(BRIDGES_ACROSS.len()) - 1;
        if from.y == to.y {
            let span = columns.place(from.x)..=columns.place(to.x);
            let line: String = span.clone().map(|_| BRIDGES_ACROSS[glyph]).collect();
            self.canvas.put(*span.start(), rows.place(from.y), Ink::Plain, &line);
        } else {
            for row in rows.place(from.y)..=rows.place(to.y) {
                self.canvas.put(columns.place(from.x), row, Ink::Plain, BRIDGES_DOWN[glyph]);
            }
        }
    }
}

/// An island as it is drawn: `3`, `3A` or `[3A]`.
fn label(island: &Island, lettered: &[Cell], group: &BTreeSet<Cell>) -> String {
    let clue = island.clue.map_or_else(|| "?".to_owned(), |clue| clue.to_string());
    let letter = lettered.iter().position(|&cell| cell == island.cell).map(letter).unwrap_or_default();
    if group.contains(&island.cell) { format!("[{clue}{letter}]") } else { clue + &letter }
}

impl Subjects {
    fn add(&mut self, statement: &Statement) {
        match statement {
            Statement::Move { sends } | Statement::Case { sends } => {
                self.islands.extend(sends.iter().map(|send| send.to));
            }
            Statement::Suppose { send } => self.islands.extend([send.to]),
            Statement::Count { ways, .. }
            | Statement::Choice { ways, .. }
            | Statement::Short { ways, .. } => {
                self.add_ways(ways);
            }
            Statement::Crosses { crossed, .. } => self.add_ways(crossed),
            Statement::Clash { bridges } => self.add_ways(bridges),
            Statement::CutOff { group } | Statement::WayOut { group, .. } => {
                self.groups += 1;
                self.group.extend(&group.islands);
                self.add_ways(&group.dead_ends);
                self.add_ways(group.closed.iter().filter(|way| way.marked));
                if let Statement::WayOut { exit, .. } = statement {
                    self.add_ways([exit]);
                }
            }
            Statement::Loop { islands, bridge } => {
                self.group.extend(islands);
                self.add_ways([bridge]);
            }
            Statement::Parity { islands, exit, .. } => {
                self.add_ways(exit);
                self.group.extend(islands.iter().map(|need| need.island).filter(|_| statement.is_wide_sum()));
            }
            Statement::Shortage { takers, inlets, .. } => {
                self.add_ways(inlets);
                self.group.extend(takers.iter().map(|need| need.island).filter(|_| statement.is_wide_sum()));
            }
            Statement::Pattern { channels, regions, .. } => {
                self.limited.extend(channels);
                self.group.extend(regions.iter().flatten());
            }
            _ => {}
        }
    }

    fn add_ways<'w>(&mut self, ways: impl IntoIterator<Item = &'w Way>) {
        for way in ways {
            self.islands.extend([way.from, way.to]);
            self.limited.extend(way.marked.then(|| way.channel()));
        }
    }
}

impl View {
    /// The smallest rectangle that holds `cells`, unless it has too many rows or columns to show.
    fn around(cells: &BTreeSet<Cell>, channels: &Channels, knowledge: &Knowledge) -> Option<Self> {
        let first = Cell::new(cells.iter().map(|cell| cell.x).min()?, cells.first()?.y);
        let last = Cell::new(cells.iter().map(|cell| cell.x).max()?, cells.last()?.y);
        // Any more than would fill a small board need not be looked at.
        let islands: Vec<Island> = channels.within(first, last).take(MOST_LINES * MOST_LINES + 1).collect();
        let own: Vec<Channel> = islands.iter().flat_map(|island| channels.around(island.cell)).collect();
        let crossing = own.iter().flat_map(|&channel| channels.crossing(channel));
        let in_view = crossing.filter(|channel| channel.meets(first, last)).chain(own.clone());
        let counts = in_view.map(|channel| (channel, knowledge.bridges_on(channel)));
        let bridges: BTreeMap<Channel, u8> = counts.filter(|&(_, count)| count > 0).collect();

        let mut columns: BTreeSet<u32> = islands.iter().map(|island| island.cell.x).collect();
        let mut rows: BTreeSet<u32> = islands.iter().map(|island| island.cell.y).collect();
        for channel in bridges.keys() {
            if channel.is_horizontal() {
                rows.insert(channel.from.y);
            } else {
                columns.insert(channel.from.x);
            }
        }
        let fits = !islands.is_empty() && columns.len().max(rows.len()) <= MOST_LINES;
        fits.then_some(Self { islands, bridges, columns, rows })
    }
}

impl Axis {
    fn of_columns(view: &View, labels: &BTreeMap<Cell, String>) -> Self {
        let widest_row_label = view.rows.last().map_or(0, |y| (y + 1).to_string().len() + 1);
        let start = widest_row_label + 1;
        let mut next = start + STUB;
        let mut end = next;
        let mut places = BTreeMap::new();
        for &x in &view.columns {
            let own = || labels.iter().filter(|(cell, _)| cell.x == x).map(|(_, label)| label);
            let bracket = |label: &String| usize::from(label.starts_with('['));
            let place = next + own().map(bracket).max().unwrap_or(0);
            end = place + own().map(|label| label.len() - bracket(label)).max().unwrap_or(1);
            next = (end + GAP).max(place + format!("c{} ", x + 1).len());
            places.insert(x, place);
        }
        Self { places, edges: start..=end + STUB - 1 }
    }

    fn of_rows(view: &View) -> Self {
        let has_stub_up = view.bridges.keys().any(|channel| Some(&channel.from.y) < view.rows.first());
        let first = 1 + usize::from(has_stub_up);
        let places: BTreeMap<u32, usize> = view.rows.iter().copied().zip((first..).step_by(2)).collect();
        Self { edges: 1..=first + 2 * places.len() - 1, places }
    }

    /// A row or column that is out of view lies at the edge.
    fn place(&self, line: u32) -> usize {
        match self.places.get(&line) {
            Some(&place) => place,
            None if self.places.keys().next().is_some_and(|&first| line < first) => *self.edges.start(),
            None => *self.edges.end(),
        }
    }
}
