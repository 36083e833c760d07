//! Long lists of puzzles' names.

use serde::{Serialize, Serializer};

/// A list of names in a few bytes each: names in a batch mostly differ only in their last digits.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    /// Per name: how many bytes it shares with the one before, its other bytes, and `END`.
    packed: Vec<u8>,
    last: Vec<u8>,
    pub count: u64,
}

/// A byte that UTF-8 never holds.
const END: u8 = 0xff;

impl Names {
    pub fn push(&mut self, name: &str) {
        let name = name.as_bytes();
        let pairs = name.iter().zip(&self.last).take(usize::from(END) - 1);
        let shared = pairs.take_while(|(own, earlier)| own == earlier).count();
        self.packed.push(shared as u8);
        self.packed.extend(&name[shared..]);
        self.packed.push(END);
        name.clone_into(&mut self.last);
        self.count += 1;
    }

    pub fn iter(&self) -> impl Iterator<Item = String> {
        let mut name = Vec::new();
        self.packed.split(|&byte| byte == END).filter_map(<[u8]>::split_first).map(move |(&shared, rest)| {
            name.truncate(shared.into());
            name.extend(rest);
            String::from_utf8_lossy(&name).into_owned()
        })
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use super::Names;

    #[test]
    fn names_come_back_as_they_went_in() {
        let long = "x".repeat(300);
        let given = ["", "a:9", "a:10", "a:10", "", "é", "è", &long, &format!("{long}y"), "a"];
        let mut names = Names::default();
        given.iter().for_each(|name| names.push(name));
        assert_eq!(names.iter().collect::<Vec<_>>(), given);
    }

    #[test]
    fn numbered_names_take_under_four_bytes_each() {
        let mut names = Names::default();
        (0..10_000).for_each(|line| names.push(&format!("puzzles/december.jsonl:{line}")));
        assert!(names.packed.len() < 40_000, "{}", names.packed.len());
    }
}
