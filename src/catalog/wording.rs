//! Turns templates into sentences, with the shared words and phrases of `words.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::template::{Joint, Part, Template, parse};
use super::{check_version, field_error};
use crate::Error;

/// A longer list is cut short with "and 7 more".
const LONGEST_LIST: usize = 14;
/// Phrases within phrases, and the parts that one sentence may come to. Both stop runaway files.
const MOST_DEPTH: usize = 40;
const MOST_PARTS: usize = 5000;
const MOST_BYTES: usize = 20_000;
/// What every island, position, channel and move offers, and a list's current item.
const PLACE_WORDS: &str = "it at number from to up by";

/// A value that a sentence can show. A record shows as its `at`.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Number(i64),
    Text(String),
    List(Vec<Datum>),
    Record(Vec<(&'static str, Datum)>),
}

impl Datum {
    fn field(&self, name: &str) -> Option<&Self> {
        let Self::Record(fields) = self else { return None };
        fields.iter().find(|field| field.0 == name).map(|field| &field.1)
    }

    fn amount(&self) -> usize {
        match self {
            Self::Number(number) => usize::try_from(*number).unwrap_or(0),
            Self::List(items) => items.len(),
            Self::Text(_) | Self::Record(_) => 1,
        }
    }

    fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WordsFile {
    version: u32,
    numbers: Option<Vec<String>>,
    and: Option<String>,
    or: Option<String>,
    more: Option<String>,
    #[serde(default)]
    phrases: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default)]
pub struct Wording {
    numbers: Vec<String>,
    and: String,
    or: String,
    more: String,
    /// Each with the file that it came from.
    phrases: BTreeMap<String, (Template, String)>,
}

/// What is wrong with a template, and the phrase in which that is, if any.
type Fault<'a> = (String, Option<&'a str>);

impl Wording {
    /// Takes over what a words file sets.
    pub fn overlay(&mut self, text: &str, path: &str) -> Result<(), Error> {
        let file: WordsFile = crate::yaml::from_str(text)?;
        check_version(file.version)?;
        self.numbers = file.numbers.unwrap_or_else(|| self.numbers.clone());
        for (word, new) in [(&mut self.and, file.and), (&mut self.or, file.or), (&mut self.more, file.more)] {
            *word = new.unwrap_or_else(|| word.clone());
        }
        for (name, text) in file.phrases {
            let template = parse(&text).map_err(|why| field_error(&format!("phrases.{name}"), &why))?;
            self.phrases.insert(name, (template, path.to_owned()));
        }
        Ok(())
    }

    /// Makes sure that a template uses only known phrases and the `names` on offer. `field` is
    /// blamed, unless a phrase is at fault.
    pub fn check(&self, template: &Template, names: &[&str], field: &str) -> Result<(), Error> {
        let names: Vec<&str> =
            names.iter().chain([&PLACE_WORDS]).flat_map(|names| names.split(' ')).collect();
        self.check_parts(template, &names, 0, &mut 0).map_err(|(why, phrase)| {
            match phrase.and_then(|name| Some((name, &self.phrases.get(name)?.1))) {
                Some((name, path)) if !path.starts_with(super::BUILT_IN) => {
                    field_error(&format!("phrases.{name}"), &why).in_file(path)
                }
                _ => field_error(field, &why),
            }
        })
    }

    fn check_parts<'a>(
        &'a self,
        template: &'a Template,
        names: &[&str],
        depth: usize,
        parts: &mut usize,
    ) -> Result<(), Fault<'a>> {
        *parts += template.len() + 1;
        if depth > MOST_DEPTH || *parts > MOST_PARTS {
            return Err(("its phrases include each other, or are too many".to_owned(), None));
        }
        for part in template {
            let (name, inner) = match part {
                Part::Text(_) => continue,
                Part::Phrase(name) => {
                    let unknown = || (format!("there is no phrase `{name}` in words.yaml"), None);
                    let (phrase, _) = self.phrases.get(name).ok_or_else(unknown)?;
                    self.check_parts(phrase, names, depth + 1, parts)
                        .map_err(|(why, at)| (why, at.or(Some(name))))?;
                    continue;
                }
                Part::Show(name) | Part::Spell(name) => (name, &[][..]),
                Part::Pick(name, arms) | Part::Exceeds(name, _, arms) => (name, &arms[..]),
                Part::Each(name, _, each) => (name, std::slice::from_ref(each)),
            };
            if !names.contains(&name.as_str()) {
                return Err((format!("unknown name `{name}`; expected one of {}", names.join(", ")), None));
            }
            inner.iter().try_for_each(|inner| self.check_parts(inner, names, depth + 1, parts))?;
        }
        Ok(())
    }

    /// The sentences of `template`, about the record `words`.
    pub fn render(&self, template: &Template, words: &Datum) -> String {
        let mut pen = Pen { wording: self, scopes: vec![words], out: String::new(), parts: 0 };
        pen.write(template);
        tidy(&pen.out)
    }
}

