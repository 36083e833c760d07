//! The sizes above a grid: CodinGame's two lines, one or two on a line, or the three numbers of `.has`.

use super::style::{Style, Survey};
use crate::read::formats::cells::{Symbol, unquoted};
use crate::read::formats::fault::{counted, offset_in};
use crate::read::formats::format::Format;
use crate::read::formats::islands;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub width: u64,
    pub height: u64,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::read::formats) struct Header<'t> {
    /// `Codingame`, `Sized` or `Has`; or `Grid` for `# W:H (plain)`.
    pub format: Format,
    /// The width and the height, in either order.
    pub sides: [u64; 2],
    pub islands: Option<u64>,
    /// Its own lines, and the text below them.
    pub lines: &'t str,
    pub body: &'t str,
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

impl<'t> Header<'t> {
    /// The headers that `text` may start with.
    pub fn all(text: &'t str) -> Vec<Self> {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let first = lines.next().unwrap_or(text);
        let header = |format, sides, islands, last: &'t str| {
            let (lines, body) = text.split_at(offset_in(text, last) + last.len());
            let lines = &lines[offset_in(text, first)..];
            Self { format, sides, islands, lines, body: body.strip_prefix('\n').unwrap_or(body) }
        };
        if let Some(sides) = islands::size_comment(first, "plain") {
            return vec![header(Format::Grid, sides, None, first)];
        }
        match numbers(first).as_deref() {
            Some(&[a, b]) => vec![header(Format::Sized, [a, b], None, first)],
            Some(&[height, width, islands]) => {
                vec![header(Format::Has, [width, height], Some(islands), first)]
            }
            // Long numbers above more digits are rows whose water is `0`.
            Some([1_000_000..=u64::MAX])
                if lines
                    .clone()
                    .take(2)
                    .all(|line| line.trim().bytes().all(|byte| byte.is_ascii_digit())) =>
            {
                Vec::new()
            }
            Some(&[side]) => {
                let second = lines.next().unwrap_or_default();
                let mut headers = Vec::new();
                if let Some(&[height]) = numbers(second).as_deref() {
                    headers.push(header(Format::Codingame, [side, height], None, second));
                }
                if side > 1 && Survey::of([second]).style.width(second) == side {
                    headers.push(header(Format::Sized, [side, side], None, first));
                }
                headers
            }
            _ => Vec::new(),
        }
    }

    /// The first row below it.
    pub fn top(self) -> &'t str {
        self.body.lines().find(|line| !line.trim().is_empty()).unwrap_or_default()
    }

    /// Whether its numbers could as well be rows of the grid that `survey` describes.
    pub fn may_be_rows(self, survey: Survey) -> bool {
        let top = self.top();
        let style = survey.style;
        let is_as_wide = |line| style.width(line) == style.width(top);
        let may_be_row = |line: &'t str| match style {
            _ if line.contains(['x', 'X', '×', '#']) && !top.contains(['x', 'X']) => false,
            _ if top.is_empty() => line != "9",
            Style::Delimited(sign) => line.contains(sign) && (!survey.has_water_sign || is_as_wide(line)),
            _ if line.trim_start().contains([',', ';', '\t']) => false,
            _ if !survey.has_water_sign && (style != Style::Plain || line.contains(' ')) => {
                !line.contains('0')
            }
            Style::Words => is_as_wide(line) && style.cells(line).all(|cell| Symbol::of_word(cell).is_some()),
            _ => is_as_wide(line) && !line.trim().contains(' '),
        };
        self.lines
            .lines()
            .map(|line| line.trim_end_matches(' '))
            .filter(|line| !line.is_empty())
            .all(may_be_row)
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
        let rows = counted(body.height, "row");
        let cells = counted(body.width, "cell");
        let follow = if body.height == 1 { "follows" } else { "follow" };
        let (promised, found) = match self.height_for(body.width).or((body.height == 0).then_some(b)) {
            Some(height) => (counted(height, "row"), format!("{} {follow}", body.height)),
            None => (format!("{a} by {b} cells"), format!("{rows} of {cells} {follow}")),
        };
        Err(format!("the header promises {promised}, but {found}"))
    }
}
