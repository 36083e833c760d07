//! The values that JSON, YAML, XML and code all come down to. Their text is a slice of the input
//! wherever the parser lends one, which gives a fault its place.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::sync::LazyLock;

use serde::Deserializer;
use serde::de::{
    self, DeserializeSeed, EnumAccess, IgnoredAny, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use serde_json::value::RawValue;

use crate::data::error::Error;
use crate::data::yaml::{self, guard};

/// The memory that the values of one text may take: enough for a matrix at the limit on cells.
const MOST_JSON_BYTES: usize = 600 << 20;
const MOST_YAML_BYTES: usize = 256 << 20;

/// Every key that `Fields` reads in a record with a grid.
const WITH_GRID: [&str; 10] =
    ["grid", "stairs", "id", "max_bridges", "loops", "connected", "played", "marks", "puzzle", "<<"];

/// The keys under which other programs keep a grid or its islands, and then its size.
pub(super) const LISTS: [&str; 4] = ["board", "puzzle", "matrix", "islands"];
const SIZES: [&str; 5] = ["width", "height", "cols", "columns", "rows"];

pub(super) enum Value<'t> {
    Null,
    Text(Cow<'t, str>),
    /// A number, a truth value or a word of code: anything without quotes, and so no row of cells.
    Bare(Cow<'t, str>),
    List(Vec<Self>),
    /// Keys and values in turn.
    Map(Vec<Self>),
}

impl<'t> Value<'t> {
    /// After a `grid`, a key that does not go with one keeps its value as bare text: a solution is longer
    /// than its puzzle.
    pub fn of_json(text: &'t str) -> serde_json::Result<Self> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let room = Cell::new(MOST_JSON_BYTES);
        // The parser does not limit the depth of the values that it skips.
        let value = Reading { skips: is_shallow(text), ..Reading::first(&room) }.deserialize(&mut parser)?;
        parser.end().map(|()| value)
    }

    /// Numbers are read again as the text that they are written in, so that the row `2.20` stays whole.
    pub fn of_yaml(text: &'t str) -> Result<Self, Error> {
        let value = yaml::read(text, Reading::first(&Cell::new(MOST_YAML_BYTES)))?;
        if !value.has_numbers() {
            return Ok(value);
        }
        yaml::read(text, Reading { earlier: Some(&value), ..Reading::first(&Cell::new(MOST_YAML_BYTES)) })
    }

    fn has_numbers(&self) -> bool {
        matches!(self, Self::Bare(_)) || self.children().iter().any(Self::has_numbers)
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) | Self::Bare(text) = self { Some(text) } else { None }
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn children(&self) -> &[Self] {
        if let Self::List(children) | Self::Map(children) = self { children } else { &[] }
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &Self)> + Clone {
        let children = if let Self::Map(children) = self { &children[..] } else { &[] };
        children.chunks_exact(2).map(|pair| (pair[0].text().unwrap_or_default(), &pair[1]))
    }

    /// If this is a record: whether a key of it has no meaning to the reader.
    pub fn unknown_keys(&self) -> Option<impl Fn(&str) -> bool + use<>> {
        let is_among = |key: &str, names: &[&str]| names.iter().any(|name| is_key(key, name));
        let has_grid = self.pairs().any(|(key, _)| is_among(key, &["grid", "stairs"]));
        let has_list = || self.pairs().any(|(key, value)| is_among(key, &LISTS) && value.list().is_some());
        (has_grid || has_list()).then_some(move |key: &str| {
            !is_among(key, &WITH_GRID) && (has_grid || !is_among(key, &LISTS) && !is_among(key, &SIZES))
        })
    }

    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Null => serde_json::Value::Null,
            Self::Text(text) => text.as_ref().into(),
            Self::Bare(word) => serde_json::from_str(word).unwrap_or_else(|_| word.as_ref().into()),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Map(_) => self.pairs().map(|(key, value)| (key, value.to_json())).collect(),
        }
    }

    /// The first text in it.
    pub fn spot(&self) -> &str {
        self.text().or_else(|| self.children().first().map(Self::spot)).unwrap_or_default()
    }
}

/// Whether `key` spells `name`, in any letter case and with or without `_`.
pub(super) fn is_key(key: &str, name: &str) -> bool {
    let letters = |text| str::bytes(text).filter(|byte| !b"_- ".contains(byte)).map(|byte| byte | 0x20);
    let differs = key.bytes().zip(name.bytes()).take(1).any(|(a, b)| a.is_ascii_lowercase() && a != b);
    key == name || !differs && letters(key).eq(letters(name))
}

