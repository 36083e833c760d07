//! Tells a picture from text by its first bytes, and makes an entry of what it shows.

use std::io::{self, Chain, Cursor, ErrorKind, Read, Take};

use super::entry::Entry;
use crate::data::error::Error;
#[cfg(feature = "picture")]
use crate::read::picture::{self, MOST_BYTES, Reading};

/// Without the reader, a picture is refused by its first bytes.
#[cfg(not(feature = "picture"))]
const MOST_BYTES: usize = 0;

/// How PNG, JPEG, GIF and WebP files start. A question mark stands for any byte.
const SIGNATURES: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF????WEBP"];

/// An input, with the bytes that were looked at put back before it.
pub(super) type Rewound<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

pub(super) enum Opened<R> {
    Text(Rewound<R>),
    Picture(Vec<u8>),
}

/// Reads only as far as it must to tell, since whoever writes a text may be waiting for an answer.
pub(super) fn open<R: Read>(mut input: R) -> io::Result<Opened<R>> {
    let mut head = Vec::new();
    let mut block = [0; 1024];
    loop {
        let fits =
            |signature: &&[u8]| signature.iter().zip(&head).all(|(own, byte)| own == byte || *own == b'?');
        match SIGNATURES.into_iter().find(fits) {
            None => return Ok(Opened::Text(Cursor::new(head).chain(input.take(u64::MAX)))),
            Some(signature) if signature.len() <= head.len() => {
                input.take(MOST_BYTES as u64).read_to_end(&mut head)?;
                return Ok(Opened::Picture(head));
            }
            Some(_) => match input.read(&mut block) {
                Ok(0) => return Ok(Opened::Text(Cursor::new(head).chain(input.take(0)))),
                Ok(count) => head.extend(&block[..count]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            },
        }
    }
}

#[cfg(feature = "picture")]
pub(super) fn entry(bytes: &[u8]) -> Result<Entry, Error> {
    picture::read(bytes).map(Entry::of_picture)
}

#[cfg(not(feature = "picture"))]
pub(super) fn entry(_: &[u8]) -> Result<Entry, Error> {
    Err(Error::new(
        "this is a picture; read it with the `picture` feature, or in JavaScript with `hashiwise/picture`",
    ))
}

#[cfg(feature = "picture")]
impl Entry {
    pub(crate) fn of_picture(reading: Reading) -> Self {
        let cells: Vec<String> = reading.doubts.iter().map(ToString::to_string).collect();
        let doubts = format!("the reading is in doubt at {}; compare it with the picture", cells.join(", "));
        let unsolvable = "as it was read, the puzzle has no solution; `repair` looks for the slip";
        let more =
            "the picture has more islands than this board; to read another puzzle, crop the picture to it";
        let key =
            (!cells.is_empty()).then(|| ("doubts".into(), serde_json::json!(reading.doubts).to_string()));
        Self { played: reading.played, extra: key.into_iter().collect(), ..Self::new(reading.hashi) }
            .noting((!cells.is_empty()).then_some(doubts))
            .noting(reading.is_unsolvable.then_some(unsolvable))
            .noting(reading.has_more.then_some(more))
    }
}
