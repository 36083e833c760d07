//! Bytes to text. Nothing is guessed: text is UTF-8, unless a byte-order mark or the user says otherwise.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::data::error::Error;

/// What a byte becomes that means nothing in the encoding.
pub(crate) const STRAY: char = char::REPLACEMENT_CHARACTER;

/// The complaint about a [`STRAY`] where it matters.
pub(crate) const WRONG_ENCODING: &str = "the text is in another encoding; save it as UTF-8, or name its encoding, as in --encoding shift_jis or --encoding windows-1252";

/// How the bytes of a file without a byte-order mark spell its text. The default is UTF-8.
///
/// It parses from any label that browsers know, such as `shift_jis`, `windows-1252` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A stream of UTF-8, whose every read ends with a whole character.
pub(crate) type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

impl Encoding {
    pub(crate) fn decode<R: Read>(self, bytes: R) -> Decoded<R> {
        DecodeReaderBytesBuilder::new().encoding(Some(self.0)).bom_override(true).build(bytes)
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let unknown = || {
            Error::new(format!("`{label}` is no encoding; expected one such as shift_jis or windows-1252"))
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(unknown)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// What a file is that starts with `start`, if it is no text.
pub(crate) fn other_than_text(start: &str) -> Option<&'static str> {
    let first = start.chars().take(1024).map(u32::from);
    // Text has no control codes but white space, and the escapes of a coloured terminal.
    let codes = first.clone().filter(|code| matches!(code, 0..=8 | 14..=25 | 28..=31)).count();
    let has_codes = first.clone().take(16).any(|code| code == 0) || codes > 2 + first.count() / 32;
    let kinds = [
        ("PK\x03\x04", "this is a workbook or an archive; save the sheet as CSV"),
        ("\u{fffd}\u{fffd}\x11", "this is a workbook; save the sheet as CSV"),
        ("\x1f\u{fffd}", "this file is compressed; unpack it first"),
        ("%PDF", "this is a PDF; type its grid as text"),
        ("%!PS", "this is a PostScript file; type its grid as text"),
        ("{\\rt", "this is an RTF document; save it as plain text"),
    ];
    let known = kinds.into_iter().find(|(mark, _)| start.starts_with(*mark)).map(|(_, what)| what);
    known.or(has_codes.then_some("this is not a text file, or is in another encoding; save it as UTF-8, or name its encoding, as in --encoding utf-16le"))
}
