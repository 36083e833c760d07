//! Where a grid ends: after the rows that its header counts, or after one of the next blocks.

pub(super) mod block;

use block::{Block, has_other_water, is_rule};

use super::cells::folded;
use super::choice::{Reading, Support, adds_up, choose_in_order, is_sound};
use super::comments::bare;
use super::entry::Entry;
use super::format::{BlankLines, Format};
use super::grid::header::{Header, numbers};
use super::grid::style::{Style, Survey};
use super::grid::{Known, read};
use super::line::LineKind;
use super::source::Text;
use super::{flat, islands};
use crate::data::error::Error;

const PARTED: &str = "read the line below as parting two puzzles; use --blank-lines skip for one";
const CUT: &str = "read the text below as parting two puzzles; if they are one, remove it";

/// So many blocks in a row that are puzzles show that the input is a batch.
const PROOF_OF_BATCH: usize = 4;
/// The most blocks that are tried as the first of several puzzles.
const MOST_TRIED: usize = 24;

/// A grid, and the end of its text.
pub(super) type Found = (Result<Entry, Error>, usize);

/// Reads the grids of one input, and remembers its habits.
#[derive(Default)]
pub(super) struct Grids {
    pub known: Known,
    /// The height of the last puzzle, once blank lines are known to part puzzles here.
    parted_height: Option<usize>,
    /// The line below a CodinGame puzzle that was answered before that line came.
    unseen_line: usize,
    /// The line below one that held a whole square.
    square_line: usize,
    /// A grid has had several lines, so a batch need not be tried for squares again.
    has_tall_grids: bool,
}

impl Grids {
    /// The grid that the text starts with.
    pub fn next(&mut self, text: &mut Text) -> Found {
        if let Some(found) = self.square(text).or_else(|| self.counted(text)) {
            return found;
        }
        let mut first = Block::at(text, 0);
        if self.unseen_line == text.place.0 && Header::all(first.text(text)).is_empty() {
            return (Err(Error::new("more rows follow than the header above promises")), first.end);
        }
        if matches!(self.known.blank_lines, Some(BlankLines::Skip | BlankLines::Water)) {
            while let Some(next) = first.next(text) {
                first.end = next.end;
            }
        }
        match self.known.blank_lines {
            Some(_) => (self.read(text, 0, first.end), first.end),
            None => self.by_evidence(text, first),
        }
    }

    /// The grid on the first line, which ends at `end`.
    pub fn slashed(&self, text: &Text, end: usize) -> Found {
        let line = folded(&text.ahead()[..end]);
        (
            read(bare(&line), Known { has_slashes: true, ..self.known }).map_err(|fault| fault.locate(&line)),
            end,
        )
    }

    fn read(&self, text: &Text, start: usize, end: usize) -> Result<Entry, Error> {
        let rows = folded(&text.ahead()[start..end]);
        read(&rows, self.known).map_err(|fault| fault.locate(&rows))
    }

    /// Whether the first line, which ends at `next`, numbers the grid below it or counts the grids.
    pub fn is_numbered(&self, text: &mut Text, next: usize) -> bool {
        let line = text.ahead()[..next].trim();
        let length = line.len();
        let digits = line.strip_suffix(['.', ')']).unwrap_or(line);
        if digits.starts_with('0') || digits.parse::<u16>().is_err() {
            return false;
        }
        let is_count = digits.len() == length;
        let Some((below, _)) = text.line(next).filter(|(below, _)| LineKind::of(below) == LineKind::Row)
        else {
            return false;
        };
        let sizes = numbers(below).map_or(0, |numbers| numbers.len()) as u64;
        let is_below_longer = below.trim().len() > length;
        if !is_below_longer || is_count && sizes < 2 {
            return false;
        }
        let block = Block::at(text, next);
        let rows = block.text(text);
        if !is_count {
            // Above a narrow grid, `1.` may be a row that lacks a cell.
            return rows.lines().take(2).all(|row| row.trim().len() > length + 1)
                || block.rows > length
                    && self.read(text, next, block.end).is_ok_and(|entry| is_sound(&entry));
        }
        let fits = |header: &Header| {
            let survey = Survey::of([header.top()]);
            let width = survey.style.width(header.top());
            survey.has_water_sign && width != sizes && header.height_for(width).is_some()
        };
        Header::all(rows).iter().any(fits) && !islands::are_listed(&text.ahead()[..block.end])
    }

