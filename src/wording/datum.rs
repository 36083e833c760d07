//! A value that a sentence can show.

use std::borrow::Cow;

use crate::data::puzzle::{Cell, Channel};
use crate::data::trace::{Link, Subject};

pub type Name = Cow<'static, str>;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Number(i64),
    /// It is shown as it stands, and never gets a capital.
    Text(String),
    List(Vec<Datum>),
    /// It shows as its `at`.
    Record(Vec<(Name, Datum)>),
    /// Another phrase, with the record of its values.
    Phrase(Name, Box<Datum>),
    /// Words that refer to a place.
    Mention(Subject, Box<Datum>),
    /// An island by its letter, which is followed by its place the first time.
    Lettered(usize, Cell),
}

impl Datum {
    pub fn record(fields: &[(&'static str, Self)]) -> Self {
        Self::Record(fields.iter().map(|(name, value)| (Name::from(*name), value.clone())).collect())
    }

    /// A phrase to stand within another.
    pub fn phrase(key: &'static str, values: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        let values = values.into_iter().map(|(name, value)| (Name::from(name), value));
        Self::Phrase(key.into(), Box::new(Self::Record(values.collect())))
    }

    pub fn mention(subject: Subject, words: Self) -> Self {
        Self::Mention(subject, Box::new(words))
    }

    /// The first field of this name.
    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Record(fields) = self else { return None };
        fields.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    /// A number itself, or the length of a list.
    pub fn amount(&self) -> usize {
        match self {
            Self::Number(number) => usize::try_from(*number).unwrap_or(0),
            Self::List(items) => items.len(),
            _ => 1,
        }
    }

    /// A single value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }
}

macro_rules! from_number {
    ($($type:ty),*) => {$(
        impl From<$type> for Datum {
            fn from(number: $type) -> Self {
                i64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )*};
}

from_number!(bool, u8, u32, u64, usize, i32, i64);

impl From<String> for Datum {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Datum {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Cell> for Datum {
    fn from(cell: Cell) -> Self {
        Self::mention(Subject::Island(cell), cell.to_string().into())
    }
}

impl From<Channel> for Datum {
    fn from(channel: Channel) -> Self {
        Link::Channel(channel).into()
    }
}

impl From<Link> for Datum {
    fn from(link: Link) -> Self {
        let text = match link {
            Link::Channel(channel) => channel.to_string(),
            Link::Move([from, to]) => format!("{from}→{to}"),
        };
        Self::mention(Subject::Link(link), text.into())
    }
}

impl<T: Into<Self>> From<Vec<T>> for Datum {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Self>> FromIterator<T> for Datum {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
