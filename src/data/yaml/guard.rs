//! Refuses JSON or YAML that would cost a parser too much, before the parser sees it.
//!
//! The YAML parser takes quadratic time in the depth of brackets, keeps every value in memory and
//! copies what an alias stands for, so all three are bounded here by one linear pass.

use std::collections::BTreeMap;

use crate::data::error::Error;

/// The deepest nesting of lists and maps.
pub(crate) const MOST_DEPTH: usize = 64;
/// Brackets in strings are counted too, in case the parser sees no string where this pass does.
const MOST_QUOTED_DEPTH: usize = 1000;

pub(crate) const TOO_MANY_VALUES: &str = "its values, with aliases written out, are past the size limit";

/// Checks the size of `text` and its nesting.
pub(crate) fn check(text: &str, most_bytes: usize) -> Result<(), Error> {
    scan(text, most_bytes).map(drop)
}

/// Checks what the aliases of `text` could expand to, at worst.
pub(crate) fn check_aliases(text: &str, most_bytes: usize) -> Result<(), Error> {
    let aliases = if text.contains('*') { scan(text, most_bytes)?.aliases } else { BTreeMap::new() };
    let expanded = aliases.values().fold(text.len(), |size, uses| size.saturating_mul(uses + 1));
    if !aliases.is_empty() && expanded > most_bytes {
        return Err(Error::new("its YAML aliases could expand past the size limit; write the values out"));
    }
    Ok(())
}

fn scan(text: &str, most_bytes: usize) -> Result<Scan<'_>, Error> {
    if text.len() > most_bytes {
        return Err(too_large(most_bytes));
    }
    let mut scan = Scan::default();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if let Err(offset) = scan.line(line) {
            let column = line.char_indices().take_while(|&(at, _)| at < offset).count() + 1;
            return Err(too_deep().at(number, column).showing(text));
        }
    }
    Ok(scan)
}

pub(crate) fn too_large(most_bytes: usize) -> Error {
    let limit = match most_bytes {
        0x10_0000.. => format!("{} MiB", most_bytes >> 20),
        _ => format!("{} KiB", most_bytes.div_ceil(1024)),
    };
    Error::new(format!("the text is past the size limit of {limit}"))
}

pub(crate) fn too_deep() -> Error {
    Error::new(format!("lists and maps nest deeper than the limit of {MOST_DEPTH} levels"))
}

#[derive(Default)]
struct Scan<'t> {
    brackets: usize,
    quoted_brackets: usize,
    quote: Option<u8>,
    /// The columns at which the open blocks start.
    blocks: Vec<usize>,
    /// Inside a `|` or `>` text: the column of the block that holds it.
    text_block: Option<usize>,
    aliases: BTreeMap<&'t str, usize>,
}

impl<'t> Scan<'t> {
    /// Fails with the offset at which the nesting gets too deep.
    fn line(&mut self, line: &'t str) -> Result<(), usize> {
        let bytes = line.as_bytes();
        let Some(mut at) = bytes.iter().position(|byte| !byte.is_ascii_whitespace()) else { return Ok(()) };
        self.text_block = self.text_block.filter(|&column| at > column);
        if self.text_block.is_some() {
            return (at..bytes.len()).try_for_each(|at| self.quoted(bytes[at]).then_some(()).ok_or(at));
        }
        let mut in_word = false;
        let mut starts_block = true;
        while let Some(&byte) = bytes.get(at) {
            let spaced = bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace);
            if let Some(quote) = self.quote {
                match byte {
                    b'\\' if quote == b'"' => at += 1,
                    _ if byte == quote => self.quote = None,
                    _ if !self.quoted(byte) => return Err(at),
                    _ => {}
                }
            } else if !byte.is_ascii_whitespace() {
                if byte == b'#' && (at == 0 || bytes[at - 1].is_ascii_whitespace()) {
                    break;
                }
                if std::mem::take(&mut starts_block) && self.brackets == 0 {
                    self.blocks.truncate(self.blocks.partition_point(|&column| column < at));
                    self.blocks.push(at);
                }
                match byte {
                    b'[' | b'{' if !in_word || self.brackets > 0 => {
                        (self.brackets, in_word) = (self.brackets + 1, false);
                    }
                    b']' | b'}' if self.brackets > 0 => (self.brackets, in_word) = (self.brackets - 1, false),
                    b',' if self.brackets > 0 => in_word = false,
                    b':' if spaced || !in_word => (starts_block, in_word) = (!in_word, false),
                    _ if in_word && !self.quoted(byte) => return Err(at),
                    _ if in_word => {}
                    b'-' | b'?' if spaced => starts_block = true,
                    b'"' | b'\'' => self.quote = Some(byte),
                    b'|' | b'>' => self.text_block = self.blocks.last().copied(),
                    b'*' | b'&' | b'!' => {
                        let name =
                            line[at..].split([' ', '\t', ',', '[', ']', '{', '}']).next().unwrap_or("*");
                        if byte == b'*' {
                            *self.aliases.entry(name).or_default() += 1;
                        }
                        at += name.len() - 1;
                    }
                    _ => in_word = true,
                }
                if self.brackets + self.blocks.len() > MOST_DEPTH {
                    return Err(at);
                }
            }
            at += 1;
        }
        Ok(())
    }

    fn quoted(&mut self, byte: u8) -> bool {
        match byte {
            b'[' | b'{' => self.quoted_brackets += 1,
            b']' | b'}' => self.quoted_brackets = self.quoted_brackets.saturating_sub(1),
            _ => {}
        }
        self.quoted_brackets <= MOST_QUOTED_DEPTH
    }
}
