//! Writes templates out: single spaces, joined lists, and a capital where a sentence starts.

use super::datum::Datum;
use super::phrasebook::Phrasebook;
use super::scope::{MOST_DEPTH, MOST_PARTS};
use super::template::{Joint, Part, Template};
use crate::data::puzzle::Cell;
use crate::data::trace::{Mention, Subject, letter};

/// A longer list is cut short with "and 7 more".
const LONGEST_LIST: usize = 14;
const MOST_BYTES: usize = 20_000;

/// The values on offer at one point of a template: an item or a record, and those around it.
struct Scope<'a> {
    values: &'a Datum,
    outer: Option<&'a Scope<'a>>,
}

impl<'a> Scope<'a> {
    fn find(&self, name: &str) -> Option<&'a Datum> {
        if name == "it" {
            return Some(self.values);
        }
        self.values.field(name).or_else(|| self.outer?.find(name))
    }

    fn amount(&self, name: &str) -> usize {
        self.find(name).map_or(0, Datum::amount)
    }
}

pub struct Writer<'a> {
    phrasebook: &'a Phrasebook,
    out: String,
    mentions: Vec<Mention>,
    /// The lettered islands whose places have been given.
    placed: Vec<Cell>,
    /// Whether the next place that is given finds the spot, and so stays even beside a board.
    pub gives_the_spot: bool,
    /// Where in `out` the sentence being written starts, unless it is only a part of one.
    sentence_start: Option<usize>,
    parts: usize,
    depth: usize,
}

impl<'a> Writer<'a> {
    pub fn new(phrasebook: &'a Phrasebook) -> Self {
        Self {
            phrasebook,
            out: String::with_capacity(128),
            mentions: Vec::new(),
            placed: Vec::new(),
            gives_the_spot: false,
            sentence_start: None,
            parts: 0,
            depth: 0,
        }
    }

    /// Adds a phrase that is whole sentences, about the record `values`.
    pub fn sentence(&mut self, key: &str, values: &Datum) {
        if let Some(template) = self.phrasebook.template(key) {
            self.sentences(template, values);
        }
    }

    /// Adds a value that is whole sentences.
    pub fn sentence_of(&mut self, value: &Datum) {
        self.start_sentence();
        self.show(value);
    }

    fn start_sentence(&mut self) {
        self.push(self.phrasebook.space());
        self.sentence_start = Some(self.out.len());
    }

    pub fn sentences(&mut self, template: &Template, values: &Datum) {
        self.start_sentence();
        self.write(template, &Scope { values, outer: None });
    }

    /// Adds a value that starts no sentence.
    pub fn fragment(&mut self, value: &Datum) {
        self.sentence_start = None;
        self.show(value);
    }

    pub fn finish(mut self) -> (String, Vec<Mention>) {
        self.out.truncate(self.out.trim_end().len());
        (self.out, self.mentions)
    }

    fn write(&mut self, template: &Template, scope: &Scope) {
        self.parts += template.0.len() + 1;
        self.depth += 1;
        for part in &template.0 {
            if self.parts > MOST_PARTS || self.depth > MOST_DEPTH + 1 || self.out.len() > MOST_BYTES {
                break;
            }
            match part {
                Part::Text(text) => self.push(text),
                Part::Phrase(key) => self.phrase(key, scope),
                Part::Show(name) => scope.find(name).into_iter().for_each(|datum| self.show(datum)),
                Part::Spell(name) => self.spell(scope.amount(name)),
                Part::Pick(name, arms) => self.pick(arms, scope.amount(name), scope),
                Part::Exceeds(name, limit, arms) => {
                    self.pick(arms, (scope.amount(name) > *limit).into(), scope)
                }
                Part::Each(name, joint, each) => {
                    self.join(scope.find(name).map_or(&[], Datum::items), *joint, |writer, item| {
                        writer.write(each, &Scope { values: item, outer: Some(scope) });
                    });
                }
            }
        }
        self.depth -= 1;
    }

    fn phrase(&mut self, key: &str, scope: &Scope) {
        if let Some(template) = self.phrasebook.template(key) {
            self.write(template, scope);
        }
    }

