//! The files of puzz.link: the height, the width, the cells, then the lines between neighbouring
//! cells, first the horizontal ones and then the vertical.

use std::collections::BTreeMap;

use super::cells::{Islands, Symbol};
use super::comments::is_comment;
use super::drawn::{Channels, Tally};
use super::entry::Entry;
use super::fault::{Fault, Parsed, counted, number};
use crate::data::puzzle::{Cell, Channel};

pub(super) fn is_start(line: &str) -> bool {
    line.split_at_checked(6).is_some_and(|(word, rest)| {
        word.eq_ignore_ascii_case("pzprv3") && (rest.is_empty() || rest.starts_with(['.', '/']))
    })
}

/// Whether puzz.link calls Hashi by this name.
pub(super) fn is_hashi(kind: &str) -> bool {
    let kind = kind.to_ascii_lowercase();
    matches!(kind.trim_end_matches("_edit").trim_end_matches("_play"), "hashi" | "hashikake" | "bridges")
}

pub(super) fn read(text: &str) -> Parsed<'_, Entry> {
    let end = &text[text.trim_end().len()..];
    let mut lines = (text.split(['\n', '/']).map(str::trim))
        .filter(|line| !line.is_empty() && !is_comment(line))
        .take_while(|line| {
            !["history:", "info:", "TrialData", "http"].iter().any(|mark| line.starts_with(mark))
        })
        .peekable();
    let mut line = || lines.next().unwrap_or(end);
    let start = line();
    let kind = line();
    let size = line();
    if !is_start(start) {
        return Err(Fault::expected(start, "`pzprv3`"));
    }
    if !is_hashi(kind) {
        return Err(match kind {
            "" => Fault::expected(kind, "`hashikake`"),
            _ => Fault::other_kind("file holds", kind, "hashikake"),
        });
    }
    let height = number(size, "the number of rows")?;
    let width = number(line(), "the number of columns")?;

    let mut islands = Islands::on(width, height, size)?;
    each_word(&mut lines, (width, height), end, |cell, word| {
        let clue = match (word, Symbol::of_word(word)) {
            (".", _) => return Ok(()),
            ("-", _) => None,
            (_, Some(Symbol::Island(clue))) => clue,
            _ => return Err(Fault::expected(word, "a clue from 1 to 16, `-` for none or `.` for water")),
        };
        islands.add(cell.x.into(), cell.y.into(), clue);
        Ok(())
    })?;
    let hashi = islands.board(size)?;

    // Each channel's lowest count, and how many of its segments are drawn.
    let mut drawn: BTreeMap<Channel, (u8, u32)> = BTreeMap::new();
    let mut tally = Tally::default();
    let mut strays = false;
    if lines.peek().is_some() {
        let channels = Channels::of(&hashi);
        for (across, size) in [(true, (width - 1, height)), (false, (width, height - 1))] {
            each_word(&mut lines, size, end, |cell, word| {
                let count = match word {
                    "0" => return Ok(()),
                    "-1" => 0,
                    "1" => 1,
                    "2" => 2,
                    _ => return Err(Fault::expected(word, "0, 1 or 2 bridges, or -1 for a mark")),
                };
                match channels.leaving(cell, across) {
                    Some(channel) if count == 0 => tally.mark(channel, 0),
                    Some(channel) => {
                        let (lowest, segments) = drawn.entry(channel).or_insert((count, 0));
                        strays |= *lowest != count;
                        (*lowest, *segments) = (count.min(*lowest), *segments + 1);
                    }
                    None => strays |= count > 0,
                }
                Ok(())
            })?;
        }
    }
    if let Some(extra) = lines.next() {
        return Err(Fault::expected(extra, "the end of the file"));
    }

    for (channel @ Channel { from, to }, (count, segments)) in drawn {
        match segments == (to.x - from.x) + (to.y - from.y) {
            true => tally.play(channel, count),
            false => strays = true,
        }
    }
    let after_history = text.rsplit_once(['}', ']']).map_or("", |(_, rest)| rest.trim());
    if after_history.contains(char::is_numeric)
        && !after_history.starts_with("http")
        && text.contains("history:")
    {
        return Err(Fault::expected(after_history, "the end of the file"));
    }
    Ok(Entry::new(hashi)
        .at(tally)
        .noting(strays.then_some("left out the lines that do not reach from island to island")))
}

/// Visits a table of words of the given width and height.
fn each_word<'t>(
    lines: &mut impl Iterator<Item = &'t str>,
    (width, height): (u64, u64),
    end: &'t str,
    mut visit: impl FnMut(Cell, &'t str) -> Parsed<'t, ()>,
) -> Parsed<'t, ()> {
    for y in (0..height).filter(|_| width > 0) {
        let missing = || Fault::new(end, format!("expected {}, found {y}", counted(height, "row")));
        let line = lines.next().ok_or_else(missing)?;
        let found = line.split_whitespace().count() as u64;
        if found != width {
            return Err(Fault::new(line, format!("expected {}, found {found}", counted(width, "cell"))));
        }
        (0..).zip(line.split_whitespace()).try_for_each(|(x, word)| visit(Cell::new(x, y as u32), word))?;
    }
    Ok(())
}
