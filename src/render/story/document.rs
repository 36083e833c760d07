//! The blocks that a story is made of.

use std::fmt::{self, Display, Formatter};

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
    fn line(&mut self, kind: Line<'_>, text: &str) -> fmt::Result;

    /// A drawing within the step last begun.
    fn step_figure(&mut self, drawing: &dyn Display) -> fmt::Result;

    /// A whole step with no head: its words, and then its bookkeeping, which may be empty.
    fn short_step(&mut self, number: &str, text: &str, bookkeeping: &str) -> fmt::Result;

    /// Has the next block follow the last one closely.
    fn keep_together(&mut self) {}

    fn say(&mut self, text: &str) -> fmt::Result {
        self.paragraph(Ink::Plain, "", text)
    }
}

/// The part that a line plays in a step.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    Body,
    /// Bookkeeping, under the line that caused it.
    Aside,
    /// A step of a what-if's chain, with its letter.
    Link(&'a str),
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
