//! A value that a sentence can show.

use crate::logic::engine::Name;

/// A finding's value once the board has named its places. A record shows as its `at`.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Number(i64),
    Text(String),
    List(Vec<Datum>),
    Record(Vec<(Name, Datum)>),
}

impl Datum {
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
            Self::Text(_) | Self::Record(_) => 1,
        }
    }

    /// A single value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }
}
