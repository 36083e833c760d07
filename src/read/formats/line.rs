//! What a line may be, judged alone. The lines around it have the last word.

use super::brackets::{starts_json, starts_xml};
use super::cells::{Symbol, folded, unquoted};
use super::citation::cited;
use super::comments::{bare, is_comment, uncommented};
use super::grid::style::ROW_END;
use super::kind::Kind;
use super::{islands, janko, printed, puzzlink, pzprv3, stairs, task, tatham, tatham_save};
use crate::data::encoding::STRAY;

/// How many characters of a line tell whether it is a row.
const SAMPLE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    Comment,
    /// A whole puzzle, or the first line of a format that announces itself.
    Start(Kind),
    /// A row of a grid, or its size header.
    Row,
    /// A title, a footer or a mistake.
    Prose,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        let line = folded(line);
        let line = line.trim();
        if line.is_empty() {
            return Self::Blank;
        }
        // The commonest rows need no closer look.
        let is_made_of =
            |signs: &[u8]| line.bytes().all(|byte| byte.is_ascii_digit() || signs.contains(&byte));
        if is_made_of(b".") && line.contains("..") || is_made_of(b" ") && line.contains(" 0 ") {
            return Self::Row;
        }
        let content = cited(line).unwrap_or_else(|| bare(line));
        Self::Start(match () {
            () if tatham::is_id(content) => Kind::Tatham,
            () if islands::size_comment(line, "xy").is_some() => Kind::Coordinates,
            () if islands::size_comment(line, "plain").is_some() => Kind::Grid,
            () if is_comment(unquoted(line)) => return Self::Comment,
            () if line.starts_with("# ") => return Self::Row,
            () if starts_json(line) => Kind::Json,
            () if task::find(content).is_some() => Kind::Task,
            () if starts_xml(line) => Kind::Xml,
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
            () if line == "FIELD" => Kind::Bgs,
            () if line.contains("/penpa") && !line.contains(' ') => {
                Kind::Refused("this is a Penpa+ link, which is not read; type its grid as text")
            }
            () if line.contains("kanpen.net/") && !line.contains(' ') => {
                Kind::Refused("this is a Kanpen link, which is not read; open it in puzz.link")
            }
            () if line.contains(['/', '%']) && puzzlink::is_link(content) => Kind::Puzzlink,
            () if !is_row(uncommented(line)) => return Self::Prose,
            () if has_slashed_rows(uncommented(line)) => Kind::Slashed,
            () => return Self::Row,
        })
    }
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
    let fields = line.strip_suffix(ROW_END).unwrap_or(line).split([' ', '\t', ',', ';', '/']).map(unquoted);
    let fields = fields.filter(|field| !field.is_empty());
    let is_cell = |field: &&str| Symbol::of_word(field).is_some();
    let words = fields.clone().filter(|field| is_word(field) && !is_cell(field)).count();
    if words > 0 {
        let first = fields.clone().next().unwrap_or_default();
        let starts_with_row = first.contains("..") && first.chars().all(|sign| Symbol::of(sign).is_some());
        // Dashes and stars frame titles, as in `Puzzle 1 - 2`.
        return starts_with_row
            || fields.filter(is_cell).filter(|cell| !matches!(*cell, "-" | "*")).count() > 3 * words;
    }
    let signs = fields.filter(|field| !is_cell(field) || field.len() == 1).flat_map(str::chars);
    let has_strays = line.matches(STRAY).nth(1).is_some();
    let weight = |sign: char| match Symbol::of(sign) {
        Some(_) => 1,
        // Several stray bytes are likelier a title in another script.
        None if sign == STRAY && has_strays => -2,
        None => -1,
    };
    // Rules such as `=====` underline titles; a bridge needs islands at its ends.
    let is_rule = line.chars().nth(1).is_some() && line.chars().all(|sign| "=─═".contains(sign));
    let is_water = line.contains(['x', 'X']) && line.chars().all(|sign| "xX ,;\t".contains(sign));
    is_water
        || !is_rule
            && (signs.clone().map(weight).sum::<i32>() > 0 || signs.count() == 0 || has_other_water(line))
}

/// Whether a field is mostly letters that are not all clues, or are written as a name is, like `Cafe`.
fn is_word(field: &str) -> bool {
    let letters = || field.chars().filter(|sign| sign.is_alphabetic());
    let is_name = field.len() > 2
        && field.starts_with(char::is_uppercase)
        && field.chars().skip(1).all(char::is_lowercase);
    let is_varied = letters().zip(letters().skip(1)).any(|(a, b)| a != b);
    let has_other_letter = letters().any(|letter| Symbol::of(letter).is_none());
    let is_mostly_letters = letters().count() * 2 > field.chars().count()
        || letters().filter(|letter| !letter.is_ascii()).count() > 1;
    is_varied && is_mostly_letters && (is_name || has_other_letter)
}

/// Whether a line is clues amid one sign that is no cell, as in `4xx5x1`.
fn has_other_water(line: &str) -> bool {
    let mut signs = line.chars().filter(|sign| !sign.is_ascii_digit() && !" \t,;".contains(*sign));
    let first = signs.next();
    line.contains(char::is_numeric)
        && !line.contains(['=', '#', STRAY])
        && signs.clone().count() > 0
        && signs.all(|sign| Some(sign) == first)
}
