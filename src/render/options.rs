//! How text looks: the options and the terminal's colours.

use crate::catalog::Words;

/// How to write text. The default is plain, 80 columns wide, with every step and no board between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Use a terminal's colour codes. Markdown ignores this.
    pub colour: bool,
    /// The column at which prose is wrapped. Boards are never wrapped.
    pub width: usize,
    /// Draw the board that each step starts from.
    pub boards: bool,
    /// Fold each run of level 1 steps into one entry.
    pub brief: bool,
    /// Spell every step out. Otherwise a technique is told briefly after its first uses.
    pub full: bool,
    /// The language of all but the steps, which keep the words that they were told in.
    pub words: Words,
}

/// What a piece of text is, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Strong,
    Faint,
    Focus,
    Good,
    Bad,
    Doubt,
}

impl Default for Options {
    fn default() -> Self {
        Self { colour: false, width: 80, boards: false, brief: false, full: false, words: Words::default() }
    }
}

impl Options {
    pub(crate) fn paint(self, ink: Ink, text: &str) -> String {
        let (on, off) = self.codes(ink);
        [on, text, off].concat()
    }

    /// The codes that switch `ink` on and off.
    pub(crate) fn codes(self, ink: Ink) -> (&'static str, &'static str) {
        let on = match ink {
            _ if !self.colour => return ("", ""),
            Ink::Plain => return ("", ""),
            Ink::Strong => "\x1b[1m",
            Ink::Faint => "\x1b[2m",
            Ink::Focus => "\x1b[1;36m",
            Ink::Good => "\x1b[1;32m",
            Ink::Bad => "\x1b[1;31m",
            Ink::Doubt => "\x1b[1;33m",
        };
        (on, "\x1b[0m")
    }
}