    /// The first line, if it is one of several that each hold a whole square.
    fn square(&mut self, text: &mut Text) -> Option<Found> {
        if self.has_tall_grids || self.known.format.is_some() {
            return None;
        }
        let (_, end) = text.line(0)?;
        if self.square_line != text.place.0 && !self.starts_with_squares(text) {
            self.has_tall_grids =
                text.line(end).is_some_and(|(below, _)| LineKind::of(below) == LineKind::Row);
            return None;
        }
        let line = folded(&text.ahead()[..end]);
        flat::side(Survey::of([&*line]).style.width(&line))?;
        self.square_line = text.place.0 + 1;
        Some((read(&line, Known { is_square: true, ..self.known }).map_err(|fault| fault.locate(&line)), end))
    }

    /// Whether half of the first lines are puzzles on their own. The row of a grid is seldom one by chance.
    fn starts_with_squares(&self, text: &mut Text) -> bool {
        let is_puzzle = |entry: Entry| {
            entry.puzzle.hashi().is_some_and(|hashi| hashi.height() > 1 && hashi.islands().len() > 2)
        };
        let mut at = 0;
        let mut lines = 0;
        let mut puzzles = 0;
        let mut is_small = false;
        while lines < 2 * PROOF_OF_BATCH
            && let Some((line, next)) = text.line(at)
            && let Some(side) = flat::side(Survey::of([line]).style.width(line))
        {
            is_small |= side < 5;
            lines += 1;
            puzzles += usize::from(self.read(text, at, next).is_ok_and(is_puzzle));
            at = next;
        }
        lines > 1 && if is_small { puzzles == lines } else { puzzles * 2 >= lines }
    }

    /// The grid under a header that the rows below bear out.
    fn counted(&mut self, text: &mut Text) -> Option<Found> {
        let (line, mut head_end) = text.line(0).map(|(line, next)| (folded(line).into_owned(), next))?;
        if let Some([_, height]) = islands::size_comment(&line, "plain") {
            let mut rows = 0..height;
            let end = text.end_of(head_end, |line| match LineKind::of(line) {
                LineKind::Start(_) => false,
                kind => rows.next().is_some() || matches!(kind, LineKind::Row),
            });
            return Some((self.read(text, 0, end), end));
        }
        let count = numbers(&line)?.len();
        let mut header_lines = 1;
        let (format, width, height) = loop {
            head_end = rows_end(text, head_end, 1)?;
            let head = folded(&text.ahead()[..head_end]);
            let header = Header::all(&head)
                .into_iter()
                .find(|header| self.known.format.is_none_or(|told| told == header.format))?;
            if !header.top().is_empty() {
                let survey = Survey::of([header.top()]);
                let style = if count == 3 { survey.separated_style() } else { survey.style };
                let width = style.width(header.top());
                break (header.format, width, header.height_for(width)?);
            }
            header_lines += 1;
        };
        let end = rows_end(text, 0, height.saturating_add(header_lines))?;
        // CodinGame's referee sends nothing after the last row, so a look for more would never end.
        if format == Format::Codingame && !text.has_line_ready(end) {
            self.unseen_line = text.place.0 + text.ahead()[..end].lines().count();
        } else if let Some((below, _)) = text.line(end)
            && LineKind::of(below) == LineKind::Row
            && numbers(&folded(below)).is_none_or(|numbers| numbers.len() != count)
        {
            // A contest's batch ends with a size of nothing.
            let is_last = width != count as u64 && below.split_whitespace().eq(vec!["0"; count]);
            let is_ruled_off = is_rule(below) && has_other_water(&text.ahead()[..end]);
            if !is_last && !is_ruled_off {
                return None;
            }
        }
        let rows = folded(&text.ahead()[..end]);
        let entry = read(&rows, Known { format: Some(format), ..self.known }).ok()?;
        // Where spaces may be water, a fit may be chance.
        if format == Format::Codingame
            || Survey::of(rows.lines().skip(1)).has_water_sign
                && (format == Format::Has || entry.puzzle.hashi()?.width() > 3)
        {
            return Some((Ok(entry), end));
        }
        (rows.contains(['.', '0']) || is_sound(&entry)).then(|| (self.read(text, 0, end), end))
    }

