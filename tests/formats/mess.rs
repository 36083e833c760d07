//! Ordinary mess changes nothing, in any format.

use std::io::{self, Read};

use hashiwise::{Format, Reader};

use crate::samples::{BOARD, SAMPLES};
use crate::{entries, told};

/// Checks every sample that `applies`, after `mess`.
#[track_caller]
fn check<B: AsRef<[u8]>>(applies: impl Fn(Format, &str) -> bool, mess: impl Fn(&str) -> B) {
    let messy = SAMPLES.iter().filter(|(format, text)| applies(*format, text)).map(|(_, text)| mess(text));
    let readings =
        messy.map(|bytes| (String::from_utf8_lossy(bytes.as_ref()).into_owned(), told(entries(bytes))));
    let wrong: Vec<_> = readings.filter(|(_, reading)| reading != &[BOARD]).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn any(_: Format, _: &str) -> bool {
    true
}

fn is_not_a_record(format: Format, _: &str) -> bool {
    !matches!(format, Format::Json | Format::Jsonl | Format::Yaml)
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings() {
    check(any, |text| format!("\u{feff}{text}"));
    check(any, |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes));
    check(any, |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes));
    check(
        |_, text| text.is_ascii(),
        |text| format!("# Brücken\n{text}").chars().map(|latin| latin as u8).collect::<Vec<_>>(),
    );
}

#[test]
fn line_ends() {
    check(any, |text| text.replace('\n', "\r\n"));
    check(any, |text| text.replace('\n', "\r"));
    check(any, |text| text.trim_end_matches('\n').to_owned());
}

#[test]
fn white_space() {
    check(any, |text| each_line(text, |line| format!("    {line}")));
    check(any, |text| each_line(text, |line| format!("{line}  ")));
    check(any, |text| format!("\n \n{text}\n\n"));
    check(any, |text| text.replace(' ', "\u{a0}"));
    check(
        |format, text| format != Format::Yaml && !text.contains('\t'),
        |text| each_line(text, |line| format!("\t{line}")),
    );
    // Where spaces are water, blank lines are rows.
    check(|_, text| !text.contains("\n\n"), |text| text.replace('\n', "\n\n"));
}

#[test]
fn titles_and_comments() {
    check(any, |text| format!("# from the paper\n{text}# the end\n"));
    check(any, |text| format!("```\n{text}```\n"));
    for title in
        ["Sunday puzzle no. 12", "No. 12", "Title: Sunday", "Hashi 5x4\n=========", "[Hard]", "Puzzle 1 - 2"]
    {
        check(is_not_a_record, |text| format!("{title}\n{text}"));
        check(is_not_a_record, |text| format!("{title}\n\n{text}"));
    }
}

#[test]
fn letter_case_and_full_width() {
    // In a game ID, `A` is a clue and `a` is water.
    check(|format, _| !matches!(format, Format::Tatham | Format::TathamSave), str::to_uppercase);
    let wide =
        |digit: char| digit.to_digit(10).and_then(|value| char::from_u32(0xff10 + value)).unwrap_or(digit);
    check(is_not_a_record, |text| text.chars().map(wide).collect::<String>());
}

/// Gives a byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn input_may_arrive_in_any_pieces() {
    for (_, text) in SAMPLES {
        let text = format!("\u{feff}# 橋🌉\n{text}").replace('\n', "\r\n");
        for bytes in [text.as_bytes(), &utf16(&text, u16::to_le_bytes)] {
            assert_eq!(told(Reader::new(Trickle(bytes), "file")), [BOARD], "{text}");
        }
    }
}
