//! Writes a template out: single spaces, joined lists, and a capital where a sentence starts.

use super::datum::Datum;
use super::phrasebook::Phrasebook;
use super::scope::MOST_PARTS;
use super::template::{Joint, Part, Template};

/// A longer list is cut short with "and 7 more".
const LONGEST_LIST: usize = 14;
const MOST_BYTES: usize = 20_000;

/// The sentences of `template`, about the record `words`.
pub fn write(phrasebook: &Phrasebook, template: &Template, words: &Datum) -> String {
    let mut writer = Writer { phrasebook, scopes: vec![words], out: String::with_capacity(160), parts: 0 };
    writer.write(template);
    writer.out.truncate(writer.out.trim_end().len());
    writer.out
}

struct Writer<'a> {
    phrasebook: &'a Phrasebook,
    scopes: Vec<&'a Datum>,
    out: String,
    parts: usize,
}

impl<'a> Writer<'a> {
    fn find(&self, name: &str) -> Option<&'a Datum> {
        let mut scopes = self.scopes.iter().rev().copied();
        if name == "it" { scopes.next() } else { scopes.find_map(|scope| scope.field(name)) }
    }

    fn amount(&self, name: &str) -> usize {
        self.find(name).map_or(0, Datum::amount)
    }

    fn write(&mut self, template: &Template) {
        self.parts += template.0.len() + 1;
        for part in &template.0 {
            if self.parts > MOST_PARTS || self.out.len() > MOST_BYTES {
                return;
            }
            match part {
                Part::Text(text) => self.push(text),
                Part::Phrase(name) => {
                    if let Some(phrase) = self.phrasebook.phrases.get(name) {
                        self.write(&phrase.template);
                    }
                }
                Part::Show(name) => self.find(name).into_iter().for_each(|datum| self.show(datum)),
                Part::Spell(name) => self.spell(self.amount(name)),
                Part::Pick(name, arms) => self.pick(arms, self.amount(name)),
                Part::Exceeds(name, limit, arms) => self.pick(arms, (self.amount(name) > *limit).into()),
                Part::Each(name, joint, each) => {
                    self.join(self.find(name).map_or(&[], Datum::items), *joint, |writer, item| {
                        writer.scopes.push(item);
                        writer.write(each);
                        writer.scopes.pop();
                    });
                }
            }
        }
    }

    fn pick(&mut self, arms: &[Template], index: usize) {
        if let Some(arm) = arms.get(index).or(arms.last()) {
            self.write(arm);
        }
    }

    fn spell(&mut self, amount: usize) {
        match self.phrasebook.numbers.get(amount) {
            Some(word) => self.push(word),
            None => self.push(&amount.to_string()),
        }
    }

    fn show(&mut self, datum: &'a Datum) {
        match datum {
            Datum::Number(number) => self.push(&number.to_string()),
            Datum::Text(text) => self.out += text,
            Datum::List(items) => self.join(items, Joint::And, Self::show),
            Datum::Record(_) => datum.field("at").into_iter().for_each(|at| self.show(at)),
        }
    }

    fn join(&mut self, items: &'a [Datum], joint: Joint, mut each: impl FnMut(&mut Self, &'a Datum)) {
        let last_word = if joint == Joint::Or { &self.phrasebook.or } else { &self.phrasebook.and };
        let is_unspaced = last_word.starts_with(is_written_without_spaces);
        let space = if is_unspaced { "" } else { " " };
        let shown = if items.len() > LONGEST_LIST { LONGEST_LIST / 2 } else { items.len() };
        for (index, item) in items[..shown].iter().enumerate() {
            match joint {
                _ if index == 0 => {}
                Joint::Space => self.push(space),
                Joint::Plus => self.out.push('+'),
                _ if index + 1 == items.len() => self.push(&format!("{space}{last_word}{space}")),
                _ => self.push(if is_unspaced { "、" } else { ", " }),
            }
            each(self, item);
        }
        if shown < items.len() {
            self.push(&format!(
                "{space}{last_word}{space}{}{space}{}",
                items.len() - shown,
                self.phrasebook.more
            ));
        }
    }

    /// Only a piece's first word can get a capital: within a piece, its author has chosen.
    fn push(&mut self, piece: &str) {
        let mut is_first_word = true;
        for (index, word) in piece.split(char::is_whitespace).enumerate() {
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
        let Some(before) = self.out.strip_suffix(' ') else { return self.out.is_empty() };
        let Some(sentence) = before.strip_suffix(['.', '?', '!']) else { return false };
        // A lone letter before a full stop is an abbreviation, as in "z. B." or "e.g.".
        let mut last_word = sentence.rsplit([' ', '.']).next().unwrap_or_default().chars();
        !(last_word.next().is_some_and(char::is_alphabetic) && last_word.next().is_none())
    }
}

/// Japanese and Chinese script.
fn is_written_without_spaces(symbol: char) -> bool {
    matches!(symbol, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}')
}
