//! The puzzles in a string or in CDATA, which are read as those of a file are.

use crate::data::encoding::Encoding;
use crate::data::error::Error;
use crate::read::formats::choice::adds_up;
use crate::read::formats::entry::Entry;
use crate::read::formats::extent::Grids;
use crate::read::formats::kind::Kind;
use crate::read::formats::line::LineKind;
use crate::read::formats::source::Source;

/// Each puzzle that `string` plainly holds, good or bad. Dates, versions and the like are none.
pub(super) fn puzzles(string: &str) -> Vec<Result<Entry, Error>> {
    let mut found = Vec::new();
    if !string.trim().contains('\n') && !matches!(LineKind::of(string), LineKind::Start(_)) {
        return found;
    }
    let mut text = Source::new(string.as_bytes(), Encoding::default());
    let mut grids = Grids::default();
    while let Some((line, next)) = text.line(0) {
        let (read, end) = match LineKind::of(line) {
            LineKind::Row | LineKind::Start(Kind::Grid) => {
                let (read, end) = grids.next(&mut text);
                let lines = text.ahead()[..end].lines().count();
                (Some(read).filter(|read| lines > 2 || lines > 1 && read.as_ref().is_ok_and(adds_up)), end)
            }
            LineKind::Start(Kind::Slashed) if !line.contains("..") && !line.contains("./") => (None, next),
            LineKind::Start(kind) if kind.is_one_line() => {
                (Some(kind.read(line)).filter(|read| read.is_ok() || line.len() > 24), next)
            }
            LineKind::Start(Kind::Json | Kind::Refused(_))
            | LineKind::Blank
            | LineKind::Comment
            | LineKind::Prose => (None, next),
            LineKind::Start(kind) => {
                let end = text.end_of(0, |_| true);
                (Some(kind.read(text.ahead())), end)
            }
        };
        found.extend(read.map(|read| read.map_err(|error| error.within(text.place.0, 1))));
        text.skip(end);
    }
    found
}
