//! Markdown. Each function returns a value that writes itself as it is displayed.

use std::fmt::{self, Display, Formatter};

use super::options::{Ink, Options};
use super::story;
use super::story::document::{Document, Illustration, Line, display};
use super::story::excerpt::Excerpt;
use crate::catalog::{Catalog, Rule, Words};
use crate::data::error::printable;
use crate::data::trace::Trace;
use crate::tools::course::Course;

/// An explanation: the board, the crux, the steps, the answer and the verdict.
pub fn trace(trace: &Trace, options: Options) -> impl Display {
    display(move |f| story::trace::tell(&mut MarkdownDocument::new(f, options), trace))
}

/// Some steps of an explanation, with the position before them. Without an excerpt it is the whole.
pub fn excerpt(trace: &Trace, excerpt: Option<&Excerpt>, options: Options) -> impl Display {
    display(move |f| story::excerpt::tell(&mut MarkdownDocument::new(f, options), trace, excerpt))
}

/// The same with a link to the picture of each [hard step](super::svg::Pictures::hard_steps).
/// `address` gives the URL of a step's picture, by the step's number.
pub fn article(
    trace: &Trace,
    excerpt: Option<&Excerpt>,
    address: impl Fn(usize) -> String,
    options: Options,
) -> impl Display {
    display(move |f| {
        let document = &mut MarkdownDocument { address: Some(&address), ..MarkdownDocument::new(f, options) };
        story::excerpt::tell(document, trace, excerpt)
    })
}

/// The page of techniques, for a player to learn from: every rule with its example and near miss.
pub fn catalog(catalog: &Catalog) -> impl Display {
    display(move |f| story::rules::tell_all(&mut MarkdownDocument::new(f, wide(catalog)), catalog, contents))
}

/// One rule of `catalog`, with its example worked and its near miss.
pub fn rule(catalog: &Catalog, rule: &Rule) -> impl Display {
    display(move |f| story::rules::tell(&mut MarkdownDocument::new(f, wide(catalog)), 1, catalog, rule))
}

/// The course as a book, with the answers at the back.
pub fn course(course: &Course) -> impl Display {
    let options = Options { boards: true, ..wide(course.catalog()) };
    display(move |f| story::course::tell(&mut MarkdownDocument::new(f, options), course))
}

/// About what a browser shows of a code block without scrolling.
fn wide(catalog: &Catalog) -> Options {
    Options { width: 100, full: true, words: catalog.words(), ..Options::default() }
}

/// A line of links for each section of the page of techniques.
fn contents(document: &mut MarkdownDocument, sections: &[Vec<&Rule>]) -> fmt::Result {
    let words = document.words();
    sections.iter().try_for_each(|rules| {
        let links = rules.iter().map(|rule| format!("[{}](#{})", escape(rule.name()), anchor(rule, words)));
        let links = links.collect::<Vec<_>>().join(" · ");
        let section = escape(&story::rules::section_sentence(rules[0], words));
        document.item(format_args!("- **{section}** {links}"))
    })
}

/// The address that code hosts give a rule's heading.
fn anchor(rule: &Rule, words: Words) -> String {
    let heading = story::rules::title(rule, words).to_lowercase().replace(' ', "-");
    heading.chars().filter(|&symbol| symbol.is_alphanumeric() || matches!(symbol, '-' | '_')).collect()
}

struct MarkdownDocument<'a, 'f> {
    f: &'a mut Formatter<'f>,
    options: Options,
    begun: bool,
    in_list: bool,
    /// The URL of a hard step's picture. Without it, such a step gets a small board in characters.
    address: Option<&'a dyn Fn(usize) -> String>,
}

impl<'a, 'f> MarkdownDocument<'a, 'f> {
    fn new(f: &'a mut Formatter<'f>, options: Options) -> Self {
        Self { f, options: Options { colour: false, ..options }, begun: false, in_list: false, address: None }
    }

    fn block(&mut self, text: fmt::Arguments<'_>) -> fmt::Result {
        self.in_list = false;
        let gap = if std::mem::replace(&mut self.begun, true) { "\n" } else { "" };
        writeln!(self.f, "{gap}{text}")
    }

    fn item(&mut self, text: fmt::Arguments<'_>) -> fmt::Result {
        let gap = if std::mem::replace(&mut self.in_list, true) { "" } else { "\n" };
        writeln!(self.f, "{gap}{text}")
    }
}

impl Document for MarkdownDocument<'_, '_> {
    fn options(&self) -> Options {
        self.options
    }

    fn heading(&mut self, depth: usize, text: &str) -> fmt::Result {
        self.block(format_args!("{} {}", "#".repeat(depth), escape(text)))
    }

    fn paragraph(&mut self, _ink: Ink, lead: &str, text: &str) -> fmt::Result {
        match (escape(lead), escape(text)) {
            (lead, text) if lead.is_empty() => self.block(format_args!("{text}")),
            (lead, text) if text.is_empty() => self.block(format_args!("**{lead}**")),
            (lead, text) => self.block(format_args!("**{lead}** {text}")),
        }
    }

    fn fields(&mut self, fields: &[(String, String)]) -> fmt::Result {
        fields
            .iter()
            .try_for_each(|(label, value)| self.item(format_args!("- {}: {}", escape(label), escape(value))))
    }

    fn figure(&mut self, drawing: &dyn Display) -> fmt::Result {
        self.block(format_args!("```text\n{drawing}```"))
    }

    fn step(&mut self, number: &str, name: &str) -> fmt::Result {
        self.block(format_args!("**{}**", format!("{number} {}", escape(name)).trim()))
    }

    fn line(&mut self, kind: Line, text: &str) -> fmt::Result {
        let text = escape(text);
        match kind {
            Line::Body => self.block(format_args!("{text}")),
            Line::Aside => self.item(format_args!("- {text}")),
            Line::Link(number) => self.item(format_args!("{number}. {text}")),
            // Four spaces nest under a bullet, and under a number of one digit or two.
            Line::LinkAside => self.item(format_args!("    - {text}")),
        }
    }

    fn short_step(&mut self, number: &str, text: &str, bookkeeping: &str) -> fmt::Result {
        self.item(format_args!("- **{}** {}", number.trim(), escape(text)))?;
        if bookkeeping.is_empty() { Ok(()) } else { self.line(Line::LinkAside, bookkeeping) }
    }

    fn illustration(&self) -> Illustration {
        if self.address.is_some() { Illustration::Picture } else { Illustration::CloseUp }
    }

    fn picture(&mut self, number: usize, description: &str) -> fmt::Result {
        let Some(address) = self.address else { return Ok(()) };
        self.block(format_args!("![{}]({})", escape(description), address(number)))
    }
}

/// One line that Markdown shows as the very text given: no markup, no HTML, no link.
fn escape(text: &str) -> String {
    let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let mut escaped = String::with_capacity(text.len());
    let leading_digits = text.bytes().take_while(u8::is_ascii_digit).count();
    for (at, symbol) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + symbol.len_utf8()..];
        let special = match symbol {
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' | '@' => true,
            '(' => before.ends_with(']'),
            ':' => after.starts_with("//"),
            '-' | '+' | '=' => at == 0,
            '.' | ')' if at > 0 && at == leading_digits => true,
            '.' => before.ends_with("www"),
            _ => false,
        };
        match symbol {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            _ => escaped.extend(special.then_some('\\').into_iter().chain([printable(symbol)])),
        }
    }
    escaped
}
