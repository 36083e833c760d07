//! What a line is, judged alone.

use super::Kind;
use crate::formats::cells::{Symbol, folded, unquoted};
use crate::formats::grid::{Shape, header};
use crate::formats::{coordinates, janko, printed, puzzlink, pzprv3, stairs, tatham, tatham_save};

/// How many characters of a line tell whether it is a row.
const SAMPLE: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Line {
    Blank,
    Comment,
    /// A whole puzzle, or the first line of a format that announces itself.
    Start(Kind),
    /// A row of a grid, or its size header.
    Row,
    /// A title, a footer or a mistake.
    Prose,
}

pub(in crate::formats) fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("// ") || line.starts_with("```");
    };
    // `#` shares its key with 3, and starts the errors that spreadsheets write into cells.
    let is_typo =
        rest.matches(['.', '0']).count() > 1 && rest.chars().all(|c| c != ' ' && Symbol::of(c).is_some());
    !is_typo
        && !["DIV/0", "N/A", "NAME?", "NUM!", "REF!", "VALUE!"].iter().any(|error| rest.starts_with(error))
}

/// A row without the comment at its end. Only words make one, since `#` may be a typo for a cell.
pub(in crate::formats) fn uncommented(row: &str) -> &str {
    let comment = memchr::memchr(b'#', row.as_bytes()).map(|at| row.split_at(at));
    let is_comment = |&(row, comment): &(&str, &str)| {
        row.ends_with(' ') && comment.starts_with("# ") && comment.contains(char::is_alphabetic)
    };
    comment.filter(is_comment).map_or(row, |(row, _)| row.trim_end_matches(' '))
}

/// A one-line puzzle without the quotes, brackets and comment around it.
pub(super) fn bare(line: &str) -> &str {
    let line = line.trim();
    let line = match line.contains('#') {
        true => line.split(" #").next().unwrap_or(line).trim_end(),
        false => line,
    };
    unquoted(line.strip_prefix('<').and_then(|link| link.strip_suffix('>')).unwrap_or(line))
}

impl Line {
    pub fn of(line: &str) -> Self {
        let line = folded(line);
        let line = line.trim();
        if line.is_empty() {
            return Self::Blank;
        }
        let content = bare(line);
        Self::Start(match () {
            () if tatham::is_id(content) => Kind::Tatham,
            () if coordinates::header(line).is_some() => Kind::Coordinates,
            () if is_comment(unquoted(line)) => return Self::Comment,
            () if starts_json(line) => Kind::Json,
            () if stairs::list(content).is_some() => Kind::Stairs,
            () if printed::is_header(line) => Kind::Printed,
            () if pzprv3::is_start(line) => Kind::Pzprv3,
            () if janko::is_word(line, "begin") => Kind::Janko,
            () if tatham_save::fields(line).is_some_and(|(key, ..)| key.eq_ignore_ascii_case("SAVEFILE")) => {
                Kind::TathamSave
            }
            () if line.contains('#') && tatham::link(content).is_some() => Kind::Tatham,
            () if line.contains(['/', '%']) && puzzlink::is_link(content) => Kind::Puzzlink,
            () if !is_row(uncommented(line)) => return Self::Prose,
            () if has_slashed_rows(uncommented(line)) => {
                Kind::Grid(Shape { slashes: true, ..Shape::default() })
            }
            () => return Self::Row,
        })
    }
}

/// `[Hard]` is a title.
pub(super) fn starts_json(line: &str) -> bool {
    let is_value = |rest: &str| !rest.trim_start().starts_with(char::is_alphabetic);
    line.starts_with('{') || line.strip_prefix('[').is_some_and(is_value)
}

/// In `n/a,0,2` the slash is part of a cell.
fn has_slashed_rows(line: &str) -> bool {
    let is_separated = |text: &str| text.contains([',', ';', '\t']);
    line.split_once('/').is_some_and(|(first, rest)| is_separated(first) || !is_separated(rest))
}

/// Whether a line is mostly cells, and so a row even if it has a typo.
fn is_row(line: &str) -> bool {
    let line = line.char_indices().nth(SAMPLE).map_or(line, |(end, _)| &line[..end]);
    let first = line.split(' ').next().unwrap_or(line);
    // `Cafe` is made of clues, but is a word.
    let is_name = first.len() > 2
        && first
            .bytes()
            .enumerate()
            .all(|(at, byte)| if at == 0 { byte.is_ascii_uppercase() } else { byte.is_ascii_lowercase() });
    let starts_with_row = first.contains("..") && first.chars().all(|symbol| Symbol::of(symbol).is_some());
    !is_column_letters(line)
        && (starts_with_row || !is_name && is_mostly_cell_characters(line) || is_mostly_cell_words(line))
}

fn is_mostly_cell_words(line: &str) -> bool {
    let separators: &[char] = if line.contains([',', ';', '\t']) { &[',', ';', '\t'] } else { &[' '] };
    let words = line.split(separators).map(str::trim).filter(|word| !unquoted(word).is_empty());
    let (cells, others): (Vec<_>, Vec<_>) = words.partition(|word| Symbol::of_word(word).is_some());
    // `Puzzle 1 - 2` has two more cells than words, and is a title.
    cells.len() > others.len() * if separators == [' '] { 3 } else { 1 }
}

fn is_mostly_cell_characters(line: &str) -> bool {
    let (mut cells, mut water, mut clue_letters, mut letters, mut others) = (0, 0, 0, 0, 0);
    for symbol in
        line.chars().filter(|symbol| !matches!(symbol, ' ' | '\t' | ',' | ';' | '/' | '"' | '\'' | '“' | '”'))
    {
        match Symbol::of(symbol) {
            Some(Symbol::Island(_)) | Some(Symbol::Span(_)) if symbol.is_alphabetic() => clue_letters += 1,
            Some(Symbol::Water | Symbol::Dash) => (cells, water) = (cells + 1, water + 1),
            Some(_) => cells += 1,
            None if symbol.is_alphabetic() => letters += 1,
            None => others += 1,
        }
    }
    if letters == 0 {
        // Rules such as `=====` underline titles; a bridge needs islands at its ends.
        let is_rule = cells > 1 && line.chars().all(|symbol| "=─═".contains(symbol));
        let has_cells = cells + clue_letters > others || others == 0 || water > 1 && cells * 3 > others * 2;
        return has_cells && !is_rule;
    }
    let total = cells + clue_letters + letters + others;
    let first_word = line.split([' ', ',', ';', '\t']).next().unwrap_or(line);
    let starts_with_word = first_word.chars().take_while(|symbol| symbol.is_alphabetic()).count() > 1;
    let has_words =
        line.split_whitespace().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    match line.contains(' ') && has_words || line.contains([',', ';']) && starts_with_word {
        true => water * 2 > total,
        false => cells * 2 > total || water > 2 && cells * 3 > total || header::numbers(line).is_some(),
    }
}

/// `A,B,C`, as a spreadsheet names its columns.
fn is_column_letters(line: &str) -> bool {
    let names = || line.split([',', ';', '\t']).map(|name| unquoted(name.trim()).as_bytes());
    names().count() > 2 && names().zip(b'A'..=b'Z').all(|(name, letter)| name.eq_ignore_ascii_case(&[letter]))
}
