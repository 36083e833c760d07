//! Text as a terminal lays it out: how many columns it takes, and where a line of it may break.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A piece of text that no line breaks inside.
pub struct Word<'a> {
    pub text: &'a str,
    /// False within a run of Chinese or Japanese, which breaks without spaces.
    pub follows_space: bool,
}

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// `text`, and then as many spaces as fill `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// The width of a line that has been written, whose colour codes take no room.
fn shown_width(line: &str) -> usize {
    let mut pieces = line.split('\x1b');
    let first = pieces.next().map_or(0, width);
    first + pieces.filter_map(|piece| piece.split_once('m')).map(|(_code, text)| width(text)).sum::<usize>()
}

/// The width of the longest line.
pub fn block_width(text: &str) -> usize {
    text.lines().map(shown_width).max().unwrap_or(0)
}

/// Two blocks of lines next to each other. `gutter` gives what stands between them in each row.
pub fn side_by_side<'g>(left: &str, gutter: impl Fn(usize) -> &'g str, right: &str) -> String {
    let left_width = block_width(left);
    let [left, right] = [left, right].map(|block| Vec::from_iter(block.lines()));
    let rows = (0..left.len().max(right.len())).map(|row| {
        let [left, right] = [&left, &right].map(|lines| lines.get(row).copied().unwrap_or_default());
        let padding = " ".repeat(left_width - shown_width(left));
        [left, &padding, gutter(row), right].concat().trim_end().to_owned() + "\n"
    });
    rows.collect()
}

/// Words end at spaces, and beside a wide character wherever Unicode lets a line break. The other
/// breaks that it allows would cut a name such as `r1c1-r1c3`.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.split_ascii_whitespace().flat_map(|run| {
        let is_wide = |symbol: Option<char>| symbol.and_then(UnicodeWidthChar::width) == Some(2);
        let breaks = (!run.is_ascii()).then(|| unicode_linebreak::linebreaks(run)).into_iter().flatten();
        let inner = breaks.map(|(at, _)| at).filter(move |&at| {
            at < run.len() && (is_wide(run[..at].chars().next_back()) || is_wide(run[at..].chars().next()))
        });
        let mut start = 0;
        inner.chain([run.len()]).map(move |end| {
            let word = Word { text: &run[start..end], follows_space: start == 0 };
            start = end;
            word
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_breaks_between_characters_but_not_before_a_stop_or_inside_a_name() {
        let words: Vec<_> =
            words("a-b r1c1-r1c3に橋。").map(|word| (word.text, word.follows_space)).collect();
        assert_eq!(words, [("a-b", true), ("r1c1-r1c3", true), ("に", false), ("橋。", false)]);
    }

    #[test]
    fn wide_characters_take_two_columns_and_accents_none() {
        assert_eq!(["橋", "e\u{301}", "r1c1"].map(width), [2, 1, 4]);
    }
}
