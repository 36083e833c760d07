//! The tasks of puzzle-bridges.com: the cells of a Tatham game ID, without its size.

use super::choice::{Reading, Support, choose};
use super::entry::Entry;
use super::fault::{Fault, Parsed};
use super::tatham;

/// The task that a line is, or that the page's script gives as `task = '...'`.
pub(super) fn find(line: &str) -> Option<&str> {
    let quoted = line.split_once("task = ").and_then(|(_, rest)| rest.split(['\'', '"']).nth(1));
    Some(quoted.unwrap_or(line)).filter(|task| is_task(task.as_bytes()))
}

/// Clues and runs of water take turns, unlike the cells of a row or the letters of a word.
fn is_task(text: &[u8]) -> bool {
    let pairs = |test: fn(&u8) -> bool| {
        text.windows(2).filter(|pair| pair[0] != b'z' && pair.iter().all(test)).count()
    };
    text.len() > 8
        && text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b'a'..=b'z'))
        && pairs(u8::is_ascii_lowercase) * 16 <= text.len()
        && pairs(u8::is_ascii_digit) * 6 <= text.len()
}

/// The site's boards are square, but for two sizes.
pub(super) fn read(line: &str) -> Parsed<'_, Entry> {
    let task = find(line).unwrap_or(line);
    let cells: u64 = task.bytes().map(|byte| u64::from(byte.saturating_sub(b'a')) + 1).sum();
    let sizes = [[cells.isqrt(); 2], [30, 40], [40, 30], [40, 50], [50, 40]];
    let reading = |[width, height]: [u64; 2]| {
        let board = tatham::board(&format!("{width}x{height}"), task)
            .map(Entry::new)
            .map_err(|fault| fault.moved(task));
        Reading::new(Support::Plain, board)
            .noting(&format!("read a game ID without its size as {width} by {height}"))
    };
    let readings: Vec<_> =
        sizes.into_iter().filter(|[width, height]| width * height == cells).map(reading).collect();
    if readings.is_empty() {
        return Err(Fault::new(
            task,
            format!(
                "this game ID has no size, and its {cells} cells make no square; put the size before it, as in 7x9:"
            ),
        ));
    }
    choose(readings)
}
