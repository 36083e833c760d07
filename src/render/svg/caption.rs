//! The words under a picture, gathered from the same story that the text tells.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::catalog::Words;
use crate::render::options::{Ink, Options};
use crate::render::story::document::{self, Document};

/// A paragraph of a caption.
#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub(crate) enum Line {
    Heading(String),
    Plain(String),
    /// Indented and quieter.
    Aside(String),
}

/// A document that keeps a story's prose and drops its drawings.
#[derive(Default)]
pub(crate) struct Caption(pub Vec<Line>, Words);

impl Caption {
    pub fn of(words: Words, tell: impl FnOnce(&mut dyn Document) -> fmt::Result) -> Self {
        let mut caption = Self(Vec::new(), words);
        // Only a document can make a story fail, and this one never does.
        let _ = tell(&mut caption);
        caption
    }

    /// All of it as one line.
    pub fn text(&self) -> String {
        let lines =
            self.0.iter().map(|(Line::Heading(text) | Line::Plain(text) | Line::Aside(text))| &**text);
        lines.collect::<Vec<_>>().join(self.1.space())
    }

    fn add(&mut self, kind: fn(String) -> Line, text: &str) -> fmt::Result {
        self.0.extend(Some(text.trim()).filter(|text| !text.is_empty()).map(|text| kind(text.into())));
        Ok(())
    }
}

impl Document for Caption {
    fn options(&self) -> Options {
        Options { words: self.1, ..Options::default() }
    }

    fn heading(&mut self, depth: usize, text: &str) -> fmt::Result {
        // The document's own heading names the puzzle, which the picture shows.
        if depth > 1 { self.add(Line::Heading, text) } else { Ok(()) }
    }

    fn paragraph(&mut self, _: Ink, lead: &str, text: &str) -> fmt::Result {
        if lead.ends_with([':', '：']) {
            return self.add(Line::Heading, &format!("{lead} {text}"));
        }
        self.add(Line::Heading, lead)?;
        self.add(Line::Plain, text)
    }

    fn fields(&mut self, fields: &[(String, String)]) -> fmt::Result {
        fields.iter().try_for_each(|(label, value)| self.add(Line::Aside, &format!("{label}: {value}")))
    }

    fn figure(&mut self, _: &dyn Display) -> fmt::Result {
        Ok(())
    }

    fn step(&mut self, number: &str, name: &str) -> fmt::Result {
        self.add(Line::Heading, &format!("{number} {name}"))
    }

    fn line(&mut self, kind: document::Line, text: &str) -> fmt::Result {
        match kind {
            document::Line::Body => self.add(Line::Plain, text),
            document::Line::Link(number) => self.add(Line::Aside, &format!("{number}. {text}")),
            document::Line::Aside | document::Line::LinkAside => self.add(Line::Aside, text),
        }
    }

    fn short_step(&mut self, number: &str, text: &str, bookkeeping: &str) -> fmt::Result {
        self.add(Line::Plain, &format!("{number} {text}"))?;
        self.add(Line::Aside, bookkeeping)
    }
}
