//! Checks at load that a template names only what will be there when it is written.

use std::collections::BTreeSet;

use super::phrasebook::Phrasebook;
use super::template::{Part, Template};
use super::template_names::Names;
use crate::data::error::Error;

/// Phrases within phrases, and the parts that one sentence may come to. Both stop runaway files.
pub const MOST_DEPTH: usize = 40;
pub const MOST_PARTS: usize = 5000;

/// What is wrong with a template, and the phrase in which that is, if any.
struct Fault<'a> {
    why: String,
    phrase: Option<&'a str>,
}

/// The names on offer at one point of a template.
pub struct Scope<'a> {
    phrasebook: &'a Phrasebook,
    /// The step's own words, and then the item of each list that the point lies in.
    frames: Vec<&'a Names>,
    parts: usize,
    /// The phrases that the templates checked so far have used.
    pub phrases_used: BTreeSet<&'a str>,
}

impl<'a> Scope<'a> {
    pub fn new(phrasebook: &'a Phrasebook, words: &'a Names) -> Self {
        Self { phrasebook, frames: vec![words], parts: 0, phrases_used: BTreeSet::new() }
    }

    /// `field` is blamed for a fault, unless it lies in a user's phrase.
    pub fn check(&mut self, template: &'a Template, field: &str) -> Result<(), Error> {
        self.parts = 0;
        self.check_parts(template, 0).map_err(|Fault { why, phrase }| {
            let file = phrase.and_then(|name| Some(&self.phrasebook.own.phrases.get(name)?.file));
            match phrase.zip(file) {
                Some((name, file)) => Error::in_field(&format!("phrases.{name}"), &why).in_file(file),
                None => Error::in_field(field, &why),
            }
        })
    }

    fn check_parts(&mut self, template: &'a Template, depth: usize) -> Result<(), Fault<'a>> {
        self.parts += template.0.len() + 1;
        if depth > MOST_DEPTH || self.parts > MOST_PARTS {
            return Err(Fault {
                why: "its phrases include each other, or are too many".to_owned(),
                phrase: None,
            });
        }
        for part in &template.0 {
            match part {
                Part::Text(_) => {}
                Part::Phrase(name) => self.check_phrase(name, depth)?,
                Part::Show(name) | Part::Spell(name) => _ = self.find(name)?,
                Part::Pick(name, arms) | Part::Exceeds(name, _, arms) => {
                    self.find(name)?;
                    arms.iter().try_for_each(|arm| self.check_parts(arm, depth + 1))?;
                }
                Part::Each(name, _, each) => {
                    self.frames.push(self.find(name)?);
                    let checked = self.check_parts(each, depth + 1);
                    self.frames.pop();
                    checked?;
                }
            }
        }
        Ok(())
    }

    fn check_phrase(&mut self, name: &'a str, depth: usize) -> Result<(), Fault<'a>> {
        let Some(template) = self.phrasebook.template(name) else {
            return Err(Fault { why: format!("there is no phrase `{name}` in words.yaml"), phrase: None });
        };
        self.phrases_used.insert(name);
        let checked = self.check_parts(template, depth + 1);
        checked.map_err(|fault| Fault { phrase: fault.phrase.or(Some(name)), ..fault })
    }

    /// The names on offer, the innermost first.
    fn names(&self) -> impl Iterator<Item = &'a (String, Names)> {
        self.frames.iter().rev().flat_map(|frame| &frame.0)
    }

    fn find(&self, name: &str) -> Result<&'a Names, Fault<'a>> {
        let found = match self.frames[..] {
            [_, .., item] if name == "it" => Some(item),
            _ => self.names().find(|(own, _)| own == name).map(|(_, items)| items),
        };
        found.ok_or_else(|| {
            let mut known: Vec<&str> = Vec::new();
            for (own, _) in self.names() {
                if !known.contains(&own.as_str()) {
                    known.push(own);
                }
            }
            Fault {
                why: format!("unknown name `{name}`; expected one of {}", known.join(", ")),
                phrase: None,
            }
        })
    }
}
