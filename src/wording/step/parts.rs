//! How a step names islands, directions and amounts.

use super::Setting;
use crate::data::puzzle::{Cell, Channel};
use crate::data::trace::{Amount, Group, Link, Need, Sending, Subject, Way};
use crate::wording::Datum;

/// A larger group is named by its size and one member, even if all of it has letters.
const MOST_MEMBERS_LISTED: usize = 5;

#[derive(Clone, Copy)]
pub struct Parts<'a>(pub Setting<'a>);

impl Parts<'_> {
    pub fn has_letter(self, cell: Cell) -> bool {
        self.0.lettered.contains(&cell)
    }

    pub fn island(self, cell: Cell) -> Datum {
        if let Some(index) = self.0.lettered.iter().position(|&lettered| lettered == cell) {
            return Datum::Lettered(index, cell);
        }
        match self.0.clues.clue(cell) {
            Some(clue) => Datum::phrase("step.island", [("number", clue.into()), ("at", cell.into())]),
            None => Datum::phrase("step.island-without-clue", [("at", cell.into())]),
        }
    }

    /// In the order of their letters.
    pub fn islands(self, cells: impl IntoIterator<Item = Cell>) -> Datum {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_by_key(|cell| (self.0.lettered.iter().position(|lettered| lettered == cell), *cell));
        cells.dedup();
        cells.into_iter().map(|cell| self.island(cell)).collect()
    }

    /// The islands, and the sum of their needs in the same order.
    pub fn needs(self, needs: &[Need], total: u32) -> (Datum, Datum) {
        let mut needs = needs.to_vec();
        needs.sort_by_key(|need| self.0.lettered.iter().position(|&lettered| lettered == need.island));
        let terms = needs.iter().map(|need| need.needs).collect();
        let sum = Datum::phrase("step.sum", [("terms", terms), ("total", total.into())]);
        (needs.iter().map(|need| self.island(need.island)).collect(), sum)
    }

    /// Whether an island that needs so many has bridges already.
    pub fn placed(self, island: Cell, needs: u32) -> Datum {
        (self.0.clues.clue(island) > Some(needs)).into()
    }

    /// Whether a group is named by the letters of all its members.
    pub fn lists(self, group: &Group) -> bool {
        (1..=MOST_MEMBERS_LISTED).contains(&group.islands.len())
            && group.islands.iter().all(|&cell| self.has_letter(cell))
    }

    /// A group as the `subject` of a sentence, and whether it has `several` members.
    pub fn group(self, group: &Group) -> [(&'static str, Datum); 2] {
        let anchor = self.island(group.anchor);
        let is_drawn = !self.0.lettered.is_empty() && !group.islands.is_empty();
        let key = if is_drawn { "step.marked-group" } else { "step.group" };
        let subject = match group.size {
            1 => anchor,
            _ if self.lists(group) => self.islands(group.islands.iter().copied()),
            size => Datum::phrase(
                key,
                [("size", size.into()), ("others", size.saturating_sub(1).into()), ("anchor", anchor)],
            ),
        };
        [("subject", subject), ("several", (group.size > 1).into())]
    }

    pub fn way(self, way: Way) -> Datum {
        Datum::phrase(
            "step.way",
            [("direction", AFTER_A_NUMBER.of(way.from, way.to)), ("island", self.island(way.from))],
        )
    }

    /// "A from going left or down", for each island that the `crossed` ways start from.
    pub fn blocked(self, crossed: &mut [Way]) -> Vec<Datum> {
        crossed
            .sort_by_key(|way| (self.0.lettered.iter().position(|&cell| cell == way.from), way.from, way.to));
        let of_one_island = |ways: &[Way]| {
            let directions = ways.iter().map(|way| direction(way.from, way.to)).collect();
            Datum::phrase("step.blocked", [("island", self.island(ways[0].from)), ("directions", directions)])
        };
        crossed.chunk_by(|a, b| a.from == b.from).map(of_one_island).collect()
    }

    /// "one up and two to the left", for the ways that have room. Only a hard step has a board that shows limits.
    pub fn rooms(self, ways: &[Way]) -> Datum {
        let room = |way: &Way| {
            let key =
                if way.marked && !self.0.lettered.is_empty() { "step.room-marked" } else { "step.room" };
            Datum::phrase(
                key,
                [("room", way.room.into()), ("direction", AFTER_A_NUMBER.of(way.from, way.to))],
            )
        };
        ways.iter().filter(|way| way.room > 0).map(room).collect()
    }

    /// "up or towards B", for the ways that have no room. A neighbour with a letter is likely to be the cause.
    pub fn closed(self, ways: &[Way]) -> Datum {
        let name = |way: &Way| match self.has_letter(way.to) {
            true => Datum::phrase("step.towards", [("island", self.island(way.to))]),
            false => AFTER_A_NUMBER.of(way.from, way.to),
        };
        ways.iter().filter(|way| way.room == 0).map(name).collect()
    }

    pub fn ways(self, ways: &[Way]) -> Datum {
        ways.iter().map(|&way| self.way(way)).collect()
    }
}

