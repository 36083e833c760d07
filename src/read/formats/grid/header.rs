//! The sizes above a grid: CodinGame's two lines, one or two on a line, or the three numbers of `.has`.

use crate::data::puzzle::Hashi;
use crate::read::formats::cells::unquoted;
use crate::read::formats::fault::{Blame, Fault, Parsed, counted, offset_in};
use crate::read::formats::format::Format;
use crate::read::formats::islands;

const PENCILBOX: &str = "twice as many follow; of a pencilbox file, keep the first half";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub width: u64,
    pub height: u64,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::read::formats) struct Header {
    pub format: Format,
    /// The width and the height, in either order.
    pub sides: [u64; 2],
    pub islands: Option<u64>,
}

/// The one to three numbers that make up a line.
pub(in crate::read::formats) fn numbers(line: &str) -> Option<Vec<u64>> {
    let line = line.trim().trim_end_matches([';', ',', '\t', ' ']);
    let mut numbers = Vec::new();
    for field in line.split([',', ';', '\t', 'x', 'X', '×']) {
        let before = numbers.len();
        for word in field.split_whitespace().map(unquoted) {
            let is_number = word.starts_with(|first| ('1'..='9').contains(&first));
            if numbers.len() == 3 || !is_number || !word.bytes().all(|byte| byte.is_ascii_digit()) {
                return None;
            }
            numbers.push(word.parse().unwrap_or(u64::MAX));
        }
        if numbers.len() == before {
            return None;
        }
    }
    Some(numbers)
}

impl Header {
    /// The header that starts with the numbers `first`. CodinGame's needs those of the next line too.
    pub fn new(first: &[u64], second: impl FnOnce() -> Option<Vec<u64>>) -> Option<Self> {
        let (format, sides, islands) = match *first {
            [width] => match *second()? {
                [height] => (Format::Codingame, [width, height], None),
                _ => return None,
            },
            [a, b] => (Format::Sized, [a, b], None),
            [height, width, islands] => (Format::Has, [width, height], Some(islands)),
            _ => return None,
        };
        Some(Self { format, sides, islands })
    }

    /// The header that `text` starts with, its first line, and the text below it.
    pub(super) fn read(text: &str, format: Format) -> Parsed<'_, (Self, &str, &str)> {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let first = lines.next().unwrap_or(text);
        let mut last = first;
        let second = || numbers(lines.next().inspect(|&line| last = line)?);
        let plain =
            islands::header(first, "plain").and_then(|(width, height)| numbers(&[width, height].join(" ")));
        let header = match (plain.as_deref(), numbers(first).as_deref()) {
            (Some(&[a, b]), _) => Some(Self { format, sides: [a, b], islands: None }),
            (_, Some(&[side])) if format == Format::Sized => Self::new(&[side, side], second),
            (_, first) => first.and_then(|first| Self::new(first, second)),
        };
        let header = header.filter(|header| header.format == format).ok_or_else(|| {
            let expected = match format {
                Format::Codingame => "the width and the height, each on a line",
                Format::Has => "the height, the width and the number of islands",
                _ => "the width and the height",
            };
            Fault::expected(first.trim(), expected)
        })?;
        Hashi::check_size(header.sides[0], header.sides[1]).blame(first)?;
        let body = &text[offset_in(text, last) + last.len()..];
        Ok((header, first, body.strip_prefix('\n').unwrap_or(body)))
    }

    /// The height that goes with rows of `width` cells.
    pub fn height_for(self, width: u64) -> Option<u64> {
        let [a, b] = self.sides;
        (width == a).then_some(b).or((width == b).then_some(a))
    }

    /// The size of a grid whose rows cover `body`. If they are `ragged`, they may fall short of the
    /// width, and if `open_ended`, the last ones may be missing.
    pub(super) fn fit(self, body: Size, ragged: bool, open_ended: bool) -> Result<Size, String> {
        let [a, b] = self.sides;
        let orders = [Size { width: a, height: b }, Size { width: b, height: a }];
        let fits = |size: &Size| {
            (body.width == size.width || ragged && body.width < size.width)
                && (body.height == size.height || open_ended && body.height < size.height)
        };
        let rank = |size: &Size| (self.format == Format::Grid && size.width != a, size.height - body.height);
        if let Some(size) = orders.into_iter().filter(fits).min_by_key(rank) {
            return Ok(size);
        }
        let (rows, cells) = (counted(body.height, "row"), counted(body.width, "cell"));
        let follow = if body.height == 1 { "follows" } else { "follow" };
        let (promised, found) = match self.height_for(body.width).or((body.height == 0).then_some(b)) {
            Some(height @ 2..) if self.format == Format::Codingame && body.height == 2 * height => {
                (counted(height, "row"), PENCILBOX.to_owned())
            }
            Some(height) => (counted(height, "row"), format!("{} {follow}", body.height)),
            None => (format!("{a} by {b} cells"), format!("{rows} of {cells} {follow}")),
        };
        Err(format!("the header promises {promised}, but {found}"))
    }
}
