//! What all pages share.

use askama::Template;

use crate::data::error::printable;
use crate::data::puzzle::{Puzzle, Variant};
use crate::data::trace::Grade;
use crate::render::story::words;
use crate::render::svg::figure::PALETTE;

/// What `page.html` needs of every page.
pub(crate) struct Head {
    pub title: String,
    pub style: String,
    pub script: String,
}

impl Head {
    /// `scripts` come each after those that it imports. They are joined into one module, so their
    /// imports, one a line, are dropped.
    pub fn new(title: impl Into<String>, styles: &[&str], scripts: &[&str]) -> Self {
        let lines =
            scripts.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
        Self {
            title: title.into(),
            style: [&[PALETTE, include_str!("page.css")], styles].concat().join("\n"),
            script: lines.flat_map(|line| [line, "\n"]).collect(),
        }
    }
}

pub(crate) fn fill(page: &impl Template) -> String {
    let page = page.render().expect("a page is written to a string, from values that always display");
    // No name may turn the text around it, or steer a terminal that shows the page's source.
    page.chars().map(|symbol| if symbol == '\n' { symbol } else { printable(symbol) }).collect()
}

/// The grade that a level stands for.
pub(super) fn level_name(level: u8) -> String {
    if level == 0 { "assumed".into() } else { Grade::of_level(level).to_string() }
}

/// The laws that a puzzle is played under, for someone who has never seen one.
pub(crate) fn instructions(puzzle: &Puzzle) -> String {
    let Some(hashi) = puzzle.hashi() else {
        return format!(
            "{} Up is clockwise.",
            crate::catalog::Words::default().say("puzzle.staircase-rule", &[])
        );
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
