//! Bytes to text with `\n` for every line end, in whatever pieces they arrive.
//!
//! A detector such as chardetng needs prose: it takes Windows-1252 rows of `·` or `–` for Cyrillic or Korean.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Default)]
pub(crate) struct Decoder {
    encoding: Option<Encoding>,
    /// The bytes that await the rest of their character.
    undecoded: Vec<u8>,
    after_return: bool,
}

enum Encoding {
    Utf8,
    Utf16(encoding_rs::Decoder),
    /// encoding_rs has none of its own.
    Utf32(fn([u8; 4]) -> u32),
}

/// A whole small file as text, or else what it is.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let mut text = String::new();
    Decoder::default().push(bytes, true, &mut text).map(|()| text)
}

impl Decoder {
    /// Adds to `text` what `bytes` spell. `Err` says what the input is, if it is no text.
    pub fn push(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> Result<(), &'static str> {
        self.undecoded.extend_from_slice(bytes);
        let mut bytes = &self.undecoded[..];
        let encoding = match &mut self.encoding {
            Some(encoding) => encoding,
            None if bytes.len() < 4 && !is_last => return Ok(()),
            None => self.encoding.insert(Encoding::of(bytes)?),
        };
        let mut decoded = String::with_capacity(bytes.len() * 2 + 8);
        match encoding {
            Encoding::Utf8 => bytes = decode_utf8(bytes, is_last, &mut decoded),
            Encoding::Utf16(decoder) => {
                bytes = &bytes[decoder.decode_to_string(bytes, &mut decoded, is_last).1..]
            }
            Encoding::Utf32(number) => {
                let (units, rest) = bytes.as_chunks();
                let symbols = units.iter().map(|&unit| char::from_u32(number(unit)));
                decoded.extend(symbols.map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)));
                bytes = rest;
            }
        }
        self.undecoded = bytes.to_vec();
        if !self.after_return && decoded.is_ascii() && !decoded.contains('\r') && !decoded.contains('\x1a') {
            text.push_str(&decoded);
            return Ok(());
        }
        for symbol in decoded.chars() {
            match symbol {
                '\n' if self.after_return => {}
                '\r' => text.push('\n'),
                // Invisible: byte-order marks, zero-width spaces, direction marks, DOS's end of file.
                '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\x1a' => {}
                _ => text.push(symbol),
            }
            self.after_return = symbol == '\r';
        }
        Ok(())
    }
}

/// Returns the bytes of an unfinished character. What is not UTF-8 is Windows-1252.
fn decode_utf8<'b>(bytes: &'b [u8], is_last: bool, text: &mut String) -> &'b [u8] {
    if let Ok(whole) = str::from_utf8(bytes) {
        text.push_str(whole);
        return &[];
    }
    let mut chunks = bytes.utf8_chunks().peekable();
    while let Some(chunk) = chunks.next() {
        text.push_str(chunk.valid());
        if chunks.peek().is_none() && !is_last {
            return chunk.invalid();
        }
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    &[]
}

impl Encoding {
    fn of(start: &[u8]) -> Result<Self, &'static str> {
        let start = &start[..start.len().min(1024)];
        // Text has no control codes but white space, and the escapes of a coloured terminal.
        let codes = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
        match start {
            [0xff, 0xfe, 0, 0, ..] => Ok(Self::Utf32(u32::from_le_bytes)),
            [0, 0, 0xfe, 0xff, ..] => Ok(Self::Utf32(u32::from_be_bytes)),
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Ok(Self::Utf16(UTF_16LE.new_decoder())),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Ok(Self::Utf16(UTF_16BE.new_decoder())),
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                Err("this is a workbook or an archive; save the sheet as CSV")
            }
            [0x1f, 0x8b, ..] => Err("this file is compressed; unpack it first"),
            [b'%', b'P', b'D', b'F', ..] => Err("this is a PDF; type its grid as text"),
            [b'%', b'!', b'P', b'S', ..] => Err("this is a PostScript file; type its grid as text"),
            [b'{', b'\\', b'r', b't', ..] => Err("this is an RTF document; save it as plain text"),
            [0x89, b'P', b'N', b'G', ..] => Err("this is a PNG picture; type its grid as text"),
            [0xff, 0xd8, 0xff, ..] => Err("this is a JPEG picture; type its grid as text"),
            [b'G', b'I', b'F', b'8', ..] => Err("this is a GIF picture; type its grid as text"),
            _ if start.iter().take(16).any(|&byte| byte == 0) || codes > 2 + start.len() / 32 => {
                Err("this is not a text file")
            }
            _ => Ok(Self::Utf8),
        }
    }
}