fn is_shallow(json: &str) -> bool {
    let mut depth = 0usize;
    for byte in json.bytes() {
        match byte {
            b'[' | b'{' if depth + 1 == guard::MOST_DEPTH => return false,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    true
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    /// The bytes still to be had. An alias counts for all that it stands for.
    room: &'a Cell<usize>,
    depth: usize,
    skips: bool,
    /// The same value from a first reading.
    earlier: Option<&'a Value<'a>>,
}

impl<'a> Reading<'a> {
    fn first(room: &'a Cell<usize>) -> Self {
        Self { room, depth: 0, skips: false, earlier: None }
    }

    fn child<E: de::Error>(self, index: usize) -> Result<Self, E> {
        if self.depth == guard::MOST_DEPTH {
            return Err(E::custom(guard::too_deep()));
        }
        let earlier = self.earlier.and_then(|earlier| earlier.children().get(index));
        Ok(Self { depth: self.depth + 1, earlier, ..self })
    }
}

impl<'t> DeserializeSeed<'t> for Reading<'_> {
    type Value = Value<'t>;

    fn deserialize<D: Deserializer<'t>>(self, parser: D) -> Result<Value<'t>, D::Error> {
        let value = match self.earlier {
            Some(Value::Bare(_)) => parser.deserialize_str(self)?,
            _ => parser.deserialize_any(self)?,
        };
        let slots = match &value {
            Value::Text(Cow::Borrowed(_)) | Value::Bare(Cow::Borrowed(_)) | Value::Null => 1,
            Value::Text(_) | Value::Bare(_) => 2,
            Value::List(_) | Value::Map(_) => 5,
        };
        let room = self.room.get().checked_sub(slots * size_of::<Value>() + value.text().map_or(0, str::len));
        self.room.set(room.ok_or_else(|| de::Error::custom(guard::TOO_MANY_VALUES))?);
        Ok(value)
    }
}

/// Most numbers are cells or coordinates, and need no allocation.
fn digits(number: u64) -> Cow<'static, str> {
    static SMALL: LazyLock<Vec<String>> =
        LazyLock::new(|| (0..100).map(|small: u8| small.to_string()).collect());
    let small = usize::try_from(number).ok().and_then(|index| SMALL.get(index));
    small.map_or_else(|| number.to_string().into(), |small| small.as_str().into())
}

/// The methods of a visitor that make a value of their argument, which is then `$it`.
macro_rules! visit {
    ($it:ident: $($method:ident($type:ty)),+ => $value:expr) => {
        $(fn $method<E>(self, $it: $type) -> Result<Value<'t>, E> { Ok($value) })+
    };
}

impl<'t> Visitor<'t> for Reading<'_> {
    type Value = Value<'t>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    visit!(text: visit_borrowed_str(&'t str) => Value::Text(text.into()));
    visit!(text: visit_str(&str) => Value::Text(text.to_owned().into()));
    visit!(count: visit_u64(u64) => Value::Bare(digits(count)));
    visit!(word: visit_bool(bool), visit_i64(i64), visit_f64(f64) => Value::Bare(word.to_string().into()));
    visit!(word: visit_i128(i128), visit_u128(u128) => Value::Bare(word.to_string().into()));

    fn visit_unit<E>(self) -> Result<Value<'t>, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'t>>(self, mut list: A) -> Result<Value<'t>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child(items.len())?)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Value<'t>, A::Error> {
        let mut children = Vec::new();
        let mut skips = false;
        let is_unknown = self.earlier.and_then(Value::unknown_keys);
        while let Some(key) = map.next_key_seed(self.child(children.len())?)? {
            if skips && !WITH_GRID.iter().any(|name| is_key(key.spot(), name)) {
                children.extend([key, Value::Bare(map.next_value::<&RawValue>()?.get().into())]);
                continue;
            }
            let mut reading = self.child(children.len() + 1)?;
            if is_unknown.as_ref().is_some_and(|is_unknown| is_unknown(key.spot())) {
                // Its numbers are no rows, and so stay numbers.
                reading.earlier = None;
            }
            let value = map.next_value_seed(reading)?;
            skips |= self.skips && key.spot() == "grid" && value.list().is_some();
            children.extend([key, value]);
        }
        Ok(Value::Map(children))
    }

    /// A value under a YAML tag such as `!Puzzle`.
    fn visit_enum<A: EnumAccess<'t>>(self, tagged: A) -> Result<Value<'t>, A::Error> {
        tagged.variant::<IgnoredAny>()?.1.newtype_variant_seed(self)
    }
}
