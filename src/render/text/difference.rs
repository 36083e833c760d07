//! How a puzzle differs between two runs: a line, and the diff of its chains.

use std::fmt::{self, Display, Formatter};

use crate::data::error::clean;
use crate::render::options::{Ink, Options};
use crate::tools::compare::{Difference, Presence};

pub fn write(f: &mut Formatter<'_>, difference: &Difference, options: Options) -> fmt::Result {
    let paint = |ink, text: &str| options.paint(ink, &clean(text));
    let name = if difference.id.is_empty() { "(no name)" } else { &difference.id };
    writeln!(f, "{}: {}", paint(Ink::Strong, name), changes(difference))?;
    let Some(parting) = difference.parting() else { return Ok(()) };
    for line in &parting.diff {
        let ink = match line.chars().next() {
            Some('-') => Ink::Bad,
            Some('+') => Ink::Good,
            _ => Ink::Faint,
        };
        writeln!(f, "  {}", paint(ink, line))?;
    }
    writeln!(f)
}

fn changes(difference: &Difference) -> String {
    match difference.presence {
        Presence::Added => return "added".into(),
        Presence::Lost => return "lost".into(),
        Presence::Changed => {}
    }
    let chains = match (&difference.steps, &difference.outline) {
        (Some(_), _) => "steps",
        (None, Some(_)) => "outlines",
        (None, None) => "words",
    };
    let changes = [
        difference.is_other_puzzle.then(|| "another puzzle has this id".to_owned()),
        change("verdict", difference.verdict, "unreadable"),
        change("method", difference.method, "none"),
        change("grade", difference.grade, "none"),
        difference.parting().map(|parting| format!("the {chains} part at line {}", parting.shared + 1)),
    ];
    changes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn change<T: Display>(name: &str, values: Option<[Option<T>; 2]>, missing: &str) -> Option<String> {
    let [old, new] = values?.map(|value| value.map_or_else(|| missing.to_owned(), |value| value.to_string()));
    Some(format!("{name} {old} → {new}"))
}