    /// The grid in the `first` block, or in that and the next, whichever the clues bear out.
    fn by_evidence(&mut self, text: &mut Text, first: Block) -> Found {
        let alone = self.read(text, 0, first.end);
        let is_shaped =
            first.rows > 1 && alone.as_ref().is_ok_and(|entry| has_ordinary_shape(entry) || adds_up(entry));
        let is_habit = self
            .parted_height
            .is_some_and(|height| height == first.rows || is_shaped && first.text(text).contains(['.', '0']));
        // A whole puzzle on a pipe does not wait for more.
        if is_habit || first.rows > 1 && !text.has_line_ready(first.end) && alone.as_ref().is_ok_and(is_sound)
        {
            return (alone, first.end);
        }
        let run = BlockRun::from(text, first);
        if run.blocks.len() == 1 {
            if !first.is_cut_by_prose(text) {
                return (alone, first.end);
            }
            self.parted_height = alone.as_ref().is_ok_and(is_sound).then_some(first.rows);
            let note = self.parted_height.is_none().then_some(CUT);
            return (alone.map(|entry| entry.noting(note)), first.end);
        }
        let is_puzzle =
            |block: &&Block| self.read(text, block.start, block.end).is_ok_and(|entry| is_sound(&entry));
        let tried = &run.blocks[..run.blocks.len().min(PROOF_OF_BATCH)];
        let puzzles: Vec<_> = tried.iter().filter(is_puzzle).collect();
        let mut ends = vec![run.group().last().map_or(first.end, |block| block.end)];
        let whole = self.read(text, 0, ends[0]);
        if puzzles.len() == tried.len() {
            let may_be_one = ends[0] > first.end && whole.as_ref().is_ok_and(is_sound);
            // The groups of a small puzzle may each be one too.
            if may_be_one && (run.leaves_water_blank || run.looks_grouped()) {
                return (whole, ends[0]);
            }
            self.parted_height = Some(first.rows);
            return (alone.map(|entry| entry.noting(may_be_one.then_some(PARTED))), first.end);
        }

        let looks_grouped = run.looks_grouped() && puzzles.iter().filter(|block| block.rows > 1).count() < 2;
        let support = if looks_grouped { Support::Plain } else { Support::FarFetched };
        let mut readings = vec![Reading::new(support, whole)];
        if !looks_grouped {
            ends.push(first.end);
            readings.push(Reading::new(Support::Plain, alone.map(noting_parting)));
        }
        // A few rows that are left over are no further puzzle.
        let last_end = run.blocks.last().map_or(first.end, |block| block.end);
        let leaves_enough = |block: &&Block| {
            block.end == last_end
                || text.ahead()[block.end..last_end]
                    .trim_start()
                    .lines()
                    .filter(|line| run.is_spaced || !line.is_empty())
                    .count()
                    * 2
                    > run.width
        };
        for block in run.blocks.iter().take(MOST_TRIED).filter(leaves_enough) {
            // A header would pad a few rows to its size.
            let is_tall = !is_flat(run.width, text.ahead()[..block.end].lines().count());
            if is_tall && let Some(entry) = self.read(text, 0, block.end).ok().filter(has_ordinary_shape) {
                ends.push(block.end);
                readings.push(Reading::new(Support::FarFetched, Ok(entry)));
            }
        }
        let (winner, read) = choose_in_order(readings);
        (read, ends[winner])
    }
}

/// A broken puzzle above rows like its own may be only a part of one.
pub(super) fn noting_parting(entry: Entry) -> Entry {
    let note = (!is_sound(&entry)).then_some(PARTED);
    entry.noting(note)
}

/// The end of `count` more rows from `at`, with or without blank lines between them.
fn rows_end(text: &mut Text, mut at: usize, mut count: u64) -> Option<usize> {
    while count > 0 {
        let (line, next) = text.line(at)?;
        match LineKind::of(line) {
            LineKind::Row => count -= 1,
            LineKind::Blank => count -= u64::from(line.contains('\t')),
            _ => return None,
        }
        at = next;
    }
    Some(at)
}

