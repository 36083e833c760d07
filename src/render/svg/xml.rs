//! Text in XML.

use askama::filters::{self, Html};

use crate::data::error::printable;

/// Text that stays text in XML, which forbids most control characters even when they are escaped.
pub(super) fn escape(text: &str) -> String {
    let allowed = |symbol| match symbol {
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => printable(symbol),
    };
    let Ok(escaped) = filters::escape(text.chars().map(allowed).collect::<String>(), Html);
    escaped.to_string()
}
