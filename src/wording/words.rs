//! One language's words, as the rest of the library asks for them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::datum::Datum;
use super::phrasebook::{ENGLISH, LANGUAGES, OwnWords, Phrasebook};
use super::writer::Writer;

/// The words of one language, which [`Catalog::words`](crate::Catalog::words) gives. The default is English.
#[derive(Clone, Copy)]
pub struct Words(pub(crate) &'static Phrasebook);

/// The values that a phrase may show, by name.
pub type Values<'a> = &'a [(&'static str, Datum)];

impl Words {
    /// Each distinct set of words is kept until the program ends, so that options which hold one can be copied.
    pub(crate) fn new(language: &str, own: OwnWords) -> Self {
        static KEPT: Mutex<Vec<&'static Phrasebook>> = Mutex::new(Vec::new());
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = kept.iter().find(|book| book.language == language && book.own == own) {
            return Self(same);
        }
        let book = Box::leak(Box::new(Phrasebook::new(language, own)));
        kept.push(book);
        Self(book)
    }

    /// The codes of the built-in languages, such as `en`.
    pub fn built_in_languages() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|language| language.name)
    }

    /// The words of each built-in language, with nothing of a user's.
    pub(crate) fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Words>> = LazyLock::new(|| {
            Words::built_in_languages().map(|language| Words::new(language, OwnWords::default())).collect()
        });
        &ALL
    }

    /// The words for text that is read back later, when a user's files may not be at hand.
    pub(crate) fn readable(self) -> Self {
        Self::built_in().iter().copied().find(|words| words.language() == self.language()).unwrap_or_default()
    }

    /// The language's code, as for a page's `lang`.
    pub fn language(self) -> &'static str {
        &self.0.language
    }

    /// A phrase that is whole sentences: a value that starts one gets its capital.
    pub(crate) fn say(self, key: &str, values: Values) -> String {
        let values = Datum::record(values);
        let mut writer = Writer::new(self.0);
        writer.sentence(key, &values);
        writer.finish().0
    }

    /// A phrase that is a label or a part of a sentence, with no capital but its own.
    pub(crate) fn term(self, key: &str, values: Values) -> String {
        let phrase = Datum::Phrase(key.to_owned().into(), Box::new(Datum::record(values)));
        self.show(&phrase)
    }

    /// A value as a phrase would show it. A list is joined by "and".
    pub(crate) fn show(self, value: &Datum) -> String {
        let mut writer = Writer::new(self.0);
        writer.fragment(value);
        writer.finish().0
    }

    /// Phrases that are whole sentences, one after another.
    pub(crate) fn sentences(self, phrases: &[Datum]) -> String {
        let say = |phrase: &Datum| {
            let mut writer = Writer::new(self.0);
            if let Datum::Phrase(key, values) = phrase {
                writer.sentence(key, values);
            }
            writer.finish().0
        };
        phrases.iter().map(say).collect::<Vec<_>>().join(self.space())
    }

    /// Values with only commas between them.
    pub(crate) fn series(self, items: impl IntoIterator<Item = impl Into<Datum>>) -> String {
        let shown: Vec<String> = items.into_iter().map(|item| self.show(&item.into())).collect();
        shown.join(self.0.comma())
    }

    /// A list that a phrase shows in full, where it would cut a long one short.
    pub(crate) fn whole_list(self, items: impl IntoIterator<Item = impl Into<Datum>>) -> Datum {
        let mut items: Vec<Datum> = items.into_iter().map(Into::into).collect();
        if items.len() > 3 {
            let middle = self.series(items.drain(1..items.len() - 1));
            items.insert(1, middle.into());
        }
        Datum::List(items)
    }

    /// What stands between two sentences.
    pub(crate) fn space(self) -> &'static str {
        self.0.space()
    }

    /// The templates of the phrases whose keys start with `prefix`, for a page's script to fill in.
    pub(crate) fn table(self, prefix: &str) -> BTreeMap<&'static str, &'static str> {
        let keys = Phrasebook::english_keys().filter(|key| key.starts_with(prefix));
        keys.filter_map(|key| Some((key, self.0.text(key)?))).collect()
    }
}

impl Default for Words {
    fn default() -> Self {
        static PLAIN: LazyLock<Words> = LazyLock::new(|| Words::new(ENGLISH, OwnWords::default()));
        *PLAIN
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Words {}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Words").field(&self.language()).finish()
    }
}
