//! What a finding reports, as plain data. A matcher declares its [`Facts`] with [`facts!`] and its
//! details with [`record!`]. Each has a [`Shape`], against which templates are checked at load.

use std::borrow::Cow;

use crate::logic::model::{Channel, Node};

const MOST_FACTS: usize = 12;

pub type Name = Cow<'static, str>;

/// The numbers of a finding, in the order of [`Facts::NAMES`].
pub type FactList = [i32; MOST_FACTS];

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Node(Node),
    Channel(Channel),
    Direction(Direction),
    List(Vec<Value>),
    Record(Vec<(Name, Value)>),
}

/// What a value offers, known before there is one. A list has the shape of its items.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Number,
    Node,
    Channel,
    Record(Vec<(Name, Shape)>),
}

/// The way from one Node to another, which only the board can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub from: Node,
    pub to: Node,
}

pub trait Data {
    fn shape() -> Shape;
    fn into_value(self) -> Value;
}

/// Numbers that a rule's `when` can test.
pub trait Facts {
    const NAMES: &[&str];
    fn list(&self) -> FactList;
}

impl Value {
    pub fn into_fields(self) -> Vec<(Name, Self)> {
        if let Self::Record(fields) = self { fields } else { Vec::new() }
    }
}

impl Shape {
    pub fn into_fields(self) -> Vec<(Name, Self)> {
        if let Self::Record(fields) = self { fields } else { Vec::new() }
    }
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

/// Declares a struct that implements [`Data`], as a record with its fields' names.
macro_rules! record {
    ($(#[$about:meta])* $vis:vis struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, PartialEq)]
        $vis struct $name { $($(#[$doc])* pub $field: $type),* }

        impl $crate::logic::engine::Data for $name {
            fn shape() -> $crate::logic::engine::Shape {
                $crate::logic::engine::Shape::Record(vec![
                    $((stringify!($field).into(), <$type as $crate::logic::engine::Data>::shape())),*
                ])
            }

            fn into_value(self) -> $crate::logic::engine::Value {
                $crate::logic::engine::Value::Record(vec![
                    $((stringify!($field).into(), $crate::logic::engine::Data::into_value(self.$field))),*
                ])
            }
        }
    };
}

macro_rules! simple_data {
    ($type:ty, $shape:ident, $value:expr) => {
        impl Data for $type {
            fn shape() -> Shape {
                Shape::$shape
            }

            fn into_value(self) -> Value {
                $value(self)
            }
        }
    };
}

pub(crate) use {facts, record};

fn number(number: impl TryInto<i32>) -> Value {
    Value::Number(fact(number).into())
}

simple_data!(bool, Number, number);
simple_data!(u8, Number, number);
simple_data!(i32, Number, number);
simple_data!(usize, Number, number);
simple_data!(Node, Node, Value::Node);
simple_data!(Channel, Channel, Value::Channel);
simple_data!(Direction, Number, Value::Direction);

impl Facts for () {
    const NAMES: &[&str] = &[];

    fn list(&self) -> FactList {
        FactList::default()
    }
}

impl Data for () {
    fn shape() -> Shape {
        Shape::Record(Vec::new())
    }

    fn into_value(self) -> Value {
        Value::Record(Vec::new())
    }
}

/// For a matcher whose names are known only once it is loaded.
impl Data for Value {
    fn shape() -> Shape {
        <()>::shape()
    }

    fn into_value(self) -> Value {
        self
    }
}

impl<T: Data> Data for Vec<T> {
    fn shape() -> Shape {
        T::shape()
    }

    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }
}

impl<T: Data> Data for Option<T> {
    fn shape() -> Shape {
        T::shape()
    }

    fn into_value(self) -> Value {
        self.map_or(Value::List(Vec::new()), T::into_value)
    }
}

/// Two records as one.
impl<A: Data, B: Data> Data for (A, B) {
    fn shape() -> Shape {
        Shape::Record([A::shape().into_fields(), B::shape().into_fields()].concat())
    }

    fn into_value(self) -> Value {
        let mut fields = self.0.into_value().into_fields();
        fields.extend(self.1.into_value().into_fields());
        Value::Record(fields)
    }
}
