//! The blocks that a story is made of.

use std::fmt::{self, Display, Formatter};

use crate::catalog::{Values, Words};
use crate::render::options::{Ink, Options};

/// A document being written, block by block. All text is plain: the document escapes it.
pub trait Document {
    fn options(&self) -> Options;

    /// A heading; depth 1 is the document's own.
    fn heading(&mut self, depth: usize, text: &str) -> fmt::Result;

    /// A paragraph whose `lead`, if it has one, stands out.
    fn paragraph(&mut self, ink: Ink, lead: &str, text: &str) -> fmt::Result;

    /// Short lines, each a label and its value.
    fn fields(&mut self, fields: &[(String, String)]) -> fmt::Result;

    /// A drawing that keeps its own lines.
    fn figure(&mut self, drawing: &dyn Display) -> fmt::Result;

    /// The head of a step. `number` is padded to the width of the longest, and may be blank.
    fn step(&mut self, number: &str, name: &str) -> fmt::Result;

    /// A line of the step last begun.
    fn line(&mut self, kind: Line, text: &str) -> fmt::Result;

    /// A drawing within the step last begun.
    fn step_figure(&mut self, drawing: &dyn Display) -> fmt::Result {
        self.figure(drawing)
    }

    /// A whole step with no head: its words, and then its bookkeeping, which may be empty.
    fn short_step(&mut self, number: &str, text: &str, bookkeeping: &str) -> fmt::Result;

    /// Has the next block follow the last one closely.
    fn keep_together(&mut self) {}

    /// What it shows a hard step with.
    fn illustration(&self) -> Illustration {
        Illustration::None
    }

    fn lines(&mut self, lines: &[(Line, String)]) -> fmt::Result {
        lines.iter().try_for_each(|(kind, text)| self.line(*kind, text))
    }

    /// The lines of the step last begun, together with its small board.
    fn beside(&mut self, board: &str, lines: &[(Line, String)]) -> fmt::Result {
        self.step_figure(&board)?;
        self.lines(lines)
    }

    /// The picture of the step with this number.
    fn picture(&mut self, _number: usize, _description: &str) -> fmt::Result {
        Ok(())
    }

    fn words(&self) -> Words {
        self.options().words
    }

    fn say(&mut self, text: &str) -> fmt::Result {
        self.paragraph(Ink::Plain, "", text)
    }

    /// A phrase as a plain paragraph.
    fn phrase(&mut self, key: &str, values: Values) -> fmt::Result {
        self.say(&self.words().say(key, values))
    }

    /// A phrase as a paragraph that stands out.
    fn announce(&mut self, ink: Ink, key: &str, values: Values) -> fmt::Result {
        self.paragraph(ink, &self.words().say(key, values), "")
    }

    /// Two phrases as a paragraph, in which the first stands out.
    fn remark(&mut self, ink: Ink, lead: &str, key: &str, values: Values) -> fmt::Result {
        let words = self.words();
        self.paragraph(ink, &words.say(lead, values), &words.say(key, values))
    }

    /// A phrase as the heading of a section.
    fn subheading(&mut self, key: &str, values: Values) -> fmt::Result {
        self.heading(2, &self.words().term(key, values))
    }
}

/// What goes with the words of a hard step.
#[derive(Clone, Copy)]
pub enum Illustration {
    None,
    /// A small board in characters.
    CloseUp,
    /// A picture that lies in a file.
    Picture,
}

/// The part that a line plays in a step.
#[derive(Clone, Copy)]
pub enum Line {
    Body,
    /// Bookkeeping, under the line that caused it.
    Aside,
    /// A step of a what-if's chain, with its number.
    Link(usize),
    /// Bookkeeping under a step of a chain.
    LinkAside,
}

/// A value that displays by calling `write`, so that nothing is built up in memory.
pub fn display(write: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);
    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    Lazy(write)
}
