//! What a line is, judged alone.

use super::cells::{Symbol, folded, unquoted};
use super::comments::{bare, is_comment, uncommented};
use super::format::Format;
use super::grid::header;
use super::grid::style::Shape;
use super::kind::Kind;
use super::{islands, janko, printed, puzzlink, pzprv3, stairs, tatham, tatham_save};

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
            () if islands::header(line, "xy").is_some() => Kind::Coordinates,
            () if islands::header(line, "plain").is_some() => {
                Kind::Grid(Shape { header: Some(Format::Grid), blank_rows_count: true, ..Shape::default() })
            }
            () if is_comment(unquoted(line)) => return Self::Comment,
            () if line.starts_with("# ") => return Self::Row,
            () if starts_json(line) => Kind::Json,
            () if is_date(line) || line.strip_prefix('#').is_some_and(|n| n.parse::<u64>().is_ok()) => {
                return Self::Prose;
            }
            () if stairs::list(content).is_some() => Kind::Stairs,
            () if printed::is_header(line) => Kind::Printed,
            () if pzprv3::is_start(line) => Kind::Pzprv3,
            () if janko::is_word(line, "begin") => Kind::Janko,
            () if tatham_save::fields(line).is_some_and(|(key, ..)| key.eq_ignore_ascii_case("SAVEFILE")) => {
                Kind::TathamSave
            }
            () if line.contains(['#', ':']) && tatham::link(content).is_some() => Kind::Tatham,
            () if line == "FIELD" => {
                Kind::Refused("this is the .bgs format, which is not read; list the islands as x,y,clue")
            }
            () if line.contains("/penpa") && !line.contains(' ') => {
                Kind::Refused("this is a Penpa+ link, which is not read; type its grid as text")
            }
            () if line.contains("kanpen.net/") && !line.contains(' ') => {
                Kind::Refused("this is a Kanpen link, which is not read; open it in puzz.link")
            }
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
fn starts_json(line: &str) -> bool {
    let is_value = |rest: &str| !rest.trim_start().starts_with(char::is_alphabetic);
    line.starts_with('{') || line.strip_prefix('[').is_some_and(is_value)
}

/// A day such as `2026-12-25` or `25/12/2026`, perhaps with a time, alone on its line or in a sheet's row.
pub(super) fn is_date(line: &str) -> bool {
    let mut cells =
        line.split([',', ';', '\t']).map(|cell| unquoted(cell.trim())).filter(|cell| !cell.is_empty());
    let (Some(cell), None) = (cells.next(), cells.next()) else { return false };
    let date =
        cell.split_once([' ', 'T']).filter(|(_, time)| time.contains(':')).map_or(cell, |(date, _)| date);
    // On its own, a short date could be a row.
    let is_cell = cell.len() < line.trim().len() && date.len() > 5;
    let parts = |sign| date.split(sign).take(4).map(|part| part.parse().ok()).collect::<Option<Vec<u16>>>();
    ['-', '/', '.'].into_iter().any(|sign| match parts(sign).as_deref() {
        Some([1900..2100, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..2100]) => {
            date.len() == 10 || sign == '/' || is_cell
        }
        Some([1..=31, 1..=31, 10..100]) => is_cell,
        _ => false,
    })
}

/// Whether prose is so plainly a title or a footer that it needs no note: it has no digit that could
/// be a clue, or has a word and nothing like a row. It sets no rule either.
pub(super) fn is_plain_title(line: &str) -> bool {
    let line = folded(line.trim());
    let has_clue = |text: &str| text.contains(|sign| ('1'..='9').contains(&sign));
    let has_word = |text: &str| {
        text.split(|sign: char| !sign.is_alphabetic())
            .any(|word| word.chars().any(|sign| !word.starts_with(sign)))
    };
    let is_row = |word: &&str| {
        let inner = word.trim_matches(['.', ':']);
        let signs = inner.matches(|sign: char| !sign.is_numeric()).count();
        let is_cells = !has_word(inner) && (signs > 1 || inner.contains(['.', '_']));
        has_clue(word) && !is_date(inner) && (is_cells || word.contains(".."))
    };
    let words: Vec<_> =
        line.split([' ', '\t', ',', ';', '(', ')', '[', ']']).filter(|word| !word.is_empty()).collect();
    // `Hashi 9 x 7` and `Puzzle 1 - 2` have no three cells.
    let are_cells = |three: &[&str]| {
        three.iter().all(|word| word.chars().count() == 1)
            && !(has_word(words[0]) && matches!(three[1], "x" | "×" | "-"))
    };
    let is_title = has_word(&line) && !words.iter().any(is_row) && !words.windows(3).any(are_cells);
    let is_heading = line.starts_with('#') || printed::is_heading(&line) || is_date(&line);
    let sets_rule = ["loops", "max_bridges", "connected"].iter().any(|rule| line.starts_with(rule));
    !sets_rule && (is_title || is_heading || !has_clue(&line))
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
    let ending = first.strip_prefix(|letter: char| letter.is_ascii_uppercase()).unwrap_or_default();
    let is_name = ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    let starts_with_row = first.contains("..") && first.chars().all(|symbol| Symbol::of(symbol).is_some());
    !is_column_letters(line)
        && (starts_with_row
            || has_other_water(line)
            || !is_name && is_mostly_cell_characters(line)
            || is_mostly_cell_words(line))
}

/// Whether a line is clues amid one sign that is no cell, as in `4xx5x1`.
fn has_other_water(line: &str) -> bool {
    let mut signs = line.chars().filter(|sign| !sign.is_ascii_digit() && !" \t,;".contains(*sign));
    let first = signs.next();
    line.contains(char::is_numeric)
        && signs.clone().count() > 0
        && signs.all(|sign| Some(sign) == first)
        && !line.contains(['=', '#'])
        && (!line.contains(' ')
            || line.split(' ').all(|word| word.chars().count() < 2 || word.parse::<u8>().is_ok()))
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
            // Stars frame titles too.
            Some(Symbol::StandIn) if line.contains(char::is_alphabetic) => others += 1,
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
