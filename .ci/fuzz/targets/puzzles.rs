//! Any bytes as puzzles and as a position. Whatever is read must survive being written.

#![no_main]

use hashiwise::{BlankLines, Format, Position, Puzzle, Reader, write_puzzle};

/// Larger boards are valid, but writing them would take all of the fuzzer's time.
const MOST_CELLS: u32 = 100;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The last byte picks the flags, so that a seed file, which ends in a newline, has none.
    let (&flags, text) = bytes.split_last().unwrap_or((&0, &[]));
    let mut reader = Reader::new(text, "input");
    if let Some(&format) = Format::ALL.get(usize::from(flags % 16)).filter(|_| flags >= 128) {
        reader = reader.format(format);
    }
    if let Some(&meaning) = [BlankLines::Split, BlankLines::Skip, BlankLines::Water]
        .get(usize::from(flags / 16 % 8).wrapping_sub(5))
    {
        reader = reader.blank_lines(meaning);
    }
    for (index, entry) in reader.enumerate() {
        assert!(index <= text.len() + 1, "the reader does not advance");
        match entry {
            Err(error) => assert!(!format!("{error:#}").contains('\x1b')),
            Ok(entry) if index == 0 => round_trip(&entry.puzzle, text),
            Ok(_) => {}
        }
    }
    let _ = Position::read(&"2.2/.../2.2".parse().unwrap(), text);
});

fn round_trip(puzzle: &Puzzle, text: &[u8]) {
    if puzzle.hashi().is_some_and(|hashi| hashi.width() * hashi.height() > MOST_CELLS) {
        return;
    }
    let _ = Position::read(puzzle, text);
    for &format in Format::ALL {
        if let Ok(written) = write_puzzle(puzzle, format) {
            let read = written.parse::<Puzzle>().map(|read| read.layout);
            assert_eq!(read.as_ref(), Ok(&puzzle.layout), "{written}");
        }
    }
}
