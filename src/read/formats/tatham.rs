//! Game IDs of Simon Tatham's Bridges, such as `3x3m2:2a2c2a2`, alone or in a link.

use super::cells::Islands;
use super::entry::Entry;
use super::fault::{Blame, Fault, Parsed, counted, number};
use crate::data::puzzle::{Hashi, Variant};

/// Whether a line is meant as a game ID or a seed, well-formed or not.
pub(super) fn is_id(line: &str) -> bool {
    let Some(end) = line.bytes().position(|byte| !byte.is_ascii_alphanumeric()) else { return false };
    let (parameters, rest) = line.split_at(end);
    let Some(cells) = after_colon(rest).or_else(|| rest.strip_prefix('#')) else { return false };
    let has_letter = |text: &str| text.bytes().any(|byte| byte.is_ascii_alphabetic());
    // Titles such as `12:30` and `9x7: Sunday` are no IDs.
    parameters.starts_with(|symbol: char| symbol.is_ascii_digit())
        && (has_letter(parameters) || has_letter(cells) && !cells.contains(' '))
        && (!cells.starts_with(' ') || !cells.trim().contains(' ') && cells.contains(char::is_numeric))
}

/// The game and the ID that a link names, or that the Android app shares.
pub(super) fn link(line: &str) -> Option<(&str, &str)> {
    let shared = line.strip_prefix("sgtpuzzles:").or(line.starts_with("bridges:").then_some(line));
    let (page, id) = shared.map_or(line.split_once(".html#"), |shared| shared.split_once(':'))?;
    let is_link = !page.contains(' ') && id.starts_with(|symbol: char| symbol.is_ascii_digit());
    is_link.then(|| (page.rsplit('/').next().unwrap_or(page), id))
}

fn after_colon(text: &str) -> Option<&str> {
    text.strip_prefix(':').or_else(|| text.strip_prefix("%3A")).or_else(|| text.strip_prefix("%3a"))
}

pub(super) fn read(line: &str) -> Parsed<'_, Entry> {
    let id = match link(line).filter(|_| !line.starts_with(|symbol: char| symbol.is_ascii_digit())) {
        Some((game, id)) if game.eq_ignore_ascii_case("bridges") => id,
        Some((game, _)) => return Err(Fault::other_kind("link is to", game, "bridges")),
        None => line,
    };
    let end = id.bytes().position(|byte| !byte.is_ascii_alphanumeric()).unwrap_or(id.len());
    let (parameters, rest) = id.split_at(end);
    match after_colon(rest) {
        Some(cells) => Ok(Entry::new(board(parameters, cells.trim_start())?)),
        None if rest.starts_with('#') || rest.starts_with("%23") => Err(Fault::new(
            rest,
            "this is a random seed, not a puzzle; copy the game ID, which has a `:`, from the game's menu",
        )),
        None => Err(Fault::new(rest, "expected a game ID such as 3x3m2:2a2c2a2, with `:` before the cells")),
    }
}

/// The board that the two halves of a game ID describe.
pub(super) fn board<'t>(parameters: &'t str, cells: &'t str) -> Parsed<'t, Hashi> {
    let (width, height, variant) = settings(parameters)?;
    let mut islands = Islands::on(width, height, parameters)?;
    let area = width * height;
    let size = || format!("{width}x{height}");
    let mut covered = 0;
    for (at, byte) in cells.bytes().enumerate() {
        let (clue, length) = match byte {
            b'1'..=b'9' => (byte - b'0', 1),
            // A size may also stand before a character for each cell.
            b'0' | b'.' if cells.len() as u64 == area => (0, 1),
            b'A'..=b'G' => (byte - b'A' + 10, 1),
            b'a'..=b'z' => (0, u64::from(byte - b'a') + 1),
            _ => {
                let symbol = cells[at..].split_inclusive(|_| true).next().unwrap_or_default();
                return Err(Fault::expected(symbol, "a clue (1 to 9, A to G) or water (a to z)"));
            }
        };
        covered += length;
        if covered > area {
            let message = format!("the game ID covers more than the {} of {}", counted(area, "cell"), size());
            return Err(Fault::new(&cells[at..], message));
        }
        if clue > 0 {
            // Both are within the limit on cells, and division is quicker in 32 bits.
            let index = covered as u32 - 1;
            let width = width as u32;
            islands.add((index % width).into(), (index / width).into(), Some(clue));
        }
    }
    if covered < area {
        let message = format!("the game ID covers fewer than {area} cells: only {covered} of {}", size());
        return Err(Fault::after(cells, message + "; is it cut short?"));
    }
    islands.board(cells)?.with_variant(variant).blame(cells)
}

fn settings(parameters: &str) -> Parsed<'_, (u64, u64, Variant)> {
    fn digits(text: &str) -> (&str, &str) {
        text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
    }
    let (width, mut rest) = digits(parameters);
    let width = number(width, "a game ID that starts with its width")?;
    let mut height = width;
    let mut variant = Variant::default();
    for letter in *b"xiemld" {
        if !rest.as_bytes().first().is_some_and(|first| first.eq_ignore_ascii_case(&letter)) {
            continue;
        }
        let (value, after) = if letter == b'l' { ("", &rest[1..]) } else { digits(&rest[1..]) };
        match letter {
            b'x' => height = number(value, "the height")?,
            b'l' => variant.loops = false,
            b'm' => {
                let most = value.parse().ok().filter(|most| (1..=4).contains(most));
                variant.max_bridges =
                    most.ok_or_else(|| Fault::expected(value, "1 to 4 bridges after `m`"))?;
            }
            _ => {}
        }
        rest = after;
    }
    match rest.is_empty() {
        true => Ok((width, height, variant)),
        false => Err(Fault::expected(rest, "Bridges' settings, in the order WxH iN eN mN L dN, then `:`")),
    }
}
