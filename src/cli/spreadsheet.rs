//! Ratings as CSV, a row per puzzle.

use std::io::{self, Write};

use hashiwise::{Error, Rating};

const COLUMNS: [&str; 10] =
    ["id", "verdict", "method", "guesses", "grade", "score", "what_ifs", "longest_chain", "rules", "error"];

pub fn header(out: &mut impl Write) -> io::Result<()> {
    row(COLUMNS.map(String::from), out)
}

pub fn rating(rating: &Rating, out: &mut impl Write) -> io::Result<()> {
    let rules: Vec<_> = rating.rules.iter().map(|(rule, uses)| format!("{rule}={uses}")).collect();
    let cells = [
        as_text(&rating.id),
        rating.verdict.to_string(),
        rating.method.to_string(),
        rating.guesses.to_string(),
        rating.grade.map(|grade| grade.to_string()).unwrap_or_default(),
        rating.score.to_string(),
        rating.what_ifs.to_string(),
        rating.longest_chain.to_string(),
        as_text(&rules.join(" ")),
        String::new(),
    ];
    row(cells, out)
}

pub fn error(error: &Error, out: &mut impl Write) -> io::Result<()> {
    let mut cells = COLUMNS.map(|_| String::new());
    cells[0] = as_text(error.puzzle_id().unwrap_or_default());
    cells[COLUMNS.len() - 1] = as_text(&error.to_string());
    row(cells, out)
}

fn row(cells: [String; COLUMNS.len()], out: &mut impl Write) -> io::Result<()> {
    // The CSV writer flushes what it writes to, which the output must be spared.
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells)?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Text that a spreadsheet will not run as a formula, nor a terminal obey.
fn as_text(text: &str) -> String {
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let shown = text.chars().map(|symbol| match symbol {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    });
    formula.then_some('\'').into_iter().chain(shown).collect()
}