    fn pick(&mut self, arms: &[Template], index: usize, scope: &Scope) {
        if let Some(arm) = arms.get(index).or(arms.last()) {
            self.write(arm, scope);
        }
    }

    fn spell(&mut self, amount: usize) {
        match self.phrasebook.number(amount) {
            Some(word) => self.push(word),
            None => self.push(&amount.to_string()),
        }
    }

    fn show(&mut self, datum: &Datum) {
        match datum {
            Datum::Number(number) => self.push(&number.to_string()),
            Datum::Text(text) => self.out += text,
            Datum::List(items) => self.join(items, Joint::And, Self::show),
            Datum::Record(_) => datum.field("at").into_iter().for_each(|at| self.show(at)),
            Datum::Phrase(key, values) => self.phrase(key, &Scope { values, outer: None }),
            Datum::Mention(subject, words) => self.mention(Some(*subject), words),
            Datum::Lettered(index, cell) => self.lettered(*index, *cell),
        }
    }

    /// Mentions do not nest: the outer one stands for those within it.
    fn mention(&mut self, subject: Option<Subject>, words: &Datum) {
        let start = self.out.len();
        let before = self.mentions.len();
        self.show(words);
        self.mentions.truncate(before);
        self.mentions.push(Mention { bytes: start..self.out.len(), subject });
    }

    fn lettered(&mut self, index: usize, cell: Cell) {
        self.mention(Some(Subject::Island(cell)), &letter(index).into());
        if !self.placed.contains(&cell) {
            self.placed.push(cell);
            let place = Datum::phrase("step.place", [("at", cell.into())]);
            if std::mem::take(&mut self.gives_the_spot) {
                self.show(&place)
            } else {
                self.mention(None, &place)
            }
        }
    }

    fn join(&mut self, items: &[Datum], joint: Joint, mut each: impl FnMut(&mut Self, &Datum)) {
        let book = self.phrasebook;
        let last_word = if joint == Joint::Or { book.or() } else { book.and() };
        let space = book.space();
        let shown = if items.len() > LONGEST_LIST { LONGEST_LIST / 2 } else { items.len() };
        for (index, item) in items[..shown].iter().enumerate() {
            match joint {
                _ if index == 0 => {}
                Joint::Space => self.push(space),
                Joint::Plus => self.out.push('+'),
                // Japanese repeats its "or", and lists three or more things with no "and".
                Joint::Or if space.is_empty() => self.push(last_word),
                Joint::And if space.is_empty() && items.len() > 2 => self.push("、"),
                _ if index + 1 == items.len() => self.push(&format!("{space}{last_word}{space}")),
                _ => self.push(book.comma()),
            }
            each(self, item);
        }
        if shown < items.len() {
            self.push(&format!("{space}{last_word}{space}{}{space}{}", items.len() - shown, book.more()));
        }
    }

    /// Only a piece's first word can get a capital: within a piece, its author has chosen.
    fn push(&mut self, piece: &str) {
        let mut is_first_word = true;
        for (index, word) in piece.split(|symbol: char| symbol.is_ascii_whitespace()).enumerate() {
            if index > 0 && !self.out.is_empty() && !self.out.ends_with(' ') {
                self.out.push(' ');
            }
            let mut letters = word.chars();
            if is_first_word
                && self.is_at_sentence_start()
                && !word.contains(|symbol: char| symbol.is_ascii_digit())
            {
                self.out.extend(letters.next().into_iter().flat_map(char::to_uppercase));
            }
            self.out += letters.as_str();
            is_first_word &= word.is_empty();
        }
    }

    fn is_at_sentence_start(&self) -> bool {
        if self.sentence_start == Some(self.out.len()) {
            return true;
        }
        let Some(before) = self.out.strip_suffix(' ') else { return false };
        let Some(sentence) = before.strip_suffix(['.', '?', '!']) else { return false };
        let ends_in_a_mention = self.mentions.last().is_some_and(|last| last.bytes.end == sentence.len());
        // A lone letter before a full stop is an abbreviation, as in "z. B." or "e.g.", unless it names an island.
        let mut last_word = sentence.rsplit([' ', '.']).next().unwrap_or_default().chars();
        ends_in_a_mention
            || !(last_word.next().is_some_and(char::is_alphabetic) && last_word.next().is_none())
    }
}