struct Pen<'a> {
    wording: &'a Wording,
    scopes: Vec<&'a Datum>,
    out: String,
    parts: usize,
}

impl<'a> Pen<'a> {
    fn find(&self, name: &str) -> Option<&'a Datum> {
        let mut scopes = self.scopes.iter().rev().copied();
        if name == "it" { scopes.next() } else { scopes.find_map(|scope| scope.field(name)) }
    }

    fn amount(&self, name: &str) -> usize {
        self.find(name).map_or(0, Datum::amount)
    }

    fn pick(&mut self, arms: &[Template], index: usize) {
        arms.get(index).or(arms.last()).into_iter().for_each(|arm| self.write(arm));
    }

    fn write(&mut self, template: &Template) {
        self.parts += template.len() + 1;
        for part in template {
            if self.parts > MOST_PARTS || self.out.len() > MOST_BYTES {
                return;
            }
            match part {
                Part::Text(text) => self.out.push_str(text),
                Part::Phrase(name) => {
                    self.wording.phrases.get(name).iter().for_each(|phrase| self.write(&phrase.0))
                }
                Part::Show(name) => self.find(name).into_iter().for_each(|datum| self.show(datum)),
                Part::Spell(name) => {
                    let amount = self.amount(name);
                    self.out +=
                        &self.wording.numbers.get(amount).cloned().unwrap_or_else(|| amount.to_string());
                }
                Part::Pick(name, arms) => self.pick(arms, self.amount(name)),
                Part::Exceeds(name, limit, arms) => self.pick(arms, (self.amount(name) > *limit).into()),
                Part::Each(name, joint, each) => {
                    self.join(self.find(name).map_or(&[], Datum::items), *joint, |pen, item| {
                        pen.scopes.push(item);
                        pen.write(each);
                        pen.scopes.pop();
                    });
                }
            }
        }
    }

    fn show(&mut self, datum: &'a Datum) {
        match datum {
            Datum::Number(number) => self.out += &number.to_string(),
            Datum::Text(text) => self.out += text,
            Datum::List(items) => self.join(items, Joint::And, Self::show),
            Datum::Record(_) => datum.field("at").into_iter().for_each(|at| self.show(at)),
        }
    }

    fn join(&mut self, items: &'a [Datum], joint: Joint, mut each: impl FnMut(&mut Self, &'a Datum)) {
        let last_word = if joint == Joint::Or { &self.wording.or } else { &self.wording.and };
        let shown = if items.len() > LONGEST_LIST { LONGEST_LIST / 2 } else { items.len() };
        for (index, item) in items[..shown].iter().enumerate() {
            match (index, joint) {
                (0, _) => {}
                (_, Joint::Space) => self.out.push(' '),
                (_, Joint::Plus) => self.out.push('+'),
                _ if index + 1 == items.len() => self.out += &format!(" {last_word} "),
                _ => self.out.push_str(", "),
            }
            each(self, item);
        }
        if shown < items.len() {
            self.out += &format!(" {last_word} {} {}", items.len() - shown, self.wording.more);
        }
    }
}

/// Single spaces, and a capital at the start of each sentence, unless that is a place like `r3c5`.
fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let opens_sentence = tidy.is_empty() || tidy.ends_with(['.', '?', '!']);
        if !tidy.is_empty() {
            tidy.push(' ');
        }
        let mut letters = word.chars();
        if opens_sentence && !word.contains(|symbol: char| symbol.is_ascii_digit()) {
            tidy.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        tidy.push_str(letters.as_str());
    }
    tidy
}
