//! The words that a user's rule file gives its steps, in place of those made from the argument.

use unicode_width::UnicodeWidthStr;

use super::rule_file::RuleFile;
use crate::data::error::Error;
use crate::wording::{Datum, Phrasebook, Scope, Template, Told, Writer};

/// Past this many columns, which is about 62 English words, a rule's `short` wording is used.
const LONG_TEXT: usize = 310;

#[derive(Clone)]
pub struct Templates {
    text: Option<Template>,
    short: Option<Template>,
    brief: Option<Template>,
}

impl Templates {
    /// `None` if the file has no template.
    pub fn of(file: &RuleFile) -> Result<Option<Self>, Error> {
        let text = parse(file.text.as_deref(), "text")?;
        let short = parse(file.short.as_deref(), "short")?;
        let brief = parse(file.brief.as_deref(), "brief")?;
        Ok((text.is_some() || short.is_some() || brief.is_some()).then_some(Self { text, short, brief }))
    }

    /// Makes sure that they name only what is in scope.
    pub fn check<'a>(&'a self, scope: &mut Scope<'a>) -> Result<(), Error> {
        let fields = [(&self.text, "text"), (&self.short, "short"), (&self.brief, "brief")];
        fields
            .into_iter()
            .try_for_each(|(template, field)| template.iter().try_for_each(|it| scope.check(it, field)))
    }

    /// A step's sentences in full and in brief. `built_in` stands in where there is no `text`.
    pub fn write(
        &self,
        phrasebook: &Phrasebook,
        words: &Datum,
        built_in: impl FnOnce() -> Told,
    ) -> (Told, Told) {
        let write = |template: &Template| {
            let mut writer = Writer::new(phrasebook);
            writer.sentences(template, words);
            writer.finish()
        };
        let mut text = self.text.as_ref().map_or_else(built_in, write);
        if let Some(short) = self.short.as_ref().filter(|_| text.0.width() > LONG_TEXT) {
            text = write(short);
        }
        (text, self.brief.as_ref().map(write).unwrap_or_default())
    }
}

fn parse(text: Option<&str>, field: &str) -> Result<Option<Template>, Error> {
    match text {
        None => Ok(None),
        Some(text) if text.trim().is_empty() => Err(Error::in_field(field, "a step needs words")),
        Some(text) => Template::parse(text).map(Some).map_err(|why| Error::in_field(field, &why)),
    }
}