/// The keys of the directions up, left, right and down.
#[derive(Clone, Copy)]
pub struct Directions([&'static str; 4]);

pub const PLAIN: Directions = Directions(["step.up", "step.left", "step.right", "step.down"]);
pub const AFTER_A_NUMBER: Directions =
    Directions(["step.upwards", "step.leftwards", "step.rightwards", "step.downwards"]);

impl Directions {
    pub fn of(self, from: Cell, to: Cell) -> Datum {
        let side = [to.y < from.y, to.x < from.x, to.x > from.x].iter().position(|&is_so| is_so).unwrap_or(3);
        Datum::mention(Subject::Link(Link::Channel(Channel::new(from, to))), Datum::phrase(self.0[side], []))
    }
}

pub fn direction(from: Cell, to: Cell) -> Datum {
    PLAIN.of(from, to)
}

/// "two bridges up and at least one left", for what one island sends.
pub fn sends(sends: &[Sending]) -> Datum {
    sends_with(sends, AFTER_A_NUMBER)
}

/// The same, with these words for the first direction.
pub fn sends_with(sends: &[Sending], directions: Directions) -> Datum {
    let [first, rest @ ..] = sends else { return Datum::List(Vec::new()) };
    let reads_alike =
        |send: &Sending| send.amount == first.amount && send.more == first.more && send.had == first.had;
    if !rest.is_empty() && rest.iter().all(reads_alike) {
        let directions = sends.iter().map(|send| direction(send.from, send.to)).collect();
        return Datum::phrase("step.send-each", [("amount", amount(first)), ("directions", directions)]);
    }
    let opening = Datum::phrase(
        "step.send",
        [("amount", amount(first)), ("direction", directions.of(first.from, first.to))],
    );
    std::iter::once(opening).chain(rest.iter().map(further_send)).collect()
}

fn amount(send: &Sending) -> Datum {
    let key = match send.amount {
        Amount::Exactly if send.had == 0 => "step.exactly",
        Amount::Exactly if send.more == 1 => "step.exactly-one-more",
        Amount::Exactly => "step.exactly-more",
        Amount::AtLeast => "step.at-least",
        Amount::AtMost if send.more == 0 => "step.none",
        Amount::AtMost => "step.at-most",
    };
    Datum::phrase(key, [("more", send.more.into()), ("had", send.had.into())])
}

fn further_send(send: &Sending) -> Datum {
    let key = match send.amount {
        Amount::Exactly => "step.then-exactly",
        Amount::AtLeast => "step.then-at-least",
        Amount::AtMost => "step.then-at-most",
    };
    let direction = AFTER_A_NUMBER.of(send.from, send.to);
    Datum::phrase(key, [("more", send.more.into()), ("had", send.had.into()), ("direction", direction)])
}
