//! Small pieces of English.

use std::fmt::{Display, Write};

/// "1 bridge", "2 bridges".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "no bridge", "one bridge", "two bridges".
pub fn bridges(count: u8) -> String {
    format!("{} bridge{}", number(count.into()), if count > 1 { "s" } else { "" })
}

/// "two", and past twelve "13".
pub fn number(number: usize) -> String {
    const NAMES: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
        "twelve",
    ];
    NAMES.get(number).map_or_else(|| number.to_string(), |&name| name.to_owned())
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter().peekable();
    let mut text = items.next().map_or_else(String::new, |first| first.to_string());
    while let Some(item) = items.next() {
        let _ = write!(text, "{} {item}", if items.peek().is_some() { "," } else { " and" });
    }
    text
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// "a" to "z", then "aa", "ab"...
pub fn letter(index: usize) -> String {
    let mut letters = if index < 26 { String::new() } else { letter(index / 26 - 1) };
    letters.push(char::from(b'a' + (index % 26) as u8));
    letters
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_go_on_past_z() {
        assert_eq!([0, 25, 26, 27, 702].map(super::letter), ["a", "z", "aa", "ab", "aaa"]);
    }
}
