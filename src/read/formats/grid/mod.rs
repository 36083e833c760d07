//! Grids: proposes each way in which the text of one puzzle could be read, for `choice` to pick from.

pub(super) mod header;
mod labels;
mod rows;
pub(super) mod style;

use header::Header;
use rows::Rows;
use style::{Style, Survey};

use super::cells::{Signs, unquoted};
use super::choice::{Reading, Support, choose};
use super::entry::Entry;
use super::fault::{Fault, Parsed, offset_in};
use super::format::{BlankLines, Format};
use super::{flat, islands};
use crate::data::puzzle::Hashi;

const SKIPPED: &str = "read the rows between blank lines as one grid; use --blank-lines split for a puzzle each, or --blank-lines water if they are rows";
const WATER: &str = "read blank lines as rows of water; use --blank-lines split if they part puzzles";
const GAP: &str = "read the empty cells below the title as a gap; a size header makes them water";
const NO_HEADER: &str = "read the first numbers as a header; use --input-format grid or --input-format separated if they are islands";
const LOOSE_HEADER: &str = "read the first numbers as islands; use --input-format sized if they are the size";
const TOUCHING: &str =
    "read the spaces as parting islands that touch; use --input-format grid to read them as water";
const TURNED: &str = "read the size as the width and then the height; `/` between the rows settles that";
const TATHAM: &str = "read `?` as an island without a clue; if it is the 15 of Tatham's game, write `f`";

/// What is known about a grid before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Known {
    pub format: Option<Format>,
    pub blank_lines: Option<BlankLines>,
    /// Rows end at `/`, not at line ends.
    pub has_slashes: bool,
    pub is_under_title: bool,
    /// It is one of several lines that each hold a square.
    pub is_square: bool,
    /// It is a player's position, so dashes are bridges wherever they can be.
    pub expects_bridges: bool,
}

type Readings<'t> = Vec<Reading<Fault<'t>>>;

/// The one puzzle in `text`.
pub(super) fn read(text: &str, known: Known) -> Parsed<'_, Entry> {
    if known.format.is_none() && !known.has_slashes && has_rows_as_words(text) {
        let entry = read(&text.trim().replace(' ', "\n"), known).map_err(|fault| fault.moved(text))?;
        return Ok(entry.noting(Some("read the spaces as the ends of rows, folded onto one line")));
    }
    let mut readings = Vec::new();
    let told_header = known.format.filter(|format| !matches!(format, Format::Grid | Format::Separated));
    let mut may_be_bare = told_header.is_none();
    let headers = if known.has_slashes { Vec::new() } else { Header::all(text) };
    for header in
        headers.into_iter().filter(|header| told_header.is_none_or(|format| format == header.format))
    {
        let may_be_rows = told_header.is_none() && header.may_be_rows(Survey::of(header.body.lines()));
        may_be_bare &= may_be_rows;
        if !may_be_rows || known.format.is_none() {
            readings.extend(under_header(header, may_be_rows, known));
        }
    }
    if may_be_bare {
        let has_header = !readings.is_empty();
        let bare = bare(text, known).into_iter();
        readings.extend(bare.map(|reading| if has_header { reading.if_tied(NO_HEADER) } else { reading }));
    }
    if known.format.is_none() && islands::may_be_listed(text) {
        // What is wrong with a long list says more than that its first line is no header.
        for list in islands::readings(text, false) {
            let is_faulty = list.support == Support::Stated && list.read.is_err();
            let index = if is_faulty { 0 } else { readings.len() };
            readings.insert(index, list);
        }
    }
    if readings.is_empty() {
        let expected = match told_header {
            Some(Format::Codingame) => "the width and the height, each on a line",
            Some(Format::Has) => "the height, the width and the number of islands",
            _ => "the width and the height",
        };
        return Err(Fault::expected(text.trim().lines().next().unwrap_or(text), expected));
    }
    choose(readings)
}

