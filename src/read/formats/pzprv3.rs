//! The files of puzz.link: the height, the width, the cells, then the lines between neighbouring
//! cells, first the horizontal ones and then the vertical.

use std::collections::BTreeMap;

use super::cells::{Islands, Symbol};
use super::comments::is_comment;
use super::drawn::leaving;
use super::entry::Entry;
use super::fault::{Fault, Parsed, counted, number};
use super::tally::Tally;
use crate::data::puzzle::{Cell, Channel, Channels};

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
    for (cell, word) in table(&mut lines, [width, height], end)? {
        match (word, Symbol::of_word(word)) {
            (".", _) => {}
            ("-", _) => islands.add(cell.x.into(), cell.y.into(), None),
            (_, Some(Symbol::Island(clue))) => islands.add(cell.x.into(), cell.y.into(), clue),
            _ => return Err(Fault::expected(word, "a clue from 1 to 16, `-` for none or `.` for water")),
        }
    }
    let hashi = islands.board(size)?;

    let mut segments: BTreeMap<Channel, Vec<u8>> = BTreeMap::new();
    let mut tally = Tally::default();
    let mut strays = false;
    if lines.peek().is_some() {
        let channels = Channels::new(&hashi);
        for (across, size) in [(true, [width - 1, height]), (false, [width, height - 1])] {
            for (cell, word) in table(&mut lines, size, end)?.filter(|&(_, word)| word != "0") {
                match (word, leaving(cell, across, &channels)) {
                    ("-1", Some(channel)) => tally.mark(channel, 0),
                    ("1", Some(channel)) => segments.entry(channel).or_default().push(1),
                    ("2", Some(channel)) => segments.entry(channel).or_default().push(2),
                    ("-1" | "1" | "2", None) => strays |= word != "-1",
                    _ => return Err(Fault::expected(word, "0, 1 or 2 bridges, or -1 for a mark")),
                }
            }
        }
    }
    if let Some(extra) = lines.next() {
        return Err(Fault::expected(extra, "the end of the file"));
    }

    for (channel, counts) in segments {
        let is_whole = counts.len() == channel.from.distance(channel.to) as usize;
        strays |= !is_whole || counts.contains(&1) && counts.contains(&2);
        tally.play(channel, counts.into_iter().min().filter(|_| is_whole).unwrap_or(0));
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

/// The words of the next lines, which must make a table of the given width and height.
fn table<'t, Lines: Iterator<Item = &'t str>>(
    lines: &mut Lines,
    [width, height]: [u64; 2],
    end: &'t str,
) -> Parsed<'t, impl Iterator<Item = (Cell, &'t str)> + use<'t, Lines>> {
    let rows: Vec<_> = lines.take(if width > 0 { height as usize } else { 0 }).collect();
    let length = |row: &str| row.split_whitespace().count() as u64;
    if let Some(row) = rows.iter().find(|row| length(row) != width) {
        return Err(Fault::new(row, format!("expected {}, found {}", counted(width, "cell"), length(row))));
    }
    if width > 0 && rows.len() as u64 != height {
        return Err(Fault::new(end, format!("expected {}, found {}", counted(height, "row"), rows.len())));
    }
    let cells = |(y, row): (u32, &'t str)| (0..).map(move |x| Cell::new(x, y)).zip(row.split_whitespace());
    Ok((0..).zip(rows).flat_map(cells))
}
