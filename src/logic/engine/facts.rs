//! The numbers of a finding, which a rule's `when` can test. A matcher declares them with [`facts!`].

const MOST_FACTS: usize = 12;

/// The numbers of a finding, in the order of [`Facts::NAMES`].
pub type FactList = [i32; MOST_FACTS];

pub trait Facts {
    const NAMES: &[&str];
    fn list(&self) -> FactList;
}

/// A count, a size or a yes or no, as a fact.
pub fn fact(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// Declares a struct of numbers that implements [`Facts`].
macro_rules! facts {
    ($(#[$about:meta])* $vis:vis struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Default)]
        $vis struct $name { $($(#[$doc])* pub $field: $type),* }

        impl $crate::logic::engine::Facts for $name {
            const NAMES: &[&str] = &[$(stringify!($field)),*];

            fn list(&self) -> $crate::logic::engine::FactList {
                let numbers = [$($crate::logic::engine::fact(self.$field)),*];
                let mut list = $crate::logic::engine::FactList::default();
                list[..numbers.len()].copy_from_slice(&numbers);
                list
            }
        }
    };
}

pub(crate) use facts;

impl Facts for () {
    const NAMES: &[&str] = &[];

    fn list(&self) -> FactList {
        FactList::default()
    }
}