/// Whether a board of this size is much wider than it is high, as a part of a puzzle is.
fn is_flat(width: usize, height: usize) -> bool {
    height * 3 < width * 2
}

fn has_ordinary_shape(entry: &Entry) -> bool {
    entry.puzzle.hashi().is_some_and(|hashi| !is_flat(hashi.width() as usize, hashi.height() as usize))
}

/// Blocks so alike that they could be one grid.
struct BlockRun {
    blocks: Vec<Block>,
    width: usize,
    /// Water has no sign, so blank lines may be rows of it.
    leaves_water_blank: bool,
    is_spaced: bool,
    /// The first block is a header, or a list that its answer may follow.
    is_continued: bool,
    /// It goes on further than any grid of its width.
    is_endless: bool,
}

impl BlockRun {
    fn from(text: &mut Text, first: Block) -> Self {
        let mut run = Self {
            blocks: vec![first],
            width: 0,
            leaves_water_blank: false,
            is_spaced: false,
            is_continued: false,
            is_endless: false,
        };
        let Some(second) = first.next(text) else { return run };
        let both = folded(&text.ahead()[..second.end]).into_owned();
        let header = Header::all(&both).into_iter().find(|header| header.lines.lines().count() >= first.rows);
        let is_size = |line: &str| {
            numbers(line).is_some_and(|numbers| numbers.len() < 3 && numbers[0] < 100)
                && !line.trim().contains("  ")
        };
        let survey = Survey::of(both.lines().skip_while(|line| line.trim().is_empty() || is_size(line)));
        let width_of = |rows: &str| {
            rows.lines().take(2).map(|row| survey.style.width(&folded(row))).max().unwrap_or(0) as usize
        };
        let is_listed = islands::are_listed(&both);
        let is_headed = header
            .is_some_and(|header| is_listed || header.height_for(width_of(header.top()) as u64).is_some());
        run.is_continued = is_headed || is_listed && first.rows > 4 && width_of(second.text(text)) != 3;
        run.width = width_of(if is_headed { second } else { first }.text(text));
        let starts_with_list = is_listed || islands::are_listed(first.text(text));
        run.leaves_water_blank =
            !survey.has_water_sign && !starts_with_list && (survey.style != Style::Plain || first.rows == 1);
        run.is_spaced = run.leaves_water_blank && survey.style == Style::Spaced;

        let mut next = Some(second);
        while let Some(block) = next {
            let rows = block.text(text);
            let slack = usize::from(block.rows == 1 && first.rows == 1);
            let is_blank_too = run.leaves_water_blank && !Survey::of(folded(rows).lines()).has_water_sign;
            let is_answer = run.is_continued && run.blocks.len() == 1;
            run.is_endless = run.blocks.iter().map(|block| block.rows).sum::<usize>() > 4 * run.width + 100;
            if run.is_endless || !is_blank_too && !is_answer && width_of(rows).abs_diff(run.width) > slack {
                break;
            }
            run.width = run.width.max(if is_blank_too { width_of(rows) } else { 0 });
            run.blocks.push(block);
            next = block.next(text);
        }
        run
    }

    /// The blocks up to a comment, or to a gap that is wider than the first.
    fn group(&self) -> &[Block] {
        let goes_on = |block: &&Block| {
            !block.is_below_comment && (self.leaves_water_blank || block.gap <= self.blocks[1].gap)
        };
        &self.blocks[..self.blocks.iter().take_while(goes_on).count()]
    }

    /// Whether the shape alone says that the blocks of the group are parts of one grid.
    fn looks_grouped(&self) -> bool {
        let group = self.group();
        let rows: usize = group.iter().map(|block| block.rows).sum();
        let is_whole = group.len() > 1 && (!self.is_endless || group.len() < self.blocks.len());
        let are_parts =
            is_flat(self.width * group.len(), rows) && (self.leaves_water_blank || rows <= 2 * self.width);
        is_whole && (self.is_continued || self.is_spaced || rows == group.len() || are_parts)
    }
}
