//! What all pages share.

use askama::Template;

use crate::catalog::Words;
use crate::data::error::printable;
use crate::data::puzzle::{Puzzle, Variant};
use crate::render::svg::figure::PALETTE;

/// What `page.html` needs of every page.
pub(crate) struct Head {
    pub title: String,
    pub words: Words,
    pub style: String,
    pub script: String,
}

impl Head {
    /// `scripts` come each after those that it imports. They are joined into one module, so their
    /// imports, one a line, are dropped.
    pub fn new(title: String, words: Words, styles: &[&str], scripts: &[&str]) -> Self {
        let lines =
            scripts.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
        Self {
            title,
            words,
            style: [&[PALETTE, include_str!("page.css")], styles].concat().join("\n"),
            script: lines.flat_map(|line| [line, "\n"]).collect(),
        }
    }

    /// A label, for the template.
    pub fn term(&self, key: &str) -> String {
        self.words.term(key, &[])
    }

    /// Whole sentences, for the template.
    pub fn say(&self, key: &str) -> String {
        self.words.say(key, &[])
    }
}

pub(crate) fn fill(page: &impl Template) -> String {
    let page = page.render().expect("a page is written to a string, from values that always display");
    // No name may turn the text around it, or steer a terminal that shows the page's source.
    let shown = |symbol| if symbol == '\n' { symbol } else { printable(symbol) };
    if page.chars().all(|symbol| shown(symbol) == symbol) { page } else { page.chars().map(shown).collect() }
}

/// The laws that a puzzle is played under, for someone who has never seen one.
pub(crate) fn instructions(puzzle: &Puzzle, words: Words) -> String {
    let Some(hashi) = puzzle.hashi() else {
        return [words.say("puzzle.staircase-rule", &[]), words.say("laws.clockwise", &[])]
            .join(words.space());
    };
    let Variant { max_bridges, loops, connected } = hashi.variant();
    let laws = [
        (true, "laws.join"),
        (true, "laws.most"),
        (hashi.islands().iter().any(|island| island.clue.is_none()), "laws.no-clue"),
        (!loops, "laws.no-loops"),
        (connected, "laws.connected"),
        (!connected, "laws.not-connected"),
    ];
    let laws = laws.into_iter().filter(|&(applies, _)| applies);
    laws.map(|(_, key)| words.say(key, &[("most", max_bridges.into())]))
        .collect::<Vec<_>>()
        .join(words.space())
}