/// Whether the text is one line of equally long words, such as `202 000 202`, and so needs no spaces for water.
fn has_rows_as_words(text: &str) -> bool {
    let line = text.trim();
    let Some((first, rest)) =
        Some(line).filter(|line| !line.contains('\n')).and_then(|line| line.split_once(' '))
    else {
        return false;
    };
    let width = first.chars().count();
    let survey = Survey::of([line]);
    width > 2
        && rest.split(' ').all(|word| word.chars().count() == width)
        && survey.has_water_sign
        && !survey.style.is_separated()
}

/// The rows of `body` in their likeliest style, and the other style that they may have.
fn rows_of<'t>(body: &'t str, header: Option<Header<'t>>, known: Known) -> (Rows<'t>, Option<Style>) {
    let first = body.trim_start().split(['\n', '/']).next().unwrap_or_default().trim();
    let is_played =
        known.expects_bridges || body.contains('x') && body.contains(['=', '|', '─', '═', '│', '║']);
    let mut rows = Rows {
        header,
        body,
        style: Style::Spaced,
        signs: if is_played { Signs::Played } else { Signs::Usual },
        has_slashes: known.has_slashes,
        is_quoted: unquoted(first) != first && !unquoted(first).contains(['"', '\'', '“']),
        blank_lines_are_water: false,
        empty_cells_are_water: false,
        expects_bridges: known.expects_bridges,
        rows_above: 0,
        cells_before: 0,
    };
    let skips = known.blank_lines == Some(BlankLines::Skip);
    let survey = Survey::of(rows.lines().filter(|line| !skips || !line.trim().is_empty()));
    let told = header
        .map(|header| header.format)
        .filter(|format| matches!(format, Format::Grid | Format::Has))
        .or(known.format);
    rows.style = match told {
        Some(Format::Grid) if !survey.has_water_sign && header.is_some() => Style::Spaced,
        Some(Format::Grid) => survey.character_style,
        Some(Format::Separated | Format::Has) => survey.separated_style(),
        _ => survey.style,
    };
    rows.empty_cells_are_water = matches!(rows.style, Style::Delimited(_)) && !rows.have_water_sign();
    rows.blank_lines_are_water = known.has_slashes
        || known.blank_lines.map_or_else(|| leave_water_blank(rows), |told| told == BlankLines::Water);
    let is_free = !matches!(told, Some(Format::Grid | Format::Separated | Format::Has));
    (rows, (survey.is_ambiguous && is_free).then_some(Style::Spaced))
}

/// Whether a blank line is a row of water. No clue can tell that, since such a row changes no solution.
fn leave_water_blank(rows: Rows) -> bool {
    if !rows.empty_cells_are_water || rows.lines().any(|line| rows.style.is_empty_row(line)) {
        return rows.style == Style::Spaced;
    }
    // Some programs end each row twice. Those rows alone make a board of an ordinary shape.
    let count = rows.iter().count();
    let width = rows.iter().next().map_or(0, |row| rows.style.width(row)) as usize;
    let is_double_spaced = rows.lines().count() + 1 >= 2 * count && count * 3 >= width * 2;
    !is_double_spaced || rows.style == Style::Delimited('\t')
}

/// The readings that take `header` for one.
fn under_header<'t>(header: Header<'t>, may_be_rows: bool, known: Known) -> Option<Reading<Fault<'t>>> {
    let (rows, other_style) = rows_of(header.body, Some(header), known);
    let mut ways = vec![Rows { signs: Signs::Triples, ..rows }];
    ways.extend(other_style.map(|style| Rows { style, ..rows }));
    // A blank line may only set the header off.
    ways.extend(rows.body.strip_prefix('\n').map(|body| Rows { body, ..rows }));
    if matches!(rows.style, Style::Delimited(_)) && known.blank_lines.is_none() {
        ways.push(Rows { blank_lines_are_water: !rows.blank_lines_are_water, ..rows });
    }
    if let Some(body) = above_pencilbox_answer(rows, header) {
        ways.push(Rows { body, ..rows });
    }
    // The header picks the way that fits it.
    let read = rows.read().or_else(|fault| ways.into_iter().find_map(|way| way.read().ok()).ok_or(fault));
    let read = read.or_else(|fault| on_one_line(rows, header).unwrap_or(Err(fault)));
    let width = rows.style.width(header.top());
    let is_stated = match &read {
        _ if !may_be_rows => true,
        Ok(entry) => !rows.are_ragged() || entry.puzzle.hashi().is_some_and(is_snug),
        Err(_) => rows.empty_cells_are_water && width > 3 && header.height_for(width).is_some(),
    };
    match (is_stated, read.is_ok()) {
        (true, _) => Some(Reading::new(Support::Stated, read)),
        (false, true) => {
            Some(Reading::new(Support::FarFetched, read).noting(NO_HEADER).if_tied(LOOSE_HEADER))
        }
        (false, false) => None,
    }
}

