//! Web pages. Each function returns one whole page that loads nothing from the network.

mod booklet;
mod explanation;
mod histogram;
mod report;

pub use booklet::booklet;
pub use explanation::explanation;
pub use report::report;

use askama::Template;

use super::story::words;
use super::svg::figure::PALETTE;
use crate::{Grade, Puzzle, Variant};

/// What `page.html` needs of every page.
struct Head {
    title: String,
    style: String,
    script: String,
}

impl Head {
    /// `scripts` come each after those that it imports. They are joined into one module, so their
    /// imports, one a line, are dropped.
    fn new(title: impl Into<String>, styles: &[&str], scripts: &[&str]) -> Self {
        let lines =
            scripts.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
        Self {
            title: title.into(),
            style: [&[PALETTE, include_str!("page.css")], styles].concat().join("\n"),
            script: lines.flat_map(|line| [line, "\n"]).collect(),
        }
    }
}

fn fill(page: &impl Template) -> String {
    page.render().expect("a page is written to a string, from values that always display")
}

/// The grade that a level stands for.
fn level_name(level: u8) -> String {
    if level == 0 { "assumed".into() } else { Grade::of_level(level).to_string() }
}

/// The laws that a puzzle is played under, for someone who has never seen one.
fn instructions(puzzle: &Puzzle) -> String {
    let Some(hashi) = puzzle.hashi() else {
        return "From a step numbered N, go up N − 1 steps or down N + 1; up is clockwise. Start at position 0, \
                land on every step once, and end where you began."
            .into();
    };
    let Variant { max_bridges, loops, connected } = hashi.variant();
    let mut text = format!(
        "Join the islands with straight bridges, across or down, until each has as many as its number. \
         Bridges never cross, and two islands share at most {}.",
        words::bridges(max_bridges)
    );
    for (applies, law) in [
        (hashi.islands().iter().any(|island| island.clue.is_none()), " An island marked ? takes any number."),
        (!loops, " Bridges may not form a loop."),
        (connected, " All islands must end up in one group."),
        (!connected, " The islands need not form one group."),
    ] {
        text += if applies { law } else { "" };
    }
    text
}