/// The board below `header`, if all of its cells are on one line.
fn on_one_line<'t>(rows: Rows<'t>, header: Header<'t>) -> Option<Parsed<'t, Entry>> {
    let [a, b] = header.sides;
    let is_line = header.islands.is_none() && rows.iter().nth(1).is_none();
    let entry = is_line.then(|| Rows { header: None, ..rows }.read())?.ok()?;
    let row = flat::row(&entry).filter(|row| a.checked_mul(b) == Some(row.width().into()))?;
    let reading = |width| Reading::new(Support::Plain, flat::wrapped(row, width, header.lines));
    Some(choose(vec![reading(a), reading(b).if_tied(TURNED)]))
}

/// A pencilbox file has the height and the width, the cells, and then as many rows of numbers for the answer.
fn above_pencilbox_answer<'t>(rows: Rows<'t>, header: Header) -> Option<&'t str> {
    let [height, _] = header.sides;
    let answer =
        rows.iter().take_while(|_| header.format == Format::Codingame).nth(usize::try_from(height).ok()?)?;
    let (cells, answer) = rows.body.split_at(offset_in(rows.body, answer));
    let is_answer = rows.iter().count() as u64 == 2 * height && !answer.contains('.');
    (rows.style == Style::Words && cells.contains('.') && is_answer).then_some(cells)
}

/// Whether islands reach the last row and the last column.
fn is_snug(hashi: &Hashi) -> bool {
    let cells = || hashi.islands().iter().map(|island| island.cell);
    cells().any(|cell| cell.x + 1 == hashi.width()) && cells().any(|cell| cell.y + 1 == hashi.height())
}

/// The readings of a grid without a header.
fn bare(text: &str, known: Known) -> Readings<'_> {
    let (mut rows, other_style) = rows_of(text, None, known);
    let mut note = None;
    if known.blank_lines.is_none()
        && !known.has_slashes
        && rows.lines().any(|line| line.trim().is_empty() && !line.contains('\t'))
    {
        note = Some(if rows.blank_lines_are_water { WATER } else { SKIPPED });
    }
    if known.is_under_title
        && rows.empty_cells_are_water
        && let Some((1.., first)) = rows.iter().enumerate().find(|(_, row)| !rows.style.is_empty_row(row))
    {
        rows.body = &text[offset_in(text, first)..];
        note = Some(GAP);
    }

    let mut readings = match known.format {
        None => flat::readings(rows.read(), known.is_square, text),
        Some(_) => vec![Reading::new(Support::Plain, rows.read())],
    };
    if let Some(style) = other_style {
        readings.push(Reading::new(Support::Plain, Rows { style, ..rows }.read()).if_tied(TOUCHING));
    }
    readings.extend(labels::reading(rows, known.format.is_some()));
    let is_drawn = rows.style == Style::Spaced || text.contains(['=', '|', '"']);
    if text.contains(['#', 'E'])
        && (is_drawn || text.contains('.') && text.contains('-'))
        && let Ok(entry) = (Rows { signs: Signs::Triples, ..rows }).read()
    {
        readings.push(Reading::new(Support::Stated, Ok(entry)));
    }
    if rows.style == Style::Plain && text.contains(|sign| (':'..='@').contains(&sign)) {
        let copied = Reading::new(Support::FarFetched, Rows { signs: Signs::Tatham, ..rows }.read());
        readings.push(copied.noting("read the signs `:` to `@` as Tatham's clues 10 to 16").if_tied(TATHAM));
    }
    let noted = |reading: Reading<_>| if let Some(note) = note { reading.noting(note) } else { reading };
    readings.into_iter().map(noted).collect()
}
